package pygen

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/mlirkit/mlirkit/core/build"
	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/release"
	"github.com/mlirkit/mlirkit/core/schema"
)

// opsModule returns the module with d's operations, and the names it exports.
// Whatever else it names starts with an underscore, out of the way of those.
func opsModule(d target) (text []byte, exported []string) {
	m := newModule("The operations of the `" + d.Name() + "` dialect.")
	m.line(`
# ruff: noqa: F401, I001
from __future__ import annotations

import typing as _t

from %[2]s import ir as _ir
from %[2]s_ir.build import accessors as _a, builder as _b
from . import _%[1]s_enum_gen%[3]s


class _Dialect:
    DIALECT_NAMESPACE = %[1]q`, d.Name(), d.top(), legacyImports(d))
	for _, op := range opsOf(d) {
		w := opWriter{m, d, op, paramsOf(op)}
		w.builder()
		w.class()
		w.function()
		exported = append(exported, op.Class, w.functionName())
	}
	m.line("")
	if exported != nil {
		m.exports(exported)
	} else {
		m.line("\n__all__: list[str] = []")
	}
	return m.Bytes(), exported
}

type opWriter struct {
	*module
	dialect target
	op      *schema.Op
	params  []build.Param
}

// A naming picks a parameter's name in the class or in the builder function.
type naming func(build.Param) string

func inClass(p build.Param) string    { return p.Field }
func inFunction(p build.Param) string { return p.Name }

func (w opWriter) functionName() string {
	_, mnemonic, _ := strings.Cut(w.op.Name, ".")
	name := build.Identifier(mnemonic)
	if name == w.op.Class {
		return name + "_"
	}
	return name
}

// each describes the parameters that have a role, in the order of the schema.
func (w opWriter) each(role build.Role, describe naming) []string {
	params := slices.DeleteFunc(slices.Clone(w.params), func(p build.Param) bool { return p.Role != role })
	slices.SortFunc(params, func(a, b build.Param) int { return a.Index - b.Index })
	items := make([]string, len(params))
	for i, p := range params {
		items[i] = describe(p)
	}
	return items
}

// arity returns the number that _ODS_OPERAND_SEGMENTS has for v.
func arity(v schema.Value) int {
	switch v.Arity {
	case schema.Single:
		return 1
	case schema.Optional:
		return 0
	}
	return -1
}

func arities(values []schema.Value) []string {
	var items []string
	for _, v := range values {
		items = append(items, strconv.Itoa(arity(v)))
	}
	return items
}

func isFixed(values []schema.Value) bool {
	return !slices.ContainsFunc(values, func(v schema.Value) bool { return v.Arity != schema.Single })
}

func isFlag(a schema.Attr) bool {
	return a.Constraint.Storage == "UnitAttr" && (a.Optional || a.Default != "")
}

// regions returns the fewest regions that the operation has, and whether it can
// have more.
func (w opWriter) regions() (fewest int, variadic bool) {
	n := len(w.op.Regions)
	if n > 0 && w.op.Regions[n-1].Variadic {
		return n - 1, true
	}
	return n, false
}

func (w opWriter) builder() {
	op := w.op
	groups := func(role build.Role, values []schema.Value) string {
		return tuple(w.each(role, func(p build.Param) string {
			return fmt.Sprintf("(%q, %d)", p.Name, arity(values[p.Index]))
		}))
	}
	attrs := w.each(build.RoleAttribute, func(p build.Param) string {
		a, kind := op.Attrs[p.Index], "1"
		if isFlag(a) {
			kind = "2"
		} else if p.Omit {
			kind = "0"
		}
		return fmt.Sprintf("(%q, %q, %q, %s)", a.Name, p.Name, builderKey(w.dialect, a.Constraint), kind)
	})
	var flags []string
	flag := func(name string, set bool) {
		if set {
			flags = append(flags, "_b."+name)
		}
	}
	flag("INFERS", op.Infers)
	flag("READS_ATTRIBUTES", op.Infers && constraint.InferenceReadsAttrs(op))
	flag("OPERAND_SEGMENTS", op.Has("AttrSizedOperandSegments"))
	flag("RESULT_SEGMENTS", op.Has("AttrSizedResultSegments") && !op.Infers)
	flag("FILLS", isLegacy(op) && op.Hooks&schema.HookBody != 0)
	if flags == nil {
		flags = []string{"0"}
	}
	ofRelease := ""
	if w.dialect.release != release.Default {
		ofRelease = ", " + strconv.Itoa(int(w.dialect.release))
	}
	fewest, _ := w.regions()
	w.line("\n\n_%s = _b.Builder(%q, %s, %s, %s, %d, %s%s)", op.Class, op.Name, groups(build.RoleResult, op.Results),
		groups(build.RoleOperand, op.Operands), tuple(attrs), fewest, strings.Join(flags, " | "), ofRelease)
}

// returnsValue reports whether the builder function can do without an object
// for the operation.
func (w opWriter) returnsValue() bool {
	_, variadic := w.regions()
	return len(w.op.Results) == 1 && isFixed(w.op.Results) && len(w.op.Successors) == 0 && !variadic
}

func annotation(p build.Param) string {
	one, list := "_t.Any", "_t.Any"
	switch p.Role {
	case build.RoleAttribute:
		return one
	case build.RoleResult, build.RoleResults:
		one, list = "_ir.Type", "_a.Types"
	case build.RoleOperand:
		one, list = "_a.Operand", "_a.Operands"
	case build.RoleSuccessor:
		one, list = "_ir.Block", "_a.Blocks"
	case build.RoleRegions:
		one = "int"
	}
	switch {
	case p.List:
		return list
	case p.Omit:
		return one + " | None"
	}
	return one
}

