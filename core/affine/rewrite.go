package affine

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
)

// A Rewriter replaces parts of expressions. It handles an operator once however often
// that occurs, so its time is linear in the nodes, not in the printed length.
type Rewriter struct {
	// Swap returns the replacement of a subexpression, which is taken as it is, or
	// nil to have the operands rewritten.
	Swap func(ir.AffineExpr) ir.AffineExpr

	done map[ir.AffineExpr]ir.AffineExpr
}

// Rewrite returns e with its parts replaced, outermost first. It recurses on right
// operands only.
func (r *Rewriter) Rewrite(e ir.AffineExpr) ir.AffineExpr {
	var stack [8]ir.AffineExpr
	var result ir.AffineExpr
	spine := stack[:0]
	for ; ; e = e.LHS() {
		if result = r.done[e]; result.IsNil() {
			result = r.Swap(e)
		}
		if !result.IsNil() {
			break
		}
		if !e.IsBinary() {
			result = e
			break
		}
		spine = append(spine, e)
	}
	for _, op := range slices.Backward(spine) {
		if rhs := r.Rewrite(op.RHS()); result == op.LHS() && rhs == op.RHS() {
			result = op
		} else {
			result = result.Binary(op.Kind(), rhs)
		}
		if r.done == nil {
			r.done = map[ir.AffineExpr]ir.AffineExpr{}
		}
		r.done[op] = result
	}
	return result
}

// SwapInputs returns the [Rewriter.Swap] that puts dims[i] for dimension i and
// symbols[i] for symbol i. Those with no entry, or a nil one, stay.
func SwapInputs(dims, symbols []ir.AffineExpr) func(ir.AffineExpr) ir.AffineExpr {
	return func(e ir.AffineExpr) ir.AffineExpr {
		replacement, _ := lookUp(e, dims, symbols)
		return replacement
	}
}

// CompressSharedSymbols removes from maps that take the same symbols those that none
// of them uses.
func CompressSharedSymbols(all []ir.AffineMap) []ir.AffineMap {
	var kept []int64
	finder := Rewriter{Swap: func(e ir.AffineExpr) ir.AffineExpr {
		if e.Kind() == ir.AffineSymbol {
			kept = append(kept, int64(e.Position()))
		}
		return ir.AffineExpr{}
	}}
	for _, m := range all {
		for _, e := range m.Results() {
			finder.Rewrite(e)
		}
	}
	slices.Sort(kept)
	kept = slices.Compact(kept)
	renamer := Rewriter{Swap: func(e ir.AffineExpr) ir.AffineExpr {
		if e.Kind() != ir.AffineSymbol {
			return ir.AffineExpr{}
		}
		position, _ := slices.BinarySearch(kept, int64(e.Position()))
		return e.Context().Symbol(position)
	}}
	compressed := make([]ir.AffineMap, len(all))
	for i, m := range all {
		compressed[i] = rewrite(m, m.NumDims(), len(kept), renamer.Rewrite)
	}
	return compressed
}
