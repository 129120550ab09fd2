package importer

import (
	"cmp"
	"slices"
	"strings"
)

// def imports the definition of a type or an attribute.
func (im *importer) def(r *record) {
	im.subject = defName(r)
	e := &entry{kind: "attr", name: defName(r), rest: r.text("cppClassName")}
	if r.is("TypeDef") {
		e.kind = "type"
	}
	e.set("title", when(r.name != e.rest, r.name))
	e.set("builder", when(r.is("EnumAttr"), r.name))
	for _, a := range r.dag("parameters") {
		e.add("param", a.name, im.param(a))
	}
	var traits []string
	for _, trait := range flattenTraits(r.defs("traits")) {
		traits = append(traits, im.trait(trait))
	}
	for base := unqualified(r.code("cppBaseClassName")); base != ""; base = abstractClasses[base] {
		if _, ok := abstractClasses[base]; ok {
			traits = append(traits, base)
		}
	}
	e.set("traits", joinWords(traits...))
	e.set("hooks", joinWords(when(r.flag("hasCustomAssemblyFormat"), "syntax"), when(isVerified(r), "verify")))
	e.set("format", im.format(r.text("assemblyFormat")))
	im.file.put(e)
}

// isVerified reports whether upstream runs a verifier on the type or attribute.
// One that it declares never runs if the only builders skip the checked path.
func isVerified(r *record) bool {
	checks := func(builder *record) bool { return !strings.Contains(builder.text("body"), "Base::get(") }
	return r.flag("genVerifyDecl") && (!r.flag("skipDefaultBuilders") || slices.ContainsFunc(r.defs("builders"), checks))
}

// A param is what the C++ type of a parameter says about it.
type param struct {
	kind     string
	detail   string // after the kind
	list     bool
	nullable bool // a number that may be absent
	enum     *record
	class    class
}

var plainParams = map[string]param{
	"bool":               {kind: "bool"},
	"int":                {kind: "int", detail: "32"},
	"int32_t":            {kind: "int", detail: "32"},
	"int64_t":            {kind: "int", detail: "64"},
	"unsigned":           {kind: "int", detail: "32 unsigned"},
	"unsigned int":       {kind: "int", detail: "32 unsigned"},
	"uint32_t":           {kind: "int", detail: "32 unsigned"},
	"uint64_t":           {kind: "int", detail: "64 unsigned"},
	"StringRef":          {kind: "string"},
	"APInt":              {kind: "bigint"},
	"APFloat":            {kind: "attr", class: class{name: "FloatAttr"}},
	"AffineMap":          {kind: "affine_map"},
	"DataLayoutEntryKey": {kind: "attr"}, // a TypeAttr or a StringAttr
}

// customParams names the parameters that bring their own syntax.
var customParams = map[string]string{
	"LLVM_DICallingConventionParameter": "DwarfCallingConvention",
	"LLVM_DIEncodingParameter":          "DwarfEncoding",
	"LLVM_DILanguageParameter":          "DwarfLanguage",
	"LLVM_DIOperationEncodingParameter": "DwarfOperation",
	"LLVM_DITagParameter":               "DwarfTag",
	"LLVM_TBAAMemberAttrArray":          "TBAAMembers",
}

func paramType(a argument) string { return cmp.Or(a.record.code("cppType"), normalize(a.text)) }

func (im *importer) paramOfType(cpp string) param {
	if element, ok := strings.CutPrefix(cpp, "ArrayRef<"); ok {
		p := im.paramOfType(strings.TrimSuffix(element, ">"))
		p.list = true
		return p
	}
	if element, ok := strings.CutPrefix(cpp, "std::optional<"); ok {
		p := im.paramOfType(strings.TrimSuffix(element, ">"))
		p.nullable = true
		return p
	}
	if p, ok := plainParams[cpp]; ok {
		return p
	}
	if enum, ok := inScope(im, im.enumTypes, cpp); ok {
		return param{kind: "enum", detail: im.enum(enum), enum: enum}
	}
	c, ok := im.class(cpp)
	if !ok || c.enum != nil {
		im.fail("cannot translate the parameter type %s", cpp)
	}
	return param{kind: cmp.Or(when(c.isType, "type"), "attr"), class: c}
}

// param returns the text that follows a parameter's name.
func (im *importer) param(a argument) string {
	r, p := a.record, im.paramOfType(paramType(a))
	words := []string{p.kind, p.detail, when(r.is("EnumParameter"), "bare"), when(p.list, "list")}
	if code := r.code("defaultValue"); code != "" && !r.is("AttributeSelfTypeParameter") {
		words = append(words, cmp.Or(option("default", quote(im.paramDefault(p, code))), "optional"))
	}
	words = append(words, option("storage", p.class.name))
	if r.is("Constraint") {
		words = append(words, "pred", im.constraint(r))
	} else if trait := p.class.trait; trait != "" {
		e := &entry{kind: "constraint", rest: quote(trait + " instance"), fields: []string{"pred has(" + trait + ")"}}
		words = append(words, "pred", im.intern(trait, e))
	}
	if r.text("parser")+r.text("printer") != "" && !slices.ContainsFunc([]string{"EnumParameter", "StringRefParameter"}, r.is) {
		if customParams[r.name] == "" {
			im.fail("parameter %s has an unknown syntax", a.name)
		}
		words = append(words, "custom", customParams[r.name])
	}
	return joinWords(append(words, "summary", quote(cmp.Or(r.text("cppType"), a.text)))...)
}
