package parser

import (
	"strconv"

	"github.com/mlirkit/mlirkit/core/ir"
)

// An Operand is the name of a value whose type is not known yet: %x or %x#1.
type Operand struct {
	Name   string // with the percent sign
	Number int
	Pos    Pos
}

// IsNil reports whether o names nothing.
func (o Operand) IsNil() bool { return o.Name == "" }

// Operand reads the use of a value.
//
//	ssa-use ::= ssa-id (`#` decimal-literal)?
func (p *Parser) Operand() Operand {
	o := Operand{Name: p.text, Pos: p.pos}
	p.expect(tokenValue, "expected SSA operand")
	if p.kind == tokenHash {
		number, err := strconv.ParseUint(p.text[1:], 10, 32)
		if err != nil {
			p.failHere("invalid SSA value result number")
		}
		o.Number = int(number)
		p.Next()
	}
	return o
}

// OptionalOperand is Operand, but returns the nil operand if there is none.
func (p *Parser) OptionalOperand() Operand {
	if p.kind != tokenValue {
		return Operand{}
	}
	return p.Operand()
}

// ValueName reads the name of a new value, which has no result number.
func (p *Parser) ValueName() Operand {
	o := Operand{Name: p.text, Pos: p.pos}
	p.expect(tokenValue, "expected SSA operand")
	if p.kind == tokenHash {
		p.failHere("result number not allowed in argument list")
	}
	return o
}

// Operands reads a list of operands. Even a [Bare] one may be empty.
func (p *Parser) Operands(d Delimiter) []Operand {
	if d == Bare && p.kind != tokenValue {
		return nil
	}
	height := len(p.operands)
	for more := p.openList(d, " in operand list"); more; more = p.continueList(d, " in operand list") {
		p.operands = append(p.operands, p.Operand())
	}
	return above(p.operands, height)
}

// CountedOperands reads a list of exactly count operands.
func (p *Parser) CountedOperands(d Delimiter, count int) []Operand {
	pos := p.pos
	if d == Bare && count > 0 && p.kind != tokenValue {
		if p.kind == '(' || p.kind == '[' {
			p.failHere("unexpected delimiter")
		}
		p.FailMissing("expected operand")
	}
	operands := p.Operands(d)
	if len(operands) != count {
		p.Failf(pos, "expected %d operands", count)
	}
	return operands
}

// AddOperand resolves o as a value of type t and makes it the next operand of s.
func (p *Parser) AddOperand(s *ir.State, t ir.Type, o Operand) {
	s.Operands = append(s.Operands, p.Resolve(o, t))
}

// AddOperandsOfType is AddOperand for any number of operands of one type.
func (p *Parser) AddOperandsOfType(s *ir.State, t ir.Type, operands ...Operand) {
	for _, o := range operands {
		s.Operands = append(s.Operands, p.Resolve(o, t))
	}
}

// AddOperands is AddOperand for operands that have a type each. It fails at pos
// if the two lists differ in length.
func (p *Parser) AddOperands(s *ir.State, pos Pos, types []ir.Type, operands []Operand) {
	if len(operands) != len(types) {
		p.Failf(pos, "number of operands and types do not match: got %d operands and %d types",
			len(operands), len(types))
	}
	for i, o := range operands {
		s.Operands = append(s.Operands, p.Resolve(o, types[i]))
	}
}

// An Argument declares an argument of a region's entry block.
type Argument struct {
	Operand // nil where only the type is spelled
	Type    ir.Type
	Attrs   ir.Attribute // a dictionary, or nil
	Loc     ir.Location
	HasLoc  bool // otherwise the argument is located at its name
}

// ArgumentParts says what follows the name of an [Argument].
type ArgumentParts uint8

const (
	NameOnly  ArgumentParts = 0
	WithType  ArgumentParts = 1 // `:` type
	WithAttrs ArgumentParts = 2 // an optional dictionary
)

// Argument reads the declaration of a region's argument.
//
//	argument ::= ssa-id (`:` type)? dictionary? trailing-location?
func (p *Parser) Argument(parts ArgumentParts) Argument {
	arg := Argument{Operand: p.ValueName()}
	if parts&WithType != 0 {
		arg.Type = p.ColonType()
	}
	if parts&WithAttrs != 0 {
		arg.Attrs = p.OptionalDictionary()
	}
	arg.Loc, arg.HasLoc = p.OptionalLocation()
	return arg
}

// Arguments reads a list of arguments. Even a [Bare] one may be empty.
func (p *Parser) Arguments(d Delimiter, parts ArgumentParts) []Argument {
	if d == Bare && p.kind != tokenValue {
		return nil
	}
	height := len(p.arguments)
	for more := p.openList(d, " in argument list"); more; more = p.continueList(d, " in argument list") {
		arg := p.Argument(parts)
		p.arguments = append(p.arguments, arg)
	}
	return above(p.arguments, height)
}

// Assignments reads arguments, as yet without types, and their initial values.
//
//	assignment-list ::= `(` (argument `=` ssa-use (`,` argument `=` ssa-use)*)? `)`
func (p *Parser) Assignments() ([]Argument, []Operand) {
	if p.kind != '(' {
		p.Failf(p.pos, "expected '('")
	}
	return p.OptionalAssignments()
}

// OptionalAssignments is Assignments, but the whole list may be absent.
func (p *Parser) OptionalAssignments() ([]Argument, []Operand) {
	h := p.heights()
	for more := p.accept('(') && !p.accept(')'); more; more = p.continueUntil(')') {
		arg := p.Argument(NameOnly)
		p.Expect("=")
		p.arguments, p.operands = append(p.arguments, arg), append(p.operands, p.Operand())
	}
	return above(p.arguments, h.arguments), above(p.operands, h.operands)
}

// SuccessorWithOperands reads a successor and the values passed to it.
//
//	successor-and-uses ::= caret-id (`(` (ssa-use-list `:` type-list)? `)`)?
func (p *Parser) SuccessorWithOperands() (ir.Block, []ir.Value) {
	block := p.Successor()
	if !p.accept('(') {
		return block, nil
	}
	var values []ir.Value
	if operands := p.Operands(Bare); len(operands) > 0 {
		p.expect(':', "expected ':' in operand list")
		types := p.Types()
		if len(types) != len(operands) {
			p.failHere("expected %d types to match operand list", len(operands))
		}
		for i, o := range operands {
			values = append(values, p.Resolve(o, types[i]))
		}
	}
	p.Expect(")")
	return block, values
}
