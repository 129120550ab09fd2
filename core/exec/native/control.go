package native

import (
	"math"
	"slices"

	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
)

func (b builder) compare(predicate int64, x, y ir.Value) ir.Value {
	op := b.op("arith.cmpi", b.Int(1), x, y)
	op.SetAttr("predicate", b.I64(predicate))
	return op.Result(0)
}

// The predicates of arith.cmpi.
const eq, slt, ult = 0, 2, 6

// numberCases gives the cases of an scf.index_switch small numbers, as LLVM cuts them and the index to 32 bits.
func numberCases(op ir.Operation) {
	b, numbers := before(op), slices.Clone(op.Attr("cases").Ints())
	chosen := b.constant(b.Index(), -1)
	for i, n := range numbers {
		numbers[i] = int64(i)
		matches := b.compare(eq, op.Operand(0), b.constant(b.Index(), n))
		chosen = b.value("arith.select", b.Index(), matches, b.constant(b.Index(), numbers[i]), chosen)
	}
	op.SetOperand(0, chosen)
	op.SetAttr("cases", b.DenseI64Array(numbers))
}

// countTrips makes a loop of scf count its trips from zero wherever its own counter could wrap around, as LLVM lets it.
func countTrips(op ir.Operation) {
	b, isForall, isSigned := before(op), op.Name() == "scf.forall", !op.HasAttr("unsignedCmp")
	var limits [3][]ir.Value
	if isForall {
		limits = spellLimits(op)
	} else {
		limits = [...][]ir.Value{op.Values("lowerBound"), op.Values("upperBound"), op.Values("step")}
	}
	body, rank := op.Region(0).Entry(), len(limits[2])
	for dim := 0; dim < rank && len(limits[0]) == rank && len(limits[1]) == rank; dim++ {
		from, to, step := limits[0][dim], limits[1][dim], limits[2][dim]
		if !iface.CounterMayWrap(from, to, step, isSigned, false) {
			continue
		}
		t, less := step.Type(), int64(slt)
		if !isSigned {
			less = ult
		}
		zero, one := b.constant(t, 0), b.constant(t, 1)
		furthest := b.value("arith.subi", t, b.value("arith.subi", t, to, from), one)
		trips := b.value("arith.addi", t, b.value("arith.divui", t, furthest, step), one)
		if t.IsIndex() { // no loop gets further
			trips = b.value("arith.minui", t, trips, b.constant(t, math.MaxInt64))
		} else {
			op.SetAttr("unsignedCmp", b.Unit())
		}
		for i, v := range [...]ir.Value{zero, b.value("arith.select", t, b.compare(less, from, to), trips, zero), one} {
			op.SetOperand(i*rank+dim, v)
		}
		inner, uses := before(body.First()), slices.Collect(body.Arg(dim).Uses())
		counter := inner.value("arith.addi", t, from, inner.value("arith.muli", t, body.Arg(dim), step))
		for _, use := range uses {
			use.Owner.SetOperand(use.Index, counter)
		}
	}
}

// spellLimits makes operands of all bounds and steps of an scf.forall, and returns them.
func spellLimits(op ir.Operation) (limits [3][]ir.Value) {
	b, outputs := before(op), op.Values("outputs")
	for i, name := range [...]string{"LowerBound", "UpperBound", "Step"} {
		limits[i] = b.list(op.Attr("static"+name).Ints(), op.Values("dynamic"+name))
		op.SetAttr("static"+name, b.DenseI64Array(slices.Repeat([]int64{ir.Dynamic}, len(limits[i]))))
	}
	rank := int64(len(limits[2]))
	op.SetOperands(slices.Concat(limits[0], limits[1], limits[2], outputs))
	op.SetAttr(ir.OperandSegmentSizes, b.DenseI32Array([]int64{rank, rank, rank, int64(len(outputs))}))
	return limits
}
