// Package llvm12 holds the dialects of January 2021 that differ from LLVM 22's.
package llvm12

import "github.com/mlirkit/mlirkit/core/ir"

// Dialects returns the dialects that replace or add to LLVM 22's.
func Dialects() []*ir.Dialect { return nil }
