package ir

// A Mold makes operations of one definition and result types, with no regions or
// successors, from IDs. It is [Context.CreateWith] and [Block.Insert] for a caller that
// has checked its handles already; in WebAssembly those checks, and the copying of
// handles, cost more than the rest.
type Mold struct {
	c     *Context
	def   uint32
	types []uint32
}

// NewMold returns the mold for operations with results of the given types.
func NewMold(def *OpDef, results []Type) *Mold {
	m := &Mold{def.ctx, def.id, make([]uint32, len(results))}
	for i, t := range results {
		m.c.admitType(t)
		m.types[i] = t.n.id
	}
	return m
}

// Append adds an operation to the end of a block, and returns its ID and that of its
// first result, which the others follow. block and operands must be live, and attrs
// and loc of the mold's context.
func (m *Mold) Append(block uint32, attrs Attribute, loc Location, operands []uint32) (op, firstResult uint32) {
	c, uses, results := m.c, uint32(len(operands)), uint32(len(m.types))
	var use uint32
	if c.ops.canExtend(1) && c.uses.canExtend(uses) && c.values.canExtend(results) {
		op, use, firstResult = c.ops.extend(1), c.uses.extend(uses), c.values.extend(results)
	} else {
		c.ops.reserve(&c.budget, 1)
		c.uses.reserve(&c.budget, len(operands))
		c.values.reserve(&c.budget, len(m.types))
		op, use, firstResult = c.ops.take(1).start, c.uses.take(len(operands)).start, c.values.take(len(m.types)).start
	}

	d := c.ops.at(op)
	d.def, d.attrs, d.props, d.loc = m.def, attrs.n.id, 0, storedLoc{loc.node.ID(), loc.line, loc.col}
	d.operands, d.successors = span{use, uses}, span{use + uses, 0}
	d.results, d.regions = span{firstResult, results}, span{}
	c.linkOp(block, op, 0)

	for _, operand := range operands {
		c.uses.at(use).owner = op
		c.link(use, operand, &c.values.at(operand).firstUse)
		use++
	}
	for i, t := range m.types {
		v := c.values.at(firstResult + uint32(i))
		v.typ, v.owner, v.index, v.firstUse, v.role = t, op, uint32(i), 0, roleResult
	}
	return op, firstResult
}

// canExtend reports whether [allocator.extend] does all that alloc would.
func (t *table[T]) canExtend(n uint32) bool {
	return n <= exactSpans && int(t.end+n) <= len(t.chunks)<<chunkBits && (int(n) >= len(t.free) || len(t.free[n]) == 0)
}

// extend returns the first of n entries that have never been used.
func (a *allocator) extend(n uint32) uint32 {
	if n == 0 {
		return 0
	}
	a.end += n
	return a.end - n
}
