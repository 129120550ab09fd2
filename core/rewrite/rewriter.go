package rewrite

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
)

// An Event is something that happens to an operation.
type Event uint8

const (
	Created   Event = iota // it is new, and has been inserted
	Moved                  // it has been inserted elsewhere
	Modified               // its operands, attributes or regions have changed
	Replacing              // its results are about to be replaced
	Erasing                // it is about to be erased; those nested in it come first
)

// A Listener is told of each edit. It must make none itself.
type Listener func(event Event, op ir.Operation)

// A Point is where operations are inserted: before one, or else at the end of a block.
type Point struct {
	before ir.Operation
	block  ir.Block
}

// Place returns the operation that p is before, or else nil and the block that it ends.
func (p Point) Place() (ir.Operation, ir.Block) { return p.before, p.block }

// A Rewriter edits IR. Methods that replace or erase return true, so that a pattern
// can end with one.
type Rewriter struct {
	// Point may be saved and put back. It moves on when the operation there is erased.
	Point

	// Loc is given to new operations. [Rewriter.Before] and [Rewriter.After] set it.
	Loc ir.Location

	Listener Listener

	// Trace, if set, is given the name of each folder and pattern that applies.
	Trace func(name string)

	c         *ir.Context
	state     ir.State
	signature ir.Signature
	folding   Folding
	known     knownFlows
	rests     ir.Side[int] // how many changes inside an operation do not have it visited again
}

// New returns a rewriter that has no insertion point yet.
func New(c *ir.Context) *Rewriter { return &Rewriter{c: c} }

// Context returns the context of the IR.
func (r *Rewriter) Context() *ir.Context { return r.c }

// Notify tells the listener of an edit that was made without the rewriter.
func (r *Rewriter) Notify(event Event, op ir.Operation) {
	if r.Listener != nil {
		r.Listener(event, op)
	}
}

// Modified tells the listener that op was changed in place.
func (r *Rewriter) Modified(op ir.Operation) bool {
	r.Notify(Modified, op)
	return true
}

// Searched says that a pattern has taken so many steps to look at op. If those are very many,
// a greedy driver lets as many changes in op pass before it visits op again.
func (r *Rewriter) Searched(op ir.Operation, steps int) {
	if steps >= 256 {
		*r.rests.At(op.ID()) = max(r.rests.Get(op.ID()), steps)
	}
}

// Before makes r insert just before op, and with its location.
func (r *Rewriter) Before(op ir.Operation) { r.Point, r.Loc = Point{before: op}, op.Loc() }

// After makes r insert just after op, and with its location.
func (r *Rewriter) After(op ir.Operation) { r.Point, r.Loc = Point{op.Next(), op.Block()}, op.Loc() }

// AtStart makes r insert before what b holds now.
func (r *Rewriter) AtStart(b ir.Block) { r.Point = Point{b.First(), b} }

// AtEnd makes r append to b.
func (r *Rewriter) AtEnd(b ir.Block) { r.Point = Point{block: b} }

func (r *Rewriter) place(op ir.Operation) {
	if r.before.IsNil() {
		r.block.Append(op)
	} else {
		r.before.Block().Insert(op, r.before)
	}
}

// Insert puts a new operation at the insertion point, and announces it with all that it holds.
func (r *Rewriter) Insert(op ir.Operation) ir.Operation {
	r.place(op)
	r.announce(op)
	return op
}

func (r *Rewriter) announce(op ir.Operation) {
	op.Walk(func(o ir.Operation) bool {
		r.Notify(Created, o)
		return true
	})
}

// Move puts op at the insertion point.
func (r *Rewriter) Move(op ir.Operation) {
	r.place(op)
	r.Notify(Moved, op)
}

// SetOperand makes v operand i of op.
func (r *Rewriter) SetOperand(op ir.Operation, i int, v ir.Value) bool {
	op.SetOperand(i, v)
	return r.Modified(op)
}

// ReplaceUses makes each use of from a use of to.
func (r *Rewriter) ReplaceUses(from, to ir.Value) { r.ReplaceUsesIf(from, to, nil) }

// ReplaceUsesIf is [Rewriter.ReplaceUses] for those users that test, if not nil, accepts.
// It reports whether there were any.
func (r *Rewriter) ReplaceUsesIf(from, to ir.Value, test func(user ir.Operation) bool) (replaced bool) {
	for use := range from.Uses() {
		if from != to && (test == nil || test(use.Owner)) {
			replaced = r.SetOperand(use.Owner, use.Index, to)
		}
	}
	return replaced
}

