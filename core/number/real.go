package number

import "math"

// A Float is a value of a format. Arithmetic rounds once, to the nearest and ties to
// even, by the rules of [Format.Convert]. Its result is the first operand that is NaN,
// made quiet, or else the positive quiet NaN if it has no value. The operands of a
// method have one format. Up to a width of 64 only FMA allocates.
type Float struct {
	Format Format
	Bits   Bits
}

// Float returns the value of f nearest to x.
func (f Format) Float(x float64) Float { return Float{f, f.FromFloat64(x)} }

// Largest returns the greatest finite value of f.
func (f Format) Largest() Float { return Float{f, f.largest(false)} }

// HasInf reports whether f has the infinities.
func (f Format) HasInf() bool { return layouts[f].specials == ieeeSpecials }

// HasNaN reports whether f has a NaN.
func (f Format) HasNaN() bool { return layouts[f].specials != noSpecials }

// Includes reports whether f has each value of other, and is as precise throughout its range.
func (f Format) Includes(other Format) bool {
	negativeZero := other.Float(math.Copysign(0, -1))
	return f.Precision() >= other.Precision() && f.Largest().Exponent() >= other.Largest().Exponent() &&
		f.minExponent()+f.Precision() <= other.minExponent()+other.Precision() &&
		(f.HasInf() || !other.HasInf()) && (f.HasNaN() || !other.HasNaN()) &&
		other.Largest().ConvertsExactly(f) && negativeZero.ConvertsExactly(f)
}

// FromBits returns the value of f that has the bits of x.
func (f Format) FromBits(x Integer) Float { return Float{f, Bits{x.Word(0), x.Word(1)}} }

// Pattern returns the bits of x.
func (x Float) Pattern() Integer { return IntegerOfBits(x.Format.Width(), x.Bits[:]) }

// FromInteger returns the value of f nearest to x.
func (f Format) FromInteger(x Integer, signed bool) Float {
	negative, magnitude := signed && x.IsNegative(), x.Abs(signed)
	if magnitude.wide == nil {
		return Float{f, f.encode(value{negative: negative, significand: Bits{magnitude.word}}, false)}
	}
	return f.rounded(exact{negative, 0, *magnitude.wide}, false)
}

// Integer returns x rounded toward zero, and whether that is in the range of a width.
func (x Float) Integer(width int, signed bool) (Integer, bool) {
	v := x.RoundToInteger(TowardZero).decode()
	if v.exponent < 0 || v.significand == (Bits{}) {
		v.significand, v.exponent = v.significand.shiftRight(max(0, -v.exponent)), 0
	}
	if v.class != finite || v.significand.bitLen()+v.exponent > width {
		return IntegerOf(width, 0), false
	}
	n := IntegerOfBits(width, v.significand[:]).ShiftLeft(v.exponent)
	if v.negative {
		n = n.Neg()
	}
	return n, n.IsZero() || v.negative == (signed && n.IsNegative())
}

// Float64 returns the float64 nearest to x.
func (x Float) Float64() float64 {
	if f := math.Float32frombits(uint32(x.Bits[0])); x.Format == F32 && f == f {
		return float64(f)
	}
	return x.Format.Float64(x.Bits)
}

// Convert returns x in another format.
func (x Float) Convert(to Format, mode Rounding) Float {
	if to == x.Format {
		return x
	}
	return Float{to, to.round(x.decode(), false, mode)}
}

// ConvertsExactly reports whether x comes back from another format with the same bits.
func (x Float) ConvertsExactly(to Format) bool {
	return x.Format.Convert(to, to.Convert(x.Format, x.Bits)) == x.Bits
}

func (x Float) decode() value { return x.Format.decode(x.Bits) }

// IsNaN reports whether x is a NaN.
func (x Float) IsNaN() bool { return x.Format.IsNaN(x.Bits) }

// IsInf reports whether x is an infinity of either sign.
func (x Float) IsInf() bool { return x.Format.IsInf(x.Bits) }

