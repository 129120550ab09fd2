package rocdl

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

func opSyntax(name string) text.OpSyntax {
	switch name {
	case "rocdl.raw.buffer.load", "rocdl.raw.buffer.store",
		"rocdl.raw.buffer.atomic.fadd", "rocdl.raw.buffer.atomic.fmax",
		"rocdl.raw.buffer.atomic.smax", "rocdl.raw.buffer.atomic.umin":
		return text.OpSyntax{Parse: parseBufferAccess, Print: printBufferAccess, Fits: fitsBufferAccess}
	}
	return text.OpSyntax{}
}

// buffer-access ::= (data `,`)? resource `,` offset `,` soffset `,` aux `:` type
//
// The type is that of the data, which a load has as its result. There is no
// place for attributes.
func parseBufferAccess(p *parser.Parser, s *ir.State) {
	operands := p.CountedOperands(parser.Bare, len(s.Def.Schema.Operands))
	types := append([]ir.Type{p.ColonType()}, addressTypes(p.Context())...)
	if len(operands) < len(types) {
		s.Types, types = append(s.Types, types[0]), types[1:]
	}
	p.AddOperands(s, p.NamePos(), types, operands)
}

// addressTypes returns the types of the operands after the data.
func addressTypes(c *ir.Context) []ir.Type {
	i32 := c.Int(32)
	return []ir.Type{c.Vector([]int64{4}, i32, nil), i32, i32, i32}
}

func fitsBufferAccess(op ir.Operation) bool {
	want, types := addressTypes(op.Context()), op.OperandTypes()
	return len(op.Attrs().Entries()) == 0 && slices.Equal(types[len(types)-len(want):], want)
}

func printBufferAccess(p *printer.Printer, op ir.Operation) {
	data := op.Operand(0)
	if op.NumResults() > 0 {
		data = op.Result(0)
	}
	p.Byte(' ')
	p.Operands(op, 0, op.NumOperands())
	p.Print(" : ", data.Type())
}
