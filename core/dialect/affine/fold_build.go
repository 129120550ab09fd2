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
	if v := f.sole(); !v.IsNil() {
		return rewrite.Folded{Value: v}
	}
	if n, ok := f.results[0].Const(); ok {
		return rewrite.Folded{Attr: f.c.Integer(f.c.Index(), n)}
	}
	return rewrite.Folded{Value: f.apply(r)}
}

// ApplyExpr is [Apply] for the map with as few dimensions as e needs. The other operands are symbols.
func ApplyExpr(r *rewrite.Rewriter, e ir.AffineExpr, operands ...rewrite.Folded) rewrite.Folded {
	dims, _ := algebra.CountInputs(e)
	return Apply(r, r.Context().AffineMap(dims, len(operands)-dims, []ir.AffineExpr{e}), operands...)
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

func (f formula) apply(r *rewrite.Rewriter) ir.Value {
	return r.Value("affine.apply", "map", f.asMap(), f.operands(), f.c.Index())
}

// sole returns the input that f's first result is, or nil.
func (f formula) sole() ir.Value { return f.valueOf(f.results[0]) }
