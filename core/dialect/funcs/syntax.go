package funcs

import "github.com/mlirkit/mlirkit/core/text"

func opSyntax(name string) text.OpSyntax {
	if name == "func.func" {
		return text.OpSyntax{Parse: text.ParseFunction, Print: text.PrintFunction}
	}
	return text.OpSyntax{}
}

func resultNames(name string) text.ResultNamer {
	if name == "func.constant" {
		return text.Named("f")
	}
	return nil
}
