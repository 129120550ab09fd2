package mlir

import (
	"encoding/binary"
	"math"
	"math/big"
	"slices"

	"github.com/mlirkit/mlirkit/bindings/internal/host"
	"github.com/mlirkit/mlirkit/core/number"
)

// Signedness says how an integer type reads its bits.
type Signedness uint8

// The types i8, si8 and ui8 have these.
const (
	Signless Signedness = iota
	Signed
	Unsigned
)

func (s Signedness) String() string {
	return [...]string{"signless", "signed", "unsigned", "invalid"}[min(s, Unsigned+1)]
}

// A FloatFormat is the encoding of a float type.
type FloatFormat uint8

// The formats have the names of their types.
const (
	F4E2M1FN      = FloatFormat(number.F4E2M1FN)
	F6E2M3FN      = FloatFormat(number.F6E2M3FN)
	F6E3M2FN      = FloatFormat(number.F6E3M2FN)
	F8E5M2        = FloatFormat(number.F8E5M2)
	F8E4M3        = FloatFormat(number.F8E4M3)
	F8E4M3FN      = FloatFormat(number.F8E4M3FN)
	F8E5M2FNUZ    = FloatFormat(number.F8E5M2FNUZ)
	F8E4M3FNUZ    = FloatFormat(number.F8E4M3FNUZ)
	F8E4M3B11FNUZ = FloatFormat(number.F8E4M3B11FNUZ)
	F8E3M4        = FloatFormat(number.F8E3M4)
	F8E8M0FNU     = FloatFormat(number.F8E8M0FNU)
	BF16          = FloatFormat(number.BF16)
	F16           = FloatFormat(number.F16)
	TF32          = FloatFormat(number.TF32)
	F32           = FloatFormat(number.F32)
	F64           = FloatFormat(number.F64)
	F80           = FloatFormat(number.F80)
	F128          = FloatFormat(number.F128)
)

func (f FloatFormat) String() string {
	if number.Format(f) >= number.NumFormats {
		return "invalid"
	}
	return number.Format(f).String()
}

// Integer returns the signless integer type of a width: i4.
func (c *Context) Integer(width int) Type { return c.IntegerWith(width, Signless) }

// IntegerWith returns any integer type: si4.
func (c *Context) IntegerWith(width int, s Signedness) Type {
	if width < 0 {
		c.host().Failf("an integer type cannot have %d bits", width)
	}
	return Type(c.make(IntegerType, []int64{int64(width), int64(s)}))
}

// Float returns the float type of a format.
func (c *Context) Float(f FloatFormat) Type { return Type(c.make(FloatType, []int64{int64(f)})) }

// Width returns the bits of an integer or float type. An index has 64.
func (t Type) Width() int {
	switch p, _ := expect(host.Ref(t), "Width", IntegerType, IndexType, FloatType); Kind(p.Kind) {
	case IntegerType:
		return int(p.Ints[0])
	case IndexType:
		return 64
	case FloatType:
		return number.Format(p.Ints[0]).Width()
	}
	return 0
}

// Signedness returns that of an integer type. An index is signless.
func (t Type) Signedness() Signedness {
	if p, _ := expect(host.Ref(t), "Signedness", IntegerType, IndexType); Kind(p.Kind) == IntegerType {
		return Signedness(p.Ints[1])
	}
	return Signless
}

// FloatFormat returns that of a float type.
func (t Type) FloatFormat() FloatFormat {
	if p, ok := expect(host.Ref(t), "FloatFormat", FloatType); ok {
		return FloatFormat(p.Ints[0])
	}
	return 0
}

// hasSign reports whether the numbers of an integer or index type are read with a sign.
func (t Type) hasSign() bool {
	s := t.Signedness()
	return s == Signed || s == Signless && t.Width() != 1
}

// extend returns the number that has so many low bits of word.
func extend(word int64, width int, hasSign bool) int64 {
	spare := max(64-width, 0)
	if hasSign {
		return word << spare >> spare
	}
	return int64(uint64(word) << spare >> spare)
}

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

