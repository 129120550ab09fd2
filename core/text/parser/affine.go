package parser

import (
	"math"

	"github.com/mlirkit/mlirkit/core/ir"
)

// An affineParser reads expressions over one set of dimensions and symbols,
// which are the parser's inputs. Such sets do not nest.
type affineParser struct {
	*Parser
	numDims, numSymbols int

	ofValues bool                      // values become inputs as they are first used
	indexed  map[Operand]ir.AffineExpr // the inputs past the searched ones
}

// searchedInputs is how many inputs are found without an index.
const searchedInputs = 16

type affineInput struct {
	name Operand
	expr ir.AffineExpr
}

func (p *Parser) startAffine(ofValues bool) affineParser {
	p.inputs = p.inputs[:0]
	return affineParser{Parser: p, ofValues: ofValues}
}

// AffineMap reads a map without the affine_map<> around it.
//
//	affine-map ::= affine-inputs `->` `(` (affine-expr (`,` affine-expr)*)? `)`
func (p *Parser) AffineMap() ir.AffineMap {
	pos, m := p.Pos(), p.AffineMapOrSet().AffineMap()
	if m.IsNil() {
		p.failAt(pos, "expected AffineMap, but got IntegerSet")
	}
	return m
}

// IntegerSet reads a set without the affine_set<> around it.
//
//	integer-set ::= affine-inputs `:` `(` (constraint (`,` constraint)*)? `)`
func (p *Parser) IntegerSet() ir.IntegerSet {
	pos, s := p.Pos(), p.AffineMapOrSet().IntegerSet()
	if s.IsNil() {
		p.failAt(pos, "expected IntegerSet, but got AffineMap")
	}
	return s
}

// AffineMapOrSet reads what either [Parser.AffineMap] or [Parser.IntegerSet] does.
//
//	affine-inputs ::= `(` bare-id-list? `)` (`[` bare-id-list? `]`)?
func (p *Parser) AffineMapOrSet() ir.Attribute {
	a := p.startAffine(false)
	p.ListIn(Paren, " in dimensional identifier list", func() { a.declare(false) })
	p.ListIn(OptionalSquare, " in symbol list", func() { a.declare(true) })
	if p.accept(tokenArrow) {
		return a.results(Paren, " in affine map range").Attribute
	}
	p.expect(':', "expected '->' or ':'")
	var constraints []ir.AffineExpr
	var equalities []bool
	p.ListIn(Paren, " in integer set constraint list", func() {
		e, isEquality := a.constraint()
		constraints, equalities = append(constraints, e), append(equalities, isEquality)
	})
	if constraints == nil {
		constraints, equalities = []ir.AffineExpr{p.ctx.Constant(0)}, []bool{true}
	}
	return p.ctx.IntegerSet(a.numDims, a.numSymbols, constraints, equalities).Attribute
}

// AffineMapOfOperands reads a list of expressions over values, such as
// [%i + 1, symbol(%n)]. The operands are the map's dimensions, then its symbols.
func (p *Parser) AffineMapOfOperands(d Delimiter) (ir.AffineMap, []Operand) {
	a := p.startAffine(true)
	return a.results(d, " in affine map"), a.operandsOfInputs()
}

// AffineExprOfOperands reads one expression over values, and returns those that
// are its dimensions and its symbols, each numbered from zero.
func (p *Parser) AffineExprOfOperands() (e ir.AffineExpr, dims, symbols []Operand) {
	a := p.startAffine(true)
	e = a.sum()
	operands := a.operandsOfInputs()
	return e, operands[:a.numDims:a.numDims], operands[a.numDims:]
}

// AffineExpr reads one expression whose identifiers are the Names of the keys of inputs.
func (p *Parser) AffineExpr(inputs map[Operand]ir.AffineExpr) ir.AffineExpr {
	a := p.startAffine(false)
	a.indexed = inputs
	return a.sum()
}

func (a *affineParser) results(d Delimiter, context string) ir.AffineMap {
	var room [8]ir.AffineExpr
	results := room[:0]
	for more := a.openList(d, context); more; more = a.continueList(d, context) {
		results = append(results, a.sum())
	}
	return a.ctx.AffineMap(a.numDims, a.numSymbols, results)
}

// operandsOfInputs returns the values that are dimensions, then those that are symbols.
func (a *affineParser) operandsOfInputs() []Operand {
	height := len(a.operands)
	for _, kind := range [...]ir.Kind{ir.AffineDim, ir.AffineSymbol} {
		for _, input := range a.inputs {
			if input.expr.Kind() == kind {
				a.operands = append(a.operands, input.name)
			}
		}
	}
	return above(a.operands, height)
}

// input returns the dimension or symbol with the given name, or nil.
func (a *affineParser) input(o Operand) ir.AffineExpr {
	for i := range min(len(a.inputs), searchedInputs) {
		if known := &a.inputs[i]; known.name.Name == o.Name && known.name.Number == o.Number {
			return known.expr
		}
	}
	return a.indexed[Operand{Name: o.Name, Number: o.Number}]
}

