package parser

import (
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
)

// Token returns the spelling of the current token, which is empty at the end
// of the source. That of a string has its quotes.
func (p *Parser) Token() string { return p.text }

// At reports whether the current token is the punctuation or keyword given.
func (p *Parser) At(spelling string) bool { return p.text == spelling }

// AtKeyword reports whether the current token is a bare identifier.
func (p *Parser) AtKeyword() bool { return p.kind == tokenWord }

// AtString reports whether the current token is a string literal.
func (p *Parser) AtString() bool { return p.kind == tokenString }

// AtGenericOp reports whether the current token is the name of an operation in generic
// form: a string that starts a line, and is followed by "(". What may end an operation
// with a string has to leave that one alone.
func (p *Parser) AtGenericOp() bool {
	return p.kind == tokenString && charAt(p.src, int(p.end)) == '(' &&
		strings.HasSuffix(strings.TrimRight(p.src[:p.pos], " \t"), "\n")
}

// AtInteger reports whether the current token is an integer literal.
func (p *Parser) AtInteger() bool { return p.kind == tokenInteger }

// AtOperand reports whether the current token is an SSA name: %x.
func (p *Parser) AtOperand() bool { return p.kind == tokenValue }

// AtSuccessor reports whether the current token is a block's name: ^bb0.
func (p *Parser) AtSuccessor() bool { return p.kind == tokenBlock }

// AtSymbolName reports whether the current token is a symbol's name: @f.
func (p *Parser) AtSymbolName() bool { return p.kind == tokenSymbol }

// AtDialectType reports whether the current token starts with "!".
func (p *Parser) AtDialectType() bool { return p.kind == tokenBang }

// AtDialectAttribute reports whether the current token starts with "#".
func (p *Parser) AtDialectAttribute() bool { return p.kind == tokenHash }

// Seek makes the token at pos, which came from [Parser.Pos], the current one.
func (p *Parser) Seek(pos Pos) {
	p.end = pos
	p.Next()
}

// Accept consumes the current token if it is the punctuation or keyword given.
func (p *Parser) Accept(spelling string) bool {
	if p.text != spelling {
		return false
	}
	if p.kind == ',' {
		p.countItem()
	}
	p.Next()
	return true
}

// Expect consumes the punctuation or keyword given.
func (p *Parser) Expect(spelling string) { p.ExpectIn(spelling, "") }

// ExpectIn is Expect with words to end its error, such as " in affine map".
func (p *Parser) ExpectIn(spelling, context string) {
	switch {
	case p.text == spelling:
		p.Next()
	case startsWord(spelling[0]):
		p.Failf(p.pos, "expected '%s'%s", spelling, context)
	default:
		p.FailMissing("expected '%s'%s", spelling, context)
	}
}

// accept consumes the current token if it is of kind k.
func (p *Parser) accept(k tokenKind) bool {
	if p.kind != k {
		return false
	}
	p.Next()
	return true
}

// expect consumes a token of kind k.
func (p *Parser) expect(k tokenKind, message string) {
	if p.kind != k {
		p.FailMissing("%s", message)
	}
	p.Next()
}

// take consumes the current token and returns its spelling.
func (p *Parser) take() string {
	text := p.text
	p.Next()
	return text
}

// Keyword reads a bare identifier.
func (p *Parser) Keyword() string {
	if p.kind != tokenWord {
		p.Failf(p.pos, "expected valid keyword")
	}
	return p.take()
}

// OptionalKeyword reads a bare identifier, which must be among allowed if any
// are given. It returns "" if there is none.
func (p *Parser) OptionalKeyword(allowed ...string) string {
	if p.kind != tokenWord || len(allowed) > 0 && !slices.Contains(allowed, p.text) {
		return ""
	}
	return p.take()
}

// StringLiteral reads a string and returns its value.
func (p *Parser) StringLiteral() string {
	if p.kind != tokenString {
		p.Failf(p.pos, "expected string")
	}
	return unquote(p.take())
}

