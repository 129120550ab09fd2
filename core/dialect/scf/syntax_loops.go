package scf

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

// The operands of scf.for start with a lower bound, an upper bound and a step.
// So do the operand groups of scf.forall and scf.parallel, whose fourth group
// holds the initial values.
const numControls = 3

// printAssignments writes prefix and "(%arg1 = %0, ...)", pairing the last count
// arguments of op's first region with its last count operands. It writes nothing
// if count is zero.
func printAssignments(p *printer.Printer, op ir.Operation, prefix string, count int) {
	args := iface.Args(op.Region(0))
	text.PrintAssignments(p, prefix, args.From(args.Len()-count), iface.Operands(op).From(op.NumOperands()-count))
}

// setTypes gives each argument the type at its position.
func setTypes(args []parser.Argument, types []ir.Type) {
	for i := range args {
		args[i].Type = types[i]
	}
}

// for ::= "unsigned"? ssa-use "=" ssa-use "to" ssa-use "step" ssa-use
// ("iter_args" assignment-list "->" result-types)? (":" type)? region dictionary?
func parseFor(p *parser.Parser, s *ir.State) {
	if p.Accept("unsigned") {
		s.SetAttr("unsignedCmp", p.Context().Unit())
	}
	var buffer [8]parser.Argument
	args := append(buffer[:0], parser.Argument{Operand: p.Operand()})
	p.Expect("=")
	lower := p.Operand()
	p.Expect("to")
	upper := p.Operand()
	p.Expect("step")
	step := p.Operand()

	var inits []parser.Operand
	if p.Accept("iter_args") {
		var carried []parser.Argument
		carried, inits = p.Assignments()
		s.Types = append(s.Types, p.ArrowTypes()...)
		if len(carried) != len(s.Types) {
			p.Failf(p.NamePos(), "mismatch in number of loop-carried values and defined values")
		}
		setTypes(carried, s.Types)
		args = append(args, carried...)
	}
	counter := p.Context().Index()
	if p.Accept(":") {
		counter = p.Type()
	}
	args[0].Type = counter
	text.ParseTerminatedRegion(p, s, args...)
	p.AddOperandsOfType(s, counter, lower, upper, step)
	p.AddOperands(s, p.NamePos(), s.Types, inits)
	p.AttrDict(s)
}

func printFor(p *printer.Printer, op ir.Operation) {
	if op.HasAttr("unsignedCmp") {
		p.Text(" unsigned")
	}
	counter := op.Region(0).Entry().Arg(0)
	p.Print(' ', counter, " = ", op.Operand(0), " to ", op.Operand(1), " step ", op.Operand(2))
	printAssignments(p, op, " iter_args", op.NumResults())
	printResults(p, op)
	if t := counter.Type(); !t.IsIndex() {
		p.Print("  : ", t)
	}
	text.PrintBody(p, op.Region(0), op.NumResults() > 0)
	p.AttrDict(op.Attrs().Entries(), "unsignedCmp")
}

// while ::= assignment-list? ":" function-type region "do" region ("attributes" dictionary)?
func parseWhile(p *parser.Parser, s *ir.State) {
	args, inits := p.OptionalAssignments()
	pos := p.Pos()
	p.Expect(":")
	t := p.FunctionType()
	if len(t.Inputs()) != len(inits) {
		p.Failf(pos, "expected as many input types as operands (expected %d got %d)", len(inits), len(t.Inputs()))
	}
	s.Types = append(s.Types, t.Results()...)
	p.AddOperands(s, pos, t.Inputs(), inits)
	setTypes(args, t.Inputs())
	s.Regions = append(s.Regions, p.Region(args...))
	p.Expect("do")
	s.Regions = append(s.Regions, p.Region())
	p.AttrDictWithKeyword(s)
}

func printWhile(p *printer.Printer, op ir.Operation) {
	printAssignments(p, op, " ", op.NumOperands())
	p.Text(" : ")
	p.OpType(op)
	p.Byte(' ')
	p.Region(op.Region(0), printer.Terminators)
	p.Text(" do ")
	p.Region(op.Region(1), printer.EntryArgs|printer.Terminators)
	p.AttrDictWithKeyword(op.Attrs().Entries())
}

// controlWord returns what precedes the list of lower bounds (0), upper bounds
// (1) or steps (2).
func controlWord(i int) string { return [numControls]string{"=", "to", "step"}[i] }

// counters ::= "(" (argument ("," argument)*)? ")"
func parseCounters(p *parser.Parser) []parser.Argument {
	counters := p.Arguments(parser.Paren, parser.NameOnly)
	for i := range counters {
		counters[i].Type = p.Context().Index()
	}
	return counters
}

// parallel ::= counters "=" bounds "to" bounds "step" bounds ("init" bounds)?
// ("->" result-types)? region dictionary?
// bounds ::= "(" ssa-use-list? ")"
func parseParallel(p *parser.Parser, s *ir.State) {
	counters := parseCounters(p)
	rank := len(counters)
	for i := range numControls {
		p.Expect(controlWord(i))
		p.AddOperandsOfType(s, p.Context().Index(), p.CountedOperands(parser.Paren, rank)...)
	}
	var inits []parser.Operand
	if p.Accept("init") {
		inits = p.Operands(parser.Paren)
	}
	s.Types = append(s.Types, p.OptionalArrowTypes()...)
	text.ParseTerminatedRegion(p, s, counters...)
	s.SetOperandSegments(rank, rank, rank, len(inits))
	p.AttrDict(s)
	p.AddOperands(s, p.NamePos(), s.Types, inits)
}

