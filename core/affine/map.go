package affine

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
)

// WithResults returns the map with m's inputs and the given results. With a
// slice of m.Results() that is a major or a minor submap.
func WithResults(m ir.AffineMap, results []ir.AffineExpr) ir.AffineMap {
	if m.IsNil() {
		return m
	}
	return m.Context().AffineMap(m.NumDims(), m.NumSymbols(), results)
}

// rewrite returns the map with the given inputs whose results are f of m's.
func rewrite(m ir.AffineMap, dims, symbols int, f func(ir.AffineExpr) ir.AffineExpr) ir.AffineMap {
	if m.IsNil() {
		return m
	}
	results := make([]ir.AffineExpr, len(m.Results()))
	for i, e := range m.Results() {
		results[i] = f(e)
	}
	return m.Context().AffineMap(dims, symbols, results)
}

// ReplaceInMap applies [Replace] to m's results, for a map of numDims
// dimensions and numSymbols symbols.
func ReplaceInMap(m ir.AffineMap, dims, symbols []ir.AffineExpr, numDims, numSymbols int) ir.AffineMap {
	return rewrite(m, numDims, numSymbols, func(e ir.AffineExpr) ir.AffineExpr { return Replace(e, dims, symbols) })
}

// InsertDims gives m count unused dimensions before the one at a position.
func InsertDims(m ir.AffineMap, count, position int) ir.AffineMap {
	return rewrite(m, m.NumDims()+count, m.NumSymbols(), func(e ir.AffineExpr) ir.AffineExpr {
		return ShiftDims(e, count, position)
	})
}

// InsertSymbols gives m count unused symbols before the one at a position.
func InsertSymbols(m ir.AffineMap, count, position int) ir.AffineMap {
	return rewrite(m, m.NumDims(), m.NumSymbols()+count, func(e ir.AffineExpr) ir.AffineExpr {
		return ShiftSymbols(e, count, position)
	})
}

// Compose returns the map that applies outer to the results of inner. It takes
// inner's dimensions, then outer's symbols, then inner's.
func Compose(outer, inner ir.AffineMap) ir.AffineMap {
	if inner.IsNil() || outer.NumDims() != len(inner.Results()) {
		return ir.AffineMap{}
	}
	inner = InsertSymbols(inner, outer.NumSymbols(), 0)
	return ReplaceInMap(outer, inner.Results(), nil, inner.NumDims(), inner.NumSymbols())
}

// EvalMap applies [Eval] to m's results. The inputs are its dimensions and then
// its symbols.
func EvalMap(m ir.AffineMap, inputs []int64) ([]int64, bool) {
	if m.IsNil() || len(inputs) != m.NumInputs() {
		return nil, false
	}
	values := make([]int64, len(m.Results()))
	for i, e := range m.Results() {
		var ok bool
		if values[i], ok = Eval(e, inputs[:m.NumDims()], inputs[m.NumDims():]); !ok {
			return nil, false
		}
	}
	return values, true
}

// SingleConstant returns m's result if it has just one, and that is a constant.
func SingleConstant(m ir.AffineMap) (int64, bool) {
	if len(m.Results()) != 1 {
		return 0, false
	}
	return m.Results()[0].Const()
}

// Concat returns the map with the results of all maps. They share their
// dimensions, and each has symbols of its own. No maps give () -> ().
func Concat(c *ir.Context, maps []ir.AffineMap) ir.AffineMap {
	var results []ir.AffineExpr
	dims, symbols := 0, 0
	for _, m := range maps {
		for _, e := range m.Results() {
			results = append(results, ShiftSymbols(e, symbols, 0))
		}
		dims, symbols = max(dims, m.NumDims()), symbols+m.NumSymbols()
	}
	return c.AffineMap(dims, symbols, results)
}

// SubMap returns the map with m's results at the given positions.
func SubMap(m ir.AffineMap, positions []int64) ir.AffineMap {
	results := make([]ir.AffineExpr, len(positions))
	for i, position := range positions {
		if position < 0 || position >= int64(len(m.Results())) {
			return ir.AffineMap{}
		}
		results[i] = m.Results()[position]
	}
	return WithResults(m, results)
}

// DropResults returns m without its results at the given positions.
func DropResults(m ir.AffineMap, positions ...int64) ir.AffineMap {
	results := slices.Clone(m.Results())
	for _, position := range positions {
		if position < 0 || position >= int64(len(results)) {
			return ir.AffineMap{}
		}
		results[position] = ir.AffineExpr{}
	}
	return WithResults(m, slices.DeleteFunc(results, ir.AffineExpr.IsNil))
}

// UnusedDims says of each dimension whether none of maps uses it.
func UnusedDims(maps ...ir.AffineMap) []bool { return unused(ir.AffineDim, ir.AffineMap.NumDims, maps) }

// UnusedSymbols says of each symbol whether none of maps uses it.
func UnusedSymbols(maps ...ir.AffineMap) []bool {
	return unused(ir.AffineSymbol, ir.AffineMap.NumSymbols, maps)
}

func unused(k ir.Kind, count func(ir.AffineMap) int, maps []ir.AffineMap) []bool {
	var flags []bool
	for _, m := range maps {
		for len(flags) < count(m) {
			flags = append(flags, true)
		}
	}
	for _, m := range maps {
		for _, e := range m.Results() {
			for x := range Walk(e) {
				if x.Kind() == k && x.Position() < len(flags) {
					flags[x.Position()] = false
				}
			}
		}
	}
	return flags
}

// CompressDims removes the dimensions that drop marks, and numbers the rest
// from 0. A removed one that is in use becomes 0.
func CompressDims(m ir.AffineMap, drop []bool) ir.AffineMap {
	dims, kept := renumber(m.Context(), m.NumDims(), drop, (*ir.Context).Dim)
	return ReplaceInMap(m, dims, nil, kept, m.NumSymbols())
}

// CompressSymbols is [CompressDims] for symbols.
func CompressSymbols(m ir.AffineMap, drop []bool) ir.AffineMap {
	symbols, kept := renumber(m.Context(), m.NumSymbols(), drop, (*ir.Context).Symbol)
	return ReplaceInMap(m, nil, symbols, m.NumDims(), kept)
}

func renumber(c *ir.Context, count int, drop []bool, input func(*ir.Context, int) ir.AffineExpr) (_ []ir.AffineExpr, kept int) {
	replacements := make([]ir.AffineExpr, count)
	for i := range replacements {
		if i < len(drop) && drop[i] {
			replacements[i] = c.Constant(0)
		} else {
			replacements[i] = input(c, kept)
			kept++
		}
	}
	return replacements, kept
}

// CompressUnusedDims removes the dimensions that m does not use.
func CompressUnusedDims(m ir.AffineMap) ir.AffineMap { return CompressDims(m, UnusedDims(m)) }

// CompressUnusedSymbols removes the symbols that m does not use.
func CompressUnusedSymbols(m ir.AffineMap) ir.AffineMap { return CompressSymbols(m, UnusedSymbols(m)) }
