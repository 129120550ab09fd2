package ir

import "iter"

// useData is an operand or a successor of an operation, and a link in the list
// of all uses of that value or block. The newest use comes first.
type useData struct {
	target     uint32
	owner      uint32
	prev, next uint32
	birth      uint32 // the context's count of links when it was linked
}

// A Use is operand or successor Index of Owner.
type Use struct {
	Owner Operation
	Index int
	birth uint32
}

// Birth returns the moment at which u became a use of its value or block. A loop that
// cannot keep its place among the uses resumes with those that are older.
func (u Use) Birth() uint32 { return u.birth }

// IsOlder reports whether u was born before a moment, by less than two billion uses.
func (u Use) IsOlder(moment uint32) bool { return int32(u.birth-moment) < 0 }

// NewestUse returns the first of [Value.Uses], if there is one, and whether there are more.
func (v Value) NewestUse() (use Use, more bool) {
	first := v.data().firstUse
	if first == 0 {
		return Use{}, false
	}
	u := v.c.uses.at(first)
	return Use{v.c.OperationAt(u.owner), int(first - v.c.ops.at(u.owner).operands.start), u.birth}, u.next != 0
}

func (c *Context) link(use, target uint32, head *uint32) {
	u := c.uses.at(use)
	u.target, u.prev, u.next, u.birth = target, 0, *head, c.links
	c.links++
	if *head != 0 {
		c.uses.at(*head).prev = use
	}
	*head = use
}

func (c *Context) unlink(use uint32, head *uint32) {
	u := c.uses.at(use)
	if u.prev != 0 {
		head = &c.uses.at(u.prev).next
	}
	*head, c.uses.at(u.next).prev = u.next, u.prev // entry 0 is no use, and nothing reads it
}

// setUses makes the fresh span uses hold the operands and then the successors
// of an operation.
func (c *Context) setUses(op uint32, uses span, operands []Value, successors []Block) {
	d := c.ops.at(op)
	d.operands = span{uses.start, uint32(len(operands))}
	d.successors = span{uses.start + d.operands.len, uint32(len(successors))}
	use := uses.start
	for _, v := range operands {
		c.uses.at(use).owner = op
		c.link(use, v.id, &c.values.at(v.id).firstUse)
		use++
	}
	for _, b := range successors {
		c.uses.at(use).owner = op
		c.link(use, b.id, &c.blocks.at(b.id).firstUse)
		use++
	}
}

// dropUses leaves an operation without operands and successors.
func (c *Context) dropUses(d *opData) {
	for use := d.operands.start; use < d.operands.start+d.operands.len; use++ {
		c.unlink(use, &c.values.at(c.uses.at(use).target).firstUse)
	}
	for use := d.successors.start; use < d.successors.start+d.successors.len; use++ {
		c.unlink(use, &c.blocks.at(c.uses.at(use).target).firstUse)
	}
	c.uses.release(span{d.operands.start, d.operands.len + d.successors.len})
	d.operands, d.successors = span{}, span{}
}

// SetOperand makes v operand i.
func (op Operation) SetOperand(i int, v Value) {
	c, use := op.c, op.data().operands.item(i)
	c.admitValue(v)
	c.unlink(use, &c.values.at(c.uses.at(use).target).firstUse)
	c.link(use, v.id, &v.data().firstUse)
}

// SetSuccessor makes b successor i.
func (op Operation) SetSuccessor(i int, b Block) {
	c, use := op.c, op.data().successors.item(i)
	c.admitBlock(b)
	c.unlink(use, &c.blocks.at(c.uses.at(use).target).firstUse)
	c.link(use, b.id, &b.data().firstUse)
}

// HasUses reports whether v is an operand of any operation.
func (v Value) HasUses() bool { return v.data().firstUse != 0 }

// HasOneUse reports whether v is exactly one operand.
func (v Value) HasOneUse() bool { return v.HasUses() && v.c.uses.at(v.data().firstUse).next == 0 }

// HasFewRivals reports whether operand i has at most one user besides op. So as to take
// constant time, it says so too if the first many uses are of those.
func (op Operation) HasFewRivals(i int) bool {
	const many = 64
	c, other := op.c, op.id
	use := c.values.at(c.uses.at(op.data().operands.item(i)).target).firstUse
	for seen := 0; use != 0 && seen < many; seen++ {
		u := c.uses.at(use)
		if use = u.next; u.owner != op.id && u.owner != other {
			if other != op.id {
				return false
			}
			other = u.owner
		}
	}
	return true
}

// Uses yields the uses of v, newest first. The use at hand may be changed.
func (v Value) Uses() iter.Seq[Use] { return v.c.useList(v.data().firstUse, false) }

// HasUses reports whether b is a successor of any operation.
func (b Block) HasUses() bool { return b.data().firstUse != 0 }

// Uses yields the branches to b, newest first. The use at hand may be changed.
func (b Block) Uses() iter.Seq[Use] { return b.c.useList(b.data().firstUse, true) }

func (c *Context) useList(first uint32, ofBlock bool) iter.Seq[Use] {
	return func(yield func(Use) bool) {
		for use := first; use != 0; {
			u := c.uses.at(use)
			start := c.ops.at(u.owner).operands.start
			if ofBlock {
				start = c.ops.at(u.owner).successors.start
			}
			found := Use{c.OperationAt(u.owner), int(use - start), u.birth}
			use = u.next
			if !yield(found) {
				return
			}
		}
	}
}

// ReplaceAllUses makes every use of v a use of other.
func (v Value) ReplaceAllUses(other Value) {
	from := v.data()
	v.c.admitValue(other)
	for v != other && from.firstUse != 0 {
		use := from.firstUse
		v.c.unlink(use, &from.firstUse)
		v.c.link(use, other.id, &other.data().firstUse)
	}
}

// Resolve gives the uses of the placeholder v, in their order, to def, which has
// none yet, and frees v.
func (v Value) Resolve(def Value) {
	v.c.admitValue(def)
	if !v.IsPlaceholder() || def.HasUses() {
		panic(Refusal("only a placeholder can be resolved, and only to an unused value"))
	}
	from := v.data()
	for use := from.firstUse; use != 0; use = v.c.uses.at(use).next {
		v.c.uses.at(use).target = def.id
	}
	def.data().firstUse, from.firstUse = from.firstUse, 0
	v.DropPlaceholder()
}

// PermuteUses moves the i-th use of v to positions[i]. It returns false, and
// changes nothing, unless positions is a permutation of all the uses.
func (v Value) PermuteUses(positions []uint32) bool {
	c, d := v.c, v.data()
	moved, use := make([]uint32, len(positions)), d.firstUse
	for _, to := range positions {
		if use == 0 || int(to) >= len(moved) || moved[to] != 0 {
			return false
		}
		moved[to], use = use, c.uses.at(use).next
	}
	if use != 0 {
		return false
	}
	d.firstUse = 0
	for i := len(moved) - 1; i >= 0; i-- {
		c.link(moved[i], v.id, &d.firstUse)
	}
	return true
}
