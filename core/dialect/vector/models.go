package vector

import (
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
)

var models = iface.Hooks{
	{Ops: "vector.transfer_read vector.transfer_write", MaySpoil: iface.HasDynamicPart},
	{Ops: "vector.extract vector.insert", MaySpoil: func(op ir.Operation) bool { return op.Count("dynamic_position") > 0 }},
}
