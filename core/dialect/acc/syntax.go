package acc

import (
	"strings"

	"github.com/mlirkit/mlirkit/core/dialect/internal/accomp"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
	"github.com/mlirkit/mlirkit/core/verify"
)

func opSyntax(name string) text.OpSyntax {
	switch name {
	case "acc.loop":
		return text.OpSyntax{Fits: func(op ir.Operation) bool {
			return fitsClauses(op) && verify.Args(op.Region(0)).Len() == op.Count("lowerbound")
		}}
	case "acc.routine":
		return text.OpSyntax{Fits: fitsRoutine}
	case "acc.data", "acc.kernel_environment", "acc.kernels", "acc.parallel", "acc.serial", "acc.update":
		return text.OpSyntax{Fits: fitsClauses}
	}
	if name == "acc.getdeviceptr" || intentOf(name).noun != "" {
		return text.OpSyntax{Fits: async.fits}
	}
	return text.OpSyntax{}
}

func directive(name string) text.Directive {
	switch name {
	case "Var":
		return text.Directive{Arity: 1, Parse: parseVar, Print: printVar}
	case "VarPtrType":
		return text.Directive{Arity: 2, Parse: parseVarType, Print: printVarType}
	case "AccVar":
		return text.Directive{Arity: 2, Parse: parseAccVar, Print: printAccVar}
	case "RecipeSym":
		return text.Directive{Arity: 1, Parse: parseRecipe, Print: printRecipe}
	case "OperandWithKeywordOnly":
		return text.Directive{Arity: 3, Parse: parseOneOrNone, Print: printSomeOrNone}
	case "OperandsWithKeywordOnly":
		return text.Directive{Arity: 3, Parse: parseSomeOrNone, Print: printSomeOrNone}
	case "CombinedConstructsLoop":
		return text.Directive{Arity: 1, Parse: parseCombined, Print: printCombined}
	case "LoopControl":
		return text.Directive{Arity: 7, Parse: parseControl, Print: printControl}
	case "DeviceTypeOperands":
		return text.Directive{Arity: 3, Parse: parseOperands, Print: printOperands}
	case "DeviceTypeOperandsWithKeywordOnly":
		return text.Directive{Arity: 4, Parse: parseOperandsOrBare, Print: printOperandsOrBare}
	case "DeviceTypeOperandsWithSegment", "NumGangs":
		return text.Directive{Arity: 4, Parse: parseSegments, Print: printSegments}
	case "WaitClause":
		return text.Directive{Arity: 6, Parse: parseWait, Print: printWait}
	case "GangClause":
		return text.Directive{Arity: 6, Parse: parseGang, Print: printGang}
	case "BindName":
		return text.Directive{Arity: 4, Parse: parseBind, Print: printBind}
	case "RoutineGangClause":
		return text.Directive{Arity: 3, Parse: parseRoutineGang, Print: printRoutineGang}
	case "DeviceTypeArrayAttr":
		return text.Directive{Arity: 1, Parse: parseLevel, Print: printLevel}
	}
	return text.Directive{}
}

// var = ("varPtr" | "var") "(" ssa-use
func parseVar(p *parser.Parser, _ *ir.State, args []text.Arg) {
	if !p.Accept("varPtr") {
		p.Expect("var")
	}
	p.Expect("(")
	args[0].Operands = append(args[0].Operands, p.Operand())
}

func printVar(p *printer.Printer, _ ir.Operation, args []text.Arg) {
	if v := args[0].Values[0]; accomp.IsPointer(v.Type()) {
		p.Print("varPtr(", v)
	} else {
		p.Print("var(", v)
	}
}

// impliedVarType returns the varType that goes without saying for a variable of type t, or nil.
func impliedVarType(t ir.Type) ir.Type {
	if accomp.IsPointer(t) {
		return accomp.Pointee(t)
	}
	return t
}

// var-type = type ")" ("varType" "(" type ")")?
func parseVarType(p *parser.Parser, _ *ir.State, args []text.Arg) {
	args[0].AddTypes(p.Type())
	p.Expect(")")
	t := impliedVarType(args[0].Type())
	if p.Accept("varType") {
		p.Expect("(")
		t = p.Type()
		p.Expect(")")
	} else if t.IsNil() {
		p.Failf(p.Pos(), "expected 'varType', since %v does not say what it points to", args[0].Type())
	}
	args[1].Attr = p.Context().TypeAttr(t)
}

