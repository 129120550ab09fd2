package schema

import "strings"

// Format returns the text of value, and whether the enum has such a value.
// Flags are joined by Separator; no flags at all give the text of the zero
// case, or "" if there is none.
func (e *Enum) Format(value uint64) (string, bool) {
	if e.Flags && value != 0 {
		return e.formatFlags(value)
	}
	for i := range e.Cases {
		if e.Cases[i].Value == value {
			return e.Cases[i].Text, true
		}
	}
	return "", e.Flags
}

func (e *Enum) formatFlags(value uint64) (string, bool) {
	if value&^e.Mask() != 0 {
		return "", false
	}
	text := ""
	add := func(c *Case) {
		if text != "" {
			text += e.Separator
		}
		text += c.Text
	}
	if e.PrintGroups {
		// Later groups may contain earlier ones, so they go first.
		for i := len(e.Cases) - 1; i >= 0; i-- {
			if c := &e.Cases[i]; c.Group && c.Value != 0 && value&c.Value == c.Value {
				add(c)
				value &^= c.Value
			}
		}
	}
	for i := range e.Cases {
		if c := &e.Cases[i]; c.Value != 0 && value&c.Value == c.Value {
			add(c)
		}
	}
	return text, true
}

// Mask returns the union of the bits of all cases.
func (e *Enum) Mask() uint64 {
	var mask uint64
	for i := range e.Cases {
		mask |= e.Cases[i].Value
	}
	return mask
}

// Parse returns the value that text spells. For flags, text is either the
// zero case alone, or other cases between separators with optional spaces.
func (e *Enum) Parse(text string) (uint64, bool) {
	value, ok := e.lookup(text)
	separator := strings.TrimSpace(e.Separator)
	if ok || !e.Flags || separator == "" {
		return value, ok
	}
	for more := true; more; {
		var word string
		word, text, more = strings.Cut(text, separator)
		flag, _ := e.lookup(strings.TrimSpace(word))
		if flag == 0 {
			return 0, false
		}
		value |= flag
	}
	return value, true
}

func (e *Enum) lookup(text string) (uint64, bool) {
	for i := range e.Cases {
		if e.Cases[i].Text == text {
			return e.Cases[i].Value, true
		}
	}
	return 0, false
}
