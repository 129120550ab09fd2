package llvm

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

// parseUnprefixed reads one of the dialect's types from its mnemonic on.
func parseUnprefixed(p *parser.Parser) ir.Type {
	pos := p.Pos()
	if !p.OptionalType().IsNil() {
		p.Failf(pos, "unexpected type, expected keyword")
	}
	mnemonic := p.Keyword()
	def := p.Context().TypeDef("llvm." + mnemonic)
	if def == nil {
		p.Failf(pos, "unknown LLVM type: %s", mnemonic)
	}
	return text.ParseBody(p, def, ir.Type{}).AsType()
}

// parseInnerType reads a type that is part of one of the dialect's.
//
//	inner-type = type | mnemonic body?
func parseInnerType(p *parser.Parser) ir.Type {
	if p.AtType() {
		return p.Type()
	}
	p.Enter()
	t := parseUnprefixed(p)
	p.Leave()
	return t
}

func printInnerType(p *printer.Printer, t ir.Type) {
	if isDialectType(t) && !t.Is(ppcFloatType) && IsCompatible(t) {
		p.Unprefixed(t.Node)
	} else {
		p.Type(t)
	}
}

func printInnerTypes(p *printer.Printer, list ir.Node) {
	for i := range list.Refs() {
		p.Comma(i)
		printInnerType(p, listedType(list, i))
	}
}

// struct = "<" (string ",")? fields ">" | "<" string ("," "opaque")? ">"
func parseStruct(p *parser.Parser, _ *schema.Def, _ ir.Type) ir.Node {
	p.Expect("<")
	name, named := p.OptionalString()
	if !named {
		if p.At("opaque") {
			p.Failf(p.Pos(), "only identified structs can be opaque")
		}
		fields, packed, _ := parseFields(p)
		return LiteralStruct(p.Context(), fields, packed).Node
	}

	t, slot := NamedStruct(p.Context(), name), p.Slot(structType)
	enclosing, _ := (*slot).([]ir.Type)
	if pos := p.Pos(); p.Accept(">") {
		if !slices.Contains(enclosing, t) {
			p.Failf(pos, "struct without a body only allowed in a recursive struct")
		}
		return t.Node
	}
	p.Expect(",")
	switch pos := p.Pos(); {
	case p.Accept("opaque"):
		if p.Expect(">"); !SetOpaque(t) {
			p.Failf(pos, "redeclaring defined struct as opaque")
		}
		return t.Node
	case slices.Contains(enclosing, t):
		p.Failf(pos, "identifier already used for an enclosing struct")
	}
	*slot = append(enclosing, t)
	fields, packed, pos := parseFields(p)
	*p.Slot(structType) = enclosing
	p.Check(pos, SetFields(t, fields, packed))
	return t.Node
}

// parseFields reads the rest of a struct. pos is where its faults are reported.
//
//	fields = "packed"? "(" (inner-type ("," inner-type)*)? ")"
func parseFields(p *parser.Parser) (fields []ir.Type, packed bool, pos parser.Pos) {
	pos, packed = p.Pos(), p.Accept("packed")
	if p.Expect("("); !p.At(")") {
		pos = p.Pos()
		p.List(parser.Bare, func() { fields = append(fields, parseInnerType(p)) })
	}
	p.Expect(")")
	p.Expect(">")
	return fields, packed, pos
}

func printStruct(p *printer.Printer, n ir.Node) {
	t := n.AsType()
	p.Byte('<')
	if name, named := StructName(t); !named {
		printFields(p, t)
	} else if p.Quoted(name); p.Enter(n) {
		p.Text(", ")
		printFields(p, t)
		p.Leave()
	}
	p.Byte('>')
}

func printFields(p *printer.Printer, t ir.Type) {
	if IsOpaque(t) {
		p.Text("opaque")
		return
	}
	if IsPacked(t) {
		p.Text("packed ")
	}
	p.Byte('(')
	printInnerTypes(p, fieldList(t))
	p.Byte(')')
}

// parameters = ((inner-type ",")* (inner-type | "..."))? ")"
func parseParameters(p *parser.Parser, params []ir.Node) {
	var types []ir.Type
	variadic := false
	for more := !p.At(")"); more; more = !variadic && p.Accept(",") {
		if variadic = p.Accept("..."); !variadic {
			types = append(types, parseInnerType(p))
		}
	}
	p.Expect(")")
	params[0], params[1] = typeList(p.Context(), types), p.Context().Bool(variadic).Node
}

func printParameters(p *printer.Printer, params []ir.Node) {
	printInnerTypes(p, params[0])
	if params[1].AsAttr().Bool() {
		p.Comma(len(params[0].Refs()))
		p.Text("...")
	}
	p.Byte(')')
}

// target-parameters = inner-type ("," inner-type)* ("," integer)* | integer ("," integer)*
func parseTargetParameters(p *parser.Parser, params []ir.Node) {
	const failure = "failed to parse parameter list for target extension type"
	var types []ir.Type
	var numbers []int64
	p.Explain(func() {
		p.List(parser.Bare, func() {
			if n, ok := p.OptionalInt(32, true); ok {
				numbers = append(numbers, n)
			} else if len(numbers) == 0 {
				types = append(types, parseInnerType(p))
			} else {
				p.Failf(p.Pos(), failure)
			}
		})
	}, func() string { return failure })
	params[0], params[1] = typeList(p.Context(), types), p.Context().I64Array(numbers).Node
}

func printTargetParameters(p *printer.Printer, params []ir.Node) {
	types := listedTypes(params[0])
	p.Types(types)
	for i, n := range params[1].AsAttr().Elems() {
		p.Comma(len(types) + i)
		p.Uint(n.Uint())
	}
}
