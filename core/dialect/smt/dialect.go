// Package smt is the smt dialect: formulas and commands for solvers of satisfiability modulo theories.
package smt

import (
	_ "embed"

	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/query"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/verify"
)

// Schema is the text of the schema.
//
//go:embed smt.schema
var Schema string

// Hooks returns the code for what the schema cannot state.
func Hooks() []any {
	return []any{
		text.Hooks{Op: opSyntax, DefOf: defSyntax, ResultNames: resultNames},
		constraint.Hooks{Infer: inference, Complete: complete},
		verify.Hooks{Op: opCheck, Regions: regionCheck, Node: nodeCheck},
		query.Hooks{Query: findQuery},
	}
}
