package shape

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/dialect/arith"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
)

var rewrites = rewrite.Hooks{
	Folders: []rewrite.Folder{
		{Name: "FoldSizeArithmetic", Ops: "shape.add shape.div shape.mul", Fold: foldArithmetic},
		{Name: "FoldAny", Ops: "shape.any", Fold: foldAny},
		{Name: "FoldAssumingAll", Ops: "shape.assuming_all", Fold: foldAssumingAll},
		{Name: "FoldShapeBroadcast", Ops: "shape.broadcast", Fold: foldBroadcast},
		{Name: "FoldJoinedExtents", Ops: "shape.concat shape.from_extents shape.to_extent_tensor", Fold: foldJoined},
		{Name: "FoldCstrBroadcastable", Ops: "shape.cstr_broadcastable", Fold: foldBroadcastable},
		{Name: "FoldEqualShapes", Ops: "shape.cstr_eq shape.shape_eq", Fold: foldEqual},
		{Name: "FoldToOperand", Ops: "shape.cstr_require shape.index_to_size shape.size_to_index", Fold: foldToOperand},
		{Name: "FoldExtent", Ops: "shape.dim shape.get_extent", Fold: foldExtent},
		{Name: "FoldIsBroadcastable", Ops: "shape.is_broadcastable", Fold: foldIsBroadcastable},
		{Name: "FoldExtremeOfOne", Ops: "shape.max shape.min", Fold: foldExtreme},
		{Name: "FoldShapeMeasure", Ops: "shape.num_elements shape.rank", Fold: foldMeasure},
		{Name: "FoldSplitAt", Ops: "shape.split_at", Fold: foldSplit},
	},
	Patterns: []rewrite.Pattern{
		{Name: "AssumingOpRemoveUnusedResults", Ops: "shape.assuming", Apply: rewrite.DropUnusedInputs},
		{Name: "AssumingWithTrue", Ops: "shape.assuming", Apply: inlineIfPassing},

		{Name: "MergeAssumingAllOps", Ops: "shape.assuming_all", Apply: flattenWitnesses},
		{Name: "AssumingAllOneOp", Ops: "shape.assuming_all", Apply: forwardOnlyOperand},
		{Name: "AssumingAllOfCstrBroadcastable", Ops: "shape.assuming_all", Apply: dropImpliedConstraints},
		{Name: "AssumingAllToCstrEqCanonicalization", Ops: "shape.assuming_all", Apply: joinEqualities},

		{Name: "BroadcastConcretizeResultTypePattern", Ops: "shape.broadcast", Apply: stateRank},
		{Name: "BroadcastFoldConstantOperandsPattern", Ops: "shape.broadcast", Apply: joinConstantShapes},
		{Name: "BroadcastForwardSingleOperandPattern", Ops: "shape.broadcast", Apply: forwardOnlyOperand},
		{Name: "CanonicalizeCastExtentTensorOperandsPattern", Ops: "shape.broadcast shape.cstr_broadcastable", Apply: uncastOperands},
		{Name: "CstrBroadcastableEqOps", Ops: "shape.cstr_broadcastable", Apply: passIfAllSame},
		{Name: "CstrEqEqOps", Ops: "shape.cstr_eq", Apply: passIfAllSame},
		{Name: "RemoveDuplicateOperandsPattern", Apply: dropRepeatedOperands,
			Ops: "shape.assuming_all shape.broadcast shape.cstr_broadcastable shape.is_broadcastable"},
		{Name: "RemoveEmptyShapeOperandsPattern", Ops: "shape.broadcast shape.cstr_broadcastable", Apply: dropScalarShapes},

		{Name: "SizeToIndexToSizeCanonicalization", Ops: "shape.index_to_size", Apply: undoConversion},
		{Name: "IndexToSizeToIndexCanonicalization", Ops: "shape.size_to_index", Apply: undoConversion},
		{Name: "RankShapeOfCanonicalizationPattern", Ops: "shape.rank", Apply: rankOfTensor},
		{Name: "ShapeOfFromReshape", Ops: "shape.shape_of", Apply: shapeOfReshape},
		{Name: "ShapeOfOpToConstShapeOp", Ops: "shape.shape_of", Apply: shapeOfStatic},
		{Name: "ShapeOfCastExtentTensor", Ops: "tensor.cast", Apply: castShapeOf},
		{Name: "ExtractFromShapeOfExtentTensor", Ops: "tensor.extract", Benefit: 2, Apply: extractFromShapeOf},
	},
	Materialize: materialize,
}

