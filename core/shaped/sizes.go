package shaped

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
)

// named returns the full name of an operation in the dialect for t, a tensor or a memref.
func named(t ir.Type, name string) string {
	if t.IsMemRef() {
		return "memref." + name
	}
	return "tensor." + name
}

// Dim inserts the constant i and a tensor.dim or memref.dim of v, and returns what that folds to.
func Dim(r *rewrite.Rewriter, v ir.Value, i int) ir.Value {
	return r.Fold(named(v.Type(), "dim"), v, r.Index(int64(i)))
}

// Size is [Dim], but inserts nothing for a size that v's type states.
func Size(r *rewrite.Rewriter, v ir.Value, i int) rewrite.Folded {
	if t := v.Type(); t.HasRank() && t.Shape()[i] != ir.Dynamic {
		return Static(r.Context(), t.Shape()[i])
	}
	return rewrite.Folded{Value: Dim(r, v, i)}
}

// Sizes returns [Size] for each dimension of v, which has a rank.
func Sizes(r *rewrite.Rewriter, v ir.Value) []rewrite.Folded {
	sizes := make([]rewrite.Folded, v.Type().Rank())
	for i := range sizes {
		sizes[i] = Size(r, v, i)
	}
	return sizes
}

// Empty inserts a tensor.empty. encoding may be nil.
func Empty(r *rewrite.Rewriter, sizes []rewrite.Folded, elem ir.Type, encoding ir.Attribute) ir.Value {
	shape, dynamic := Split(sizes)
	return r.Value("tensor.empty", dynamic, r.Context().Tensor(shape, elem, encoding))
}

// WithShape returns t, a ranked tensor or memref type, with another shape and all else the same.
func WithShape(t ir.Type, shape []int64) ir.Type {
	if t.IsMemRef() {
		return t.Context().MemRef(shape, t.Elem(), t.Layout(), t.MemorySpace())
	}
	return t.Context().Tensor(shape, t.Elem(), t.Encoding())
}
