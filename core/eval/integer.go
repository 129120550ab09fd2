package eval

import "github.com/mlirkit/mlirkit/core/number"

// Products and quotients take time in the square of the width, and powers in its cube.
const widestProduct, widestPower = 1 << 14, 1 << 10

// integerPredicates has the orders for which each predicate of arith.cmpi and index.cmp
// holds: eq, ne, then lt, le, gt and ge as signed and as unsigned.
var integerPredicates = [...]number.Order{
	number.Equal, number.Less | number.Greater,
	number.Less, number.Less | number.Equal, number.Greater, number.Greater | number.Equal,
	number.Less, number.Less | number.Equal, number.Greater, number.Greater | number.Equal,
}

const firstUnsignedPredicate = 6

func (f *Op) onIntegers(r *result, x, y number.Integer) {
	width, isSigned := x.Width(), f.isSigned()
	if r.unknown = width > widestProduct && multiply <= f.code && f.code <= remainder; r.unknown {
		return
	}
	var wraps func(x, y number.Integer, signed bool) bool
	var z number.Integer
	switch f.code {
	case add:
		z, wraps = x.Add(y), number.Integer.AddWraps
	case subtract:
		z, wraps = x.Sub(y), number.Integer.SubWraps
	case multiply:
		z, wraps = x.Mul(y), number.Integer.MulWraps
	case addWithCarry:
		z, r.second = x.Add(y), truth(x.AddWraps(y, number.Unsigned))
	case multiplyInFull:
		z, r.second = x.Mul(y), x.MulHigh(y, isSigned)
	case divide:
		var rest number.Integer
		if z, rest = x.DivRem(y, isSigned); rest.IsZero() {
			break
		}
		r.poison = f.promises&isExact != 0
		if isNegative := isSigned && x.IsNegative() != y.IsNegative(); isNegative && f.variant&floor != 0 {
			z = z.Sub(number.IntegerOf(width, 1))
		} else if !isNegative && f.variant&ceiling != 0 {
			z = z.Add(number.IntegerOf(width, 1))
		}
	case remainder:
		_, z = x.DivRem(y, isSigned)
	case and:
		z = x.And(y)
	case or:
		z = x.Or(y)
	case xor:
		z = x.Xor(y)
	case shiftLeft, shiftRight:
		amount, ok := y.Int64(number.Unsigned)
		if r.poison = !ok || amount >= int64(width); r.poison {
			return
		}
		n := int(amount)
		if f.code == shiftRight {
			z, r.poison = x.ShiftRight(n, isSigned), f.promises&isExact != 0 && x.TrailingZeros() < n
		} else {
			z, r.poison = x.ShiftLeft(n), f.isCutShort(x, width-n)
		}
	case greater, lesser:
		if z = x; x.Compare(y, isSigned) < 0 == (f.code == greater) {
			z = y
		}
	case compare:
		order := number.Less << (x.Compare(y, f.predicate < firstUnsignedPredicate) + 1)
		z = truth(integerPredicates[f.predicate]&order != 0)
	case resize:
		if width = f.out.Width(); f.out.IsIndex() {
			width = f.index
		}
		z, r.poison = x.Resize(width, isSigned), f.isCutShort(x, width)
	case reinterpret:
		z = x
	case magnitude:
		z = x.Abs(number.Signed)
	case leadingZeros:
		z = number.IntegerOf(width, int64(x.LeadingZeros()))
	case trailingZeros:
		z = number.IntegerOf(width, int64(x.TrailingZeros()))
	case ones:
		z = number.IntegerOf(width, int64(x.OnesCount()))
	case power:
		z = raise(r, x, y)
	case sizeOfIndex:
		z = number.IntegerOf(f.index, int64(f.index))
	}
	if r.first = z; wraps != nil {
		r.poison = f.promises&noSignedWrap != 0 && wraps(x, y, number.Signed) ||
			f.promises&noUnsignedWrap != 0 && wraps(x, y, number.Unsigned)
	}
}

// isCutShort reports whether keeping so many bits of x breaks a promise.
func (f *Op) isCutShort(x number.Integer, width int) bool {
	return f.promises&noSignedWrap != 0 && !x.Fits(width, number.Signed) ||
		f.promises&noUnsignedWrap != 0 && !x.Fits(width, number.Unsigned)
}

// raise returns x to the signed power y, rounded toward zero.
func raise(r *result, x, y number.Integer) number.Integer {
	width := x.Width()
	if r.unknown = width > widestPower || y.IsNegative() && x.IsZero(); r.unknown {
		return x
	}
	if y.IsNegative() && !x.Is(1) && !x.Is(-1) {
		return number.IntegerOf(width, 0)
	}
	z := number.IntegerOf(width, 1)
	for ; !y.IsZero(); x, y = x.Mul(x), y.ShiftRight(1, number.Unsigned) {
		if y.Word(0)&1 != 0 {
			z = z.Mul(x)
		}
	}
	return z
}