// fitsParallel reports whether each counter has its bounds and its step, and each
// result its initial value. The verifier asks for neither.
func fitsParallel(op ir.Operation) bool {
	for i := range numControls {
		if start, end := op.OperandRange(i); end-start != op.Region(0).Entry().NumArgs() {
			return false
		}
	}
	inits, _ := op.OperandRange(numControls)
	return slices.Equal(op.OperandTypes()[inits:], op.ResultTypes())
}

func printParallel(p *printer.Printer, op ir.Operation) {
	p.Print(" (", op.Region(0).Entry().Args(), ')')
	for i := range numControls {
		start, end := op.OperandRange(i)
		p.Print(' ', controlWord(i), " (")
		p.Operands(op, start, end)
		p.Byte(')')
	}
	if inits := op.Values("initVals"); len(inits) > 0 {
		p.Print(" init (", inits, ')')
	}
	p.OptionalArrowTypes(op.ResultTypes())
	p.Byte(' ')
	p.Region(op.Region(0), printer.Terminators)
	p.AttrDict(op.Attrs().Entries(), ir.OperandSegmentSizes)
}

// A control is one of the three index lists of scf.forall.
type control struct {
	title   string // in diagnostics
	static  string // the attribute
	dynamic string // the operand group
}

var controls = [numControls]control{
	{"lower bound", "staticLowerBound", "dynamicLowerBound"},
	{"upper bound", "staticUpperBound", "dynamicUpperBound"},
	{"step", "staticStep", "dynamicStep"},
}

// isAll reports whether each entry of op's list is want, or a constant of it.
func (c *control) isAll(op ir.Operation, want int64) bool {
	for _, entry := range op.Attr(c.static).Ints() {
		if entry != want && entry != ir.Dynamic {
			return false
		}
	}
	for _, v := range op.Values(c.dynamic) {
		if entry, ok := iface.ConstantInt(v); !ok || entry != want {
			return false
		}
	}
	return true
}

func (c *control) print(p *printer.Printer, op ir.Operation, word string) {
	p.Print(' ', word, ' ')
	text.PrintIndexList(p, parser.Paren, op.Attr(c.static).Ints(), op.Values(c.dynamic), nil)
}

// forall ::= counters ("in" index-list | "=" index-list "to" index-list "step" index-list)
// ("shared_outs" assignment-list ("->" result-types)?)? region dictionary?
func parseForall(p *parser.Parser, s *ir.State) {
	args := parseCounters(p)
	var lists [numControls]text.IndexList
	parseList := func(i int) {
		lists[i] = text.ParseIndexList(p, parser.Paren)
		p.AddOperandsOfType(s, p.Context().Index(), lists[i].Operands...)
	}
	if p.Accept("in") {
		parseList(1)
		lists[0].Static, lists[2].Static = make([]int64, len(args)), slices.Repeat([]int64{1}, len(args))
	} else {
		for i := range lists {
			p.Expect(controlWord(i))
			parseList(i)
		}
	}
	if pos := p.Pos(); p.Accept("shared_outs") {
		shared, outputs := p.Assignments()
		s.Types = append(s.Types, p.OptionalArrowTypes()...)
		p.AddOperands(s, pos, s.Types, outputs)
		setTypes(shared, s.Types)
		args = append(args, shared...)
	}
	text.ParseTerminatedRegion(p, s, args...)
	for i := range lists {
		s.SetAttr(controls[i].static, p.Context().DenseI64Array(lists[i].Static))
	}
	s.SetOperandSegments(len(lists[0].Operands), len(lists[1].Operands), len(lists[2].Operands), len(s.Types))
	p.AttrDict(s)
}

func printForall(p *printer.Printer, op ir.Operation) {
	p.Print(" (", op.Region(0).Entry().Args()[:forallRank(op)], ')')
	if controls[0].isAll(op, 0) && controls[2].isAll(op, 1) {
		controls[1].print(p, op, "in")
	} else {
		for i := range controls {
			controls[i].print(p, op, controlWord(i))
		}
	}
	printAssignments(p, op, " shared_outs", op.NumResults())
	printResults(p, op)
	text.PrintBody(p, op.Region(0), op.NumResults() > 0)
	p.AttrDict(op.Attrs().Entries(), ir.OperandSegmentSizes, controls[0].static, controls[1].static, controls[2].static)
}

// in-parallel ::= region dictionary?
func parseInParallel(p *parser.Parser, s *ir.State) {
	region := p.Region()
	if region.IsEmpty() {
		region.Append(p.Context().NewBlock())
	}
	s.Regions = append(s.Regions, region)
	p.AttrDict(s)
}

func printInParallel(p *printer.Printer, op ir.Operation) {
	text.PrintBody(p, op.Region(0), op.NumResults() > 0)
	p.AttrDict(op.Attrs().Entries())
}
