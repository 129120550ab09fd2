package linalg

import (
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

var models = iface.Hooks{{Ops: "linalg.pack linalg.unpack", Speculatable: hasWholeTiles, MayTrap: iface.HasDynamicPart}}

// hasWholeTiles is false if a tile of unknown size may not divide its dimension.
func hasWholeTiles(op ir.Operation) bool {
	padded := op.Name() == "linalg.pack" && op.Count("padding_value") > 0
	return padded || verify.CountDynamic(op.Inherent("static_inner_tiles").Ints()) == 0
}
