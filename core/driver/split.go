package driver

import (
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
)

// A chunk is a part of the input that is read on its own.
type chunk struct {
	text      string
	line, col int // of its first byte, from 1
}

// split cuts the input at each marker. Text that lacks only the marker's last
// two bytes is reported to nearMiss and does not cut.
func split(input, marker string, nearMiss func(line, col int)) []chunk {
	if marker == "" {
		return []chunk{{input, 1, 1}}
	}
	line, lineStart, counted := 1, 0, 0
	position := func(offset int) (int, int) {
		passed := input[counted:offset]
		if last := strings.LastIndexByte(passed, '\n'); last >= 0 {
			line, lineStart = line+strings.Count(passed, "\n"), counted+last+1
		}
		counted = offset
		return line, offset - lineStart + 1
	}
	prefix := marker[:max(len(marker)-2, 1)]
	var chunks []chunk
	open, start := chunk{line: 1, col: 1}, 0
	for at := 0; ; {
		i := strings.Index(input[at:], prefix)
		if i < 0 {
			break
		}
		i += at
		at = i + len(prefix)
		end := i + len(marker)
		if !strings.HasPrefix(input[i:], marker) || end == len(input) || input[end] == '0' {
			if i > 0 {
				nearMiss(position(at))
			}
			continue
		}
		if open.text = input[start:i]; open.text != "" {
			chunks = append(chunks, open)
		}
		start, at = end, end
		open.line, open.col = position(end)
	}
	if open.text = input[start:]; open.text != "" {
		chunks = append(chunks, open)
	}
	return chunks
}

// diagnosticAt returns a diagnostic about the input itself.
func (r *run) diagnosticAt(severity ir.Severity, line, col int, message string) *ir.Diagnostic {
	if r.own == nil {
		r.own = ir.NewContext(nil, nil)
	}
	d := &ir.Diagnostic{Severity: severity, Message: message}
	if line > 0 {
		d.Loc = ir.FilePosition(r.own.Str(r.source.Name), uint32(line), uint32(col))
	}
	return d
}
