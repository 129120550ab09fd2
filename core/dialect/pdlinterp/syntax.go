package pdlinterp

import (
	"github.com/mlirkit/mlirkit/core/dialect/pdl"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

func opSyntax(name string) text.OpSyntax {
	switch name {
	case "pdl_interp.create_operation":
		return text.OpSyntax{Fits: fitsCreateOperation}
	case "pdl_interp.foreach":
		return text.OpSyntax{Parse: parseForEach, Print: printForEach}
	case "pdl_interp.func":
		return text.OpSyntax{Parse: text.ParseFunction, Print: text.PrintFunction}
	}
	return text.OpSyntax{}
}

func directive(name string) text.Directive {
	switch name {
	case "CreateOperationOpAttributes":
		return pdl.NamedOperands()
	case "CreateOperationOpResults":
		return text.Directive{Arity: 3, Parse: parseResults, Print: printResults}
	case "RangeType":
		return pdl.RangeResult()
	}
	return text.Directive{}
}

func fitsCreateOperation(op ir.Operation) bool {
	attributes := op.Count("inputAttributes")
	return attributes == len(op.Attr("inputAttributeNames").Elems()) &&
		(attributes+op.Count("inputResultTypes") > 0 || op.HasAttr("inferredResultTypes") || !pdl.HasDictionary(op))
}

// results = ("->" ("<" "inferred" ">" | "(" ssa-use-list? ":" type-list ")"))?
func parseResults(p *parser.Parser, _ *ir.State, args []text.Arg) {
	switch {
	case !p.Accept("->"):
	case p.Accept("<"):
		p.Expect("inferred")
		p.Expect(">")
		args[2].Attr = p.Context().Unit()
	default:
		p.Expect("(")
		args[0].Operands = p.Operands(parser.Bare)
		args[1].AddTypes(p.ColonTypes()...)
		p.Expect(")")
	}
}

func printResults(p *printer.Printer, _ ir.Operation, args []text.Arg) {
	if !args[2].Attr.IsNil() {
		p.Text(" -> <inferred>")
	} else if len(args[0].Values) > 0 {
		p.Text(" -> (")
		p.Values(args[0].Values)
		p.Text(" : ")
		p.Types(args[1].Types)
		p.Byte(')')
	}
}

// foreach = ssa-id ":" type "in" ssa-use region dictionary? "->" successor
func parseForEach(p *parser.Parser, s *ir.State) {
	item := p.Argument(parser.WithType)
	p.ExpectIn("in", " after loop variable")
	p.AddOperand(s, pdl.RangeOf(item.Type), p.Operand())
	s.Regions = append(s.Regions, p.Region(item))
	p.AttrDict(s)
	p.Expect("->")
	s.Successors = append(s.Successors, p.Successor())
}

func printForEach(p *printer.Printer, op ir.Operation) {
	item := op.Region(0).Entry().Arg(0)
	p.Print(" ", item, " : ", item.Type(), " in ", op.Operand(0), " ")
	p.Region(op.Region(0), printer.Terminators)
	p.AttrDict(op.Attrs().Entries())
	p.Text(" -> ")
	p.Successor(op.Successor(0))
}
