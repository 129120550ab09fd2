// Package arith is the arith dialect: integer and floating-point arithmetic.
package arith

import (
	_ "embed"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/verify"
)

//go:embed arith.schema
var schemaText string

// Dialect returns the dialect's schema and hooks.
func Dialect() *ir.Dialect {
	return &ir.Dialect{
		Dialect: schema.Open("arith", schemaText),
		Hooks: []any{
			text.Hooks{Op: opSyntax, ResultNames: resultNames},
			verify.Hooks{Op: opCheck, Facts: opFacts},
			models,
			rewriting{},
		},
	}
}

type rewriting struct{}

func (rewriting) Rewrites() *rewrite.Hooks { return &rewrites }
