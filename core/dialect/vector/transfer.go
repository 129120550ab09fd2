package vector

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/ir"
)

// Errors that both the parser and the verifier of transfers give.
const (
	masksOfVectors = "does not support masks with vector element type"
	notProjected   = "requires a projected permutation_map (at most one dim or the zero constant can appear in each result)"
)

// isRankedBase reports whether t is a ranked memref or tensor.
func isRankedBase(t ir.Type) bool {
	return t.Kind() == ir.MemRefType || t.Kind() == ir.RankedTensorType
}

// transferMask returns the type of the mask for transferring a vector of type t:
// its sizes in the order of the base's dimensions, without the broadcast ones,
// or one bit if none is left. It is nil if the map does not fit t or cannot be inverted.
func transferMask(t ir.Type, permutation ir.AffineMap) ir.Type {
	results := permutation.Results()
	if !t.IsVector() || permutation.IsNil() || len(results) > t.Rank() {
		return ir.Type{}
	}
	var shape []int64
	var scalable []bool
	for dim := range permutation.NumDims() {
		if i := slices.Index(results, t.Context().Dim(dim)); i >= 0 {
			shape, scalable = append(shape, t.Shape()[i]), append(scalable, t.IsScalableDim(i))
		} else if affine.UsesDim(dim, results...) {
			return ir.Type{}
		}
	}
	if len(shape) == 0 {
		shape = []int64{1}
	}
	return t.Context().Vector(shape, t.Context().Int(1), scalable)
}
