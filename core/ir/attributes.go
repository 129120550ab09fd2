package ir

import (
	"slices"
	"unsafe"

	"github.com/mlirkit/mlirkit/core/number"
)

// An Attribute is a constant attached to an operation or a type.
type Attribute struct{ Node }

// Unit returns the attribute unit.
func (c *Context) Unit() Attribute { return Attribute{c.intern(UnitAttr, nil, nil, "")} }

// Integer returns an attribute such as -1 : i32, cut or sign-extended to the
// width of t, an integer or index type.
func (c *Context) Integer(t Type, value int64) Attribute {
	if width := t.Width(); width <= 64 {
		bits := value & int64(^uint64(0)>>(64-width))
		return Attribute{c.intern(IntegerAttr, []int64{bits}, []Node{t.Node}, "")}
	}
	if value < 0 {
		return c.BigInteger(t, number.Int{uint64(-value)}.Negate(t.Width()))
	}
	return c.BigInteger(t, number.Int{uint64(value)})
}

// BigInteger returns the integer attribute of type t with the given bits, cut
// or zero-extended to t's width.
func (c *Context) BigInteger(t Type, bits number.Int) Attribute {
	bits = bits.Truncate(t.Width())
	words := unsafe.Slice((*int64)(unsafe.Pointer(unsafe.SliceData(bits))), len(bits))
	return Attribute{c.intern(IntegerAttr, words, []Node{t.Node}, "")}
}

// I32 returns value : i32.
func (c *Context) I32(value int64) Attribute { return c.Integer(c.common.i32, value) }

// I64 returns value : i64.
func (c *Context) I64(value int64) Attribute { return c.Integer(c.common.i64, value) }

// Bool returns true or false, which are the integer attributes of type i1.
func (c *Context) Bool(value bool) Attribute { return c.Integer(c.common.i1, flag(value)) }

// IsBool reports whether a is true or false.
func (a Attribute) IsBool() bool { return a.Kind() == IntegerAttr && a.Type().IsInt(1) }

// Bool reports whether a is an integer attribute other than zero.
func (a Attribute) Bool() bool { return a.Kind() == IntegerAttr && !a.Bits().IsZero() }

// Int returns the low 64 bits of an integer attribute, sign-extended unless
// its type is unsigned, or the value of an enum attribute.
func (a Attribute) Int() int64 {
	if a.Kind() == DialectAttr && len(a.n.refs) == 1 {
		a = Attribute{a.n.refs[0]}
	}
	if a.Kind() != IntegerAttr {
		return 0
	}
	t, bits := Type{a.n.refs[0]}, a.n.ints[0]
	if width := t.Width(); width < 64 && t.Signedness() != Unsigned {
		return bits << (64 - width) >> (64 - width)
	}
	return bits
}

// EnumCase returns the spelling of an enum attribute's value, or "".
func (a Attribute) EnumCase() string {
	def := a.Def()
	if def == nil || len(def.Params) != 1 || def.Params[0].Enum == nil {
		return ""
	}
	name, _ := def.Params[0].Enum.Format(uint64(a.Int()))
	return name
}

// Uint returns the low 64 bits of an integer attribute, zero-extended.
func (a Attribute) Uint() uint64 { return uint64(a.intIf(IntegerAttr, 0)) }

// Bits returns the bits of an integer or floating-point attribute.
func (a Attribute) Bits() number.Int {
	if k := a.Kind(); k != IntegerAttr && k != FloatAttr {
		return nil
	}
	return unsafe.Slice((*uint64)(unsafe.Pointer(unsafe.SliceData(a.n.ints))), len(a.n.ints))
}

// FloatBits returns the floating-point attribute of type t with the given bits.
func (c *Context) FloatBits(t Type, bits number.Bits) Attribute {
	return Attribute{c.intern(FloatAttr, []int64{int64(bits[0]), int64(bits[1])}, []Node{t.Node}, "")}
}

// FloatValue returns the floating-point attribute of type t nearest to value.
func (c *Context) FloatValue(t Type, value float64) Attribute {
	return c.FloatBits(t, t.Format().FromFloat64(value))
}

// FloatBits returns the bits of a floating-point attribute.
func (a Attribute) FloatBits() number.Bits {
	return number.Bits{uint64(a.intIf(FloatAttr, 0)), uint64(a.intIf(FloatAttr, 1))}
}

// Float returns the value of a floating-point attribute, rounded to a float64.
func (a Attribute) Float() float64 { return a.Type().Format().Float64(a.FloatBits()) }

