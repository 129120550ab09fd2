// Package amdgpu is the amdgpu dialect: wrappers of AMD GPU instructions that
// work on memrefs and vectors.
package amdgpu

import (
	_ "embed"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
)

//go:embed amdgpu.schema
var schemaText string

// Dialect returns the dialect's schema and hooks.
func Dialect() *ir.Dialect {
	return &ir.Dialect{Dialect: schema.Open("amdgpu", schemaText)}
}
