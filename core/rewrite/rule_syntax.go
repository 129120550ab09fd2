package rewrite

import (
	"slices"
	"strconv"
	"strings"

	"github.com/mlirkit/mlirkit/core/eval"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
)

// A rule is one line of an X.rules; docs/development.md has what it means.
//
//	rule   ::= label op ("if" guard ("and" guard)*)? "=>" ("eval" | result ("," result)*)
//	op     ::= "(" name (attribute "=" term)* term* (":" term)? ")"
//	guard  ::= "not"? term (("==" | "!=" | "<" | "<=" | ">" | ">=") term)?
//	result ::= "_" | term
//	term   ::= op | "[" name ... "]" | variable ("@" term)? | variable "." attribute
//	         | literal | function "(" term* ")"
type rule struct {
	isFold  bool
	pattern *term
	guards  []guard
	results []*term // nil for eval

	// What the leading operands must be.
	makers     [leading]*ir.OpDef
	isConstant uint8
}

type guard struct {
	negated     bool
	orders      uint8 // those of left and right for which it holds, if there is a right
	left, right *term
}

type termKind uint8

const (
	anything    termKind = iota
	variable             // one that is bound
	anyConstant          // but poison
	literal
	operation
	computation
	call
	attribute
	cases // of an enum
)

type term struct {
	kind  termKind
	slot  int    // where its value is kept; in a pattern 0 if it is not
	text  string // of a literal, or the name of an attribute
	key   string // of the attribute that it is the value of
	def   *ir.OpDef
	attrs []*term
	args  []*term
	typed *term // gives the result type

	number int64   // an integer literal's value, or which cases; see [Folding.hasCase]
	float  float64 // a float literal's value
	attr   ir.Attribute
	call   func(root ir.Operation, args []Folded) ir.Attribute
}

const maxSlots, maxDepth = 24, 8

// readRules parses those of d's rules that are for the named operation, or all for "".
func readRules(c *ir.Context, d *ir.Dialect, op string) (steps []step) {
	hooks := HooksOf(d)
	if hooks.Rules == nil {
		return nil
	}
	start, number := "("+strings.TrimPrefix(op, d.Name()+"."), 0
	for line := range strings.Lines(*hooks.Rules) {
		number++
		label, rest, _ := strings.Cut(line, " ")
		after, isWanted := strings.CutPrefix(strings.TrimLeft(rest, " "), start)
		if line[0] == '#' || line[0] == '\n' || op != "" && (!isWanted || wordLength(after) > 0) {
			continue
		}
		name := ir.Sprintf("%s (%s.rules:%d)", label, d.Name(), number)
		p := ruleParser{c: c, dialect: d.Name(), functions: hooks.Functions, name: name, rest: rest, slots: []string{"root"}}
		r := p.rule(label == "fold")
		steps = append(steps, step{name: name, benefit: p.matched, rule: r})
	}
	return steps
}

type ruleParser struct {
	c             *ir.Context
	dialect, name string
	functions     []Function
	rest          string
	slots         []string // the variable of each, if any
	defs          [maxSlots]*ir.OpDef
	inPattern     bool
	matched       int // how many operations the pattern has
	depth         int
}

//go:noinline
func (p *ruleParser) require(ok bool, what string) {
	if !ok {
		panic(ir.Refusal("in the rule " + p.name + ": expected " + what + " before '" + strings.TrimSpace(p.rest) + "'"))
	}
}

