package native

import "github.com/mlirkit/mlirkit/core/ir"

// real adds a constant of a float type, or of a vector of one.
func (b builder) real(t ir.Type, n float64) ir.Value {
	if t.IsVector() {
		return b.value("vector.broadcast", t, b.real(t.Elem(), n))
	}
	op := b.op("arith.constant", t)
	op.SetAttr("value", b.FloatValue(t, n))
	return op.Result(0)
}

// spellSinusoid rewrites complex.sin or cos with math.sinh, for which LLVM takes a difference that cancels.
func spellSinusoid(op ir.Operation) {
	b, z := before(op), op.Operand(0)
	t := z.Type().Elem()
	x, y := b.value("complex.re", t, z), b.value("complex.im", t, z)
	value, slope := b.value("math.sin", t, x), b.value("math.cos", t, x)
	if op.Name() == "complex.cos" {
		value, slope = slope, b.value("arith.negf", t, value)
	}
	replace(op, b.value("complex.create", z.Type(),
		b.value("arith.mulf", t, value, b.value("math.cosh", t, y)), b.value("arith.mulf", t, slope, b.value("math.sinh", t, y))))
}

// spellExpM1 rewrites math.expm1 as tanh(x / 2) * (exp(x) + 1). LLVM subtracts 1 from exp(x), which gives 0 for a small x.
func spellExpM1(op ir.Operation) {
	const orderedAndEqual = 1
	b, x, t := before(op), op.Operand(0), op.Result(0).Type()
	truth := b.Int(1)
	if t.IsVector() {
		truth = t.WithElem(truth)
	} else if !t.IsFloat() {
		return
	}
	one, power := b.real(t, 1), b.value("math.exp", t, x)
	slope := b.value("math.tanh", t, b.value("arith.mulf", t, x, b.real(t, 0.5)))
	isTiny := b.value("arith.cmpf", truth, power, one) // and half of it may be rounded
	isTiny.Op().SetAttr("predicate", b.I64(orderedAndEqual))
	replace(op, b.value("arith.select", t, isTiny, x, b.value("arith.mulf", t, slope, b.value("arith.addf", t, power, one))))
}
