package ir

import "slices"

// SetOperands gives op other operands, as many as values. It leaves the attributes that
// hold the lengths of groups as they are. An operand that is neither replaced nor moved
// past another keeps its place among the uses of its value.
func (op Operation) SetOperands(values []Value) {
	c, d := op.c, op.data()
	for _, v := range values {
		c.admitValue(v)
	}
	if len(values) == op.NumOperands() {
		for i, v := range values {
			if op.Operand(i) != v {
				op.SetOperand(i, v)
			}
		}
		return
	}
	fresh := c.uses.alloc(&c.budget, len(values)+int(d.successors.len))
	old, end := d.operands.start, d.operands.start+d.operands.len
	drop := func() {
		c.unlink(old, &c.values.at(c.uses.at(old).target).firstUse)
		old++
	}
	use := fresh.start
	for i, v := range values {
		for int(end-old) > len(values)-i && c.uses.at(old).target != v.id {
			drop()
		}
		if head := &c.values.at(v.id).firstUse; old < end && c.uses.at(old).target == v.id {
			c.moveUse(old, use, head)
			old++
		} else {
			c.uses.at(use).owner = op.id
			c.link(use, v.id, head)
		}
		use++
	}
	for old < end {
		drop()
	}
	for i := range d.successors.len {
		c.moveUse(d.successors.start+i, use+i, &c.blocks.at(c.uses.at(d.successors.start+i).target).firstUse)
	}
	c.uses.release(span{d.operands.start, d.operands.len + d.successors.len})
	d.operands, d.successors.start = span{fresh.start, uint32(len(values))}, use
}

// moveUse puts a use in another entry of the table, at the same place in its list.
func (c *Context) moveUse(from, to uint32, head *uint32) {
	u := c.uses.at(to)
	if *u = *c.uses.at(from); u.prev != 0 {
		head = &c.uses.at(u.prev).next
	}
	if *head = to; u.next != 0 {
		c.uses.at(u.next).prev = to
	}
}

// SetGroups gives op other operands, a list for each group of its schema, and records
// their lengths if op has [OperandSegments].
func (op Operation) SetGroups(groups [][]Value) {
	var values []Value
	sizes := make([]int64, len(groups))
	for i, group := range groups {
		values, sizes[i] = append(values, group...), int64(len(group))
	}
	attrs := op.Attrs()
	if op.Is(OperandSegments) {
		entry := op.Def().OperandSegmentsAttr(sizes)
		attrs = attrs.With(entry.Name(), entry.Value)
	}
	op.SetOperands(values)
	op.SetDictionaries(attrs, op.Props())
}

// Groups returns the operands of a registered operation, a new list for each group.
func (op Operation) Groups() [][]Value {
	groups := make([][]Value, len(op.Def().Schema.Operands))
	for i := range groups {
		groups[i] = op.operandRange(op.OperandRange(i))
	}
	return groups
}

// SetValues replaces the operand group that the schema calls name.
func (op Operation) SetValues(name string, values []Value) {
	i, isResult, ok := op.Def().Group(name)
	if !ok || isResult {
		panic(Refusal("'" + op.Name() + "' has no operand named '" + name + "'"))
	}
	op.SetGroups(slices.Replace(op.Groups(), i, i+1, values))
}

// DropUses leaves op without operands and successors, as a first step to erasing it.
func (op Operation) DropUses() { op.c.dropUses(op.data()) }

// HasUses reports whether any of op's results is used.
func (op Operation) HasUses() bool {
	results := op.data().results
	for value := results.start; value < results.start+results.len; value++ {
		if op.c.values.at(value).firstUse != 0 {
			return true
		}
	}
	return false
}
