package printer

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
)

// RegionParts is a set of the parts of a region that a syntax may leave out.
// All of them concern the entry block only.
type RegionParts uint8

const (
	EntryArgs   RegionParts = 1 << iota // the label, if the block has arguments
	Terminators                         // the terminator, even if it is just the implicit one
	EmptyBlock                          // the label, if the block has no operations
)

// Region writes r in braces, with the optional parts that are given.
func (p *Printer) Region(r ir.Region, parts RegionParts) {
	if p.options.SkipRegions {
		p.Text("{...}")
		return
	}
	if p.regionDepth++; p.regionDepth > ir.MaxNesting {
		panic(ir.ErrNesting)
	}
	p.Text("{\n")
	if entry := r.Entry(); !entry.IsNil() {
		outer := p.defaultDialect
		p.defaultDialect = p.dialectWithin(r.Parent())
		if parts&EmptyBlock != 0 && entry.IsEmpty() || parts&EntryArgs != 0 && entry.NumArgs() > 0 {
			p.label(entry)
		}
		p.statements(entry, parts&Terminators != 0)
		for b := entry.Next(); !b.IsNil(); b = b.Next() {
			p.label(b)
			p.statements(b, true)
		}
		p.defaultDialect = outer
	}
	p.margin()
	p.Byte('}')
	p.regionDepth--
}

// dialectWithin returns the dialect whose name the regions of op, which may be
// nil, leave out. Only a custom form tells the parser of one.
func (p *Printer) dialectWithin(op ir.Operation) string {
	if op.IsNil() || p.options.Generic {
		return ""
	}
	if s := op.Def().Schema; s != nil && s.DefaultDialect != "" && p.syntax.OpPrinter(op, p.options.DebugInfo) != nil {
		return s.DefaultDialect
	}
	return ""
}

// RegionArg writes the declaration of an argument that a syntax shows outside
// its region: %arg0: i32 {attrs} loc(...). attrs may be nil.
func (p *Printer) RegionArg(arg ir.Value, attrs []ir.NamedAttr) {
	p.Value(arg)
	p.Text(": ")
	p.Type(arg.Type())
	p.argumentTail(arg, attrs)
}

// RegionArgWithoutType is like [Printer.RegionArg] but leaves out the type.
func (p *Printer) RegionArgWithoutType(arg ir.Value, attrs []ir.NamedAttr) {
	p.Value(arg)
	if p.phase == collecting {
		p.discover(arg.Type().Node, 0)
	}
	p.argumentTail(arg, attrs)
}

func (p *Printer) argumentTail(arg ir.Value, attrs []ir.NamedAttr) {
	// These attributes use an alias only if something else gives rise to it.
	p.passive = true
	p.AttrDict(attrs)
	p.passive = false
	if p.options.DebugInfo {
		if p.phase == collecting {
			p.discover(arg.Loc().Attr(p.ctx).Node, 0)
		}
		p.trailingLocation(arg.Loc(), definition)
	}
}

// label writes the line "^bb1(%0: i32):  // pred: ^bb0".
func (p *Printer) label(b ir.Block) {
	p.reserve(p.indent)
	p.margin()
	p.Successor(b)
	if n := b.NumArgs(); n > 0 {
		p.Byte('(')
		for i := range n {
			p.Comma(i)
			p.RegionArg(b.Arg(i), nil)
		}
		p.Byte(')')
	}
	p.Byte(':')
	if b.HasUses() {
		p.predecessors(b)
	} else if !b.IsEntry() {
		p.Text("  // no predecessors")
	}
	p.Byte('\n')
}

func (p *Printer) predecessors(b ir.Block) {
	ordinals := make([]uint32, 0, 16)
	for use := range b.Uses() {
		ordinals = append(ordinals, p.names.blocks.Get(use.Owner.Block().ID()))
	}
	if len(ordinals) == 1 {
		p.Text("  // pred: ")
	} else {
		slices.Sort(ordinals)
		p.Print("  // ", len(ordinals), " preds: ")
	}
	for i, ordinal := range ordinals {
		p.Comma(i)
		p.blockName(ordinal)
	}
}

// statements writes the operations of b, one level further in.
func (p *Printer) statements(b ir.Block, withTerminator bool) {
	var end ir.Operation
	if !withTerminator && isImplicit(b.Last()) {
		end = b.Last()
	}
	p.Indent()
	if p.options.ValueUsers {
		p.argumentUsers(b)
	}
	for op := b.First(); op != end; {
		op = p.nextStatement(op)
	}
	p.Dedent()
}

// isImplicit reports whether op, which may be nil, is the terminator that the parser
// supplies where there is none.
func isImplicit(op ir.Operation) bool {
	if !op.Is(ir.Terminator) || op.NumOperands()+op.NumResults()+op.NumSuccessors() > 0 || !op.Props().IsNil() ||
		op.Attrs() != op.Def().Attributes(nil) || op.Parent().IsNil() || op.Name() != op.Parent().Def().ImplicitTerminator() {
		return false
	}
	for i := range op.NumRegions() {
		if r := op.Region(i); !r.HasOneBlock() || !r.Entry().IsEmpty() || r.Entry().NumArgs() > 0 {
			return false
		}
	}
	return true
}
