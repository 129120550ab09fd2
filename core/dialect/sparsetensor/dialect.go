// Package sparsetensor is the sparse_tensor dialect: encodings that say how tensors
// are stored, and the operations on that storage.
package sparsetensor

import (
	_ "embed"

	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/verify"
)

// Schema is the text of the schema.
//
//go:embed sparse_tensor.schema
var Schema string

// Hooks returns the code for what the schema cannot state.
func Hooks() []any {
	return []any{
		text.Hooks{Op: opSyntax, Directive: directive, Def: defSyntax, DefDirective: defDirective},
		constraint.Hooks{Infer: inference, Complete: complete},
		verify.Hooks{Op: opCheck, Regions: regionCheck, Node: nodeCheck, Markers: "StageWithSortSparseOp"},
		ir.EncodingFault(tensorFault),
		iface.Hooks{
			{Ops: "sparse_tensor.iterate", Edges: iterateEdges, Loop: iterateLoop},
			{Ops: "sparse_tensor.lvl", Speculatable: hasConstantLevel},
		},
	}
}

func hasConstantLevel(op ir.Operation) bool {
	_, ok := iface.ConstantInt(op.Operand(1))
	return ok
}
