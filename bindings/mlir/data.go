package mlir

import (
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"unsafe"

	"github.com/mlirkit/mlirkit/bindings/internal/host"
	"github.com/mlirkit/mlirkit/core/number"
	"github.com/mlirkit/mlirkit/core/protocol"
)

// Element lists the Go types that hold an element just as MLIR does. bool is i1, int64 is
// index too, and a signless integer type goes with both the signed and the unsigned Go type.
type Element interface {
	bool | int8 | int16 | int32 | int64 | uint8 | uint16 | uint32 | uint64 | float32 | float64 | complex64 | complex128
}

// Data returns a copy of the numbers in dense elements, a resource or a dense array, in
// row-major order. A splat is repeated, up to 1 GiB. It is an error unless T holds the
// elements as they are; [Attr.Ints] and [Attr.Floats] convert. The context stays usable.
func Data[T Element](a Attr) ([]T, error) {
	s, err := a.store("Data", 0)
	if err != nil {
		return nil, err
	}
	if !holds[T](s.elem) {
		return nil, fmt.Errorf("[]%T cannot hold elements of type %v", *new(T), s.elem)
	}
	// Unlike make, Clone does not clear the memory first.
	raw := s.stored()
	values := slices.Clone(unsafe.Slice((*T)(unsafe.Pointer(unsafe.SliceData(raw))), len(raw)/s.size))
	raw = bytesOf(values)
	swapIfBigEndian(raw, s.elem)
	if _, isBool := any(values).([]bool); isBool {
		for i := range raw {
			raw[i] &= 1 // a resource may hold anything
		}
	}
	if h := a.Context().host(); !h.OK() {
		return nil, h.Err()
	}
	return spread(s, values), nil
}

// Dense is the inverse of [Data] for a tensor or vector type. One value fills the whole.
func Dense[T Element](t Type, values []T) Attr {
	c, raw := t.Context(), bytesOf(values)
	if !holds[T](c.elemOf(t)) {
		c.host().Failf("[]%T cannot hold elements of type %v", *new(T), t.Elem())
		return Attr(c.host().Ref(0))
	}
	if isBigEndian() {
		raw = slices.Clone(raw)
		swapIfBigEndian(raw, t.Elem())
	}
	return c.DenseBytes(t, raw)
}

func holds[T Element](elem Type) bool {
	var zero T
	isInt := func(width int, not Signedness) bool {
		return (elem.Kind() == IntegerType || elem.Kind() == IndexType) && elem.Width() == width && elem.Signedness() != not
	}
	isFloat := func(t Type, f FloatFormat) bool { return t.Kind() == FloatType && t.FloatFormat() == f }
	switch width := 8 * int(unsafe.Sizeof(zero)); any(zero).(type) {
	case bool:
		return isInt(1, Signed)
	case int8, int16, int32, int64:
		return isInt(width, Unsigned)
	case float32:
		return isFloat(elem, F32)
	case float64:
		return isFloat(elem, F64)
	case complex64:
		return elem.Kind() == ComplexType && isFloat(elem.Elem(), F32)
	case complex128:
		return elem.Kind() == ComplexType && isFloat(elem.Elem(), F64)
	default:
		return isInt(width, Signed)
	}
}

func bytesOf[T Element](values []T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(values))), len(values)*int(unsafe.Sizeof(*new(T))))
}

func isBigEndian() bool { return binary.NativeEndian.Uint16([]byte{1, 0}) != 1 }

func swapIfBigEndian(raw []byte, elem Type) {
	if !isBigEndian() {
		return
	}
	if elem.Kind() == ComplexType {
		elem = elem.Elem()
	}
	for scalar := range slices.Chunk(raw, max(1, sizeOf(elem))) {
		slices.Reverse(scalar)
	}
}

// scalars is [Attr.store] for a method that has no error result, and takes elements of some kinds.
func (a Attr) scalars(asker string, kinds ...Kind) (s store, ok bool) {
	if a.IsNil() {
		return s, false
	}
	s, err := a.store(asker, 8)
	if err == nil && !slices.Contains(kinds, s.elem.Kind()) {
		err = fmt.Errorf("%s cannot give elements of type %v", asker, s.elem)
	}
	a.Context().keep(err)
	return s, err == nil
}

