// Package async is the async dialect: regions and functions that run concurrently, and their runtime.
package async

import (
	_ "embed"

	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/verify"
)

// Schema is the text of the schema.
//
//go:embed async.schema
var Schema string

// Hooks returns the code for what the schema cannot state.
func Hooks() []any {
	return []any{
		text.Hooks{Op: opSyntax, Directive: directive, Def: defSyntax},
		verify.Hooks{Op: opCheck, Regions: regionCheck, SymbolUses: symbolCheck, Facts: opFacts},
		iface.Hooks{{Ops: "async.execute", Edges: executeEdges}},
	}
}
