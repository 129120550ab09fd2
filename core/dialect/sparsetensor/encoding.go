package sparsetensor

import (
	"cmp"
	"slices"

	"github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/ir"
)

const (
	encodingName  = "sparse_tensor.encoding"
	sliceName     = "sparse_tensor.slice"
	specifierName = "sparse_tensor.storage_specifier"
	spaceName     = "sparse_tensor.iter_space"
	iteratorName  = "sparse_tensor.iterator"
)

// The parameters of an encoding, in order.
const (
	paramLevels = iota
	paramToLevels
	paramToDims
	paramPositionWidth
	paramCoordinateWidth
	paramExplicit
	paramImplicit
	paramSlices
	numParams
)

// An encoding is a #sparse_tensor.encoding, or nil.
type encoding struct{ ir.Node }

// encodingOf returns that of a tensor type, or of one of the dialect's types.
func encodingOf(t ir.Type) encoding {
	if e := cmp.Or(t.Encoding().Node, t.Param("encoding")); e.Is(encodingName) {
		return encoding{e}
	}
	return encoding{}
}

func (e encoding) param(i int) ir.Attribute {
	if e.IsNil() {
		return ir.Attribute{}
	}
	return e.Refs()[i].AsAttr()
}

func (e encoding) numLevels() int         { return len(e.param(paramLevels).Elems()) }
func (e encoding) level(i int) level      { return level(e.param(paramLevels).Elems()[i].Uint()) }
func (e encoding) slices() []ir.Attribute { return e.param(paramSlices).Elems() }

func (e encoding) levels() []level {
	levels := make([]level, e.numLevels())
	for i := range levels {
		levels[i] = e.level(i)
	}
	return levels
}

// toLevels returns the map from dimensions to levels.
func (e encoding) toLevels() ir.AffineMap {
	if m := e.param(paramToLevels).AffineMap(); !m.IsNil() {
		return m
	}
	return e.Context().IdentityMap(e.numLevels())
}

// indexType returns the type of positions or of coordinates, by the parameter for its width.
func (e encoding) indexType(param int) ir.Type {
	if width := e.param(param).Int(); width != 0 {
		return e.Context().Int(int(width))
	}
	return e.Context().Index()
}

// cooStart returns the first level of those whose coordinates share one buffer, or else
// the number of levels.
func (e encoding) cooStart() int {
	levels := e.levels()
	if i := slices.IndexFunc(levels, func(l level) bool { return l.is(singleton) }); i > 0 && !levels[i].is(structOfArrays) {
		return i - 1
	}
	return len(levels)
}

// isCOO reports whether all levels together list unique coordinates.
func (e encoding) isCOO() bool {
	levels := e.levels()
	return levels[0].is(withPositions) && !levels[len(levels)-1].is(nonUnique) &&
		!slices.ContainsFunc(levels[1:], func(l level) bool { return !l.is(singleton) })
}

// buffers returns the element type of each buffer of positions or coordinates.
func (e encoding) buffers() (elems []ir.Type) {
	for _, l := range e.levels() {
		if l.is(withPositions) {
			elems = append(elems, e.indexType(paramPositionWidth))
		}
		if l.is(withCoordinates&^singleton | structOfArrays) {
			elems = append(elems, e.indexType(paramCoordinateWidth))
		}
	}
	return elems
}

// levelShape returns the size of each level of a sparse tensor type.
func levelShape(t ir.Type) []int64 {
	c, last := t.Context(), make([]ir.AffineExpr, t.Rank())
	for i, size := range t.Shape() {
		if last[i] = c.Dim(i); size != ir.Dynamic {
			last[i] = c.Constant(size - 1)
		}
	}
	var shape []int64
	for _, e := range encodingOf(t).toLevels().Results() {
		e = affine.Simplify(affine.Replace(e, last, nil))
		size := int64(ir.Dynamic)
		if coordinate, ok := e.Const(); ok {
			size = coordinate + 1
		} else if modulus, ok := e.RHS().Const(); ok && e.Kind() == ir.AffineMod {
			size = modulus
		}
		shape = append(shape, size)
	}
	return shape
}

