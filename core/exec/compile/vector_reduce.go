package compile

import (
	"math"
	"slices"

	"github.com/mlirkit/mlirkit/core/exec/code"
	"github.com/mlirkit/mlirkit/core/ir"
)

// vectorReduction compiles an operation that combines elements, and reports whether it is one.
func (c *compiler) vectorReduction(name string, x []*value) (results []*value, ok bool) {
	op := c.op
	switch name {
	case "reduction", "multi_reduction", "contract", "outerproduct", "scan":
	default:
		return nil, false
	}
	t := c.resultType()
	r := &reduction{c: c, t: t, combiner: combinerNamed(op.AttrOrDefault("kind").EnumCase(), partType(t)), mask: c.vectorOperand(c.mask)}
	all := c.ctx.IdentityMap(x[0].t.Rank()).Results()
	switch name {
	case "scan":
		return r.scan(x[0], x[1]), true
	case "reduction", "multi_reduction":
		r.loops, r.inputs = x[0].t.Shape(), []operand{{x[0], all, true}}
		for dim, e := range all {
			if name != "reduction" && !slices.Contains(op.Attr("reduction_dims").Ints(), int64(dim)) {
				r.kept = append(r.kept, e)
			}
		}
	case "outerproduct":
		r.loops, r.kept = t.Shape(), c.ctx.IdentityMap(t.Rank()).Results()
		r.inputs = []operand{{x[0], r.kept[:1], true}, {x[1], r.kept[1:], true}}
	case "contract":
		maps := op.Attr("indexing_maps").Elems()
		r.loops, r.kept = make([]int64, maps[0].AffineMap().NumDims()), maps[2].AffineMap().Results()
		for i, v := range x[:2] {
			r.inputs = append(r.inputs, operand{v, maps[i].AffineMap().Results(), true})
			for dim, e := range r.inputs[i].index {
				r.loops[e.Position()] = v.t.Shape()[dim]
			}
		}
	}
	if len(x) > len(r.inputs) {
		r.first = x[len(r.inputs)]
	}
	if !c.unrolls && r.mask == nil && r.first != nil && t.IsVector() && len(r.inputs) == 2 {
		return one(r.asKernel()), true
	}
	return one(r.inOrder()), true
}

// A reduction combines, for each iteration of some loops, a term with an element of its result.
type reduction struct {
	c        *compiler
	t        ir.Type // of the result
	combiner string
	loops    []int64
	inputs   []operand       // whose product is the term
	kept     []ir.AffineExpr // the index of the result
	first    *value          // of the result, or nil
	mask     *value          // with a lane for each iteration, or nil
}

// promoted returns an element of an input as one of the result.
func (r *reduction) promoted(x *value) *value {
	if t := partType(r.t); x.t != t {
		return r.c.formula("arith.extsi", []ir.Type{t}, x)[0] // as for floats
	}
	return x
}

// step returns total combined with the term that some elements give. total may be nil.
func (r *reduction) step(total *value, elements []*value) *value {
	c, term := r.c, r.promoted(elements[0])
	if len(elements) > 1 {
		other := r.promoted(elements[1])
		if total != nil && r.combiner == "arith.addf" && !isNarrowFloat(term.t) {
			return scalar(term.t, c.MultiplyAdd(term.parts[0], other.parts[0], total.parts[0]))
		}
		term = c.binary(combinerNamed("mul", term.t), term, other)
	}
	if total == nil {
		return term
	}
	return c.binary(r.combiner, total, term)
}

// startOfSum returns -0.0, as 0.0 would change a sum that is -0.0. But the sum of no terms is 0.0.
func (r *reduction) startOfSum() reg {
	c, t := r.c, partType(r.t)
	start := c.float(t, math.Copysign(0, -1)).parts[0]
	if r.mask == nil {
		return start
	}
	hasTerms := reduction{c: c, t: r.mask.t.Elem(), combiner: "arith.ori", loops: r.loops}
	hasTerms.inputs = []operand{{r.mask, r.inputs[0].index, true}}
	return c.Select(hasTerms.inOrder().parts[0], start, c.float(t, 0).parts[0])
}

func (r *reduction) inOrder() *value {
	c, t := r.c, partType(r.t)
	reduced := slices.Clone(r.loops)
	for _, e := range r.kept {
		reduced[e.Position()] = 1
	}
	return c.compute(r.t, func(each gather) reg {
		total := c.Var(each(func(at []reg) reg {
			switch {
			case r.first != nil:
				return c.at(r.first, at...)
			case r.combiner == "arith.addf" && len(r.inputs) == 1:
				return r.startOfSum()
			}
			return c.neutral(r.combiner, t).parts[0]
		}))
		c.over(reduced, func(inner []reg) {
			read := func(v *value, index []ir.AffineExpr) reg {
				return each(func(at []reg) reg {
					counters := slices.Clone(inner)
					for dim, e := range r.kept {
						counters[e.Position()] = at[dim]
					}
					return c.at(v, c.applyMap(c.ctx.AffineMap(len(inner), 0, index), counters)...)
				})
			}
			var elements []*value
			for _, input := range r.inputs {
				elements = append(elements, scalar(partType(input.t), read(input.value, input.index)))
			}
			before := total.Get()
			partial := scalar(t, before)
			if r.first == nil && len(r.inputs) == 2 {
				partial = nil
			}
			next := r.step(partial, elements).parts[0]
			if r.mask != nil {
				next = c.Select(read(r.mask, c.ctx.IdentityMap(len(inner)).Results()), next, before)
			}
			total.Set(next)
		})
		return total.Get()
	})
}

// asKernel gives a large contraction the loops of linalg's.
func (r *reduction) asKernel() *value {
	c := r.c
	return c.inMemory(r.t, func(v *value) {
		c.copy(v, r.first)
		k := &kernel{sizes: longs(r.loops), inputs: r.inputs, outputs: []operand{{v, r.kept, true}}, isPlain: true, combiner: r.combiner,
			body: func(x []*value, _ func(int) reg) []*value { return one(r.step(x[2], x[:2])) }}
		if r.combiner == combinerNamed("add", v.element) {
			factor := func(x *value) reg { return r.promoted(x).parts[0] }
			k.factors = [2]func(*value) reg{factor, factor}
		}
		c.run(k)
	})
}

// scan compiles vector.scan as upstream lowers it: an inclusive one ignores its initial value, and
// the second result is the last slice of the first.
func (r *reduction) scan(source, initial *value) []*value {
	c, t := r.c, r.t.Elem()
	dim, isInclusive := int(c.op.Attr("reduction_dim").Int()), c.op.Attr("inclusive").Bool()
	source, initial, c.unrolls = c.spill(source), c.spill(initial), false
	along := func(at []reg, i reg) []reg { return slices.Insert(slices.Clone(at), dim, i) }
	var lasts *value
	all := c.inMemory(r.t, func(v *value) {
		lasts = c.build(c.op.Result(1).Type(), func(at []reg) reg {
			total, lag := c.Var(c.at(initial, at...)), long(1)
			if isInclusive {
				total.Set(c.at(source, along(at, long(0))...))
				lag = long(0)
			}
			c.write(v, along(at, long(0)), scalar(t, total.Get()))
			c.Count(code.Lt, long(1), v.sizes[dim], long(1), func(i reg) {
				next := c.binary(r.combiner, scalar(t, total.Get()), c.read(source, along(at, c.Sub(i, lag))...))
				c.write(v, along(at, i), next)
				total.Set(next.parts[0])
			})
			return total.Get()
		})
	})
	return []*value{all, lasts}
}
