package nest

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/exec/code"
)

// A Reduction is a body that combines its output with a term, by an associative and commutative operation.
type Reduction struct {
	Element

	// Neutral returns a value that changes nothing, given one that is among the terms.
	Neutral func(*code.Value) *code.Value

	Combine func(a, b *code.Value) *code.Value

	// Step returns a partial result combined with the term of a point.
	Step func(p *Point, partial *code.Value) *code.Value
}

// An Element reads and writes those of an output.
type Element struct {
	Read  func(code.Place) *code.Value
	Write func(code.Place, *code.Value)
}

// Vectorize runs several iterations at once. The body must work on wide values, no output may
// reach one element by two ways but for loops that it ignores, and no access may clash with another.
//
// Each element of an output sees its iterations in their order, unless there is a Reduction.
func (n *Nest) Vectorize() {
	n.unlessEmpty(func(start *Point) {
		loops := n.loops()
		wide, scattered := n.choose(loops)
		if wide == nil {
			start.descend(loops, nil, n.Body)
			return
		}
		others := slices.DeleteFunc(loops, func(l *loop) bool { return l == wide })
		if !n.isParallel(wide) {
			start.descend(others, nil, func(p *Point) { n.reduce(p, wide) })
			return
		}
		// Lanes that lie apart stay in their cache lines while the reductions run inside.
		at := len(others)
		for scattered > 0 && at > 0 && !n.isParallel(others[at-1]) {
			at--
		}
		start.descend(slices.Insert(others, at, wide), wide, n.Body)
	})
}

// isParallel reports whether every output moves with l.
func (n *Nest) isParallel(l *loop) bool {
	return !slices.ContainsFunc(l.steps[len(l.steps)-n.Outputs:], func(step *code.Value) bool { return step.Is(0) })
}

// choose returns the loop to vectorize, or nil, and what it costs to reach elements that lie apart along it.
func (n *Nest) choose(loops []*loop) (best *loop, scattered int) {
	leastCost := 0
	for _, l := range loops {
		size, isKnown := l.size.Int()
		isParallel := n.isParallel(l)
		if isKnown && size < code.Lanes || !isParallel && n.Reduction == nil {
			continue
		}
		apart := 0
		for i, step := range l.steps {
			if !step.Is(0) && !step.Is(int64(n.Accesses[i].Size)) {
				if apart += 4; i >= len(l.steps)-n.Outputs {
					apart++
				}
			}
		}
		cost := apart
		if !isParallel {
			// Joining the lanes costs more than a short row saves.
			if cost++; isKnown && size < 4*code.Lanes {
				cost += 8
			}
		}
		if best == nil || cost <= leastCost {
			best, scattered, leastCost = l, apart, cost
		}
	}
	return best, scattered
}

// A light body has several partial results, as each step must wait for the one before.
const partials, mostLightWork = 4, 24

// reduce writes a vectorized loop along which the output stays in place.
func (n *Nest) reduce(p *Point, l *loop) {
	r, place := n.Reduction, p.Places[len(p.Places)-1]
	total := n.Var(r.Read(place))
	neutral := n.Widen(r.Neutral(total.Get()))
	sums, done := []code.Var{n.Var(neutral)}, code.Int(0)
	sweep := func() {
		step := int64(len(sums) * code.Lanes)
		end := n.Do(code.And, l.size, code.Int(-step))
		n.Sweep(done, end, step, func(i *code.Value) {
			for k, sum := range sums {
				sum.Set(r.Step(p.along(l, n.Add(i, code.Int(int64(k*code.Lanes))), true), sum.Get()))
			}
		}, sums...)
		done = end
	}
	if size, isKnown := l.size.Int(); (!isKnown || size >= 4*partials*code.Lanes) &&
		n.Measure(func() { r.Step(p.along(l, l.size, true), neutral) }) <= mostLightWork {
		for len(sums) < partials {
			sums = append(sums, n.Var(neutral))
		}
		sweep()
		for _, sum := range sums[1:] {
			sums[0].Set(r.Combine(sums[0].Get(), sum.Get()))
		}
		sums = sums[:1]
	}
	sweep()
	lanes := sums[0].Get()
	for lane := range code.Lanes {
		total.Set(r.Combine(total.Get(), n.Lane(lanes, lane)))
	}
	n.Sweep(done, l.size, 1, func(i *code.Value) { total.Set(r.Step(p.along(l, i, false), total.Get())) }, total)
	r.Write(place, total.Get())
}
