package llvm

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

// function = linkage? visibility? unnamed-addr? cconv? symbol-name signature
// ("vscale_range" "(" integer "," integer ")")? comdat? ("attributes" dictionary)? region?
func parseFunc(p *parser.Parser, s *ir.State) {
	c := p.Context()
	parseKeywords(p, s, "linkage", "visibility_", "unnamed_addr", "CConv")
	pos := p.Pos()
	s.SetAttr(ir.SymbolName, p.SymbolName())
	sig := text.ParseSignature(p, true)
	s.SetAttr("function_type", c.TypeAttr(signatureType(p, pos, &sig)))
	if p.Accept("vscale_range") {
		p.Expect("(")
		least := c.I32(p.Int64())
		p.Expect(",")
		s.SetAttr("vscale_range", c.DefinedAttr("llvm.vscale_range", least.Node, c.I32(p.Int64()).Node))
		p.Expect(")")
	}
	parseComdat(p, s)
	p.AttrDictWithKeyword(s)
	sig.SetAttrs(s)
	s.Regions = append(s.Regions, p.OptionalRegion(sig.Args...))
}

func signatureType(p *parser.Parser, pos parser.Pos, sig *text.Signature) ir.Type {
	const failure = "failed to construct function type: expected "
	if len(sig.Results) > 1 {
		p.Failf(pos, failure+"zero or one function result")
	}
	inputs := sig.Inputs()
	for _, t := range inputs {
		if !IsCompatible(t) {
			p.Failf(pos, failure+"LLVM type for function arguments")
		}
	}
	if len(sig.Results) == 0 {
		return function(p.Context().DefinedType(voidType), inputs, sig.Variadic)
	}
	if !IsCompatible(sig.Results[0]) {
		p.Failf(pos, failure+"LLVM type for function results%v", sig.Results[0])
	}
	return function(sig.Results[0], inputs, sig.Variadic)
}

func fitsFunc(op ir.Operation) bool {
	t, isForeign := functionType(op), func(t ir.Type) bool { return !IsCompatible(t) }
	return !slices.ContainsFunc(paramTypes(t), isForeign) && !slices.ContainsFunc(resultTypes(t), isForeign)
}

func printFunc(p *printer.Printer, op ir.Operation) {
	printKeywords(p, op, "linkage", "visibility_", "unnamed_addr", "CConv")
	printSymbolName(p, op)
	t := functionType(op)
	text.PrintSignature(p, op, paramTypes(t), isVariadic(t), resultTypes(t))
	if scale := op.Attr("vscale_range"); !scale.IsNil() {
		p.Print(" vscale_range(", scale.AttrParam("minRange").Int(), ", ", scale.AttrParam("maxRange").Int(), ")")
	}
	printComdat(p, op)
	text.PrintFunctionAttrs(p, op, "linkage", "visibility_", "unnamed_addr", "CConv", "vscale_range", "comdat")
	printBody(p, op)
}

func printSymbolName(p *printer.Printer, op ir.Operation) {
	p.Byte(' ')
	p.SymbolName(op.SymbolName().Str())
}

func printBody(p *printer.Printer, op ir.Operation) {
	if body := op.Region(0); !body.IsEmpty() {
		p.Byte(' ')
		p.Region(body, printer.Terminators)
	}
}

// comdat = "comdat" "(" symbol-ref ")"
func parseComdat(p *parser.Parser, s *ir.State) {
	if p.Accept("comdat") {
		p.Expect("(")
		s.SetAttr("comdat", text.ParseAttrOf(p, "SymbolRefAttr", ir.Type{}))
		p.Expect(")")
	}
}

func printComdat(p *printer.Printer, op ir.Operation) {
	if comdat := op.Attr("comdat"); !comdat.IsNil() {
		p.Print(" comdat(", comdat, ")")
	}
}

// qualifiers = linkage? visibility? "thread_local"? unnamed-addr?
func parseQualifiers(p *parser.Parser, s *ir.State) {
	parseKeywords(p, s, "linkage", "visibility_")
	parseFlag(p, s, "thread_local", "thread_local_")
	parseKeywords(p, s, "unnamed_addr")
}

func printQualifiers(p *printer.Printer, op ir.Operation) {
	p.Print(" ", keyword(op, "linkage"))
	printKeywords(p, op, "visibility_")
	printFlag(p, op, "thread_local", "thread_local_")
	printKeywords(p, op, "unnamed_addr")
}

// parseGlobalType reads attributes and a type. It returns nil if there is none.
func parseGlobalType(p *parser.Parser, s *ir.State) ir.Type {
	p.AttrDict(s)
	types := p.OptionalColonTypes()
	if len(types) > 1 {
		p.Failf(p.NamePos(), "expected zero or one type")
	} else if len(types) == 1 {
		return types[0]
	}
	return ir.Type{}
}

// global = qualifiers "constant"? symbol-name "(" attribute? ")" comdat? dictionary? (":" type region?)?
func parseGlobal(p *parser.Parser, s *ir.State) {
	parseQualifiers(p, s)
	parseFlag(p, s, "constant", "constant")
	s.SetAttr(ir.SymbolName, p.SymbolName())
	var value ir.Attribute
	if p.Expect("("); !p.At(")") {
		value = p.Attribute()
		s.SetAttr("value", value)
	}
	p.Expect(")")
	parseComdat(p, s)

	var initializer ir.Region
	t := parseGlobalType(p, s)
	switch {
	case !t.IsNil():
		initializer = p.OptionalRegion()
	case value.Kind() == ir.StringAttr:
		t = Array(p.Context().Int(8), int64(len(value.Str())))
	default:
		p.Failf(p.NamePos(), "type can only be omitted for string globals")
	}
	s.SetAttr("global_type", p.Context().TypeAttr(t))
	s.Regions = append(s.Regions, initializer)
}

func printGlobal(p *printer.Printer, op ir.Operation) {
	printQualifiers(p, op)
	printFlag(p, op, "constant", "constant")
	printSymbolName(p, op)
	value := op.Attr("value")
	if p.Byte('('); !value.IsNil() {
		p.Attr(value)
	}
	p.Byte(')')
	printComdat(p, op)
	p.AttrDict(op.Attrs().Entries(), "linkage", "visibility_", "thread_local_", "unnamed_addr", "constant",
		ir.SymbolName, "value", "comdat", "global_type")
	if value.Kind() != ir.StringAttr {
		p.Print(" : ", op.Attr("global_type").TypeValue())
		printBody(p, op)
	}
}

// alias = qualifiers symbol-name dictionary? ":" type region
func parseAlias(p *parser.Parser, s *ir.State) {
	parseQualifiers(p, s)
	s.SetAttr(ir.SymbolName, p.SymbolName())
	t := parseGlobalType(p, s)
	if t.IsNil() {
		p.FailMissing("expected ':'")
	}
	s.SetAttr("alias_type", p.Context().TypeAttr(t))
	s.Regions = append(s.Regions, p.Region())
}

func printAlias(p *printer.Printer, op ir.Operation) {
	printQualifiers(p, op)
	printSymbolName(p, op)
	p.AttrDict(op.Attrs().Entries(), "linkage", "visibility_", "thread_local_", "unnamed_addr", ir.SymbolName, "alias_type")
	p.Print(" : ", op.Attr("alias_type").TypeValue())
	printBody(p, op)
}
