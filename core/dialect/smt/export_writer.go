package smt

import (
	"github.com/mlirkit/mlirkit/core/ir"
)

// maxScript bounds the bytes that one export makes. Indentation and quantifiers that are
// used twice can make a script far longer than its IR.
const maxScript = 128 << 20

// A draft is text with other drafts in it, so that a chain of inlined terms is copied only once.
type draft struct {
	text   []byte
	holes  []hole
	margin int // of the lines that follow
}

// A hole is where a draft goes in another. Its lines but the first are moved right by margin.
type hole struct {
	at, margin int
	content    *draft
}

// A writer adds to its current draft.
type writer struct {
	*draft
	spent int64
}

func (w *writer) spend(bytes int64) {
	if bytes > maxScript-w.spent {
		panic(ir.Refusal("the SMT-LIB script would take more than 128 MiB"))
	}
	w.spent += bytes
}

// word returns a draft that is only text.
func word(text string) *draft { return &draft{text: []byte(text)} }

func (w *writer) write(pieces ...string) {
	for _, piece := range pieces {
		w.spend(int64(len(piece)))
		w.text = appendLines(w, w.text, piece, w.margin)
	}
}

// appendLines appends text, with a margin after each line break that more of it follows.
func appendLines[T string | []byte](w *writer, dst []byte, text T, margin int) []byte {
	for i := range len(text) {
		if dst = append(dst, text[i]); text[i] == '\n' && i+1 < len(text) {
			dst = w.appendSpaces(dst, margin)
		}
	}
	return dst
}

func (w *writer) appendSpaces(dst []byte, count int) []byte {
	w.spend(int64(count))
	for range count {
		dst = append(dst, ' ')
	}
	return dst
}

// indent writes a margin, and keeps it for later lines.
func (w *writer) indent(margin int) { w.text, w.margin = w.appendSpaces(w.text, margin), margin }

func (w *writer) insert(content *draft) {
	if len(content.holes) == 0 && len(content.text) < 64 {
		w.write(string(content.text))
		return
	}
	w.spend(int64(len(content.text)))
	w.holes = append(w.holes, hole{len(w.text), w.margin, content})
}

// finish returns the text of the current draft, with its holes filled.
func (w *writer) finish() (script []byte) {
	type cursor struct {
		*draft
		at, hole, shift int
	}
	for stack := []cursor{{draft: w.draft}}; len(stack) > 0; {
		c := &stack[len(stack)-1]
		if c.hole == len(c.holes) {
			script, stack = appendLines(w, script, c.text[c.at:], c.shift), stack[:len(stack)-1]
			continue
		}
		next := c.holes[c.hole]
		if script = appendLines(w, script, c.text[c.at:next.at], c.shift); next.at > c.at && c.text[next.at-1] == '\n' {
			script = w.appendSpaces(script, c.shift)
		}
		c.at, c.hole = next.at, c.hole+1
		stack = append(stack, cursor{draft: next.content, shift: c.shift + next.margin})
	}
	return script
}
