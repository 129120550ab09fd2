package spirv

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
	"github.com/mlirkit/mlirkit/core/verify"
)

func parseReference(p *parser.Parser) ir.Attribute {
	return text.ParseAttrOf(p, "FlatSymbolRefAttr", ir.Type{})
}

func parseReferences(p *parser.Parser) ir.Attribute {
	var references []ir.Attribute
	p.List(parser.Bare, func() { references = append(references, parseReference(p)) })
	return p.Context().Array(references)
}

func areFlat(references ir.Attribute) bool {
	return !slices.ContainsFunc(references.Elems(), func(a ir.Attribute) bool { return !a.IsFlatSymbolRef() })
}

// printName writes a space and the name of a symbol.
func printName(p *printer.Printer, op ir.Operation) {
	p.Byte(' ')
	p.SymbolName(op.SymbolName().Str())
}

// module = symbol-name? keyword keyword ("requires" vce)? ("attributes" dictionary)? region
func parseModule(p *parser.Parser, s *ir.State) {
	s.SetAttr(ir.SymbolName, p.OptionalSymbolName())
	parseKeywordAttr(p, s, "addressing_model")
	parseKeywordAttr(p, s, "memory_model")
	if p.Accept("requires") {
		s.SetAttr("vce_triple", text.ParseAttrOf(p, "spirv.vce", ir.Type{}))
	}
	p.AttrDictWithKeyword(s)
	body := p.Region()
	if body.IsEmpty() {
		body.Append(p.Context().NewBlock())
	}
	s.Regions = append(s.Regions, body)
}

func printModule(p *printer.Printer, op ir.Operation) {
	if op.HasAttr(ir.SymbolName) {
		printName(p, op)
	}
	p.Print(' ', op.Attr("addressing_model").EnumCase(), ' ', op.Attr("memory_model").EnumCase())
	if triple := op.Attr("vce_triple"); !triple.IsNil() {
		p.Print(" requires ", triple)
	}
	p.AttrDictWithKeyword(op.Attrs().Entries(), ir.SymbolName, "addressing_model", "memory_model", "vce_triple")
	p.Byte(' ')
	p.Region(op.Region(0), printer.EntryArgs|printer.Terminators)
}

// A graph lacks the string, which is the function's control.
//
//	func = symbol-name signature string ("attributes" dictionary)? region?
func parseFunction(p *parser.Parser, s *ir.State) {
	c := p.Context()
	s.SetAttr(ir.SymbolName, p.SymbolName())
	sig := text.ParseSignature(p, false)
	s.SetAttr("function_type", c.TypeAttr(c.Function(sig.Inputs(), sig.Results)))
	if s.Def.Name == functionOp {
		parseQuotedAttr(p, s, "function_control")
	}
	sig.SetAttrs(s)
	p.AttrDictWithKeyword(s)
	s.Regions = append(s.Regions, p.OptionalRegion(sig.Args...))
}

func printFunction(p *printer.Printer, op ir.Operation) {
	printName(p, op)
	inputs, results := verify.FunctionType(op)
	if text.PrintSignature(p, op, inputs, false, results); op.Name() == functionOp {
		printQuoted(p, op.Attr("function_control").EnumCase())
		text.PrintFunctionAttrs(p, op, "function_control")
	} else {
		text.PrintFunctionAttrs(p, op)
	}
	if body := op.Region(0); !body.IsEmpty() {
		p.Byte(' ')
		p.Region(body, printer.Terminators)
	}
}

// That of a graph lacks the string, which is the execution model.
//
//	EntryPoint = string symbol-name ("," symbol-name)*
func parseEntryPoint(p *parser.Parser, s *ir.State) {
	if s.Def.Name == entryPointOp {
		parseQuotedAttr(p, s, "execution_model")
	}
	if s.SetAttr("fn", parseReference(p)); p.Accept(",") {
		s.SetAttr("interface", parseReferences(p))
	} else {
		s.SetAttr("interface", p.Context().Array(nil))
	}
}

