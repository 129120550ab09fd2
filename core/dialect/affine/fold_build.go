package affine

import (
	algebra "github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
)

// Apply returns the value of a map of one result. Each operand is an index or an integer
// constant. It builds an affine.apply that takes in those which define the operands, unless
// that would come to a constant or to one value.
func Apply(r *rewrite.Rewriter, m ir.AffineMap, operands ...rewrite.Folded) rewrite.Folded {
	f := bindFolded(m, operands)
	f.attempt((*formula).compose)
	return f.folded(r, "affine.apply")
}

// ApplyExpr is [Apply] for the map with as few dimensions as e needs. The other operands are symbols.
func ApplyExpr(r *rewrite.Rewriter, e ir.AffineExpr, operands ...rewrite.Folded) rewrite.Folded {
	dims, _ := algebra.CountInputs(e)
	return Apply(r, r.Context().AffineMap(dims, len(operands)-dims, []ir.AffineExpr{e}), operands...)
}

// ApplyEach is [Apply] for each result of m.
func ApplyEach(r *rewrite.Rewriter, m ir.AffineMap, operands ...rewrite.Folded) []rewrite.Folded {
	results := make([]rewrite.Folded, len(m.Results()))
	for i := range results {
		results[i] = Apply(r, algebra.WithResults(m, m.Results()[i:i+1]), operands...)
	}
	return results
}

// BuildApply is [Apply] that always builds the operation.
func BuildApply(r *rewrite.Rewriter, m ir.AffineMap, operands ...rewrite.Folded) ir.Value {
	f := bindFolded(m, operands)
	f.attempt((*formula).compose)
	return f.build(r, "affine.apply")
}

// Min is [Apply] for the least of m's results, with an affine.min.
func Min(r *rewrite.Rewriter, m ir.AffineMap, operands ...rewrite.Folded) rewrite.Folded {
	f := bindFolded(m, operands)
	f.attempt((*formula).composeEach)
	return f.folded(r, "affine.min")
}

// Max is [Apply] for the greatest of m's results, with an affine.max.
func Max(r *rewrite.Rewriter, m ir.AffineMap, operands ...rewrite.Folded) rewrite.Folded {
	f := bindFolded(m, operands)
	f.attempt((*formula).composeEach)
	return f.folded(r, "affine.max")
}

// Normalize returns an equivalent map and operands, of which none is unused, repeated or
// constant, and each that may be a symbol is one.
func Normalize(m ir.AffineMap, operands []ir.Value) (ir.AffineMap, []ir.Value) {
	f := bind(m, operands)
	f.attempt((*formula).normalize)
	return f.asMap(), f.operands()
}

// bindFolded is [bind] that writes the constants into the map.
func bindFolded(m ir.AffineMap, operands []rewrite.Folded) formula {
	if len(operands) != m.NumInputs() {
		panic(ir.Refusal(ir.Sprintf("an affine map of %d inputs is given %d operands", m.NumInputs(), len(operands))))
	}
	f, leaves := formula{c: m.Context(), results: m.Results()}, make([]ir.AffineExpr, len(operands))
	for i, x := range operands {
		if x.Value.IsNil() {
			leaves[i] = f.c.Constant(x.Attr.Int())
		} else {
			leaves[i] = f.add(x.Value, i < m.NumDims())
		}
	}
	f.rewrite(algebra.SwapInputs(leaves[:m.NumDims()], leaves[m.NumDims():]))
	return f
}

func (f formula) build(r *rewrite.Rewriter, name string) ir.Value {
	return r.Value(name, "map", f.asMap(), f.operands(), f.c.Index())
}

// folded returns the result of an affine.apply, min or max of f, and builds that only if it must.
func (f formula) folded(r *rewrite.Rewriter, name string) rewrite.Folded {
	if v := f.sole(); !v.IsNil() {
		return rewrite.Folded{Value: v}
	}
	if n, ok := extremum(f.results, name == "affine.max"); ok {
		return rewrite.Folded{Attr: f.c.Integer(f.c.Index(), n)}
	}
	return rewrite.Folded{Value: f.build(r, name)}
}

// sole returns the input that an affine.apply, min or max of f folds to, or nil.
func (f formula) sole() ir.Value {
	if len(f.results) == 1 {
		return f.valueOf(f.results[0])
	}
	return ir.Value{}
}

// extremum returns the least or the greatest of some expressions, if all are constants.
func extremum(results []ir.AffineExpr, isMax bool) (best int64, ok bool) {
	for i, e := range results {
		n, isConstant := e.Const()
		if !isConstant {
			return 0, false
		}
		if i == 0 || n > best == isMax {
			best = n
		}
	}
	return best, len(results) > 0
}
