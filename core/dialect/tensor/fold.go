package tensor

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/dialect/arith"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/shaped"
	"github.com/mlirkit/mlirkit/core/verify"
)

const (
	reshapes   = "tensor.expand_shape tensor.collapse_shape"
	insertions = "tensor.insert_slice tensor.parallel_insert_slice"
)

var rewrites = rewrite.Hooks{
	Materialize: materialize,
	Indirect:    "tensor.from_elements",
	Folders: []rewrite.Folder{
		{Name: "Dim", Ops: "tensor.dim", Fold: shaped.FoldDim},
		{Name: "Rank", Ops: "tensor.rank", Fold: shaped.FoldRank},
		{Name: "Extract", Ops: "tensor.extract", Fold: foldExtract},
		{Name: "InsertIntoSplat", Ops: "tensor.insert", Fold: foldInsert},
		{Name: "ConstantElements", Ops: "tensor.from_elements tensor.splat", Fold: foldElements},
		{Name: "PartOfSplat", Ops: "tensor.gather tensor.reshape tensor.extract_slice", Fold: foldPartOfSplat},
		{Name: "SingleInput", Ops: "tensor.concat", Fold: foldConcat},
		{Name: "Reshape", Ops: "tensor.reshape", Fold: foldReshape},
		{Name: "Reassociation", Ops: reshapes, Fold: shaped.FoldReshape},
		{Name: "ExtractSlice", Ops: "tensor.extract_slice", Fold: foldExtractSlice},
		{Name: "InsertSlice", Ops: "tensor.insert_slice", Fold: foldInsertSlice},
		{Name: "NoPadding", Ops: "tensor.pad", Fold: foldPad},
	},
	Patterns: []rewrite.Pattern{
		{Name: "FoldTensorCastProducerOp", Ops: "DestinationStyleOpInterface", Benefit: 3, Apply: absorbCasts}, // before those of linalg
		{Name: "ChainedTensorBitcast", Ops: "tensor.bitcast", Apply: joinBitcasts},
		{Name: "ChainedTensorCast", Ops: "tensor.cast", Apply: joinCasts},
		{Name: "TensorCastExtractSlice", Ops: "tensor.cast", Apply: castSlice},
		{Name: "FoldEmptyTensorWithCastOp", Ops: "tensor.cast", Apply: castEmpty},

		{Name: "SingleInputConcatOp", Ops: "tensor.concat", Apply: castSingleInput},
		{Name: "InferConcatOperandTypes", Ops: "tensor.concat", Apply: refineConcatInputs},
		{Name: "InferConcatResultType", Ops: "tensor.concat", Apply: refineConcatResult},

		{Name: "DimOfCastOp", Ops: "tensor.dim", Apply: dimOfCast},
		{Name: "DimOfDestStyleOp", Ops: "tensor.dim", Apply: dimOfDestination},
		{Name: "DimOfReshapeOp", Ops: "tensor.dim", Apply: dimOfReshape},
		{Name: "FoldEmptyTensorWithDimOp", Ops: "tensor.dim", Apply: dimOfEmpty},
		{Name: "ReplaceEmptyTensorStaticShapeDims", Ops: "tensor.empty", Apply: shaped.SettleSizes},
		{Name: "StaticTensorGenerate", Ops: "tensor.generate", Apply: shaped.SettleSizes},

		{Name: "ExtractFromTensorCast", Ops: "tensor.extract", Apply: extractFromCast},
		{Name: "ExtractElementFromIndexCast", Ops: "tensor.extract", Apply: extractFromIndexCast},
		{Name: "ExtractFromTensorGenerate", Ops: "tensor.extract", Apply: extractFromGenerate},

		{Name: "ComposeReassociativeReshapeOps", Ops: reshapes, Apply: shaped.JoinReshapes},
		{Name: "ComposeExpandOfCollapseOp", Ops: "tensor.expand_shape", Apply: shaped.ExpandCollapse},
		{Name: "ComposeCollapseOfExpandOp", Ops: "tensor.collapse_shape", Apply: shaped.CollapseExpansion},
		{Name: "ConvertToStaticExpandShape", Ops: "tensor.expand_shape", Apply: expandCast},
		{Name: "FoldReshapeWithSplat", Ops: reshapes, Apply: reshapeSplat},
		{Name: "FoldReshapeWithFromElements", Ops: reshapes, Apply: reshapeElements},
		{Name: "FoldCollapseOfCastOp", Ops: "tensor.collapse_shape", Apply: collapseCast},

		{Name: "OpWithOffsetSizesAndStridesConstantArgumentFolder", Ops: "tensor.extract_slice", Apply: settleExtraction},
		{Name: "ExtractSliceOpCastFolder", Ops: "tensor.extract_slice", Apply: sliceCast},
		{Name: "InsertSliceOpConstantArgumentFolder", Ops: insertions, Apply: settleInsertion},
		{Name: "InsertSliceOpCastFolder", Ops: insertions, Apply: insertCasts},

		{Name: "FoldStaticZeroPadding", Ops: "tensor.pad", Apply: dropZeroPadding},
		{Name: "FoldSourceTensorCast", Ops: "tensor.pad", Apply: padCast},
		{Name: "FoldTargetTensorCast", Ops: "tensor.pad", Apply: castPadding},
		{Name: "FoldOrthogonalPaddings", Ops: "tensor.pad", Apply: joinOrthogonalPaddings},
		{Name: "FoldStaticPadding", Ops: "tensor.pad", Apply: settlePadding},
		{Name: "FoldConsecutiveConstantPadding", Ops: "tensor.pad", Apply: joinPaddings},
	},
}

