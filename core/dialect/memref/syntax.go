package memref

import (
	"github.com/mlirkit/mlirkit/core/dialect/affine"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

func opSyntax(name string) text.OpSyntax {
	switch name {
	case "memref.alloca_scope":
		return text.OpSyntax{Parse: parseAllocaScope, Print: printAllocaScope}
	case "memref.dma_start":
		return text.OpSyntax{Parse: parseDMAStart, Print: printDMAStart}
	case "memref.generic_atomic_rmw":
		return text.OpSyntax{Parse: parseGenericAtomic, Print: printGenericAtomic}
	case "memref.prefetch":
		return text.OpSyntax{Parse: parsePrefetch, Print: printPrefetch}
	case "memref.transpose":
		return text.OpSyntax{Parse: parseTranspose, Print: printTranspose}
	}
	return text.OpSyntax{}
}

func directive(name string) text.Directive {
	if name == "GlobalMemrefOpTypeAndInitialValue" {
		return text.Directive{Arity: 2, Parse: parseGlobalValue, Print: printGlobalValue}
	}
	return text.Directive{}
}

func resultNames(name string) text.ResultNamer {
	switch name {
	case "memref.alloc", "memref.alloca", "memref.cast", "memref.collapse_shape", "memref.dim",
		"memref.expand_shape", "memref.reinterpret_cast", "memref.reshape", "memref.subview",
		"memref.transpose", "memref.view":
		return text.Named(name[len("memref."):])
	case "memref.assume_alignment":
		return text.Named("assume_align")
	case "memref.extract_aligned_pointer_as_index":
		return text.Named("intptr")
	case "memref.memory_space_cast":
		return text.Named("memspacecast")
	case "memref.extract_strided_metadata":
		return nameMetadata
	}
	return nil
}

// nameMetadata names each group of results that is not empty after itself.
func nameMetadata(names *printer.Namer, op ir.Operation) {
	for i, group := range op.Def().Schema.Results {
		if start, end := op.ResultRange(i); start < end {
			names.Set(op.Result(start), group.Name)
		}
	}
}

// alloca-scope = ("->" types)? region dictionary?
func parseAllocaScope(p *parser.Parser, s *ir.State) {
	s.Types = append(s.Types, p.OptionalArrowTypes()...)
	text.ParseTerminatedRegion(p, s)
	p.AttrDict(s)
}

func printAllocaScope(p *printer.Printer, op ir.Operation) {
	var parts printer.RegionParts
	p.Byte(' ')
	if op.NumResults() > 0 {
		p.Print(" -> (", op.ResultTypes(), ')')
		parts = printer.Terminators
	}
	p.Byte(' ')
	p.Region(op.Region(0), parts)
	p.AttrDict(op.Attrs().Entries())
}

// An access is a memref and its indices, before their types are known.
type access struct {
	memref  parser.Operand
	indices []parser.Operand
}

// access = ssa-use "[" ssa-use-list? "]"
func parseAccess(p *parser.Parser) access {
	return access{p.Operand(), p.Operands(parser.Square)}
}

// addTo makes the memref, of type t, and its indices the next operands of s.
func (a access) addTo(p *parser.Parser, s *ir.State, t ir.Type) {
	p.AddOperand(s, t, a.memref)
	p.AddOperandsOfType(s, p.Context().Index(), a.indices...)
}

// printAccess writes a space and the operands from start up to end as an access.
func printAccess(p *printer.Printer, op ir.Operation, start, end int) {
	p.Print(' ', op.Operand(start), '[')
	p.Operands(op, start+1, end)
	p.Byte(']')
}

// generic-atomic-rmw = access ":" type region dictionary?
func parseGenericAtomic(p *parser.Parser, s *ir.State) {
	target := parseAccess(p)
	t := p.ColonType()
	target.addTo(p, s, t)
	s.Regions = append(s.Regions, p.Region())
	p.AttrDict(s)
	s.Types = append(s.Types, t.ElemOrSelf())
}

func printGenericAtomic(p *printer.Printer, op ir.Operation) {
	printAccess(p, op, 0, op.NumOperands())
	p.Print(" : ", op.Operand(0).Type(), ' ')
	p.Region(op.Region(0), printer.EntryArgs|printer.Terminators)
	p.AttrDict(op.Attrs().Entries())
}

// prefetch = access "," ("read" | "write") "," "locality" "<" integer ">"
//
//	"," ("data" | "instr") dictionary? ":" type
func parsePrefetch(p *parser.Parser, s *ir.State) {
	target := parseAccess(p)
	target.addTo(p, s, affine.ParsePrefetchHints(p, s))
}

func printPrefetch(p *printer.Printer, op ir.Operation) {
	printAccess(p, op, 0, op.NumOperands())
	affine.PrintPrefetchHints(p, op)
}

// transpose = ssa-use affine-map dictionary? ":" type "to" type
func parseTranspose(p *parser.Parser, s *ir.State) {
	source, permutation := p.Operand(), p.AffineMap()
	p.AttrDict(s)
	p.Expect(":")
	p.AddOperand(s, text.ParseTypeOf(p, "MemRefType"), source)
	p.Expect("to")
	s.Types = append(s.Types, p.Type())
	s.SetAttr("permutation", permutation.Attribute)
}

func printTranspose(p *printer.Printer, op ir.Operation) {
	p.Print(' ', op.Operand(0), ' ')
	p.AffineMap(op.Attr("permutation").AffineMap())
	p.AttrDict(op.Attrs().Entries(), "permutation")
	p.Print(" : ", op.Operand(0).Type(), " to ", op.Result(0).Type())
}

// global-value = type ("=" ("uninitialized" | elements))?
func parseGlobalValue(p *parser.Parser, _ *ir.State, args []text.Arg) {
	c, t := p.Context(), p.Type()
	if t.Kind() != ir.MemRefType || !t.HasStaticShape() {
		p.Failf(p.NamePos(), "type should be static shaped memref, but got %v", t)
	}
	args[0].Attr = c.TypeAttr(t)
	switch {
	case !p.Accept("="):
	case p.Accept("uninitialized"):
		args[1].Attr = c.Unit()
	default:
		args[1].Attr = p.TypedAttribute(c.Tensor(t.Shape(), t.Elem(), ir.Attribute{}))
		if !args[1].Attr.IsElements() {
			p.Failf(p.NamePos(), "initial value should be a unit or elements attribute")
		}
	}
}

func printGlobalValue(p *printer.Printer, _ ir.Operation, args []text.Arg) {
	p.Attr(args[0].Attr)
	switch value := args[1].Attr; {
	case value.Kind() == ir.UnitAttr:
		p.Text(" = uninitialized")
	case !value.IsNil():
		p.Text(" = ")
		p.AttrWithoutType(value)
	}
}
