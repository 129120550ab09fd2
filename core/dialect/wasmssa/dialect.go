// Package wasmssa is the wasmssa dialect: WebAssembly modules in SSA form.
package wasmssa

import (
	_ "embed"

	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/verify"
)

// Schema is the text of the schema.
//
//go:embed wasmssa.schema
var Schema string

// Hooks returns the code for what the schema cannot state.
func Hooks() []any {
	return []any{
		text.Hooks{Op: opSyntax, Directive: directive},
		constraint.Hooks{Infer: inference},
		verify.Hooks{Op: opCheck, SymbolUses: symbolCheck, Trait: traitCheck, Facts: opFacts, Markers: "ConstantExprOpTrait ImportOpInterface"},
		iface.Hooks{{
			Ops: "wasmssa.func wasmssa.global wasmssa.memory wasmssa.table " +
				"wasmssa.import_func wasmssa.import_global wasmssa.import_mem wasmssa.import_table",
			Visibility: visibility,
		}},
	}
}
