package ir

import (
	"slices"
	"strings"
)

// Text converts between nodes and MLIR text. The IR needs it for the values
// that schemas spell and for diagnostics.
type Text interface {
	ParseType(c *Context, text string) (Type, error)
	ParseAttribute(c *Context, text string) (Attribute, error)

	// AppendNode ends a text of more than cutAfter bytes with "...", unless cutAfter is 0.
	AppendNode(dst []byte, n Node, cutAfter int) []byte
}

// A Context owns IR and knows the dialects that it may use.
type Context struct {
	// AllowUnregistered admits operations, types and attributes of dialects
	// that the context does not have.
	AllowUnregistered bool

	// Warn, if set, is given the warnings of verifiers.
	Warn func(*Diagnostic)

	// OnFree, if set, is told of each entity just before its ID is given up.
	OnFree func(kind Entity, id uint32)

	// OnRevise, if set, is told when the [Context.Revision] changes.
	OnRevise func()

	// Release is the major version of LLVM whose definitions the context uses.
	Release int

	// Whereabouts, if set, backs [Context.Elsewhere].
	Whereabouts func(name string) string

	text     Text
	dialects []*Dialect
	initials initials
	added    []*Dialect
	revision int
	budget

	uniquer
	literals  map[literalKey]Node
	bodies    map[Node][]Node
	resources resources
	distincts int64
	common    struct{ index, i1, i32, i64 Type }

	defs     []*OpDef
	defNamed map[string]*OpDef

	ops     table[opData]
	regions table[regionData]
	blocks  table[blockData]
	values  table[valueData]
	args    table[argData]
	uses    table[useData]

	links   uint32 // how many uses have been made, modulo 2^32
	indexed map[*index][]uint32
}

// Entity is a kind of mutable IR. Each kind has its own IDs, which are dense
// and are reused after erasure.
type Entity uint8

const (
	EntityOperation Entity = iota + 1
	EntityBlock
	EntityValue
)

// NewContext returns an empty context with the given dialects and no limit on
// its memory.
func NewContext(text Text, dialects []*Dialect) *Context {
	c := &Context{
		text:     text,
		dialects: slices.Clone(dialects),
		literals: map[literalKey]Node{},
		defNamed: map[string]*OpDef{},
		indexed:  map[*index][]uint32{},
	}
	for i, d := range dialects {
		c.initials.add(d.Name(), i)
	}
	c.budget.tables = c
	c.uniquer.init()
	c.common.index = Type{c.intern(IndexType, nil, nil, "")}
	c.common.i1, c.common.i32, c.common.i64 = c.Int(1), c.Int(32), c.Int(64)
	return c
}

// Text returns what the context was given to read and write text with.
func (c *Context) Text() Text { return c.text }

// Revision counts the changes, outside any operation, that can make valid IR invalid or
// the reverse: a type gets its body, or the context a dialect. What is remembered of a
// check holds for one revision.
func (c *Context) Revision() int { return c.revision }

func (c *Context) revise() {
	if c.revision++; c.OnRevise != nil {
		c.OnRevise()
	}
}

// Elsewhere returns the words to add to the message that the context has no
// operation, type or attribute of a name: where to find one, or nothing.
func (c *Context) Elsewhere(name string) string {
	if c.Whereabouts == nil {
		return ""
	}
	return c.Whereabouts(name)
}

type literalKey struct {
	text   string
	isType bool
}

// TypeLiteral returns the type that a schema or a dialect spells as text. It
// parses each text once, and refuses one that is not a type.
func (c *Context) TypeLiteral(text string) Type { return Type{c.literal(literalKey{text, true})} }

// AttrLiteral is [Context.TypeLiteral] for attributes.
func (c *Context) AttrLiteral(text string) Attribute {
	return Attribute{c.literal(literalKey{text, false})}
}

func (c *Context) literal(key literalKey) Node {
	if n, ok := c.literals[key]; ok {
		return n
	}
	var n Node
	var err error
	if key.isType {
		var t Type
		t, err = c.text.ParseType(c, key.text)
		n = t.Node
	} else {
		var a Attribute
		a, err = c.text.ParseAttribute(c, key.text)
		n = a.Node
	}
	if err != nil {
		if full := c.ErrMemory(); strings.HasSuffix(err.Error(), string(full)) {
			panic(full)
		}
		panic(Refusal("invalid literal " + key.text + ": " + err.Error()))
	}
	c.literals[key] = n
	return n
}
