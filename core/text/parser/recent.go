package parser

import (
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
)

// recentNodes remembers how types and attributes were spelled, since a text
// repeats few of them many times. A new spelling evicts the one in its slot.
type recentNodes [1 << recentBits]spelledNode

type spelledNode struct {
	text string
	node ir.Node
}

const (
	recentBits          = 9
	spread              = 0x9E3779B97F4A7C15 // a multiplier for hashing
	minRememberedSource = 2048               // a shorter source does not repay the table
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
	hash := uint64(length)<<24 | uint64(rest[0])<<16 | uint64(rest[length/2])<<8 | uint64(rest[length-1])
	if charAt(rest, length) == '<' {
		// Spellings that differ only after their first ">" share a slot.
		length = max(length, strings.IndexByte(rest[:min(len(rest), maxHashedSpelling)], '>')) + 1
		for s := rest[:length]; len(s) >= 8; s = s[8:] {
			hash = (hash + eightBytes(s)) * spread
		}
		if length >= 8 {
			hash ^= eightBytes(rest[length-8:])
		}
	}
	slot := &p.recent[(hash^hash>>32)*spread>>(64-recentBits)]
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

func eightBytes(s string) uint64 {
	_ = s[7]
	return uint64(s[0]) | uint64(s[1])<<8 | uint64(s[2])<<16 | uint64(s[3])<<24 |
		uint64(s[4])<<32 | uint64(s[5])<<40 | uint64(s[6])<<48 | uint64(s[7])<<56
}
