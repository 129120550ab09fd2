package ir

import "iter"

// A Region is a list of blocks that belongs to an operation.
type Region struct {
	c       *Context
	id, gen uint32
}

type regionData struct {
	gen         uint32
	owner       uint32
	first, last uint32
	index       // of blocks
}

func (r Region) data() *regionData {
	if r.c != nil {
		if d := r.c.regions.at(r.id); d.gen == r.gen {
			return d
		}
	}
	panic(ErrStale)
}

func (c *Context) regionAt(id uint32) Region {
	if id == 0 {
		return Region{}
	}
	return Region{c, id, c.regions.at(id).gen}
}

// NewRegion returns an empty region that belongs to no operation, to be filled
// and put in a [State].
func (c *Context) NewRegion() Region {
	id := c.regions.alloc(&c.budget, 1).start
	d := c.regions.at(id)
	*d = regionData{gen: d.gen}
	return c.regionAt(id)
}

// IsNil reports whether r is the zero handle.
func (r Region) IsNil() bool { return r.c == nil }

// IsLive reports whether r is neither nil, erased nor taken by an operation.
func (r Region) IsLive() bool { return r.c != nil && r.c.regions.at(r.id).gen == r.gen }

// ID returns r's number among the live regions of its context.
func (r Region) ID() uint32 { return r.id }

// Context returns r's owner.
func (r Region) Context() *Context { return r.c }

// Parent returns the operation that r belongs to, or nil.
func (r Region) Parent() Operation { return r.c.OperationAt(r.data().owner) }

// ParentRegion returns the region that holds r's operation, or nil.
func (r Region) ParentRegion() Region {
	if op := r.Parent(); !op.IsNil() && !op.Block().IsNil() {
		return op.Block().Region()
	}
	return Region{}
}

// Contains reports whether other is r or is nested in it.
func (r Region) Contains(other Region) bool {
	for !other.IsNil() && other != r {
		other = other.ParentRegion()
	}
	return !other.IsNil()
}

// Index returns r's position among the regions of its operation.
func (r Region) Index() int { return int(r.id - r.Parent().data().regions.start) }

// Entry returns r's first block, or nil. A nil region has none.
func (r Region) Entry() Block {
	if r.IsNil() {
		return Block{}
	}
	return r.c.BlockAt(r.data().first)
}

// Last returns r's last block, or nil.
func (r Region) Last() Block { return r.c.BlockAt(r.data().last) }

// IsEmpty reports whether r has no blocks.
func (r Region) IsEmpty() bool { return r.Entry().IsNil() }

// HasOneBlock reports whether r has exactly one block.
func (r Region) HasOneBlock() bool { return !r.IsEmpty() && r.data().first == r.data().last }

// Blocks yields r's blocks. The one at hand may be moved.
func (r Region) Blocks() iter.Seq[Block] {
	return func(yield func(Block) bool) {
		for b := r.Entry(); !b.IsNil(); {
			next := b.Next()
			if !yield(b) {
				return
			}
			b = next
		}
	}
}

// Append moves b to the end of r, from wherever it is.
func (r Region) Append(b Block) { r.Insert(b, Block{}) }

// Insert moves b, from wherever it is, to just before the block before in r,
// or to the end of r if before is nil. It refuses to put b inside itself.
func (r Region) Insert(b, before Block) {
	c, d := r.c, r.data()
	c.admitBlock(b)
	if !before.IsNil() && before.Region() != r {
		panic(Refusal("the insertion point is not in the region"))
	}
	for op := r.Parent(); !op.IsNil() && !b.IsEmpty(); op = op.Parent() {
		if op.Block() == b {
			panic(Refusal("cannot move a block into itself"))
		}
	}
	if b == before {
		return
	}
	b.Detach()
	o := b.data()
	o.region, o.next = r.id, before.id
	if before.IsNil() {
		o.prev, d.last = d.last, b.id
	} else {
		o.prev, before.data().prev = before.data().prev, b.id
	}
	d.add(c, o.prev, o.next)
	if o.prev == 0 {
		d.first = b.id
	} else {
		c.blocks.at(o.prev).next = b.id
	}
}

// Detach takes b out of its region, if it is in one.
func (b Block) Detach() {
	c, o := b.c, b.data()
	if o.region == 0 {
		return
	}
	r := c.regions.at(o.region)
	r.remove(c, b.id, o.prev, o.next)
	if o.prev != 0 {
		c.blocks.at(o.prev).next = o.next
	} else {
		r.first = o.next
	}
	if o.next != 0 {
		c.blocks.at(o.next).prev = o.prev
	} else {
		r.last = o.prev
	}
	o.region, o.prev, o.next = 0, 0, 0
}

// TakeBlocks moves all blocks of other to the end of r.
func (r Region) TakeBlocks(other Region) {
	for r != other && !other.IsEmpty() {
		r.Append(other.Entry())
	}
}
