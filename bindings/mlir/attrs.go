package mlir

import (
	"encoding/binary"
	"iter"
	"maps"
	"math"
	"slices"

	"github.com/mlirkit/mlirkit/bindings/internal/host"
	"github.com/mlirkit/mlirkit/core/protocol"
)

// An Attr is an attribute: a constant attached to an operation. Equal attributes of
// one context are ==. A method that has no meaning for an attribute's kind returns
// a zero.
type Attr host.Ref

// Attr returns the attribute that text spells, such as "affine_map<(i, j) -> (j, i)>".
func (c *Context) Attr(text string) Attr {
	return Attr(c.host().Ref(c.host().Parse(protocol.CmdParseAttribute, text)))
}

// UnitAttr returns the attribute unit.
func (c *Context) UnitAttr() Attr { return Attr(c.make(UnitAttr, nil)) }

// BoolAttr returns true or false.
func (c *Context) BoolAttr(value bool) Attr {
	if value {
		return c.Attr("true")
	}
	return c.Attr("false")
}

// IntAttr returns a number of an integer or index type, in which it must fit: 4 : i32.
// A signless type takes signed and unsigned numbers, and ui64 takes value's bits.
func (c *Context) IntAttr(t Type, value int64) Attr {
	c.requireFit(t, value)
	return Attr(c.make(IntegerAttr, []int64{value}, c.typ(t)))
}

func (c *Context) requireFit(t Type, value int64) {
	if !t.Context().host().Fits(value, host.Ref(t).ID()) {
		c.host().Failf("%d does not fit in %v", value, t)
	}
}

// FloatAttr returns the number of a float type that is nearest to value: 1.5 : f32.
func (c *Context) FloatAttr(t Type, value float64) Attr {
	return Attr(c.make(FloatAttr, []int64{int64(math.Float64bits(value))}, c.typ(t)))
}

// StringAttr returns a string.
func (c *Context) StringAttr(text string) Attr {
	return Attr(c.host().Ref(c.stringAttr(text)))
}

