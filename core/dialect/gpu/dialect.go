// Package gpu is the gpu dialect: kernels, their launches and operations common
// to all GPUs.
package gpu

import (
	_ "embed"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
)

//go:embed gpu.schema
var schemaText string

// Dialect returns the dialect's schema and hooks.
func Dialect() *ir.Dialect {
	return &ir.Dialect{Dialect: schema.Open("gpu", schemaText)}
}
