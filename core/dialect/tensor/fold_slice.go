package tensor

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/shaped"
)

// sameSlice reports whether other, which may be nil, has the offsets, sizes and strides of op.
func sameSlice(op, other ir.Operation) bool {
	return !other.IsNil() && shaped.SameList(op, other, "offsets") && shaped.SameList(op, other, "sizes") && shaped.SameList(op, other, "strides")
}

func copiesWhole(op ir.Operation) bool {
	t := op.Result(0).Type()
	return op.Operand(0).Type() == t && shaped.IsWhole(op, t)
}

func foldExtractSlice(f *rewrite.Folding, op ir.Operation) bool {
	if copiesWhole(op) {
		return f.ToValue(op.Operand(0))
	}
	insertion := maker(op, 0, "tensor.insert_slice")
	return sameSlice(op, insertion) && f.ToValue(insertion.Operand(0))
}

func foldInsertSlice(f *rewrite.Folding, op ir.Operation) bool {
	source, dest := op.Operand(0), op.Operand(1)
	earlier, extraction := maker(op, 1, "tensor.insert_slice"), maker(op, 0, "tensor.extract_slice")
	switch {
	case copiesWhole(op):
		return f.ToValue(source)
	case sameSlice(op, earlier) && earlier.Operand(0).Type() == source.Type() && earlier.Operand(1) != dest:
		op.SetOperand(1, earlier.Operand(1))
		return true
	case sameSlice(op, extraction) && extraction.Operand(0) == dest:
		return f.ToValue(dest)
	}
	return slices.Contains(shaped.Ints(shaped.List(op, "sizes")), 0) && f.ToValue(dest)
}

// A slice's dynamic sizes are, in order, the dynamic sizes of its type, whichever sizes of 1 that drops.

// partType returns the type of a part of whole, once some of the sizes in s have become static.
func partType(op ir.Operation, s *shaped.Slice, part, whole ir.Type) ir.Type {
	_, sizes, _ := s.Static()
	shape, next := slices.Clone(part.Shape()), 0
	for i, was := range op.Inherent("static_sizes").Ints() {
		if was == ir.Dynamic {
			next += slices.Index(shape[next:], was)
			shape[next] = sizes[i]
			next++
		}
	}
	if len(shape) < len(sizes) {
		return shaped.Plain(whole, shape)
	}
	return shaped.WithShape(whole, shape)
}

// refinedSlice returns the slice of op with the sizes that a type has in addition to part, its own.
func refinedSlice(op ir.Operation, part, refined ir.Type) shaped.Slice {
	s, next := shaped.SliceOf(op), 0
	for i, size := range s.Sizes {
		if !size.Value.IsNil() {
			next += slices.Index(part.Shape()[next:], ir.Dynamic)
			if n := refined.Shape()[next]; n != ir.Dynamic {
				s.Sizes[i] = shaped.Static(op.Context(), n)
			}
			next++
		}
	}
	return s
}

func castSlice(r *rewrite.Rewriter, op ir.Operation) bool {
	slice, from, to := maker(op, 0, "tensor.extract_slice"), op.Operand(0).Type(), op.Result(0).Type()
	if slice.IsNil() || from == to || !shaped.Refines(to, from) {
		return false
	}
	s, source := refinedSlice(slice, from, to), slice.Operand(0)
	return s.Fits(op, source.Type()) && r.Replace(op, s.Build(r, "tensor.extract_slice", source, to).Result(0))
}

func settleExtraction(r *rewrite.Rewriter, op ir.Operation) bool {
	if !shaped.HasConstantInList(op) {
		return false
	}
	s, source := shaped.SliceOf(op), op.Operand(0)
	return s.Settle(true) && s.Fits(op, source.Type()) &&
		shaped.ReplaceCast(r, op, s.Build(r, op.Name(), source, partType(op, &s, op.Result(0).Type(), source.Type())).Result(0))
}

func sliceCast(r *rewrite.Rewriter, op ir.Operation) bool {
	source := shaped.Uncast(op.Operand(0))
	if source == op.Operand(0) || shaped.HasConstantIndex(op) {
		return false
	}
	s := shaped.SliceOf(op)
	return s.Fits(op, source.Type()) && r.Replace(op, s.Build(r, op.Name(), source, op.Result(0).Type()).Result(0))
}

func settleInsertion(r *rewrite.Rewriter, op ir.Operation) bool {
	if !shaped.HasConstantInList(op) {
		return false
	}
	s, source, dest := shaped.SliceOf(op), op.Operand(0), op.Operand(1)
	if !s.Settle(false) || !s.Fits(op, dest.Type()) {
		return false
	}
	// Nothing else may stand among parallel insertions.
	if op.NumResults() == 0 {
		r.Before(op.Parent())
		r.Loc = op.Loc()
	}
	source = shaped.Cast(r, source, partType(op, &s, source.Type(), dest.Type()))
	r.Before(op)
	return r.Replace(op, s.Build(r, op.Name(), source, dest).Results()...)
}

// takesSizes has upstream's limits on the new sizes of an insertion: none follows a dynamic
// one, and none is a 1 that could be taken for an earlier size which is dropped.
func takesSizes(sizes, old, shape []int64) bool {
	if first := slices.Index(shape, ir.Dynamic); first >= 0 && !slices.Equal(shape[first:], old[first:]) {
		return false
	}
	for _, size := range sizes {
		if len(shape) > 0 && (size != 1 || shape[0] == 1) {
			shape = shape[1:]
		} else if size != 1 {
			return false
		}
	}
	return true
}

func insertCasts(r *rewrite.Rewriter, op ir.Operation) bool {
	source, dest := shaped.Uncast(op.Operand(0)), shaped.Uncast(op.Operand(1))
	if source == op.Operand(0) && dest == op.Operand(1) || shaped.HasConstantIndex(op) {
		return false
	}
	part := op.Operand(0).Type()
	if !takesSizes(op.Inherent("static_sizes").Ints(), part.Shape(), source.Type().Shape()) {
		return false
	}
	s := refinedSlice(op, part, source.Type())
	return s.Fits(op, dest.Type()) && shaped.ReplaceCast(r, op, s.Build(r, op.Name(), source, dest).Results()...)
}
