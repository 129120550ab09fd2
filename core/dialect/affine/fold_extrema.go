package affine

import (
	"cmp"
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
)

func foldExtremum(folding *rewrite.Folding, op ir.Operation) bool {
	old := formulaOf(op)
	f := old.withResults(old.settled(folding.Constants("operands")))
	if n, ok := extremum(f.results, op.Name() == "affine.max"); ok {
		return toIndex(folding, f.c, n)
	}
	if f.equal(old) {
		return false
	}
	op.SetAttr("map", f.asMap().AsAttr())
	return true
}

func extremumOfOne(r *rewrite.Rewriter, op ir.Operation) bool {
	f := formulaOf(op)
	return len(f.results) == 1 && f.replace(r, op, "affine.apply")
}

func dropRepeatedResults(r *rewrite.Rewriter, op ir.Operation) bool {
	f, seen := formulaOf(op), map[uint32]int{}
	var kept []ir.AffineExpr
	for _, e := range f.results {
		if seen[e.ID()]++; seen[e.ID()] == 1 {
			kept = append(kept, e)
		}
	}
	return len(kept) < len(f.results) && f.withResults(kept).replace(r, op, op.Name())
}

// maxMerged bounds the results and inputs that merging gives an operation, or else a chain would take quadratic time.
const maxMerged = 64

// mergeExtrema puts, for each result that is the value of an operation like op, the results of that.
func mergeExtrema(r *rewrite.Rewriter, op ir.Operation) bool {
	f := formulaOf(op)
	var kept, added []ir.AffineExpr
	merged := f
	for _, e := range f.results {
		if v := f.valueOf(e); makerOf(v) == op.Name() && v.Op() != op {
			inner := formulaOf(v.Op())
			if len(f.results)+len(added)+len(inner.results) <= maxMerged && merged.numInputs()+inner.numInputs() <= maxMerged &&
				!slices.Contains(inner.operands(), v) {
				added = append(added, merged.absorb(inner)...)
				continue
			}
		}
		kept = append(kept, e)
	}
	return added != nil && merged.withResults(append(kept, added...)).replace(r, op, op.Name())
}

// sortResults orders results that are all linear by their coefficients.
func sortResults(r *rewrite.Rewriter, op ir.Operation) bool {
	f := formulaOf(op)
	sums, order := make([][]term, len(f.results)), make([]int, len(f.results))
	for i, e := range f.results {
		if sums[i], order[i] = f.terms(e), i; sums[i] == nil {
			return false
		}
	}
	slices.SortFunc(order, func(i, j int) int { return cmp.Or(compareSums(sums[i], sums[j]), i-j) })
	sorted := make([]ir.AffineExpr, len(order))
	for to, from := range order {
		sorted[to] = f.results[from]
	}
	return !slices.Equal(sorted, f.results) && f.withResults(sorted).replace(r, op, op.Name())
}

// compareSums goes by the first input whose coefficients differ, and then by the constants.
func compareSums(a, b []term) int {
	for i := 0; ; i++ {
		switch x, y := a[i], b[i]; {
		case x.input < y.input:
			return cmp.Compare(x.coefficient, 0)
		case x.input > y.input:
			return cmp.Compare(0, y.coefficient)
		case x != y || i == len(a)-1:
			return cmp.Compare(x.coefficient, y.coefficient)
		}
	}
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
