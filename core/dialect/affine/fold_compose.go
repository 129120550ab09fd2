package affine

import (
	algebra "github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/ir"
)

// Composition stops at expressions of this size, or else a chain of operations could make one
// that is exponentially long, or too deep to read back.
const maxNodes, maxNesting = 400, 40

// maxChain is how many affine.apply one composition follows, beyond a few for each input.
// A longer chain is left for the driver to shorten from its start.
const maxChain = 32

// isModest reports whether e is within the limits.
func isModest(e ir.AffineExpr) bool { return nodesLeft(e, maxNodes, maxNesting) >= 0 }

func nodesLeft(e ir.AffineExpr, nodes, nesting int) int {
	for ; e.IsBinary() && nodes >= 0; e = e.LHS() {
		if nesting == 0 {
			return -1
		}
		if nodes = nodesLeft(e.RHS(), nodes-1, nesting-1); e.Kind() != ir.AffineAdd {
			nesting--
		}
	}
	return nodes - 1
}

// isAffine reports whether e can be parsed: no divisor has a dimension, nor have both factors of a product.
func isAffine(e ir.AffineExpr) bool {
	for ; !e.IsPureAffine(); e = e.LHS() {
		k := e.Kind()
		if k != ir.AffineAdd && !e.RHS().IsSymbolic() && (k != ir.AffineMul || !e.LHS().IsSymbolic()) || !isAffine(e.RHS()) {
			return false
		}
	}
	return true
}

func (f formula) isAffine() bool {
	for _, e := range f.results {
		if !isAffine(e) {
			return false
		}
	}
	return true
}

// attempt runs a step, and undoes it if that fails, nests too deeply or leaves the affine expressions.
func (f *formula) attempt(step func(*formula) bool) {
	old, ok := *f, false
	if ir.Catch(func() error { ok = step(f); return nil }) != nil || !ok || !f.isAffine() && old.isAffine() {
		*f = old
	}
}

// compose takes in the operations that compute f's inputs, normalizes, and simplifies.
func (f *formula) compose() bool {
	steps, limit := 0, maxChain+4*f.numInputs()
	for ; len(f.results) > 0 && f.composeOne(); steps++ {
		if steps == limit {
			return false
		}
	}
	if steps > 0 {
		next, leaves := formula{c: f.c}, make([]ir.AffineExpr, f.numInputs())
		for i := range leaves {
			if v := f.input(i); !v.IsNil() {
				leaves[i] = next.add(v, i < len(f.dims))
			}
		}
		f.rebind(next, leaves)
	}
	f.normalize()
	results := make([]ir.AffineExpr, len(f.results))
	for i, e := range f.results {
		// Each remainder that is spelt out as a quotient repeats its dividend.
		if results[i] = algebra.Simplify(e); nodesLeft(results[i], 4*(1<<30-nodesLeft(e, 1<<30, -1))+maxNodes, 2*maxNesting) < 0 {
			results[i] = e
		}
	}
	f.results = results
	return true
}

// composeOne takes in the first operation that it can. The inputs that this replaces become nil.
func (f *formula) composeOne() bool {
	for i := range f.numInputs() {
		switch v := f.input(i); makerOf(v) {
		case "affine.apply":
			if f.inline(i) {
				return true
			}
		case delinearize:
			if v.Index() == v.Op().NumResults()-1 && f.undoDelinearize(v.Op()) {
				return true
			}
		}
	}
	return false
}

// makerOf returns the name of the operation that defines v, which may be nil, or else "".
func makerOf(v ir.Value) string {
	if v.IsNil() {
		return ""
	}
	return v.Op().Name()
}

func (f formula) hasApply() bool {
	for i := range f.numInputs() {
		if makerOf(f.input(i)) == "affine.apply" {
			return true
		}
	}
	return false
}

// inline puts for input i the expression of the affine.apply that defines it.
func (f *formula) inline(i int) bool {
	inner, next, leaf := formulaOf(f.input(i).Op()), *f, f.leaf(i)
	room := nodesLeft(inner.results[0], maxNodes, maxNesting)
	for _, e := range f.results {
		if nodesLeft(e, room, maxNesting) < 0 {
			return false
		}
	}
	inner.normalize()
	next.forget(i)
	replacement := next.absorb(inner)[0]
	next.rewrite(func(e ir.AffineExpr) ir.AffineExpr {
		if e == leaf {
			return replacement
		}
		return ir.AffineExpr{}
	})
	for j, e := range next.results {
		if e != f.results[j] && !isModest(e) {
			return false
		}
	}
	*f = next
	return true
}

func (f *formula) forget(i int) {
	all := append(append([]ir.Value(nil), f.dims...), f.symbols...)
	all[i] = ir.Value{}
	f.dims, f.symbols = all[:len(f.dims):len(f.dims)], all[len(f.dims):]
}

// undoDelinearize puts the index that op takes apart for each sum of all its results times their strides.
func (f *formula) undoDelinearize(op ir.Operation) bool {
	if op.NumOperands() > 1 {
		return false
	}
	terms, areDims := make([]ir.AffineExpr, op.NumResults()), true
	for i := range f.numInputs() {
		if v := f.input(i); !v.IsNil() && v.Op() == op {
			terms[v.Index()], areDims = f.leaf(i), i < len(f.dims)
		}
	}
	basis, stride, fits := op.Inherent("static_basis").Ints(), int64(1), true
	for i := len(terms) - 1; i >= 0; i-- {
		if terms[i].IsNil() || !fits {
			return false
		}
		if terms[i] = terms[i].MulConst(stride); i > 0 {
			stride, fits = ir.FoldAffine(ir.AffineMul, stride, basis[i+len(basis)-len(terms)])
		}
	}
	next, found := formula{f.c, f.results, join(f.dims, nil), join(f.symbols, nil)}, false
	whole := next.add(op.Operand(0), areDims)
	next.rewrite(func(e ir.AffineExpr) ir.AffineExpr {
		sum := replaceTerms(e, terms, whole)
		found = found || !sum.IsNil()
		return sum
	})
	if !found {
		return false
	}
	for i, isUsed := range next.used() {
		if v := next.input(i); !isUsed && !v.IsNil() && v.Op() == op {
			next.forget(i)
		}
	}
	*f = next
	return true
}

// replaceTerms returns the sum e with whole in place of the terms, or nil unless it has them all.
func replaceTerms(e ir.AffineExpr, terms []ir.AffineExpr, whole ir.AffineExpr) ir.AffineExpr {
	if e.Kind() != ir.AffineAdd || !isModest(e) {
		return ir.AffineExpr{}
	}
	var others []ir.AffineExpr
	taken, missing := make([]bool, len(terms)), len(terms)
	for !e.IsNil() {
		term, i := e, 0
		if e = (ir.AffineExpr{}); term.Kind() == ir.AffineAdd {
			e, term = term.LHS(), term.RHS()
		}
		for i < len(terms) && (taken[i] || terms[i] != term) {
			i++
		}
		if i < len(terms) {
			taken[i], missing = true, missing-1
		} else {
			others = append(others, term)
		}
	}
	if missing > 0 {
		return ir.AffineExpr{}
	}
	for i := len(others) - 1; i >= 0; i-- {
		whole = whole.Add(others[i])
	}
	return whole
}
