package parser

import (
	"math"

	"github.com/mlirkit/mlirkit/core/ir"
)

// Dimensions reads sizes joined by "x", which may be none. "?" is [ir.Dynamic].
//
//	dimension-list ::= (dimension `x`)*                  with a trailing x
//	                 | (dimension (`x` dimension)*)?     without
//	dimension ::= `?` | decimal-literal
func (p *Parser) Dimensions(allowDynamic, trailingX bool) []int64 {
	height := len(p.ints)
	for more := p.kind == tokenInteger || p.kind == '?'; more; {
		size := int64(ir.Dynamic)
		if p.kind != '?' {
			size = p.size()
		} else if !allowDynamic {
			p.failHere("expected static shape")
		}
		p.countItem()
		p.ints = append(p.ints, size)
		p.skipToX()
		if !trailingX && !p.atX() {
			break
		}
		p.ExpectX()
		more = !trailingX || p.kind == tokenInteger || p.kind == '?'
	}
	return above(p.ints, height)
}

// ExpectX consumes the "x" of a dimension list, even if it starts a longer word.
func (p *Parser) ExpectX() {
	if !p.atX() {
		p.FailMissing("expected 'x' in dimension list")
	}
	p.Seek(p.pos + 1)
}

func (p *Parser) atX() bool { return p.kind == tokenWord && p.text[0] == 'x' }

// size returns the dimension that the current token is, without consuming it.
func (p *Parser) size() int64 {
	if p.kind == tokenInteger {
		// The 0 of 0xf32 is a size, though the whole looks hexadecimal.
		if isHex(p.text) {
			p.end = p.pos + 1
			return 0
		}
		if value, fits := smallValue(p.text); fits && value <= math.MaxInt64 {
			return int64(value)
		}
	}
	p.failHere("invalid dimension")
	return 0
}

// skipToX is Next, but takes an "x" right after the current token for a token
// of its own. Otherwise each size would scan all the rest of 1x2x3x4xf32.
func (p *Parser) skipToX() {
	if charAt(p.src, int(p.end)) != 'x' {
		p.Next()
		return
	}
	p.token = token{"x", p.end, tokenWord}
	p.end++
}
