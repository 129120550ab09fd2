package number

import (
	"math"
	"strconv"
	"strings"
)

// shortLiteral is a length up to which strconv is exact. It miscounts very many digits.
const shortLiteral = 100

// Parse returns the value of f nearest to an unsigned decimal literal, which the
// caller has scanned. It rounds once, by the rules of [Format.Convert], in time
// that is linear in the literal's length.
//
//	decimal ::= digit+ (`.` digit*)? ([eE] [-+]? digit+)?
func (f Format) Parse(decimal string, negative bool) Bits {
	if (f == F32 || f == F64) && len(decimal) <= shortLiteral {
		x, _ := strconv.ParseFloat(decimal, f.Width()) // out of range gives infinity
		if negative {
			x = -x
		}
		return f.FromFloat64(x)
	}

	// No value of f, and no tie between two, has more significant digits than span.
	span := f.Precision() + 2 - f.minExponent()
	var buffer [48]byte
	digits, point, inexact := scanDecimal(buffer[:0], decimal, span)
	if len(digits) == 0 {
		return f.encode(value{negative: negative}, false)
	}
	reach := int64(span/3 + 4) // all that lies beyond overflows or vanishes alike
	return f.nearest(negative, digits, int(min(max(point, -reach), reach))-len(digits), inexact)
}

// scanDecimal appends at most limit significant digits to the empty buffer. The literal
// is 0.digits * 10^point, or a little more if inexact is set.
func scanDecimal(buffer []byte, decimal string, limit int) (digits []byte, point int64, inexact bool) {
	if at := strings.IndexAny(decimal, "eE"); at >= 0 {
		point, _ = strconv.ParseInt(decimal[at+1:], 10, 64) // it saturates
		decimal, point = decimal[:at], min(max(point, math.MinInt64/2), math.MaxInt64/2)
	}
	whole, _, _ := strings.Cut(decimal, ".")
	digits, point = buffer, point+int64(len(whole))
	for i := range len(decimal) {
		switch digit := decimal[i]; {
		case digit == '.':
		case digit == '0' && len(digits) == 0:
			point--
		case len(digits) < limit:
			digits = append(digits, digit)
		case digit != '0':
			inexact = true
		}
	}
	return digits, point, inexact
}

// nearest returns the value of f nearest to digits * 10^exponent, which is not zero,
// or to a little more than that if inexact is set.
func (f Format) nearest(negative bool, digits []byte, exponent int, inexact bool) Bits {
	var stack [stackWords]uint64
	x := Int(stack[:0])
	for len(digits) > 0 {
		n, factor, group := min(len(digits), wordDigits), uint64(1), uint64(0)
		for _, digit := range digits[:n] {
			factor, group = factor*10, group*10+uint64(digit-'0')
		}
		x, digits = x.mulAdd(factor, group), digits[n:]
	}
	// Scale to a few bits more than f keeps; 38042/16384 is close to log2(5).
	twos := f.Precision() + 8 - x.BitLen() - exponent*38042/16384
	x, rounded := x.scale(twos, exponent)
	return f.encode(value{negative: negative, exponent: exponent - twos, significand: Bits{x.Word(0), x.Word(1)}}, inexact || rounded)
}
