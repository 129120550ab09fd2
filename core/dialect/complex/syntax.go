package complex

import (
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

func resultNames(name string) text.ResultNamer {
	if name == "complex.constant" {
		return text.Named("cst")
	}
	return nil
}

func defSyntax(name string) text.DefSyntax {
	if name == "complex.number" {
		return text.DefSyntax{Parse: parseNumber, Print: printNumber}
	}
	return text.DefSyntax{}
}

// number ::= "<" ":" float-type float "," float ">"
func parseNumber(p *parser.Parser, def *schema.Def, _ ir.Type) ir.Node {
	p.Expect("<")
	p.Expect(":")
	pos := p.Pos()
	elem := p.Type()
	if !elem.IsFloat() {
		p.Failf(pos, elementNotFloat)
	}
	re := parsePart(p, elem)
	p.Expect(",")
	im := parsePart(p, elem)
	p.Expect(">")
	return p.Context().Define(def, re.Node, im.Node, p.Context().Complex(elem).Node)
}

// patternDigits returns how many hexadecimal digits the bits of f take.
func patternDigits(f number.Format) int { return (f.Width() + 3) / 4 }

// parsePart reads a number of type t. Upstream reads every bit pattern as an f64's,
// even those that it prints for t. Here one that has just t's digits is t's.
func parsePart(p *parser.Parser, t ir.Type) ir.Attribute {
	f, written := t.Format(), t.Format()
	if digits, isHex := strings.CutPrefix(p.Token(), "0x"); isHex && len(digits) != patternDigits(f) && len(digits) <= 16 {
		written = number.F64
	}
	return p.Context().FloatBits(t, f.Convert(written, p.Float(written)))
}

func printNumber(p *printer.Printer, n ir.Node) {
	p.Print("<:", n.Param("type").AsType().Elem(), ' ')
	for i, name := range [...]string{"real", "imag"} {
		part := n.AttrParam(name)
		p.Comma(i)
		printPart(p, part.Type().Format(), part.FloatBits())
	}
	p.Byte('>')
}

// printPart writes a bit pattern as an f64's where it can, for upstream to read it right.
func printPart(p *printer.Printer, f number.Format, bits number.Bits) {
	spelled := string(f.Append(nil, bits))
	switch digits, isHex := strings.CutPrefix(spelled, "0x"); {
	case !isHex:
		p.Text(spelled)
	case f.FitsFloat64(bits):
		p.Float(number.F64, number.F64.Convert(f, bits))
	default:
		p.Print("0x", strings.Repeat("0", patternDigits(f)-len(digits)), digits)
	}
}
