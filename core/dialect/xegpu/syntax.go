package xegpu

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
	"github.com/mlirkit/mlirkit/core/verify"
)

func directive(name string) text.Directive {
	if name == "OptionalDynamicIndexList" {
		return text.Directive{Arity: 2, Parse: parseOffsets, Print: printOffsets}
	}
	return text.Directive{}
}

func defSyntax(name string) text.DefSyntax {
	switch name {
	case tensorDescType:
		return text.DefSyntax{Parse: parseTensorDesc, Print: printTensorDesc}
	case memDescType:
		return text.DefSyntax{Parse: parseMemDesc, Print: printMemDesc}
	case memLayoutAttr:
		return text.DefSyntax{Parse: parseMemLayout, Print: printMemLayout}
	}
	return text.DefSyntax{}
}

// offsets ::= (`[` offset (`,` offset)* `]`)?
// offset ::= ssa-use | integer
func parseOffsets(p *parser.Parser, _ *ir.State, args []text.Arg) {
	if !p.Accept("[") {
		return
	}
	var buffer [4]int64
	static := buffer[:0]
	p.ExplainAt(p.NamePos(), "expected a list of SSA values or integers", func() {
		p.List(parser.Bare, func() {
			if p.AtOperand() {
				args[0].Operands, static = append(args[0].Operands, p.Operand()), append(static, ir.Dynamic)
			} else {
				static = append(static, p.Int64())
			}
		})
		p.Expect("]")
	})
	args[1].Attr = p.Context().DenseI64Array(static)
}

func printOffsets(p *printer.Printer, _ ir.Operation, args []text.Arg) {
	if static := args[1].Attr.Ints(); len(static) > 0 {
		text.PrintIndexList(p, parser.Square, static, args[0].Values, nil)
	}
}

// shaped ::= `<` (dimension `x`)* type
func parseShaped(p *parser.Parser, allowDynamic bool) (shape ir.Attribute, elem ir.Type) {
	p.Expect("<")
	p.ExplainAt(p.Pos(), "failed to parse parameter 'shape'", func() {
		shape = p.Context().I64Array(p.Dimensions(allowDynamic, true))
	})
	p.ExplainAt(p.Pos(), "failed to parse parameter 'elementType'", func() { elem = p.Type() })
	return shape, elem
}

// printShaped writes a descriptor, with those of attrs that are not nil.
func printShaped(p *printer.Printer, t ir.Type, attrs ...ir.Attribute) {
	p.Byte('<')
	for _, size := range t.Shape() {
		p.Size(size)
		p.Byte('x')
	}
	p.Type(t.Elem())
	for _, a := range attrs {
		if !a.IsNil() {
			p.Print(", ", a)
		}
	}
	p.Byte('>')
}

// tensor-desc ::= shaped (`,` (encoding | layout))* `>`
func parseTensorDesc(p *parser.Parser, def *schema.Def, _ ir.Type) ir.Node {
	start := p.SymbolPos()
	shape, elem := parseShaped(p, true)
	var encoding, layout ir.Node
	for p.Accept(",") {
		pos := p.Pos()
		switch a := p.Attribute(); {
		case a.Is(layoutAttr), a.Is(sliceAttr):
			layout = a.Node
		case a.Is(blockAttr), a.Is(scatterAttr):
			encoding = a.Node
		default:
			p.Failf(pos, "expected an encoding or a layout, but got %v", a)
		}
	}
	p.Expect(">")
	t := p.Context().Define(def, shape.Node, elem.Node, encoding, layout)
	p.Check(start, verify.Node(t)) // upstream points at the name, not at the body
	return t
}

func printTensorDesc(p *printer.Printer, n ir.Node) {
	t := tensorDesc{n.AsType()}
	encoding := t.encoding()
	if encoding.Is(blockAttr) && t.space() == globalSpace && t.arrayLength() == 1 && encoding.AttrParam("boundary_check").Bool() {
		encoding = ir.Attribute{}
	}
	printShaped(p, t.Type, encoding, t.layout().Attribute)
}

// mem-desc ::= shaped (`,` mem-layout)? `>`
func parseMemDesc(p *parser.Parser, def *schema.Def, _ ir.Type) ir.Node {
	shape, elem := parseShaped(p, false)
	var layout ir.Attribute
	if p.Accept(",") {
		layout = text.ParseAttrOf(p, memLayoutAttr, ir.Type{})
	}
	p.Expect(">")
	return p.Context().Define(def, shape.Node, elem.Node, layout.Node)
}

func printMemDesc(p *printer.Printer, n ir.Node) {
	printShaped(p, n.AsType(), n.AttrParam("mem_layout"))
}

// mem-layout ::= `<` bare-id `=` attribute (`,` bare-id `=` attribute)* `>`
func parseMemLayout(p *parser.Parser, def *schema.Def, _ ir.Type) ir.Node {
	c, start := p.Context(), p.Pos()
	var entries []ir.NamedAttr
	seen := map[string]bool{}
	p.Expect("<")
	p.List(parser.Bare, func() {
		var key string
		p.ExplainAt(start, "expected valid attribute name", func() { key = p.Keyword() })
		if seen[key] {
			p.Failf(start, "duplicate key '%s in mem layout attribute", key)
		}
		seen[key] = true
		p.Expect("=")
		entries = append(entries, c.Named(key, p.Attribute()))
	})
	p.Expect(">")
	return c.Define(def, c.Dictionary(entries).Node)
}

func printMemLayout(p *printer.Printer, n ir.Node) {
	p.Byte('<')
	for i, entry := range n.AttrParam("attrs").Entries() {
		p.Comma(i)
		p.Print(entry.Name(), " = ", entry.Value)
	}
	p.Byte('>')
}
