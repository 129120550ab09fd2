// Package nvgpu is the nvgpu dialect: wrappers of NVIDIA GPU instructions that
// work on memrefs and vectors.
package nvgpu

import (
	_ "embed"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
)

//go:embed nvgpu.schema
var schemaText string

// Dialect returns the dialect's schema and hooks.
func Dialect() *ir.Dialect {
	return &ir.Dialect{Dialect: schema.Open("nvgpu", schemaText)}
}
