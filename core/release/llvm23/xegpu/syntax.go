package xegpu

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

func paramSyntax(name string) text.ParamSyntax {
	if name == "MemorySpace" {
		return text.ParamSyntax{Parse: parseMemorySpace, Print: printMemorySpace}
	}
	return text.ParamSyntax{}
}

// memory-space ::= `global` | `slm` | attribute
func parseMemorySpace(p *parser.Parser) ir.Node {
	return text.ParseStrippedAttr(p, "xegpu.memory_space", ir.Type{}).Node
}

// printMemorySpace leaves out the second space that LLVM 22 has after the "=".
func printMemorySpace(p *printer.Printer, space ir.Node) {
	text.PrintEnum(p, space.Def().Params[0].Enum, uint64(space.AsAttr().Int()))
}
