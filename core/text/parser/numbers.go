package parser

import (
	"math"
	"math/bits"
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
)

// Int64 reads an integer that fits in an int64.
func (p *Parser) Int64() int64 { return p.Int(64, false) }

// OptionalInt64 reads an integer that fits in an int64, if there is one.
func (p *Parser) OptionalInt64() (value int64, ok bool) { return p.OptionalInt(64, false) }

// Int reads an integer that fits in width bits, at most 64.
func (p *Parser) Int(width int, unsigned bool) int64 {
	value, ok := p.OptionalInt(width, unsigned)
	if !ok {
		p.Failf(p.pos, "expected integer value")
	}
	return value
}

// OptionalInt is Int, if there is an integer. As in MLIR, a short negative
// literal wraps around where an unsigned one is wanted.
//
//	integer ::= `-`? integer-literal | `true` | `false`
func (p *Parser) OptionalInt(width int, unsigned bool) (value int64, ok bool) {
	pos := p.pos
	literal, negative := p.signedLiteral()
	if literal == "" {
		return 0, false
	}
	magnitude, fits := smallValue(literal)
	mask := ^uint64(0) >> (64 - width)
	limit := mask
	switch {
	case unsigned && negative:
		fits = fits && 4*len(literal) <= width
	case negative:
		limit = mask>>1 + 1
	case !unsigned:
		limit = mask >> 1
	}
	if !fits || magnitude > limit {
		p.Failf(pos, "integer value too large")
	}
	if negative {
		magnitude = -magnitude
	}
	if unsigned {
		magnitude &= mask
	}
	return int64(magnitude), true
}

// BigInt reads an integer of any size that an integer type can hold.
func (p *Parser) BigInt() (magnitude number.Int, negative bool) {
	magnitude, negative, ok := p.OptionalBigInt()
	if !ok {
		p.Failf(p.pos, "expected integer value")
	}
	return magnitude, negative
}

// OptionalBigInt is BigInt, if there is an integer.
func (p *Parser) OptionalBigInt() (magnitude number.Int, negative, ok bool) {
	pos := p.pos
	literal, negative := p.signedLiteral()
	if literal == "" {
		return nil, false, false
	}
	if magnitude, ok = wideValue(literal, ir.MaxIntegerWidth); !ok {
		p.Failf(pos, "integer value too large")
	}
	return magnitude, negative, true
}

// signedLiteral returns the digits of an integer, or "" if there is none.
func (p *Parser) signedLiteral() (literal string, negative bool) {
	switch {
	case p.Accept("true"):
		return "1", false
	case p.Accept("false"):
		return "0", false
	case p.kind != tokenInteger && p.kind != '-':
		return "", false
	}
	negative = p.accept('-')
	literal = p.text
	p.expect(tokenInteger, "expected integer value")
	return literal, negative
}

// Float64 reads a floating-point literal as a float64.
func (p *Parser) Float64() float64 { return math.Float64frombits(p.Float(number.F64)[0]) }

// Float reads a decimal floating-point literal, or the bits of one in hexadecimal.
func (p *Parser) Float(f number.Format) number.Bits {
	negative := p.accept('-')
	value := p.floatBits(p.token, negative, f)
	p.Next()
	return value
}

func isHex(literal string) bool { return len(literal) > 1 && literal[1] == 'x' }

// smallValue returns the value of an integer literal, if it fits in 64 bits.
func smallValue(literal string) (value uint64, fits bool) {
	base := uint64(10)
	if isHex(literal) {
		base, literal = 16, literal[2:]
	}
	for i := range len(literal) {
		digit := uint64(hexValue(literal[i]))
		if value >= 1<<59 && value > (math.MaxUint64-digit)/base {
			return 0, false
		}
		value = value*base + digit
	}
	return value, true
}

// wideValue returns the value of an integer literal, if it fits in width bits.
func wideValue(literal string, width int) (value number.Int, fits bool) {
	base := 10
	if isHex(literal) {
		base, literal = 16, literal[2:]
	}
	// Each digit adds over three bits, so a hopeless literal is not converted.
	if len(strings.TrimLeft(literal, "0")) > width/3+1 {
		return nil, false
	}
	value, _ = number.ParseInt(literal, base)
	return value, value.BitLen() <= width
}

// integerBits appends to room the bits of a literal as a value of the integer
// or index type t. A signless type takes both signed and unsigned values.
func integerBits(room number.Int, literal string, negative bool, t ir.Type) (value number.Int, fits bool) {
	width := t.Width()
	signed := t.IsIndex() || t.Signedness() == ir.Signed
	if width > 64 {
		if value, fits = wideValue(literal, width); !fits {
			return nil, false
		}
		if negative {
			value = value.Negate(width)
		}
		return value, value.Bit(width-1) == negative || !negative && !signed
	}
	word, fits := smallValue(literal)
	if !fits || bits.Len64(word) > width || width == 0 && negative {
		return nil, false
	}
	if negative {
		word = -word & (^uint64(0) >> (64 - width))
	}
	sign := width > 0 && word>>(width-1) != 0
	return append(room, word), sign == negative || !negative && !signed
}

// floatBits returns the value of a literal in format f.
func (p *Parser) floatBits(literal token, negative bool, f number.Format) (value number.Bits) {
	switch {
	case literal.kind == tokenFloat:
		return f.Parse(literal.text, negative)
	case literal.kind != tokenInteger:
		p.failAt(literal.pos, "expected floating point literal")
	case !isHex(literal.text):
		d := p.errorAt(literal.pos, "unexpected decimal integer literal for a floating point value")
		p.Fail(d.Note(d.Loc, "add a trailing dot to make the literal a float"))
	case negative:
		p.failAt(literal.pos, "hexadecimal float literal should not have a leading minus")
	}
	pattern, fits := wideValue(literal.text, f.Width())
	if !fits {
		p.failAt(literal.pos, "hexadecimal float constant out of range for type")
	}
	copy(value[:], pattern)
	return value
}

// numberAttr reads an integer or floating-point attribute.
//
//	number-attribute ::= `-`? (integer-literal | float-literal) (`:` type)?
func (p *Parser) numberAttr(t ir.Type) ir.Attribute {
	negative := p.accept('-')
	literal := p.token
	if !p.accept(tokenInteger) && !p.accept(tokenFloat) {
		p.FailMissing("expected constant integer or floating point value")
	}
	switch {
	case !t.IsNil():
	case p.accept(':'):
		t = p.Type()
	case literal.kind == tokenFloat:
		t = p.ctx.Float(number.F64)
	default:
		t = p.ctx.Int(64)
	}
	switch {
	case t.IsFloat():
		return p.ctx.FloatBits(t, p.floatBits(literal, negative, t.Format()))
	case literal.kind == tokenFloat:
		p.failHere("floating point value not valid for specified type")
	case !t.IsScalar():
		p.failAt(literal.pos, "integer literal not valid for specified type")
	case negative && t.Signedness() == ir.Unsigned:
		p.failAt(literal.pos, "negative integer literal not valid for unsigned integer type")
	}
	var room [1]uint64
	value, fits := integerBits(room[:0], literal.text, negative, t)
	if !fits {
		p.failAt(literal.pos, "integer constant out of range for attribute")
	}
	if t.Width() <= 64 {
		return p.ctx.Integer(t, int64(value[0]))
	}
	return p.ctx.BigInteger(t, value)
}
