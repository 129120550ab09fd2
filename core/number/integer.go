package number

import "math/bits"

// An Integer is a pattern of bits of a fixed width, whose arithmetic wraps. It has
// no sign: an operation that depends on one is told how to read it. It is immutable,
// and up to a width of 64 nothing allocates. The operands of a method have one width.
type Integer struct {
	_     [0]func() // == would compare addresses; see Equal
	word  uint64
	wide  *Int // in place of word, above a width of 64
	width int
}

// How an operation reads an [Integer].
const (
	Unsigned = false
	Signed   = true
)

// IntegerOf returns value, cut or sign-extended to a width.
func IntegerOf(width int, value int64) Integer {
	return Integer{word: uint64(value), width: 64}.Resize(width, Signed)
}

// IntegerOfBits returns the low bits of x.
func IntegerOfBits(width int, x Int) Integer {
	if width <= 64 {
		return Integer{width: width}.with(x.Word(0))
	}
	wide := x.Truncate(width)
	return Integer{wide: &wide, width: width}
}

// MinInteger returns the least value of a width.
func MinInteger(width int, signed bool) Integer {
	if !signed || width == 0 {
		return IntegerOf(width, 0)
	}
	return IntegerOf(width, 1).ShiftLeft(width - 1)
}

// MaxInteger returns the greatest value of a width.
func MaxInteger(width int, signed bool) Integer { return MinInteger(width, signed).Not() }

func (x Integer) with(word uint64) Integer {
	return Integer{word: word & (^uint64(0) >> uint(64-x.width)), width: x.width}
}

func (x Integer) extended(signed bool) uint64 {
	if unused := uint(64 - x.width); signed {
		return uint64(int64(x.word<<unused) >> unused)
	}
	return x.word
}

// isNarrow reports whether both operands are in their words.
func (x Integer) isNarrow(y Integer) bool {
	if x.width != y.width {
		panic("number: integers of different widths")
	}
	return x.wide == nil
}

// Width returns how many bits x has.
func (x Integer) Width() int { return x.width }

// Word returns the bits from 64*i on.
func (x Integer) Word(i int) uint64 {
	if x.wide != nil {
		return x.wide.Word(i)
	} else if i > 0 {
		return 0
	}
	return x.word
}

// Bits returns all bits of x, which the caller must not change.
func (x Integer) Bits() Int {
	if x.wide != nil {
		return *x.wide
	}
	return Int{x.word}
}

// Int64 returns the value of x, and whether an int64 holds it.
func (x Integer) Int64(signed bool) (int64, bool) {
	if x.wide == nil {
		value := int64(x.extended(signed))
		return value, signed || value >= 0
	}
	value := int64(x.Word(0))
	return value, (signed || value >= 0) && IntegerOf(x.width, value).Equal(x)
}

// String returns the signed value of x in decimal.
func (x Integer) String() string { return string(AppendInt(nil, x.Bits(), x.width, Signed)) }

// Resize returns x cut or extended to a width.
func (x Integer) Resize(width int, signed bool) Integer {
	switch {
	case width <= 64 && x.wide == nil:
		return Integer{width: width}.with(x.extended(signed))
	case signed && width > x.width && x.IsNegative():
		return IntegerOfBits(width, x.Not().Bits()).Not()
	}
	return IntegerOfBits(width, x.Bits())
}

// Fits reports whether x keeps its value in a narrower width.
func (x Integer) Fits(width int, signed bool) bool {
	return x.Resize(width, signed).Resize(x.width, signed).Equal(x)
}

// IsZero reports whether no bit is set.
func (x Integer) IsZero() bool { return x.word == 0 && (x.wide == nil || x.wide.IsZero()) }

// IsNegative reports whether the top bit is set.
func (x Integer) IsNegative() bool {
	return x.width > 0 && x.Word((x.width-1)/64)>>((x.width-1)%64) != 0
}

// Is reports whether x is value, cut or sign-extended to its width.
func (x Integer) Is(value int64) bool { return x.Equal(IntegerOf(x.width, value)) }

// Equal reports whether x and y have the same width and bits.
func (x Integer) Equal(y Integer) bool {
	return x.width == y.width && x.word == y.word && (x.wide == nil || compare(*x.wide, *y.wide) == 0)
}

// Compare returns -1, 0 or 1 as x is less than, equal to or greater than y.
func (x Integer) Compare(y Integer, signed bool) int {
	switch narrow := x.isNarrow(y); {
	case signed && x.IsNegative() && !y.IsNegative():
		return -1
	case signed && y.IsNegative() && !x.IsNegative():
		return 1
	case narrow:
		return compare(Int{x.word}, Int{y.word})
	}
	return compare(*x.wide, *y.wide)
}

// bitwise returns, of each pair of bits, their conjunction if both is all ones, plus
// their exclusive disjunction if either is.
func (x Integer) bitwise(y Integer, both, either uint64) Integer {
	if x.isNarrow(y) {
		return x.with(x.word&y.word&both | (x.word^y.word)&either)
	}
	z := make(Int, len(*x.wide))
	for i, a := range *x.wide {
		z[i] = a&y.Word(i)&both | (a^y.Word(i))&either
	}
	return Integer{wide: &z, width: x.width}
}

// And returns x & y.
func (x Integer) And(y Integer) Integer { return x.bitwise(y, ^uint64(0), 0) }

