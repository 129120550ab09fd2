package scf

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

func opSyntax(name string) text.OpSyntax {
	switch name {
	case "scf.execute_region":
		return text.OpSyntax{Parse: parseExecuteRegion, Print: printExecuteRegion}
	case "scf.for":
		return text.OpSyntax{Parse: parseFor, Print: printFor}
	case "scf.forall":
		return text.OpSyntax{Parse: parseForall, Print: printForall}
	case "scf.forall.in_parallel":
		return text.OpSyntax{Parse: parseInParallel, Print: printInParallel}
	case "scf.if":
		return text.OpSyntax{Parse: parseIf, Print: printIf}
	case "scf.parallel":
		return text.OpSyntax{Parse: parseParallel, Print: printParallel, Fits: fitsParallel}
	case "scf.while":
		return text.OpSyntax{Parse: parseWhile, Print: printWhile}
	}
	return text.OpSyntax{}
}

func directive(name string) text.Directive {
	if name == "SwitchCases" {
		return text.SwitchCases()
	}
	return text.Directive{}
}

// printResults writes " -> (i32)" if op has results.
func printResults(p *printer.Printer, op ir.Operation) {
	if n := op.NumResults(); n > 0 {
		p.Text(" -> (")
		p.ResultTypes(op, 0, n)
		p.Byte(')')
	}
}

// execute-region ::= ("->" result-types)? "no_inline"? region dictionary?
func parseExecuteRegion(p *parser.Parser, s *ir.State) {
	s.Types = append(s.Types, p.OptionalArrowTypes()...)
	if p.Accept("no_inline") {
		s.SetAttr("no_inline", p.Context().Unit())
	}
	s.Regions = append(s.Regions, p.Region())
	p.AttrDict(s)
}

func printExecuteRegion(p *printer.Printer, op ir.Operation) {
	p.OptionalArrowTypes(op.ResultTypes())
	p.Byte(' ')
	if op.HasAttr("no_inline") {
		p.Text("no_inline ")
	}
	p.Region(op.Region(0), printer.Terminators)
	p.AttrDict(op.Attrs().Entries(), "no_inline")
}

// if ::= ssa-use ("->" result-types)? region ("else" region)? dictionary?
func parseIf(p *parser.Parser, s *ir.State) {
	p.AddOperand(s, p.Context().Int(1), p.Operand())
	s.Types = append(s.Types, p.OptionalArrowTypes()...)
	text.ParseThenElse(p, s)
	p.AttrDict(s)
}

func printIf(p *printer.Printer, op ir.Operation) {
	p.Byte(' ')
	p.Value(op.Operand(0))
	printResults(p, op)
	text.PrintBody(p, op.Region(0), op.NumResults() > 0)
	if !op.Region(1).IsEmpty() {
		p.Text(" else")
		text.PrintBody(p, op.Region(1), op.NumResults() > 0)
	}
	p.AttrDict(op.Attrs().Entries())
}
