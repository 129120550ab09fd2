// Package dlti is the dlti dialect: data layouts and descriptions of targets.
package dlti

import (
	_ "embed"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/verify"
)

//go:embed dlti.schema
var schemaText string

// Dialect returns the dialect's schema and hooks.
func Dialect() *ir.Dialect {
	return &ir.Dialect{
		Dialect: schema.Open("dlti", schemaText),
		Hooks: []any{
			text.Hooks{Def: defSyntax},
			verify.Hooks{
				Node: nodeCheck, Trait: traitCheck,
				Attribute: func(string) verify.AttrCheck { return verifyAttribute },
			},
		},
	}
}
