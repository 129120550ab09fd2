package printer

import (
	"cmp"
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
)

// A phase says what printing a node does.
type phase uint8

const (
	direct     phase = iota // write it; there are no aliases
	collecting              // discover its aliases, then write it or leave a gap
	walking                 // only discover it, as a part of the node being walked
	resolved                // write it or its alias
)

// marks are what discovery has found out about a node.
type marks uint8

const (
	discovered marks = 1 << iota
	plain            // its text depends on nothing that is printed elsewhere
	deferrable       // only locations of operations use it, so it may be defined last
)

type aliasState struct {
	phase      phase
	passive    bool // printing a node does not discover it
	walk       walk
	gaps       []gap
	aliases    []alias // in the order of discovery
	aliasNames nameSet
	premature  int // how often a type was spelled out as its alias was not yet defined
}

// A walk gathers facts about the parts of a node.
type walk struct {
	inherited marks // deferrable, or nothing
	plain     bool
	depth     uint32
}

// A gap is a place in the output where a node is yet to be written.
type gap struct {
	offset, node uint32
	style        style
}

type alias struct {
	node    ir.Node
	stem    string
	depth   uint32
	name    extent
	defined bool
}

func (p *Printer) leaveGap(n ir.Node, s style) {
	if len(p.gaps) == cap(p.gaps) {
		p.ctx.Afford(24 * int64(len(p.gaps)))
	}
	p.gaps = append(p.gaps, gap{uint32(len(p.buf)), n.ID(), s})
}

// aliasStem returns the name that n's alias is derived from, or "" if it has none.
func (p *Printer) aliasStem(n ir.Node) string {
	switch k := n.Kind(); {
	case k.IsLocation():
		return "loc"
	case k == ir.AffineMapAttr:
		return "map"
	case k == ir.IntegerSetAttr:
		return "set"
	case k == ir.DistinctAttr && n.Refs()[0].Kind() != ir.UnitAttr:
		return "distinct"
	case k == ir.TupleType && len(n.Refs()) > 16:
		return "tuple"
	case n.Def() != nil:
		return p.syntax.Alias(n)
	}
	return ""
}

// discoverSignature discovers the types and attributes of op.
func (p *Printer) discoverSignature(op ir.Operation) {
	if p.phase != collecting {
		return
	}
	for i := range op.NumOperands() {
		p.discover(op.Operand(i).Type().Node, 0)
	}
	for i := range op.NumResults() {
		p.discover(op.Result(i).Type().Node, 0)
	}
	for _, e := range op.Attrs().Entries() {
		p.discover(e.Value.Node, 0)
	}
}

// discover finds the aliases that printing n calls for. use is deferrable or 0.
func (p *Printer) discover(n ir.Node, use marks) { p.discoverAs(n, use, full) }

func (p *Printer) discoverAs(n ir.Node, use marks, s style) *nodeInfo {
	info := p.nodes.At(n.ID())
	if info.marks&discovered != 0 {
		if info.marks&deferrable > use {
			info.marks &^= deferrable
			p.walkParts(n, 0, s)
		}
		return info
	}
	info.marks = discovered | use
	if stem := p.aliasStem(n); stem != "" {
		p.aliases = append(p.aliases, alias{node: n, stem: stem})
		info.alias, info.depth = uint32(len(p.aliases)), 1
	}
	parts := p.walkParts(n, use, s)
	if parts.depth > 0 {
		info.depth = parts.depth + 1
	}
	// Distinct attributes and resources are numbered and listed in the order
	// of the final text, which starts with the definitions of aliases.
	if k := n.Kind(); parts.plain && info.alias == 0 && k != ir.DistinctAttr && k != ir.DenseResourceAttr {
		info.marks |= plain
	}
	return info
}

// discoverPart discovers n as a part of the node being walked.
func (p *Printer) discoverPart(n ir.Node, s style) {
	if !n.IsNil() {
		info := p.discoverAs(n, p.walk.inherited, s)
		p.walk.depth = max(p.walk.depth, info.depth)
		p.walk.plain = p.walk.plain && info.marks&plain != 0
	}
}

