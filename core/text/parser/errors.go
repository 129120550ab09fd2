package parser

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/mlirkit/mlirkit/core/ir"
)

// A Pos is a byte offset in the source.
type Pos int

// bailout is what a parser panics with once its failure is recorded.
type bailout struct{}

const (
	maxQuoted = 1000 // bytes of one string in a message
	maxErrors = 20   // reported for one text
)

// A lineCursor knows the line of one position. Positions are asked for nearly
// in order, so moving it takes linear time in all.
type lineCursor struct {
	file      ir.Attribute
	at, start Pos // the position, and the start of its line
	line      int
}

// Pos returns where the current token starts.
func (p *Parser) Pos() Pos { return p.pos }

func (p *Parser) fileName() ir.Attribute {
	if p.lines.file.IsNil() {
		p.lines.file = p.ctx.Str(p.options.File)
	}
	return p.lines.file
}

// Loc returns the file, line and column of pos.
func (p *Parser) Loc(pos Pos) ir.Location {
	c := &p.lines
	if pos < c.start {
		c.line -= strings.Count(p.src[pos:c.start], "\n")
		c.at, c.start = pos, Pos(strings.LastIndexByte(p.src[:pos], '\n')+1)
	}
	for c.at < pos {
		i := strings.IndexByte(p.src[c.at:pos], '\n')
		if i < 0 {
			c.at = pos
			break
		}
		c.at += Pos(i + 1)
		c.line, c.start = c.line+1, c.at
	}
	return ir.FilePosition(p.fileName(), uint32(c.line), uint32(pos-c.start+1))
}

// Fail ends parsing with d.
func (p *Parser) Fail(d *ir.Diagnostic) {
	p.failure = d
	panic(bailout{})
}

// Errorf returns an error at pos, for [Parser.Fail]. The format is that of
// [ir.Sprintf]. In the custom form of an operation the message starts with
// "custom op 'name' ".
func (p *Parser) Errorf(pos Pos, format string, args ...any) *ir.Diagnostic {
	d := p.errorAt(pos, format, args...)
	if p.customName != "" {
		d.Message = "custom op '" + p.customName + "' " + d.Message
	}
	return d
}

// Failf ends parsing with the error that [Parser.Errorf] returns.
func (p *Parser) Failf(pos Pos, format string, args ...any) { p.Fail(p.Errorf(pos, format, args...)) }

// Warnf hands a warning at loc to [Options.Warn], and parsing goes on.
func (p *Parser) Warnf(loc ir.Location, format string, args ...any) {
	if p.repeats != nil {
		p.repeats.noting = false // a repeat would not warn
	}
	if p.options.Warn != nil {
		d := ir.Errorf(loc, format, args...)
		d.Severity = ir.SeverityWarning
		p.options.Warn(d)
	}
}

// Check ends parsing if err is not nil, as [Parser.Failf] would with its text.
func (p *Parser) Check(pos Pos, err error) {
	if err != nil {
		cause := ir.AsDiagnostic(err, ir.Location{})
		d := p.Errorf(pos, "")
		d.Message, d.Notes, d.Next = d.Message+cause.Message, cause.Notes, cause.Next
		p.Fail(d)
	}
}

// Explain calls parse. If that fails, a second error follows the first: the
// text that message returns, at the token where parsing stopped. See
// [ir.Diagnostic.Next].
func (p *Parser) Explain(parse func(), message func() string) {
	name := p.customName
	defer func() {
		if p.failure != nil && !p.badToken {
			p.customName = name
			chain(p.failure, p.Errorf(p.pos, "%s", message()))
		}
	}()
	parse()
}

// ExplainAt is [Parser.Explain] for a fixed message at pos.
func (p *Parser) ExplainAt(pos Pos, message string, parse func()) {
	name := p.customName
	defer func() {
		if p.failure != nil && !p.badToken {
			p.customName = name
			chain(p.failure, p.Errorf(pos, "%s", message))
		}
	}()
	parse()
}

// whereItStops is the position of the token at which parsing fails.
const whereItStops Pos = -1

