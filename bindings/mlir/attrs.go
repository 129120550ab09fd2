package mlir

import (
	"iter"
	"maps"
	"slices"

	"github.com/mlirkit/mlirkit/bindings/internal/host"
	"github.com/mlirkit/mlirkit/core/protocol"
)

// An Attr is an attribute: a constant attached to an operation. Equal attributes of
// one context are ==. The package's section on kinds says what comes of a method
// that is not for an attribute's kind.
type Attr host.Ref

// ParseAttr returns the attribute that text spells, such as "affine_map<(i, j) -> (j, i)>",
// or an [*Error].
func (c *Context) ParseAttr(text string) (Attr, error) {
	id, err := c.host().Parse(protocol.CmdParseAttribute, text)
	return Attr(c.host().Ref(id)), err
}

// Attr is [Context.ParseAttr] for text that is known to be right: the context keeps an error.
func (c *Context) Attr(text string) Attr {
	a, err := c.ParseAttr(text)
	c.keep(err)
	return a
}

// UnitAttr returns the attribute unit.
func (c *Context) UnitAttr() Attr { return Attr(c.make(UnitAttr, nil)) }

// StringAttr returns a string.
func (c *Context) StringAttr(text string) Attr {
	return Attr(c.host().Ref(c.stringAttr(text)))
}

func (c *Context) stringAttr(text string) uint32 {
	return c.host().Make(host.Parts{Kind: uint8(StringAttr), Text: text})
}

// TypedStringAttr returns a string that has a type: "text" : !my.string.
func (c *Context) TypedStringAttr(t Type, text string) Attr {
	return Attr(c.makeText(StringAttr, nil, text, c.typ(t)))
}

// TypeAttr returns an attribute that holds a type.
func (c *Context) TypeAttr(t Type) Attr { return Attr(c.make(TypeAttr, nil, c.typ(t))) }

// SymbolRefAttr returns a reference to a symbol: @root::@nested.
func (c *Context) SymbolRefAttr(root string, nested ...string) Attr {
	return Attr(c.make(SymbolRefAttr, nil, numbers(append([]string{root}, nested...), c.stringAttr)...))
}

// ArrayAttr returns [elems...].
func (c *Context) ArrayAttr(elems ...Attr) Attr {
	return Attr(c.make(ArrayAttr, nil, numbers(elems, c.attr)...))
}

// DictionaryAttr returns {name = value, ...}.
func (c *Context) DictionaryAttr(entries map[string]Attr) Attr {
	var parts []uint32
	for _, name := range slices.Sorted(maps.Keys(entries)) {
		parts = append(parts, c.stringAttr(name), c.attr(entries[name]))
	}
	return Attr(c.make(DictionaryAttr, nil, parts...))
}

// StridedLayoutAttr returns strided<[strides...], offset: offset>. Each may be [Dynamic].
func (c *Context) StridedLayoutAttr(strides []int64, offset int64) Attr {
	return Attr(c.make(StridedLayoutAttr, slices.Concat([]int64{offset}, strides)))
}

// DistinctAttr returns an attribute that equals no other: distinct[0]<referenced>.
func (c *Context) DistinctAttr(referenced Attr) Attr {
	return Attr(c.make(DistinctAttr, nil, c.attr(referenced)))
}

// OpaqueAttr returns an attribute of an unregistered dialect: #dialect<body> : t. A nil t is none.
func (c *Context) OpaqueAttr(t Type, dialect, body string) Attr {
	if t.IsNil() {
		t = c.None()
	}
	return Attr(c.makeText(OpaqueAttr, nil, body, c.stringAttr(dialect), c.typ(t)))
}

// IsNil reports whether a names nothing.
func (a Attr) IsNil() bool { return host.Ref(a).ID() == 0 }

// Context returns a's owner.
func (a Attr) Context() *Context { return (*Context)(host.Ref(a).Context()) }

// String returns a as MLIR text.
func (a Attr) String() string { return spell(host.Ref(a)) }

// Kind returns a's class.
func (a Attr) Kind() Kind { return Kind(describe(host.Ref(a)).Kind) }

// Type returns the type of a number, of elements, of an opaque attribute or of a string that has
// one; the element type of a dense array; or the type that a [TypeAttr] holds.
func (a Attr) Type() Type {
	if a.Kind() == OpaqueAttr {
		return Type(part(host.Ref(a), 1, OpaqueAttr))
	}
	return Type(part(host.Ref(a), 0, IntegerAttr, FloatAttr, StringAttr, TypeAttr, DenseArrayAttr, DenseElementsAttr,
		DenseStringsAttr, DenseResourceAttr, SparseAttr))
}

// Text returns the content of a string, or the last name in a symbol reference.
func (a Attr) Text() string {
	p, _ := expect(host.Ref(a), "Text", StringAttr, SymbolRefAttr)
	if Kind(p.Kind) == SymbolRefAttr {
		p = a.Context().host().Describe(p.Refs[len(p.Refs)-1])
	}
	return p.Text
}

// StridedLayout returns the strides and the offset of a strided layout.
func (a Attr) StridedLayout() (strides []int64, offset int64) {
	if p, ok := expect(host.Ref(a), "StridedLayout", StridedLayoutAttr); ok {
		return slices.Clone(p.Ints[1:]), p.Ints[0]
	}
	return nil, 0
}

// Referenced returns what a distinct attribute refers to.
func (a Attr) Referenced() Attr { return Attr(part(host.Ref(a), 0, DistinctAttr)) }

// Opaque returns the parts of an attribute of an unregistered dialect.
func (a Attr) Opaque() (dialect, body string) { return opaque(host.Ref(a), OpaqueAttr) }

// Definition is [Type.Definition] for a dialect's attribute.
func (a Attr) Definition() (name string, params []Attr) { return definition(host.Ref(a), DialectAttr) }

// Entries returns the names and values in a dictionary, sorted by name.
func (a Attr) Entries() iter.Seq2[string, Attr] {
	p, _ := expect(host.Ref(a), "Entries", DictionaryAttr)
	return entries(a.Context().host(), p.Refs)
}

func entries(h *host.Context, pairs []uint32) iter.Seq2[string, Attr] {
	return func(yield func(string, Attr) bool) {
		for pair := range slices.Chunk(pairs, 2) {
			if name := h.Describe(pair[0]).Text; !h.OK() || !yield(name, Attr(h.Ref(pair[1]))) {
				return
			}
		}
	}
}
