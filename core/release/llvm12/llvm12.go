// Package llvm12 holds the dialects of January 2021 that differ from LLVM 22's.
//
// Their operations have the trait Legacy: see [ir.Legacy]. Package upgrade turns them
// into those of LLVM 22.
package llvm12

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/release/llvm12/linalg"
	"github.com/mlirkit/mlirkit/core/release/llvm12/shape"
	"github.com/mlirkit/mlirkit/core/release/llvm12/std"
	"github.com/mlirkit/mlirkit/core/release/llvm12/tensor"
)

// Dialects returns the dialects that replace or add to LLVM 22's.
func Dialects() []*ir.Dialect {
	return []*ir.Dialect{linalg.Dialect(), shape.Dialect(), std.Dialect(), tensor.Dialect()}
}
