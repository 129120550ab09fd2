package plugin

import (
	"strings"

	json "github.com/goccy/go-json"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/protocol"
)

const (
	codeJSON     = "json"
	codeArgument = "argument"
	codeInvalid  = "invalid"
	codeStale    = "stale"
	codeRefused  = "refused"
	codeInternal = "internal"
)

// A failure is the error of a call. Only that of a batch's step has the last two fields.
type failure struct {
	Code        string          `json:"code"`
	Message     string          `json:"message"`
	Diagnostics []diagnostic    `json:"diagnostics"`
	Step        *int            `json:"step,omitempty"`
	Replies     json.RawMessage `json:"replies,omitempty"`
}

type remark struct {
	Severity string `json:"severity"`
	Message  string `json:"message"`
	File     string `json:"file"`
	Line     uint32 `json:"line"`
	Column   uint32 `json:"column"`
}

// A diagnostic has its notes, and theirs, in one list.
type diagnostic struct {
	remark
	Notes []remark `json:"notes"`
}

func newFailure(code, format string, args ...any) *failure {
	return &failure{Code: code, Message: ir.Sprintf(format, args...), Diagnostics: []diagnostic{}}
}

func fail(code, format string, args ...any) { panic(newFailure(code, format, args...)) }
func refuse(format string, args ...any)     { fail(codeRefused, format, args...) }

// attempt runs f, and returns how it failed, if it did.
func attempt(f func()) (failed *failure) {
	defer func() {
		switch r := recover().(type) {
		case nil:
		case *failure:
			failed = r
		case ir.Refusal:
			failed = newFailure(codeRefused, "%s", string(r))
		default:
			failed = newFailure(codeInternal, "internal error in mlirkit: %v", r)
		}
	}()
	f()
	return nil
}

func failureOf(status protocol.Status, diagnostics []diagnostic) *failure {
	f := &failure{Code: codeInternal, Message: diagnostics[0].Message, Diagnostics: diagnostics}
	switch status {
	case protocol.StatusInvalid:
		f.Code = codeInvalid
		// The parser and the verifier report full memory as they do any error.
		if strings.HasPrefix(f.Message, "the IR exceeds the context's memory limit") {
			f.Code = codeRefused
		}
	case protocol.StatusArgument:
		f.Code = codeArgument
	case protocol.StatusStale:
		f.Code = codeStale
	case protocol.StatusRefused:
		f.Code = codeRefused
	}
	return f
}

func readDiagnostics(r *protocol.Reader) []diagnostic {
	diagnostics := make([]diagnostic, r.Count())
	for i := range diagnostics {
		d := diagnostic{readRemark(r), []remark{}}
		for left := r.Count(); left > 0; left += r.Count() - 1 {
			d.Notes = append(d.Notes, readRemark(r))
		}
		diagnostics[i] = d
	}
	return diagnostics
}

func readRemark(r *protocol.Reader) remark {
	severity, _ := [...]string{"error", "warning", "note", "remark"}[r.Word()], r.Word()
	return remark{Severity: severity, File: r.String(), Line: r.Word(), Column: r.Word(), Message: r.String()}
}

// quote returns the host's text as a message may repeat it.
func quote(text string) string {
	const most = 80
	count := 0
	for i := range text {
		if count++; count > most {
			return "'" + text[:i] + "...'"
		}
	}
	return "'" + text + "'"
}
