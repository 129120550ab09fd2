package importer

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// entryKinds is in the order of a generated file.
var entryKinds = []string{"op", "type", "attr", "enum", "constraint"}

// An entry is an unindented line of a schema and the fields below it.
type entry struct {
	kind, name string
	rest       string // of the first line
	fields     []string
}

// add appends a field made of the words that are not empty.
func (e *entry) add(words ...string) {
	e.fields = append(e.fields, joinWords(words...))
}

// set appends a field if it has a value.
func (e *entry) set(field, value string) {
	if value != "" {
		e.add(field, value)
	}
}

func joinWords(words ...string) string {
	return strings.Join(slices.DeleteFunc(words, func(w string) bool { return w == "" }), " ")
}

// when returns word if condition holds, and otherwise nothing.
func when(condition bool, word string) string {
	if condition {
		return word
	}
	return ""
}

// option returns a keyword with its value, or nothing if there is no value.
func option(keyword, value string) string { return when(value != "", keyword+" "+value) }

// quote returns text as a string literal, or nothing if it is empty.
func quote(text string) string {
	if strings.Contains(text, `"`) && strconv.CanBackquote(text) {
		return "`" + text + "`"
	}
	return when(text != "", strconv.Quote(text))
}

// A file holds entries by kind and name.
type file map[[2]string]*entry

func (f file) get(kind, name string) *entry { return f[[2]string{kind, name}] }

func (f file) put(e *entry) { f[[2]string{e.kind, e.name}] = e }

func (f file) String() string {
	entries := slices.SortedFunc(maps.Values(f), func(a, b *entry) int {
		return cmp.Or(slices.Index(entryKinds, a.kind)-slices.Index(entryKinds, b.kind), strings.Compare(a.name, b.name))
	})
	var text strings.Builder
	for _, e := range entries {
		text.WriteString("\n" + joinWords(e.kind, e.name, e.rest) + "\n")
		for _, field := range e.fields {
			text.WriteString("  " + field + "\n")
		}
	}
	return text.String()
}
