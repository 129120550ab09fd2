package pygen

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/mlirkit/mlirkit/core/build"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/rules"
	"github.com/mlirkit/mlirkit/core/schema"
)

// Everything is imported under a private name, as operations and their parts
// are called all sorts of things.
const opsImports = `
from __future__ import annotations

from .._ir import generated as _g
from . import _%s_enum_gen as _enums  # noqa: F401  (registers attribute builders)`

func opsModule(d *ir.Dialect) *module {
	m := newModule("The operations of the `%s` dialect.", d.Name())
	if len(d.OpNames()) > 0 {
		m.line(opsImports, d.Name())
	}
	for _, name := range d.OpNames() {
		op := operation{d.Op(name), build.Params(d.Op(name))}
		op.writeBuilder(m)
		op.writeClass(m)
		op.writeFunction(m)
	}
	return m
}

type operation struct {
	*schema.Op
	params []build.Param
}

func (op operation) builder() string { return "_" + op.Class }

func (op operation) function() string {
	_, short, _ := strings.Cut(op.Name, ".")
	return build.Identifier(short)
}

// param returns the parameter for an entry of one of the schema's lists.
func (op operation) param(role build.Role, index int) build.Param {
	for _, p := range op.params {
		if p.Role == role && p.Index == index {
			return p
		}
	}
	return build.Param{}
}

func arity(v schema.Value) string {
	return [...]string{schema.Single: "1", schema.Optional: "0", schema.Variadic: "-1", schema.Nested: "-1"}[v.Arity]
}

func isUnit(a schema.Attr) bool {
	return a.Constraint.Storage == "UnitAttr" && !a.Native
}

func (op operation) hasOneResult() bool {
	return len(op.Results) == 1 && op.Results[0].Arity == schema.Single
}

func (op operation) fixedRegions() int {
	if n := len(op.Regions); n > 0 && op.Regions[n-1].Variadic {
		return n - 1
	}
	return len(op.Regions)
}

func (op operation) groups(role build.Role, values []schema.Value) string {
	var groups []string
	for i, v := range values {
		groups = append(groups, fmt.Sprintf("(%q, %s)", op.param(role, i).Name, arity(v)))
	}
	return tuple(groups)
}

func (op operation) writeBuilder(m *module) {
	var attrs, flags []string
	for i, a := range op.Attrs {
		p, mode := op.param(build.RoleAttribute, i), "1"
		switch {
		case isUnit(a):
			mode = "_g.UNIT"
		case p.Omit:
			mode = "0"
		}
		attrs = append(attrs, fmt.Sprintf("(%q, %q, %q, %s)", a.Name, p.Name, a.Constraint.Builder, mode))
	}
	for _, flag := range []struct {
		name string
		set  bool
	}{
		{"INFERS", op.Infers},
		{"READS_ATTRIBUTES", op.Infers && rules.InferenceReadsAttrs(op.Op)},
		{"OPERAND_SEGMENTS", op.Has("AttrSizedOperandSegments")},
		{"RESULT_SEGMENTS", op.Has("AttrSizedResultSegments")},
	} {
		if flag.set {
			flags = append(flags, "_g."+flag.name)
		}
	}
	if len(flags) == 0 {
		flags = []string{"0"}
	}
	m.line("\n\n%s = _g.builder(%q, %s, %s, %s, %d, %s)", op.builder(), op.Name,
		op.groups(build.RoleResult, op.Results), op.groups(build.RoleOperand, op.Operands), tuple(attrs),
		op.fixedRegions(), strings.Join(flags, " | "))
}

func (op operation) annotation(p build.Param) string {
	var one string
	switch p.Role {
	case build.RoleResult, build.RoleResults:
		one = "_g.Type"
	case build.RoleOperand:
		one = "_g.Operand"
	case build.RoleSuccessor:
		one = "_g.Block"
	case build.RoleRegions:
		return "_g.Count"
	default:
		return "_g.Any"
	}
	if p.List {
		one += "s"
	}
	if p.Omit {
		one += " | None"
	}
	return one
}

// signature spells the parameters under the names that name picks.
func (op operation) signature(name func(build.Param) string) string {
	var positional, keywords []string
	for _, p := range op.params {
		if declared := name(p) + ": " + op.annotation(p); p.Keyword {
			keywords = append(keywords, declared+" = None")
		} else {
			positional = append(positional, declared)
		}
	}
	return strings.Join(slices.Concat(positional, []string{"*"}, keywords, []string{"loc: _g.Loc = None", "ip: _g.Ip = None"}), ", ")
}

