// Package amdgpu is the amdgpu dialect: wrappers of AMD GPU instructions that
// work on memrefs and vectors.
package amdgpu

import (
	_ "embed"

	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/verify"
)

//go:embed amdgpu.schema
var schemaText string

// Dialect returns the dialect's schema and hooks.
func Dialect() *ir.Dialect {
	return &ir.Dialect{
		Dialect: schema.Open("amdgpu", schemaText),
		Hooks: []any{
			text.Hooks{Directive: directive},
			constraint.Hooks{Infer: inference},
			verify.Hooks{Op: opCheck, Node: nodeCheck},
			rewriting{},
		},
	}
}

func inference(name string) constraint.Inference {
	if name == "amdgpu.fat_raw_buffer_cast" {
		return inferBufferCast
	}
	return nil
}

type rewriting struct{}

func (rewriting) Rewrites() *rewrite.Hooks { return &rewrites }
