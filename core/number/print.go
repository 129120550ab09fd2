package number

import "strconv"

const (
	shortDigits = 6  // significant digits of the preferred form
	maxPadding  = 3  // most zeros that the long form writes in place of an exponent
	stackWords  = 40 // enough to scale any float64 without allocating
)

// Append appends b as MLIR prints the value of a float attribute. That is the
// first of these to apply:
//
//	1.500000e+00                 six digits, if they round to b
//	0.333333343, 1.17549435E-38  enough digits for any value of f, if they need a point
//	0x4B7FFFFF                   the bit pattern
//
// MLIR reads every decimal as a float64, so a value that is none gets its pattern too.
func (f Format) Append(dst []byte, b Bits) []byte {
	v := f.decode(b)
	if v.class != finite || f.Width() > 64 && !f.FitsFloat64(b) {
		return f.appendPattern(dst, b)
	}
	start := len(dst)
	if v.negative {
		dst = append(dst, '-')
	}
	if v.significand == (Bits{}) {
		return append(dst, "0.000000e+00"...)
	}

	exact := expand(v)
	var buffer [48]byte
	digits, exponent := exact.round(buffer[:0], shortDigits)
	if f.nearest(v.negative, digits, exponent, false) == f.encode(v, false) {
		return appendShort(dst, digits, exponent)
	}

	precision := 2 + f.Precision()*59/196 // 59/196 is just under log10(2)
	digits, exponent = exact.round(buffer[:0], precision)
	point := len(digits) + exponent // digits before the point
	switch {
	case exponent > maxPadding, point > precision, point <= -maxPadding:
		return appendScientific(dst, digits, exponent)
	case exponent >= 0: // it would read as an integer
		return f.appendPattern(dst[:start], b)
	case point > 0:
		dst = append(append(dst, digits[:point]...), '.')
		return append(dst, digits[point:]...)
	}
	return append(append(dst, "0.00"[:2-point]...), digits...)
}

func (f Format) appendPattern(dst []byte, b Bits) []byte {
	b = b.low(f.Width())
	return AppendHex(append(dst, "0x"...), b[:])
}

// appendShort appends digits * 10^exponent in the form 1.500000e+00.
func appendShort(dst, digits []byte, exponent int) []byte {
	dst = append(dst, digits[0], '.')
	dst = append(dst, digits[1:]...)
	dst = append(dst, "000000e"[len(digits)-1:]...)
	return appendExponent(dst, exponent+len(digits)-1, true)
}

// appendScientific appends digits * 10^exponent in the form 1.5E+0.
func appendScientific(dst, digits []byte, exponent int) []byte {
	dst = append(dst, digits[0], '.')
	dst = append(dst, digits[1:]...)
	if len(digits) == 1 {
		dst = append(dst, '0')
	}
	return appendExponent(append(dst, 'E'), exponent+len(digits)-1, false)
}

func appendExponent(dst []byte, exponent int, twoDigits bool) []byte {
	sign := byte('+')
	if exponent < 0 {
		sign, exponent = '-', -exponent
	}
	dst = append(dst, sign)
	if twoDigits && exponent < 10 {
		dst = append(dst, '0')
	}
	return strconv.AppendUint(dst, uint64(exponent), 10)
}

// expansion is the magnitude odd * 2^twos. All its decimal digits, read as one
// integer, take bitLen bits.
type expansion struct {
	odd    Bits
	twos   int
	bitLen int
}

// expand returns the expansion of v, which is finite and not zero.
func expand(v value) expansion {
	zeros := v.significand.trailingZeros()
	e := expansion{odd: v.significand.shiftRight(zeros), twos: v.exponent + zeros}
	if e.twos >= 0 {
		e.bitLen = e.odd.bitLen() + e.twos
		return e
	}
	var stack [stackWords]uint64
	all, _ := append(Int(stack[:0]), e.odd[:]...).trim().scale(0, -e.twos)
	e.bitLen = all.BitLen()
	return e
}

// round returns at most precision digits, without trailing zeros, and the
// power of ten of the last. It builds them in buffer, which is empty.
//
// The result is LLVM's and not always the nearest, which rules out strconv:
// LLVM cuts the expansion to a length that it estimates from bitLen, and rounds
// half up only if that leaves a digit to spare.
func (e expansion) round(buffer []byte, precision int) (digits []byte, exponent int) {
	needed := (precision*196 + 58) / 59
	exponent = min(e.twos, 0) + max(e.bitLen-needed, 0)*59/196
	var stack [stackWords]uint64
	kept, _ := append(Int(stack[:0]), e.odd[:]...).trim().scale(e.twos-exponent, -exponent)
	digits = appendDecimal(buffer, kept)

	n := min(len(digits), precision)
	if n < len(digits) && digits[n] >= '5' {
		for n > 0 && digits[n-1] == '9' {
			n--
		}
		if n == 0 {
			return append(digits[:0], '1'), exponent + len(digits)
		}
		digits[n-1]++
	}
	for digits[n-1] == '0' {
		n--
	}
	return digits[:n], exponent + len(digits) - n
}
