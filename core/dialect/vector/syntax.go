package vector

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

func opSyntax(name string) text.OpSyntax {
	switch name {
	case "vector.contract":
		return text.OpSyntax{Parse: parseContract, Print: printContract, Fits: fitsContract}
	case "vector.mask":
		return text.OpSyntax{Parse: parseMask, Print: printMask, Fits: fitsMask}
	case "vector.outerproduct":
		return text.OpSyntax{Parse: parseOuterProduct, Print: printOuterProduct, Fits: fitsOuterProduct}
	case "vector.transfer_read":
		return text.OpSyntax{Parse: parseTransferRead, Print: printTransferRead}
	case "vector.transfer_write":
		return text.OpSyntax{Parse: parseTransferWrite, Print: printTransferWrite}
	}
	return text.OpSyntax{}
}

func resultNames(name string) text.ResultNamer {
	if name == "vector.vscale" {
		return text.Named("vscale")
	}
	return nil
}

// operandAfterComma reads an operand if a comma comes first, and is otherwise nil.
func operandAfterComma(p *parser.Parser) parser.Operand {
	if p.Accept(",") {
		return p.Operand()
	}
	return parser.Operand{}
}

// parseContract reads a contraction, whose iterator types are spelled as strings.
// The two masks are a former syntax, which the verifier refuses.
//
//	contract ::= dictionary ssa-use `,` ssa-use `,` ssa-use (`,` ssa-use `,` ssa-use)?
//	             attr-dict `:` type `,` type `into` type
func parseContract(p *parser.Parser, s *ir.State) {
	p.Repeatable()
	start := p.Pos()
	leading := text.ParseAttrOf(p, "DictionaryAttr", ir.Type{})
	lhs := p.Operand()
	p.Expect(",")
	rhs := p.Operand()
	p.Expect(",")
	acc := p.Operand()
	var masks []parser.Operand
	if p.Accept(",") {
		masks = p.Operands(parser.Bare)
	}
	p.AttrDict(s)
	typesPos := p.Pos()
	types := p.ColonTypes()
	p.Expect("into")
	result := p.Type()
	if len(types) < 2 {
		p.Failf(typesPos, "requires two types")
	}
	p.AddOperand(s, types[0], lhs)
	p.AddOperand(s, types[1], rhs)
	p.AddOperand(s, result, acc)
	s.Types = append(s.Types, result)

	for _, entry := range leading.Entries() {
		if !s.Attr(entry.Name()).IsNil() {
			p.Failf(p.NamePos(), "attribute '%s' occurs more than once in the attribute list", entry.Name())
		}
		s.Attrs = append(s.Attrs, entry)
	}
	s.SetAttr("iterator_types", iteratorsNamed(p, start, s.Attr("iterator_types")))
	if len(masks) != 0 && len(masks) != 2 {
		p.Failf(p.NamePos(), "expected zero or exactly 2 vector mask operands")
	}
	for i, mask := range masks {
		p.AddOperand(s, maskFor(types[i]), mask)
	}
}

// iteratorsNamed turns an array of strings into one of #vector.iterator_type.
func iteratorsNamed(p *parser.Parser, pos parser.Pos, names ir.Attribute) ir.Attribute {
	if names.Kind() != ir.ArrayAttr {
		p.Failf(pos, `expected "iterator_types" array attribute`)
	}
	c := p.Context()
	iterators := make([]ir.Attribute, len(names.Elems()))
	for i, name := range names.Elems() {
		switch {
		case name.Kind() != ir.StringAttr:
			p.Failf(pos, "unexpected iterator_type (%v)", name)
		case name.Str() == "parallel":
			iterators[i] = c.AttrLiteral("#vector.iterator_type<parallel>")
		case name.Str() == "reduction":
			iterators[i] = c.AttrLiteral("#vector.iterator_type<reduction>")
		default:
			p.Failf(pos, "unexpected iterator_type (%s)", name.Str())
		}
	}
	return c.Array(iterators)
}

func printContract(p *printer.Printer, op ir.Operation) {
	p.Print(" {indexing_maps = ", op.Attr("indexing_maps"), ", iterator_types = [")
	for i, iterator := range op.Attr("iterator_types").Elems() {
		p.Comma(i)
		p.Quoted(iterator.EnumCase())
	}
	p.Print("], kind = ", op.AttrOrDefault("kind"), "} ")
	p.Operands(op, 0, 3)
	p.AttrDict(op.Attrs().Entries(), "indexing_maps", "iterator_types", "kind")
	p.Print(" : ", op.Operand(0).Type(), ", ", op.Operand(1).Type(), " into ", op.Result(0).Type())
}

