package evaltest

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/constraint"
	"github.com/mlirkit/mlirkit/core/eval"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
	"github.com/mlirkit/mlirkit/core/rewrite"
	"github.com/mlirkit/mlirkit/core/verify"
)

func pick[T any](r *rand.Rand, items ...T) T { return items[r.IntN(len(items))] }

// Edge returns a value of a scalar type, most often one where arithmetic goes wrong.
func Edge(r *rand.Rand, t ir.Type) number.Integer {
	if t.Kind() == ir.ComplexType {
		return number.Join(Edge(r, t.Elem()), Edge(r, t.Elem()))
	}
	width := t.Width()
	of := func(n int) number.Integer { return number.IntegerOf(width, int64(n)) }
	random := number.IntegerOfBits(width, number.Int{r.Uint64(), r.Uint64(), r.Uint64()})
	if t.IsFloat() {
		f := t.Format()
		power := math.Ldexp(1, pick(r, 7, 8, 11, 15, 16, 24, 31, 32, 53, 63, 64)) + float64(r.IntN(3)-1)
		x := f.Float(pick(r, 0, 0, 1, 1, 0.5, 2.5, 0.1, power, power, math.Inf(1), math.NaN(), 10*r.Float64(), 10*r.Float64()))
		return pick(r, x, x, x, x, x, x, f.Largest(), f.FromBits(of(1)), f.FromBits(random).Quiet()).WithSign(r.IntN(3) == 0).Pattern()
	}
	least, bit := number.MinInteger(width, number.Signed), of(1).ShiftLeft(r.IntN(width+1))
	// This lies just past a tie of a narrow float, and on it once it is rounded to a wider one.
	tie := bit.Add(bit.ShiftRight(pick(r, 8, 11, 24), number.Unsigned)).Add(of(1))
	return pick(r, of(0), of(0), of(1), of(1), of(-1), of(-1), of(2), of(r.IntN(width+2)), of(r.IntN(200)-100),
		least, least.Not(), least.Add(of(1)), bit, bit.Sub(of(1)), bit.Neg(), tie, random)
}

// Ops returns the names of those operations of some dialects that package eval knows.
func Ops(c *ir.Context, dialects ...string) (names []string) {
	for _, d := range dialects {
		for _, name := range c.Dialect(d).OpNames() {
			if _, ok := eval.Named(name, ir.Attribute{}, ir.Type{}); ok {
				names = append(names, name)
			}
		}
	}
	return names
}

// A Generator makes random functions.
type Generator struct {
	*rand.Rand
	Ops   []string  // from [Ops]
	Types []ir.Type // scalar ones
}

// Types parses a list with spaces between its types.
func Types(c *ir.Context, list string) (types []ir.Type) {
	for text := range strings.FieldsSeq(list) {
		types = append(types, c.TypeLiteral(text))
	}
	return types
}

// A body is a function that is being made. It has few kinds of operations and types, so that they meet.
type body struct {
	*Generator
	b      *rewrite.Rewriter
	ops    []string
	types  []ir.Type
	entry  ir.Block
	values []ir.Value // those that dominate the insertion point
}

func (g *Generator) begin() (*body, ir.Operation) {
	c := g.Types[0].Context()
	module := c.NewModule(ir.Location{})
	m := &body{Generator: g, b: rewrite.New(c), types: []ir.Type{c.Int(1)}}
	for range 3 {
		m.ops, m.types = append(m.ops, pick(g.Rand, g.Ops...)), append(m.types, pick(g.Rand, g.Types...))
	}
	m.b.AtEnd(module.Region(0).Entry())
	function := m.b.Build("func.func", "sym_name", "f")
	m.entry = m.b.NewBlock(function.Region(0), ir.Block{})
	return m, function
}

func (m *body) end(function ir.Operation, results []ir.Type) ir.Operation {
	c := function.Context()
	function.SetAttr("function_type", c.TypeAttr(c.Function(m.entry.ArgTypes(), results)))
	return function.Parent()
}

// Straight returns a module with a function of one block and about so many operations.
func (g *Generator) Straight(size int) ir.Operation {
	m, function := g.begin()
	m.fill(size)
	var results []ir.Value
	for _, v := range m.values {
		if !v.HasUses() && !v.IsArgument() && iface.Constant(v).IsNil() && (len(results) == 0 || g.IntN(8) > 0) {
			results = append(results, v)
		}
	}
	m.b.Build("func.return", results)
	return m.end(function, ir.TypesOf(results))
}

