// Package index is the index dialect: arithmetic on the index type.
package index

import (
	_ "embed"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/verify"
)

//go:embed index.schema
var schemaText string

// Dialect returns the dialect's schema and hooks.
func Dialect() *ir.Dialect {
	return &ir.Dialect{
		Dialect: schema.Open("index", schemaText),
		Hooks: []any{
			text.Hooks{ResultNames: resultNames},
			verify.Hooks{Facts: opFacts},
			rewriting{},
		},
	}
}

type rewriting struct{}

func (rewriting) Rewrites() *rewrite.Hooks { return &rewrites }