// addInput makes o the next dimension or symbol, and returns that.
func (a *affineParser) addInput(o Operand, isSymbol bool) (e ir.AffineExpr) {
	if isSymbol {
		e = a.ctx.Symbol(a.numSymbols)
		a.numSymbols++
	} else {
		e = a.ctx.Dim(a.numDims)
		a.numDims++
	}
	if a.inputs = append(a.inputs, affineInput{o, e}); len(a.inputs) > searchedInputs {
		if a.indexed == nil {
			a.indexed = map[Operand]ir.AffineExpr{}
		}
		a.indexed[Operand{Name: o.Name, Number: o.Number}] = e
	}
	return e
}

// declare reads the name of the next dimension or symbol.
func (a *affineParser) declare(isSymbol bool) {
	if a.kind != tokenWord {
		a.FailMissing("expected bare identifier")
	}
	name := Operand{Name: a.text}
	if !a.input(name).IsNil() {
		a.failHere("redefinition of identifier '%s'", a.text)
	}
	a.addInput(name, isSymbol)
	a.Next()
}

// constraint ::= affine-expr (`>=` | `<=` | `==`) affine-expr
func (a *affineParser) constraint() (e ir.AffineExpr, isEquality bool) {
	lhs := a.sum()
	relation := a.kind
	if relation != '>' && relation != '<' && relation != '=' || !a.accept(relation) || !a.accept('=') {
		a.failHere("expected '== affine-expr' or '>= affine-expr' at end of affine constraint")
	}
	rhs := a.sum()
	if relation == '<' {
		return rhs.Sub(lhs), false
	}
	return lhs.Sub(rhs), relation == '='
}

// affine-expr ::= affine-term ((`+` | `-`) affine-term)*
func (a *affineParser) sum() ir.AffineExpr {
	e := a.term(false)
	for {
		switch {
		case a.accept('+'):
			e = e.Add(a.term(true))
		case a.accept('-'):
			e = e.Sub(a.term(true))
		default:
			return e
		}
	}
}

func (a *affineParser) atProductOperator() bool {
	return a.kind == '*' || a.kind == tokenWord && (a.At("floordiv") || a.At("ceildiv") || a.At("mod"))
}

// affine-term ::= affine-factor ((`*` | `floordiv` | `ceildiv` | `mod`) affine-factor)*
func (a *affineParser) term(afterOperator bool) ir.AffineExpr {
	const nonAffine = "non-affine expression: %s has to be either a constant or symbolic"
	e := a.factor(afterOperator)
	for a.atProductOperator() {
		pos, operator := a.Pos(), a.take()
		rhs := a.factor(true)
		if a.atProductOperator() {
			pos = a.pos // MLIR blames the next operator, if there is one
		}
		switch {
		case operator == "*" && !e.IsSymbolic() && !rhs.IsSymbolic():
			a.failAt(pos, nonAffine, "at least one of the multiply operands")
		case operator == "*":
			e = e.Mul(rhs)
		case !rhs.IsSymbolic():
			a.failAt(pos, nonAffine, "right operand of "+operator)
		case operator == "floordiv":
			e = e.FloorDiv(rhs)
		case operator == "ceildiv":
			e = e.CeilDiv(rhs)
		default:
			e = e.Mod(rhs)
		}
	}
	return e
}

// factor reads an operand of an operator.
//
//	affine-factor ::= integer-literal | bare-id | ssa-use | `symbol` `(` ssa-use `)`
//	                | `-` affine-factor | `(` affine-expr `)`
func (a *affineParser) factor(afterOperator bool) (e ir.AffineExpr) {
	switch {
	case a.kind == tokenInteger:
		value, fits := smallValue(a.text)
		if !fits || value > math.MaxInt64 {
			a.failHere("constant too large for index")
		}
		a.Next()
		return a.ctx.Constant(int64(value))
	case a.kind == tokenValue:
		return a.value(false)
	case a.Accept("symbol"):
		a.expect('(', "expected '(' at start of SSA symbol")
		e = a.value(true)
		a.expect(')', "expected ')' at end of SSA symbol")
	case a.kind == tokenWord:
		if e = a.input(Operand{Name: a.text}); e.IsNil() {
			a.FailMissing("use of undeclared identifier")
		}
		a.Next()
	case a.accept('-'):
		a.Enter()
		a.explainAt(whereItStops, func() { e = a.factor(afterOperator).Neg() }, "missing operand of negation")
		a.Leave()
	case a.accept('('):
		if a.kind == ')' {
			a.failHere("no expression inside parentheses")
		}
		a.Enter()
		e = a.sum()
		a.Leave()
		a.expect(')', "expected ')'")
	case afterOperator:
		a.failHere("missing right operand of binary operator")
	case a.kind == '+' || a.kind == '*':
		a.failHere("missing left operand of binary operator")
	default:
		a.failHere("expected affine expression")
	}
	return e
}

// value reads a value that is an input. Its first use decides whether it is a
// dimension or a symbol.
func (a *affineParser) value(isSymbol bool) ir.AffineExpr {
	if !a.ofValues {
		a.FailMissing("unexpected ssa identifier")
	}
	if a.kind != tokenValue {
		a.FailMissing("expected ssa identifier")
	}
	if a.repeats != nil {
		a.repeats.noted.distinct = true
	}
	o := a.Operand()
	if e := a.input(o); !e.IsNil() {
		return e
	}
	return a.addInput(o, isSymbol)
}
