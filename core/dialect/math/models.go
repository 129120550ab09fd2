package math

import "github.com/mlirkit/mlirkit/core/iface"

// Zero has no negative power.
var models = iface.Hooks{{Ops: "math.ipowi", MayTrap: iface.Always}}
