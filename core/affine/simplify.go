package affine

import (
	"cmp"
	"math"
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
)

// Simplify collects like terms in e, cancels common factors in its divisions
// and sorts its terms, as upstream's simplifyAffineExpr does. It leaves alone
// the terms of an expression that divides by a constant below 1, or whose
// coefficients overflow.
//
// Unlike upstream's, it always keeps the value: LLVM 22 turns
// (d0 - d0 mod s0) floordiv s0 into 0, and can mistake d0 mod s0 for d0 * s0.
func Simplify(e ir.AffineExpr) ir.AffineExpr {
	if !e.IsBinary() {
		return e
	}
	s := simplifier{ctx: e.Context(), effort: maxEffort}
	return s.simplify(e)
}

// SimplifyMap applies [Simplify] to m's results.
func SimplifyMap(m ir.AffineMap) ir.AffineMap {
	return rewrite(m, m.NumDims(), m.NumSymbols(), Simplify)
}

// maxEffort bounds the terms that one simplification may handle. Each division
// revisits its dividend, so a long chain of them would take quadratic time.
const maxEffort = 1 << 21

type simplifier struct {
	ctx    *ir.Context
	effort int
}

// spend reports whether the effort that is left covers n more terms.
func (s *simplifier) spend(n int) bool {
	s.effort = max(s.effort-n, -1)
	return s.effort >= 0
}

func (s *simplifier) simplify(e ir.AffineExpr) ir.AffineExpr {
	if !e.IsPureAffine() {
		e = s.cancelSymbols(e)
	}
	f := flattener{simplifier: s}
	flat := reduce(e, f.leaf, f.join)
	if flat = f.collect(flat); f.failed {
		return e
	}
	if sum := f.build(flat); e.IsPureAffine() || sum == e {
		return sum
	}
	sortSemiAffine(flat.terms)
	return f.build(flat)
}

// A linear is the sum of its terms and a constant.
type linear struct {
	terms    []term
	constant int64
}

// A term is a multiple of a dimension, a symbol, or a local: a division or a
// product that is not linear.
type term struct {
	atom        ir.AffineExpr
	class       termClass
	index       int // a position, or a local's number in order of appearance
	coefficient int64
}

type termClass uint8

const (
	dimTerm termClass = iota
	symbolTerm
	localTerm
)

func compareTerms(a, b term) int {
	return cmp.Or(cmp.Compare(a.class, b.class), cmp.Compare(a.index, b.index))
}

// A flattener turns one expression into a linear.
type flattener struct {
	*simplifier
	locals map[ir.AffineExpr]int
	failed bool
}

func (f *flattener) fold(k ir.Kind, a, b int64) int64 {
	value, ok := ir.FoldAffine(k, a, b)
	f.failed = f.failed || !ok
	return value
}

func (f *flattener) leaf(e ir.AffineExpr) linear {
	if value, ok := e.Const(); ok {
		return linear{constant: value}
	}
	t := term{atom: e, index: e.Position(), coefficient: 1}
	if e.Kind() == ir.AffineSymbol {
		t.class = symbolTerm
	}
	return linear{terms: []term{t}}
}

func (f *flattener) local(e ir.AffineExpr, coefficient int64) term {
	index, ok := f.locals[e]
	if !ok {
		if f.locals == nil {
			f.locals = map[ir.AffineExpr]int{}
		}
		index = len(f.locals)
		f.locals[e] = index
	}
	return term{e, localTerm, index, coefficient}
}

func (f *flattener) join(op ir.AffineExpr, lhs, rhs linear) linear {
	k := op.Kind()
	if k == ir.AffineAdd {
		return linear{append(lhs.terms, rhs.terms...), f.fold(k, lhs.constant, rhs.constant)}
	}
	lhs, rhs = f.collect(lhs), f.collect(rhs)
	c, byConstant := op.RHS().Const()
	switch {
	case f.failed:
		return linear{}
	case !byConstant:
		return linear{terms: []term{f.local(f.build(lhs).Binary(k, f.build(rhs)), 1)}}
	case k == ir.AffineMul:
		return f.scale(lhs, ir.AffineMul, c)
	case c < 1:
		f.failed = true
		return linear{}
	}

	common := gcdWith(c, lhs.constant)
	for _, t := range lhs.terms {
		common = gcdWith(common, t.coefficient)
	}
	dividend, divisor := f.scale(lhs, ir.AffineFloorDiv, common), f.ctx.Constant(c/common)
	switch {
	case common == c && k == ir.AffineMod:
		return linear{}
	case common == c:
		return dividend
	case k == ir.AffineMod: // x mod c is x - (x floordiv c) * c
		return linear{append(lhs.terms, f.local(f.build(dividend).FloorDiv(divisor), -c)), lhs.constant}
	}
	return linear{terms: []term{f.local(f.build(dividend).Binary(k, divisor), 1)}}
}

// scale returns a copy of x with the operator k applied to each coefficient and c.
func (f *flattener) scale(x linear, k ir.Kind, c int64) linear {
	terms := slices.Clone(x.terms)
	for i := range terms {
		terms[i].coefficient = f.fold(k, terms[i].coefficient, c)
	}
	return linear{terms, f.fold(k, x.constant, c)}
}

// collect sorts x's terms in place, merges like ones and drops those that cancel.
func (f *flattener) collect(x linear) linear {
	if !f.spend(len(x.terms)) {
		f.failed = true
		return linear{}
	}
	slices.SortFunc(x.terms, compareTerms)
	merged := x.terms[:0]
	for _, t := range x.terms {
		if last := len(merged) - 1; last >= 0 && compareTerms(merged[last], t) == 0 {
			merged[last].coefficient = f.fold(ir.AffineAdd, merged[last].coefficient, t.coefficient)
		} else {
			merged = append(merged, t)
		}
	}
	return linear{slices.DeleteFunc(merged, func(t term) bool { return t.coefficient == 0 }), x.constant}
}

func (f *flattener) build(x linear) ir.AffineExpr {
	sum := f.ctx.Constant(0)
	for _, t := range x.terms {
		sum = sum.Add(t.atom.MulConst(t.coefficient))
	}
	return sum.AddConst(x.constant)
}

// sortSemiAffine reorders collected terms by the position of the input that
// they start with: d0 + d0 mod 2 + d0 * s0 + s0 + d1. Locals with a compound
// operand come last.
func sortSemiAffine(terms []term) {
	key := func(t term) [3]int {
		lhs, rhs := t.atom.LHS(), t.atom.RHS()
		switch {
		case t.class == dimTerm:
			return [3]int{t.index, 0}
		case t.class == symbolTerm:
			return [3]int{t.index, 3}
		case rhs.IsBinary():
		case lhs.Kind() == ir.AffineDim && rhs.Kind() == ir.AffineConstant:
			return [3]int{lhs.Position(), 1, -t.index}
		case lhs.Kind() == ir.AffineDim:
			return [3]int{lhs.Position(), 2, rhs.Position()}
		case lhs.Kind() == ir.AffineSymbol:
			return [3]int{lhs.Position(), 4}
		}
		return [3]int{math.MaxInt}
	}
	slices.SortFunc(terms, func(a, b term) int {
		x, y := key(a), key(b)
		return cmp.Or(slices.Compare(x[:], y[:]), compareTerms(a, b))
	})
}

// gcdWith returns the greatest common divisor of a positive number and any other.
func gcdWith(positive, other int64) int64 { return ir.GCD(positive, max(other, -other)) }
