package parser

import (
	"iter"
	"strings"
	"unicode/utf8"

	"github.com/mlirkit/mlirkit/core/ir"
)

// A SpanKind is the class of a piece of a line.
type SpanKind uint8

// The kinds of span. python/mlirkit/_notebook/tokens.py names them in this order.
const (
	SpanPlain      SpanKind = iota // blanks, punctuation and other words
	SpanComment                    // to the end of the line
	SpanOperation                  // arith.addi, "test.op"
	SpanDefinition                 // a result or an argument of a block, where it is declared
	SpanValue                      // %x, %x#1
	SpanBlock                      // ^bb0
	SpanSymbol                     // @f
	SpanType                       // i32, tensor, !llvm.ptr
	SpanAttribute                  // #map
	SpanNumber                     // 4, 2.5, true
	SpanString                     // "text"
)

// Spans splits one line into the spans that a highlighter colors, and yields the kind
// and the end of each. They cover the line, and split no UTF-8 character. The line may
// be cut short, or be no MLIR at all: what is no token is plain.
func Spans(c *ir.Context, line string) iter.Seq2[SpanKind, int] {
	return func(yield func(SpanKind, int) bool) {
		s := spanner{Parser: &Parser{lexer: lexer{src: line}, ctx: c, lenient: true}}
		s.findResults()
		for at := 0; at < len(line); {
			kind, end := s.span(at)
			if !yield(kind, end) {
				return
			}
			at = end
		}
	}
}

// A spanner is a lexer that knows a little of the tokens around the current one.
type spanner struct {
	*Parser
	nameAt  int  // where the name of an operation would start
	isLabel bool // the line declares a block's arguments
	sizeAt  int  // where a size of a shaped type would start
	xAt     int  // where the x after a size would be
	depth   int  // of angle brackets in a dialect's attribute or type, where nothing is a value or a block
	bodyAt  int  // where the first of those would be
}

// lex reads the token at or after a position, and reports whether it is well formed.
func (s *spanner) lex(at int) bool {
	s.end, s.badToken = Pos(at), false
	s.Next()
	return !s.badToken
}

// next reads one more token, and reports whether it is of a kind.
func (s *spanner) next(kind tokenKind) bool { return s.lex(int(s.end)) && s.kind == kind }

// findResults looks at how the line starts.
//
//	%a, %b:2 = name
//	^bb0(%a: type     whereas a branch on a line of its own has a space before the colon
func (s *spanner) findResults() {
	s.lex(0)
	s.nameAt, s.sizeAt, s.xAt, s.bodyAt = int(s.pos), -1, -1, -1
	if s.kind == tokenBlock {
		s.isLabel = s.next('(') && s.next(tokenValue) && charAt(s.src, int(s.end)) == ':'
		return
	}
	for s.kind == tokenValue {
		if s.next(':') && s.next(tokenInteger) {
			s.lex(int(s.end))
		}
		if s.kind == '=' {
			s.lex(int(s.end))
			s.nameAt = int(s.pos)
			return
		}
		if s.kind != ',' || !s.next(tokenValue) {
			return
		}
	}
}

// span returns the kind and the end of the span that starts at a position.
func (s *spanner) span(at int) (SpanKind, int) {
	src := s.src
	switch end := skip(src, at, classSpace); {
	case end > at:
		return SpanPlain, end
	case strings.HasPrefix(src[at:], "//"):
		return SpanComment, len(src)
	case at == s.xAt && src[at] == 'x':
		s.sizeAt = at + 1
		return SpanPlain, at + 1
	case at == s.sizeAt && strings.HasPrefix(src[at:], "0x"):
		s.xAt = at + 1
		return SpanNumber, at + 1
	case s.depth > 0 && (src[at] == '%' || src[at] == '^'):
		return SpanPlain, at + 1
	}
	if !s.lex(at) && !strings.HasPrefix(strings.TrimPrefix(s.text, "@"), `"`) {
		_, size := utf8.DecodeRuneInString(src[at:])
		return SpanPlain, at + size
	}
	end := int(s.end)
	switch s.kind {
	case tokenWord:
		return s.word(), end
	case tokenInteger:
		if isHex(s.text) && charAt(src, end) == 'x' { // sizes in a dialect's type: 0x4xf32
			end = at + 1
		}
		s.xAt = end
		return SpanNumber, end
	case tokenFloat:
		return SpanNumber, end
	case '?', '*', ']':
		s.xAt = end
	case tokenString:
		if at == s.nameAt && charAt(src, end) == '(' {
			return SpanOperation, end
		}
		return SpanString, end
	case tokenValue:
		if at < s.nameAt || s.isLabel {
			return SpanDefinition, end
		}
		if charAt(src, end) == '#' && isDigit(charAt(src, end+1)) {
			end = skip(src, end+1, classDigit)
		}
		return SpanValue, end
	case tokenBlock:
		return SpanBlock, end
	case tokenSymbol:
		return SpanSymbol, end
	case tokenHash:
		s.bodyAt = end
		return SpanAttribute, end
	case tokenBang:
		s.bodyAt = end
		return SpanType, end
	case '<':
		if s.depth > 0 || at == s.bodyAt {
			s.depth++
		}
	case '>':
		s.depth = max(s.depth-1, 0)
	}
	return SpanPlain, end
}

// word returns the kind of the current token, which is a word.
func (s *spanner) word() SpanKind {
	switch s.text {
	case "true", "false":
		return SpanNumber
	case "tensor", "memref", "vector", "complex", "tuple":
		if charAt(s.src, int(s.end)) != '<' {
			return SpanPlain
		}
		s.sizeAt = int(s.end) + 1
	}
	switch {
	case s.AtType():
		return SpanType
	case int(s.pos) == s.nameAt && (strings.Contains(s.text, ".") || s.hasOp("builtin") || s.hasOp("func")):
		return SpanOperation
	}
	return SpanPlain
}

// hasOp reports whether the current token names an operation of a dialect that the
// printer may leave unsaid.
func (s *spanner) hasOp(dialect string) bool {
	d := s.ctx.Dialect(dialect)
	return d != nil && d.Op(dialect+"."+s.text) != nil
}
