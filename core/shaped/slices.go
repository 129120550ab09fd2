package shaped

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
)

// A Slice is the lists of an operation with the OffsetSizeAndStrideOpInterface.
type Slice struct{ Offsets, Sizes, Strides []rewrite.Folded }

// SliceOf returns those of op, in new lists.
func SliceOf(op ir.Operation) Slice {
	return Slice{List(op, "offsets"), List(op, "sizes"), List(op, "strides")}
}

// Build inserts an operation that has the given parts and then the lists of s.
func (s *Slice) Build(r *rewrite.Rewriter, name string, parts ...any) ir.Operation {
	return r.Build(name, Parts(r.Context(), parts, []string{"offsets", "sizes", "strides"}, s.Offsets, s.Sizes, s.Strides)...)
}
