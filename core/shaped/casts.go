package shaped

import (
	"github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
)

// Refines reports whether two ranked tensor or memref types are alike, but that a may state
// sizes, strides or an offset that b leaves open. Memrefs must be strided.
func Refines(a, b ir.Type) bool {
	if a.Kind() != b.Kind() || !a.HasRank() || a.Elem() != b.Elem() || a.Encoding() != b.Encoding() || !refines(a.Shape(), b.Shape()) {
		return false
	}
	if !a.IsMemRef() {
		return true
	}
	aStrides, aOffset, aStrided := affine.StridesAndOffset(a)
	bStrides, bOffset, bStrided := affine.StridesAndOffset(b)
	return aStrided && bStrided && refines(append(aStrides, aOffset), append(bStrides, bOffset))
}

func refines(a, b []int64) bool {
	for i, n := range b {
		if i >= len(a) || n != ir.Dynamic && n != a[i] {
			return false
		}
	}
	return len(a) == len(b)
}

// Uncast returns the source of the tensor.cast or memref.cast that defines v, if its type
// [Refines] that of v. Otherwise it returns v.
func Uncast(v ir.Value) ir.Value {
	if cast := v.Op(); (cast.Name() == "tensor.cast" || cast.Name() == "memref.cast") && Refines(cast.Operand(0).Type(), v.Type()) {
		return cast.Operand(0)
	}
	return v
}

// Cast inserts a tensor.cast or memref.cast of v to t, unless v has that type.
func Cast(r *rewrite.Rewriter, v ir.Value, t ir.Type) ir.Value {
	if v.Type() == t {
		return v
	}
	return r.Value(named(t, "cast"), v, t)
}

// ReplaceCast replaces op by values, each [Cast] to the type of its result.
func ReplaceCast(r *rewrite.Rewriter, op ir.Operation, values ...ir.Value) bool {
	for i, v := range values {
		values[i] = Cast(r, v, op.Result(i).Type())
	}
	return r.Replace(op, values...)
}

// FoldTensorCasts is a [rewrite.Folder] that applies [Uncast] to each operand that is a tensor.
func FoldTensorCasts(_ *rewrite.Folding, op ir.Operation) (changed bool) {
	for i := range op.NumOperands() {
		if v := op.Operand(i); v.Type().IsTensor() && Uncast(v) != v {
			op.SetOperand(i, Uncast(v))
			changed = true
		}
	}
	return changed
}

// FoldMemRefCasts is a [rewrite.Folder] that replaces each operand which is a memref.cast of a
// ranked memref by that. A store keeps the cast of what it stores.
func FoldMemRefCasts(_ *rewrite.Folding, op ir.Operation) (changed bool) {
	for i := range op.NumOperands() {
		cast := op.Maker(i)
		if cast.IsNil() || cast.Def().Name != "memref.cast" {
			continue
		}
		if v := op.Operand(i); cast.Operand(0) != v && cast.Operand(0).Type().HasRank() &&
			(i > 0 || op.NumOperands() == 1 || op.Operand(1).Type().Elem() != v.Type()) {
			op.SetOperand(i, cast.Operand(0))
			changed = true
		}
	}
	return changed
}

// Bypass makes operand i of op the first operand of the operation that defines it. It refuses
// where that is the same value, as it may be in a graph.
func Bypass(op ir.Operation, i int) bool {
	v := op.Operand(i)
	source := v.Op().Operand(0)
	if source != v {
		op.SetOperand(i, source)
	}
	return source != v
}
