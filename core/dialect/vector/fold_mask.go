package vector

import (
	"math"
	"slices"

	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
)

// isAll reports whether each bit of a mask is known to have the given value.
func isAll(mask ir.Value, value bool) bool {
	switch op := mask.Op(); op.Name() {
	case "vector.constant_mask":
		bounds := ints(op, "mask_dim_sizes")
		if value {
			return bounds[0] != 0 && (mask.Type().Rank() == 0 || slices.Equal(bounds, mask.Type().Shape()))
		}
		return bounds[0] == 0
	case "vector.create_mask":
		for i := range op.NumOperands() {
			if bound, ok := iface.ConstantInt(op.Operand(i)); ok && bound <= 0 {
				return !value
			}
		}
		return false
	}
	bit, ok := iface.SplatInteger(iface.Constant(mask))
	return ok && bit.IsZero() != value
}

// maskAround returns the vector.mask that op is in, if it is in one.
func maskAround(op ir.Operation) (ir.Operation, bool) {
	parent := op.Parent()
	return parent, parent.Name() == "vector.mask"
}

func isMasked(op ir.Operation) bool {
	_, ok := maskAround(op)
	return ok
}

func foldUniformMask(f *rewrite.Folding, op ir.Operation) bool {
	isFull := isAll(op.Result(0), true)
	return (isFull || isAll(op.Result(0), false)) && f.ToConstant(uniform(resultType(op), isFull))
}

// replaceByMask replaces op by a constant_mask with the bounds, which it confines to op's shape.
func replaceByMask(r *rewrite.Rewriter, op ir.Operation, bounds []int64) bool {
	for i := range bounds {
		size := int64(1)
		if shape := resultType(op).Shape(); len(shape) > 0 {
			size = shape[i]
		}
		bounds[i] = max(0, min(bounds[i], size))
	}
	if slices.Contains(bounds, 0) {
		clear(bounds)
	}
	return r.ReplaceWith(op, "vector.constant_mask", "mask_dim_sizes", bounds)
}

// timesScale returns n if v is n times vscale, and otherwise 0. So it does if that might overflow.
func timesScale(v ir.Value) int64 {
	if _, ok := producer(v, "vector.vscale"); ok {
		return 1
	}
	if product, ok := producer(v, "arith.muli"); ok {
		for i := range 2 {
			if n, ok := iface.ConstantInt(product.Operand(i)); ok && n <= math.MaxInt32 && product.Operand(1-i).Op().Name() == "vector.vscale" {
				return n
			}
		}
	}
	return 0
}

func toConstantMask(r *rewrite.Rewriter, op ir.Operation) bool {
	t, bounds := resultType(op), make([]int64, op.NumOperands())
	for i := range bounds {
		n, ok := iface.ConstantInt(op.Operand(i))
		if ok {
			ok = n < 0 || !t.IsScalableDim(i)
		} else {
			n = timesScale(op.Operand(i))
			ok = n > 0 && (t.Rank() == 0 || n >= t.Shape()[i])
		}
		if bounds[i] = n; !ok {
			return false
		}
	}
	return replaceByMask(r, op, bounds)
}

func extractOfMask(r *rewrite.Rewriter, op ir.Operation) bool {
	mask, ok := producer(op.Operand(0), "vector.create_mask")
	t, source, position := resultType(op), sourceType(op), ints(op, "static_position")
	if !ok || !t.IsVector() || keptRank(op) == 0 {
		return false
	}
	isOutside, isInside := isAll(op.Operand(0), false), true
	for i, index := range position {
		bound, ok := iface.ConstantInt(mask.Operand(i))
		isOutside = isOutside || ok && index >= bound
		isInside = isInside && ok && (index != ir.Dynamic || bound >= source.Shape()[i] && !source.IsScalableDim(i))
	}
	if isOutside {
		return r.Replace(op, r.Constant(uniform(t, false)))
	}
	return isInside && r.ReplaceWith(op, "vector.create_mask", mask.Operands()[len(position):])
}

func sliceOfCreatedMask(r *rewrite.Rewriter, op ir.Operation) bool {
	mask, ok := producer(op.Operand(0), "vector.create_mask")
	if !ok {
		return false
	}
	bounds := mask.Operands()
	for i, offset := range ints(op, "offsets") {
		// A bound far below zero would wrap around.
		if n, ok := iface.ConstantInt(bounds[i]); offset > 0 && (!ok || n < math.MinInt64+offset) {
			bounds[i] = r.Value("arith.maxsi", bounds[i], r.Index(0))
		}
		bounds[i] = r.Value("arith.subi", bounds[i], r.Index(offset))
	}
	return r.ReplaceWith(op, "vector.create_mask", bounds)
}

