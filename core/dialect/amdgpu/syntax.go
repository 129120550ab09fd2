package amdgpu

import (
	"math"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

func directive(name string) text.Directive {
	if name == "MNKDimensionList" {
		return text.Directive{Arity: 3, Parse: parseMNK, Print: printMNK}
	}
	return text.Directive{}
}

// mnk ::= decimal-literal `x` decimal-literal `x` decimal-literal
func parseMNK(p *parser.Parser, _ *ir.State, args []text.Arg) {
	start := p.Pos()
	sizes := p.Dimensions(false, false)
	if len(sizes) != len(args) {
		p.Failf(p.Pos(), "expected 3 dimensions in MNK dimension list")
	}
	for i, size := range sizes {
		if size > math.MaxUint32 {
			p.Failf(start, "integer value too large")
		}
		args[i].Attr = p.Context().I32(size)
	}
}

func printMNK(p *printer.Printer, _ ir.Operation, args []text.Arg) {
	p.Print(args[0].Attr.Int(), 'x', args[1].Attr.Int(), 'x', args[2].Attr.Int())
}
