// Package shard is the shard dialect: tensors that are divided over a grid of devices, and collective operations on them.
package shard

import (
	_ "embed"

	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/verify"
)

// Schema is the text of the schema.
//
//go:embed shard.schema
var Schema string

// Hooks returns the code for what the schema cannot state.
func Hooks() []any {
	return []any{
		text.Hooks{Op: opSyntax, Directive: directive, ResultNames: resultNames},
		verify.Hooks{Op: opCheck, SymbolUses: symbolCheck},
	}
}