func sliceOfConstantMask(r *rewrite.Rewriter, op ir.Operation) bool {
	mask, ok := producer(op.Operand(0), "vector.constant_mask")
	if !ok {
		return false
	}
	bounds := slices.Clone(ints(mask, "mask_dim_sizes"))
	for i, offset := range ints(op, "offsets") {
		bounds[i] -= offset
	}
	return replaceByMask(r, op, bounds)
}

// rebuildMask replaces op by the mask that is its operand, with the listed dimensions of that.
func rebuildMask(r *rewrite.Rewriter, op ir.Operation, dims []int64) bool {
	switch mask := op.Operand(0).Op(); mask.Name() {
	case "vector.create_mask":
		return r.ReplaceWith(op, mask.Name(), permuted(mask.Operands(), dims))
	case "vector.constant_mask":
		return replaceByMask(r, op, permuted(ints(mask, "mask_dim_sizes"), dims))
	}
	return false
}

func transposeOfMask(r *rewrite.Rewriter, op ir.Operation) bool {
	order, ok := orderOf(op)
	return ok && len(order) > 0 && rebuildMask(r, op, order)
}

// shapeCastOfMask is for a cast that drops all last dimensions of one element, whose bit is set.
func shapeCastOfMask(r *rewrite.Rewriter, op ir.Operation) bool {
	mask, source, t := op.Operand(0).Op(), sourceType(op), resultType(op)
	isConstant, rank := mask.Name() == "vector.constant_mask", t.Rank()
	if !isConstant && mask.Name() != "vector.create_mask" || rank == 0 || rank >= source.Rank() || rank > 1 && isUnit(t, rank-1) {
		return false
	}
	var dims []int64
	for i := range source.Rank() {
		var ok bool
		switch {
		case i < rank:
			dims, ok = append(dims, int64(i)), sizeOf(source, i) == sizeOf(t, i)
		case isConstant:
			ok = ints(mask, "mask_dim_sizes")[i] == 1
		default:
			bound, _ := iface.ConstantInt(mask.Operand(i))
			ok = bound == 1
		}
		if !ok {
			return false
		}
	}
	return rebuildMask(r, op, dims)
}

// bodyOf returns the terminator of a vector.mask, and the operation before it or nil.
func bodyOf(mask ir.Operation) (yield, masked ir.Operation) {
	yield = mask.Region(0).Entry().Last()
	return yield, yield.Prev()
}

func foldEmptyMask(f *rewrite.Folding, op ir.Operation) bool {
	yield, masked := bodyOf(op)
	return masked.IsNil() && op.NumOperands() == 1 && op.NumResults() > 0 && f.ToValue(yield.Operands()...)
}

func emptyMaskToSelect(r *rewrite.Rewriter, op ir.Operation) bool {
	yield, masked := bodyOf(op)
	if !masked.IsNil() || op.NumOperands() != 2 || op.NumResults() != 1 {
		return false
	}
	t := resultType(op)
	return t == sourceType(yield) && t == op.Operand(1).Type() && t.IsVector() && maskFor(t) == sourceType(op) &&
		r.ReplaceWith(op, "arith.select", op.Operand(0), yield.Operand(0), op.Operand(1))
}

func unmask(r *rewrite.Rewriter, op ir.Operation) bool {
	_, masked := bodyOf(op)
	if masked.IsNil() || !isAll(op.Operand(0), true) {
		return false
	}
	r.Move(masked)
	return r.Replace(op, masked.Results()...)
}

// compareSteps decides one comparison of the steps with a number that none of them exceeds.
func compareSteps(r *rewrite.Rewriter, op ir.Operation) bool {
	const eq, ne, ult, ule, ugt, uge = 0, 1, 6, 7, 8, 9 // of arith.cmpi
	t := resultType(op)
	for use := range op.Result(0).Uses() {
		compare := use.Owner
		if t.IsScalable() || use.Index != 0 || compare.Name() != "arith.cmpi" {
			continue
		}
		splat, ok := iface.SplatInteger(iface.Constant(compare.Operand(1)))
		if !ok {
			continue
		}
		n, _ := splat.Int64(true)
		last, p := t.NumElements()-1, compare.IntAttr("predicate")
		if n > last && (p == eq || p == ne || p == ult || p == uge) || n >= last && (p == ule || p == ugt) {
			r.After(compare)
			return r.Replace(compare, r.Constant(uniform(resultType(compare), p == ne || p == ult || p == ule)))
		}
	}
	return false
}
