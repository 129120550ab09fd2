package memref

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

// StridedView returns the type of a view into a memref of type base.
func StridedView(base ir.Type, shape, strides []int64, offset int64) ir.Type {
	c := base.Context()
	return c.MemRef(shape, base.Elem(), c.StridedLayout(offset, strides), base.MemorySpace())
}

func verifyView(op ir.Operation) error {
	base, view := op.Operand(0).Type(), op.Result(0).Type()
	switch {
	case !base.HasIdentityLayout():
		return op.PlainErrorf("unsupported map for base memref type %v", base)
	case !view.HasIdentityLayout():
		return op.PlainErrorf("unsupported map for result memref type %v", view)
	case base.MemorySpace() != view.MemorySpace():
		return op.PlainErrorf("different memory spaces specified for base memref type %v and view memref type %v", base, view)
	}
	return verify.DynamicSizeCount(op, view, op.Count("sizes"))
}

func verifyTranspose(op ir.Operation) error {
	source, result, permutation := op.Operand(0).Type(), op.Result(0).Type(), op.Attr("permutation").AffineMap()
	if !affine.IsPermutation(permutation) {
		return op.Errorf("expected a permutation map")
	}
	shape, ok := affine.Permute(permutation, source.Shape())
	if !ok {
		return op.Errorf("expected a permutation map of same rank as the input")
	}
	strides, offset, _ := affine.StridesAndOffset(source)
	strides, _ = affine.Permute(permutation, strides)
	if want := affine.CanonicalizeLayout(StridedView(source, shape, strides, offset)); affine.CanonicalizeLayout(result) != want {
		return op.Errorf("result type %v is not equivalent to the canonical transposed input type %v", result, want)
	}
	return nil
}

// SliceLayout returns the strides and the offset of a slice of base, which has a
// start and a step for each dimension. ok is false if base is not strided.
func SliceLayout(base ir.Type, starts, steps []int64) (strides []int64, offset int64, ok bool) {
	strides, offset, ok = affine.StridesAndOffset(base)
	for i, stride := range strides {
		offset = verify.AddSizes(offset, verify.MulSizes(starts[i], stride))
		strides[i] = verify.MulSizes(steps[i], stride)
	}
	return strides, offset, ok
}

func verifySubview(op ir.Operation) error {
	base, view := op.Operand(0).Type(), op.Result(0).Type()
	if base.MemorySpace() != view.MemorySpace() {
		return op.PlainErrorf("different memory spaces specified for base memref type %v and subview memref type %v", base, view)
	}
	starts, sizes, steps := verify.StaticSlice(op)
	strides, offset, ok := SliceLayout(base, starts, steps)
	if !ok {
		return op.PlainErrorf("base type %v is not strided", base)
	}

	const mismatch = "expected result type to be %v or a rank-reduced version. (mismatch of result %s), but got %v"
	switch viewStrides, viewOffset, strided := affine.StridesAndOffset(view); {
	case view.Rank() > len(sizes):
		return op.PlainErrorf("expected result rank to be smaller or equal to the source rank, but got %v", view)
	case !verify.ReducesTo(sizes, view.Shape()):
		return op.PlainErrorf(mismatch, StridedView(base, sizes, strides, offset), "sizes", view)
	case view.Elem() != base.Elem():
		return op.PlainErrorf("expected result element type to be %v, but got %v", base.Elem(), view)
	case !strided || viewOffset != offset || !stridesReduceTo(sizes, strides, viewStrides):
		return op.PlainErrorf(mismatch, StridedView(base, sizes, strides, offset), "layout", view)
	}
	return verify.SliceInBounds(op, base.Shape(), starts, sizes, steps)
}

// stridesReduceTo reports whether reduced is what remains of strides once some
// dimensions of size 1 are dropped. Where there is a choice, upstream drops the
// first ones whose strides reduced has too few of, and tries no others.
func stridesReduceTo(sizes, strides, reduced []int64) bool {
	if len(strides) == len(reduced) {
		return slices.Equal(strides, reduced)
	}
	surplus := make(map[int64]int)
	for _, stride := range strides {
		surplus[stride]++
	}
	for _, stride := range reduced {
		surplus[stride]--
	}
	for i, stride := range strides {
		switch {
		case sizes[i] == 1 && surplus[stride] > 0:
			surplus[stride]--
		case len(reduced) > 0 && reduced[0] == stride:
			reduced = reduced[1:]
		default:
			return false
		}
	}
	return len(reduced) == 0
}
