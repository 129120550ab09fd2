package parser

import (
	"math"

	"github.com/mlirkit/mlirkit/core/ir"
)

// Attribute reads an attribute.
func (p *Parser) Attribute() ir.Attribute { return p.TypedAttribute(ir.Type{}) }

// TypedAttribute reads an attribute. If t is not nil, a number, a string or
// elements have that type and do not spell one.
//
//	attribute ::= number | string | symbol-reference | array | dictionary | type
//	            | keyword-attribute | dialect-attribute | attribute-alias
func (p *Parser) TypedAttribute(t ir.Type) (a ir.Attribute) {
	p.Enter()
	height := len(p.ints)
	switch p.kind {
	case tokenInteger, tokenFloat, '-':
		a = p.numberAttr(t)
	case tokenString:
		text := p.StringLiteral()
		if t.IsNil() && p.accept(':') {
			t = p.Type()
		}
		a = p.ctx.TypedStr(text, t)
	case tokenSymbol:
		a = p.symbolRef()
	case tokenHash:
		a = p.extendedAttr(t)
	case '[':
		a = p.array()
	case '{':
		a = p.Dictionary()
	default:
		a = p.keywordAttr(t)
	}
	p.ints = p.ints[:height]
	p.Leave()
	return a
}

// AtAttribute reports whether the current token starts an optional attribute.
// In MLIR the words array, strided and distinct do not, so it cannot read all that it
// prints. Here they do if their bracket follows, which a keyword's would not.
func (p *Parser) AtAttribute() bool {
	switch p.kind {
	case tokenInteger, tokenFloat, '-', tokenString, tokenSymbol, tokenHash, '[', '{':
		return true
	}
	switch p.text {
	case "true", "false", "unit", "loc", "affine_map", "affine_set", "dense", "dense_resource", "sparse":
		return true
	case "array", "strided":
		return charAt(p.src, int(p.end)) == '<'
	case "distinct":
		return charAt(p.src, int(p.end)) == '['
	}
	return p.AtType()
}

// OptionalAttribute is TypedAttribute, but returns nil if there is none.
func (p *Parser) OptionalAttribute(t ir.Type) ir.Attribute {
	if !p.AtAttribute() {
		return ir.Attribute{}
	}
	return p.TypedAttribute(t)
}

// keywordAttr reads an attribute that starts with a word, or else a type.
func (p *Parser) keywordAttr(t ir.Type) ir.Attribute {
	switch p.text {
	case "true", "false":
		return p.ctx.Bool(p.take() == "true")
	case "unit":
		p.Next()
		return p.ctx.Unit()
	case "loc":
		p.Next()
		p.expect('(', "expected '(' in inline location")
		loc := p.location()
		p.expect(')', "expected ')' in inline location")
		return loc.Attr(p.ctx)
	case "affine_map":
		p.Next()
		p.expect('<', "expected '<' in affine map")
		m := p.AffineMap()
		p.expect('>', "expected '>' in affine map")
		return m.Attribute
	case "affine_set":
		p.Next()
		p.expect('<', "expected '<' in integer set")
		s := p.IntegerSet()
		p.expect('>', "expected '>' in integer set")
		return s.Attribute
	case "dense":
		return p.denseElements(t)
	case "dense_resource":
		return p.denseResource(t)
	case "sparse":
		return p.sparseElements(t)
	case "array":
		return p.denseArray()
	case "strided":
		return p.stridedLayout()
	case "distinct":
		return p.distinct(t)
	}
	if !p.AtType() {
		p.FailMissing("expected attribute value")
	}
	return p.ctx.TypeAttr(p.Type())
}

// symbol-reference ::= symbol-name (`::` symbol-name)*
func (p *Parser) symbolRef() ir.Attribute {
	root := p.symbolText()
	var nested []string
	for p.kind == ':' {
		colon := p.pos
		if p.Next(); !p.accept(':') {
			p.Seek(colon)
			break
		}
		if p.kind != tokenSymbol {
			p.failAt(p.pos, "expected nested symbol reference identifier")
		}
		p.countItem()
		nested = append(nested, p.symbolText())
	}
	return p.ctx.SymbolRef(root, nested...)
}

