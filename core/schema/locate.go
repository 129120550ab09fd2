package schema

import "strings"

// Fault returns an error about a decoded entry, which is an *[Op], a *[Def] or a
// *[Constraint]. It is at the entry's first field of that kind that contains text,
// or else at its first line.
func (d *Dialect) Fault(decoded any, field, text, message string) *Error {
	for _, entries := range d.entries {
		for _, e := range entries {
			if e.value != decoded {
				continue
			}
			for i, line := range strings.Split(e.text, "\n") {
				if i > 0 && strings.HasPrefix(strings.TrimSpace(line), field) && strings.Contains(line, text) {
					return &Error{e.line + i, message}
				}
			}
			return &Error{e.line, message}
		}
	}
	return &Error{1, message}
}

// Names returns the words that a "hooks" field has for h.
func (h Hook) Names() []string {
	var names []string
	for i, name := range hookNames {
		if h&(1<<i) != 0 {
			names = append(names, name)
		}
	}
	return names
}
