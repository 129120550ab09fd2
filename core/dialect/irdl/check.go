package irdl

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

// A shape is what a definition asks for. A type or an attribute has only params.
type shape struct {
	params            []*variable
	operands, results groups
	attrNames         []ir.Attribute
	attrs             []*variable
	regions           []*regionRule
}

// groups are the operands or the results of a definition.
type groups struct {
	noun      string
	variables []*variable
	arities   []int64
}

type regionRule struct {
	blocks     int // 0 for any number
	checksArgs bool
	args       []*variable
}

func checkParams(n ir.Node, variables []*variable) error {
	params := paramsOf(n)
	if len(params) != len(variables) {
		return verify.Errorf("expected %d type arguments, but had %d", len(variables), len(params))
	}
	if fault := newMatcher().matchEach(variables, params); fault != nil {
		return verify.Errorf("%s", fault())
	}
	return nil
}

// check reports a fault of op's regions along with any other, as upstream does.
func (s *shape) check(op ir.Operation) error {
	m := newMatcher()
	switch own, ofRegions := s.checkValues(op, m), s.checkRegions(op, m); {
	case own != nil:
		own.Next = ofRegions
		return own
	case ofRegions != nil:
		return ofRegions
	}
	return nil
}

func (s *shape) checkValues(op ir.Operation, m matcher) *ir.Diagnostic {
	operandSizes, err := s.operands.sizes(op, op.NumOperands())
	if err != nil {
		return err
	}
	resultSizes, err := s.results.sizes(op, op.NumResults())
	if err != nil {
		return err
	}
	for i, name := range s.attrNames {
		if !op.HasAttr(name.Str()) {
			return op.Errorf("attribute %v is expected but not provided", name)
		}
		if fault := m.match(s.attrs[i], op.Attr(name.Str())); fault != nil {
			return op.PlainErrorf("%s", fault())
		}
	}
	types, variables := slices.Concat(op.OperandTypes(), op.ResultTypes()), slices.Concat(s.operands.variables, s.results.variables)
	for i, size := range slices.Concat(operandSizes, resultSizes) {
		for _, t := range types[:size] {
			if fault := m.matchType(variables[i], t); fault != nil {
				return op.PlainErrorf("%s", fault())
			}
		}
		types = types[size:]
	}
	return nil
}

// sizes divides so many of op's values among the groups.
func (g *groups) sizes(op ir.Operation, count int) ([]int64, *ir.Diagnostic) {
	const wrongCount = "op expects %s %d %ss, but got %d"
	varies := func(arity int64) bool { return arity != single }
	sizes, first := slices.Repeat([]int64{1}, len(g.arities)), slices.IndexFunc(g.arities, varies)
	switch {
	case first < 0 && count != len(sizes):
		return nil, op.PlainErrorf(wrongCount, "exactly", len(sizes), g.noun, count)
	case first < 0:
		return sizes, nil
	case slices.ContainsFunc(g.arities[first+1:], varies):
		return g.statedSizes(op, count)
	case count < len(sizes)-1:
		return nil, op.PlainErrorf(wrongCount, "at least", len(sizes)-1, g.noun, count)
	case count > len(sizes) && g.arities[first] == optional:
		return nil, op.PlainErrorf(wrongCount, "at most", len(sizes), g.noun, count)
	}
	sizes[first] = int64(count - len(sizes) + 1)
	return sizes, nil
}

func (g *groups) statedSizes(op ir.Operation, count int) ([]int64, *ir.Diagnostic) {
	name := g.noun + "SegmentSizes"
	stated, total := op.Attr(name), int64(0)
	switch {
	case stated.IsNil():
		return nil, op.PlainErrorf("'%s' attribute is expected but not provided", name)
	case !constraint.HasStorage(stated.Node, "DenseI32ArrayAttr"):
		return nil, op.PlainErrorf("'%s' attribute is expected to be a dense i32 array", name)
	case len(stated.Ints()) != len(g.arities):
		return nil, op.PlainErrorf("'%s' attribute for specifying %s segments must have %d elements, but got %d",
			name, g.noun, len(g.arities), len(stated.Ints()))
	}
	for i, size := range stated.Ints() {
		switch total += size; {
		case size < 0:
			return nil, op.PlainErrorf("'%s' attribute for specifying %s segments must have non-negative values", name, g.noun)
		case g.arities[i] == single && size != 1:
			return nil, op.PlainErrorf("element %d in '%s' attribute must be equal to 1", i, name)
		case g.arities[i] == optional && size > 1:
			return nil, op.PlainErrorf("element %d in '%s' attribute must be equal to 0 or 1", i, name)
		}
	}
	if total != int64(count) {
		return nil, op.PlainErrorf("sum of elements in '%s' attribute must be equal to the number of %ss", name, g.noun)
	}
	return stated.Ints(), nil
}

func (s *shape) checkRegions(op ir.Operation, m matcher) *ir.Diagnostic {
	if op.NumRegions() != len(s.regions) {
		return op.Errorf("unexpected number of regions: expected %d but got %d", len(s.regions), op.NumRegions())
	}
	for i, rule := range s.regions {
		if loc, fault := rule.check(op, i, m); fault != nil {
			d := ir.Errorf(loc, "%s", fault())
			if loc != op.Loc() {
				d.Note(op.Loc(), "see the operation")
			}
			return d
		}
	}
	return nil
}

func (r *regionRule) check(op ir.Operation, i int, m matcher) (ir.Location, mismatch) {
	loc, args := op.Loc(), verify.Args(op.Region(i))
	if blocks := op.Region(i).NumBlocks(); r.blocks != 0 && blocks != r.blocks {
		return loc, mismatchf("expected region %d to have %d block(s) but got %d", i, r.blocks, blocks)
	}
	if !r.checksArgs {
		return loc, nil
	}
	if args.Len() != len(r.args) {
		if args.Len() > 0 {
			loc = args.At(0).Loc()
		}
		return loc, mismatchf("expected region %d to have %d arguments but got %d", i, len(r.args), args.Len())
	}
	for n, v := range r.args {
		if fault := m.matchType(v, args.Type(n)); fault != nil {
			return args.At(n).Loc(), fault
		}
	}
	return loc, nil
}
