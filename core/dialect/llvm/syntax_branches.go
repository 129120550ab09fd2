package llvm

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

// parseWrapped reads an integer as the bits of one of the given width.
func parseWrapped(p *parser.Parser, width int) number.Int {
	bits, negative := p.BigInt()
	if negative {
		return bits.Negate(width)
	}
	return bits
}

// parseDestination appends to the three args of a list of successors.
//
//	destination = caret-id ("(" ssa-use-list ":" type-list ")")?
func parseDestination(p *parser.Parser, args []text.Arg) {
	blocks, operands, types := &args[0], &args[1], &args[2]
	blocks.Blocks = append(blocks.Blocks, p.Successor())
	if !p.Accept("(") {
		operands.AddGroup(nil)
		return
	}
	pos, group, groupTypes := p.Pos(), p.Operands(parser.Bare), p.ColonTypes()
	if p.Expect(")"); len(group) != len(groupTypes) {
		p.Failf(pos, "number of operands and types do not match: got %d operands and %d types", len(group), len(groupTypes))
	}
	operands.AddGroup(group)
	types.AddTypes(groupTypes...)
}

// cases = "[" (integer ":" destination ("," integer ":" destination)*)? "]"
func parseSwitchCases(p *parser.Parser, _ *ir.State, args []text.Arg) {
	c, t := p.Context(), args[0].Type()
	var raw []byte
	p.List(parser.Square, func() {
		var value ir.Attribute
		switch {
		case p.Accept("true"): // an i1, which is sign-extended
			value = c.Integer(t, -1)
		case t.Width() > 64:
			value = c.BigInteger(t, parseWrapped(p, t.Width()))
		default:
			value = c.Integer(t, p.Int64())
		}
		c.Afford(int64(len(raw) + ir.ElementSize(t)))
		raw = ir.AppendElement(raw, t, value.Bits())
		p.Expect(":")
		parseDestination(p, args[2:])
	})
	if count := len(args[2].Blocks); count > 0 {
		args[1].Attr = c.DenseElements(c.Vector([]int64{int64(count)}, t, nil), raw)
	}
}

func printSwitchCases(p *printer.Printer, _ ir.Operation, args []text.Arg) {
	values, blocks, groups := args[1].Attr, args[2].Blocks, args[3].Groups()
	p.Byte('[')
	p.Newline()
	for i, block := range blocks {
		p.Text("  ")
		p.BigInt(values.ElementAt(int64(i)).Bits(), args[0].Type().Width(), true)
		p.Text(": ")
		if p.SuccessorWithArgs(block, groups[i]); i < len(blocks)-1 {
			p.Byte(',')
		}
		p.Newline()
	}
	p.Byte(']')
}

// destinations = "[" (destination ("," destination)*)? "]"
func parseDestinations(p *parser.Parser, _ *ir.State, args []text.Arg) {
	p.ListIn(parser.Square, "successor blocks", func() { parseDestination(p, args[1:]) })
}

func printDestinations(p *printer.Printer, _ ir.Operation, args []text.Arg) {
	groups := args[2].Groups()
	p.Byte('[')
	for i, block := range args[1].Blocks {
		if i > 0 {
			p.Byte(',')
		}
		p.Newline()
		p.SuccessorWithArgs(block, groups[i])
	}
	if len(groups) > 0 {
		p.Newline()
	}
	p.Byte(']')
}
