package mlir

import (
	"slices"

	"github.com/mlirkit/mlirkit/bindings/internal/host"
)

// An AffineMap is a view of the attribute affine_map<(d0, d1)[s0] -> (d0 + s0, d1)>.
// Builders take its Attr.
type AffineMap struct{ Attr }

// AffineMap returns the map from so many dimensions and symbols to results, which may
// use no others.
func (c *Context) AffineMap(dims, symbols int, results ...AffineExpr) AffineMap {
	return AffineMap{Attr(c.make(AffineMapAttr, c.inputCounts(dims, symbols), numbers(results, c.expr)...))}
}

// IdentityMap returns (d0, d1, ...) -> (d0, d1, ...).
func (c *Context) IdentityMap(dims int) AffineMap { return c.MinorIdentityMap(dims, dims) }

// MinorIdentityMap returns the map from dims dimensions to the last results of them:
// (d0, d1, d2) -> (d1, d2).
func (c *Context) MinorIdentityMap(dims, results int) AffineMap {
	return c.queryMap("minor_identity", nil, int64(dims), int64(results))
}

// PermutationMap returns the map whose result i is the dimension at positions[i]. Each
// position must occur once.
func (c *Context) PermutationMap(positions ...int) AffineMap {
	return c.queryMap("permutation", nil, longs(positions)...)
}

// CompressUnusedSymbols returns maps without the symbols that none of them uses.
func (c *Context) CompressUnusedSymbols(maps ...AffineMap) []AffineMap {
	answer, _ := c.host().Query("compress_symbols", 0, numbers(maps, c.affineMap))
	compressed := make([]AffineMap, len(maps))
	for i, id := range answer {
		compressed[i].Attr = Attr(c.host().Ref(id))
	}
	return compressed
}

func (c *Context) affineMap(m AffineMap) uint32 { return c.host().Node(host.Ref(m.Attr), "affine map") }

func (c *Context) queryMap(query string, nodes []uint32, ints ...int64) AffineMap {
	return AffineMap{Attr(c.host().QueryNode(query, 0, nodes, ints...))}
}

// AffineMap returns a as a map, which is nil if a is of another kind.
func (a Attr) AffineMap() AffineMap { return AffineMap{a.ifKind(AffineMapAttr)} }

func (a Attr) ifKind(k Kind) Attr {
	if a.Kind() != k {
		return Attr(a.Context().host().Ref(0))
	}
	return a
}

// affineParts returns those of a map or a set of that kind.
func (a Attr) affineParts(k Kind) (dims, symbols int, exprs []AffineExpr) {
	if p, ok := expect(host.Ref(a), "the view", k); ok {
		return int(p.Ints[0]), int(p.Ints[1]), refs[AffineExpr](a.Context().host(), p.Refs)
	}
	return 0, 0, nil
}

// Inputs returns how many dimensions and symbols m takes.
func (m AffineMap) Inputs() (dims, symbols int) {
	dims, symbols, _ = m.affineParts(AffineMapAttr)
	return dims, symbols
}

// Results returns m's expressions.
func (m AffineMap) Results() []AffineExpr {
	_, _, results := m.affineParts(AffineMapAttr)
	return results
}

// IsPermutation reports whether m has no symbols and yields each dimension once.
func (m AffineMap) IsPermutation() bool { return m.is("is_permutation") }

// IsProjectedPermutation reports whether m has no symbols, and each result is a
// different dimension.
func (m AffineMap) IsProjectedPermutation() bool { return m.is("is_projected_permutation") }

func (m AffineMap) is(query string) bool {
	return m.Kind() == AffineMapAttr && m.Context().host().QueryBool(query, 0, host.Ref(m.Attr).ID())
}

func (m AffineMap) derive(query string, others []uint32, ints ...int64) AffineMap {
	c := m.Context()
	return c.queryMap(query, append([]uint32{c.affineMap(m)}, others...), ints...)
}

// SubMap returns the map with m's results at some positions.
func (m AffineMap) SubMap(positions ...int) AffineMap {
	return m.derive("submap", nil, longs(positions)...)
}

