package memref

import "github.com/mlirkit/mlirkit/core/iface"

var models = iface.Hooks{
	{Ops: "memref.alloca_scope", Edges: iface.OneRegionEdges},
	{Ops: "memref.dim", Speculatable: iface.HasValidDimension},
}
