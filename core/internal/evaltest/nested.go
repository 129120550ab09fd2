package evaltest

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
)

// Nested returns a module with a function whose operations of scf nest up to a depth.
func (g *Generator) Nested(depth int) ir.Operation {
	m, function := g.begin()
	c := function.Context()
	m.ops = append(m.ops, "arith.xori", "arith.cmpi", "arith.addi")
	for _, t := range append(m.types, c.Int(1), c.Index()) {
		m.values = append(m.values, m.entry.AddArg(t, ir.Location{}))
	}
	for range 1 + g.IntN(2) {
		m.structure(depth, m.operand(c.Int(1)))
	}
	results := slices.DeleteFunc(m.values, func(v ir.Value) bool { return v.IsArgument() || g.IntN(4) == 0 })
	m.b.Build("func.return", results)
	return m.end(function, ir.TypesOf(results))
}

func (m *body) someTypes() (types []ir.Type) {
	for range m.IntN(4) {
		types = append(types, pick(m.Rand, m.types...))
	}
	return types
}

func (m *body) operands(types []ir.Type) (values []ir.Value) {
	for _, t := range types {
		values = append(values, m.operand(t))
	}
	return values
}

// block gives a region a block with arguments, which has some operations before those that end makes.
func (m *body) block(region ir.Region, depth int, arguments []ir.Type, end func()) {
	point, outer := m.b.Point, len(m.values)
	m.values = append(m.values, m.b.NewBlock(region, ir.Block{}, arguments...).Args()...)
	if m.fill(pick(m.Rand, 0, 0, 1, 2)); depth > 1 && m.IntN(2) == 0 {
		m.structure(depth-1, m.operand(region.Context().Int(1)))
	}
	end()
	m.b.Point, m.values = point, m.values[:outer]
}

// structure adds an operation with regions, or two that test a condition.
func (m *body) structure(depth int, condition ir.Value) {
	c, types := m.b.Context(), m.someTypes()
	yield := func() { m.b.Build("scf.yield", m.operands(types)) }
	var op ir.Operation
	var arguments []ir.Type
	switch m.IntN(10) {
	case 0:
		op = m.b.Build("scf.execute_region", types)
	case 1:
		op = m.b.Build("scf.index_switch", m.operand(c.Index()), types, "cases", []int64{1}, c.NewRegion(), c.NewRegion())
	case 2, 3, 4:
		t := m.types[1]
		lower, upper := m.operand(t), m.operand(t)
		if m.IntN(4) == 0 {
			upper = m.b.Value("arith.addi", lower, upper, "overflowFlags", pick(m.Rand, "nsw", "nuw"))
		}
		step := pick(m.Rand, m.operand(t), m.b.Constant(c.Integer(t, 1+m.Int64N(3))))
		op = m.b.Build("scf.for", lower, upper, step, m.operands(types), types, "unsignedCmp", pick(m.Rand, c.Unit(), ir.Attribute{}))
		arguments = append([]ir.Type{t}, types...)
	case 5, 6:
		passed := pick(m.Rand, types, m.someTypes())
		op = m.b.Build("scf.while", m.operands(types), passed)
		m.block(op.Region(0), depth, types, func() {
			again := m.operand(c.Int(1))
			if m.IntN(3) == 0 {
				m.conditional(depth-1, again)
			}
			m.b.Build("scf.condition", again, m.operands(passed))
		})
		arguments = passed
	default:
		for range 1 + m.IntN(2) {
			m.conditional(depth, condition)
		}
		return
	}
	m.complete(op, depth, arguments, yield)
}

func (m *body) conditional(depth int, condition ir.Value) {
	types := m.someTypes()
	m.complete(m.b.Build("scf.if", condition, types), depth, nil, func() { m.b.Build("scf.yield", m.operands(types)) })
}

// complete fills the regions of op that are empty.
func (m *body) complete(op ir.Operation, depth int, arguments []ir.Type, end func()) {
	for i := range op.NumRegions() {
		if op.Region(i).IsEmpty() {
			m.block(op.Region(i), depth, arguments, end)
		}
	}
	m.values = append(m.values, op.Results()...)
}
