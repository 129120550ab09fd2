package mlir

import (
	"maps"
	"math"
	"reflect"
	"slices"

	"github.com/mlirkit/mlirkit/bindings/internal/host"
	"github.com/mlirkit/mlirkit/core/protocol"
)

// A Builder is a place for new operations: the end of a block, or just before an
// operation. It is the first argument of every typed builder.
type Builder host.Ref

// A Body builds the operations of a region's first block, whose arguments are args.
// It is called before the builder that takes it returns, unless the context has
// failed. A nil Body leaves the region empty. A panic in it reaches the builder's
// caller; what was built until then stays, and the context is still usable.
type Body func(b Builder, args []Value)

// End returns a builder that appends to b.
func (b Block) End() Builder {
	h, id := b.open()
	return Builder(h.Ref(id))
}

// Start returns a builder that inserts before the operations that b has now.
func (b Block) Start() Builder {
	if first := b.First(); !first.IsNil() {
		return Builder(first)
	}
	return b.End()
}

// surroundings returns op's block, and fails the context if there is none.
func (op Op) surroundings() Block {
	b := op.Block()
	if b.IsNil() {
		op.Context().host().Failf("cannot insert next to an operation that is in no block")
	}
	return b
}

// Before returns a builder that inserts just before op. What it builds gets op's location,
// unless [Context.SetLocation] or [WithCallerLocations] gives one.
func (op Op) Before() Builder {
	h, id := op.open()
	op.surroundings()
	return Builder(h.Beside(id, id))
}

// After is [Op.Before] for the place between op and what follows it now.
func (op Op) After() Builder {
	h, id := op.open()
	b := op.surroundings()
	if next := h.Ask(protocol.CmdOperations, host.Ref(b).ID(), id, 0, 1).Word(); next != 0 {
		return Builder(h.Beside(next, id))
	}
	return Builder(h.Beside(host.Ref(b).ID(), id))
}

// Context returns the context that b builds in.
func (b Builder) Context() *Context { return (*Context)(host.Ref(b).Context()) }

// Block returns the block that b builds in.
func (b Builder) Block() Block {
	h, anchor := b.Context().host(), host.Ref(b).ID()
	if h.IsBlock(anchor) {
		return Block(h.Ref(anchor))
	}
	return Op(h.Ref(anchor)).Block()
}

// Move takes op from where it is to b's place.
func (b Builder) Move(op Op) {
	h, id := b.Context().host(), b.Context().op(op)
	h.Edit(protocol.CmdMove, id, h.Handle(host.Ref(b), "builder's place"), 0)
}

// Clone inserts a copy of op and of all that is in it.
func (b Builder) Clone(op Op) Op {
	h, id := b.Context().host(), b.Context().op(op)
	h.Anchor(host.Ref(b), h.Name(id))
	clone := Op(h.Ref(h.Ask(protocol.CmdClone, id).Word()))
	b.Move(clone)
	return clone
}

// State is an operation as its generic form spells it.
type State struct {
	Operands   []Value
	Results    []Type
	Attrs      map[string]Attr
	Successors []Block
	Regions    int // how many; they start empty
}

// Create inserts any operation, even an unregistered one. It infers nothing.
func (b Builder) Create(name string, s State) Op {
	c, h := b.Context(), b.Context().host()
	if name == "" {
		h.Failf("an operation's name cannot be empty")
	}
	if s.Regions < 0 || s.Regions > math.MaxInt32 {
		h.Failf("'%s' cannot have %d regions", name, s.Regions)
	}
	d := host.Draft{
		Name:       name,
		Regions:    s.Regions,
		Operands:   numbers(s.Operands, c.value),
		Results:    numbers(s.Results, c.typ),
		Successors: numbers(s.Successors, c.block),
	}
	for _, key := range slices.Sorted(maps.Keys(s.Attrs)) {
		if key == "" {
			h.Failf("an attribute's name cannot be empty")
		}
		d.Attr(key, c.attr(s.Attrs[key]))
	}
	return Op(h.Ref(h.Stamp(host.Ref(b), &d)))
}

// Args are the arguments of [Builder.Build], by the names that the parameters have
// in Python. Each is a [Value], a [Block], a [Type], an [Attr], an integer, a
// float, a bool, a string, nil, or a slice of those. A plain value stands for the
// attribute that the parameter takes: "x" for #gpu<dim x>, 4 for 4 : index.
type Args map[string]any

// Build inserts the registered operation of a name, such as "gpu.all_reduce". It is
// for names that are not known until the program runs; the typed builders are
// faster. Result types are inferred where they can be, and a linalg named
// operation is given its body.
func (b Builder) Build(name string, args Args) Op {
	c, h := b.Context(), b.Context().host()
	anchor := h.Anchor(host.Ref(b), name)
	var words protocol.Writer
	words.String(name)
	words.Word(anchor, h.LocationAt(host.Ref(b)), uint32(len(args)))
	for _, parameter := range slices.Sorted(maps.Keys(args)) {
		words.String(parameter)
		if !c.writeArg(&words, args[parameter], false) {
			h.Failf("parameter '%s' of %s cannot be a %T", parameter, name, args[parameter])
		}
	}
	r := h.Do(protocol.CmdBuild, func(w *protocol.Writer) { w.Bytes = append(w.Bytes, words.Bytes...) })
	op := Op(h.Ref(r.Word()))
	if h.IsBlock(anchor) {
		h.Block(anchor) // to learn whether it now ends in a terminator
	}
	return op
}

// writeArg writes a tagged argument, and reports whether it is of a known sort.
func (c *Context) writeArg(w *protocol.Writer, arg any, inList bool) bool {
	switch arg := arg.(type) {
	case nil:
		w.Word(uint32(protocol.TagNone))
	case Value:
		w.Word(uint32(protocol.TagValue), c.value(arg))
	case Block:
		w.Word(uint32(protocol.TagBlock), c.block(arg))
	case Type:
		w.Word(uint32(protocol.TagNode), c.typ(arg))
	case Attr:
		w.Word(uint32(protocol.TagNode), c.attr(arg))
	default:
		return c.writePlain(w, reflect.ValueOf(arg), inList)
	}
	return true
}

func (c *Context) writePlain(w *protocol.Writer, v reflect.Value, inList bool) bool {
	switch {
	case v.CanInt():
		w.Word(uint32(protocol.TagInt))
		w.Long(v.Int())
	case v.CanUint():
		w.Word(uint32(protocol.TagInt))
		w.Long(int64(v.Uint()))
	case v.CanFloat():
		w.Word(uint32(protocol.TagFloat))
		w.Long(int64(math.Float64bits(v.Float())))
	case v.Kind() == reflect.Bool:
		w.Word(uint32(protocol.TagBool))
		w.Bool(v.Bool())
	case v.Kind() == reflect.String:
		w.Word(uint32(protocol.TagString))
		w.String(v.String())
	case v.Kind() == reflect.Slice && !inList:
		w.Word(uint32(protocol.TagList), uint32(v.Len()))
		for i := range v.Len() {
			if !c.writeArg(w, v.Index(i).Interface(), true) {
				return false
			}
		}
	default:
		return false
	}
	return true
}
