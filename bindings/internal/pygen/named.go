package pygen

import (
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/build"
	"github.com/mlirkit/mlirkit/core/schema"
)

// namedModule returns the builders, in the form f(*ins, outs=[...]), of d's
// operations that have a standard body over lists of inputs and outputs.
func namedModule(d target) (text []byte, exported []string) {
	m, types := new(module), newAnnotator(d)
	for _, op := range opsOf(d) {
		if op.Hooks&schema.HookBody == 0 || len(op.Operands) != 2 || isFixed(op.Operands) {
			continue
		}
		w := opWriter{m, types, d, op, build.Params(op)}
		attrs := w.each(build.RoleAttribute, func(p build.Param) string {
			if p.Omit {
				return p.Name + ": " + w.annotation(p) + " = None"
			}
			return p.Name + ": " + w.annotation(p)
		})
		params := slices.Concat([]string{"*ins: ir.Operand, outs: ir.Operands"}, attrs, []string{"emit_generic: bool = False"})
		m.line("\n\ndef %s(%s, %s) -> ir.OpResult | Any:",
			w.functionName(), strings.Join(params, ", "), siteParams)
		m.line("%s", w.namedHelp())
		values := tuple(w.each(build.RoleAttribute, inFunction))
		m.line("    return _build(_gen._%s, ins, outs, %s, loc, ip, %d, emit_generic)", op.Class, values, windowRank(op))
		exported = append(exported, w.functionName())
	}
	m.line("")
	m.exports(exported)
	head := newModule("Builders of the `" + d.Name() + "` dialect's named operations, which fill in their bodies.")
	types.imports(head, "from . import _"+d.Name()+"_ops_gen as _gen\nfrom "+d.sibling("builtin")+"_structured import build_named as _build")
	return append(head.Bytes(), m.Bytes()...), exported
}

// windowRank returns how many strides op takes.
func windowRank(op *schema.Op) int64 {
	for _, a := range op.Attrs {
		shape := find(a.Constraint.Pred, func(e *schema.Expr) bool { return e.Op == schema.ExprList })
		if a.Name == "strides" && shape != nil && len(shape.Ints) == 1 {
			return shape.Ints[0]
		}
	}
	return 0
}
