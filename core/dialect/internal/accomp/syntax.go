package accomp

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

// ParseTyped reads an operand and its type into two arguments of a directive.
//
//	typed-operand = ssa-use ":" type
func ParseTyped(p *parser.Parser, operands, types *text.Arg) {
	operands.Operands = append(operands.Operands, p.Operand())
	types.AddTypes(p.ColonType())
}

// PrintTyped writes what [ParseTyped] reads.
func PrintTyped(p *printer.Printer, v ir.Value) { p.Print(v, " : ", v.Type()) }

// Enum returns the attribute with the given full name for the case that word spells, or nil.
func Enum(c *ir.Context, name, word string) ir.Attribute {
	value, ok := c.AttrDef(name).Params[0].Enum.Parse(word)
	if !ok {
		return ir.Attribute{}
	}
	return EnumOf(c, name, value)
}

// EnumOf returns the attribute with the given full name for a value of its enum.
func EnumOf(c *ir.Context, name string, value uint64) ir.Attribute {
	return c.DefinedAttr(name, c.I64(int64(value)).Node)
}