func (w opWriter) signature(name naming) string {
	var positional, keywords []string
	for i, p := range w.params {
		if text := name(p) + ": " + annotation(p); p.Keyword {
			keywords = append(keywords, text+" = None")
		} else if isLegacy(w.op) && onlyOptionalAttrs(w.params[i:]) {
			positional = append(positional, text+" = None")
		} else {
			positional = append(positional, text)
		}
	}
	return strings.Join(slices.Concat(positional, []string{"*"}, keywords), ", ") + ", loc: _a.Loc = None, ip: _a.Ip = None"
}

// arguments returns what to pass to Builder.operation or Builder.value.
func (w opWriter) arguments(name naming) string {
	types := []string{"results"}
	if !w.op.Infers {
		types = w.each(build.RoleResult, name)
	}
	args := slices.Concat(types, w.each(build.RoleOperand, name), w.each(build.RoleAttribute, name), []string{"loc, ip"})
	successors, more := w.each(build.RoleSuccessor, name), w.each(build.RoleRegions, name)
	if len(successors)+len(more) > 0 {
		args = append(append(args, tuple(successors)), more...)
	}
	return strings.Join(args, ", ")
}

// summary returns the operation's name with the names of its operands and results.
func (w opWriter) summary() string {
	names := func(values []schema.Value) string {
		var items []string
		for _, v := range values {
			name := v.Name
			if name == "" {
				name = "_"
			}
			items = append(items, name+[...]string{"...", "?", ""}[arity(v)+1])
		}
		return "(" + strings.Join(items, ", ") + ")"
	}
	return "`" + w.op.Name + "`: " + names(w.op.Operands) + " -> " + names(w.op.Results) + "."
}

func (w opWriter) class() {
	op := w.op
	w.line("\n\n@_a.generated\nclass %s(_ir.OpView):", op.Class)
	w.line("    \"\"\"%s%s\"\"\"\n\n    OPERATION_NAME = %q", w.summary(), reference(op), op.Name)
	if w.dialect.release != release.Default {
		w.line("    _RELEASE = %d", w.dialect.release)
	}
	if op.Has("AttrSizedOperandSegments") {
		w.line("    _ODS_OPERAND_SEGMENTS = [%s]  # noqa: RUF012", strings.Join(arities(op.Operands), ", "))
	}
	if op.Has("AttrSizedResultSegments") {
		w.line("    _ODS_RESULT_SEGMENTS = [%s]  # noqa: RUF012", strings.Join(arities(op.Results), ", "))
	}
	if fewest, variadic := w.regions(); variadic {
		w.line("    _ODS_REGIONS = (%d, False)", fewest)
	} else if fewest > 0 {
		w.line("    _ODS_REGIONS = (%d, True)", fewest)
	}
	w.accessors()
	if isLegacy(op) {
		w.legacyConstructor()
		return
	}
	w.line("\n    def __init__(self, %s) -> None:", w.signature(inClass))
	w.line("        self._op_ = _%s.operation(%s)", op.Class, w.arguments(inClass))
}

func (w opWriter) accessors() {
	define := func(name, format string, args ...any) {
		source := "_a."
		if isLegacy(w.op) {
			name, source = legacyAccessor(w.op, name)
		} else {
			name = build.Identifier(name)
		}
		switch name {
		case "":
		case "name", "result", "block", "location", "parent", "successors":
			// These hide a property of OpView, whose type may differ.
			w.line("    %s: _t.Any = %s%s", name, source, fmt.Sprintf(format, args...))
		default:
			w.line("    %s = %s%s", name, source, fmt.Sprintf(format, args...))
		}
	}
	groups := func(noun string, values []schema.Value) {
		for i, v := range values {
			if noun == "result" && v.Name == "result" && len(values) == 1 && isFixed(values) && !isLegacy(w.op) {
				continue // OpView has it
			}
			factory := [...]string{noun + "s", "optional_" + noun, noun}[arity(v)+1]
			define(v.Name, "%s(%d, %s)", factory, i, tuple(arities(values)))
		}
	}
	groups("operand", w.op.Operands)
	for _, a := range w.op.Attrs {
		switch {
		case a.Native:
		case isFlag(a):
			define(a.Name, "Flag(%q)", a.Name)
		case a.Optional:
			define(a.Name, "OptionalAttribute(%q)", a.Name)
		default:
			define(a.Name, "RequiredAttribute(%q)", a.Name)
		}
	}
	groups("result", w.op.Results)
	for i, r := range w.op.Regions {
		if r.Variadic {
			define(r.Name, "regions(%d)", i)
		} else {
			define(r.Name, "region(%d)", i)
		}
	}
}

func (w opWriter) function() {
	op := w.op
	returns, body := op.Class, "_a.viewed("+op.Class+", _"+op.Class+".operation("+w.arguments(inFunction)+"))"
	switch {
	case w.returnsValue():
		returns, body = "_ir.OpResult", "_"+op.Class+".value("+w.arguments(inFunction)+")"
	case !isFixed(op.Results):
		returns, body = "_t.Any", "_a.results_or_op("+body+")"
	case len(op.Results) == 1:
		returns, body = "_ir.OpResult", body+".operation.result"
	case len(op.Results) > 1:
		returns, body = "_ir.OpResultList", body+".results"
	}
	w.line("\n\ndef %s(%s) -> %s:", w.functionName(), w.signature(inFunction), returns)
	w.line("    \"\"\"Build %s\"\"\"\n    return %s", w.summary(), body)
}
