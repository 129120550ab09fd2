package nvvm

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

func opSyntax(name string) text.OpSyntax {
	var form mmaForm
	switch name {
	case "nvvm.mma.sync":
	case "nvvm.mma.sp.sync":
		form.sparse = true
	case "nvvm.mma.block_scale":
		form.scaled = true
	case "nvvm.mma.sp.block_scale":
		form.sparse, form.scaled = true, true
	default:
		return text.OpSyntax{}
	}
	return text.OpSyntax{Parse: form.parse, Print: form.print, Fits: form.fits}
}

// An mmaForm is the syntax of one of the four mma operations.
type mmaForm struct{ sparse, scaled bool }

func (f mmaForm) isPlain() bool { return !f.sparse && !f.scaled }

// An operandList is a keyword with operands in brackets.
type operandList struct {
	keyword string
	widths  []int // of its integers; nil for the registers of a matrix
}

const numMatrices = 3 // A, B and C

var (
	operandLists = [...]operandList{
		{"A", nil}, {"B", nil}, {"C", nil},
		{"sparseMetadata", []int{32}}, {"selector", []int{32}},
		{"scaleA", []int{32, 16, 16}}, {"scaleB", []int{32, 16, 16}},
	}
	ptxTypeAttrs = [...]string{"multiplicandAPtxType", "multiplicandBPtxType"}
)

// has reports whether the form includes operandLists[i].
func (f mmaForm) has(i int) bool {
	return i < numMatrices || f.sparse && len(operandLists[i].widths) == 1 || f.scaled && len(operandLists[i].widths) == 3
}

// mma ::= `A` list `B` list `C` list (`sparseMetadata` list `selector` list)?
//
//	(`scaleA` list `scaleB` list)? attr-dict `:` `(` type `,` type `,` type `)` `->` type
//
// list ::= (`[` operands `]`)?
func (f mmaForm) parse(p *parser.Parser, s *ir.State) {
	c := p.Context()
	var lists [len(operandLists)][]parser.Operand
	for i, list := range operandLists {
		if f.has(i) {
			p.Expect(list.keyword)
			lists[i] = p.Operands(parser.OptionalSquare)
		}
	}
	p.AttrDict(s)
	types := f.parseMatrixTypes(p)
	if f.scaled {
		s.Types = append(s.Types, p.ArrowTypes()...)
	}
	for i, t := range types {
		p.AddOperandsOfType(s, t, lists[i]...)
	}
	if !f.scaled {
		p.Expect("->")
		s.Types = append(s.Types, p.Type())
	}

	sizes := []int64{int64(len(lists[0])), int64(len(lists[1])), int64(len(lists[2]))}
	for i := numMatrices; i < len(lists); i++ {
		if !f.has(i) {
			continue
		}
		var integers []ir.Type
		for _, width := range operandLists[i].widths {
			integers, sizes = append(integers, c.Int(width)), append(sizes, 1)
		}
		if len(integers) == 1 { // a wrong count is left to the verifier
			p.AddOperandsOfType(s, integers[0], lists[i]...)
		} else {
			p.AddOperands(s, p.NamePos(), integers, lists[i])
		}
	}
	// Appended, not set, so that sizes in the dictionary are refused as duplicates.
	s.Attrs = append(s.Attrs, c.Named(ir.OperandSegmentSizes, c.DenseI32Array(sizes)))
	f.inferPTXTypes(p, s, types)
	if f.sparse && f.scaled && s.Attr("orderedMetadata").IsNil() {
		s.SetAttr("orderedMetadata", c.Unit())
	}
}

// parseMatrixTypes reads the register types of A, B and C. For mma.sync there
// may be fewer, which the verifier then finds as missing operands.
func (f mmaForm) parseMatrixTypes(p *parser.Parser) []ir.Type {
	p.Expect(":")
	p.Expect("(")
	types := p.Types()
	if f.scaled && len(types) != numMatrices {
		p.Failf(p.Pos(), "expected exactly 3 types")
	}
	p.Expect(")")
	if len(types) > numMatrices || len(types) < numMatrices && f.sparse {
		p.Failf(p.NamePos(), "expected one type for each operand segment but got %d types", len(types))
	}
	return types
}

// inferPTXTypes supplies the element types of A and B that the text leaves out.
func (f mmaForm) inferPTXTypes(p *parser.Parser, s *ir.State, types []ir.Type) {
	for i, name := range ptxTypeAttrs {
		if !s.Attr(name).IsNil() {
			continue
		}
		inferred := ""
		if i < len(types) {
			// Upstream reads the multiplicands of mma.sync as it does accumulators.
			inferred = ptxTypeOf(types[i], f.isPlain())
		}
		if inferred != "" {
			s.SetAttr(name, p.Context().AttrLiteral("#nvvm.mma_type<"+inferred+">"))
		} else if !f.scaled {
			p.Failf(p.NamePos(), "attribute %s is not provided explicitly and cannot be inferred", name)
		}
	}
}

// fits reports whether the operands have the types that parse gives them, and
// whether it can tell the element types of A and B.
func (f mmaForm) fits(op ir.Operation) bool {
	next := 0
	for i, list := range operandLists {
		if i < numMatrices {
			start, end := op.OperandRange(i)
			for next = start; next < end; next++ {
				if op.Operand(next).Type() != op.Operand(start).Type() {
					return false
				}
			}
			if i < len(ptxTypeAttrs) && !f.fitsPTXType(op.Attr(ptxTypeAttrs[i]), registerType(op, i)) {
				return false
			}
		} else if f.has(i) {
			for _, width := range list.widths {
				if op.Operand(next).Type() != op.Context().Int(width) {
					return false
				}
				next++
			}
		}
	}
	return !f.sparse || !f.scaled || op.HasAttr("orderedMetadata")
}

// fitsPTXType reports whether an element type, which may be nil, is printed or is
// inferred from the registers.
func (f mmaForm) fitsPTXType(given ir.Attribute, register ir.Type) bool {
	inferred, implied := ptxTypeOf(register, f.isPlain()), ptxTypeOf(register, false)
	if given.IsNil() {
		return inferred == implied && (f.scaled || inferred != "")
	}
	return implied == "" || given.EnumCase() == inferred
}

// registerType returns the type of the registers of matrix i. Any serves if there are none.
func registerType(op ir.Operation, i int) ir.Type {
	if start, end := op.OperandRange(i); start < end {
		return op.Operand(start).Type()
	}
	return op.Context().Int(32)
}

func (f mmaForm) print(p *printer.Printer, op ir.Operation) {
	var types [numMatrices]ir.Type
	next := 0
	for i, list := range operandLists {
		if !f.has(i) {
			continue
		}
		start, end := next, next+len(list.widths)
		if i < numMatrices {
			start, end = op.OperandRange(i)
			types[i] = registerType(op, i)
		}
		p.Print(" ", list.keyword, "[")
		p.Operands(op, start, end)
		p.Byte(']')
		if f.isPlain() {
			p.Byte(' ')
		}
		next = end
	}
	elided := append(make([]string, 0, 3), ir.OperandSegmentSizes)
	for i, name := range ptxTypeAttrs {
		if ptxTypeOf(types[i], false) != "" {
			elided = append(elided, name)
		}
	}
	p.AttrDict(op.Attrs().Entries(), elided...)
	p.Print(" : (", types[0], ", ", types[1], ", ", types[2], ") -> ", op.Result(0).Type())
}
