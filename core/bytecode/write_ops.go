package bytecode

import "github.com/mlirkit/mlirkit/core/ir"

// opWriter is the state of writing the IR section, whose grammar the reader gives.
type opWriter struct {
	ops   buffer
	depth int

	visible []uint32        // the IDs of the values of the open regions, outermost first
	base    int             // where those that operands can name start
	slots   ir.Side[uint32] // by value: where in visible it is or was
	blocks  ir.Side[uint32] // by block: its index in its region
	places  ir.Side[uint32] // by operation: its position in the file, from 1
	ranks   []uint64
}

func (w *writer) topLevel(root ir.Operation) {
	var place uint32
	root.Walk(func(op ir.Operation) bool {
		place++
		*w.places.At(op.ID()) = place
		return true
	})
	w.ops = make(buffer, 0, 12*place)
	w.ops.flagged(1, false)
	w.operation(root, ir.Region{})
}

// operation writes op, which is in region, or is the root if that is nil.
func (w *writer) operation(op ir.Operation, region ir.Region) {
	out, name := &w.ops, w.opName(op.Def())
	out.count(name.index)
	partsAt, parts := len(*out), byte(0)
	out.byte(0)
	out.count(w.locationIndex(op.Loc()))
	refs := w.opAttributes(op, name)
	if refs.dictionary > 0 {
		parts |= hasAttrs
		out.count(refs.dictionary - 1)
	}
	if refs.properties > 0 {
		parts |= hasProperties
		out.count(refs.properties - 1)
	}
	if n := op.NumResults(); n > 0 {
		parts |= hasResults
		out.count(n)
		for i := range n {
			out.count(w.index(op.Result(i).Type().Node))
		}
	}
	if n := op.NumOperands(); n > 0 {
		parts |= hasOperands
		out.count(n)
		for i := range n {
			id := op.Operand(i).ID()
			slot := int(w.slots.Get(id))
			if slot < w.base || slot >= len(w.visible) || w.visible[slot] != id {
				fail("cannot write bytecode: operand #%d of '%s' is defined outside the regions that it can use", i, op.Name())
			}
			out.count(slot - w.base)
		}
	}
	if n := op.NumSuccessors(); n > 0 {
		parts |= hasSuccessors
		out.count(n)
		for i := range n {
			b := op.Successor(i)
			if region.IsNil() || b.Region() != region {
				fail("cannot write bytecode: successor #%d of '%s' is outside the regions that it can use", i, op.Name())
			}
			out.count(int(w.blocks.Get(b.ID())))
		}
	}
	if w.useOrders(op.NumResults(), op.Result) {
		parts |= hasUseLists
	}
	if op.NumRegions() > 0 {
		parts |= hasRegions
		w.regions(op, region.IsNil() || op.Is(ir.IsolatedFromAbove))
	}
	(*out)[partsAt] = parts
}

func (w *writer) regions(op ir.Operation, isolated bool) {
	if w.depth++; w.depth > ir.MaxNesting+1 {
		panic(ir.ErrNesting)
	}
	w.ops.flagged(op.NumRegions(), isolated)
	start, base := len(w.ops), w.base
	if isolated {
		w.base = len(w.visible)
	}
	for i := range op.NumRegions() {
		w.region(op.Region(i))
	}
	if isolated && w.version >= versionRegionSections {
		w.ops.enclose(sectionIR, start)
	}
	w.base = base
	w.depth--
}

func (w *writer) region(region ir.Region) {
	height, blocks := len(w.visible), 0
	number := func(v ir.Value) {
		*w.slots.At(v.ID()) = uint32(len(w.visible))
		w.visible = append(w.visible, v.ID())
	}
	for b := region.Entry(); !b.IsNil(); b = b.Next() {
		*w.blocks.At(b.ID()) = uint32(blocks)
		blocks++
		for i := range b.NumArgs() {
			number(b.Arg(i))
		}
		for op := b.First(); !op.IsNil(); op = op.Next() {
			for i := range op.NumResults() {
				number(op.Result(i))
			}
		}
	}
	if w.ops.count(blocks); blocks > 0 {
		w.ops.count(len(w.visible) - height)
	}
	for b := region.Entry(); !b.IsNil(); b = b.Next() {
		ops := 0
		for op := b.First(); !op.IsNil(); op = op.Next() {
			ops++
		}
		if w.ops.flagged(ops, b.NumArgs() > 0); b.NumArgs() > 0 {
			w.arguments(b)
		}
		for op := b.First(); !op.IsNil(); op = op.Next() {
			w.operation(op, region)
		}
	}
	w.visible = w.visible[:height]
}

func (w *writer) arguments(b ir.Block) {
	out := &w.ops
	out.count(b.NumArgs())
	for i := range b.NumArgs() {
		t, loc, hasLoc := w.index(b.Arg(i).Type().Node), b.Arg(i).Loc(), true
		if w.version >= versionOptionalLocations {
			hasLoc = loc != ir.Location{}
			out.flagged(t, hasLoc)
		} else {
			out.count(t)
		}
		if hasLoc {
			out.count(w.locationIndex(loc))
		}
	}
	if at := len(*out); w.version >= versionUseLists {
		if out.byte(0); w.useOrders(b.NumArgs(), b.Arg) {
			(*out)[at] = hasUseLists
		}
	}
}
