package schema

import (
	"slices"
	"strconv"
	"strings"
)

// A reader splits text into lines and tokens. It keeps its first error and
// from then on is at the end of its input, so callers need not check each step.
type reader struct {
	dialect *Dialect
	text    string // the lines after the current one
	rest    string // what is left of the current line
	line    int
	err     *Error

	parts []mention // names that must turn out to be parts of the op
}

type mention struct {
	name string
	line int
}

func (r *reader) fail(message string) { r.failAt(max(r.line, 1), message) }

func (r *reader) failAt(line int, message string) {
	if r.err == nil {
		r.err = &Error{line, message}
	}
	r.text, r.rest = "", ""
}

func (r *reader) expected(what string) {
	found := "the end of the line"
	if !r.atEnd() {
		found = "'" + r.rest[:max(r.wordLength(), 1)] + "'"
	}
	r.fail("expected " + what + ", found " + found)
}

// advance makes the following line the current one.
func (r *reader) advance() {
	r.rest, r.text, _ = strings.Cut(r.text, "\n")
	r.line++
}

// next ends the current line and moves to the next that has content.
func (r *reader) next() bool {
	r.endLine()
	for r.text != "" {
		if r.advance(); !r.atEnd() {
			return true
		}
	}
	return false
}

func (r *reader) endLine() {
	if !r.atEnd() {
		r.expected("the end of the line")
	}
}

// atEnd skips spaces and reports whether at most a comment is left of the line.
func (r *reader) atEnd() bool {
	for r.rest != "" && r.rest[0] <= ' ' {
		r.rest = r.rest[1:]
	}
	return r.rest == "" || r.rest[0] == '#'
}

func (r *reader) wordLength() int {
	if r.atEnd() {
		return 0
	}
	for i := range len(r.rest) {
		if c := r.rest[i]; c <= ' ' || c == '(' || c == ')' || c == ',' || c == '"' || c == '`' {
			return i
		}
	}
	return len(r.rest)
}

func (r *reader) peek() string {
	n := r.wordLength()
	return r.rest[:n]
}

// word reads a run of characters other than spaces, brackets, commas and quotes.
func (r *reader) word(what string) string {
	word := r.peek()
	if word == "" {
		r.expected(what)
		return ""
	}
	r.rest = r.rest[len(word):]
	return word
}

// accept reads the next word if it is the given one.
func (r *reader) accept(word string) bool {
	if r.peek() != word {
		return false
	}
	r.rest = r.rest[len(word):]
	return true
}

func (r *reader) acceptByte(c byte) bool {
	if r.atEnd() || r.rest[0] != c {
		return false
	}
	r.rest = r.rest[1:]
	return true
}

// choice reads one of words and returns its index.
func (r *reader) choice(what string, words []string) int {
	i := slices.Index(words, r.peek())
	if i < 0 {
		r.expected(what + " (" + strings.Join(words, ", ") + ")")
		return 0
	}
	r.rest = r.rest[len(words[i]):]
	return i
}

func (r *reader) integer() int64 {
	n, err := strconv.ParseInt(r.peek(), 0, 64)
	if err != nil {
		r.expected("an integer")
		return 0
	}
	r.word("")
	return n
}

// width reads a number of bits.
func (r *reader) width() int {
	n := r.integer()
	if n < 1 || n > 64 {
		r.fail("expected a width from 1 to 64, found " + strconv.FormatInt(n, 10))
	}
	return int(n)
}

// quoted reads a string literal in either of Go's forms.
func (r *reader) quoted() string {
	if !r.atEnd() && r.rest[0] != '\'' {
		if literal, err := strconv.QuotedPrefix(r.rest); err == nil {
			r.rest = r.rest[len(literal):]
			text, _ := strconv.Unquote(literal)
			return text
		}
	}
	r.expected("a quoted string")
	return ""
}

// remainder reads the rest of the line as it stands.
func (r *reader) remainder() string {
	text := strings.TrimSpace(r.rest)
	r.rest = ""
	return text
}

// more reports whether an item follows in a bracketed list, of which count
// items have been read. It reads the comma or the closing bracket.
func (r *reader) more(count int) bool {
	if r.acceptByte(')') {
		return false
	}
	if count > 0 && !r.acceptByte(',') {
		r.expected("',' or ')'")
	}
	return r.err == nil
}

// reference reads the name of an entry and returns its value.
func reference[T any](r *reader, k kind) *T {
	name := r.word("a name")
	e := r.dialect.find(k, name)
	switch {
	case e == nil:
		r.fail("undefined " + kindNames[k] + " '" + name + "'")
	case e.err != nil:
		r.failAt(e.err.Line, e.err.Message)
	default:
		return e.value.(*T)
	}
	return new(T)
}
