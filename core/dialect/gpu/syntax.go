package gpu

import (
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
	"github.com/mlirkit/mlirkit/core/verify"
)

func textHooks() text.Hooks {
	return text.Hooks{
		Op: opSyntax, Directive: directive, ResultNames: resultNames,
		Def: defSyntax, DefDirective: defDirective, ParseType: refuseUnknownType,
	}
}

func opSyntax(name string) text.OpSyntax {
	switch name {
	case "gpu.func":
		return text.OpSyntax{Parse: parseFunc, Print: printFunc, Fits: fitsFunc}
	case "gpu.launch":
		return text.OpSyntax{Parse: parseLaunch, Print: printLaunch, Fits: fitsLaunch}
	case "gpu.launch_func":
		return text.OpSyntax{Fits: fitsClusterSizes}
	case "gpu.warp_execute_on_lane_0":
		return text.OpSyntax{Parse: parseWarpExecute, Print: printWarpExecute}
	}
	return text.OpSyntax{}
}

func directive(name string) text.Directive {
	switch name {
	case "AllReduceOperation":
		return text.Directive{Arity: 1, Parse: parseReduction, Print: printReduction}
	case "AsyncDependencies":
		return text.Directive{Arity: 2, Parse: parseDependencies, Print: printDependencies}
	case "LaunchDimType":
		return text.Directive{Arity: 5, Parse: parseSizeType, Print: printSizeType}
	case "LaunchFuncOperands":
		return text.Directive{Arity: 2, Parse: parseKernelOperands, Print: printKernelOperands}
	case "OffloadingHandler":
		return text.Directive{Arity: 1, Parse: parseHandler, Print: printHandler}
	}
	return text.Directive{}
}

func resultNames(name string) text.ResultNamer {
	switch name {
	case "gpu.block_dim", "gpu.block_id", "gpu.cluster_block_id", "gpu.cluster_dim", "gpu.cluster_dim_blocks",
		"gpu.cluster_id", "gpu.global_id", "gpu.grid_dim", "gpu.thread_id":
		return nameAfterDimension
	}
	return nil
}

// nameAfterDimension suggests a name such as %thread_id_x.
func nameAfterDimension(names *printer.Namer, op ir.Operation) {
	if op.NumResults() > 0 {
		names.Set(op.Result(0), strings.TrimPrefix(op.Name(), "gpu.")+"_"+op.Attr("dimension").EnumCase())
	}
}

// parseAsync returns the type of the token, or nil, and the dependencies.
//
//	async = "async"? ("[" ssa-use-list? "]")?
func parseAsync(p *parser.Parser) (token ir.Type, dependencies []parser.Operand) {
	if pos := p.Pos(); p.Accept("async") {
		if p.NumResults() == 0 {
			p.Failf(pos, "needs to be named when marked 'async'")
		}
		token = p.Context().DefinedType("gpu.async.token")
	}
	return token, p.Operands(parser.OptionalSquare)
}

func printAsync(p *printer.Printer, hasToken bool, dependencies []ir.Value) {
	if hasToken {
		p.Text("async")
	}
	if len(dependencies) == 0 {
		return
	}
	if hasToken {
		p.Byte(' ')
	}
	p.Print("[", dependencies, "]")
}

func parseDependencies(p *parser.Parser, _ *ir.State, args []text.Arg) {
	token, dependencies := parseAsync(p)
	if !token.IsNil() {
		args[0].AddTypes(token)
	}
	args[1].Operands = append(args[1].Operands, dependencies...)
}

func printDependencies(p *printer.Printer, _ ir.Operation, args []text.Arg) {
	printAsync(p, !args[0].Type().IsNil(), args[1].Values)
}

// reduction = ("add" | "mul" | "minui" | ...)?
func parseReduction(p *parser.Parser, _ *ir.State, args []text.Arg) {
	if !p.AtKeyword() {
		return
	}
	c := p.Context()
	def := c.AttrDef("gpu.all_reduce_op")
	value, ok := def.Params[0].Enum.Parse(p.Keyword())
	if !ok {
		p.Failf(p.Pos(), "invalid op kind")
	}
	args[0].Attr = c.Define(def, c.I64(int64(value)).Node).AsAttr()
}

func printReduction(p *printer.Printer, _ ir.Operation, args []text.Arg) {
	if kind := args[0].Attr; !kind.IsNil() {
		p.Stripped(kind.Node)
	}
}

// handler = ("<" attribute ">")?
func parseHandler(p *parser.Parser, _ *ir.State, args []text.Arg) {
	if !p.Accept("<") {
		args[0].Attr = p.Context().DefinedAttr("gpu.select_object")
		return
	}
	args[0].Attr = p.Attribute()
	p.Expect(">")
}

func printHandler(p *printer.Printer, _ ir.Operation, args []text.Arg) {
	if handler := args[0].Attr; !handler.IsNil() && handler != p.Context().DefinedAttr("gpu.select_object") {
		p.Print("<", handler, ">")
	}
}

// warp-execute = "(" ssa-id ")" "[" integer "]" ("args" "(" ssa-use-list ":" type-list ")")?
// ("->" results)? region dictionary?
func parseWarpExecute(p *parser.Parser, s *ir.State) {
	c := p.Context()
	p.Expect("(")
	lane := p.ValueName()
	p.Expect(")")
	p.Expect("[")
	s.SetAttr("warp_size", c.I64(p.Int64()))
	p.Expect("]")
	p.AddOperand(s, c.Index(), lane)
	if p.Accept("args") {
		p.Expect("(")
		pos := p.Pos()
		operands := p.Operands(parser.Bare)
		types := p.ColonTypes()
		p.Expect(")")
		p.AddOperands(s, pos, types, operands)
	}
	s.Types = append(s.Types, p.OptionalArrowTypes()...)
	body := p.Region()
	text.EnsureTerminator(s, body)
	s.Regions = append(s.Regions, body)
	p.AttrDict(s)
}

func printWarpExecute(p *printer.Printer, op ir.Operation) {
	p.Print("(", op.Operand(0), ")[", op.Attr("warp_size").Int(), "]")
	if n := op.NumOperands(); n > 1 {
		p.Text(" args(")
		p.Operands(op, 1, n)
		p.Text(" : ")
		p.OperandTypes(op, 1, n)
		p.Byte(')')
	}
	parts := printer.EntryArgs
	if n := op.NumResults(); n > 0 {
		p.Text(" -> (")
		p.ResultTypes(op, 0, n)
		p.Byte(')')
		parts |= printer.Terminators
	}
	p.Byte(' ')
	p.Region(op.Region(0), parts)
	p.AttrDict(op.Attrs().Entries(), "warp_size")
}

// attributions = (keyword "(" (argument ("," argument)*)? ")")?
func parseAttributions(p *parser.Parser, keyword string, parts parser.ArgumentParts) []parser.Argument {
	if !p.Accept(keyword) {
		return nil
	}
	return p.Arguments(parser.Paren, parts)
}

// printAttributions writes buffers with the dictionaries that attrs, which may
// be nil or too short, has for them.
func printAttributions(p *printer.Printer, keyword string, buffers verify.Span, attrs ir.Attribute) {
	if buffers.Len() == 0 {
		return
	}
	p.Print(" ", keyword, "(")
	dictionaries := attrs.Elems()
	for i := range buffers.Len() {
		p.Comma(i)
		p.Print(buffers.At(i), " : ", buffers.Type(i))
		if i < len(dictionaries) {
			p.AttrDict(dictionaries[i].Entries())
		}
	}
	p.Byte(')')
}
