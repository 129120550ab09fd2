package ir

import "github.com/mlirkit/mlirkit/core/number"

// The accessors in this file are exact, and are not total: they say when there is no
// answer, or panic with a [Refusal]. Code that changes IR by what it reads uses them.

// Number returns the bits of an integer or floating-point attribute, at its type's
// width. It refuses any other attribute.
func (a Attribute) Number() number.Integer {
	if k := a.Kind(); k != IntegerAttr && k != FloatAttr {
		panic(Refusal("expected a number, found " + a.Brief()))
	}
	return number.IntegerOfBits(Type{a.n.refs[0]}.Width(), a.Bits())
}

// Int64 returns the value of a, and whether a is an integer attribute that an int64
// holds. It is signed unless its type is unsigned.
func (a Attribute) Int64() (int64, bool) {
	if a.Kind() != IntegerAttr {
		return 0, false
	}
	return a.Number().Int64(a.Type().Signedness() != Unsigned)
}

// NumberAt returns the bits of element i of dense elements, or those of a number whatever
// i is. A complex number has its real part in the low half. It refuses any other attribute.
func (a Attribute) NumberAt(i int64) number.Integer {
	if a.Kind() != DenseElementsAttr {
		return a.Number()
	}
	elem, raw := a.Type().Elem(), a.RawAt(i)
	if raw == "" {
		panic(Refusal("index out of range"))
	}
	if elem.Kind() != ComplexType {
		return numberOfRaw(elem, raw)
	}
	return number.Join(numberOfRaw(elem.Elem(), raw[:len(raw)/2]), numberOfRaw(elem.Elem(), raw[len(raw)/2:]))
}

func numberOfRaw(t Type, raw string) number.Integer {
	var room [2]uint64
	return number.IntegerOfBits(t.Width(), AppendBits(room[:0], raw))
}

// AppendNumber appends the raw form of an element of type elem; see [Context.DenseElements].
func AppendNumber(raw []byte, elem Type, x number.Integer) []byte {
	if elem.Kind() == ComplexType {
		re, im := x.Halves()
		return AppendNumber(AppendNumber(raw, elem.Elem(), re), elem.Elem(), im)
	}
	for i := range ElementSize(elem) {
		raw = append(raw, byte(x.Word(i/8)>>(i%8*8)))
	}
	return raw
}

// Number returns the attribute of type t with the given bits: an integer, a float, an array
// of two for a complex type, or a splat. It is nil for a type that has no such constant,
// as a tensor of unknown size has none.
func (c *Context) Number(t Type, x number.Integer) Attribute {
	switch {
	case t.IsFloat():
		return c.FloatBits(t, t.Format().FromBits(x).Bits)
	case t.IsScalar() && t.Width() <= 64:
		return c.Integer(t, int64(x.Word(0)))
	case t.IsScalar():
		return c.BigInteger(t, x.Bits())
	case t.Kind() == ComplexType:
		re, im := x.Halves()
		return c.Array([]Attribute{c.Number(t.Elem(), re), c.Number(t.Elem(), im)})
	case t.HoldsElements():
		return c.DenseElements(t, AppendNumber(nil, t.Elem(), x))
	}
	return Attribute{}
}

// HoldsElements reports whether dense numbers can be of type t.
func (t Type) HoldsElements() bool {
	return (t.IsVector() || t.IsTensor()) && t.HasStaticShape() && ElementSize(t.Elem()) > 0
}

// Inherent returns an attribute that op's schema declares, or else its default, or else
// nil. It refuses any other name, so that a misspelt one is not taken to be absent.
func (op Operation) Inherent(name string) Attribute {
	if op.Def().Attr(name) == nil {
		panic(Refusal("'" + op.Name() + "' has no attribute named '" + name + "'"))
	}
	return op.AttrOrDefault(name)
}

// IntAttr returns the value of an [Operation.Inherent] integer or enum. It refuses one
// that is absent, is of another kind, or is too large.
func (op Operation) IntAttr(name string) int64 {
	a := op.Inherent(name)
	if a.Kind() == DialectAttr && len(a.n.refs) == 1 {
		a = Attribute{a.n.refs[0]}
	}
	value, ok := a.Int64()
	if !ok {
		panic(Refusal("the attribute '" + name + "' of '" + op.Name() + "' is no integer of 64 bits"))
	}
	return value
}

// Unbounded returns the attribute for a number whose type does not matter: an i64, or the
// narrowest wider integer that holds x as a signed number. It is nil if no type is that wide.
func (c *Context) Unbounded(x number.Integer, signed bool) Attribute {
	magnitude := x
	if signed && x.IsNegative() {
		magnitude = x.Not()
	}
	width := max(64, x.Width()-magnitude.LeadingZeros()+1)
	if width > MaxIntegerWidth {
		return Attribute{}
	}
	return c.Number(c.Int(width), x.Resize(width, signed))
}
