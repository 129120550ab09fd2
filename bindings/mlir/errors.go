package mlir

import (
	"errors"
	"fmt"
	"strings"

	"github.com/mlirkit/mlirkit/core/protocol"
)

// ErrClosed is the error of a context that has been closed.
var ErrClosed = errors.New("the context is closed")

// Severity says how grave a diagnostic is.
type Severity int

// The severities, gravest first.
const (
	SeverityError Severity = iota
	SeverityWarning
	SeverityNote
	SeverityRemark
)

func (s Severity) String() string {
	if names := [...]string{"error", "warning", "note", "remark"}; 0 <= s && int(s) < len(names) {
		return names[s]
	}
	return fmt.Sprintf("Severity(%d)", int(s))
}

// A Diagnostic is a message about the IR, its text or a call.
type Diagnostic struct {
	Severity     Severity
	File         string // empty if the place is unknown
	Line, Column int
	Message      string
	Notes        []Diagnostic
}

// String returns "file:line:column: severity: message" and a line for each note.
func (d Diagnostic) String() string {
	var text strings.Builder
	if d.File != "" {
		fmt.Fprintf(&text, "%s:%d:%d: ", d.File, d.Line, d.Column)
	}
	fmt.Fprintf(&text, "%v: %s", d.Severity, d.Message)
	for _, note := range d.Notes {
		fmt.Fprintf(&text, "\n%v", note)
	}
	return text.String()
}

// An Error is a request that the core turned down.
type Error struct {
	Diagnostics []Diagnostic
}

func (e *Error) Error() string {
	lines := make([]string, len(e.Diagnostics))
	for i, d := range e.Diagnostics {
		lines[i] = d.String()
	}
	return strings.Join(lines, "\n")
}

func readDiagnostics(r *protocol.Reader) []Diagnostic {
	var all []Diagnostic
	for range r.Count() {
		d := Diagnostic{Severity: Severity(r.Word())}
		r.Word() // the location's number
		d.File, d.Line, d.Column, d.Message = r.String(), r.Int(), r.Int(), r.String()
		d.Notes = readDiagnostics(r)
		all = append(all, d)
	}
	return all
}
