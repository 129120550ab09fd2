package llvm

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

func textHooks() text.Hooks {
	return text.Hooks{
		Op: opSyntax, Directive: directive, Def: defSyntax, DefDirective: defDirective, Param: paramSyntax,
		ParseType: parseUnprefixed,
	}
}

func opSyntax(name string) text.OpSyntax {
	switch name {
	case "llvm.alloca":
		return text.OpSyntax{Parse: parseAlloca, Print: printAlloca}
	case "llvm.call":
		return text.OpSyntax{Parse: parseCall, Print: printCall, Fits: fitsCall}
	case "llvm.call_intrinsic":
		return text.OpSyntax{Parse: parseCallIntrinsic, Print: printCallIntrinsic, Fits: fitsCall}
	case "llvm.fcmp":
		return text.OpSyntax{Parse: parseCompare, Print: printFCmp}
	case funcOp:
		return text.OpSyntax{Parse: parseFunc, Print: printFunc, Fits: fitsFunc}
	case "llvm.icmp":
		return text.OpSyntax{Parse: parseCompare, Print: printICmp}
	case "llvm.invoke":
		return text.OpSyntax{Parse: parseInvoke, Print: printInvoke, Fits: fitsCall}
	case landingpadOp:
		return text.OpSyntax{Parse: parseLandingpad, Print: printLandingpad}
	case "llvm.shufflevector":
		return text.OpSyntax{Fits: fitsShuffle}
	case aliasOp:
		return text.OpSyntax{Parse: parseAlias, Print: printAlias}
	case globalOp:
		return text.OpSyntax{Parse: parseGlobal, Print: printGlobal}
	}
	return text.OpSyntax{}
}

func directive(name string) text.Directive {
	switch name {
	case "GEPIndices":
		return text.Directive{Arity: 2, Parse: parseIndices, Print: printIndices}
	case "IndirectBrOpSucessors":
		return text.Directive{Arity: 4, Parse: parseDestinations, Print: printDestinations}
	case "InsertExtractValueElementType":
		return text.Directive{Arity: 3, Parse: deriveMemberType, Print: printNothing}
	case "LLVMLinkage":
		return text.Directive{
			Arity: 1,
			Parse: func(p *parser.Parser, s *ir.State, args []text.Arg) {
				args[0].Attr = optionalKeyword(p, s.Def, "linkage")
			},
			Print: func(p *printer.Printer, op ir.Operation, _ []text.Arg) { p.Text(keyword(op, "linkage")) },
		}
	case "OpBundles":
		return text.Directive{
			Arity: 3,
			Parse: func(p *parser.Parser, _ *ir.State, args []text.Arg) {
				args[2].Attr = parseBundles(p, &args[0], &args[1])
			},
			Print: func(p *printer.Printer, _ ir.Operation, args []text.Arg) { printBundles(p, &args[0], args[2].Attr) },
		}
	case "ShuffleType":
		return text.Directive{Arity: 3, Parse: deriveShuffleType, Print: printNothing}
	case "SwitchOpCases":
		return text.Directive{Arity: 5, Parse: parseSwitchCases, Print: printSwitchCases}
	}
	return text.Directive{}
}

func paramSyntax(name string) text.ParamSyntax {
	switch name {
	case "DwarfCallingConvention":
		return dwarfConventions.syntax()
	case "DwarfEncoding":
		return dwarfEncodings.syntax()
	case "DwarfLanguage":
		return dwarfLanguages.syntax()
	case "DwarfOperation":
		return dwarfOperations.syntax()
	case "DwarfTag":
		return dwarfTags.syntax()
	case "TBAAMembers":
		return text.ParamSyntax{Parse: parseTBAAMembers, Print: printTBAAMembers}
	}
	return text.ParamSyntax{}
}

// fitsShuffle reports whether the result has the type that the
// parser gives it: that of the operands, with an element for each entry of the mask.
func fitsShuffle(op ir.Operation) bool {
	source, t := op.Operand(0).Type(), op.Result(0).Type()
	return t.Elem() == source.Elem() && t.IsScalableDim(0) == source.IsScalableDim(0) &&
		t.NumElements() == int64(len(op.Attr("mask").Ints()))
}

func defSyntax(name string) text.DefSyntax {
	switch name {
	case structType:
		return text.DefSyntax{Parse: parseStruct, Print: printStruct}
	case "llvm.constant_range":
		return text.DefSyntax{Parse: parseConstantRange, Print: printConstantRange}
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
	case "ExpressionArg":
		return text.DefDirective{Arity: 2, Parse: parseExpressionArgs, Print: printExpressionArgs}
	}
	return text.DefDirective{}
}
