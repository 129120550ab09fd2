package plugin

import (
	"bytes"
	standard "encoding/json"
	"slices"
	"strings"
	"unicode/utf8"

	json "github.com/goccy/go-json"
)

// mostDepth is well above what any call has use for.
const mostDepth = 32

// valueSize is about how many bytes a decoded value takes.
const valueSize = 64

// An object holds the members of a JSON object, sorted by name.
type object []member

type member struct {
	name  string
	value any
}

// decode returns a nil, a bool, a json.Number, a string, a []any or an object. Empty
// input stands for an empty object.
//
// go-json alone accepts some malformed text, lets the last of two equal names win, and
// bounds nothing that it allocates. So the standard scanner checks the syntax, and
// the structure is walked here.
func decode(input []byte, mostValues int) any {
	if len(input) == 0 {
		return object{}
	}
	if !utf8.Valid(input) {
		fail(codeJSON, "the input is not UTF-8")
	}
	if !standard.Valid(input) {
		fail(codeJSON, "the input is not JSON: %v", standard.Compact(new(bytes.Buffer), input))
	}
	d := decoder{rest: input, left: mostValues}
	return d.value(0)
}

// A decoder consumes JSON that is known to be well formed.
type decoder struct {
	rest []byte
	left int // values
}

// next returns the first byte of the next token.
func (d *decoder) next() byte {
	for d.rest[0] <= ' ' || d.rest[0] == ',' || d.rest[0] == ':' {
		d.rest = d.rest[1:]
	}
	return d.rest[0]
}

func (d *decoder) take(n int) []byte {
	token := d.rest[:n]
	d.rest = d.rest[n:]
	return token
}

// spend counts one more JSON value against what is left.
func spend(left *int) {
	if *left--; *left < 0 {
		refuse("the input has too many values for the memory limit")
	}
}

func (d *decoder) value(depth int) any {
	if depth > mostDepth {
		fail(codeJSON, "the input nests deeper than %d levels", mostDepth)
	}
	spend(&d.left)
	switch d.next() {
	case '{':
		return d.object(depth)
	case '[':
		list := []any{}
		for d.take(1); d.next() != ']'; {
			list = append(list, d.value(depth+1))
		}
		d.take(1)
		return list
	case '"':
		return d.string()
	}
	end := bytes.IndexAny(d.rest, ",]} \t\r\n")
	if end < 0 {
		end = len(d.rest)
	}
	switch word := d.take(end); word[0] {
	case 'n':
		return nil
	case 't', 'f':
		return word[0] == 't'
	default:
		return json.Number(word)
	}
}

func (d *decoder) object(depth int) object {
	o := object{}
	for d.take(1); d.next() != '}'; {
		o = append(o, member{d.string(), d.value(depth + 1)})
	}
	d.take(1)
	slices.SortFunc(o, func(a, b member) int { return strings.Compare(a.name, b.name) })
	for i := 1; i < len(o); i++ {
		if o[i].name == o[i-1].name {
			fail(codeJSON, "field %s is given twice", quote(o[i].name))
		}
	}
	return o
}

func (d *decoder) string() string {
	end, escaped := 1, false
	for ; d.rest[end] != '"'; end++ {
		if d.rest[end] == '\\' {
			end, escaped = end+1, true
		}
	}
	token := d.take(end + 1)
	if !escaped {
		return string(token[1:end])
	}
	var text string
	if err := json.Unmarshal(token, &text); err != nil {
		fail(codeJSON, "the input is not JSON: %v", err)
	}
	return text
}