func eachElem[T any](a Attr, read func(Attr) T) []T {
	elems := a.Elems()
	values := make([]T, len(elems))
	for i, elem := range elems {
		values[i] = read(elem)
	}
	return values
}

// Ints returns [Attr.Int] of each integer in an array, or in what [Data] takes.
func (a Attr) Ints() []int64 {
	if a.Kind() == ArrayAttr {
		return eachElem(a, Attr.Int)
	}
	s, ok := a.scalars("Ints", IntegerType, IndexType)
	if !ok {
		return nil
	}
	width, hasSign := s.elem.Width(), s.elem.hasSign()
	return decode(s, s.stored(), func(raw []byte) int64 { return extend(lowWord(raw), width, hasSign) })
}

// Floats returns [Attr.Float] of each float in an array, or in what [Data] takes.
func (a Attr) Floats() []float64 {
	if a.Kind() == ArrayAttr {
		return eachElem(a, Attr.Float)
	}
	s, ok := a.scalars("Floats", FloatType)
	if !ok {
		return nil
	}
	switch format := number.Format(s.elem.FloatFormat()); format {
	case number.F32:
		return decode(s, s.stored(), func(raw []byte) float64 { return float64(math.Float32frombits(binary.LittleEndian.Uint32(raw))) })
	case number.F64:
		return decode(s, s.stored(), func(raw []byte) float64 { return math.Float64frombits(binary.LittleEndian.Uint64(raw)) })
	default:
		return decode(s, s.stored(), func(raw []byte) float64 { return format.Float64(bitsOf(raw)) })
	}
}

// Strings returns [Attr.Text] of each of [Attr.Elems].
func (a Attr) Strings() []string {
	if _, ok := expect(host.Ref(a), "Strings", DenseStringsAttr, ArrayAttr, SymbolRefAttr); !ok {
		return nil
	}
	return eachElem(a, Attr.Text)
}

// Bytes returns dense elements or a dense array as [Context.DenseBytes] takes them, which for a
// splat is one element, or the data of a resource.
func (a Attr) Bytes() []byte {
	h, id := a.Context().host(), host.Ref(a).ID()
	p, ok := expect(host.Ref(a), "Bytes", DenseArrayAttr, DenseElementsAttr, DenseResourceAttr)
	if !ok {
		return nil
	}
	if Kind(p.Kind) == DenseArrayAttr {
		s, _ := a.scalars("Bytes", IntegerType, FloatType)
		return s.stored()
	}
	if Kind(p.Kind) == DenseResourceAttr && a.Resource().Alignment == 0 {
		h.Failf("the resource %s has no data", p.Text)
	}
	return slices.Clone(h.Data(id))
}

// maxElems bounds the attributes that one list may make.
const maxElems = 1 << 24

// Elems returns the attributes in an array, the names in a symbol reference, or up to 2^24
// elements of a dense array, of dense elements or of a resource. A complex one is an array of
// its two parts. Each lives as long as the context, so [Data] is far cheaper for numbers.
func (a Attr) Elems() []Attr {
	c := a.Context()
	p, ok := expect(host.Ref(a), "Elems", ArrayAttr, SymbolRefAttr, DenseArrayAttr, DenseElementsAttr, DenseStringsAttr, DenseResourceAttr)
	switch kind := Kind(p.Kind); {
	case !ok:
		return nil
	case kind == ArrayAttr || kind == SymbolRefAttr:
		return refs[Attr](c.host(), p.Refs)
	case kind != DenseArrayAttr && countOf(a.Type()) > maxElems:
		c.host().Failf("%v has too many elements to list", a.Type())
		return nil
	case a.IsSplat():
		return slices.Repeat([]Attr{a.SplatValue()}, int(countOf(a.Type())))
	case kind == DenseStringsAttr:
		elems := make([]Attr, len(p.Refs)-1)
		for i := range elems {
			elems[i] = a.element(i)
		}
		return elems
	}
	s, ok := a.scalars("Elems", IntegerType, IndexType, FloatType, ComplexType)
	if !ok {
		return nil
	}
	return decode(s, slices.Clone(s.stored()), func(raw []byte) Attr { return c.numberOf(s.elem, raw) })
}

// element returns one of dense elements.
func (a Attr) element(i int) Attr {
	h := a.Context().host()
	return Attr(h.Ref(h.Ask(protocol.CmdElement, host.Ref(a).ID(), uint32(i), 0).Word()))
}
