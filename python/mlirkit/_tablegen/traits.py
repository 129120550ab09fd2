"""Traits and interfaces."""

from __future__ import annotations

import re

from .cpp import Untranslatable, split
from .records import Record, op_class, op_name
from .scope import Scope, trait_name

# The traits and interfaces that the core either acts on or may safely only record.
_KNOWN = frozenset(
    """
    AffineScope AlwaysSpeculatableImplTrait AttrSizedOperandSegments AttrSizedResultSegments
    AutomaticAllocationScope Commutative ConstantLike DistinctObjectsTrait Elementwise
    HasDefaultDLTIDataLayout HasOnlyGraphRegion HasParallelRegion HasParent Idempotent
    InferTypeOpAdaptor IsolatedFromAbove MemRefsNormalizable NVVMRequiresSM NVVMRequiresSMa
    NoRegionArguments NoTerminator RecursiveMemoryEffects RecursivelySpeculatableImplTrait ReturnLike
    SameOperandsAndResultElementType SameOperandsAndResultShape SameOperandsAndResultType
    SameOperandsElementType SameOperandsShape SameTypeOperands SameVariadicOperandSize
    SameVariadicResultSize Scalarizable SingleBlock SingleBlockImplicitTerminator SymbolTable
    Tensorizable Terminator Vectorizable
    FirstAttrDerivedResultType ResultsAreFloatLike ResultsBroadcastableShape SameOperandsAndResultRank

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
    MemRefElementTypeInterface TypedAttr ValueSemantics VectorElementTypeInterface
    """.split()
)

# Those whose checks ask the operation's C++ methods, which only a shipped dialect has in Go.
_NEED_METHODS = frozenset(
    """
    CastOpInterface ContractionOpInterface ConvolutionOpInterface DataLayoutOpInterface
    DereferenceableOpInterface DestinationStyleOpInterface FillOpInterface LinalgOp LoopLikeOpInterface
    MemorySpaceCastOpInterface OffsetSizeAndStrideOpInterface RegionBranchOpInterface WeightedBranchOpInterface
    """.split()
)

# Operations that traits name although no included file defines them.
_COMMON_OPS = {
    "ModuleOp": "builtin.module",
    "func::FuncOp": "func.func",
    "gpu::GPUModuleOp": "gpu.module",
    "smt::YieldOp": "smt.yield",
}

_NATIVE = re.compile(r"([\w:]+?)(?:<(.*)>)?(?:::Trait|::Impl)?")


def flatten(traits: list[Record]) -> list[Record]:
    """Expand lists, and put base interfaces before those that extend them."""
    flat: dict[Record, None] = {}
    for trait in traits:
        flat.update(dict.fromkeys(flatten(trait.records("traits") + trait.records("baseInterfaces"))))
        if not trait.isa("TraitList"):
            flat[trait] = None
    return list(flat)


def name_of(trait: Record) -> str:
    """Return the name that a trait which is no predicate has in schemas."""
    match = _NATIVE.fullmatch(trait.code("trait"))
    return trait_name(match[1]) if match else trait.name


def translate(scope: Scope, trait: Record) -> str:
    """Return the text of a trait that is no predicate, or "" for one that has no bearing on a schema."""
    match, name = _NATIVE.fullmatch(trait.code("trait")), name_of(trait)
    # The Go tests see that a shipped dialect checks its own traits, or lists them as markers.
    if match is None or not (name in _KNOWN or scope.is_shipped):
        if scope.is_shipped or not trait.isa("Interface") or trait.text("verify"):
            raise Untranslatable(f"the trait {name}")
        return ""
    if name in _NEED_METHODS and not scope.is_shipped:
        raise Untranslatable(f"the checks of {name}")
    return f"{name}({', '.join(_argument(scope, name, cpp) for cpp in split(match[2], ','))})" if match[2] else name


def _argument(scope: Scope, trait: str, cpp: str) -> str:
    """Translate a number or the class of an operation."""
    if cpp.isdecimal():
        return cpp
    for op in scope.dump.all("Op"):
        dialect = op.record("opDialect")
        full = f"::{dialect.code('cppNamespace')}::{op_class(op)}"
        if full.endswith("::" + cpp.removeprefix("::")) and ("::" in cpp or dialect is scope.dialect):
            return op_name(op)
    if cpp in _COMMON_OPS:
        return _COMMON_OPS[cpp]
    raise Untranslatable(f"the trait {trait}, which names the unknown operation {cpp}")
