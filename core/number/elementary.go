package number

import "math"

// A Function is an elementary function of one or two arguments.
type Function uint8

const (
	Exp Function = iota
	Exp2
	Expm1
	Log
	Log2
	Log10
	Log1p
	Cbrt
	Rsqrt
	Sin
	Cos
	Tan
	Asin
	Acos
	Atan
	Sinh
	Cosh
	Tanh
	Asinh
	Acosh
	Atanh
	Erf
	Erfc
	Pow   // x to the power y
	Atan2 // the angle of the point whose ordinate is x
)

// Of returns the function's value in the format of x, which is at most 64 bits wide.
// A function of one argument ignores y.
//
// Package math is off by a bit here and there, and not alike on all machines. These work
// in twice the precision, so they give the nearest float64 unless the value is subnormal
// or all but halfway between two. The special cases are those of C.
func (fn Function) Of(x, y Float) Float {
	if fn < Pow {
		y = x
	}
	switch result := fn.Of64(x.Float64(), y.Float64()); {
	case result != result && x.IsNaN():
		return x.Quiet()
	case result != result && y.IsNaN():
		return y.Quiet()
	default:
		return x.Format.result(result)
	}
}

// Of64 is [Function.Of] for float64.
func (fn Function) Of64(x, y float64) float64 {
	a, inf := math.Abs(x), math.Inf(1)
	switch {
	case fn == Pow:
		return power(x, y)
	case x != x:
		return x
	case fn == Atan2:
		return angle(x, y)
	}
	const likeIdentity = 1<<Expm1 | 1<<Log1p | 1<<Sin | 1<<Tan | 1<<Asin | 1<<Atan | 1<<Sinh | 1<<Tanh | 1<<Asinh | 1<<Atanh
	if a < 0x1p-60 && likeIdentity>>fn&1 != 0 {
		return x
	}
	one, w, size := whole(1), whole(x), whole(a)
	var odd double // the value at a, of a function that is odd
	switch fn {
	case Exp:
		return w.exp()
	case Exp2:
		return whole(min(max(x, -2000), 2000)).mul(ln2).exp()
	case Expm1:
		if a > 80 {
			return w.exp() - 1
		}
		return w.expm1().hi
	case Log, Log2, Log10, Log1p:
		if fn == Log1p && a < inf {
			w = w.add(one)
		}
		switch {
		case w.hi < 0:
			return math.NaN()
		case w.hi == 0:
			return -inf
		case a == inf:
			return inf
		case fn == Log2:
			return w.log().div(ln2).hi
		case fn == Log10:
			return w.log().div(whole(10).log()).hi
		}
		return w.log().hi
	case Cbrt, Rsqrt:
		if fn == Rsqrt && (x <= 0 || a == inf) {
			return 1 / math.Sqrt(x)
		} else if a == 0 || a == inf {
			return x
		} else if fn == Rsqrt {
			return size.log().scale(-0.5).exp()
		}
		odd.hi = size.log().div(whole(3)).exp()
	case Sin, Cos, Tan:
		if a == inf {
			return math.NaN()
		}
		sin, cos := sinCos(a)
		if odd = sin; fn == Cos {
			return cos.hi
		} else if fn == Tan {
			odd = sin.div(cos)
		}
	case Asin, Acos:
		if a > 1 {
			return math.NaN()
		}
		cos := one.sub(size).mul(one.add(size)).sqrt()
		if fn == Acos {
			return upperAngle(cos, w).hi
		}
		odd = upperAngle(size, cos)
	case Atan:
		return angle(x, 1)
	case Sinh, Cosh, Tanh:
		switch {
		case a > 40 && fn == Tanh:
			odd = one
		case a > 40:
			odd.hi = whole(min(a, 2000)).sub(ln2).exp()
		default:
			up, down := size.expm1(), whole(-a).expm1()
			cosh := up.add(down).scale(0.5).add(one)
			if odd = up.sub(down).scale(0.5); fn == Cosh {
				odd = cosh
			} else if fn == Tanh {
				odd = odd.div(cosh)
			}
		}
		if fn == Cosh {
			return odd.hi
		}
	case Asinh, Acosh:
		switch {
		case fn == Acosh && x < 1:
			return math.NaN()
		case a == inf:
			return x
		case a > 0x1p60:
			odd = size.log().add(ln2)
		case fn == Acosh:
			odd = size.mul(size).sub(one).sqrt().add(size).log()
		default:
			square := size.mul(size)
			odd = square.div(square.add(one).sqrt().add(one)).add(size).log1p()
		}
	case Atanh:
		if a > 1 {
			return math.NaN()
		} else if a == 1 {
			return x * inf
		}
		odd = size.scale(2).div(one.sub(size)).log1p().scale(0.5)
	case Erf, Erfc:
		erf, erfc := errorFunctions(a)
		if odd = erf; fn == Erfc && x > 0 {
			return erfc
		} else if fn == Erfc {
			return erf.add(one).hi
		}
	}
	if math.Signbit(x) {
		return -odd.hi
	}
	return odd.hi
}

