// Package spirv is the spirv dialect: the instructions of SPIR-V, for shaders and kernels.
//
// The type of a spirv.ARM.Graph is a function type. Upstream has a builtin type for it that is
// spelled alike, and that it cannot read.
package spirv

import (
	_ "embed"
	"strings"

	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/verify"
)

// Schema is the text of the schema.
//
//go:embed spirv.schema
var Schema string

// Hooks returns the code for what the schema cannot state.
func Hooks() []any {
	return []any{
		text.Hooks{
			Op: opSyntax, Directive: directive, ResultNames: resultNames,
			Def: defSyntax, ParseType: refuseUnknownType, ParseAttr: refuseUnknownAttr,
		},
		verify.Hooks{
			Op: opCheck, Regions: regionCheck, WithMemo: lookupCheck, SymbolUses: symbolCheck, Facts: opFacts,
			Trait: traitCheck, Node: typeCheck, UnknownOps: true,
			Attribute: attrCheck, ArgAttribute: argAttrCheck, ResultAttribute: resultAttrCheck,
			Markers: "QueryCapabilityInterface QueryExtensionInterface QueryMaxVersionInterface QueryMinVersionInterface " +
				"ExplicitLodOpInterface ImplicitLodOpInterface SamplingOpInterface SignedOp UnsignedOp UsableInSpecConstantOp",
		},
	}
}

// mnemonic returns a full name without "spirv.".
func mnemonic(name string) string { return strings.TrimPrefix(name, "spirv.") }
