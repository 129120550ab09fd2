package parser

import (
	"math"
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
)

// OptionalLocation reads the location of an operation or an argument, if there
// is one. An alias may be defined later in the file; until then the location is
// a stand-in, good only for being given to an operation or a block argument.
//
//	trailing-location ::= `loc` `(` location `)`
func (p *Parser) OptionalLocation() (loc ir.Location, ok bool) {
	if !p.Accept("loc") {
		return ir.Location{}, false
	}
	p.expect('(', "expected '(' in location")
	if p.kind != tokenHash || strings.IndexByte(p.text, '.') >= 0 {
		loc = p.location()
	} else if n, defined := p.aliases[p.text]; defined {
		loc = p.aliasedLocation(p.pos, n)
		p.Next()
	} else {
		// No text can spell a file name that has a type.
		if p.deferredFile.IsNil() {
			p.deferredFile = p.ctx.TypedStr("", p.ctx.Index())
		}
		loc = ir.FilePosition(p.deferredFile, uint32(p.pos), uint32(len(p.text)))
		p.Next()
	}
	p.expect(')', "expected ')' in location")
	return loc, true
}

func (p *Parser) aliasedLocation(pos Pos, n ir.Node) ir.Location {
	if !n.Kind().IsLocation() {
		p.failAt(pos, "expected location, but found '%v'", n)
	}
	return n.AsAttr().Location()
}

// settleLocations replaces the stand-ins for aliases that were defined late.
func (p *Parser) settleLocations(body ir.Block) {
	if p.deferredFile.IsNil() {
		return
	}
	for top := range body.Ops() {
		for op := range top.PostOrder() {
			op.SetLoc(p.settled(op.Loc()))
			for b := range op.Blocks() {
				for i := range b.NumArgs() {
					b.Arg(i).SetLoc(p.settled(b.Arg(i).Loc()))
				}
			}
		}
	}
}

// settled returns what loc stands in for, or else loc. A stand-in has the
// alias's offset in the source for a line, and its length for a column.
func (p *Parser) settled(loc ir.Location) ir.Location {
	if loc.Kind() != ir.FileLoc {
		return loc
	}
	_, pos, length, _ := loc.Position()
	if loc != ir.FilePosition(p.deferredFile, uint32(pos), uint32(length)) {
		return loc
	}
	n, ok := p.aliases[p.src[pos:pos+length]]
	if !ok {
		p.failAt(Pos(pos), "operation location alias was never defined")
	}
	return p.aliasedLocation(Pos(pos), n)
}

// location reads what stands inside loc(...).
//
//	location ::= alias | `unknown` | file-location | name-location | callsite-location | fused-location
func (p *Parser) location() (loc ir.Location) {
	p.Enter()
	switch {
	case p.kind == tokenHash:
		a := p.extendedAttr(ir.Type{})
		if !a.Kind().IsLocation() {
			p.failHere("expected location attribute, but got%v", a)
		}
		loc = a.Location()
	case p.kind == tokenString:
		if name := p.StringLiteral(); p.accept(':') {
			loc = p.fileLocation(name)
		} else {
			loc = p.nameLocation(name)
		}
	case p.Accept("callsite"):
		loc = p.callSiteLocation()
	case p.Accept("fused"):
		loc = p.fusedLocation()
	case !p.Accept("unknown"):
		p.FailMissing("expected location instance")
	}
	p.Leave()
	return loc
}

// file-location ::= string-literal `:` line (`:` column (`to` line? `:` column)?)?
func (p *Parser) fileLocation(file string) ir.Location {
	line, column := p.coordinate("line"), uint32(0)
	if !p.accept(':') {
		return p.ctx.FileRange(file, line, column, line, column)
	}
	column = p.coordinate("column")
	endLine, endColumn := line, column
	if p.Accept("to") {
		if p.kind == tokenInteger {
			endLine = p.coordinate("line")
		}
		p.expect(':', "expected either integer or `:` post `to` in FileLineColRange")
		endColumn = p.coordinate("column")
	}
	return p.ctx.FileRange(file, line, column, endLine, endColumn)
}

func (p *Parser) coordinate(what string) uint32 {
	if p.kind == tokenInteger {
		if value, fits := smallValue(p.text); fits && value <= math.MaxUint32 {
			p.Next()
			return uint32(value)
		}
	}
	p.FailMissing("expected integer %s number in FileLineColRange", what)
	return 0
}

// name-location ::= string-literal (`(` location `)`)?
func (p *Parser) nameLocation(name string) ir.Location {
	var child ir.Location
	if p.accept('(') {
		child = p.location()
		p.expect(')', "expected ')' after child location of NameLoc")
	}
	return p.ctx.NameLocation(name, child)
}

// callsite-location ::= `callsite` `(` location `at` location `)`
func (p *Parser) callSiteLocation() ir.Location {
	p.expect('(', "expected '(' in callsite location")
	callee := p.location()
	if !p.Accept("at") {
		p.FailMissing("expected 'at' in callsite location")
	}
	caller := p.location()
	p.expect(')', "expected ')' in callsite location")
	return p.ctx.CallSite(callee, caller)
}

// fused-location ::= `fused` (`<` attribute `>`)? `[` (location (`,` location)*)? `]`
func (p *Parser) fusedLocation() ir.Location {
	var metadata ir.Attribute
	if p.accept('<') {
		metadata = p.Attribute()
		p.expect('>', "expected '>' after fused location metadata")
	}
	var parts []ir.Location
	p.ListIn(Square, " in fused location", func() { parts = append(parts, p.location()) })
	return p.ctx.Fused(parts, metadata)
}
