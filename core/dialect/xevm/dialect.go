// Package xevm is the xevm dialect: the intrinsics of Intel GPUs.
package xevm

import (
	_ "embed"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/verify"
)

//go:embed xevm.schema
var schemaText string

// Dialect returns the dialect's schema and hooks.
func Dialect() *ir.Dialect {
	return &ir.Dialect{
		Dialect: schema.Open("xevm", schemaText),
		Hooks: []any{
			text.Hooks{FullPropDict: true},
			verify.Hooks{Op: opCheck},
		},
	}
}