// array ::= `[` (attribute (`,` attribute)*)? `]`
func (p *Parser) array() ir.Attribute {
	height := len(p.attrs)
	p.Next()
	for more := !p.accept(']'); more; more = p.continueUntil(']') {
		element := p.Attribute()
		p.attrs = append(p.attrs, element)
	}
	a := p.ctx.Array(p.attrs[height:])
	p.attrs = p.attrs[:height]
	return a
}

// Dictionary reads a dictionary attribute.
func (p *Parser) Dictionary() ir.Attribute {
	height := p.dictionaryEntries()
	a := p.ctx.Dictionary(p.entries[height:])
	p.entries = p.entries[:height]
	return a
}

// OptionalDictionary is Dictionary, but returns nil if there is none.
func (p *Parser) OptionalDictionary() ir.Attribute {
	if p.kind != '{' {
		return ir.Attribute{}
	}
	return p.Dictionary()
}

// dictionaryEntries reads a dictionary onto the stack of entries, and returns
// how high that was before.
//
//	dictionary ::= `{` (entry (`,` entry)*)? `}`
//	entry ::= (bare-id | string-literal) (`=` attribute)?
func (p *Parser) dictionaryEntries() (height int) {
	const context = " in attribute dictionary"
	height = len(p.entries)
	var seen keySet
	for more := p.openList(Braces, context); more; more = p.continueList(Braces, context) {
		name := p.text
		if p.kind == tokenString {
			name = unquote(name)
		} else if p.kind != tokenWord {
			p.FailMissing("expected attribute name")
		}
		if name == "" {
			p.failHere("expected valid attribute name")
		}
		entry := ir.NamedAttr{Key: p.ctx.Str(name)}
		if seen.repeats(p.entries[height:], entry.Key) {
			p.failHere("duplicate key '%s' in dictionary attribute", name)
		}
		if p.Next(); p.accept('=') {
			entry.Value = p.Attribute()
		} else {
			entry.Value = p.ctx.Unit()
		}
		p.entries = append(p.entries, entry)
	}
	return height
}

// A keySet finds repeated keys in a growing list of entries. It searches a
// short list, and indexes a long one.
type keySet map[ir.Attribute]bool

// repeats reports whether key is among earlier, which must be the entries whose
// keys were asked about so far.
func (s *keySet) repeats(earlier []ir.NamedAttr, key ir.Attribute) bool {
	if len(earlier) < 32 {
		for i := range earlier {
			if earlier[i].Key == key {
				return true
			}
		}
		return false
	}
	if *s == nil {
		*s = keySet{}
	}
	for _, e := range earlier[len(*s):] {
		(*s)[e.Key] = true
	}
	return (*s)[key]
}

// strided-layout ::= `strided` `<` `[` (stride (`,` stride)*)? `]` (`,` `offset` `:` stride)? `>`
func (p *Parser) stridedLayout() ir.Attribute {
	p.Next()
	p.expect('<', "expected '<' after 'strided'")
	height := len(p.ints)
	p.List(Square, func() { p.ints = append(p.ints, p.stride()) })
	var offset int64
	if !p.accept('>') {
		if p.Expect(","); !p.Accept("offset") {
			p.FailMissing("expected 'offset' after comma")
		}
		p.expect(':', "expected ':' after 'offset'")
		offset = p.stride()
		p.Expect(">")
	}
	return p.ctx.StridedLayout(offset, p.ints[height:])
}

