package ub

import (
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
)

var rewrites = rewrite.Hooks{Materialize: Materialize}

// Materialize is the [rewrite.Hooks.Materialize] of poison.
func Materialize(value ir.Attribute, _ ir.Type) string {
	if iface.IsPoison(value) {
		return "ub.poison"
	}
	return ""
}
