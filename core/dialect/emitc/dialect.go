// Package emitc is the emitc dialect: the types, expressions and statements of C and C++.
package emitc

import (
	_ "embed"
	"slices"

	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/verify"
)

// Schema is the text of the schema.
//
//go:embed emitc.schema
var Schema string

// Hooks returns the code for what the schema cannot state.
func Hooks() []any {
	return []any{
		text.Hooks{Op: opSyntax, Directive: directive, Def: defSyntax},
		constraint.Hooks{Predicate: predicate},
		verify.Hooks{
			Op: opCheck, Regions: regionCheck, SymbolUses: symbolCheck, Facts: opFacts, Node: nodeCheck,
			Markers: "CExpressionInterface",
		},
		iface.Hooks{
			{Ops: "emitc.expression", Needs: func(_, inner ir.Operation) bool { return hasSideEffects(inner) }},
			{Ops: "emitc.if", Edges: iface.OneRegionEdges, Choose: chooseBranch},
			{Ops: "emitc.switch", Edges: iface.OneRegionEdges, Choose: chooseCase},
		},
	}
}

func chooseBranch(op ir.Operation, condition ir.Attribute) int {
	return iface.RegionOrParent(op, iface.FirstIfTrue(op, condition))
}

// chooseCase relies on the default being the first region.
func chooseCase(op ir.Operation, value ir.Attribute) int {
	return slices.Index(op.Inherent("cases").Ints(), value.Int()) + 1
}
