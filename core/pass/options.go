package pass

import (
	"slices"
	"strconv"
	"strings"
)

// An option is one that a built-in pass takes.
type option struct {
	name    string
	kind    optionKind
	initial string // its default
	cases   string // of a choice, with spaces between
}

type optionKind uint8

const (
	boolean optionKind = iota
	integer
	choice
	list
)

// options has a value for each option of a pass, spelled as upstream prints it.
type options struct {
	declared []option
	values   []string
}

func (o options) index(name string) int {
	return slices.IndexFunc(o.declared, func(d option) bool { return d.name == name })
}

func (o options) flag(name string) bool { return o.values[o.index(name)] == "true" }

func (o options) number(name string) int64 {
	n, _ := strconv.ParseInt(o.values[o.index(name)], 10, 64)
	return n
}

// choice returns the position of the chosen case.
func (o options) choice(name string) int {
	i := o.index(name)
	return slices.Index(strings.Fields(o.declared[i].cases), o.values[i])
}

func (o options) list(name string) (items []string) {
	for rest := o.values[o.index(name)]; rest != ""; {
		var item string
		if item, rest = cutOutside(rest, ","); item != "" {
			items = append(items, item)
		}
	}
	return items
}

// String returns all options, as upstream prints them.
func (o options) String() string {
	texts := make([]string, len(o.values))
	for i, d := range o.declared {
		if d.kind != list {
			texts[i] = d.name + "=" + o.values[i]
		} else if o.values[i] != "" {
			texts[i] = d.name + "={" + o.values[i] + "}"
		}
	}
	return strings.Join(texts, " ")
}

// cutOutside cuts text at the first of some bytes that is in neither braces nor quotes.
func cutOutside(text, separators string) (before, after string) {
	var depth int
	var quote byte
	for i := range len(text) {
		switch c := text[i]; {
		case quote != 0:
			if c == quote {
				quote = 0
			}
		case c == '"' || c == '\'':
			quote = c
		case c == '{':
			depth++
		case c == '}':
			depth--
		case depth == 0 && strings.IndexByte(separators, c) >= 0:
			return unwrap(text[:i]), text[i+1:]
		}
	}
	return unwrap(text), ""
}

// unwrap strips one pair of braces or quotes.
func unwrap(text string) string {
	text = trim(text)
	if last := len(text) - 1; last > 0 {
		if ends := text[:1] + text[last:]; ends == "{}" || ends == `""` || ends == "''" {
			return text[1:last]
		}
	}
	return text
}

// readOptions returns what text says, with the defaults of the rest, or else its first fault.
//
//	options ::= (name (`=` value)?)*
func readOptions(declared []option, text string) (o options, fault string) {
	o = options{declared, make([]string, len(declared))}
	names := make([]string, len(declared))
	for i, d := range declared {
		names[i], o.values[i] = d.name, d.initial
	}
	for text = trim(text); text != ""; text = trim(text) {
		end := strings.IndexAny(text+" ", "="+spaces)
		name, value := text[:end], ""
		if text = text[end:]; strings.HasPrefix(text, "=") {
			value, text = cutOutside(text[1:], spaces)
		}
		i := slices.Index(names, name)
		if i < 0 {
			return o, "<Pass-Options-Parser>: no such option " + name + suggestion(name, names)
		}
		if fault = o.set(i, value); fault != "" {
			return o, "for the --" + name + " option: " + fault
		}
	}
	return o, ""
}

func suggestion(word string, candidates []string) string {
	if closest, _ := nearest(word, candidates); closest != "" {
		return "; did you mean '" + closest + "'?"
	}
	return ""
}

func (o options) set(i int, value string) (fault string) {
	switch d := o.declared[i]; d.kind {
	case boolean:
		isSet, err := strconv.ParseBool(value)
		if err != nil && value != "" {
			return "'" + value + "' is invalid value for boolean argument! Try 0 or 1"
		}
		value = strconv.FormatBool(isSet || value == "")
	case integer:
		n, err := strconv.ParseInt(value, 0, 64)
		if err != nil {
			return "'" + value + "' value invalid for long argument!"
		}
		value = strconv.FormatInt(n, 10)
	case choice:
		if cases := strings.Fields(d.cases); !slices.Contains(cases, value) {
			return "Cannot find option named '" + value + "'" + suggestion(value, cases)
		}
	case list:
		if o.values[i] != "" {
			value = o.values[i] + "," + value
		}
	}
	o.values[i] = value
	return ""
}
