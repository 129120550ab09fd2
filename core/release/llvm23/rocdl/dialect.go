// Package rocdl is the rocdl dialect of LLVM 23, laid over LLVM 22's.
package rocdl

import (
	_ "embed"

	llvm22 "github.com/mlirkit/mlirkit/core/dialect/rocdl"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/verify"
)

//go:embed rocdl.schema
var schemaText string

// Dialect returns the dialect's schema and hooks. No operation keeps the
// hand-written syntax that it has in LLVM 22.
func Dialect() *ir.Dialect {
	base := llvm22.Dialect()
	checks := ir.HooksOf[verify.Hooks](base)
	checks.Node = nodeCheck
	return &ir.Dialect{
		Dialect: schema.Overlay(base.Dialect, schemaText),
		Hooks:   []any{text.Hooks{Directive: directive}, checks},
	}
}
