package omp

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/dialect/internal/accomp"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

// This file has the syntax of the clauses that give the region no arguments.

func directive(name string) text.Directive {
	switch name {
	case "AlignedClause":
		return text.Directive{Arity: 3, Parse: parseAligned, Print: printAligned}
	case "AllocateAndAllocator":
		return text.Directive{Arity: 4, Parse: parseAllocate, Print: printAllocate}
	case "CaptureType":
		return text.Directive{Arity: 1, Parse: parseCapture, Print: printCase}
	case "ClauseAttr":
		return text.Directive{Arity: 1, Parse: parseKind, Print: printCase}
	case "Copyprivate":
		return text.Directive{Arity: 3, Parse: parseCopyprivate, Print: printCopyprivate}
	case "DependVarList":
		return text.Directive{Arity: 3, Parse: parseDepend, Print: printDepend}
	case "GrainsizeClause":
		return granularity("grainsize", "omp.grainsizetype")
	case "NumTasksClause":
		return granularity("num_tasks", "omp.numtaskstype")
	case "LinearClause":
		return text.Directive{Arity: 3, Parse: parseLinear, Print: printLinear}
	case "LoopTransformClis":
		return text.Directive{Arity: 2, Parse: parseHandles, Print: printHandles}
	case "MapClause":
		return text.Directive{Arity: 1, Parse: parseMapFlags, Print: printMapFlags}
	case "MembersIndex":
		return text.Directive{Arity: 1, Parse: parseMembers, Print: printMembers}
	case "MemberTypes":
		return text.Directive{Arity: 1, Parse: parseMemberTypes, Print: printMemberTypes}
	case "OrderClause":
		return text.Directive{Arity: 2, Parse: parseOrder, Print: printOrder}
	case "ScheduleClause":
		return text.Directive{Arity: 5, Parse: parseSchedule, Print: printSchedule}
	case "SynchronizationHint":
		return text.Directive{Arity: 1, Parse: parseHint, Print: printHint}
	case "InReductionPrivateReductionRegion", "InReductionPrivateRegion", "PrivateReductionRegion", "PrivateRegion",
		"TargetOpRegion", "TaskReductionRegion", "UseDeviceAddrUseDevicePtrRegion":
		return text.Directive{Parse: parseBindings, Print: printBindings}
	}
	return text.Directive{}
}

// count returns the length of an operand group that op's schema may lack.
func count(op ir.Operation, group string) int {
	if _, _, ok := op.Def().Group(group); !ok {
		return 0
	}
	return op.Count(group)
}

// inherent returns an attribute that op's schema may lack, or nil.
func inherent(op ir.Operation, name string) ir.Attribute {
	if op.Def().Attr(name) == nil {
		return ir.Attribute{}
	}
	return op.Attr(name)
}

// fitsClauses reports whether the clauses in this file can spell those of op.
func fitsClauses(op ir.Operation) bool {
	has := func(name string) bool { return !inherent(op, name).IsNil() }
	paired := func(group, list string) bool {
		n := count(op, group)
		return has(list) == (n > 0) && len(inherent(op, list).Elems()) == n
	}
	kind, chunks := inherent(op, "schedule_kind"), count(op, "schedule_chunk")
	return count(op, "allocate_vars") == count(op, "allocator_vars") &&
		count(op, "linear_vars") == count(op, "linear_step_vars") &&
		paired("depend_vars", "depend_kinds") && paired("copyprivate_vars", "copyprivate_syms") &&
		(count(op, "grainsize") > 0 || !has("grainsize_mod")) &&
		(count(op, "num_tasks") > 0 || !has("num_tasks_mod")) &&
		(!kind.IsNil() || !has("schedule_mod") && !has("schedule_simd")) &&
		(chunks == 0 || takesChunk(kind)) && inherent(op, "schedule_mod").EnumCase() != "simd"
}

// aligned = (typed-operand "->" attribute),+
func parseAligned(p *parser.Parser, _ *ir.State, args []text.Arg) {
	var alignments []ir.Attribute
	p.List(parser.Bare, func() {
		accomp.ParseTyped(p, &args[0], &args[1])
		p.Expect("->")
		alignments = append(alignments, p.Attribute())
	})
	args[2].Attr = p.Context().Array(alignments)
}

func printAligned(p *printer.Printer, _ ir.Operation, args []text.Arg) {
	for i, v := range args[0].Values {
		p.Comma(i)
		p.Print(v, " : ", v.Type(), " -> ", args[2].Attr.Elems()[i])
	}
}

// allocate = (typed-operand "->" typed-operand),+ with the allocator first
func parseAllocate(p *parser.Parser, _ *ir.State, args []text.Arg) {
	p.List(parser.Bare, func() {
		accomp.ParseTyped(p, &args[2], &args[3])
		p.Expect("->")
		accomp.ParseTyped(p, &args[0], &args[1])
	})
}

