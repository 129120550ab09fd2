package emitc

import (
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
	"github.com/mlirkit/mlirkit/core/verify"
)

func opSyntax(name string) text.OpSyntax {
	switch name {
	case "emitc.do":
		return text.OpSyntax{Parse: parseDo, Print: printDo, Fits: fitsDo}
	case "emitc.expression":
		return text.OpSyntax{Parse: parseExpression, Print: printExpression, Fits: fitsExpression}
	case "emitc.field":
		return text.OpSyntax{Fits: fitsField}
	case "emitc.for":
		return text.OpSyntax{Parse: parseFor, Print: printFor}
	case "emitc.func":
		return text.OpSyntax{Parse: text.ParseFunction, Print: text.PrintFunction}
	case "emitc.if":
		return text.OpSyntax{Parse: parseIf, Print: printIf}
	case "emitc.include":
		return text.OpSyntax{Parse: parseInclude, Print: printInclude, Fits: text.HasOnlyInherentAttrs}
	case "emitc.switch":
		return text.OpSyntax{Fits: fitsSwitch}
	}
	return text.OpSyntax{}
}

func directive(name string) text.Directive {
	switch name {
	case "EmitCFieldOpTypeAndInitialValue", "EmitCGlobalOpTypeAndInitialValue":
		return text.Directive{Arity: 2, Parse: parseInitialized, Print: printInitialized}
	case "SwitchCases":
		return text.SwitchCases()
	}
	return text.Directive{}
}

// do = region "while" region ("attributes" dictionary)?
func parseDo(p *parser.Parser, s *ir.State) {
	body := p.Region()
	if body.IsEmpty() {
		body.Append(p.Context().NewBlock())
	}
	p.Expect("while")
	s.Regions = append(s.Regions, body, p.Region())
	p.AttrDictWithKeyword(s)
}

func printDo(p *printer.Printer, op ir.Operation) {
	p.Byte(' ')
	p.Region(op.Region(0), printer.Terminators)
	p.Text(" while ")
	p.Region(op.Region(1), printer.EntryArgs|printer.Terminators)
	p.AttrDictWithKeyword(op.Attrs().Entries())
}

func fitsDo(op ir.Operation) bool { return verify.Args(op.Region(0)).Len() == 0 }

// The region's arguments have the names of the operands.
//
//	expression = ssa-use-list? "noinline"? ":" function-type region
func parseExpression(p *parser.Parser, s *ir.State) {
	operands := p.Operands(parser.Bare)
	if p.Accept("noinline") {
		s.SetAttr("do_not_inline", p.Context().Unit())
	}
	t := p.ColonType()
	if t.Kind() != ir.FunctionType {
		p.Failf(p.Pos(), "expected function type")
	}
	if p.AddOperands(s, p.Pos(), t.Inputs(), operands); len(t.Results()) != 1 {
		p.Failf(p.Pos(), "expected single return type")
	}
	args := make([]parser.Argument, len(operands))
	for i, t := range t.Inputs() {
		args[i] = parser.Argument{Operand: operands[i], Type: t}
	}
	s.Types = append(s.Types, t.Results()...)
	s.Regions = append(s.Regions, p.IsolatedRegion(args...))
}

func printExpression(p *printer.Printer, op ir.Operation) {
	p.Print(' ', op.Operands())
	if op.HasAttr("do_not_inline") {
		p.Text(" noinline")
	}
	p.Text(" : ")
	p.OpType(op)
	p.ShadowRegionArgs(op.Region(0), op.Operands())
	p.Byte(' ')
	p.Region(op.Region(0), printer.Terminators)
}

func fitsExpression(op ir.Operation) bool {
	ids := op.AppendOperandIDs(nil)
	slices.Sort(ids)
	return len(slices.Compact(ids)) == op.NumOperands() && text.HasOnlyInherentAttrs(op) && verify.Args(op.Region(0)).SameTypes(verify.Operands(op))
}

