package driver

import (
	"errors"
	"strconv"
	"strings"
)

// A pattern is a POSIX extended regular expression. Matching works on sets of
// positions, so it never backtracks.
type pattern struct {
	kind     patternKind
	bytes    [4]uint64 // the set that a patternByte accepts
	parts    []*pattern
	min, max int // of a patternRepeat; max is negative for no limit
}

type patternKind uint8

const (
	patternByte patternKind = iota
	patternSequence
	patternChoice
	patternRepeat
	patternStart
	patternEnd
)

const (
	maxPatternDepth = 32
	maxRepeat       = 255
)

func (p *pattern) add(low, high byte) *pattern {
	for c := int(low); c <= int(high); c++ {
		p.bytes[c>>6] |= 1 << (c & 63)
	}
	return p
}

// compileAnnotation reads text in which only the parts between {{ and }} are
// regular expressions.
func compileAnnotation(text string) (*pattern, error) {
	whole := &pattern{kind: patternSequence}
	for text != "" {
		literal, rest, found := strings.Cut(text, "{{")
		for _, c := range []byte(literal) {
			whole.parts = append(whole.parts, new(pattern).add(c, c))
		}
		if !found {
			break
		}
		var r patternReader
		if r.rest, text, found = strings.Cut(rest, "}}"); !found {
			return nil, errors.New("found start of regex with no end '}}'")
		}
		whole.parts = append(whole.parts, r.choice(0))
		if r.faulty || r.rest != "" {
			return nil, errors.New("invalid regex")
		}
	}
	return whole, nil
}

type patternReader struct {
	rest   string
	faulty bool
}

func (r *patternReader) fail() { r.rest, r.faulty = "", true }

func (r *patternReader) accept(prefix string) (ok bool) {
	r.rest, ok = strings.CutPrefix(r.rest, prefix)
	return ok
}

func (r *patternReader) next() byte {
	if r.rest == "" {
		r.fail()
		return 0
	}
	c := r.rest[0]
	r.rest = r.rest[1:]
	return c
}

// choice = repeat* ("|" repeat*)*
func (r *patternReader) choice(depth int) *pattern {
	if depth > maxPatternDepth {
		r.fail()
	}
	choice := &pattern{kind: patternChoice}
	for more := true; more; more = r.accept("|") {
		sequence := &pattern{kind: patternSequence}
		for r.rest != "" && r.rest[0] != '|' && r.rest[0] != ')' {
			sequence.parts = append(sequence.parts, r.repeat(depth))
		}
		choice.parts = append(choice.parts, sequence)
	}
	return choice
}

// repeat = atom ("*" | "+" | "?" | "{" n ("," n?)? "}")?
func (r *patternReader) repeat(depth int) *pattern {
	atom := r.atom(depth)
	p := &pattern{kind: patternRepeat, parts: []*pattern{atom}, max: -1}
	switch {
	case r.accept("*"):
	case r.accept("+"):
		p.min = 1
	case r.accept("?"):
		p.max = 1
	case len(r.rest) > 1 && r.rest[0] == '{' && '0' <= r.rest[1] && r.rest[1] <= '9':
		bounds, rest, closed := strings.Cut(r.rest[1:], "}")
		low, high, ranged := strings.Cut(bounds, ",")
		r.rest = rest
		if p.min = r.count(low); !ranged {
			p.max = p.min
		} else if high != "" {
			p.max = r.count(high)
		}
		if !closed || p.max >= 0 && p.max < p.min {
			r.fail()
		}
	default:
		return atom
	}
	return p
}

func (r *patternReader) count(digits string) int {
	n, err := strconv.Atoi(digits)
	if err != nil || n < 0 || n > maxRepeat {
		r.fail()
	}
	return n
}

// atom = "(" choice ")" | "[" class | "." | "^" | "$" | "\"? byte
func (r *patternReader) atom(depth int) *pattern {
	c := r.next()
	switch c {
	case '(':
		p := r.choice(depth + 1)
		if !r.accept(")") {
			r.fail()
		}
		return p
	case '[':
		return r.class()
	case '.':
		return new(pattern).add(0, 255)
	case '^':
		return &pattern{kind: patternStart}
	case '$':
		return &pattern{kind: patternEnd}
	case '*', '+', '?':
		r.fail()
	case '\\':
		c = r.next()
	}
	return new(pattern).add(c, c)
}

// namedClasses gives each class as the ends of its ranges.
var namedClasses = [...][2]string{
	{"[:alnum:]", "09AZaz"}, {"[:alpha:]", "AZaz"}, {"[:digit:]", "09"}, {"[:lower:]", "az"},
	{"[:upper:]", "AZ"}, {"[:space:]", "\t\r  "}, {"[:xdigit:]", "09AFaf"}, {"[:punct:]", "!/:@[`{~"},
}

// class = "^"? (named | byte ("-" byte)?)+ "]"
func (r *patternReader) class() *pattern {
	p, negated := new(pattern), r.accept("^")
items:
	for first := true; !r.faulty && (first || !r.accept("]")); first = false {
		for _, named := range namedClasses {
			if r.accept(named[0]) {
				for ends := named[1]; ends != ""; ends = ends[2:] {
					p.add(ends[0], ends[1])
				}
				continue items
			}
		}
		low := r.next()
		high := low
		if !strings.HasPrefix(r.rest, "-]") && r.accept("-") {
			high = r.next()
		}
		p.add(low, high)
	}
	if negated {
		for i := range p.bytes {
			p.bytes[i] = ^p.bytes[i]
		}
	}
	return p
}

// occursIn reports whether p matches any part of text.
func (p *pattern) occursIn(text string) bool {
	everywhere := make([]bool, len(text)+1)
	for i := range everywhere {
		everywhere[i] = true
	}
	return unite(make([]bool, len(everywhere)), p.advance(text, everywhere))
}

// advance returns the positions at which a match can end that starts at one of
// the positions in from.
func (p *pattern) advance(text string, from []bool) []bool {
	to := make([]bool, len(from))
	switch p.kind {
	case patternByte:
		for i, c := range []byte(text) {
			to[i+1] = from[i] && p.bytes[c>>6]>>(c&63)&1 != 0
		}
	case patternStart:
		to[0] = from[0]
	case patternEnd:
		to[len(text)] = from[len(text)]
	case patternSequence:
		for _, part := range p.parts {
			from = part.advance(text, from)
		}
		return from
	case patternChoice:
		for _, part := range p.parts {
			unite(to, part.advance(text, from))
		}
	case patternRepeat:
		for n := 0; n < p.min || unite(to, from) && n != p.max; n++ {
			from = p.parts[0].advance(text, from)
		}
	}
	return to
}

// unite adds the positions in more to set, and reports whether any was new.
func unite(set, more []bool) (grew bool) {
	for i := range more {
		if more[i] && !set[i] {
			set[i], grew = true, true
		}
	}
	return grew
}
