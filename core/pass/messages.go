package pass

import (
	"errors"
	"strconv"
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/text"
)

const nowhere = "<unknown>:0"

// ReadProbe interprets what mlir-opt wrote to standard error when it was given a [Probe].
// It returns the pipeline with all of its options, or nil if the text says nothing of it.
func ReadProbe(messages string) (Pipeline, error) {
	if _, dump, ok := strings.Cut(messages, "Pass Manager with "); ok {
		_, dump, _ = strings.Cut(dump, "\n")
		dump, _, _ = strings.Cut(dump, "\n)")
		_, p, _ := ParseAnchored(dump + ")")
		return p, nil
	}
	if !strings.Contains(messages, "Textual PassPipeline Parser") && !strings.Contains(messages, "failed to add `") {
		return nil, nil
	}
	return nil, errors.New(strings.TrimSuffix(strings.Replace(withSuggestion(messages), nowhere+": error: ", "", 1), "\n"))
}

// ReadMessages divides what mlir-opt wrote to standard error while it ran on op into
// diagnostics, and the rest, such as dumps and reports.
func ReadMessages(op ir.Operation, messages string) (diagnostics []*ir.Diagnostic, rest string) {
	places := places{root: pathTo(op)[0]}
	var other strings.Builder
	var parent *ir.Diagnostic
	var showsCallers bool
	for lines := strings.SplitAfter(withSuggestion(messages), "\n"); len(lines) > 0; {
		place, d := readHeading(strings.TrimSuffix(lines[0], "\n"))
		if d == nil {
			other.WriteString(lines[0])
			lines = lines[1:]
			continue
		}
		isNote := d.Severity == ir.SeverityNote && parent != nil
		isWhole := places.locate(d, place)
		if !isNote {
			parent, showsCallers, diagnostics = d, isWhole, append(diagnostics, d)
		} else if !showsCallers || d.Message != "called from" {
			parent.Notes = append(parent.Notes, d)
		}
		var more []string
		if more, lines = continuation(lines[1:], parent.Severity == ir.SeverityError); len(more) > 0 {
			d.Message = strings.TrimRight(d.Message+"\n"+strings.Join(more, ""), "\n")
		}
	}
	return diagnostics, other.String()
}

// readHeading returns nil unless line starts a diagnostic.
//
//	heading ::= (file `:` line `:` column | `<unknown>:0`) `: ` severity `: ` message
func readHeading(line string) (place string, d *ir.Diagnostic) {
	for at := range len(line) { // the name of a file may hold anything
		rest, found := strings.CutPrefix(line[at:], ": ")
		for severity := ir.Severity(0); found && severity <= ir.SeverityRemark; severity++ {
			if message, ok := strings.CutPrefix(rest, severity.String()+": "); ok {
				if _, _, _, ok = splitPlace(line[:at]); ok || line[:at] == nowhere {
					return line[:at], &ir.Diagnostic{Severity: severity, Message: message}
				}
			}
		}
	}
	return "", nil
}

func splitPlace(place string) (file string, line, col uint32, ok bool) {
	var numbers [2]uint32
	for i := range numbers {
		colon := strings.LastIndexByte(place, ':')
		n, err := strconv.ParseUint(place[colon+1:], 10, 32)
		if colon < 0 || err != nil {
			return "", 0, 0, false
		}
		place, numbers[i] = place[:colon], uint32(n)
	}
	return place, numbers[1], numbers[0], true
}

// continuation takes the further lines of a diagnostic, and drops its excerpt of the
// source. Passes go on printing after a warning, so only IR can continue one.
func continuation(lines []string, isError bool) (more, rest []string) {
	for i, line := range lines {
		if i+1 < len(lines) && strings.Trim(lines[i+1], " ~\n") == "^" {
			return lines[:i], lines[i+2:]
		}
		_, next := readHeading(line)
		if next != nil || line == "" || strings.HasPrefix(line, "// -----// IR Dump") || strings.HasPrefix(line, "===---") ||
			!isError && !strings.Contains(` "%^}`, line[:1]) {
			return lines[:i], lines[i:]
		}
	}
	return lines, nil
}

// places finds the locations of diagnostics, of which the tool shows only one position.
type places struct {
	root  ir.Operation
	whole map[ir.Location]ir.Location // by position; the position itself if several share it
}

// locate sets d's location, and reports whether that says more than a position.
func (p *places) locate(d *ir.Diagnostic, place string) bool {
	c := p.root.Context()
	file, line, col, ok := splitPlace(place)
	if !ok {
		return takeLocation(c, d)
	}
	if p.whole == nil {
		p.index()
	}
	position := ir.FilePosition(c.Str(file), line, col)
	if d.Loc, ok = p.whole[position]; !ok {
		d.Loc = position
	}
	return d.Loc != position
}

// takeLocation reads the location that starts a message if it holds no position.
func takeLocation(c *ir.Context, d *ir.Diagnostic) bool {
	if !strings.HasPrefix(d.Message, "loc(") {
		return false
	}
	quoted := false // LLVM escapes a quote by its code
	for at := range len(d.Message) {
		quoted = quoted != (d.Message[at] == '"')
		if message, found := strings.CutPrefix(d.Message[at:], "): "); found && !quoted {
			loc, err := text.ParseAttribute(c, d.Message[:at+1])
			if err == nil {
				d.Loc, d.Message = loc.Location(), message
			}
			return err == nil
		}
	}
	return false
}

func (p *places) index() {
	c := p.root.Context()
	p.whole = map[ir.Location]ir.Location{}
	p.root.Walk(func(op ir.Operation) bool {
		loc := op.Loc()
		if file, line, col, ok := loc.Position(); ok {
			position := ir.FilePosition(c.Str(file), uint32(line), uint32(col))
			if earlier, seen := p.whole[position]; seen && earlier != loc {
				loc = position
			}
			p.whole[position] = loc
		}
		return true
	})
}