func isExtents(a ir.Attribute) bool {
	return a.Kind() == ir.DenseElementsAttr && a.Type().Elem().IsIndex()
}

func materialize(value ir.Attribute, t ir.Type) string {
	switch {
	case iface.IsPoison(value):
	case isShape(t):
		if isExtents(value) && (t.Is(shapeType) || t == extentTensor(t.Context(), value.Type().NumElements())) {
			return "shape.const_shape"
		}
		return ""
	case t.Is(sizeType) && value.Kind() == ir.IntegerAttr && value.Type().IsIndex():
		return "shape.const_size"
	case t.Is(witnessType) && value.IsBool():
		return "shape.const_witness"
	}
	return arith.Materialize(value, t)
}

// maxRank bounds the shapes that are computed with, since a splat or a chain of shape.concat
// can describe one of any length.
const maxRank = 1 << 12

// extentsOf returns those of a constant shape. ok is false for anything else, and for nil.
func extentsOf(a ir.Attribute) (extents []int64, ok bool) {
	if !isExtents(a) || a.Type().NumElements() > maxRank {
		return nil, false
	}
	for i := range a.Type().NumElements() {
		extents = append(extents, a.IntAt(i))
	}
	return extents, true
}

func shapeAttr(c *ir.Context, extents []int64) ir.Attribute {
	return c.DenseInts(extentTensor(c, int64(len(extents))), extents)
}

func sizeAttr(c *ir.Context, n int64) ir.Attribute { return c.Integer(c.Index(), n) }

// sizesOf returns those of a type with a rank. A scalable one is dynamic.
func sizesOf(t ir.Type) []int64 {
	sizes := slices.Clone(t.Shape())
	for i := range sizes {
		if t.IsVector() && t.IsScalableDim(i) {
			sizes[i] = ir.Dynamic
		}
	}
	return sizes
}

// measured returns the value whose shape.shape_of v is, or nil.
func measured(v ir.Value) ir.Value {
	if v.Op().Name() != "shape.shape_of" {
		return ir.Value{}
	}
	return v.Op().Operand(0)
}

// broadcast returns the shape that a and b broadcast to, if they surely do. It changes neither.
func broadcast(a, b []int64) (_ []int64, ok bool) {
	if len(a) < len(b) {
		a, b = b, a
	}
	a = slices.Clone(a)
	for i, n := range b {
		if m := &a[len(a)-len(b)+i]; *m == 1 {
			*m = n
		} else if n != 1 && (n != *m || n == ir.Dynamic) {
			return nil, false
		}
	}
	return a, true
}

// foldArithmetic rounds a quotient down.
func foldArithmetic(f *rewrite.Folding, op ir.Operation) bool {
	a, hasA := f.Constant(0).Int64()
	b, hasB := f.Constant(1).Int64()
	switch name := op.Name(); {
	case name == "shape.add" && hasB && b == 0 && op.Operand(1).Type().IsIndex() && op.Operand(0).Type() == op.Result(0).Type():
		return f.ToValue(op.Operand(0))
	case name == "shape.add" && iface.IsPoison(f.Constant(0)):
		return f.ToConstant(f.Constant(0))
	case name == "shape.add" && iface.IsPoison(f.Constant(1)):
		return f.ToConstant(f.Constant(1))
	case !hasA || !hasB:
		return false
	case name == "shape.add":
		a += b
	case name == "shape.mul":
		a *= b
	case b == 0:
		return false
	case a%b != 0 && a < 0 != (b < 0):
		a = a/b - 1
	default:
		a /= b
	}
	return f.ToConstant(sizeAttr(op.Context(), a))
}

func foldAny(f *rewrite.Folding, op ir.Operation) bool {
	return op.NumOperands() > 0 && f.ToConstant(f.Constant(op.NumOperands()-1))
}

// foldAssumingAll drops the last witnesses as far as they are known to pass.
func foldAssumingAll(f *rewrite.Folding, op ir.Operation) bool {
	n := op.NumOperands()
	for ; n > 0 && f.Constant(n-1).IsBool(); n-- {
		if last := f.Constant(n - 1); n == 1 || !last.Bool() {
			return f.ToConstant(last)
		}
	}
	if n == op.NumOperands() {
		return false
	}
	op.SetOperands(op.Operands()[:n])
	return true
}

