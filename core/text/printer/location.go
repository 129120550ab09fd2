package printer

import "github.com/mlirkit/mlirkit/core/ir"

// OptionalLocation writes " loc(...)" if the options ask for locations.
func (p *Printer) OptionalLocation(loc ir.Location) {
	if p.phase == collecting {
		p.discover(loc.Attr(p.ctx).Node, 0)
	}
	if p.options.DebugInfo {
		p.trailingLocation(loc, locationAlias)
	}
}

// trailingLocation writes " loc(...)" for a location that is discovered already.
func (p *Printer) trailingLocation(loc ir.Location, s style) {
	p.Byte(' ')
	if n := loc.Attr(p.ctx).Node; p.phase == collecting {
		p.leaveGap(n, s)
	} else {
		p.spell(n, s)
	}
}

// spellLocation writes loc(...), or only what is inside in the pretty form.
func (p *Printer) spellLocation(loc ir.Node, s style) {
	if p.options.PrettyDebugInfo {
		p.locationBody(loc)
		return
	}
	p.Text("loc(")
	if s != locationAlias || !p.aliasOf(loc) {
		p.locationBody(loc)
	}
	p.Byte(')')
}

func (p *Printer) nestedLocation(loc ir.Node) {
	if !p.aliasOf(loc) {
		p.reserve(0)
		p.locationBody(loc)
	}
}

func (p *Printer) locationBody(loc ir.Node) {
	pretty, parts := p.options.PrettyDebugInfo, loc.Refs()
	switch loc.Kind() {
	case ir.FileLoc:
		p.fileRange(parts[0].Text(), loc.Ints())
	case ir.NameLoc:
		p.Quoted(parts[0].Text())
		if parts[1].Kind() != ir.UnknownLoc {
			p.Byte('(')
			p.nestedLocation(parts[1])
			p.Byte(')')
		}
	case ir.CallSiteLoc:
		p.callSite(parts[0], parts[1])
	case ir.FusedLoc:
		if !pretty {
			p.Text("fused")
		}
		if metadata := parts[0]; !metadata.IsNil() {
			p.Print("<", metadata, ">")
		}
		p.Byte('[')
		for i, part := range parts[1:] {
			p.Comma(i)
			p.nestedLocation(part)
		}
		p.Byte(']')
	default:
		if pretty {
			p.Text("[unknown]")
		} else {
			p.Text("unknown")
		}
	}
}

// fileRange writes "file":1:2, "file":1:2 to :5 or "file":1:2 to 3:4.
func (p *Printer) fileRange(file string, bounds []int64) {
	line, col, endLine, endCol := bounds[0], bounds[1], bounds[2], bounds[3]
	if p.options.PrettyDebugInfo {
		p.Text(file)
	} else {
		p.Quoted(file)
	}
	p.Byte(':')
	p.Int(line)
	p.Byte(':')
	p.Int(col)
	if endLine != line {
		p.Print(" to ", endLine, ":", endCol)
	} else if endCol != col {
		p.Print(" to :", endCol)
	}
}

func (p *Printer) callSite(callee, caller ir.Node) {
	pretty := p.options.PrettyDebugInfo
	if !pretty {
		p.Text("callsite(")
	}
	p.nestedLocation(callee)
	if pretty && !(callee.Kind() == ir.NameLoc && isPosition(caller)) {
		p.Byte('\n')
	}
	p.Text(" at ")
	p.nestedLocation(caller)
	if !pretty {
		p.Byte(')')
	}
}

// isPosition reports whether loc is a point in a file, as opposed to a range.
func isPosition(loc ir.Node) bool {
	bounds := loc.Ints()
	return loc.Kind() == ir.FileLoc && bounds[0] == bounds[2] && bounds[1] == bounds[3]
}
