package spirv

import (
	"cmp"
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text/format"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
	"github.com/mlirkit/mlirkit/core/verify"
)

// A structBody is the parameters of a struct after its identifier. One that has an identifier
// keeps them in its [ir.Node.Body], since they may lead back to it.
type structBody struct {
	members, offsets, memberDecorations, decorations []ir.Attribute
}

// The items of a decoration. Only that of a member has the last.
const (
	decorationKind = iota
	decorationValue
	decorationMember
)

func bodyOf(t ir.Type) structBody {
	lists := t.Refs()[1:]
	if body, _ := t.Body(); len(body) == len(lists) {
		lists = body
	}
	at := func(i int) []ir.Attribute { return lists[i].AsAttr().Elems() }
	return structBody{at(0), at(1), at(2), at(3)}
}

func (b *structBody) params(c *ir.Context) []ir.Node {
	return []ir.Node{c.Array(b.members).Node, c.Array(b.offsets).Node, c.Array(b.memberDecorations).Node, c.Array(b.decorations).Node}
}

// memberOf returns the index of the member that a decoration is for, or 0 if it is the struct's.
func memberOf(d ir.Attribute) int64 {
	if items := d.Elems(); len(items) > decorationMember {
		return items[decorationMember].Int()
	}
	return 0
}

func compareDecorations(a, b ir.Attribute) int {
	return cmp.Or(cmp.Compare(memberOf(a), memberOf(b)), cmp.Compare(a.Elems()[decorationKind].Int(), b.Elems()[decorationKind].Int()))
}

const partialOffsets = "offset specification must be given for all members"

func verifyStruct(n ir.Node) error {
	if name := n.AttrParam("identifier"); !name.IsNil() {
		if slices.ContainsFunc(n.Refs()[1:], func(list ir.Node) bool { return len(list.Refs()) > 0 }) {
			return verify.Errorf("the body of an identified struct is not among its parameters")
		}
		if !format.IsKeyword(name.Str()) {
			return verify.Errorf("expected a bare identifier as the name of a struct, but found %v", name)
		}
		return nil
	}
	b := bodyOf(n.AsType())
	if len(b.offsets) > 0 && len(b.offsets) != len(b.members) {
		return verify.Errorf(partialOffsets)
	}
	for _, d := range b.memberDecorations {
		if !isDecoration(d, 3) || d.Elems()[decorationMember].Type() != n.Context().Int(64) || uint64(memberOf(d)) >= uint64(len(b.members)) {
			return verify.Errorf("expected [decoration, value, index of a member], but found %v", d)
		}
	}
	for _, d := range b.decorations {
		if !isDecoration(d, 2) || len(b.members) == 0 {
			return verify.Errorf("expected [decoration, value] for a struct that has members, but found %v", d)
		}
	}
	if !slices.IsSortedFunc(b.memberDecorations, compareDecorations) || !slices.IsSortedFunc(b.decorations, compareDecorations) {
		return verify.Errorf("expected decorations in the order of their members, and then of their numbers")
	}
	return nil
}

func isDecoration(a ir.Attribute, items int) bool {
	return len(a.Elems()) == items && a.Elems()[decorationKind].Is(decoration)
}

// struct = "<" (identifier ",")? struct-body ">" | "<" identifier ">"
func parseStruct(p *parser.Parser, def *schema.Def, _ ir.Type) ir.Node {
	c, pos := p.Context(), p.SymbolPos()
	p.Expect("<")
	name := p.OptionalKeyword()
	if name == "" {
		b := parseStructBody(p, pos)
		slices.SortStableFunc(b.memberDecorations, compareDecorations)
		slices.SortStableFunc(b.decorations, compareDecorations)
		return c.Define(def, append([]ir.Node{{}}, b.params(c)...)...)
	}

	named := c.Define(def, c.Str(name).Node)
	enclosing, _ := (*p.Slot(structType)).([]ir.Node)
	isEnclosing := slices.Contains(enclosing, named)
	if p.Accept(">") {
		if !isEnclosing {
			p.Failf(pos, "recursive struct reference not nested in struct definition")
		}
		return named
	}
	if p.Expect(","); isEnclosing {
		p.Failf(pos, "identifier already used for an enclosing struct")
	}
	*p.Slot(structType) = append(enclosing, named)
	b := parseStructBody(p, pos)
	*p.Slot(structType) = enclosing
	if !named.SetBody(b.params(c)) {
		p.Failf(pos, "identified struct '%s' already used with a different body", name)
	}
	return named
}

