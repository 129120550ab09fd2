package memref

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/query"
)

func queryNamed(name string) query.Func {
	if name == "memref.subview_type" {
		return subviewType
	}
	return nil
}

// subviewType: memref type, lists of offsets, sizes and strides -> the type that the
// verifier expects of that subview, with no layout if the default one is the same
func subviewType(a *query.Args) query.Answer {
	base, starts, sizes, steps := a.MemRef(), a.List(), a.List(), a.List()
	if rank := base.Rank(); len(starts) != rank || len(sizes) != rank || len(steps) != rank {
		query.Require(false, ir.Sprintf(`Operation "memref.subview" needs %d offsets, sizes and strides`, rank))
	}
	strides, offset, ok := SliceLayout(base, starts, steps)
	query.Require(ok, "the source of a subview must have strides and an offset")
	query.Require(!sliceOverflows(base, starts, steps), "the offset and the strides of a subview must fit in 64 bits")
	if offset == 0 && !slices.Contains(strides, ir.Dynamic) && slices.Equal(strides, affine.RowMajorStrides(sizes)) {
		return query.Nodes(a.Context.MemRef(sizes, base.Elem(), ir.Attribute{}, base.MemorySpace()).Node)
	}
	return query.Nodes(StridedView(base, sizes, strides, offset).Node)
}

// sliceOverflows reports whether a number wraps around in [SliceLayout].
func sliceOverflows(base ir.Type, starts, steps []int64) (overflows bool) {
	fold := func(k ir.Kind, a, b int64) int64 {
		if a == ir.Dynamic || b == ir.Dynamic {
			return ir.Dynamic
		}
		value, ok := ir.FoldAffine(k, a, b)
		overflows = overflows || !ok || value == ir.Dynamic
		return value
	}
	strides, offset, _ := affine.StridesAndOffset(base)
	for i, stride := range strides {
		offset = fold(ir.AffineAdd, offset, fold(ir.AffineMul, starts[i], stride))
		fold(ir.AffineMul, steps[i], stride)
	}
	return overflows
}
