// Package shape is the shape dialect of January 2021, laid over LLVM 22's.
package shape

import (
	_ "embed"

	llvm22 "github.com/mlirkit/mlirkit/core/dialect/shape"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/verify"
)

//go:embed shape.schema
var schemaText string

// Dialect returns the dialect's schema and hooks.
func Dialect() *ir.Dialect {
	base := llvm22.Dialect()
	today := ir.HooksOf[verify.Hooks](base)
	opCheck := func(name string) verify.Check {
		if name == "shape.const_shape" {
			return verifyConstShape
		}
		return today.Op(name)
	}
	return &ir.Dialect{
		Dialect: schema.Overlay(base.Dialect, schemaText),
		Hooks:   []any{verify.Hooks{Op: opCheck, Facts: today.Facts, Attribute: today.Attribute}, ir.HooksOf[iface.Hooks](base)},
	}
}

func verifyConstShape(op ir.Operation) error {
	extents, result := op.Attr("shape").Type(), op.Result(0).Type()
	if result.IsTensor() && !verify.CompatibleSizes(result.Shape()[0], extents.NumElements()) {
		return op.Errorf("has %d extents, but its result is %v", extents.NumElements(), result)
	}
	return nil
}
