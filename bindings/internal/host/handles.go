package host

import (
	"cmp"
	"math"

	"github.com/mlirkit/mlirkit/core/protocol"
)

// A Ref is the number of an operation, block, value, type or attribute in a
// context. The number 0 stands for nothing.
type Ref struct {
	c  *Context
	id uint32

	location uint32 // that a builder passes on to what it builds; 0 in all else
}

// Ref returns the reference to a handle or a node of c.
func (c *Context) Ref(id uint32) Ref { return Ref{c: c, id: id} }

// Beside returns a builder at an anchor, which passes on the location of an operation.
func (c *Context) Beside(anchor, op uint32) Ref {
	return Ref{c, anchor, c.Ask(protocol.CmdLocation, op).Word()}
}

// At returns a builder like r at another anchor.
func (r Ref) At(anchor uint32) Ref { return Ref{r.c, anchor, r.location} }

// Context returns r's context, or nil.
func (r Ref) Context() *Context { return r.c }

// ID returns r's number.
func (r Ref) ID() uint32 { return r.id }

// An entry is what is known of a handle without asking the core.
type entry struct {
	word  uint32 // a value's type; the number of an operation's name plus 1, or 0
	count uint16 // of the values that follow, see isInline
	flags uint8
}

const (
	isErased     = 1 << iota
	isInline     // the results or arguments have the handles that follow this one
	isBlock      //
	isValue      //
	isTerminated // a block ends in a terminator
	isLeaf       // an operation is known to have no regions
)

type handles struct {
	own, core []entry // below and from protocol.FirstGuestHandle
	names     map[uint32]string
}

func (c *Context) entry(h uint32) *entry {
	if !c.OK() {
		return new(entry)
	}
	if h < uint32(len(c.own)) {
		return &c.own[h]
	} else if h < protocol.FirstGuestHandle { // a type or an attribute that was converted
		return new(entry)
	}
	i := int(h - protocol.FirstGuestHandle)
	if i >= len(c.core) {
		c.core = append(c.core, make([]entry, i+1-len(c.core))...)
	}
	return &c.core[i]
}

// number gives out a handle, followed by one for a value of each type.
func (c *Context) number(flags uint8, types []uint32) uint32 {
	h := len(c.own)
	if uint64(h+len(types)) >= protocol.FirstGuestHandle {
		c.Failf("the context has used up its handles")
		return 0
	}
	if len(types) <= math.MaxUint16 {
		flags |= isInline
	}
	c.own = append(c.own, entry{count: uint16(len(types)), flags: flags})
	for _, t := range types {
		c.own = append(c.own, entry{word: t, flags: isValue})
	}
	return uint32(h)
}

// Fault says why r cannot be used as a node of c, or returns "".
func (c *Context) Fault(r Ref) string {
	switch {
	case r.id == 0:
		return "is nil"
	case r.c != c:
		return "belongs to another context"
	}
	return ""
}

// HandleFault says why r cannot be used as a handle of c, or returns "".
func (c *Context) HandleFault(r Ref) string {
	if fault := c.Fault(r); fault != "" || c.entry(r.id).flags&isErased == 0 {
		return fault
	}
	return "has been erased"
}

// ValueFault is [Context.HandleFault] for a value. Go lets any handle be converted to one.
func (c *Context) ValueFault(r Ref) string {
	if r.c == c && c.entry(r.id).flags&(isValue|isErased) == isValue {
		return ""
	}
	return cmp.Or(c.HandleFault(r), "was converted from something else; use Op.Result or Block.Arg")
}

// Value returns r's handle, and fails c if it is not one of c's values.
func (c *Context) Value(r Ref) uint32 { return c.unless(c.ValueFault(r), r, "value") }

// Node returns the number of a type or an attribute, and fails c if it is not c's.
func (c *Context) Node(r Ref, noun string) uint32 { return c.unless(c.Fault(r), r, noun) }

// Handle returns r's handle, and fails c if it is not c's or has been erased.
func (c *Context) Handle(r Ref, noun string) uint32 { return c.unless(c.HandleFault(r), r, noun) }

func (c *Context) unless(fault string, r Ref, noun string) uint32 {
	switch {
	case fault == "":
		return r.id
	case c == nil: // there is no other context to keep the error
		r.c.Failf("the %s was given to a zero handle, builder or context", noun)
	default:
		c.Failf("the %s %s", noun, fault)
	}
	return 0
}

// IsErased reports whether what a handle named is gone.
func (c *Context) IsErased(h uint32) bool { return c.entry(h).flags&isErased != 0 }

// IsBlock reports whether a handle names a block.
func (c *Context) IsBlock(h uint32) bool { return c.entry(h).flags&isBlock != 0 }

