package vector

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/shaped"
)

// producer returns the operation that defines v, and whether that has the given name.
func producer(v ir.Value, name string) (ir.Operation, bool) {
	op := v.Op()
	return op, op.Name() == name
}

// input returns the first operand of the operation that defines op's own, and whether that
// operation has the given name.
func input(op ir.Operation, name string) (ir.Value, bool) {
	v := shaped.Source(op, name)
	return v, !v.IsNil()
}

func sourceType(op ir.Operation) ir.Type { return op.Operand(0).Type() }
func resultType(op ir.Operation) ir.Type { return op.Result(0).Type() }

// ints returns the integers in an attribute. Those of a dense array are not a copy.
func ints(op ir.Operation, name string) []int64 { return op.Inherent(name).IntValues() }

// isUnit reports whether dimension i of t has one element on every machine.
func isUnit(t ir.Type, i int) bool { return sizeOf(t, i) == vectorSize{base: 1} }

// sameTail reports whether a and b are vectors whose last n sizes are the same.
func sameTail(a, b ir.Type, n int) bool {
	if !a.IsVector() || !b.IsVector() || n > a.Rank() || n > b.Rank() {
		return false
	}
	for i := 1; i <= n; i++ {
		if sizeOf(a, a.Rank()-i) != sizeOf(b, b.Rank()-i) {
			return false
		}
	}
	return true
}

// A volume is a number of elements: base times a power of vscale.
type volume struct {
	base  int64
	power int
}

// volumeFrom returns that of the dimensions of t from first on.
func volumeFrom(t ir.Type, first int) volume {
	v := volume{base: 1}
	for i := first; i < t.Rank(); i++ {
		if v.base *= t.Shape()[i]; t.IsScalableDim(i) {
			v.power++
		}
	}
	return v
}

// isCountable reports whether no index into t, in row-major order, overflows.
func isCountable(t ir.Type) bool { return t.NumElements() < 1<<62 }

// sameVolume reports whether a and b are vectors with equally many elements on every machine.
func sameVolume(a, b ir.Type) bool {
	return a.IsVector() && b.IsVector() && isCountable(a) && isCountable(b) && volumeFrom(a, 0) == volumeFrom(b, 0)
}

// broadcasts reports whether vector.broadcast can make a to of a from, which has its elements.
func broadcasts(from, to ir.Type) bool {
	lead := to.Rank() - vectorRank(from)
	if lead < 0 || !to.IsVector() {
		return false
	}
	for i := range vectorRank(from) {
		if !isUnit(from, i) && sizeOf(from, i) != sizeOf(to, lead+i) {
			return false
		}
	}
	return true
}

// linear returns the row-major index of the first element at a position in t.
func linear(t ir.Type, position []int64) (index int64) {
	for i, size := range t.Shape() {
		if index *= size; i < len(position) {
			index += position[i]
		}
	}
	return index
}

// stridesOf returns how far apart the neighbours in each dimension of t are.
func stridesOf(t ir.Type) []int64 {
	strides, stride := make([]int64, t.Rank()), int64(1)
	for i, size := range slices.Backward(t.Shape()) {
		strides[i], stride = stride, stride*size
	}
	return strides
}

// lattice lists, for each element of t in order, start plus its position times the strides.
func lattice(t ir.Type, start int64, strides []int64) []int64 {
	points := append(make([]int64, 0, t.NumElements()), start)
	for i, size := range slices.Backward(t.Shape()) {
		inner := points
		for k := int64(1); k < size; k++ {
			for _, p := range inner {
				points = append(points, p+k*strides[i])
			}
		}
	}
	return points
}

// sliceLattice lists where in whole the elements are of a slice of type part at the given offsets.
func sliceLattice(whole, part ir.Type, offsets []int64) []int64 {
	return lattice(part, linear(whole, offsets), stridesOf(whole)[whole.Rank()-part.Rank():])
}

func permuted[T any](list []T, order []int64) []T {
	result := make([]T, len(order))
	for i, from := range order {
		result[i] = list[from]
	}
	return result
}
