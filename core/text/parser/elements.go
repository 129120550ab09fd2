package parser

import (
	"math"
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
)

// A literal describes the text of some elements. Their type follows them, so
// they are scanned once for their shape and read again for their values.
type literal struct {
	first  token   // where the text starts
	shape  []int64 // nil unless the elements are in brackets
	count  int64   // of scalars; a complex number has two
	paired bool    // some scalars are in parentheses
	packed bool    // the text is one string, which may hold bytes in hexadecimal
}

// dense-elements ::= `dense` `<` elements-literal? `>` `:` type
func (p *Parser) denseElements(t ir.Type) ir.Attribute {
	start := p.pos
	p.Next()
	p.expect('<', "expected '<' after 'dense'")
	var elements literal
	if !p.accept('>') {
		elements = p.scanLiteral(true)
		p.Expect(">")
	}
	return p.elementsOf(&elements, start, p.elementsType(start, t))
}

// sparse-elements ::= `sparse` `<` (elements-literal `,` elements-literal)? `>` `:` type
func (p *Parser) sparseElements(t ir.Type) ir.Attribute {
	start := p.pos
	p.Next()
	p.expect('<', "Expected '<' after 'sparse'")
	var indices, values literal
	var count int64
	if !p.accept('>') {
		indices, count = p.scanLiteral(false), 1
		p.Expect(",")
		values = p.scanLiteral(true)
		p.Expect(">")
	}
	t = p.elementsType(start, t)
	indexShape, valueShape := indices.shape, values.shape
	if indexShape == nil {
		indexShape = []int64{count, int64(t.Rank())}
	}
	if valueShape == nil {
		valueShape = indexShape[:1]
	}
	c := p.ctx
	a := c.Sparse(t,
		p.elementsOf(&indices, indices.first.pos, c.Tensor(indexShape, c.Int(64), ir.Attribute{})),
		p.elementsOf(&values, values.first.pos, c.Tensor(valueShape, t.Elem(), ir.Attribute{})))
	p.checkBuiltin(start, a.Node)
	return a
}

// dense-resource ::= `dense_resource` `<` (bare-id | string-literal) `>` `:` type
func (p *Parser) denseResource(t ir.Type) ir.Attribute {
	p.Next()
	p.expect('<', "expected '<' after 'dense_resource'")
	r := p.resource()
	p.Expect(">")
	pos := p.pos
	if t.IsNil() {
		t = p.ColonType()
	}
	if !t.IsShaped() {
		p.failAt(pos, "`dense_resource` expected a shaped type")
	}
	return p.ctx.DenseResource(t, r)
}

// elementsType reads the type of the elements at pos, unless t gives it.
func (p *Parser) elementsType(pos Pos, t ir.Type) ir.Type {
	if t.IsNil() {
		t = p.ColonType()
	}
	if !t.IsShaped() {
		p.failAt(pos, "elements literal must be a shaped type")
	}
	if !t.HasStaticShape() {
		p.failAt(pos, "elements literal type must have static shape")
	}
	return t
}

// elements-literal ::= element | `[` (elements-literal (`,` elements-literal)*)? `]`
func (p *Parser) scanLiteral(mayBePacked bool) literal {
	l := literal{first: p.token}
	if mayBePacked && p.accept(tokenString) {
		l.packed, l.count = true, 1
		return l
	}
	height := len(p.ints)
	p.scanNested(&l)
	if len(p.ints) > height {
		l.shape = above(p.ints, height)
	}
	return l
}

// scanNested scans an element or a list, and pushes its shape on the stack of
// integers.
func (p *Parser) scanNested(l *literal) {
	if p.kind != '[' {
		p.scanElement(l)
		return
	}
	p.Enter()
	size, items := len(p.ints), p.items
	p.ints = append(p.ints, 0)
	for more := p.openList(Square, ""); more; more = p.continueList(Square, "") {
		p.items = items // scanning keeps nothing
		inner := len(p.ints)
		p.scanNested(l)
		if p.ints[size]++; p.ints[size] > 1 {
			if !slices.Equal(p.ints[size+1:inner], p.ints[inner:]) {
				p.failHere("tensor literal is invalid; ranks are not consistent between elements")
			}
			p.ints = p.ints[:inner]
		}
	}
	p.Leave()
}

// scanElement scans an element and counts its scalars.
//
//	element ::= `-`? (integer-literal | float-literal) | `true` | `false` | string-literal
//	          | `(` element `,` element `)`
func (p *Parser) scanElement(l *literal) {
	switch {
	case p.kind == tokenInteger || p.kind == tokenFloat || p.kind == tokenString || p.At("true") || p.At("false"):
	case p.accept('-'):
		if p.kind != tokenInteger && p.kind != tokenFloat {
			p.failHere("expected integer or floating point literal")
		}
	case p.accept('('):
		p.Enter()
		p.scanElement(l)
		p.expect(',', "expected ',' between complex elements")
		p.scanElement(l)
		p.expect(')', "expected ')' after complex elements")
		p.Leave()
		l.paired = true
		return
	default:
		p.failHere("expected element literal of primitive type")
	}
	l.count++
	p.Next()
}

