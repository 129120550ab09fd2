package llvm

import (
	"strings"

	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
)

var models = iface.Hooks{
	{Ops: "llvm.inline_asm", Effects: asmEffects},
	{Ops: "llvm.load llvm.store", Effects: accessEffects},
	{Ops: "llvm.udiv", Speculatable: iface.HasSafeDivisor},
	{Ops: "llvm.sdiv", Speculatable: iface.HasSafeSignedDivisor},
	{Ops: "llvm.cond_br", Choose: iface.FirstIfTrue},
	{Ops: "llvm.switch", Choose: iface.ByCaseValue},
	{Ops: "llvm.mlir.poison llvm.mlir.undef llvm.mlir.zero", Constant: namesake},
	{Ops: landingpadOp, PinsOperands: true},
	{Ops: "llvm.dso_local_equivalent", Constant: localEquivalent},
	{Ops: "llvm.urem", MayTrap: iface.HasUnsafeDivisor},
	{Ops: "llvm.srem", MayTrap: iface.HasUnsafeSignedDivisor},
}

const anyAccess = iface.Reads | iface.Writes | iface.Lasting

func asmEffects(op ir.Operation) iface.Effects {
	if op.Inherent("has_side_effects").IsNil() {
		return 0
	}
	return anyAccess
}

func accessEffects(op ir.Operation) iface.Effects {
	const unordered = 1 // the strongest ordering that lets no other thread's writes in
	switch {
	case !op.Inherent("volatile_").IsNil() || op.Inherent("ordering").Int() > unordered:
		return anyAccess
	case op.NumResults() == 0:
		return iface.Writes | iface.Lasting
	}
	return iface.Reads
}

// namesake returns #llvm.undef for llvm.mlir.undef, and so on. The zero of numbers is a number.
func namesake(op ir.Operation) ir.Attribute {
	if op.Name() == "llvm.mlir.zero" {
		if value := zero(iface.Results(op).Type(0)); !value.IsNil() {
			return value
		}
	}
	return op.Context().AttrLiteral("#llvm." + strings.TrimPrefix(op.Name(), "llvm.mlir."))
}

// localEquivalent is not the bare symbol, which is the value of an llvm.mlir.addressof.
func localEquivalent(op ir.Operation) ir.Attribute {
	return op.Context().DefinedAttr("llvm.dso_local_equivalent", op.Attr("function_name").Node)
}
