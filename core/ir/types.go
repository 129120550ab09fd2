package ir

import (
	"math"
	"slices"

	"github.com/mlirkit/mlirkit/core/number"
)

// A Type is the type of a value. Constructors do not check their arguments;
// [CheckBuiltin] does.
type Type struct{ Node }

// Dynamic stands for a size, a stride or an offset that is not known: "?".
const Dynamic = math.MinInt64

// MaxIntegerWidth is the width of the widest integer type.
const MaxIntegerWidth = 1<<24 - 1

// Signedness tells i32, si32 and ui32 apart.
type Signedness uint8

const (
	Signless Signedness = iota
	Signed
	Unsigned
)

// IntegerType returns a type such as i32, si8 or ui64.
func (c *Context) IntegerType(width int, s Signedness) Type {
	return Type{c.intern(IntegerType, []int64{int64(width), int64(s)}, nil, "")}
}

// Int returns the signless integer type of the given width.
func (c *Context) Int(width int) Type { return c.IntegerType(width, Signless) }

// Index returns the type index.
func (c *Context) Index() Type { return c.common.index }

// Float returns a type such as f32.
func (c *Context) Float(f number.Format) Type {
	return Type{c.intern(FloatType, []int64{int64(f)}, nil, "")}
}

// None returns the type none.
func (c *Context) None() Type { return Type{c.intern(NoneType, nil, nil, "")} }

// Function returns a type such as (i32, f32) -> i1.
func (c *Context) Function(inputs, results []Type) Type {
	var room [16]Node
	refs := append(append(room[:0], Nodes(inputs)...), Nodes(results)...)
	return Type{c.intern(FunctionType, []int64{int64(len(inputs))}, refs, "")}
}

// Complex returns a type such as complex<f32>.
func (c *Context) Complex(elem Type) Type {
	return Type{c.intern(ComplexType, nil, []Node{elem.Node}, "")}
}

// Tuple returns a type such as tuple<i32, f32>.
func (c *Context) Tuple(elems []Type) Type { return Type{c.intern(TupleType, nil, Nodes(elems), "")} }

// Vector returns a type such as vector<2x[4]xf32>. scalable is nil or as long
// as shape.
func (c *Context) Vector(shape []int64, elem Type, scalable []bool) Type {
	var room [12]int64
	ints := append(room[:0], shape...)
	for i := range shape {
		ints = append(ints, flag(i < len(scalable) && scalable[i]))
	}
	return Type{c.intern(VectorType, ints, []Node{elem.Node}, "")}
}

// Tensor returns a type such as tensor<?x4xf32>. encoding may be nil.
func (c *Context) Tensor(shape []int64, elem Type, encoding Attribute) Type {
	return Type{c.intern(RankedTensorType, shape, []Node{elem.Node, encoding.Node}, "")}
}

// UnrankedTensor returns a type such as tensor<*xf32>.
func (c *Context) UnrankedTensor(elem Type) Type {
	return Type{c.intern(UnrankedTensorType, nil, []Node{elem.Node}, "")}
}

// MemRef returns a type such as memref<4xf32, strided<[2]>, 1>. A nil layout
// is the identity, and a nil or zero memory space is the default one.
func (c *Context) MemRef(shape []int64, elem Type, layout, space Attribute) Type {
	if m := layout.AffineMap(); m.IsIdentity() && m.NumDims() == len(shape) && m.NumSymbols() == 0 {
		layout = Attribute{}
	}
	return Type{c.intern(MemRefType, shape, []Node{elem.Node, layout.Node, nonDefault(space)}, "")}
}

// UnrankedMemRef returns a type such as memref<*xf32>.
func (c *Context) UnrankedMemRef(elem Type, space Attribute) Type {
	return Type{c.intern(UnrankedMemRefType, nil, []Node{elem.Node, {}, nonDefault(space)}, "")}
}

func nonDefault(space Attribute) Node {
	if space.Kind() == IntegerAttr && space.Bits().IsZero() {
		return Node{}
	}
	return space.Node
}