// Replace gives the uses of op's results to values, and erases op. The value for an unused
// result may be nil. If it refuses, it has changed nothing.
func (r *Rewriter) Replace(op ir.Operation, values ...ir.Value) bool {
	if len(values) != op.NumResults() {
		panic(ir.Refusal(ir.Sprintf("cannot replace the %d results of '%s' by %d values", op.NumResults(), op.Name(), len(values))))
	}
	for i, v := range values {
		if op.Result(i).HasUses() && (v.IsNil() || v.Op() == op || op.NumRegions() > 0 && !v.Block().IsNil() && op.Contains(v.Block().Parent())) {
			panic(ir.Refusal("cannot replace a result of '" + op.Name() + "' by nothing, or by a value that is erased with it"))
		}
	}
	if op.NumRegions() > 0 && isUsedBeyondResults(op) {
		refuseIfUsed(op)
	}
	r.Notify(Replacing, op)
	for i, v := range values {
		r.ReplaceUses(op.Result(i), v)
	}
	return r.Erase(op)
}

// isUsedBeyondResults reports whether a value or a block within op has a use outside it.
func isUsedBeyondResults(op ir.Operation) bool {
	uses := 0
	op.EachOutsideUser(func(ir.Operation) { uses++ })
	for i := range op.NumResults() {
		for use := range op.Result(i).Uses() {
			if !op.Contains(use.Owner) {
				uses--
			}
		}
	}
	return uses > 0
}

// Erase destroys op and all that it holds. It refuses, and changes nothing, if any of that
// is used elsewhere.
func (r *Rewriter) Erase(op ir.Operation) bool {
	isPlain := op.NumRegions() == 0 && !op.HasUses()
	if !isPlain {
		refuseIfUsed(op)
	}
	if r.before == op {
		r.Point = Point{op.Next(), op.Block()}
	}
	if isPlain {
		r.Notify(Erasing, op)
		return op.Erase() == nil
	}
	r.dismantle(op)
	r.c.Discard(ir.Scrap{Ops: []ir.Operation{op}})
	return true
}

func refuseIfUsed(op ir.Operation) {
	if user := op.OutsideUser(); !user.IsNil() {
		panic(ir.Refusal("cannot erase '" + op.Name() + "': it is still used by '" + user.Name() + "'"))
	}
}

// dismantle announces the erasure of op and of all that it holds, users first, and drops
// their uses as it goes. It recurses no deeper than regions nest.
func (r *Rewriter) dismantle(op ir.Operation) {
	for i := op.NumRegions() - 1; i >= 0; i-- {
		for b := op.Region(i).Last(); !b.IsNil(); b = b.Prev() {
			r.dismantleBlock(b)
		}
	}
	r.Notify(Erasing, op)
	op.DropUses()
}

func (r *Rewriter) dismantleBlock(b ir.Block) {
	for op := b.Last(); !op.IsNil(); op = op.Prev() {
		r.dismantle(op)
	}
}

// EraseBlocks destroys blocks, which may use each other but which nothing else may use.
func (r *Rewriter) EraseBlocks(blocks ...ir.Block) {
	for _, b := range blocks {
		r.dismantleBlock(b)
	}
	for _, b := range blocks {
		if b.HasUses() || slices.ContainsFunc(b.Args(), ir.Value.HasUses) {
			panic(ir.Refusal("cannot erase a block that is still in use"))
		}
		for op := b.First(); !op.IsNil(); op = op.Next() {
			refuseIfUsed(op)
		}
	}
	r.c.Discard(ir.Scrap{Blocks: blocks})
}

// NewBlock adds a block with arguments to a region, before a block or else last, and makes
// r append to it.
func (r *Rewriter) NewBlock(region ir.Region, before ir.Block, types ...ir.Type) ir.Block {
	b := r.c.NewBlock()
	region.Insert(b, before)
	for _, t := range types {
		b.AddArg(t, r.Loc)
	}
	r.AtEnd(b)
	return b
}

// Split moves op and all that follows it to a new block after its own, and returns that.
func (r *Rewriter) Split(op ir.Operation) ir.Block {
	old, fresh := op.Block(), r.c.NewBlock()
	old.Region().Insert(fresh, old.Next())
	for op.Block() == old {
		last := old.Last()
		fresh.Insert(last, fresh.First())
		r.Notify(Moved, last)
	}
	return fresh
}

// Inline moves the operations of b, which nothing branches to, to the insertion point, and
// erases it. The values take the place of its arguments. To merge two blocks, erase the
// terminator of one and inline the other at its end.
func (r *Rewriter) Inline(b ir.Block, values ...ir.Value) {
	if len(values) != b.NumArgs() || b.HasUses() {
		panic(ir.Refusal("to inline a block, give a value for each argument and no branch to it"))
	}
	for i, v := range values {
		r.ReplaceUses(b.Arg(i), v)
	}
	for op := range b.Ops() {
		r.Move(op)
	}
	r.EraseBlocks(b)
}

// MoveBlocks moves all blocks of one region to another, before a block or else last.
func (r *Rewriter) MoveBlocks(from, to ir.Region, before ir.Block) {
	for b := range from.Blocks() {
		to.Insert(b, before)
	}
}
