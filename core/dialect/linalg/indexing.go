package linalg

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

const (
	indexingMapsAttr  = "indexing_maps"
	iteratorTypesAttr = "iterator_types"

	// memoizedMapsAttr is where verification leaves the maps of a named
	// operation. Once it is there, it stands in for the template, unless
	// only the strides or dilations have changed since.
	memoizedMapsAttr = "linalg.memoized_indexing_maps"
)

// outputsGroup names the operands that a structured operation writes.
func outputsGroup(op string) string {
	switch op {
	case "linalg.map", "linalg.transpose", "linalg.broadcast":
		return "init"
	case "linalg.reduce":
		return "inits"
	}
	return "outputs"
}

func outputsOf(op ir.Operation) verify.Span { return verify.Group(op, outputsGroup(op.Name())) }

func numInputs(op ir.Operation) int { return op.NumOperands() - outputsOf(op).Len() }

// isIndexed reports whether loops run over the elements of an operand of type
// t. Any other operand, even a vector, is one element.
func isIndexed(t ir.Type) bool { return t.Kind() == ir.MemRefType || t.Kind() == ir.RankedTensorType }

// elementOf returns the type by which a body sees an operand of type t.
func elementOf(t ir.Type) ir.Type {
	if isIndexed(t) {
		return t.Elem()
	}
	return t
}

// shapeOf returns the sizes that an operand's indexing map has a result for.
func shapeOf(t ir.Type) []int64 {
	if isIndexed(t) {
		return t.Shape()
	}
	return nil
}

// numLoops returns the depth of a structured operation's loop nest. The
// operation need not be valid.
func numLoops(op ir.Operation) int {
	switch op.Name() {
	case "linalg.generic":
		return len(op.Attr(iteratorTypesAttr).Elems())
	case "linalg.reduce":
		return len(shapeOf(verify.Operands(op).Type(0)))
	case "linalg.contract":
		maps := op.Attr(indexingMapsAttr).Elems()
		if len(maps) == 0 {
			return 0
		}
		return maps[len(maps)-1].AffineMap().NumDims()
	}
	if t := templateOf(op.Name()); t != nil && t.loops != likeOutput {
		return len(t.loops)
	}
	return len(shapeOf(outputsOf(op).Type(0)))
}

// indexingMaps returns the maps from a structured operation's loops to the
// indices of each operand, and leaves memoizedMapsAttr where upstream does. The
// operation's own verifier, if any, must have passed. The maps may be too few or
// too many.
func indexingMaps(op ir.Operation) ([]ir.Attribute, error) {
	maps, isNew := mapsOf(op)
	if isNew {
		op.SetAttr(memoizedMapsAttr, op.Context().Array(maps))
	} else if op.Attr(memoizedMapsAttr).Kind() == ir.ArrayAttr && !holdsMaps(maps) {
		return nil, op.Errorf("expected '%s' to hold affine maps", memoizedMapsAttr)
	}
	return maps, nil
}

// mapsOf is indexingMaps for any structured operation, which it leaves unchanged. What
// it returns for an invalid one need not be maps. isNew says that a template gave them.
func mapsOf(op ir.Operation) (maps []ir.Attribute, isNew bool) {
	switch t, memo := memoizingTemplate(op), op.Attr(memoizedMapsAttr); {
	case op.Def().IsInherent(indexingMapsAttr):
		return op.AttrOrDefault(indexingMapsAttr).Elems(), false
	case t == nil:
		return shapedMaps(op), false
	case memo.Kind() == ir.ArrayAttr && !t.isStale(memo, op):
		return memo.Elems(), false
	default:
		return t.mapsOf(op).Elems(), true
	}
}

// memoizingTemplate returns op's template if its maps are kept in memoizedMapsAttr, or nil.
func memoizingTemplate(op ir.Operation) *template {
	if t := templateOf(op.Name()); t != nil && t.loops != likeOutput && !op.Def().IsInherent(indexingMapsAttr) {
		return t
	}
	return nil
}

// isStale reports whether maps are t's for other strides or dilations than op has.
func (t *template) isStale(maps ir.Attribute, op ir.Operation) bool {
	if !op.Def().IsInherent("strides") || maps == t.mapsOf(op) || !holdsMaps(maps.Elems()) {
		return false
	}
	unscaled := func(e ir.AffineExpr) ir.AffineExpr {
		if e.Kind() == ir.AffineMul {
			return e.LHS()
		}
		return e
	}
	plain := t.indexingMaps(op.Context(), ir.Attribute{}, ir.Attribute{})
	return slices.EqualFunc(maps.Elems(), plain.Elems(), func(a, b ir.Attribute) bool {
		got, like := a.AffineMap(), b.AffineMap()
		return got.NumDims() == like.NumDims() && got.NumSymbols() == like.NumSymbols() && slices.EqualFunc(got.Results(), like.Results(), func(e, want ir.AffineExpr) bool {
			return e == want || e.Kind() == ir.AffineAdd && unscaled(e.LHS()).Add(unscaled(e.RHS())) == want
		})
	})
}

// mapsOf returns the array of maps that t gives for op's strides and dilations.
func (t *template) mapsOf(op ir.Operation) ir.Attribute {
	var strides, dilations ir.Attribute
	if op.Def().IsInherent("strides") {
		strides, dilations = op.Attr("strides"), op.Attr("dilations")
	}
	return t.indexingMaps(op.Context(), strides, dilations)
}

func holdsMaps(attrs []ir.Attribute) bool {
	return !slices.ContainsFunc(attrs, func(a ir.Attribute) bool { return a.Kind() != ir.AffineMapAttr })
}

// shapedMaps is indexingMaps for operations whose loops follow from the rank of
// an operand.
func shapedMaps(op ir.Operation) []ir.Attribute {
	c, loops, inputs := op.Context(), numLoops(op), numInputs(op)
	identity := c.IdentityMap(loops)
	input, output := identity, identity
	switch op.Name() {
	case "linalg.reduce":
		output = affine.DropResults(identity, op.Attr("dimensions").Ints()...)
	case "linalg.broadcast":
		input = affine.DropResults(identity, op.Attr("dimensions").Ints()...)
	case "linalg.transpose":
		input = affine.InversePermutation(affine.Permutation(c, op.Attr("permutation").Ints()))
	}
	maps := make([]ir.Attribute, op.NumOperands())
	for i := range maps {
		switch {
		case input == output && len(shapeOf(op.Operand(i).Type())) == 0:
			maps[i] = c.AffineMap(loops, 0, nil).Attribute
		case i < inputs:
			maps[i] = input.Attribute
		default:
			maps[i] = output.Attribute
		}
	}
	return maps
}

// identityMaps returns the maps that linalg.elementwise has unless it is given
// others: one for each input that kind takes, and one for the output.
func identityMaps(kind ir.Attribute, output ir.Type) ir.Attribute {
	c := kind.Context()
	identity := c.IdentityMap(output.Rank()).Attribute
	return c.Array(slices.Repeat([]ir.Attribute{identity}, arity(kind.EnumCase())+1))
}