// OpaqueType returns a type of an unregistered dialect: !dialect<body>.
func (c *Context) OpaqueType(dialect, body string) Type {
	return Type{c.intern(OpaqueType, nil, []Node{c.Str(dialect).Node}, body)}
}

// OpaqueDialect returns the dialect of an opaque type or attribute, whose body
// is its Text.
func (n Node) OpaqueDialect() string {
	if k := n.Kind(); k != OpaqueType && k != OpaqueAttr {
		return ""
	}
	return n.ref(0).Text()
}

func flag(b bool) int64 {
	if b {
		return 1
	}
	return 0
}

// IsInteger reports whether t is an integer type of any signedness.
func (t Type) IsInteger() bool { return t.Kind() == IntegerType }

// IsSignless reports whether t is a signless integer type.
func (t Type) IsSignless() bool { return t.IsInteger() && t.Signedness() == Signless }

// IsInt reports whether t is the signless integer type of the given width.
func (t Type) IsInt(width int) bool { return t.IsSignless() && t.Width() == width }

// IsIntegerOf reports whether t is an integer type of the given width and any
// signedness.
func (t Type) IsIntegerOf(width int) bool { return t.IsInteger() && t.Width() == width }

// IsIndex reports whether t is index.
func (t Type) IsIndex() bool { return t.Kind() == IndexType }

// IsFloat reports whether t is a floating-point type.
func (t Type) IsFloat() bool { return t.Kind() == FloatType }

// IsFloatOf reports whether t is the floating-point type of format f.
func (t Type) IsFloatOf(f number.Format) bool { return t.IsFloat() && t.Format() == f }

// IsIntOrFloat reports whether t is an integer or a floating-point type.
func (t Type) IsIntOrFloat() bool { return t.IsInteger() || t.IsFloat() }

// IsScalar reports whether t is an integer, index or floating-point type.
func (t Type) IsScalar() bool { return t.IsIntOrFloat() || t.IsIndex() }

// Signedness returns that of an integer type.
func (t Type) Signedness() Signedness { return Signedness(t.intIf(IntegerType, 1)) }

// Format returns that of a floating-point type.
func (t Type) Format() number.Format { return number.Format(t.intIf(FloatType, 0)) }

// Width returns the bits of a scalar type, which for index are 64.
func (t Type) Width() int {
	switch t.Kind() {
	case IntegerType:
		return int(t.n.ints[0])
	case FloatType:
		return t.Format().Width()
	case IndexType:
		return 64
	}
	return 0
}

// Inputs returns the inputs of a function type.
func (t Type) Inputs() []Type {
	n := t.intIf(FunctionType, 0)
	return view[Type](t.refsIf(FunctionType, 0)[:n])
}

// Results returns the results of a function type.
func (t Type) Results() []Type {
	return view[Type](t.refsIf(FunctionType, int(t.intIf(FunctionType, 0))))
}

// Members returns the elements of a tuple type.
func (t Type) Members() []Type { return view[Type](t.refsIf(TupleType, 0)) }

// IsVector reports whether t is a vector type.
func (t Type) IsVector() bool { return t.Kind() == VectorType }

// IsTensor reports whether t is a tensor type, ranked or not.
func (t Type) IsTensor() bool { return t.Kind() == RankedTensorType || t.Kind() == UnrankedTensorType }

// IsMemRef reports whether t is a memref type, ranked or not.
func (t Type) IsMemRef() bool { return t.Kind() == MemRefType || t.Kind() == UnrankedMemRefType }

// IsShaped reports whether t is a vector, a tensor, a memref, or a dialect's
// type with the trait ShapedType.
func (t Type) IsShaped() bool {
	k := t.Kind()
	return VectorType <= k && k <= UnrankedMemRefType || k == DialectType && t.n.def.Has("ShapedType")
}

// HasRank reports whether t is a shaped type whose rank is known.
func (t Type) HasRank() bool {
	if t.Kind() == DialectType && len(t.n.ints) == 0 && t.n.def.Has("UnrankedWithoutSizes") {
		return false
	}
	return t.IsShaped() && t.Kind() != UnrankedTensorType && t.Kind() != UnrankedMemRefType
}

