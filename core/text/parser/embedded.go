package parser

import "github.com/mlirkit/mlirkit/core/ir"

// A Scope holds what the names in several texts stand for. A text adds those that
// it is the first to mention. A nil map gives each text names of its own.
type Scope struct {
	Resources map[string]*ir.Resource
	Distincts map[uint64]ir.Attribute
}

// Embedded reads the type or the attribute that source starts with, as one of the
// texts that share scope, and returns what follows it.
func Embedded(c *ir.Context, syntax Syntax, source string, isType bool, scope Scope) (n ir.Node, rest string, err error) {
	err = Run(c, syntax, source, Options{}, func(p *Parser) {
		p.resources, p.distincts = scope.Resources, scope.Distincts
		if isType {
			n = p.Type().Node
		} else {
			n = p.Attribute().Node
		}
		if p.kind != tokenEOF {
			rest = p.src[p.pos:]
			p.Seek(Pos(len(p.src)))
		}
	})
	return n, rest, err
}
