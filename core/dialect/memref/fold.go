package memref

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
	allocations = "memref.alloc memref.alloca"
	reshapes    = "memref.expand_shape memref.collapse_shape"
	accesses    = "memref.load memref.store memref.atomic_rmw memref.prefetch memref.dealloc memref.dma_start memref.dma_wait"
)

var rewrites = rewrite.Hooks{
	Materialize: arith.Materialize,
	Folders: []rewrite.Folder{
		{Name: "AccessThroughCast", Ops: accesses, Fold: shaped.FoldMemRefCasts},
		{Name: "Dim", Ops: "memref.dim", Fold: shaped.FoldDim},
		{Name: "Rank", Ops: "memref.rank", Fold: shaped.FoldRank},
		{Name: "SameAlignment", Ops: "memref.assume_alignment", Fold: foldAlignment},
		{Name: "CastOfCast", Ops: "memref.cast", Fold: foldCast},
		{Name: "SpaceCastOfSpaceCast", Ops: "memref.memory_space_cast", Fold: foldSpaceCast},
		{Name: "CopyOfCast", Ops: "memref.copy", Fold: foldCopy},
		{Name: "MetadataOfCast", Ops: "memref.extract_strided_metadata", Fold: foldMetadata},
		{Name: "ReinterpretCast", Ops: "memref.reinterpret_cast", Fold: foldReinterpretation},
		{Name: "Reassociation", Ops: reshapes, Fold: shaped.FoldReshape},
		{Name: "WholeSubView", Ops: "memref.subview", Fold: foldSubview},
		{Name: "Transpose", Ops: "memref.transpose", Fold: foldTranspose},
		{Name: "WholeView", Ops: "memref.view", Fold: foldView},
	},
	Patterns: []rewrite.Pattern{
		{Name: "SimplifyAllocConst", Ops: allocations, Apply: shaped.SettleSizes},
		{Name: "SimplifyDeadAlloc", Ops: allocations + " memref.realloc", Apply: eraseUnread},
		{Name: "AllocaScopeInliner", Ops: "memref.alloca_scope", Apply: inlineScope},
		{Name: "AllocaScopeHoister", Ops: "memref.alloca_scope", Apply: hoistFromScope},
		{Name: "FoldEmptyCopy", Ops: "memref.copy", Apply: eraseEmptyCopy},
		{Name: "FoldSelfCopy", Ops: "memref.copy", Apply: eraseSelfCopy},
		{Name: "DimOfMemRefReshape", Ops: "memref.dim", Apply: dimOfReshape},

		{Name: "StaticMetadata", Ops: "memref.extract_strided_metadata", Apply: settleMetadata, GoesWithFolds: true},
		{Name: "ReinterpretCastOpExtractStridedMetadataFolder", Ops: "memref.reinterpret_cast", Apply: reinterpretMetadata},
		{Name: "ReinterpretCastOpConstantFolder", Ops: "memref.reinterpret_cast", Apply: settleReinterpretation},

		{Name: "ComposeReassociativeReshapeOps", Ops: reshapes, Apply: shaped.JoinReshapes},
		{Name: "ComposeExpandOfCollapseOp", Ops: "memref.expand_shape", Apply: shaped.ExpandCollapse},
		{Name: "ComposeCollapseOfExpandOp", Ops: "memref.collapse_shape", Apply: shaped.CollapseExpansion},
		{Name: "ExpandShapeOpMemRefCastFolder", Ops: "memref.expand_shape", Apply: expandCast},
		{Name: "CollapseShapeOpMemRefCastFolder", Ops: "memref.collapse_shape", Apply: collapseCast},

		{Name: "OpWithOffsetSizesAndStridesConstantArgumentFolder", Ops: "memref.subview", Apply: settleSubview},
		{Name: "SubViewOpMemRefCastFolder", Ops: "memref.subview", Apply: subviewCast},
		{Name: "TrivialSubViewOpFolder", Ops: "memref.subview", Apply: castWholeSubview},
		{Name: "ViewOpShapeFolder", Ops: "memref.view", Apply: settleView},
		{Name: "ViewOpMemrefCastFolder", Ops: "memref.view", Apply: viewCast},
	},
}

// repeats reports whether an operation of op's own kind defines its first operand.
func repeats(op ir.Operation) bool { return op.Operand(0).Op().Name() == op.Name() }

// beforeCast returns the source of the cast that defines op's first operand, if that has a
// rank, and otherwise nil.
func beforeCast(op ir.Operation) ir.Value {
	if cast := op.Operand(0).Op(); cast.Name() == "memref.cast" && cast.Operand(0).Type().HasRank() {
		return cast.Operand(0)
	}
	return ir.Value{}
}

func foldAlignment(f *rewrite.Folding, op ir.Operation) bool {
	return repeats(op) && op.Operand(0).Op().Inherent("alignment") == op.Inherent("alignment") && f.ToValue(op.Operand(0))
}

func foldCast(_ *rewrite.Folding, op ir.Operation) bool {
	source := beforeCast(op)
	return !source.IsNil() && CanCast(source.Type(), op.Result(0).Type()) && shaped.Bypass(op, 0)
}

func foldSpaceCast(_ *rewrite.Folding, op ir.Operation) bool {
	return repeats(op) && shaped.Bypass(op, 0)
}

func foldCopy(_ *rewrite.Folding, op ir.Operation) bool {
	for i := range 2 {
		if v := shaped.Uncast(op.Operand(i)); v != op.Operand(i) && verify.CompatiblyShaped(v.Type(), op.Operand(1-i).Type()) {
			return shaped.Bypass(op, i)
		}
	}
	return false
}

func eraseEmptyCopy(r *rewrite.Rewriter, op ir.Operation) bool {
	return (slices.Contains(op.Operand(0).Type().Shape(), 0) || slices.Contains(op.Operand(1).Type().Shape(), 0)) && r.Erase(op)
}

func eraseSelfCopy(r *rewrite.Rewriter, op ir.Operation) bool {
	return op.Operand(0) == op.Operand(1) && r.Erase(op)
}

// eraseUnread erases an allocation that is only stored to and freed. What would free the
// result of a realloc frees its source instead.
func eraseUnread(r *rewrite.Rewriter, op ir.Operation) bool {
	v := op.Result(0)
	for use := range v.Uses() {
		if name := use.Owner.Name(); name != "memref.dealloc" && (name != "memref.store" || use.Index != 1) {
			return false
		}
	}
	for use := range v.Uses() {
		if use.Index == 0 && op.Name() == "memref.realloc" {
			r.SetOperand(use.Owner, 0, op.Operand(0))
		} else {
			r.Erase(use.Owner)
		}
	}
	return r.Erase(op)
}

// dimOfReshape loads the size just after the reshape, as the shape may be written to later.
func dimOfReshape(r *rewrite.Rewriter, op ir.Operation) bool {
	reshape, index := op.Operand(0).Op(), op.Operand(1)
	if reshape.Name() != "memref.reshape" {
		return false
	}
	home := reshape.Block()
	if index.Block() == home && !index.IsArgument() && !index.Op().IsBefore(reshape) {
		return false
	}
	if op.Block() != home {
		// The load will also run where op would not have, so it must be in bounds.
		outer := index.Block().Region()
		if _, ok := shaped.Dimension(op.Operand(0).Type(), iface.Constant(index)); !ok ||
			index.Block() != home && (outer == home.Region() || !outer.Contains(home.Region())) {
			return false
		}
	}
	r.After(reshape)
	r.Loc = op.Loc()
	return shaped.ReplaceByIndex(r, op, r.Value("memref.load", reshape.Operand(1), index))
}
