package printer

import (
	"strconv"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
)

const hexDigits = "0123456789ABCDEF"

// Text writes text as it is.
func (p *Printer) Text(text string) { p.buf = append(p.buf, text...) }

// Byte writes one character.
func (p *Printer) Byte(c byte) { p.buf = append(p.buf, c) }

// Comma writes ", " before item i of a list, unless it is the first.
func (p *Printer) Comma(i int) {
	if i > 0 {
		p.buf = append(p.buf, ',', ' ')
	}
}

// Int writes a signed decimal number.
func (p *Printer) Int(value int64) {
	if value < 0 {
		p.Byte('-')
		value = -value
	}
	p.buf = appendDecimal(p.buf, uint64(value))
}

// Uint writes an unsigned decimal number.
func (p *Printer) Uint(value uint64) { p.buf = appendDecimal(p.buf, value) }

func appendDecimal(dst []byte, value uint64) []byte {
	switch {
	case value < 10:
		return append(dst, '0'+byte(value))
	case value < 100:
		return append(dst, '0'+byte(value/10), '0'+byte(value%10))
	}
	return strconv.AppendUint(dst, value, 10)
}

// BigInt writes the low width bits of value in decimal.
func (p *Printer) BigInt(value number.Int, width int, signed bool) {
	switch {
	case width > 64:
		p.buf = number.AppendInt(p.buf, value, width, signed)
	case signed:
		p.Int(int64(value.Word(0)) << (64 - width) >> (64 - width))
	default:
		p.Uint(value.Word(0) << (64 - width) >> (64 - width))
	}
}

// Ints writes 1, 2, 3.
func (p *Printer) Ints(values []int64) {
	for i, value := range values {
		p.Comma(i)
		p.Int(value)
	}
}

// Bool writes true or false.
func (p *Printer) Bool(value bool) { p.buf = strconv.AppendBool(p.buf, value) }

// Float writes a floating-point number as it is spelled in an attribute.
func (p *Printer) Float(format number.Format, bits number.Bits) { p.buf = format.Append(p.buf, bits) }

// Size writes a size, a stride or an offset, which is ? for [ir.Dynamic].
func (p *Printer) Size(size int64) {
	if size == ir.Dynamic {
		p.Byte('?')
	} else {
		p.Int(size)
	}
}

// Dimensions writes 2x?x4, and nothing for an empty shape.
func (p *Printer) Dimensions(shape []int64) {
	for i, size := range shape {
		if i > 0 {
			p.Byte('x')
		}
		p.Size(size)
	}
}

// Quoted writes a string literal: "a\22b".
func (p *Printer) Quoted(text string) {
	p.reserve(len(text))
	p.Byte('"')
	written := 0
	for i := range len(text) {
		c := text[i]
		if ' ' <= c && c <= '~' && c != '"' && c != '\\' {
			continue
		}
		p.reserve(len(text) - written)
		p.Text(text[written:i])
		if written = i + 1; c == '\\' {
			p.Text(`\\`)
		} else {
			p.buf = append(p.buf, '\\', hexDigits[c>>4], hexDigits[c&15])
		}
	}
	p.Text(text[written:])
	p.Byte('"')
}

// KeywordOrString writes text bare if it is an identifier, and else in quotes.
func (p *Printer) KeywordOrString(text string) {
	if isIdentifier(text) {
		p.Text(text)
	} else {
		p.Quoted(text)
	}
}

// SymbolName writes @name or @"some name".
func (p *Printer) SymbolName(name string) {
	p.Byte('@')
	p.KeywordOrString(name)
}

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }
func isDigit(c byte) bool  { return '0' <= c && c <= '9' }

func isIdentifier(text string) bool {
	for i := range len(text) {
		if c := text[i]; !isLetter(c) && c != '_' && (i == 0 || !isDigit(c) && c != '$' && c != '.') {
			return false
		}
	}
	return text != ""
}

// Newline starts a line, indented as the operation being printed is.
func (p *Printer) Newline() {
	p.Byte('\n')
	p.margin()
}

// Indent indents later lines by one more level.
func (p *Printer) Indent() { p.indent += 2 }

// Dedent undoes [Printer.Indent].
func (p *Printer) Dedent() { p.indent -= 2 }

func (p *Printer) margin() {
	const spaces = "                                "
	for left := p.indent; left > 0; left -= len(spaces) {
		p.Text(spaces[:min(left, len(spaces))])
	}
}

// Print writes each item in turn, without allocating. An item is a string or a
// rune, written as it is; an int, int64, uint64 or bool; an ir.Value, ir.Type,
// ir.Attribute, ir.Node or ir.AffineExpr; an ir.Block, as a successor; or an
// []int64, []ir.Value, []ir.Type or []ir.Attribute, written with commas.
func (p *Printer) Print(items ...any) {
	// Handles are looked up anew by their IDs, which keeps the compiler from
	// moving the items to the heap.
	c := p.ctx
	for _, item := range items {
		switch item := item.(type) {
		case string:
			p.Text(item)
		case rune:
			p.Text(string(item))
		case int:
			p.Int(int64(item))
		case int64:
			p.Int(item)
		case uint64:
			p.Uint(item)
		case bool:
			p.Bool(item)
		case ir.Value:
			p.Value(item)
		case ir.Block:
			p.Successor(item)
		case ir.Type:
			p.Type(ir.Type{Node: c.NodeAt(item.ID())})
		case ir.Attribute:
			p.Node(c.NodeAt(item.ID()))
		case ir.Node:
			p.Node(c.NodeAt(item.ID()))
		case ir.AffineExpr:
			p.Node(c.NodeAt(item.ID()))
		case []int64:
			p.Ints(item)
		case []ir.Value:
			p.Values(item)
		case []ir.Type:
			p.Types(item)
		case []ir.Attribute:
			p.Attrs(item)
		default:
			panic("printer: Print was given an item of an unsupported type")
		}
	}
}
