// Package tensor is the tensor dialect of January 2021, laid over LLVM 22's.
package tensor

import (
	_ "embed"

	llvm22 "github.com/mlirkit/mlirkit/core/dialect/tensor"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/verify"
)

//go:embed tensor.schema
var schemaText string

// Dialect returns the dialect's schema and hooks.
func Dialect() *ir.Dialect {
	base := llvm22.Dialect()
	today := ir.HooksOf[verify.Hooks](base)
	opCheck := func(name string) verify.Check {
		if name != "tensor.extract" {
			return nil
		}
		return func(op ir.Operation) error {
			if !op.Operand(0).Type().HasRank() {
				return nil
			}
			return today.Op(name)(op)
		}
	}
	return &ir.Dialect{
		Dialect: schema.Overlay(base.Dialect, schemaText),
		Hooks:   []any{verify.Hooks{Op: opCheck, Facts: today.Facts}},
	}
}
