package ir

// An Outline is the little that most passes over many operations need of each. Reading
// it in one call costs a fraction of asking piece by piece.
type Outline struct {
	Def                          *OpDef
	Next                         Operation
	Results, Regions, Successors int
	FirstResult                  uint32 // an ID, which those of the other results follow
}

// Outline fills o.
func (op Operation) Outline(o *Outline) { op.c.outline(op.data(), o) }

func (c *Context) outline(d *opData, o *Outline) {
	o.Def, o.Next, o.FirstResult = c.defs[d.def], c.OperationAt(d.next), d.results.start
	o.Results, o.Regions, o.Successors = int(d.results.len), int(d.regions.len), int(d.successors.len)
}

// A Survey is an [Outline] with what tells whether an operation repeats another.
type Survey struct {
	Outline
	Operands []uint32 // IDs
	HasProps bool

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

// Survey fills s, reusing its slices.
func (op Operation) Survey(s *Survey) {
	const head = 4
	c, d := op.c, op.data()
	c.outline(d, &s.Outline)
	operands, size := int(d.operands.len), head+int(d.operands.len)+int(d.results.len)
	if size > cap(s.Key) {
		s.Key, s.Operands = make([]uint32, 2*size), make([]uint32, 2*size)
	}
	key, ids, ordered := s.Key[:size], s.Operands[:operands], !s.SkipOrder
	s.Key, s.Operands, s.HasProps = key, ids, d.props != 0
	key[3], key[2], key[1], key[0] = d.operands.len, d.successors.len, d.regions.len, d.attrs
	const spread = 0x9e3779b1
	hash := ((d.def*spread+d.attrs)*spread + d.regions.len + d.successors.len) * spread
	for i := range ids {
		id := c.uses.at(d.operands.start + uint32(i)).target
		v := c.values.at(id)
		ids[i], key[head+i], hash = id, v.typ, (hash+v.typ)*spread
		ordered = ordered && c.precedes(v, d)
	}
	for i := range d.results.len {
		typ := c.values.at(d.results.start + i).typ
		key[head+operands+int(i)], hash = typ, (hash+typ)*spread
	}
	s.Hash, s.Ordered = hash, ordered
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
	return def == nil || def.order < user.order
}

// AppendOperandIDs appends the IDs of op's operands.
func (op Operation) AppendOperandIDs(ids []uint32) []uint32 {
	s := op.data().operands
	for use := s.start; use < s.start+s.len; use++ {
		ids = append(ids, op.c.uses.at(use).target)
	}
	return ids
}
