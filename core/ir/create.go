package ir

// A State gathers the parts of an operation that is about to be created.
type State struct {
	Def        *OpDef
	Loc        Location
	Operands   []Value
	Types      []Type // of the results
	Attrs      []NamedAttr
	Props      Attribute // see [Operation.Props]
	Successors []Block

	// Regions holds regions from [Context.NewRegion], or nil for empty ones.
	// The operation takes their blocks, and their handles become stale.
	Regions []Region
}

// Reset empties s for another operation, keeping its memory.
func (s *State) Reset(def *OpDef, loc Location) {
	s.Def, s.Loc, s.Props = def, loc, Attribute{}
	s.Operands, s.Types, s.Attrs = s.Operands[:0], s.Types[:0], s.Attrs[:0]
	s.Successors, s.Regions = s.Successors[:0], s.Regions[:0]
}

// Context returns the context of the operation.
func (s *State) Context() *Context { return s.Def.ctx }

// Attr returns the value that s has for name, or nil.
func (s *State) Attr(name string) Attribute {
	for _, e := range s.Attrs {
		if e.Name() == name {
			return e.Value
		}
	}
	return Attribute{}
}

// SetAttr gives name a value, or takes it away if value is nil.
func (s *State) SetAttr(name string, value Attribute) {
	for i, e := range s.Attrs {
		if e.Name() == name {
			s.Attrs = append(s.Attrs[:i], s.Attrs[i+1:]...)
			break
		}
	}
	if !value.IsNil() {
		s.Attrs = append(s.Attrs, s.Context().Named(name, value))
	}
}

// SetOperandSegments adds the length of each operand group to s.Attrs. It replaces
// nothing, so that the parser can refuse text that gives the lengths too.
func (s *State) SetOperandSegments(sizes ...int) {
	values := make([]int64, len(sizes))
	for i, size := range sizes {
		values[i] = int64(size)
	}
	c := s.Context()
	s.Attrs = append(s.Attrs, c.Named(OperandSegmentSizes, c.DenseI32Array(values)))
}

// Describe fills sig with the signature that s has so far, reusing its slices.
func (s *State) Describe(sig *Signature) {
	sig.Def, sig.Attrs = s.Def, s.Def.Attributes(s.Attrs)
	sig.Operands = sig.Operands[:0]
	for _, v := range s.Operands {
		sig.Operands = append(sig.Operands, v.Type())
	}
	sig.Results = append(sig.Results[:0], s.Types...)
	sig.Regions = append(sig.Regions[:0], s.Regions...)
}

// Create returns a new operation that is in no block. Attributes that s leaves
// out take their defaults; nothing is verified. It keeps none of s's slices.
func (c *Context) Create(s *State) Operation { return c.CreateWith(s, s.Def.Attributes(s.Attrs)) }

// CreateWith is Create with a ready dictionary in place of s.Attrs.
func (c *Context) CreateWith(s *State, attrs Attribute) Operation {
	c.admit(s, attrs)
	loc := c.store(s.Loc)
	c.ops.reserve(&c.budget, 1)
	c.values.reserve(&c.budget, len(s.Types))
	c.regions.reserve(&c.budget, len(s.Regions))
	c.uses.reserve(&c.budget, len(s.Operands)+len(s.Successors))

	id := c.ops.take(1).start
	d := c.ops.at(id)
	d.def, d.attrs, d.props, d.loc = s.Def.id, attrs.ID(), s.Props.ID(), loc
	d.block, d.prev, d.next = 0, 0, 0
	c.setUses(id, c.uses.take(len(s.Operands)+len(s.Successors)), s.Operands, s.Successors)

	d.results = c.values.take(len(s.Types))
	for i, t := range s.Types {
		v := c.values.at(d.results.start + uint32(i))
		v.typ, v.owner, v.index, v.firstUse, v.role = t.n.id, id, uint32(i), 0, roleResult
	}
	d.regions = c.regions.take(len(s.Regions))
	for i, body := range s.Regions {
		region := d.regions.start + uint32(i)
		r := c.regions.at(region)
		*r = regionData{gen: r.gen, owner: id}
		if !body.IsNil() {
			c.regionAt(region).TakeBlocks(body)
			c.freeRegions(span{body.id, 1})
		}
	}
	return Operation{c, id, d.gen}
}

// admit refuses a state with a part that is nil, stale or not c's.
func (c *Context) admit(s *State, attrs Attribute) {
	if s.Def.ctx != c || attrs.Context() != c || !s.Props.IsNil() && s.Props.Context() != c {
		panic(ErrForeign)
	}
	for _, v := range s.Operands {
		c.admitValue(v)
	}
	for _, t := range s.Types {
		c.admitType(t)
	}
	for _, b := range s.Successors {
		c.admitBlock(b)
	}
	for _, r := range s.Regions {
		if !r.IsNil() && (r.data().owner != 0 || r.c != c) {
			panic(Refusal("a new operation takes only regions that belong to no other"))
		}
	}
}

func (c *Context) admitValue(v Value) {
	if v.data(); v.c != c {
		panic(ErrForeign)
	}
}

func (c *Context) admitBlock(b Block) {
	if b.data(); b.c != c {
		panic(ErrForeign)
	}
}

func (c *Context) admitType(t Type) {
	if t.n == nil {
		panic(Refusal("a value needs a type"))
	}
	if t.n.ctx != c {
		panic(ErrForeign)
	}
}

// NewModule returns a builtin.module with an empty body.
func (c *Context) NewModule(loc Location) Operation {
	module := c.Create(&State{Def: c.OpDef("builtin.module"), Loc: loc, Regions: []Region{{}}})
	module.Region(0).Append(c.NewBlock())
	return module
}
