// Package armsve is the arm_sve dialect: instructions of Arm's Scalable Vector Extension.
package armsve

import (
	_ "embed"
	"slices"

	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/ir"
)

// Schema is the text of the schema.
//
//go:embed arm_sve.schema
var Schema string

// Hooks returns the code for what the schema cannot state.
func Hooks() []any { return []any{constraint.Hooks{Computation: computation}} }

func computation(name string) constraint.Computation {
	if name == "arm_sve.svbool" {
		return widened
	}
	return nil
}

// widened gives vector<2x[16]xi1> for vector<2x[4]xi1>.
func widened(args []ir.Node) ir.Type {
	t := args[0].AsType()
	if !t.IsVector() || t.Rank() == 0 {
		return ir.Type{}
	}
	shape := slices.Clone(t.Shape())
	shape[len(shape)-1] = 16
	return t.Context().Vector(shape, t.Elem(), t.ScalableDims())
}
