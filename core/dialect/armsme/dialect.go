// Package armsme is the arm_sme dialect: the tiles of Arm's Scalable Matrix Extension.
package armsme

import (
	_ "embed"

	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/verify"
)

// Schema is the text of the schema.
//
//go:embed arm_sme.schema
var Schema string

// Hooks returns the code for what the schema cannot state.
func Hooks() []any {
	return []any{constraint.Hooks{Computation: computation}, verify.Hooks{Trait: traitCheck}}
}

func computation(name string) constraint.Computation {
	if name == "arm_sme.square" {
		return square
	}
	return nil
}

// square gives vector<[4]x[4]xf32> for vector<[4]xf32>.
func square(args []ir.Node) ir.Type {
	t := args[0].AsType()
	if !t.IsVector() || t.Rank() == 0 {
		return ir.Type{}
	}
	size := t.Shape()[0]
	return t.Context().Vector([]int64{size, size}, t.Elem(), []bool{true, true})
}

func traitCheck(trait string) verify.TraitCheck {
	if trait == "ArmSMETileOpInterface" {
		return verifyTileID
	}
	return nil
}

// verifyTileID checks the discardable attribute that the allocation of tiles leaves.
func verifyTileID(op ir.Operation, _ *schema.Trait) error {
	if id := op.Attr("tile_id"); id.Kind() == ir.IntegerAttr && !id.Type().IsInt(32) {
		return op.Errorf("tile ID should be a 32-bit signless integer")
	}
	return nil
}
