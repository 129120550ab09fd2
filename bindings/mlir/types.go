package mlir

import (
	"math"
	"slices"

	"github.com/mlirkit/mlirkit/bindings/internal/host"
	"github.com/mlirkit/mlirkit/core/protocol"
)

// A Type is the type of a value. Equal types of one context are ==. The package's
// section on kinds says what comes of a method that is not for a type's kind.
type Type host.Ref

// Dynamic is the size that MLIR prints as "?".
const Dynamic int64 = math.MinInt64

// ParseType returns the type that text spells, such as "memref<?xf32, 3>", or an [*Error].
func (c *Context) ParseType(text string) (Type, error) {
	id, err := c.host().Parse(protocol.CmdParseType, text)
	return Type(c.host().Ref(id)), err
}

// Type is [Context.ParseType] for text that is known to be right: the context keeps an error.
func (c *Context) Type(text string) Type {
	t, err := c.ParseType(text)
	c.keep(err)
	return t
}

// Index returns the type index.
func (c *Context) Index() Type { return c.Type("index") }

// I1 returns the type i1.
func (c *Context) I1() Type { return c.Type("i1") }

// I8 returns the type i8.
func (c *Context) I8() Type { return c.Type("i8") }

// I16 returns the type i16.
func (c *Context) I16() Type { return c.Type("i16") }

// I32 returns the type i32.
func (c *Context) I32() Type { return c.Type("i32") }

// I64 returns the type i64.
func (c *Context) I64() Type { return c.Type("i64") }

// F16 returns the type f16.
func (c *Context) F16() Type { return c.Type("f16") }

// BF16 returns the type bf16.
func (c *Context) BF16() Type { return c.Type("bf16") }

// F32 returns the type f32.
func (c *Context) F32() Type { return c.Type("f32") }

// F64 returns the type f64.
func (c *Context) F64() Type { return c.Type("f64") }

// None returns the type none.
func (c *Context) None() Type { return c.Type("none") }

// Complex returns complex<elem>.
func (c *Context) Complex(elem Type) Type { return Type(c.make(ComplexType, nil, c.typ(elem))) }

// Tuple returns tuple<elems...>.
func (c *Context) Tuple(elems ...Type) Type {
	return Type(c.make(TupleType, nil, numbers(elems, c.typ)...))
}

// Vector returns a vector of a fixed size: vector<4x8xf32>.
func (c *Context) Vector(elem Type, shape ...int64) Type {
	scales := make([]int64, len(shape))
	return Type(c.make(VectorType, slices.Concat(shape, scales), c.typ(elem)))
}

// ScalableVector is [Context.Vector] for sizes of which some scale: vector<4x[8]xf32>.
func (c *Context) ScalableVector(elem Type, shape []int64, scalable []bool) Type {
	if len(scalable) != len(shape) {
		c.host().Failf("expected a flag for each of %d sizes, but got %d", len(shape), len(scalable))
	}
	ints := slices.Concat(shape, make([]int64, len(scalable)))
	for i, scales := range scalable {
		if scales {
			ints[len(shape)+i] = 1
		}
	}
	return Type(c.make(VectorType, ints, c.typ(elem)))
}

// Tensor returns a ranked tensor: tensor<?x8xf32>.
func (c *Context) Tensor(elem Type, shape ...int64) Type {
	return Type(c.make(RankedTensorType, shape, c.typ(elem)))
}

// TensorWith is [Context.Tensor] with an encoding, which may be nil.
func (c *Context) TensorWith(elem Type, encoding Attr, shape ...int64) Type {
	return Type(c.make(RankedTensorType, shape, c.typ(elem), c.optional(encoding)))
}

// UnrankedTensor returns tensor<*xelem>.
func (c *Context) UnrankedTensor(elem Type) Type {
	return Type(c.make(UnrankedTensorType, nil, c.typ(elem)))
}

// MemRef returns a ranked memref with the default layout and memory space:
// memref<?x8xf32>.
func (c *Context) MemRef(elem Type, shape ...int64) Type {
	return Type(c.make(MemRefType, shape, c.typ(elem)))
}

// MemRefWith is [Context.MemRef] with a layout and a memory space, each of which may be
// nil: memref<4xf32, strided<[2]>, 3>.
func (c *Context) MemRefWith(elem Type, layout, space Attr, shape ...int64) Type {
	return Type(c.make(MemRefType, shape, c.typ(elem), c.optional(layout), c.optional(space)))
}

// UnrankedMemRef returns memref<*xelem, space>. The memory space may be nil.
func (c *Context) UnrankedMemRef(elem Type, space Attr) Type {
	return Type(c.make(UnrankedMemRefType, nil, c.typ(elem), 0, c.optional(space)))
}

