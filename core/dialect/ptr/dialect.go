// Package ptr is the ptr dialect: pointers into any memory space, and accesses through them.
package ptr

import (
	_ "embed"

	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/dialect/dlti"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/verify"
)

// Schema is the text of the schema.
//
//go:embed ptr.schema
var Schema string

// Hooks returns the code for what the schema cannot state.
func Hooks() []any {
	return []any{
		constraint.Hooks{Infer: inference, Complete: complete},
		verify.Hooks{Op: opCheck, Node: nodeCheck},
		iface.Hooks{{Ops: "ptr.load ptr.store", Effects: orderingEffects}},
		dlti.Hooks{Type: typeLayout},
	}
}
