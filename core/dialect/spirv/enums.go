package spirv

import (
	"math/bits"
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

// enumOf returns the enum of a parameter of def.
func enumOf(def *schema.Def, param string) *schema.Enum {
	return def.Params[slices.IndexFunc(def.Params, func(p schema.Param) bool { return p.Name == param })].Enum
}

// caseOf returns the spelling of a parameter that is an enum.
func caseOf(n ir.Node, param string) string {
	word, _ := enumOf(n.Def(), param).Format(n.AttrParam(param).Uint())
	return word
}

// flagsSet returns how many of the named flags an enum attribute has. It may be nil.
func flagsSet(a ir.Attribute, names string) int {
	if a.IsNil() {
		return 0
	}
	mask, _ := enumOf(a.Def(), "value").Parse(names)
	return bits.OnesCount64(uint64(a.Int()) & mask)
}

func hasFlag(a ir.Attribute, name string) bool { return flagsSet(a, name) > 0 }

// parseCase reads a keyword, and returns the case of e as a parameter holds it. The format
// of the error takes the keyword.
func parseCase(p *parser.Parser, e *schema.Enum, unknown string) ir.Node {
	pos := p.Pos()
	word := p.Keyword()
	value, ok := e.Parse(word)
	if !ok {
		p.Failf(pos, unknown, word)
	}
	return p.Context().I64(int64(value)).Node
}

// parseKeywordAttr reads a keyword into the enum attribute of that name.
func parseKeywordAttr(p *parser.Parser, s *ir.State, name string) {
	def := p.Context().AttrDef(s.Def.Attr(name).Constraint.Storage)
	value := parseCase(p, enumOf(def, "value"), "invalid "+name+" attribute specification: %s")
	s.SetAttr(name, p.Context().Define(def, value).AsAttr())
}

// parseQuoted reads a string as the enum attribute of a class. Errors call it name.
func parseQuoted(p *parser.Parser, class, name string) ir.Attribute {
	c, pos := p.Context(), p.Pos()
	def, given := c.AttrDef(class), p.TypedAttribute(c.None())
	if given.Kind() != ir.StringAttr {
		p.Failf(pos, "expected %s attribute specified as string", name)
	}
	value, ok := enumOf(def, "value").Parse(given.Str())
	if !ok {
		p.Failf(pos, "invalid %s attribute specification: %v", name, c.Str(given.Str()))
	}
	return c.Define(def, c.I64(int64(value)).Node).AsAttr()
}

// parseQuotedAttr reads a string into the enum attribute of that name.
func parseQuotedAttr(p *parser.Parser, s *ir.State, name string) ir.Attribute {
	a := parseQuoted(p, s.Def.Attr(name).Constraint.Storage, name)
	s.SetAttr(name, a)
	return a
}

// printQuoted writes a space, and the spelling of an enum's case as a string.
func printQuoted(p *printer.Printer, word string) { p.Print(` "`, word, '"') }
