package native

import "github.com/mlirkit/mlirkit/core/ir"

// spellExpM1 rewrites math.expm1 as tanh(x / 2) * (exp(x) + 1). LLVM subtracts 1 from exp(x), which gives 0 for a small x.
func spellExpM1(op ir.Operation) {
	const orderedAndEqual = 1
	b, x, t := before(op), op.Operand(0), op.Result(0).Type()
	element, truth := t, b.Int(1)
	if t.IsVector() {
		element, truth = t.Elem(), t.WithElem(truth)
	} else if !t.IsFloat() {
		return
	}
	constant := func(n float64) ir.Value {
		v := b.value("arith.constant", element)
		if v.Op().SetAttr("value", b.FloatValue(element, n)); t.IsVector() {
			return b.value("vector.broadcast", t, v)
		}
		return v
	}
	one, power := constant(1), b.value("math.exp", t, x)
	slope := b.value("math.tanh", t, b.value("arith.mulf", t, x, constant(0.5)))
	isTiny := b.value("arith.cmpf", truth, power, one) // and half of it may be rounded
	isTiny.Op().SetAttr("predicate", b.I64(orderedAndEqual))
	replace(op, b.value("arith.select", t, isTiny, x, b.value("arith.mulf", t, slope, b.value("arith.addf", t, power, one))))
}
