package cf

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
	"github.com/mlirkit/mlirkit/core/verify"
)

// The arguments of custom<SwitchOpCases>.
const (
	flagType = iota
	defaultBlock
	defaultOperands
	defaultTypes
	caseValues
	caseBlocks
	caseOperands
	caseTypes
	numSwitchArgs
)

// wideFlag is the width from which a case with its top bit set is printed as a
// negative number. Upstream prints every case unsigned, but reads only what fits
// in an int64.
const wideFlag = 64

// Directive gives custom<SwitchOpCases>, which spirv.Switch has too.
func Directive(name string) text.Directive {
	if name == "SwitchOpCases" {
		return text.Directive{Arity: numSwitchArgs, Parse: parseCases, Print: printCases}
	}
	return text.Directive{}
}

// cases ::= "default" destination ("," integer destination)*
func parseCases(p *parser.Parser, _ *ir.State, args []text.Arg) {
	p.Expect("default")
	args[defaultOperands].Operands = parseDestination(p, &args[defaultBlock], &args[defaultTypes])
	c, flag := p.Context(), args[flagType].Type()
	var raw []byte
	for p.Accept(",") {
		raw = ir.AppendElement(raw, flag, parseCaseValue(p, flag))
		args[caseOperands].AddGroup(parseDestination(p, &args[caseBlocks], &args[caseTypes]))
	}
	if count := len(args[caseBlocks].Blocks); count > 0 {
		args[caseValues].Attr = c.DenseElements(c.Vector([]int64{int64(count)}, flag, nil), raw)
	}
}

// parseCaseValue reads the bits of a case. As upstream, it cuts an int64 down to
// a narrow flag.
func parseCaseValue(p *parser.Parser, flag ir.Type) number.Int {
	width := flag.Width()
	switch {
	case p.Accept("true"): // an i1, which is sign-extended
		return p.Context().Integer(flag, -1).Bits()
	case width < wideFlag:
		return p.Context().Integer(flag, p.Int64()).Bits()
	}
	pos := p.Pos()
	bits, negative := p.BigInt()
	fits := bits.BitLen() <= width
	if fits && negative && !bits.IsZero() {
		bits = bits.Negate(width)
		fits = bits.Bit(width - 1)
	}
	if !fits {
		p.Failf(pos, "integer value too large")
	}
	return bits
}

// parseDestination adds to blocks and types, and returns the operands.
//
//	destination ::= ":" caret-id ("(" ssa-use-list? ":" type-list ")")?
func parseDestination(p *parser.Parser, blocks, types *text.Arg) []parser.Operand {
	p.Expect(":")
	blocks.Blocks = append(blocks.Blocks, p.Successor())
	if !p.Accept("(") {
		return nil
	}
	operands := p.Operands(parser.Bare)
	types.AddTypes(p.ColonTypes()...)
	p.Expect(")")
	return operands
}

func printCases(p *printer.Printer, _ ir.Operation, args []text.Arg) {
	p.Text("  default: ")
	p.SuccessorWithArgs(args[defaultBlock].Blocks[0], args[defaultOperands].Values)
	values := args[caseValues].Attr
	if values.IsNil() {
		return
	}
	width, groups := values.Type().Elem().Width(), args[caseOperands].Groups()
	for i, block := range args[caseBlocks].Blocks {
		p.Byte(',')
		p.Newline()
		p.Text("  ")
		p.BigInt(values.ElementAt(int64(i)).Bits(), width, width >= wideFlag)
		p.Text(": ")
		p.SuccessorWithArgs(block, groups[i])
	}
	p.Newline()
}

func opCheck(op string) verify.Check {
	if op == "cf.switch" {
		return verifySwitch
	}
	return nil
}

func verifySwitch(op ir.Operation) error {
	var count int64
	if values := op.Attr("case_values").Type(); !values.IsNil() {
		if flag := op.Operand(0).Type(); values.Elem() != flag {
			return op.Errorf("'flag' type (%v) should match case value type (%v)", flag, values.Elem())
		}
		count = values.NumElements()
	}
	if destinations := op.NumSuccessors() - 1; count != int64(destinations) {
		return op.Errorf("number of case values (%d) should match number of case destinations (%d)", count, destinations)
	}
	return nil
}
