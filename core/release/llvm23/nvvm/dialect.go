// Package nvvm is the nvvm dialect of LLVM 23, laid over LLVM 22's.
//
// It is the dialect of June and July 2026. LLVM 23.1 differs in one respect: there
// tcgen05.ld and tcgen05.st take a vector<1xi32> in the place of an i32.
package nvvm

import (
	_ "embed"

	"github.com/mlirkit/mlirkit/core/constraint"
	llvm22 "github.com/mlirkit/mlirkit/core/dialect/nvvm"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/verify"
)

//go:embed nvvm.schema
var schemaText string

// Dialect returns the dialect's schema and hooks.
func Dialect() *ir.Dialect {
	base := llvm22.Dialect()
	overlay := schema.Overlay(base.Dialect, schemaText)
	checks := ir.HooksOf[verify.Hooks](base)
	inherited := checks.Op
	checks.Op = func(name string) verify.Check {
		if op := overlay.Op(name); op == nil || op.Hooks&schema.HookVerify == 0 {
			return nil
		}
		if check := opCheck(name); check != nil {
			return check
		}
		return inherited(name)
	}
	own := []any{checks, constraint.Hooks{Infer: inference, Compatible: compatibility}}
	return &ir.Dialect{Dialect: overlay, Hooks: append(own, base.Hooks...)}
}
