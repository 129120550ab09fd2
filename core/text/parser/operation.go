package parser

import (
	"math"
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/ir"
)

// A frame is what the parser knows of the custom operation that it is in.
type frame struct {
	customName     string // for errors; empty in a dialect's type or attribute
	namePos        Pos
	resultGroups   []resultGroup
	defaultDialect string
}

// A resultGroup is a name for consecutive results: %x or %x:2.
type resultGroup struct {
	name  string
	pos   Pos
	count int
}

// An opSyntax is what one spelling of an operation's name stands for.
type opSyntax struct {
	def     *ir.OpDef
	parse   func(*Parser, *ir.State)
	revise  func(*ir.State) // from [Legacy]; only for the generic form
	implied bool            // the spelling leaves the dialect out
	dialect string          // the default dialect where it was last seen
}

// NamePos returns where the name of the custom operation being read starts.
func (p *Parser) NamePos() Pos { return p.namePos }

// NumResults returns how many results the text binds the custom operation to.
func (p *Parser) NumResults() int { return countResults(p.resultGroups) }

func countResults(groups []resultGroup) int {
	n := 0
	for i := range groups {
		n += min(groups[i].count, math.MaxInt-n)
	}
	return n
}

// operation reads an operation and appends it to b.
//
//	operation ::= (result-group (`,` result-group)* `=`)? (generic-operation | custom-operation)
func (p *Parser) operation(b ir.Block) {
	start, h := p.pos, p.heights()
	if p.kind == tokenValue {
		for more := true; more; more = p.comma() {
			p.resultGroup()
		}
		p.expect('=', "expected '=' after SSA name")
	}
	groups := above(p.results, h.results)

	op := p.anyOp(b, groups)
	if len(groups) > 0 {
		if has, wanted := op.NumResults(), countResults(groups); has == 0 {
			p.failAt(start, "cannot name an operation with no results")
		} else if has != wanted {
			p.failAt(start, "operation defines %d results but was provided %d to bind", has, wanted)
		}
	}
	next := 0
	for i := range groups {
		g := &groups[i]
		p.define(g.name, g.pos, op.Result(next), g.count)
		next += g.count
	}
	p.release(h)
}

// resultGroup reads a name for results onto their stack.
//
//	result-group ::= ssa-id (`:` integer-literal)?
func (p *Parser) resultGroup() {
	group := resultGroup{p.text, p.pos, 1}
	p.expect(tokenValue, "expected valid ssa identifier")
	if p.accept(':') {
		if p.kind != tokenInteger {
			p.FailMissing("expected integer number of results")
		}
		count, fits := smallValue(p.text)
		if !fits || count < 1 {
			p.failHere("expected named operation to have at least 1 result")
		}
		group.count = int(min(count, math.MaxInt))
		p.Next()
	}
	p.results = append(p.results, group)
}

// OpName reads the name of an operation as its custom form spells it. The
// definition has no Schema if there is no such operation.
func (p *Parser) OpName() *ir.OpDef {
	if !p.atOpName() {
		p.failHere("expected bare identifier or keyword")
	}
	def := p.lookUpOp().def
	p.Next()
	return def
}

// atOpName reports whether the current token is a word other than an integer type.
func (p *Parser) atOpName() bool {
	if p.kind != tokenWord {
		return false
	}
	digits, _ := integerTypeWidth(p.text)
	return digits == ""
}

// lookUpOp returns the operation that the current token, a word or a string, names.
func (p *Parser) lookUpOp() *opSyntax {
	syntax := p.opNames[p.text]
	if syntax != nil && (!syntax.implied || syntax.dialect == p.defaultDialect) {
		return syntax
	}
	syntax = &opSyntax{dialect: p.defaultDialect}
	name := p.text
	if p.kind == tokenString {
		if name = unquote(name); name == "" {
			p.failHere("empty operation name is invalid")
		} else if strings.IndexByte(name, 0) >= 0 {
			p.failHere("null character not allowed in operation name")
		}
		if legacy := p.legacy(); legacy.Generic != nil {
			name, syntax.revise = legacy.Generic(name)
		}
	} else if _, rest, _ := strings.Cut(name, "."); rest == "" {
		name, syntax.implied = p.defaultDialect+"."+name, true
	}
	if syntax.def = p.ctx.OpDef(name); syntax.def.Schema != nil && p.kind == tokenWord {
		syntax.parse = p.syntax.OpParser(syntax.def)
	}
	if p.opNames == nil {
		p.opNames = map[string]*opSyntax{}
	}
	p.opNames[p.text] = syntax
	return syntax
}

// customOp reads an operation in the form that its dialect defines.
//
//	custom-operation ::= bare-id custom-operation-format trailing-location?
func (p *Parser) customOp(b ir.Block, groups []resultGroup) ir.Operation {
	syntax, pos := p.lookUpOp(), p.pos
	def := syntax.def
	if def.Schema == nil || def.Is(ir.Legacy) || syntax.implied && def.Name == "func.constant" {
		p.refuseLegacySyntax(def)
	}
	if def.Schema == nil {
		p.failUnknownOp(def)
	}
	outer := p.frame
	p.frame = frame{def.Name, pos, groups, def.Schema.DefaultDialect}
	if syntax.parse == nil {
		p.Failf(pos, "has no custom assembly form")
	}
	s, loose := p.beginOp(def)
	syntax.parse(p, s)
	// A declarative format keeps inherent attributes apart from the dictionary,
	// so only hand-written syntax can give a name twice.
	if len(s.Attrs) > 1 && def.Schema.Format == "" {
		var seen keySet
		for i, e := range s.Attrs {
			if seen.repeats(s.Attrs[:i], e.Key) {
				p.Failf(pos, "attribute '%s' occurs more than once in the attribute list", e.Name())
			}
		}
	}
	p.frame = outer
	return p.finishOp(b, s, loose)
}

