package gpu

import (
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
	"github.com/mlirkit/mlirkit/core/verify"
)

func defSyntax(name string) text.DefSyntax {
	switch name {
	case "gpu.mma_matrix":
		return text.DefSyntax{Parse: parseMatrix, Print: printMatrix}
	case "gpu.kernel_table":
		return text.DefSyntax{Parse: parseKernelTable, Print: printKernelTable}
	}
	return text.DefSyntax{}
}

func defDirective(name string) text.DefDirective {
	if name == "Object" {
		return text.DefDirective{Arity: 2, Parse: parseObject, Print: printObject}
	}
	return text.DefDirective{}
}

// refuseUnknownType fails in the dialect's own words unless a type is named.
func refuseUnknownType(p *parser.Parser) ir.Type {
	if p.Context().TypeDef("gpu."+p.Token()) == nil {
		p.Failf(p.SymbolPos(), "unknown gpu type: %s", p.Keyword())
	}
	return ir.Type{}
}

// matrix = "<" (integer "x")* type "," string ">"
func parseMatrix(p *parser.Parser, def *schema.Def, _ ir.Type) ir.Node {
	c := p.Context()
	p.Expect("<")
	shape := c.I64Array(p.Dimensions(false, true))
	elem := p.Type()
	p.Expect(",")
	role := c.Str(p.StringLiteral())
	p.Expect(">")
	matrix := c.Define(def, shape.Node, elem.Node, role.Node)
	p.Check(p.SymbolPos(), verify.Node(matrix))
	return matrix
}

func printMatrix(p *printer.Printer, n ir.Node) {
	t := n.AsType()
	p.Byte('<')
	p.Dimensions(t.Shape())
	p.Print("x", t.Elem(), ", ")
	p.Quoted(roleOf(t))
	p.Byte('>')
}

// parseKernelTable reads a table and sorts its kernels by name.
//
//	kernel-table = "<" ("[" kernel-metadata ("," kernel-metadata)* "]")? ">"
func parseKernelTable(p *parser.Parser, def *schema.Def, _ ir.Type) ir.Node {
	var kernels []ir.Attribute
	p.Expect("<")
	if p.Accept("[") {
		p.Explain(func() {
			p.List(parser.Bare, func() {
				kernels = append(kernels, text.ParseStrippedAttr(p, "gpu.kernel_metadata", ir.Type{}))
			})
		}, func() string { return paramFailure(def, 0) })
		p.Expect("]")
	}
	p.Expect(">")
	slices.SortFunc(kernels, compareKernels)
	return p.Context().Define(def, p.Context().Array(kernels).Node)
}

func compareKernels(a, b ir.Attribute) int {
	return strings.Compare(a.AttrParam("name").Str(), b.AttrParam("name").Str())
}

func printKernelTable(p *printer.Printer, n ir.Node) {
	p.Byte('<')
	if kernels := n.AttrParam("kernel_table").Elems(); len(kernels) > 0 {
		p.Print("[", kernels, "]")
	}
	p.Byte('>')
}

func paramFailure(def *schema.Def, i int) string {
	return ir.Sprintf("failed to parse %s parameter '%s' which is to be a `%s`",
		def.Title, def.Params[i].Name, def.Params[i].Summary)
}

// Positions of the parameters of #gpu.object that custom<Object> spells.
const (
	objectFormat = 1
	objectData   = 2
)

// object = (("offload" | "assembly" | "bin" | "fatbin") "=")? string
func parseObject(p *parser.Parser, params []ir.Node) {
	def := p.Context().AttrDef("gpu.object")
	if pos := p.Pos(); p.AtKeyword() {
		format, ok := def.Params[objectFormat].Enum.Parse(p.Keyword())
		if !ok {
			p.Failf(pos, "expected keyword for GPU object format")
		}
		p.Explain(func() { p.Expect("=") }, func() string { return "expected an equal sign" })
		params[0] = p.Context().I64(int64(format)).Node
	}
	p.Explain(func() { params[1] = text.ParseAttrOf(p, "StringAttr", ir.Type{}).Node },
		func() string { return paramFailure(def, objectData) })
}

func printObject(p *printer.Printer, params []ir.Node) {
	format := &p.Context().AttrDef("gpu.object").Params[objectFormat]
	if params[0] != p.Context().ParamDefault(format) {
		text.PrintEnum(p, format.Enum, params[0].AsAttr().Uint())
		p.Text(" = ")
	}
	p.Node(params[1])
}
