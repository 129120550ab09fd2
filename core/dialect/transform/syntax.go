package transform

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
	"github.com/mlirkit/mlirkit/core/verify"
)

func opSyntax(name string) text.OpSyntax {
	switch name {
	case "transform.named_sequence":
		return text.OpSyntax{Parse: text.ParseFunction, Print: text.PrintFunction}
	case "transform.structured.split":
		return text.OpSyntax{Parse: parseSplit, Print: printSplit, Fits: keepsType}
	case "transform.test_transform_op":
		return text.OpSyntax{Parse: parseMessage, Print: printMessage, Fits: hasOnlyMessage}
	case "transform.foreach_match":
		return text.OpSyntax{Fits: hasFlatPairs}
	case "transform.tune.alternatives":
		return text.OpSyntax{Fits: hasPlainSelection}
	}
	return text.OpSyntax{}
}

func directive(name string) text.Directive {
	switch name {
	case "AlternativesOpSelectedRegion":
		return text.Directive{Arity: 2, Parse: parseSelection, Print: printSelection}
	case "ApplyRegisteredPassOptions":
		return text.Directive{Arity: 2, Parse: parseOptions, Print: printOptions}
	case "ContinuousTileSizeTypes", "MultitileSizesTypes":
		return text.Directive{Parse: parseSizeTypes, Print: printSizeTypes}
	case "ForeachMatchSymbols":
		return text.Directive{Arity: 2, Parse: parsePairs, Print: printPairs}
	case "PackedOrDynamicIndexList":
		return text.Directive{Arity: 3, Parse: parsePacked, Print: printPacked}
	case "SemiFunctionType":
		return text.Directive{Parse: parseSemiFunction, Print: printSemiFunction}
	case "SequenceOpOperands":
		return text.Directive{Arity: 4, Parse: parseBindings, Print: printBindings}
	case "TransformMatchDims":
		return text.Directive{Arity: 3, Parse: parsePositions, Print: printPositions}
	}
	return text.Directive{}
}

func resultNames(name string) text.ResultNamer {
	if name != "transform.foreach_match" {
		return nil
	}
	return func(names *printer.Namer, op ir.Operation) {
		name := "updated_root"
		for i := range op.NumResults() {
			names.Set(op.Result(i), name)
			name = "yielded"
		}
	}
}

func refuseUnknownType(p *parser.Parser) ir.Type {
	if p.AtKeyword() && p.Context().TypeDef("transform."+p.Token()) == nil {
		p.Failf(p.Pos(), "unknown type mnemonic: %s", p.Token())
	}
	return ir.Type{}
}

// split = ssa-use "after" (ssa-use | integer) dictionary? ":" type ("," type)?
func parseSplit(p *parser.Parser, s *ir.State) {
	target := p.Operand()
	p.Expect("after")
	dynamic, size := p.OptionalOperand(), int64(ir.Dynamic)
	if dynamic.IsNil() {
		size = p.Int64()
	}
	p.AttrDict(s)
	t := p.ColonType()
	p.AddOperand(s, t, target)
	if !dynamic.IsNil() {
		p.Expect(",")
		p.AddOperand(s, p.Type(), dynamic)
	}
	s.SetAttr("static_chunk_sizes", p.Context().I64(size))
	s.Types = append(s.Types, t)
}

func printSplit(p *printer.Printer, op ir.Operation) {
	p.Print(" ", op.Operand(0), " after ")
	if op.NumOperands() > 1 {
		p.Value(op.Operand(1))
	} else {
		p.Int(op.IntAttr("static_chunk_sizes"))
	}
	p.Byte(' ')
	p.AttrDict(op.Attrs().Entries(), "static_chunk_sizes")
	p.Text(" : ")
	p.OperandTypes(op, 0, op.NumOperands())
}

func keepsType(op ir.Operation) bool { return op.Result(0).Type() == op.Operand(0).Type() }

// selection = integer | ssa-use
func parseSelection(p *parser.Parser, _ *ir.State, args []text.Arg) {
	if index, ok := p.OptionalInt(64, true); ok {
		args[0].Attr = p.Context().Integer(p.Context().Index(), index)
	} else if p.AtOperand() {
		args[1].Operands = append(args[1].Operands, p.Operand())
	} else {
		p.Failf(p.Pos(), "expected either an integer attribute or a transform.param operand")
	}
}

func printSelection(p *printer.Printer, _ ir.Operation, args []text.Arg) {
	if !args[0].Attr.IsNil() {
		p.Int(args[0].Attr.Int())
	}
	p.Values(args[1].Values)
}

// hasPlainSelection takes an index of any width to be the same, as upstream does.
func hasPlainSelection(op ir.Operation) bool {
	index := op.Attr("selected_region_attr")
	return index.IsNil() || op.NumOperands() == 0 && !index.IsBool()
}

// size-types = "(" type ")" "->" type
//
// All results have the second type.
func parseSizeTypes(p *parser.Parser, _ *ir.State, args []text.Arg) {
	pos := p.Pos()
	t := p.TypeOfKind(ir.FunctionType)
	if len(t.Inputs()) != 1 || len(t.Results()) != 1 {
		p.Failf(pos, "expects a trailing functional type with one argument and one result")
	}
	args[0].AddTypes(t.Inputs()[0])
	for i := 1; i < len(args); i++ {
		args[i].AddTypes(t.Results()[0])
	}
}

