package importer

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// constraint imports a constraint on a type, an attribute or a region, and
// returns its name in the schema.
func (im *importer) constraint(r *record) string {
	e := &entry{kind: "constraint", rest: quote(r.text("summary"))}
	im.setPredicate(e, im.predicate(r.def("predicate")))
	switch {
	case r.is("TypeConstraint"):
		e.set("storage", im.storage(r.code("cppType")))
		e.set("type", quote(im.typeText(r.code("builderCall"))))
	case r.is("Attr"):
		e.set("storage", im.storage(r.code("storageType")))
		e.set("type", quote(im.typeText(r.def("valueType").code("builderCall"))))
		if enum, _ := im.enumOf(r); enum != nil {
			e.add("enum", im.enum(enum))
		}
		e.set("builder", builderKey(r))
	}
	return im.intern(constraintName(r), e)
}

func (im *importer) setPredicate(e *entry, predicate string) {
	if predicate = im.tidy(predicate, nil); predicate != "and" {
		e.add("pred", predicate)
	}
}

// intern adds a constraint unless it is there, and returns its name. Different
// constraints that want the same name are numbered.
func (im *importer) intern(name string, e *entry) string {
	for n := 1; ; n++ {
		e.name = name + when(n > 1, "_"+strconv.Itoa(n))
		old := im.file.get("constraint", e.name)
		if old == nil {
			im.file.put(e)
		}
		if old == nil || old.rest == e.rest && slices.Equal(old.fields, e.fields) {
			return e.name
		}
	}
}

func (im *importer) storage(cpp string) string {
	c, ok := im.class(cmp.Or(cpp, "Attribute"))
	if !ok {
		im.fail("unknown storage class %s", cpp)
	}
	return cmp.Or(c.name, when(c.enum != nil, "IntegerAttr"))
}

// builderKey returns the key under which upstream's Python bindings look up
// the builder of an attribute. No builder is registered for an anonymous one.
func builderKey(attr *record) string {
	if attr.anonymous {
		attr = attr.baseAttr()
	}
	return when(!attr.anonymous, attr.name)
}

const maxNameLength = 48

var (
	nameWord     = regexp.MustCompile(`[A-Za-z0-9]+`)
	abbreviation = rewritesInText(
		`(\d+)-bit signless integer`, "I$1",
		`(\d+)-bit signed integer`, "SI$1",
		`(\d+)-bit unsigned integer`, "UI$1",
		`(\d+)-bit float`, "F$1",
		`\battribute\b`, "attr",
		`\b(values?|type|whose|is|with|a|an|the|dialect)\b`, "",
	)
)

func rewritesInText(pairs ...string) []rewrite {
	var list []rewrite
	for i := 0; i < len(pairs); i += 2 {
		list = append(list, rewrite{regexp.MustCompile(pairs[i]), pairs[i+1]})
	}
	return list
}

// constraintName returns the record's name, or one made from its summary.
func constraintName(r *record) string {
	if !r.anonymous {
		return r.name
	}
	summary := r.text("summary")
	if base := r.def("baseAttr"); base != nil && base.text("summary") == summary {
		return constraintName(base)
	}
	for _, a := range abbreviation {
		summary = a.pattern.ReplaceAllString(summary, a.template)
	}
	name := ""
	for _, word := range nameWord.FindAllString(summary, -1) {
		if len(name)+len(word) > maxNameLength {
			break
		}
		afterDigit := name != "" && name[len(name)-1] <= '9'
		name += when(afterDigit && word[0] <= '9', "_") + strings.ToUpper(word[:1]) + word[1:]
	}
	return cmp.Or(name, "Unnamed")
}

// enumOf returns the enum whose cases an attribute holds, if any, and the
// attribute's definition unless it is an IntegerAttr.
func (im *importer) enumOf(attr *record) (enum, def *record) {
	if base := attr.baseAttr(); base.is("EnumInfo") {
		return base, nil
	}
	c, _ := im.class(attr.code("storageType"))
	if c.def.def("enum") != nil {
		return c.def.def("enum"), c.def
	}
	if params := c.def.dag("parameters"); len(params) == 1 {
		if enum, ok := inScope(im, im.enumTypes, paramType(params[0])); ok {
			return enum, c.def
		}
	}
	return c.enum, nil
}

// enum imports an enum and returns its name.
func (im *importer) enum(r *record) string {
	name := r.text("className")
	if old := im.enums[name]; old != nil {
		if old != r && old.text("cppNamespace") != r.text("cppNamespace") {
			im.fail("the enums %s and %s are both named %s", old.name, r.name, name)
		}
		return name
	}
	im.enums[name] = r
	e := &entry{kind: "enum", name: name, rest: quote(r.text("summary"))}
	if owner := im.owner(r); owner != im.dialect {
		e.set("from", owner.text("name"))
	}
	e.set("namespace", r.text("cppNamespace"))
	e.add("width", strconv.FormatInt(r.integer("bitwidth"), 10))
	e.set("builder", when(r.is("Attr") && !r.anonymous, r.name))
	if r.is("BitEnumBase") {
		separator := r.text("separator")
		e.add("flags", quote(separator), when(r.flag("printBitEnumPrimaryGroups"), "groups"), when(r.flag("printBitEnumQuoted"), "quoted"))
	}
	for _, c := range r.defs("enumerants") {
		group := c.is("BitEnumCaseGroup") || c.is("BitEnumAttrCaseGroup")
		e.add("case", c.text("symbol"), strconv.FormatUint(caseValue(r, c), 10),
			when(c.text("str") != c.text("symbol"), strconv.Quote(c.text("str"))), when(group, "group"))
	}
	im.file.put(e)
	return name
}

// caseValue returns the bits of a case, which TableGen may give as negative.
func caseValue(enum, enumCase *record) uint64 {
	return uint64(enumCase.integer("value")) & (1<<enum.integer("bitwidth") - 1)
}

// owner returns the dialect in whose namespace an enum lies, or nil.
func (im *importer) owner(enum *record) *record {
	for _, dialect := range im.dialects {
		namespace := dialect.code("cppNamespace")
		if dialect.text("name") != "builtin" && strings.HasPrefix(enum.code("cppNamespace")+"::", namespace+"::") {
			return dialect
		}
	}
	return nil
}
