package affine

import (
	"slices"

	algebra "github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/ir"
)

// A term is a multiple of an input or, if it has the number after the last of those, of 1.
type term struct {
	input       int
	coefficient int64
}

// terms returns those of e in the order of the inputs, and always the constant. It returns nil
// unless e is linear.
func (f formula) terms(e ir.AffineExpr) []term {
	sum := []term{{input: f.numInputs()}}
	if !e.IsPureAffine() || hasDivision(e) {
		return nil
	}
	for e = algebra.Simplify(e); !e.IsNil(); {
		last, coefficient := e, int64(1)
		if e = (ir.AffineExpr{}); last.Kind() == ir.AffineAdd {
			e, last = last.LHS(), last.RHS()
		}
		if n, ok := last.Const(); ok && len(sum) == 1 && sum[0].coefficient == 0 {
			sum[0].coefficient = n
			continue
		}
		if last.Kind() == ir.AffineMul {
			coefficient, _ = last.RHS().Const()
			last = last.LHS()
		}
		i := f.number(last)
		if i < 0 || i >= sum[len(sum)-1].input {
			return nil
		}
		sum = append(sum, term{i, coefficient})
	}
	slices.Reverse(sum)
	return sum
}

// A limit is the least or the greatest value of something, if that is known.
type limit struct {
	n  int64
	ok bool
}

// apply returns the result of an affine operator, which is unknown if it overflows.
func (l limit) apply(k ir.Kind, other limit) limit {
	n, ok := ir.FoldAffine(k, l.n, other.n)
	return limit{n, ok && l.ok && other.ok}
}

func (l limit) equals(other limit) bool { return l.ok && l == other }

// constantBounds returns those of an affine.for.
func constantBounds(loop ir.Operation) (lower, upper limit) {
	lower.n, lower.ok = algebra.SingleConstant(loop.Inherent(bounds[0].forMap).AffineMap())
	upper.n, upper.ok = algebra.SingleConstant(loop.Inherent(bounds[1].forMap).AffineMap())
	return lower, upper
}

// loopOf returns the affine.for that v, which may be nil, is the counter of, or nil.
func loopOf(v ir.Value) ir.Operation {
	if !v.IsNil() && v.IsArgument() && v.Index() == 0 {
		if loop := v.Block().Parent(); loop.Name() == "affine.for" && loop.Inherent("step").Int() > 0 {
			return loop
		}
	}
	return ir.Operation{}
}

// counterRange returns the least and the greatest value of a loop's counter. They are unknown for any other v.
func counterRange(v ir.Value) (least, greatest limit) {
	loop := loopOf(v)
	if loop.IsNil() {
		return least, greatest
	}
	least, greatest = constantBounds(loop)
	greatest = greatest.apply(ir.AffineAdd, limit{-1, true})
	if least.ok && greatest.n >= least.n {
		greatest.n -= int64(uint64(greatest.n-least.n) % uint64(loop.Inherent("step").Int()))
	}
	return least, greatest
}

// rangeOf returns the least and the greatest value of a modest expression.
func (f formula) rangeOf(e ir.AffineExpr) (least, greatest limit) {
	if k, divisor := e.Kind(), divisorOf(e); divisor.ok {
		least, greatest = f.rangeOf(e.LHS())
		if k == ir.AffineMod && !least.apply(ir.AffineFloorDiv, divisor).equals(greatest.apply(ir.AffineFloorDiv, divisor)) {
			return limit{0, true}, limit{divisor.n - 1, true}
		}
		return least.apply(k, divisor), greatest.apply(k, divisor)
	}
	sum := f.terms(e)
	if sum == nil {
		return least, greatest
	}
	least = limit{sum[len(sum)-1].coefficient, true}
	greatest = least
	for _, t := range sum[:len(sum)-1] {
		low, high := counterRange(f.input(t.input))
		if t.coefficient < 0 {
			low, high = high, low
		}
		least = least.apply(ir.AffineAdd, low.apply(ir.AffineMul, limit{t.coefficient, true}))
		greatest = greatest.apply(ir.AffineAdd, high.apply(ir.AffineMul, limit{t.coefficient, true}))
	}
	return least, greatest
}

// divisorOf returns that of a quotient or a remainder, if it is a positive constant.
func divisorOf(e ir.AffineExpr) (divisor limit) {
	if isDivision(e) {
		divisor.n, _ = e.RHS().Const()
	}
	return limit{divisor.n, divisor.n > 0}
}

