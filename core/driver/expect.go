package driver

import (
	"strconv"
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
)

// An expectation is an annotation that announces a diagnostic.
type expectation struct {
	severity ir.Severity
	text     string
	isRegex  bool
	pattern  *pattern
	target   int // the line of the diagnostic; 0 for one without a position

	line, col int // of the annotation
	met       bool
}

// readAnnotation finds the annotation in a line, and returns it with the text
// after its "@".
//
//	annotation = "expected-" severity "-re"? ("@" (("+" | "-") n | "above" | "below" | "unknown"))? "{{" text "}}"
func readAnnotation(line string) (e *expectation, designator string) {
	body, closed := strings.CutSuffix(strings.TrimRight(line, " \t\r\n"), "}}")
	for rest := body; closed; {
		var found bool
		if _, rest, found = strings.Cut(rest, "expected-"); !found {
			break
		}
		head, text, opened := strings.Cut(rest, "{{")
		if !opened {
			break
		}
		name, designator, placed := strings.Cut(strings.TrimRight(head, " "), "@")
		name, isRegex := strings.CutSuffix(strings.TrimRight(name, " "), "-re")
		for severity := ir.SeverityError; severity <= ir.SeverityRemark; severity++ {
			if name == severity.String() && (!placed || isDesignator(designator)) {
				col := len(body) - len(rest) - len("expected-") + 1
				return &expectation{severity: severity, text: text, isRegex: isRegex, col: col}, designator
			}
		}
	}
	return nil, ""
}

func isDesignator(text string) bool {
	if _, err := strconv.Atoi(text); err == nil {
		return text[0] == '+' || text[0] == '-'
	}
	return text == "above" || text == "below" || text == "unknown"
}

// readExpectations collects the annotations of the input.
func (r *run) readExpectations() {
	r.expectedAt = map[int][]*expectation{}
	var waiting []*expectation // for the next line without an annotation
	number, lastPlain := 0, 1
	for line := range strings.Lines(r.source.Text) {
		number++
		e, designator := readAnnotation(line)
		if e == nil {
			for _, e := range waiting {
				e.target = number
			}
			waiting, lastPlain = waiting[:0], number
			continue
		}
		e.line, e.target = number, number
		if e.isRegex {
			var err error
			if e.pattern, err = compileAnnotation(e.text); err != nil {
				r.fail(r.diagnosticAt(ir.SeverityError, e.line, e.col, err.Error()))
				continue
			}
		}
		switch designator {
		case "above":
			e.target = lastPlain
		case "below":
			e.target, waiting = -1, append(waiting, e)
		case "unknown":
			e.target = 0
		default:
			offset, _ := strconv.Atoi(designator)
			e.target += offset
		}
		r.expected = append(r.expected, e)
	}
	for _, e := range r.expected {
		r.expectedAt[e.target] = append(r.expectedAt[e.target], e)
	}
}

func (e *expectation) matches(message string) bool {
	if e.isRegex {
		return e.pattern.occursIn(message)
	}
	return strings.Contains(message, e.text)
}

// check holds one diagnostic, without its notes, against the expectations.
func (r *run) check(d *ir.Diagnostic) {
	var nearMiss *expectation
	if file, line, _, ok := d.Loc.Position(); !ok || file == r.source.Name {
		for _, e := range r.expectedAt[line] {
			if !e.matches(d.Message) {
				continue
			}
			if e.severity == d.Severity {
				e.met = true
				return
			}
			nearMiss = e
		}
	}
	switch {
	case r.onlyExpected:
	case nearMiss != nil:
		r.fail(r.diagnosticAt(ir.SeverityError, nearMiss.line, nearMiss.col,
			ir.Sprintf("'%s' diagnostic emitted when expecting a '%s'", d.Severity, nearMiss.severity)))
	default:
		r.fail(ir.Errorf(d.Loc, "unexpected %s: %s", d.Severity, d.Message))
	}
}

// reportUnmet fails the run for each expectation that no diagnostic has met.
func (r *run) reportUnmet() {
	for _, e := range r.expected {
		if !e.met {
			r.fail(r.diagnosticAt(ir.SeverityError, e.line, e.col,
				ir.Sprintf(`expected %s "%s" was not produced`, e.severity, e.text)))
		}
	}
}
