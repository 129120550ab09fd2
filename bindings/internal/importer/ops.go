package importer

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// An op is an operation on its way from a record to an entry.
type op struct {
	record *record
	parts  []*part // operands and attributes as declared, then results
	attrs  map[string]bool
	traits []*record
	names  []string // the text of each trait that is no predicate
}

// A part is an operand, a result or an attribute.
type part struct {
	kind, name      string
	arity           string
	constraint      *record
	effects         []*record
	derived, parsed string
}

func variable(p *part) bool { return p.arity != "" }

func opName(r *record) string { return r.def("opDialect").text("name") + "." + r.text("opName") }

// opClass returns the record's name without the dialect's prefix.
func opClass(r *record) string {
	if prefix, class, ok := strings.Cut(r.name, "_"); ok && prefix != "" && class != "" {
		return class
	}
	return r.name
}

func (o *op) has(trait string) bool { return slices.Contains(o.names, trait) }

func (o *op) part(name string) *part {
	if i := slices.IndexFunc(o.parts, func(p *part) bool { return p.name == name }); i >= 0 {
		return o.parts[i]
	}
	return nil
}

func (o *op) partsOf(kind string) []*part {
	return slices.DeleteFunc(slices.Clone(o.parts), func(p *part) bool { return p.kind != kind })
}

// declares reports whether the op's C++ class has its own version of a method.
func (o *op) declares(method string) bool {
	return strings.Contains(o.record.text("extraClassDeclaration"), method) ||
		slices.ContainsFunc(o.traits, func(t *record) bool {
			return slices.Contains(t.strings("alwaysOverriddenMethods"), method) ||
				strings.Contains(t.text("extraConcreteClassDeclaration"), method)
		})
}

func (im *importer) readPart(kind string, a argument) *part {
	p := &part{kind: kind, name: a.name, constraint: a.record}
	if p.constraint.is("OpVariable") {
		p.constraint, p.effects = a.record.def("constraint"), a.record.defs("decorators")
	}
	switch r := p.constraint; {
	case r.is("Attr"), r.is("Property"):
		p.kind = "attr"
	case r.is("VariadicOfVariadic"):
		p.arity, p.constraint = "nested "+r.text("segmentAttrName"), r.def("baseType")
	case r.is("Variadic"):
		p.arity, p.constraint = "variadic", r.def("baseType")
	case r.is("Optional"):
		p.arity, p.constraint = "optional", r.def("baseType")
	case !r.is("TypeConstraint"):
		im.fail("%s %q has no known kind of constraint", kind, a.name)
		p.constraint = &record{}
	}
	return p
}

var defaultDialect = regexp.MustCompile(`getDefaultDialect\(\) \{return "(\w+)";`)

// op imports an operation.
func (im *importer) op(r *record) {
	im.subject = opName(r)
	o := &op{record: r, attrs: map[string]bool{}, traits: flattenTraits(r.defs("traits"))}
	for _, a := range r.dag("arguments") {
		p := im.readPart("operand", a)
		o.parts, o.attrs[p.name] = append(o.parts, p), p.kind == "attr"
	}
	for _, a := range r.dag("results") {
		o.parts = append(o.parts, im.readPart("result", a))
	}
	structural := im.nameTraits(o)

	derived := im.derive(o)
	handInferred := o.has("InferTypeOpInterface") && !derived
	if derived && !o.has("InferTypeOpInterface") {
		o.names = append(o.names, "InferTypeOpInterface")
	}
	results := o.partsOf("result")
	infers := o.has("InferTypeOpInterface") && len(r.dag("regions")) == 0
	if o.has("SameOperandsAndResultType") && !slices.ContainsFunc(results, variable) {
		infers = true
		for _, result := range results {
			result.derived = cmp.Or(result.derived, when(!handInferred, "operand(0)"))
		}
	}
	format := im.format(r.text("assemblyFormat"))
	if format != "" {
		im.resolve(o, format, handInferred)
	}
	named := slices.ContainsFunc(results, func(p *part) bool { return p.name != "" })
	namesResults := len(results) > 1 && named && !o.has("OpAsmOpInterface")

	e := &entry{kind: "op", name: opName(r), rest: opClass(r)}
	im.writeParts(e, o)
	effects := im.effects(o)
	if len(effects) > 0 && !o.has("MemoryEffectOpInterface") {
		o.names = append(o.names, "MemoryEffectOpInterface")
	}
	e.set("traits", strings.Join(o.names[:structural], " "))
	for _, trait := range o.traits {
		if trait.is("PredTrait") {
			if rule := im.rule(o, trait); rule != "" && !slices.Contains(e.fields, rule) {
				e.add(rule)
			}
		}
	}
	e.set("traits", strings.Join(o.names[structural:], " "))
	e.fields = append(e.fields, effects...)
	for _, flag := range []string{
		when(infers, "infers"),
		when(o.declares("isCompatibleReturnTypes"), "loose_inference"),
		when(namesResults, "names_results"),
	} {
		if flag != "" {
			e.add(flag)
		}
	}
	if m := defaultDialect.FindStringSubmatch(r.code("extraClassDeclaration")); m != nil {
		e.add("default_dialect", m[1])
	} else if o.declares("getDefaultDialect") {
		im.fail("cannot tell the default dialect")
	}
	e.set("hooks", o.hooks(handInferred))
	e.set("format", format)
	im.file.put(e)
}

