package scf

import (
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/shaped"
)

// trips says how often a loop runs.
type trips uint8

const (
	unknown trips = iota
	never
	once
	often
)

// numberOf returns x if it is a constant integer.
func numberOf(x rewrite.Folded) (_ number.Integer, ok bool) {
	if !x.Value.IsNil() {
		x.Attr = iface.Constant(x.Value)
	}
	if x.Attr.Kind() != ir.IntegerAttr {
		return number.Integer{}, false
	}
	if own, t := x.Attr.Type(), x.Type(); own != t && own.Width() != t.Width() {
		return number.Integer{}, false
	}
	return x.Attr.Number(), true
}

// countTrips takes a loop whose step is not positive, and which has no meaning, never to run.
func countTrips(lower, upper, step rewrite.Folded, signed bool) trips {
	stride, hasStride := numberOf(step)
	if lower == upper || hasStride && (stride.IsZero() || signed && stride.IsNegative()) {
		return never
	}
	from, hasFrom := numberOf(lower)
	to, hasTo := numberOf(upper)
	if !hasFrom && !upper.Value.IsNil() {
		// A sum that does not wrap is as far from its first operand as the second is from zero.
		const nsw, nuw = 1, 2
		sum, flag := upper.Value.Op(), int64(nuw)
		if signed {
			flag = nsw
		}
		if sum.Name() != "arith.addi" || sum.Operand(0) != lower.Value || sum.IntAttr("overflowFlags")&flag == 0 {
			return unknown
		}
		to, hasTo = numberOf(rewrite.Folded{Value: sum.Operand(1)})
		from, hasFrom = number.IntegerOf(lower.Type().Width(), 0), true
	}
	switch {
	case !hasFrom || !hasTo:
		return unknown
	case to.Compare(from, signed) <= 0:
		return never
	case !hasStride:
		return unknown
	case to.Sub(from).Compare(stride, number.Unsigned) <= 0:
		return once
	}
	return often
}

// plainlyRunsOften is a quick test for the usual loop, which is visited after each change in it.
func plainlyRunsOften(op ir.Operation) bool {
	var control [numControls]int64
	for i := range control {
		value := iface.ConstantOf(op.Maker(i))
		if value.Kind() != ir.IntegerAttr || !value.Type().IsIndex() {
			return false
		}
		control[i] = value.Int()
	}
	lower, upper, step := control[0], control[1], control[2]
	return op.Operand(0).Type().IsIndex() && 0 <= lower && lower < upper && 0 < step && step < upper-lower
}

func removeTrivialLoop(r *rewrite.Rewriter, op ir.Operation) bool {
	b := body(op, 0)
	if b.NumOps() > 1 && plainlyRunsOften(op) {
		return false
	}
	control := func(i int) rewrite.Folded { return rewrite.Folded{Value: op.Operand(i)} }
	count := countTrips(control(0), control(1), control(2), !op.HasAttr("unsignedCmp"))
	if count == unknown || count == often && !onlyYields(b) {
		return false
	}
	loop := forLoop(op)
	results := loop.Inits
	switch count {
	case once:
		return r.ReplaceByBlock(op, b, append([]ir.Value{op.Operand(0)}, loop.Inits.Values()...)...)
	case often:
		results = loop.Yielded
		for i := range results.Len() {
			if results.At(i).Block() == b {
				return false
			}
		}
	}
	return !rewrite.UsesItself(op) && r.Replace(op, results.Values()...)
}

// carryUncast has a loop carry a tensor with the sizes that a cast of its initial value hides, if
// the body is seen to keep them.
func carryUncast(r *rewrite.Rewriter, op ir.Operation) bool {
	for i := range op.NumResults() {
		init, budget := op.Operand(numControls+i), searchBudget
		if !init.Type().IsTensor() || !op.Result(i).HasOneUse() {
			continue
		}
		loop, source := forLoop(op), shaped.Uncast(init)
		loose, exact := init.Type(), source.Type()
		if loose == exact || !keepsSizes(loop.Yielded.At(i), loop.IterArgs.At(i), exact, &budget) {
			continue
		}
		inits, old := loop.Inits.Values(), body(op, 0)
		inits[i] = source
		fresh := r.Build("scf.for", op.Operand(0), op.Operand(1), op.Operand(2), inits, ir.TypesOf(inits), op.Attrs())
		b := r.NewBlock(fresh.Region(0), ir.Block{}, append([]ir.Type{old.Arg(0).Type()}, fresh.ResultTypes()...)...)
		args := b.Args()
		args[1+i] = shaped.Cast(r, args[1+i], loose)
		r.Inline(old, args...)

		yielded, results := b.Last().Operands(), fresh.Results()
		r.Before(b.Last())
		yielded[i] = shaped.Cast(r, yielded[i], exact)
		yieldInstead(r, b, yielded)
		r.After(fresh)
		results[i] = shaped.Cast(r, results[i], loose)
		return r.Replace(op, results...)
	}
	return false
}

// keepsSizes reports whether the tensor v has the sizes that the type t states, given that carried has.
func keepsSizes(v, carried ir.Value, t ir.Type, budget *int) bool {
	for ; *budget > 0; *budget-- {
		maker, i := v.Op(), v.Index()
		switch name := maker.Name(); {
		case v == carried || shaped.Refines(v.Type(), t):
			return true
		case name == "tensor.cast":
			v = maker.Operand(0)
		case name == "scf.if", name == "scf.for":
			loop := iface.Loop{Inits: iface.Yielded(maker.Region(maker.NumRegions() - 1))}
			within := carried
			if name == "scf.for" {
				loop = forLoop(maker)
				within = loop.IterArgs.At(i)
			}
			if *budget--; !keepsSizes(iface.Yielded(maker.Region(0)).At(i), within, t, budget) {
				return false
			}
			v = loop.Inits.At(i)
		case maker.Has("DestinationStyleOpInterface") && iface.Inits(maker).Len() == maker.NumResults():
			v = iface.Inits(maker).At(i)
		default:
			return false
		}
	}
	return false
}
