// Package irdl is the irdl dialect: definitions of dialects as IR, which [Load] adds to a context.
package irdl

import (
	_ "embed"

	"github.com/mlirkit/mlirkit/core/query"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/verify"
)

// Schema is the text of the schema.
//
//go:embed irdl.schema
var Schema string

// Hooks returns the code for what the schema cannot state.
func Hooks() []any {
	return []any{
		text.Hooks{Op: opSyntax, Directive: directive},
		verify.Hooks{
			Op: opCheck, Regions: regionCheck, SymbolUses: symbolCheck, Trait: traitCheck,
			Markers: "VerifyConstraintInterface VerifyRegionInterface",
		},
		query.Hooks{Query: findQuery},
	}
}
