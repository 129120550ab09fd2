package memref

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/shaped"
	"github.com/mlirkit/mlirkit/core/verify"
)

// metadata returns the offset, the sizes and the strides that a strided type states, in the order
// of the results of extract_strided_metadata.
func metadata(t ir.Type) []int64 {
	strides, offset, _ := affine.StridesAndOffset(t)
	return append(append([]int64{offset}, t.Shape()...), strides...)
}

func isAllStatic(t ir.Type) bool { return !slices.Contains(metadata(t), ir.Dynamic) }

// eachStatic visits the used results of an extract_strided_metadata that the type of its source
// states, and reports whether there are any. visit may be nil.
func eachStatic(op ir.Operation, visit func(v ir.Value, n int64)) (found bool) {
	for i, n := range metadata(op.Operand(0).Type()) {
		if v := op.Result(1 + i); n != ir.Dynamic && v.HasUses() {
			if found = true; visit != nil {
				visit(v, n)
			}
		}
	}
	return found
}

func settleMetadata(r *rewrite.Rewriter, op ir.Operation) bool {
	return eachStatic(op, func(v ir.Value, n int64) { r.ReplaceUses(v, r.Index(n)) }) && r.Modified(op)
}

// foldMetadata drops a cast, once what that tells has been put to use.
func foldMetadata(_ *rewrite.Folding, op ir.Operation) bool {
	source := beforeCast(op)
	return !source.IsNil() && affine.IsStrided(source.Type()) && !eachStatic(op, nil) && shaped.Bypass(op, 0)
}

// foldReinterpretation looks through views that keep the base of their source.
func foldReinterpretation(f *rewrite.Folding, op ir.Operation) bool {
	view, t := op.Operand(0).Op(), op.Result(0).Type()
	if repeats(op) || view.Name() == "memref.cast" || view.Name() == "memref.subview" && shaped.AllAre(shaped.List(view, "offsets"), 0) {
		return shaped.Bypass(op, 0)
	}
	return op.Operand(0).Type() == t && isAllStatic(t) && metadata(t)[0] == 0 && f.ToValue(op.Operand(0))
}

// reinterpretMetadata goes back to the memref whose base op is given, and drops op if it
// puts that together as it was.
func reinterpretMetadata(r *rewrite.Rewriter, op ir.Operation) bool {
	parts := op.Operand(0).Op()
	if parts.Name() != "memref.extract_strided_metadata" || parts.Operand(0) == op.Result(0) {
		return false
	}
	source, s := parts.Operand(0), shaped.SliceOf(op)
	if !CanCast(source.Type(), op.Result(0).Type()) {
		return r.SetOperand(op, 0, source)
	}
	given := append(append(s.Offsets, s.Sizes...), s.Strides...)
	for i, n := range metadata(source.Type()) {
		if given[i].Value != parts.Result(1+i) && (n == ir.Dynamic || !shaped.Is(given[i], n)) {
			return r.SetOperand(op, 0, source)
		}
	}
	return shaped.ReplaceCast(r, op, source)
}

func settleReinterpretation(r *rewrite.Rewriter, op ir.Operation) bool {
	if !shaped.HasConstantInList(op) {
		return false
	}
	s, old, changed := shaped.SliceOf(op), op.Result(0).Type(), false
	for s.Settle(true) {
		changed = true
	}
	offsets, sizes, strides := s.Static()
	t := StridedView(old, sizes, strides, offsets[0])
	return changed && CanCast(t, old) && r.ReplaceWith(op, "memref.cast", s.Build(r, op.Name(), op.Operand(0), t).Result(0))
}

func expandCast(r *rewrite.Rewriter, op ir.Operation) bool {
	source, old := shaped.Uncast(op.Operand(0)), op.Result(0).Type()
	if source == op.Operand(0) {
		return false
	}
	runs, sizes := shaped.RunsOf(op), shaped.List(op, "output_shape")
	shaped.Settle(sizes, 0)
	shape, _ := shaped.Split(sizes)
	if !shaped.AreSizes(shape) || !slices.Equal(runs.Collapse(shape), source.Type().Shape()) {
		return false
	}
	t := ExpandedType(source.Type(), shape, op.Inherent("reassociation").Elems())
	if t == old {
		return r.SetOperand(op, 0, source)
	}
	return CanCast(t, old) && shaped.ReplaceCast(r, op, shaped.Expand(r, source, t, runs, sizes))
}

func collapseCast(r *rewrite.Rewriter, op ir.Operation) bool {
	source, old := shaped.Uncast(op.Operand(0)), op.Result(0).Type()
	if source == op.Operand(0) {
		return false
	}
	runs := shaped.RunsOf(op)
	shape := runs.Collapse(source.Type().Shape())
	if !shaped.AreSizes(shape) {
		return false
	}
	t := CollapsedType(source.Type(), shape, op.Inherent("reassociation").Elems())
	if t == old {
		return r.SetOperand(op, 0, source)
	}
	return !t.IsNil() && CanCast(t, old) && shaped.ReplaceCast(r, op, shaped.Collapse(r, source, t, runs))
}

