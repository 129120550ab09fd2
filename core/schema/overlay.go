package schema

import (
	"slices"
	"strings"
)

// Overlay returns base as another release of LLVM defines it. Like [Open], it
// reads nothing yet. text is a schema of the same dialect, whose entries replace
// or add to those of base. It may also have these, which apply in order:
//
//	"drop" kind pattern+
//	"amend" kind pattern+ NL (field | "without" key)*
//
// A pattern is a name, or the start of names and then "*". An amendment's field
// replaces the one with the same key, or else is added at the end. The key is the
// first word, and also the second for the parts that an entry has several of,
// as in "attr kind". Lines of "traits" and "hooks" are always added.
func Overlay(base *Dialect, text string) *Dialect {
	return &Dialect{name: base.name, text: text, base: base}
}

// A change is a "drop" or an "amend" entry.
type change struct {
	*entry // its text starts with the patterns
	kind   kind
	drops  bool
}

// layOver returns the entries of one kind in base that own does not replace, and own.
// They are decoded anew, since what they refer to may have changed.
func layOver(base, own []*entry) []*entry {
	all := slices.Clone(own)
	for _, e := range base {
		if _, replaced := search(own, e.name); !replaced {
			all = append(all, &entry{name: e.name, text: e.text, line: e.line})
		}
	}
	sortByName(all)
	return all
}

// apply returns entries with the change made.
func (c change) apply(r *reader, entries []*entry) []*entry {
	patterns, fields, _ := strings.Cut(c.text, "\n")
	patterns, _, _ = strings.Cut(patterns, "#")
	for _, pattern := range append(strings.Fields(patterns), c.name) {
		prefix, isPrefix := strings.CutSuffix(pattern, "*")
		start, _ := search(entries, prefix)
		end := start
		for end < len(entries) && (entries[end].name == pattern || isPrefix && strings.HasPrefix(entries[end].name, prefix)) {
			end++
		}
		if start == end {
			r.failAt(c.line, "no "+kindNames[c.kind]+" matches '"+pattern+"'")
		}
		if c.drops {
			entries = slices.Delete(entries, start, end)
			continue
		}
		for _, e := range entries[start:end] {
			e.amendments = append(e.amendments, fields)
		}
	}
	return entries
}

// amended returns the text of e with its amendments.
func (e *entry) amended() string {
	if e.amendments == nil {
		return e.text
	}
	lines := strings.Split(e.text, "\n")
	for _, fields := range e.amendments {
		for line := range strings.SplitSeq(fields, "\n") {
			field, removes := strings.CutPrefix(strings.TrimSpace(line), "without ")
			key := fieldKey(field)
			at := 1 + slices.IndexFunc(lines[1:], func(old string) bool { return fieldKey(old) == key })
			switch {
			case key == "" || key[0] == '#':
			case at > 0 && removes:
				lines = slices.DeleteFunc(lines, func(old string) bool { return fieldKey(old) == key })
			case at > 0 && key != "traits" && key != "hooks":
				lines[at] = line
			default: // removing what is not there leaves a line that does not decode
				lines = append(lines, line)
			}
		}
	}
	return strings.Join(lines, "\n")
}

func fieldKey(line string) string {
	r := reader{rest: line}
	key := r.peek()
	switch key {
	case "operand", "result", "attr", "region", "successor", "rule", "param", "case":
		r.word("")
		return key + " " + r.peek()
	}
	return key
}
