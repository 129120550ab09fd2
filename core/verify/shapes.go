package verify

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
)

// CompatibleSizes reports whether two sizes are equal or one is dynamic.
func CompatibleSizes(a, b int64) bool { return a == b || a == ir.Dynamic || b == ir.Dynamic }

// CompatibleShapes reports whether two shapes have one rank and compatible sizes.
func CompatibleShapes(a, b []int64) bool { return slices.EqualFunc(a, b, CompatibleSizes) }

// CompatiblyShaped reports whether neither type is shaped, or both are and
// could have the same shape at run time.
func CompatiblyShaped(a, b ir.Type) bool {
	if !a.HasRank() || !b.HasRank() {
		return a.IsShaped() == b.IsShaped()
	}
	return CompatibleShapes(a.Shape(), b.Shape())
}

// AllCompatiblyShaped reports whether no type is shaped, or all are and could
// have one shape at run time. Either all or none must be scalable vectors.
func AllCompatiblyShaped(types []ir.Type) bool {
	var room [8]int64
	known, ranked := room[:0], false
	for _, t := range types {
		switch {
		case t.IsShaped() != types[0].IsShaped() || t.IsScalable() != types[0].IsScalable():
			return false
		case !t.HasRank():
			continue
		case !ranked:
			known, ranked = append(known, t.Shape()...), true
		case !CompatibleShapes(known, t.Shape()):
			return false
		}
		for i, size := range t.Shape() {
			if size != ir.Dynamic {
				known[i] = size
			}
		}
	}
	return true
}

// BroadcastShapes returns the shape that a and b broadcast to, as in NumPy, and
// whether they do. A dynamic size is taken to fit.
func BroadcastShapes(a, b []int64) ([]int64, bool) {
	if len(a) < len(b) {
		a, b = b, a
	}
	shape := slices.Clone(a)
	tail := shape[len(a)-len(b):]
	for i, size := range b {
		switch have := tail[i]; {
		case have == 1 || have == ir.Dynamic && size > 1:
			tail[i] = size
		case size == ir.Dynamic && have == 0:
			tail[i] = ir.Dynamic
		case size != 1 && !CompatibleSizes(have, size):
			return nil, false
		}
	}
	return shape, true
}

// IsPermutation reports whether order holds each of 0 to len(order)-1 once.
func IsPermutation(order []int64) bool {
	seen := make([]bool, len(order))
	for _, i := range order {
		if i < 0 || i >= int64(len(order)) || seen[i] {
			return false
		}
		seen[i] = true
	}
	return true
}

// CountDynamic returns how many entries of a list are [ir.Dynamic].
func CountDynamic(list []int64) int {
	n := 0
	for _, entry := range list {
		if entry == ir.Dynamic {
			n++
		}
	}
	return n
}

// MixedList checks an index list whose dynamic entries stand for operands: that
// it has want entries, and that there is one operand for each dynamic one. name
// is what an entry is called, such as "offset".
func MixedList(op ir.Operation, name string, want int, static []int64, operands int) error {
	if len(static) != want {
		return op.PlainErrorf("expected %d %s values, got %d", want, name, len(static))
	}
	if dynamic := CountDynamic(static); dynamic != operands {
		return op.PlainErrorf("expected %d dynamic %s values", dynamic, name)
	}
	return nil
}

// SliceInBounds checks that the static parts of a slice lie within shape. All
// four lists have one length.
func SliceInBounds(op ir.Operation, shape, offsets, sizes, strides []int64) error {
	for i, extent := range shape {
		switch offset := offsets[i]; {
		case extent == ir.Dynamic || offset == ir.Dynamic:
		case offset >= extent:
			return op.PlainErrorf("offset %d is out-of-bounds: %d >= %d", i, offset, extent)
		case sizes[i] == ir.Dynamic || strides[i] == ir.Dynamic:
		default:
			if last := offset + (sizes[i]-1)*strides[i]; last >= extent {
				return op.PlainErrorf("slice along dimension %d runs out-of-bounds: %d >= %d", i, last, extent)
			}
		}
	}
	return nil
}

// SpellableSizes checks a dialect's shaped type whose text has no way to spell other sizes.
func SpellableSizes(n ir.Node) error {
	if slices.ContainsFunc(n.AsType().Shape(), func(size int64) bool { return size < 0 }) {
		return Errorf("the sizes of !%s must be static and not negative", n.Def().Name)
	}
	return nil
}

// DynamicSizeCount checks that op has one size operand for each dynamic size of t.
func DynamicSizeCount(op ir.Operation, t ir.Type, operands int) error {
	if operands != t.NumDynamic() {
		return op.Errorf("incorrect number of dynamic sizes, has %d, expected %d", operands, t.NumDynamic())
	}
	return nil
}