func foldSubview(f *rewrite.Folding, op ir.Operation) bool {
	source := op.Operand(0)
	if source.Type() != op.Result(0).Type() {
		return false
	}
	return (isAllStatic(source.Type()) || repeats(op) && shaped.SameList(op, source.Op(), "sizes") &&
		shaped.AllAre(shaped.List(op, "offsets"), 0) && shaped.AllAre(shaped.List(op, "strides"), 1)) && f.ToValue(source)
}

// keptDimensions returns the dimension of its source that each of a subview stands for, or nil.
// Where there is a choice, it is the earlier ones that are dropped. With unscaled, those that are
// kept must have their stride in the source too, which is upstream's first choice.
func keptDimensions(op ir.Operation, unscaled bool) []int {
	view := op.Result(0).Type()
	offsets, sizes, steps := verify.StaticSlice(op)
	strides, _, _ := SliceLayout(op.Operand(0).Type(), offsets, steps)
	sourceStrides, _, _ := affine.StridesAndOffset(op.Operand(0).Type())
	viewStrides, _, _ := affine.StridesAndOffset(view)
	kept, left := make([]int, view.Rank()), view.Rank()
	for i := len(sizes) - 1; i >= 0; i-- {
		if left > 0 && sizes[i] == view.Shape()[left-1] && strides[i] == viewStrides[left-1] && (!unscaled || strides[i] == sourceStrides[i]) {
			left--
			kept[left] = i
		} else if sizes[i] != 1 {
			return nil
		}
	}
	if left > 0 {
		return nil
	}
	return kept
}

// reslice replaces a subview by a cast of one that takes s from source, unless that would be invalid.
func reslice(r *rewrite.Rewriter, op ir.Operation, source ir.Value, s *shaped.Slice) bool {
	offsets, sizes, steps := s.Static()
	kept := keptDimensions(op, true)
	if kept == nil {
		kept = keptDimensions(op, false)
	}
	if kept == nil || slices.Contains(steps, 0) || !s.Fits(op, source.Type()) || sliceOverflows(source.Type(), offsets, steps) {
		return false
	}
	strides, offset, _ := SliceLayout(source.Type(), offsets, steps)
	viewSizes, viewStrides := make([]int64, len(kept)), make([]int64, len(kept))
	for i, dim := range kept {
		viewSizes[i], viewStrides[i] = sizes[dim], strides[dim]
	}
	t := StridedView(source.Type(), viewSizes, viewStrides, offset)
	return stridesReduceTo(sizes, strides, viewStrides) && CanCast(t, op.Result(0).Type()) &&
		r.ReplaceWith(op, "memref.cast", s.Build(r, op.Name(), source, t).Result(0))
}

func settleSubview(r *rewrite.Rewriter, op ir.Operation) bool {
	if !shaped.HasConstantInList(op) {
		return false
	}
	s := shaped.SliceOf(op)
	for s.Settle(true) {
		if reslice(r, op, op.Operand(0), &s) {
			return true
		}
	}
	return false
}

func subviewCast(r *rewrite.Rewriter, op ir.Operation) bool {
	source := shaped.Uncast(op.Operand(0))
	if source == op.Operand(0) || shaped.HasConstantIndex(op) {
		return false
	}
	s := shaped.SliceOf(op)
	return reslice(r, op, source, &s)
}

func castWholeSubview(r *rewrite.Rewriter, op ir.Operation) bool {
	source, t := op.Operand(0), op.Result(0).Type()
	return source.Type().Rank() == t.Rank() && source != op.Result(0) && shaped.IsWhole(op, source.Type()) && CanCast(source.Type(), t) &&
		shaped.ReplaceCast(r, op, source)
}

func foldTranspose(f *rewrite.Folding, op ir.Operation) bool {
	source, permutation := op.Operand(0), op.Inherent("permutation").AffineMap()
	if permutation.IsIdentity() && source.Type() == op.Result(0).Type() {
		return f.ToValue(source)
	}
	if !repeats(op) || !shaped.Bypass(op, 0) {
		return false
	}
	op.SetAttr("permutation", affine.Compose(permutation, source.Op().Inherent("permutation").AffineMap()).AsAttr())
	return true
}

func foldView(f *rewrite.Folding, op ir.Operation) bool {
	shift, ok := f.Constant(1).Int64()
	return ok && shift == 0 && op.Result(0).Type().HasStaticShape() && f.ToValue(op.Operand(0))
}

func settleView(r *rewrite.Rewriter, op ir.Operation) bool {
	return shaped.HasConstantIndex(op) && shaped.SettleSizes(r, op)
}

func viewCast(r *rewrite.Rewriter, op ir.Operation) bool {
	source := beforeCast(op)
	return !source.IsNil() && source.Type().HasIdentityLayout() && r.ReplaceWith(op, "memref.view", source, op.Operand(1), op.Values("sizes"))
}
