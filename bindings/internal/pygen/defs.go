package pygen

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/mlirkit/mlirkit/core/release"
	"github.com/mlirkit/mlirkit/core/schema"
)

// defsModule returns the module with a class for each type and attribute that d
// defines, and their names, which are nil if there are none.
func defsModule(d target) ([]byte, []string) {
	m, types, classes := new(module), newAnnotator(d), classNames(d.Dialect)
	var names []string
	for _, def := range defsOf(d.Dialect) {
		names = append(names, classes[def])
		defClass(m, types, def, classes[def])
	}
	m.exports(names)
	clear(types.classes) // they are here
	head := newModule("The types and attributes of the `" + d.Name() + "` dialect.")
	types.imports(head, "from "+d.top()+"_ir.build import defined as _d\nfrom . import _"+d.Name()+"_enum_gen")
	return append(head.Bytes(), m.Bytes()...), names
}

func defsOf(d *schema.Dialect) (defs []*schema.Def) {
	for _, name := range d.TypeNames() {
		defs = append(defs, d.Type(name))
	}
	for _, name := range d.AttrNames() {
		defs = append(defs, d.Attr(name))
	}
	return defs
}

// classNames returns the name of the class for each of d's types and attributes.
func classNames(d *schema.Dialect) map[*schema.Def]string {
	names, taken := map[*schema.Def]string{}, map[string]bool{}
	for _, def := range defsOf(d) {
		class := def.Class
		for taken[class] || d.Enum(class) != nil {
			class += "_"
		}
		names[def], taken[class] = class, true
	}
	return names
}

func defClass(m *module, types *annotator, def *schema.Def, class string) {
	base, nameKey, spelled := "DefinedAttribute", "attr_name", "#"+def.Name
	if def.IsType {
		base, nameKey, spelled = "DefinedType", "type_name", "!"+def.Name
	}
	m.line("\n\nclass %s(_d.%s):", class, base)
	m.line("    \"\"\"`%s`.%s\"\"\"\n", spelled, defReference(def))
	m.line("    __slots__ = ()\n    _NAME = %s = %q", nameKey, def.Name)
	if r := types.dialect.release; r != release.Default {
		m.line("    _RELEASE = %d", r)
	}
	signature, arguments := []string{"cls"}, []string{"context"}
	afterOptional := false
	for i := range def.Params {
		p := &def.Params[i]
		name := paramName(def, p)
		m.line("    %s: _d.Parameter[%s] = _d.Parameter(%s)", name, types.readAs(p), strings.Join(paramOptions(p), ", "))
		if !mayBeOmitted(p) && afterOptional && !slices.Contains(signature, "*") {
			signature = append(signature, "*")
		}
		afterOptional = afterOptional || mayBeOmitted(p)
		signature, arguments = append(signature, name+": "+types.takenAs(p)), append(arguments, name)
	}
	m.line("\n    @classmethod\n    def get(%s, context: ir.Context | None = None) -> %s:", strings.Join(signature, ", "), class)
	m.line("        \"\"\"Return the `%s` with these parameters.\"\"\"", spelled)
	m.line("        return cls._make(%s)", strings.Join(arguments, ", "))
}

func mayBeOmitted(p *schema.Param) bool { return p.Optional || p.Default != "" }

var (
	afterWord    = regexp.MustCompile(`([a-z0-9])([A-Z])`)
	afterAcronym = regexp.MustCompile(`([A-Z])([A-Z][a-z])`)
)

// paramName is python_name of mlirkit._ir.build.defined.
func paramName(def *schema.Def, p *schema.Param) string {
	name := p.Name
	if len(name) > 1 {
		name = strings.ToLower(afterWord.ReplaceAllString(afterAcronym.ReplaceAllString(name, "${1}_$2"), "${1}_$2"))
	}
	switch name {
	case "type":
		if def.IsType || p.Kind == schema.ParamType {
			return name
		}
	case "cls", "context", "dump", "get", "get_named", "isinstance", "maybe_downcast", "parse", "typeid",
		"type_name", "attr_name", "static_typeid":
		return name + "_"
	case "callable", "issubclass", "self":
		return name
	}
	return caseName(name)
}

// paramKinds has each kind's word in a schema, and the Python types that a
// property gives and that get takes.
var paramKinds = [...]struct{ word, gives, takes string }{
	schema.ParamAttr:      {"attr", "ir.Attribute", ""},
	schema.ParamType:      {"type", "ir.Type", "ir.Type"},
	schema.ParamInt:       {"int", "int", "int"},
	schema.ParamBool:      {"bool", "bool", "bool"},
	schema.ParamString:    {"string", "str", "str"},
	schema.ParamEnum:      {"enum", "", ""},
	schema.ParamBigInt:    {"bigint", "ir.IntegerAttr", "ir.IntegerAttr | int"},
	schema.ParamAffineMap: {"affine_map", "ir.AffineMap", "ir.AffineMap | ir.AffineMapAttr"},
}