// Shape returns the sizes of a ranked type, or the parameter "shape" of a
// dialect's type.
func (t Type) Shape() []int64 {
	switch t.Kind() {
	case VectorType:
		rank := len(t.n.ints) / 2
		return t.n.ints[:rank:rank]
	case RankedTensorType, MemRefType, DialectType:
		return t.n.ints
	}
	return nil
}

// Rank returns the length of t's shape.
func (t Type) Rank() int { return len(t.Shape()) }

// HasStaticShape reports whether t is ranked and all its sizes are known.
func (t Type) HasStaticShape() bool { return t.HasRank() && !slices.Contains(t.Shape(), Dynamic) }

// NumDynamic returns how many of t's sizes are not known.
func (t Type) NumDynamic() int {
	n := 0
	for _, size := range t.Shape() {
		n += int(flag(size == Dynamic))
	}
	return n
}

// NumElements returns the product of a static shape, or math.MaxInt64 if that
// overflows.
func (t Type) NumElements() int64 {
	if slices.Contains(t.Shape(), 0) {
		return 0
	}
	n := int64(1)
	for _, size := range t.Shape() {
		if size < 0 || n > math.MaxInt64/size {
			return math.MaxInt64
		}
		n *= size
	}
	return n
}

// Elem returns the element type of a shaped or complex type, or the parameter
// "elementType" of a dialect's type.
func (t Type) Elem() Type {
	switch k := t.Kind(); {
	case k == ComplexType || VectorType <= k && k <= UnrankedMemRefType:
		return Type{t.n.refs[0]}
	case k == DialectType:
		return t.Param("elementType").AsType()
	}
	return Type{}
}

// ElemOrSelf returns the element type of a shaped type, and otherwise t.
func (t Type) ElemOrSelf() Type {
	if t.IsShaped() {
		return t.Elem()
	}
	return t
}

// WithElem returns a builtin shaped type like t but of elem. For any other t
// it returns elem.
func (t Type) WithElem(elem Type) Type {
	if k := t.Kind(); k < VectorType || k > UnrankedMemRefType {
		return elem
	}
	var room [3]Node
	refs := append(room[:0], t.n.refs...)
	refs[0] = elem.Node
	return Type{t.n.ctx.intern(t.n.kind, t.n.ints, refs, "")}
}

// IsScalableDim reports whether size i of a vector type scales at run time.
func (t Type) IsScalableDim(i int) bool {
	return t.IsVector() && 0 <= i && i < t.Rank() && t.n.ints[t.Rank()+i] != 0
}

// IsScalable reports whether t is a vector type with a size that scales.
func (t Type) IsScalable() bool { return t.IsVector() && slices.Contains(t.n.ints[t.Rank():], 1) }

// ScalableDims returns IsScalableDim for each size, in a new slice.
func (t Type) ScalableDims() []bool {
	dims := make([]bool, t.Rank())
	for i := range dims {
		dims[i] = t.IsScalableDim(i)
	}
	return dims
}

// Encoding returns that of a ranked tensor type, or nil.
func (t Type) Encoding() Attribute { return Attribute{t.refIf(RankedTensorType, 1)} }

// Layout returns that of a memref type; nil stands for the identity map.
func (t Type) Layout() Attribute { return Attribute{t.refIf(MemRefType, 1)} }

// HasIdentityLayout reports whether t's layout, read as an affine map, is an
// identity. Among strided layouts only strided<[1]> is.
func (t Type) HasIdentityLayout() bool {
	layout := t.Layout()
	return layout.IsNil() || layout.AffineMap().IsIdentity() ||
		layout.Offset() == 0 && slices.Equal(layout.Strides(), []int64{1})
}

// MemorySpace returns that of a memref type; nil stands for the default one.
func (t Type) MemorySpace() Attribute {
	if !t.IsMemRef() {
		return Attribute{}
	}
	return Attribute{t.n.refs[2]}
}
