// Package number reads, prints and computes with MLIR's numbers: integers of any
// width and the floating-point formats from f4E2M1FN to f128.
package number

import (
	"math/bits"
	"slices"
	"strconv"
)

// Int is an unsigned magnitude or a two's complement bit pattern, least
// significant word first. Missing words are zero, so nil is 0.
type Int []uint64

// A word holds any wordDigits decimal digits; wordBase is 10 to that power.
const (
	wordDigits = 19
	wordBase   = 1e19
)

// ParseInt reads digits in base 10 or 16, with no sign and no prefix. The
// result has at least one word and no needless high ones. It reports false for
// an empty string, a character that is no digit, or another base.
func ParseInt(digits string, base int) (Int, bool) {
	switch {
	case digits == "":
		return nil, false
	case base == 10:
		return parseDecimal(digits)
	case base == 16:
		return parseHex(digits)
	}
	return nil, false
}

func parseDecimal(digits string) (Int, bool) {
	x := make(Int, 1, (len(digits)+wordDigits-1)/wordDigits)
	for n := (len(digits)-1)%wordDigits + 1; digits != ""; n = wordDigits {
		var group uint64
		for i := range n {
			digit := digits[i] - '0'
			if digit > 9 {
				return nil, false
			}
			group = group*10 + uint64(digit)
		}
		x = x.mulAdd(wordBase, group)
		digits = digits[n:]
	}
	return x, true
}

func parseHex(digits string) (Int, bool) {
	x := make(Int, (len(digits)+15)/16)
	for i := range len(digits) {
		var digit byte
		switch c := digits[len(digits)-1-i]; {
		case '0' <= c && c <= '9':
			digit = c - '0'
		case 'a' <= c && c <= 'f':
			digit = c - 'a' + 10
		case 'A' <= c && c <= 'F':
			digit = c - 'A' + 10
		default:
			return nil, false
		}
		x[i/16] |= uint64(digit) << (i % 16 * 4)
	}
	return x[:max(1, len(x.trim()))], true
}

// BitLen returns the number of bits up to and including the highest set one.
func (x Int) BitLen() int {
	x = x.trim()
	if len(x) == 0 {
		return 0
	}
	return 64*(len(x)-1) + bits.Len64(x[len(x)-1])
}

// Bit reports whether bit i is set. Bits outside x are clear.
func (x Int) Bit(i int) bool {
	return i >= 0 && x.Word(i/64)>>(i%64)&1 != 0
}

// Word returns word i, or 0 if x is shorter.
func (x Int) Word(i int) uint64 {
	if i < len(x) {
		return x[i]
	}
	return 0
}

// IsZero reports whether no bit is set.
func (x Int) IsZero() bool { return len(x.trim()) == 0 }

// Truncate returns a copy of the low width bits of x, in exactly
// max(1, ceil(width/64)) words.
func (x Int) Truncate(width int) Int {
	z := make(Int, max(1, (width+63)/64))
	copy(z, x)
	z.clearAbove(width)
	return z
}

// Negate returns the two's complement of x in width bits, as a new Int of the
// length that Truncate gives.
func (x Int) Negate(width int) Int {
	z := x.Truncate(width)
	z.negate(width)
	return z
}

// AppendInt appends the low width bits of x in decimal, reading them as two's
// complement if signed is set.
func AppendInt(dst []byte, x Int, width int, signed bool) []byte {
	if width <= 64 {
		unused := uint(64 - width)
		word := x.Word(0) << unused
		if signed {
			return strconv.AppendInt(dst, int64(word)>>unused, 10)
		}
		return strconv.AppendUint(dst, word>>unused, 10)
	}
	var small [4]uint64
	z := append(Int(small[:0]), x[:min(len(x), (width+63)/64)]...)
	if 64*len(z) > width {
		z.clearAbove(width)
	}
	if signed && z.Bit(width-1) {
		dst = append(dst, '-')
		z.negate(width)
	}
	return appendDecimal(dst, z)
}

// appendDecimal appends the magnitude x and overwrites it.
func appendDecimal(dst []byte, x Int) []byte {
	if x = x.trim(); len(x) <= 1 {
		return strconv.AppendUint(dst, x.Word(0), 10)
	}
	start := len(dst)
	for len(x) > 0 {
		var group uint64
		x, group = x.divide(wordBase)
		for i := 0; i < wordDigits && (group != 0 || len(x) > 0); i++ {
			dst = append(dst, byte('0'+group%10))
			group /= 10
		}
	}
	slices.Reverse(dst[start:])
	return dst
}

// AppendHex appends the magnitude x in upper-case hexadecimal, with no prefix
// and no padding.
func AppendHex(dst []byte, x Int) []byte {
	for i := max(0, x.BitLen()-1) / 4; i >= 0; i-- {
		dst = append(dst, "0123456789ABCDEF"[x.Word(i/16)>>(i%16*4)&15])
	}
	return dst
}
