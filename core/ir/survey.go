package ir

// A Survey is what a pass over many operations, such as verification, needs of
// each. Reading it in one call costs a fraction of asking piece by piece.
type Survey struct {
	Def                 *OpDef
	Next                Operation
	Regions, Successors int

	// Key numbers the attributes, the counts and the operand and result types.
	// Among operations of one Def, it is equal just if all those are.
	Key  []uint32
	Hash uint32 // of Def and Key

	// Ordered says that each operand is defined earlier in the operation's
	// block or in one around it, with no isolated operation in between.
	Ordered bool

	// SkipOrder is set by a caller that has no use for Ordered.
	SkipOrder bool
}

// Survey fills s, reusing s.Key.
func (op Operation) Survey(s *Survey) {
	c, d := op.c, op.data()
	s.Def, s.Next = c.defs[d.def], c.OperationAt(d.next)
	s.Regions, s.Successors = int(d.regions.len), int(d.successors.len)
	s.Ordered = !s.SkipOrder
	key := append(s.Key[:0], d.attrs, d.regions.len, d.successors.len, d.operands.len)
	for use := d.operands.start; use < d.operands.start+d.operands.len; use++ {
		v := c.values.at(c.uses.at(use).target)
		key = append(key, v.typ)
		s.Ordered = s.Ordered && c.precedes(v, d)
	}
	for value := d.results.start; value < d.results.start+d.results.len; value++ {
		key = append(key, c.values.at(value).typ)
	}
	hash := d.def
	for _, word := range key {
		hash = (hash + word) * 0x9e3779b1
	}
	s.Key, s.Hash = key, hash
}

// precedes is [Survey.Ordered] for one operand of user.
func (c *Context) precedes(v *valueData, user *opData) bool {
	var def *opData
	block := v.owner
	if v.role == roleResult {
		def = c.ops.at(v.owner)
		block = def.block
	}
	if block == 0 {
		return false
	}
	for user.block != block {
		parent := c.parentOf(user)
		if parent == 0 {
			return false
		}
		if user = c.ops.at(parent); c.defs[user.def].Is(IsolatedFromAbove) {
			return false
		}
	}
	if def == nil {
		return true
	}
	if b := c.blocks.at(block); b.unordered {
		c.renumber(b)
	}
	return def.order < user.order
}
