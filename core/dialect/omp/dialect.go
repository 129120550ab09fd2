// Package omp is the omp dialect: the constructs and clauses of OpenMP.
package omp

import (
	_ "embed"

	"github.com/mlirkit/mlirkit/core/dialect/internal/accomp"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/verify"
)

// Schema is the text of the schema.
//
//go:embed omp.schema
var Schema string

// Hooks returns the code for what the schema cannot state.
func Hooks() []any {
	return []any{
		text.Hooks{Op: opSyntax, Directive: directive, ResultNames: resultNames, BlockArgNames: blockArgNames},
		verify.Hooks{
			Op: opCheck, WithSymbols: checkWithSymbols, Regions: regionCheck, SymbolUses: symbolCheck,
			Trait: traitCheck, RegionTrait: regionTraitCheck,
			Markers: accomp.AtomicMarkers + " ComposableOpInterface LoopTransformationInterface MapClauseOwningOpInterface " +
				"OutlineableOpenMPOpInterface RecipeInterface",
		},
		iface.Hooks{{Trait: "LoopWrapperInterface", Needs: iface.IsChild}},
	}
}
