package pygen

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/build"
	"github.com/mlirkit/mlirkit/core/release"
	"github.com/mlirkit/mlirkit/core/schema"
)

// enumModule returns the module with d's enums, own and borrowed, which
// registers the attribute builders that d's operations need.
func enumModule(d target) []byte {
	m := newModule("The enums and attribute builders of the `" + d.Name() + "` dialect.")
	m.line("\n# ruff: noqa: F401, I001, PIE796, RUF100\nfrom enum import IntEnum, IntFlag, auto\n")
	m.line("from %s import _lazy\nfrom %[1]s_ir.build import enums as _e\nfrom %[1]sir import register_attribute_builder", d.top())
	for _, name := range d.AllEnumNames() {
		if e := d.Enum(name); e.Dialect != d.Name() {
			m.line("from %s_%s_enum_gen import %s", d.sibling(e.Dialect), e.Dialect, name)
		}
	}
	registered := map[string]string{}
	for _, name := range d.EnumNames() {
		e := d.Enum(name)
		enumClass(m, e)
		if e.Builder != "" {
			registered[e.Builder] = integerBuilder(e)
		}
	}
	for _, name := range d.AttrNames() {
		if def := d.Attr(name); def.Builder != "" && enumOf(def) != nil {
			registered[def.Builder] = definedBuilder(def)
		}
	}
	if d.release != release.Default {
		clear(registered) // these keys are the default release's
	}
	implied := map[string]string{}
	for _, op := range opsOf(d) {
		for _, a := range op.Attrs {
			key := builderKey(d, a.Constraint)
			if builder := impliedBuilder(d, a.Constraint); builder != "" && registered[key] == "" {
				implied[key] = builder
			}
		}
	}
	if len(registered)+len(implied) > 0 {
		m.line("")
	}
	for _, key := range slices.Sorted(maps.Keys(registered)) {
		m.line("_%s = _e.register(%q, %s)", strings.ToLower(key), key, registered[key])
	}
	for _, key := range slices.Sorted(maps.Keys(implied)) {
		m.line("_e.fall_back(%q, %s)", key, implied[key])
	}
	m.exports(append(d.AllEnumNames(), "IntEnum", "IntFlag", "auto", "register_attribute_builder")) // as upstream's `import *` gives
	m.complete("")
	return m.Bytes()
}

func enumClass(m *module, e *schema.Enum) {
	base, separator := "Enum", ""
	if e.Flags {
		base, separator = "Flags", fmt.Sprintf(", %q", e.Separator)
	}
	m.line("\n\nclass %s(_e.%s):", e.Name, base)
	m.line("    \"\"\"The enum `%s` of the `%s` dialect.\"\"\"\n", e.Name, e.Dialect)
	var texts []string
	for _, c := range e.Cases {
		name := caseName(c.Symbol)
		m.line("    %s = %d", name, c.Value)
		if c.Text != name {
			texts = append(texts, fmt.Sprintf("%q: %q", name, c.Text))
		}
	}
	m.line("\n\n_e.spell(%s, {%s}%s)", e.Name, strings.Join(texts, ", "), separator)
}

// caseName is build.Identifier, except that the names of OpView's members are
// free in an enum.
func caseName(symbol string) string {
	switch symbol {
	case "attributes", "context", "create", "ip", "loc", "operands", "operation", "print", "regions", "results", "verify":
		return symbol
	}
	return build.Identifier(symbol)
}

// enumOf returns the enum that is all that def holds, or nil.
func enumOf(def *schema.Def) *schema.Enum {
	if def == nil || len(def.Params) != 1 || def.Params[0].List {
		return nil
	}
	return def.Params[0].Enum
}

func integerBuilder(e *schema.Enum) string {
	return fmt.Sprintf("_e.IntegerBuilder(%s, %d)", e.Name, e.Width)
}

func definedBuilder(def *schema.Def) string {
	syntax := "#" + def.Name + "<{}>"
	if strings.HasPrefix(def.Format, "$") {
		syntax = "#" + strings.Replace(def.Name, ".", "<", 1) + " {}>"
	}
	return fmt.Sprintf("_e.DefinedBuilder(%s, %q, %q)", enumOf(def).Name, def.Name, syntax)
}