// stride ::= `?` | `-`? integer-literal
func (p *Parser) stride() int64 {
	if p.accept('?') {
		return ir.Dynamic
	}
	pos, sign := p.pos, int64(1)
	if p.accept('-') {
		sign = -1
	}
	if p.kind == tokenInteger {
		if value, fits := smallValue(p.take()); fits && value <= math.MaxInt64 {
			return sign * int64(value)
		}
	}
	p.failAt(pos, "expected a 64-bit signed integer or '?'")
	return 0
}

// distinct ::= `distinct` `[` integer-literal `]` `<` attribute? `>`
func (p *Parser) distinct(t ir.Type) ir.Attribute {
	start := p.pos
	p.Next()
	p.expect('[', "expected '[' after 'distinct'")
	digits := p.text
	p.expect(tokenInteger, "expected distinct ID")
	id, fits := smallValue(digits)
	if !fits {
		p.failHere("expected an unsigned 64-bit integer")
	}
	p.expect(']', "expected ']' to close distinct ID")
	p.expect('<', "expected '<' after distinct ID")
	referenced := p.ctx.Unit()
	if !p.accept('>') {
		p.explainAt(whereItStops, func() { referenced = p.TypedAttribute(t) }, "expected attribute")
		p.expect('>', "expected '>' to close distinct attribute")
	}
	a, ok := p.distincts[id]
	if !ok {
		if p.distincts == nil {
			p.distincts = map[uint64]ir.Attribute{}
		}
		a = p.ctx.NewDistinct(referenced)
		p.distincts[id] = a
	}
	if a.Referenced() != referenced {
		p.failAt(start, "referenced attribute does not match previous definition: %v", a.Referenced())
	}
	return a
}

// dense-array ::= `array` `<` type (`:` scalar-literal (`,` scalar-literal)*)? `>`
func (p *Parser) denseArray() ir.Attribute {
	p.Next()
	p.expect('<', "expected '<' after 'array'")
	pos := p.pos
	var elem ir.Type
	p.explainAt(pos, func() { elem = p.Type() }, "expected an integer or floating point type")
	width := elem.Width()
	if !elem.IsIntOrFloat() {
		p.failAt(pos, "expected integer or float type, got: %v", elem)
	}
	if width != 1 && width%8 != 0 {
		p.failAt(pos, "element type bitwidth must be a multiple of 8")
	}
	height := len(p.ints)
	if !p.accept('>') {
		p.expect(':', "expected ':' after dense array type")
		for more := true; more; more = p.accept(',') {
			p.arrayElement(elem)
		}
		p.expect('>', "expected '>' to close an array attribute")
	}
	return p.ctx.DenseArray(elem, p.ints[height:])
}

// arrayElement reads an element of a dense array onto the stack of integers.
func (p *Parser) arrayElement(elem ir.Type) {
	var room [2]uint64
	words, width := room[:0], elem.Width()
	if elem.IsFloat() {
		room = p.Float(elem.Format())
		words = room[:]
	} else if negative := p.accept('-'); p.At("true") || p.At("false") {
		if width != 1 {
			p.failHere("expected i1 type for 'true' or 'false' values")
		}
		words = append(words, truth(p.take()))
	} else if p.kind != tokenInteger {
		p.failHere("expected integer literal")
	} else if width == 1 {
		p.Next()
		p.failHere("expected 'true' or 'false' values for i1 type")
	} else {
		var fits bool
		if words, fits = integerBits(words, p.take(), negative, elem); !fits {
			p.failHere("integer constant out of range")
		}
	}
	count := max(1, (width+63)/64)
	p.ctx.Afford(3 * 8 * int64(len(p.ints)+count)) // growing leaves copies behind
	for i := range count {
		var word int64
		if i < len(words) {
			word = int64(words[i])
		}
		if unused := 64*(i+1) - width; unused > 0 && width > 1 && elem.IsInteger() {
			word = word << unused >> unused
		}
		p.ints = append(p.ints, word)
	}
}

// truth returns the bit that the word true or false stands for.
func truth(word string) uint64 {
	if word == "true" {
		return 1
	}
	return 0
}
