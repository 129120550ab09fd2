package verify

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
)

// Each trait of an op is in one of three lists, traitStep, isDialectTrait or
// hasNoCheck, or else is its dialect's own.

// traitStep returns this package's check of a trait, if it has one.
func traitStep(trait string) (step, phase) {
	const pure = true
	switch trait {
	case "AttrSizedOperandSegments":
		return step{checkOperandSegments, pure}, structural
	case "AttrSizedResultSegments":
		return step{checkResultSegments, pure}, structural
	case "HasParent":
		return step{run: checkParent}, structural
	case "NoRegionArguments":
		return step{run: checkNoRegionArguments}, structural
	case "SingleBlock":
		return step{run: checkSingleBlock}, structural

	case "SameOperandsAndResultType":
		return step{checkSameOperandsAndResultType, pure}, early
	case "SameOperandsAndResultShape":
		return step{checkSameOperandsAndResultShape, pure}, early
	case "SameOperandsAndResultElementType":
		return step{checkSameOperandsAndResultElementType, pure}, early
	case "SameTypeOperands":
		return step{checkSameTypeOperands, pure}, early
	case "SameOperandsShape":
		return step{checkSameOperandsShape, pure}, early
	case "SameOperandsElementType":
		return step{checkSameOperandsElementType, pure}, early
	case "SameOperandsAndResultRank":
		return step{checkSameRank, pure}, early
	case "ResultsAreFloatLike":
		return step{checkFloatResults, pure}, early
	case "ResultsBroadcastableShape":
		return step{checkBroadcast, pure}, early
	case "Elementwise":
		return step{checkElementwise, pure}, early
	case "CastOpInterface":
		return step{checkCast, pure}, early
	case "MemorySpaceCastOpInterface":
		return step{checkMemorySpaceCast, pure}, early
	case "ShapedDimOpInterface":
		return step{checkShapedDim, pure}, early
	case "OffsetSizeAndStrideOpInterface":
		return step{checkSlice, pure}, early
	case "WeightedBranchOpInterface":
		return step{checkBranchWeights, pure}, early
	case "BranchOpInterface":
		return step{run: checkBranch}, early
	case "Terminator":
		return step{run: checkTerminator}, early
	case "Symbol":
		return step{run: checkSymbol}, early
	case "FunctionOpInterface":
		return step{run: checkFunction}, early

	case "InferTypeOpInterface":
		return step{checkInferred, pure}, late
	case "DestinationStyleOpInterface":
		return step{checkDestinations, pure}, late
	case "SingleBlockImplicitTerminator":
		return step{run: checkImplicitTerminator}, late
	case "IsolatedFromAbove":
		return step{run: checkIsolation}, late
	case "SymbolTable":
		return step{run: checkSymbolTable}, late
	case "RegionBranchOpInterface":
		return step{run: checkRegionEdges}, late
	case "LoopLikeOpInterface":
		return step{run: checkLoop}, late
	}
	return step{}, early
}

// isDialectTrait reports whether a dialect must have a hook for the trait.
func isDialectTrait(trait string) bool {
	switch trait {
	case "DereferenceableOpInterface",
		"ContractionOpInterface", "ConvolutionOpInterface", "FillOpInterface", "LinalgOp",
		"DataLayoutOpInterface":
		return true
	}
	return false
}

