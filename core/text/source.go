package text

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text/printer"
)

const (
	tabStop      = 8
	excerptReach = 200 // bytes of a long line that are shown on each side of the caret
	maxCallers   = 10

	largeConstant = 16       // elements that a note shows of one constant
	largeNote     = 16 << 10 // bytes that a note shows of an operation
)

// NoteOperation gives d a first note that shows the operation at fault, if d
// has one that is still live.
func NoteOperation(d *ir.Diagnostic) { noteOperation(d, printer.Options{}) }

func noteOperation(d *ir.Diagnostic, style printer.Options) {
	if !d.Op.IsLive() {
		return
	}
	style.Generic, style.ElideElements, style.CutAfter = true, printer.Above(largeConstant), largeNote
	shown, err := Print(d.Op, PrintOptions{Options: style})
	if err != nil {
		return
	}
	if strings.Contains(shown, "\n") {
		shown = "\n" + shown
	}
	note := &ir.Diagnostic{Severity: ir.SeverityNote, Loc: d.Op.Loc(), Message: "see current operation: " + ir.Abridge(shown)}
	d.Notes = slices.Insert(d.Notes, 0, note)
}

// A Source is a text that diagnostics may point into.
type Source struct {
	Name, Text string

	lineStarts []int
}

// AppendDiagnostic appends d, its notes and the diagnostics after it as mlir-opt shows them:
//
//	file:line:col: error: message
//	the line, if it is in s
//	     ^
func (s *Source) AppendDiagnostic(dst []byte, d *ir.Diagnostic) []byte {
	for ; d != nil; d = d.Next {
		dst = s.appendWithNotes(dst, d)
	}
	return dst
}

func (s *Source) appendWithNotes(dst []byte, d *ir.Diagnostic) []byte {
	dst = s.appendMessage(dst, d.Loc, d.Severity, d.Message, true)
	callee := d.Loc
	for range maxCallers {
		if callee.Kind() != ir.CallSiteLoc && callee.Kind() != ir.NameLoc && callee.Kind() != ir.FusedLoc {
			break
		}
		call := firstCallSite(callee.Attr(callee.Context()).Node, map[ir.Node]bool{})
		if call.IsNil() {
			break
		}
		callee = call.Refs()[1].AsAttr().Location()
		dst = s.appendMessage(dst, callee, ir.SeverityNote, "called from", true)
	}
	previous := d.Loc
	for _, note := range d.Notes {
		dst = s.appendMessage(dst, note.Loc, note.Severity, note.Message, note.Loc != previous)
		previous = note.Loc
	}
	return dst
}

func firstCallSite(loc ir.Node, seen map[ir.Node]bool) ir.Node {
	if loc.Kind() == ir.CallSiteLoc {
		return loc
	}
	if (loc.Kind() == ir.NameLoc || loc.Kind() == ir.FusedLoc) && !seen[loc] {
		seen[loc] = true
		for _, part := range loc.Refs()[1:] {
			if call := firstCallSite(part, seen); !call.IsNil() {
				return call
			}
		}
	}
	return ir.Node{}
}

func (s *Source) appendMessage(dst []byte, loc ir.Location, severity ir.Severity, message string, excerpt bool) []byte {
	file, line, col, ok := loc.Position()
	if ok {
		dst = append(dst, file+":"+strconv.Itoa(line)+":"+strconv.Itoa(col)...)
	} else if dst = append(dst, "<unknown>:0"...); loc.Kind() != ir.UnknownLoc {
		message = loc.Brief() + ": " + message
	}
	dst = append(dst, ": "+severity.String()+": "+message+"\n"...)
	if ok && excerpt && file == s.Name {
		if text, ok := s.line(line); ok && 1 <= col && col <= len(text)+1 && isText(text) {
			dst = appendExcerpt(dst, text, col-1)
		}
	}
	return dst
}

// line returns the line with the given number, without its end.
func (s *Source) line(number int) (string, bool) {
	text := strings.TrimPrefix(s.Text, "\xEF\xBB\xBF")
	if s.lineStarts == nil {
		s.lineStarts = []int{0}
	}
	for len(s.lineStarts) < number {
		start := s.lineStarts[len(s.lineStarts)-1]
		length := strings.IndexByte(text[start:], '\n')
		if length < 0 {
			return "", false
		}
		s.lineStarts = append(s.lineStarts, start+length+1)
	}
	if number < 1 {
		return "", false
	}
	line, _, _ := strings.Cut(text[s.lineStarts[number-1]:], "\n")
	return strings.TrimSuffix(line, "\r"), true
}

// isText reports whether line is worth showing, as UTF-16 and bytecode are not.
func isText(line string) bool { return strings.IndexByte(line, 0) < 0 }

// appendExcerpt appends a line, and a caret under the byte at offset.
func appendExcerpt(dst []byte, line string, offset int) []byte {
	before, after := line[:offset], line[offset:]
	if len(line) > 2*excerptReach {
		if len(before) > excerptReach {
			before = "..." + strings.ToValidUTF8(before[len(before)-excerptReach:], "")
		}
		if len(after) > excerptReach {
			after = strings.ToValidUTF8(after[:excerptReach], "") + "..."
		}
	}
	dst, caret := appendExpanded(dst, before, 0)
	dst, _ = appendExpanded(dst, after, caret)
	return append(dst, "\n"+strings.Repeat(" ", caret)+"^\n"...)
}

// appendExpanded appends text with spaces for its tabs and for what a terminal
// cannot show, and returns the column that it ends in.
func appendExpanded(dst []byte, text string, column int) ([]byte, int) {
	for _, r := range text {
		width := 1
		if r == '\t' {
			width = tabStop - column%tabStop
		}
		if column += width; r < ' ' || r == 0x7F {
			dst = append(dst, "        "[:width]...)
		} else {
			dst = utf8.AppendRune(dst, r)
		}
	}
	return dst, column
}
