// Package bufferization is the bufferization dialect: the boundary between
// tensors and memrefs.
package bufferization

import (
	_ "embed"

	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/verify"
)

//go:embed bufferization.schema
var schemaText string

// Dialect returns the dialect's schema and hooks.
func Dialect() *ir.Dialect {
	return &ir.Dialect{
		Dialect: schema.Open("bufferization", schemaText),
		Hooks: []any{
			text.Hooks{Op: opSyntax},
			constraint.Hooks{Predicate: predicate, Infer: inference},
			verify.Hooks{Op: opCheck, Facts: opFacts, Attribute: attributeCheck, ArgAttribute: argAttributeCheck},
			rewriting{},
		},
	}
}

type rewriting struct{}

func (rewriting) Rewrites() *rewrite.Hooks { return &rewrites }
