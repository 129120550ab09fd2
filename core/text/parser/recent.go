package parser

import (
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
)

// recentNodes remembers how types and attributes were spelled, since a text
// repeats few of them many times. A new spelling evicts the one in its slot.
type recentNodes [512]spelledNode

type spelledNode struct {
	text string
	node ir.Node
}

const (
	minRememberedSource = 2048 // a shorter source does not repay the table
	maxHashedSpelling   = 160
)

// recall returns the node that the text at the current token has been read as
// before, and consumes that text. Otherwise it returns nil and a slot for
// remember. The node's spelling must be the token, or end with the bracket that
// closes a "<" after it.
func (p *Parser) recall() (ir.Node, *spelledNode) {
	// Inside a dialect's symbol, the meaning of a text may depend on what encloses it.
	if len(p.src) < minRememberedSource || p.within.end != 0 && charAt(p.src, int(p.end)) == '<' {
		return ir.Node{}, nil
	}
	if p.recent == nil {
		p.recent = new(recentNodes)
	}
	rest := p.src[p.pos:]
	length := len(p.text)
	hash := uint32(length)<<16 + uint32(rest[0])<<8 + uint32(rest[length/2])<<4 + uint32(rest[length-1])
	if charAt(rest, length) == '<' {
		window := rest[:min(len(rest), maxHashedSpelling)]
		for depth := 0; length < len(window); {
			c := window[length]
			hash = hash*31 + uint32(c)
			length++
			if c == '<' {
				depth++
			} else if c == '>' && window[length-2] != '-' {
				if depth--; depth == 0 {
					break
				}
			}
		}
	}
	slot := &p.recent[hash*0x9E3779B1>>23]
	if known := slot.text; len(known) >= length && strings.HasPrefix(rest, known) &&
		(len(known) == length || known[len(known)-1] == '>' && length > len(p.text)) {
		p.Seek(p.pos + Pos(len(known)))
		return slot.node, nil
	}
	return ir.Node{}, slot
}

// remember notes in slot, which may be nil, that n is spelled from start to end.
func (p *Parser) remember(slot *spelledNode, start, end Pos, n ir.Node) {
	if slot != nil {
		*slot = spelledNode{p.src[start:end], n}
	}
}
