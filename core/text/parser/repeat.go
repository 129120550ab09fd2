package parser

import (
	"math/bits"
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
)

// Most lines of a large module repeat an earlier one but for the names of values. The
// parser notes what such a line became, and makes the next ones from that.
//
// It does so only for a syntax that calls [Parser.Repeatable]. Whatever is unusual or
// wrong is left to the syntax.

const (
	repeatBits   = 10
	maxLineWords = 64
)

// A line is the text of an operation from its name to the end of the line, or to its
// location, without the names of values. It has all else that decides how that is read.
type line struct {
	words          []uint64
	follower       string // the next token; only the sigil of a value or a block
	defaultDialect string
}

// A repeat is what a line was read as.
type repeat struct {
	line
	mold     *ir.Mold
	attrs    ir.Attribute
	operands []use
	distinct bool // it means something else if two of its operands are the same
}

// A use is an operand of a line.
type use struct {
	name   int // which of the line's names
	number int
	typ    ir.Type
	value  ir.Value // that it stood for when it was noted
}

type extent struct{ start, end int }

type repeats struct {
	known [1 << repeatBits]*repeat
	seen  [1 << repeatBits]uint32 // the hash of the last line that was not known

	// The line at hand.
	line
	hash    uint64
	names   []extent
	end     int // of the line
	next    Pos // of the follower
	room    [maxLineWords]uint64
	values  []uint32
	noting  bool
	allowed bool // by the syntax
	noted   repeat
	endedAt Pos
}

// Repeatable says that the operation being read depends only on the text of its line and
// on the next token: not on the number of its results, nor on what its operands are
// beyond their types. Lines that differ only in the names of values may then be made from
// this one, without its syntax.
func (p *Parser) Repeatable() {
	if p.repeats != nil {
		p.repeats.allowed = true
	}
}

// anyOp reads an operation in either form and appends it to b.
func (p *Parser) anyOp(b ir.Block, groups []resultGroup) ir.Operation {
	r := p.repeats
	if r == nil && len(p.src) >= minRememberedSource {
		r = new(repeats)
		p.repeats = r
	}
	if r == nil {
		return p.spelledOp(b, groups)
	}
	r.noting, r.allowed, r.defaultDialect = false, false, p.defaultDialect
	if !r.scan(p.src, int(p.pos)) {
		return p.spelledOp(b, groups)
	}
	slot := r.hash >> (64 - repeatBits)
	known := r.known[slot]
	if known != nil && slices.Equal(known.words, r.words) &&
		known.follower == r.follower && known.defaultDialect == r.defaultDialect {
		if p.depth < len(p.states) && p.findOperands(known) {
			return p.repeatOp(b, known)
		}
		return p.spelledOp(b, groups)
	}
	// A line is noted when it is met again, as many never are.
	r.noting, r.seen[slot] = r.seen[slot] == uint32(r.hash>>16), uint32(r.hash>>16)
	r.noted.operands, r.noted.distinct = r.noted.operands[:0], false
	op := p.spelledOp(b, groups)
	if r.noting && r.allowed && r.isRepeatable(op) {
		r.known[slot] = &repeat{r.line, ir.NewMold(op.Def(), op.ResultTypes()), op.Attrs(), slices.Clone(r.noted.operands), r.noted.distinct}
		r.known[slot].words = slices.Clone(r.words)
	}
	r.noting = false
	return op
}

func (p *Parser) spelledOp(b ir.Block, groups []resultGroup) ir.Operation {
	if p.atOpName() {
		return p.customOp(b, groups)
	}
	return p.GenericOp(b)
}

const everyByte = 0x0101010101010101

// firstOf returns a word whose lowest bit set is in the first byte of word that is c.
func firstOf(word uint64, c byte) uint64 {
	word ^= everyByte * uint64(c)
	return (word - everyByte) &^ word & (everyByte << 7)
}

