// Package xegpu is the xegpu dialect of LLVM 23, laid over LLVM 22's.
package xegpu

import (
	_ "embed"

	"github.com/mlirkit/mlirkit/core/constraint"
	llvm22 "github.com/mlirkit/mlirkit/core/dialect/xegpu"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/verify"
)

//go:embed xegpu.schema
var schemaText string

// Dialect returns the dialect's schema and hooks.
func Dialect() *ir.Dialect {
	base := llvm22.Dialect()
	syntax := ir.HooksOf[text.Hooks](base)
	syntax.Param = paramSyntax
	return &ir.Dialect{
		Dialect: schema.Overlay(base.Dialect, schemaText),
		Hooks: []any{
			syntax, ir.HooksOf[constraint.Hooks](base),
			verify.Hooks{Op: opCheck, Node: nodeCheck(ir.HooksOf[verify.Hooks](base).Node)},
		},
	}
}
