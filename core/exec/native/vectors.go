package native

import (
	"math"
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
)

func (b builder) clone(op ir.Operation) ir.Operation {
	clone := op.Clone()
	b.next.Block().Insert(clone, b.next)
	return clone
}

func (b builder) transpose(v ir.Value, permutation []int64) ir.Value {
	shape := make([]int64, len(permutation))
	for i, dim := range permutation {
		shape[i] = v.Type().Shape()[dim]
	}
	op := b.op("vector.transpose", fixedVector(shape, v.Type().Elem()), v)
	op.SetAttr("permutation", b.DenseI64Array(permutation))
	return op.Result(0)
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

// extendFactors gives the factors of a vector.contract the elements of its result, as LLVM lowers no other.
func extendFactors(op ir.Operation) {
	wide := op.Result(0).Type().ElemOrSelf()
	for i, v := range op.Operands()[:2] {
		switch narrow := v.Type().Elem(); {
		case narrow.IsFloat() && wide.IsFloat() && narrow.Width() < wide.Width():
			op.SetOperand(i, before(op).value("arith.extf", v.Type().WithElem(wide), v))
		case narrow.IsSignless() && wide.IsSignless() && narrow.Width() < wide.Width():
			op.SetOperand(i, before(op).value("arith.extsi", v.Type().WithElem(wide), v))
		}
	}
}

// reduceProducts turns a vector.contract that is no sum, which LLVM does not lower, into a vector.multi_reduction.
func reduceProducts(op ir.Operation) {
	b, kind, t := before(op), op.Inherent("kind"), op.Operand(0).Type()
	if acc := op.Operand(2).Type(); kind.EnumCase() == "add" || t.IsScalable() || op.Operand(1).Type().IsScalable() ||
		t.Elem() != op.Operand(1).Type().Elem() || t.Elem() != acc && (!acc.IsVector() || t.Elem() != acc.Elem()) {
		return
	}
	var loops [3][]int64 // of the factors and the result
	sizes := make([]int64, len(op.Attr("iterator_types").Elems()))
	for i, m := range op.Attr("indexing_maps").Elems() {
		for dim, e := range m.AffineMap().Results() {
			loops[i], sizes[e.Position()] = append(loops[i], int64(e.Position())), op.Operand(i).Type().Shape()[dim]
		}
	}
	others := func(some []int64) (rest []int64) {
		for loop := range int64(len(sizes)) {
			if !slices.Contains(some, loop) {
				rest = append(rest, loop)
			}
		}
		return rest
	}
	vector := func(loops []int64, elem ir.Type) ir.Type {
		shape := make([]int64, len(loops))
		for dim, loop := range loops {
			shape[dim] = sizes[loop]
		}
		return fixedVector(shape, elem)
	}
	// spread gives a vector a dimension for each loop, first for those of the result.
	order := slices.Concat(loops[2], others(loops[2]))
	spread := func(v ir.Value, own []int64) ir.Value {
		wide, permutation := slices.Concat(others(own), own), make([]int64, len(order))
		for dim, loop := range order {
			permutation[dim] = int64(slices.Index(wide, loop))
		}
		return b.transpose(b.value("vector.broadcast", vector(wide, v.Type().Elem()), v), permutation)
	}
	multiply := "arith.muli"
	if t.Elem().IsFloat() {
		multiply = "arith.mulf"
	}
	products := b.value(multiply, vector(order, t.Elem()), spread(op.Operand(0), loops[0]), spread(op.Operand(1), loops[1]))
	if b.next != op {
		b.next.SetOperand(0, spread(b.next.Operand(0), others(nil)))
	}
	reduction := builder{b.Context, op}.op("vector.multi_reduction", op.Result(0).Type(), products, op.Operand(2))
	reduction.SetAttr("kind", kind)
	reduction.SetAttr("reduction_dims", b.DenseI64Array(others(nil)[len(loops[2]):]))
	replace(op, reduction.Result(0))
}

// reduceSomething gives a dimension of size 1 to a vector.multi_reduction along none, as LLVM would drop its accumulator.
func reduceSomething(op ir.Operation) {
	if b, t := before(op), op.Operand(0).Type(); len(op.Attr("reduction_dims").Ints()) == 0 {
		higher := b.Vector(append([]int64{1}, t.Shape()...), t.Elem(), append([]bool{false}, t.ScalableDims()...))
		op.SetOperand(0, b.value("vector.broadcast", higher, op.Operand(0)))
		op.SetAttr("reduction_dims", b.DenseI64Array([]int64{0}))
	}
}

// startSum gives -0.0 as its accumulator to a sum of floats that has terms. LLVM takes 0.0, which changes a sum that is -0.0.
func startSum(op ir.Operation) {
	b, t := before(op), op.Result(0).Type()
	if !t.IsFloat() || op.NumOperands() > 1 || op.Inherent("kind").EnumCase() != "add" {
		return
	}
	start := b.real(t, math.Copysign(0, -1))
	if mask := op.Parent(); mask.Name() == "vector.mask" {
		hasTerms := b.op("vector.reduction", b.Int(1), mask.Operand(0))
		hasTerms.SetAttr("kind", b.AttrLiteral("#vector.kind<or>"))
		start = b.value("arith.select", t, hasTerms.Result(0), start, b.real(t, 0))
	}
	op.SetOperands([]ir.Value{op.Operand(0), start})
}

// unmaskReduction rewrites the vector.mask around a reduction that LLVM gets wrong where the mask is not set. It takes
// a finite number there for a maximum or minimum of floats, and for a result that has one term, that term.
func unmaskReduction(mask, op ir.Operation) {
	b, from, to := before(mask), op.Operand(0).Type(), op.Result(0).Type()
	if op.Name() == "vector.reduction" {
		if side := slices.Index([]string{"maximumf", "minimumf"}, op.Inherent("kind").EnumCase()); side >= 0 {
			op.SetOperand(0, b.value("arith.select", from, mask.Operand(0), op.Operand(0), b.real(from, math.Inf(2*side-1))))
			replace(mask, b.clone(op).Result(0))
		}
		return
	}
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