func printAllocate(p *printer.Printer, _ ir.Operation, args []text.Arg) {
	for i, v := range args[0].Values {
		p.Comma(i)
		accomp.PrintTyped(p, args[2].Values[i])
		p.Text(" -> ")
		accomp.PrintTyped(p, v)
	}
}

// parseCapture leaves an unknown word to the verifier, which misses the attribute.
func parseCapture(p *parser.Parser, _ *ir.State, args []text.Arg) {
	args[0].Attr = accomp.Enum(p.Context(), "omp.variable_capture_kind", p.Keyword())
}

// parseKind reads a case of the enum that its operation spells so. None has two.
func parseKind(p *parser.Parser, s *ir.State, args []text.Arg) {
	for _, name := range [...]string{"bind_kind", "cancel_directive", "memory_order", "proc_bind_kind"} {
		if attr := s.Def.Attr(name); attr != nil {
			args[0].Attr = parseCase(p, attr.Constraint.Storage)
		}
	}
}

func parseCase(p *parser.Parser, class string) ir.Attribute {
	pos, word := p.Pos(), p.Keyword()
	value := accomp.Enum(p.Context(), class, word)
	if value.IsNil() {
		p.Failf(pos, "invalid clause value: '%s'", word)
	}
	return value
}

func printCase(p *printer.Printer, _ ir.Operation, args []text.Arg) { p.Text(args[0].Attr.EnumCase()) }

// copyprivate = (ssa-use "->" symbol-reference ":" type),+
func parseCopyprivate(p *parser.Parser, _ *ir.State, args []text.Arg) {
	var functions []ir.Attribute
	p.List(parser.Bare, func() {
		args[0].Operands = append(args[0].Operands, p.Operand())
		p.Expect("->")
		functions = append(functions, text.ParseAttrOf(p, "SymbolRefAttr", ir.Type{}))
		args[1].AddTypes(p.ColonType())
	})
	args[2].Attr = p.Context().Array(functions)
}

func printCopyprivate(p *printer.Printer, _ ir.Operation, args []text.Arg) {
	for i, v := range args[0].Values {
		p.Comma(i)
		p.Print(v, " -> ", args[2].Attr.Elems()[i], " : ", v.Type())
	}
}

// depend = (keyword "->" typed-operand),+
func parseDepend(p *parser.Parser, _ *ir.State, args []text.Arg) {
	var kinds []ir.Attribute
	p.List(parser.Bare, func() {
		kinds = append(kinds, parseCase(p, "omp.clause_task_depend"))
		p.Expect("->")
		accomp.ParseTyped(p, &args[0], &args[1])
	})
	args[2].Attr = p.Context().Array(kinds)
}

func printDepend(p *printer.Printer, _ ir.Operation, args []text.Arg) {
	for i, v := range args[0].Values {
		p.Comma(i)
		p.Print(args[2].Attr.Elems()[i].EnumCase(), " -> ", v, " : ", v.Type())
	}
}

// granularity = ("strict" ",")? typed-operand
func granularity(clause, class string) text.Directive {
	parse := func(p *parser.Parser, _ *ir.State, args []text.Arg) {
		if word := p.OptionalKeyword(); word != "" {
			if args[0].Attr = accomp.Enum(p.Context(), class, word); args[0].Attr.IsNil() {
				p.Failf(p.Pos(), "invalid %s modifier : '%s'", clause, word)
			}
			p.Expect(",")
		}
		p.Explain(func() { args[1].Operands = append(args[1].Operands, p.Operand()) }, func() string { return "expected " + clause + " operand" })
		args[2].AddTypes(p.ColonType())
	}
	return text.Directive{Arity: 3, Parse: parse, Print: func(p *printer.Printer, _ ir.Operation, args []text.Arg) {
		if !args[0].Attr.IsNil() {
			p.Print(args[0].Attr.EnumCase(), ", ")
		}
		p.Print(args[1].Values[0], ": ", args[2].Type())
	}}
}

// linear = (ssa-use "=" ssa-use ":" type),+ where the type is the first value's
func parseLinear(p *parser.Parser, _ *ir.State, args []text.Arg) {
	p.List(parser.Bare, func() {
		args[0].Operands = append(args[0].Operands, p.Operand())
		p.Expect("=")
		accomp.ParseTyped(p, &args[2], &args[1])
	})
}

func printLinear(p *printer.Printer, _ ir.Operation, args []text.Arg) {
	for i, v := range args[0].Values {
		p.Comma(i)
		p.Print(v, " = ", args[2].Values[i], " : ", v.Type())
	}
}