// builderKey returns the kind under which the builder for k is looked up.
// Releases number their enums differently, so each has kinds of its own.
func builderKey(d target, k *schema.Constraint) string {
	if d.release != release.Default && impliedBuilder(d, k) != "" {
		return fmt.Sprintf("llvm%d.%s.%s", d.release, d.Name(), k.Name)
	}
	if k.Builder == "" {
		return d.Name() + "." + k.Name
	}
	return k.Builder
}

// builtinKey matches the kinds that mlirkit.ir has builders for.
var builtinKey = regexp.MustCompile(
	`^((Dense|F\d|Index|Bool|Str|Symbol|FlatSymbol|Type|AffineMap|Dict)\w*|[SU]?I\d+(Array|SmallVectorArray|Elements)?|` +
		`MemRefType|IntegerSet|Unit|Array)Attr$`)

// impliedBuilder returns an expression for the builder that k calls for, or "" if
// there is one elsewhere or plain values cannot stand for such an attribute.
func impliedBuilder(d target, k *schema.Constraint) string {
	switch {
	case builtinKey.MatchString(k.Builder):
	case enumOf(d.Attr(k.Storage)) != nil:
		return definedBuilder(d.Attr(k.Storage))
	case k.Enum != nil && k.Storage == "IntegerAttr":
		return integerBuilder(k.Enum)
	case itemEnum(d, k) != nil:
		return "_e.array_of(" + definedBuilder(itemEnum(d, k)) + ")"
	case k.Storage == "IntegerAttr" && k.Type == "":
		return "_e.unbounded"
	case k.IsOptionalInteger():
		return fmt.Sprintf("_e.optional_integer(%q)", k.Type)
	case impliedKind(k) != "":
		return fmt.Sprintf("_e.same_as(%q)", impliedKind(k))
	}
	return ""
}

var denseArray = regexp.MustCompile(`^Dense\w+ArrayAttr$`)

// integerKinds has the builders of integers by their type. One of any type takes what that of i64 takes.
var integerKinds = map[string]string{"": "I64Attr", "i32": "I32Attr", "i64": "I64Attr", "index": "IndexAttr"}

// impliedKind returns the builtin kind whose builder serves k, if k has another.
func impliedKind(k *schema.Constraint) string {
	switch {
	case builtinKey.MatchString(k.Builder):
	case k.Storage == "StringAttr":
		return "StrAttr"
	case k.Storage == "DenseIntElementsAttr" && holdsI64(k.Pred):
		return "I64ElementsAttr"
	case k.IsOptionalInteger():
		return integerKinds[k.Type]
	case k.Storage == "ArrayAttr" && holdsI64(k.Pred):
		return "I64ArrayAttr"
	case k.Storage == "ArrayAttr", k.Storage == "TypeAttr", denseArray.MatchString(k.Storage):
		return k.Storage
	case k.Storage == "IntegerAttr" && k.Enum == nil:
		return integerKinds[k.Type]
	}
	return ""
}

// itemEnum returns the enum attribute that k wants an array of, or nil.
func itemEnum(d target, k *schema.Constraint) *schema.Def {
	e := find(k.Pred, func(e *schema.Expr) bool { return e.Op == schema.ExprIs && enumOf(d.Attr(e.Text)) != nil })
	if e == nil || impliedKind(k) != "ArrayAttr" {
		return nil
	}
	return d.Attr(e.Text)
}

func holdsI64(pred *schema.Expr) bool {
	return find(pred, func(e *schema.Expr) bool {
		return e.Op == schema.ExprSignless && slices.Equal(e.Ints, []int64{64})
	}) != nil
}

// find returns the first part of e that matches, or nil.
func find(e *schema.Expr, matches func(*schema.Expr) bool) *schema.Expr {
	if e == nil || matches(e) {
		return e
	}
	for _, arg := range e.Args {
		if found := find(arg, matches); found != nil {
			return found
		}
	}
	return nil
}
