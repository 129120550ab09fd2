// Package memref is the memref dialect: allocation of, access to and views of
// memory.
package memref

import (
	_ "embed"

	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/query"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/verify"
)

//go:embed memref.schema
var schemaText string

// Dialect returns the dialect's schema and hooks.
func Dialect() *ir.Dialect {
	return &ir.Dialect{
		Dialect: schema.Open("memref", schemaText),
		Hooks: []any{
			text.Hooks{Op: opSyntax, Directive: directive, ResultNames: resultNames},
			constraint.Hooks{Infer: inference},
			query.Hooks{Query: queryNamed},
			verify.Hooks{Op: opCheck, SymbolUses: symbolCheck, Facts: opFacts},
			models,
			rewriting{},
		},
	}
}

type rewriting struct{}

func (rewriting) Rewrites() *rewrite.Hooks { return &rewrites }