// Simplify applies [AffineExpr.Simplify] to m's results.
func (m AffineMap) Simplify() AffineMap { return m.derive("simplify", nil) }

// Compose returns the map that applies m to the results of inner. It takes inner's
// dimensions, then m's symbols, then inner's.
func (m AffineMap) Compose(inner AffineMap) AffineMap {
	return m.derive("compose", []uint32{m.Context().affineMap(inner)})
}

// Replace returns a map of so many dimensions and symbols, whose results have
// replacement wherever m's have old.
func (m AffineMap) Replace(old, replacement AffineExpr, dims, symbols int) AffineMap {
	c := m.Context()
	return m.derive("replace", []uint32{c.expr(old), c.expr(replacement)}, int64(dims), int64(symbols))
}

// ReplaceInputs returns a map of so many dimensions and symbols. exprs has what takes the
// place of each of m's dimensions, and then of each of its symbols.
func (m AffineMap) ReplaceInputs(exprs []AffineExpr, dims, symbols int) AffineMap {
	return m.derive("replace_inputs", numbers(exprs, m.Context().expr), int64(dims), int64(symbols))
}

// An IntegerSet is a view of the attribute affine_set<(d0)[s0] : (s0 - d0 >= 0)>.
// Builders take its Attr.
type IntegerSet struct{ Attr }

// A Constraint is Expr == 0 if IsEquality, and otherwise Expr >= 0.
type Constraint struct {
	Expr       AffineExpr
	IsEquality bool
}

// IntegerSet returns the points of so many dimensions and symbols that meet one or more
// constraints.
func (c *Context) IntegerSet(dims, symbols int, first Constraint, more ...Constraint) IntegerSet {
	ints, exprs := c.inputCounts(dims, symbols), []uint32(nil)
	for _, constraint := range slices.Concat([]Constraint{first}, more) {
		if ints, exprs = append(ints, 0), append(exprs, c.expr(constraint.Expr)); constraint.IsEquality {
			ints[len(ints)-1] = 1
		}
	}
	return IntegerSet{Attr(c.make(IntegerSetAttr, ints, exprs...))}
}

// IntegerSet returns a as a set, which is nil if a is of another kind.
func (a Attr) IntegerSet() IntegerSet { return IntegerSet{a.ifKind(IntegerSetAttr)} }

// Inputs returns how many dimensions and symbols s takes.
func (s IntegerSet) Inputs() (dims, symbols int) {
	dims, symbols, _ = s.affineParts(IntegerSetAttr)
	return dims, symbols
}

// Constraints returns those that the points of s meet.
func (s IntegerSet) Constraints() []Constraint {
	_, _, exprs := s.affineParts(IntegerSetAttr)
	constraints := make([]Constraint, len(exprs))
	for i, e := range exprs {
		constraints[i] = Constraint{e, describe(host.Ref(s.Attr)).Ints[2+i] != 0}
	}
	return constraints
}

// ReplaceInputs is [AffineMap.ReplaceInputs] for a set.
func (s IntegerSet) ReplaceInputs(exprs []AffineExpr, dims, symbols int) IntegerSet {
	return IntegerSet(AffineMap(s).ReplaceInputs(exprs, dims, symbols))
}

// Layout returns the layout of a ranked memref type as a map, and otherwise a nil one.
func (t Type) Layout() AffineMap {
	c := t.Context()
	if t.Kind() != MemRefType {
		return AffineMap{Attr(c.host().Ref(0))}
	}
	return c.queryMap("layout", []uint32{c.typ(t)})
}

// Strides returns the strides and the offset of a ranked memref type, with [Dynamic] for
// those that are not known. It reports false for another type, and for a layout that is
// not a sum of multiples of the indices.
func (t Type) Strides() (strides []int64, offset int64, ok bool) {
	if c := t.Context(); t.Kind() == MemRefType {
		if _, all := c.host().Query("strides", 0, []uint32{c.typ(t)}); len(all) > 0 {
			return all[:len(all)-1], all[len(all)-1], true
		}
	}
	return nil, 0, false
}
