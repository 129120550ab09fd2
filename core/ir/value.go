package ir

// A Value is the result of an operation or the argument of a block.
type Value struct {
	c       *Context
	id, gen uint32
}

type valueRole uint8

const (
	roleResult valueRole = iota
	roleArgument
	rolePlaceholder
)

type valueData struct {
	gen      uint32
	typ      uint32
	owner    uint32 // an operation or a block, by role
	index    uint32 // among the results, or in the block's room for arguments
	firstUse uint32
	role     valueRole
}

func (v Value) data() *valueData {
	if v.c != nil {
		if d := v.c.values.at(v.id); d.gen == v.gen {
			return d
		}
	}
	panic(ErrStale)
}

// ValueAt returns the live value with the given ID, or nil for 0.
func (c *Context) ValueAt(id uint32) Value {
	if id == 0 {
		return Value{}
	}
	return Value{c, id, c.values.at(id).gen}
}

// TypeAt returns the type of the live value with the given ID.
func (c *Context) TypeAt(value uint32) Type { return Type{Node{c.nodes[c.values.at(value).typ]}} }

// NewPlaceholder returns a value that nothing defines, to stand for one that is
// used before its definition. End its life with [Value.DropPlaceholder].
func (c *Context) NewPlaceholder(t Type) Value {
	c.admitType(t)
	id := c.values.alloc(&c.budget, 1).start
	d := c.values.at(id)
	*d = valueData{gen: d.gen, typ: t.ID(), role: rolePlaceholder}
	return c.ValueAt(id)
}

// DropPlaceholder frees a placeholder that has no uses left.
func (v Value) DropPlaceholder() {
	if !v.IsPlaceholder() || v.HasUses() {
		panic(Refusal("only an unused placeholder can be dropped"))
	}
	v.c.freeValues(span{v.id, 1})
}

// IsNil reports whether v is the zero handle.
func (v Value) IsNil() bool { return v.c == nil }

// ID returns v's number among the live values of its context.
func (v Value) ID() uint32 { return v.id }

// Type returns v's type, or nil if v is nil.
func (v Value) Type() Type {
	if v.c == nil {
		return Type{}
	}
	return Type{Node{v.c.nodes[v.data().typ]}}
}

// SetType changes v's type.
func (v Value) SetType(t Type) {
	v.c.admitType(t)
	v.data().typ = t.ID()
}

// IsArgument reports whether v is the argument of a block.
func (v Value) IsArgument() bool { return v.data().role == roleArgument }

// IsPlaceholder reports whether v came from [Context.NewPlaceholder].
func (v Value) IsPlaceholder() bool { return v.data().role == rolePlaceholder }

// Index returns v's position among its owner's results or arguments.
func (v Value) Index() int {
	d := v.data()
	if d.role != roleArgument {
		return int(d.index)
	}
	b := v.c.blocks.at(d.owner)
	return int(b.room.start + d.index - b.args.start)
}

// Op returns the operation whose result v is, or nil.
func (v Value) Op() Operation {
	if d := v.data(); d.role == roleResult {
		return v.c.OperationAt(d.owner)
	}
	return Operation{}
}

// Block returns the block in which v is defined, or nil.
func (v Value) Block() Block {
	switch d := v.data(); d.role {
	case roleResult:
		return v.c.BlockAt(v.c.ops.at(d.owner).block)
	case roleArgument:
		return v.c.BlockAt(d.owner)
	}
	return Block{}
}

// Loc returns the location of an argument, or that of a result's operation.
func (v Value) Loc() Location {
	switch d := v.data(); d.role {
	case roleResult:
		return v.Op().Loc()
	case roleArgument:
		return v.c.load(v.argument().loc)
	}
	return Location{}
}

// SetLoc changes the location of an argument, or that of a result's operation.
func (v Value) SetLoc(loc Location) {
	if v.IsArgument() {
		v.argument().loc = v.c.store(loc)
	} else {
		v.Op().SetLoc(loc)
	}
}

func (v Value) argument() *argData {
	d := v.data()
	return v.c.args.at(v.c.blocks.at(d.owner).room.start + d.index)
}

// TypesOf returns the types of values in a new slice.
func TypesOf(values []Value) []Type {
	types := make([]Type, len(values))
	for i, v := range values {
		types[i] = v.Type()
	}
	return types
}
