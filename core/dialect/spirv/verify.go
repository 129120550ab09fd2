package spirv

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/verify"
)

// The operations that the checks of others look for.
const (
	addressOp       = "spirv.mlir.addressof"
	constantOp      = "spirv.Constant"
	entryPointOp    = "spirv.EntryPoint"
	functionOp      = "spirv.func"
	globalOp        = "spirv.GlobalVariable"
	graphOp         = "spirv.ARM.Graph"
	mergeOp         = "spirv.mlir.merge"
	moduleOp        = "spirv.module"
	referenceOp     = "spirv.mlir.referenceof"
	specCompositeOp = "spirv.SpecConstantComposite"
	specConstantOp  = "spirv.SpecConstant"
	wrapperOp       = "spirv.SpecConstantOperation"
)

func opCheck(op string) verify.Check {
	switch name := mnemonic(op); name {
	case "Constant":
		return verifyConstant
	case "EXT.ConstantCompositeReplicate":
		return verifyReplicate
	case "SpecConstant":
		return verifySpecConstant
	case "CompositeConstruct":
		return verifyConstruct
	case "CompositeExtract":
		return verifyExtract
	case "CompositeInsert":
		return verifyInsert
	case "VectorShuffle":
		return verifyShuffle

	case "BranchConditional":
		return verifyWeights
	case "Switch":
		return verifySwitch
	case "Unreachable":
		return verifyUnreachable
	case "ARM.GraphOutputs":
		return verifyGraphOutputs
	case "EXT.EmitMeshTasks":
		return verifyPayload

	case "Variable":
		return verifyVariable
	case "AccessChain", "PtrAccessChain", "InBoundsPtrAccessChain":
		return verifyAccessChain
	case "Load", "Store":
		return verifyLoadOrStore
	case "CopyMemory":
		return verifyCopy
	case "INTEL.SubgroupBlockRead", "INTEL.SubgroupBlockWrite":
		return verifyBlockAccess
	case "KHR.CooperativeMatrixLoad":
		return func(op ir.Operation) error { return checkMatrixAccess(op, "MakePointerAvailable") }
	case "KHR.CooperativeMatrixStore":
		return func(op ir.Operation) error { return checkMatrixAccess(op, "MakePointerVisible") }
	case "ControlBarrier", "MemoryBarrier":
		return func(op ir.Operation) error { return checkOrdering(op, op.Attr("memory_semantics")) }
	case "AtomicAnd", "AtomicOr", "AtomicXor", "AtomicIAdd", "AtomicISub", "AtomicIIncrement", "AtomicIDecrement",
		"AtomicSMax", "AtomicSMin", "AtomicUMax", "AtomicUMin", "EXT.AtomicFAdd":
		return func(op ir.Operation) error { return checkOrdering(op, op.Attr("semantics")) }

	case "Bitcast":
		return verifyBitcast
	case "FConvert", "SConvert", "UConvert":
		return verifyResize
	case "ConvertPtrToU":
		return func(op ir.Operation) error { return checkAddress(op, op.Operand(0), op.Result(0), "operand") }
	case "ConvertUToPtr":
		return func(op ir.Operation) error { return checkAddress(op, op.Result(0), op.Operand(0), "result") }
	case "PtrCastToGeneric":
		return verifyToGeneric
	case "GenericCastToPtr", "GenericCastToPtrExplicit":
		return verifyFromGeneric

	case "ImageQuerySize":
		return verifyQuerySize
	case "ImageDrefGather", "ImageFetch", "ImageRead", "ImageWrite",
		"ImageSampleExplicitLod", "ImageSampleImplicitLod", "ImageSampleProjDrefImplicitLod":
		return verifyImageOperands
	default:
		if check := groupCheck(name); check != nil {
			return check
		}
		return arithmeticCheck(name)
	}
}

func regionCheck(op string) verify.Check {
	switch mnemonic(op) {
	case "mlir.loop":
		return verifyLoop
	case "mlir.selection":
		return verifySelection
	case "SpecConstantOperation":
		return verifyWrapper
	}
	return nil
}

func traitCheck(trait string) verify.TraitCheck {
	switch trait {
	case "InFunctionScope":
		return placement("function-like", func(op ir.Operation) bool {
			return isWithin(op, func(outer ir.Operation) bool { return outer.Has("FunctionOpInterface") })
		})
	case "InGraphScope":
		return placement("spirv.ARM.Graph", func(op ir.Operation) bool {
			return isWithin(op, func(outer ir.Operation) bool { return outer.Name() == graphOp })
		})
	case "InModuleScope":
		return placement("module-like", func(op ir.Operation) bool { return op.Parent().Is(ir.SymbolTable) })
	}
	return nil
}

func placement(kind string, holds func(ir.Operation) bool) verify.TraitCheck {
	return func(op ir.Operation, _ *schema.Trait) error {
		if !holds(op) {
			return op.Errorf("failed to verify that op must appear in a %s op's block", kind)
		}
		return nil
	}
}

// isWithin reports whether a wanted operation is around op, inside the nearest symbol table.
func isWithin(op ir.Operation, wanted func(ir.Operation) bool) bool {
	for op = op.Parent(); !op.IsNil() && !op.Is(ir.SymbolTable); op = op.Parent() {
		if wanted(op) {
			return true
		}
	}
	return false
}

// enclosingModule returns the spirv.module around op, or nil.
func enclosingModule(op ir.Operation) ir.Operation {
	for !op.IsNil() && op.Name() != moduleOp {
		op = op.Parent()
	}
	return op
}

// constantInt returns the low 32 bits of v, and whether it is an integer from a spirv.Constant.
func constantInt(v ir.Value) (int32, bool) {
	if op := v.Op(); op.Name() == constantOp {
		return int32(op.Attr("value").Int()), op.Attr("value").Kind() == ir.IntegerAttr
	}
	return 0, false
}

// isDefinedBy reports whether v is the result of an operation with one of these names.
func isDefinedBy(v ir.Value, names ...string) bool { return slices.Contains(names, v.Op().Name()) }
