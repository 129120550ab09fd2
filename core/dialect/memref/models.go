package memref

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
)

var models = iface.Hooks{
	{Ops: "memref.alloca_scope", Edges: iface.OneRegionEdges},
	{Ops: "memref.dim", Speculatable: iface.HasValidDimension},
	{Ops: "memref.subview memref.expand_shape memref.view", MaySpoil: iface.HasDynamicPart},
	{Ops: "memref.collapse_shape", MaySpoil: func(op ir.Operation) bool { return !op.Operand(0).Type().HasIdentityLayout() }},
	{Ops: "memref.reinterpret_cast memref.reshape", MayTrap: iface.Always},
	{Ops: "memref.cast", MayTrap: mayClaimTooMuch},
}

// mayClaimTooMuch reports whether the result of a cast may state a size, a stride or an offset that its source does not.
func mayClaimTooMuch(op ir.Operation) bool {
	from, to := op.Operand(0).Type(), op.Result(0).Type()
	if !from.HasRank() || !to.HasRank() {
		return to.HasRank()
	}
	had, hadOffset, _ := affine.StridesAndOffset(from)
	has, hasOffset, _ := affine.StridesAndOffset(to)
	known, claimed := slices.Concat(from.Shape(), had, []int64{hadOffset}), slices.Concat(to.Shape(), has, []int64{hasOffset})
	return to.HasIdentityLayout() && !from.HasIdentityLayout() ||
		!slices.EqualFunc(known, claimed, func(a, b int64) bool { return a == b || b == ir.Dynamic })
}