func printEntryPoint(p *printer.Printer, op ir.Operation) {
	if op.Name() == entryPointOp {
		printQuoted(p, op.Attr("execution_model").EnumCase())
	}
	p.Print(' ', op.Attr("fn"))
	for _, variable := range op.Attr("interface").Elems() {
		p.Print(", ", variable)
	}
}

func fitsEntryPoint(op ir.Operation) bool {
	return hasOnlyInherent(op) && areFlat(op.Attr("interface"))
}

// ExecutionMode = symbol-name string ("," integer)*
func parseExecutionMode(p *parser.Parser, s *ir.State) {
	s.SetAttr("fn", p.Attribute())
	parseQuotedAttr(p, s, "execution_mode")
	var values []ir.Attribute
	for p.Accept(",") {
		values = append(values, text.ParseAttrOf(p, "IntegerAttr", p.Context().Int(32)))
	}
	s.SetAttr("values", p.Context().Array(values))
}

func printExecutionMode(p *printer.Printer, op ir.Operation) {
	p.Print(' ', op.Attr("fn"))
	printQuoted(p, op.Attr("execution_mode").EnumCase())
	for _, value := range op.Attr("values").Elems() {
		p.Print(", ", value.Int())
	}
}

// specID names a discardable attribute of a spirv.SpecConstant.
const specID = "spec_id"

// SpecConstant = symbol-name ("spec_id" "(" integer-attribute ")")? "=" attribute
func parseSpecConstant(p *parser.Parser, s *ir.State) {
	if s.SetAttr(ir.SymbolName, p.SymbolName()); p.Accept(specID) {
		p.Expect("(")
		s.SetAttr(specID, text.ParseAttrOf(p, "IntegerAttr", ir.Type{}))
		p.Expect(")")
	}
	p.Expect("=")
	s.SetAttr("default_value", p.Attribute())
}

func printSpecConstant(p *printer.Printer, op ir.Operation) {
	if printName(p, op); op.HasAttr(specID) {
		p.Print(" spec_id(", op.Attr(specID).Int(), ')')
	}
	p.Print(" = ", op.Attr("default_value"))
}

func fitsSpecConstant(op ir.Operation) bool {
	_, isNumber := op.Attr(specID).Int64()
	return hasNoOtherAttr(op, specID) && (isNumber || !op.HasAttr(specID))
}

// SpecConstantComposite = symbol-name "(" symbol-name ("," symbol-name)* ")" ":" type
func parseSpecComposite(p *parser.Parser, s *ir.State) {
	parseSpecParts(p, s, "constituents", parseReferences)
}

// SpecConstantCompositeReplicate = symbol-name "(" symbol-name ")" ":" type
func parseSpecReplicate(p *parser.Parser, s *ir.State) {
	parseSpecParts(p, s, "constituent", parseReference)
}

func parseSpecParts(p *parser.Parser, s *ir.State, name string, parse func(*parser.Parser) ir.Attribute) {
	s.SetAttr(ir.SymbolName, p.SymbolName())
	p.Expect("(")
	s.SetAttr(name, parse(p))
	p.Expect(")")
	s.SetAttr("type", p.Context().TypeAttr(p.ColonType()))
}

func printSpecComposite(p *printer.Printer, op ir.Operation) {
	printName(p, op)
	p.Print(" (", op.Attr("constituents").Elems(), ") : ", op.Attr("type").TypeValue())
}

func printSpecReplicate(p *printer.Printer, op ir.Operation) {
	printName(p, op)
	p.Print(" (", op.Attr("constituent"), ") : ", op.Attr("type").TypeValue())
}

func fitsSpecComposite(op ir.Operation) bool {
	parts := op.Attr("constituents")
	return hasOnlyInherent(op) && len(parts.Elems()) > 0 && areFlat(parts)
}

func fitsSpecReplicate(op ir.Operation) bool {
	return hasOnlyInherent(op) && op.Attr("constituent").IsFlatSymbolRef()
}
