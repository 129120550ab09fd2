package text

import (
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text/format"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

func qualifiedName(e *schema.Enum) string {
	if e.Namespace == "" {
		return e.Name
	}
	return e.Namespace + "::" + e.Name
}

func caseList(e *schema.Enum, keep func(string) bool) string {
	var texts []string
	for i := range e.Cases {
		if text := e.Cases[i].Text; keep == nil || keep(text) {
			texts = append(texts, text)
		}
	}
	return strings.Join(texts, ", ")
}

func atCase(p *parser.Parser, e *schema.Enum) bool {
	return p.AtKeyword() && slices.ContainsFunc(e.Cases, func(c schema.Case) bool { return p.At(c.Text) })
}

// parseEnum reads an operation's enum attribute.
//
//	enum-attribute = case-keyword | string
func (a *attrFormat) parseEnum(p *parser.Parser) ir.Attribute {
	e, pos := a.Constraint.Enum, p.Pos()
	if !atCase(p, e) && !p.AtString() {
		p.Failf(pos, "expected string or keyword containing one of the following enum values for attribute '%s' [%s]",
			a.Name, caseList(e, format.IsKeyword))
	}
	text := p.KeywordOrString()
	value, ok := e.Parse(text)
	if !ok && text == "" {
		return ir.Attribute{}
	} else if !ok {
		p.Failf(pos, `invalid %s attribute specification: "%s"`, a.Name, text)
	}
	return p.Context().Integer(a.typ, int64(value))
}

func printEnumAttr(p *printer.Printer, e *schema.Enum, value uint64) {
	text, _ := e.Format(value)
	printCase(p, text, !format.IsKeyword(text) || e.Flags && (value == 0 || value&(value-1) != 0))
}

func printCase(p *printer.Printer, text string, quoted bool) {
	if quoted {
		p.Print(`"`, text, `"`)
	} else {
		p.Text(text)
	}
}

// parseNative reads an enum property.
//
//	enum-property = Keyword "<" enum ">" | enum
func (a *attrFormat) parseNative(p *parser.Parser) ir.Attribute {
	e := a.Constraint.Enum
	if a.Keyword == "" {
		return p.Context().Integer(a.typ, int64(ParseEnum(p, e)))
	}
	p.Expect(a.Keyword)
	p.Expect("<")
	value := ParseEnum(p, e)
	p.Expect(">")
	return p.Context().Integer(a.typ, int64(value))
}

func (a *attrFormat) printNative(p *printer.Printer, value uint64) {
	if a.Keyword != "" {
		p.Print(a.Keyword, "<")
	}
	PrintEnum(p, a.Constraint.Enum, value)
	if a.Keyword != "" {
		p.Byte('>')
	}
}

// ParseEnum reads a value of e, as [PrintEnum] writes it.
//
//	enum = keyword (separator keyword)* | string
func ParseEnum(p *parser.Parser, e *schema.Enum) uint64 {
	split := e.Flags && !e.Quoted
	return parseCases(p, e, split, func(pos parser.Pos) uint64 {
		if !p.AtKeyword() && (split || !p.AtString()) {
			p.Failf(pos, "expected keyword for %s", e.Summary)
		}
		text := p.KeywordOrString()
		value, ok := e.Parse(text)
		if !ok {
			p.Failf(pos, "expected one of [%s] for %s, got: %s", caseList(e, nil), e.Summary, text)
		}
		return value
	})
}

// PrintEnum writes a value of e, in quotes where keywords cannot spell it.
func PrintEnum(p *printer.Printer, e *schema.Enum, value uint64) {
	text, _ := e.Format(value)
	if e.Flags {
		printCase(p, text, e.Quoted && (value&(value-1) != 0 || !format.IsKeyword(text)))
	} else {
		printCase(p, text, !format.IsKeyword(text))
	}
}

// parseBareEnum reads the parameter of an enum attribute.
func parseBareEnum(p *parser.Parser, e *schema.Enum) uint64 {
	return parseCases(p, e, e.Flags, func(pos parser.Pos) uint64 {
		text := p.KeywordOrString()
		value, ok := e.Parse(text)
		if !ok {
			p.Failf(pos, "expected %s to be one of: %s", qualifiedName(e), caseList(e, nil))
		}
		return value
	})
}

func printBareEnum(p *printer.Printer, e *schema.Enum, value uint64) {
	text, _ := e.Format(value)
	printCase(p, text, !e.Flags && !format.IsKeyword(text))
}

// parseCases returns the union of one case, or of several between separators.
func parseCases(p *parser.Parser, e *schema.Enum, several bool, one func(parser.Pos) uint64) uint64 {
	value := one(p.Pos())
	for separator := strings.TrimSpace(e.Separator); several && separator != "" && acceptSeparator(p, separator); {
		value |= one(p.Pos())
	}
	return value
}

// acceptSeparator consumes what continues a list, unless the next key of a
// struct follows it.
func acceptSeparator(p *parser.Parser, separator string) bool {
	before := p.Pos()
	if !p.Accept(separator) {
		return false
	}
	if separator == "," && p.AtKeyword() {
		after := p.Pos()
		if p.Next(); p.At("=") {
			p.Seek(before)
			return false
		}
		p.Seek(after)
	}
	return true
}
