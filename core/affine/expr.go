// Package affine is the algebra of affine expressions, maps and memref layouts:
// substitution, composition, permutations, simplification and strides.
//
// A function that returns a map or an expression returns a nil one, and does
// not panic, when its arguments do not fit together.
package affine

import (
	"iter"
	"math"
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
)

// leftSpine appends to spine e's operators down the left side, outermost
// first, and returns the leaf below them.
func leftSpine(spine []ir.AffineExpr, e ir.AffineExpr) (_ []ir.AffineExpr, leaf ir.AffineExpr) {
	for ; e.IsBinary(); e = e.LHS() {
		spine = append(spine, e)
	}
	return spine, e
}

// reduce computes a value for e from the leaves up, left to right. It recurses
// on right operands only.
func reduce[T any](e ir.AffineExpr, leaf func(ir.AffineExpr) T, join func(op ir.AffineExpr, lhs, rhs T) T) T {
	var stack [8]ir.AffineExpr
	spine, first := leftSpine(stack[:0], e)
	value := leaf(first)
	for _, op := range slices.Backward(spine) {
		value = join(op, value, reduce(op.RHS(), leaf, join))
	}
	return value
}

// Walk yields every subexpression of e, operands before their operator.
func Walk(e ir.AffineExpr) iter.Seq[ir.AffineExpr] {
	return func(yield func(ir.AffineExpr) bool) { walk(e, yield) }
}

func walk(e ir.AffineExpr, yield func(ir.AffineExpr) bool) bool {
	var stack [8]ir.AffineExpr
	spine, first := leftSpine(stack[:0], e)
	if !yield(first) {
		return false
	}
	for _, op := range slices.Backward(spine) {
		if !walk(op.RHS(), yield) || !yield(op) {
			return false
		}
	}
	return true
}

// UsesDim reports whether the dimension at a position occurs in any of exprs.
func UsesDim(position int, exprs ...ir.AffineExpr) bool { return uses(ir.AffineDim, position, exprs) }

// UsesSymbol reports whether the symbol at a position occurs in any of exprs.
func UsesSymbol(position int, exprs ...ir.AffineExpr) bool {
	return uses(ir.AffineSymbol, position, exprs)
}

func uses(k ir.Kind, position int, exprs []ir.AffineExpr) bool {
	for _, e := range exprs {
		if !walk(e, func(x ir.AffineExpr) bool { return x.Kind() != k || x.Position() != position }) {
			return true
		}
	}
	return false
}

// CountInputs returns the fewest dimensions and symbols that a map of exprs needs.
func CountInputs(exprs ...ir.AffineExpr) (dims, symbols int) {
	for _, e := range exprs {
		for x := range Walk(e) {
			switch x.Kind() {
			case ir.AffineDim:
				dims = max(dims, x.Position()+1)
			case ir.AffineSymbol:
				symbols = max(symbols, x.Position()+1)
			}
		}
	}
	return dims, symbols
}

// Replace returns e with dimension i replaced by dims[i] and symbol i by
// symbols[i]. Those with no entry, or a nil one, stay.
func Replace(e ir.AffineExpr, dims, symbols []ir.AffineExpr) ir.AffineExpr {
	r := Rewriter{Swap: SwapInputs(dims, symbols)}
	return r.Rewrite(e)
}

// lookUp returns the entry for a dimension or a symbol.
func lookUp[T any](leaf ir.AffineExpr, dims, symbols []T) (entry T, ok bool) {
	switch i := leaf.Position(); {
	case leaf.Kind() == ir.AffineDim && i < len(dims):
		return dims[i], true
	case leaf.Kind() == ir.AffineSymbol && i < len(symbols):
		return symbols[i], true
	}
	return entry, false
}

// ShiftDims adds shift to the position of each dimension at or after from.
func ShiftDims(e ir.AffineExpr, shift, from int) ir.AffineExpr {
	return Shift(e, ir.AffineDim, from, math.MaxInt, func(at int) int { return at + shift })
}

// ShiftSymbols adds shift to the position of each symbol at or after from.
func ShiftSymbols(e ir.AffineExpr, shift, from int) ir.AffineExpr {
	return Shift(e, ir.AffineSymbol, from, math.MaxInt, func(at int) int { return at + shift })
}

// Shift moves the dimensions or the symbols, as k says, whose positions are at least
// from and less than to.
func Shift(e ir.AffineExpr, k ir.Kind, from, to int, move func(position int) int) ir.AffineExpr {
	r := Rewriter{Swap: func(x ir.AffineExpr) ir.AffineExpr {
		switch at := x.Position(); {
		case x.Kind() != k || at < from || at >= to:
			return ir.AffineExpr{}
		case k == ir.AffineDim:
			return x.Context().Dim(move(at))
		default:
			return x.Context().Symbol(move(at))
		}
	}}
	return r.Rewrite(e)
}

// Eval returns the value of e. It reports false if an input is missing or a
// step is undefined or overflows.
func Eval(e ir.AffineExpr, dims, symbols []int64) (int64, bool) {
	defined := true
	value := reduce(e, func(leaf ir.AffineExpr) int64 {
		value, ok := leaf.Const()
		if !ok {
			value, ok = lookUp(leaf, dims, symbols)
		}
		defined = defined && ok
		return value
	}, func(op ir.AffineExpr, lhs, rhs int64) int64 {
		value, ok := ir.FoldAffine(op.Kind(), lhs, rhs)
		defined = defined && ok
		return value
	})
	return value, defined
}
