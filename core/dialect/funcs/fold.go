package funcs

import (
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rewrite"
)

var rewrites = rewrite.Hooks{
	Patterns:    []rewrite.Pattern{{Name: "CallKnownFunction", Ops: "func.call_indirect", Apply: callDirectly}},
	Materialize: materialize,
}

func materialize(value ir.Attribute, t ir.Type) string {
	if value.IsFlatSymbolRef() && t.Kind() == ir.FunctionType {
		return "func.constant"
	}
	return ""
}

func callDirectly(r *rewrite.Rewriter, op ir.Operation) bool {
	_, function, arguments := iface.Call(op)
	callee := iface.Constant(function)
	return callee.IsFlatSymbolRef() && r.ReplaceWith(op, "func.call", "callee", callee, arguments,
		"arg_attrs", op.Inherent("arg_attrs"), "res_attrs", op.Inherent("res_attrs"))
}
