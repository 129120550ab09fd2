// Package amx is the amx dialect: the tiles of Intel's Advanced Matrix Extensions.
package amx

import (
	_ "embed"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
	"github.com/mlirkit/mlirkit/core/verify"
)

// Schema is the text of the schema.
//
//go:embed amx.schema
var Schema string

// Hooks returns the code for what the schema cannot state.
func Hooks() []any {
	return []any{text.Hooks{Def: defSyntax}, verify.Hooks{Op: opCheck, Node: nodeCheck, Markers: "AMXIntrinsicOp"}}
}

func defSyntax(name string) text.DefSyntax {
	if name == "amx.tile" {
		return text.DefSyntax{Parse: parseTile, Print: printTile}
	}
	return text.DefSyntax{}
}

// tile = "<" (size "x")* type ">"
func parseTile(p *parser.Parser, def *schema.Def, _ ir.Type) ir.Node {
	p.Expect("<")
	shape := p.Context().I64Array(p.Dimensions(false, true))
	elem := p.Type()
	p.Expect(">")
	return p.Context().Define(def, shape.Node, elem.Node)
}

func printTile(p *printer.Printer, n ir.Node) {
	p.Byte('<')
	for _, size := range n.AsType().Shape() {
		p.Print(size, 'x')
	}
	p.Print(n.AsType().Elem(), '>')
}
