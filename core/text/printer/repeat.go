package printer

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
)

// Most operations in a large module repeat an earlier one's name, attributes and types.
// Their text is copied from that one's.

// A line is the text of an operation, from its name on, with holes where its operands go.
type line struct {
	def            *ir.OpDef
	key            []uint32 // as in ir.Survey
	defaultDialect string
	text           []byte
	holes          []hole
}

type hole struct{ start, end, operand int }

const (
	lineBits   = 8
	linesAfter = 1024 // bytes of output, before which a table costs more than it saves
)

// repeats remembers recent lines by the hash of their keys, two for each.
type repeats struct {
	lines  *[1 << lineBits]line
	survey ir.Survey

	recording    ir.Operation
	isRepeatable bool
	holes        []hole
}

// Repeatable says, while op is being written, that the text suits every operation with the
// same name, attributes and types. It must show nothing else of op but its operands, and
// those only through [Printer.Operands].
func (p *Printer) Repeatable(op ir.Operation) {
	if op == p.repeats.recording {
		p.repeats.isRepeatable = true
	}
}

// nextStatement writes op and a newline, and returns the operation after it.
func (p *Printer) nextStatement(op ir.Operation) ir.Operation {
	r := &p.repeats
	if r.lines == nil {
		if len(p.buf)-p.start < linesAfter {
			p.statement(op)
			p.Byte('\n')
			return op.Next()
		}
		r.lines, r.survey.SkipOrder = new([1 << lineBits]line), true
	}
	s := &r.survey
	op.Survey(s)
	next, slot := s.Next, s.Hash>>(32-lineBits)
	l := &r.lines[slot]
	isKnown := l.def == s.Def && slices.Equal(l.key, s.Key)
	if other := &r.lines[slot^1]; !isKnown && l.def != nil {
		if isKnown = other.def == s.Def && slices.Equal(other.key, s.Key); isKnown || other.def == nil {
			l = other
		}
	}
	if isKnown && l.defaultDialect == p.defaultDialect && !s.HasProps {
		p.repeat(l, op)
	} else {
		p.record(l, op)
	}
	if p.options.DebugInfo || p.options.ValueUsers {
		p.trailer(op)
	}
	p.Byte('\n')
	return next
}

// repeat writes the surveyed operation as l says.
func (p *Printer) repeat(l *line, op ir.Operation) {
	s, names := &p.repeats.survey, &p.names
	p.reserve(p.indent + len(l.text))
	p.margin()
	if s.Results == 1 {
		name := names.values.Get(s.FirstResult)
		p.buf = append(append(append(p.buf, '%'), names.bytes(name.extent)...), ' ', '=', ' ')
	} else if s.Results > 1 {
		p.resultNames(op)
	}
	if p.options.DebugInfo {
		p.discoverLocation(op)
	}
	buf, from := p.buf, 0
	for _, h := range l.holes {
		buf, from = append(buf, l.text[from:h.start]...), h.end
		if name := names.values.Get(s.Operands[h.operand]); name.size != 0 && name.member == 0 {
			buf = append(append(buf, '%'), names.bytes(name.extent)...)
		} else {
			p.buf = buf
			p.Value(op.Operand(h.operand))
			buf = p.buf
		}
	}
	p.buf = append(buf, l.text[from:]...)
}

// record writes the surveyed operation, and keeps its text in l if that can be repeated:
// if it is short, has no indentation, and waits for no alias.
func (p *Printer) record(l *line, op ir.Operation) {
	r := &p.repeats
	p.reserve(p.indent)
	p.margin()
	p.resultNames(op)
	start, gaps := len(p.buf), len(p.gaps)
	r.recording, r.isRepeatable, r.holes = op, false, r.holes[:0]
	if r.survey.Regions+r.survey.Successors > 0 || r.survey.HasProps {
		r.recording = ir.Operation{}
	}
	p.Op(op)
	isRepeatable := r.isRepeatable && r.recording == op
	r.recording = ir.Operation{}
	text := p.buf[start:]
	if !isRepeatable || len(text) > maxCachedText || len(p.gaps) != gaps || slices.Contains(text, '\n') {
		return
	}
	l.holes = l.holes[:0]
	for _, h := range r.holes {
		l.holes = append(l.holes, hole{h.start - start, h.end - start, h.operand})
	}
	l.def, l.defaultDialect = r.survey.Def, p.defaultDialect
	l.key, l.text = append(l.key[:0], r.survey.Key...), append(l.text[:0], text...)
}
