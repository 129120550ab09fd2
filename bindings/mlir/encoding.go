package mlir

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/mlirkit/mlirkit/bindings/internal/host"
	"github.com/mlirkit/mlirkit/core/number"
)

// sizeOf returns the bytes of one encoded element, or 0 for a type that is no number.
func sizeOf(elem Type) int {
	switch elem.Kind() {
	case ComplexType:
		return 2 * sizeOf(elem.Elem())
	case IntegerType, IndexType, FloatType:
		return max(1, (elem.Width()+7)/8)
	}
	return 0
}

// countOf returns how many elements a shaped type has, or the greatest int64 if that is more or not known.
func countOf(t Type) int64 {
	if !t.HasRank() { // as that of a resource need not have
		return math.MaxInt64
	}
	shape, count := t.Shape(), int64(1)
	if slices.Contains(shape, 0) {
		return 0
	}
	for _, size := range shape {
		if size < 0 || count > math.MaxInt64/size {
			return math.MaxInt64
		}
		count *= size
	}
	return count
}

// appendNumber appends size bytes: those of low, and then those of high as often as needed.
func appendNumber(raw []byte, size int, low, high int64) []byte {
	for i := range size {
		if i == 8 {
			low = high
		}
		raw = append(raw, byte(low>>(i%8*8)))
	}
	return raw
}

func (c *Context) encodeFloats(elem Type, values []float64) []byte {
	if c.typ(elem); elem.Kind() != FloatType {
		c.host().Failf("expected a float type, but got %v", elem)
		return nil
	}
	format, size := number.Format(elem.FloatFormat()), sizeOf(elem)
	raw := make([]byte, 0, size*len(values))
	for _, x := range values {
		bits := number.Bits{math.Float64bits(x)}
		if format == number.F32 {
			bits[0] = uint64(math.Float32bits(float32(x)))
		} else if format != number.F64 {
			bits = format.FromFloat64(x)
		}
		raw = appendNumber(raw, size, int64(bits[0]), int64(bits[1]))
	}
	return raw
}

// A store is the encoded numbers of a dense array, of dense elements or of a resource.
type store struct {
	attr  Attr
	elem  Type
	size  int // of an element
	count int
}

// mostRepeated bounds the bytes that one element, repeated, may ask for.
const mostRepeated = 1 << 30

// store returns a's numbers, for a caller that will need so many bytes for each, or else their own size.
func (a Attr) store(asker string, need int) (s store, err error) {
	h, p := a.Context().host(), describe(host.Ref(a))
	s, count := store{attr: a, elem: a.Type()}, int64(0)
	switch Kind(p.Kind) {
	case 0:
		if !h.OK() {
			return s, h.Err()
		}
		return s, errors.New("the attribute is nil")
	case DenseArrayAttr:
		count = int64(len(p.Ints) / max(1, (sizeOf(s.elem)+7)/8))
	case DenseElementsAttr, DenseResourceAttr:
		count, s.elem = countOf(s.elem), s.elem.Elem()
	default:
		return s, wrongKind(host.Ref(a), asker, []Kind{DenseArrayAttr, DenseElementsAttr, DenseResourceAttr})
	}
	if s.size = sizeOf(s.elem); s.size == 0 {
		return s, cmp.Or(h.Err(), fmt.Errorf("%s expects numbers, but got elements of type %v", asker, s.elem))
	}
	if a.IsSplat() && count > int64(mostRepeated/max(need, s.size)) {
		return s, fmt.Errorf("%v has too many elements to list; use SplatValue", a.Type())
	}
	if Kind(p.Kind) == DenseResourceAttr {
		if size, alignment := h.DataSize(host.Ref(a).ID()); alignment == 0 {
			return s, cmp.Or(h.Err(), fmt.Errorf("the resource %s has no data", p.Text))
		} else if size%s.size != 0 || int64(size/s.size) != count {
			return s, fmt.Errorf("the resource %s has %d bytes, which are not the elements of %v", p.Text, size, a.Type())
		}
	}
	s.count = int(count)
	return s, nil
}

// stored returns the elements, or the one of a splat. The caller must not change them, and they
// are valid until its next call into the core.
func (s store) stored() (raw []byte) {
	p := describe(host.Ref(s.attr))
	if Kind(p.Kind) != DenseArrayAttr {
		return s.attr.Context().host().Data(host.Ref(s.attr).ID())
	}
	raw, words := make([]byte, 0, s.count*s.size), (s.size+7)/8
	for i, word := range p.Ints {
		raw = appendNumber(raw, min(8, s.size-i%words*8), word, 0)
	}
	return raw
}

// spread returns all of s's elements, given those that are stored.
func spread[T any](s store, values []T) []T {
	if len(values) == 1 && s.count != 1 {
		return slices.Repeat(values, s.count)
	}
	return values
}

// decode converts each of s's elements, which raw has as they are stored.
func decode[T any](s store, raw []byte, convert func(element []byte) T) []T {
	values := make([]T, len(raw)/s.size)
	for i := range values {
		values[i] = convert(raw[i*s.size:][:s.size])
	}
	return spread(s, values)
}

// numberOf returns an encoded element as an attribute.
func (c *Context) numberOf(t Type, raw []byte) Attr {
	switch half := len(raw) / 2; t.Kind() {
	case ComplexType:
		return c.ArrayAttr(c.numberOf(t.Elem(), raw[:half]), c.numberOf(t.Elem(), raw[half:]))
	case FloatType:
		return c.FloatBitsAttr(t, bitsOf(raw))
	}
	return Attr(c.make(IntegerAttr, wordsOf(nil, raw), c.typ(t)))
}

func bitsOf(raw []byte) number.Bits {
	return number.Bits{uint64(lowWord(raw)), uint64(lowWord(raw[min(8, len(raw)):]))}
}
