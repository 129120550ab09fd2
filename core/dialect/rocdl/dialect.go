// Package rocdl is the rocdl dialect: the intrinsics of AMD GPUs.
package rocdl

import (
	_ "embed"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/verify"
)

//go:embed rocdl.schema
var schemaText string

// Dialect returns the dialect's schema and hooks.
func Dialect() *ir.Dialect {
	return &ir.Dialect{
		Dialect: schema.Open("rocdl", schemaText),
		Hooks: []any{
			text.Hooks{Op: opSyntax},
			verify.Hooks{Attribute: attributeCheck, UnknownOps: true},
		},
	}
}
