package vector

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
)

func foldKnownElements(f *rewrite.Folding, op ir.Operation) bool {
	if list, ok := producer(op.Operand(0), "vector.from_elements"); ok {
		return f.ToValue(list.Operands()...)
	}
	v, ok := input(op, "vector.broadcast")
	return ok && !v.Type().IsVector() && f.ToValue(slices.Repeat([]ir.Value{v}, op.NumResults())...)
}

func elementsOfBroadcast(r *rewrite.Rewriter, op ir.Operation) bool {
	v, ok := input(op, "vector.broadcast")
	if !ok || !v.Type().IsVector() {
		return false
	}
	from, t := v.Type(), sourceType(op)
	strides := make([]int64, t.Rank()-from.Rank(), t.Rank())
	for i, stride := range stridesOf(from) {
		strides = append(strides, stride*min(from.Shape()[i]-1, 1))
	}
	return r.Replace(op, permuted(r.Build("vector.to_elements", v).Results(), lattice(t, 0, strides))...)
}

func foldReassembled(f *rewrite.Folding, op ir.Operation) bool {
	list, ok := producer(op.Operand(0), "vector.to_elements")
	return ok && sourceType(list) == resultType(op) && slices.Equal(op.Operands(), list.Results()) && f.ToValue(list.Operand(0))
}

func elementsToBroadcast(r *rewrite.Rewriter, op ir.Operation) bool {
	for i := range op.NumOperands() {
		if op.Operand(i) != op.Operand(0) {
			return false
		}
	}
	return r.ReplaceWith(op, "vector.broadcast", op.Operand(0))
}

// elementsToShapeCast is for elements that are, in order, all of what one extract would give.
func elementsToShapeCast(r *rewrite.Rewriter, op ir.Operation) bool {
	source, ok := input(op, "vector.extract")
	if !ok || op.NumOperands() == 1 || !isCountable(source.Type()) {
		return false
	}
	t, count := source.Type(), volume{base: int64(op.NumOperands())}
	first := ints(op.Operand(0).Op(), "static_position")
	depth := t.Rank()
	for depth > 0 && volumeFrom(t, depth).base < count.base {
		depth--
	}
	if len(first) != t.Rank() || volumeFrom(t, depth) != count {
		return false
	}
	start := linear(t, first[:depth])
	for i := range op.NumOperands() {
		element, ok := producer(op.Operand(i), "vector.extract")
		if !ok || element.Operand(0) != source {
			return false
		}
		if position, isStatic := positionOf(element); !isStatic || linear(t, position) != start+int64(i) {
			return false
		}
	}
	part := r.Fold("vector.extract", source, "static_position", r.Context().DenseI64Array(first[:depth]))
	return r.ReplaceWith(op, "vector.shape_cast", part)
}

func foldShuffleToOperand(f *rewrite.Folding, op ir.Operation) bool {
	mask := ints(op, "mask")
	for i, index := range mask {
		if index != mask[0]+int64(i) {
			return false
		}
	}
	shape := sourceType(op).Shape()
	if len(shape) > 0 && mask[0] == shape[0] {
		return f.ToValue(op.Operand(1))
	}
	return mask[0] == 0 && f.ToValue(op.Operand(0))
}

func shuffleToInterleave(r *rewrite.Rewriter, op ir.Operation) bool {
	t, mask := sourceType(op), ints(op, "mask")
	half := len(mask) / 2
	if t.Rank() > 1 || t != op.Operand(1).Type() || len(mask)%2 != 0 || int64(half) != t.NumElements() {
		return false
	}
	for i, index := range mask {
		if index != int64(i/2+i%2*half) {
			return false
		}
	}
	return r.ReplaceWith(op, "vector.interleave", op.Operand(0), op.Operand(1))
}

func shuffleToBroadcast(r *rewrite.Rewriter, op ir.Operation) bool {
	mask := ints(op, "mask")
	return sourceType(op).Rank() == 0 && len(mask) == 1 && r.ReplaceWith(op, "vector.broadcast", op.Operand(int(mask[0]&1)))
}
