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

// parsePart reads a number of type t. Upstream reads each as an f64, even the bit
// patterns that it prints for t. Here a pattern that has just t's digits is t's.
func parsePart(p *parser.Parser, t ir.Type) ir.Attribute {
	written := number.F64
	if digits, isHex := strings.CutPrefix(p.Token(), "0x"); isHex && len(digits) == (t.Width()+3)/4 {
		written = t.Format()
	}
	bits := p.Float(written)
	if written != t.Format() {
		bits = t.Format().Convert(written, bits)
	}
	return p.Context().FloatBits(t, bits)
}

func printNumber(p *printer.Printer, n ir.Node) {
	p.Print("<:", n.Param("type").AsType().Elem(), ' ')
	for i, name := range [...]string{"real", "imag"} {
		part := n.AttrParam(name)
		p.Comma(i)
		p.Float(part.Type().Format(), part.FloatBits())
	}
	p.Byte('>')
}
