package linalg

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

func opSyntax(name string) text.OpSyntax {
	switch name {
	case "linalg.yield":
		return text.OpSyntax{Parse: parseYield, Print: printYield}
	case "linalg.generic":
		return text.OpSyntax{Parse: parseGeneric, Print: printGeneric}
	case "linalg.map", "linalg.reduce":
		return text.OpSyntax{Parse: parseWithPayload, Print: printWithPayload, Fits: fitsResults}
	case "linalg.transpose", "linalg.broadcast":
		return text.OpSyntax{Parse: parseRearrangement, Print: printDestinationStyle, Fits: fitsRearrangement}
	case "linalg.matmul", "linalg.batch_matmul", "linalg.batch_reduce_matmul":
		return text.OpSyntax{Parse: parseMatmul, Print: printMatmul, Fits: fitsNamed()}
	case "linalg.contract":
		return text.OpSyntax{Parse: parseContract, Print: printContract, Fits: fitsNamed()}
	case "linalg.elementwise":
		return text.OpSyntax{Parse: parseElementwise, Print: printElementwise, Fits: fitsNamed()}
	}
	if templateOf(name) != nil {
		return text.OpSyntax{Parse: parseNamed, Print: printNamed, Fits: fitsNamed()}
	}
	return text.OpSyntax{}
}

func resultNames(name string) text.ResultNamer {
	switch name {
	case "linalg.map":
		return text.Named("mapped")
	case "linalg.reduce":
		return text.Named("reduced")
	case "linalg.transpose":
		return text.Named("transposed")
	case "linalg.broadcast":
		return text.Named("broadcasted")
	case "linalg.pack":
		return text.Named("pack")
	case "linalg.unpack":
		return text.Named("unpack")
	}
	return nil
}

func blockArgNames(name string) text.BlockArgNamer {
	switch name {
	case "linalg.generic":
		return nameElements("out")
	case "linalg.map", "linalg.reduce":
		return nameElements("init")
	}
	return nil
}

// nameElements calls the elements of inputs "in", and those of outputs output.
func nameElements(output string) text.BlockArgNamer {
	return func(names *printer.Namer, region ir.Region) {
		block, inputs := region.Entry(), numInputs(region.Parent())
		for i := range block.NumArgs() {
			if i < inputs {
				names.Set(block.Arg(i), "in")
			} else {
				names.Set(block.Arg(i), output)
			}
		}
	}
}

// yield = ssa-use-list? dictionary? (":" type-list)?
func parseYield(p *parser.Parser, s *ir.State) {
	pos := p.Pos()
	values := p.Operands(parser.Bare)
	p.AttrDict(s)
	if len(values) > 0 {
		p.AddOperands(s, pos, p.ColonTypes(), values)
	}
}

func printYield(p *printer.Printer, op ir.Operation) {
	n := op.NumOperands()
	if n > 0 {
		p.Byte(' ')
		p.Operands(op, 0, n)
	}
	p.AttrDict(op.Attrs().Entries())
	if n > 0 {
		p.Text(" : ")
		p.OperandTypes(op, 0, n)
	}
}

// parseOperands reads what all structured operations share, and returns how
// many of the operands are inputs.
//
//	operands = properties? dictionary? ("ins" group)? ("outs" group)?
//	group = "(" ssa-use-list? ":" type-list ")"
func parseOperands(p *parser.Parser, s *ir.State) (inputs int) {
	var properties ir.Attribute
	if p.Accept("<") {
		properties = p.Attribute()
		p.Expect(">")
	}
	attrsPos := p.Pos()
	p.AttrDict(s)
	var groups [2]struct {
		pos    parser.Pos
		values []parser.Operand
		types  []ir.Type
	}
	for i, keyword := range [2]string{"ins", "outs"} {
		if g := &groups[i]; p.Accept(keyword) {
			g.pos = p.Pos()
			if p.Expect("("); keyword == "ins" {
				g.pos = p.Pos()
			}
			g.values, g.types = p.Operands(parser.Bare), p.ColonTypes()
			p.Expect(")")
		}
	}
	for _, g := range groups {
		p.AddOperands(s, g.pos, g.types, g.values)
	}
	inputs = len(groups[0].values)
	if c := s.Context(); s.Def.Is(ir.OperandSegments) {
		sizes := c.DenseI32Array([]int64{int64(inputs), int64(len(groups[1].values))})
		if properties.Kind() == ir.DictionaryAttr {
			properties = properties.With(ir.OperandSegmentSizes, sizes)
		} else {
			addAttr(s, ir.OperandSegmentSizes, sizes)
		}
	}
	if properties.IsNil() {
		text.CheckInherentAttrs(p, attrsPos, s.Def, s.Attrs)
	} else {
		p.SetProperties(s, properties)
	}
	return inputs
}

