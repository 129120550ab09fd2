package async

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

func opSyntax(name string) text.OpSyntax {
	switch name {
	case "async.execute":
		return text.OpSyntax{Parse: parseExecute, Print: printExecute}
	case "async.func":
		return text.OpSyntax{Parse: text.ParseFunction, Print: text.PrintFunction}
	}
	return text.OpSyntax{}
}

func directive(name string) text.Directive {
	if name == "AwaitResultType" {
		return text.Directive{Arity: 2, Parse: parseAwaited, Print: printAwaited}
	}
	return text.Directive{}
}

func defSyntax(name string) text.DefSyntax {
	if name == valueType {
		return text.DefSyntax{Parse: parseValueType, Print: printValueType}
	}
	return text.DefSyntax{}
}

// value-type = "<" type ">"
func parseValueType(p *parser.Parser, def *schema.Def, _ ir.Type) ir.Node {
	var payload ir.Type
	p.ExplainAt(p.SymbolPos(), "failed to parse async value type", func() {
		p.Expect("<")
		payload = p.Type()
		p.Expect(">")
	})
	return p.Context().Define(def, payload.Node)
}

func printValueType(p *printer.Printer, n ir.Node) {
	p.Byte('<')
	p.Type(payloadOf(n.AsType()))
	p.Byte('>')
}

// awaited = type
func parseAwaited(p *parser.Parser, _ *ir.State, args []text.Arg) {
	t := p.Type()
	if args[0].AddTypes(t); t.Is(valueType) {
		args[1].AddTypes(payloadOf(t))
	}
}

func printAwaited(p *printer.Printer, _ ir.Operation, args []text.Arg) { p.Type(args[0].Type()) }

// execute = ("[" ssa-use-list? "]")? ("(" (capture ("," capture)*)? ")")? ("->" types)? ("attributes" dictionary)? region
// capture = ssa-use "as" argument ":" type
func parseExecute(p *parser.Parser, s *ir.State) {
	token := p.Context().DefinedType(tokenType)
	if p.Accept("[") {
		p.AddOperandsOfType(s, token, p.Operands(parser.Bare)...)
		p.Expect("]")
	}
	dependencies := len(s.Operands)
	var args []parser.Argument
	p.List(parser.OptionalParen, func() {
		operand := p.Operand()
		p.Expect("as")
		arg := p.Argument(parser.NameOnly)
		t := p.ColonType()
		p.AddOperand(s, t, operand)
		arg.Type = payloadOf(t)
		args = append(args, arg)
	})
	s.SetOperandSegments(dependencies, len(args))
	s.Types = append(append(s.Types, token), p.OptionalArrowTypes()...)
	p.AttrDictWithKeyword(s)
	s.Regions = append(s.Regions, p.Region(args...))
}

func printExecute(p *printer.Printer, op ir.Operation) {
	if dependencies := op.Values("dependencies"); len(dependencies) > 0 {
		p.Text(" [")
		p.Values(dependencies)
		p.Byte(']')
	}
	if captures := op.Values("bodyOperands"); len(captures) > 0 {
		p.Text(" (")
		for i, v := range captures {
			p.Comma(i)
			p.Print(v, " as ", op.Region(0).Entry().Arg(i), ": ", v.Type())
		}
		p.Byte(')')
	}
	p.OptionalArrowTypes(op.ResultTypes()[1:])
	p.AttrDictWithKeyword(op.Attrs().Entries(), ir.OperandSegmentSizes)
	p.Byte(' ')
	p.Region(op.Region(0), printer.Terminators)
}
