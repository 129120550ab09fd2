package omp

import (
	"github.com/mlirkit/mlirkit/core/dialect/internal/accomp"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
	"github.com/mlirkit/mlirkit/core/verify"
)

const cliType = "omp.cli"

func opSyntax(name string) text.OpSyntax {
	switch name {
	case "omp.loop_nest":
		return text.OpSyntax{Parse: parseLoopNest, Print: printLoopNest, Fits: fitsLoopNest}
	case "omp.canonical_loop":
		return text.OpSyntax{Parse: parseCanonicalLoop, Print: printCanonicalLoop, Fits: hasBody}
	case "omp.unroll_heuristic":
		return text.OpSyntax{Parse: parseUnroll, Print: printUnroll}
	case "omp.target_allocmem":
		return text.OpSyntax{Parse: parseAllocMem, Print: printAllocMem, Fits: fitsAllocMem}
	case "omp.map.info":
		return text.OpSyntax{Fits: fitsMembers}
	case "omp.atomic.capture", "omp.atomic.read", "omp.atomic.update", "omp.atomic.write", "omp.critical.declare":
		return text.OpSyntax{Fits: fitsHint}
	case "omp.target_enter_data", "omp.target_exit_data", "omp.target_update", "omp.taskwait":
		return text.OpSyntax{Fits: fitsClauses}
	case "omp.distribute", "omp.loop", "omp.parallel", "omp.sections", "omp.simd", "omp.single", "omp.target", "omp.target_data",
		"omp.task", "omp.taskgroup", "omp.taskloop", "omp.teams", "omp.wsloop":
		return text.OpSyntax{Fits: func(op ir.Operation) bool { return fitsClauses(op) && fitsBindings(op) }}
	}
	return text.OpSyntax{}
}

// loop-nest = "(" arguments ")" ":" type "=" uses "to" uses "inclusive"? "step" uses
//
//	("collapse" "(" integer ")")? ("tiles" "(" integers ")")? region dictionary?
//
// uses = "(" ssa-use-list ")"
func parseLoopNest(p *parser.Parser, s *ir.State) {
	c := p.Context()
	counters := p.Arguments(parser.Paren, parser.NameOnly)
	t := p.ColonType()
	for i := range counters {
		counters[i].Type = t
	}
	var operands []parser.Operand
	for _, word := range [...]string{"=", "to", "step"} {
		if word == "step" && p.Accept("inclusive") {
			s.SetAttr("loop_inclusive", c.Unit())
		}
		p.Expect(word)
		operands = append(operands, p.CountedOperands(parser.Paren, len(counters))...)
	}
	if p.Accept("collapse") {
		p.Expect("(")
		if count := p.Int64(); count > 1 {
			s.SetAttr("collapse_num_loops", c.I64(count))
		}
		p.Expect(")")
	}
	if p.Accept("tiles") {
		s.SetAttr("tile_sizes", c.DenseI64Array(parseIntegers(p, "(", ")")))
	}
	s.Regions = append(s.Regions, p.Region(counters...))
	p.AddOperandsOfType(s, t, operands...)
	p.AttrDict(s)
}

// parseIntegers reads one or more integers between two brackets.
func parseIntegers(p *parser.Parser, left, right string) (values []int64) {
	p.Expect(left)
	p.List(parser.Bare, func() { values = append(values, p.Int64()) })
	p.Expect(right)
	return values
}

func printLoopNest(p *printer.Printer, op ir.Operation) {
	list := func(before string, values []ir.Value) {
		p.Text(before)
		p.Values(values)
		p.Text(") ")
	}
	list(" (", op.Region(0).Entry().Args())
	p.Print(": ", op.Operand(0).Type())
	list(" = (", op.Values("loop_lower_bounds"))
	list("to (", op.Values("loop_upper_bounds"))
	if op.HasAttr("loop_inclusive") {
		p.Text("inclusive ")
	}
	list("step (", op.Values("loop_steps"))
	if count := op.Attr("collapse_num_loops").Int(); count > 1 {
		p.Print("collapse(", count, ") ")
	}
	if sizes := op.Attr("tile_sizes"); !sizes.IsNil() {
		p.Text("tiles(")
		p.Ints(sizes.Ints())
		p.Text(") ")
	}
	p.Region(op.Region(0), printer.Terminators)
	p.AttrDict(op.Attrs().Entries(), "loop_inclusive", "collapse_num_loops", "tile_sizes")
}

