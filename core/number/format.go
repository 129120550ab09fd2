package number

import "math/bits"

// Format is a binary floating-point format.
type Format uint8

// The formats of MLIR's builtin float types.
const (
	F4E2M1FN Format = iota
	F6E2M3FN
	F6E3M2FN
	F8E5M2
	F8E4M3
	F8E4M3FN
	F8E5M2FNUZ
	F8E4M3FNUZ
	F8E4M3B11FNUZ
	F8E3M4
	F8E8M0FNU
	BF16
	F16
	TF32
	F32
	F64
	F80
	F128
	NumFormats
)

// specials says how a format encodes values that are not finite.
type specials uint8

const (
	ieeeSpecials    specials = iota // the top exponent holds infinities and NaNs
	noSpecials                      // every pattern is finite
	nanAllOnes                      // the largest magnitude is NaN
	nanNegativeZero                 // the pattern of -0 is NaN
)

// layout describes a format's fields: from the top, sign, exponent and fraction.
// F8E8M0FNU has an exponent only, and F80's fraction includes the leading bit.
type layout struct {
	name         string
	width        int
	exponentBits int
	fractionBits int
	precision    int // significant bits, with the leading one
	bias         int
	specials     specials
}

var layouts = [NumFormats]layout{
	F4E2M1FN:      {"f4E2M1FN", 4, 2, 1, 2, 1, noSpecials},
	F6E2M3FN:      {"f6E2M3FN", 6, 2, 3, 4, 1, noSpecials},
	F6E3M2FN:      {"f6E3M2FN", 6, 3, 2, 3, 3, noSpecials},
	F8E5M2:        {"f8E5M2", 8, 5, 2, 3, 15, ieeeSpecials},
	F8E4M3:        {"f8E4M3", 8, 4, 3, 4, 7, ieeeSpecials},
	F8E4M3FN:      {"f8E4M3FN", 8, 4, 3, 4, 7, nanAllOnes},
	F8E5M2FNUZ:    {"f8E5M2FNUZ", 8, 5, 2, 3, 16, nanNegativeZero},
	F8E4M3FNUZ:    {"f8E4M3FNUZ", 8, 4, 3, 4, 8, nanNegativeZero},
	F8E4M3B11FNUZ: {"f8E4M3B11FNUZ", 8, 4, 3, 4, 11, nanNegativeZero},
	F8E3M4:        {"f8E3M4", 8, 3, 4, 5, 3, ieeeSpecials},
	F8E8M0FNU:     {"f8E8M0FNU", 8, 8, 0, 1, 127, nanAllOnes},
	BF16:          {"bf16", 16, 8, 7, 8, 127, ieeeSpecials},
	F16:           {"f16", 16, 5, 10, 11, 15, ieeeSpecials},
	TF32:          {"tf32", 19, 8, 10, 11, 127, ieeeSpecials},
	F32:           {"f32", 32, 8, 23, 24, 127, ieeeSpecials},
	F64:           {"f64", 64, 11, 52, 53, 1023, ieeeSpecials},
	F80:           {"f80", 80, 15, 64, 64, 16383, ieeeSpecials},
	F128:          {"f128", 128, 15, 112, 113, 16383, ieeeSpecials},
}

// FormatNamed returns the format of the MLIR type with the given spelling.
func FormatNamed(name string) (Format, bool) {
	for f := NumFormats; f > 0; f-- { // the common formats come last
		if layouts[f-1].name == name {
			return f - 1, true
		}
	}
	return 0, false
}

// String returns the format's name as MLIR spells its type.
func (f Format) String() string { return layouts[f].name }

// Width returns the number of bits in a value; for TF32 that is 19.
func (f Format) Width() int { return layouts[f].width }

// Precision returns the number of significant bits, with the leading one.
func (f Format) Precision() int { return layouts[f].precision }

// Bits is the bit pattern of a float, least significant word first. Bits above
// the format's width are ignored in arguments and clear in results.
type Bits [2]uint64

func bit(i int) Bits { return Bits{1}.shiftLeft(i) }

func ones(n int) Bits { return Bits{^uint64(0), ^uint64(0)}.low(n) }

func (b Bits) has(i int) bool { return b[i/64]>>(i%64)&1 != 0 }

func (b Bits) or(c Bits) Bits { return Bits{b[0] | c[0], b[1] | c[1]} }

// low returns the low n bits.
func (b Bits) low(n int) Bits {
	if n < 64 {
		return Bits{b[0] & (1<<uint(n) - 1)}
	}
	return Bits{b[0], b[1] & (1<<uint(n-64) - 1)}
}

func (b Bits) shiftLeft(n int) Bits {
	if n >= 64 {
		return Bits{0, b[0] << uint(n-64)}
	}
	return Bits{b[0] << uint(n), b[1]<<uint(n) | b[0]>>uint(64-n)}
}

func (b Bits) shiftRight(n int) Bits {
	if n >= 64 {
		return Bits{b[1] >> uint(n-64)}
	}
	return Bits{b[0]>>uint(n) | b[1]<<uint(64-n), b[1] >> uint(n)}
}

func (b Bits) increment() Bits {
	low, carry := bits.Add64(b[0], 1, 0)
	return Bits{low, b[1] + carry}
}

func (b Bits) bitLen() int {
	if b[1] != 0 {
		return 64 + bits.Len64(b[1])
	}
	return bits.Len64(b[0])
}

func (b Bits) trailingZeros() int {
	if b[0] == 0 {
		return 64 + bits.TrailingZeros64(b[1])
	}
	return bits.TrailingZeros64(b[0])
}