func printSizeTypes(p *printer.Printer, _ ir.Operation, args []text.Arg) {
	p.FunctionalType(args[0].Types, args[1].Types)
}

// pairs = symbol-name "->" symbol-name ("," pairs)?
func parsePairs(p *parser.Parser, _ *ir.State, args []text.Arg) {
	c := p.Context()
	var matchers, actions []ir.Attribute
	for more := true; more; more = p.Accept(",") {
		matchers = append(matchers, c.SymbolRef(p.SymbolName().Str()))
		p.Expect("->")
		actions = append(actions, c.SymbolRef(p.SymbolName().Str()))
	}
	args[0].Attr, args[1].Attr = c.Array(matchers), c.Array(actions)
}

func printPairs(p *printer.Printer, _ ir.Operation, args []text.Arg) {
	p.Indent()
	p.Indent()
	for i, matcher := range args[0].Attr.Elems() {
		p.Comma(i)
		p.Newline()
		p.Print(matcher, " -> ", args[1].Attr.Elems()[i])
	}
	p.Dedent()
	p.Dedent()
}

func hasFlatPairs(op ir.Operation) bool {
	isNested := func(ref ir.Attribute) bool { return !ref.IsFlatSymbolRef() }
	return !slices.ContainsFunc(op.Attr("matchers").Elems(), isNested) && !slices.ContainsFunc(op.Attr("actions").Elems(), isNested)
}

// packed = "*" "(" ssa-use ")" | "[" index-list "]"
func parsePacked(p *parser.Parser, _ *ir.State, args []text.Arg) {
	var list text.IndexList
	if p.Accept("*") {
		p.Expect("(")
		args[0].Operands = append(args[0].Operands, p.Operand())
		p.Expect(")")
	} else {
		list = text.ParseIndexList(p, parser.Square)
	}
	args[1].Operands, args[2].Attr = list.Operands, p.Context().DenseI64Array(list.Static)
}

func printPacked(p *printer.Printer, _ ir.Operation, args []text.Arg) {
	if len(args[0].Values) > 0 {
		p.Print("*(", args[0].Values[0], ")")
	} else {
		text.PrintIndexList(p, parser.Square, verify.IntList(args[2].Attr), args[1].Values, nil)
	}
}

// semi-function = type | "(" type ")" "->" (type | "(" type ("," type)* ")")
//
// A third argument rules out the first form. Only match.structured takes a list.
func parseSemiFunction(p *parser.Parser, s *ir.State, args []text.Arg) {
	if len(args) > 2 {
		p.Expect("(")
	} else if !p.Accept("(") {
		args[0].AddTypes(p.Type())
		return
	}
	args[0].AddTypes(p.Type())
	p.Expect(")")
	p.Expect("->")
	if s.Def.Name == "transform.match.structured" && p.Accept("(") {
		args[1].AddTypes(p.Types()...)
		p.Expect(")")
	} else {
		args[1].AddTypes(p.Type())
	}
}

func printSemiFunction(p *printer.Printer, _ ir.Operation, args []text.Arg) {
	if len(args[1].Types) == 0 {
		p.Type(args[0].Type())
	} else {
		p.FunctionalType(args[0].Types, args[1].Types)
	}
}

// bindings = (ssa-use ("," ssa-use)* ":" "("? type ("," type)* ")"?)?
func parseBindings(p *parser.Parser, _ *ir.State, args []text.Arg) {
	root, rootType, extras, extraTypes := &args[0], &args[1], &args[2], &args[3]
	if !p.AtOperand() {
		return
	}
	root.Operands = append(root.Operands, p.Operand())
	if p.Accept(",") {
		extras.Operands = append(extras.Operands, p.Operands(parser.Bare)...)
	}
	p.Expect(":")
	p.Accept("(")
	rootType.AddTypes(p.Type())
	if len(extras.Operands) > 0 {
		p.Expect(",")
		extraTypes.AddTypes(p.Types()...)
	}
	if len(extraTypes.Types) != len(extras.Operands) {
		p.Failf(p.NamePos(), "expected types to be provided for all operands")
	}
	p.Accept(")")
}

func printBindings(p *printer.Printer, op ir.Operation, _ []text.Arg) {
	switch n := op.NumOperands(); {
	case n == 1:
		p.Print(op.Operand(0), " : ", op.Operand(0).Type())
	case n > 1:
		p.Operands(op, 0, n)
		p.Text(" : (")
		p.OperandTypes(op, 0, n)
		p.Byte(')')
	}
}

// positions = "all" | "except" "(" integers ")" | integers
func parsePositions(p *parser.Parser, _ *ir.State, args []text.Arg) {
	c := p.Context()
	var list []int64
	read := func() { p.List(parser.Bare, func() { list = append(list, p.Int64()) }) }
	switch {
	case p.Accept("all"):
		args[2].Attr = c.Unit()
	case p.Accept("except"):
		args[1].Attr = c.Unit()
		p.Expect("(")
		read()
		p.Expect(")")
	default:
		read()
	}
	args[0].Attr = c.DenseI64Array(list)
}

func printPositions(p *printer.Printer, _ ir.Operation, args []text.Arg) {
	switch list := args[0].Attr.IntValues(); {
	case !args[2].Attr.IsNil():
		p.Text("all")
	case !args[1].Attr.IsNil():
		p.Text("except(")
		p.Ints(list)
		p.Byte(')')
	default:
		p.Ints(list)
	}
}
