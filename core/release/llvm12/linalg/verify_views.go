package linalg

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

// RangeType is the name of the type of a minimum, a maximum and a step.
const RangeType = "linalg.range"

func verifyInitTensor(op ir.Operation) error {
	t, sizes := op.Result(0).Type(), verify.StaticSizes(op)
	if err := verify.MixedList(op, "sizes", t.Rank(), sizes, op.NumOperands()); err != nil {
		return err
	}
	if !slices.Equal(t.Shape(), sizes) {
		return op.Errorf("specified type %v does not match the static sizes %v", t, op.Attr("static_sizes"))
	}
	return nil
}

func verifySlice(op ir.Operation) error {
	base, view, ranges := op.Operand(0).Type(), op.Result(0).Type(), 0
	for _, t := range op.OperandTypes() {
		if t.Is(RangeType) {
			ranges++
		}
	}
	switch indexings := op.NumOperands() - 1; {
	case indexings != base.Rank():
		return op.Errorf("expected %d indexings, got %d", base.Rank(), indexings)
	case view.Rank() != ranges:
		return op.Errorf("expected rank of the view(%d) to be the number of ranges(%d)", view.Rank(), ranges)
	case view.Elem() != base.Elem() || view.MemorySpace() != base.MemorySpace():
		return op.Errorf("expected the view to have the element type and the memory space of %v", base)
	}
	return nil
}

// verifyReshape checks that the reassociation cuts the dimensions of the type of higher
// rank into runs, and that each dimension of the other type is the product of one.
func verifyReshape(op ir.Operation) error {
	expanded, collapsed, groups := op.Operand(0).Type(), op.Result(0).Type(), MapsIn(op.Attr("reassociation"))
	expands := expanded.Rank() < collapsed.Rank()
	if expands {
		expanded, collapsed = collapsed, expanded
	}
	switch {
	case expanded.Rank() == collapsed.Rank():
		return op.Errorf("expected to collapse or expand dims")
	case expanded.Elem() != collapsed.Elem() || expanded.MemorySpace() != collapsed.MemorySpace():
		return op.Errorf("expected %v and %v to have one element type and memory space", expanded, collapsed)
	case len(groups) != collapsed.Rank():
		return op.Errorf("expected rank of the collapsed type(%d) to be the number of reassociation maps(%d)",
			collapsed.Rank(), len(groups))
	case len(groups) == 0 && verify.CollapsedSize(expanded.Shape()) != 1:
		return op.Errorf("invalid to reshape tensor/memref with non-unit extent dimensions to zero-rank tensor/memref")
	}
	end := 0
	for i, group := range groups {
		start := end
		end += len(group.Results())
		if group.NumDims() != expanded.Rank() {
			return op.Errorf("expected reassociation map #%d of same rank as expanded memref(%d), but got %d",
				i, expanded.Rank(), group.NumDims())
		}
		if !isRun(group, start) || i == len(groups)-1 && end != expanded.Rank() {
			return op.Errorf("expected reassociation map #%d to be valid and contiguous", i)
		}
		run, size := expanded.Shape()[start:end], collapsed.Shape()[i]
		// A run of a buffer that was not known to be contiguous collapsed to a dynamic size.
		isUnknown := !expands && size == ir.Dynamic && expanded.IsMemRef() && !expanded.HasIdentityLayout()
		switch {
		case expands && verify.CountDynamic(run) > 1:
			return op.Errorf("invalid to have a single dimension (%d) expanded into multiple dynamic dims", i)
		case size != verify.CollapsedSize(run) && !isUnknown:
			return op.Errorf("expected dimension %d of collapsed type to be the product of dimensions %d to %d of %v",
				i, start, end-1, expanded)
		}
	}
	if expanded.IsMemRef() && !layoutCollapses(expanded, collapsed, groups) {
		return op.Errorf("expected the layout of %v to be that of %v collapsed", collapsed, expanded)
	}
	return nil
}

// isRun reports whether m lists one or more consecutive dimensions from start on.
func isRun(m ir.AffineMap, start int) bool {
	for i, e := range m.Results() {
		if e.Kind() != ir.AffineDim || e.Position() != start+i {
			return false
		}
	}
	return m.NumSymbols() == 0 && len(m.Results()) > 0
}

// layoutCollapses reports whether the offsets may be equal, and the stride of each group
// that of its last member.
func layoutCollapses(expanded, collapsed ir.Type, groups []ir.AffineMap) bool {
	fine, fineOffset, _ := affine.StridesAndOffset(expanded)
	coarse, coarseOffset, _ := affine.StridesAndOffset(collapsed)
	last := -1
	for i, group := range groups {
		last += len(group.Results())
		if expanded.Shape()[last] != 1 && !verify.CompatibleSizes(fine[last], coarse[i]) {
			return false
		}
	}
	return verify.CompatibleSizes(fineOffset, coarseOffset)
}
