package tensor

import "github.com/mlirkit/mlirkit/core/iface"

var models = iface.Hooks{{Ops: "tensor.dim", Speculatable: iface.HasValidDimension}}
