package number

import "math"

type class uint8

const (
	finite class = iota
	infinite
	notANumber
)

// value is a float apart from its format. A finite one is significand *
// 2^exponent. A NaN's significand holds its payload, aligned to the top bit.
type value struct {
	class       class
	negative    bool
	exponent    int
	significand Bits
}

// minExponent returns the weight of the last bit of the smallest values.
func (f Format) minExponent() int {
	l := &layouts[f]
	if f == F8E8M0FNU {
		return -l.bias // it has no subnormals
	}
	return 2 - l.bias - l.precision
}

func (f Format) decode(b Bits) value {
	l := &layouts[f]
	top := 1<<l.exponentBits - 1
	biased := int(b.shiftRight(l.fractionBits)[0]) & top
	v := value{negative: f.IsNegative(b), significand: b.low(l.fractionBits)}
	leading := l.precision - 1
	switch {
	case f == F80 && biased != 0 && !b.has(leading),
		l.specials == ieeeSpecials && biased == top && b.low(leading) != Bits{}:
		v.class, v.significand = notANumber, b.shiftLeft(128-leading)
	case l.specials == ieeeSpecials && biased == top:
		v.class = infinite
	case l.specials == nanAllOnes && biased == top && v.significand == ones(l.fractionBits):
		v.class, v.significand = notANumber, v.significand.shiftLeft(128-l.fractionBits)
	case l.specials == nanNegativeZero && b.low(l.width) == bit(l.width-1):
		v.class, v.negative = notANumber, false
	case biased == 0 && f != F8E8M0FNU:
		v.exponent = f.minExponent()
	default:
		v.exponent = biased - l.bias - leading
		v.significand = v.significand.or(bit(leading))
	}
	return v
}

// pack joins the three fields. It drops the bits of fraction that do not fit.
func (f Format) pack(negative bool, biased int, fraction Bits) Bits {
	l := &layouts[f]
	b := Bits{uint64(biased)}.shiftLeft(l.fractionBits).or(fraction.low(l.fractionBits))
	if negative && f != F8E8M0FNU {
		b = b.or(bit(l.width - 1))
	}
	return b
}

// Rounding says which of two neighbours stands for a number between them.
type Rounding uint8

// The order is that of arith's RoundingMode.
const (
	NearestEven Rounding = iota
	Downward
	Upward
	TowardZero
	NearestAway
)

// goesAway reports whether a magnitude is rounded up. half is the first bit that it
// loses, rest says whether any other is set, and odd is the last bit that it keeps.
func (r Rounding) goesAway(negative, odd, half, rest bool) bool {
	switch r {
	case NearestEven:
		return half && (rest || odd)
	case NearestAway:
		return half
	}
	return (half || rest) && r != TowardZero && negative == (r == Downward)
}

// encode returns the value of f that is nearest to v. If inexact is set, the
// true magnitude is a little more than v's, which must have bits to spare.
func (f Format) encode(v value, inexact bool) Bits { return f.round(v, inexact, NearestEven) }

// round is encode in any direction.
func (f Format) round(v value, inexact bool, mode Rounding) Bits {
	if v.class != finite || f == F8E8M0FNU && v.negative && v.significand != (Bits{}) {
		return f.encodeSpecial(v)
	}
	l := &layouts[f]
	exponent := max(v.exponent+v.significand.bitLen()-l.precision, f.minExponent())
	significand := v.scaled(v.exponent-exponent, inexact, mode)
	if significand.has(l.precision) {
		significand = significand.shiftRight(1)
		exponent++
	}
	biased, top := 0, 1<<l.exponentBits-1
	if significand.has(l.precision - 1) {
		biased = exponent + l.precision - 1 + l.bias
	}
	switch {
	case biased > top, biased == top && (l.specials == ieeeSpecials || l.specials == nanAllOnes && significand == ones(l.precision)):
		if !mode.goesAway(v.negative, true, true, true) {
			return f.largest(v.negative)
		}
		return f.encodeSpecial(value{class: infinite, negative: v.negative})
	case significand == Bits{} && l.specials == nanNegativeZero:
		return Bits{}
	}
	return f.pack(v.negative, biased, significand)
}

