package shape

import (
	"strconv"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

func opSyntax(name string) text.OpSyntax {
	switch name {
	case "shape.assuming":
		return text.OpSyntax{Parse: parseAssuming, Print: printAssuming}
	case "shape.const_shape":
		return text.OpSyntax{Parse: parseConstShape, Print: printConstShape}
	case "shape.func":
		return text.OpSyntax{Parse: text.ParseFunction, Print: text.PrintFunction}
	case "shape.function_library":
		return text.OpSyntax{Parse: parseLibrary, Print: printLibrary}
	case "shape.reduce":
		return text.OpSyntax{Parse: parseReduce, Print: printReduce}
	}
	return text.OpSyntax{}
}

func resultNames(name string) text.ResultNamer {
	if name == "shape.const_size" {
		return nameConstSize
	}
	return nil
}

func nameConstSize(names *printer.Namer, op ir.Operation) {
	names.Set(op.Result(0), "c"+strconv.FormatInt(op.Attr("value").Int(), 10))
}

// assuming ::= ssa-use ("->" result-types)? region dictionary?
func parseAssuming(p *parser.Parser, s *ir.State) {
	p.AddOperand(s, p.Context().DefinedType(witnessType), p.Operand())
	s.Types = append(s.Types, p.OptionalArrowTypes()...)
	text.ParseTerminatedRegion(p, s)
	p.AttrDict(s)
}

func printAssuming(p *printer.Printer, op ir.Operation) {
	p.Print(' ', op.Operand(0), ' ')
	var parts printer.RegionParts
	if op.NumResults() > 0 {
		p.Print("-> (", op.ResultTypes(), ") ")
		parts = printer.Terminators
	}
	p.Region(op.Region(0), parts)
	p.AttrDict(op.Attrs().Entries())
}

// const-shape ::= dictionary? "[" (integer ("," integer)*)? "]" ":" type
func parseConstShape(p *parser.Parser, s *ir.State) {
	p.AttrDict(s)
	pos, list := p.Pos(), p.Attribute()
	if list.Kind() != ir.ArrayAttr {
		p.Failf(pos, "expected an array of extents")
	}
	extents := make([]int64, len(list.Elems()))
	for i, extent := range list.Elems() {
		if extent.Kind() != ir.IntegerAttr {
			p.Failf(pos, "expected an integer extent, but got %v", extent)
		}
		extents[i] = extent.Int()
	}
	c := p.Context()
	s.Attrs = append(s.Attrs, c.Named("shape", c.DenseInts(extentTensor(c, int64(len(extents))), extents)))
	s.Types = append(s.Types, p.ColonType())
}

func printConstShape(p *printer.Printer, op ir.Operation) {
	p.Byte(' ')
	p.AttrDict(op.Attrs().Entries(), "shape")
	p.Print('[', op.Attr("shape").IntValues(), "] : ", op.Result(0).Type())
}

// function-library ::= symbol-name ("attributes" dictionary)? region "mapping" dictionary
func parseLibrary(p *parser.Parser, s *ir.State) {
	c := p.Context()
	s.SetAttr(ir.SymbolName, p.SymbolName())
	p.AttrDictWithKeyword(s)
	s.Regions = append(s.Regions, p.Region())
	p.Expect("mapping")
	s.Attrs = append(s.Attrs, c.Named("mapping", text.ParseAttrOf(p, "DictionaryAttr", c.None())))
}

func printLibrary(p *printer.Printer, op ir.Operation) {
	p.Byte(' ')
	p.SymbolName(op.SymbolName().Text())
	p.AttrDictWithKeyword(op.Attrs().Entries(), ir.SymbolName, "mapping")
	p.Byte(' ')
	p.Region(op.Region(0), printer.EmptyBlock)
	p.Print(" mapping ", op.Attr("mapping"))
}

// reduce ::= "(" ssa-use-list ")" ":" type ("->" result-types)? region dictionary?
func parseReduce(p *parser.Parser, s *ir.State) {
	pos, operands := p.Pos(), p.Operands(parser.Paren)
	t := p.ColonType()
	s.Types = append(s.Types, p.OptionalArrowTypes()...)
	if len(operands) == 0 {
		p.Failf(pos, "expected a shape operand")
	}
	p.AddOperand(s, t, operands[0])
	p.AddOperands(s, p.NamePos(), s.Types, operands[1:])
	s.Regions = append(s.Regions, p.Region())
	p.AttrDict(s)
}

func printReduce(p *printer.Printer, op ir.Operation) {
	p.Print('(', op.Operands(), ") : ", op.Operand(0).Type())
	p.OptionalArrowTypes(op.ResultTypes())
	p.Byte(' ')
	p.Region(op.Region(0), printer.EntryArgs|printer.Terminators)
	p.AttrDict(op.Attrs().Entries())
}
