package ir

import "cmp"

// Clone returns a deep copy of op that is in no block. The copy uses the same
// outer values and blocks as op.
func (op Operation) Clone() (clone Operation) {
	c := op.c
	op.data()
	var values, blocks Side[uint32] // the IDs of the copies
	var pairs []uint32              // of each original and its copy
	complete := false
	defer func() {
		if !complete {
			c.Discard(Scrap{Ops: []Operation{clone}})
		}
	}()

	// Each pass that can fail clones its module first, so this works on IDs.
	for id := op.id; id != 0; {
		from := c.ops.at(id)
		copied := c.copyWithoutUses(from)
		if pairs = append(pairs, id, copied); id == op.id {
			clone = c.OperationAt(copied)
		} else {
			c.linkOp(blocks.Get(from.block), copied, 0)
		}
		to := c.ops.at(copied)
		for i := range from.results.len {
			*values.At(from.results.start + i) = to.results.start + i
		}
		for i := range from.regions.len {
			for b := c.regionAt(from.regions.start + i).Entry(); !b.IsNil(); b = b.Next() {
				block := c.NewBlock()
				c.regionAt(to.regions.start + i).Append(block)
				*blocks.At(b.id) = block.id
				for j := range b.NumArgs() {
					arg := b.Arg(j)
					*values.At(arg.id) = block.AddArg(arg.Type(), arg.Loc()).id
				}
			}
		}
		id = c.following(id, from, op.id)
	}

	// A use may come before its definition, so the uses come last.
	for ; len(pairs) > 0; pairs = pairs[2:] {
		from, to := c.ops.at(pairs[0]), c.ops.at(pairs[1])
		uses := c.uses.alloc(&c.budget, int(from.operands.len+from.successors.len))
		to.operands, to.successors = span{uses.start, from.operands.len}, span{uses.start + from.operands.len, from.successors.len}
		for i := range uses.len {
			target := c.uses.at(from.operands.start + i).target
			if c.uses.at(uses.start + i).owner = pairs[1]; i < from.operands.len {
				target = cmp.Or(values.Get(target), target)
				c.link(uses.start+i, target, &c.values.at(target).firstUse)
			} else {
				target = cmp.Or(blocks.Get(target), target)
				c.link(uses.start+i, target, &c.blocks.at(target).firstUse)
			}
		}
	}
	complete = true
	return clone
}

// copyWithoutUses returns the ID of a copy that is in no block, and has empty regions.
func (c *Context) copyWithoutUses(from *opData) uint32 {
	c.ops.reserve(&c.budget, 1)
	c.values.reserve(&c.budget, int(from.results.len))
	c.regions.reserve(&c.budget, int(from.regions.len))
	id := c.ops.take(1).start
	d := c.ops.at(id)
	*d = opData{gen: d.gen, def: from.def, attrs: from.attrs, props: from.props, loc: from.loc}
	d.results, d.regions = c.values.take(int(from.results.len)), c.regions.take(int(from.regions.len))
	for i := range d.results.len {
		v := c.values.at(d.results.start + i)
		*v = valueData{gen: v.gen, typ: c.values.at(from.results.start + i).typ, owner: id, index: i, role: roleResult}
	}
	for i := range d.regions.len {
		r := c.regions.at(d.regions.start + i)
		*r = regionData{gen: r.gen, owner: id}
	}
	return id
}

// CopyHeader gives op the attributes, properties and location of other.
func (op Operation) CopyHeader(other Operation) {
	if other.c != op.c {
		panic(ErrForeign)
	}
	to, from := op.data(), other.data()
	to.attrs, to.props, to.loc = from.attrs, from.props, from.loc
}

// SetDictionaries gives op other [Operation.Attrs] and [Operation.Props], as they are.
func (op Operation) SetDictionaries(attrs, props Attribute) {
	op.data().attrs, op.data().props = attrs.ID(), props.ID()
}

// ShareResources runs read, which reads a copy of some of c's IR, so that the copy's
// resources keep their keys and are the ones that c has. It returns false if a key
// stands for other data in c, and what was read must then be discarded.
func (c *Context) ShareResources(read func()) (shared bool) {
	own := c.resources
	c.resources = resources{}
	defer func() {
		added := c.resources
		c.resources, shared = own, true
		for key, r := range added {
			if old := own[key]; old != nil && r.Defined && (!old.Defined || string(old.Data) != string(r.Data)) {
				shared = false
			}
		}
		for key, r := range added {
			if !shared || own[key] != nil {
				c.used -= int64(len(r.Data))
			} else if own == nil {
				c.resources = added
			} else {
				own[key] = r
			}
		}
	}()
	read()
	return
}