func materialize(value ir.Attribute, t ir.Type) string {
	if t.Kind() == ir.ComplexType && value.Kind() == ir.ArrayAttr {
		return "complex.constant"
	}
	return arith.Materialize(value, t)
}

// maker returns the operation that defines operand i of op if it has the given name, and otherwise
// nil. It passes over one that is op or is its own source, as in a graph.
func maker(op ir.Operation, i int, name string) ir.Operation {
	if found := op.Operand(i).Op(); found.Name() == name && found != op && (found.NumOperands() == 0 || found.Operand(0).Op() != found) {
		return found
	}
	return ir.Operation{}
}

// absorbCasts gives an operation in destination style the operands from before casts that only
// forget sizes. Loops, slices, and packing have patterns of their own, and a mask has no room for a cast.
func absorbCasts(r *rewrite.Rewriter, op ir.Operation) bool {
	found := false
	for i := range op.NumOperands() {
		v := op.Operand(i)
		found = found || v.Type().IsTensor() && shaped.Uncast(v) != v
	}
	if !found || op.Name() == "tensor.insert_slice" || op.Has("LoopLikeOpInterface") || op.Has("RelayoutOpInterface") ||
		op.Parent().Has("MaskingOpInterface") {
		return false
	}
	clone, results := op.Clone(), 0
	shaped.FoldTensorCasts(nil, clone)
	for _, t := range iface.Inits(clone).Types() {
		if t.IsTensor() {
			clone.Result(results).SetType(t)
			results++
		}
	}
	// The sizes that come to light may contradict each other.
	if op.Block().Insert(clone, op); verify.Operation(clone) != nil {
		clone.Context().Discard(ir.Scrap{Ops: []ir.Operation{clone}})
		return false
	}
	return shaped.ReplaceCast(r, op, r.Insert(clone).Results()...)
}

func joinBitcasts(r *rewrite.Rewriter, op ir.Operation) bool {
	first := maker(op, 0, "tensor.bitcast")
	return !first.IsNil() && canBitcast(first.Operand(0).Type(), op.Result(0).Type()) && r.ReplaceWith(op, "tensor.bitcast", first.Operand(0))
}

// meet returns the type that has the sizes of two, or nil if those differ or a is nil.
func meet(a, b ir.Type) ir.Type {
	switch {
	case a.IsNil() || !verify.CompatiblyShaped(a, b):
		return ir.Type{}
	case !a.HasRank():
		return b
	case !b.HasRank():
		return a
	}
	shape := slices.Clone(a.Shape())
	for i, size := range b.Shape() {
		shape[i] = max(shape[i], size)
	}
	return shaped.Plain(a, shape)
}

// joinCasts skips a type in between that claims nothing more than those around it.
func joinCasts(r *rewrite.Rewriter, op ir.Operation) bool {
	first := maker(op, 0, "tensor.cast")
	if first.IsNil() {
		return false
	}
	from, to := first.Operand(0).Type(), op.Result(0).Type()
	all := meet(meet(from, op.Operand(0).Type()), to)
	return !all.IsNil() && all == meet(from, to) && r.ReplaceWith(op, "tensor.cast", first.Operand(0))
}

func castEmpty(r *rewrite.Rewriter, op ir.Operation) bool {
	empty, t := maker(op, 0, "tensor.empty"), op.Result(0).Type()
	if empty.IsNil() || !shaped.Refines(t, op.Operand(0).Type()) {
		return false
	}
	var sizes []ir.Value
	for i, size := range shaped.Mix(op.Context(), op.Operand(0).Type().Shape(), empty.Operands()) {
		if t.Shape()[i] == ir.Dynamic {
			sizes = append(sizes, size.Value)
		}
	}
	return r.ReplaceWith(op, "tensor.empty", sizes)
}

