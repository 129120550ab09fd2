package smt

import (
	"math"
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

func opSyntax(name string) text.OpSyntax {
	switch name {
	case "smt.eq", "smt.distinct":
		return text.OpSyntax{Parse: parseComparison, Print: printComparison}
	case "smt.bv.repeat":
		return text.OpSyntax{Parse: parseRepeat, Print: printRepeat}
	case "smt.int.constant":
		return text.OpSyntax{Parse: parseIntConstant, Print: printIntConstant}
	}
	return text.OpSyntax{}
}

func resultNames(name string) text.ResultNamer {
	switch name {
	case "smt.bv.constant", "smt.constant", "smt.declare_fun", "smt.int.constant":
		return func(names *printer.Namer, op ir.Operation) {
			if name := resultName(op); name != "" {
				names.Set(op.Result(0), name)
			}
		}
	}
	return nil
}

func resultName(op ir.Operation) string {
	switch value := op.Attr("value"); op.Name() {
	case "smt.bv.constant":
		return ir.Sprintf("c%s_bv%d", decimal(value.AttrParam("value")), widthOf(value.Type()))
	case "smt.constant":
		return ir.Sprintf("%v", value.Bool())
	case "smt.int.constant":
		return "c" + decimal(value)
	}
	return op.Attr("namePrefix").Str()
}

// comparison = ssa-use-list? dictionary? ":" type
func parseComparison(p *parser.Parser, s *ir.State) {
	operands := p.Operands(parser.Bare)
	p.AttrDict(s)
	p.AddOperandsOfType(s, p.ColonType(), operands...)
	s.Types = append(s.Types, p.Context().DefinedType(boolType))
}

func printComparison(p *printer.Printer, op ir.Operation) {
	p.Print(" ", op.Operands())
	p.AttrDict(op.Attrs().Entries())
	p.Print(" : ", op.Operand(0).Type())
}

// repeat = integer "times" ssa-use dictionary? ":" type
func parseRepeat(p *parser.Parser, s *ir.State) {
	pos := p.Pos()
	count, negative := p.BigInt()
	if p.Expect("times"); negative || count.IsZero() {
		p.Failf(pos, "integer must be positive")
	}
	inputPos, input := p.Pos(), p.Operand()
	p.AttrDict(s)
	t := p.ColonType()
	switch p.AddOperand(s, t, input); {
	case !t.Is(bitVector):
		p.Failf(inputPos, "input must have bit-vector type")
	case count.BitLen() > 63:
		p.Failf(pos, "integer must fit into 63 bits")
	case int64(count.Word(0)) > math.MaxInt64/widthOf(t):
		p.Failf(pos, "result bit-width (provided integer times bit-width of the input type) must fit into 63 bits")
	}
	s.Types = append(s.Types, bitVectorOf(p.Context(), int64(count.Word(0))*widthOf(t)))
}

func repeatCount(op ir.Operation) int64 {
	return widthOf(op.Result(0).Type()) / widthOf(op.Operand(0).Type())
}

func printRepeat(p *printer.Printer, op ir.Operation) {
	p.Print(" ", repeatCount(op), " times ", op.Operand(0))
	p.AttrDict(op.Attrs().Entries())
	p.Print(" : ", op.Operand(0).Type())
}

// int-constant = integer dictionary?
//
// As upstream's, the attribute's type is unsigned though its bits are read as signed.
// It has four bits for each digit, and one more where the sign needs it.
func parseIntConstant(p *parser.Parser, s *ir.State) {
	c, pos := p.Context(), p.Pos()
	p.Accept("-")
	digits := strings.TrimLeft(strings.TrimPrefix(p.Token(), "0x"), "0")
	p.Seek(pos)
	bits, negative := p.BigInt()
	width := max(4*len(digits), bits.BitLen()+1)
	switch {
	case bits.IsZero():
		width = 64
	case width > ir.MaxIntegerWidth:
		p.Failf(pos, "integer value too large")
	case negative:
		bits = bits.Negate(width)
	}
	s.SetAttr("value", c.BigInteger(c.IntegerType(width, ir.Unsigned), bits))
	p.AttrDict(s)
	s.Types = append(s.Types, c.DefinedType(intType))
}

func printIntConstant(p *printer.Printer, op ir.Operation) {
	p.Print(" ", decimal(op.Attr("value")))
	p.AttrDict(op.Attrs().Entries(), "value")
}
