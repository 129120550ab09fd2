package pygen

import (
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/mlirkit/mlirkit/core/schema"
)

const siteParams = "loc: ir.Location | None = None, ip: ir.InsertionPoint | bool | None = None"

// An annotator spells the types in one module's annotations. Editors and help()
// show them as they are written, so it uses only public names.
type annotator struct {
	dialect     target
	hasBuilders bool // the module is that of the operations

	// The names that it has used: the dialect's enums and attribute classes,
	// and the modules of other dialects and of NumPy.
	enums, classes, modules map[string]bool
}

func newAnnotator(d target) *annotator {
	return &annotator{d, false, map[string]bool{}, map[string]bool{}, map[string]bool{}}
}

// imports writes what defines the names used so far, and own, the module's other imports.
// NumPy and other dialects are not loaded until something evaluates an annotation.
func (a *annotator) imports(m *module, own string) {
	d := a.dialect
	m.line("\n# ruff: noqa: E741, F401, I001, RUF100\nfrom __future__ import annotations\n")
	m.line("from collections.abc import Mapping, Sequence\nfrom typing import TYPE_CHECKING, Any, Literal, overload\n")
	m.line("from %s import ir\n%s", d.top(), own)
	from := func(module string, names map[string]bool) {
		if len(names) > 0 {
			m.line("from ._%s_%s_gen import %s", d.Name(), module, strings.Join(slices.Sorted(maps.Keys(names)), ", "))
		}
	}
	from("enum", a.enums)
	from("defs", a.classes)
	var checked, deferred []string
	for _, name := range slices.Sorted(maps.Keys(a.modules)) {
		if name == "np" {
			checked, deferred = append(checked, "import numpy as np"), append(deferred, "np = ir.np")
			continue
		}
		home := d.sibling(name)
		name = moduleOf(name)
		if home != "." {
			home = strings.TrimSuffix(home, ".")
		}
		checked = append(checked, "from "+home+" import "+name)
		deferred = append(deferred, name+" = ir._LazyModule("+strconv.Quote(d.release.Package()+".dialects."+name)+")")
	}
	if checked != nil {
		m.line("\nif TYPE_CHECKING:\n    %s\nelse:\n    %s", strings.Join(checked, "\n    "), strings.Join(deferred, "\n    "))
	}
}

// namesake matches the builtin storage classes that mlirkit.ir has under the same name.
var namesake = regexp.MustCompile(`^((AffineMap|Array|Bool|Dense(FP|Int)?Elements|Dense(Bool|[IF]\d+)Array|` +
	`FlatSymbolRef|Float|Integer|IntegerSet|StridedLayout|String|Type|Unit)Attr|(MemRef|Vector)Type)$`)

// class returns the class that what has a storage class is read as, or else general.
func (a *annotator) class(storage, general string) string {
	dialect, _, isDefined := strings.Cut(storage, ".")
	switch {
	case namesake.MatchString(storage):
		return "ir." + storage
	case storage == "DictionaryAttr":
		return "ir.DictAttr"
	case storage == "SymbolRefAttr": // a path of one name is read as the second
		return "ir.SymbolRefAttr | ir.FlatSymbolRefAttr"
	case !isDefined || general != "ir.Attribute":
		return general
	case dialect == a.dialect.Name():
		name := classNames(a.dialect.Dialect)[a.dialect.Attr(storage)]
		a.classes[name] = true
		return name
	}
	a.modules[dialect] = true
	other := a.dialect.release.Dialect(dialect).Dialect
	return dialect + "." + classNames(other)[other.Attr(storage)]
}

// gives returns the class of the attributes that meet k.
func (a *annotator) gives(k *schema.Constraint) string {
	if k.Storage == "IntegerAttr" && k.Type == "i1" {
		return "ir.BoolAttr"
	}
	return a.class(k.Storage, "ir.Attribute")
}

