package irdl

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/format"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

// Cases of Variadicity.
const (
	single = iota
	optional
	variadic
)

func opSyntax(name string) text.OpSyntax {
	switch name {
	case "irdl.attribute", "irdl.dialect", "irdl.operation", "irdl.type":
		return text.OpSyntax{Fits: func(op ir.Operation) bool {
			body := op.Region(0).Entry()
			return !body.IsEmpty() || body.NumArgs() == 0
		}}
	case "irdl.attributes": // a dictionary would be read as the names
		return text.OpSyntax{Fits: func(op ir.Operation) bool { return op.NumOperands() > 0 || len(op.Attrs().Entries()) == 1 }}
	case "irdl.operands", "irdl.parameters", "irdl.regions", "irdl.results":
		return text.OpSyntax{Fits: func(op ir.Operation) bool {
			return !slices.ContainsFunc(op.Attr("names").Elems(), func(name ir.Attribute) bool { return !format.IsKeyword(name.Str()) })
		}}
	}
	return text.OpSyntax{}
}

func directive(name string) text.Directive {
	switch name {
	case "AttributesOp":
		return text.Directive{Arity: 2, Parse: parseAttributes, Print: printAttributes}
	case "NamedValueList":
		return text.Directive{Arity: 2, Parse: parseNamed, Print: printNamed}
	case "NamedValueListWithVariadicity":
		return text.Directive{Arity: 3, Parse: parseNamed, Print: printNamed}
	case "SingleBlockRegion":
		return text.Directive{Arity: 1, Parse: parseBody, Print: printBody}
	}
	return text.Directive{}
}

// body = region?, which has a block even if it is left out
func parseBody(p *parser.Parser, _ *ir.State, args []text.Arg) {
	body := p.OptionalRegion()
	if body.IsNil() {
		body = p.NewRegion()
	}
	if body.IsEmpty() {
		body.Append(p.Context().NewBlock())
	}
	args[0].Regions = append(args[0].Regions, body)
}

func printBody(p *printer.Printer, _ ir.Operation, args []text.Arg) {
	if body := args[0].Regions[0]; !body.Entry().IsEmpty() {
		p.Region(body, printer.EntryArgs|printer.Terminators)
	}
}

// attributes = ("{" attribute "=" ssa-use ("," attribute "=" ssa-use)* "}")?
func parseAttributes(p *parser.Parser, _ *ir.State, args []text.Arg) {
	var names []ir.Attribute
	if p.Accept("{") {
		p.List(parser.Bare, func() {
			names = append(names, p.Attribute())
			p.Expect("=")
			args[0].Operands = append(args[0].Operands, p.Operand())
		})
		p.Expect("}")
	}
	args[1].Attr = p.Context().Array(names)
}

func printAttributes(p *printer.Printer, _ ir.Operation, args []text.Arg) {
	if len(args[0].Values) == 0 {
		return
	}
	p.Byte('{')
	for i, name := range args[1].Attr.Elems() {
		p.Comma(i)
		p.Print(name, " = ", args[0].Values[i])
	}
	p.Byte('}')
}

// named = "(" (item ("," item)*)? ")"
// item = keyword ":" ("single" | "optional" | "variadic")? ssa-use
//
// A variadicity may be given if there is a third argument for them.
func parseNamed(p *parser.Parser, _ *ir.State, args []text.Arg) {
	c := p.Context()
	var names, arities []ir.Attribute
	p.List(parser.Paren, func() {
		names = append(names, c.Str(p.Keyword()))
		if p.Expect(":"); len(args) > 2 {
			words := []string{single: "single", optional: "optional", variadic: "variadic"}
			arity := max(single, slices.Index(words, p.OptionalKeyword(words...)))
			arities = append(arities, c.DefinedAttr("irdl.variadicity", c.I64(int64(arity)).Node))
		}
		args[0].Operands = append(args[0].Operands, p.Operand())
	})
	if args[1].Attr = c.Array(names); len(args) > 2 {
		args[2].Attr = c.DefinedAttr("irdl.variadicity_array", c.Array(arities).Node)
	}
}

// variadicities returns the items of a #irdl.variadicity_array.
func variadicities(array ir.Attribute) []ir.Attribute { return array.AttrParam("value").Elems() }

func printNamed(p *printer.Printer, _ ir.Operation, args []text.Arg) {
	var arities []ir.Attribute
	if len(args) > 2 {
		arities = variadicities(args[2].Attr)
	}
	p.Byte('(')
	for i, name := range args[1].Attr.Elems() {
		p.Comma(i)
		if p.Print(name.Str(), ": "); len(arities) > 0 && arities[i].AttrParam("value").Int() != single {
			p.Print(arities[i].EnumCase(), " ")
		}
		p.Value(args[0].Values[i])
	}
	p.Byte(')')
}
