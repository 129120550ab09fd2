package ir

type argData struct {
	value uint32
	loc   storedLoc
}

// NumArgs returns how many arguments b has.
func (b Block) NumArgs() int { return int(b.data().args.len) }

// Arg returns argument i.
func (b Block) Arg(i int) Value {
	arg := b.data().args.item(i)
	return b.c.ValueAt(b.c.args.at(arg).value)
}

// Args returns the arguments in a new slice.
func (b Block) Args() []Value {
	values := make([]Value, b.NumArgs())
	for i := range values {
		values[i] = b.Arg(i)
	}
	return values
}

// ArgTypes returns the types of the arguments in a new slice.
func (b Block) ArgTypes() []Type { return TypesOf(b.Args()) }

// AddArg gives b one more argument, in amortized constant time.
func (b Block) AddArg(t Type, loc Location) Value {
	c, d := b.c, b.data()
	c.admitType(t)
	stored := c.store(loc)
	c.values.reserve(&c.budget, 1)
	if old := d.room; d.args.start+d.args.len == old.start+old.len {
		n := d.args.len + 1
		if n > exactSpans {
			_, n = sizeClass(n + n/2)
		}
		d.room = c.args.alloc(&c.budget, int(n))
		for i := range d.args.len {
			c.moveArg(d, d.args.start+i, d.room.start+i)
		}
		d.args.start = d.room.start
		c.args.release(old)
	}
	id, at := c.values.alloc(&c.budget, 1).start, d.args.start+d.args.len
	v := c.values.at(id)
	*v = valueData{gen: v.gen, typ: t.ID(), owner: b.id, index: at - d.room.start, role: roleArgument}
	*c.args.at(at) = argData{id, stored}
	d.args.len++
	return c.ValueAt(id)
}

// EraseArg removes argument i. If it is in use, EraseArg returns an error and
// changes nothing. It takes time for the arguments up to the nearer end.
func (b Block) EraseArg(i int) error {
	c, d, arg := b.c, b.data(), b.Arg(i)
	if arg.HasUses() {
		return Refusal("cannot erase a block argument that is still in use")
	}
	gap := d.args.start + uint32(i)
	if d.args.len--; uint32(i) < d.args.len/2 {
		for ; gap > d.args.start; gap-- {
			c.moveArg(d, gap-1, gap)
		}
		d.args.start++
	} else {
		for ; gap < d.args.start+d.args.len; gap++ {
			c.moveArg(d, gap+1, gap)
		}
	}
	c.freeValues(span{arg.id, 1})
	return nil
}

// moveArg moves an argument to an entry in the block's room.
func (c *Context) moveArg(d *blockData, from, to uint32) {
	*c.args.at(to) = *c.args.at(from)
	c.values.at(c.args.at(to).value).index = to - d.room.start
}