func foldBroadcast(f *rewrite.Folding, op ir.Operation) bool {
	if op.NumOperands() < 2 {
		return f.ToValue(iface.Operands(op).At(0))
	}
	var all []int64
	for i := range op.NumOperands() {
		extents, ok := extentsOf(f.Constant(i))
		if ok {
			all, ok = broadcast(all, extents)
		}
		if !ok {
			return false
		}
	}
	return f.ToConstant(shapeAttr(op.Context(), all))
}

// foldJoined lists the extents of all operands, which are shapes or sizes.
func foldJoined(f *rewrite.Folding, op ir.Operation) bool {
	var all []int64
	for i := range op.NumOperands() {
		if extents, ok := extentsOf(f.Constant(i)); ok {
			all = append(all, extents...)
		} else if n, ok := f.Constant(i).Int64(); ok {
			all = append(all, n)
		} else {
			return false
		}
	}
	return f.ToConstant(shapeAttr(op.Context(), all))
}

// foldBroadcastable passes if all shapes but one are empty, or if what is known of all suffices.
// A constraint that fails stays, to say so when it is run.
func foldBroadcastable(f *rewrite.Folding, op ir.Operation) bool {
	var all []int64
	nonEmpty, isSure := 0, true
	for i := range op.NumOperands() {
		extents, ok := extentsOf(f.Constant(i))
		if !ok || len(extents) > 0 {
			nonEmpty++
		}
		if t := measured(op.Operand(i)).Type(); !ok && t.HasRank() {
			extents, ok = sizesOf(t), true
		}
		if isSure = isSure && ok; isSure {
			all, isSure = broadcast(all, extents)
		}
	}
	return (isSure || nonEmpty < 2) && f.ToConstant(op.Context().Bool(true))
}

func foldEqual(f *rewrite.Folding, op ir.Operation) bool {
	var first []int64
	same := true
	for i := range op.NumOperands() {
		extents, ok := extentsOf(f.Constant(i))
		if !ok {
			return false
		} else if i == 0 {
			first = extents
		}
		same = same && slices.Equal(first, extents)
	}
	return (same || op.Name() == "shape.shape_eq") && f.ToConstant(op.Context().Bool(same))
}

func foldToOperand(f *rewrite.Folding, _ ir.Operation) bool { return f.ToConstant(f.Constant(0)) }

func foldExtent(f *rewrite.Folding, op ir.Operation) bool {
	i, ok := f.Constant(1).Int64()
	if !ok {
		return false
	}
	var extents []int64
	if t := op.Operand(0).Type(); op.Name() == "shape.get_extent" {
		extents, _ = extentsOf(f.Constant(0))
	} else if t.HasRank() {
		extents = sizesOf(t)
	}
	return uint64(i) < uint64(len(extents)) && extents[i] != ir.Dynamic && f.ToConstant(sizeAttr(op.Context(), extents[i]))
}

func foldIsBroadcastable(f *rewrite.Folding, op ir.Operation) bool {
	return op.NumOperands() < 2 && f.ToConstant(op.Context().Bool(true))
}

func foldExtreme(f *rewrite.Folding, op ir.Operation) bool {
	return op.Operand(0) == op.Operand(1) && f.ToValue(op.Operand(0))
}

func foldMeasure(f *rewrite.Folding, op ir.Operation) bool {
	extents, ok := extentsOf(f.Constant(0))
	n := int64(len(extents))
	if op.Name() == "shape.num_elements" {
		n = 1
		for _, extent := range extents {
			n *= extent
		}
	}
	return ok && f.ToConstant(sizeAttr(op.Context(), n))
}

// foldSplit counts a negative position from the end.
func foldSplit(f *rewrite.Folding, op ir.Operation) bool {
	extents, hasExtents := extentsOf(f.Constant(0))
	at, hasPosition := f.Constant(1).Int64()
	if at < 0 {
		at += int64(len(extents))
	}
	return hasExtents && hasPosition && uint64(at) <= uint64(len(extents)) &&
		f.ToConstant(shapeAttr(op.Context(), extents[:at])) && f.ToConstant(shapeAttr(op.Context(), extents[at:]))
}
