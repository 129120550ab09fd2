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

// withResults returns the formula of f's inputs and other results.
func (f formula) withResults(results []ir.AffineExpr) formula {
	f.results = results
	return f
}

func (f formula) operands() []ir.Value { return join(f.dims, f.symbols) }

func join(a, b []ir.Value) []ir.Value { return append(a[:len(a):len(a)], b...) }

func (f formula) equal(other formula) bool {
	return slices.Equal(f.dims, other.dims) && slices.Equal(f.symbols, other.symbols) && slices.Equal(f.results, other.results)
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
func (f *formula) normalize() bool {
	if f.numInputs() > 0 {
		f.recast(symbol)
		f.recast(dimension)
		f.prune()
	}
	return true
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
