package text

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

// What a file format needs that is not text, but embeds some.

// ParseEmbedded is [parser.Embedded] with the syntax of c's dialects.
func ParseEmbedded(c *ir.Context, source string, isType bool, scope parser.Scope) (n ir.Node, rest string, err error) {
	return parser.Embedded(c, languageOf(c), source, isType, scope)
}

// AppendEmbedded is [printer.AppendEmbedded] with the syntax of the dialects of n's context.
func AppendEmbedded(dst []byte, n ir.Node, distincts map[ir.Node]int) ([]byte, error) {
	return printer.AppendEmbedded(dst, n, languageOf(n.Context()), distincts)
}

// Check ends the reading of a file as [Parse] does: it verifies op, and erases it
// if that fails.
func (o *ParseOptions) Check(op ir.Operation) (ir.Operation, error) { return o.check(op, nil) }
