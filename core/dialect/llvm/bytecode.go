package llvm

import (
	"github.com/mlirkit/mlirkit/core/bytecode"
	"github.com/mlirkit/mlirkit/core/ir"
)

func bytecodeHooks() bytecode.Hooks {
	return bytecode.Hooks{Attrs: encodedAttrs[:], AloneFault: aloneFault}
}

var encodedAttrs = [...]string{
	"di_basic_type #tag $name #sizeInBits #encoding",
	"di_compile_unit +?recId +^isRecSelf -@id +?id #sourceLanguage -@file +?file ?producer ^isOptimized #emissionKind " +
		"+^isDebugInfoForProfiling #nameTableKind +?splitDebugFilename +&importedEntities",
	"di_composite_type ?recId ^isRecSelf #tag ?name ?file #line ?scope ?baseType #flags #sizeInBits #alignInBits " +
		"?dataLocation ?rank ?allocated ?associated +?identifier +?discriminator &elements",
	"di_derived_type #tag ?name +?file +#line +?scope ?baseType #sizeInBits #alignInBits #offsetInBits " +
		"%dwarfAddressSpace +#flags ?extraData",
	"di_expression_elem #opcode *arguments",
	"di_expression &operations",
	"di_file $name $directory",
	"di_global_variable ?scope ?name ?linkageName @file #line @type ^isLocalToUnit ^isDefined #alignInBits",
	"di_global_variable_expression @var ?expr",
	"di_imported_entity #tag @scope @entity ?file #line ?name &elements",
	"di_label @scope ?name ?file #line",
	"di_lexical_block @scope ?file #line #column",
	"di_lexical_block_file @scope ?file #discriminator",
	"di_local_variable @scope ?name ?file #line #arg #alignInBits ?type #flags",
	"di_namespace ?name ?scope ^exportSymbols",
	"di_subprogram ?recId ^isRecSelf ?id ?compileUnit ?scope ?name ?linkageName ?file #line #scopeLine " +
		"#subprogramFlags ?type &retainedNodes &annotations",
	"di_subrange ?count ?lowerBound ?upperBound ?stride",
	"di_subroutine_type #callingConvention &types",
	"loop_annotation ?disableNonforced ?vectorize ?interleave ?unroll ?unrollAndJam ?licm ?distribute ?pipeline " +
		"?peeled ?unswitch ?mustProgress ?isVectorized ?startLoc ?endLoc &parallelAccesses",
}

func aloneFault(a ir.Attribute) string {
	if a.Is("llvm.di_expression_elem") { // the text has no spelling for it alone
		return "a DWARF operation must be part of an expression"
	}
	return ""
}