// Str returns an attribute such as "text".
func (c *Context) Str(text string) Attribute { return Attribute{c.intern(StringAttr, nil, nil, text)} }

// TypedStr returns an attribute such as "text" : i32.
func (c *Context) TypedStr(text string, t Type) Attribute {
	if t.IsNil() || t.Kind() == NoneType {
		return c.Str(text)
	}
	return Attribute{c.intern(StringAttr, nil, []Node{t.Node}, text)}
}

// Str returns the value of a string attribute.
func (a Attribute) Str() string {
	if a.Kind() != StringAttr {
		return ""
	}
	return a.n.text
}

// TypeAttr returns t as an attribute.
func (c *Context) TypeAttr(t Type) Attribute {
	return Attribute{c.intern(TypeAttr, nil, []Node{t.Node}, "")}
}

// TypeValue returns the type that a TypeAttr holds.
func (a Attribute) TypeValue() Type { return Type{a.refIf(TypeAttr, 0)} }

// Type returns the type of a typed attribute, and nil for any other.
func (a Attribute) Type() Type {
	switch a.Kind() {
	case IntegerAttr, FloatAttr, DenseElementsAttr, DenseStringsAttr, DenseResourceAttr, SparseAttr:
		return Type{a.n.refs[0]}
	case OpaqueAttr:
		return Type{a.n.refs[1]}
	case StringAttr:
		if len(a.n.refs) == 0 {
			return a.n.ctx.None()
		}
		return Type{a.n.refs[0]}
	case DialectAttr:
		if a.n.def.Has("TypedAttr") {
			return a.Param("type").AsType()
		}
	}
	return Type{}
}

// Array returns an attribute such as [1, "two"].
func (c *Context) Array(elems []Attribute) Attribute {
	return Attribute{c.intern(ArrayAttr, nil, Nodes(elems), "")}
}

// I64Array returns an array of i64 attributes: [1, 2].
func (c *Context) I64Array(values []int64) Attribute {
	elems := make([]Attribute, len(values))
	for i, v := range values {
		elems[i] = c.I64(v)
	}
	return c.Array(elems)
}

// Elems returns the elements of an array attribute.
func (a Attribute) Elems() []Attribute { return view[Attribute](a.refsIf(ArrayAttr, 0)) }

// SymbolRef returns an attribute such as @root::@nested.
func (c *Context) SymbolRef(root string, nested ...string) Attribute {
	var room [4]Node
	refs := append(room[:0], c.Str(root).Node)
	for _, name := range nested {
		refs = append(refs, c.Str(name).Node)
	}
	return Attribute{c.intern(SymbolRefAttr, nil, refs, "")}
}

// SymbolPath returns the names in a symbol reference, as string attributes.
func (a Attribute) SymbolPath() []Attribute { return view[Attribute](a.refsIf(SymbolRefAttr, 0)) }

// IsFlatSymbolRef reports whether a is a symbol reference of one name.
func (a Attribute) IsFlatSymbolRef() bool { return len(a.SymbolPath()) == 1 }

// SymbolRoot returns the first name in a symbol reference.
func (a Attribute) SymbolRoot() string { return a.refIf(SymbolRefAttr, 0).Text() }

// StridedLayout returns an attribute such as strided<[4, 1], offset: ?>.
func (c *Context) StridedLayout(offset int64, strides []int64) Attribute {
	return Attribute{c.intern(StridedLayoutAttr, slices.Concat([]int64{offset}, strides), nil, "")}
}

// Offset returns that of a strided layout.
func (a Attribute) Offset() int64 { return a.intIf(StridedLayoutAttr, 0) }

// Strides returns those of a strided layout.
func (a Attribute) Strides() []int64 {
	if a.Kind() != StridedLayoutAttr {
		return nil
	}
	return a.n.ints[1:]
}

// NewDistinct returns an attribute that refers to a and equals no other:
// distinct[0]<a>.
func (c *Context) NewDistinct(a Attribute) Attribute {
	c.distincts++
	return Attribute{c.intern(DistinctAttr, []int64{c.distincts}, []Node{a.Node}, "")}
}

// Referenced returns what a distinct attribute refers to.
func (a Attribute) Referenced() Attribute { return Attribute{a.refIf(DistinctAttr, 0)} }

// OpaqueAttr returns an attribute of an unregistered dialect:
// #dialect<body> : t. A nil t is none.
func (c *Context) OpaqueAttr(dialect, body string, t Type) Attribute {
	if t.IsNil() {
		t = c.None()
	}
	return Attribute{c.intern(OpaqueAttr, nil, []Node{c.Str(dialect).Node, t.Node}, body)}
}