func (c *Context) stringAttr(text string) uint32 {
	return c.host().Make(host.Parts{Kind: uint8(StringAttr), Text: text})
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

// DenseArrayAttr returns an array of an integer type: array<i32: 1, 2>.
func (c *Context) DenseArrayAttr(elem Type, values ...int64) Attr {
	id := c.typ(elem)
	if elem.Kind() != IntegerType {
		c.host().Failf("expected an integer type, but got %v", elem)
	}
	for _, x := range values {
		c.requireFit(elem, x)
	}
	return Attr(c.make(DenseArrayAttr, values, id))
}

// DenseInts returns the elements of a tensor or vector type of integers or indices,
// in row-major order: dense<[1, 2]> : tensor<2xi32>. One value fills the whole.
func (c *Context) DenseInts(t Type, values ...int64) Attr {
	elem := t.Elem()
	size := (elem.Width() + 7) / 8
	if elem.Kind() == IndexType {
		size = 8
	} else if elem.Kind() != IntegerType || size != 1 && size != 2 && size != 4 && size != 8 {
		return denseOf(c, t, values, c.IntAttr)
	}
	raw := make([]byte, 0, size*len(values)+8)
	for _, x := range values {
		c.requireFit(elem, x)
		raw = binary.LittleEndian.AppendUint64(raw, uint64(x))[:len(raw)+size]
	}
	return c.DenseBytes(t, raw)
}

// DenseFloats is [Context.DenseInts] for elements of a float type.
func (c *Context) DenseFloats(t Type, values ...float64) Attr {
	width := t.Elem().Width()
	if t.Elem().Kind() != FloatType || width != 32 && width != 64 {
		return denseOf(c, t, values, c.FloatAttr)
	}
	raw := make([]byte, 0, width/8*len(values))
	for _, x := range values {
		if width == 32 {
			raw = binary.LittleEndian.AppendUint32(raw, math.Float32bits(float32(x)))
		} else {
			raw = binary.LittleEndian.AppendUint64(raw, math.Float64bits(x))
		}
	}
	return c.DenseBytes(t, raw)
}

// denseOf has the core encode each element.
func denseOf[T any](c *Context, t Type, values []T, element func(Type, T) Attr) Attr {
	parts, elem := []uint32{c.typ(t)}, t.Elem()
	if elem.IsNil() {
		c.host().Failf("expected a tensor or a vector type, but got %v", t)
	}
	for _, x := range values {
		parts = append(parts, c.attr(element(elem, x)))
	}
	return Attr(c.make(DenseElementsAttr, nil, parts...))
}

// DenseBytes is [Context.DenseInts] for elements that are already encoded: each
// little-endian, in a whole number of bytes.
func (c *Context) DenseBytes(t Type, data []byte) Attr {
	parts := host.Parts{Kind: uint8(DenseElementsAttr), Refs: []uint32{c.typ(t)}, Text: string(data)}
	return Attr(c.host().Ref(c.host().Make(parts)))
}

// FileLoc returns the location of a place in a file: loc("a.go":1:2).
func (c *Context) FileLoc(file string, line, column int) Attr {
	if min(line, column) < 0 || int64(max(line, column)) > math.MaxUint32 {
		c.host().Failf("a file has no line %d, column %d", line, column)
	}
	return Attr(c.host().Ref(c.host().FileLocation(file, line, column)))
}

// IsNil reports whether a names nothing.
func (a Attr) IsNil() bool { return host.Ref(a).ID() == 0 }

// Context returns a's owner.
func (a Attr) Context() *Context { return (*Context)(host.Ref(a).Context()) }

// String returns a as MLIR text.
func (a Attr) String() string { return spell(host.Ref(a)) }

// Kind returns a's class.
func (a Attr) Kind() Kind { return Kind(describe(host.Ref(a)).Kind) }

// Type returns the type of a number or of elements, the element type of a dense
// array, or the type that a [TypeAttr] holds.
func (a Attr) Type() Type {
	h := a.Context().host()
	switch p := describe(host.Ref(a)); Kind(p.Kind) {
	case IntegerAttr, FloatAttr, TypeAttr, DenseArrayAttr, DenseElementsAttr, DenseStringsAttr,
		DenseResourceAttr, SparseAttr:
		return Type(h.Ref(p.Refs[0]))
	}
	return Type(h.Ref(0))
}

// Int returns the low 64 bits of an integer. It is sign-extended unless its type
// is unsigned or i1.
func (a Attr) Int() int64 {
	p := describe(host.Ref(a))
	if Kind(p.Kind) != IntegerAttr || len(p.Ints) == 0 {
		return 0
	}
	t := describe(host.Ref(a.Type()))
	if Kind(t.Kind) != IntegerType || t.Ints[0] >= 64 {
		return p.Ints[0]
	}
	spare := 64 - t.Ints[0]
	if t.Ints[1] == host.Unsigned || t.Ints[0] == 1 {
		return int64(uint64(p.Ints[0]) << spare >> spare)
	}
	return p.Ints[0] << spare >> spare
}

// Bool reports whether a is unit, true, or any other integer but zero.
func (a Attr) Bool() bool { return a.Kind() == UnitAttr || a.Int() != 0 }

// Float returns the float64 nearest to a float.
func (a Attr) Float() float64 {
	if p := describe(host.Ref(a)); Kind(p.Kind) == FloatAttr {
		return math.Float64frombits(uint64(p.Ints[2]))
	}
	return 0
}

// Text returns the content of a string, or the last name in a symbol reference.
func (a Attr) Text() string {
	switch p := describe(host.Ref(a)); Kind(p.Kind) {
	case StringAttr:
		return p.Text
	case SymbolRefAttr:
		return a.Context().host().Describe(p.Refs[len(p.Refs)-1]).Text
	}
	return ""
}

// maxElems bounds the list that one element, repeated, may ask for.
const maxElems = 1 << 24

// Elems returns the attributes in an array, the names in a symbol reference, or
// up to 2^24 dense elements.
func (a Attr) Elems() []Attr {
	h, p := a.Context().host(), describe(host.Ref(a))
	switch Kind(p.Kind) {
	case ArrayAttr, SymbolRefAttr:
		return refs[Attr](h, p.Refs)
	case DenseElementsAttr, DenseStringsAttr:
		count := 1.0
		for _, size := range a.Type().Shape() {
			count *= float64(size)
		}
		if count > maxElems {
			h.Failf("%v has too many elements to list", a.Type())
			return nil
		}
		elems, splat := make([]Attr, int(count)), p.Ints[0] != 0
		for i := range elems {
			if elems[i] = elems[0]; i == 0 || !splat {
				elems[i] = Attr(h.Ref(h.Ask(protocol.CmdElement, host.Ref(a).ID(), uint32(i), 0).Word()))
			}
		}
		return elems
	}
	return nil
}

// Ints returns the integers in a dense array, or [Attr.Int] of each of [Attr.Elems].
func (a Attr) Ints() []int64 {
	if a.Kind() == DenseArrayAttr && a.Type().Kind() == IntegerType {
		return append([]int64{}, describe(host.Ref(a)).Ints...)
	}
	elems := a.Elems()
	if elems == nil {
		return nil
	}
	ints := make([]int64, len(elems))
	for i, elem := range elems {
		ints[i] = elem.Int()
	}
	return ints
}

// Bytes returns dense elements as [Context.DenseBytes] takes them, or the data of a
// resource.
func (a Attr) Bytes() []byte {
	if kind := a.Kind(); kind != DenseElementsAttr && kind != DenseResourceAttr {
		return nil
	}
	return slices.Clone(a.Context().host().Ask(protocol.CmdNodeData, host.Ref(a).ID()).Data())
}

// Entries returns the names and values in a dictionary, sorted by name.
func (a Attr) Entries() iter.Seq2[string, Attr] {
	var pairs []uint32
	if p := describe(host.Ref(a)); Kind(p.Kind) == DictionaryAttr {
		pairs = p.Refs
	}
	return entries(a.Context().host(), pairs)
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