// IsZero reports whether x is a zero of either sign.
func (x Float) IsZero() bool { return x.Format.IsZero(x.Bits) }

// IsNegative reports whether x has a sign bit that is set.
func (x Float) IsNegative() bool { return x.Format.IsNegative(x.Bits) }

// IsNormal reports whether x is finite, and neither zero nor subnormal.
func (x Float) IsNormal() bool {
	v := x.decode()
	return v.class == finite && v.significand.has(x.Format.Precision()-1)
}

// Exponent returns the greatest n for which 2^n is at most the magnitude of x, which
// is finite and not zero.
func (x Float) Exponent() int {
	v := x.decode()
	return v.exponent + v.significand.bitLen() - 1
}

// WithSign returns x with its sign bit set or clear, if the format has such a value.
func (x Float) WithSign(negative bool) Float {
	f := x.Format
	if x.IsNegative() != negative && f != F8E8M0FNU && (layouts[f].specials != nanNegativeZero || !x.IsZero() && !x.IsNaN()) {
		x.Bits[(f.Width()-1)/64] ^= 1 << ((f.Width() - 1) % 64)
	}
	return x
}

// Neg returns -x.
func (x Float) Neg() Float { return x.WithSign(!x.IsNegative()) }

// Quiet returns x, made quiet if it is a NaN.
func (x Float) Quiet() Float { return Float{x.Format, x.Format.encode(x.decode(), false)} }

// An Order is how two floats compare. Each is a bit, so that a predicate is a set of them.
type Order uint8

const (
	Less Order = 1 << iota
	Equal
	Greater
	Unordered
)

// Compare returns how x compares with y. The two zeros are equal.
func (x Float) Compare(y Float) Order {
	switch {
	case x.IsNaN() || y.IsNaN():
		return Unordered
	case x.IsZero() && y.IsZero():
		return Equal
	}
	a, b := x.WithSign(false).Quiet().Bits, y.WithSign(false).Quiet().Bits // as F80 spells some values twice
	order := compare(a[:], b[:])
	if x.IsNegative() != y.IsNegative() {
		order = 1
	}
	if x.IsNegative() {
		order = -order
	}
	return Less << (order + 1)
}

// RoundToInteger returns x without its fraction.
func (x Float) RoundToInteger(mode Rounding) Float {
	v := x.decode()
	if v.class == finite && v.exponent < 0 {
		v.significand, v.exponent = v.scaled(v.exponent, false, mode), 0
	}
	if v.significand == (Bits{}) {
		v.exponent = x.Format.minExponent()
	}
	return Float{x.Format, x.Format.round(v, false, TowardZero)}
}

// Add returns x + y.
func (x Float) Add(y Float) Float { return x.compute('+', y) }

// Sub returns x - y.
func (x Float) Sub(y Float) Float { return x.compute('-', y) }

// Mul returns x * y.
func (x Float) Mul(y Float) Float { return x.compute('*', y) }

// Div returns x / y.
func (x Float) Div(y Float) Float { return x.compute('/', y) }

// Rem returns the remainder of x / y that has the sign of x.
func (x Float) Rem(y Float) Float { return x.compute('%', y) }

// Sqrt returns the square root of x.
func (x Float) Sqrt() Float { return x.compute('r', x) }

// FMA returns x*y + z.
func (x Float) FMA(y, z Float) Float {
	switch {
	case x.IsNaN() || y.IsNaN():
		return x.Mul(y)
	case z.IsNaN():
		return z.Quiet()
	case x.IsInf() || y.IsInf() || z.IsInf():
		return x.Format.result(float64(x.outline()*y.outline()) + z.outline())
	}
	return x.Format.rounded(x.exact().times(y.exact()).plus(z.exact()), false)
}