// BigIntAttr is [Context.IntAttr] for a number of any size.
func (c *Context) BigIntAttr(t Type, value *big.Int) Attr {
	id := c.typ(t)
	if value == nil {
		c.host().Failf("the number is nil")
		return Attr(c.host().Ref(0))
	}
	negative, magnitude := value.Sign() < 0, value
	if negative {
		magnitude = new(big.Int).Not(value)
	}
	if kind := t.Kind(); kind == IntegerType || kind == IndexType {
		s, room := t.Signedness(), t.Width()
		if negative || s == Signed && value.Sign() != 0 {
			room--
		}
		if magnitude.BitLen() > room || negative && s == Unsigned {
			c.host().Failf("%v does not fit in %v", value, t)
		}
	}
	raw := magnitude.FillBytes(make([]byte, 8*(magnitude.BitLen()/64+1)))
	slices.Reverse(raw)
	words := wordsOf(nil, raw)
	if negative {
		for i := range words {
			words[i] = ^words[i]
		}
	}
	return Attr(c.make(IntegerAttr, words, id))
}

// wordsOf appends the words of a little-endian number, the low one first.
func wordsOf(words []int64, raw []byte) []int64 {
	for ; len(raw) > 0; raw = raw[min(8, len(raw)):] {
		words = append(words, lowWord(raw))
	}
	return words
}

func lowWord(raw []byte) int64 {
	var word [8]byte
	copy(word[:], raw)
	return int64(binary.LittleEndian.Uint64(word[:]))
}

// FloatAttr returns the number of a float type that is nearest to value: 1.5 : f32.
func (c *Context) FloatAttr(t Type, value float64) Attr {
	return Attr(c.make(FloatAttr, []int64{int64(math.Float64bits(value))}, c.typ(t)))
}

// FloatBitsAttr returns the number of a float type that has the given bits, the low 64 first.
func (c *Context) FloatBitsAttr(t Type, bits [2]uint64) Attr {
	return Attr(c.make(FloatAttr, []int64{int64(bits[0]), int64(bits[1])}, c.typ(t)))
}

// Int returns the low 64 bits of an integer. It is sign-extended unless its type
// is unsigned or i1.
func (a Attr) Int() int64 {
	if p, _ := expect(host.Ref(a), "Int", IntegerAttr); len(p.Ints) > 0 {
		return extend(p.Ints[0], a.Type().Width(), a.Type().hasSign())
	}
	return 0
}

// BigInt is [Attr.Int] with all bits.
func (a Attr) BigInt() *big.Int {
	p, _ := expect(host.Ref(a), "BigInt", IntegerAttr)
	var raw []byte
	for _, word := range slices.Backward(p.Ints) {
		raw = binary.BigEndian.AppendUint64(raw, uint64(word))
	}
	value := new(big.Int).SetBytes(raw)
	if t := a.Type(); value.Sign() != 0 && value.BitLen() == t.Width() && t.hasSign() {
		value.Sub(value, new(big.Int).Lsh(big.NewInt(1), uint(t.Width())))
	}
	return value
}

// Bool returns true for unit, and for an integer whether it is not zero.
func (a Attr) Bool() bool {
	p, _ := expect(host.Ref(a), "Bool", IntegerAttr, UnitAttr)
	return Kind(p.Kind) == UnitAttr || slices.ContainsFunc(p.Ints, func(word int64) bool { return word != 0 })
}

// Float returns the float64 nearest to a float.
func (a Attr) Float() float64 {
	if p, ok := expect(host.Ref(a), "Float", FloatAttr); ok {
		return math.Float64frombits(uint64(p.Ints[2]))
	}
	return 0
}

// FloatBits returns the exact bits of a float, the low 64 first.
func (a Attr) FloatBits() (bits [2]uint64) {
	if p, ok := expect(host.Ref(a), "FloatBits", FloatAttr); ok {
		bits = [2]uint64{uint64(p.Ints[0]), uint64(p.Ints[1])}
	}
	return bits
}
