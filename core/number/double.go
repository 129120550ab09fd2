package number

import "math"

// A double is the sum of two float64, with about 106 significant bits. hi is that
// sum, rounded.
type double struct{ hi, lo float64 }

var (
	ln2    = double{0x1.62e42fefa39efp-1, 0x1.abc9e3b39803fp-56}
	halfPi = double{0x1.921fb54442d18p+0, 0x1.1a62633145c07p-54}
)

func whole(x float64) double { return double{x, 0} }

// Inlining these would triple the code of their callers.

//go:noinline
func exactSum(a, b float64) double {
	sum := a + b
	part := sum - a
	return double{sum, (a - (sum - part)) + (b - part)}
}

func (x double) add(y double) double {
	high, low := exactSum(x.hi, y.hi), exactSum(x.lo, y.lo)
	high = exactSum(high.hi, high.lo+low.hi)
	return exactSum(high.hi, high.lo+low.lo)
}

//go:noinline
func (x double) sub(y double) double { return x.add(y.scale(-1)) }

// scale multiplies by a power of two, or by its negative.
func (x double) scale(factor float64) double {
	return double{float64(x.hi * factor), float64(x.lo * factor)}
}

// The conversions keep a compiler from fusing a product with a sum, as only some do.
func (x double) mul(y double) double {
	product := float64(x.hi * y.hi)
	return exactSum(product, math.FMA(x.hi, y.hi, -product)+float64(x.hi*y.lo)+float64(x.lo*y.hi))
}

func (x double) div(y double) double {
	quotient := x.hi / y.hi
	return exactSum(quotient, x.sub(y.mul(whole(quotient))).hi/y.hi)
}

func (x double) sqrt() double {
	root := whole(math.Sqrt(x.hi))
	if root.hi == 0 {
		return root
	}
	return exactSum(root.hi, x.sub(root.mul(root)).hi/(2*root.hi))
}

// series returns x plus the terms that next makes, each from the last and its own number.
func (x double) series(next func(term double, n float64) double) double {
	for term, n := x, 1.0; math.Abs(term.hi) > math.Abs(x.hi)*0x1p-106; n++ {
		term = next(term, n)
		x = x.add(term)
	}
	return x
}

// oddSeries returns atanh(x) if sign is 1, and atan(x) if it is -1, for a small x.
func (x double) oddSeries(sign float64) double {
	square := x.mul(x).scale(sign)
	return x.series(func(term double, n float64) double { return term.mul(square).mul(whole(2*n - 1)).div(whole(2*n + 1)) })
}

// reduced returns m and n for which e^x is (1 + m) * 2^n.
func (x double) reduced() (m double, n int) {
	twos := math.Floor(x.hi/ln2.hi + 0.5)
	r := x.sub(ln2.mul(whole(twos)))
	return r.series(func(term double, n float64) double { return term.mul(r).div(whole(n + 1)) }), int(twos)
}

func (x double) exp() float64 {
	if math.Abs(x.hi) > 800 {
		return max(0, x.hi*math.Inf(1))
	}
	m, n := x.reduced()
	return math.Ldexp(m.add(whole(1)).hi, n)
}

// expm1 is for an x whose exponential is far from overflow.
func (x double) expm1() double {
	m, n := x.reduced()
	if n == 0 {
		return m
	}
	return m.add(whole(1)).scale(math.Ldexp(1, n)).sub(whole(1))
}

// log is for an x that is positive and finite.
func (x double) log() double {
	fraction, n := math.Frexp(x.hi)
	if fraction < math.Sqrt2/2 {
		n--
	}
	x = double{math.Ldexp(x.hi, -n), math.Ldexp(x.lo, -n)}
	return x.sub(whole(1)).div(x.add(whole(1))).oddSeries(1).scale(2).add(ln2.mul(whole(float64(n))))
}

func (x double) log1p() double {
	if math.Abs(x.hi) < 0.25 {
		return x.div(x.add(whole(2))).oddSeries(1).scale(2)
	}
	return x.add(whole(1)).log()
}
