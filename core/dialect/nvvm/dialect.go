// Package nvvm is the nvvm dialect: the intrinsics of NVIDIA GPUs.
//
// Hooks are found by the name of the operation and know enum values by their
// spelling, so another release's schema can reuse those that still apply. What
// is exported besides [Dialect] serves the hooks of such a release.
package nvvm

import (
	_ "embed"

	"github.com/mlirkit/mlirkit/core/dialect/gpu"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/verify"
)

//go:embed nvvm.schema
var schemaText string

// Dialect returns the dialect's schema and hooks.
func Dialect() *ir.Dialect {
	return &ir.Dialect{
		Dialect: schema.Open("nvvm", schemaText),
		Hooks: []any{
			text.Hooks{Op: opSyntax},
			verify.Hooks{
				Op:           opCheck,
				Node:         nodeCheck,
				Attribute:    attributeCheck,
				ArgAttribute: argAttributeCheck,
				UnknownOps:   true,
			},
			gpu.TargetHooks{VerifyModule: verifyModuleForTarget},
		},
	}
}
