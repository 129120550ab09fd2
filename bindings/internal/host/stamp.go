package host

import (
	"runtime"

	"github.com/mlirkit/mlirkit/core/protocol"
)

// A Draft is an operation that is about to be built.
type Draft struct {
	Name    string
	Flags   uint32 // of protocol.CmdPrepare
	Regions int

	// ReadsAttrs says that the values of the attributes decide the result types
	// or the body, and so belong to the template.
	ReadsAttrs bool

	// ResultOnly says that the operation's handle will serve only to reach its results,
	// so the core need not learn it.
	ResultOnly bool

	Operands, Successors, Results []uint32
	OperandGroups, ResultGroups   []uint32 // lengths, if the operation records them
	AttrNames                     []string
	Attrs                         []uint32
}

// Attr adds an attribute.
func (d *Draft) Attr(name string, value uint32) {
	d.AttrNames, d.Attrs = append(d.AttrNames, name), append(d.Attrs, value)
}

// A template is the core's answer to all drafts of one shape.
type template struct {
	number     uint32
	terminator bool
	results    []uint32
}

// A callSite is enough frames to reach from a builder to the user's call.
type callSite [8]uintptr

type stamps struct {
	draft     Draft
	key       protocol.Writer // scratch space
	templates map[string]*template
	location  uint32
	sites     map[callSite]uint32
}

// Draft returns an empty draft of a usable context, valid until the next one.
func (c *Context) Draft(name string) *Draft {
	d := &c.draft
	d.Name, d.Flags, d.Regions, d.ReadsAttrs, d.ResultOnly = name, 0, 0, false, false
	d.Operands, d.Successors, d.Results = d.Operands[:0], d.Successors[:0], d.Results[:0]
	d.OperandGroups, d.ResultGroups = d.OperandGroups[:0], d.ResultGroups[:0]
	d.AttrNames, d.Attrs = d.AttrNames[:0], d.Attrs[:0]
	return d
}

// SetLocation sets the location of what is built from now on; 0 is the default.
func (c *Context) SetLocation(location uint32) {
	if c.OK() {
		c.location = location
	}
}

// Location returns the location for something that is being built.
func (c *Context) Location() uint32 {
	switch {
	case !c.OK():
		return 0
	case c.location != 0 || !c.settings.CallerLocations:
		return c.location
	}
	var site callSite
	n := runtime.Callers(2, site[:])
	return remember(&c.sites, site, func() uint32 {
		callers := site
		if frame, ok := userFrame(callers[:n]); ok {
			return c.FileLocation(frame.File, frame.Line, 0)
		}
		return 0
	})
}

// LocationAt is [Context.Location] for what a builder builds.
func (c *Context) LocationAt(builder Ref) uint32 {
	if location := c.Location(); location != 0 {
		return location
	}
	return builder.location
}

// Anchor returns the handle of a block to append to or of an operation to insert
// before, and fails c if the named operation cannot go there.
func (c *Context) Anchor(at Ref, name string) uint32 {
	h := c.Handle(at, "builder's place")
	if c.IsTerminated(h) {
		c.Failf("cannot insert '%s' at the end of a block that already has a terminator", name)
	}
	return h
}

// Stamp queues the building of d at an anchor, and returns the operation's handle.
// Only the first draft of each shape waits for the core.
func (c *Context) Stamp(at Ref, d *Draft) uint32 {
	anchor, location := c.Anchor(at, d.Name), c.LocationAt(at)
	if !c.OK() {
		return 0
	}
	t := c.template(d, location)
	var flags uint8
	if d.Regions == 0 {
		flags = isLeaf
	} else {
		c.takeRoom(anchor)
	}
	op := c.number(flags, t.results)
	if !c.OK() {
		return 0
	}
	if d.Regions > 0 {
		c.noteInside(op, anchor)
	}
	if t.terminator && c.IsBlock(anchor) {
		c.entry(anchor).flags |= isTerminated
	}
	w := &c.request
	w.Word(uint32(protocol.CmdStamp), t.number, anchor, location)
	if d.ResultOnly && len(t.results) == 1 {
		w.Word(0)
	} else {
		w.Word(op)
	}
	for i := range t.results {
		w.Word(op + 1 + uint32(i))
	}
	w.Word(d.Operands...)
	w.Word(d.Successors...)
	w.Word(d.Attrs...)
	c.queued()
	return op
}

// writeShape writes the words of protocol.CmdPrepare.
func (c *Context) writeShape(w *protocol.Writer, d *Draft, location uint32, withValues bool) {
	w.String(d.Name)
	w.Word(d.Flags, location, uint32(d.Regions), uint32(len(d.Successors)), uint32(len(d.Operands)))
	for _, v := range d.Operands {
		w.Word(c.TypeOf(v))
	}
	writeList(w, d.Results)
	writeList(w, d.OperandGroups)
	writeList(w, d.ResultGroups)
	w.Int(len(d.Attrs))
	for i, name := range d.AttrNames {
		if w.String(name); withValues {
			w.Word(d.Attrs[i])
		}
	}
}

func (c *Context) template(d *Draft, location uint32) *template {
	c.key.Bytes = c.key.Bytes[:0]
	c.writeShape(&c.key, d, 0, d.ReadsAttrs)
	if t := c.templates[string(c.key.Bytes)]; t != nil {
		return t
	}
	return remember(&c.templates, string(c.key.Bytes), func() *template {
		r := c.Do(protocol.CmdPrepare, func(w *protocol.Writer) { c.writeShape(w, d, location, true) })
		t := &template{number: r.Word(), terminator: r.Word() != 0}
		for range r.Count() {
			t.results = append(t.results, r.Word())
		}
		return t
	})
}

// AppendBlock queues the adding of a block to a region of an operation, which exists,
// and returns the block's handle.
func (c *Context) AppendBlock(at Ref, region int, types []uint32) uint32 {
	op, location := at.id, c.LocationAt(at)
	if !c.OK() {
		return 0
	}
	block := c.number(isBlock, types)
	c.noteInside(block, op)
	c.Queue(protocol.CmdAppendBlock, func(w *protocol.Writer) {
		w.Word(op, uint32(region), block, uint32(len(types)))
		for i, t := range types {
			w.Word(t, location, block+1+uint32(i))
		}
	})
	return block
}
