// Package mlprogram is the ml_program dialect: the globals, functions and graphs of a model.
package mlprogram

import (
	_ "embed"

	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/verify"
)

// Schema is the text of the schema.
//
//go:embed ml_program.schema
var Schema string

// Hooks returns the code for what the schema cannot state.
func Hooks() []any {
	return []any{
		text.Hooks{Op: opSyntax, Directive: directive, ResultNames: resultNames},
		verify.Hooks{Op: opCheck, SymbolUses: symbolCheck, Facts: opFacts},
		iface.Hooks{{Ops: "ml_program.global_load ml_program.global_store", OuterSymbol: outerGlobal}},
	}
}
