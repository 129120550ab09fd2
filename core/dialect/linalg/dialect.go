// Package linalg is the linalg dialect: structured operations on tensors and
// buffers.
//
// The loops, indexing maps and bodies of the named operations are data, in
// named_ops.txt. Bodies are made of operations of the arith, math and complex
// dialects. As upstream, verifying a named operation whose maps are fixed leaves
// them in its attribute "linalg.memoized_indexing_maps".
package linalg

import (
	_ "embed"

	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/query"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text"
)

//go:embed linalg.schema
var schemaText string

// Dialect returns the dialect's schema and hooks.
func Dialect() *ir.Dialect {
	return &ir.Dialect{
		Dialect: schema.Open("linalg", schemaText),
		Hooks: []any{
			text.Hooks{Op: opSyntax, ResultNames: resultNames, BlockArgNames: blockArgNames},
			constraint.Hooks{Body: bodyHook},
			verifyHooks(),
			query.Hooks{Query: queryNamed},
			models,
			rewriting{},
		},
	}
}

type rewriting struct{}

func (rewriting) Rewrites() *rewrite.Hooks { return &rewrites }
