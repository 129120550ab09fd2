package shape

import "github.com/mlirkit/mlirkit/core/iface"

var models = iface.Hooks{{Ops: "shape.assuming", Edges: iface.OneRegionEdges}}
