// Package nvvm is the nvvm dialect: the intrinsics of NVIDIA GPUs.
package nvvm

import (
	_ "embed"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
)

//go:embed nvvm.schema
var schemaText string

// Dialect returns the dialect's schema and hooks.
func Dialect() *ir.Dialect {
	return &ir.Dialect{Dialect: schema.Open("nvvm", schemaText)}
}
