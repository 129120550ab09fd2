package ir

import (
	"strconv"
	"strings"
	"unsafe"

	"github.com/mlirkit/mlirkit/core/number"
)

// DenseArray returns an attribute such as array<i32: 1, 2>. Integers are given
// sign-extended, booleans as 0 or 1, and floats as their bits. An element
// wider than 64 bits takes several words, low one first.
func (c *Context) DenseArray(elem Type, words []int64) Attribute {
	return Attribute{c.intern(DenseArrayAttr, words, []Node{elem.Node}, "")}
}

// DenseI32Array returns array<i32: ...>.
func (c *Context) DenseI32Array(values []int64) Attribute { return c.DenseArray(c.common.i32, values) }

// DenseI64Array returns array<i64: ...>.
func (c *Context) DenseI64Array(values []int64) Attribute { return c.DenseArray(c.common.i64, values) }

// ArrayElem returns the element type of a dense array.
func (a Attribute) ArrayElem() Type { return Type{a.refIf(DenseArrayAttr, 0)} }

// IntValues returns the integers in a dense array, an array of integer
// attributes, or dense integer elements. It refuses a huge splat.
func (a Attribute) IntValues() []int64 {
	switch a.Kind() {
	case DenseArrayAttr:
		return a.n.ints
	case ArrayAttr:
		values := make([]int64, len(a.n.refs))
		for i, e := range a.Elems() {
			values[i] = e.Int()
		}
		return values
	case DenseElementsAttr:
		n := a.Type().NumElements()
		if a.IsSplat() && n > 1<<24 {
			panic(Refusal("a splat of " + strconv.FormatInt(n, 10) + " elements is too large to list"))
		}
		values := make([]int64, n)
		for i := range values {
			values[i] = a.IntAt(int64(i))
		}
		return values
	}
	return nil
}

// ElementSize returns the bytes that one element of type elem takes in raw
// data: its bits rounded up to whole bytes, twice for a complex number. It is
// 0 for a type that raw data cannot hold.
func ElementSize(elem Type) int {
	if elem.Kind() == ComplexType {
		return 2 * ElementSize(elem.Elem())
	}
	if !elem.IsScalar() {
		return 0
	}
	return max(1, (elem.Width()+7)/8)
}

// DenseElements returns an attribute such as dense<[1, 2]> : tensor<2xi32>.
// raw holds every element of t, or one for a splat, little-endian and
// [ElementSize] bytes each, with unused bits zero. The attribute may keep raw,
// which the caller must not change afterwards.
func (c *Context) DenseElements(t Type, raw []byte) Attribute {
	data := unsafe.String(unsafe.SliceData(raw), len(raw))
	size := ElementSize(t.Elem())
	// Data equal to itself shifted by one element is all one element.
	splat := size > 0 && len(data) >= size && data[size:] == data[:len(data)-size]
	if splat {
		data = strings.Clone(data[:size])
	}
	k := content{DenseElementsAttr, []int64{flag(splat)}, []Node{t.Node}, data}
	return Attribute{c.unique(&k, nil, data)}
}

// DenseInts returns dense elements of the integer type t, at most 64 bits wide.
func (c *Context) DenseInts(t Type, values []int64) Attribute {
	var raw []byte
	for _, v := range values {
		raw = AppendElement(raw, t.Elem(), number.Int{uint64(v)})
	}
	return c.DenseElements(t, raw)
}

// AppendElement appends the raw form of a scalar of type t with the given bits.
func AppendElement(raw []byte, t Type, bits number.Int) []byte {
	width := t.Width()
	for i := range ElementSize(t) {
		var b byte
		if i/8 < len(bits) {
			b = byte(bits[i/8] >> (i % 8 * 8))
		}
		if left := width - 8*i; left < 8 {
			b &= 1<<left - 1
		}
		raw = append(raw, b)
	}
	return raw
}

