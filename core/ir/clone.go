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
