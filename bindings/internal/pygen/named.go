package pygen

import (
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/build"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
)

// namedModule defines, for each operation of d that has a standard body and
// lists of inputs and outputs, a function in the form f(*ins, outs=...).
func namedModule(d *ir.Dialect) *module {
	m := newModule("The named operations of the `%s` dialect, with their bodies.", d.Name())
	m.line("\nfrom __future__ import annotations\n\nfrom .._ir import generated as _g")
	m.line("from . import _%s_ops_gen as _gen\nfrom . import _structured", d.Name())
	for _, name := range d.OpNames() {
		op := operation{d.Op(name), build.Params(d.Op(name))}
		if op.Hooks&schema.HookBody == 0 || op.Operands[0].Arity != schema.Variadic {
			continue
		}
		params, attrs := []string{"*ins: _g.Operand", "outs: _g.Operands"}, make([]string, len(op.Attrs))
		for i := range attrs {
			p := op.param(build.RoleAttribute, i)
			if attrs[i] = p.Name; p.Omit {
				params = append(params, p.Name+": _g.Any = None")
			} else {
				params = append(params, p.Name+": _g.Any")
			}
		}
		// Upstream writes those with indexing maps by hand, and they return differently.
		builds := "named"
		if slices.Contains(attrs, "indexing_maps") {
			builds = "matmul_like"
		}
		m.exports = append(m.exports, op.function())
		m.line("\n\ndef %s(%s, loc: _g.Loc = None, ip: _g.Ip = None) -> _g.Any:", op.function(), strings.Join(params, ", "))
		m.line("    \"\"\"Build `%s` with its body. On tensors, return its result.\"\"\"", name)
		m.line("    return _structured.%s(_gen.%s, ins, outs, %s, loc, ip)", builds, op.builder(), tuple(attrs))
	}
	return m
}
