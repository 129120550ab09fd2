package compile

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/exec/code"
	"github.com/mlirkit/mlirkit/core/ir"
)

func (c *compiler) affineOp(name string) []*value {
	op := c.op
	results := func(attr string, inputs []ir.Value) []reg {
		return c.applyMap(op.Attr(attr).AffineMap(), c.indices(inputs))
	}
	switch name {
	case "apply", "min":
		return one(c.index(c.extreme(code.Min, results("map", op.Operands()))))
	case "max":
		return one(c.index(c.extreme(code.Max, results("map", op.Operands()))))
	case "load":
		return one(c.read(c.operand(0), results("map", op.Values("indices"))...))
	case "store":
		c.write(c.operand(1), results("map", op.Values("indices")), c.operand(0))
	case "vector_load":
		return one(c.readVector(c.trailing(c.operand(0), results("map", op.Values("indices")), c.resultType()), c.resultType()))
	case "vector_store":
		c.writeVector(c.trailing(c.operand(1), results("map", op.Values("indices")), c.operand(0).t), c.operand(0))
	case "prefetch":
	case "for":
		from := c.extreme(code.Max, results("lowerBoundMap", op.Values("lowerBoundOperands")))
		to := c.extreme(code.Min, results("upperBoundMap", op.Values("upperBoundOperands")))
		return c.loop(code.Lt, from, to, long(op.Attr("step").Int()), op.Values("inits"))
	case "if":
		set, inputs, holds := op.Attr("condition").IntegerSet(), c.indices(op.Operands()), code.Truth(true)
		for i, e := range set.Constraints() {
			relation := code.Le
			if set.IsEquality(i) {
				relation = code.Eq
			}
			holds = c.Do(code.And, holds, c.Do(relation, long(0), c.evaluate(e, inputs, inputs[set.NumDims():])))
		}
		return c.conditional(holds)
	case "parallel":
		return c.affineParallel()
	case "linearize_index":
		indices, basis := c.indices(op.Values("multi_index")), c.mixed(op.Attr("static_basis").Ints(), op.Values("dynamic_basis"))
		basis = basis[len(basis)+1-len(indices):]
		sum := indices[0]
		for i, size := range basis {
			sum = c.Add(c.Mul(sum, size), indices[i+1])
		}
		return one(c.index(sum))
	case "delinearize_index":
		basis := c.mixed(op.Attr("static_basis").Ints(), op.Values("dynamic_basis"))
		indices, rest := make([]reg, op.NumResults()), c.operand(0).parts[0]
		for i := len(indices) - 1; i >= 0; i-- {
			if indices[i] = rest; i > 0 {
				size := basis[len(basis)-len(indices)+i]
				indices[i], rest = c.Get("modulo", rest, size), c.Get("floorDiv", rest, size)
			}
		}
		return c.indexValues(indices)
	default:
		return c.unsupported()
	}
	return nil
}

func (c *compiler) evaluate(e ir.AffineExpr, dims, symbols []reg) reg {
	switch e.Kind() {
	case ir.AffineDim:
		return dims[e.Position()]
	case ir.AffineSymbol:
		return symbols[e.Position()]
	}
	if n, ok := e.Const(); ok {
		return long(n)
	}
	a, b := c.evaluate(e.LHS(), dims, symbols), c.evaluate(e.RHS(), dims, symbols)
	switch e.Kind() {
	case ir.AffineAdd:
		return c.Add(a, b)
	case ir.AffineMul:
		return c.Mul(a, b)
	case ir.AffineMod:
		return c.Get("modulo", a, b)
	case ir.AffineFloorDiv:
		return c.Get("floorDiv", a, b)
	}
	return c.Get("ceilDiv", a, b)
}

func (c *compiler) applyMap(m ir.AffineMap, inputs []reg) (results []reg) {
	for _, e := range m.Results() {
		results = append(results, c.evaluate(e, inputs, inputs[m.NumDims():]))
	}
	return results
}

func (c *compiler) extreme(op code.Op, list []reg) reg {
	if len(list) == 0 {
		c.refuse("has a bound with no results")
	}
	x := list[0]
	for _, other := range list[1:] {
		x = c.Do(op, x, other)
	}
	return x
}

func (c *compiler) affineParallel() []*value {
	op, inputs := c.op, c.indices(c.op.Operands())
	bounds := func(side string, extreme code.Op) (list []reg) {
		m := op.Attr(side + "BoundsMap").AffineMap()
		results := c.applyMap(m, inputs)
		inputs = inputs[m.NumInputs():]
		for _, count := range op.Attr(side + "BoundsGroups").IntValues() {
			list, results = append(list, c.extreme(extreme, results[:count])), results[count:]
		}
		return list
	}
	var combiners []string
	var first []*value
	for i, kind := range op.Attr("reductions").Elems() {
		t := op.Result(i).Type()
		if !t.IsScalar() {
			c.refuse("reduces values that are not scalars")
		}
		combiners = append(combiners, combinerNamed(atomicKind(kind), t))
		first = append(first, c.neutral(combiners[i], t))
	}
	partials, from := c.newCells(first), bounds("lower", code.Max)
	c.grid(from, bounds("upper", code.Min), longs(op.Attr("steps").IntValues()), func(at []*value) {
		terms := slices.Clone(c.frame(op.Region(0), at, nil))
		for i, total := range partials.get() {
			if combiners[i] != "arith.assign" {
				terms[i] = c.binary(combiners[i], total, terms[i])
			}
		}
		partials.set(terms)
	})
	return partials.get()
}