// storageKinds is _BUILDER_KINDS of mlirkit._ir.build.defined.
var storageKinds = map[string]string{"StringAttr": "StrAttr", "IntegerAttr": "I64Attr", "FloatAttr": "F64Attr"}

func paramOptions(p *schema.Param) []string {
	options := []string{strconv.Quote(paramKinds[p.Kind].word)}
	add := func(wanted bool, format string, args ...any) {
		if wanted {
			options = append(options, fmt.Sprintf(format, args...))
		}
	}
	add(p.List, "is_list=True")
	add(mayBeOmitted(p), "optional=True")
	add(p.Storage != "", "storage=%q", p.Storage)
	add(p.Kind == schema.ParamInt && p.Bits != 64, "bits=%d", p.Bits)
	add(p.Kind == schema.ParamInt && p.Unsigned, "unsigned=True")
	if p.Kind == schema.ParamEnum {
		add(true, "cases=%s", p.Enum.Name)
	}
	return options
}

// readAs returns the type of p's property.
func (a *annotator) readAs(p *schema.Param) string {
	item := paramKinds[p.Kind].gives
	switch p.Kind {
	case schema.ParamEnum:
		item = a.enum(p.Enum)
	case schema.ParamAttr, schema.ParamType:
		item = a.class(p.Storage, item)
	}
	switch {
	case p.List:
		return "list[" + item + "]"
	case p.Optional && p.Default == "", p.Enum != nil && p.Default != "" && defaultLiteral(p) == "":
		return item + " | None"
	}
	return item
}

// takenAs returns the type of p's argument, and its default.
func (a *annotator) takenAs(p *schema.Param) string {
	taken := paramKinds[p.Kind].takes
	switch p.Kind {
	case schema.ParamEnum:
		taken = a.cases(p.Enum)
	case schema.ParamAttr:
		plain := a.plain(cmp.Or(storageKinds[p.Storage], p.Storage))
		if e := enumOf(a.dialect.Attr(p.Storage)); e != nil {
			plain = a.cases(e)
		}
		taken = union(plain, a.attribute(p.Storage))
	}
	if p.List {
		taken = "Sequence[" + taken + "]"
	}
	if literal := defaultLiteral(p); literal != "" {
		return taken + " = " + literal
	} else if mayBeOmitted(p) {
		return taken + " | None = None"
	}
	return taken
}

// defaultLiteral returns p's default in Python, or "" if only the core can spell it.
func defaultLiteral(p *schema.Param) string {
	number, err := strconv.ParseInt(p.Default, 10, 64)
	switch {
	case p.List && p.Default == "[]":
		return "()"
	case p.List:
	case p.Kind == schema.ParamInt && err == nil && (number >= 0 || !p.Unsigned):
		return p.Default
	case p.Kind == schema.ParamBool && p.Default != "":
		return strings.ToUpper(p.Default[:1]) + p.Default[1:]
	case p.Kind == schema.ParamString && !strings.Contains(p.Default, `\`):
		return p.Default
	case p.Kind == schema.ParamEnum && err == nil:
		if i := slices.IndexFunc(p.Enum.Cases, func(c schema.Case) bool { return c.Value == uint64(number) }); i >= 0 {
			return p.Enum.Name + "." + caseName(p.Enum.Cases[i].Symbol)
		}
	}
	return ""
}

// defReference returns the lines of a class's docstring that follow its summary.
func defReference(def *schema.Def) string {
	if len(def.Params) == 0 {
		return ""
	}
	text := "\n\n    Parameters:"
	for i := range def.Params {
		p := &def.Params[i]
		what := paramKinds[p.Kind].word
		switch {
		case p.Enum != nil:
			what = p.Enum.Name
		case p.Storage != "":
			what = p.Storage
		case p.Pred != nil:
			what = p.Pred.Name
		}
		if p.List {
			what = "a list of " + what
		}
		if p.Default != "" {
			what += ", by default " + p.Default
		} else if p.Optional {
			what += ", optional"
		}
		text += "\n        " + paramName(def, p) + ": " + what
	}
	if def.Format != "" {
		text += "\n\n    Syntax:\n        " + def.Format
	}
	return strings.NewReplacer(`\`, `\\`, `"""`, `\"\"\"`).Replace(text) + "\n    "
}
