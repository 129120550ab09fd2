package code

import "math"

// A Kind is the type of a number.
type Kind uint8

// The kinds. A Bool is 0 or 1, and a lane of one has all its bits clear or set.
const (
	I32 Kind = iota
	I64
	F32
	F64
	Bool
)

// IsFloat reports whether k is F32 or F64.
func (k Kind) IsFloat() bool { return k == F32 || k == F64 }

// Size returns the bytes of a number.
func (k Kind) Size() int {
	if k == I64 || k == F64 {
		return 8
	}
	return 4
}

// column is the place of k's opcodes in a table.
func (k Kind) column() Kind { return k % Bool }

// A Value is a number of one function, or a constant.
type Value struct {
	Kind   Kind
	IsWide bool // it has [Lanes] numbers

	form form
	bits int64  // of a constant; an integer is sign-extended
	high *Value // the upper two of four lanes of 64 bits

	// A sum with a constant or a product remembers its operands.
	op   Op
	a, b *Value

	// A value that was put together from lanes remembers them, and a lane remembers its source.
	lanes  *[Lanes]*Value
	source *Value
	lane   int

	life
}

type form uint8

const (
	computed form = iota
	constant
	literal // a constant that takes the kind of what it meets
)

// Bits returns the constant with a bit pattern, which for an integer is its value.
//
//go:noinline
func Bits(k Kind, bits int64) *Value {
	switch k {
	case I32, F32:
		bits = int64(int32(bits))
	case Bool:
		bits &= 1
	}
	return &Value{Kind: k, form: constant, bits: bits}
}

// Int returns a literal, which takes the kind of the value that it meets. Alone it is an I32 if it fits.
//
//go:noinline
func Int(n int64) *Value { return &Value{Kind: I64, form: literal, bits: n} }

// Float is [Int] for floats. Alone it is an F64.
func Float(x float64) *Value {
	return &Value{Kind: F64, form: literal, bits: int64(math.Float64bits(x))}
}

// Truth returns a constant Bool.
func Truth(holds bool) *Value {
	if holds {
		return Bits(Bool, 1)
	}
	return Bits(Bool, 0)
}

// Kinds returns those of some values.
func Kinds(values []*Value) []Kind {
	kinds := make([]Kind, len(values))
	for i, v := range values {
		kinds[i] = v.Kind
	}
	return kinds
}

// Int returns the value of an integer or a Bool, and whether it is a constant.
func (v *Value) Int() (int64, bool) { return v.bits, v.form != computed && !v.Kind.IsFloat() }

// IsConstant reports whether v can be used in any function.
func (v *Value) IsConstant() bool { return v.form != computed }

// Is reports whether v is the integer constant n.
//
//go:noinline
func (v *Value) Is(n int64) bool { return v.form != computed && !v.Kind.IsFloat() && v.bits == n }

// Same reports whether two values are known to be equal.
func Same(a, b *Value) bool { return a == b || a.form != computed && b.Is(a.bits) }

// IsProduct reports whether v is known to be a times b.
func (v *Value) IsProduct(a, b *Value) bool {
	if a.form != computed && b.form != computed {
		return v.Is(a.bits * b.bits)
	}
	return a.Is(0) && v.Is(0) || a.Is(1) && v == b ||
		v.op == Mul && (Same(v.a, a) && Same(v.b, b) || Same(v.a, b) && Same(v.b, a))
}

func (v *Value) float() float64 {
	switch v.Kind {
	case F32:
		return float64(math.Float32frombits(uint32(v.bits)))
	case F64:
		return math.Float64frombits(uint64(v.bits))
	}
	return float64(v.bits)
}

func floatOf(k Kind, x float64) *Value {
	if k == F32 {
		return Bits(k, int64(math.Float32bits(float32(x))))
	}
	return Bits(k, int64(math.Float64bits(x)))
}

// As returns v, which must be a literal or of kind k, as a value of that kind.
//
//go:noinline
func (v *Value) As(k Kind) *Value {
	switch {
	case v.form != literal && v.Kind == k:
		return v
	case v.form == literal && k.IsFloat():
		return floatOf(k, v.float())
	case v.form == literal && v.Kind == I64:
		return Bits(k, v.bits)
	}
	panic("a value is of the wrong kind")
}

// Settled returns v, or for a literal the constant that it is alone.
func (v *Value) Settled() *Value {
	if v.form == literal && v.Kind == I64 && v.bits == int64(int32(v.bits)) {
		return v.As(I32)
	}
	return v.As(v.Kind)
}

// unify gives two values one kind. Two literals remain literals.
func unify(a, b *Value) (*Value, *Value) {
	switch {
	case a.form != literal:
		return a, b.As(a.Kind)
	case b.form != literal:
		return a.As(b.Kind), b
	case a.Kind != b.Kind:
		return Float(a.float()), Float(b.float())
	}
	return a, b
}
