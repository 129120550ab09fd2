package mlprogram

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

func opSyntax(name string) text.OpSyntax {
	if isFunction(name) {
		return text.OpSyntax{Parse: text.ParseFunction, Print: text.PrintFunction}
	}
	return text.OpSyntax{}
}

func directive(name string) text.Directive {
	switch name {
	case "SymbolVisibility":
		return text.Directive{Arity: 1, Parse: parseVisibility, Print: printVisibility}
	case "TokenOrdering":
		return text.Directive{Arity: 2, Parse: parseOrdering, Print: printOrdering}
	case "TypedInitialValue":
		return text.Directive{Arity: 2, Parse: parseInitialValue, Print: printInitialValue}
	}
	return text.Directive{}
}

func resultNames(name string) text.ResultNamer {
	if name == "ml_program.global_load" || name == "ml_program.global_load_const" {
		return nameAfterGlobal
	}
	return nil
}

func nameAfterGlobal(names *printer.Namer, op ir.Operation) {
	if path := op.Attr("global").SymbolPath(); len(path) > 0 {
		names.Set(op.Result(0), path[len(path)-1].Str())
	}
}

// visibility = "public" | "private" | "nested"
func parseVisibility(p *parser.Parser, _ *ir.State, args []text.Arg) {
	word := p.OptionalKeyword("public", "private", "nested")
	if word == "" {
		p.Failf(p.Pos(), "expected 'public', 'private', or 'nested'")
	}
	args[0].Attr = p.Context().Str(word)
}

func printVisibility(p *printer.Printer, _ ir.Operation, args []text.Arg) {
	if word := args[0].Attr; word.IsNil() {
		p.Text("public")
	} else {
		p.Text(word.Str())
	}
}

// ordering = "ordering" "(" ("(" ")" | ssa-use-list?) "->" type ")"
func parseOrdering(p *parser.Parser, _ *ir.State, args []text.Arg) {
	p.Expect("ordering")
	p.Expect("(")
	if p.Accept("(") {
		p.Expect(")")
	} else {
		args[0].Operands = p.Operands(parser.Bare)
	}
	p.Expect("->")
	args[1].AddTypes(p.Type())
	p.Expect(")")
}

func printOrdering(p *printer.Printer, _ ir.Operation, args []text.Arg) {
	p.Text(" ordering(")
	if p.Values(args[0].Values); len(args[0].Values) == 0 {
		p.Text("()")
	}
	p.Text(" -> ")
	p.Type(args[1].Type())
	p.Byte(')')
}

// initial-value = ("(" attribute ")")? ":" type
func parseInitialValue(p *parser.Parser, _ *ir.State, args []text.Arg) {
	if p.Accept("(") {
		args[1].Attr = p.Attribute()
		p.Expect(")")
	}
	args[0].Attr = p.Context().TypeAttr(p.ColonType())
}

func printInitialValue(p *printer.Printer, _ ir.Operation, args []text.Arg) {
	if value := args[1].Attr; !value.IsNil() {
		p.Byte('(')
		p.Attr(value)
		p.Byte(')')
	}
	p.Text(" : ")
	p.Attr(args[0].Attr)
}
