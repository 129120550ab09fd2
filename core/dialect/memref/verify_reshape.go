package memref

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

func verifyReshape(op ir.Operation) error {
	switch source, result := op.Operand(0).Type(), op.Result(0).Type(); {
	case source.Elem() != result.Elem():
		return op.Errorf("element types of source and destination memref types should be the same")
	case source.HasRank() && !source.HasIdentityLayout():
		return op.Errorf("source memref type should have identity affine map")
	case result.HasRank() && !result.HasIdentityLayout():
		return op.Errorf("result memref type should have identity affine map")
	}
	return verify.ShapeOperand(op, "memref")
}

func verifyExpandShape(op ir.Operation) error {
	source, result, groups := op.Operand(0).Type(), op.Result(0).Type(), op.Attr("reassociation").Elems()
	if from, to := source.Rank(), result.Rank(); from > to {
		return op.Errorf("has source rank %d and result rank %d. This is not an expansion (%d > %d).", from, to, from, to)
	}
	if err := verifyGroups(op, groups, result.Shape(), source.Shape()); err != nil {
		return err
	}
	if want := ExpandedType(source, result.Shape(), groups); result != want {
		return op.Errorf("expected expanded type to be %v but found %v", want, result)
	}
	if err := verify.OutputShape(op, "bounds"); err != nil {
		return err
	}
	for i, given := range op.Attr("static_output_shape").Ints() {
		if size := result.Shape()[i]; size != ir.Dynamic && size != given {
			return op.Errorf("invalid output shape provided at pos %d", i)
		}
	}
	return nil
}

func verifyCollapseShape(op ir.Operation) error {
	source, result, groups := op.Operand(0).Type(), op.Result(0).Type(), op.Attr("reassociation").Elems()
	if from, to := source.Rank(), result.Rank(); from < to {
		return op.Errorf("has source rank %d and result rank %d. This is not a collapse (%d < %d).", from, to, from, to)
	}
	if err := verifyGroups(op, groups, source.Shape(), result.Shape()); err != nil {
		return err
	}
	switch want := CollapsedType(source, result.Shape(), groups); {
	case want.IsNil():
		return op.Errorf("invalid source layout map or collapsing non-contiguous dims")
	case result != want:
		return op.Errorf("expected collapsed type to be %v but found %v", want, result)
	}
	return nil
}

// verifyGroups checks that groups cut the shape expanded into runs, and that the
// product of each run is a size of collapsed.
func verifyGroups(op ir.Operation, groups []ir.Attribute, expanded, collapsed []int64) error {
	if len(groups) != len(collapsed) {
		return op.Errorf("invalid number of reassociation groups: found %d, expected %d", len(groups), len(collapsed))
	}
	next := 0
	for i, group := range groups {
		start := next
		for _, dim := range group.Elems() {
			if dim.Int() != int64(next) {
				return op.Errorf("reassociation indices must be contiguous")
			}
			if next >= len(expanded) {
				return op.Errorf("reassociation index %d is out of bounds", next)
			}
			next++
		}
		switch size := verify.CollapsedSize(expanded[start:next]); {
		case (size == ir.Dynamic) != (collapsed[i] == ir.Dynamic):
			return op.Errorf("collapsed dim (%d) must be dynamic if and only if reassociation group is dynamic", i)
		case size != collapsed[i]:
			return op.Errorf("collapsed dim size (%d) must equal reassociation group size (%d)", collapsed[i], size)
		}
	}
	switch {
	case len(groups) > 0 && next != len(expanded):
		return op.Errorf("expanded rank (%d) inconsistent with number of reassociation indices (%d)", len(expanded), next)
	case len(groups) == 0 && verify.CollapsedSize(expanded) != 1:
		return op.Errorf("rank 0 memrefs can only be extended/collapsed with/from ones")
	}
	return nil
}

// ExpandedType returns the type of source with each dimension split into a
// group, of which the last member keeps the stride.
func ExpandedType(source ir.Type, shape []int64, groups []ir.Attribute) ir.Type {
	if source.HasIdentityLayout() {
		return source.Context().MemRef(shape, source.Elem(), ir.Attribute{}, source.MemorySpace())
	}
	sourceStrides, offset, _ := affine.StridesAndOffset(source)
	strides := slices.Repeat([]int64{1}, len(shape))
	for i, group := range groups {
		stride := sourceStrides[i]
		for _, dim := range slices.Backward(group.Elems()) {
			strides[dim.Int()], stride = stride, verify.MulSizes(stride, shape[dim.Int()])
		}
	}
	return StridedView(source, shape, strides, offset)
}

// CollapsedType returns the type of source with each group merged into one
// dimension, or nil if one of them cannot be.
func CollapsedType(source ir.Type, shape []int64, groups []ir.Attribute) ir.Type {
	if source.HasIdentityLayout() {
		return source.Context().MemRef(shape, source.Elem(), ir.Attribute{}, source.MemorySpace())
	}
	sourceStrides, offset, _ := affine.StridesAndOffset(source)
	strides, start := make([]int64, len(groups)), 0
	for i, group := range groups {
		end := start + len(group.Elems())
		stride, ok := mergedStride(source.Shape()[start:end], sourceStrides[start:end])
		if !ok {
			return ir.Type{}
		}
		strides[i], start = stride, end
	}
	return StridedView(source, shape, strides, offset)
}

// mergedStride returns the stride of several dimensions taken as one. It reports
// false if there are none, or if their elements are known not to be evenly spaced.
func mergedStride(sizes, strides []int64) (int64, bool) {
	if len(sizes) == 0 {
		return 0, false
	}
	// The innermost size other than 1 decides, and a dynamic one may prove to be 1.
	inner := len(sizes) - 1
	for inner > 0 && sizes[inner] == 1 {
		inner--
	}
	merged := strides[inner]
	if inner > 0 && sizes[inner] == ir.Dynamic {
		merged = ir.Dynamic
	}
	for i, want := inner, merged; i > 0; i-- {
		want = verify.MulSizes(want, sizes[i])
		if sizes[i-1] != 1 && !verify.CompatibleSizes(want, strides[i-1]) {
			return 0, false
		}
	}
	return merged, true
}
