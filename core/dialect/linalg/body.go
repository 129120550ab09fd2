package linalg

import (
	"strconv"
	"strings"

	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
)

// A recipe is what the body of one named operation is built from.
type recipe struct {
	expression string // in the notation of named_ops.txt
	operands   int
	unsigned   bool // what cast(x) means
}

// recipeOf returns the recipe of a named operation, given its attributes "kind"
// and "cast". It has no operands if linalg.elementwise lacks a kind.
func recipeOf(op string, kind, cast ir.Attribute) recipe {
	if t := templateOf(op); t != nil {
		return recipe{t.body, len(t.operands), cast.Is("linalg.type_fn") && cast.EnumCase() == "cast_unsigned"}
	}
	if !kind.Is("linalg.elementwise_kind") {
		return recipe{}
	}
	function := kind.EnumCase()
	inputs := arity(function)
	return recipe{expression: function + "(" + "a,b,c"[:2*inputs-1] + ")", operands: inputs + 1}
}

func bodyHook(op string) constraint.Body {
	if op == "linalg.elementwise" || templateOf(op) != nil {
		return standardBody
	}
	return nil
}

// standardBody is the [constraint.Body] of the named operations. Unlike the parser,
// it refuses the element types for which upstream builds an invalid body.
func standardBody(s *ir.Signature, loc ir.Location) (ir.Region, error) {
	return buildBody(s, loc, ir.Block{})
}

// buildBody is standardBody. Given a block outside, it builds the body as rewriting leaves it:
// with its constants folded, and moved there.
func buildBody(s *ir.Signature, loc ir.Location, outside ir.Block) (body ir.Region, err error) {
	r := recipeOf(s.Def.Name, s.Attr("kind"), s.Attr("cast"))
	switch {
	case r.operands == 0:
		return body, ir.Errorf(loc, "'%s' op requires attribute 'kind', an ElementwiseKind", s.Def.Name)
	case r.operands != len(s.Operands):
		return body, ir.Errorf(loc, "'%s' op expected %d operands, but found %d", s.Def.Name, r.operands, len(s.Operands))
	}
	c := s.Context()
	region := c.NewRegion()
	defer func() {
		if body.IsNil() {
			c.Discard(ir.Scrap{Regions: []ir.Region{region}})
		}
	}()
	b := newBodyBuilder(region, loc)
	b.strict, b.outside = true, outside
	for _, t := range s.Operands {
		b.block.AddArg(elementOf(t), loc)
	}
	if b.build(r); b.fault != "" {
		return body, ir.Errorf(loc, "'%s' op %s", s.Def.Name, b.fault)
	}
	return region, nil
}

// A bodyBuilder appends scalar operations to a block that has an argument for
// each operand of a structured operation.
type bodyBuilder struct {
	c     *ir.Context
	block ir.Block
	loc   ir.Location

	outside ir.Block // see buildBody

	unsigned bool     // see recipe
	strict   bool     // fail where the body would be invalid
	fault    string   // why there is no body; once it is set, values are nil
	warnings []string // about casts that were left out
}

// newBodyBuilder gives region a block, as yet without arguments.
func newBodyBuilder(region ir.Region, loc ir.Location) bodyBuilder {
	c := region.Context()
	block := c.NewBlock()
	region.Append(block)
	return bodyBuilder{c: c, block: block, loc: loc}
}

// build computes r's expression and yields it.
func (b *bodyBuilder) build(r recipe) {
	b.unsigned = r.unsigned
	if result, _ := b.evaluate(r.expression); b.fault == "" {
		b.yield(result)
	}
}

func (b *bodyBuilder) yield(v ir.Value) {
	b.block.Append(b.c.Create(&ir.State{Def: b.c.OpDef("linalg.yield"), Loc: b.loc, Operands: []ir.Value{v}}))
}

// emit appends an operation that has one result, of type t, and returns that.
func (b *bodyBuilder) emit(name string, t ir.Type, attrs []ir.NamedAttr, operands ...ir.Value) ir.Value {
	op := b.c.Create(&ir.State{Def: b.c.OpDef(name), Loc: b.loc, Operands: operands, Types: []ir.Type{t}, Attrs: attrs})
	b.block.Append(op)
	return op.Result(0)
}

func (b *bodyBuilder) constant(value ir.Attribute) ir.Value {
	v := b.emit("arith.constant", value.Type(), []ir.NamedAttr{b.c.Named("value", value)})
	if !b.outside.IsNil() {
		b.outside.Append(v.Op())
	}
	return v
}

func (b *bodyBuilder) failf(format string, args ...any) ir.Value {
	b.fault = ir.Sprintf(format, args...)
	return ir.Value{}
}

// evaluate builds the expression that text starts with, arguments from left to
// right, and returns the text after it.
//
//	expression = word ("(" expression ("," expression)* ")")?
func (b *bodyBuilder) evaluate(text string) (v ir.Value, rest string) {
	end := strings.IndexAny(text, "(,)")
	if end < 0 || text[end] != '(' {
		if end < 0 {
			end = len(text)
		}
		return b.leaf(text[:end]), text[end:]
	}
	function, rest := text[:end], text[end:]
	if function == "index" {
		dim := b.c.Named("dim", b.c.I64(int64(rest[1]-'0')))
		return b.emit("linalg.index", b.c.Index(), []ir.NamedAttr{dim}), rest[len("(0)"):]
	}
	args := make([]ir.Value, 0, 3)
	for rest[0] != ')' {
		if v, rest = b.evaluate(rest[1:]); b.fault != "" {
			return v, ""
		}
		args = append(args, v)
	}
	return b.apply(function, args), rest[1:]
}

// leaf returns the value of an element, a number or a formula.
func (b *bodyBuilder) leaf(word string) ir.Value {
	switch first := word[0]; {
	case word == "out":
		return b.output()
	case first >= 'a' && len(word) == 1:
		return b.block.Arg(int(first - 'a'))
	case first >= 'a':
		v, _ := b.evaluate(findTemplate(word).body)
		return v
	}
	if n, err := strconv.ParseInt(word, 10, 64); err == nil {
		return b.constant(b.c.I64(n))
	}
	return b.constant(b.c.AttrLiteral(word))
}

func (b *bodyBuilder) output() ir.Value { return b.block.Arg(b.block.NumArgs() - 1) }

func (b *bodyBuilder) apply(function string, args []ir.Value) ir.Value {
	x := args[0]
	n, isConstant := iface.ConstantInt(x)
	switch isConstant = isConstant && !b.outside.IsNil(); {
	case isConstant && function == "i32":
		return b.constant(b.c.I32(n))
	case isConstant && function == "f64":
		return b.constant(b.c.FloatValue(b.c.Float(number.F64), float64(n)))
	case function == "add" && !b.outside.IsNil() && x.Block() == b.outside:
		return b.binary(function, args[1], x)
	}
	switch function {
	case "signed", "unsigned", "cast":
		return b.cast(x, b.output().Type(), function == "unsigned" || function == "cast" && b.unsigned)
	case "i32":
		return b.cast(x, b.c.Int(32), false)
	case "f64":
		return b.cast(x, b.c.Float(number.F64), false)
	case "select":
		return b.emit("arith.select", args[1].Type(), nil, x, args[1], args[2])
	}
	if len(args) == 1 {
		return b.unary(function, args[0])
	}
	return b.binary(function, args[0], args[1])
}
