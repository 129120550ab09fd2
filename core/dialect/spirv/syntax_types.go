package spirv

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

const (
	unknownAttribute    = "unknown attribute: '%s'"
	unknownStorageClass = "unknown storage class: %s"
)

func defSyntax(name string) text.DefSyntax {
	switch name {
	case structType:
		return text.DefSyntax{Parse: parseStruct, Print: printStruct}
	case arrayType:
		return bracketed(parseArray, printArray)
	case runtimeArrayType:
		return bracketed(parseRuntimeArray, printElementAndStride)
	case coopMatrixType:
		return bracketed(parseCoopMatrix, printCoopMatrix)
	case tensorType:
		return bracketed(parseTensor, printTensor)
	case matrixType:
		return bracketed(parseMatrix, printMatrix)
	case imageType:
		return bracketed(parseImage, printTypeAndCases)
	case pointerType:
		return bracketed(parsePointer, printTypeAndCases)
	case sampledImageType:
		return bracketed(parseSampledImage, printTypeAndCases)
	case "spirv.vce":
		return bracketed(parseTriple, printTriple)
	case targetEnv:
		return bracketed(parseTargetEnv, printTargetEnv)
	case variableABI:
		return bracketed(parseVariableABI, printVariableABI)
	}
	return text.DefSyntax{}
}

// bracketed returns the syntax of parameters between "<" and ">".
func bracketed(parse func(*parser.Parser, *schema.Def) []ir.Node, print func(*printer.Printer, ir.Node)) text.DefSyntax {
	return text.DefSyntax{
		Parse: func(p *parser.Parser, def *schema.Def, _ ir.Type) ir.Node {
			p.Expect("<")
			params := parse(p, def)
			p.Expect(">")
			return p.Context().Define(def, params...)
		},
		Print: func(p *printer.Printer, n ir.Node) {
			p.Byte('<')
			print(p, n)
			p.Byte('>')
		},
	}
}

func refuseUnknownType(p *parser.Parser) ir.Type {
	if p.AtKeyword() && p.Context().TypeDef("spirv."+p.Token()) == nil {
		p.Failf(p.Pos(), "unknown SPIR-V type: %s", p.Token())
	}
	return ir.Type{}
}

// parseChecked reads a type that must pass a check.
func parseChecked(p *parser.Parser, check func(ir.Type) error) ir.Node {
	pos := p.Pos()
	t := p.Type()
	p.Check(pos, check(t))
	return t.Node
}

// parseCount reads one size and its "x".
func parseCount(p *parser.Parser, notOne string, check func(int64) error) ir.Node {
	pos := p.Pos()
	sizes := p.Dimensions(false, true)
	if len(sizes) != 1 {
		p.Failf(pos, "%s", notOne)
	}
	p.Check(pos, check(sizes[0]))
	return p.Context().I64(sizes[0]).Node
}

// array = size "x" type stride?
func parseArray(p *parser.Parser, _ *schema.Def) []ir.Node {
	length := parseCount(p, "expected single integer for array element count", checkLength)
	return []ir.Node{parseChecked(p, checkElement), length, parseStride(p)}
}

// rtarray = type stride?
func parseRuntimeArray(p *parser.Parser, _ *schema.Def) []ir.Node {
	return []ir.Node{parseChecked(p, checkElement), parseStride(p)}
}

// stride = "," "stride" "=" integer
func parseStride(p *parser.Parser) ir.Node {
	if !p.Accept(",") {
		return ir.Node{}
	}
	p.Expect("stride")
	p.Expect("=")
	pos := p.Pos()
	stride := p.Int(32, true)
	if stride == 0 {
		p.Failf(pos, "ArrayStride must be greater than zero")
	}
	return p.Context().I64(stride).Node
}

func printArray(p *printer.Printer, n ir.Node) {
	p.Print(numParts(n.AsType()), " x ")
	printElementAndStride(p, n)
}

func printElementAndStride(p *printer.Printer, n ir.Node) {
	p.Type(n.AsType().Elem())
	if stride := n.AttrParam("stride").Int(); stride != 0 {
		p.Print(", stride=", stride)
	}
}

// coopmatrix = rows "x" columns "x" type "," scope "," use
func parseCoopMatrix(p *parser.Parser, def *schema.Def) []ir.Node {
	pos := p.Pos()
	shape := p.Dimensions(false, true)
	p.Check(pos, checkRowsAndColumns(shape))
	params := []ir.Node{p.Context().I64Array(shape).Node, parseChecked(p, checkElement)}
	for _, param := range def.Params[len(params):] {
		p.Expect(",")
		params = append(params, parseCase(p, param.Enum, "invalid "+param.Name+" <id> attribute specification: %s"))
	}
	return params
}

func printCoopMatrix(p *printer.Printer, n ir.Node) {
	printTensor(p, n)
	p.Print(", ", caseOf(n, "scope"), ", ", caseOf(n, "use"))
}

// arm.tensor = ("*" "x" | (size "x")+) type
func parseTensor(p *parser.Parser, _ *schema.Def) []ir.Node {
	var shape []int64
	if pos := p.Pos(); p.Accept("*") {
		p.ExpectX()
	} else if shape = p.Dimensions(true, true); len(shape) == 0 {
		p.Failf(pos, "arm.tensors do not support rank zero")
	} else {
		p.Check(pos, checkTensorShape(shape))
	}
	return []ir.Node{p.Context().I64Array(shape).Node, parseChecked(p, checkElement)}
}

func printTensor(p *printer.Printer, n ir.Node) {
	t := n.AsType()
	if p.Dimensions(t.Shape()); t.Rank() == 0 {
		p.Byte('*')
	}
	p.Print('x', t.Elem())
}

// matrix = size "x" vector-type
func parseMatrix(p *parser.Parser, _ *schema.Def) []ir.Node {
	count := parseCount(p, "expected single unsigned integer for number of columns", checkColumnCount)
	return []ir.Node{parseChecked(p, checkColumn), count}
}

func printMatrix(p *printer.Printer, n ir.Node) {
	p.Print(numParts(n.AsType()), " x ", partOf(n.AsType(), 0))
}

// image = type "," dim "," depth "," arrayed "," sampling "," sampler-use "," format
func parseImage(p *parser.Parser, def *schema.Def) []ir.Node {
	return parseTypeAndCases(p, def, unknownAttribute)
}

// ptr = type "," storage-class
func parsePointer(p *parser.Parser, def *schema.Def) []ir.Node {
	return parseTypeAndCases(p, def, unknownStorageClass)
}

func parseSampledImage(p *parser.Parser, _ *schema.Def) []ir.Node {
	return []ir.Node{parseChecked(p, checkSampled)}
}

func parseTypeAndCases(p *parser.Parser, def *schema.Def, unknown string) []ir.Node {
	params := append(make([]ir.Node, 0, len(def.Params)), parseChecked(p, checkElement))
	for i := 1; i < len(def.Params); i++ {
		p.Expect(",")
		params = append(params, parseCase(p, def.Params[i].Enum, unknown))
	}
	return params
}

func printTypeAndCases(p *printer.Printer, n ir.Node) {
	p.Node(n.Refs()[0])
	for _, param := range n.Def().Params[1:] {
		p.Print(", ", caseOf(n, param.Name))
	}
}