// Branching returns a module with a function of so many blocks, which cf joins.
func (g *Generator) Branching(size int) ir.Operation {
	m, function := g.begin()
	c, t := function.Context(), function.Context().Int(2)
	m.types = []ir.Type{t, c.Int(1)}
	for range 2 {
		m.values = append(m.values, m.entry.AddArg(t, ir.Location{}), m.entry.AddArg(c.Int(1), ir.Location{}))
	}
	blocks, shared := []ir.Block{m.entry}, m.values
	for range size {
		blocks = append(blocks, m.b.NewBlock(function.Region(0), ir.Block{}, slices.Repeat([]ir.Type{t}, g.IntN(3))...))
	}
	for i, b := range blocks {
		m.b.AtEnd(b)
		m.values = slices.Concat(shared, b.Args())
		if m.fill(pick(g.Rand, 0, 0, 0, 1)); i == 0 {
			shared = m.values
		}
		var targets []ir.Block
		var passed [][]ir.Value
		kind := pick(g.Rand, 0, 1, 1, 1, 2, 2, 2, 3, 4)
		if i == size {
			kind = pick(g.Rand, 0, 0, 0, 0, 1)
		}
		for j := range kind {
			first := pick(g.Rand, 1, i+1, i+1, i+1, i+1)
			targets, passed = append(targets, blocks[min(size, first+g.IntN(3))]), append(passed, nil)
			for range targets[j].NumArgs() {
				passed[j] = append(passed[j], m.operand(t))
			}
		}
		switch {
		case kind == 0 && g.IntN(8) == 0:
			m.b.Build("ub.unreachable")
		case kind == 0:
			m.b.Build("func.return", m.operand(t))
		case kind == 1:
			m.b.Build("cf.br", targets, passed[0])
		case kind == 2:
			m.b.Build("cf.cond_br", m.operand(c.Int(1)), targets, passed[0], passed[1])
		default:
			cases := c.DenseInts(c.Vector([]int64{int64(kind - 1)}, t, nil), []int64{g.Int64N(4), g.Int64N(4), g.Int64N(4)}[:kind-1])
			m.b.Build("cf.switch", m.operand(t), targets, passed[0], passed[1:], "case_values", cases)
		}
	}
	return m.end(function, []ir.Type{t})
}

// operand returns a recent value, a new constant or a new argument.
func (m *body) operand(t ir.Type) (v ir.Value) {
	fitting := slices.DeleteFunc(slices.Clone(m.values), func(v ir.Value) bool { return v.Type() != t })
	switch c, n := t.Context(), m.IntN(100); {
	case n < 35 && len(fitting) > 0:
		return fitting[len(fitting)-1]
	case n < 70 && len(fitting) > 0:
		return pick(m.Rand, fitting...)
	case n < 45 || n < 75 && n >= 70:
		v = m.entry.AddArg(t, ir.Location{})
	case n == 99:
		v = m.b.Value("ub.poison", t)
	case t.Kind() == ir.ComplexType:
		return m.b.Value("complex.constant", t, "value", c.Number(t, Edge(m.Rand, t)))
	default:
		return m.b.Constant(c.Number(t, Edge(m.Rand, t)))
	}
	m.values = append(m.values, v)
	return v
}

// fill tries operations with random types, and keeps so many valid ones.
func (m *body) fill(size int) {
	for tries := 20 * size; size > 0 && tries > 0; tries-- {
		types := m.Signature(m.b.Context().OpDef(pick(m.Rand, m.ops...)), m.types)
		if types == nil {
			m.ops[m.IntN(len(m.ops))] = pick(m.Rand, m.Ops...)
			continue
		}
		var operands []ir.Value
		for _, t := range types.Operands {
			operands = append(operands, m.operand(t))
		}
		op := m.b.Build(types.Def.Name, operands, types.Results, types.Attrs)
		m.values = append(m.values, op.Results()...)
		size--
	}
}

// Signature returns valid types, among those given, and attributes for an operation, or nil
// if it finds none.
func (g *Generator) Signature(def *ir.OpDef, types []ir.Type) *ir.Signature {
	c := def.Context()
	holder := c.NewModule(ir.Location{})
	defer c.Discard(ir.Scrap{Ops: []ir.Operation{holder}})
	b, block := rewrite.New(c), holder.Region(0).Entry()
	b.AtEnd(block)
	for range 6 {
		s, usual := &ir.Signature{Def: def, Attrs: def.Attributes(nil)}, pick(g.Rand, types...)
		var operands []ir.Value
		for _, operand := range def.Schema.Operands {
			t := pick(g.Rand, usual, usual, usual, usual, usual, pick(g.Rand, types...))
			if operand.Name == "condition" {
				t = c.Int(1)
			}
			s.Operands, operands = append(s.Operands, t), append(operands, b.Value("ub.poison", t))
		}
		if s.Results, _ = constraint.Infer(s); s.Results == nil {
			s.Results = []ir.Type{pick(g.Rand, types...), c.Int(1)}[:len(def.Schema.Results)]
		}
		op := b.Build(def.Name, operands, s.Results)
		if Vary(g.Rand, op); verify.Operation(op) == nil {
			s.Attrs = op.Attrs()
			return s
		}
	}
	return nil
}

// Vary gives a scalar constant another value, and an operation of package eval other flags and predicates.
func Vary(r *rand.Rand, op ir.Operation) {
	c := op.Context()
	if value := iface.ConstantOf(op); value.Kind() == ir.IntegerAttr || value.Kind() == ir.FloatAttr {
		op.SetAttr(op.Def().Schema.Attrs[0].Name, c.Number(value.Type(), Edge(r, value.Type())))
	}
	if _, ok := eval.Named(op.Name(), ir.Attribute{}, ir.Type{}); !ok {
		return
	}
	for _, a := range op.Def().Schema.Attrs {
		enum, value := a.Constraint.Enum, c.Unit()
		if enum != nil {
			n := int64(pick(r, enum.Cases...).Value)
			if enum.Flags {
				n = pick(r, 0, n, r.Int64N(16), 15) & int64(enum.Mask())
				if a.Name == "fastmath" {
					n &= pick[int64](r, 14, 14, 14, 127) // the other flags leave results open
				}
			}
			if value = c.Integer(c.Int(enum.Width), n); c.AttrDef(a.Constraint.Storage) != nil {
				value = c.DefinedAttr(a.Constraint.Storage, c.I64(n).Node)
			}
		}
		if a.Optional && r.IntN(2) == 0 {
			value = ir.Attribute{}
		}
		op.SetAttr(a.Name, value)
	}
}
