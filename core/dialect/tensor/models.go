package tensor

import (
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
)

var models = iface.Hooks{
	{Ops: "tensor.dim", Speculatable: iface.HasValidDimension},
	{Ops: "tensor.extract", MayTrap: mayReadOutside},
}

func mayReadOutside(op ir.Operation) bool {
	for d, size := range op.Operand(0).Type().Shape() {
		if i, ok := iface.ConstantInt(op.Operand(1 + d)); !ok || i < 0 || i >= size {
			return true
		}
	}
	return false
}