// nameTraits fills in o.names, structural traits first, and counts those.
func (im *importer) nameTraits(o *op) (structural int) {
	for _, trait := range o.traits {
		if trait.is("PredTrait") {
			continue
		}
		switch name := im.trait(trait); {
		case o.has(name):
		case trait.is("StructuralOpTrait"):
			o.names = slices.Insert(o.names, structural, name)
			structural++
		default:
			o.names = append(o.names, name)
		}
	}
	return structural
}

func (o *op) hooks(handInferred bool) string {
	// These three take their body from the caller.
	openBody := slices.Contains([]string{"linalg.generic", "linalg.map", "linalg.reduce"}, opName(o.record))
	return joinWords(
		when(o.record.flag("hasCustomAssemblyFormat") && o.record.text("assemblyFormat") == "", "syntax"),
		when(o.record.flag("hasVerifier"), "verify"),
		when(o.record.flag("hasRegionVerifier"), "verify_regions"),
		when(o.has("SymbolUserOpInterface"), "verify_symbol_uses"),
		when(handInferred, "infer"),
		when(o.declares("getAsmResultNames"), "result_names"),
		when(o.declares("getAsmBlockArgumentNames"), "block_arg_names"),
		when(o.has("LinalgOp") && !openBody, "body"),
	)
}

func (im *importer) writeParts(e *entry, o *op) {
	expr := func(text string) string {
		if text == "" {
			return ""
		}
		return im.tidy(text, o.attrs)
	}
	for _, p := range o.parts {
		switch r := p.constraint; {
		case r.is("Property"):
			e.add("attr", p.name, im.property(r))
		case p.kind == "attr":
			e.add("attr", p.name, im.constraint(r), when(r.flag("isOptional"), "optional"), option("default", quote(im.attrDefault(r))))
		default:
			e.add(p.kind, cmp.Or(p.name, "_"), im.constraint(r), p.arity, option("derived", expr(p.derived)), option("parsed", expr(p.parsed)))
		}
	}
	for _, a := range o.record.dag("regions") {
		constraint := ""
		if im.tidy(im.predicate(a.record.def("predicate")), nil) != "and" {
			constraint = im.constraint(a.record)
		}
		e.add("region", cmp.Or(a.name, "_"), constraint, when(a.record.is("VariadicRegion"), "variadic"))
	}
	for _, a := range o.record.dag("successors") {
		if im.tidy(im.predicate(a.record.def("predicate")), nil) != "and" {
			im.fail("successor %q has a constraint", a.name)
		}
		e.add("successor", cmp.Or(a.name, "_"), when(a.record.is("VariadicSuccessor"), "variadic"))
	}
}

// property returns the text that follows the name of a native property.
func (im *importer) property(r *record) string {
	e := &entry{kind: "constraint", rest: quote(r.text("summary"))}
	enum := r.def("enum")
	switch {
	case r.name == "UnitProp":
		e.fields = []string{"pred or(is(UnitAttr), is(BoolAttr))", "storage UnitAttr"}
		return im.intern(r.name, e) + ` native default "false"`
	case !r.is("EnumProp") || !enum.is("BitEnumBase") || r.flag("storeInCustomAttribute"):
		return im.fail("cannot translate the property %s", r.name)
	}
	valueType := fmt.Sprintf("i%d", enum.integer("bitwidth"))
	im.setPredicate(e, fmt.Sprintf("and(is(IntegerAttr), mask(value, %d))", enum.integer("validBits")))
	e.add("storage IntegerAttr")
	e.add("type", quote(valueType))
	e.add("enum", im.enum(enum))
	words := []string{im.intern(constraintName(r), e), "native"}
	if code := r.code("defaultValue"); code != "" {
		words = append(words, "default", quote(fmt.Sprintf("%d : %s", im.enumCase(enum, code).integer("value"), valueType)))
	}
	words = append(words, option("keyword", r.text("mnemonic")))
	if form := r.def("attrForm"); form != nil {
		words = append(words, "alternative", defName(form))
	}
	return joinWords(words...)
}

var effectKinds = map[string]string{"Read": "read", "Write": "write", "Allocate": "alloc", "Free": "free"}

// effects returns the fields for the op's declared memory effects.
func (im *importer) effects(o *op) []string {
	var fields []string
	add := func(effects []*record, on string) {
		for _, effect := range effects {
			kind := effectKinds[unqualified(effect.text("effect"))]
			if kind == "" {
				im.fail("unknown effect %s", effect.name)
			}
			if field := joinWords("effect", kind, on); !slices.Contains(fields, field) {
				fields = append(fields, field)
			}
		}
	}
	for _, trait := range o.traits {
		add(trait.defs("effects"), "")
	}
	for _, p := range o.parts {
		add(p.effects, p.name)
	}
	return fields
}
