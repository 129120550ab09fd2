package ir

import "iter"

// firstIn returns the first operation in the regions of d from the ID region on.
func (c *Context) firstIn(d *opData, region uint32) uint32 {
	for ; region < d.regions.start+d.regions.len; region++ {
		if op := c.firstFrom(c.regions.at(region).first); op != 0 {
			return op
		}
	}
	return 0
}

// firstFrom returns the first operation in block or in the blocks after it.
func (c *Context) firstFrom(block uint32) uint32 {
	for ; block != 0; block = c.blocks.at(block).next {
		if op := c.blocks.at(block).first; op != 0 {
			return op
		}
	}
	return 0
}

// sibling returns the next operation that has the same parent as d.
func (c *Context) sibling(d *opData) uint32 {
	if d.next != 0 {
		return d.next
	}
	b := c.blocks.at(d.block)
	if op := c.firstFrom(b.next); op != 0 {
		return op
	}
	return c.firstIn(c.ops.at(c.regions.at(b.region).owner), b.region+1)
}

// after returns the operation that follows id, and all nested in it, in a
// preorder walk of root.
func (c *Context) after(id, root uint32) uint32 {
	for ; id != root; id = c.parentOf(c.ops.at(id)) {
		if next := c.sibling(c.ops.at(id)); next != 0 {
			return next
		}
	}
	return 0
}

// following returns the operation after id, whose data is d, in a preorder walk of root.
func (c *Context) following(id uint32, d *opData, root uint32) uint32 {
	if d.regions.len > 0 {
		if first := c.firstIn(d, d.regions.start); first != 0 {
			return first
		}
	}
	if d.next != 0 && id != root {
		return d.next
	}
	return c.after(id, root)
}

// Walk calls visit for op and then, if that returns true, likewise for each
// operation in its regions. It uses no recursion. visit must not erase or move
// the operation at hand or one around it.
func (op Operation) Walk(visit func(Operation) (descend bool)) {
	op.data()
	for c, id := op.c, op.id; id != 0; {
		next := uint32(0)
		if d := c.ops.at(id); visit(Operation{c, id, d.gen}) {
			next = c.following(id, d, op.id)
		} else if next = d.next; next == 0 || id == op.id {
			next = c.after(id, op.id)
		}
		id = next
	}
}

// PreOrder yields op and everything nested in it, outer operations first.
func (op Operation) PreOrder() iter.Seq[Operation] {
	return func(yield func(Operation) bool) {
		more := true
		op.Walk(func(o Operation) bool {
			more = more && yield(o)
			return more
		})
	}
}

// PostOrder yields everything nested in op, inner operations first, and then
// op. It uses no recursion. The operation at hand may be erased.
func (op Operation) PostOrder() iter.Seq[Operation] {
	return func(yield func(Operation) bool) {
		op.data()
		c := op.c
		for id := c.innermost(op.id); id != op.id; {
			d := c.ops.at(id)
			next := c.innermost(c.sibling(d))
			if next == 0 {
				next = c.parentOf(d)
			}
			if !yield(c.OperationAt(id)) {
				return
			}
			id = next
		}
		yield(op)
	}
}

// innermost descends from the operation id through first operations.
func (c *Context) innermost(id uint32) uint32 {
	for id != 0 {
		d := c.ops.at(id)
		first := c.firstIn(d, d.regions.start)
		if first == 0 {
			break
		}
		id = first
	}
	return id
}

// Blocks yields the blocks of all of op's own regions.
func (op Operation) Blocks() iter.Seq[Block] {
	return func(yield func(Block) bool) {
		for i := range op.NumRegions() {
			for b := op.Region(i).Entry(); !b.IsNil(); b = b.Next() {
				if !yield(b) {
					return
				}
			}
		}
	}
}