func foldConcat(f *rewrite.Folding, op ir.Operation) bool {
	return op.NumOperands() == 1 && f.ToValue(op.Operand(0))
}

func castSingleInput(r *rewrite.Rewriter, op ir.Operation) bool {
	return op.NumOperands() == 1 && r.ReplaceWith(op, "tensor.cast", op.Operand(0))
}

// concatenated returns what the inputs of a concat tell of its shape.
func concatenated(op ir.Operation) (shape []int64, dim int) {
	shape, dim = slices.Clone(op.Operand(0).Type().Shape()), int(op.IntAttr("dim"))
	for i := 1; i < op.NumOperands(); i++ {
		for j, size := range op.Operand(i).Type().Shape() {
			if j == dim {
				shape[j] = verify.AddSizes(shape[j], size)
			} else {
				shape[j] = max(shape[j], size)
			}
		}
	}
	return shape, dim
}

func refineConcatInputs(r *rewrite.Rewriter, op ir.Operation) (changed bool) {
	shape, dim := concatenated(op)
	for i, v := range op.Operands() {
		shape[dim] = v.Type().Shape()[dim]
		if t := shaped.Plain(v.Type(), slices.Clone(shape)); t != v.Type() {
			changed = r.SetOperand(op, i, shaped.Cast(r, v, t))
		}
	}
	return changed
}

func refineConcatResult(r *rewrite.Rewriter, op ir.Operation) bool {
	shape, dim := concatenated(op)
	if !shaped.AreSizes(shape) {
		return false
	}
	t := shaped.Plain(op.Result(0).Type(), shape)
	return !shaped.Refines(op.Result(0).Type(), t) && shaped.ReplaceCast(r, op, r.Value("tensor.concat", "dim", dim, op.Operands(), t))
}

func dimOfCast(r *rewrite.Rewriter, op ir.Operation) bool {
	cast := maker(op, 0, "tensor.cast")
	if cast.IsNil() {
		return false
	}
	t := cast.Operand(0).Type()
	return (!t.HasRank() || t.Rank() > 0) && r.ReplaceWith(op, "tensor.dim", cast.Operand(0), op.Operand(1))
}

// destination returns the operand that the result v of an operation in destination style updates, or nil.
func destination(v ir.Value) ir.Value {
	if op := v.Op(); op.Has("DestinationStyleOpInterface") {
		if init := iface.Inits(op).At(v.Index()); !init.IsNil() && init != v && init.Type() == v.Type() {
			return init
		}
	}
	return ir.Value{}
}

// longChain is the number of updates from which the sizes of all in a chain are seen to at once.
const longChain = 32

func dimOfDestination(r *rewrite.Rewriter, op ir.Operation) bool {
	origin, length := op.Operand(0), 0
	for mark := origin; !destination(origin).IsNil(); {
		// In a graph the chain may be a ring, which comes back to a mark that moves ever less often.
		if origin, length = destination(origin), length+1; origin == mark {
			return false
		} else if length&(length-1) == 0 {
			mark = origin
		}
	}
	if length < longChain {
		return length > 0 && r.SetOperand(op, 0, origin)
	}
	for pending := []ir.Value{origin}; len(pending) > 0; {
		v := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		r.ReplaceUsesIf(v, origin, func(user ir.Operation) bool { return user.Name() == "tensor.dim" })
		for use := range v.Uses() {
			if use.Owner.Has("DestinationStyleOpInterface") {
				if next := iface.Results(use.Owner).At(use.Index - iface.Inits(use.Owner).Start()); !next.IsNil() && destination(next) == v {
					pending = append(pending, next)
				}
			}
		}
	}
	return true
}

func dimOfReshape(r *rewrite.Rewriter, op ir.Operation) bool {
	reshape := maker(op, 0, "tensor.reshape")
	return !reshape.IsNil() && shaped.ReplaceByIndex(r, op, r.Value("tensor.extract", reshape.Operand(1), op.Operand(1)))
}

func dimOfEmpty(r *rewrite.Rewriter, op ir.Operation) bool {
	v := op.Operand(0)
	i, ok := shaped.Dimension(v.Type(), iface.Constant(op.Operand(1)))
	return ok && v.Op().Name() == "tensor.empty" && v.Type().Shape()[i] == ir.Dynamic &&
		shaped.GivenSize(v, i) != op.Result(0) && r.Replace(op, shaped.GivenSize(v, i))
}
