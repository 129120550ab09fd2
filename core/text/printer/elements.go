package printer

import (
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
)

// A scalarKind says how to spell the elements of one type.
type scalarKind struct {
	width           int
	format          number.Format
	isFloat, signed bool
}

func scalarKindOf(t ir.Type) scalarKind {
	return scalarKind{t.Width(), t.Format(), t.IsFloat(), t.Signedness() != ir.Unsigned}
}

func (p *Printer) scalar(k scalarKind, bits number.Int) {
	switch {
	case k.isFloat:
		p.Float(k.format, number.Bits{bits.Word(0), bits.Word(1)})
	case k.width == 1:
		p.Bool(bits.Bit(0))
	default:
		p.BigInt(bits, k.width, k.signed)
	}
}

// denseArray writes array<i32: 1, 2>, which is [1, 2] when stripped.
func (p *Printer) denseArray(a ir.Attribute, s style) {
	words, kind, closing := a.Ints(), scalarKindOf(a.ArrayElem()), byte('>')
	switch {
	case s == stripped:
		p.Byte('[')
		closing = ']'
	case len(words) == 0:
		p.Print("array<", a.ArrayElem())
	default:
		p.Print("array<", a.ArrayElem(), ": ")
	}
	bits := make(number.Int, 0, 2)
	for i, size := 0, max(1, (kind.width+63)/64); i+size <= len(words); i += size {
		bits = bits[:0]
		for _, word := range words[i : i+size] {
			bits = append(bits, uint64(word))
		}
		p.reserve(0)
		p.Comma(i)
		p.scalar(kind, bits)
	}
	p.Byte(closing)
}

// elementsAttr writes dense<...> or sparse<..., ...>, without the type.
func (p *Printer) elementsAttr(a ir.Attribute) {
	elide := p.options.ElideElements
	indices, values := a.SparseIndices(), a.SparseValues()
	switch {
	case exceeds(a, elide) || exceeds(indices, elide) || exceeds(values, elide):
		p.Text("dense_resource<__elided__")
	case a.IsDense():
		p.Text("dense<")
		p.denseLiteral(a, p.options.HexElements)
	default:
		p.Text("sparse<")
		if indices.Type().NumElements() != 0 {
			p.denseLiteral(indices, Threshold{})
			p.Text(", ")
			p.denseLiteral(values, p.options.HexElements)
		}
	}
	p.Byte('>')
}

// exceeds reports whether a lists more dense elements than the threshold.
func exceeds(a ir.Attribute, t Threshold) bool {
	return a.IsDense() && !a.IsSplat() && t.exceededBy(a.Type().NumElements())
}

// denseLiteral writes one element for a splat, and otherwise nested lists or a
// string of hexadecimal digits.
func (p *Printer) denseLiteral(a ir.Attribute, hex Threshold) {
	t, isStrings := a.Type(), a.Kind() == ir.DenseStringsAttr
	elem, raw := t.Elem(), a.Text()
	if !isStrings && exceeds(a, hex) {
		p.Text(`"0x`)
		if elem.IsInteger() && elem.Width() == 1 {
			p.packedHex(raw)
		} else {
			appendHex(p, raw)
		}
		p.Byte('"')
		return
	}

	size, isComplex := ir.ElementSize(elem), elem.Kind() == ir.ComplexType
	if isComplex {
		elem = elem.Elem()
	}
	kind, shape, count := scalarKindOf(elem), t.Shape(), len(a.Refs())-1
	if !isStrings {
		count = len(raw) / max(1, size)
	}
	if a.IsSplat() {
		shape = nil
	}
	bits := make(number.Int, 0, 2)
	for i, lists := 0, len(shape); i < count; i++ {
		p.reserve(2 * len(shape))
		p.Comma(i)
		for range lists {
			p.Byte('[')
		}
		switch element := raw[min(i*size, len(raw)):]; {
		case isStrings:
			p.Quoted(a.RawAt(int64(i)))
		case isComplex:
			p.Byte('(')
			p.scalar(kind, ir.AppendBits(bits, element[:size/2]))
			p.Byte(',')
			p.scalar(kind, ir.AppendBits(bits, element[size/2:size]))
			p.Byte(')')
		default:
			p.scalar(kind, ir.AppendBits(bits, element[:size]))
		}
		lists = listsEnding(shape, int64(i+1))
		for range lists {
			p.Byte(']')
		}
	}
}

// listsEnding returns how many of the nested lists of a shape end after so many
// elements.
func listsEnding(shape []int64, elements int64) int {
	lists := 0
	for i := len(shape) - 1; i >= 0 && shape[i] > 0 && elements%shape[i] == 0; i-- {
		elements /= shape[i]
		lists++
	}
	return lists
}

// appendHex writes two hexadecimal digits for each byte of data.
func appendHex[T string | []byte](p *Printer, data T) {
	p.reserve(2 * len(data))
	start := len(p.buf)
	p.buf = p.buf[:start+2*len(data)]
	digits := p.buf[start:]
	for i := range len(data) {
		digits[2*i], digits[2*i+1] = hexDigits[data[i]>>4], hexDigits[data[i]&15]
	}
}

// packedHex writes booleans, given one to a byte, eight to a byte with the
// first in the lowest bit.
func (p *Printer) packedHex(booleans string) {
	p.reserve(len(booleans) / 4)
	for start := 0; start < len(booleans); start += 8 {
		var packed byte
		for i := range min(8, len(booleans)-start) {
			packed |= booleans[start+i] & 1 << i
		}
		p.buf = append(p.buf, hexDigits[packed>>4], hexDigits[packed&15])
	}
}