// explainAt is Explain for errors of the language itself.
func (p *Parser) explainAt(pos Pos, parse func(), message string) {
	defer func() {
		if p.failure != nil && !p.badToken {
			if pos == whereItStops {
				pos = p.visiblePos()
			}
			chain(p.failure, p.errorAt(pos, "%s", message))
		}
	}()
	parse()
}

// failToken fails because no token can start as the text at pos does. No
// further error explains that. A lenient parser only takes note.
func (p *Parser) failToken(pos int, message string) {
	p.badToken = true
	if !p.lenient {
		p.failAt(Pos(pos), "%s", message)
	}
}

// chain puts next after the errors from d on, unless they are many already.
func chain(d, next *ir.Diagnostic) {
	for range maxErrors - 1 {
		if d.Next == nil {
			d.Next = next
			return
		}
		d = d.Next
	}
}

// errorAt is Errorf for errors of the language itself, which name no operation.
func (p *Parser) errorAt(pos Pos, format string, args ...any) *ir.Diagnostic {
	return &ir.Diagnostic{Loc: p.Loc(pos), Message: brief(format, args...)}
}

// brief is [ir.Sprintf], but also cuts long pieces of the source short.
func brief(format string, args ...any) string {
	short := slices.Clone(args)
	for i, arg := range args {
		if text, ok := arg.(string); ok {
			short[i] = abbreviate(text)
		}
	}
	return ir.Sprintf(format, short...)
}

func abbreviate(text string) string {
	if len(text) <= maxQuoted {
		return text
	}
	end := maxQuoted
	for end > 0 && !utf8.RuneStart(text[end]) {
		end--
	}
	return text[:end] + "..."
}

func (p *Parser) failAt(pos Pos, format string, args ...any) { p.Fail(p.errorAt(pos, format, args...)) }

// failHere fails at the current token.
func (p *Parser) failHere(format string, args ...any) { p.failAt(p.visiblePos(), format, args...) }

// visiblePos is Pos, but for the end of the source it is the last character.
func (p *Parser) visiblePos() Pos {
	switch {
	case p.kind != tokenEOF || p.pos == 0:
		return p.pos
	case strings.HasSuffix(p.src, "\r\n"):
		return p.pos - 2
	}
	return p.pos - 1
}

// FailMissing ends parsing because something is missing before the current
// token. The error is at the end of the previous token and names no operation.
func (p *Parser) FailMissing(format string, args ...any) {
	pos := p.visiblePos()
	before := strings.TrimRight(p.src[:pos], " \t")
	for strings.HasSuffix(before, "\n") || strings.HasSuffix(before, "\r") {
		before = before[:len(before)-1]
		start := strings.LastIndexAny(before, "\r\n") + 1
		if comment := strings.Index(before[start:], "//"); comment >= 0 {
			before = before[:start+comment]
		}
		before = strings.TrimRight(before, " \t")
	}
	if before != "" {
		pos = Pos(len(before))
	}
	p.failAt(pos, format, args...)
}

// failAtEach fails with one message at each position, if there are any.
func (p *Parser) failAtEach(positions []Pos, message string) {
	if len(positions) == 0 {
		return
	}
	d := p.errorAt(positions[0], message)
	for _, pos := range positions[1:min(len(positions), maxErrors)] {
		chain(d, p.errorAt(pos, message))
	}
	p.Fail(d)
}

// checkBuiltin fails at pos if n breaks an invariant of its kind.
func (p *Parser) checkBuiltin(pos Pos, n ir.Node) {
	if err := ir.CheckBuiltin(n); err != nil {
		p.failAt(pos, "%v", err)
	}
}

// interruption returns an error at the current token for a panic other than
// [Parser.Fail]'s. It has no location if even that exceeds the memory limit.
func (p *Parser) interruption(cause any) *ir.Diagnostic {
	d := new(ir.Diagnostic)
	if r, ok := cause.(ir.Refusal); ok {
		d.Message = string(r)
	} else if p.customName != "" {
		d.Message = ir.Sprintf("internal error while parsing '%s': %v", p.customName, cause)
	} else {
		d.Message = ir.Sprintf("internal error while parsing: %v", cause)
	}
	_ = ir.Catch(func() error {
		d.Loc = p.Loc(p.visiblePos())
		return nil
	})
	return d
}