// IsTerminated reports whether a block ends in a terminator.
func (c *Context) IsTerminated(h uint32) bool { return c.entry(h).flags&isTerminated != 0 }

// IsLeaf reports whether an operation is known to have no regions.
func (c *Context) IsLeaf(h uint32) bool { return c.entry(h).flags&isLeaf != 0 }

// TypeOf returns the type of a value.
func (c *Context) TypeOf(value uint32) uint32 { return c.entry(value).word }

// NoteType records the type of a value.
func (c *Context) NoteType(value, typ uint32) {
	e := c.entry(value)
	e.word, e.flags = typ, e.flags|isValue
}

// Inline returns how many results or arguments an operation or a block has, if
// their handles are the ones that follow its own.
func (c *Context) Inline(h uint32) (count int, ok bool) {
	e := c.entry(h)
	return int(e.count), e.flags&isInline != 0
}

// ForgetArguments records that a block's arguments have changed.
func (c *Context) ForgetArguments(block uint32) { c.entry(block).flags &^= isInline }

func (e *entry) set(flag uint8, on bool) {
	if e.flags &^= flag; on {
		e.flags |= flag
	}
}

// A Record describes an operation or a block.
type Record struct {
	Handle              uint32
	Regions, Successors int
	Operands            []uint32
	Values              []uint32 // results or arguments
}

// ReadOp reads an op record into rec, whose lists it reuses.
func (c *Context) ReadOp(r *protocol.Reader, rec *Record) {
	rec.Handle = r.Word()
	name := r.Word()
	rec.Regions, rec.Successors = r.Int(), r.Int()
	operands, results := r.Int(), r.Int()
	e := c.entry(rec.Handle)
	e.word = name + 1
	e.set(isLeaf, rec.Regions == 0)
	rec.Operands = rec.Operands[:0]
	for range operands {
		rec.Operands = append(rec.Operands, c.readValue(r))
		r.Words(2)
	}
	rec.Values = c.ReadValues(r, results, rec.Values[:0])
}

// ReadBlock reads a block record.
func (c *Context) ReadBlock(r *protocol.Reader) Record {
	h := r.Word()
	c.NoteBlock(h, r.Word() != 0)
	return Record{Handle: h, Values: c.ReadValues(r, r.Count(), nil)}
}

// NoteBlock records that a handle names a block.
func (c *Context) NoteBlock(h uint32, terminated bool) {
	e := c.entry(h)
	e.flags |= isBlock
	e.set(isTerminated, terminated)
}

// ReadValues reads n values with their types, and appends them to values.
func (c *Context) ReadValues(r *protocol.Reader, n int, values []uint32) []uint32 {
	for range n {
		values = append(values, c.readValue(r))
	}
	return values
}

func (c *Context) readValue(r *protocol.Reader) uint32 {
	h := r.Word()
	c.NoteType(h, r.Word())
	return h
}

// Operation asks for the record of an operation.
func (c *Context) Operation(op uint32) (rec Record) {
	c.ReadOp(c.Ask(protocol.CmdOperation, op), &rec)
	return rec
}

// Block asks for the record of a block, and for the region that it is in.
func (c *Context) Block(block uint32) (rec Record, op uint32, region int) {
	r := c.Ask(protocol.CmdBlockOwner, block)
	op, region = r.Word(), r.Int()
	return c.ReadBlock(r), op, region
}

// Name returns the full name of an operation.
func (c *Context) Name(op uint32) string {
	if c.entry(op).word == 0 {
		c.Operation(op)
	}
	if !c.OK() {
		return ""
	}
	number := c.entry(op).word - 1
	return remember(&c.names, number, func() string { return c.Ask(protocol.CmdName, number).String() })
}

// remember returns m's value for key, which it computes the first time.
func remember[K comparable, V any](m *map[K]V, key K, compute func() V) V {
	value, ok := (*m)[key]
	if !ok {
		if value = compute(); *m == nil {
			*m = map[K]V{}
		}
		(*m)[key] = value
	}
	return value
}

// Edit runs a command that replies with changes, and follows them.
func (c *Context) Edit(command protocol.Command, words ...uint32) { c.Follow(c.Ask(command, words...)) }

// Follow reads the changes that an edit made.
func (c *Context) Follow(r *protocol.Reader) {
	for range r.Count() {
		change, e, detail := protocol.Change(r.Word()), c.entry(r.Word()), r.Word()
		switch change {
		case protocol.ChangeErased:
			e.flags |= isErased
		case protocol.ChangeEnd:
			e.set(isTerminated, detail != 0)
		case protocol.ChangeType:
			e.word = detail
		case protocol.ChangeParts:
			if e.flags&isBlock != 0 {
				e.flags &^= isInline // it may have other arguments
			}
		}
	}
}