func printOperands(p *printer.Printer, op ir.Operation) {
	inputs := numInputs(op)
	printGroup(p, op, " ins(", 0, inputs)
	printGroup(p, op, " outs(", inputs, op.NumOperands())
}

func printGroup(p *printer.Printer, op ir.Operation, opening string, start, end int) {
	if start < end {
		p.Text(opening)
		p.Operands(op, start, end)
		p.Text(" : ")
		p.OperandTypes(op, start, end)
		p.Byte(')')
	}
}

// generic = dictionary operands ("attrs" "=" dictionary?)? region ("->" results)?
//
// The first dictionary spells iterator types as strings.
func parseGeneric(p *parser.Parser, s *ir.State) {
	c, pos := s.Context(), p.Pos()
	s.Attrs = append(s.Attrs, text.ParseAttrOf(p, "DictionaryAttr", ir.Type{}).Entries()...)
	names := s.Attr(iteratorTypesAttr)
	if names.Kind() != ir.ArrayAttr {
		p.Failf(pos, `expected "iterator_types" array attribute`)
	}
	iterators := make([]ir.Attribute, 0, 8)
	for _, name := range names.Elems() {
		switch {
		case name.Kind() != ir.StringAttr:
			p.Failf(p.Pos(), "unexpected iterator_type (%v)", name)
		case name.Str() == "parallel":
			iterators = append(iterators, c.AttrLiteral("#linalg.iterator_type<parallel>"))
		case name.Str() == "reduction":
			iterators = append(iterators, c.AttrLiteral("#linalg.iterator_type<reduction>"))
		default:
			p.Failf(p.Pos(), "unexpected iterator_type (%s)", name.Str())
		}
	}
	s.SetAttr(iteratorTypesAttr, c.Array(iterators))

	parseOperands(p, s)
	if p.Accept("attrs") {
		p.Expect("=")
		p.AttrDict(s)
	}
	s.Regions = append(s.Regions, p.Region())
	s.Types = append(s.Types, p.OptionalArrowTypes()...)
}

func printGeneric(p *printer.Printer, op ir.Operation) {
	entries, shown := op.Attrs().Entries(), 0
	p.Text(" {")
	for _, e := range entries {
		switch e.Name() {
		case "doc", indexingMapsAttr, "library_call":
			p.Comma(shown)
			p.NamedAttr(e)
			shown++
		case iteratorTypesAttr:
			p.Comma(shown)
			p.Text("iterator_types = [")
			for i, iterator := range e.Value.Elems() {
				p.Comma(i)
				p.Quoted(iterator.EnumCase())
			}
			p.Byte(']')
			shown++
		}
	}
	p.Byte('}')
	printOperands(p, op)
	if op.HasAttr(ir.OperandSegmentSizes) {
		shown++
	}
	if len(entries) > shown {
		p.Text(" attrs = ")
		p.AttrDict(entries, "doc", indexingMapsAttr, "library_call", iteratorTypesAttr, ir.OperandSegmentSizes)
	} else if op.NumOperands() == 0 {
		// The region would be read as the dictionary before the operands.
		p.Text(" attrs = {}")
	}
	p.Byte(' ')
	p.Region(op.Region(0), printer.EntryArgs|printer.Terminators)
	p.OptionalArrowTypes(op.ResultTypes())
}
