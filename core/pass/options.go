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
	unsigned
	choice
	list
	anyText
	passes         // a pipeline
	anchoredPasses // a pipeline of nested ones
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

func (o options) text(name string) string { return o.values[o.index(name)] }

func (o options) pipeline(name string) Pipeline {
	p, _ := Parse(o.text(name)) // set has checked it
	return p
}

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
		value, isList := o.values[i], d.kind == list || d.kind == anchoredPasses
		if !isList && !strings.ContainsAny(value, spaces) {
			texts[i] = d.name + "=" + value
		} else if value != "" {
			texts[i] = d.name + "={" + value + "}"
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

// cutOption takes the first option off a text that does not start with a space.
func cutOption(text string) (name, value, rest string) {
	end := strings.IndexAny(text+" ", "="+spaces)
	if name, rest = text[:end], text[end:]; strings.HasPrefix(rest, "=") {
		value, rest = cutOutside(rest[1:], spaces)
	}
	return name, value, rest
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
		var name, value string
		name, value, text = cutOption(text)
		i := slices.Index(names, name)
		if i < 0 {
			return o, noSuchOption + name + suggestion(name, names)
		}
		if fault = o.set(i, value); fault != "" {
			return o, "for the --" + name + " option: " + fault
		}
	}
	return o, ""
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
	case unsigned:
		n, err := strconv.ParseUint(value, 0, 32)
		if err != nil {
			return "'" + value + "' value invalid for uint argument!"
		}
		value = strconv.FormatUint(n, 10)
	case passes, anchoredPasses:
		if d.kind == anchoredPasses && o.values[i] != "" {
			value = o.values[i] + "," + value
		}
		p, err := Parse(value)
		switch {
		case err != nil:
			return strings.TrimSuffix(err.Error(), "\n")
		case p.names("inline"):
			return "'inline' cannot run on the functions that it is inlining"
		case d.kind == passes:
		case slices.ContainsFunc(p, func(e Element) bool { return e.Inner == nil }):
			return "expected pipelines that are each wrapped with the name of an operation, as in 'func.func(cse)'"
		default:
			value = p.String()
		}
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
