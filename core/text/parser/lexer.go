package parser

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/mlirkit/mlirkit/core/ir"
)

// tokenKind is the class of a token. That of one punctuation character is the
// character itself.
type tokenKind uint8

const (
	tokenEOF           tokenKind = iota
	tokenWord                    // dense, i32, arith.addi
	tokenInteger                 // 42, 0x2A
	tokenFloat                   // 4.2e1
	tokenString                  // "text"
	tokenValue                   // %x
	tokenBlock                   // ^bb0
	tokenSymbol                  // @f, @"f"
	tokenHash                    // #map
	tokenBang                    // !llvm.ptr
	tokenArrow                   // ->
	tokenEllipsis                // ...
	tokenMetadataOpen            // {-#
	tokenMetadataClose           // #-}
)

type token struct {
	text string
	pos  Pos
	kind tokenKind
}

// A lexer holds the source and its current token.
type lexer struct {
	token
	src string
	end Pos // where the search for the next token starts
}

// Classes of characters, as bits.
const (
	classDigit       = 1
	classLetter      = 2 // and the underscore
	classDotDollar   = 4
	classMinus       = 8
	classSpace       = 16
	classPunctuation = 32 // a token whatever follows

	inWord   = classDigit | classLetter | classDotDollar
	inSuffix = inWord | classMinus
)

// classes gives the class of each ASCII character, in rows of 16.
var classes = [256]uint8{
	16, 0, 0, 0, 0, 0, 0, 0, 0, 16, 16, 0, 0, 16, 0, 0,
	0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
	16, 0, 0, 0, 4, 0, 0, 0, 32, 32, 32, 32, 32, 8, 4, 0, // space !"#$%&'()*+,-./
	1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 32, 0, 32, 32, 32, 32, // 0-9 :;<=>?
	0, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, // @ A-O
	2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 32, 0, 32, 0, 2, // P-Z [\]^_
	0, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, // ` a-o
	2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 0, 32, 32, 0, 0, // p-z {|}~
}

func startsWord(c byte) bool { return classes[c] == classLetter }
func isDigit(c byte) bool    { return c-'0' < 10 }

// hexValue returns the value of a hexadecimal digit, or notHex.
func hexValue(c byte) byte {
	if isDigit(c) {
		return c - '0'
	}
	if letter := c | 0x20 - 'a'; letter < 6 {
		return letter + 10
	}
	return notHex
}

const notHex = 0xFF

// charAt returns src[i], or 0 past the end.
func charAt(src string, i int) byte {
	if uint(i) < uint(len(src)) {
		return src[i]
	}
	return 0
}

// skip returns the first index from i on whose character is not of the class.
func skip(src string, i int, class uint8) int {
	for uint(i) < uint(len(src)) && classes[src[i]]&class != 0 {
		i++
	}
	return i
}

// skipBlanks returns the first index from i on that is in no space or comment.
func skipBlanks(src string, i int) int {
	for i = skip(src, i, classSpace); charAt(src, i) == '/' && charAt(src, i+1) == '/'; {
		for i < len(src) && src[i] != '\n' && src[i] != '\r' {
			i++
		}
		i = skip(src, i, classSpace)
	}
	return i
}

// checkEncoding names the cause if the source is not in an 8-bit encoding.
func (p *Parser) checkEncoding() {
	s := p.src
	switch {
	case strings.HasPrefix(s, "\xFF\xFE\x00\x00") || strings.HasPrefix(s, "\x00\x00\xFE\xFF"):
		p.failAt(0, "the input is encoded in UTF-32; save it as UTF-8")
	case strings.HasPrefix(s, "\xFF\xFE") || strings.HasPrefix(s, "\xFE\xFF"),
		len(s) >= 4 && (s[0] == 0) != (s[1] == 0) && (s[0] == 0) == (s[2] == 0) && (s[1] == 0) == (s[3] == 0):
		p.failAt(0, "the input is encoded in UTF-16; save it as UTF-8")
	case strings.HasPrefix(s, "ML\xEFR"):
		p.Fail(ir.Errorf(p.Loc(0), "the input is MLIR bytecode, not text"))
	}
}

// Next consumes the current token.
func (p *Parser) Next() {
	src := p.src
	start := int(p.end)
	c := charAt(src, start)
	if c == ' ' {
		start++
		c = charAt(src, start)
	}
	if classes[c] == classSpace || c == '/' {
		if start = skipBlanks(src, start); start >= len(src) {
			p.token, p.end = token{pos: Pos(len(src))}, Pos(len(src))
			return
		}
		c = src[start]
	}
	kind, end := tokenKind(c), start+1
	switch class := classes[c]; {
	case class == classPunctuation:
	case class == classLetter:
		kind, end = tokenWord, skip(src, end, inWord)
	case c == '%' && isDigit(charAt(src, end)):
		kind, end = tokenValue, skip(src, end, classDigit)
	case c == '%' && startsWord(charAt(src, end)):
		kind, end = tokenValue, skip(src, end, inSuffix)
	case class == classDigit:
		kind, end = scanNumber(src, start)
	default:
		kind, end = p.scanOther(start)
	}
	p.text, p.pos, p.kind, p.end = src[start:end], Pos(start), kind, Pos(end)
}