// for = ssa-id "=" ssa-use "to" ssa-use "step" ssa-use (":" type)? region dictionary?
func parseFor(p *parser.Parser, s *ir.State) {
	counter := parser.Argument{Operand: p.ValueName(), Type: p.Context().Index()}
	var controls []parser.Operand
	for _, before := range [...]string{"=", "to", "step"} {
		p.Expect(before)
		controls = append(controls, p.Operand())
	}
	if p.Accept(":") {
		counter.Type = p.Type()
	}
	p.AddOperandsOfType(s, counter.Type, controls...)
	text.ParseTerminatedRegion(p, s, counter)
	p.AttrDict(s)
}

func printFor(p *printer.Printer, op ir.Operation) {
	counter := op.Region(0).Entry().Arg(0)
	p.Print(' ', counter, " = ", op.Operand(0), " to ", op.Operand(1), " step ", op.Operand(2), ' ')
	if !counter.Type().IsIndex() {
		p.Print(" : ", counter.Type(), ' ')
	}
	p.Region(op.Region(0), 0)
	p.AttrDict(op.Attrs().Entries())
}

// if = ssa-use region ("else" region)? dictionary?
func parseIf(p *parser.Parser, s *ir.State) {
	p.AddOperand(s, p.Context().Int(1), p.Operand())
	text.ParseThenElse(p, s)
	p.AttrDict(s)
}

func printIf(p *printer.Printer, op ir.Operation) {
	p.Print(' ', op.Operand(0), ' ')
	if p.Region(op.Region(0), 0); !op.Region(1).IsEmpty() {
		p.Text(" else ")
		p.Region(op.Region(1), 0)
	}
	p.AttrDict(op.Attrs().Entries())
}

func fitsSwitch(op ir.Operation) bool {
	for i := 1; i < op.NumRegions(); i++ {
		if verify.Args(op.Region(i)).Len() > 0 {
			return false
		}
	}
	return true
}

// include = string | "<" string ">"
func parseInclude(p *parser.Parser, s *ir.State) {
	isStandard := p.Accept("<")
	if !p.AtString() && !p.AtDialectAttribute() {
		p.Failf(p.NamePos(), "expected string attribute")
	}
	if s.SetAttr("include", text.ParseAttrOf(p, "StringAttr", ir.Type{})); !isStandard {
		return
	}
	if !p.Accept(">") {
		p.Failf(p.NamePos(), "expected trailing '>' for standard include")
	}
	s.SetAttr("is_standard_include", p.Context().Unit())
}

func printInclude(p *printer.Printer, op ir.Operation) {
	before, after := " ", ""
	if op.HasAttr("is_standard_include") {
		before, after = " <", ">"
	}
	if name := op.Attr("include"); name == p.Context().Str(name.Str()) && !strings.ContainsFunc(name.Str(), needsEscape) {
		p.Print(before, '"', name.Str(), '"', after)
	} else {
		p.Print(before, name, after)
	}
}

func needsEscape(r rune) bool { return r < ' ' || r == '"' || r == '\\' }

// initializerType returns the type of the attribute that initializes a variable of type t.
func initializerType(t ir.Type) ir.Type {
	if isArray(t) {
		return t.Context().Tensor(t.Shape(), t.Elem(), ir.Attribute{})
	}
	return t
}

func isInitializer(a ir.Attribute) bool {
	return a.Kind() == ir.IntegerAttr || a.Kind() == ir.FloatAttr || a.IsElements() || isOpaque(a.Node)
}

// initialized = type ("=" attribute)?
func parseInitialized(p *parser.Parser, _ *ir.State, args []text.Arg) {
	t := p.Type()
	if args[0].Attr = p.Context().TypeAttr(t); !p.Accept("=") {
		return
	}
	if args[1].Attr = p.TypedAttribute(initializerType(t)); !isInitializer(args[1].Attr) {
		p.Failf(p.NamePos(), "initial value should be a integer, float, elements or opaque attribute")
	}
}

func printInitialized(p *printer.Printer, _ ir.Operation, args []text.Arg) {
	if p.Attr(args[0].Attr); !args[1].Attr.IsNil() {
		p.Text(" = ")
		p.AttrWithoutType(args[1].Attr)
	}
}

func fitsField(op ir.Operation) bool {
	value := op.Attr("initial_value")
	return value.IsNil() || value.IsBool() || isOpaque(value.Node) ||
		isInitializer(value) && value.Type() == initializerType(op.Attr("type").TypeValue())
}
