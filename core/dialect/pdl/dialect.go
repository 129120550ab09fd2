// Package pdl is the pdl dialect: rewrite patterns as IR.
package pdl

import (
	_ "embed"

	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/verify"
)

// Schema is the text of the schema.
//
//go:embed pdl.schema
var Schema string

// Hooks returns the code for what the schema cannot state.
func Hooks() []any {
	return []any{
		text.Hooks{Op: opSyntax, Directive: directive, Def: defSyntax},
		verify.Hooks{Op: opCheck, Regions: regionCheck, WithMemo: memoCheck, Node: nodeCheck},
	}
}
