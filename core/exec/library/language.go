package library

import (
	"slices"
	"strconv"
	"strings"

	"github.com/mlirkit/mlirkit/core/exec/code"
)

func isDigit(c byte) bool { return c >= '0' && c <= '9' }
func isWord(c byte) bool  { return isDigit(c) || c|0x20 >= 'a' && c|0x20 <= 'z' || c == '.' || c == '_' }

// tokenize ends its list with an empty token.
func tokenize(s string) (tokens []string) {
	for s = strings.TrimSpace(s); s != ""; s = strings.TrimSpace(s) {
		n := 1
		switch c := s[0]; {
		case strings.HasPrefix(s, "//"):
			_, s, _ = strings.Cut(s, "\n")
			continue
		case c == '"':
			n = strings.IndexByte(s[1:], c) + 2
		case isWord(c):
			for n < len(s) && (isWord(s[n]) || isDigit(c) && s[n] == '-' && (s[n-1] == 'p' || s[n-1] == 'e')) {
				n++
			}
		case strings.HasPrefix(s, ">>>"):
			n = 3
		case len(s) > 1 && slices.Contains([]string{"<<", ">>", "<=", ">=", "==", "!=", "&&", "||", ":=", "+="}, s[:2]):
			n = 2
		}
		tokens, s = append(tokens, s[:n]), s[n:]
	}
	return append(tokens, "")
}

// A reader writes the code of one definition while it reads that. The library is ours, so a fault in it panics.
type reader struct {
	f      *Func
	tokens []string
	scope  []binding
	exit   code.Label // of the innermost loop

	isDef, hasReturned bool
	results            []*code.Value // of a def
}

type binding struct {
	name     string
	value    *code.Value // nil for a variable
	variable code.Var
}

func (r *reader) next() string {
	token := r.tokens[0]
	r.tokens = r.tokens[1:]
	return token
}

//go:noinline
func (r *reader) accept(token string) bool {
	if r.tokens[0] != token {
		return false
	}
	r.next()
	return true
}

//go:noinline
func (r *reader) expect(token string) {
	if !r.accept(token) {
		panic("the library has " + r.tokens[0] + " in place of " + token)
	}
}

func (r *reader) find(name string) *binding {
	for i := len(r.scope) - 1; i >= 0; i-- {
		if r.scope[i].name == name {
			return &r.scope[i]
		}
	}
	return nil
}

func (f *Func) expand(d *definition, arguments []*code.Value) []*code.Value {
	r := &reader{f: f, tokens: d.tokens, isDef: true}
	if r.accept("(") {
		for i := 0; !r.accept(")"); i++ {
			r.scope = append(r.scope, binding{name: r.next(), value: arguments[i]})
			r.accept(",")
		}
	}
	if r.accept("=") {
		return r.list()
	}
	r.block()
	return r.results
}

// function returns the func of a name.
func (l *Library) function(name string) *code.Func {
	if f := l.funcs[name]; f != nil {
		return f
	}
	r := &reader{tokens: lookUp(name).tokens[1:]}
	var params, results []code.Kind
	for ; !r.accept(")"); r.accept(",") {
		r.scope = append(r.scope, binding{name: r.next()})
		k, _ := kindNamed(r.next())
		params = append(params, k)
	}
	for ; r.tokens[0] != "{"; r.accept(",") {
		k, _ := kindNamed(r.next())
		results = append(results, k)
	}
	return l.Once(name, params, results, func(f *Func) {
		for i, p := range f.Params {
			r.scope[i].value = p
		}
		r.f = f
		r.block()
	})
}

func (r *reader) block() {
	start, names := r.tokens, len(r.scope)
	for r.expect("{"); !r.accept("}"); {
		if r.statement(); r.hasReturned {
			r.tokens = start
			r.skipBlock()
			break
		}
	}
	r.scope = r.scope[:names]
}

func (r *reader) skipBlock() {
	r.expect("{")
	for !r.accept("}") {
		if r.tokens[0] == "{" {
			r.skipBlock()
		} else {
			r.next()
		}
	}
}

