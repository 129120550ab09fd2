package llvm

import (
	"math"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

// dynamicIndex marks the indices of llvm.getelementptr that are operands.
const dynamicIndex = math.MinInt32

// compare = string ssa-use "," ssa-use dictionary? ":" type
func parseCompare(p *parser.Parser, s *ir.State) {
	p.Repeatable()
	c, pos := p.Context(), p.Pos()
	name := text.ParseAttrOf(p, "StringAttr", ir.Type{}).Str()
	value, known := s.Def.Attr("predicate").Constraint.Enum.Parse(name)
	s.SetAttr("predicate", c.I64(int64(value)))
	lhs := p.Operand()
	p.Expect(",")
	rhs := p.Operand()
	p.AttrDict(s)
	p.Expect(":")
	typePos, t := p.Pos(), p.Type()
	p.AddOperandsOfType(s, t, lhs, rhs)

	result := c.Int(1)
	switch {
	case !known:
		p.Failf(pos, "'%s' is an incorrect value of the 'predicate' attribute", name)
	case !IsCompatible(t):
		p.Failf(typePos, "expected LLVM dialect-compatible type")
	case IsCompatibleVector(t):
		result = t.WithElem(result)
	}
	s.Types = append(s.Types, result)
}

func printICmp(p *printer.Printer, op ir.Operation) { printCompare(p, op, "") }
func printFCmp(p *printer.Printer, op ir.Operation) { printCompare(p, op, defaultFastmath(op)) }

func printCompare(p *printer.Printer, op ir.Operation, elided string) {
	p.Print(` "`, keyword(op, "predicate"), `" `, op.Operand(0), ", ", op.Operand(1))
	p.AttrDict(op.Attrs().Entries(), "predicate", elided)
	p.Print(" : ", op.Operand(0).Type())
}

// alloca = "inalloca"? ssa-use "x" type dictionary? ":" function-type
func parseAlloca(p *parser.Parser, s *ir.State) {
	parseFlag(p, s, "inalloca", "inalloca")
	count := p.Operand()
	p.Expect("x")
	s.SetAttr("elem_type", p.Context().TypeAttr(p.Type()))
	p.AttrDict(s)
	p.Expect(":")
	pos, t := p.Pos(), p.Type()
	switch alignment := s.Attr("alignment"); {
	case alignment.IsNil():
	case alignment.Kind() != ir.IntegerAttr:
		p.Failf(p.NamePos(), "expected integer alignment")
	case !alignment.Bool():
		s.SetAttr("alignment", ir.Attribute{})
	}
	if len(t.Inputs()) != 1 || len(t.Results()) != 1 {
		p.Failf(pos, "expected trailing function type with one argument and one result")
	}
	if !IsPointer(t.Results()[0]) {
		s.SetAttr("elem_type", ir.Attribute{}) // upstream then reports that it is missing
	}
	p.AddOperand(s, t.Inputs()[0], count)
	s.Types = append(s.Types, t.Results()[0])
}

func printAlloca(p *printer.Printer, op ir.Operation) {
	printFlag(p, op, "inalloca", "inalloca")
	p.Print(" ", op.Operand(0), " x ", op.Attr("elem_type").TypeValue())
	unaligned := "alignment"
	if op.Attr("alignment").Bool() {
		unaligned = ""
	}
	p.AttrDict(op.Attrs().Entries(), "inalloca", "elem_type", unaligned)
	p.Text(" : ")
	p.OpType(op)
}

// indices = (integer | ssa-use) ("," (integer | ssa-use))*
func parseIndices(p *parser.Parser, _ *ir.State, args []text.Arg) {
	indices := make([]int64, 0, 8)
	for more := !p.At("]"); more; more = p.Accept(",") {
		index, constant := p.OptionalInt(32, false)
		if !constant {
			index, args[0].Operands = dynamicIndex, append(args[0].Operands, p.Operand())
		}
		indices = append(indices, index)
	}
	args[1].Attr = p.Context().DenseI32Array(indices)
}

func printIndices(p *printer.Printer, _ ir.Operation, args []text.Arg) {
	operands := args[0].Values
	for i, index := range args[1].Attr.Ints() {
		if p.Comma(i); index == dynamicIndex {
			p.Value(operands[0])
			operands = operands[1:]
		} else {
			p.Int(index)
		}
	}
}

// deriveMemberType gives args[0] the type at the position args[2] in args[1].
func deriveMemberType(p *parser.Parser, _ *ir.State, args []text.Arg) {
	t, fault := memberType(args[1].Type(), args[2].Attr.Ints())
	if fault != "" {
		p.Failf(p.Pos(), "%s", fault)
	}
	args[0].AddTypes(t)
}

// deriveShuffleType gives args[1] the type of args[0] shuffled by the mask args[2].
func deriveShuffleType(p *parser.Parser, _ *ir.State, args []text.Arg) {
	source := args[0].Type()
	if !IsCompatibleVector(source) {
		p.Failf(p.Pos(), "expected an LLVM compatible vector type")
	}
	t := p.Context().Vector([]int64{int64(len(args[2].Attr.Ints()))}, source.Elem(), source.ScalableDims())
	p.Check(p.Pos(), ir.CheckBuiltin(t.Node))
	args[1].AddTypes(t)
}

func printNothing(*printer.Printer, ir.Operation, []text.Arg) {}
