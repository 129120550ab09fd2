package ir

import "math"

// affineFacts is what is known of an expression without walking it.
type affineFacts struct {
	divisor    int64
	hasDims    bool
	semiAffine bool
}

func affineFactsOf(n *node) affineFacts {
	switch n.kind {
	case AffineDim, AffineSymbol:
		return affineFacts{divisor: 1, hasDims: n.kind == AffineDim}
	case AffineConstant:
		return affineFacts{divisor: max(n.ints[0], -n.ints[0])}
	}
	lhs, rhs := n.refs[0].n, n.refs[1].n
	facts := affineFacts{
		divisor:    1,
		hasDims:    lhs.facts.hasDims || rhs.facts.hasDims,
		semiAffine: lhs.facts.semiAffine || rhs.facts.semiAffine,
	}
	// A constant factor is always on the right.
	if n.kind != AffineAdd && rhs.kind != AffineConstant {
		facts.semiAffine = true
	}
	switch n.kind {
	case AffineAdd, AffineMod:
		facts.divisor = GCD(lhs.facts.divisor, rhs.facts.divisor)
	case AffineMul:
		facts.divisor = lhs.facts.divisor * rhs.facts.divisor
	default:
		if rhs.kind == AffineConstant && rhs.ints[0] != 0 && lhs.facts.divisor%rhs.ints[0] == 0 {
			quotient := lhs.facts.divisor / rhs.ints[0]
			facts.divisor = max(quotient, -quotient)
		}
	}
	return facts
}

// IsSymbolic reports whether e is made of symbols and constants alone.
func (e AffineExpr) IsSymbolic() bool { return e.n != nil && !e.n.facts.hasDims }

// IsPureAffine reports whether e multiplies and divides by constants only.
func (e AffineExpr) IsPureAffine() bool { return e.n != nil && !e.n.facts.semiAffine }

// KnownDivisor returns the largest number that e's form shows to divide all its
// values: 4 for d0 * 8 + 12, and 0 for 0.
func (e AffineExpr) KnownDivisor() int64 {
	if e.n == nil {
		return 1
	}
	return e.n.facts.divisor
}

// GCD returns the greatest common divisor of a and b, read as unsigned.
func GCD(a, b int64) int64 {
	x, y := uint64(a), uint64(b)
	for y != 0 {
		x, y = y, x%y
	}
	return int64(x)
}

// FoldAffine applies the affine operator k to two numbers. It reports false for
// an overflow, a division by zero, and a modulus that is not positive.
func FoldAffine(k Kind, a, b int64) (int64, bool) {
	switch k {
	case AffineAdd:
		return a + b, (a+b > a) == (b > 0)
	case AffineMul:
		return a * b, b == 0 || a*b/b == a && (a != math.MinInt64 || b != -1)
	case AffineMod:
		if b > 0 {
			return a%b + b*flag(a%b < 0), true
		}
	case AffineFloorDiv, AffineCeilDiv:
		if b == 0 || a == math.MinInt64 && b == -1 {
			break
		}
		inexact, negative := a%b != 0, (a < 0) != (b < 0)
		if k == AffineFloorDiv {
			return a/b - flag(inexact && negative), true
		}
		return a/b + flag(inexact && !negative), true
	}
	return 0, false
}
