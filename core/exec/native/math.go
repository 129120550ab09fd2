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

// The predicates of arith.cmpf.
const oeq, ogt, olt = 1, 2, 4

// choose adds what selects by a comparison of floats, or of vectors of them.
func (b builder) choose(x ir.Value, predicate int64, y, then, otherwise ir.Value) ir.Value {
	holds := b.op("arith.cmpf", x.Type().WithElem(b.Int(1)), x, y)
	holds.SetAttr("predicate", b.I64(predicate))
	return b.value("arith.select", then.Type(), holds.Result(0), then, otherwise)
}

// floatWidth returns the bits of a float or of those in a vector, and otherwise 0.
func floatWidth(t ir.Type) int {
	if t.IsVector() {
		t = t.Elem()
	}
	if !t.IsFloat() {
		return 0
	}
	return t.Width()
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

// guardPower makes complex.pow of zero give zero wherever the exponent's real part is positive.
// LLVM gives NaN unless the exponent is real.
func guardPower(op ir.Operation) {
	b, z := before(op), op.Operand(0)
	t := z.Type().Elem()
	zero, power := b.real(t, 0), b.clone(op).Result(0)
	ofZero := b.choose(b.value("complex.re", t, op.Operand(1)), ogt, zero, b.value("complex.create", z.Type(), zero, zero), power)
	replace(op, b.choose(b.value("complex.abs", t, z), oeq, zero, ofZero, power))
}

// guardLog1p keeps complex.log1p for small arguments alone. LLVM's formula cancels near -1.
func guardLog1p(op ir.Operation) {
	b, z := before(op), op.Operand(0)
	t := z.Type().Elem()
	sum := b.value("complex.create", z.Type(), b.value("arith.addf", t, b.value("complex.re", t, z), b.real(t, 1)), b.value("complex.im", t, z))
	replace(op, b.choose(b.value("complex.abs", t, z), ogt, b.real(t, 0.5), b.value("complex.log", z.Type(), sum), b.clone(op).Result(0)))
}

// spellExpM1 rewrites math.expm1 as tanh(x / 2) * (exp(x) + 1). LLVM subtracts 1 from exp(x), which gives 0 for a small x.
func spellExpM1(op ir.Operation) {
	b, x, t := before(op), op.Operand(0), op.Result(0).Type()
	one, power := b.real(t, 1), b.value("math.exp", t, x)
	slope := b.value("math.tanh", t, b.value("arith.mulf", t, x, b.real(t, 0.5)))
	// Half of a tiny x may be rounded.
	replace(op, b.choose(power, oeq, one, x, b.value("arith.mulf", t, slope, b.value("arith.addf", t, power, one))))
}

// spellExtreme rewrites an arith.maximumf or minimumf of more than 64 bits, for which LLVM has no code.
func spellExtreme(op ir.Operation) {
	b, x, y, t := before(op), op.Operand(0), op.Operand(1), op.Result(0).Type()
	negated := func(v ir.Value) ir.Value { // a minimum is the negated maximum of negated numbers
		if op.Name() == "arith.minimumf" {
			return b.value("arith.negf", t, v)
		}
		return v
	}
	x, y = negated(x), negated(y)
	sum := b.value("arith.addf", t, x, y) // right for two zeros, and for NaN
	tie := b.choose(x, oeq, y, b.choose(x, oeq, b.real(t, 0), sum, x), sum)
	replace(op, negated(b.choose(x, ogt, y, x, b.choose(y, ogt, x, y, tie))))
}

// spellClass rewrites math.isinf or isnormal, which LLVM does not lower, with its test for classes of floats.
func spellClass(op ir.Operation) {
	const infinities, normals = 0x204, 0x108
	b, classes := before(op), int64(infinities)
	if op.Name() == "math.isnormal" {
		classes = normals
	}
	test := b.op("llvm.intr.is.fpclass", op.Result(0).Type(), op.Operand(0))
	test.SetAttr("bit", b.I32(classes))
	replace(op, test.Result(0))
}

// spellRounding rewrites an arith.truncf with a rounding mode, which LLVM takes for a promise that the processor is in
// that mode. The bits of a float count up with its magnitude, so its neighbours are one more and one less.
func spellRounding(op ir.Operation) {
	b, mode, x, t := before(op), op.Attr("roundingmode"), op.Operand(0), op.Result(0).Type()
	if mode.IsNil() || floatWidth(t) < 16 || floatWidth(t) > 64 {
		return
	}
	const nearestEven, downward, upward, towardZero, nearestAway = 0, 1, 2, 3, 4
	wide, integer := x.Type(), t.WithElem(b.Int(floatWidth(t)))
	magnitude := func(v ir.Value) ir.Value { return b.value("math.absf", wide, b.value("arith.extf", wide, v)) }
	one := b.constant(integer.ElemOrSelf(), 1)
	if t.IsVector() {
		one = b.value("vector.broadcast", integer, one)
	}
	nearest, exact, zero := b.value("arith.truncf", t, x), b.value("math.absf", wide, x), b.real(wide, 0)
	neighbour := func(step string, predicate int64) ir.Value {
		next := b.value("arith.bitcast", t, b.value(step, integer, b.value("arith.bitcast", integer, nearest), one))
		return b.choose(magnitude(nearest), predicate, exact, next, nearest)
	}
	inward, outward := neighbour("arith.subi", ogt), neighbour("arith.addi", olt)
	switch mode.Int() {
	case nearestEven:
		replace(op, nearest)
	case downward:
		replace(op, b.choose(x, olt, zero, outward, inward))
	case upward:
		replace(op, b.choose(x, ogt, zero, outward, inward))
	case towardZero:
		replace(op, inward)
	case nearestAway:
		below, above := b.value("arith.subf", wide, exact, magnitude(inward)), b.value("arith.subf", wide, magnitude(outward), exact)
		replace(op, b.choose(below, oeq, above, outward, nearest))
	}
}
