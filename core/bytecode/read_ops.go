package bytecode

import (
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
)

// body is the state of reading the IR section.
type body struct {
	top ir.Block // holds the top-level operations

	// values has the IDs of the values of the open regions, outermost first: 0 for
	// one that is neither defined nor used yet, a placeholder for one that is only used.
	values []uint32
	open   openRegion
	// unclaimed is how many more regions, blocks and values the section has bytes for.
	unclaimed uint64

	state  ir.State
	orders []useOrder
}

type openRegion struct {
	base   int // where the values that operands can name start
	next   int // the value to be defined next
	depth  int
	blocks []ir.Block
}

type opName struct {
	name          string
	wasRegistered bool

	// These are set on first use.
	def          *ir.OpDef
	isUpstream   bool
	isUnlike     bool // whether the producer's release has other properties
	layout       []property
	dictionaries map[uint64]ir.Attribute // by the indices of properties and attributes
}

// topLevel reads the IR section, which is one block whose values have no numbers.
func (r *reader) topLevel() {
	r.unclaimed = uint64(r.left())
	r.block(r.top)
	r.requireEnd()
	r.applyUseOrders()
}

func (r *reader) requireEnd() {
	if r.left() > 0 {
		fail("unexpected trailing data in the IR section")
	}
}

// claim checks a count of things that are allocated before they are read. Each has
// a byte of its own somewhere in the section.
func (r *reader) claim(count uint64) int {
	if count > r.unclaimed {
		fail("the IR section is too short for %d more regions, blocks or values", count)
	}
	r.unclaimed -= count
	r.afford(int(count), 16)
	return int(count)
}

// block reads a block's arguments and operations.
//
//	block ::= (count, has arguments) (count argument* use-lists?)? operation*
func (r *reader) block(b ir.Block) {
	ops, hasArgs := r.flagged()
	if hasArgs {
		if r.open.depth == 0 {
			fail("the top-level block cannot have arguments")
		}
		count := r.count()
		r.expectValues(count)
		for range count {
			index, hasLoc := r.uint(), true
			if r.version >= versionOptionalLocations {
				index, hasLoc = index>>1, index&1 != 0
			}
			t, loc := r.entry(&r.types, index).AsType(), ir.Location{}
			if hasLoc {
				loc = r.location()
			}
			r.define(b.AddArg(t, loc))
		}
		if r.version >= versionUseLists && r.bool() {
			r.useOrders(b.NumArgs(), b.Arg)
		}
	}
	for range ops {
		r.operation(b)
	}
}

// operation reads an operation and appends it to b.
//
//	operation ::= name parts location attributes? properties? results? operands?
//	              successors? use-lists? regions?
func (r *reader) operation(b ir.Block) {
	name := r.opName()
	parts, s := r.byte(), &r.state
	s.Reset(name.def, r.location())
	attrs := r.opAttributes(name, parts)
	if parts&hasResults != 0 {
		count := r.count()
		r.afford(count, 16)
		for range count {
			s.Types = append(s.Types, r.typ())
		}
	}
	if parts&hasOperands != 0 {
		count := r.count()
		r.afford(count, 32)
		for range count {
			s.Operands = append(s.Operands, r.operand())
		}
	}
	if parts&hasSuccessors != 0 {
		count := r.count()
		r.afford(count, 32)
		for range count {
			s.Successors = append(s.Successors, *item(r.open.blocks, r.uint(), "successor"))
		}
	}
	firstOrder := len(r.orders)
	if parts&hasUseLists != 0 && r.version >= versionUseLists {
		r.useOrders(len(s.Types), nil)
	}
	isolated := false
	if parts&hasRegions != 0 {
		var count uint64
		count, isolated = r.flagged()
		s.Regions = append(s.Regions, make([]ir.Region, r.claim(count))...)
	}

	op := r.ctx.CreateWith(s, attrs)
	b.Append(op)
	if r.open.depth > 0 {
		r.expectValues(len(s.Types))
		for i := range s.Types {
			r.define(op.Result(i))
		}
	}
	for i := firstOrder; i < len(r.orders); i++ {
		r.orders[i].value = op.Result(r.orders[i].index)
	}
	if len(s.Regions) > 0 {
		r.regions(op, isolated)
	}
}