func (r *reader) statement() {
	f := r.f
	switch second := r.tokens[1]; {
	case r.accept("if"):
		r.choice()
	case r.accept("for"):
		outer := r.exit
		r.exit = f.Open()
		f.Loop(func(again code.Label) {
			f.JumpIf(f.Not(r.expression()), r.exit)
			r.block()
			f.Jump(again)
		})
		f.Close()
		r.exit = outer
	case r.accept("break"):
		f.Jump(r.exit)
	case r.accept("return"):
		if r.results = nil; second != "}" {
			r.results = r.list()
		}
		if r.hasReturned = r.isDef; !r.isDef {
			f.Return(r.results...)
		}
	case r.accept("var"):
		name := r.next()
		r.expect("=")
		variable := f.Var(r.expression())
		r.scope = append(r.scope, binding{name: name, variable: variable})
	case r.accept("["):
		cell := code.At(r.expression())
		r.expect("]")
		f.Store(cell, r.assigned(f.Load(cell, code.I32, 4)).As(code.I32), 4)
	case second == "=" || second == "+=":
		variable := r.find(r.next()).variable
		variable.Set(r.assigned(variable.Get()))
	case second == "(":
		r.primary()
	default:
		names := []string{r.next()}
		for r.accept(",") {
			names = append(names, r.next())
		}
		r.expect(":=")
		for i, v := range r.list() {
			r.scope = append(r.scope, binding{name: names[i], value: v})
		}
	}
}

func (r *reader) assigned(old *code.Value) *code.Value {
	if r.accept("+=") {
		return r.f.Add(old, r.expression())
	}
	r.expect("=")
	return r.expression()
}

// choice ::= expression block ["else" block]
func (r *reader) choice() {
	condition := r.expression()
	then, otherwise := r.tokens, []string(nil)
	if r.skipBlock(); r.accept("else") {
		otherwise = r.tokens
		r.skipBlock()
	}
	end := r.tokens
	branch := func(tokens []string) func() {
		if tokens == nil {
			return nil
		}
		return func() {
			r.tokens = tokens
			r.block()
		}
	}
	r.f.If(condition, branch(then), branch(otherwise))
	r.tokens = end
}

// list reads expressions. A call that stands alone gives all its results.
func (r *reader) list() []*code.Value {
	values := r.ternary()
	for r.accept(",") {
		values = append(slices.Clip(values), r.ternary()...)
	}
	return values
}

func (r *reader) expression() *code.Value { return r.ternary()[0] }

func (r *reader) ternary() []*code.Value {
	values := r.binary(1)
	if !r.accept("?") {
		return values
	}
	then := r.expression()
	r.expect(":")
	return []*code.Value{r.f.Select(values[0], then, r.expression())}
}

func precedence(operator string) int {
	switch operator {
	case "||":
		return 1
	case "&&":
		return 2
	case "==", "!=", "<", "<=", ">", ">=":
		return 3
	case "+", "-", "|", "^":
		return 4
	case "*", "/", "%", "&", "<<", ">>", ">>>":
		return 5
	}
	return 0
}

func (r *reader) binary(least int) []*code.Value {
	values := r.primary()
	for precedence(r.tokens[0]) >= least {
		operator := r.next()
		a, b := values[0], r.binary(precedence(operator) + 1)[0]
		switch operator {
		case "&&", "||":
			operator = operator[:1]
		case ">", ">=":
			a, b, operator = b, a, "<"+operator[1:]
		}
		values = []*code.Value{r.f.Do(code.OpNamed(operator), a, b)}
	}
	return values
}

func (r *reader) primary() []*code.Value {
	var v *code.Value
	switch token := r.next(); {
	case token == "-":
		v = r.f.Do(code.Neg, r.primary()[0], nil)
	case token == "!":
		v = r.f.Not(r.primary()[0])
	case token == "(":
		v = r.expression()
		r.expect(")")
	case token == "[":
		v = r.f.Load(code.At(r.expression()), code.I32, 4)
		r.expect("]")
	case token[0] == '"':
		v = r.f.Library.Text(strings.ReplaceAll(token[1:len(token)-1], `\n`, "\n"))
	case isDigit(token[0]):
		v = number(token)
	case r.accept("("):
		var arguments []*code.Value
		if !r.accept(")") {
			arguments = r.list()
			r.expect(")")
		}
		return r.f.Run(token, arguments...)
	default:
		b := r.find(token)
		if b == nil {
			return r.f.Run(token)
		} else if v = b.value; v == nil {
			v = b.variable.Get()
		}
	}
	return []*code.Value{v}
}

func number(token string) *code.Value {
	if n, err := strconv.ParseUint(token, 0, 64); err == nil {
		return code.Int(int64(n))
	}
	x, err := strconv.ParseFloat(token, 64)
	if err != nil {
		panic(err)
	}
	return code.Float(x)
}
