package importer

import (
	"regexp"
	"slices"
	"strings"
)

// knownTraits are the traits and interfaces that the engine either acts on or
// may safely only record.
var knownTraits = strings.Fields(`
	AffineScope AlwaysSpeculatableImplTrait AttrSizedOperandSegments AttrSizedResultSegments
	AutomaticAllocationScope Commutative ConstantLike DistinctObjectsTrait Elementwise
	HasDefaultDLTIDataLayout HasOnlyGraphRegion HasParallelRegion HasParent Idempotent
	InferTypeOpAdaptor IsolatedFromAbove MemRefsNormalizable NVVMRequiresSM NVVMRequiresSMa
	NoRegionArguments NoTerminator RecursiveMemoryEffects RecursivelySpeculatableImplTrait ReturnLike
	SameOperandsAndResultElementType SameOperandsAndResultShape SameOperandsAndResultType
	SameOperandsElementType SameOperandsShape SameTypeOperands SameVariadicOperandSize
	SameVariadicResultSize Scalarizable SingleBlock SingleBlockImplicitTerminator SymbolTable
	Tensorizable Terminator Vectorizable

	AccessGroupOpInterface AffineMapAccessInterface AffineReadOpInterface AffineWriteOpInterface
	AggregatedOpInterface AliasAnalysisOpInterface AlignmentAttrOpInterface AllocationOpInterface
	AnchorLayoutInterface ArgAndResultAttrsOpInterface ArithFastMathInterface
	ArithIntegerOverflowFlagsInterface ArithRoundingModeInterface AsyncOpInterface
	BasicPtxBuilderInterface BranchOpInterface BufferizableOpInterface CallOpInterface
	CallableOpInterface CastOpInterface ConditionallySpeculatable ContractionOpInterface
	ConvolutionOpInterface DataLayoutOpInterface DereferenceableOpInterface
	DestinationStyleOpInterface DestructurableAccessorOpInterface DestructurableAllocationOpInterface
	DisjointFlagInterface ExactFlagInterface FPExceptionBehaviorOpInterface FastmathFlagsInterface
	FillOpInterface FunctionOpInterface InParallelOpInterface IndexingMapOpInterface
	InferIntRangeInterface InferStridedMetadataOpInterface InferTypeOpInterface
	IntegerOverflowFlagsInterface LinalgOp LoopLikeOpInterface MaskableOpInterface MaskingOpInterface
	MemoryEffectOpInterface MemorySpaceCastConsumerOpInterface MemorySpaceCastOpInterface
	NonNegFlagInterface OffsetSizeAndStrideOpInterface OpAsmOpInterface ParallelCombiningOpInterface
	PromotableAllocationOpInterface PromotableMemOpInterface PromotableOpInterface
	RegionBranchOpInterface RegionBranchTerminatorOpInterface RegionKindInterface
	ReifyRankedShapedTypeOpInterface RelayoutOpInterface RoundingModeOpInterface
	SafeMemorySlotAccessOpInterface SelectLikeOpInterface ShapedDimOpInterface
	SubsetInsertionOpInterface SubsetOpInterface Symbol SymbolUserOpInterface TilingInterface
	VectorTransferOpInterface VectorUnrollOpInterface ViewLikeOpInterface WeightedBranchOpInterface

	DIRecursiveTypeAttrInterface DLTIQueryInterface DataLayoutEntryInterface DataLayoutSpecInterface
	DataLayoutTypeInterface DestructurableTypeInterface DeviceMappingAttrInterface
	DeviceMaskingAttrInterface DistributeLayoutAttr FloatType IsMutable LLVMAddrSpaceAttrInterface
	MemorySpaceAttrInterface OffloadingTranslationAttrTrait PoisonAttrInterface ShapedType
	TargetAttrInterface TargetAttrVerifyInterface TargetDeviceSpecInterface TargetSystemSpecInterface
	TypedAttr VectorElementTypeInterface`)

// traitName returns the schema's name for a C++ trait or interface.
func traitName(cpp string) string {
	if cpp == "gpu::TargetAttrInterface" {
		return "GPUTargetAttrInterface" // LLVM has one of the same name
	}
	switch name := unqualified(cpp); name {
	case "IsTerminator", "IsIsolatedFromAbove", "IsCommutative", "IsIdempotent":
		return name[len("Is"):]
	case "HasRecursiveMemoryEffects":
		return "RecursiveMemoryEffects"
	case "SymbolOpInterface":
		return "Symbol"
	default:
		return name
	}
}

// flattenTraits expands lists, and puts base interfaces before those that
// extend them.
func flattenTraits(list []*record) []*record {
	var flat []*record
	for _, r := range list {
		expanded := flattenTraits(slices.Concat(r.defs("traits"), r.defs("baseInterfaces")))
		if !r.is("TraitList") {
			expanded = append(expanded, r)
		}
		for _, trait := range expanded {
			if !slices.Contains(flat, trait) {
				flat = append(flat, trait)
			}
		}
	}
	return flat
}

var nativeTrait = regexp.MustCompile(`^([\w:]+?)(?:<(.*)>)?(?:::Trait|::Impl)?$`)

// trait returns the text of a trait that is no predicate.
func (im *importer) trait(r *record) string {
	m := nativeTrait.FindStringSubmatch(r.code("trait"))
	if m == nil || !slices.Contains(knownTraits, traitName(m[1])) {
		return im.fail("unknown trait %s %s", r.name, r.code("trait"))
	}
	if m[2] == "" {
		return traitName(m[1])
	}
	return traitName(m[1]) + "(" + joinMapped(split(m[2], ","), im.traitArgument) + ")"
}

// traitArgument translates a number or the class of one of the dialect's ops.
func (im *importer) traitArgument(cpp string) string {
	if strings.Trim(cpp, "0123456789") == "" {
		return cpp
	}
	for _, op := range im.ops {
		if cpp == opClass(op) || cpp == im.namespace+"::"+opClass(op) {
			return opName(op)
		}
	}
	return im.fail("unknown op class %s", cpp)
}

// rule returns the field for a trait that is a predicate. It is empty for one
// that always holds.
func (im *importer) rule(o *op, r *record) string {
	name, args := "PredOpTrait", []string(nil)
	var rule string
	switch {
	case r.is("TypesMatchWith"):
		name, args = "TypesMatchWith", []string{r.text("lhs"), r.text("rhs")}
		rule = "eq(" + im.transform(r, o.typeOf(args[0])) + ", " + o.typeOf(args[1]) + ")"
		if r.is("OptionalTypesMatchWith") {
			rule = "or(not(present($" + args[0] + ")), not(present($" + args[1] + ")), " + rule + ")"
		}
	default:
		if args = r.strings("values"); r.is("AllMatchSameOperatorTrait") {
			name = r.classes[slices.Index(r.classes, "AllMatchSameOperatorTrait")+1]
		}
		rule = im.predicate(r.def("predicate"))
	}
	if rule = im.tidy(rule, o.attrs); rule == "and" {
		return ""
	}
	return joinWords("rule", name+when(args != nil, "("+strings.Join(args, ", ")+")"), quote(r.text("summary")), rule)
}

var selfWord = regexp.MustCompile(`\bself\b`)

// transform applies the transformer of a TypesMatchWith trait to an expression.
func (im *importer) transform(trait *record, source string) string {
	return selfWord.ReplaceAllLiteralString(im.value(trait.code("transformer")), source)
}