// elementsOf returns the attribute of type t that l spells. Errors about the
// literal as a whole are at pos.
func (p *Parser) elementsOf(l *literal, pos Pos, t ir.Type) ir.Attribute {
	scalar := t.Elem()
	if l.packed && ir.ElementSize(scalar) > 0 {
		return p.packedElements(l.first, pos, t)
	}
	p.checkCount(l, pos, t)
	if scalar.Kind() == ir.ComplexType {
		scalar = scalar.Elem()
		l.count -= l.count % 2 // an empty tensor takes a lone number
	}
	resume := p.lexer
	p.Seek(l.first.pos)
	var a ir.Attribute
	if size := int64(ir.ElementSize(scalar)); size > 0 {
		p.ctx.Afford(l.count * size)
		a = p.ctx.DenseElements(t, p.rawElements(make([]byte, 0, l.count*size), l.count, scalar))
	} else {
		p.ctx.Afford(32 * l.count)
		texts := make([]string, l.count)
		for i := range texts {
			if p.nextScalar(); p.kind != tokenString {
				p.failAt(pos, "expected string token, got %s", p.text)
			}
			texts[i] = p.StringLiteral()
		}
		a = p.ctx.DenseStrings(t, texts)
	}
	p.lexer = resume
	return a
}

// checkCount fails unless l has one element, or one for each of t's.
func (p *Parser) checkCount(l *literal, pos Pos, t ir.Type) {
	elem, elements := t.Elem(), t.NumElements()
	if l.shape != nil && !slices.Equal(l.shape, t.Shape()) {
		p.failAt(pos, "inferred shape of elements literal ([%v]) does not match type ([%v])", l.shape, t.Shape())
	}
	if l.count == 0 && elements != 0 {
		p.failAt(pos, "parsed zero elements, but type (%v) expected at least 1", t)
	}
	switch isComplex := elem.Kind() == ir.ComplexType; {
	case isComplex && l.shape == nil && elements != 0 && l.count != 2:
		p.failAt(pos, "parsed %d elements, but type (%v) expected 2 elements", l.count, elem)
	case isComplex && l.shape != nil && l.count != 2*elements:
		p.failAt(pos, "parsed %d elements, but type (%v) expected %d elements", l.count, t, 2*elements)
	case !isComplex && l.paired && l.count != elements:
		p.failAt(pos, "parsed %d elements, but type (%v) expected %d elements", l.count, t, elements)
	}
}

// nextScalar moves on to a scalar of a literal that has been scanned, and
// reports whether it has a minus sign.
func (p *Parser) nextScalar() (negative bool) {
	for p.kind == ',' || p.kind == '[' || p.kind == ']' || p.kind == '(' || p.kind == ')' {
		p.Next()
	}
	return p.accept('-')
}

// rawElements appends to raw the next count scalars, as values of type t.
func (p *Parser) rawElements(raw []byte, count int64, t ir.Type) []byte {
	isFloat, format := t.IsFloat(), t.Format()
	var room number.Bits
	for range count {
		negative := p.nextScalar()
		var value number.Int
		switch {
		case isFloat:
			room = p.floatBits(p.token, negative, format)
			value = room[:]
		case negative && t.Signedness() == ir.Unsigned:
			p.failHere("expected unsigned integer elements, but parsed negative value")
		case p.kind == tokenInteger:
			var fits bool
			if value, fits = integerBits(room[:0], p.text, negative, t); !fits {
				p.failHere("integer constant out of range for type")
			}
		case p.kind == tokenFloat:
			p.failHere("expected integer elements, but parsed floating-point")
		case p.kind == tokenString:
			p.failHere("integer constant out of range for type")
		case t.Width() != 1:
			p.failHere("expected i1 type for 'true' or 'false' values")
		default:
			value = append(room[:0], truth(p.text))
		}
		raw = ir.AppendElement(raw, t, value)
		p.Next()
	}
	return raw
}

// packedElements returns the numbers of type t whose bytes the string spells:
// all of them, or one for a splat.
func (p *Parser) packedElements(text token, pos Pos, t ir.Type) ir.Attribute {
	raw, ok := p.hexBytes(text)
	if !ok {
		p.failAt(text.pos, "expected string containing hex digits starting with `0x`")
	}
	scalar, count := t.Elem(), t.NumElements()
	if size := ir.ElementSize(scalar); scalar.Width() == 1 {
		raw, ok = p.unpackBits(raw, count)
	} else {
		ok = len(raw) == size || len(raw)%size == 0 && int64(len(raw)/size) == count
	}
	if !ok {
		p.failAt(pos, "elements hex data size is invalid for provided type: %v", t)
	}
	if scalar.Kind() == ir.ComplexType {
		scalar = scalar.Elem()
	}
	if size := ir.ElementSize(scalar); scalar.Width() != 8*size {
		for i := size - 1; i < len(raw); i += size {
			raw[i] &= 1<<(scalar.Width()%8) - 1
		}
	}
	return p.ctx.DenseElements(t, raw)
}

// unpackBits gives a byte to each of count bits, which are packed low bit first.
// One byte of equal bits is a splat.
func (p *Parser) unpackBits(packed []byte, count int64) (raw []byte, ok bool) {
	if len(packed) == 1 && (packed[0] == 0 || packed[0] == math.MaxUint8 || count == 1) {
		return []byte{min(packed[0], 1)}, true
	}
	if bits := 8 * int64(len(packed)); count > bits || count <= bits-8 {
		return nil, false
	}
	p.ctx.Afford(count)
	raw = make([]byte, count)
	for i := range raw {
		raw[i] = packed[i/8] >> (i % 8) & 1
	}
	return raw, true
}
