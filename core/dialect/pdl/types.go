package pdl

import (
	"strings"

	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
	"github.com/mlirkit/mlirkit/core/verify"
)

const rangeType = "pdl.range"

// RangeOf returns !pdl.range<element>, which is not verified.
func RangeOf(element ir.Type) ir.Type { return element.Context().DefinedType(rangeType, element.Node) }

// ElementOf returns the element type of a range. Any other type gives itself.
func ElementOf(t ir.Type) ir.Type {
	if t.Is(rangeType) {
		return t.Param("elementType").AsType()
	}
	return t
}

func isHandle(t ir.Type) bool { return constraint.HasStorage(t.Node, "PDLType") && !t.Is(rangeType) }

func defSyntax(name string) text.DefSyntax {
	if name == rangeType {
		return text.DefSyntax{Parse: parseRange, Print: printRange}
	}
	return text.DefSyntax{}
}

// range = "<" ("attribute" | "operation" | "type" | "value") ">"
func parseRange(p *parser.Parser, _ *schema.Def, _ ir.Type) ir.Node {
	p.Expect("<")
	pos, word := p.Pos(), p.Keyword()
	def := p.Context().TypeDef("pdl." + word)
	if def == nil {
		p.Failf(p.SymbolPos(), "invalid 'pdl' type: `%s'", word)
	}
	p.Enter()
	element := text.ParseBody(p, def, ir.Type{}).AsType()
	p.Leave()
	if p.Expect(">"); element.Is(rangeType) {
		p.Failf(pos, "element of pdl.range cannot be another range, but got%v", element)
	}
	return RangeOf(element).Node
}

func printRange(p *printer.Printer, n ir.Node) {
	p.Byte('<')
	if element := ElementOf(n.AsType()); isHandle(element) {
		p.Text(strings.TrimPrefix(element.Def().Name, "pdl."))
	} else { // only in a diagnostic
		p.Type(element)
	}
	p.Byte('>')
}

func nodeCheck(name string) verify.NodeCheck {
	if name == rangeType {
		return verifyRangeType
	}
	return nil
}

func verifyRangeType(n ir.Node) error {
	if element := ElementOf(n.AsType()); !isHandle(element) {
		return verify.Errorf("expected element of pdl.range to be one of [!pdl.attribute, !pdl.operation, !pdl.type, !pdl.value], "+
			"but got %v", element)
	}
	return nil
}
