package ir

// Clone returns a deep copy of op that is in no block. The copy uses the same
// outer values and blocks as op.
func (op Operation) Clone() (clone Operation) {
	c := op.c
	var values, blocks Side[uint32] // the IDs of the copies
	var state State
	complete := false
	defer func() {
		if !complete {
			c.Discard(Scrap{Ops: []Operation{clone}})
		}
	}()

	// A use may come before its definition, so copies start with the uses of
	// the originals and are redirected afterwards.
	op.Walk(func(o Operation) bool {
		copied := o.shallowCopy(&state)
		if o == op {
			clone = copied
		} else {
			c.BlockAt(blocks.Get(o.data().block)).Append(copied)
		}
		for i := range o.NumResults() {
			*values.At(o.Result(i).id) = copied.Result(i).id
		}
		for b := range o.Blocks() {
			block := c.NewBlock()
			copied.Region(b.Region().Index()).Append(block)
			*blocks.At(b.id) = block.id
			for i := range b.NumArgs() {
				arg := b.Arg(i)
				*values.At(arg.id) = block.AddArg(arg.Type(), arg.Loc()).id
			}
		}
		return true
	})
	clone.Walk(func(o Operation) bool {
		for i := range o.NumOperands() {
			if id := values.Get(o.Operand(i).id); id != 0 {
				o.SetOperand(i, c.ValueAt(id))
			}
		}
		for i := range o.NumSuccessors() {
			if id := blocks.Get(o.Successor(i).id); id != 0 {
				o.SetSuccessor(i, c.BlockAt(id))
			}
		}
		return true
	})
	complete = true
	return clone
}

// shallowCopy copies op but leaves its regions empty. s is scratch space.
func (op Operation) shallowCopy(s *State) Operation {
	s.Reset(op.Def(), op.Loc())
	s.Props, s.Types = op.Props(), op.appendResultTypes(s.Types)
	for i := range op.NumOperands() {
		s.Operands = append(s.Operands, op.Operand(i))
	}
	for i := range op.NumSuccessors() {
		s.Successors = append(s.Successors, op.Successor(i))
	}
	for range op.NumRegions() {
		s.Regions = append(s.Regions, Region{})
	}
	return op.c.CreateWith(s, op.Attrs())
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
