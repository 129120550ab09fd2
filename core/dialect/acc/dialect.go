// Package acc is the acc dialect: the constructs and clauses of OpenACC.
package acc

import (
	_ "embed"

	"github.com/mlirkit/mlirkit/core/dialect/internal/accomp"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/verify"
)

// Schema is the text of the schema.
//
//go:embed acc.schema
var Schema string

// Hooks returns the code for what the schema cannot state.
func Hooks() []any {
	return []any{
		text.Hooks{Op: opSyntax, Directive: directive},
		verify.Hooks{
			Op: opCheck, WithSymbols: checkWithSymbols, Regions: regionCheck,
			Markers: accomp.AtomicMarkers + " ComputeRegionOpInterface OffloadRegionOpInterface OutlineRematerializationOpInterface " +
				"RecipeInterface",
		},
		iface.Hooks{
			{Ops: "acc.data acc.host_data acc.kernel_environment acc.kernels acc.parallel acc.serial", Edges: onceEdges},
			{Ops: "acc.loop", Edges: loopEdges, Needs: needsLoop},
			{Ops: "acc.terminator", Forwarded: iface.Operands},
		},
	}
}

func onceEdges(op ir.Operation, edges []iface.Edge) []iface.Edge {
	return append(edges, iface.Edge{From: iface.Parent, To: 0}, iface.Edge{From: 0, To: iface.Parent, Inputs: iface.Results(op)})
}

// loopEdges has the body of an unstructured loop run once, since its blocks do the looping.
func loopEdges(op ir.Operation, edges []iface.Edge) []iface.Edge {
	if op.HasAttr("unstructured") {
		return onceEdges(op, edges)
	}
	for _, from := range [...]int{iface.Parent, 0} {
		edges = append(edges, iface.Edge{From: from, To: 0}, iface.Edge{From: from, To: iface.Parent, Inputs: iface.Results(op)})
	}
	return edges
}
