package vector

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

// transferSyntax is what the custom forms of transfer_read and transfer_write share.
type transferSyntax struct {
	base, mask           parser.Operand
	indices              []parser.Operand
	typesPos             parser.Pos
	baseType, vectorType ir.Type
	permutation          ir.AffineMap
}

// parseTransferRead reads
//
//	transfer_read ::= ssa-use `[` ssa-use-list? `]` `,` ssa-use (`,` ssa-use)?
//	                  attr-dict `:` shaped-type `,` vector-type
func parseTransferRead(p *parser.Parser, s *ir.State) {
	p.Repeatable()
	t := transferSyntax{base: p.Operand(), indices: p.Operands(parser.Square)}
	p.Expect(",")
	padding := p.Operand()
	t.baseType, t.vectorType = t.parseTail(p, s)
	t.requireBase(p)
	t.requireVector(p)
	t.fillDefaults(p, s)
	t.addBase(p, s)
	p.AddOperand(s, t.baseType.Elem(), padding)
	masks := t.addMask(p, s)
	s.SetOperandSegments(1, len(t.indices), 1, masks)
	s.Types = append(s.Types, t.vectorType)
}

// parseTransferWrite reads
//
//	transfer_write ::= ssa-use `,` ssa-use `[` ssa-use-list? `]` (`,` ssa-use)?
//	                   attr-dict `:` vector-type `,` shaped-type
func parseTransferWrite(p *parser.Parser, s *ir.State) {
	p.Repeatable()
	value := p.Operand()
	p.Expect(",")
	t := transferSyntax{base: p.Operand(), indices: p.Operands(parser.Square)}
	t.vectorType, t.baseType = t.parseTail(p, s)
	t.requireVector(p)
	t.requireBase(p)
	t.fillDefaults(p, s)
	p.AddOperand(s, t.vectorType, value)
	t.addBase(p, s)
	masks := t.addMask(p, s)
	s.SetOperandSegments(1, 1, len(t.indices), masks)
	if t.baseType.IsTensor() {
		s.Types = append(s.Types, t.baseType)
	}
}

// parseTail reads the mask, the attributes and the two types.
func (t *transferSyntax) parseTail(p *parser.Parser, s *ir.State) (from, to ir.Type) {
	t.mask = operandAfterComma(p)
	p.AttrDict(s)
	t.typesPos = p.Pos()
	types := p.ColonTypes()
	if len(types) != 2 {
		p.Failf(t.typesPos, "requires two types")
	}
	return types[0], types[1]
}

func (t *transferSyntax) requireBase(p *parser.Parser) {
	if !isRankedBase(t.baseType) {
		p.Failf(t.typesPos, "requires memref or ranked tensor type")
	}
}

func (t *transferSyntax) requireVector(p *parser.Parser) {
	if !t.vectorType.IsVector() {
		p.Failf(t.typesPos, "requires vector type")
	}
}

// fillDefaults supplies the permutation map and the bounds flags that the text leaves out.
func (t *transferSyntax) fillDefaults(p *parser.Parser, s *ir.State) {
	c := p.Context()
	given := s.Attr("permutation_map")
	if t.permutation = given.AffineMap(); given.IsNil() {
		t.permutation = t.defaultPermutation(p)
		s.SetAttr("permutation_map", t.permutation.Attribute)
	} else if t.permutation.IsNil() {
		p.Failf(t.typesPos, "expected permutation_map to be an affine map, but got %v", given)
	}
	if s.Attr("in_bounds").IsNil() {
		s.SetAttr("in_bounds", c.Array(slices.Repeat([]ir.Attribute{c.Bool(false)}, len(t.permutation.Results()))))
	}
}

// defaultPermutation maps the last dimensions of the base to those of the
// vector that the base's elements do not cover.
func (t *transferSyntax) defaultPermutation(p *parser.Parser) ir.AffineMap {
	c, rank := p.Context(), t.vectorType.Rank()
	if elem := t.baseType.Elem(); elem.IsVector() {
		rank -= elem.Rank()
	}
	switch {
	case rank < 0 || rank > t.baseType.Rank():
		p.Failf(t.typesPos, "expected a custom permutation_map when rank(source) != rank(destination)")
	case t.baseType.Rank() == 0 && slices.Equal(t.vectorType.Shape(), []int64{1}):
		return c.AffineMap(0, 0, []ir.AffineExpr{c.Constant(0)})
	}
	return affine.MinorIdentity(c, t.baseType.Rank(), rank)
}

func (t *transferSyntax) addBase(p *parser.Parser, s *ir.State) {
	p.AddOperand(s, t.baseType, t.base)
	p.AddOperandsOfType(s, p.Context().Index(), t.indices...)
}

// addMask resolves the mask, whose type is not spelled, and returns how many there are.
func (t *transferSyntax) addMask(p *parser.Parser, s *ir.State) int {
	if t.mask.IsNil() {
		return 0
	}
	if t.baseType.Elem().IsVector() {
		p.Failf(t.mask.Pos, masksOfVectors)
	}
	if t.vectorType.Rank() != len(t.permutation.Results()) {
		p.Failf(t.typesPos, "expected the same rank for the vector and the results of the permutation map")
	}
	maskType := transferMask(t.vectorType, t.permutation)
	if maskType.IsNil() {
		p.Failf(t.typesPos, notProjected)
	}
	p.AddOperand(s, maskType, t.mask)
	return 1
}

func printTransferRead(p *printer.Printer, op ir.Operation) {
	printTransfer(p, op, 0, op.Result(0).Type())
}

func printTransferWrite(p *printer.Printer, op ir.Operation) {
	p.Print(" ", op.Operand(0), ",")
	printTransfer(p, op, 1, op.Operand(1).Type())
}

// printTransfer writes a transfer from its base on, which is that operand and
// that group. to is the type that the data goes to.
func printTransfer(p *printer.Printer, op ir.Operation, base int, to ir.Type) {
	start, end := op.OperandRange(base + 1)
	p.Print(" ", op.Operand(base), "[")
	p.Operands(op, start, end)
	p.Byte(']')
	for i := end; i < op.NumOperands(); i++ {
		p.Print(", ", op.Operand(i))
	}
	elided := append(make([]string, 0, 3), ir.OperandSegmentSizes)
	if affine.IsMinorIdentity(op.Attr("permutation_map").AffineMap()) {
		elided = append(elided, "permutation_map")
	}
	if !slices.ContainsFunc(op.Attr("in_bounds").Elems(), ir.Attribute.Bool) {
		elided = append(elided, "in_bounds")
	}
	p.AttrDict(op.Attrs().Entries(), elided...)
	p.Print(" : ", op.Operand(0).Type(), ", ", to)
}
