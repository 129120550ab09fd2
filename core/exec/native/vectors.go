package native

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/ir"
)

func (b builder) clone(op ir.Operation) ir.Operation {
	clone := op.Clone()
	b.next.Block().Insert(clone, b.next)
	return clone
}

// chooseRow rewrites a vector.extract or insert whose position is dynamic before the last dimension.
// LLVM holds rows in an aggregate, which only constants can index, so this selects among them all.
func chooseRow(op ir.Operation) {
	b, position := before(op), op.Attr("static_position").Ints()
	dim, at := slices.Index(position, ir.Dynamic), 1
	if op.Name() == "vector.insert" {
		at = 2
	}
	t := op.Operand(at - 1).Type()
	if dim < 0 || dim == t.Rank()-1 || t.IsScalableDim(dim) {
		return
	}
	var chosen ir.Value
	var rows []ir.Operation
	for n := range t.Shape()[dim] {
		row, fixed := b.clone(op), slices.Clone(position)
		fixed[dim] = n
		row.SetAttr("static_position", b.DenseI64Array(fixed))
		row.SetOperands(slices.Delete(op.Operands(), at, at+1))
		if rows = append(rows, row); n == 0 {
			chosen = row.Result(0)
		} else {
			chosen = b.value("arith.select", chosen.Type(), b.compare(eq, op.Operand(at), b.constant(b.Index(), n)), row.Result(0), chosen)
		}
	}
	replace(op, chosen)
	for _, row := range rows {
		chooseRow(row)
	}
}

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

// reduceSomething gives a dimension of size 1 to a vector.multi_reduction along none, as LLVM would drop its accumulator.
func reduceSomething(op ir.Operation) {
	if b, t := before(op), op.Operand(0).Type(); len(op.Attr("reduction_dims").Ints()) == 0 {
		higher := b.Vector(append([]int64{1}, t.Shape()...), t.Elem(), append([]bool{false}, t.ScalableDims()...))
		op.SetOperand(0, b.value("vector.broadcast", higher, op.Operand(0)))
		op.SetAttr("reduction_dims", b.DenseI64Array([]int64{0}))
	}
}

// unmaskReduction rewrites the vector.mask around a vector.multi_reduction that has one term for each result.
// Where that mask is not set LLVM gives the term, and not the accumulator.
func unmaskReduction(mask, op ir.Operation) {
	b, from, to := before(mask), op.Operand(0).Type(), op.Result(0).Type()
	for _, dim := range op.Attr("reduction_dims").Ints() {
		if from.Shape()[dim] != 1 || from.IsScalableDim(int(dim)) {
			return
		}
	}
	var isSet ir.Value
	if to.IsVector() {
		isSet = b.value("vector.shape_cast", to.WithElem(b.Int(1)), mask.Operand(0))
	} else {
		isSet = b.value("vector.extract", b.Int(1), mask.Operand(0))
		isSet.Op().SetAttr("static_position", b.DenseI64Array(make([]int64, from.Rank())))
	}
	whole := b.clone(op)
	reduceSomething(whole)
	replace(mask, b.value("arith.select", to, isSet, whole.Result(0), op.Operand(1)))
}
