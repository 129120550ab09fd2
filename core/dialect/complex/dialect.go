// Package complex is the complex dialect: arithmetic on complex numbers.
package complex

import (
	_ "embed"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/verify"
)

//go:embed complex.schema
var schemaText string

// Dialect returns the dialect's schema and hooks.
func Dialect() *ir.Dialect {
	return &ir.Dialect{
		Dialect: schema.Open("complex", schemaText),
		Hooks: []any{
			text.Hooks{Def: defSyntax, ResultNames: resultNames},
			verify.Hooks{Op: opCheck, Node: nodeCheck},
			rewriting{},
		},
	}
}

type rewriting struct{}

func (rewriting) Rewrites() *rewrite.Hooks { return &rewrites }
