package tensor

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/shaped"
)

func foldReshape(f *rewrite.Folding, op ir.Operation) bool {
	source, t := op.Operand(0), op.Result(0).Type()
	if first := maker(op, 0, "tensor.reshape"); !first.IsNil() {
		from := first.Operand(0).Type()
		return (!from.HasStaticShape() || !t.HasStaticShape() || from.NumElements() == t.NumElements()) && shaped.Bypass(op, 0)
	}
	if source.Type() != t || !t.HasRank() {
		return false
	}
	if t.Rank() > 1 {
		sizes := maker(op, 1, "tensor.from_elements")
		if sizes.IsNil() {
			return false
		}
		for i, size := range t.Shape() {
			dim := maker(sizes, i, "tensor.dim")
			if !shaped.Is(shaped.Of(sizes.Operand(i)), size) &&
				(dim.IsNil() || dim.Operand(0) != source || !shaped.Is(shaped.Of(dim.Operand(1)), int64(i))) {
				return false
			}
		}
	}
	return f.ToValue(source)
}

// remake replaces a reshape of what the named operation makes by that operation, if the shapes are static.
func remake(r *rewrite.Rewriter, op ir.Operation, name string) bool {
	source, from, to := maker(op, 0, name), op.Operand(0).Type(), op.Result(0).Type()
	return !source.IsNil() && from.HasStaticShape() && to.HasStaticShape() && from.NumElements() == to.NumElements() &&
		r.ReplaceWith(op, name, source.Operands())
}

func reshapeSplat(r *rewrite.Rewriter, op ir.Operation) bool { return remake(r, op, "tensor.splat") }

func reshapeElements(r *rewrite.Rewriter, op ir.Operation) bool {
	return remake(r, op, "tensor.from_elements")
}

func collapseCast(r *rewrite.Rewriter, op ir.Operation) bool {
	source := shaped.Uncast(op.Operand(0))
	if source == op.Operand(0) {
		return false
	}
	runs := shaped.RunsOf(op)
	shape := runs.Collapse(source.Type().Shape())
	if !shaped.AreSizes(shape) {
		return false
	}
	if t := shaped.Plain(source.Type(), shape); t != op.Result(0).Type() {
		return shaped.ReplaceCast(r, op, shaped.Collapse(r, source, t, runs))
	}
	return r.SetOperand(op, 0, source)
}

// expandCast makes the constant sizes static into which a size that a cast forgot is split.
func expandCast(r *rewrite.Rewriter, op ir.Operation) bool {
	source, t := shaped.Uncast(op.Operand(0)), op.Result(0).Type()
	if source == op.Operand(0) {
		return false
	}
	runs, sizes, changed := shaped.RunsOf(op), shaped.List(op, "output_shape"), false
	for i, size := range source.Type().Shape() {
		changed = size != ir.Dynamic && shaped.Settle(sizes[runs.Start(i):runs[i]], 0) || changed
	}
	for i, size := range t.Shape() {
		if size != ir.Dynamic {
			sizes[i] = shaped.Static(op.Context(), size)
		}
	}
	shape, _ := shaped.Split(sizes)
	collapsed := runs.Collapse(shape)
	if !changed || !shaped.AreSizes(shape) || !shaped.AreSizes(collapsed) {
		return false
	}
	input := r.Value("tensor.cast", op.Operand(0), shaped.Plain(t, collapsed))
	return r.ReplaceWith(op, "tensor.cast", shaped.Expand(r, input, shaped.Plain(t, shape), runs, sizes))
}
