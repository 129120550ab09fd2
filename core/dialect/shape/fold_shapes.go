package shape

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/verify"
)

// replaceConverted replaces op by the shape v, if that has its type or converts to it.
func replaceConverted(r *rewrite.Rewriter, op ir.Operation, v ir.Value) bool {
	switch t := op.Result(0).Type(); {
	case v.Op() == op:
		return false
	case v.Type() == t:
		return r.Replace(op, v)
	case t.Is(shapeType):
		return r.ReplaceWith(op, "shape.from_extent_tensor", v)
	default:
		return verify.CompatiblyShaped(v.Type(), t) && r.ReplaceWith(op, "tensor.cast", v)
	}
}

func constantShape(r *rewrite.Rewriter, extents []int64) ir.Value {
	return r.Value("shape.const_shape", "shape", shapeAttr(r.Context(), extents))
}

// replaceByConstant replaces op by a shape, if its type admits that rank.
func replaceByConstant(r *rewrite.Rewriter, op ir.Operation, extents []int64) bool {
	value, t := shapeAttr(r.Context(), extents), op.Result(0).Type()
	if t.Is(shapeType) {
		return r.ReplaceWith(op, "shape.const_shape", "shape", value)
	}
	return verify.CompatiblyShaped(value.Type(), t) && replaceConverted(r, op, constantShape(r, extents))
}

// constantExtents returns those of v if a shape.const_shape defines it.
func constantExtents(v ir.Value) (_ []int64, ok bool) {
	if v.Op().Name() != "shape.const_shape" {
		return nil, false
	}
	return extentsOf(iface.Constant(v))
}

// withOperands replaces op by one that differs only in its operands.
func withOperands(r *rewrite.Rewriter, op ir.Operation, operands []ir.Value) bool {
	return r.ReplaceWith(op, op.Name(), operands, op.Attrs())
}

func forwardOnlyOperand(r *rewrite.Rewriter, op ir.Operation) bool {
	return op.NumOperands() == 1 && replaceConverted(r, op, op.Operand(0))
}

func dropRepeatedOperands(r *rewrite.Rewriter, op ir.Operation) bool {
	var kept []ir.Value
	seen := valueSet{}
	for _, v := range op.Operands() {
		if !seen[v.ID()] {
			kept, seen[v.ID()] = append(kept, v), true
		}
	}
	// A constraint needs two.
	return len(kept) < op.NumOperands() && (len(kept) > 1 || op.Name() != "shape.cstr_broadcastable") && withOperands(r, op, kept)
}

// dropScalarShapes removes the operands of rank 0, which broadcast to anything.
func dropScalarShapes(r *rewrite.Rewriter, op ir.Operation) bool {
	var kept []ir.Value
	for _, v := range op.Operands() {
		if extents, ok := constantExtents(v); (!ok || len(extents) > 0) && (!v.Type().IsTensor() || v.Type().Shape()[0] != 0) {
			kept = append(kept, v)
		}
	}
	switch {
	case len(kept) < 2 && op.Name() == "shape.cstr_broadcastable":
		return pass(r, op)
	case len(kept) == 0:
		return replaceByConstant(r, op, nil)
	}
	return len(kept) < op.NumOperands() && withOperands(r, op, kept)
}

// uncastOperands looks through casts that hide a rank.
func uncastOperands(r *rewrite.Rewriter, op ir.Operation) bool {
	operands, changed := op.Operands(), false
	for i, v := range operands {
		if cast := v.Op(); cast.Name() == "tensor.cast" && !v.Type().HasStaticShape() && isShape(cast.Operand(0).Type()) && cast.Operand(0) != v {
			operands[i], changed = cast.Operand(0), true
		}
	}
	return changed && withOperands(r, op, operands)
}

// stateRank gives a broadcast the greatest rank of its operands, if all of those are known.
func stateRank(r *rewrite.Rewriter, op ir.Operation) bool {
	if t := op.Result(0).Type(); !t.IsTensor() || t.HasStaticShape() {
		return false
	}
	var rank int64
	for _, t := range op.OperandTypes() {
		if !t.HasStaticShape() {
			return false
		}
		rank = max(rank, t.NumElements())
	}
	return replaceConverted(r, op, r.Value(op.Name(), op.Operands(), extentTensor(r.Context(), rank), op.Attrs()))
}

// joinConstantShapes broadcasts the constant operands, as far as they agree, to a last one.
func joinConstantShapes(r *rewrite.Rewriter, op ir.Operation) bool {
	var joined []int64
	var rest []ir.Value
	for _, v := range op.Operands() {
		extents, ok := constantExtents(v)
		if ok {
			extents, ok = broadcast(joined, extents)
		}
		if ok {
			joined = extents
		} else {
			rest = append(rest, v)
		}
	}
	return op.NumOperands()-len(rest) > 1 && withOperands(r, op, append(rest, constantShape(r, joined)))
}

// undoConversion drops one from a size to an index and back, or the other way round.
func undoConversion(r *rewrite.Rewriter, op ir.Operation) bool {
	inner := op.Operand(0).Op()
	if inner.Name() == op.Name() || !iface.Names("shape.index_to_size shape.size_to_index", inner.Name()) {
		return false
	}
	source := inner.Operand(0)
	return source.Type() == op.Result(0).Type() && replaceConverted(r, op, source)
}

func rankOfTensor(r *rewrite.Rewriter, op ir.Operation) bool {
	t := measured(op.Operand(0)).Type()
	return t.Kind() == ir.RankedTensorType && r.Replace(op, r.Materialize(op, sizeAttr(r.Context(), int64(t.Rank())), op.Result(0).Type()))
}

func shapeOfReshape(r *rewrite.Rewriter, op ir.Operation) bool {
	reshape, t := op.Operand(0).Op(), op.Result(0).Type()
	if reshape.Name() != "tensor.reshape" || !t.IsTensor() {
		return false
	}
	extents := reshape.Operand(1)
	if extents.Type().Elem().IsIndex() {
		return replaceConverted(r, op, extents)
	}
	return verify.CompatiblyShaped(extents.Type(), t) && extents.Type().Encoding() == t.Encoding() && r.ReplaceWith(op, "arith.index_cast", extents)
}

func shapeOfStatic(r *rewrite.Rewriter, op ir.Operation) bool {
	t := op.Operand(0).Type()
	return t.HasRank() && !slices.Contains(sizesOf(t), ir.Dynamic) && replaceByConstant(r, op, t.Shape())
}

// castShapeOf has a shape.shape_of give the type that it is cast to.
func castShapeOf(r *rewrite.Rewriter, op ir.Operation) bool {
	v, t := measured(op.Operand(0)), op.Result(0).Type()
	return v.Type().Kind() == ir.RankedTensorType && isShape(t) && (!t.HasStaticShape() || t.NumElements() == int64(v.Type().Rank())) &&
		r.ReplaceWith(op, "shape.shape_of", v)
}

func extractFromShapeOf(r *rewrite.Rewriter, op ir.Operation) bool {
	v := measured(op.Operand(0))
	return v.Type().IsTensor() && (!v.Type().HasRank() || v.Type().Rank() > 0) && r.ReplaceWith(op, "tensor.dim", v, op.Operand(1))
}
