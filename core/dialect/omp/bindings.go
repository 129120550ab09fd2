package omp

import (
	"github.com/mlirkit/mlirkit/core/dialect/internal/accomp"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
	"github.com/mlirkit/mlirkit/core/verify"
)

// A binding is a clause that gives the region an argument for each of its operands.
// Its other fields name the parts of an operation; those that it lacks are empty.
type binding struct {
	keyword, vars         string
	modifier, byref, syms string
	barrier, mapIndices   string
}

// bindings has the order of the syntax and of the arguments.
var bindings = [...]binding{
	{keyword: "has_device_addr", vars: "has_device_addr_vars"},
	{keyword: "host_eval", vars: "host_eval_vars"},
	{keyword: "in_reduction", vars: "in_reduction_vars", byref: "in_reduction_byref", syms: "in_reduction_syms"},
	{keyword: "map_entries", vars: "map_vars"},
	{keyword: "private", vars: "private_vars", syms: "private_syms", barrier: "private_needs_barrier", mapIndices: "private_maps"},
	{keyword: "reduction", vars: "reduction_vars", modifier: "reduction_mod", byref: "reduction_byref", syms: "reduction_syms"},
	{keyword: "task_reduction", vars: "task_reduction_vars", byref: "task_reduction_byref", syms: "task_reduction_syms"},
	{keyword: "use_device_addr", vars: "use_device_addr_vars"},
	{keyword: "use_device_ptr", vars: "use_device_ptr_vars"},
}

// isOf reports whether operations of a kind have b. The map entries of omp.target_data bind nothing.
func (b *binding) isOf(def *ir.OpDef) bool {
	_, _, ok := def.Group(b.vars)
	return ok && (b.vars != "map_vars" || def.Name != "omp.target_data")
}

// bound calls visit for each of op's bindings, with its operands.
func bound(op ir.Operation, visit func(b *binding, vars verify.Span)) {
	for i := range bindings {
		if b := &bindings[i]; b.isOf(op.Def()) {
			visit(b, verify.Group(op, b.vars))
		}
	}
}

// slots has a directive's arguments for a binding, with nil for those that it lacks.
type slots struct{ modifier, vars, types, byref, syms, barrier, mapIndices *text.Arg }

// take returns the slots of b, which are the first of args, and the other arguments.
func (b *binding) take(def *ir.OpDef, args []text.Arg) (slots, []text.Arg) {
	next := func(has bool) (arg *text.Arg) {
		if has {
			arg, args = &args[0], args[1:]
		}
		return arg
	}
	attr := func(name string) *text.Arg { return next(name != "" && def.Attr(name) != nil) }
	s := slots{attr(b.modifier), next(true), next(true), attr(b.byref), attr(b.syms), attr(b.barrier), attr(b.mapIndices)}
	return s, args
}

// bindings = (keyword binding)* region, in their order
func parseBindings(p *parser.Parser, s *ir.State, args []text.Arg) {
	var arguments []parser.Argument
	rest := args[1:]
	for i := range bindings {
		b, own := &bindings[i], slots{}
		if b.isOf(s.Def) {
			own, rest = b.take(s.Def, rest)
		}
		if !p.Accept(b.keyword) {
			continue
		}
		var more []parser.Argument
		fault := func() string { return "invalid `" + b.keyword + "` format" }
		if own.vars != nil {
			p.Explain(func() { more = own.parse(p) }, fault)
		}
		if more == nil {
			p.Failf(p.Pos(), "%s", fault())
		}
		arguments = append(arguments, more...)
	}
	args[0].Regions = append(args[0].Regions, p.Region(arguments...))
}

