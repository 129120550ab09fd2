package ir

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// maxQuoted bounds the bytes that one node or one list takes in a message.
const maxQuoted = 2000

// Abridge cuts the middle out of each line of a message that is too long to read.
func Abridge(message string) string {
	const longest, head, tail = 20_000, 1000, 200
	if len(message) <= longest {
		return message
	}
	var short []byte
	for line := range strings.Lines(message) {
		if len(line) > longest {
			short = append(append(short, line[:runeStart(line, head)]...), "..."...)
			line = line[runeStart(line, len(line)-tail):]
		}
		short = append(short, line...)
	}
	return string(short)
}

func runeStart(text string, i int) int {
	for least := i - utf8.UTFMax; i > least && !utf8.RuneStart(text[i]); {
		i--
	}
	return i
}

// Severity says how grave a diagnostic is.
type Severity uint8

const (
	SeverityError Severity = iota
	SeverityWarning
	SeverityNote
	SeverityRemark
)

func (s Severity) String() string { return [...]string{"error", "warning", "note", "remark"}[s] }

// A Diagnostic is a message about a place in the IR or in its text.
type Diagnostic struct {
	Severity Severity
	Loc      Location
	Message  string
	Notes    []*Diagnostic

	// Op is the operation at fault, if there is one. It may have been erased
	// since, as when the text that held it was refused.
	Op Operation

	// Next is a further error that upstream reports along with this one, or nil.
	Next *Diagnostic
}

// Errorf returns an error at loc. The format is that of [Sprintf].
func Errorf(loc Location, format string, args ...any) *Diagnostic {
	return &Diagnostic{Loc: loc, Message: Abridge(Sprintf(format, args...))}
}

// Errorf returns an error at op whose message starts with "'name' op ".
func (op Operation) Errorf(format string, args ...any) *Diagnostic {
	d := op.PlainErrorf(format, args...)
	d.Message = "'" + Abridge(op.Name()) + "' op " + d.Message
	return d
}

// Warnf hands a warning at op to [Context.Warn]. The message does not name op.
func (op Operation) Warnf(format string, args ...any) {
	if warn := op.Context().Warn; warn != nil {
		d := Errorf(op.Loc(), format, args...)
		d.Severity = SeverityWarning
		warn(d)
	}
}

// PlainErrorf returns an error at op whose message does not name it.
func (op Operation) PlainErrorf(format string, args ...any) *Diagnostic {
	d := Errorf(op.Loc(), format, args...)
	d.Op = op
	return d
}

// Note adds a note at loc and returns d.
func (d *Diagnostic) Note(loc Location, format string, args ...any) *Diagnostic {
	note := Errorf(loc, format, args...)
	note.Severity = SeverityNote
	d.Notes = append(d.Notes, note)
	return d
}

// Error returns "file:line:col: error: message", without the notes.
func (d *Diagnostic) Error() string {
	text := d.Severity.String() + ": " + d.Message
	if file, line, col, ok := d.Loc.Position(); ok {
		return file + ":" + strconv.Itoa(line) + ":" + strconv.Itoa(col) + ": " + text
	}
	return text
}

// AsDiagnostic returns err if it is a diagnostic, and otherwise an error at loc
// with err's text.
func AsDiagnostic(err error, loc Location) *Diagnostic {
	if d, ok := err.(*Diagnostic); ok {
		return d
	}
	return &Diagnostic{Loc: loc, Message: Abridge(err.Error())}
}

// Sprintf stands in for package fmt, which would add much to the start-up time
// of the WebAssembly module. %v, %d and %s each write the next argument as
// MLIR's diagnostics do: a type in single quotes, a slice with commas between
// its elements. %t writes a type without the quotes, and %% a percent sign. Very
// long nodes and lists are cut short.
func Sprintf(format string, args ...any) string {
	text := make([]byte, 0, 2*len(format))
	for i := 0; i < len(format); i++ {
		if format[i] != '%' || i+1 == len(format) {
			text = append(text, format[i])
			continue
		}
		i++
		switch {
		case format[i] == '%':
			text = append(text, '%')
		case len(args) == 0:
			text = append(text, format[i-1:i+1]...)
		default:
			text = appendArg(text, args[0], format[i] != 't')
			args = args[1:]
		}
	}
	return string(text)
}

func appendArg(text []byte, arg any, quote bool) []byte {
	switch arg := arg.(type) {
	case string:
		return append(text, arg...)
	case int:
		return strconv.AppendInt(text, int64(arg), 10)
	case int32:
		return strconv.AppendInt(text, int64(arg), 10)
	case int64:
		return strconv.AppendInt(text, arg, 10)
	case uint32:
		return strconv.AppendUint(text, uint64(arg), 10)
	case uint64:
		return strconv.AppendUint(text, arg, 10)
	case bool:
		return strconv.AppendBool(text, arg)
	case Type:
		if quote {
			return append(text, "'"+arg.Brief()+"'"...)
		}
		return append(text, arg.Brief()...)
	case []Type:
		return appendList(text, len(arg), quote, func(i int) any { return arg[i] })
	case []Attribute:
		return appendList(text, len(arg), quote, func(i int) any { return arg[i] })
	case []int64:
		return appendList(text, len(arg), quote, func(i int) any { return arg[i] })
	case []uint64:
		return appendList(text, len(arg), quote, func(i int) any { return arg[i] })
	case []int:
		return appendList(text, len(arg), quote, func(i int) any { return arg[i] })
	case []string:
		return appendList(text, len(arg), quote, func(i int) any { return arg[i] })
	case *Diagnostic:
		return append(text, arg.Message...)
	case error:
		return append(text, arg.Error()...)
	case interface{ Brief() string }:
		return append(text, arg.Brief()...)
	case interface{ String() string }:
		return append(text, arg.String()...)
	}
	return append(text, "<<UNPRINTABLE>>"...)
}

func appendList(text []byte, n int, quote bool, item func(int) any) []byte {
	start := len(text)
	for i := range n {
		if i > 0 {
			text = append(text, ", "...)
		}
		if len(text)-start > maxQuoted {
			return append(text, "..."...)
		}
		text = appendArg(text, item(i), quote)
	}
	return text
}
