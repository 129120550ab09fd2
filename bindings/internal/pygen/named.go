package pygen

import (
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/build"
	"github.com/mlirkit/mlirkit/core/release"
	"github.com/mlirkit/mlirkit/core/schema"
)

// namedModule returns the builders, in the form f(*ins, outs=[...]), of d's
// operations that have a standard body over lists of inputs and outputs.
func namedModule(d target) (text []byte, exported []string) {
	m := newModule("Builders of the `" + d.Name() + "` dialect's named operations, which fill in their bodies.")
	if d.release != release.Default {
		m.line("\n# isort: skip_file")
	}
	m.line(`
from __future__ import annotations

import typing as _t

from %s_ir.build import accessors as _a
from . import _%s_ops_gen as _gen
from %s_structured import build_named as _build`, d.top(), d.Name(), d.sibling("builtin"))
	for _, op := range opsOf(d) {
		if op.Hooks&schema.HookBody == 0 || len(op.Operands) != 2 || isFixed(op.Operands) {
			continue
		}
		w := opWriter{m, d, op, build.Params(op)}
		attrs := w.each(build.RoleAttribute, func(p build.Param) string {
			if p.Omit {
				return p.Name + ": _t.Any = None"
			}
			return p.Name + ": _t.Any"
		})
		params := slices.Concat([]string{"*ins: _a.Operand, outs: _a.Operands"}, attrs)
		m.line("\n\ndef %s(%s, loc: _a.Loc = None, ip: _a.Ip = None) -> _t.Any:", w.functionName(), strings.Join(params, ", "))
		m.line("    \"\"\"Build `%s` with its body. An output that is a tensor gives a result.\"\"\"", op.Name)
		values := tuple(w.each(build.RoleAttribute, inFunction))
		m.line("    return _build(_gen._%s, ins, outs, %s, loc, ip, %d)", op.Class, values, windowRank(op))
		exported = append(exported, w.functionName())
	}
	m.line("")
	m.exports(exported)
	return m.Bytes(), exported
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
