package native

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
)

// isolateTransfer is for a transfer on a tensor. LLVM folds one with another, and takes a write at constant
// zeros to replace all elements, whatever their masks and permutation maps say.
func isolateTransfer(op ir.Operation) {
	conceal(op, 0)
	order := op.Attr("permutation_map").AffineMap()
	isPlain := op.Value("mask").IsNil() && affine.IsMinorIdentity(order) && len(order.Results()) == order.NumDims()
	if op.Name() == "vector.transfer_write" && !isPlain && order.NumDims() > 0 {
		conceal(op, 2)
	}
}

// limitStarts keeps a transfer that starts far past the end of its array from wrapping around, as LLVM lets it.
func limitStarts(op ir.Operation) {
	b, first := before(op), slices.Index(op.OperandTypes(), op.Value("base").Type())+1
	for i, e := range op.Attr("permutation_map").AffineMap().Results() {
		if e.Kind() == ir.AffineDim && !op.Attr("in_bounds").Elems()[i].Bool() {
			at := first + e.Position()
			if start, ok := iface.ConstantInt(op.Operand(at)); !ok || start > farthestStart {
				op.SetOperand(at, b.value("arith.minsi", b.Index(), op.Operand(at), b.constant(b.Index(), farthestStart)))
			}
		}
	}
}

const farthestStart = 1 << 62

// setMask gives a transfer a mask of its own.
func setMask(op ir.Operation, mask ir.Value) {
	sizes := slices.Clone(op.Attr(ir.OperandSegmentSizes).Ints())
	op.SetOperands(append(op.Operands()[:op.NumOperands()-int(sizes[3])], mask))
	sizes[3] = 1
	op.SetAttr(ir.OperandSegmentSizes, op.Context().DenseI32Array(sizes))
}

// unmaskAccess takes a transfer or a gather out of its vector.mask. LLVM would drop the operation's own mask, and
// what a gather passes through.
func unmaskAccess(outer, op ir.Operation) {
	b, mask := before(outer), outer.Operand(0)
	op = b.clone(op)
	if own := op.Value("mask"); !own.IsNil() {
		mask = before(op).value("arith.andi", mask.Type(), mask, own)
	}
	if isTransfer(op) {
		setMask(op, mask)
	} else {
		op.SetOperand(op.NumOperands()-2, mask)
	}
	unmask(outer, op.Results())
	avoidFolds(op)
}

// unmask replaces a vector.mask with some values, and with what it passes through where it is not set.
func unmask(outer ir.Operation, values []ir.Value) {
	if rest := outer.Value("passthru"); !rest.IsNil() {
		values[0] = before(outer).value("arith.select", rest.Type(), outer.Operand(0), values[0], rest)
	}
	replace(outer, values...)
}

// straighten makes a masked transfer of several dimensions follow the last ones of its array, in their order.
// LLVM unrolls its mask as if that had the order of the vector.
func straighten(op ir.Operation) {
	b, order, mask := before(op), op.Attr("permutation_map").AffineMap(), op.Value("mask")
	isRead, vector := op.Name() == "vector.transfer_read", op.Operand(0)
	if isRead {
		vector = op.Result(0)
	}
	t, results := vector.Type(), order.Results()
	if mask.IsNil() || t.Rank() < 2 || t.IsScalable() || affine.IsMinorIdentity(order) || op.Value("base").Type().Elem().IsVector() {
		return
	}
	// Sorted has first the dimensions of the vector that are broadcast, and then the others in the array's order.
	sorted, sizes, inBounds := affine.BroadcastResults(order), []int64{}, []ir.Attribute{}
	for dim := range order.NumDims() {
		if i := slices.Index(results, b.Dim(dim)); i >= 0 {
			sorted, sizes, inBounds = append(sorted, int64(i)), append(sizes, t.Shape()[i]), append(inBounds, op.Attr("in_bounds").Elems()[i])
		} else if len(sizes) > 0 {
			sizes, inBounds = append(sizes, 1), append(inBounds, b.Bool(true))
		}
	}
	if len(sizes) == 0 {
		return
	}
	straight := fixedVector(sizes, t.Elem())
	op.SetAttr("permutation_map", affine.MinorIdentity(b.Context, order.NumDims(), len(sizes)).Attribute)
	op.SetAttr("in_bounds", b.Array(inBounds))
	setMask(op, b.value("vector.shape_cast", straight.WithElem(b.Int(1)), mask))
	if !isRead {
		op.SetOperand(0, b.value("vector.shape_cast", straight, b.transpose(vector, sorted)))
		return
	}
	shape, back := make([]int64, t.Rank()), make([]int64, t.Rank())
	for i, dim := range sorted {
		shape[i], back[dim] = t.Shape()[dim], int64(i)
	}
	amend(vector, straight, func(b builder) ir.Value {
		read := b.value("vector.shape_cast", mask.Type().WithElem(t.Elem()), vector)
		return b.transpose(b.value("vector.broadcast", fixedVector(shape, t.Elem()), read), back)
	})
}

// spellTransfer turns a load or a store of a vector of several dimensions, which LLVM does not lower, into a transfer.
// It returns the operation that now makes the access.
func spellTransfer(op ir.Operation) ir.Operation {
	b, array, indices := before(op), op.Value("base"), op.Values("indices")
	isRead, moved := op.NumResults() > 0, "valueToStore"
	if isRead {
		moved = "result"
	}
	vector := op.Value(moved)
	t := vector.Type()
	if t.Rank() < 2 || t.Rank() > len(indices) || t.IsScalable() || array.Type().Elem().IsVector() {
		return op
	}
	name, s := "vector.transfer_write", ir.State{Operands: append([]ir.Value{vector, array}, indices...)}
	sizes := []int64{1, 1, int64(len(indices)), 0}
	if isRead {
		name, sizes = "vector.transfer_read", []int64{1, int64(len(indices)), 1, 0}
		s.Operands, s.Types = append(s.Operands[1:], b.value("ub.poison", t.Elem())), []ir.Type{t}
	}
	transfer := b.create(&s, name)
	transfer.SetAttr(ir.OperandSegmentSizes, b.DenseI32Array(sizes))
	transfer.SetAttr("permutation_map", affine.MinorIdentity(b.Context, len(indices), t.Rank()).Attribute)
	transfer.SetAttr("in_bounds", b.Array(slices.Repeat([]ir.Attribute{b.Bool(true)}, t.Rank())))
	results := transfer.Results()
	if isOneOf(op, "vector.maskedload", "vector.maskedstore") {
		if setMask(transfer, op.Value("mask")); isRead {
			results[0] = b.value("arith.select", t, op.Value("mask"), results[0], op.Value("pass_thru"))
		}
	}
	replace(op, results...)
	return transfer
}
