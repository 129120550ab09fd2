package check

import (
	"math"

	"github.com/mlirkit/mlirkit/core/ir"
)

// evaluate computes e from its dimensions and symbols, and checks its divisors.
func (c *checker) evaluate(e ir.AffineExpr, dims, symbols []term) term {
	switch e.Kind() {
	case ir.AffineDim:
		return dims[e.Position()]
	case ir.AffineSymbol:
		return symbols[e.Position()]
	}
	if n, ok := e.Const(); ok {
		return constant(n)
	}
	a, b := c.evaluate(e.LHS(), dims, symbols), c.evaluate(e.RHS(), dims, symbols)
	switch e.Kind() {
	case ir.AffineAdd:
		return c.add(a, b)
	case ir.AffineMul:
		return c.mul(a, b)
	}
	c.positiveDivisor(b)
	if e.Kind() == ir.AffineCeilDiv {
		if c.isLowered { // into code that negates the dividend
			c.require(c.compare(a, ne, constant(math.MinInt64)), DivisionByZero, "overflows: it rounds up a quotient of the least index")
		}
		return c.binary("arith.ceildivsi", a, b)
	}
	quotient := c.binary("arith.floordivsi", a, b)
	if e.Kind() == ir.AffineMod {
		return c.sub(a, c.mul(quotient, b))
	}
	return quotient
}

func (c *checker) positiveDivisor(x term) {
	c.require(c.compare(zero, slt, x), DivisionByZero, "has a divisor that is not positive")
}

// divisors checks the divisors in e, and computes nothing else.
func (c *checker) divisors(e ir.AffineExpr, dims, symbols []term) {
	if !e.IsBinary() {
		return
	} else if e.Kind() == ir.AffineCeilDiv && c.isLowered {
		c.evaluate(e, dims, symbols)
		return
	}
	c.divisors(e.LHS(), dims, symbols)
	if e.Kind() == ir.AffineAdd || e.Kind() == ir.AffineMul {
		c.divisors(e.RHS(), dims, symbols)
	} else {
		c.positiveDivisor(c.evaluate(e.RHS(), dims, symbols))
	}
}

func affineAccess(c *checker, op ir.Operation) {
	m, inputs := op.Attr("map").AffineMap(), termsOf(op.Values("indices"))
	var indices []term
	for _, e := range m.Results() {
		indices = append(indices, c.evaluate(e, inputs, inputs[m.NumDims():]))
	}
	if op.Name() == "affine.load" || op.Name() == "affine.store" {
		c.access(arrayOf(op), axesAt(indices), ir.Value{})
	} else {
		c.block(arrayOf(op), indices, ir.Value{})
	}
}

// affineDivisors checks an operation whose operands start with the inputs of its maps, or of its set.
func affineDivisors(c *checker, op ir.Operation) {
	inputs := termsOf(op.Operands())
	switch op.Name() {
	case "affine.if":
		set := op.Attr("condition").IntegerSet()
		for _, e := range set.Constraints() {
			c.divisors(e, inputs, inputs[set.NumDims():])
		}
	case "affine.prefetch":
		inputs = inputs[1:]
	case "affine.parallel":
		for _, step := range op.Attr("steps").Elems() {
			c.positiveSteps([]term{constant(step.Int())}, slt)
		}
	}
	for _, name := range [...]string{"map", "lowerBoundMap", "upperBoundMap", "lowerBoundsMap", "upperBoundsMap"} {
		if op.Def().IsInherent(name) {
			m := op.Attr(name).AffineMap()
			for _, e := range m.Results() {
				c.divisors(e, inputs, inputs[m.NumDims():])
			}
			inputs = inputs[m.NumInputs():]
		}
	}
}

func delinearization(c *checker, op ir.Operation) {
	basis := mixed(op.Attr("static_basis").Ints(), op.Values("dynamic_basis"))
	product, exact := one, yes
	// Nothing is divided by a bound on the first result.
	for _, size := range basis[len(basis)+1-max(op.NumResults(), 1):] {
		c.positiveDivisor(size)
		product = c.exactMul(product, size, &exact)
	}
	c.require(exact, DivisionByZero, "has a basis whose product overflows")
}
