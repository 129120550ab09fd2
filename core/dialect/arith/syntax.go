package arith

import (
	"strconv"

	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

func opSyntax(name string) text.OpSyntax {
	if name == "arith.select" {
		return text.OpSyntax{Parse: parseSelect, Print: printSelect}
	}
	return text.OpSyntax{}
}

// select ::= ssa-use "," ssa-use "," ssa-use dictionary? ":" (type ",")? type
func parseSelect(p *parser.Parser, s *ir.State) {
	p.Repeatable()
	operands := p.CountedOperands(parser.Bare, 3)
	p.AttrDict(s)
	condition, result := p.Context().Int(1), p.ColonType()
	if p.Accept(",") {
		condition, result = result, p.Type()
	}
	p.AddOperand(s, condition, operands[0])
	p.AddOperandsOfType(s, result, operands[1:]...)
	s.Types = append(s.Types, result)
}

func printSelect(p *printer.Printer, op ir.Operation) {
	p.Byte(' ')
	p.Operands(op, 0, 3)
	p.AttrDict(op.Attrs().Entries())
	p.Text(" : ")
	if condition := op.Operand(0).Type(); condition.IsShaped() {
		p.Print(condition, ", ")
	}
	p.Type(op.Result(0).Type())
}

func resultNames(name string) text.ResultNamer {
	switch name {
	case "arith.constant":
		return nameConstant
	case "arith.muli":
		return nameScaledSize
	}
	return nil
}

// nameConstant suggests %true, %c4, %c-1_i32, or %cst for what is no integer.
func nameConstant(names *printer.Namer, op ir.Operation) {
	value, result := op.Attr("value"), op.Result(0)
	if value.Kind() != ir.IntegerAttr {
		names.Set(result, "cst")
		return
	}
	t := result.Type()
	width := t.Width()
	if width == 1 {
		names.Set(result, strconv.FormatBool(value.Bool()))
		return
	}
	var buffer [32]byte // the longest string that a conversion keeps on the stack
	name := append(buffer[:0], 'c')
	if width <= 64 {
		name = strconv.AppendInt(name, value.Int(), 10)
	} else {
		name = append(name, number.AppendInt(nil, value.Bits(), width, true)...)
	}
	if t.IsInteger() {
		name = strconv.AppendInt(append(name, "_i"...), int64(width), 10)
	}
	names.Set(result, string(name))
}

// nameScaledSize suggests %c4_vscale for a constant times vector.vscale.
func nameScaledSize(names *printer.Namer, op ir.Operation) {
	if !op.Result(0).Type().IsIndex() {
		return
	}
	for i := range 2 {
		if op.Operand(i).Op().Name() != "vector.vscale" {
			continue
		}
		if factor, ok := iface.ConstantInt(op.Operand(1 - i)); ok {
			names.Set(op.Result(0), "c"+strconv.FormatInt(factor, 10)+"_vscale")
		}
	}
}