func (x Float) compute(operator byte, y Float) Float {
	f := x.Format
	switch {
	case x.IsNaN():
		return x.Quiet()
	case y.IsNaN():
		return y.Quiet()
	case f.Width() <= 64:
		// A float64 has more than twice the precision of a narrower format, so rounding twice does no harm.
		return f.result(compute64(operator, x.Float64(), y.Float64()))
	}
	isSum := operator == '+' || operator == '-'
	switch rough := compute64(operator, x.outline(), y.outline()); {
	case rough != rough, math.IsInf(rough, 0), operator == '/' && y.IsInf():
		return f.result(rough)
	case y.IsInf() || x.IsZero() && !isSum && operator != '*' && operator != '/':
		return x
	}
	a, b := x.exact(), y.exact()
	switch operator {
	case '-':
		b.negative = !b.negative
		fallthrough
	case '+':
		return f.rounded(a.plus(b), false)
	case '*':
		return f.rounded(a.times(b), false)
	case '%':
		a, b = a.aligned(b.exponent), b.aligned(a.exponent)
		_, a.magnitude = divideLong(a.magnitude, b.magnitude)
		return f.rounded(a, false)
	case '/':
		a = a.aligned(a.exponent - 2*spareBits)
		quotient, remainder := divideLong(a.magnitude, b.magnitude)
		return f.rounded(exact{a.negative != b.negative, a.exponent - b.exponent, quotient}, !remainder.IsZero())
	}
	a = a.aligned((a.exponent - 2*spareBits) &^ 1)
	root := squareRoot(a.magnitude)
	return f.rounded(exact{false, a.exponent / 2, root}, compare(multiply(root, root), a.magnitude) != 0)
}

func compute64(operator byte, x, y float64) float64 {
	switch operator {
	case '+':
		return x + y
	case '-':
		return x - y
	case '*':
		return x * y
	case '/':
		return x / y
	case '%':
		return math.Mod(x, y)
	}
	return math.Sqrt(x)
}

// result is [Format.Float], but gives the same NaN on every machine.
func (f Format) result(x float64) Float {
	if x != x {
		return Float{f, f.encodeSpecial(value{class: notANumber})}
	}
	return f.Float(x)
}

// outline returns x if it is zero or infinite, and otherwise 1 with its sign.
func (x Float) outline() float64 {
	if x.IsZero() || x.IsInf() {
		return x.Float64()
	}
	return math.Copysign(1, x.Float64())
}

// An exact is a finite number before rounding: magnitude * 2^exponent.
type exact struct {
	negative  bool
	exponent  int
	magnitude Int
}

// spareBits is more than any format's precision, by enough to round.
const spareBits = 120

func (x Float) exact() exact {
	v := x.decode()
	return exact{v.negative, v.exponent, Int{v.significand[0], v.significand[1]}}
}

// aligned returns a with an exponent no greater than the given one.
func (a exact) aligned(exponent int) exact {
	exponent = min(exponent, a.exponent)
	return exact{a.negative, exponent, shifted(a.magnitude, a.exponent-exponent)}
}

func (a exact) times(b exact) exact {
	return exact{a.negative != b.negative, a.exponent + b.exponent, multiply(a.magnitude, b.magnitude)}
}

func (a exact) plus(b exact) exact {
	a, b = a.aligned(b.exponent), b.aligned(a.exponent)
	if a.negative == b.negative {
		return exact{a.negative, a.exponent, add(a.magnitude, b.magnitude)}
	}
	order := compare(a.magnitude, b.magnitude)
	if order < 0 {
		a, b = b, a
	}
	return exact{a.negative && order != 0, a.exponent, subtract(a.magnitude, b.magnitude)}
}

func (f Format) rounded(a exact, inexact bool) Float {
	if a.magnitude.IsZero() {
		return Float{f, f.encode(value{negative: a.negative, exponent: f.minExponent()}, false)}
	}
	extra := max(0, a.magnitude.BitLen()-spareBits)
	top, lost := append(Int(nil), a.magnitude...).shiftRight(extra)
	return Float{f, f.encode(value{finite, a.negative, a.exponent + extra, Bits{top.Word(0), top.Word(1)}}, inexact || lost)}
}