// parse returns the arguments that it reads, or nil if the parts do not go together.
//
//	binding = "(" ("mod" ":" keyword ",")? item,+ ":" types ")" "private_barrier"?
//	item = "byref"? symbol-reference? ssa-use "->" argument ("[" "map_idx" "=" integer "]")?
func (s *slots) parse(p *parser.Parser) (arguments []parser.Argument) {
	c := p.Context()
	p.Expect("(")
	if s.modifier != nil && p.Accept("mod") {
		p.Expect(":")
		s.modifier.Attr = accomp.Enum(c, "omp.reduction_modifier", p.Keyword())
		if p.Expect(","); s.modifier.Attr.IsNil() {
			return nil
		}
	}
	var byref, indices []int64
	var syms []ir.Attribute
	p.List(parser.Bare, func() {
		isByref, index := int64(0), int64(-1)
		if s.byref != nil && p.Accept("byref") {
			isByref = 1
		}
		if s.syms != nil && (len(syms) > 0 || len(arguments) == 0 && !p.AtOperand()) { // all have one, or none
			syms = append(syms, text.ParseAttrOf(p, "SymbolRefAttr", ir.Type{}))
		}
		s.vars.Operands = append(s.vars.Operands, p.Operand())
		p.Expect("->")
		arguments = append(arguments, p.Argument(parser.NameOnly))
		if s.mapIndices != nil && p.Accept("[") {
			p.Expect("map_idx")
			p.Expect("=")
			index = p.Int64()
			p.Expect("]")
		}
		byref, indices = append(byref, isByref), append(indices, index)
	})
	if s.types.AddTypes(p.ColonTypes()...); len(s.types.Types) != len(arguments) {
		return nil
	}
	p.Expect(")")
	for i, t := range s.types.Types {
		arguments[i].Type = t
	}
	if s.barrier != nil && p.Accept("private_barrier") {
		s.barrier.Attr = c.Unit()
	}
	if s.byref != nil {
		s.byref.Attr = c.DenseArray(c.Int(1), byref)
	}
	if syms != nil {
		s.syms.Attr = c.Array(syms)
	}
	if s.mapIndices != nil {
		s.mapIndices.Attr = c.DenseI64Array(indices)
	}
	return arguments
}

func printBindings(p *printer.Printer, op ir.Operation, _ []text.Arg) {
	arguments := verify.Args(op.Region(0))
	bound(op, func(b *binding, vars verify.Span) {
		if vars.Len() > 0 {
			b.print(p, op, vars, arguments)
			arguments = arguments.From(vars.Len())
		}
	})
	p.Region(op.Region(0), printer.Terminators)
}

func (b *binding) print(p *printer.Printer, op ir.Operation, vars, arguments verify.Span) {
	p.Print(b.keyword, "(")
	if modifier := inherent(op, b.modifier); !modifier.IsNil() {
		p.Print("mod: ", modifier.EnumCase(), ", ")
	}
	byref, syms, indices := inherent(op, b.byref).Ints(), inherent(op, b.syms).Elems(), inherent(op, b.mapIndices).Ints()
	for i := range vars.Len() {
		p.Comma(i)
		if i < len(byref) && byref[i] != 0 {
			p.Text("byref ")
		}
		if i < len(syms) {
			p.Print(syms[i], " ")
		}
		p.Print(vars.At(i), " -> ", arguments.At(i))
		if i < len(indices) && indices[i] != -1 {
			p.Print(" [map_idx=", indices[i], "]")
		}
	}
	p.Text(" : ")
	p.Types(vars.Types())
	p.Text(") ")
	if !inherent(op, b.barrier).IsNil() {
		p.Text("private_barrier ")
	}
}

// fitsBindings reports whether the region has just the arguments that the clauses declare,
// and each of their attributes has operands to go with.
func fitsBindings(op ir.Operation) bool {
	arguments, fits := verify.Args(op.Region(0)), true
	bound(op, func(b *binding, vars verify.Span) {
		n, byref, syms := vars.Len(), len(inherent(op, b.byref).Ints()), len(inherent(op, b.syms).Elems())
		fits = fits && arguments.Slice(0, n).SameTypes(vars) && (byref == 0 || byref == n) &&
			(syms == 0 || syms == n) &&
			(n > 0 || inherent(op, b.modifier).IsNil() && inherent(op, b.barrier).IsNil())
		arguments = arguments.From(n)
	})
	return fits && arguments.Len() == 0
}

// checkBoundArguments is the check of BlockArgOpenMPOpInterface. A section has the clauses of its parent.
func checkBoundArguments(op ir.Operation, _ *schema.Trait) error {
	owner, wanted := op, 0
	if op.Name() == "omp.section" && op.Parent().Name() == "omp.sections" {
		owner = op.Parent()
	}
	bound(owner, func(_ *binding, vars verify.Span) { wanted += vars.Len() })
	if verify.Args(op.Region(0)).Len() < wanted {
		return op.Errorf("expected at least %d entry block argument(s)", wanted)
	}
	return nil
}
