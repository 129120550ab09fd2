package affine

import (
	"slices"

	algebra "github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
)

// A formula is the expressions of a map or a set, with the values that they are applied to.
// Its methods make new slices and never write to old ones, so a copy is a snapshot.
//
// Expressions simplify as they are rebuilt, so the printed form depends on the order of the
// substitutions. That order is upstream's.
type formula struct {
	c             *ir.Context
	results       []ir.AffineExpr
	dims, symbols []ir.Value
}

func bind(m ir.AffineMap, operands []ir.Value) formula {
	n := m.NumDims()
	return formula{m.Context(), m.Results(), operands[:n:n], operands[n:m.NumInputs():m.NumInputs()]}
}

// formulaOf is for an operation whose last operands are the inputs of its "map".
func formulaOf(op ir.Operation) formula {
	m := op.Inherent("map").AffineMap()
	return bind(m, iface.Operands(op).From(op.NumOperands()-m.NumInputs()).Values())
}

func (f formula) asMap() ir.AffineMap { return f.c.AffineMap(len(f.dims), len(f.symbols), f.results) }

func (f formula) operands() []ir.Value { return join(f.dims, f.symbols) }

func join(a, b []ir.Value) []ir.Value { return append(a[:len(a):len(a)], b...) }

func (f formula) equal(other formula) bool {
	return slices.Equal(f.dims, other.dims) && slices.Equal(f.symbols, other.symbols) && f.asMap() == other.asMap()
}

// Inputs are numbered through, dimensions first.

func (f formula) numInputs() int { return len(f.dims) + len(f.symbols) }

func (f formula) input(i int) ir.Value {
	if i < len(f.dims) {
		return f.dims[i]
	}
	return f.symbols[i-len(f.dims)]
}

func (f formula) leaf(i int) ir.AffineExpr {
	if i < len(f.dims) {
		return f.c.Dim(i)
	}
	return f.c.Symbol(i - len(f.dims))
}

// number returns that of the input which e is, or -1.
func (f formula) number(e ir.AffineExpr) int {
	switch e.Kind() {
	case ir.AffineDim:
		return e.Position()
	case ir.AffineSymbol:
		return len(f.dims) + e.Position()
	}
	return -1
}

// valueOf returns the input which e is, or nil.
func (f formula) valueOf(e ir.AffineExpr) ir.Value {
	if i := f.number(e); i >= 0 {
		return f.input(i)
	}
	return ir.Value{}
}

// add appends an input, and returns its expression. It does write to f's slices, so f must be new.
func (f *formula) add(v ir.Value, isDim bool) ir.AffineExpr {
	if isDim {
		f.dims = append(f.dims, v)
		return f.c.Dim(len(f.dims) - 1)
	}
	f.symbols = append(f.symbols, v)
	return f.c.Symbol(len(f.symbols) - 1)
}

// rewrite applies an [algebra.Rewriter] to the results.
func (f *formula) rewrite(swap func(ir.AffineExpr) ir.AffineExpr) {
	r, results := algebra.Rewriter{Swap: swap}, make([]ir.AffineExpr, len(f.results))
	for i, e := range f.results {
		results[i] = r.Rewrite(e)
	}
	f.results = results
}

// rebind gives f the inputs of next, and puts for each old input its expression in those.
func (f *formula) rebind(next formula, leaves []ir.AffineExpr) {
	if !slices.Equal(f.dims, next.dims) || !slices.Equal(f.symbols, next.symbols) {
		f.rewrite(algebra.SwapInputs(leaves[:len(f.dims)], leaves[len(f.dims):]))
		f.dims, f.symbols = next.dims, next.symbols
	}
}

// absorb appends the inputs of other, and returns its results in terms of them.
func (f *formula) absorb(other formula) []ir.AffineExpr {
	results := make([]ir.AffineExpr, len(other.results))
	for i, e := range other.results {
		results[i] = algebra.ShiftSymbols(algebra.ShiftDims(e, len(f.dims), 0), len(f.symbols), 0)
	}
	f.dims, f.symbols = join(f.dims, other.dims), join(f.symbols, other.symbols)
	return results
}

// normalize gives each input the role that its value has, and drops those that are unused,
// repeated or constant.
func (f *formula) normalize() {
	if f.numInputs() > 0 {
		f.recast(symbol)
		f.recast(dimension)
		f.prune()
	}
}

// recast moves the inputs whose values have a role to the end of those in that role.
func (f *formula) recast(to role) {
	var moved []int
	start, end := 0, len(f.dims)
	if to == dimension {
		start, end = end, f.numInputs()
	}
	for i := start; i < end; i++ {
		if nearbyRole(f.input(i)) == to {
			moved = append(moved, i)
		}
	}
	if moved == nil {
		return
	}
	next, leaves, rest := formula{c: f.c}, make([]ir.AffineExpr, f.numInputs()), moved
	for i := range leaves {
		if len(rest) > 0 && rest[0] == i {
			rest = rest[1:]
		} else {
			leaves[i] = next.add(f.input(i), i < len(f.dims))
		}
	}
	for _, i := range moved {
		leaves[i] = next.add(f.input(i), to == dimension)
	}
	f.rebind(next, leaves)
}

// used says of each input whether a result has it.
func (f formula) used() []bool {
	flags := make([]bool, f.numInputs())
	for _, e := range f.results {
		f.markUsed(e, flags)
	}
	return flags
}

func (f *formula) markUsed(e ir.AffineExpr, flags []bool) {
	for ; e.IsBinary(); e = e.LHS() {
		f.markUsed(e.RHS(), flags)
	}
	if i := f.number(e); i >= 0 {
		flags[i] = true
	}
}

func (f *formula) prune() {
	next, leaves := formula{c: f.c}, make([]ir.AffineExpr, f.numInputs())
	var seen [2]map[uint32]int // for dimensions and symbols, the first input that a value is
	for i, isUsed := range f.used() {
		v, isDim, kind := f.input(i), i < len(f.dims), 0
		if !isUsed {
			continue
		}
		if !isDim {
			if n, ok := iface.ConstantInt(v); ok {
				leaves[i] = f.c.Constant(n)
				continue
			}
			kind = 1
		}
		if first, ok := seen[kind][v.ID()]; ok {
			leaves[i] = leaves[first]
			continue
		}
		if leaves[i] = next.add(v, isDim); i+1 < len(leaves) {
			if seen[kind] == nil {
				seen[kind] = map[uint32]int{}
			}
			seen[kind][v.ID()] = i
		}
	}
	f.rebind(next, leaves)
}

// Composition stops at expressions of this size, or else a chain of operations could make one
// that is exponentially long, or too deep to read back.
const maxNodes, maxNesting = 1000, 100

// maxChain is how many affine.apply one composition follows, beyond a few for each input.
// A longer chain is left for the driver to shorten from its start.
const maxChain = 256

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
		case "affine.delinearize_index":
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
	if !isModest(inner.results[0]) {
		return false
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

// composeEach composes each result by itself, which orders the inputs by the first result that has them.
func (f *formula) composeEach() bool {
	all := formula{c: f.c}
	for i := range f.results {
		one := *f
		if one.results = f.results[i : i+1]; one.hasApply() && !one.compose() {
			return false
		}
		one.normalize()
		all.results = append(all.results, all.absorb(one)...)
	}
	all.normalize()
	*f = all
	return true
}
