// Package nvvm is the nvvm dialect of LLVM 23, laid over LLVM 22's.
package nvvm

import (
	_ "embed"

	llvm22 "github.com/mlirkit/mlirkit/core/dialect/nvvm"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
)

//go:embed nvvm.schema
var schemaText string

// Dialect returns the dialect's schema and hooks.
func Dialect() *ir.Dialect {
	base := llvm22.Dialect()
	return &ir.Dialect{Dialect: schema.Overlay(base.Dialect, schemaText), Hooks: base.Hooks}
}
