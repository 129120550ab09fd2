package check

import (
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
)

// eachPair gives body the two operands of an elementwise operation: as scalars, as vectors
// of one dimension, or as each pair of elements of tensors. Lanes that are masked off are idle.
func (c *checker) eachPair(op ir.Operation, body func(a, b, idle term)) {
	a, b := op.Operand(0), op.Operand(1)
	switch {
	case !a.Type().IsTensor():
		body(c.flat(a), c.flat(b), c.idle(ir.Value{}))
	case !a.Type().HasRank():
		c.refuse("on unranked tensors")
	default:
		c.each(c.shape(a), nil, func(at []term) { body(c.load(a, at...), c.load(b, at...), no) })
	}
}

// isAboveZero reports whether v is a positive constant, or a splat of one.
func isAboveZero(v ir.Value) bool {
	if v.IsArgument() || !v.Op().Has("ConstantLike") {
		return false
	}
	a, t := v.Op().Attr("value"), v.Type().ElemOrSelf()
	if a.IsDense() && a.IsSplat() {
		a = a.ElementAt(0)
	}
	return a.Kind() == ir.IntegerAttr && (t.IsIndex() || t.Width() > 1 && t.Width() <= 64) && a.Int() > 0
}

func signedDivision(c *checker, op ir.Operation)   { c.division(op, true) }
func unsignedDivision(c *checker, op ir.Operation) { c.division(op, false) }

func (c *checker) division(op ir.Operation, signed bool) {
	if sameShapes(c, op); iface.HasSafeSignedDivisor(op) || !signed && iface.HasSafeDivisor(op) {
		return
	}
	c.eachPair(op, func(a, b, idle term) {
		c.require(c.or(idle, c.compare(b, ne, zero)), DivisionByZero, "divides by zero")
		if signed {
			// Only zero and the least integer are their own negations.
			hasNegation := c.or(c.compare(a, ne, c.sub(zero, a)), c.compare(a, eq, zero))
			ok := c.or(hasNegation, c.compare(b, ne, constant(-1)))
			c.require(c.or(idle, ok), DivisionByZero, "overflows: it divides the least integer by -1")
		}
	})
}

func integerPower(c *checker, op ir.Operation) {
	if sameShapes(c, op); isAboveZero(op.Operand(1)) {
		return
	}
	c.eachPair(op, func(base, exponent, idle term) {
		ok := c.or(c.compare(base, ne, zero), c.compare(zero, sle, exponent))
		c.require(c.or(idle, ok), DivisionByZero, "raises zero to a negative power")
	})
}

// selection lets one condition choose between tensors of different sizes.
func selection(c *checker, op ir.Operation) {
	if op.Operand(0).Type().IsTensor() {
		sameShapes(c, op)
	}
}

func steps(c *checker, op ir.Operation) {
	switch {
	case op.Name() == "scf.forall":
		c.positiveSteps(mixed(op.Attr("staticStep").Ints(), op.Values("dynamicStep")), slt)
	case op.HasAttr("unsignedCmp"):
		c.positiveSteps(termsOf(op.Values("step")), ult)
	default:
		c.positiveSteps(termsOf(op.Values("step")), slt)
	}
}

func (c *checker) positiveSteps(list []term, p predicate) {
	for _, step := range list {
		c.require(c.compare(zero, p, step), OutOfBounds, "has a step that is not positive")
	}
}

func unreachable(c *checker, _ ir.Operation) { c.require(no, Assertion, "was reached") }
