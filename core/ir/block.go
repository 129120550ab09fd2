package ir

import "iter"

// A Block is a list of operations, with arguments.
type Block struct {
	c       *Context
	id, gen uint32
}

type blockData struct {
	gen         uint32
	region      uint32
	prev, next  uint32
	first, last uint32 // operations
	firstUse    uint32
	args        span // within room
	room        span
	index       // of operations
}

func (b Block) data() *blockData {
	if b.c != nil {
		if d := b.c.blocks.at(b.id); d.gen == b.gen {
			return d
		}
	}
	panic(ErrStale)
}

// BlockAt returns the live block with the given ID, or nil for 0.
func (c *Context) BlockAt(id uint32) Block {
	if id == 0 {
		return Block{}
	}
	return Block{c, id, c.blocks.at(id).gen}
}

// NewBlock returns an empty block that is in no region.
func (c *Context) NewBlock() Block {
	id := c.blocks.alloc(&c.budget, 1).start
	d := c.blocks.at(id)
	*d = blockData{gen: d.gen}
	return c.BlockAt(id)
}

// IsNil reports whether b is the zero handle.
func (b Block) IsNil() bool { return b.c == nil }

// IsLive reports whether b is neither nil nor erased.
func (b Block) IsLive() bool { return b.c != nil && b.c.blocks.at(b.id).gen == b.gen }

// ID returns b's number among the live blocks of its context.
func (b Block) ID() uint32 { return b.id }

// Context returns b's owner.
func (b Block) Context() *Context { return b.c }

// Region returns the region that holds b, or nil.
func (b Block) Region() Region { return b.c.regionAt(b.data().region) }

// Parent returns the operation whose region holds b, or nil.
func (b Block) Parent() Operation {
	if region := b.data().region; region != 0 {
		return b.c.OperationAt(b.c.regions.at(region).owner)
	}
	return Operation{}
}

// Next returns the block after b in its region, or nil.
func (b Block) Next() Block { return b.c.BlockAt(b.data().next) }

// Prev returns the block before b in its region, or nil.
func (b Block) Prev() Block { return b.c.BlockAt(b.data().prev) }

// IsEntry reports whether b is the first block of a region.
func (b Block) IsEntry() bool { return b.data().region != 0 && b.data().prev == 0 }

// First returns b's first operation, or nil.
func (b Block) First() Operation { return b.c.OperationAt(b.data().first) }

// Last returns b's last operation, or nil.
func (b Block) Last() Operation { return b.c.OperationAt(b.data().last) }

// IsEmpty reports whether b has no operations.
func (b Block) IsEmpty() bool { return b.data().first == 0 }

// Terminator returns b's last operation if it is known to be a terminator, and
// nil otherwise.
func (b Block) Terminator() Operation {
	if last := b.Last(); last.Is(Terminator) {
		return last
	}
	return Operation{}
}

// Ops yields b's operations. The one at hand may be erased or moved.
func (b Block) Ops() iter.Seq[Operation] {
	return func(yield func(Operation) bool) {
		for op := b.First(); !op.IsNil(); {
			next := op.Next()
			if !yield(op) {
				return
			}
			op = next
		}
	}
}

// Append moves op to the end of b, from wherever it is.
func (b Block) Append(op Operation) { b.Insert(op, Operation{}) }

// Insert moves op, from wherever it is, to just before the operation before in
// b, or to the end of b if before is nil. It refuses to put op inside itself.
func (b Block) Insert(op, before Operation) {
	c, _, o := b.c, b.data(), op.data()
	switch {
	case op.c != c:
		panic(ErrForeign)
	case !before.IsNil() && before.Block() != b:
		panic(Refusal("the insertion point is not in the block"))
	case o.regions.len > 0 && op.Contains(b.Parent()):
		panic(Refusal("cannot move an operation into itself"))
	case op == before:
		return
	}
	if o.block != 0 {
		op.Detach()
	}
	c.linkOp(b.id, op.id, before.id)
}

// linkOp puts an operation that is in no block before another, or last if that is 0.
func (c *Context) linkOp(block, op, before uint32) {
	d, o := c.blocks.at(block), c.ops.at(op)
	o.block, o.next = block, before
	if before == 0 {
		o.prev, d.last = d.last, op
	} else {
		next := c.ops.at(before)
		o.prev, next.prev = next.prev, op
	}
	d.add(c, o.prev, o.next)
	var low uint64
	if o.prev == 0 {
		d.first = op
	} else {
		prev := c.ops.at(o.prev)
		prev.next, low = op, prev.order
	}
	if o.order = low + orderGap; before != 0 {
		c.number(o, low)
	}
}

// Detach takes op out of its block, if it is in one.
func (op Operation) Detach() {
	c, o := op.c, op.data()
	if o.block == 0 {
		return
	}
	b := c.blocks.at(o.block)
	b.remove(c, op.id, o.prev, o.next)
	if o.prev != 0 {
		c.ops.at(o.prev).next = o.next
	} else {
		b.first = o.next
	}
	if o.next != 0 {
		c.ops.at(o.next).prev = o.prev
	} else {
		b.last = o.prev
	}
	o.block, o.prev, o.next = 0, 0, 0
}
