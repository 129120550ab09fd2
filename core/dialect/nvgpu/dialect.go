// Package nvgpu is the nvgpu dialect: wrappers of NVIDIA GPU instructions that
// work on memrefs and vectors.
package nvgpu

import (
	_ "embed"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/verify"
)

//go:embed nvgpu.schema
var schemaText string

// Values of the enum cases that the verifiers ask for.
const (
	interleaveNone = 0
	roundApprox    = 0
	swizzleNone    = 0
)

// Dialect returns the dialect's schema and hooks.
func Dialect() *ir.Dialect {
	return &ir.Dialect{
		Dialect: schema.Open("nvgpu", schemaText),
		Hooks:   []any{verify.Hooks{Op: opCheck}},
	}
}
