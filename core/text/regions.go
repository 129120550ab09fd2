package text

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
	"github.com/mlirkit/mlirkit/core/verify"
)

// PrintAssignments writes prefix and "(%arg1 = %0, ...)", which pairs each of inits with
// one of args. It writes nothing if there are no inits.
func PrintAssignments(p *printer.Printer, prefix string, args, inits verify.Span) {
	if inits.Len() == 0 {
		return
	}
	p.Text(prefix)
	p.Byte('(')
	for i := range inits.Len() {
		p.Comma(i)
		p.Value(args.At(i))
		p.Text(" = ")
		p.Value(inits.At(i))
	}
	p.Byte(')')
}

// SwitchCases returns the directive for a dense array of integers and a region for each.
//
//	switch-cases = ("case" integer region)*
func SwitchCases() Directive {
	return Directive{Arity: 2, Parse: parseSwitchCases, Print: printSwitchCases}
}

func parseSwitchCases(p *parser.Parser, _ *ir.State, args []Arg) {
	var values []int64
	for p.Accept("case") {
		values = append(values, p.Int64())
		args[1].Regions = append(args[1].Regions, p.Region())
	}
	args[0].Attr = p.Context().DenseI64Array(values)
}

func printSwitchCases(p *printer.Printer, _ ir.Operation, args []Arg) {
	for i, value := range args[0].Attr.Ints() {
		p.Newline()
		p.Print("case ", value, ' ')
		p.Region(args[1].Regions[i], printer.Terminators)
	}
}
