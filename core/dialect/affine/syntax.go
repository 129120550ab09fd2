package affine

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

func opSyntax(name string) text.OpSyntax {
	switch name {
	case "affine.apply":
		return text.OpSyntax{Parse: parseApply, Print: printApplication}
	case "affine.dma_start":
		return text.OpSyntax{Parse: parseDMAStart, Print: printDMAStart, Fits: fitsDMAStart}
	case "affine.dma_wait":
		return text.OpSyntax{Parse: parseDMAWait, Print: printDMAWait, Fits: fitsDMAWait}
	case "affine.for":
		return text.OpSyntax{Parse: parseFor, Print: printFor, Fits: fitsFor}
	case "affine.if":
		return text.OpSyntax{Parse: parseIf, Print: printIf}
	case "affine.load", "affine.vector_load":
		return text.OpSyntax{Parse: parseLoad, Print: printLoad}
	case "affine.max", "affine.min":
		return text.OpSyntax{Parse: parseExtremum, Print: printApplication}
	case "affine.parallel":
		return text.OpSyntax{Parse: parseParallel, Print: printParallel, Fits: fitsParallel}
	case "affine.prefetch":
		return text.OpSyntax{Parse: parsePrefetch, Print: printPrefetch}
	case "affine.store", "affine.vector_store":
		return text.OpSyntax{Parse: parseStore, Print: printStore}
	}
	return text.OpSyntax{}
}

// parseInputs adds the inputs of a map or a set to s, and counts them.
//
//	inputs ::= "(" ssa-use-list? ")" ("[" ssa-use-list? "]")?
func parseInputs(p *parser.Parser, s *ir.State) (numDims, numSymbols int) {
	dims, symbols := p.Operands(parser.Paren), p.Operands(parser.OptionalSquare)
	index := p.Context().Index()
	p.AddOperandsOfType(s, index, dims...)
	p.AddOperandsOfType(s, index, symbols...)
	return len(dims), len(symbols)
}

// printInputs writes op's operands from start up to end, of which the first
// numDims are dimensions.
func printInputs(p *printer.Printer, op ir.Operation, start, end, numDims int) {
	symbols := min(start+numDims, end)
	p.Byte('(')
	p.Operands(op, start, symbols)
	p.Byte(')')
	if symbols < end {
		p.Byte('[')
		p.Operands(op, symbols, end)
		p.Byte(']')
	}
}

// checkInputs fails unless there are as many operands as the map or the set has
// inputs of each kind.
func checkInputs(p *parser.Parser, noun string, dimsMatch, symbolsMatch bool) {
	switch {
	case !dimsMatch:
		p.Failf(p.NamePos(), "dim operand count and %s dim count must match", noun)
	case !symbolsMatch:
		p.Failf(p.NamePos(), "symbol operand count and %s symbol count must match", noun)
	}
}

// application ::= affine-map-attribute inputs dictionary?
func parseApplication(p *parser.Parser, s *ir.State) (m ir.AffineMap, numDims, numSymbols int) {
	m = text.ParseAttrOf(p, "AffineMapAttr", ir.Type{}).AffineMap()
	s.SetAttr("map", m.Attribute)
	numDims, numSymbols = parseInputs(p, s)
	p.AttrDict(s)
	return m, numDims, numSymbols
}

func parseApply(p *parser.Parser, s *ir.State) {
	p.Repeatable()
	m, numDims, numSymbols := parseApplication(p, s)
	if numDims != m.NumDims() || numSymbols != m.NumSymbols() {
		p.Failf(p.NamePos(), "dimension or symbol index mismatch")
	}
	for range m.Results() {
		s.Types = append(s.Types, p.Context().Index())
	}
}

func parseExtremum(p *parser.Parser, s *ir.State) {
	p.Repeatable()
	parseApplication(p, s)
	s.Types = append(s.Types, p.Context().Index())
}

func printApplication(p *printer.Printer, op ir.Operation) {
	m := op.Attr("map")
	p.Byte(' ')
	p.Attr(m)
	printInputs(p, op, 0, op.NumOperands(), m.AffineMap().NumDims())
	p.AttrDict(op.Attrs().Entries(), "map")
}

// if ::= integer-set-attribute inputs ("->" result-types)? region ("else" region)? dictionary?
func parseIf(p *parser.Parser, s *ir.State) {
	set := text.ParseAttrOf(p, "IntegerSetAttr", ir.Type{}).IntegerSet()
	s.SetAttr("condition", set.Attribute)
	numDims, numSymbols := parseInputs(p, s)
	checkInputs(p, "integer set", numDims == set.NumDims(), numSymbols == set.NumSymbols())
	s.Types = append(s.Types, p.OptionalArrowTypes()...)
	text.ParseThenElse(p, s)
	p.AttrDict(s)
}

func printIf(p *printer.Printer, op ir.Operation) {
	set, yields := op.Attr("condition"), op.NumResults() > 0
	p.Print(' ', set)
	printInputs(p, op, 0, op.NumOperands(), set.IntegerSet().NumDims())
	p.OptionalArrowTypes(op.ResultTypes())
	text.PrintBody(p, op.Region(0), yields)
	if otherwise := op.Region(1); !otherwise.IsEmpty() {
		p.Text(" else")
		text.PrintBody(p, otherwise, yields)
	}
	p.AttrDict(op.Attrs().Entries(), "condition")
}
