package host

import (
	"strings"

	"github.com/mlirkit/mlirkit/core/protocol"
)

// Parts are what a type or an attribute is made of, as core/ir's Kind lays out.
type Parts struct {
	Kind uint8
	Def  string // the full name of a dialect's type or attribute
	Ints []int64
	Refs []uint32
	Text string
}

// The kinds that this package makes or reads itself.
const (
	integerType       = 1
	stringAttr        = 18
	denseResourceAttr = 29
	distinctAttr      = 31
	fileLoc           = 35
)

// longestKey bounds the requests whose answers are remembered.
const longestKey = 512

type nodes struct {
	described map[uint32]*Parts
	made      map[string]uint32
	parsed    map[spelling]uint32
	aliases   map[scalar]uint32
	parts     protocol.Writer // scratch space
}

type spelling struct {
	command protocol.Command
	text    string
}

// A scalar is a number, or a string if it has no type.
type scalar struct {
	typ  uint32
	bits int64
	text string
}

// Make returns the node with the given parts.
func (c *Context) Make(p Parts) uint32 {
	if !c.OK() {
		return 0
	}
	w := &c.parts
	w.Bytes = w.Bytes[:0]
	w.Word(uint32(p.Kind))
	w.String(p.Def)
	w.Int(len(p.Ints))
	for _, x := range p.Ints {
		w.Long(x)
	}
	writeList(w, p.Refs)
	w.String(p.Text)
	key := w.Bytes
	if id, ok := c.made[string(key)]; ok {
		return id
	}
	id := c.Do(protocol.CmdMake, func(w *protocol.Writer) { w.Bytes = append(w.Bytes, key...) }).Word()
	if len(key) > longestKey {
		w.Bytes = nil
		return id
	} else if p.Kind == distinctAttr || p.Kind == denseResourceAttr { // a new one each time
		return id
	}
	return remember(&c.made, string(key), func() uint32 { return id })
}

func writeList(w *protocol.Writer, words []uint32) {
	w.Int(len(words))
	w.Word(words...)
}

// Parse returns the type or the attribute that text spells. After an error the context stays usable.
func (c *Context) Parse(command protocol.Command, text string) (uint32, error) {
	key := spelling{command, text}
	if c.OK() {
		if id, ok := c.parsed[key]; ok {
			return id, nil
		}
	}
	r, err := c.Try(command, func(w *protocol.Writer) { w.String(text) })
	// A distinct attribute is a new one each time.
	if err != nil || len(text) > longestKey || strings.Contains(text, "distinct") {
		return r.Word(), err
	}
	return remember(&c.parsed, key, r.Word), nil
}

// Describe returns the parts of a node, which the caller must not change. Those of
// node 0 are empty.
func (c *Context) Describe(node uint32) *Parts {
	if node == 0 || !c.OK() {
		return new(Parts)
	}
	return remember(&c.described, node, func() *Parts {
		r := c.Ask(protocol.CmdDescribe, node)
		r.Word()
		p := &Parts{Kind: uint8(r.Word()), Def: r.String()}
		for range r.Count() {
			p.Ints = append(p.Ints, r.Long())
		}
		for range r.Count() {
			p.Refs = append(p.Refs, r.Word())
		}
		p.Text = r.String()
		return p
	})
}

// Number returns an alias of the attribute of an integer, index or float type with
// the given bits, which for a float are those of a float64. An alias serves in
// commands, and costs no crossing, but must not reach the user.
func (c *Context) Number(typ uint32, bits int64) uint32 {
	return c.alias(scalar{typ: typ, bits: bits})
}

// String returns an alias of a string attribute.
func (c *Context) String(text string) uint32 {
	if len(text) > longestKey {
		return c.Make(Parts{Kind: stringAttr, Text: text})
	}
	return c.alias(scalar{text: text})
}

func (c *Context) alias(s scalar) uint32 {
	if !c.OK() {
		return 0
	}
	return remember(&c.aliases, s, func() uint32 {
		alias, w := protocol.FirstAlias+uint32(len(c.aliases)), &c.request
		if s.typ == 0 {
			w.Word(uint32(protocol.CmdString), alias)
			w.String(s.text)
		} else {
			w.Word(uint32(protocol.CmdNumber), alias, s.typ)
			w.Long(s.bits)
		}
		c.queued()
		return alias
	})
}

// FileLocation returns the location of a place in a file.
func (c *Context) FileLocation(file string, line, column int) uint32 {
	name := c.Make(Parts{Kind: stringAttr, Text: file})
	at := []int64{int64(line), int64(column), int64(line), int64(column)}
	return c.Make(Parts{Kind: fileLoc, Ints: at, Refs: []uint32{name}})
}

// The signedness of an integer type, which is its second number.
const (
	signed   = 1
	unsigned = 2
)

// Fits reports whether value is a number of a type. A signless integer type takes
// signed and unsigned ones, one of 64 bits takes any bits, and so does any other type.
func (c *Context) Fits(value int64, typ uint32) bool {
	p := c.Describe(typ)
	if p.Kind != integerType || p.Ints[0] == 64 {
		return true
	}
	width, signedness := p.Ints[0], p.Ints[1]
	asSigned := value == 0 || width > 0 && value>>(width-1) == value>>63
	asUnsigned := value >= 0 && value>>width == 0
	return asSigned && signedness != unsigned || asUnsigned && signedness != signed
}
