package llvm

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

// Names of the parts that describe operand bundles.
const (
	bundleOperands = "op_bundle_operands"
	bundleSizes    = "op_bundle_sizes"
	bundleTags     = "op_bundle_tags"
)

// call = cconv? tail-call-kind? callee vararg? call-end
func parseCall(p *parser.Parser, s *ir.State) {
	parseKeywords(p, s, "CConv", "TailCallKind")
	pointer, args := parseCallee(p, s)
	parseVararg(p, s)
	parseCallEnd(p, s, pointer, args)
}

func printCall(p *printer.Printer, op ir.Operation) {
	printKeywords(p, op, "CConv", "TailCallKind")
	pointer, args := printCallee(p, op)
	printVararg(p, op)
	printCallEnd(p, op, pointer, args, "CConv", "TailCallKind", "callee", "var_callee_type", defaultFastmath(op))
}

// invoke = cconv? callee "to" successor-and-uses "unwind" successor-and-uses vararg? call-end
func parseInvoke(p *parser.Parser, s *ir.State) {
	parseKeywords(p, s, "CConv")
	pointer, args := parseCallee(p, s)
	p.Expect("to")
	normal, normalArgs := p.SuccessorWithOperands()
	p.Expect("unwind")
	unwind, unwindArgs := p.SuccessorWithOperands()
	s.Successors = append(s.Successors, normal, unwind)
	parseVararg(p, s)
	parseCallEnd(p, s, pointer, args, normalArgs, unwindArgs)
}

func printInvoke(p *printer.Printer, op ir.Operation) {
	printKeywords(p, op, "CConv")
	pointer, args := printCallee(p, op)
	p.Text(" to ")
	p.SuccessorWithArgs(op.Successor(0), op.Values("normalDestOperands"))
	p.Text(" unwind ")
	p.SuccessorWithArgs(op.Successor(1), op.Values("unwindDestOperands"))
	printVararg(p, op)
	printCallEnd(p, op, pointer, args, "CConv", "callee", "var_callee_type")
}

// call-intrinsic = string "(" ssa-use-list? ")" call-end
func parseCallIntrinsic(p *parser.Parser, s *ir.State) {
	s.SetAttr("intrin", text.ParseAttrOf(p, "StringAttr", p.Context().None()))
	parseCallEnd(p, s, parser.Operand{}, p.Operands(parser.Paren))
}

func printCallIntrinsic(p *printer.Printer, op ir.Operation) {
	args := op.Values("args")
	p.Byte(' ')
	p.AttrWithoutType(op.Attr("intrin"))
	p.Print("(", args, ")")
	printCallEnd(p, op, ir.Value{}, args, "intrin", defaultFastmath(op))
}

// defaultFastmath returns the name of op's fast-math flags if none is set, so
// that they can be elided. Otherwise it returns "", which names no attribute.
func defaultFastmath(op ir.Operation) string {
	if op.Attr("fastmathFlags").Int() == 0 {
		return "fastmathFlags"
	}
	return ""
}

// parseCallee reads what is called, and with what. pointer is nil for a symbol.
//
//	callee = (symbol-ref | ssa-use) "(" ssa-use-list? ")"
func parseCallee(p *parser.Parser, s *ir.State) (pointer parser.Operand, args []parser.Operand) {
	if pointer = p.OptionalOperand(); pointer.IsNil() {
		s.SetAttr("callee", text.ParseAttrOf(p, "SymbolRefAttr", ir.Type{}))
	}
	return pointer, p.Operands(parser.Paren)
}

func printCallee(p *printer.Printer, op ir.Operation) (pointer ir.Value, args []ir.Value) {
	args = op.Values("callee_operands")
	if p.Byte(' '); op.HasAttr("callee") {
		p.SymbolName(op.Attr("callee").SymbolRoot())
	} else if len(args) > 0 {
		pointer, args = args[0], args[1:]
		p.Value(pointer)
	}
	p.Print("(", args, ")")
	return pointer, args
}

// vararg = "vararg" "(" type ")"
func parseVararg(p *parser.Parser, s *ir.State) {
	if p.Accept("vararg") {
		p.Expect("(")
		s.SetAttr("var_callee_type", text.ParseAttrOf(p, "TypeAttr", ir.Type{}))
		p.Expect(")")
	}
}

func printVararg(p *printer.Printer, op ir.Operation) {
	if t := op.Attr("var_callee_type"); !t.IsNil() {
		p.Print(" vararg(", t.TypeValue(), ")")
	}
}

// parseCallEnd reads what all calls end with, and gives s all its operands.
// forwarded holds those of each successor.
//
//	call-end = bundles? dictionary? ":" (type ",")? signature
func parseCallEnd(p *parser.Parser, s *ir.State, pointer parser.Operand, args []parser.Operand, forwarded ...[]ir.Value) {
	pos := p.Pos()
	var bundles text.Arg
	if tags := parseBundles(p, &bundles, &bundles); !tags.IsNil() {
		s.SetAttr(bundleTags, tags)
	}
	p.AttrDict(s)
	parseCallTypes(p, s, pointer, args)

	sizes := append(make([]int, 0, 4), len(s.Operands))
	for _, values := range forwarded {
		s.Operands, sizes = append(s.Operands, values...), append(sizes, len(values))
	}
	p.AddOperands(s, pos, bundles.Types, bundles.Operands)
	s.SetAttr(bundleSizes, p.Context().DenseI32Array(bundles.Sizes))
	s.SetOperandSegments(append(sizes, len(bundles.Operands))...)
}