func fitsLoopNest(op ir.Operation) bool {
	for i := range op.NumOperands() {
		if op.Operand(i).Type() != op.Operand(0).Type() {
			return false
		}
	}
	sizes := op.Attr("tile_sizes")
	return op.NumOperands()%3 == 0 && (sizes.IsNil() || len(sizes.Ints()) > 0)
}

// canonical-loop = ("(" ssa-use ")")? argument ":" type "in" "range" "(" ssa-use ")" region dictionary?
func parseCanonicalLoop(p *parser.Parser, s *ir.State) {
	var handle []ir.Value
	if p.At("(") {
		handle = append(handle, parseOne(p, p.Context().DefinedType(cliType)))
	}
	counter := p.Argument(parser.WithType)
	p.Expect("in")
	p.Expect("range")
	s.Operands = append(append(s.Operands, parseOne(p, counter.Type)), handle...)
	s.Regions = append(s.Regions, p.Region(counter))
	p.AttrDict(s)
}

// parseOne reads a value of type t in parentheses.
func parseOne(p *parser.Parser, t ir.Type) ir.Value {
	p.Expect("(")
	v := p.Resolve(p.Operand(), t)
	p.Expect(")")
	return v
}

func printCanonicalLoop(p *printer.Printer, op ir.Operation) {
	if handle := op.Value("cli"); !handle.IsNil() {
		p.Print("(", handle, ")")
	}
	p.Byte(' ')
	accomp.PrintTyped(p, op.Region(0).Entry().Arg(0))
	p.Print(" in range(", op.Operand(0), ") ")
	p.Region(op.Region(0), printer.Terminators)
	p.AttrDict(op.Attrs().Entries())
}

func hasBody(op ir.Operation) bool { return !op.Region(0).IsEmpty() }

// unroll = "(" ssa-use ")" ("->" "(" ")")? dictionary?
func parseUnroll(p *parser.Parser, s *ir.State) {
	s.Operands = append(s.Operands, parseOne(p, p.Context().DefinedType(cliType)))
	if p.Accept("->") {
		p.Expect("(")
		p.Expect(")")
	}
	p.AttrDict(s)
}

func printUnroll(p *printer.Printer, op ir.Operation) {
	p.Print("(", op.Operand(0), ")")
	p.AttrDict(op.Attrs().Entries())
}

// allocmem = ssa-use ":" type "," type ("(" ssa-use-list ":" types ")")? ("," ssa-use-list)? dictionary?
func parseAllocMem(p *parser.Parser, s *ir.State) {
	c, device := p.Context(), p.Operand()
	p.AddOperand(s, p.ColonType(), device)
	p.Expect(",")
	s.SetAttr("in_type", c.TypeAttr(p.Type()))
	if p.Accept("(") {
		params := p.Operands(parser.Bare)
		p.AddOperands(s, p.NamePos(), p.ColonTypes(), params)
		p.Expect(")")
	}
	before := len(s.Operands)
	if p.Accept(",") {
		p.AddOperandsOfType(s, c.Index(), p.Operands(parser.Bare)...)
	}
	s.SetOperandSegments(1, before-1, len(s.Operands)-before)
	p.AttrDict(s)
	s.Types = append(s.Types, c.Int(64))
}

func printAllocMem(p *printer.Printer, op ir.Operation) {
	p.Byte(' ')
	accomp.PrintTyped(p, op.Operand(0))
	p.Print(", ", op.Attr("in_type").TypeValue())
	if params := op.Values("typeparams"); len(params) > 0 {
		p.Byte('(')
		p.Values(params)
		p.Text(" : ")
		p.ValueTypes(params)
		p.Byte(')')
	}
	for _, size := range op.Values("shape") {
		p.Print(", ", size)
	}
	p.AttrDict(op.Attrs().Entries(), "in_type", ir.OperandSegmentSizes)
}

func fitsAllocMem(op ir.Operation) bool { return verify.Group(op, "shape").AllIndices() }
