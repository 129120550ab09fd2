package arith

import "github.com/mlirkit/mlirkit/core/iface"

var models = iface.Hooks{
	{Ops: "arith.divui arith.ceildivui", Speculatable: iface.HasSafeDivisor},
	{Ops: "arith.divsi arith.ceildivsi", Speculatable: iface.HasSafeSignedDivisor},
	{Ops: "arith.remui", MayTrap: iface.HasUnsafeDivisor},
	{Ops: "arith.remsi arith.floordivsi", MayTrap: iface.HasUnsafeSignedDivisor},
}
