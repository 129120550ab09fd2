package llvm

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

func textHooks() text.Hooks {
	return text.Hooks{Def: defSyntax, DefDirective: defDirective, ParseType: parseUnprefixed}
}

func defSyntax(name string) text.DefSyntax {
	switch name {
	case structType:
		return text.DefSyntax{Parse: parseStruct, Print: printStruct}
	}
	return text.DefSyntax{}
}

func defDirective(name string) text.DefDirective {
	switch name {
	case "PrettyLLVMType":
		return text.DefDirective{
			Arity: 1,
			Parse: func(p *parser.Parser, params []ir.Node) { params[0] = parseInnerType(p).Node },
			Print: func(p *printer.Printer, params []ir.Node) { printInnerType(p, params[0].AsType()) },
		}
	case "FunctionTypes":
		return text.DefDirective{Arity: 2, Parse: parseParameters, Print: printParameters}
	case "ExtTypeParams":
		return text.DefDirective{Arity: 2, Parse: parseTargetParameters, Print: printTargetParameters}
	}
	return text.DefDirective{}
}