func parseCallTypes(p *parser.Parser, s *ir.State, pointer parser.Operand, args []parser.Operand) {
	pos, failure := p.Pos(), "expected direct call to have 1 trailing types"
	if p.Expect(":"); !pointer.IsNil() {
		t := p.Type()
		if !p.Accept(",") {
			p.Failf(pos, "expected indirect call to have 2 trailing types")
		}
		p.AddOperand(s, t, pointer)
		failure = "expected trailing function type"
	}
	var sig text.Signature
	var complete bool
	p.Explain(func() { sig, complete = text.ParseCallSignature(p) }, func() string { return failure })
	switch {
	case !complete:
		p.Failf(pos, "%s", failure)
	case len(sig.Results) > 1:
		p.Failf(pos, "expected function with 0 or 1 result")
	case len(sig.Results) == 1 && sig.Results[0].Is(voidType):
		p.Failf(pos, "expected a non-void result type")
	}
	p.AddOperands(s, p.NamePos(), sig.Inputs(), args)
	s.Types = append(s.Types, sig.Results...)
	sig.SetAttrs(s)
}

// fitsCall reports whether the signature has a place for the attributes of each argument
// and result.
func fitsCall(op ir.Operation) bool {
	start, end := op.OperandRange(0)
	if op.Def().IsInherent("callee") && !op.HasAttr("callee") {
		start++
	}
	return text.FitsDictionaries(op.Attr("arg_attrs"), end-start) && text.FitsDictionaries(op.Attr("res_attrs"), op.NumResults())
}

func printCallEnd(p *printer.Printer, op ir.Operation, pointer ir.Value, args []ir.Value, elided ...string) {
	if sizes := op.Attr(bundleSizes).Ints(); len(sizes) > 0 {
		p.Byte(' ')
		printBundles(p, &text.Arg{Values: op.Values(bundleOperands), Sizes: sizes}, op.Attr(bundleTags))
	}
	names := append(make([]string, 0, 12), ir.OperandSegmentSizes, bundleSizes, bundleTags, "arg_attrs", "res_attrs")
	p.AttrDict(op.Attrs().Entries(), append(names, elided...)...)
	if p.Text(" : "); !pointer.IsNil() {
		p.Print(pointer.Type(), ", ")
	}
	if text.PrintSignature(p, op, ir.TypesOf(args), false, op.ResultTypes()); op.NumResults() == 0 {
		p.Text(" -> ()")
	}
}

// parseBundles reads any operand bundles, and returns their tags or nil.
//
//	bundles = "[" (bundle ("," bundle)*)? "]"
//	bundle = string "(" (ssa-use-list ":" type-list)? ")"
func parseBundles(p *parser.Parser, operands, types *text.Arg) ir.Attribute {
	var tags []ir.Attribute
	pos := p.Pos()
	p.List(parser.OptionalSquare, func() {
		var tag string
		p.Explain(func() { tag = p.StringLiteral() }, func() string { return "expect operand bundle tag" })
		var group []parser.Operand
		var groupTypes []ir.Type
		if p.Expect("("); !p.At(")") {
			group, groupTypes = p.Operands(parser.Bare), p.ColonTypes()
		}
		if p.Expect(")"); len(group) != len(groupTypes) {
			p.Failf(pos, "expected %d types for operand bundle operands for operand bundle #%d, but actually got %d",
				len(group), len(tags), len(groupTypes))
		}
		operands.AddGroup(group)
		types.AddTypes(groupTypes...)
		tags = append(tags, p.Context().Str(tag))
	})
	if len(tags) == 0 {
		return ir.Attribute{}
	}
	return p.Context().Array(tags)
}

func printBundles(p *printer.Printer, operands *text.Arg, tags ir.Attribute) {
	if len(operands.Sizes) == 0 {
		return
	}
	p.Byte('[')
	for i, group := range operands.Groups() {
		p.Comma(i)
		p.Quoted(tags.Elems()[i].Str())
		if p.Byte('('); len(group) > 0 {
			p.Print(group, " : ")
			p.ValueTypes(group)
		}
		p.Byte(')')
	}
	p.Byte(']')
}

// landingpad = "cleanup"? ("(" ("catch" | "filter") ssa-use ":" type ")")* dictionary? ":" type
func parseLandingpad(p *parser.Parser, s *ir.State) {
	parseFlag(p, s, "cleanup", "cleanup")
	for p.Accept("(") {
		if p.OptionalKeyword("catch", "filter") == "" {
			p.FailMissing("expected 'catch' or 'filter'")
		}
		clause := p.Operand()
		p.AddOperand(s, p.ColonType(), clause)
		p.Expect(")")
	}
	p.AttrDict(s)
	s.Types = append(s.Types, p.ColonType())
}

func printLandingpad(p *printer.Printer, op ir.Operation) {
	printFlag(p, op, "cleanup", "cleanup")
	p.Byte(' ')
	for _, clause := range op.Operands() {
		kind := "(catch "
		if IsArray(clause.Type()) {
			kind = "(filter "
		}
		p.Print(kind, clause, " : ", clause.Type(), ") ")
	}
	p.AttrDict(op.Attrs().Entries(), "cleanup")
	p.Print(": ", op.Result(0).Type())
}