// walkParts discovers the nodes that appear in the text of n.
func (p *Printer) walkParts(n ir.Node, use marks, s style) walk {
	kind, parts := n.Kind(), n.Refs()
	if len(parts) == 0 && n.Def() == nil || kind.IsAffineExpr() {
		return walk{plain: true}
	}
	p.descend()
	outerPhase, outerWalk := p.phase, p.walk
	p.phase, p.walk = walking, walk{inherited: use, plain: true}
	switch kind {
	case ir.DialectType, ir.DialectAttr:
		start := len(p.buf)
		p.syntax.PrintDefined(p, n)
		p.buf, parts = p.buf[:start], nil
	case ir.MemRefType:
		if t := n.AsType(); hidesLayout(t) {
			p.discoverPart(parts[0], full)
			parts = parts[2:]
		}
	case ir.NameLoc:
		if parts[1].Kind() == ir.UnknownLoc {
			parts = nil
		}
	case ir.ArrayAttr, ir.DictionaryAttr, ir.TypeAttr, ir.DistinctAttr, ir.CallSiteLoc, ir.FusedLoc:
	default:
		if !kind.IsType() {
			parts = nil
		}
	}
	for _, part := range parts {
		p.discoverPart(part, full)
	}
	if t := n.AsAttr().Type(); s != untyped {
		p.discoverPart(t.Node, full)
	} else if !t.IsNil() && !t.IsScalar() && t.Kind() != ir.NoneType {
		p.walk.plain = false // another use may show the type
	}
	result := p.walk
	p.phase, p.walk = outerPhase, outerWalk
	p.nodeDepth--
	return result
}

// resolveAliases names the aliases and rewrites the output with their
// definitions around it and its gaps filled.
func (p *Printer) resolveAliases() {
	p.phase = resolved
	if len(p.gaps) == 0 && len(p.aliases) == 0 {
		return
	}
	p.nameAliases()
	body, written := p.buf, p.start
	p.buf = body[:p.start:p.start]
	p.reserve(len(body) - p.start + 12*len(p.gaps) + 48*len(p.aliases))
	p.defineAliases(0)
	for _, g := range p.gaps {
		p.reserve(int(g.offset) - written)
		p.buf, written = append(p.buf, body[written:g.offset]...), int(g.offset)
		p.node(p.ctx.NodeAt(g.node), g.style)
	}
	p.reserve(len(body) - written)
	p.buf = append(p.buf, body[written:]...)
	p.defineAliases(deferrable)
}

// nameAliases orders the aliases so that each follows those it uses, and numbers
// those that share a stem: #map, #map1.
func (p *Printer) nameAliases() {
	for i := range p.aliases {
		a := &p.aliases[i]
		a.depth = p.nodes.Get(a.node.ID()).depth
	}
	slices.SortStableFunc(p.aliases, func(a, b alias) int {
		switch isType := a.node.Kind().IsType(); {
		case a.depth != b.depth:
			return cmp.Compare(a.depth, b.depth)
		case isType == b.node.Kind().IsType():
			return strings.Compare(a.stem, b.stem)
		case isType:
			return -1
		}
		return 1
	})
	names, counters := &p.aliasNames, map[string]uint32{}
	for i := range p.aliases {
		a, start := &p.aliases[i], len(names.text)
		names.spell(a.stem, false)
		if !names.claim(start) {
			if isDigit(names.text[len(names.text)-1]) {
				names.text = append(names.text, '_')
			}
			next := max(1, counters[a.stem])
			names.claimNumbered(start, &next)
			counters[a.stem] = next
		}
		a.name = names.since(start)
		p.nodes.At(a.node.ID()).alias = uint32(i + 1)
	}
}

// defineAliases writes the definitions that are deferrable, or those that are not.
func (p *Printer) defineAliases(which marks) {
	for i := range p.aliases {
		if a := &p.aliases[i]; p.nodes.Get(a.node.ID()).marks&deferrable == which {
			p.aliasName(a)
			p.Text(" = ")
			p.spell(a.node, definition)
			p.Byte('\n')
			a.defined = true
		}
	}
}

// aliasOf writes the alias of n and reports whether there is one. That of a
// type can be used only after its definition.
func (p *Printer) aliasOf(n ir.Node) bool {
	index := p.nodes.Get(n.ID()).alias
	if p.phase != resolved || index == 0 {
		return false
	}
	if n.Kind().IsType() && !p.aliases[index-1].defined {
		p.premature++
		return false
	}
	p.aliasName(&p.aliases[index-1])
	return true
}

func (p *Printer) aliasName(a *alias) {
	sigil := byte('#')
	if a.node.Kind().IsType() {
		sigil = '!'
	}
	p.reserve(0)
	p.buf = append(append(p.buf, sigil), p.aliasNames.bytes(a.name)...)
}
