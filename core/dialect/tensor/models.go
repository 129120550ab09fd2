package tensor

import (
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
)

var models = iface.Hooks{
	{Ops: "tensor.dim", Speculatable: iface.HasValidDimension},
	{Ops: "tensor.extract tensor.insert", MaySpoil: mayLieOutside},
	{Ops: "tensor.extract_slice tensor.insert_slice tensor.expand_shape tensor.pad tensor.concat tensor.empty tensor.splat",
		MaySpoil: iface.HasDynamicPart},
	{Ops: "tensor.reshape", MaySpoil: iface.Always, MayTrap: hasUnrankedPart},
	{Ops: "tensor.gather tensor.scatter", MayTrap: iface.Always},
}

func hasUnrankedPart(op ir.Operation) bool {
	return !op.Operand(0).Type().HasRank() || !op.Result(0).Type().HasRank()
}

func mayLieOutside(op ir.Operation) bool {
	indices := iface.Group(op, "indices")
	for d, size := range op.Operand(indices.Start() - 1).Type().Shape() {
		if i, ok := iface.ConstantInt(indices.At(d)); !ok || i < 0 || i >= size {
			return true
		}
	}
	return false
}
