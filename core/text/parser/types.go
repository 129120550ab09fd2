package parser

import (
	"math"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
)

// Type reads a type.
//
//	type ::= function-type | non-function-type
func (p *Parser) Type() ir.Type {
	if p.kind != '(' {
		return p.nonFunctionType()
	}
	height := len(p.types)
	t := p.ctx.Function(p.signature())
	p.types = p.types[:height]
	return t
}

// AtType reports whether the current token starts a type.
func (p *Parser) AtType() bool {
	if p.kind != tokenWord {
		return p.kind == '(' || p.kind == tokenBang
	}
	switch p.text {
	case "index", "none", "memref", "tensor", "vector", "complex", "tuple":
		return true
	}
	if digits, _ := integerTypeWidth(p.text); digits != "" {
		return true
	}
	_, isFloat := number.FormatNamed(p.text)
	return isFloat
}

// OptionalType is Type, but returns nil if there is none.
func (p *Parser) OptionalType() ir.Type {
	if !p.AtType() {
		return ir.Type{}
	}
	return p.Type()
}

// ColonType reads a colon and a type.
func (p *Parser) ColonType() ir.Type {
	p.expect(':', "expected ':'")
	return p.Type()
}

// FunctionType reads a type that must be a function type.
func (p *Parser) FunctionType() ir.Type { return p.TypeOfKind(ir.FunctionType) }

// TypeOfKind reads a type that must be of kind k.
func (p *Parser) TypeOfKind(k ir.Kind) ir.Type {
	pos := p.pos
	t := p.Type()
	if t.Kind() != k {
		p.Failf(pos, "invalid kind of type specified")
	}
	return t
}

// Types reads one or more types that commas separate.
func (p *Parser) Types() []ir.Type {
	height := len(p.types)
	for more := true; more; more = p.comma() {
		t := p.Type()
		p.types = append(p.types, t)
	}
	return above(p.types, height)
}

// ColonTypes reads a colon and one or more types.
func (p *Parser) ColonTypes() []ir.Type {
	p.expect(':', "expected ':'")
	return p.Types()
}

// OptionalColonTypes is ColonTypes, if there is a colon.
func (p *Parser) OptionalColonTypes() []ir.Type {
	if !p.accept(':') {
		return nil
	}
	return p.Types()
}

// ArrowTypes reads an arrow and the results of a function type.
func (p *Parser) ArrowTypes() []ir.Type {
	p.expect(tokenArrow, "expected '->'")
	return p.resultTypes()
}

// OptionalArrowTypes is ArrowTypes, if there is an arrow.
func (p *Parser) OptionalArrowTypes() []ir.Type {
	if !p.accept(tokenArrow) {
		return nil
	}
	return p.resultTypes()
}

// signature reads the parts of a function type without making one.
//
//	function-type ::= `(` type-list? `)` `->` function-results
func (p *Parser) signature() (inputs, results []ir.Type) {
	if p.kind != '(' {
		t := p.Type()
		return t.Inputs(), t.Results()
	}
	p.Enter()
	inputs = p.resultTypes()
	p.expect(tokenArrow, "expected '->' in function type")
	results = p.resultTypes()
	p.Leave()
	return inputs, results
}

// function-results ::= `(` type-list? `)` | non-function-type
func (p *Parser) resultTypes() []ir.Type {
	if !p.accept('(') {
		t := p.nonFunctionType()
		p.types = append(p.types, t)
		return above(p.types, len(p.types)-1)
	}
	if p.accept(')') {
		return nil
	}
	types := p.Types()
	p.expect(')', "expected ')'")
	return types
}

// non-function-type ::= scalar-type | composite-type | dialect-type | type-alias
func (p *Parser) nonFunctionType() ir.Type {
	if p.kind == tokenBang {
		return p.extendedType()
	}
	if p.kind != tokenWord {
		p.FailMissing("expected non-function type")
	}
	known, slot := p.recall()
	if !known.IsNil() {
		return ir.Type{Node: known}
	}
	return p.builtinType(slot)
}

// builtinType reads a type that starts with a word, and remembers it in slot.
func (p *Parser) builtinType(slot *spelledNode) (t ir.Type) {
	start, h := p.pos, p.heights()
	var end Pos
	p.Enter()
	switch p.text {
	case "vector":
		t, end = p.vectorType()
	case "tensor":
		t, end = p.tensorType()
	case "memref":
		t, end = p.memRefType()
	case "complex":
		t, end = p.complexType()
	case "tuple":
		t, end = p.tupleType()
	default:
		t, end = p.scalarType(), p.end
		p.Next()
	}
	p.Leave()
	p.release(h)
	p.remember(slot, start, end, t.Node)
	return t
}

// scalarType returns the type that the current token names.
//
//	scalar-type ::= `index` | `none` | [su]? `i` digit+ | float-type
func (p *Parser) scalarType() ir.Type {
	if digits, signedness := integerTypeWidth(p.text); digits != "" {
		width, fits := smallValue(digits)
		if !fits || width > math.MaxUint32 {
			p.failHere("invalid integer width")
		}
		if width > ir.MaxIntegerWidth {
			p.failHere("integer bitwidth is limited to %d bits", ir.MaxIntegerWidth)
		}
		return p.ctx.IntegerType(int(width), signedness)
	}
	switch p.text {
	case "index":
		return p.ctx.Index()
	case "none":
		return p.ctx.None()
	}
	format, ok := number.FormatNamed(p.text)
	if !ok {
		p.FailMissing("expected non-function type")
	}
	return p.ctx.Float(format)
}

