package parser

import (
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
)

// A symbol is the spelling of a dialect's type or attribute.
//
//	dialect-symbol ::= sigil namespace `.` bare-id balanced-angles? | sigil namespace balanced-angles
type symbol struct {
	namespace string
	body      string // after the dot, or between the outer brackets
	bodyPos   Pos
	pos       Pos // for errors
	end       Pos
}

const unregisteredAdvice = " created with unregistered dialect. If this is intended, please call " +
	"allowUnregisteredDialects() on the MLIRContext, or use -allow-unregistered-dialect with the MLIR opt tool used"

// extendedType reads a type that starts with "!".
func (p *Parser) extendedType() ir.Type {
	if p.atAlias() {
		return ir.Type{Node: p.alias()}
	}
	known, slot := p.recall()
	if !known.IsNil() {
		return ir.Type{Node: known}
	}
	start, s := p.Pos(), p.symbol()
	var n ir.Node
	if d := p.ctx.Dialect(s.namespace); d != nil {
		p.Enter()
		n = p.defined(d, s, true, ir.Type{})
		p.Leave()
	} else {
		n = p.ctx.OpaqueType(s.namespace, p.opaqueBody(s.bodyPos, s.body)).Node
		if p.checkBuiltin(s.pos, n); !p.ctx.AllowUnregistered {
			p.failAt(s.pos, "`!\"%s\"<\"%s\">` type"+unregisteredAdvice, s.namespace, s.body)
		}
	}
	p.remember(slot, start, s.end, n)
	return ir.Type{Node: n}
}

// extendedAttr reads an attribute that starts with "#". If it has a type, that
// must be expected, unless expected is nil.
//
//	dialect-attribute ::= dialect-symbol (`:` type)?
func (p *Parser) extendedAttr(expected ir.Type) (a ir.Attribute) {
	if p.atAlias() {
		a = ir.Attribute{Node: p.alias()}
	} else {
		a = p.dialectAttr(expected)
	}
	if !expected.IsNil() && !a.Type().IsNil() && a.Type() != expected {
		p.failHere("attribute type different than expected: expected %v, but got %v", expected, a.Type())
	}
	return a
}

func (p *Parser) dialectAttr(t ir.Type) ir.Attribute {
	start := p.pos
	var slot *spelledNode
	if t.IsNil() {
		var known ir.Node
		if known, slot = p.recall(); !known.IsNil() {
			if p.kind != ':' {
				return ir.Attribute{Node: known}
			}
			p.Seek(start)
		}
	}
	s := p.symbol()
	if p.accept(':') {
		t, slot = p.Type(), nil
	}
	var a ir.Attribute
	if d := p.ctx.Dialect(s.namespace); d != nil {
		a.Node = p.defined(d, s, false, t)
	} else {
		a = p.ctx.OpaqueAttr(s.namespace, p.opaqueBody(s.bodyPos, s.body), t)
		if p.checkBuiltin(s.pos, a.Node); !p.ctx.AllowUnregistered {
			p.failAt(s.pos, "#\"%s\"<\"%s\"> : %v attribute"+unregisteredAdvice, s.namespace, s.body, a.Type())
		}
	}
	p.remember(slot, start, s.end, a.Node)
	return a
}

func (p *Parser) atAlias() bool {
	return strings.IndexByte(p.text, '.') < 0 && charAt(p.src, int(p.end)) != '<'
}

func (p *Parser) alias() ir.Node {
	name := p.take()
	n, ok := p.aliases[name]
	if !ok {
		p.FailMissing("undefined symbol alias id '%s'", name[1:])
	}
	return n
}

// defined has d read the body of s, and then returns to the current token.
func (p *Parser) defined(d *ir.Dialect, s symbol, isType bool, selfType ir.Type) ir.Node {
	resume, name, within, h := p.lexer, p.customName, p.within, p.heights()
	p.customName, p.within = "", s
	p.Seek(s.bodyPos)
	n := p.syntax.ParseDefined(p, d, isType, selfType)
	p.release(h)
	p.lexer, p.customName, p.within = resume, name, within
	return n
}

// SymbolPos returns where the mnemonic of the type or attribute that a dialect
// is reading starts. For one spelled without its dialect, as part of a custom
// operation, it is [Parser.NamePos].
func (p *Parser) SymbolPos() Pos {
	if p.within.end == 0 {
		return p.namePos
	}
	return p.within.bodyPos
}

// SymbolBody returns the whole text of the type or attribute that a dialect is
// reading, from its mnemonic on.
func (p *Parser) SymbolBody() string { return p.within.body }

// symbol consumes a dialect's symbol without reading its body.
func (p *Parser) symbol() symbol {
	namespace, _, pretty := strings.Cut(p.text[1:], ".")
	s := symbol{namespace: namespace, bodyPos: p.pos + Pos(len(namespace)+2), pos: p.pos, end: p.end}
	if charAt(p.src, int(s.end)) == '<' {
		s.end = p.skipBalanced(s.end)
	}
	if pretty {
		s.pos, s.body = s.bodyPos, p.src[s.bodyPos:s.end]
	} else {
		s.body = p.src[s.bodyPos : s.end-1]
	}
	p.Seek(s.end)
	return s
}

// skipBalanced returns the end of the text that the bracket at start opens.
//
//	balanced-angles ::= `<` (balanced brackets of any kind | string-literal | `->` | other)* `>`
func (p *Parser) skipBalanced(start Pos) Pos {
	var room [32]byte
	open := room[:0]
	errorPos := start
	for i := int(start); ; i++ {
		opener := byte(0)
		switch c := charAt(p.src, i); c {
		case '<', '[', '(', '{':
			open = append(open, c)
			continue
		case '-':
			if charAt(p.src, i+1) == '>' {
				i++
			}
			continue
		case '"':
			errorPos, i = Pos(i), p.scanString(i)-1
			continue
		case '>', ']', '}':
			opener = c - 2
		case ')':
			opener = '('
		case 0:
		default:
			continue
		}
		if last := open[len(open)-1]; last != opener {
			p.failAt(errorPos, "unbalanced '%s' character in pretty dialect name", string(rune(last)))
		}
		if open = open[:len(open)-1]; len(open) == 0 {
			return Pos(i + 1)
		}
	}
}
