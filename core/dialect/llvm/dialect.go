// Package llvm is the llvm dialect: the instructions, intrinsics, types and
// metadata of LLVM IR.
package llvm

import (
	_ "embed"

	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/dialect/dlti"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/schema"
)

//go:embed llvm.schema
var schemaText string

// Dialect returns the dialect's schema and hooks.
func Dialect() *ir.Dialect {
	return &ir.Dialect{
		Dialect: schema.Open("llvm", schemaText),
		Hooks: []any{
			textHooks(), verifyHooks(), bytecodeHooks(),
			constraint.Hooks{Predicate: predicate, Computation: computation, Complete: complete},
			dlti.Hooks{Type: typeLayout},
			models,
			rewriting{},
		},
	}
}

type rewriting struct{}

func (rewriting) Rewrites() *rewrite.Hooks { return &rewrites }
