package affine

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
)

// cancelSymbols removes the divisions in e whose dividend is visibly a multiple
// of the divisor, which flattening finds for constant divisors only.
func (s *simplifier) cancelSymbols(e ir.AffineExpr) ir.AffineExpr {
	keep := func(leaf ir.AffineExpr) ir.AffineExpr { return leaf }
	return reduce(e, keep, func(op, lhs, rhs ir.AffineExpr) ir.AffineExpr {
		k := op.Kind()
		if k == ir.AffineMod && s.subtractsRemainder(lhs, rhs) {
			return s.ctx.Constant(0)
		}
		// Upstream cancels only what would have cancelled in the dividend as written.
		if k != ir.AffineAdd && k != ir.AffineMul && rhs.Kind() == ir.AffineSymbol &&
			!s.divideBySymbol(k, op.LHS(), rhs).IsNil() {
			if result := s.divideBySymbol(k, lhs, rhs); !result.IsNil() {
				return result
			}
		}
		return lhs.Binary(k, rhs)
	})
}

// divideBySymbol applies the division or modulo k if symbol cancels, and
// otherwise returns nil.
func (s *simplifier) divideBySymbol(k ir.Kind, e, symbol ir.AffineExpr) ir.AffineExpr {
	// Divisions of one kind commute, so the symbol may cancel beneath others.
	var divisors []ir.AffineExpr
	for ; k != ir.AffineMod && e.Kind() == k && s.spend(1); e = e.LHS() {
		divisors = append(divisors, e.RHS())
	}
	quotient := s.exactQuotient(e, symbol)
	// One side of a sum may be rounded, if the other is whole.
	if quotient.IsNil() && k != ir.AffineMod && e.Kind() == ir.AffineAdd {
		whole, rounded := e.LHS(), e.RHS()
		if rounded.Kind() != k {
			whole, rounded = rounded, whole
		}
		if whole = s.exactQuotient(whole, symbol); !whole.IsNil() && rounded.Kind() == k {
			if rounded = s.divideBySymbol(k, rounded, symbol); !rounded.IsNil() {
				quotient = whole.Add(rounded)
			}
		}
	}
	switch {
	case quotient.IsNil():
		return quotient
	case k == ir.AffineMod:
		return s.ctx.Constant(0)
	}
	for _, divisor := range slices.Backward(divisors) {
		quotient = quotient.Binary(k, divisor)
	}
	return quotient
}

// exactQuotient returns e / symbol if e's form shows that nothing remains, and
// otherwise nil.
func (s *simplifier) exactQuotient(e, symbol ir.AffineExpr) ir.AffineExpr {
	if !s.spend(1) {
		return ir.AffineExpr{}
	}
	return reduce(e, func(leaf ir.AffineExpr) ir.AffineExpr {
		s.spend(1)
		switch {
		case leaf == symbol:
			return s.ctx.Constant(1)
		case isZero(leaf):
			return leaf
		}
		return ir.AffineExpr{}
	}, func(op, lhs, rhs ir.AffineExpr) ir.AffineExpr {
		switch k := op.Kind(); {
		case k == ir.AffineMul && !lhs.IsNil():
			return lhs.Mul(op.RHS())
		case k == ir.AffineMul && !rhs.IsNil():
			return op.LHS().Mul(rhs)
		case (k == ir.AffineAdd || k == ir.AffineMod) && !lhs.IsNil() && !rhs.IsNil():
			return lhs.Binary(k, rhs)
		}
		return ir.AffineExpr{}
	})
}

// subtractsRemainder reports whether e is x - x mod modulus for some x.
func (s *simplifier) subtractsRemainder(e, modulus ir.AffineExpr) bool {
	terms := s.appendSummands(nil, e)
	for i, t := range terms {
		remainder := t.LHS()
		if c, _ := t.RHS().Const(); t.Kind() != ir.AffineMul || c != -1 ||
			remainder.Kind() != ir.AffineMod || remainder.RHS() != modulus || !s.spend(len(terms)) {
			continue
		}
		rest := s.ctx.Constant(0)
		for j, other := range terms {
			if j != i {
				rest = rest.Add(other)
			}
		}
		// Flattening alone decides, so that this check does not nest.
		f := flattener{simplifier: s}
		difference := f.collect(reduce(rest.Sub(remainder.LHS()), f.leaf, f.join))
		if !f.failed && len(difference.terms) == 0 && difference.constant == 0 {
			return true
		}
	}
	return false
}

// appendSummands appends the terms of the sum e, last first.
func (s *simplifier) appendSummands(terms []ir.AffineExpr, e ir.AffineExpr) []ir.AffineExpr {
	for ; e.Kind() == ir.AffineAdd && s.spend(1); e = e.LHS() {
		terms = s.appendSummands(terms, e.RHS())
	}
	return append(terms, e)
}