// OpaqueType returns a type of an unregistered dialect: !dialect<body>.
func (c *Context) OpaqueType(dialect, body string) Type {
	return Type(c.makeText(OpaqueType, nil, body, c.stringAttr(dialect)))
}

// Function returns the type (inputs) -> (results).
func (c *Context) Function(inputs []Type, results ...Type) Type {
	parts := numbers(slices.Concat(inputs, results), c.typ)
	return Type(c.make(FunctionType, []int64{int64(len(inputs))}, parts...))
}

// IsNil reports whether t names nothing.
func (t Type) IsNil() bool { return host.Ref(t).ID() == 0 }

// Context returns t's owner.
func (t Type) Context() *Context { return (*Context)(host.Ref(t).Context()) }

// String returns t as MLIR text.
func (t Type) String() string { return spell(host.Ref(t)) }

// Kind returns t's class.
func (t Type) Kind() Kind { return Kind(describe(host.Ref(t)).Kind) }

// HasRank reports whether t is a vector, a ranked tensor or a ranked memref.
func (t Type) HasRank() bool {
	kind := t.Kind()
	return kind == VectorType || kind == RankedTensorType || kind == MemRefType
}

// IsStatic reports whether t is any type but a tensor or a memref that is unranked or
// has a [Dynamic] size.
func (t Type) IsStatic() bool {
	if t.HasRank() {
		return !slices.Contains(t.Shape(), Dynamic)
	}
	kind := t.Kind()
	return kind != 0 && kind != UnrankedTensorType && kind != UnrankedMemRefType
}

// Shape returns the sizes of a type that [Type.HasRank]. A number, real or complex, has none.
func (t Type) Shape() []int64 {
	switch t.Kind() {
	case IntegerType, IndexType, FloatType, ComplexType:
		return nil
	}
	switch p, _ := expect(host.Ref(t), "Shape", VectorType, RankedTensorType, MemRefType); Kind(p.Kind) {
	case VectorType:
		return slices.Clone(p.Ints[:len(p.Ints)/2])
	default:
		return slices.Clone(p.Ints)
	}
}

// Scalable returns, for each size of a vector, whether it scales.
func (t Type) Scalable() (scalable []bool) {
	p, _ := expect(host.Ref(t), "Scalable", VectorType)
	for _, flag := range p.Ints[len(p.Ints)/2:] {
		scalable = append(scalable, flag != 0)
	}
	return scalable
}

// Elem returns the element type of a vector, tensor, memref or complex type.
func (t Type) Elem() Type {
	return Type(part(host.Ref(t), 0, ComplexType, VectorType, RankedTensorType, UnrankedTensorType, MemRefType, UnrankedMemRefType))
}

// optional is part where nil is an answer, so that another kind has to be an error.
func (t Type) optional(asker string, i int, kinds ...Kind) Attr {
	expect(host.Ref(t), asker, kinds...)
	return Attr(part(host.Ref(t), i, kinds...))
}

// Encoding returns that of a tensor, which is nil if it has none.
func (t Type) Encoding() Attr { return t.optional("Encoding", 1, RankedTensorType, UnrankedTensorType) }

// LayoutAttr returns the layout of a ranked memref as it is written, which is nil for the
// identity. [Type.Layout] and [Type.Strides] give its meaning.
func (t Type) LayoutAttr() Attr { return t.optional("LayoutAttr", 1, MemRefType) }

// MemorySpace returns that of a memref, which is nil for the default one.
func (t Type) MemorySpace() Attr { return t.optional("MemorySpace", 2, MemRefType, UnrankedMemRefType) }

// Elems returns the types in a tuple.
func (t Type) Elems() []Type {
	if p, ok := expect(host.Ref(t), "Elems", TupleType); ok {
		return refs[Type](t.Context().host(), p.Refs)
	}
	return nil
}

// Signature returns the inputs and the results of a function type.
func (t Type) Signature() (inputs, results []Type) {
	if p, ok := expect(host.Ref(t), "Signature", FunctionType); ok {
		h := t.Context().host()
		return refs[Type](h, p.Refs[:p.Ints[0]]), refs[Type](h, p.Refs[p.Ints[0]:])
	}
	return nil, nil
}

// Opaque returns the parts of a type of an unregistered dialect.
func (t Type) Opaque() (dialect, body string) { return opaque(host.Ref(t), OpaqueType) }

// Definition returns the full name of a dialect's type, such as "gpu.mma_matrix", and its
// parameters. One that is a type comes in a [TypeAttr], and one that is absent is nil. For the
// dialects that mlirkit ships, their packages' views are more convenient.
func (t Type) Definition() (name string, params []Attr) { return definition(host.Ref(t), DialectType) }
