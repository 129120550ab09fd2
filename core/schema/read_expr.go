package schema

import (
	"strconv"
	"strings"
)

const maxExprDepth = 64

// signatures gives each function's name and arguments: x is an expression, n
// an integer, w a word and s a string. The last may be marked ? for at most
// one, or * for any number. Literals and parts have no name.
var signatures = [NumExprOps]struct{ name, args string }{
	ExprAnd:         {"and", "x*"},
	ExprOr:          {"or", "x*"},
	ExprNot:         {"not", "x"},
	ExprWith:        {"with", "xx"},
	ExprElem:        {"elem", "x"},
	ExprEach:        {"each", "x"},
	ExprPresent:     {"present", "x?"},
	ExprIs:          {"is", "w"},
	ExprHas:         {"has", "w"},
	ExprInteger:     {"integer", "n?"},
	ExprSignless:    {"signless", "n?"},
	ExprSigned:      {"signed", "n?"},
	ExprUnsigned:    {"unsigned", "n?"},
	ExprRanked:      {"ranked", ""},
	ExprStatic:      {"static", ""},
	ExprStrided:     {"strided", ""},
	ExprEq:          {"eq", "xxx*"},
	ExprLe:          {"le", "xx"},
	ExprGe:          {"ge", "xx"},
	ExprIn:          {"in", "xn*"},
	ExprPowerOfTwo:  {"pow2", "x"},
	ExprMask:        {"mask", "xn"},
	ExprMultiple:    {"multiple", "xx"},
	ExprSorted:      {"sorted", ""},
	ExprNoRepeats:   {"no_repeats", ""},
	ExprSameClass:   {"same_class", "xx"},
	ExprHook:        {"hook", "wx*"},
	ExprSelf:        {"self", ""},
	ExprList:        {"list", "n*"},
	ExprOperand:     {"operand", "n"},
	ExprResult:      {"result", "n"},
	ExprTypeLiteral: {"type", "s"},
	ExprAttrLiteral: {"attr", "s"},
	ExprTypeOf:      {"typeof", "x?"},
	ExprValue:       {"value", "x?"},
	ExprElement:     {"element", "x?"},
	ExprScalar:      {"scalar", "x?"},
	ExprParam:       {"param", "wx?"},
	ExprRank:        {"rank", "x?"},
	ExprShape:       {"shape", "x?"},
	ExprTensorShape: {"tensor_shape", "x?"},
	ExprCount:       {"count", "x?"},
	ExprBits:        {"bits", "x?"},
	ExprItem:        {"item", "xn"},
	ExprInputs:      {"inputs", "x?"},
	ExprResults:     {"results", "x?"},
	ExprBoolLike:    {"bool_like", "x?"},
	ExprElements:    {"elements", "x?"},
	ExprDoubled:     {"doubled", "x?"},
	ExprHalved:      {"halved", "x?"},
	ExprEncoding:    {"encoding", "x?"},
	ExprScalable:    {"scalable", "x?"},
	ExprMul:         {"mul", "xx"},
	ExprDiv:         {"div", "xx"},
	ExprDrop:        {"drop", "xn"},
	ExprIntType:     {"int_type", "x"},
	ExprVector:      {"vector", "xx*"},
	ExprWithElement: {"with_element", "xx"},
	ExprMake:        {"make", "wx*"},
}

// ParseExpr reads an expression that stands alone.
func ParseExpr(text string) (*Expr, error) {
	r := reader{rest: text}
	e := r.expr(0)
	if r.endLine(); r.err != nil {
		return nil, r.err
	}
	return e, nil
}

// expr = integer | "$" name | function ["(" [argument ("," argument)*] ")"]
func (r *reader) expr(depth int) *Expr {
	word := r.peek()
	switch {
	case depth > maxExprDepth:
		r.fail("expression is nested too deeply")
		return nil
	case word == "":
		r.expected("an expression")
		return nil
	case word[0] == '-' || '0' <= word[0] && word[0] <= '9':
		return &Expr{Op: ExprInt, Ints: []int64{r.integer()}}
	case word[0] == '$':
		r.parts = append(r.parts, mention{word[1:], r.line})
		return &Expr{Op: ExprPart, Text: r.word("")[1:]}
	}
	for op := range signatures {
		if signatures[op].name == word {
			r.word("")
			return r.call(ExprOp(op), depth)
		}
	}
	r.fail("unknown function '" + word + "'")
	return nil
}

func (r *reader) call(op ExprOp, depth int) *Expr {
	e, signature := &Expr{Op: op}, signatures[op]
	kinds := strings.TrimRight(signature.args, "?*")
	least := 2*len(kinds) - len(signature.args)
	count := 0
	for open := r.acceptByte('('); open && r.more(count); count++ {
		if count >= len(kinds) && !strings.HasSuffix(signature.args, "*") {
			r.fail("too many arguments for '" + signature.name + "'")
			break
		}
		switch kinds[min(count, len(kinds)-1)] {
		case 'x':
			e.Args = append(e.Args, r.expr(depth+1))
		case 'n':
			e.Ints = append(e.Ints, r.integer())
		case 'w':
			e.Text = r.word("a name")
		case 's':
			e.Text = r.quoted()
		}
	}
	if count < least {
		r.fail("too few arguments for '" + signature.name + "'")
	}
	if (op == ExprOperand || op == ExprResult) && r.err == nil && e.Ints[0] < 0 {
		r.fail("the argument of '" + signature.name + "' cannot be negative")
	}
	return e
}

// String returns the text form of e.
func (e *Expr) String() string {
	switch e.Op {
	case ExprInt:
		return strconv.FormatInt(e.Ints[0], 10)
	case ExprPart:
		return "$" + e.Text
	}
	var args []string
	signature := signatures[e.Op]
	if strings.HasPrefix(signature.args, "w") {
		args = append(args, e.Text)
	} else if signature.args == "s" {
		args = append(args, strconv.Quote(e.Text))
	}
	for _, arg := range e.Args {
		args = append(args, arg.String())
	}
	for _, n := range e.Ints {
		args = append(args, strconv.FormatInt(n, 10))
	}
	if args == nil {
		return signature.name
	}
	return signature.name + "(" + strings.Join(args, ", ") + ")"
}
