package cf

import (
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
)

var models = iface.Hooks{
	// An assertion counts as a write, which keeps it from being erased.
	{Ops: "cf.assert", Effects: func(ir.Operation) iface.Effects { return iface.Writes | iface.Lasting }},
	{Ops: "cf.cond_br", Choose: iface.FirstIfTrue},
	{Ops: "cf.switch", Choose: iface.ByCaseValue},
}
