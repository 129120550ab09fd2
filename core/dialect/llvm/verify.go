package llvm

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

// Full names of the operations that the rules of others speak of.
const (
	addressOfOp  = "llvm.mlir.addressof"
	aliasOp      = "llvm.mlir.alias"
	blockTagOp   = "llvm.blocktag"
	funcOp       = "llvm.func"
	globalOp     = "llvm.mlir.global"
	ifuncOp      = "llvm.mlir.ifunc"
	landingpadOp = "llvm.landingpad"
)

func verifyHooks() verify.Hooks {
	return verify.Hooks{
		Op: opCheck, Regions: regionCheck, SymbolUses: symbolCheck, Trait: traitCheck, Facts: opFacts, Node: nodeCheck,
		Attribute: attributeCheck, UnknownOps: true,
		ArgAttribute:    func(string) verify.ParamAttrCheck { return verifyArgAttribute },
		ResultAttribute: func(string) verify.ParamAttrCheck { return verifyResultAttribute },
	}
}

func opCheck(name string) verify.Check {
	switch name {
	case "llvm.alloca":
		return verifyAlloca
	case "llvm.atomicrmw":
		return verifyAtomicRMW
	case "llvm.bitcast":
		return verifyBitcast
	case "llvm.blockaddress":
		return verifyBlockAddress
	case "llvm.call", "llvm.intr.assume":
		return verifyBundles
	case "llvm.call_intrinsic":
		return verifyCallIntrinsic
	case "llvm.cmpxchg":
		return verifyCmpXchg
	case "llvm.extractvalue":
		return verifyExtractValue
	case "llvm.fence":
		return verifyFence
	case funcOp:
		return verifyFunc
	case "llvm.getelementptr":
		return verifyElementPointer
	case "llvm.inline_asm":
		return verifyInlineAsm
	case "llvm.insertvalue":
		return verifyInsertValue
	case "llvm.intr.masked.gather":
		return verifyGather
	case "llvm.intr.masked.scatter":
		return verifyScatter
	case "llvm.intr.sincos":
		return verifySincos
	case "llvm.invoke":
		return verifyInvoke
	case landingpadOp:
		return verifyLandingpad
	case "llvm.linker_options":
		return verifyAtModuleLevel
	case "llvm.load":
		return verifyLoad
	case aliasOp:
		return verifyAlias
	case "llvm.mlir.constant":
		return verifyConstant
	case globalOp:
		return verifyGlobal
	case "llvm.mlir.global_ctors", "llvm.mlir.global_dtors":
		return verifyStructors
	case ifuncOp:
		return verifyIFunc
	case "llvm.mlir.zero":
		return verifyZero
	case "llvm.module_flags":
		return verifyModuleFlags
	case "llvm.return":
		return verifyReturn
	case "llvm.sext", "llvm.zext":
		return verifyExtension
	case "llvm.shufflevector":
		return verifyShuffle
	case "llvm.store":
		return verifyStore
	case "llvm.switch":
		return verifySwitch
	}
	return nil
}

func regionCheck(name string) verify.Check {
	switch name {
	case "llvm.comdat":
		return verifyComdatBody
	case funcOp:
		return verifyFuncBody
	case aliasOp:
		return verifyAliasBody
	case globalOp:
		return verifyGlobalBody
	}
	return nil
}

func symbolCheck(name string) verify.SymbolCheck {
	switch name {
	case "llvm.blockaddress":
		return verifyAddressedFunction
	case "llvm.call":
		return verifyCallee
	case "llvm.dso_local_equivalent":
		return verifyEquivalent
	case addressOfOp:
		return verifyAddressed
	case "llvm.mlir.global_ctors", "llvm.mlir.global_dtors":
		return verifyStructorFunctions
	case ifuncOp:
		return verifyResolver
	}
	return nil
}

func nodeCheck(name string) verify.NodeCheck {
	switch name {
	case arrayType:
		return verifyArrayType
	case funcType:
		return verifyFuncType
	case structType:
		return verifyStructType
	case "llvm.alias_scope":
		return verifyAliasScope
	case "llvm.constant_range":
		return verifyConstantRange
	case "llvm.mlir.module_flag":
		return verifyModuleFlag
	case "llvm.target_features":
		return verifyTargetFeatures
	}
	return nil
}

func traitCheck(name string) verify.TraitCheck {
	if name == "DereferenceableOpInterface" {
		return verifyDereferenceable
	}
	return nil
}

func attributeCheck(name string) verify.AttrCheck {
	if name == "llvm.data_layout" {
		return verifyLayoutString
	}
	return nil
}

func opFacts(name string) verify.Facts {
	if name != funcOp {
		return verify.Facts{}
	}
	return verify.Facts{FunctionType: func(op ir.Operation) (inputs, results []ir.Type) {
		t := functionType(op)
		return paramTypes(t), resultTypes(t)
	}}
}
