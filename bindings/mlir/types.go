package mlir

import (
	"math"
	"slices"

	"github.com/mlirkit/mlirkit/bindings/internal/host"
	"github.com/mlirkit/mlirkit/core/protocol"
)

// A Type is the type of a value. Equal types of one context are ==. A method that
// has no meaning for a type's kind returns a zero.
type Type host.Ref

// Dynamic is the size that MLIR prints as "?".
const Dynamic int64 = math.MinInt64

// Type returns the type that text spells, such as "memref<?xf32, 3>".
func (c *Context) Type(text string) Type {
	return Type(c.host().Ref(c.host().Parse(protocol.CmdParseType, text)))
}

func (c *Context) make(kind Kind, ints []int64, refs ...uint32) host.Ref {
	return c.host().Ref(c.host().Make(host.Parts{Kind: uint8(kind), Ints: ints, Refs: refs}))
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

// Integer returns the signless integer type of a width: i4.
func (c *Context) Integer(width int) Type {
	if width < 0 {
		c.host().Failf("an integer type cannot have %d bits", width)
	}
	return Type(c.make(IntegerType, []int64{int64(width), 0}))
}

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

// Tensor returns a ranked tensor: tensor<?x8xf32>.
func (c *Context) Tensor(elem Type, shape ...int64) Type {
	return Type(c.make(RankedTensorType, shape, c.typ(elem)))
}

// MemRef returns a ranked memref with the default layout and memory space:
// memref<?x8xf32>.
func (c *Context) MemRef(elem Type, shape ...int64) Type {
	return Type(c.make(MemRefType, shape, c.typ(elem)))
}

// Function returns the type (inputs) -> (results).
func (c *Context) Function(inputs []Type, results ...Type) Type {
	parts := numbers(slices.Concat(inputs, results), c.typ)
	return Type(c.make(FunctionType, []int64{int64(len(inputs))}, parts...))
}

func describe(r host.Ref) *host.Parts { return r.Context().Describe(r.ID()) }

func spell(r host.Ref) string {
	if r.ID() == 0 || !r.Context().OK() {
		return nilText
	}
	return r.Context().Ask(protocol.CmdPrintNode, r.ID()).String()
}

// nilText is how a handle prints that is nil, erased or of a failed context.
const nilText = "<nil>"

// IsNil reports whether t names nothing.
func (t Type) IsNil() bool { return host.Ref(t).ID() == 0 }

// Context returns t's owner.
func (t Type) Context() *Context { return (*Context)(host.Ref(t).Context()) }

// String returns t as MLIR text.
func (t Type) String() string { return spell(host.Ref(t)) }

// Kind returns t's class.
func (t Type) Kind() Kind { return Kind(describe(host.Ref(t)).Kind) }

// floatWidths has the bits of each float format, in the core's order.
var floatWidths = [...]int{4, 6, 6, 8, 8, 8, 8, 8, 8, 8, 8, 16, 16, 19, 32, 64, 80, 128}

// Width returns the bits of an integer or float type.
func (t Type) Width() int {
	switch p := describe(host.Ref(t)); Kind(p.Kind) {
	case IntegerType:
		return int(p.Ints[0])
	case FloatType:
		return floatWidths[p.Ints[0]]
	}
	return 0
}

// Shape returns the sizes of a vector, a ranked tensor or a ranked memref.
func (t Type) Shape() []int64 {
	switch p := describe(host.Ref(t)); Kind(p.Kind) {
	case VectorType:
		return slices.Clone(p.Ints[:len(p.Ints)/2])
	case RankedTensorType, MemRefType:
		return slices.Clone(p.Ints)
	}
	return nil
}

// Elem returns the element type of a vector, tensor, memref or complex type.
func (t Type) Elem() Type {
	h := t.Context().host()
	switch p := describe(host.Ref(t)); Kind(p.Kind) {
	case ComplexType, VectorType, RankedTensorType, UnrankedTensorType, MemRefType, UnrankedMemRefType:
		return Type(h.Ref(p.Refs[0]))
	}
	return Type(h.Ref(0))
}

// Elems returns the types in a tuple.
func (t Type) Elems() []Type {
	if p := describe(host.Ref(t)); Kind(p.Kind) == TupleType {
		return refs[Type](t.Context().host(), p.Refs)
	}
	return nil
}

// Signature returns the inputs and the results of a function type.
func (t Type) Signature() (inputs, results []Type) {
	if h, p := t.Context().host(), describe(host.Ref(t)); Kind(p.Kind) == FunctionType {
		return refs[Type](h, p.Refs[:p.Ints[0]]), refs[Type](h, p.Refs[p.Ints[0]:])
	}
	return nil, nil
}
