package nvvm

import (
	"github.com/mlirkit/mlirkit/core/dialect/llvm"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
	"github.com/mlirkit/mlirkit/core/verify"
)

// A register is the type of the values that hold a thread's part of a matrix.
type register uint8

const (
	i32 register = iota
	f16x2
	f32
	f64
)

func (r register) typeIn(c *ir.Context) ir.Type {
	switch r {
	case f16x2:
		return c.Vector([]int64{2}, c.Float(number.F16), nil)
	case f32:
		return c.Float(number.F32)
	case f64:
		return c.Float(number.F64)
	}
	return c.Int(32)
}

// A fragment is a thread's part of a matrix: so many registers of one type.
type fragment struct {
	count    int
	register register
}

// matches reports whether the values are exactly the fragment's registers.
func (f fragment) matches(c *ir.Context, values verify.Span) bool {
	want := f.register.typeIn(c)
	for i := range values.Len() {
		if values.Type(i) != want {
			return false
		}
	}
	return values.Len() == f.count
}

// structIn returns the type of the fragment as a result.
func (f fragment) structIn(c *ir.Context) ir.Type {
	fields, field := make([]ir.Type, 0, 8), f.register.typeIn(c)
	for range f.count {
		fields = append(fields, field)
	}
	return llvm.Struct(c, fields...)
}

// An mmaShape is the sizes of a product of an m×k and a k×n matrix.
type mmaShape struct{ m, n, k int }

// shapeOf returns the operation's #nvvm.shape.
func shapeOf(op ir.Operation) mmaShape {
	shape := op.Attr("shape")
	return mmaShape{int(shape.AttrParam("m").Int()), int(shape.AttrParam("n").Int()), int(shape.AttrParam("k").Int())}
}

// ptxTypeOf returns the case of #nvvm.mma_type that a register, or the first in
// a struct, implies, or "" if it implies none.
func ptxTypeOf(t ir.Type, isAccumulator bool) string {
	// The bound ends the descent into a struct that begins with itself.
	for depth := 0; depth < ir.MaxNesting && llvm.IsStruct(t) && llvm.NumFields(t) > 0; depth++ {
		t = llvm.Field(t, 0)
	}
	switch {
	case t.IsFloatOf(number.F64):
		return "f64"
	case t.IsFloatOf(number.F16), t.IsVector() && t == f16x2.typeIn(t.Context()):
		return "f16"
	case t.IsFloatOf(number.F32) && isAccumulator:
		return "f32"
	case t.IsFloatOf(number.F32):
		return "tf32"
	case t.IsInteger() && isAccumulator:
		return "s32"
	}
	return ""
}
