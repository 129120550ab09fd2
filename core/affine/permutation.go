package affine

import "github.com/mlirkit/mlirkit/core/ir"

func isZero(e ir.AffineExpr) bool {
	value, ok := e.Const()
	return ok && value == 0
}

// Projection returns the map from numDims dimensions to those at the given
// positions: (d0, d1, d2) -> (d2, d0).
func Projection(c *ir.Context, numDims int, positions []int64) ir.AffineMap {
	return SubMap(c.IdentityMap(numDims), positions)
}

// Permutation returns the map whose result i is the dimension at positions[i],
// or nil unless each position occurs once.
func Permutation(c *ir.Context, positions []int64) ir.AffineMap {
	if m := Projection(c, len(positions), positions); IsPermutation(m) {
		return m
	}
	return ir.AffineMap{}
}

// MinorIdentity returns the map from dims dimensions to the last results of
// them: (d0, d1, d2) -> (d1, d2).
func MinorIdentity(c *ir.Context, dims, results int) ir.AffineMap {
	if results < 0 || results > dims {
		return ir.AffineMap{}
	}
	identity := c.IdentityMap(dims)
	return WithResults(identity, identity.Results()[dims-results:])
}

// IsPermutation reports whether m has no symbols and yields each dimension once.
func IsPermutation(m ir.AffineMap) bool {
	return m.NumDims() == len(m.Results()) && IsProjectedPermutation(m, false)
}

// IsProjectedPermutation reports whether m has no symbols, no more results than
// dimensions, and only distinct dimensions as results, or zeros if allowZeros.
func IsProjectedPermutation(m ir.AffineMap, allowZeros bool) bool {
	if m.IsNil() || m.NumSymbols() != 0 || len(m.Results()) > m.NumDims() {
		return false
	}
	seen := make([]bool, m.NumDims())
	for _, e := range m.Results() {
		if allowZeros && isZero(e) {
			continue
		}
		i := e.Position()
		if e.Kind() != ir.AffineDim || i >= len(seen) || seen[i] {
			return false
		}
		seen[i] = true
	}
	return true
}

// IsMinorIdentity reports whether m is a [MinorIdentity].
func IsMinorIdentity(m ir.AffineMap) bool { return m.NumSymbols() == 0 && yieldsLastDims(m, false) }

// IsMinorIdentityWithBroadcasts reports whether m's results are its last
// dimensions in order, but for some that are 0: (d0, d1, d2) -> (0, d2).
func IsMinorIdentityWithBroadcasts(m ir.AffineMap) bool { return yieldsLastDims(m, true) }

func yieldsLastDims(m ir.AffineMap, allowZeros bool) bool {
	first := m.NumDims() - len(m.Results())
	for i, e := range m.Results() {
		if !(e.Kind() == ir.AffineDim && e.Position() == first+i || allowZeros && isZero(e)) {
			return false
		}
	}
	return !m.IsNil() && first >= 0
}

// BroadcastResults returns the positions of m's results that are 0.
func BroadcastResults(m ir.AffineMap) []int64 {
	var positions []int64
	for i, e := range m.Results() {
		if isZero(e) {
			positions = append(positions, int64(i))
		}
	}
	return positions
}

// InversePermutation returns the map from m's results back to its dimensions,
// taking each from the first result that is just that dimension:
// (d0, d1) -> (d1, d0 + 1, d0) gives (d0, d1, d2) -> (d2, d0). It returns nil if
// an input of m is no result of it.
func InversePermutation(m ir.AffineMap) ir.AffineMap {
	if m.NumSymbols() != 0 {
		return ir.AffineMap{}
	}
	if inverse := InverseWithBroadcasts(m); BroadcastResults(inverse) == nil {
		return inverse
	}
	return ir.AffineMap{}
}

// InverseWithBroadcasts is [InversePermutation] with 0 for each dimension that
// is no result of m: (d0, d1, d2) -> (d2, d0) gives (d0, d1) -> (d1, 0, d0).
func InverseWithBroadcasts(m ir.AffineMap) ir.AffineMap {
	if m.IsNil() {
		return m
	}
	c := m.Context()
	results := make([]ir.AffineExpr, m.NumDims())
	for i := range results {
		results[i] = c.Constant(0)
	}
	for i, e := range m.Results() {
		if e.Kind() == ir.AffineDim && e.Position() < len(results) && isZero(results[e.Position()]) {
			results[e.Position()] = c.Dim(i)
		}
	}
	return c.AffineMap(len(m.Results()), 0, results)
}

// Permute returns, for each result of m, the item at that dimension's position,
// or the zero T for the constant 0. It reports false for any other result, or
// unless there is one item for each dimension.
func Permute[T any](m ir.AffineMap, items []T) ([]T, bool) {
	if m.IsNil() || len(items) != m.NumDims() {
		return nil, false
	}
	permuted := make([]T, len(m.Results()))
	for i, e := range m.Results() {
		var ok bool
		if permuted[i], ok = lookUp(e, items, nil); !ok && !isZero(e) {
			return nil, false
		}
	}
	return permuted, true
}
