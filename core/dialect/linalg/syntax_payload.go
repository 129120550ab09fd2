package linalg

import (
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text/format"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

// dimensionsAttr names the list of dimensions that follows an operation's
// operands, or is empty.
func dimensionsAttr(op string) string {
	switch op {
	case "linalg.transpose":
		return "permutation"
	case "linalg.broadcast", "linalg.reduce":
		return "dimensions"
	}
	return ""
}

// parseDestinationStyle gives an operation a result for each tensor it writes.
//
//	destination-style = operands (name "=" "[" integer-list? "]")? dictionary?
func parseDestinationStyle(p *parser.Parser, s *ir.State) {
	inputs := parseOperands(p, s)
	for _, v := range s.Operands[inputs:] {
		if v.Type().Kind() == ir.RankedTensorType {
			s.Types = append(s.Types, v.Type())
		}
	}
	if name := dimensionsAttr(s.Def.Name); name != "" {
		p.Expect(name)
		p.Expect("=")
		var dimensions []int64
		p.List(parser.Square, func() { dimensions = append(dimensions, p.Int64()) })
		s.SetAttr(name, s.Context().DenseI64Array(dimensions))
	}
	p.AttrDict(s)
}

func printDestinationStyle(p *printer.Printer, op ir.Operation) {
	printOperands(p, op)
	name := dimensionsAttr(op.Name())
	if name != "" {
		p.Print(' ', name, " = [", op.Attr(name).Ints(), "] ")
	}
	p.AttrDict(op.Attrs().Entries(), name)
}

// parseRearrangement reads a transpose or a broadcast, whose body yields the
// element of the input.
//
//	rearrangement = destination-style
func parseRearrangement(p *parser.Parser, s *ir.State) {
	parseDestinationStyle(p, s)
	region := p.NewRegion()
	s.Regions = append(s.Regions, region)
	b := newBodyBuilder(region, s.Loc)
	for _, v := range s.Operands {
		b.block.AddArg(elementOf(v.Type()), v.Loc())
	}
	if len(s.Operands) > 0 {
		b.yield(b.block.Arg(0))
	}
}

// payloadOperands returns the arguments of a body that the one operation of a
// short form takes: a map leaves the output's out, and a reduction has it first.
func payloadOperands(op string, body ir.Block) []ir.Value {
	args := body.Args()
	last := len(args) - 1
	if op == "linalg.map" {
		return args[:last]
	}
	return slices.Insert(args[:last], 0, args[last])
}

// parseWithPayload reads a map or a reduction.
//
//	with-payload = "{" op-name dictionary? "}" destination-style
//	             | destination-style "(" argument-list? ")" region
func parseWithPayload(p *parser.Parser, s *ir.State) {
	if !p.Accept("{") {
		parseDestinationStyle(p, s)
		args := p.Arguments(parser.Paren, parser.WithType|parser.WithAttrs)
		s.Regions = append(s.Regions, p.Region(args...))
		return
	}
	payload := ir.State{Def: p.OpName(), Loc: s.Loc}
	p.AttrDict(&payload)
	p.Expect("}")
	parseDestinationStyle(p, s)

	region := p.NewRegion()
	s.Regions = append(s.Regions, region)
	if len(s.Operands) == 0 {
		return
	}
	b := newBodyBuilder(region, s.Loc)
	for _, v := range s.Operands {
		b.block.AddArg(v.Type().ElemOrSelf(), ir.Location{})
	}
	b.yield(b.emit(payload.Def.Name, b.output().Type(), payload.Attrs, payloadOperands(s.Def.Name, b.block)...))
}

// shortPayload returns the operation that stands for op's body in the short
// form, or nil if that would not say all there is to it.
func shortPayload(op ir.Operation) ir.Operation {
	body := op.Region(0).Entry()
	payload, yield := body.First(), body.Last()
	if payload.Next() != yield || !isPlainYield(yield) || yield.Operand(0).Op() != payload ||
		payload.NumOperands() == 0 || payload.NumResults() != 1 || payload.NumRegions() != 0 ||
		!payload.Props().IsNil() || !slices.Equal(payload.Operands(), payloadOperands(op.Name(), body)) {
		return ir.Operation{}
	}
	if _, rest, _ := strings.Cut(payload.Name(), "."); rest == "" || !format.IsKeyword(payload.Name()) ||
		slices.ContainsFunc(shownAttrs(payload), func(e ir.NamedAttr) bool { return isNative(payload, e) }) {
		return ir.Operation{}
	}
	return payload
}

func isNative(op ir.Operation, e ir.NamedAttr) bool {
	spec := op.Def().Attr(e.Name())
	return spec != nil && spec.Native
}

// shownAttrs returns the attributes of a payload, but for flags that have their default.
func shownAttrs(payload ir.Operation) []ir.NamedAttr {
	return slices.DeleteFunc(slices.Clone(payload.Attrs().Entries()), func(e ir.NamedAttr) bool {
		spec := payload.Def().Attr(e.Name())
		return spec != nil && spec.Default != "" && (spec.Native || e.Value.Is("arith.fastmath")) &&
			e.Value == payload.Context().AttrLiteral(spec.Default)
	})
}

func printWithPayload(p *printer.Printer, op ir.Operation) {
	if payload := shortPayload(op); !payload.IsNil() {
		p.Print(" { ", payload.Name())
		p.AttrDict(shownAttrs(payload))
		p.Text(" }")
		printDestinationStyle(p, op)
		return
	}
	printDestinationStyle(p, op)
	p.Indent()
	p.Newline()
	p.Byte('(')
	for i, arg := range op.Region(0).Entry().Args() {
		p.Comma(i)
		p.RegionArg(arg, nil)
	}
	p.Text(") ")
	p.Region(op.Region(0), printer.Terminators)
	p.Dedent()
}
