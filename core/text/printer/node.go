package printer

import (
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
)

// A style is one of the ways to spell a node.
type style uint8

const (
	full            style = iota
	defaultsUntyped       // without the type if it is i64 or f64
	untyped               // without the type
	stripped              // without dialect and mnemonic
	unprefixed            // without the dialect, and never as an alias
	definition            // in full, and never as an alias
	locationAlias         // a location, with its alias inside loc(...)
)

// nodeInfo is what a Printer remembers of a node.
type nodeInfo struct {
	text  uint32 // where its text starts in Printer.texts
	size  uint16 // the length of that text, or 0 if none is cached
	style style  // of that text
	marks marks
	alias uint32 // its index in aliasState.aliases, counted from 1
	depth uint32 // how many levels reach down to the deepest alias in it
}

const (
	maxCachedText = 512

	// Until the output has this length, a cache costs more than it saves.
	cacheAfter = 1024

	// The IR bounds how deep nodes nest, except through their bodies.
	maxNodeDepth = 2 * ir.MaxNesting
)

// Node writes a type, an attribute or an affine expression.
func (p *Printer) Node(n ir.Node) { p.node(n, full) }

// Stripped writes n where the syntax implies its class. A dialect's type or
// attribute is written as its alias or its body, such as <fast> for
// #arith.fastmath<fast> and " x" for #gpu<dim x>, and a dense array as [1, 2].
// One with an empty body, and any other node, is written in full.
func (p *Printer) Stripped(n ir.Node) { p.node(n, stripped) }

// Unprefixed writes the mnemonic and body of a dialect's type or attribute,
// such as ptr<1> for !llvm.ptr<1>, and any other node in full.
func (p *Printer) Unprefixed(n ir.Node) {
	if n.Def() == nil {
		p.node(n, full)
	} else {
		p.node(n, unprefixed)
	}
}

// Enter guards the printing of a node whose body may lead back to it. It
// returns false if n is being printed already. Otherwise, print the body and
// then call [Printer.Leave].
func (p *Printer) Enter(n ir.Node) bool {
	if slices.Contains(p.open, n) {
		return false
	}
	p.open = append(p.open, n)
	return true
}

// Leave ends the last successful [Printer.Enter].
func (p *Printer) Leave() { p.open = p.open[:len(p.open)-1] }

func (p *Printer) node(n ir.Node, s style) {
	if n.IsNil() {
		p.Text("<<NULL ATTRIBUTE>>")
		return
	}
	if p.phase == direct && p.texts == nil && len(p.buf)-p.start < cacheAfter {
		p.spell(n, s)
		return
	}
	info := p.nodes.At(n.ID())
	switch {
	case p.phase == walking:
		p.discoverPart(n, s)
		return
	case p.phase == collecting && p.nodeDepth == 0 && info.marks&plain == 0:
		if !p.passive {
			p.discover(n, 0)
		}
		if info.marks&plain == 0 {
			p.leaveGap(n, s)
			return
		}
	case info.alias != 0 && s <= stripped && p.aliasOf(n):
		return
	}

	// Within a recursive node, text depends on which nodes are open.
	cacheable := len(p.open) == 0
	if cacheable && info.size != 0 && info.style == s {
		p.reserve(int(info.size))
		p.buf = append(p.buf, p.texts[info.text:][:info.size]...)
		return
	}
	start, premature := len(p.buf), p.premature
	p.spell(n, s)
	cacheable = cacheable && premature == p.premature && s < definition
	if text := p.buf[start:]; cacheable && info.size == 0 && len(text) <= maxCachedText && len(p.texts) < maxOutput {
		info.text, info.size, info.style = uint32(len(p.texts)), uint16(len(text)), s
		p.texts = append(p.texts, text...)
	}
}

// descend counts one more level of nodes; the caller decrements nodeDepth.
func (p *Printer) descend() {
	if p.nodeDepth++; p.nodeDepth > maxNodeDepth {
		panic(ir.ErrNesting)
	}
}

// spell writes n itself, not its alias or its cached text.
func (p *Printer) spell(n ir.Node, s style) {
	p.reserve(0)
	if p.nodeDepth == 0 {
		p.outermost, p.outermostStart = n, len(p.buf)
	}
	p.descend()
	switch k := n.Kind(); {
	case s == unprefixed:
		p.syntax.PrintDefined(p, n)
	case s == stripped && n.Def() != nil && p.definedBody(n):
	case k.IsType():
		p.spellType(ir.Type{Node: n})
	case k.IsLocation():
		p.spellLocation(n, s)
	case k.IsAttribute():
		p.spellAttr(ir.Attribute{Node: n}, s)
	default:
		p.AffineExpr(ir.AffineExpr{Node: n})
	}
	p.nodeDepth--
}

// definedBody writes what follows the mnemonic of a dialect's node, and reports
// whether there is anything.
func (p *Printer) definedBody(n ir.Node) bool {
	start := len(p.buf)
	p.syntax.PrintDefined(p, n)
	_, mnemonic, _ := strings.Cut(n.Def().Name, ".")
	if end := start + len(mnemonic); end <= len(p.buf) && string(p.buf[start:end]) == mnemonic {
		p.buf = append(p.buf[:start], p.buf[end:]...)
	}
	return len(p.buf) > start
}

// dialectNode writes a defined or opaque node after its sigil, as dialect.body
// if the body allows that and otherwise as dialect<body>.
func (p *Printer) dialectNode(sigil byte, n ir.Node) {
	dialect, def := n.OpaqueDialect(), n.Def()
	if def != nil {
		dialect, _, _ = strings.Cut(def.Name, ".")
	}
	p.Byte(sigil)
	p.Text(dialect)
	p.Byte('.')
	start := len(p.buf)
	if def != nil {
		p.syntax.PrintDefined(p, n)
	} else {
		p.reserve(len(n.Text()))
		p.Text(n.Text())
	}
	dotted := canFollowDot(p.buf[start:])
	if def == nil { // any text, of which one form or the other may not read back
		dotted = dotted && !outlastsBrackets(n.Text()) || strings.HasSuffix(n.Text(), "-")
	}
	if !dotted {
		p.buf[start-1] = '<'
		p.Byte('>')
	}
}

// canFollowDot reports whether body is a name, alone or followed by <...>.
func canFollowDot(body []byte) bool {
	if len(body) == 0 || !isLetter(body[0]) {
		return false
	}
	for _, c := range body {
		if !isLetter(c) && !isDigit(c) && c != '.' && c != '_' {
			return c == '<' && body[len(body)-1] == '>'
		}
	}
	return true
}

// outlastsBrackets reports whether body goes on after its first <...>.
func outlastsBrackets(body string) bool {
	depth, quoted := 0, false
	for i := 0; i < len(body); i++ {
		switch c := body[i]; {
		case c == '"':
			quoted = !quoted
		case quoted && c == '\\', !quoted && strings.HasPrefix(body[i:], "->"):
			i++
		case !quoted && c == '<':
			depth++
		case !quoted && c == '>':
			if depth--; depth == 0 {
				return i+1 < len(body)
			}
		}
	}
	return false
}