// failUnknownOp fails at a custom operation's name that def says is unregistered.
func (p *Parser) failUnknownOp(def *ir.OpDef) {
	tried := ""
	if def.Name != p.text {
		tried = " (tried '" + abbreviate(def.Name) + "' as well)"
	}
	if elsewhere := p.elsewhere(def.Name, p.text); def.Dialect != nil || elsewhere != "" {
		p.failHere("custom op '%s' is unknown%s%s", p.text, tried, elsewhere)
	}
	namespace, _, _ := strings.Cut(def.Name, ".")
	d := p.errorAt(p.pos, "Dialect `%s' not found for custom op '%s' %s", namespace, p.text, tried)
	if namespace != "" {
		// mlir-opt may have the dialect, so both of its wordings are given.
		d.Message += brief("(the dialect is not built in, so custom op '%s' is unknown: write it in "+
			"generic form and allow unregistered dialects, or load the dialect's schema)", p.text)
	}
	var available []string
	for _, dialect := range p.ctx.Dialects() {
		available = append(available, dialect.Name())
	}
	slices.Sort(available)
	p.Fail(d.Note(d.Loc, "Available dialects: %v", available))
}

// beginOp consumes an operation's name and returns a state for the operation,
// and the height of the stack of loose regions. Both are for finishOp.
func (p *Parser) beginOp(def *ir.OpDef) (s *ir.State, loose int) {
	if p.depth == len(p.states) {
		if p.depth > ir.MaxNesting {
			panic(ir.ErrNesting)
		}
		p.states = append(p.states, new(ir.State))
	}
	s = p.states[p.depth]
	s.Reset(def, p.Loc(p.pos))
	p.depth++
	p.items = 0
	p.Next()
	return s, len(p.loose)
}

// finishOp reads an operation's location, if any, and creates it at the end of b.
func (p *Parser) finishOp(b ir.Block, s *ir.State, loose int) ir.Operation {
	if p.repeats != nil {
		p.repeats.endedAt = p.pos
	}
	if p.text == "loc" {
		s.Loc, _ = p.OptionalLocation()
	}
	op := p.ctx.Create(s)
	b.Append(op)
	p.depth--
	for len(p.loose) > loose && !p.loose[len(p.loose)-1].IsLive() {
		p.loose = p.loose[:len(p.loose)-1]
	}
	return op
}

// GenericOp reads an operation in generic form, without names for its results,
// and appends it to b.
//
//	generic-operation ::= string-literal generic-operation-body trailing-location?
func (p *Parser) GenericOp(b ir.Block) ir.Operation {
	if p.kind != tokenString {
		p.FailMissing("expected operation name in quotes")
	}
	syntax := p.lookUpOp()
	s, loose := p.beginOp(syntax.def)
	if s.Def.Dialect == nil && !p.ctx.AllowUnregistered && syntax.revise == nil {
		p.failHere("operation being parsed with an unregistered dialect. If this is intended, "+
			"please use -allow-unregistered-dialect with the MLIR tool used%s", p.elsewhere(s.Def.Name, ""))
	}
	p.Repeatable()
	p.genericOpAfterName(s, syntax.revise)
	return p.finishOp(b, s, loose)
}

// genericOpAfterName reads into s what follows the name in the generic form.
//
//	generic-operation-body ::= `(` ssa-use-list? `)` (`[` successor-list `]`)? (`<` attribute `>`)?
//	                           (`(` region-list `)`)? dictionary? `:` function-type
func (p *Parser) genericOpAfterName(s *ir.State, revise func(*ir.State)) {
	p.expect('(', "expected '(' to start operand list")
	operands := p.Operands(Bare)
	p.expect(')', "expected ')' to end operand list")
	if p.kind == '[' {
		p.successors(s)
	}
	var properties ir.Attribute
	if p.accept('<') {
		properties = p.Attribute()
		p.expect('>', "expected '>' to close properties")
	}
	if p.accept('(') {
		for more := true; more; more = p.comma() {
			s.Regions = append(s.Regions, p.Region())
		}
		p.expect(')', "expected ')' to end region list")
	}
	if revise == nil {
		given := len(s.Attrs)
		p.AttrDict(s)
		s.Shadow(given)
	} else {
		p.verbatimAttrDict(s)
	}

	p.expect(':', "expected ':' followed by operation type")
	typePos := p.pos
	if p.kind != '(' {
		if p.Type().Kind() != ir.FunctionType {
			p.failAt(typePos, "expected function type")
		}
		p.Seek(typePos)
	}
	inputs, results := p.signature()
	if len(inputs) != len(operands) {
		plural := "s"
		if len(operands) == 1 {
			plural = ""
		}
		p.failAt(typePos, "expected %d operand type%s but had %d", len(operands), plural, len(inputs))
	}
	p.AddOperands(s, typePos, inputs, operands)
	s.Types = append(s.Types, results...)
	if !properties.IsNil() {
		p.SetProperties(s, properties)
	}
	if revise != nil {
		revise(s)
	}
	if s.Def.Is(ir.OperandSegments|ir.ResultSegments) && !s.Def.Is(ir.Legacy) {
		p.completeSegments(s)
	}
}

func (p *Parser) successors(s *ir.State) {
	if s.Def.Schema != nil && !s.Def.Is(ir.Terminator) {
		p.failHere("successors in non-terminator")
	}
	if p.Next(); p.kind == ']' {
		p.FailMissing("expected list element")
	}
	for more := true; more; more = p.continueUntil(']') {
		s.Successors = append(s.Successors, p.Successor())
	}
}
