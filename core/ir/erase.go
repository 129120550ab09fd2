package ir

// OutsideUser returns an operation that is not op or in it, but uses a value or
// a block that op or an operation in it defines. It is nil if there is none.
func (op Operation) OutsideUser() (user Operation) {
	op.EachOutsideUser(func(found Operation) { user = found })
	return user
}

// EachOutsideUser calls visit for each use that [Operation.OutsideUser] looks for.
func (op Operation) EachOutsideUser(visit func(user Operation)) {
	c := op.c
	var inside Side[bool] // blocks
	isLeaf := op.NumRegions() == 0
	for id := op.id; id != 0 && !isLeaf; {
		d := c.ops.at(id)
		if id != op.id && d.prev == 0 {
			*inside.At(d.block) = true
		}
		id = c.following(id, d, op.id)
	}
	check := func(use uint32) {
		for use != 0 {
			u := c.uses.at(use)
			if use = u.next; u.owner != op.id && !inside.Get(c.ops.at(u.owner).block) {
				visit(c.OperationAt(u.owner))
			}
		}
	}
	for id := op.id; id != 0; {
		d := c.ops.at(id)
		for i := range d.results.len {
			check(c.values.at(d.results.start + i).firstUse)
		}
		for i := range d.regions.len {
			for b := c.regionAt(d.regions.start + i).Entry(); !b.IsNil(); b = b.Next() {
				check(b.data().firstUse)
				for j := range b.NumArgs() {
					check(b.Arg(j).data().firstUse)
				}
			}
		}
		id = c.following(id, d, op.id)
	}
}

// Erase unlinks op and destroys it along with its regions. If something that it
// defines is still in use, Erase returns an error and changes nothing.
func (op Operation) Erase() error {
	if d := op.data(); d.regions.len == 0 && !op.HasUses() {
		op.Detach()
		op.c.dropUses(d)
		op.c.freeOp(op.id)
		return nil
	}
	if user := op.OutsideUser(); !user.IsNil() {
		return Refusal("cannot erase '" + op.Name() + "': it is still used by '" + user.Name() + "'")
	}
	op.c.Discard(Scrap{Ops: []Operation{op}})
	return nil
}

// Scrap is IR to be destroyed together. Nil and stale handles are passed over.
type Scrap struct {
	Ops     []Operation
	Regions []Region // those that belong to an operation are passed over
	Blocks  []Block
}

// Discard destroys all of scrap, whose parts may use and contain each other.
// The caller vouches that nothing else uses them.
func (c *Context) Discard(scrap Scrap) {
	blocks := append([]Block{}, scrap.Blocks...)
	for _, r := range scrap.Regions {
		if r.IsLive() && r.data().owner == 0 {
			for b := range r.Blocks() {
				b.Detach()
				blocks = append(blocks, b)
			}
			c.freeRegions(span{r.id, 1})
		}
	}
	ops := append([]Operation{}, scrap.Ops...)
	for _, b := range blocks {
		if b.IsLive() {
			b.Detach()
			for op := range b.Ops() {
				ops = append(ops, op)
			}
		}
	}
	for _, op := range ops {
		if op.IsLive() {
			op.Detach()
			for id := op.id; id != 0; {
				d := c.ops.at(id)
				c.dropUses(d)
				id = c.following(id, d, op.id)
			}
		}
	}
	for _, op := range ops {
		if op.IsLive() {
			for o := range op.PostOrder() {
				c.freeOp(o.id)
			}
		}
	}
	for _, b := range blocks {
		if b.IsLive() {
			c.freeBlock(b.id)
		}
	}
}

// freeOp frees an operation whose uses are dropped and whose nested operations
// are freed.
func (c *Context) freeOp(id uint32) {
	d := c.ops.at(id)
	if d.regions.len > 0 {
		for region := d.regions.start; region < d.regions.start+d.regions.len; region++ {
			for block := c.regions.at(region).first; block != 0; block = c.blocks.at(block).next {
				c.freeBlock(block)
			}
		}
		c.freeRegions(d.regions)
	}
	c.freeValues(d.results)
	c.announce(EntityOperation, id)
	d.gen++
	c.ops.release(span{id, 1})
}

func (c *Context) freeBlock(id uint32) {
	d := c.blocks.at(id)
	for i := range d.args.len {
		c.freeValues(span{c.args.at(d.args.start + i).value, 1})
	}
	c.args.release(d.room)
	d.dropTable(c)
	c.announce(EntityBlock, id)
	d.gen++
	c.blocks.release(span{id, 1})
}

func (c *Context) freeRegions(s span) {
	for i := range s.len {
		r := c.regions.at(s.start + i)
		r.dropTable(c)
		r.gen++
	}
	c.regions.release(s)
}

func (c *Context) freeValues(s span) {
	for i := range s.len {
		c.announce(EntityValue, s.start+i)
		c.values.at(s.start+i).gen++
	}
	c.values.release(s)
}

func (c *Context) announce(kind Entity, id uint32) {
	if c.OnFree != nil {
		c.OnFree(kind, id)
	}
}
