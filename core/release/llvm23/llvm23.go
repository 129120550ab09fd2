// Package llvm23 lists the dialects of mid 2026 that differ from LLVM 22's.
package llvm23

import (
	"github.com/mlirkit/mlirkit/core/dialect"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/release/llvm23/llvm"
	"github.com/mlirkit/mlirkit/core/release/llvm23/nvvm"
	"github.com/mlirkit/mlirkit/core/release/llvm23/rocdl"
	"github.com/mlirkit/mlirkit/core/release/llvm23/xegpu"
)

// Dialects returns the dialects that replace LLVM 22's.
func Dialects() []*ir.Dialect {
	dialects := []*ir.Dialect{nvvm.Dialect(), rocdl.Dialect(), xegpu.Dialect()}
	for _, d := range dialect.All() {
		if d.Name() == "llvm" {
			dialects = append(dialects, llvm.Dialect(d))
		}
	}
	return dialects
}
