package parser

import "github.com/mlirkit/mlirkit/core/ir"

// Legacy lets a context read what mlir-opt printed in January 2021. It goes in the
// hooks of the dialect "std", which only such a context has.
type Legacy struct {
	// Generic returns the operation that a name in the generic form stands for. revise,
	// if not nil, is given its parts before it is made, with the attributes as written.
	Generic func(name string) (actual string, revise func(*ir.State))
}

func (p *Parser) legacy() Legacy { return ir.HooksOf[Legacy](p.ctx.Dialect("std")) }

// verbatimAttrDict is [Parser.AttrDict] without its treatment of segment sizes.
func (p *Parser) verbatimAttrDict(s *ir.State) {
	if p.kind == '{' {
		height := p.dictionaryEntries()
		s.Attrs = append(s.Attrs, p.entries[height:]...)
		p.entries = p.entries[:height]
	}
}

// refuseLegacySyntax fails if the current token starts the custom form of an
// operation of 2021. def is what the token would name today.
func (p *Parser) refuseLegacySyntax(def *ir.OpDef) {
	std := p.ctx.Dialect("std")
	if std == nil || !def.Is(ir.Legacy) && p.text != "func" && std.Op("std."+p.text) == nil {
		return
	}
	if def.Name == "func.constant" {
		start := p.pos
		p.Next()
		isReference := p.kind == '{' || p.text != "" && p.text[0] == '@'
		if p.Seek(start); isReference {
			return
		}
	}
	p.failHere("the 2021 custom syntax of '%s' is out of scope: write the operation in generic form, "+
		"as mlir-opt --mlir-print-op-generic prints it", p.text)
}

// elsewhere is [ir.Context.Elsewhere] for an operation that may also be spelled as in
// 2021, when three had no dialect and the custom form left out "std.".
func (p *Parser) elsewhere(name, customSpelling string) string {
	if customSpelling == "func" {
		name = customSpelling
	}
	if p.ctx.Dialect("std") == nil && (name == "module" || name == "module_terminator" || name == "func") {
		return " ('" + name + "' is in LLVM 12: use a context of mlirkit.llvm12, or --llvm=12)"
	}
	if words := p.ctx.Elsewhere(name); words != "" || customSpelling == "" {
		return words
	}
	return p.ctx.Elsewhere("std." + customSpelling)
}
