package vector

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
)

// foldSameType is for operations that have nothing to do if their first operand has the result's type.
func foldSameType(f *rewrite.Folding, op ir.Operation) bool {
	return sourceType(op) == resultType(op) && (op.Name() != "vector.extract" || keptRank(op) == resultType(op).Rank()) && f.ToValue(op.Operand(0))
}

// bypass makes v the first operand of op, if it is not yet.
func bypass(op ir.Operation, v ir.Value) bool {
	old := op.Operand(0)
	op.SetOperand(0, v)
	return v != old
}

func foldCastOfCast(_ *rewrite.Folding, op ir.Operation) bool {
	v, ok := input(op, op.Name())
	return ok && bypass(op, v)
}

// foldBroadcastOfShapeCast passes over a cast that only adds or drops leading dimensions.
func foldBroadcastOfShapeCast(_ *rewrite.Folding, op ir.Operation) bool {
	v, ok := input(op, "vector.shape_cast")
	return ok && broadcasts(v.Type(), resultType(op)) &&
		sameTail(v.Type(), sourceType(op), min(v.Type().Rank(), sourceType(op).Rank())) && bypass(op, v)
}

func broadcastOfBroadcast(r *rewrite.Rewriter, op ir.Operation) bool {
	v, ok := input(op, "vector.broadcast")
	return ok && v != op.Operand(0) && r.ReplaceWith(op, "vector.broadcast", v)
}

func foldShapeCastOfTranspose(_ *rewrite.Folding, op ir.Operation) bool {
	inner, ok := producer(op.Operand(0), "vector.transpose")
	return ok && keepsOrder(inner) && bypass(op, inner.Operand(0))
}

func foldShapeCastOfBroadcast(f *rewrite.Folding, op ir.Operation) bool {
	v, ok := input(op, "vector.broadcast")
	return ok && f.ToValue(v)
}

func shapeCastOfBroadcast(r *rewrite.Rewriter, op ir.Operation) bool {
	v, ok := input(op, "vector.broadcast")
	if !ok {
		return false
	}
	from, middle, t := v.Type(), sourceType(op), resultType(op)
	if sameVolume(from, t) {
		return r.ReplaceWith(op, "vector.shape_cast", v)
	}
	if !broadcasts(from, t) || from.IsVector() && !isCountable(t) {
		return false
	}
	// Along each dimension that varies, an element must repeat as often as it did.
	rank := vectorRank(from)
	for after := range rank {
		if !isUnit(from, rank-1-after) && volumeFrom(middle, middle.Rank()-after) != volumeFrom(t, t.Rank()-after) {
			return false
		}
	}
	return r.ReplaceWith(op, "vector.broadcast", v)
}

// orderOf returns the permutation of a transposition, and whether the same dimensions are
// scalable before and after, which the verifier does not ask.
func orderOf(op ir.Operation) ([]int64, bool) {
	order := ints(op, "permutation")
	for i, dim := range order {
		if resultType(op).IsScalableDim(i) != sourceType(op).IsScalableDim(int(dim)) {
			return nil, false
		}
	}
	return order, true
}

// keepsOrder reports whether a transposition moves only dimensions of one element.
func keepsOrder(op ir.Operation) bool {
	order, ok := orderOf(op)
	var last int64
	for _, dim := range order {
		if !isUnit(sourceType(op), int(dim)) {
			ok, last = ok && dim >= last, dim
		}
	}
	return ok
}

func foldIdleTranspose(f *rewrite.Folding, op ir.Operation) bool {
	return keepsOrder(op) && f.ToValue(op.Operand(0))
}

func transposeOfShapeCast(r *rewrite.Rewriter, op ir.Operation) bool {
	v, ok := input(op, "vector.shape_cast")
	return ok && keepsOrder(op) && r.ReplaceWith(op, "vector.shape_cast", v)
}

func transposeOfTranspose(r *rewrite.Rewriter, op ir.Operation) bool {
	inner, ok := producer(op.Operand(0), "vector.transpose")
	return ok && inner.Operand(0) != op.Operand(0) &&
		r.ReplaceWith(op, "vector.transpose", inner.Operand(0), "permutation", permuted(ints(inner, "permutation"), ints(op, "permutation")))
}

func transposeOfElements(r *rewrite.Rewriter, op ir.Operation) bool {
	list, ok := producer(op.Operand(0), "vector.from_elements")
	if !ok || resultType(op).IsScalable() {
		return false
	}
	strides := permuted(stridesOf(sourceType(op)), ints(op, "permutation"))
	return r.ReplaceWith(op, "vector.from_elements", permuted(list.Operands(), lattice(resultType(op), 0, strides)))
}

// transposeOfBroadcast is for a permutation that moves no dimension that varies, and none across one.
func transposeOfBroadcast(r *rewrite.Rewriter, op ir.Operation) bool {
	v, ok := input(op, "vector.broadcast")
	if !ok || !broadcasts(v.Type(), resultType(op)) {
		return false
	}
	lead, furthest := resultType(op).Rank()-vectorRank(v.Type()), int64(0)
	for i, dim := range ints(op, "permutation") {
		furthest = max(furthest, dim)
		if i >= lead && !isUnit(v.Type(), i-lead) && (dim != int64(i) || furthest != dim) {
			return false
		}
	}
	return r.ReplaceWith(op, "vector.broadcast", v)
}