// parseOuterProduct reads an outer product. The result has the leading size of
// each factor that is a vector.
//
//	outerproduct ::= ssa-use `,` ssa-use (`,` ssa-use)? attr-dict `:` type `,` type
func parseOuterProduct(p *parser.Parser, s *ir.State) {
	operands := p.Operands(parser.Bare)
	p.AttrDict(s)
	lhs := p.ColonType()
	p.Expect(",")
	rhs := p.Type()
	if len(operands) < 2 {
		p.Failf(p.NamePos(), "expected at least 2 operands")
	}
	if !lhs.IsVector() {
		p.Failf(p.NamePos(), "expected vector type for operand #1")
	}
	var shape []int64
	var scalable []bool
	for i, factor := range [...]ir.Type{lhs, rhs} {
		if !factor.IsVector() {
			continue
		}
		if factor.Rank() == 0 {
			p.Failf(p.NamePos(), "expected 1-d vector for operand #%d", i+1)
		}
		shape, scalable = append(shape, factor.Shape()[0]), append(scalable, factor.IsScalableDim(0))
	}
	result := p.Context().Vector(shape, lhs.Elem(), scalable)
	p.AddOperand(s, lhs, operands[0])
	p.AddOperand(s, rhs, operands[1])
	p.AddOperandsOfType(s, result, operands[2:]...)
	s.Types = append(s.Types, result)
}

// fitsContract reports whether the accumulator has the type of the result.
func fitsContract(op ir.Operation) bool { return op.Operand(2).Type() == op.Result(0).Type() }

// fitsOuterProduct reports whether the result is scalable just where the factors are.
func fitsOuterProduct(op ir.Operation) bool {
	result := op.Result(0)
	for i := range result.Type().Rank() {
		if result.Type().IsScalableDim(i) != op.Operand(i).Type().IsScalableDim(0) {
			return false
		}
	}
	return true
}

// printOuterProduct shows the default kind only with an accumulator, as upstream does.
func printOuterProduct(p *printer.Printer, op ir.Operation) {
	p.Byte(' ')
	p.Operands(op, 0, op.NumOperands())
	if op.NumOperands() > 2 || op.Attrs() != op.Def().Attributes(nil) {
		p.AttrDict(op.Attrs().Entries())
	}
	p.Text(" : ")
	p.OperandTypes(op, 0, 2)
}

// parseMask reads a masked operation.
//
//	mask ::= ssa-use (`,` ssa-use)? region attr-dict `:` type (`->` function-results)?
func parseMask(p *parser.Parser, s *ir.State) {
	mask := p.Operand()
	passthru := operandAfterComma(p)
	region := p.Region()
	yieldMasked(s, region)
	s.Regions = append(s.Regions, region)
	p.AttrDict(s)
	maskType := p.ColonType()
	if p.Accept("->") {
		s.Types = append(s.Types, maskResults(p)...)
	}
	p.AddOperand(s, maskType, mask)
	if !passthru.IsNil() {
		if len(s.Types) == 0 {
			p.Failf(p.NamePos(), "expects a result if passthru operand is provided")
		}
		p.AddOperand(s, s.Types[0], passthru)
	}
}

// maskResults reads the results of vector.mask. Unlike upstream, it accepts
// several without parentheses, since that is how they are printed.
func maskResults(p *parser.Parser) (types []ir.Type) {
	if !p.At("(") {
		return p.Types()
	}
	p.List(parser.Paren, func() { types = append(types, p.Type()) })
	return types
}

// yieldMasked ends the region of a vector.mask. A lone operation has its results yielded.
func yieldMasked(s *ir.State, region ir.Region) {
	block := region.Entry()
	if block.IsNil() || block.IsEmpty() || block.First() != block.Last() {
		text.EnsureTerminator(s, region)
		return
	}
	if masked := block.First(); masked.Name() != "vector.yield" {
		c := s.Context()
		block.Append(c.Create(&ir.State{Def: c.OpDef("vector.yield"), Loc: s.Loc, Operands: masked.Results()}))
	}
}

// fitsMask reports whether a passthru has the type of the first result, and the
// terminator no attributes if it is left out.
func fitsMask(op ir.Operation) bool {
	if body := op.Region(0).Entry(); body.First() != body.Last() && len(body.Last().Attrs().Entries()) > 0 {
		return false
	}
	return op.NumOperands() == 1 || op.NumResults() > 0 && op.Operand(1).Type() == op.Result(0).Type()
}

func printMask(p *printer.Printer, op ir.Operation) {
	p.Byte(' ')
	p.Operands(op, 0, op.NumOperands())
	p.Text(" { ")
	p.Op(op.Region(0).Entry().First())
	p.Text(" }")
	p.AttrDict(op.Attrs().Entries())
	p.Print(" : ", op.Operand(0).Type())
	if op.NumResults() > 0 {
		p.Text(" -> ")
		p.ResultTypes(op, 0, op.NumResults())
	}
}
