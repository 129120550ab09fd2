// Package opdoc has what the help of Python's builders and the doc comments of Go's
// both say of an operation. It is apart from the schemas so that the module need not hold it.
package opdoc

import (
	_ "embed"
	"path"
	"strings"
	"sync"

	"github.com/mlirkit/mlirkit/core/schema"
)

//go:embed operations.txt
var operations string

type entry struct {
	pattern, sentence string
	syntax            []string
}

var entries = sync.OnceValue(func() (all []entry) {
	for line := range strings.SplitSeq(operations, "\n") {
		if syntax, isIndented := strings.CutPrefix(line, "  "); isIndented {
			all[len(all)-1].syntax = append(all[len(all)-1].syntax, syntax)
		} else if pattern, sentence, _ := strings.Cut(line, " "); line != "" && pattern != "#" {
			all = append(all, entry{pattern: pattern, sentence: sentence})
		}
	}
	return all
})

// An operation of 2021 may have the name of a later one, but not its meaning.
func isLegacy(op *schema.Op) bool { return op.Has("Legacy") }

func entryOf(op *schema.Op) entry {
	for _, e := range entries() {
		if matches, _ := path.Match(e.pattern, op.Name); matches && !isLegacy(op) {
			return e
		}
	}
	return entry{}
}

// Sentence says what op does, or is empty.
func Sentence(op *schema.Op) string { return entryOf(op).sentence }

// Syntax returns the lines of op's declarative format, or else of an example, or none.
func Syntax(op *schema.Op) []string {
	if op.Format != "" {
		return []string{op.Name + " " + op.Format}
	}
	if example := entryOf(op).syntax; example != nil {
		return example
	}
	return namedSyntax(op)
}

// Choices lists the texts of e's cases.
func Choices(e *schema.Enum) string {
	var texts []string
	for _, c := range e.Cases {
		if c.Text != "" {
			texts = append(texts, c.Text)
		}
	}
	if e.Flags {
		return "any of " + strings.Join(texts, ", ")
	}
	return "one of " + strings.Join(texts, ", ")
}