// scaled returns v's significand times 2^n, rounded to an integer.
func (v value) scaled(n int, inexact bool, mode Rounding) Bits {
	b := v.significand
	if n >= 0 {
		return b.shiftLeft(n)
	}
	half, kept := -n-1, b.shiftRight(-n)
	if mode.goesAway(v.negative, kept.has(0), half < 128 && b.has(half), inexact || b.low(half) != Bits{}) {
		return kept.increment()
	}
	return kept
}

// largest returns the finite value of the greatest magnitude.
func (f Format) largest(negative bool) Bits {
	l := &layouts[f]
	top := 1<<l.exponentBits - 1
	if l.specials == ieeeSpecials {
		top--
	}
	b := f.pack(negative, top, ones(l.fractionBits))
	if l.specials == nanAllOnes {
		b[0]--
	}
	return b
}

// encodeSpecial returns what stands in f for an infinity or a NaN.
func (f Format) encodeSpecial(v value) Bits {
	l := &layouts[f]
	top, leading := 1<<l.exponentBits-1, l.precision-1
	switch {
	case l.specials == nanNegativeZero:
		return bit(l.width - 1)
	case l.specials == noSpecials && v.class == notANumber:
		return f.pack(v.negative, 0, Bits{})
	case l.specials != ieeeSpecials:
		return f.pack(v.negative, top, ones(l.fractionBits))
	case v.class == infinite:
		return f.pack(v.negative, top, bit(leading))
	}
	payload, quiet := v.significand.shiftRight(128-leading), bit(leading-1)
	return f.pack(v.negative, top, bit(leading).or(quiet).or(payload))
}

// Convert returns the value of f nearest to b, which is of the format from.
// Ties go to even, and a NaN becomes quiet and keeps the top of its payload,
// unless the two formats are the same.
//
// Infinities and overflows become NaN in a format that has only NaN, and the
// largest value in one that has neither; there a NaN becomes zero. F8E8M0FNU
// has NaN for a negative number, and its smallest value for either zero.
func (f Format) Convert(from Format, b Bits) Bits {
	if f == from {
		return b.low(f.Width())
	}
	return f.encode(from.decode(b), false)
}

// FromFloat64 returns the value of f nearest to x, by the rules of Convert.
func (f Format) FromFloat64(x float64) Bits {
	if f == F32 && math.Abs(x) <= math.MaxFloat32 {
		return Bits{uint64(math.Float32bits(float32(x)))}
	}
	return f.Convert(F64, Bits{math.Float64bits(x)})
}

// Float64 returns the float64 nearest to b, by the rules of Convert.
func (f Format) Float64(b Bits) float64 {
	return math.Float64frombits(F64.Convert(f, b)[0])
}

// FitsFloat64 reports whether b comes back from a float64 with the same bits.
func (f Format) FitsFloat64(b Bits) bool {
	return f.Convert(F64, F64.Convert(f, b)) == b.low(f.Width())
}

// IsNaN reports whether b is a NaN.
func (f Format) IsNaN(b Bits) bool { return f.decode(b).class == notANumber }

// IsInf reports whether b is an infinity of either sign.
func (f Format) IsInf(b Bits) bool { return f.decode(b).class == infinite }

// IsZero reports whether b is a zero of either sign.
func (f Format) IsZero(b Bits) bool {
	v := f.decode(b)
	return v.class == finite && v.significand == Bits{}
}

// IsNegative reports whether b has a sign bit that is set, as in -0 and some NaNs.
func (f Format) IsNegative(b Bits) bool { return f != F8E8M0FNU && b.has(f.Width()-1) }
