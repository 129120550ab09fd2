package linalg

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

// parseNamed reads an operation whose body goes without saying. As upstream,
// the body has no location.
//
//	named = operands dictionary? ("->" results)?
func parseNamed(p *parser.Parser, s *ir.State) {
	pos := p.Pos()
	parseOperands(p, s)
	p.AttrDict(s)
	s.Types = append(s.Types, p.OptionalArrowTypes()...)

	r := recipeOf(s.Def.Name, s.Attr("kind"), s.Attr("cast"))
	if r.operands != len(s.Operands) {
		p.Failf(p.Pos(), "[parseNamedStructuredOpRegion] ods-gen generated region expects %d args, got %d",
			r.operands, len(s.Operands))
	}
	region := p.NewRegion()
	s.Regions = append(s.Regions, region)
	b := newBodyBuilder(region, ir.Location{})
	for _, v := range s.Operands {
		b.block.AddArg(elementOf(v.Type()), b.loc)
	}
	b.build(r)
	for _, message := range b.warnings {
		p.Warnf(b.loc, "%s", message)
	}
	if b.fault != "" {
		p.Failf(pos, "%s", b.fault)
	}
}

func printNamed(p *printer.Printer, op ir.Operation) {
	printNamedWithout(p, op, ir.OperandSegmentSizes, memoizedMapsAttr)
}

func printNamedWithout(p *printer.Printer, op ir.Operation, elided ...string) {
	p.AttrDict(op.Attrs().Entries(), elided...)
	printOperands(p, op)
	p.OptionalArrowTypes(op.ResultTypes())
}

// parseMapArray returns nil if there are no maps.
//
//	map-array = ("indexing_maps" "=" attribute)?
func parseMapArray(p *parser.Parser) ir.Attribute {
	if !p.Accept(indexingMapsAttr) {
		return ir.Attribute{}
	}
	p.Expect("=")
	maps := text.ParseAttrOf(p, "ArrayAttr", ir.Type{})
	if !holdsMaps(maps.Elems()) {
		p.Failf(p.Pos(), "element of indexing_maps array is not an affine_map")
	}
	return maps
}

// parseMapList is parseMapArray where the array cannot be empty or an alias.
//
//	map-list = ("indexing_maps" "=" "[" attribute ("," attribute)* "]")?
func parseMapList(p *parser.Parser) ir.Attribute {
	if !p.Accept(indexingMapsAttr) {
		return ir.Attribute{}
	}
	p.Expect("=")
	p.Expect("[")
	maps := make([]ir.Attribute, 0, 4)
	for more := true; more; more = p.Accept(",") {
		m := p.Attribute()
		if m.Kind() != ir.AffineMapAttr {
			p.Failf(p.Pos(), "expected affine map attribute")
		}
		maps = append(maps, m)
	}
	p.Expect("]")
	return p.Context().Array(maps)
}

func addAttr(s *ir.State, name string, value ir.Attribute) {
	s.Attrs = append(s.Attrs, s.Context().Named(name, value))
}

// printMaps writes op's indexing maps unless they are the usual ones.
func printMaps(p *printer.Printer, op ir.Operation, usual ir.Attribute) {
	if maps := op.AttrOrDefault(indexingMapsAttr); maps != usual {
		p.Text(" indexing_maps = [")
		p.Attrs(maps.Elems())
		p.Byte(']')
	}
}

// defaultMaps returns the array of maps that a matmul has unless it is given others.
func defaultMaps(def *ir.OpDef) ir.Attribute {
	return def.Context().AttrLiteral(def.Attr(indexingMapsAttr).Default)
}

// matmul = map-array named
// batch-matmul = map-list named
func parseMatmul(p *parser.Parser, s *ir.State) {
	parse := parseMapList
	if s.Def.Name == "linalg.matmul" {
		parse = parseMapArray
	}
	maps := parse(p)
	if maps.IsNil() {
		maps = defaultMaps(s.Def)
	}
	addAttr(s, indexingMapsAttr, maps)
	parseNamed(p, s)
}

func printMatmul(p *printer.Printer, op ir.Operation) {
	printMaps(p, op, defaultMaps(op.Def()))
	printNamedWithout(p, op, ir.OperandSegmentSizes, memoizedMapsAttr, indexingMapsAttr)
}

// contract = "indexing_maps" "=" attribute named
func parseContract(p *parser.Parser, s *ir.State) {
	const missing = "expected 'indexing_maps' attribute"
	if !p.At(indexingMapsAttr) {
		p.Failf(p.Pos(), missing)
	}
	p.Explain(func() { addAttr(s, indexingMapsAttr, parseMapArray(p)) }, func() string { return missing })
	parseNamed(p, s)
}

func printContract(p *printer.Printer, op ir.Operation) {
	printMaps(p, op, ir.Attribute{})
	printNamedWithout(p, op, ir.OperandSegmentSizes, indexingMapsAttr)
}

// elementwise = "kind" "=" attribute map-list named
func parseElementwise(p *parser.Parser, s *ir.State) {
	p.Expect("kind")
	p.Expect("=")
	var kind ir.Attribute
	p.Explain(func() { kind = p.Attribute() }, func() string { return "expected operation 'kind' attribute" })
	if !kind.Is("linalg.elementwise_kind") {
		p.Failf(p.Pos(), "expected ElementwiseKind attribute")
	}
	addAttr(s, "kind", kind)
	maps := parseMapList(p)
	p.Explain(func() { parseNamed(p, s) }, func() string { return "unable to parse elemwise op" })
	if maps.IsNil() {
		output := s.Operands[len(s.Operands)-1].Type()
		if !output.IsShaped() {
			p.Failf(p.Pos(), "return type needs to be shaped type")
		}
		maps = identityMaps(kind, output)
	}
	addAttr(s, indexingMapsAttr, maps)
}

func printElementwise(p *printer.Printer, op ir.Operation) {
	kind := op.Attr("kind")
	p.Text(" kind=")
	p.Attr(kind)
	printMaps(p, op, identityMaps(kind, outputsOf(op).Type(0)))
	printNamedWithout(p, op, ir.OperandSegmentSizes, "kind", indexingMapsAttr)
}