// scanOther returns the kind and the end of a token that Next does not know at
// a glance.
func (p *Parser) scanOther(start int) (tokenKind, int) {
	rest := p.src[start:]
	switch rest[0] {
	case '%':
		return tokenValue, p.scanSuffix(start, "invalid SSA name")
	case '^':
		return tokenBlock, p.scanSuffix(start, "invalid block name")
	case '!':
		return tokenBang, p.scanSuffix(start, "invalid type identifier")
	case '#':
		if strings.HasPrefix(rest, "#-}") {
			return tokenMetadataClose, start + 3
		}
		return tokenHash, p.scanSuffix(start, "invalid attribute name")
	case '"':
		return tokenString, p.scanString(start)
	case '@':
		if c := charAt(rest, 1); c == '"' {
			return tokenSymbol, p.scanString(start + 1)
		} else if !startsWord(c) {
			p.failToken(start+1, "@ identifier expected to start with letter or '_'")
		}
		return tokenSymbol, skip(p.src, start+1, inWord)
	case '-':
		if charAt(rest, 1) == '>' {
			return tokenArrow, start + 2
		}
	case '{':
		if strings.HasPrefix(rest, "{-#") {
			return tokenMetadataOpen, start + 3
		}
	case '.':
		if !strings.HasPrefix(rest, "...") {
			p.failToken(start+1, "expected three consecutive dots for an ellipsis")
			break
		}
		return tokenEllipsis, start + 3
	case '/':
	default:
		p.failToken(start, "unexpected character"+describeCharacter(rest))
	}
	return tokenKind(rest[0]), start + 1
}

// describeCharacter names the first character of text unless it is ASCII. Those
// that come with pasted text are invisible or look like others.
func describeCharacter(text string) string {
	switch r, size := utf8.DecodeRuneInString(text); {
	case r < utf8.RuneSelf:
		return ""
	case size == 1:
		return " (a byte that is not UTF-8)"
	case r == '\uFEFF':
		return " (a byte order mark)"
	case r == '\u00A0':
		return " (a no-break space)"
	default:
		return " (" + strconv.QuoteRuneToASCII(r) + ", which is not ASCII)"
	}
}

// scanSuffix returns the end of the name that follows the sigil at start.
//
//	suffix-id ::= digit+ | (letter | [$._-]) (letter | digit | [$._-])*
func (p *Parser) scanSuffix(start int, complaint string) int {
	end := endOfSuffix(p.src, start+1)
	if end == start+1 {
		p.failToken(start, complaint)
	}
	return end
}

func endOfSuffix(src string, start int) int {
	class := uint8(inSuffix)
	if isDigit(charAt(src, start)) {
		class = classDigit
	}
	return skip(src, start, class)
}

// scanNumber returns the kind and the end of the number at start.
//
//	integer-literal ::= digit+ | `0x` hex-digit+
//	float-literal ::= digit+ `.` digit* ([eE] [-+]? digit+)?
func scanNumber(src string, start int) (tokenKind, int) {
	if src[start] == '0' && charAt(src, start+1) == 'x' && hexValue(charAt(src, start+2)) != notHex {
		end := start + 3
		for hexValue(charAt(src, end)) != notHex {
			end++
		}
		return tokenInteger, end
	}
	end := skip(src, start, classDigit)
	if charAt(src, end) != '.' {
		return tokenInteger, end
	}
	end = skip(src, end+1, classDigit)
	if charAt(src, end)|0x20 == 'e' {
		exponent := end + 1
		if c := charAt(src, exponent); c == '-' || c == '+' {
			exponent++
		}
		if isDigit(charAt(src, exponent)) {
			end = skip(src, exponent, classDigit)
		}
	}
	return tokenFloat, end
}

// scanString returns the end of the string whose opening quote is at start.
func (p *Parser) scanString(start int) int {
	src := p.src
	i := start + 1
	for ; i < len(src); i++ {
		switch c := src[i]; {
		case c > '"' && c != '\\':
		case c == '"':
			return i + 1
		case c == '\n' || c == '\v' || c == '\f' || c == '\r' && charAt(src, i+1) == '\n':
			p.failToken(i, "expected '\"' in string literal")
		case c != '\\':
		case strings.IndexByte(`"\nt`, charAt(src, i+1)) >= 0:
			i++
		case hexValue(charAt(src, i+1)) != notHex && hexValue(charAt(src, i+2)) != notHex:
			i += 2
		default:
			p.failToken(i, "unknown escape in string literal")
		}
	}
	p.failToken(i, "expected '\"' in string literal")
	return i
}

// unquote returns the value of a string literal.
func unquote(literal string) string {
	text := literal[1 : len(literal)-1]
	if strings.IndexByte(text, '\\') < 0 {
		return text
	}
	value := make([]byte, 0, len(text))
	for i := 0; i < len(text); i++ {
		c := text[i]
		if c == '\\' {
			i++
			switch c = text[i]; c {
			case 'n':
				c = '\n'
			case 't':
				c = '\t'
			case '"', '\\':
			default:
				i++
				c = hexValue(c)<<4 | hexValue(text[i])
			}
		}
		value = append(value, c)
	}
	return string(value)
}

// hexBytes returns the bytes that a string literal such as "0xC0FFEE" spells.
// ok is false for any other token.
func (p *Parser) hexBytes(t token) (data []byte, ok bool) {
	if t.kind != tokenString || !strings.HasPrefix(t.text, `"0x`) || len(t.text)%2 != 0 {
		return nil, false
	}
	digits := t.text[3 : len(t.text)-1]
	p.ctx.Afford(int64(len(digits) / 2))
	data = make([]byte, len(digits)/2)
	for i := range data {
		high, low := hexValue(digits[2*i]), hexValue(digits[2*i+1])
		if high|low == notHex {
			return nil, false
		}
		data[i] = high<<4 | low
	}
	return data, true
}