// OptionalString reads a string if there is one.
func (p *Parser) OptionalString() (value string, ok bool) {
	if p.kind != tokenString {
		return "", false
	}
	return unquote(p.take()), true
}

// KeywordOrString reads a bare identifier or a string.
func (p *Parser) KeywordOrString() string {
	value, ok := p.OptionalKeywordOrString()
	if !ok {
		p.Failf(p.pos, "expected valid keyword or string")
	}
	return value
}

// OptionalKeywordOrString reads a bare identifier or a string if there is one.
func (p *Parser) OptionalKeywordOrString() (value string, ok bool) {
	if p.kind == tokenWord {
		return p.take(), true
	}
	return p.OptionalString()
}

// SymbolName reads @name or @"name" and returns the name as a string attribute.
func (p *Parser) SymbolName() ir.Attribute {
	if p.kind != tokenSymbol {
		p.Failf(p.pos, "expected valid '@'-identifier for symbol name")
	}
	return p.OptionalSymbolName()
}

// OptionalSymbolName is SymbolName, but returns nil if there is none.
func (p *Parser) OptionalSymbolName() ir.Attribute {
	if p.kind != tokenSymbol {
		return ir.Attribute{}
	}
	return p.ctx.Str(p.symbolText())
}

func (p *Parser) symbolText() string {
	name := p.take()[1:]
	if name[0] == '"' {
		return unquote(name)
	}
	return name
}

// A Delimiter says what encloses a list.
type Delimiter uint8

const (
	Bare   Delimiter = iota // nothing: the list has an element at least
	Paren                   // ( )
	Square                  // [ ]
	Angle                   // < >
	Braces                  // { }

	// The optional delimiters let the whole list be absent.
	OptionalParen
	OptionalSquare
	OptionalAngle
	OptionalBraces
)

// List calls element for each item of a list that commas separate.
func (p *Parser) List(d Delimiter, element func()) { p.ListIn(d, "", element) }

// ListIn is List with words to end its errors, such as " in operand list".
func (p *Parser) ListIn(d Delimiter, context string, element func()) {
	for more := p.openList(d, context); more; more = p.continueList(d, context) {
		element()
	}
}

func (d Delimiter) opener() tokenKind { return tokenKind(" ([<{([<{"[d]) }
func (d Delimiter) closer() tokenKind { return tokenKind(" )]>})]>}"[d]) }

// openList starts a list and reports whether it has an element.
func (p *Parser) openList(d Delimiter, context string) bool {
	switch {
	case d == Bare:
		return true
	case p.accept(d.opener()):
		return !p.accept(d.closer())
	case d < OptionalParen:
		p.FailMissing("expected '%s'%s", string(rune(d.opener())), context)
	}
	return false
}

// comma consumes a comma between the items of a list, if there is one.
func (p *Parser) comma() bool {
	if p.kind != ',' {
		return false
	}
	p.countItem()
	p.Next()
	return true
}

// countItem refuses lists that would exhaust memory before they become IR, which is
// all that the context counts. Two bytes of text can take this much in growing slices.
func (p *Parser) countItem() {
	const bytesPerItem = 128
	if p.items++; p.items%1024 == 0 {
		p.ctx.Afford(int64(p.items) * bytesPerItem)
	}
}

// continueList reports whether another element follows, or else ends the list.
func (p *Parser) continueList(d Delimiter, context string) bool {
	if p.comma() {
		return true
	}
	if d != Bare && !p.accept(d.closer()) {
		p.FailMissing("expected '%s'%s", string(rune(d.closer())), context)
	}
	return false
}

// continueUntil is continueList for the lists whose error also names the comma.
func (p *Parser) continueUntil(closer tokenKind) bool {
	if p.comma() {
		return true
	}
	if !p.accept(closer) {
		p.FailMissing("expected ',' or '%s'", string(rune(closer)))
	}
	return false
}
