package build

import (
	"math/bits"

	"github.com/mlirkit/mlirkit/core/ir"
)

func (m maker) elements() ir.Attribute {
	if m.Kind == ir.DenseArrayAttr {
		return m.denseArray()
	}
	t := m.typ(0)
	if m.Kind == ir.DenseResourceAttr && t.IsShaped() { // as in text, its shape may be dynamic
		return m.DenseResource(t, m.resource())
	}
	if !t.HasStaticShape() {
		panic(argumentErrorf("expected a shaped type with a static shape, but got %v", t))
	}
	switch m.Kind {
	case ir.DenseStringsAttr:
		m.requireCount(t, int64(len(m.Refs)-1))
		return m.DenseStrings(t, from(m, 1, m.str))
	case ir.SparseAttr:
		indices, values := m.attr(1), m.attr(2)
		require(indices.Kind() == ir.DenseElementsAttr && indices.Type().Elem().IsInt(64) && values.IsDense())
		return m.Sparse(t, indices, values)
	}
	return m.denseElements(t)
}

func (m maker) resource() *ir.Resource {
	if shared := m.attr(1).Resource(); shared != nil {
		return shared
	}
	if len(m.Ints) == 0 {
		return m.NewResource(m.str(1))
	}
	alignment := m.position(0)
	require(bits.OnesCount32(alignment) == 1)
	r := m.NewResource(m.str(1))
	m.SetResource(r, alignment, m.Data)
	return r
}

func (m maker) denseArray() ir.Attribute {
	elem := m.typ(0)
	words := max(1, (elem.Width()+63)/64)
	width := elem.Width() - 64*(words-1) // of an element's last word
	require(elem.IsIntOrFloat() && (elem.Width() == 1 || width%8 == 0) && len(m.Ints)%words == 0)
	for i := words - 1; i < len(m.Ints); i += words {
		switch x := m.Ints[i]; {
		case width == 0:
			m.Ints[i] = 0
		case !fits(x, width):
			panic(argumentErrorf("%d does not fit in %v", x, elem))
		case elem.IsFloat() || width == 1:
			m.Ints[i] = x & int64(^uint64(0)>>(64-width))
		default:
			m.Ints[i] = x << (64 - width) >> (64 - width)
		}
	}
	return m.DenseArray(elem, m.Ints)
}

// requireCount refuses so many elements unless they fill t or are a splat.
func (m maker) requireCount(t ir.Type, count int64) {
	if count != t.NumElements() && count != 1 {
		panic(argumentErrorf("%v has %d elements, but got %d", t, t.NumElements(), count))
	}
}

func (m maker) denseElements(t ir.Type) ir.Attribute {
	elem, raw := t.Elem(), m.Data
	size := ir.ElementSize(elem)
	if size == 0 {
		panic(argumentErrorf("dense elements cannot hold numbers of type %v", elem))
	}
	if len(m.Refs) > 1 {
		m.Afford(int64(size) * int64(len(m.Refs)))
		raw = nil
	}
	for _, a := range from(m, 1, m.attr) {
		if a.Type() != elem || a.Bits() == nil {
			panic(argumentErrorf("expected an element of type %v, but got %v", elem, a))
		}
		raw = ir.AppendElement(raw, elem, a.Bits())
	}
	if len(raw)%size != 0 {
		panic(argumentErrorf("%d bytes are not a whole number of elements of type %v", len(raw), elem))
	}
	m.requireCount(t, int64(len(raw)/size))

	// Bits beyond the width must be zero, or equal values would differ.
	scalar := elem
	if elem.Kind() == ir.ComplexType {
		scalar = elem.Elem()
	}
	step := ir.ElementSize(scalar)
	if spare := 8*step - scalar.Width(); spare > 0 {
		for i := step - 1; i < len(raw); i += step {
			raw[i] &= 0xFF >> spare
		}
	}
	return m.DenseElements(t, raw)
}
