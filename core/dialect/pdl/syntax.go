package pdl

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

func opSyntax(name string) text.OpSyntax {
	if name == "pdl.operation" {
		return text.OpSyntax{Fits: func(op ir.Operation) bool {
			return op.Count("attributeValues")+op.Count("typeValues") > 0 || !HasDictionary(op)
		}}
	}
	return text.OpSyntax{}
}

// HasDictionary reports whether op has discardable attributes. Where nothing comes between,
// their dictionary would be read as that of [NamedOperands].
func HasDictionary(op ir.Operation) bool {
	return !text.HasOnlyInherentAttrs(op)
}

func directive(name string) text.Directive {
	switch name {
	case "OperationOpAttributes":
		return NamedOperands()
	case "RangeType":
		return RangeResult()
	case "ResultsValueType":
		return text.Directive{Arity: 2, Parse: parseResultsType, Print: printResultsType}
	}
	return text.Directive{}
}

// NamedOperands is the directive for operands and the array of their names.
//
//	named-operands = ("{" string "=" ssa-use ("," string "=" ssa-use)* "}")?
func NamedOperands() text.Directive {
	return text.Directive{Arity: 2, Parse: parseNamedOperands, Print: printNamedOperands}
}

func parseNamedOperands(p *parser.Parser, _ *ir.State, args []text.Arg) {
	var names []ir.Attribute
	if p.Accept("{") {
		p.List(parser.Bare, func() {
			names = append(names, text.ParseAttrOf(p, "StringAttr", ir.Type{}))
			p.Expect("=")
			args[0].Operands = append(args[0].Operands, p.Operand())
		})
		p.Expect("}")
	}
	args[1].Attr = p.Context().Array(names)
}

func printNamedOperands(p *printer.Printer, _ ir.Operation, args []text.Arg) {
	if len(args[0].Values) == 0 {
		return
	}
	p.Text(" {")
	for i, name := range args[1].Attr.Elems() {
		p.Comma(i)
		p.Print(name, " = ", args[0].Values[i])
	}
	p.Byte('}')
}

// RangeResult is the directive for the type of a range, which is spelled only if no
// operand gives it.
//
//	range-result = (":" type)?
func RangeResult() text.Directive {
	return text.Directive{Arity: 2, Parse: parseRangeResult, Print: printRangeResult}
}

func parseRangeResult(p *parser.Parser, _ *ir.State, args []text.Arg) {
	if first := args[0].Type(); first.IsNil() {
		args[1].AddTypes(p.ColonType())
	} else {
		args[1].AddTypes(RangeOf(ElementOf(first)))
	}
}

func printRangeResult(p *printer.Printer, _ ir.Operation, args []text.Arg) {
	if len(args[0].Types) == 0 {
		p.Print(": ", args[1].Type())
	}
}

// results-type = ("->" type)?, if there is an index
func parseResultsType(p *parser.Parser, _ *ir.State, args []text.Arg) {
	if args[0].Attr.IsNil() {
		args[1].AddTypes(RangeOf(p.Context().DefinedType("pdl.value")))
		return
	}
	p.Expect("->")
	args[1].AddTypes(p.Type())
}

func printResultsType(p *printer.Printer, _ ir.Operation, args []text.Arg) {
	if !args[0].Attr.IsNil() {
		p.Print(" -> ", args[1].Type())
	}
}
