// Package x86vector is the x86vector dialect: instructions of AVX and AVX-512.
package x86vector

import (
	_ "embed"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

// Schema is the text of the schema.
//
//go:embed x86vector.schema
var Schema string

// Hooks returns the code for what the schema cannot state.
func Hooks() []any { return []any{verify.Hooks{Op: opCheck, Markers: "X86IntrinsicOp"}} }

func opCheck(op string) verify.Check {
	if op == "x86vector.avx512.mask.compress" {
		return verifyCompress
	}
	return nil
}

func verifyCompress(op ir.Operation) error {
	value, constant, want := op.TypeOf("src"), op.Attr("constant_src"), op.TypeOf("dst")
	switch {
	case !value.IsNil() && !constant.IsNil():
		return op.PlainErrorf("cannot use both src and constant_src")
	case !value.IsNil() && value != want:
		return op.PlainErrorf("failed to verify that src and dst have same type")
	case !constant.IsNil() && constant.Type() != want:
		return op.PlainErrorf("failed to verify that constant_src and dst have same type")
	}
	return nil
}