// handles = ("(" ssa-use-list? ")")? "<" "-" "(" ssa-use-list? ")"
func parseHandles(p *parser.Parser, _ *ir.State, args []text.Arg) {
	if !p.At("<") {
		args[0].Operands = append(args[0].Operands, p.Operands(parser.Paren)...)
	}
	p.Expect("<")
	p.Expect("-")
	args[1].Operands = append(args[1].Operands, p.Operands(parser.Paren)...)
}

func printHandles(p *printer.Printer, _ ir.Operation, args []text.Arg) {
	if len(args[0].Values) > 0 {
		p.Byte('(')
		p.Values(args[0].Values)
		p.Byte(')')
	}
	p.Text(" <- (")
	p.Values(args[1].Values)
	p.Byte(')')
}

// order = ("reproducible" | "unconstrained") ":" "concurrent"? | "concurrent"
func parseOrder(p *parser.Parser, _ *ir.State, args []text.Arg) {
	if args[1].Attr = accomp.Enum(p.Context(), "omp.order_mod", p.Token()); !args[1].Attr.IsNil() {
		p.Next()
		if p.Expect(":"); p.At(")") {
			return
		}
	}
	args[0].Attr = parseCase(p, "omp.orderkind")
}

func printOrder(p *printer.Printer, _ ir.Operation, args []text.Arg) {
	if !args[1].Attr.IsNil() {
		p.Print(args[1].Attr.EnumCase(), ":")
	}
	p.Text(args[0].Attr.EnumCase())
}

func takesChunk(kind ir.Attribute) bool {
	return slices.Contains([]string{"static", "dynamic", "guided"}, kind.EnumCase())
}

// schedule = keyword ("=" typed-operand)? ("," modifier)? ("," "simd")?
func parseSchedule(p *parser.Parser, _ *ir.State, args []text.Arg) {
	const modifier = "omp.sched_mod"
	c := p.Context()
	if args[0].Attr = accomp.Enum(c, "omp.schedulekind", p.Keyword()); args[0].Attr.IsNil() {
		p.Failf(p.NamePos(), " expected schedule kind")
	}
	if takesChunk(args[0].Attr) && p.Accept("=") {
		accomp.ParseTyped(p, &args[3], &args[4])
	}
	var words []string
	for p.Accept(",") {
		words = append(words, p.Keyword())
	}
	if len(words) > 2 {
		p.Failf(p.NamePos(), " unexpected modifier(s)")
	}
	for _, word := range words {
		if accomp.Enum(c, modifier, word).IsNil() {
			p.Failf(p.NamePos(), " unknown modifier type: %s", word)
		}
	}
	switch simd := slices.Index(words, "simd"); {
	case len(words) == 2 && simd != 1:
		p.Failf(p.NamePos(), " incorrect modifier order")
	case simd == 0:
		args[1].Attr, args[2].Attr = accomp.Enum(c, modifier, "none"), c.Unit()
	case simd == 1:
		args[1].Attr, args[2].Attr = accomp.Enum(c, modifier, words[0]), c.Unit()
	case len(words) == 1:
		args[1].Attr = accomp.Enum(c, modifier, words[0])
	}
}

func printSchedule(p *printer.Printer, _ ir.Operation, args []text.Arg) {
	p.Text(args[0].Attr.EnumCase())
	for _, chunk := range args[3].Values {
		p.Print(" = ", chunk, " : ", chunk.Type())
	}
	if !args[1].Attr.IsNil() {
		p.Print(", ", args[1].Attr.EnumCase())
	}
	if !args[2].Attr.IsNil() {
		p.Text(", simd")
	}
}

// hints has the word for each bit of a hint, from the lowest.
var hints = [...]string{"uncontended", "contended", "nonspeculative", "speculative"}

// hint = "none" | keyword,+
func parseHint(p *parser.Parser, _ *ir.State, args []text.Arg) {
	var hint int64
	if !p.Accept("none") {
		p.List(parser.Bare, func() {
			word := p.Keyword()
			bit := slices.Index(hints[:], word)
			if bit < 0 {
				p.Failf(p.Pos(), "%s is not a valid hint", word)
			}
			hint |= 1 << bit
		})
	}
	args[0].Attr = p.Context().I64(hint)
}

// printHint is not called for the default, which has no bits.
func printHint(p *printer.Printer, _ ir.Operation, args []text.Arg) {
	shown := 0
	for bit, word := range hints {
		if args[0].Attr.Int()&(1<<bit) != 0 {
			p.Comma(shown)
			p.Text(word)
			shown++
		}
	}
}

func fitsHint(op ir.Operation) bool { return op.Attr("hint").Int()>>len(hints) == 0 }
