package compile

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unsafe"

	"github.com/tetratelabs/wazero/api"
)

// An Array is a tensor or a memref.
//
// Its elements are of the Go type of their size: float32, float64, complex64 or complex128; bool
// for i1; int8 to int64 for other integers and for index, or uint8 to uint64 for unsigned ones.
// Signless integers may be given with either sign. Other floats are their bits, as unsigned integers.
type Array struct {
	Data  any // a slice
	Shape []int

	// Strides counts the elements from one index of a dimension to the next. It is nil for rows
	// that follow each other, which a tensor must have. None may be negative.
	Strides []int
}

// A parameter describes an argument or a result.
type parameter struct {
	At                  int // in the frame
	Type, Kind, Element string
	Size                int // of an element
	Written, Pointer    bool
	Shape, Strides      []*int // nil where they are dynamic
}

const mostRank = 8 // of an unranked array

// room returns for how many sizes the frame has room.
func (p parameter) room() int {
	if p.Shape == nil {
		return mostRank
	}
	return len(p.Shape)
}

// width returns the bits of an integer element, or 0 for any other.
func (p parameter) width() int {
	if p.Element == "index" {
		return 64
	}
	_, digits, _ := strings.Cut(p.Element, "i")
	width, _ := strconv.Atoi(digits)
	return width
}

// types returns Go's for an element, and another that may be given for it.
func (p parameter) types() (own, other reflect.Type) {
	bySize := func(all ...any) reflect.Type {
		return reflect.TypeOf(all[slices.IndexFunc(all, func(x any) bool { return int(reflect.TypeOf(x).Size()) >= p.Size })])
	}
	switch {
	case p.Element == "f32" || p.Element == "f64":
		return bySize(float32(0), float64(0)), nil
	case p.Element == "complex<f32>" || p.Element == "complex<f64>":
		return bySize(complex64(0), complex128(0)), nil
	case p.width() == 1:
		return reflect.TypeFor[bool](), nil
	case p.Size > 8:
		return reflect.TypeFor[[2]uint64](), nil
	}
	unsigned := bySize(uint8(0), uint16(0), uint32(0), uint64(0))
	if p.width() == 0 || p.Element[0] == 'u' {
		return unsigned, nil
	} else if own = bySize(int8(0), int16(0), int32(0), int64(0)); p.Element[0] == 's' {
		return own, nil
	}
	return own, unsigned
}

func bytesOf(slice reflect.Value) []byte {
	return unsafe.Slice((*byte)(slice.UnsafePointer()), slice.Len()*int(slice.Type().Elem().Size()))
}

func (p parameter) accept(given any) (*argument, error) {
	own, other := p.types()
	if p.Kind == "number" {
		bytes, err := p.number(reflect.ValueOf(given), own)
		return &argument{parameter: p, bytes: bytes}, err
	}
	array, hasShape := given.(Array)
	if !hasShape {
		array.Data = given
	}
	data := reflect.ValueOf(array.Data)
	if p.Pointer {
		if data.Kind() != reflect.Slice || data.Type().Elem().Kind() > reflect.Complex128 || array.Strides != nil {
			return nil, fmt.Errorf("expected a slice of numbers for a pointer, but got %T", given)
		}
		return &argument{parameter: p, bytes: bytesOf(data), shape: []int{len(bytesOf(data))}, strides: []int{1}}, nil
	}
	if data.Kind() != reflect.Slice || data.Type().Elem() != own && data.Type().Elem() != other {
		return nil, fmt.Errorf("expected []%v, but got %T", own, array.Data)
	} else if !hasShape {
		array.Shape = p.shapeFor(data.Len())
	}
	fits := p.Shape == nil && len(array.Shape) <= mostRank || len(array.Shape) == len(p.Shape)
	count := 1.0
	for dim, size := range array.Shape {
		fits = fits && size >= 0 && (p.Shape == nil || p.Shape[dim] == nil || *p.Shape[dim] == size)
		count *= float64(size)
	}
	if !fits || array.Strides == nil && count != float64(data.Len()) {
		return nil, fmt.Errorf("got %d elements in the shape %v", data.Len(), array.Shape)
	}
	strides, err := p.stridesOf(array, data.Len())
	return &argument{parameter: p, bytes: bytesOf(data), shape: array.Shape, strides: strides}, err
}

// shapeFor returns the shape of a plain slice. Its first dynamic size takes what the others leave.
func (p parameter) shapeFor(length int) []int {
	if p.Shape == nil || len(slices.DeleteFunc(slices.Clone(p.Shape), func(size *int) bool { return size != nil })) > 1 {
		return []int{length}
	}
	shape := make([]int, len(p.Shape))
	for dim, size := range p.Shape {
		if size != nil {
			shape[dim], length = *size, length/max(*size, 1)
		}
	}
	if dim := slices.Index(p.Shape, nil); dim >= 0 {
		shape[dim] = length
	}
	return shape
}

