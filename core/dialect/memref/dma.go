package memref

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
	"github.com/mlirkit/mlirkit/core/verify"
)

// The operands of memref.dma_start form one list, which the ranks of its three
// memrefs divide: source and indices, destination and indices, the number of
// elements, tag and indices, and perhaps a stride and the elements per stride.

// dma-start = access "," access "," ssa-use "," access ("," ssa-use "," ssa-use)?
//
//	dictionary? ":" type "," type "," type
func parseDMAStart(p *parser.Parser, s *ir.State) {
	source := parseAccess(p)
	p.Expect(",")
	destination := parseAccess(p)
	p.Expect(",")
	count := p.Operand()
	p.Expect(",")
	tag := parseAccess(p)
	var stride []parser.Operand
	if p.Accept(",") {
		stride = p.Operands(parser.Bare)
	}
	if len(stride) != 0 && len(stride) != 2 {
		p.Failf(p.NamePos(), "expected two stride related operands")
	}
	p.AttrDict(s)
	types, index := p.ColonTypes(), p.Context().Index()
	if len(types) != 3 {
		p.Failf(p.NamePos(), "fewer/more types expected")
	}
	source.addTo(p, s, types[0])
	destination.addTo(p, s, types[1])
	p.AddOperand(s, index, count)
	tag.addTo(p, s, types[2])
	p.AddOperandsOfType(s, index, stride...)
}

func printDMAStart(p *printer.Printer, op ir.Operation) {
	after := func(memref int) int { return memref + 1 + op.Operand(memref).Type().Rank() }
	destination := after(0)
	count := after(destination)
	tag := count + 1
	stride := after(tag)

	printAccess(p, op, 0, destination)
	p.Byte(',')
	printAccess(p, op, destination, count)
	p.Print(", ", op.Operand(count), ',')
	printAccess(p, op, tag, stride)
	if stride < op.NumOperands() {
		p.Text(", ")
		p.Operands(op, stride, op.NumOperands())
	}
	p.AttrDict(op.Attrs().Entries())
	p.Print(" : ", op.Operand(0).Type(), ", ", op.Operand(destination).Type(), ", ", op.Operand(tag).Type())
}

func verifyDMAStart(op ir.Operation) error {
	rest, needed := verify.Operands(op), 4
	if rest.Len() < needed {
		return op.Errorf("expected at least 4 operands")
	}
	for _, role := range [...]string{"source", "destination", "tag"} {
		if role == "tag" {
			if !rest.Type(0).IsIndex() {
				return op.Errorf("expected num elements to be of index type")
			}
			rest = rest.From(1)
		}
		memref := rest.Type(0)
		if memref.Kind() != ir.MemRefType {
			return op.Errorf("expected %s to be of memref type", role)
		}
		if needed += memref.Rank(); op.NumOperands() < needed {
			return op.Errorf("expected at least %d operands", needed)
		}
		if !rest.Slice(1, 1+memref.Rank()).AllIndices() {
			return op.Errorf("expected %s indices to be of index type", role)
		}
		rest = rest.From(1 + memref.Rank())
	}
	switch {
	case rest.Len() != 0 && rest.Len() != 2:
		return op.Errorf("incorrect number of operands")
	case !rest.AllIndices():
		return op.Errorf("expected stride and num elements per stride to be of type index")
	}
	return nil
}

func verifyDMAWait(op ir.Operation) error {
	if rank, indices := op.Operand(0).Type().Rank(), op.Count("tagIndices"); rank != indices {
		return op.Errorf("expected tagIndices to have the same number of elements as the tagMemRef rank, expected %d, but got %d",
			rank, indices)
	}
	return nil
}