func isDivision(e ir.AffineExpr) bool {
	return e.IsBinary() && e.Kind() != ir.AffineAdd && e.Kind() != ir.AffineMul
}

func hasDivision(e ir.AffineExpr) bool {
	for ; e.IsBinary(); e = e.LHS() {
		if isDivision(e) || hasDivision(e.RHS()) {
			return true
		}
	}
	return false
}

// stride returns a number that divides all values of e.
func (f formula) stride(e ir.AffineExpr) int64 {
	loop := loopOf(f.valueOf(e))
	if e.Kind() != ir.AffineDim || loop.IsNil() {
		return e.KnownDivisor()
	}
	common := loop.Inherent("step").Int()
	for _, start := range loop.Inherent(bounds[0].forMap).AffineMap().Results() {
		n := start.KnownDivisor()
		common = ir.GCD(common, max(n, -n))
	}
	return common
}

// isBelow reports whether e is a constant or a counter that is at least 0 and less than n.
func (f formula) isBelow(e ir.AffineExpr, n int64) bool {
	if value, ok := e.Const(); ok {
		return 0 <= value && value < n
	}
	loop := loopOf(f.valueOf(e))
	if e.Kind() != ir.AffineDim || loop.IsNil() {
		return false
	}
	lower, upper := constantBounds(loop)
	return lower.ok && upper.ok && lower.n >= 0 && upper.n <= n && n > 0
}

// narrow simplifies the divisions in f by what the bounds and steps of loops say of their dividends.
func (f *formula) narrow() bool {
	results := slices.Clone(f.results)
	for i, e := range results {
		if isModest(e) {
			results[i] = f.narrowed(e)
		}
	}
	f.results = results
	return true
}

func (f formula) narrowed(e ir.AffineExpr) ir.AffineExpr {
	if !e.IsBinary() {
		return e
	}
	e = f.narrowed(e.LHS()).Binary(e.Kind(), f.narrowed(e.RHS()))
	divisor := divisorOf(e)
	if !divisor.ok {
		return e
	}
	k, dividend := e.Kind(), e.LHS()
	least, greatest := f.rangeOf(dividend)
	if quotient := least.apply(k, divisor); k != ir.AffineMod && quotient.equals(greatest.apply(k, divisor)) {
		return f.c.Constant(quotient.n)
	}
	if k == ir.AffineMod && least.ok && greatest.ok && least.n >= 0 && max(least.n, greatest.n) < divisor.n {
		return dividend
	}
	if dividend.Kind() != ir.AffineAdd {
		if k == ir.AffineMod && f.stride(dividend)%divisor.n == 0 || k == ir.AffineFloorDiv && f.isBelow(dividend, divisor.n) {
			return f.c.Constant(0)
		}
		return e
	}
	// The sum may be of a tile's start and an offset within the tile.
	start, offset := dividend.LHS(), dividend.RHS()
	if !f.isBelow(offset, f.stride(start)) {
		start, offset = offset, start
	}
	switch size := f.stride(start); {
	case !f.isBelow(offset, size):
	case k == ir.AffineFloorDiv && divisor.n%size == 0:
		return start.FloorDiv(e.RHS())
	case k == ir.AffineMod && size%divisor.n == 0:
		return offset.Mod(e.RHS())
	}
	return e
}

// dropDominated removes the results that are never needed for the greatest, or else the least,
// and makes a constant of each that has only one value.
func (f *formula) dropDominated(isMax bool) {
	if f.numInputs() == 0 {
		return
	}
	// For a minimum the limits are complemented, which reverses their order.
	results, floors, ceilings := slices.Clone(f.results), make([]limit, len(f.results)), make([]limit, len(f.results))
	best := -1
	for i, e := range results {
		if !isModest(e) {
			continue
		}
		floor, ceiling := f.rangeOf(e)
		if floor.equals(ceiling) {
			results[i] = f.c.Constant(floor.n)
		}
		if !isMax {
			floor, ceiling = limit{^ceiling.n, ceiling.ok}, limit{^floor.n, floor.ok}
		}
		floors[i], ceilings[i] = floor, ceiling
		if floor.ok && (best < 0 || floor.n > floors[best].n || floor == floors[best] && floor != ceiling) {
			best = i
		}
	}
	f.results = nil
	for i, e := range results {
		if best < 0 || i == best || !ceilings[i].ok || ceilings[i].n > floors[best].n {
			f.results = append(f.results, e)
		}
	}
}