func (p parameter) stridesOf(a Array, length int) ([]int, error) {
	dense, stride := make([]int, len(a.Shape)), 1
	for dim, size := range slices.Backward(a.Shape) {
		dense[dim], stride = stride, stride*size
	}
	strides, last := a.Strides, 0.0
	if strides == nil {
		strides = dense
	} else if len(strides) != len(a.Shape) {
		return nil, errors.New("it needs a stride for each size")
	}
	if slices.Contains(a.Shape, 0) {
		return strides, nil
	}
	for dim, stride := range strides {
		want := &dense[dim]
		if p.Strides != nil {
			want = p.Strides[dim]
		} else if p.Shape == nil && p.Kind == "memref" {
			want = nil
		}
		if stride < 0 || want != nil && stride != *want && a.Shape[dim] > 1 {
			return nil, fmt.Errorf("got the strides %v", strides)
		}
		last += float64(a.Shape[dim]-1) * float64(stride)
	}
	if last >= float64(length) {
		return nil, fmt.Errorf("the strides %v lead past the %d elements", strides, length)
	}
	return strides, nil
}

// number returns the bytes of a number. Only a float may be rounded.
func (p parameter) number(given reflect.Value, own reflect.Type) ([]byte, error) {
	slice := reflect.MakeSlice(reflect.SliceOf(own), 1, 1)
	target, isInteger := slice.Index(0), given.CanInt() || given.CanUint()
	switch width := p.width(); {
	case isInteger && width > 1:
		bits := given.Convert(reflect.TypeFor[uint64]()).Uint()
		fits := bits>>(width-1) <= 1 && p.Element[0] != 's' || bits>>(width-1) == 0
		if given.CanInt() && given.Int() < 0 {
			fits = given.Int()>>(width-1) == -1 && p.Element[0] != 'u'
		}
		if !fits {
			return nil, fmt.Errorf("%v is out of its range", given)
		}
	case target.CanFloat() && (isInteger || given.CanFloat()), target.CanComplex() && given.CanComplex():
	case !given.IsValid() || given.Type() != own:
		return nil, fmt.Errorf("expected %v, but got %v", own, given.Kind())
	}
	target.Set(given.Convert(own))
	return bytesOf(slice), nil
}

// eachRun visits the bytes of an array in order, in pieces that follow each other, while visit returns true.
func eachRun(shape, strides []int, size, at int, visit func(at, size int) bool) bool {
	if slices.Contains(shape, 0) {
		return true
	}
	run := 1
	for len(shape) > 0 && (strides[len(shape)-1] == run || shape[len(shape)-1] == 1) {
		run, shape = run*shape[len(shape)-1], shape[:len(shape)-1]
	}
	var walk func(dim, at int) bool
	walk = func(dim, at int) bool {
		if dim == len(shape) {
			return visit(at, run*size)
		}
		for i := range shape[dim] {
			if !walk(dim+1, at+i*strides[dim]*size) {
				return false
			}
		}
		return true
	}
	return walk(0, at)
}

// deliver returns a copy of the result whose slots start a frame, unless those lead out of the memory.
func (p parameter) deliver(slots []byte, memory api.Memory) (result any, ok bool) {
	own, _ := p.types()
	slot := func(i int) int { return int(binary.LittleEndian.Uint64(slots[8*i:])) }
	shape, strides, count := []int{}, []int{}, 1.0
	for dim := 0; p.Kind != "number" && dim < min(slot(1), p.room()); dim++ {
		shape, strides = append(shape, slot(2+dim)), append(strides, slot(2+p.room()+dim))
		if count *= float64(shape[dim]); shape[dim] < 0 {
			return nil, false
		}
	}
	if !(count*float64(p.Size) <= math.MaxUint32) {
		return nil, false
	}
	data := reflect.MakeSlice(reflect.SliceOf(own), int(count), int(count))
	if p.Kind == "number" {
		copy(bytesOf(data), slots)
		p.normalize(data)
		return data.Index(0).Interface(), true
	}
	rest := bytesOf(data)
	ok = eachRun(shape, strides, p.Size, slot(0), func(at, size int) bool {
		piece, ok := memory.Read(uint32(at), uint32(size))
		rest = rest[copy(rest, piece):]
		return ok
	})
	p.normalize(data)
	return Array{Data: data.Interface(), Shape: shape}, ok
}

// normalize sets the bits of integers that lie above their width, which the code leaves open.
func (p parameter) normalize(data reflect.Value) {
	width := p.width()
	for i := 0; width > 0 && width < 8*p.Size && i < data.Len(); i++ {
		switch x := data.Index(i); {
		case width == 1:
			bytesOf(data)[i] &= 1
		case x.CanInt():
			x.SetInt(x.Int() << (64 - width) >> (64 - width))
		default:
			x.SetUint(x.Uint() & (1<<width - 1))
		}
	}
}
