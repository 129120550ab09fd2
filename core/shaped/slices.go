package shaped

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/verify"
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

// Settle makes the constants static in the first of the lists that has any. An offset or a size
// that is negative stays a value, and so does a stride of 0 unless zeroStrides.
func (s *Slice) Settle(zeroStrides bool) (changed bool) {
	if Settle(s.Offsets, 0) || Settle(s.Sizes, 0) {
		return true
	}
	for i, stride := range s.Strides {
		if zeroStrides || !Is(stride, 0) {
			changed = Settle(s.Strides[i:i+1], AnySign) || changed
		}
	}
	return changed
}

// Static returns the first result of [Split] for each list.
func (s *Slice) Static() (offsets, sizes, strides []int64) {
	offsets, _ = Split(s.Offsets)
	sizes, _ = Split(s.Sizes)
	strides, _ = Split(s.Strides)
	return offsets, sizes, strides
}

// Fits reports whether the verifier would let op take s out of a whole of type t.
func (s *Slice) Fits(op ir.Operation, t ir.Type) bool {
	offsets, sizes, strides := s.Static()
	return verify.SliceInBounds(op, t.Shape(), offsets, sizes, strides) == nil
}

// IsWhole reports whether op takes all of something of type t, and in its order.
func IsWhole(op ir.Operation, t ir.Type) bool {
	if !t.HasStaticShape() {
		return false
	}
	s := SliceOf(op)
	return AllAre(s.Offsets, 0) && AllAre(s.Strides, 1) && slices.Equal(Ints(s.Sizes), t.Shape())
}

// SameList reports whether two operations have the same [List], entry for entry.
func SameList(a, b ir.Operation, group string) bool {
	return a.Inherent("static_"+group) == b.Inherent("static_"+group) && slices.Equal(a.Values(group), b.Values(group))
}

// HasConstantIndex reports whether an operand of op is an arith.constant of type index.
func HasConstantIndex(op ir.Operation) bool {
	for i := range op.NumOperands() {
		if v := op.Operand(i); v.Op().Name() == "arith.constant" && v.Type().IsIndex() {
			return true
		}
	}
	return false
}

// HasConstantInList reports whether a list of op, which takes a slice, has a value that is constant.
func HasConstantInList(op ir.Operation) bool {
	for i := 1; i < op.NumOperands(); i++ {
		if _, ok := iface.ConstantInt(op.Operand(i)); ok {
			return true
		}
	}
	return false
}