// takes returns what a builder accepts for an attribute that is to meet k.
func (a *annotator) takes(k *schema.Constraint) string {
	kind, cases := k.Builder, k.Enum
	if implied := impliedKind(k); implied != "" {
		kind = implied
	}
	plain := a.plain(kind)
	if cases != nil {
		plain = a.cases(cases)
	} else if item := itemEnum(a.dialect, k); item != nil {
		plain = "Sequence[" + a.cases(enumOf(item)) + " | ir.Attribute]"
	} else if k.Storage == "irdl.variadicity_array" { // its builder is written by hand
		plain = "Sequence[" + a.enum(a.dialect.Enum("Variadicity")) + "]"
	}
	if k.Storage == "IntegerAttr" && k.Type == "i1" {
		return union(plain, "ir.IntegerAttr | ir.BoolAttr")
	}
	return union(plain, a.attribute(k.Storage))
}

// attribute returns the attributes that are accepted for a storage class.
func (a *annotator) attribute(storage string) string {
	switch {
	case strings.Contains(storage, "."): // upstream has no such class, so its users parse these
		return a.class(storage, "ir.Attribute") + " | ir.Attribute"
	case storage == "DenseIntElementsAttr", storage == "DenseFPElementsAttr": // what their get returns
		return "ir.DenseElementsAttr"
	}
	return a.class(storage, "ir.Attribute")
}

func (a *annotator) enum(e *schema.Enum) string {
	if a.hasBuilders && a.dialect.Op(a.dialect.Name()+"."+e.Name) != nil { // its function has that name
		a.enums[e.Name+" as "+e.Name+"Case"] = true
		return e.Name + "Case"
	}
	a.enums[e.Name] = true
	return e.Name
}

// cases returns what stands for a case of e: itself, its text or its number. The
// numbers are spelled out because a case of any other enum is an int too.
func (a *annotator) cases(e *schema.Enum) string {
	numbers := map[uint64]bool{}
	for _, c := range e.Cases {
		if c.Value <= math.MaxInt64 { // mypy reads no larger literal
			numbers[c.Value] = true
		}
	}
	if e.Flags {
		numbers[0] = true
	}
	var texts []string
	for _, n := range slices.Sorted(maps.Keys(numbers)) {
		texts = append(texts, strconv.FormatUint(n, 10))
	}
	return a.enum(e) + " | str | Literal[" + strings.Join(texts, ", ") + "]"
}

// plainValues has what the builders of mlirkit._ir.build.attribute_builders take,
// by their kinds without "Attr". Numbers and lists follow from the name.
var plainValues = map[string]string{
	"AffineMap":           "ir.AffineMap",
	"Array":               "Sequence[ir.Attribute]",
	"Bool":                "bool",
	"Dict":                "Mapping[str, ir.Attribute]",
	"Dictionary":          "Mapping[str, ir.Attribute]",
	"FlatSymbolRef":       "str",
	"Index":               "int",
	"IndexListArray":      "Sequence[Sequence[int]]",
	"I64SmallVectorArray": "Sequence[int]",
	"IntegerSet":          "ir.IntegerSet",
	"MemRefType":          "ir.Type",
	"Str":                 "str | bytes",
	"SymbolName":          "str | bytes",
	"SymbolRef":           "str | Sequence[str]",
	"Type":                "ir.Type",
	"Unit":                "bool",
}

var (
	integerKind = regexp.MustCompile(`^[SU]?I\d+$`)
	floatKind   = regexp.MustCompile(`^F(32|64)$`)
	listKind    = regexp.MustCompile(`^(?:Dense)?(\w+)(Array|Elements)$`)
)

// plain returns what the builtin builder of a kind takes, or "" if there is none.
func (a *annotator) plain(kind string) string {
	kind = strings.TrimSuffix(kind, "Attr")
	list := listKind.FindStringSubmatch(kind)
	switch {
	case plainValues[kind] != "":
		return plainValues[kind]
	case integerKind.MatchString(kind):
		return "int"
	case floatKind.MatchString(kind):
		return "float"
	case list == nil || a.plain(list[1]) == "":
		return ""
	}
	items := "Sequence[" + a.plain(list[1]) + "]"
	if list[2] == "Array" {
		return items
	}
	a.modules["np"] = true
	return items + " | Sequence[" + items + "] | np.ndarray"
}

func union(types ...string) string {
	return strings.Join(slices.DeleteFunc(types, func(t string) bool { return t == "" }), " | ")
}
