package text

import (
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
	"github.com/mlirkit/mlirkit/core/text/format"
	"github.com/mlirkit/mlirkit/core/text/parser"
)

// A [reading] knows a token by its text, or by that of another of its class.
const (
	anyToken     = "" // that starts a type or an attribute
	valueToken   = "%a"
	blockToken   = "^a"
	stringToken  = `"a"`
	symbolToken  = "@a"
	dialectToken = "#a"
	typeToken    = "i1"
)

// opening returns the token that e starts with. It is no type, attribute or directive.
func (f *opFormat) opening(e *format.Element) string {
	switch {
	case e.Kind == format.Literal, e.Kind == format.AttrDict && e.Text != "":
		return e.Text
	case e.Kind == format.Operand && f.arity(e) == schema.Nested:
		return "("
	case e.Kind == format.Operand:
		return valueToken
	case e.Kind == format.Successor:
		return blockToken
	case e.Kind == format.PropDict:
		return "<"
	}
	return "{"
}

func (r *reading) typeToken(e *format.Element) string {
	if r.op.IsNil() {
		return anyToken
	}
	switch start, end := r.span(e); {
	case start == end:
		return anyToken
	case r.f.arity(e) == schema.Nested:
		return "("
	case r.f.arity(e) == schema.Single && r.f.group(e).strips && !e.Qualified:
		return "<"
	default:
		return firstToken(r.typeAt(e, start).Node)
	}
}

func (r *reading) attrToken(e *format.Element) string {
	a := &r.f.attrs[e.Index]
	switch {
	case a.style == styleSymbol:
		return symbolToken
	case a.style == styleNative && a.Keyword != "":
		return a.Keyword
	case a.style == styleStripped && !e.Qualified && isDenseArray(a.storage):
		return "["
	case r.op.IsNil():
		return anyToken
	}
	value := r.attr(e)
	if value.IsNil() {
		value = a.fallback
	}
	switch {
	case a.style == styleMaybe && len(value.Elems()) == 0:
		return "none"
	case a.style == styleMaybe:
		return "0"
	case a.style == styleEnum || a.style == styleNative:
		if text, _ := a.Constraint.Enum.Format(value.Uint()); format.IsKeyword(text) {
			return text
		}
		return stringToken
	case a.style == styleStripped && !e.Qualified && hasBody(value.Def()):
		return "<"
	}
	return firstToken(value.Node)
}

// firstToken returns one of the class that n starts with, when it is written in full.
func firstToken(n ir.Node) string {
	switch k := n.Kind(); {
	case k == ir.TypeAttr:
		return firstToken(n.AsAttr().TypeValue().Node)
	case k == ir.FunctionType:
		return "("
	case k.IsType():
		return typeToken
	case k == ir.StringAttr:
		return stringToken
	case k == ir.ArrayAttr:
		return "["
	case k == ir.DictionaryAttr:
		return "{"
	case k == ir.SymbolRefAttr:
		return symbolToken
	case k == ir.DialectAttr, k == ir.OpaqueAttr:
		return dialectToken
	case k.IsLocation(), k == ir.AffineMapAttr, k == ir.IntegerSetAttr, k == ir.DistinctAttr: // as its alias
		return dialectToken
	}
	return "0"
}

// An encounter is an optional element, and a token in its place.
type encounter struct {
	element *format.Element
	token   string
}

// takes reports whether the parser takes token for the start of e, which is optional.
func (f *opFormat) takes(e *format.Element, token string) bool {
	switch {
	case e.Kind == format.Custom:
		return false
	case e.Kind != format.Attr && e.Kind != format.OperandTypes && e.Kind != format.ResultTypes:
		opening := f.opening(e)
		return token == opening || token == anyToken && opening != valueToken && opening != blockToken
	case token == anyToken:
		return true
	}
	taken, known := f.taken[encounter{e, token}]
	if !known {
		_ = parser.Run(f.def.Context(), f.language, token, parser.Options{}, func(p *parser.Parser) {
			taken = e.Kind == format.Attr && f.attrs[e.Index].isAt(p) || e.Kind != format.Attr && p.AtType()
			p.Next()
		}) // the lexer refuses no more than the parser would
		if f.taken == nil {
			f.taken = map[encounter]bool{}
		}
		f.taken[encounter{e, token}] = taken
	}
	return taken
}

// mayTakeNext reports whether e, which may end an operation, could take what follows that.
func (f *opFormat) mayTakeNext(e *format.Element) bool {
	switch e.Kind {
	case format.Literal:
		return f.def.Dialect.Op(f.def.Dialect.Name()+"."+e.Text) != nil
	case format.Operand:
		return !f.def.Is(ir.Terminator)
	case format.Attr, format.OperandTypes, format.ResultTypes, format.Successor:
		return true
	}
	return false
}

// end shows what may follow the operation.
func (r *reading) end() {
	takes := func(token string) bool {
		return slices.ContainsFunc(r.open, func(e *format.Element) bool { return r.f.takes(e, token) })
	}
	switch next, block := r.op.Next(), r.op.Block(); {
	case r.f.language.located && takes("loc"):
		r.fails = true
	case block.IsNil():
	case next.IsNil():
		r.fails = r.fails || !block.Next().IsNil() && takes(blockToken)
	case next.NumResults() > 0:
		r.fails = r.fails || takes(valueToken)
	default:
		dialect, name, _ := strings.Cut(next.Name(), ".")
		parent := block.Parent()
		isBare := !parent.IsNil() && parent.Def().Schema != nil && parent.Def().Schema.DefaultDialect == dialect
		r.fails = r.fails || isBare && takes(name) || takes(stringToken) && r.f.language.isGeneric(next)
	}
}

// maxLookahead bounds a run of operations whose forms each depend on that of the next.
// Our parser does not need them to: see [parser.Parser.AtGenericOp].
const maxLookahead = 8

func (l *language) isGeneric(op ir.Operation) bool {
	if l.lookahead == maxLookahead {
		return false
	}
	l.lookahead++
	defer func() { l.lookahead-- }()
	return op.Def().Schema == nil || l.OpPrinter(op, l.located) == nil
}
