package llvm

import (
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

// Linkages, visibilities, calling conventions and the like are spelled as bare
// keywords. Each is an enum whose case 0 is meant when the keyword is left out.
// Some are stored as integers, and others wrapped in an attribute of their own.

// enumOf returns the enum of an op's attribute, and the definition that wraps
// it, if there is one.
func enumOf(def *ir.OpDef, attr string) (*schema.Enum, *schema.Def) {
	constraint := def.Attr(attr).Constraint
	if !strings.Contains(constraint.Storage, ".") {
		return constraint.Enum, nil
	}
	wrapper := def.Context().AttrDef(constraint.Storage)
	return wrapper.Params[0].Enum, wrapper
}

// keyword returns the spelling of op's enum attribute.
func keyword(op ir.Operation, attr string) string {
	enum, _ := enumOf(op.Def(), attr)
	word, _ := enum.Format(uint64(op.Attr(attr).Int()))
	return word
}

// optionalKeyword reads the value of an enum attribute, or else returns case 0.
func optionalKeyword(p *parser.Parser, def *ir.OpDef, attr string) ir.Attribute {
	c := p.Context()
	if fallback := def.Attr(attr).Default; fallback != "" && !p.AtKeyword() {
		return c.AttrLiteral(fallback)
	}
	enum, wrapper := enumOf(def, attr)
	value, ok := enum.Parse(p.Token())
	if ok && p.AtKeyword() {
		p.Next()
	}
	if wrapper == nil {
		return c.I64(int64(value))
	}
	return c.Define(wrapper, c.I64(int64(value)).Node).AsAttr()
}

// parseKeywords gives s each of the enum attributes, whether spelled or not.
func parseKeywords(p *parser.Parser, s *ir.State, attrs ...string) {
	for _, attr := range attrs {
		s.SetAttr(attr, optionalKeyword(p, s.Def, attr))
	}
}

// printKeywords writes those of the enum attributes that are not case 0, each
// after a space.
func printKeywords(p *printer.Printer, op ir.Operation, attrs ...string) {
	for _, attr := range attrs {
		if op.Attr(attr).Int() != 0 {
			p.Print(" ", keyword(op, attr))
		}
	}
}

// parseFlag gives s the unit attribute attr if the keyword word comes next.
func parseFlag(p *parser.Parser, s *ir.State, word, attr string) {
	if p.Accept(word) {
		s.SetAttr(attr, p.Context().Unit())
	}
}

func printFlag(p *printer.Printer, op ir.Operation, word, attr string) {
	if op.HasAttr(attr) {
		p.Print(" ", word)
	}
}