// scan makes the text from i on the line at hand. It reports whether that is short and
// plain enough.
func (r *repeats) scan(src string, i int) bool {
	names, hash := r.names[:0], uint64(0)
	for n := 0; n < maxLineWords && i+8 <= len(src); n++ {
		word, size := eightBytes(src[i:i+8]), 8
		if stops := firstOf(word, '%') | firstOf(word, '\n') | firstOf(word, '('); stops != 0 {
			word &= stops ^ (stops - 1)
			size = bits.TrailingZeros64(stops)>>3 + 1
		}
		r.room[n], hash = word, (bits.RotateLeft64(hash, 29)^word)*spread
		i += size
		switch c := src[i-1]; {
		case c == '%':
			end := endOfSuffix(src, i)
			if end == i {
				return false
			}
			names, i = append(names, extent{i - 1, end}), end
		case c == '\n' || c == '(' && i >= 5 && src[i-5:i] == " loc(":
			if r.end = i - 1; c == '(' {
				r.end = i - 5
			}
			r.names, r.words, r.hash = names, r.room[:n+1], hash
			return r.scanFollower(src)
		}
	}
	return false
}

// scanFollower finds the token after the line, and reports whether it is surely valid.
func (r *repeats) scanFollower(src string) bool {
	start := skipBlanks(src, r.end)
	end := start + 1
	switch c := charAt(src, start); {
	case c == '}', (c == '%' || c == '^') && classes[charAt(src, end)]&inSuffix != 0:
	case startsWord(c):
		end = skip(src, end, inWord)
	case c == '"':
		if end = skip(src, end, inWord) + 1; charAt(src, end-1) != '"' || charAt(src, end) != '(' {
			return false
		}
	default:
		return false
	}
	r.follower, r.next = src[start:end], Pos(start)
	r.hash = (r.hash ^ uint64(end-start)<<16 ^ uint64(src[(start+end)/2])<<8 ^ uint64(src[end-1])) * spread
	return true
}

// noteUse is told of each operand that is resolved while a line is being noted.
func (r *repeats) noteUse(o Operand, t ir.Type, v ir.Value) {
	name := slices.IndexFunc(r.names, func(name extent) bool { return Pos(name.start) == o.Pos })
	r.noted.operands = append(r.noted.operands, use{name, o.Number, t, v})
}

// isRepeatable reports whether op was read from just the line at hand, and each name
// there became a known one of its operands.
func (r *repeats) isRepeatable(op ir.Operation) bool {
	uses := r.noted.operands
	if r.endedAt != r.next || op.NumRegions()+op.NumSuccessors() > 0 || !op.Props().IsNil() ||
		len(uses) != len(r.names) || len(uses) != op.NumOperands() {
		return false
	}
	for i, u := range uses {
		// With a value given twice, there is no telling which name went where.
		isTwice := slices.ContainsFunc(uses[:i], func(earlier use) bool { return earlier.value == u.value })
		if u.name < 0 || u.value != op.Operand(i) || isTwice {
			return false
		}
	}
	return true
}

// findOperands looks up the names of the line at hand, and reports whether each is
// defined as known needs it.
func (p *Parser) findOperands(known *repeat) bool {
	r := p.repeats
	r.values = r.values[:0]
	for i := range known.operands {
		u := &known.operands[i]
		name := r.names[u.name]
		b := p.values.bindingOf(p.src[name.start:name.end])
		if !p.values.isVisible(b) || u.number >= int(b.count) {
			return false
		}
		id := b.first + uint32(u.number) // results are numbered in a row
		if p.ctx.TypeAt(id) != u.typ || known.distinct && slices.Contains(r.values, id) {
			return false
		}
		r.values = append(r.values, id)
	}
	return true
}

// repeatOp consumes the line at hand, whose operands have been found, and its location.
func (p *Parser) repeatOp(b ir.Block, known *repeat) ir.Operation {
	r, loc := p.repeats, p.Loc(p.pos)
	p.lines.at, p.items = Pos(r.end), 0
	if p.Seek(r.next); p.text == "loc" {
		loc, _ = p.OptionalLocation()
	}
	id, _ := known.mold.Append(b.ID(), known.attrs, loc, r.values)
	return p.ctx.OperationAt(id)
}