// AppendBits appends to words the bits of the one scalar in raw.
func AppendBits(words number.Int, raw string) number.Int {
	for i := range len(raw) {
		if i%8 == 0 {
			words = append(words, 0)
		}
		words[len(words)-1] |= uint64(raw[i]) << (i % 8 * 8)
	}
	return words
}

// DenseStrings returns dense elements that are strings: one for each element
// of t, or one for all.
func (c *Context) DenseStrings(t Type, values []string) Attribute {
	splat := len(values) > 0
	refs := []Node{t.Node}
	for _, v := range values {
		splat = splat && v == values[0]
		refs = append(refs, c.Str(v).Node)
	}
	if splat {
		refs = refs[:2]
	}
	return Attribute{c.intern(DenseStringsAttr, []int64{flag(splat)}, refs, "")}
}

// IsDense reports whether a holds dense elements, numbers or strings.
func (a Attribute) IsDense() bool {
	return a.Kind() == DenseElementsAttr || a.Kind() == DenseStringsAttr
}

// IsElements reports whether a holds elements: dense, sparse or in a resource.
func (a Attribute) IsElements() bool { return DenseElementsAttr <= a.Kind() && a.Kind() <= SparseAttr }

// IsSplat reports whether a holds dense elements that are all the same.
func (a Attribute) IsSplat() bool { return a.IsDense() && a.n.ints[0] != 0 }

// RawAt returns the bytes of element i of dense numbers, or the i-th of dense
// strings. It is empty if there is no such element.
func (a Attribute) RawAt(i int64) string {
	if a.IsSplat() {
		i = 0
	}
	switch a.Kind() {
	case DenseStringsAttr:
		if 0 <= i && i < int64(len(a.n.refs)-1) {
			return a.n.refs[i+1].Text()
		}
	case DenseElementsAttr:
		if size := int64(ElementSize(a.Type().Elem())); 0 <= i && i*size < int64(len(a.n.text)) {
			return a.n.text[i*size:][:size]
		}
	}
	return ""
}

// IntAt returns element i of dense integers, as [Attribute.Int] would.
func (a Attribute) IntAt(i int64) int64 {
	raw, elem := a.RawAt(i), a.Type().Elem()
	var room [1]uint64
	bits := AppendBits(room[:0], raw[:min(len(raw), 8)])
	if len(bits) == 0 {
		return 0
	}
	if width := elem.Width(); width < 64 && elem.Signedness() != Unsigned {
		return int64(bits[0]) << (64 - width) >> (64 - width)
	}
	return int64(bits[0])
}

// ElementAt returns element i of dense elements as an attribute. A complex
// number is an array of its two parts.
func (a Attribute) ElementAt(i int64) Attribute {
	c, elem, raw := a.Context(), a.Type().Elem(), a.RawAt(i)
	switch {
	case a.Kind() == DenseStringsAttr:
		return c.TypedStr(raw, elem)
	case raw == "":
		return Attribute{}
	case elem.Kind() == ComplexType:
		half := len(raw) / 2
		return c.Array([]Attribute{c.scalar(elem.Elem(), raw[:half]), c.scalar(elem.Elem(), raw[half:])})
	}
	return c.scalar(elem, raw)
}

func (c *Context) scalar(t Type, raw string) Attribute {
	words := AppendBits(nil, raw)
	if t.IsFloat() {
		var bits number.Bits
		copy(bits[:], words)
		return c.FloatBits(t, bits)
	}
	return c.BigInteger(t, words)
}

// Sparse returns an attribute such as sparse<[[0, 1]], [5]> : tensor<2x2xi32>.
func (c *Context) Sparse(t Type, indices, values Attribute) Attribute {
	return Attribute{c.intern(SparseAttr, nil, []Node{t.Node, indices.Node, values.Node}, "")}
}

// SparseIndices returns the indices of sparse elements.
func (a Attribute) SparseIndices() Attribute { return Attribute{a.refIf(SparseAttr, 1)} }

// SparseValues returns the values of sparse elements.
func (a Attribute) SparseValues() Attribute { return Attribute{a.refIf(SparseAttr, 2)} }