// parseStructBody also reads the closing ">".
//
//	struct-body = "(" ")" | "(" member ("," member)* ")" ("," decoration)*
func parseStructBody(p *parser.Parser, pos parser.Pos) (b structBody) {
	if p.Expect("("); !p.Accept(")") {
		p.List(parser.Bare, func() { b.parseMember(p) })
		if len(b.offsets) > 0 && len(b.offsets) != len(b.members) {
			p.Failf(pos, partialOffsets)
		}
		for p.Expect(")"); p.Accept(","); {
			b.decorations = append(b.decorations, parseDecoration(p))
		}
	}
	p.Expect(">")
	return b
}

// member = type ("[" (offset | (offset ",")? decoration ("," decoration)*)? "]")?
func (b *structBody) parseMember(p *parser.Parser) {
	c, index := p.Context(), len(b.members)
	if b.members = append(b.members, c.TypeAttr(p.Type())); !p.Accept("[") {
		return
	}
	pos := p.Pos()
	offset, hasOffset := p.OptionalInt(32, true)
	if hasOffset {
		if len(b.offsets) != index {
			p.Failf(pos, partialOffsets)
		}
		b.offsets = append(b.offsets, c.I64(offset))
	}
	if p.Accept("]") {
		return
	}
	if hasOffset {
		p.Expect(",")
	}
	p.List(parser.Bare, func() { b.memberDecorations = append(b.memberDecorations, parseDecoration(p, c.I64(int64(index)))) })
	p.Expect("]")
}

// decoration = keyword ("=" attribute)?
func parseDecoration(p *parser.Parser, member ...ir.Attribute) ir.Attribute {
	c := p.Context()
	def := c.AttrDef(decoration)
	kind, value := c.Define(def, parseCase(p, enumOf(def, "value"), unknownAttribute)).AsAttr(), c.Unit()
	if p.Accept("=") {
		value = p.Attribute()
	}
	return c.Array(append([]ir.Attribute{kind, value}, member...))
}

func printStruct(p *printer.Printer, n ir.Node) {
	p.Byte('<')
	if name := n.AttrParam("identifier"); name.IsNil() {
		printStructBody(p, bodyOf(n.AsType()))
	} else if p.Text(name.Str()); p.Enter(n) {
		p.Text(", ")
		printStructBody(p, bodyOf(n.AsType()))
		p.Leave()
	}
	p.Byte('>')
}

func printStructBody(p *printer.Printer, b structBody) {
	p.Byte('(')
	pending := b.memberDecorations
	for i, member := range b.members {
		p.Comma(i)
		p.Type(member.TypeValue())
		separator := " ["
		if len(b.offsets) > 0 {
			p.Print(separator, b.offsets[i].Int())
			separator = ", "
		}
		for ; len(pending) > 0 && memberOf(pending[0]) == int64(i); pending, separator = pending[1:], ", " {
			printDecoration(p, separator, pending[0])
		}
		if separator == ", " {
			p.Byte(']')
		}
	}
	p.Byte(')')
	for _, d := range b.decorations {
		printDecoration(p, ", ", d)
	}
}

func printDecoration(p *printer.Printer, before string, d ir.Attribute) {
	p.Print(before, d.Elems()[decorationKind].EnumCase())
	if value := d.Elems()[decorationValue]; value.Kind() != ir.UnitAttr {
		p.Byte('=')
		p.AttrWithoutType(value)
	}
}
