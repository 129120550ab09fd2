package printer

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
)

// A line is the text of an operation with holes where its operands go.
type line struct {
	def   *ir.OpDef
	key   []uint32 // as in ir.Survey
	text  []byte
	holes []hole
}

type hole struct{ start, end, operand int }

const lineBits = 8

// repeats remembers recent lines by the hash of their keys.
type repeats struct {
	lines     *[1 << lineBits]line
	survey    ir.Survey
	recording *line
}

// Repeat calls write, or copies what it wrote for an earlier operation with the
// same name, attributes and types. Most operations in a large module are such
// repeats. write must show nothing else of op but its operands, and those only
// through [Printer.Operands].
func (p *Printer) Repeat(op ir.Operation, write func(*Printer, ir.Operation)) {
	r := &p.repeats
	if len(p.buf)-p.start < cacheAfter {
		write(p, op)
		return
	}
	if r.lines == nil {
		r.lines, r.survey.SkipOrder = new([1 << lineBits]line), true
	}
	op.Survey(&r.survey)
	l := &r.lines[r.survey.Hash>>(32-lineBits)]
	if l.def != r.survey.Def || !slices.Equal(l.key, r.survey.Key) {
		p.record(l, op, write)
		return
	}
	p.reserve(len(l.text))
	from := 0
	for _, h := range l.holes {
		p.buf = append(p.buf, l.text[from:h.start]...)
		p.Value(op.Operand(h.operand))
		from = h.end
	}
	p.buf = append(p.buf, l.text[from:]...)
}

// record calls write, and keeps its text in l if that can be repeated: if it is
// short, has no indentation, and waits for no alias.
func (p *Printer) record(l *line, op ir.Operation, write func(*Printer, ir.Operation)) {
	r, start, gaps := &p.repeats, len(p.buf), len(p.gaps)
	l.def, l.holes, r.recording = nil, l.holes[:0], l
	write(p, op)
	r.recording = nil
	text := p.buf[start:]
	if len(text) > maxCachedText || len(p.gaps) != gaps || slices.Contains(text, '\n') {
		return
	}
	for i := range l.holes {
		l.holes[i].start -= start
		l.holes[i].end -= start
	}
	l.def, l.key, l.text = r.survey.Def, append(l.key[:0], r.survey.Key...), append(l.text[:0], text...)
}