func (r *reader) opName() *opName {
	name := item(r.opNames, r.uint(), "operation name")
	if name.def != nil {
		return name
	}
	if name.name == "" || strings.IndexByte(name.name, 0) >= 0 {
		fail("an operation's name is empty or has a null character")
	}
	if r.ctx.DialectOf(name.name) == nil && !r.ctx.AllowUnregistered {
		r.failUnknownDialect(name.name)
	}
	name.def = r.ctx.OpDef(name.name)
	name.isUpstream, name.layout = isUpstream(r.ctx, name.def), layoutOf(name.def, r.version)
	name.isUnlike = name.isUpstream && areUnlike(name.name, r.release, max(r.ctx.Release, baseRelease))
	r.charge(256 + 48*len(name.layout))
	name.dictionaries = map[uint64]ir.Attribute{}
	return name
}

func (r *reader) failUnknownDialect(opName string) {
	dialect, _, _ := strings.Cut(opName, ".")
	fail("dialect '%s' is unknown. If this is intended, please use -allow-unregistered-dialect with the MLIR tool used%s",
		printable(dialect), r.ctx.Elsewhere(opName))
}

func (r *reader) operand() ir.Value {
	id := item(r.values[r.open.base:], r.uint(), "value")
	if *id == 0 {
		*id = r.ctx.NewPlaceholder(r.ctx.Index()).ID()
	}
	return r.ctx.ValueAt(*id)
}

// expectValues fails unless the open region has numbers left for count more values.
func (r *reader) expectValues(count int) {
	if o := &r.open; count > len(r.values)-o.next {
		fail("value index range was outside of the expected range for the parent region, got [%d, %d), "+
			"but the maximum index was %d", o.next-o.base, o.next-o.base+count, len(r.values)-o.base-1)
	}
}

// define gives v the next number.
func (r *reader) define(v ir.Value) {
	o := &r.open
	if id := r.values[o.next]; id != 0 {
		r.ctx.ValueAt(id).Resolve(v)
	}
	r.values[o.next] = v.ID()
	o.next++
}

// regions fills the regions of op. Isolated ones number their values from zero, and
// have a section of their own so that other readers can put them off.
func (r *reader) regions(op ir.Operation, isolated bool) {
	outer := r.open
	if r.open.depth++; r.open.depth > ir.MaxNesting+1 {
		panic(ir.ErrNesting)
	}
	if isolated {
		r.open.base = len(r.values)
	}
	var after cursor
	inSection := isolated && r.version >= versionRegionSections
	if inSection {
		id, content := r.section()
		if id != sectionIR {
			fail("expected IR section for region")
		}
		after, r.cursor = r.cursor, content
	}
	for i := range op.NumRegions() {
		r.region(op.Region(i))
	}
	if inSection {
		r.requireEnd()
		r.cursor = after
	}
	r.open = outer
}

// region reads a region.
//
//	region ::= block-count (value-count block+)?
func (r *reader) region(region ir.Region) {
	blocks := make([]ir.Block, r.claim(r.uint()))
	if len(blocks) == 0 {
		return
	}
	for i := range blocks {
		blocks[i] = r.ctx.NewBlock()
		region.Append(blocks[i])
	}
	height := len(r.values)
	r.values = append(r.values, make([]uint32, r.claim(r.uint()))...)
	r.open.blocks, r.open.next = blocks, height
	for _, b := range blocks {
		r.block(b)
	}
	for _, id := range r.values[r.open.next:] {
		if id != 0 {
			fail("not all forward unresolved forward operand references")
		}
	}
	r.values = r.values[:height]
}
