package ir

// An index finds the items of a linked list by their position: the operations of a block,
// or the blocks of a region. It steps from the nearest of the ends and the item that it found
// last, so a loop over the positions takes linear time even if it edits as it goes. Once the
// steps since the last edit add up to the list's length, it makes a table.
type index struct {
	count uint32
	mark  bookmark
	steps uint32 // or tabled
}

const tabled = 1<<32 - 1

// A bookmark is an item and its position. The zero bookmark is none.
type bookmark struct{ id, at uint32 }

// find returns the ID of item i, or 0. links gives the neighbors of an item.
func (x *index) find(c *Context, i int, first, last uint32, links func(*Context, uint32) (prev, next uint32)) uint32 {
	if i < 0 || i >= int(x.count) {
		return 0
	}
	if x.steps == tabled {
		return c.indexed[x][i]
	}
	want := uint32(i)
	distance := func(m bookmark) uint32 { return max(m.at, want) - min(m.at, want) }
	from := bookmark{first, 0}
	for _, other := range [...]bookmark{{last, x.count - 1}, x.mark} {
		if other.id != 0 && distance(other) < distance(from) {
			from = other
		}
	}
	if steps := distance(from); steps > 1 {
		x.steps += steps
	}
	if x.steps > x.count+16 {
		table := make([]uint32, 0, x.count)
		for id := first; id != 0; _, id = links(c, id) {
			table = append(table, id)
		}
		c.indexed[x], x.steps = table, tabled
		return table[i]
	}
	for ; from.at < want; from.at++ {
		_, from.id = links(c, from.id)
	}
	for ; from.at > want; from.at-- {
		from.id, _ = links(c, from.id)
	}
	x.mark = from
	return from.id
}

// add takes note of an item that has come between prev and next.
func (x *index) add(c *Context, prev, next uint32) {
	x.count++
	x.dropTable(c)
	if next != 0 {
		x.mark.follow(prev, next, 1)
	}
}

// remove takes note of an item that is going from between prev and next.
func (x *index) remove(c *Context, id, prev, next uint32) {
	x.count--
	x.dropTable(c)
	if x.mark.id == id {
		x.mark = bookmark{prev, x.mark.at - 1}
	}
	x.mark.follow(prev, next, -1)
}

func (x *index) dropTable(c *Context) {
	if x.steps == tabled {
		delete(c.indexed, x)
	}
	x.steps = 0
}

// follow keeps m true when an item comes (by 1) or goes (by -1) between prev
// and next, or gives it up if there is no telling on which side of m that is.
func (m *bookmark) follow(prev, next uint32, by int) {
	switch {
	case m.id == 0 || next == 0 || prev == m.id:
	case prev == 0 || next == m.id:
		m.at += uint32(by)
	default:
		*m = bookmark{}
	}
}

// NumOps returns how many operations b has.
func (b Block) NumOps() int { return int(b.data().count) }

// Op returns operation i, or nil if there is none. Between edits of b it takes
// amortized constant time.
func (b Block) Op(i int) Operation {
	d := b.data()
	return b.c.OperationAt(d.find(b.c, i, d.first, d.last, func(c *Context, id uint32) (prev, next uint32) {
		return c.ops.at(id).prev, c.ops.at(id).next
	}))
}

// NumBlocks returns how many blocks r has. A nil region has none.
func (r Region) NumBlocks() int {
	if r.IsNil() {
		return 0
	}
	return int(r.data().count)
}

// Block is [Block.Op] for the blocks of a region.
func (r Region) Block(i int) Block {
	d := r.data()
	return r.c.BlockAt(d.find(r.c, i, d.first, d.last, func(c *Context, id uint32) (prev, next uint32) {
		return c.blocks.at(id).prev, c.blocks.at(id).next
	}))
}
