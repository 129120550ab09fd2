// Package funcs is the func dialect: functions, calls and returns.
package funcs

import (
	_ "embed"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text"
)

//go:embed func.schema
var schemaText string

// Dialect returns the dialect's schema and hooks.
func Dialect() *ir.Dialect {
	return &ir.Dialect{
		Dialect: schema.Open("func", schemaText),
		Hooks: []any{
			text.Hooks{Op: opSyntax, ResultNames: resultNames},
			verifyHooks(),
			rewriting{},
		},
	}
}

type rewriting struct{}

func (rewriting) Rewrites() *rewrite.Hooks { return &rewrites }