func printVarType(p *printer.Printer, _ ir.Operation, args []text.Arg) {
	p.Print(args[0].Type(), ")")
	if t := args[1].Attr.TypeValue(); t != impliedVarType(args[0].Type()) {
		p.Print(" varType(", t, ")")
	}
}

// acc-var = ("accPtr" | "accVar") "(" typed-operand ")"
func parseAccVar(p *parser.Parser, _ *ir.State, args []text.Arg) {
	if !p.Accept("accPtr") {
		p.Expect("accVar")
	}
	p.Expect("(")
	accomp.ParseTyped(p, &args[0], &args[1])
	p.Expect(")")
}

func printAccVar(p *printer.Printer, _ ir.Operation, args []text.Arg) {
	word := "accVar("
	if accomp.IsPointer(args[1].Type()) {
		word = "accPtr("
	}
	p.Print(word, args[0].Values[0], " : ", args[1].Type(), ")")
}

func parseRecipe(p *parser.Parser, _ *ir.State, args []text.Arg) {
	args[0].Attr = text.ParseAttrOf(p, "SymbolRefAttr", ir.Type{})
}

func printRecipe(p *printer.Printer, _ ir.Operation, args []text.Arg) { p.Attr(args[0].Attr) }

// one-or-none = ("(" typed-operand ")")?
func parseOneOrNone(p *parser.Parser, _ *ir.State, args []text.Arg) {
	if !p.Accept("(") {
		args[2].Attr = p.Context().Unit()
		return
	}
	accomp.ParseTyped(p, &args[0], &args[1])
	p.Expect(")")
}

// some-or-none = ("(" ssa-use,+ ":" types ")")?
func parseSomeOrNone(p *parser.Parser, _ *ir.State, args []text.Arg) {
	if !p.Accept("(") {
		args[2].Attr = p.Context().Unit()
		return
	}
	p.List(parser.Bare, func() { args[0].Operands = append(args[0].Operands, p.Operand()) })
	args[1].AddTypes(p.ColonTypes()...)
	p.Expect(")")
}

func printSomeOrNone(p *printer.Printer, _ ir.Operation, args []text.Arg) {
	if args[2].Attr.IsNil() {
		printValuesAndTypes(p, args[0].Values)
	}
}

// printValuesAndTypes writes (%a, %b : i32, i64).
func printValuesAndTypes(p *printer.Printer, values []ir.Value) {
	p.Byte('(')
	p.Values(values)
	p.Text(" : ")
	p.ValueTypes(values)
	p.Byte(')')
}

// combined = "kernels" | "parallel" | "serial"
func parseCombined(p *parser.Parser, _ *ir.State, args []text.Arg) {
	if args[0].Attr = accomp.Enum(p.Context(), "acc.combined_constructs", p.Token()+"_loop"); args[0].Attr.IsNil() {
		p.Failf(p.Pos(), "expected compute construct name")
	}
	p.Next()
}

func printCombined(p *printer.Printer, _ ir.Operation, args []text.Arg) {
	p.Text(strings.TrimSuffix(args[0].Attr.EnumCase(), "_loop"))
}

// control = ("control" "(" (argument ":" type),* ")" "=" bounds "to" bounds "step" bounds)? region
// bounds = "(" ssa-use-list ":" types ")"
func parseControl(p *parser.Parser, _ *ir.State, args []text.Arg) {
	var counters []parser.Argument
	if p.Accept("control") {
		p.Expect("(")
		counters = p.Arguments(parser.Bare, parser.WithType)
		p.Expect(")")
		for i, word := range [...]string{"=", "to", "step"} {
			operands, types := &args[1+2*i], &args[2+2*i]
			p.Expect(word)
			p.Expect("(")
			operands.Operands = append(operands.Operands, p.CountedOperands(parser.Bare, len(counters))...)
			types.AddTypes(p.ColonTypes()...)
			p.Expect(")")
		}
	}
	args[0].Regions = append(args[0].Regions, p.Region(counters...))
}

func printControl(p *printer.Printer, op ir.Operation, args []text.Arg) {
	if counters := verify.Args(op.Region(0)); counters.Len() > 0 {
		p.Text("control(")
		for i := range counters.Len() {
			p.Comma(i)
			accomp.PrintTyped(p, counters.At(i))
		}
		for i, word := range [...]string{") = ", " to ", "  step "} {
			p.Text(word)
			printValuesAndTypes(p, args[1+2*i].Values)
		}
		p.Byte(' ')
	}
	p.Region(op.Region(0), printer.Terminators)
}