// Or returns x | y.
func (x Integer) Or(y Integer) Integer { return x.bitwise(y, ^uint64(0), ^uint64(0)) }

// Xor returns x ^ y.
func (x Integer) Xor(y Integer) Integer { return x.bitwise(y, 0, ^uint64(0)) }

// Not returns x with each bit inverted.
func (x Integer) Not() Integer {
	if x.wide == nil {
		return x.with(^x.word)
	}
	return IntegerOfBits(x.width, add(*x.wide, Int{1}).Negate(x.width))
}

// Neg returns -x.
func (x Integer) Neg() Integer {
	if x.wide == nil {
		return x.with(-x.word)
	}
	return IntegerOfBits(x.width, x.wide.Negate(x.width))
}

// Abs returns the magnitude of x, which is to be read as unsigned.
func (x Integer) Abs(signed bool) Integer {
	if signed && x.IsNegative() {
		return x.Neg()
	}
	return x
}

// Add returns x + y.
func (x Integer) Add(y Integer) Integer {
	if x.isNarrow(y) {
		return x.with(x.word + y.word)
	}
	return IntegerOfBits(x.width, add(*x.wide, *y.wide))
}

// Sub returns x - y.
func (x Integer) Sub(y Integer) Integer { return x.Add(y.Neg()) }

// Mul returns x * y. Like division, it takes time in the square of the width.
func (x Integer) Mul(y Integer) Integer {
	if x.isNarrow(y) {
		return x.with(x.word * y.word)
	}
	return IntegerOfBits(x.width, multiply(*x.wide, *y.wide))
}

// MulHigh returns the half of x * y that [Integer.Mul] drops.
func (x Integer) MulHigh(y Integer, signed bool) (high Integer) {
	if x.isNarrow(y) {
		top, low := bits.Mul64(x.word, y.word)
		high = x.with(top<<uint(64-x.width) | low>>uint(x.width))
	} else {
		high = IntegerOfBits(x.width, shifted(multiply(*x.wide, *y.wide), -x.width))
	}
	if signed && x.IsNegative() {
		high = high.Sub(y)
	}
	if signed && y.IsNegative() {
		high = high.Sub(x)
	}
	return high
}

// AddWraps reports whether x + y is out of range.
func (x Integer) AddWraps(y Integer, signed bool) bool {
	return x.Add(y).Compare(x, signed) < 0 != (signed && y.IsNegative())
}

// SubWraps reports whether x - y is out of range.
func (x Integer) SubWraps(y Integer, signed bool) bool {
	return x.Sub(y).Compare(x, signed) > 0 != (signed && y.IsNegative())
}

// MulWraps reports whether x * y is out of range.
func (x Integer) MulWraps(y Integer, signed bool) bool {
	if signed && x.Mul(y).IsNegative() {
		return !x.MulHigh(y, signed).Is(-1)
	}
	return !x.MulHigh(y, signed).IsZero()
}

// DivRem returns x / y, rounded toward zero, and the remainder. y must not be zero.
func (x Integer) DivRem(y Integer, signed bool) (quotient, remainder Integer) {
	if a, b := x.Abs(signed), y.Abs(signed); a.isNarrow(b) {
		quotient, remainder = x.with(a.word/b.word), x.with(a.word%b.word)
	} else {
		q, r := divideLong(*a.wide, *b.wide)
		quotient, remainder = IntegerOfBits(x.width, q), IntegerOfBits(x.width, r)
	}
	if signed && x.IsNegative() != y.IsNegative() {
		quotient = quotient.Neg()
	}
	if signed && x.IsNegative() {
		remainder = remainder.Neg()
	}
	return quotient, remainder
}

// ShiftLeft returns x * 2^n, for an n that is not negative.
func (x Integer) ShiftLeft(n int) Integer {
	if x.wide == nil {
		return x.with(x.word << uint(n))
	}
	return IntegerOfBits(x.width, shifted(*x.wide, min(n, x.width)))
}

// ShiftRight returns x / 2^n, rounded down, for an n that is not negative.
func (x Integer) ShiftRight(n int, signed bool) Integer {
	switch {
	case signed && x.IsNegative():
		return x.Not().ShiftRight(n, Unsigned).Not()
	case x.wide == nil:
		return x.with(x.word >> uint(n))
	}
	return IntegerOfBits(x.width, shifted(*x.wide, -n))
}

// LeadingZeros returns how many bits are clear above the highest set one.
func (x Integer) LeadingZeros() int {
	if x.wide == nil {
		return x.width - bits.Len64(x.word)
	}
	return x.width - x.wide.BitLen()
}

// TrailingZeros returns how many bits are clear below the lowest set one.
func (x Integer) TrailingZeros() int { return x.Not().And(x.Neg().Not()).OnesCount() }

// OnesCount returns how many bits are set.
func (x Integer) OnesCount() (n int) {
	for i := 0; 64*i < x.width; i++ {
		n += bits.OnesCount64(x.Word(i))
	}
	return n
}

// Join returns the bits of high above those of low.
func Join(low, high Integer) Integer {
	width := low.width + high.width
	return high.Resize(width, Unsigned).ShiftLeft(low.width).Or(low.Resize(width, Unsigned))
}

// Halves undoes [Join] for two of one width.
func (x Integer) Halves() (low, high Integer) {
	half := x.width / 2
	return x.Resize(half, Unsigned), x.ShiftRight(half, Unsigned).Resize(half, Unsigned)
}