func wordLength(text string) int {
	return len(text) - len(strings.TrimLeft(text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.-|"))
}

// next returns the word that comes next, which may be empty, and what follows it.
//
//go:noinline
func (p *ruleParser) next() (word, after string) {
	p.rest = strings.TrimLeft(p.rest, " \n")
	n := wordLength(p.rest)
	return p.rest[:n], p.rest[n:]
}

func (p *ruleParser) word() (word string) {
	word, p.rest = p.next()
	p.require(word != "", "a word")
	return word
}

func (p *ruleParser) accept(token string) (found bool) {
	if word, _ := p.next(); word == "" || word == token {
		p.rest, found = strings.CutPrefix(p.rest, token)
	}
	return found
}

func (p *ruleParser) newSlot(name string) int {
	p.require(len(p.slots) < maxSlots, "a shorter rule")
	p.slots = append(p.slots, name)
	return len(p.slots) - 1
}

func (p *ruleParser) rule(isFold bool) *rule {
	p.inPattern = true
	r := &rule{isFold: isFold, pattern: p.term()}
	p.require(r.pattern.kind == operation && r.pattern.slot == 0 && r.pattern.def.Dialect.Name() == p.dialect, "an operation of the dialect")
	p.inPattern, p.defs[0] = false, r.pattern.def
	for i, arg := range r.pattern.args[:min(leading, len(r.pattern.args))] {
		if r.makers[i] = arg.def; arg.kind == literal || arg.kind == anyConstant {
			r.isConstant |= 1 << i
		}
	}
	for more := p.accept("if"); more; more = p.accept("and") {
		r.guards = append(r.guards, p.guard())
	}
	if p.require(p.accept("=>"), "'=>'"); p.accept("eval") {
		_, known := eval.Named(r.pattern.def.Name, ir.Attribute{}, ir.Type{})
		p.require(isFold && known, "a fold of an operation that can be evaluated")
	} else {
		for more := true; more; more = p.accept(",") {
			r.results = append(r.results, p.result(r))
		}
		p.require(len(r.results) == len(r.pattern.def.Schema.Results), "a term for each result")
	}
	p.next()
	p.require(p.rest == "", "the end of the line")
	return r
}

func (p *ruleParser) guard() (g guard) {
	g.negated, g.left = p.accept("not"), p.value()
	for i, operator := range [...]string{"==", "!=", "<=", ">=", "<", ">"} {
		if p.accept(operator) {
			g.orders, g.right = "\x02\x05\x03\x06\x01\x04"[i], p.value()
			break
		}
	}
	return g
}

func (p *ruleParser) result(r *rule) *term {
	if p.accept("_") {
		p.require(!r.isFold, "a result, as a fold gives all")
		return &term{}
	}
	t := p.term()
	if r.isFold && t.kind == operation {
		isNew := func(arg *term) bool { return arg.kind != variable }
		p.require(t.def == r.pattern.def && len(t.def.Schema.Results) == 1 && t.typed == nil &&
			!slices.ContainsFunc(t.args, isNew), "the matched operation with variables for operands")
	}
	return t
}

// value reads a term that builds no operation.
func (p *ruleParser) value() *term {
	t := p.term()
	p.require(t.kind != operation, "no new operation")
	return t
}

func (p *ruleParser) term() *term {
	p.depth++
	defer func() { p.depth-- }()
	p.require(p.depth <= maxDepth, "less nesting")
	t := new(term)
	switch {
	case p.accept("("):
		t.kind = operation
		p.operation(t, ")")
	case !p.inPattern && p.accept("["):
		t.kind = computation
		p.operation(t, "]")
		_, known := eval.Named(t.def.Name, ir.Attribute{}, ir.Type{})
		p.require(known && len(t.args) > 0 && len(t.def.Schema.Results) == 1, "an operation that can be evaluated")
	default:
		p.atom(t)
	}
	if !p.inPattern && t.kind != variable && t.kind != attribute {
		t.slot = p.newSlot("")
	}
	return t
}

func (p *ruleParser) atom(t *term) {
	word := p.word()
	name, key, isAttribute := strings.Cut(word, ".")
	slot := slices.Index(p.slots, name)
	var notFloat error
	t.number, _ = strconv.ParseInt(word, 10, 64)
	t.float, notFloat = strconv.ParseFloat(word, 64)
	switch {
	case notFloat == nil || word == "smin" || word == "smax" || word == "poison":
		t.kind, t.text = literal, word
	case !p.inPattern && strings.HasPrefix(p.rest, "("):
		p.call(t, word)
	case slot >= 0 && name != "" && isAttribute:
		p.require(!p.inPattern && p.defs[slot] != nil && p.defs[slot].Attr(key) != nil, "an attribute of a matched operation")
		t.kind, t.slot, t.text = attribute, slot, key
	case slot >= 0 && name != "":
		p.require(slot > 0 || !p.inPattern, "another variable")
		t.kind, t.slot = variable, slot
	case word == "_":
		p.require(p.inPattern, "a variable")
	default:
		p.require(p.inPattern && !isAttribute, "a variable that the pattern has")
		if p.accept("@") {
			*t = *p.term()
			p.require(t.slot == 0, "one name")
		} else if 'A' <= word[0] && word[0] <= 'Z' {
			t.kind = anyConstant
		}
		t.slot = p.newSlot(word)
		p.defs[t.slot] = t.def
	}
}

func (p *ruleParser) call(t *term, name string) {
	for p.accept("("); !p.accept(")"); {
		t.args = append(t.args, p.value())
	}
	for _, list := range [...][]Function{commonFunctions, p.functions} {
		for _, fn := range list {
			if fn.Name == name && fn.Arity == len(t.args) {
				t.kind, t.call = call, fn.Call
			}
		}
	}
	p.require(t.call != nil, "a known function with its number of arguments")
}

func (p *ruleParser) operation(t *term, closer string) {
	name := p.word()
	if t.def = p.c.OpDef(p.dialect + "." + name); t.def.Schema == nil {
		t.def = p.c.OpDef(name)
	}
	spec := t.def.Schema
	p.require(spec != nil && len(spec.Regions) == 0 && len(spec.Results) > 0, "the name of an operation with results and no regions")
	if p.inPattern {
		p.matched++
	}
	for !p.accept(closer) {
		if key, after := p.next(); key != "" && strings.HasPrefix(after, "=") {
			p.rest = after[1:]
			t.attrs = append(t.attrs, p.attribute(t.def, key))
		} else if !p.inPattern && p.accept(":") {
			t.typed = p.value()
		} else if t.kind == computation {
			t.args = append(t.args, p.value())
		} else {
			t.args = append(t.args, p.term())
		}
	}
	isFixed := !slices.ContainsFunc(spec.Operands, func(v schema.Value) bool { return v.Arity != schema.Single })
	p.require(isFixed && len(t.args) == len(spec.Operands) || !isFixed && (p.inPattern || !t.def.Is(ir.OperandSegments)), "a term for each operand")
}

func (p *ruleParser) attribute(def *ir.OpDef, key string) (t *term) {
	spec := def.Attr(key)
	p.require(spec != nil, "an attribute of the operation")
	if word, after := p.next(); !p.inPattern && (strings.Contains(word, ".") || strings.HasPrefix(after, "(")) {
		t = p.value()
		t.key = key
		return t
	}
	t = &term{kind: cases, key: key}
	enum := spec.Constraint.Enum
	p.require(enum != nil, "an attribute that is an enum")
	var all uint64
	for word := range strings.SplitSeq(p.word(), "|") {
		value, ok := enum.Parse(word)
		p.require(ok && (enum.Flags || value < 63 && (p.inPattern || t.number == 0)), "a case of the enum")
		if enum.Flags {
			all |= value
		} else {
			all, t.number = value, t.number|1<<value
		}
	}
	t.attr = attributeFor(def, key, int64(all))
	return t
}
