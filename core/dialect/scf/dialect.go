// Package scf is the scf dialect: structured loops and conditions.
package scf

import (
	_ "embed"

	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/verify"
)

//go:embed scf.schema
var schemaText string

// Dialect returns the dialect's schema and hooks.
func Dialect() *ir.Dialect {
	return &ir.Dialect{
		Dialect: schema.Open("scf", schemaText),
		Hooks: []any{
			text.Hooks{Op: opSyntax, Directive: directive},
			constraint.Hooks{Infer: inference},
			verify.Hooks{Op: opCheck, Regions: regionCheck},
			models,
			rewriting{},
		},
	}
}

type rewriting struct{}

func (rewriting) Rewrites() *rewrite.Hooks { return &rewrites }
