package format

import "strings"

// A spacer decides where blanks go. As upstream, it looks only at the order of
// the elements in the format, not at which groups end up printed.
type spacer struct {
	glued       bool // the last element wants nothing after it
	punctuation bool // the last element was punctuation

	// rewinds says that what follows the first branch of a group is spaced as if
	// that were absent, as in the formats of types and attributes. In those, a
	// blank also leaves punctuation in force.
	rewinds bool
}

func (s *spacer) place(elements []*Element) {
	for _, e := range elements {
		switch {
		case e.Implied, e.Kind == Newline:
		case e.Kind == Literal:
			e.Space = !s.glued && s.separates(e.Text)
			s.glued = len(e.Text) == 1 && strings.Contains("<({[", e.Text)
			s.punctuation = !isLetter(e.Text[0])
		case e.Kind == Blank, e.Kind == Glue:
			s.glued, s.punctuation = true, e.Kind == Glue || s.rewinds && s.punctuation
		case e.Kind == Group, e.Kind == Clauses:
			before := *s
			if s.place(e.Args); s.rewinds {
				*s = before
			}
			s.place(e.Else)
		case e.Kind == AttrDict, e.Kind == PropDict:
			s.punctuation = false
		default:
			e.Space = !s.glued || !s.punctuation
			s.glued, s.punctuation = false, false
		}
	}
}

func (s *spacer) separates(literal string) bool {
	switch {
	case len(literal) > 1:
		return true
	case s.punctuation:
		return !strings.Contains(">)}],", literal)
	}
	return !strings.Contains("<>(){}[],", literal)
}
