package rocdl

import (
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

// The attribute of a family of GPUs is named policyPrefix + family + policySuffix.
const (
	policyPrefix = "rocdl."
	policySuffix = "_cache_policy"
)

func directive(name string) text.Directive {
	if name == "CachePolicy" {
		return text.Directive{Arity: 1, Parse: parseCachePolicy, Print: printCachePolicy}
	}
	return text.Directive{}
}

// cache-policy ::= integer | family `<` flag (`|` flag)* `>`
func parseCachePolicy(p *parser.Parser, _ *ir.State, args []text.Arg) {
	c := p.Context()
	if bits, ok := p.OptionalInt(32, true); ok {
		args[0].Attr = c.I32(bits)
		return
	}
	family := p.OptionalKeyword("pre_gfx12", "gfx942", "gfx12", "gfx12_atomic")
	if family == "" {
		p.Failf(p.Pos(), "expected cache policy family 'pre_gfx12', 'gfx942', 'gfx12', 'gfx12_atomic', or a 32-bit integer")
	}
	def := c.AttrDef(policyPrefix + family + policySuffix)
	p.Expect("<")
	flags := text.ParseEnum(p, def.Params[0].Enum)
	p.Expect(">")
	args[0].Attr = c.DefinedAttr(def.Name, c.I64(int64(flags)).Node)
}

func printCachePolicy(p *printer.Printer, _ ir.Operation, args []text.Arg) {
	policy := args[0].Attr
	bits, def := uint32(policy.Int()), policy.Def()
	if def == nil {
		p.Int(int64(bits))
		return
	}
	p.Print(strings.TrimSuffix(strings.TrimPrefix(def.Name, policyPrefix), policySuffix), "<")
	text.PrintEnum(p, def.Params[0].Enum, uint64(bits))
	p.Byte('>')
}
