package importer

import (
	"slices"
	"strconv"
)

// A source says that a part's type follows from that of another.
type source struct {
	from  *part
	trait *record
}

// sources lists what the op's traits tie the type of p to, in their order.
func (o *op) sources(p *part) []source {
	var list []source
	add := func(trait *record, names ...string) {
		for _, name := range names {
			if from := o.part(name); from != nil && from != p {
				list = append(list, source{from, trait})
			}
		}
	}
	for _, trait := range o.traits {
		switch {
		case p.name == "":
		case trait.is("AllTypesMatch") && slices.Contains(trait.strings("values"), p.name):
			add(trait, trait.strings("values")...)
		case trait.is("TypesMatchWith") && trait.text("rhs") == p.name:
			add(trait, trait.text("lhs"))
		case trait.is("ShapedTypeMatchesElementCountAndTypes") && trait.text("elements") == p.name:
			add(trait, trait.text("shaped"))
		}
	}
	return list
}

// follow returns the type that s gives, if its part has the type from.
func (im *importer) follow(s source, from string) string {
	switch {
	case s.trait.is("TypesMatchWith"):
		return im.transform(s.trait, from)
	case s.trait.is("ShapedTypeMatchesElementCountAndTypes"):
		return "elements(" + from + ")"
	}
	return from
}

// fixedType returns the only type that p accepts, as an expression, if any.
func (im *importer) fixedType(p *part) string {
	text := im.typeText(p.constraint.code("builderCall"))
	return when(text != "", "type("+strconv.Quote(text)+")")
}

// derive fills in how each result's type follows from the operands and
// attributes. It does nothing and reports false where mlir-tblgen would
// generate no inference.
func (im *importer) derive(o *op) bool {
	results := o.partsOf("result")
	if im.dump.records["InferTypeOpInterface"] == nil || len(results) == 0 || slices.ContainsFunc(results, variable) {
		return false
	}
	derived := map[*part]string{}
	if o.has("SameOperandsAndResultType") {
		operands := o.partsOf("operand")
		anchor := slices.IndexFunc(operands, func(p *part) bool { return !variable(p) })
		if anchor < 0 {
			return false
		}
		for _, result := range results {
			derived[result] = o.reference(operands[anchor])
		}
	} else if slices.Contains(o.traits, im.dump.records["InferTypeOpInterface"]) {
		return false
	}
	// A chain of results that follow from each other is at most this long.
	for range results {
		for _, result := range results {
			if derived[result] == "" {
				derived[result] = im.deriveResult(o, result, derived)
			}
		}
	}
	if slices.ContainsFunc(results, func(p *part) bool { return derived[p] == "" }) {
		return false
	}
	for _, result := range results {
		result.derived = derived[result]
	}
	return true
}

// deriveResult uses the first trait that helps, and of its parts the last.
func (im *importer) deriveResult(o *op, result *part, derived map[*part]string) string {
	if fixed := im.fixedType(result); fixed != "" {
		return fixed
	}
	var expr string
	var used *record
	for _, s := range o.sources(result) {
		from := derived[s.from]
		if s.from.kind != "result" {
			from = o.reference(s.from)
		} else if used != nil {
			continue
		}
		if from != "" && (used == nil || used == s.trait) {
			expr, used = im.follow(s, from), s.trait
		}
	}
	return expr
}

// resolve fills in where the parser gets each type that the format does not
// spell. inferable says that the op's own code can infer the results.
func (im *importer) resolve(o *op, format string, inferable bool) {
	spelled := o.spelled(format)
	inferred := inferable && !slices.ContainsFunc(o.partsOf("result"), func(p *part) bool { return spelled[p] })
	for _, p := range o.parts {
		if p.kind == "attr" || spelled[p] || p.kind == "result" && inferred {
			continue
		}
		p.parsed = im.fixedType(p)
		sources := o.sources(p)
		for _, trait := range o.traits {
			if from := o.sameTypeAnchor(trait, p, spelled); from != nil {
				p.parsed = o.reference(from)
			}
			for _, s := range sources {
				if s.trait == trait && spelled[s.from] {
					p.parsed = im.follow(s, o.reference(s.from))
				}
			}
		}
		if p.parsed == "" {
			im.fail("the format leaves the type of %s %q open", p.kind, p.name)
		}
	}
}

// sameTypeAnchor returns the first spelled part that a Same…Type trait ties p to.
func (o *op) sameTypeAnchor(trait *record, p *part, spelled map[*part]bool) *part {
	withResults := trait.name == "SameOperandsAndResultType"
	if !withResults && (trait.name != "SameTypeOperands" || p.kind != "operand") {
		return nil
	}
	for _, from := range o.parts {
		if spelled[from] && (from.kind == "operand" || from.kind == "result" && withResults) {
			return from
		}
	}
	return nil
}

// reference returns an expression for one type of p: the first, if it has many.
func (o *op) reference(p *part) string {
	switch {
	case p.name == "":
		return p.kind + "(" + strconv.Itoa(slices.Index(o.partsOf(p.kind), p)) + ")"
	case p.arity == "variadic":
		return "item($" + p.name + ", 0)"
	}
	return o.typeOf(p.name)
}

// typeOf returns an expression for the type, or the types, of the named part.
func (o *op) typeOf(name string) string {
	if o.attrs[name] {
		return "typeof($" + name + ")"
	}
	return "$" + name
}