// arguments spells the arguments of Builder.operation and Builder.value.
func (op operation) arguments(name func(build.Param) string) string {
	list := func(role build.Role, n int) string {
		names := make([]string, n)
		for i := range names {
			names[i] = name(op.param(role, i))
		}
		return tuple(names)
	}
	types := "results"
	if !op.Infers {
		types = list(build.RoleResult, len(op.Results))
	}
	args := []string{types, list(build.RoleOperand, len(op.Operands)), list(build.RoleAttribute, len(op.Attrs)), "loc", "ip"}
	if len(op.Successors) > 0 {
		args = append(args, list(build.RoleSuccessor, len(op.Successors)))
	}
	if op.fixedRegions() < len(op.Regions) {
		args = append(args, "more_regions="+name(op.param(build.RoleRegions, 0)))
	}
	return strings.Join(args, ", ")
}

func field(p build.Param) string { return p.Field }
func snake(p build.Param) string { return p.Name }

func (op operation) writeClass(m *module) {
	m.exports = append(m.exports, op.Class)
	m.line("\n\n@_g.register\nclass %s(_g.OpView):\n    \"\"\"The operation `%s`.\"\"\"\n", op.Class, op.Name)
	m.line("    OPERATION_NAME = %q", op.Name)
	if len(op.Regions) > 0 {
		exact := map[bool]string{true: "True", false: "False"}[op.fixedRegions() == len(op.Regions)]
		m.line("    _ODS_REGIONS = (%d, %s)", op.fixedRegions(), exact)
	}
	for _, side := range []struct {
		name, trait string
		values      []schema.Value
	}{{"OPERAND", "AttrSizedOperandSegments", op.Operands}, {"RESULT", "AttrSizedResultSegments", op.Results}} {
		if op.Has(side.trait) {
			var arities []string
			for _, v := range side.values {
				arities = append(arities, arity(v))
			}
			m.line("    _ODS_%s_SEGMENTS = [%s]", side.name, strings.Join(arities, ", "))
		}
	}
	op.writeAccessors(m)
	m.line("\n    def __init__(self, %s) -> None:", op.signature(field))
	m.line("        self._op = %s.operation(%s)", op.builder(), op.arguments(field))
}

func (op operation) writeAccessors(m *module) {
	accessor := func(name, annotation, call string, args ...any) {
		switch name {
		case "":
			return
		case "result", "block", "parent", "location", "successors", "walk", "clone", "erase":
			// These hide a member of OpView.
			if name != "result" || annotation != "_g.OpResult" {
				annotation = "_g.Any"
			}
		}
		m.line("    %s: %s = _g."+call, append([]any{build.Identifier(name), annotation}, args...)...)
	}
	byArity := func(v schema.Value, one, many string) string {
		return [...]string{schema.Single: one, schema.Optional: one + " | None", schema.Variadic: many, schema.Nested: many}[v.Arity]
	}
	for i, v := range op.Operands {
		accessor(v.Name, byArity(v, "_g.Value", "_g.OpOperandList"), "operand(%s, %d)", op.builder(), i)
	}
	for _, a := range op.Attrs {
		kind := "attribute"
		if isUnit(a) {
			kind = "flag"
		} else if a.Optional {
			kind = "optional_attribute"
		}
		accessor(a.Name, "_g.Any", "%s(%s)", kind, strconv.Quote(a.Name))
	}
	for i, v := range op.Results {
		accessor(v.Name, byArity(v, "_g.OpResult", "_g.OpResultList"), "result(%s, %d)", op.builder(), i)
	}
	for i, r := range op.Regions {
		if r.Variadic {
			accessor(r.Name, "_g.RegionSequence", "regions(%d)", i)
		} else {
			accessor(r.Name, "_g.Region", "region(%d)", i)
		}
	}
}

func (op operation) writeFunction(m *module) {
	name := op.function()
	m.exports = append(m.exports, name)

	var forwarded []string
	for _, p := range op.params {
		forwarded = append(forwarded, p.Field+"="+p.Name)
	}
	body := op.Class + "(" + strings.Join(append(forwarded, "loc=loc", "ip=ip"), ", ") + ")"
	returns, doc := "_g.Any", "its result, its results if it has several, or the operation if it has none"
	switch {
	case len(op.Results) == 0:
		returns, doc = op.Class, "the operation"
	case op.hasOneResult() && len(op.Successors) == 0 && op.fixedRegions() == len(op.Regions):
		returns, doc, body = "_g.OpResult", "its result", op.builder()+".value("+op.arguments(snake)+")"
	default:
		body = "_g.outcome(" + body + ")"
	}
	m.line("\n\ndef %s(%s) -> %s:", name, op.signature(snake), returns)
	m.line("    \"\"\"Build `%s`, and return %s.\"\"\"\n    return %s", op.Name, doc, body)
}
