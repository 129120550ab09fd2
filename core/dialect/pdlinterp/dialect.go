// Package pdlinterp is the pdl_interp dialect: the steps that a pdl pattern is compiled to.
package pdlinterp

import (
	_ "embed"

	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/verify"
)

// Schema is the text of the schema.
//
//go:embed pdl_interp.schema
var Schema string

// Hooks returns the code for what the schema cannot state.
func Hooks() []any {
	return []any{
		text.Hooks{Op: opSyntax, Directive: directive},
		constraint.Hooks{Computation: computation},
		verify.Hooks{Op: opCheck},
	}
}
