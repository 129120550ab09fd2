package gpu

import (
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
)

var models = iface.Hooks{
	{Ops: "gpu.block_dim gpu.cluster_dim gpu.cluster_dim_blocks gpu.grid_dim gpu.num_subgroups gpu.subgroup_size", Positive: true},
	// It may move if it names the lane to read.
	{Ops: "gpu.subgroup_broadcast", Speculatable: func(op ir.Operation) bool { return op.NumOperands() == 2 }},
	{Ops: "gpu.warp_execute_on_lane_0", Edges: warpEdges},
}

// warpEdges passes no values, as those change type on the way in and out.
func warpEdges(_ ir.Operation, edges []iface.Edge) []iface.Edge {
	return append(edges, iface.Edge{From: iface.Parent, To: 0}, iface.Edge{From: 0, To: iface.Parent, Unchecked: true})
}
