package native

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
)

// after returns a builder for what follows op, which is no terminator.
func after(op ir.Operation) builder { return before(op.Next()) }

// amend gives a result another type, and its users what convert adds to get from that to their own.
func amend(result ir.Value, t ir.Type, convert func(b builder) ir.Value) {
	uses := slices.Collect(result.Uses())
	result.SetType(t)
	converted := convert(after(result.Op()))
	for _, use := range uses {
		use.Owner.SetOperand(use.Index, converted)
	}
}

// retype makes op compute on other types, with the operation named cast on each side of it.
func retype(op ir.Operation, cast string, other func(ir.Type) ir.Type) {
	b := before(op)
	for i, v := range op.Operands() {
		if t := other(v.Type()); t != v.Type() {
			op.SetOperand(i, b.value(cast, t, v))
		}
	}
	for i, v := range b.next.Results() { // those of the vector.mask around op, if it has one
		if old, t := v.Type(), other(v.Type()); t != old {
			op.Result(i).SetType(t)
			amend(v, t, func(b builder) ir.Value { return b.value(cast, old, v) })
		}
	}
}

// flatten gives one dimension to the vectors of an operation that takes their lanes in order.
func flatten(op ir.Operation) {
	retype(op, "vector.shape_cast", func(t ir.Type) ir.Type {
		if !t.IsVector() || t.Rank() < 2 || t.IsScalable() {
			return t
		}
		return fixedVector([]int64{t.NumElements()}, t.Elem())
	})
}

// avoidIndex makes an operation compute on i64 in place of index.
func avoidIndex(op ir.Operation) {
	retype(op, "arith.index_cast", func(t ir.Type) ir.Type {
		if !t.ElemOrSelf().IsIndex() {
			return t
		}
		return t.WithElem(op.Context().Int(64))
	})
}

func fixedVector(shape []int64, element ir.Type) ir.Type {
	return element.Context().Vector(shape, element, make([]bool, len(shape)))
}