// hasNoCheck reports whether the trait has no check of its own. The op's
// dialect may still give it one.
func hasNoCheck(trait string) bool {
	switch trait {
	// These change other checks, or those of other ops read them.
	case "NoTerminator", "HasOnlyGraphRegion", "RegionKindInterface", "RegionBranchTerminatorOpInterface",
		"SameVariadicOperandSize", "SameVariadicResultSize", "SymbolUserOpInterface", "AffineScope",
		"AutomaticAllocationScope", "ConstantLike", "IndexingMapOpInterface", "MaskableOpInterface",
		"Legacy", "NVVMRequiresSM", "NVVMRequiresSMa", "ParallelCombiningOpInterface":
		return true

	// Upstream's checks of these cannot fail once the constraints hold.
	case "AccessGroupOpInterface", "AliasAnalysisOpInterface",
		"InParallelOpInterface", "SubsetOpInterface", "SubsetInsertionOpInterface", "Idempotent",
		"HasDefaultDLTIDataLayout", "ReturnLike", "Scalarizable", "Tensorizable", "Vectorizable":
		return true

	// These serve analyses, transformations and printing.
	case "AffineMapAccessInterface", "AffineReadOpInterface", "AffineWriteOpInterface", "AggregatedOpInterface",
		"AlignmentAttrOpInterface", "AllocationOpInterface", "AlwaysSpeculatableImplTrait", "AnchorLayoutInterface",
		"ArgAndResultAttrsOpInterface", "ArithFastMathInterface", "ArithIntegerOverflowFlagsInterface",
		"ArithRoundingModeInterface", "AsyncOpInterface", "BasicPtxBuilderInterface", "BufferizableOpInterface",
		"CallOpInterface", "CallableOpInterface", "Commutative", "ConditionallySpeculatable",
		"DestructurableAccessorOpInterface", "DestructurableAllocationOpInterface", "DisjointFlagInterface",
		"DistinctObjectsTrait", "ExactFlagInterface", "FPExceptionBehaviorOpInterface", "FastmathFlagsInterface",
		"HasParallelRegion", "InferIntRangeInterface", "InferStridedMetadataOpInterface", "InferTypeOpAdaptor",
		"IntegerOverflowFlagsInterface", "MaskingOpInterface", "MemRefsNormalizable", "MemoryEffectOpInterface",
		"MemorySpaceCastConsumerOpInterface", "NonNegFlagInterface", "OpAsmOpInterface",
		"PromotableAllocationOpInterface", "PromotableMemOpInterface", "PromotableOpInterface",
		"RecursiveMemoryEffects", "RecursivelySpeculatableImplTrait", "ReifyRankedShapedTypeOpInterface",
		"RelayoutOpInterface", "RoundingModeOpInterface", "SafeMemorySlotAccessOpInterface",
		"SelectLikeOpInterface", "TilingInterface", "VectorTransferOpInterface", "VectorUnrollOpInterface",
		"ViewLikeOpInterface", "FirstAttrDerivedResultType", "InferShapedTypeOpAdaptor", "InferShapedTypeOpInterface",
		"InferTensorType", "OneToOneIntrinsicOpInterface":
		return true
	}
	return false
}

// Missing lists the hooks that d's schema asks for and c's dialects lack, as in
// "Op scf.for", and the traits that nothing knows of, sorted.
func Missing(c *ir.Context, d *ir.Dialect) []string {
	var missing []string
	note := func(lacks bool, what string) {
		if lacks {
			missing = append(missing, what)
		}
	}
	hooks := ir.HooksOf[Hooks](d)
	for _, name := range d.OpNames() {
		op, facts := d.Op(name), find(hooks.Facts, name)
		hasMemo, needsRegions := find(hooks.WithMemo, name) != nil, op.Hooks&schema.HookVerifyRegions != 0
		hasOp := find(hooks.Op, name) != nil || find(hooks.WithSymbols, name) != nil
		note(op.Hooks&schema.HookVerify != 0 && !hasOp && (!hasMemo || needsRegions), "Op "+name)
		note(needsRegions && find(hooks.Regions, name) == nil && !hasMemo, "Regions "+name)
		note(op.Hooks&schema.HookVerifySymbolUses != 0 && find(hooks.SymbolUses, name) == nil, "SymbolUses "+name)
		note(op.Has("CastOpInterface") && facts.CastCompatible == nil, "Facts.CastCompatible "+name)
		note(op.Has("RegionBranchOpInterface") && !iface.HasEdges(c.OpDef(name)), "Model.Edges "+name)
		note(op.Has("FunctionOpInterface") && lacksFunctionType(c.OpDef(name), &facts), "Facts.FunctionType "+name)
		for _, trait := range op.Traits {
			if s, _ := traitStep(trait.Name); trait.Rule != nil || s.run != nil || hasNoCheck(trait.Name) || iface.Names(hooks.Markers, trait.Name) {
				continue
			}
			if before, after := dialectTrait(c, d, trait.Name); before == nil && after == nil {
				note(isDialectTrait(trait.Name), "Trait "+trait.Name)
				note(!isDialectTrait(trait.Name), "unknown trait "+trait.Name)
			}
		}
	}
	for _, name := range slices.Concat(d.TypeNames(), d.AttrNames()) {
		for _, def := range []*schema.Def{d.Type(name), d.Attr(name)} {
			note(def != nil && def.Hooks&schema.HookVerify != 0 && find(hooks.Node, name) == nil, "Node "+name)
		}
	}
	slices.Sort(missing)
	return slices.Compact(missing)
}
