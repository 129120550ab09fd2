package sparsetensor

import (
	"github.com/mlirkit/mlirkit/core/text/parser"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

// A level says how one level of a tensor is stored: a format, properties and, for a
// structured one, its two sizes. The bits are upstream's, which Python shows.
type level uint64

const (
	nonUnique level = 1 << iota
	nonOrdered
	structOfArrays
	properties = nonUnique | nonOrdered | structOfArrays
)

const (
	dense level = 1 << (16 + iota)
	batch
	compressed
	singleton
	looseCompressed
	structured

	formats         = dense | batch | withCoordinates
	withPositions   = compressed | looseCompressed
	withCoordinates = withPositions | singleton | structured
)

// A structured level keeps n of each m elements.
const (
	nShift, mShift = 32, 40
	maxStructure   = 0xff
)

type levelWord struct {
	bit  level
	word string
}

// levelWords has the formats, and then the properties.
var levelWords = [...]levelWord{
	{dense, "dense"}, {batch, "batch"}, {compressed, "compressed"}, {singleton, "singleton"},
	{looseCompressed, "loose_compressed"}, {structured, "structured"},
	{nonUnique, "nonunique"}, {nonOrdered, "nonordered"}, {structOfArrays, "soa"},
}

// levelOf returns the bit among those given that has a name, or 0.
func levelOf(word string, among level) level {
	for _, w := range levelWords {
		if w.word == word {
			return w.bit & among
		}
	}
	return 0
}

// is reports whether l has any of the bits.
func (l level) is(bits level) bool { return l&bits != 0 }

func (l level) n() int64 { return int64(l >> nShift & maxStructure) }
func (l level) m() int64 { return int64(l >> mShift & maxStructure) }

func (l level) isValid() bool {
	switch format := l & formats; format {
	case dense, batch:
		return l == format
	case compressed, singleton, looseCompressed:
		return l&^properties == format
	}
	return l&^(maxStructure<<nShift|maxStructure<<mShift) == structured && l.n() <= l.m()
}

const invalidLevel = "invalid level type: level format doesn't support the properties"

// level = (keyword | "structured" "[" integer "," integer "]") ("(" keyword,* ")")?
func parseLevel(p *parser.Parser) (l level) {
	pos, word := p.Pos(), p.OptionalKeyword()
	if word == "" {
		p.Failf(pos, "expected valid level format (e.g. dense, compressed or singleton)")
	} else if word == "structured" {
		l = parseStructure(p, pos)
	}
	p.ListIn(parser.OptionalParen, " in level property list", func() {
		switch pos, word := p.Pos(), p.OptionalKeyword(); {
		case word == "":
			p.Failf(pos, "expected valid level property (e.g. nonordered, nonunique or high)")
		case levelOf(word, properties) == 0:
			p.Failf(pos, "unknown level property: %s", word)
		default:
			l |= levelOf(word, properties)
		}
	})
	if l |= levelOf(word, formats); !l.is(formats) {
		p.Failf(pos, "unknown level format: %s", word)
	} else if !l.isValid() {
		p.Failf(pos, invalidLevel)
	}
	return l
}

func parseStructure(p *parser.Parser, start parser.Pos) level {
	var sizes []level
	p.ListIn(parser.OptionalSquare, " in structured n out of m", func() {
		pos := p.Pos()
		switch size, ok := p.OptionalInt(32, false); {
		case !ok:
			p.Failf(pos, "expected valid integer for structured size")
		case size < 0:
			p.Failf(pos, "expected structured size to be >= 0")
		default:
			sizes = append(sizes, level(size))
		}
	})
	switch {
	case len(sizes) != 2:
		p.Failf(start, "expected exactly 2 structured sizes")
	case sizes[0] > sizes[1]:
		p.Failf(start, "expected n <= m in n_out_of_m")
	case sizes[1] > maxStructure:
		p.Failf(start, "expected structured size to be <= %d", maxStructure)
	}
	return sizes[0]<<nShift | sizes[1]<<mShift
}

func printLevel(p *printer.Printer, l level) {
	before := "("
	for _, w := range levelWords {
		if l.is(w.bit & formats) {
			p.Text(w.word)
		} else if l.is(w.bit) {
			p.Print(before, w.word)
			before = ", "
		}
	}
	if l.is(structured) {
		p.Print('[', l.n(), ", ", l.m(), ']')
	} else if l.is(properties) {
		p.Byte(')')
	}
}
