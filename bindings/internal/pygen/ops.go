package pygen

import (
	"cmp"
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
// Whatever else it names starts with an underscore, or is used in annotations.
func opsModule(d target) (text []byte, exported []string) {
	m, types := new(module), newAnnotator(d)
	types.hasBuilders = true
	if d.extension == "" {
		m.line("\n\nclass _Dialect(ir.Dialect):\n    DIALECT_NAMESPACE = %q", d.Name())
	} else {
		m.line("from ._%s_ops_gen import _Dialect", d.Name())
	}
	for _, op := range opsOf(d) {
		if op.Extension != d.extension {
			continue
		}
		w := opWriter{m, types, d, op, paramsOf(op)}
		w.builder()
		w.class()
		w.function()
		exported = append(exported, op.Class, w.functionName())
	}
	m.line("")
	m.exports(append(slices.Clone(exported), "builtins")) // as upstream's `import *` gives
	m.complete("")
	head := newModule("The operations of " + d.title() + ".")
	types.imports(head, fmt.Sprintf("import builtins\nfrom %s import _lazy\nfrom %[1]s_ir.build import accessors as _a, builder as _b\n"+
		"from . import _%s_enum_gen%s", d.top(), d.Name(), legacyImports(d)+shortImport(d)))
	return append(head.Bytes(), m.Bytes()...), exported
}

type opWriter struct {
	*module
	types   *annotator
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

func (w opWriter) annotation(p build.Param) string {
	var one, list string
	switch p.Role {
	case build.RoleAttribute:
		one = w.types.takes(w.op.Attrs[p.Index].Constraint)
		if isFlag(w.op.Attrs[p.Index]) {
			one = "bool | ir.UnitAttr"
		}
	case build.RoleResult, build.RoleResults:
		one, list = "ir.Type", "Sequence[ir.Type] | None"
	case build.RoleOperand:
		one, list = "ir.Operand", "ir.Operands"
	case build.RoleSuccessor:
		one, list = "ir.Block", "Sequence[ir.Block]"
	case build.RoleRegions:
		one = "int"
	}
	if w.takesIntegers(p) {
		one, list = one+" | Sequence[ir.Operand | int]", list+" | Sequence[ir.Operand | int]"
	}
	switch {
	case p.List:
		return list
	case p.Omit || w.isShort(p):
		return one + " | None"
	}
	return one
}

// onlyDefaults reports whether each of params that goes by position is a native property
// that has a default. Upstream requires those, though it ignores them.
func (w opWriter) onlyDefaults(params []build.Param) bool {
	return !slices.ContainsFunc(params, func(p build.Param) bool {
		return !p.Keyword && (p.Role != build.RoleAttribute || !p.Omit || !w.op.Attrs[p.Index].Native)
	})
}

func (w opWriter) signature(name naming) string {
	var positional, keywords []string
	for i, p := range w.params {
		if text := name(p) + ": " + w.annotation(p); p.Keyword {
			keywords = append(keywords, text+" = None")
		} else if w.isShort(p) || isLegacy(w.op) && onlyOptionalAttrs(w.params[i:]) || w.onlyDefaults(w.params[i:]) {
			positional = append(positional, text+" = None")
		} else {
			positional = append(positional, text)
		}
	}
	return strings.Join(slices.Concat(positional, []string{"*"}, keywords), ", ") + ", " + siteParams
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
func (w opWriter) summary(name naming) string {
	names := func(role build.Role, values []schema.Value) string {
		var items []string
		for i, v := range values {
			item := cmp.Or(v.Name, "_")
			if at := slices.IndexFunc(w.params, func(p build.Param) bool { return p.Role == role && p.Index == i }); at >= 0 {
				item = name(w.params[at])
			}
			items = append(items, item+[...]string{"...", "?", ""}[arity(v)+1])
		}
		return "(" + strings.Join(items, ", ") + ")"
	}
	return "`" + w.op.Name + "`: " + names(build.RoleOperand, w.op.Operands) + " -> " + names(build.RoleResult, w.op.Results) + "."
}

func (w opWriter) class() {
	op := w.op
	w.line("\n\n@_a.generated\nclass %s(ir.OpView):", op.Class)
	w.line("%s\n\n    OPERATION_NAME = %q", w.classHelp(), op.Name)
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
	if isLegacy(op) {
		w.legacyConstructor()
	} else {
		w.line("\n    def __init__(self, %s) -> None:", w.signature(inClass))
		w.shortForms("        ")
		w.line("        self._op_ = _%s.operation(%s)", op.Class, w.arguments(inClass))
	}
	w.accessors() // last, or one named like its enum would hide that from the signature
}

func (w opWriter) accessors() {
	// factory is in the module of accessors. If it is a generic class, gives is its argument.
	define := func(name, factory, gives, format string, args ...any) {
		source := "_a."
		if isLegacy(w.op) {
			name, source = legacyAccessor(w.op, name)
		} else {
			name = build.Identifier(name)
		}
		annotation, remark := "", ""
		if gives != "" {
			annotation = ": " + source + factory + "[" + gives + "]"
		}
		switch name {
		case "":
			return
		case "name", "result", "block", "location", "parent", "successors":
			// These hide a property of OpView, whose type may differ.
			remark = "  # type: ignore[assignment, unused-ignore]"
		}
		w.line("    %s%s = %s%s(%s)%s", name, annotation, source, factory, fmt.Sprintf(format, args...), remark)
	}
	groups := func(noun string, values []schema.Value) {
		for i, v := range values {
			if noun == "result" && v.Name == "result" && len(values) == 1 && isFixed(values) && !isLegacy(w.op) {
				continue // OpView has it
			}
			factory := [...]string{noun + "s", "optional_" + noun, noun}[arity(v)+1]
			define(v.Name, factory, "", "%d, %s", i, tuple(arities(values)))
		}
	}
	groups("operand", w.op.Operands)
	for _, a := range w.op.Attrs {
		switch {
		case a.Native:
		case isFlag(a):
			define(a.Name, "Flag", "", "%q", a.Name)
		case a.Optional:
			define(a.Name, "OptionalAttribute", w.types.gives(a.Constraint)+" | None", "%q", a.Name)
		default:
			define(a.Name, "RequiredAttribute", w.types.gives(a.Constraint), "%q", a.Name)
		}
	}
	groups("result", w.op.Results)
	for i, r := range w.op.Regions {
		if r.Variadic {
			define(r.Name, "regions", "", "%d", i)
		} else {
			define(r.Name, "region", "", "%d", i)
		}
	}
}

// outcome returns the type of what the builder function gives for a number of results.
func (w opWriter) outcome(results int) string {
	return [...]string{w.op.Class, "ir.OpResult", "ir.OpResultList"}[min(results, 2)]
}

// overloads tells a type checker what the builder function gives with and without
// a result that is optional, if all others are fixed.
func (w opWriter) overloads() {
	varying := slices.DeleteFunc(slices.Clone(w.op.Results), func(v schema.Value) bool { return v.Arity == schema.Single })
	if len(varying) != 1 || varying[0].Arity != schema.Optional || w.op.Infers {
		return
	}
	w.line("\n\nif TYPE_CHECKING:")
	for absent, given := range []string{": ir.Type,", ": None,"} {
		signature := strings.Replace(w.signature(inFunction), ": ir.Type | None,", given, 1)
		w.line("    @overload\n    def %s(%s) -> %s: ...", w.functionName(), signature, w.outcome(len(w.op.Results)-absent))
	}
}

func (w opWriter) function() {
	op := w.op
	returns, body := op.Class, "_a.viewed("+op.Class+", _"+op.Class+".operation("+w.arguments(inFunction)+"))"
	switch {
	case w.returnsValue():
		returns, body = "ir.OpResult", "_"+op.Class+".value("+w.arguments(inFunction)+")"
	case !isFixed(op.Results):
		// A union of the three outcomes would flag each right use of one.
		w.overloads()
		returns, body = "Any", "_a.results_or_op("+body+")"
	case len(op.Results) == 1:
		returns, body = "ir.OpResult", body+".operation.result"
	case len(op.Results) > 1:
		returns, body = "ir.OpResultList", body+".results"
	}
	w.line("\n\ndef %s(%s) -> %s:", w.functionName(), w.signature(inFunction), returns)
	w.line("%s", w.functionHelp())
	w.shortForms("    ")
	w.line("    return %s", body)
}