func power(x, y float64) float64 {
	a, isWhole := math.Abs(x), y == math.Trunc(y)
	var size float64
	switch {
	case y == 0 || x == 1:
		return 1
	case x != x || y != y, x < 0 && !isWhole && !math.IsInf(x, 0):
		return math.NaN()
	case a == 1:
		size = 1
	case a == 0 || math.IsInf(a, 0) || math.Abs(y) > 0x1p70:
		if a > 1 == (y > 0) {
			size = math.Inf(1)
		}
	case y == 2: // a square may lie exactly halfway
		return x * x
	default:
		size = whole(a).log().mul(whole(y)).exp()
	}
	if math.Signbit(x) && isWhole && y/2 != math.Trunc(y/2) {
		return -size
	}
	return size
}

// angle returns that of the point (x, y).
func angle(y, x float64) float64 {
	a := math.Abs(y)
	switch infiniteX, infiniteY := math.IsInf(x, 0), math.IsInf(y, 0); {
	case x != x:
		return x
	case infiniteX && infiniteY:
		a, x = 1, math.Copysign(1, x)
	case infiniteX || a == 0:
		a, x = 0, math.Copysign(1, x)
	case infiniteY:
		a, x = 1, 0
	case x > 0 && a/x < 0x1p-60:
		return y / x
	}
	_, n := math.Frexp(max(a, math.Abs(x)))
	return math.Copysign(upperAngle(whole(math.Ldexp(a, -n)), whole(math.Ldexp(x, -n))).hi, y)
}

// upperAngle returns the angle of the point (x, y), which is not far from the unit
// circle and not below its axis.
func upperAngle(y, x double) double {
	if x.hi < 0 {
		return halfPi.scale(2).sub(upperAngle(y, x.scale(-1)))
	}
	const halvings = 3
	for range halvings {
		x = x.add(x.mul(x).add(y.mul(y)).sqrt())
	}
	return y.div(x).oddSeries(-1).scale(1 << halvings)
}

// halfPiBits is pi/2 * 2^halfPiScale, which is exact enough to reduce any float64.
const halfPiScale, halfPiBits = 1216, "1921FB54442D18469898CC51701B839A252049C1114CF98E804177D4C76273644A29410F31C6809BBDF2A33679A748636605614D" +
	"BE4BE286E9FC26ADADAA3848BC90B6AECC4BCFD8DE89885D34C6FDAD617FEB96DE80D6FDBDC70D7F6B5133F4B5D3E4822F8963FC" +
	"C9250CCA3D9C8B67B8400F97142C77E0B31B4906C38ABA734D22C7F51FA499EBF06CABA47B9475B2C38C5E6AC410AA577"

func sinCos(a float64) (sin, cos double) {
	r, quadrant := whole(a), uint64(0)
	if a > 0.8 {
		period, _ := ParseInt(halfPiBits, 16)
		v := F64.Float(a).exact().aligned(-halfPiScale)
		quotient, remainder := divideLong(add(v.magnitude, shifted(period, -1)), period)
		v = exact{false, -halfPiScale, remainder}.plus(exact{true, -halfPiScale, shifted(period, -1)})
		high := F64.rounded(v, false)
		r = double{high.Float64(), F64.rounded(v.plus(high.Neg().exact()), false).Float64()}
		quadrant = quotient.Word(0) % 4
	}
	square := r.mul(r).scale(-1)
	sin = r.series(func(term double, n float64) double { return term.mul(square).div(whole(2 * n * (2*n + 1))) })
	cos = whole(1).sub(sin.mul(sin)).sqrt()
	for range quadrant {
		sin, cos = cos, sin.scale(-1)
	}
	return sin, cos
}

// errorFunctions returns erf(a) and erfc(a), for an a that is not negative.
func errorFunctions(a float64) (erf double, erfc float64) {
	one, x, rootPi := whole(1), whole(min(a, 30)), halfPi.scale(2).sqrt()
	square := x.mul(x)
	if a < 4 {
		sum := x.scale(2).series(func(term double, n float64) double { return term.mul(square).div(whole(n + 0.5)) })
		erf = sum.div(square.expm1().add(one).mul(rootPi))
		return erf, one.sub(erf).hi
	}
	fraction := x
	for n := 80.0; n > 0; n-- {
		fraction = x.add(whole(n / 2).div(fraction))
	}
	erfc = fraction.mul(rootPi).log().add(square).scale(-1).exp()
	return one.sub(whole(erfc)), erfc
}
