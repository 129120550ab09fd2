package mlir

import (
	"math"
	"slices"
	"unsafe"

	"github.com/mlirkit/mlirkit/bindings/internal/host"
)

// DenseArrayAttr returns an array of an integer type: array<i32: 1, 2>.
func (c *Context) DenseArrayAttr(elem Type, values ...int64) Attr {
	id := c.typ(elem)
	if elem.Kind() != IntegerType {
		c.host().Failf("expected an integer type, but got %v", elem)
	}
	words, more := make([]int64, 0, len(values)), (elem.Width()-1)/64
	for _, x := range values {
		c.requireFit(elem, x)
		words = append(words, x)
		for range more {
			words = append(words, x>>63)
		}
	}
	return Attr(c.make(DenseArrayAttr, words, id))
}

// DenseArrayFloats returns an array of a float type: array<f32: 1.5, 2.5>.
func (c *Context) DenseArrayFloats(elem Type, values ...float64) Attr {
	return c.DenseArrayBytes(elem, c.encodeFloats(elem, values))
}

// DenseArrayBytes returns an array of an integer or float type, whose elements are
// encoded as for [Context.DenseBytes].
func (c *Context) DenseArrayBytes(elem Type, data []byte) Attr {
	id, size := c.typ(elem), sizeOf(elem)
	if size == 0 || len(data)%size != 0 {
		c.host().Failf("%d bytes are not a whole number of elements of type %v", len(data), elem)
		return Attr(c.host().Ref(0))
	}
	words := make([]int64, 0, len(data)/size*((size+7)/8))
	for raw := range slices.Chunk(data, size) {
		words = wordsOf(words, raw)
	}
	return Attr(c.make(DenseArrayAttr, words, id))
}

// elemOf returns the element type of a tensor or a vector.
func (c *Context) elemOf(t Type) Type {
	if c.typ(t); !t.HasRank() {
		c.host().Failf("expected a tensor or a vector type, but got %v", t)
	}
	return t.Elem()
}

// DenseInts returns the elements of a tensor or vector type of integers or indices,
// in row-major order: dense<[1, 2]> : tensor<2xi32>. One value fills the whole.
func (c *Context) DenseInts(t Type, values ...int64) Attr {
	elem := c.elemOf(t)
	if kind := elem.Kind(); kind != IntegerType && kind != IndexType {
		c.host().Failf("expected an integer or index type, but got %v", elem)
	}
	size := sizeOf(elem)
	raw := make([]byte, 0, size*len(values))
	for _, x := range values {
		c.requireFit(elem, x)
		raw = appendNumber(raw, size, x, x>>63)
	}
	return c.DenseBytes(t, raw)
}

// DenseFloats is [Context.DenseInts] for elements of a float type, to which it rounds.
func (c *Context) DenseFloats(t Type, values ...float64) Attr {
	return c.DenseBytes(t, c.encodeFloats(c.elemOf(t), values))
}

// DenseBytes is [Context.DenseInts] for elements that are already encoded: each
// little-endian, in a whole number of bytes.
func (c *Context) DenseBytes(t Type, data []byte) Attr {
	return Attr(c.makeText(DenseElementsAttr, nil, lend(data), c.typ(t)))
}

// lend returns data as a string, for a call that does not keep it.
func lend(data []byte) string { return unsafe.String(unsafe.SliceData(data), len(data)) }

// DenseStrings is [Context.DenseInts] for strings: dense<["a", "b"]> : tensor<2x!my.string>.
func (c *Context) DenseStrings(t Type, values ...string) Attr {
	return Attr(c.make(DenseStringsAttr, nil, append([]uint32{c.typ(t)}, numbers(values, c.host().String)...)...))
}

// Splat returns the elements of a tensor or vector type that all are value, which is as
// [Attr.SplatValue] gives it.
func (c *Context) Splat(t Type, value Attr) Attr {
	id := c.attr(value)
	switch {
	case value.Kind() == StringAttr:
		return c.DenseStrings(t, value.Text())
	case value.Kind() == ArrayAttr && c.elemOf(t).Kind() == ComplexType && len(value.Elems()) == 2:
		var raw []byte
		for _, half := range value.Elems() {
			raw = append(raw, c.Splat(c.Tensor(t.Elem().Elem()), half).Bytes()...)
		}
		return c.DenseBytes(t, raw)
	}
	return Attr(c.make(DenseElementsAttr, nil, c.typ(t), id))
}

// IsSplat reports whether a holds dense elements that are all the same.
func (a Attr) IsSplat() bool {
	p := describe(host.Ref(a))
	return (Kind(p.Kind) == DenseElementsAttr || Kind(p.Kind) == DenseStringsAttr) && p.Ints[0] != 0
}

// SplatValue returns the one element of a splat, as [Attr.Elems] would. A number is its own, so
// a pattern can treat constants of scalars and of vectors alike. Anything else gives a nil attribute.
func (a Attr) SplatValue() Attr {
	if kind := a.Kind(); kind == IntegerAttr || kind == FloatAttr {
		return a
	} else if a.IsSplat() && countOf(a.Type()) > 0 {
		return a.element(0)
	}
	return Attr(a.Context().host().Ref(0))
}

// SparseAttr returns sparse<indices, values> : t, of two dense attributes. The indices are
// of i64, with a row for each value.
func (c *Context) SparseAttr(t Type, indices, values Attr) Attr {
	return Attr(c.make(SparseAttr, nil, c.typ(t), c.attr(indices), c.attr(values)))
}

// Sparse returns the parts of sparse elements.
func (a Attr) Sparse() (indices, values Attr) {
	expect(host.Ref(a), "Sparse", SparseAttr)
	return Attr(part(host.Ref(a), 1, SparseAttr)), Attr(part(host.Ref(a), 2, SparseAttr))
}

// A Resource describes a blob that is printed apart from the attributes that refer to it.
type Resource struct {
	Key       string
	Alignment int // a power of two, or 0 if it has no data, as when that was elided
}

// DenseResourceAttr returns dense_resource<key> : t, of a new resource. A key that is
// taken gets a suffix.
func (c *Context) DenseResourceAttr(t Type, r Resource, data []byte) Attr {
	alignment := []int64{int64(r.Alignment)}
	if r.Alignment == 0 && len(data) == 0 {
		alignment = nil
	} else if r.Alignment <= 0 || r.Alignment&(r.Alignment-1) != 0 || alignment[0] > math.MaxUint32 {
		c.host().Failf("a resource's alignment must be a power of two, not %d", r.Alignment)
	}
	return Attr(c.makeText(DenseResourceAttr, alignment, lend(data), c.typ(t), c.stringAttr(r.Key)))
}

// SharedResourceAttr returns dense_resource<key> : t, of the resource that other has.
func (c *Context) SharedResourceAttr(t Type, other Attr) Attr {
	id := c.attr(other)
	expect(c.host().Ref(id), "SharedResourceAttr", DenseResourceAttr)
	return Attr(c.make(DenseResourceAttr, nil, c.typ(t), id))
}

// Resource returns that of a [DenseResourceAttr]. [Data] and [Attr.Bytes] give its data.
func (a Attr) Resource() Resource {
	p, ok := expect(host.Ref(a), "Resource", DenseResourceAttr)
	if !ok {
		return Resource{}
	}
	_, alignment := a.Context().host().DataSize(host.Ref(a).ID())
	return Resource{p.Text, alignment}
}
