package format

import (
	"errors"
	"strings"
)

const maxDepth = 32

// A reader reads what the formats of operations, types and attributes share.
// After its first fault it reports the end of the text, which stops all loops.
type reader struct {
	rest  string
	depth int
	err   error

	variable  func(name string) *Element
	directive func(name string) *Element // nil for an unknown name
}

func (r *reader) fail(message string) *Element {
	if r.err == nil {
		r.err = errors.New(message)
	}
	r.rest = ""
	return &Element{Kind: Glue}
}

// peek returns the next byte that is no blank, or 0 at the end.
func (r *reader) peek() byte {
	if r.rest = strings.TrimLeft(r.rest, " \t\r\n"); r.rest == "" {
		return 0
	}
	return r.rest[0]
}

func (r *reader) accept(c byte) bool {
	if r.peek() != c {
		return false
	}
	r.rest = r.rest[1:]
	return true
}

func (r *reader) expect(c byte) {
	if !r.accept(c) {
		r.expected("'" + string(rune(c)) + "'")
	}
}

func (r *reader) expected(what string) *Element {
	if r.rest == "" {
		return r.fail("expected " + what + " at the end")
	}
	return r.fail("expected " + what + " before '" + r.rest[:min(len(r.rest), 20)] + "'")
}

func (r *reader) word() string {
	r.peek()
	n := 0
	for n < len(r.rest) && (isLetter(r.rest[n]) || isDigit(r.rest[n]) || r.rest[n] == '-') {
		n++
	}
	word := r.rest[:n]
	r.rest = r.rest[n:]
	return word
}

// format = element*
func (r *reader) format() []*Element {
	elements := r.sequence()
	if r.rest != "" {
		r.expected("an element")
	}
	return elements
}

func (r *reader) sequence() []*Element {
	var elements []*Element
	for c := r.peek(); c != 0 && c != ')' && c != '|'; c = r.peek() {
		e := r.element()
		if e.Kind == Constant {
			r.fail("a string belongs in a custom directive")
		}
		if e.anchored = r.accept('^'); e.anchored && r.depth == 0 {
			r.fail("an anchor belongs in an optional group")
		}
		if e.Ref {
			r.fail("'ref' belongs in a custom directive")
		}
		elements = append(elements, e)
	}
	return elements
}

// element = literal | string | "$" name | group | directive
func (r *reader) element() *Element {
	if r.depth++; r.depth > maxDepth {
		r.fail("the format nests too deeply")
	}
	defer func() { r.depth-- }()
	switch {
	case r.accept('`'):
		return r.literal()
	case r.accept('$'):
		return r.variable(r.word())
	case r.accept('"'):
		text, rest, closed := strings.Cut(r.rest, `"`)
		if r.rest = rest; !closed {
			return r.fail("a string is not closed")
		}
		return &Element{Kind: Constant, Text: text}
	case r.accept('('):
		return r.group()
	}
	switch name := r.word(); name {
	case "":
		return r.expected("an element")
	case "custom":
		return r.custom()
	case "ref":
		e := r.argument()
		e.Ref = true
		return e
	case "qualified":
		e := r.argument()
		e.Qualified = true
		return e
	default:
		if e := r.directive(name); e != nil {
			return e
		}
		return r.fail("unknown directive '" + name + "'")
	}
}

// literal = "`" (keyword | punctuation | " " | "\n")? "`"
func (r *reader) literal() *Element {
	text, rest, closed := strings.Cut(r.rest, "`")
	r.rest = rest
	switch {
	case !closed:
		return r.fail("a literal is not closed")
	case text == "":
		return &Element{Kind: Glue}
	case text == " ":
		return &Element{Kind: Blank}
	case text == `\n`:
		return &Element{Kind: Newline}
	case IsKeyword(text), text == "->", text == "...", len(text) == 1 && strings.Contains(":,=<>()[]{}?+-*|/", text):
		return &Element{Kind: Literal, Text: text}
	}
	return r.fail("the literal '" + text + "' is neither a keyword nor punctuation")
}

// argument = "(" element ")"
func (r *reader) argument() *Element {
	r.expect('(')
	e := r.element()
	r.expect(')')
	return e
}

// arguments = "(" (element ("," element)*)? ")"
func (r *reader) arguments() []*Element {
	var args []*Element
	r.expect('(')
	for more := r.peek() != ')'; more; more = r.accept(',') {
		args = append(args, r.element())
	}
	r.expect(')')
	return args
}

// custom = "custom" "<" name ">" arguments
func (r *reader) custom() *Element {
	r.expect('<')
	e := &Element{Kind: Custom, Text: r.word()}
	r.expect('>')
	e.Args = r.arguments()
	for _, arg := range e.Args {
		switch arg.Kind {
		case Attr, Operand, Region, Successor, OperandTypes, ResultTypes, Param, Constant:
			if arg.Index != All {
				continue
			}
		}
		return r.fail("the arguments of custom<" + e.Text + "> must be variables, their types or strings")
	}
	return e
}

// group = "(" element+ ")" (":" "(" element* ")")? "?"
func (r *reader) group() *Element {
	g := &Element{Kind: Group, Args: r.sequence()}
	r.expect(')')
	if r.accept(':') {
		r.expect('(')
		g.Else = r.sequence()
		r.expect(')')
	}
	r.expect('?')
	for i, branch := range [...][]*Element{g.Args, g.Else} {
		for _, e := range branch {
			if !e.anchored {
				continue
			}
			if g.Anchor != nil || e.Kind == Literal || e.Kind == Group || e.IsWhitespace() {
				return r.fail("an optional group has one anchor, which is a variable or a directive")
			}
			g.Anchor, g.Inverted = e, i == 1
		}
	}
	if g.Anchor == nil || g.First() == len(g.Args) {
		return r.fail("an optional group needs an anchor and something to parse")
	}
	return g
}

// First returns the position in a group's Args of the element whose presence
// in the text selects them.
func (e *Element) First() int {
	i := 0
	for i < len(e.Args) && e.Args[i].IsWhitespace() {
		i++
	}
	return i
}