// integerTypeWidth returns the digits in a word such as si32, or "" for any other.
func integerTypeWidth(word string) (digits string, s ir.Signedness) {
	switch word[0] {
	case 's':
		word, s = word[1:], ir.Signed
	case 'u':
		word, s = word[1:], ir.Unsigned
	}
	if charAt(word, 0) != 'i' || skip(word, 1, classDigit) != len(word) {
		return "", s
	}
	return word[1:], s
}

// openType consumes the name of a composite type and its "<".
func (p *Parser) openType() {
	if name := p.take(); !p.accept('<') {
		p.FailMissing("expected '<' in %s type", name)
	}
}

// closeType consumes the ">" of a composite type and returns where it ends.
func (p *Parser) closeType(name string) Pos {
	end := p.end
	if !p.accept('>') {
		p.FailMissing("expected '>' in %s type", name)
	}
	return end
}

// complex-type ::= `complex` `<` type `>`
func (p *Parser) complexType() (ir.Type, Pos) {
	p.openType()
	pos := p.pos
	t := p.ctx.Complex(p.Type())
	end := p.closeType("complex")
	p.checkBuiltin(pos, t.Node)
	return t, end
}

// tuple-type ::= `tuple` `<` type-list? `>`
func (p *Parser) tupleType() (ir.Type, Pos) {
	p.openType()
	var members []ir.Type
	if p.kind != '>' {
		members = p.Types()
	}
	return p.ctx.Tuple(members), p.closeType("tuple")
}

// vector-type ::= `vector` `<` ((integer-literal | `[` integer-literal `]`) `x`)* type `>`
func (p *Parser) vectorType() (ir.Type, Pos) {
	start, height := p.pos, len(p.ints)
	p.openType()
	var room [8]bool
	scalable := room[:0]
	for p.kind == tokenInteger || p.kind == '[' {
		p.countItem()
		scales := p.accept('[')
		p.ints, scalable = append(p.ints, p.size()), append(scalable, scales)
		if scales {
			if p.Next(); p.kind != ']' {
				p.FailMissing("missing ']' closing scalable dimension")
			}
		}
		p.skipToX()
		p.ExpectX()
	}
	sizes := above(p.ints, height)
	t := p.ctx.Vector(sizes, p.Type(), scalable)
	end := p.closeType("vector")
	p.checkBuiltin(start, t.Node)
	return t, end
}

// shape reads the sizes of a tensor or a memref.
//
//	shape ::= `*` `x` | dimension-list
func (p *Parser) shape() (sizes []int64, ranked bool) {
	if p.accept('*') {
		p.ExpectX()
		return nil, false
	}
	return p.Dimensions(true, true), true
}

// tensor-type ::= `tensor` `<` shape type (`,` attribute)? `>`
func (p *Parser) tensorType() (ir.Type, Pos) {
	p.openType()
	sizes, ranked := p.shape()
	elemPos, elem := p.Pos(), p.Type()
	var encoding ir.Attribute
	if p.accept(',') {
		encoding = p.OptionalAttribute(ir.Type{})
		if ranked && encoding.Def() != nil && ir.IsTensorElement(elem) {
			p.checkBuiltin(p.pos, p.ctx.Tensor(sizes, elem, encoding).Node)
		}
	}
	end := p.closeType("tensor")
	switch {
	case !ir.IsTensorElement(elem):
		p.failAt(elemPos, "invalid tensor element type")
	case ranked:
		return p.ctx.Tensor(sizes, elem, encoding), end
	case !encoding.IsNil():
		p.failHere("cannot apply encoding to unranked tensor")
	}
	return p.ctx.UnrankedTensor(elem), end
}

// memref-type ::= `memref` `<` shape type (`,` layout)? (`,` memory-space)? `>`
func (p *Parser) memRefType() (t ir.Type, end Pos) {
	start := p.pos
	p.openType()
	sizes, ranked := p.shape()
	elemPos, elem := p.Pos(), p.Type()
	if !ir.IsMemRefElement(elem) {
		p.failAt(elemPos, "invalid memref element type")
	}
	var layout, space ir.Attribute
	if end = p.end; !p.accept('>') {
		if p.expect(',', "expected ',' or '>' in memref type"); p.kind == '>' {
			p.FailMissing("expected list element")
		}
		for more := true; more; more = p.continueUntil('>') {
			switch a := p.Attribute(); {
			case !ir.IsLayout(a) && space.IsNil():
				space = a
			case !ir.IsLayout(a):
				p.failHere("multiple memory spaces specified in memref type")
			case !ranked:
				p.failHere("cannot have affine map for unranked memref type")
			case !space.IsNil():
				p.failHere("expected memory space to be last in memref type")
			default:
				layout = a
			}
			end = p.end
		}
	}
	if ranked {
		t = p.ctx.MemRef(sizes, elem, layout, space)
	} else {
		t = p.ctx.UnrankedMemRef(elem, space)
	}
	p.checkBuiltin(start, t.Node)
	return t, end
}