// A split says which levels give a dimension: outer alone if size is 0, and otherwise
// outer * size + inner. A level is -1 if there is none.
type split struct {
	dim, outer, inner int
	size              int64
}

// splitsOf returns how m divides each dimension that it uses, in the order of first use. ok is
// false unless each result is a dimension, or one divided by a constant, or the rest of that.
func splitsOf(m ir.AffineMap) (splits []split, ok bool) {
	known := make(map[int]int, len(m.Results())) // by dimension, its place among the splits
	for i, e := range m.Results() {
		dim, size := e, int64(0)
		if e.Kind() == ir.AffineFloorDiv || e.Kind() == ir.AffineMod {
			if size, _ = e.RHS().Const(); size <= 0 {
				return nil, false
			}
			dim = e.LHS()
		}
		switch at, seen := known[dim.Position()]; {
		case dim.Kind() != ir.AffineDim || seen != (e.Kind() == ir.AffineMod) || seen && splits[at].size != size:
			return nil, false
		case !seen:
			known[dim.Position()], splits = len(splits), append(splits, split{dim.Position(), i, -1, size})
		case splits[at].inner < 0:
			splits[at].inner = i
		}
	}
	return splits, true
}

func (s split) isBlock() bool { return s.inner >= 0 }

// inverse returns the map from levels to dimensions, or nil unless m is a permutation or
// divides dimensions into blocks. With blocksLast, the results are in the order that upstream
// gives them, which is right only if no whole dimension follows a divided one.
func inverse(m ir.AffineMap, blocksLast bool) ir.AffineMap {
	if m.IsNil() || m.NumSymbols() > 0 {
		return ir.AffineMap{}
	}
	splits, ok := splitsOf(m)
	hasBlocks := slices.ContainsFunc(splits, split.isBlock)
	if !ok || !hasBlocks && len(splits) != m.NumDims() {
		return ir.AffineMap{}
	}
	rank := func(s split) int {
		if blocksLast && hasBlocks && !s.isBlock() {
			return s.outer - len(m.Results())
		}
		return s.dim
	}
	slices.SortFunc(splits, func(a, b split) int { return cmp.Compare(rank(a), rank(b)) })
	c, results := m.Context(), make([]ir.AffineExpr, len(splits))
	for i, s := range splits {
		if results[i] = c.Dim(s.outer); s.isBlock() {
			results[i] = results[i].MulConst(s.size).Add(c.Dim(s.inner))
		} else if s.size > 0 {
			return ir.AffineMap{}
		}
	}
	return c.AffineMap(len(m.Results()), 0, results)
}

// complete gives an encoding its maps, and a storage specifier its plain encoding.
func complete(n ir.Node) ir.Node {
	switch c := n.Context(); {
	case n.Is(encodingName):
		params, m := slices.Clone(n.Refs()), encoding{n}.toLevels()
		if given := params[paramToDims]; given.IsNil() || given == inverse(m, true).Node {
			params[paramToDims] = inverse(m, false).Node
		}
		params[paramToLevels] = m.Node
		return c.Define(n.Def(), params...)
	case n.Is(specifierName) && n.Param("encoding").Is(encodingName):
		return c.Define(n.Def(), encodingOf(n.AsType()).plain())
	}
	return n
}

// plain returns e with no more than what decides which sizes its storage has.
func (e encoding) plain() ir.Node {
	var levels []int64
	for _, l := range e.levels() {
		levels = append(levels, int64(l&^(nonUnique|nonOrdered)))
	}
	params := [numParams]ir.Node{paramLevels: e.Context().I64Array(levels).Node, paramSlices: e.param(paramSlices).Node}
	return e.Context().Define(e.Def(), params[:]...) // without maps, so it gets an alias of its own, as in mlir-opt
}
