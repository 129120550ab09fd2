package eval

import "github.com/mlirkit/mlirkit/core/number"

// FloatPredicate returns the orders for which a predicate of arith.cmpf holds.
func FloatPredicate(predicate int64) number.Order {
	const less, same, more = number.Less, number.Equal, number.Greater
	switch ordered := [...]number.Order{0, same, more, more | same, less, less | same, less | more, less | same | more}; {
	case predicate < 8: // false, oeq, ogt, oge, olt, ole, one, ord
		return ordered[predicate]
	case predicate < 14: // ueq and so on
		return ordered[predicate-7] | number.Unordered
	case predicate == 14: // uno
		return number.Unordered
	}
	return less | same | more | number.Unordered
}

func (f *Op) breaksPromise(x number.Float) bool {
	return f.promises&noNaN != 0 && x.IsNaN() || f.promises&noInf != 0 && x.IsInf()
}

func (f *Op) onFloats(r *result, bits *[MaxOperands]number.Integer) {
	var operands [MaxOperands]number.Float
	for i, t := range f.in {
		if t.IsFloat() {
			operands[i] = t.Format().FromBits(bits[i])
			r.poison = r.poison || f.breaksPromise(operands[i])
		}
	}
	switch x := operands[0]; {
	case f.code == compareFloat:
		r.first = truth(FloatPredicate(int64(f.predicate))&x.Compare(operands[1]) != 0)
	case f.code == classify:
		r.first = truth([...]bool{isFinite: !x.IsInf() && !x.IsNaN(), isInf: x.IsInf(), isNaN: x.IsNaN(), isNormal: x.IsNormal()}[f.variant])
	case f.code == toInteger:
		var fits bool
		r.first, fits = x.Integer(f.out.Width(), f.isSigned())
		r.poison = !fits
	case f.IsApproximate() && f.out.Width() > 64:
		r.unknown = true
	default:
		z := f.float(r, &operands, bits)
		r.first, r.poison = z.Pattern(), r.poison || f.breaksPromise(z)
		r.unknown = r.unknown || f.lacksResult(&operands, bits)
	}
}

// lacksResult reports whether the result is a NaN, or is not positive, in a format that has
// no such value and so would hide that.
func (f *Op) lacksResult(operands *[MaxOperands]number.Float, bits *[MaxOperands]number.Integer) bool {
	format := f.out.Format()
	if format.HasNaN() && format != number.F8E8M0FNU {
		return false
	}
	roomy, wider := *f, *operands
	roomy.out = f.out.Context().Float(number.F64)
	for i, t := range f.in {
		if t.IsFloat() && t.Width() < 64 {
			wider[i] = wider[i].Convert(number.F64, number.NearestEven)
		}
	}
	z := roomy.float(new(result), &wider, bits)
	if z.IsNaN() {
		return !format.HasNaN()
	}
	return format == number.F8E8M0FNU && (z.IsZero() || z.IsNegative())
}

func (f *Op) float(r *result, operands *[MaxOperands]number.Float, bits *[MaxOperands]number.Integer) number.Float {
	x, y, format := operands[0], operands[1], f.out.Format()
	switch f.code {
	case addFloat:
		return x.Add(y)
	case subtractFloat:
		return x.Sub(y)
	case multiplyFloat:
		return x.Mul(y)
	case divideFloat:
		return x.Div(y)
	case remainderFloat:
		return x.Rem(y)
	case negate:
		return x.Neg()
	case absolute:
		return x.WithSign(false)
	case copySign:
		return x.WithSign(y.IsNegative())
	case squareRoot:
		return x.Sqrt()
	case fusedMultiplyAdd:
		return x.FMA(y, operands[2])
	case greaterFloat, lesserFloat:
		return extreme(x, y, f.code == greaterFloat, f.variant&ignoresNaN != 0)
	case clamp:
		r.unknown = y.Compare(operands[2]) == number.Greater
		return extreme(extreme(x, operands[2], false, false), y, true, false)
	case roundToInteger:
		return x.RoundToInteger(number.Rounding(f.variant))
	case convert:
		return x.Convert(format, f.rounding)
	case scaleUp:
		r.unknown = f.in[1].Format() != number.F8E8M0FNU
		return x.Convert(format, number.NearestEven).Mul(y.Convert(format, number.NearestEven))
	case scaleDown:
		r.unknown = f.in[1].Format() != number.F8E8M0FNU
		return x.Div(y.Convert(x.Format, number.NearestEven)).Convert(format, f.rounding)
	case fromInteger:
		return format.FromInteger(bits[0], f.isSigned())
	case integerPower:
		n := number.F64.FromInteger(bits[1], number.Signed)
		z := number.Pow.Of(x.WithSign(false), n)
		return z.WithSign(x.IsNegative() && bits[1].Word(0)&1 != 0)
	case sineAndCosine:
		r.second = number.Cos.Of(x, x).Pattern()
		return number.Sin.Of(x, x)
	}
	return number.Function(f.variant).Of(x, y)
}

// extreme takes -0 to be less than +0.
func extreme(x, y number.Float, greatest, ignoreNaN bool) number.Float {
	switch order := x.Compare(y); {
	case order == number.Unordered && x.IsNaN() != ignoreNaN:
		return x.Quiet()
	case order == number.Unordered:
		return y.Quiet()
	case order == number.Equal && x.IsNegative() != greatest, order != number.Equal && order == number.Greater == greatest:
		return x
	}
	return y
}
