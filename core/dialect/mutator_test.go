package dialect_test

import (
	"math/rand/v2"
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/schema"
)

// A mutator makes one small change to an operation. It draws replacements from
// the types and attributes that it has seen.
type mutator struct {
	*rand.Rand
	c       *ir.Context
	known   map[any]bool
	types   map[string][]ir.Type // by dialect of the operation that had them
	scalars []ir.Type
	attrs   map[string][]ir.Attribute // by name
}

func newMutator(random *rand.Rand) *mutator {
	m := &mutator{
		Rand: random, c: newContext(), known: map[any]bool{},
		types: map[string][]ir.Type{}, attrs: map[string][]ir.Attribute{},
	}
	for _, name := range []string{"i1", "i8", "i16", "i32", "i64", "si32", "ui8", "index", "f16", "bf16", "f32", "f64", "f8E4M3FN"} {
		m.scalars = append(m.scalars, m.c.TypeLiteral(name))
	}
	return m
}

func pick[T any](m *mutator, items []T) T { return items[m.IntN(len(items))] }

func remember[T comparable](m *mutator, table map[string][]T, key string, item T) {
	if entry := [2]any{key, item}; !m.known[entry] {
		m.known[entry], table[key] = true, append(table[key], item)
	}
}

func (m *mutator) learn(op ir.Operation) {
	if d := op.Def().Dialect; d != nil {
		for _, t := range append(op.OperandTypes(), op.ResultTypes()...) {
			remember(m, m.types, d.Name(), t)
		}
	}
	for _, e := range op.Attrs().Entries() {
		remember(m, m.attrs, e.Name(), e.Value)
	}
}

// mutate changes op, which it may replace, and says how.
func (m *mutator) mutate(op ir.Operation) string {
	for {
		change := pick(m, []struct {
			name  string
			apply func(ir.Operation) bool
		}{
			{"operand type", m.retypeOperand}, {"operand type", m.retypeOperand}, {"result type", m.retypeResult},
			{"all of one type", m.retypeAll}, {"attribute", m.changeAttr}, {"attribute", m.changeAttr},
			{"attribute presence", m.toggleAttr}, {"operand count", m.changeOperands}, {"region", m.changeRegion},
		})
		if change.apply(op) {
			return change.name
		}
	}
}

// ints returns values with one of them changed, dropped or repeated.
func (m *mutator) ints(values []int64) []int64 {
	values = slices.Clone(values)
	if len(values) == 0 {
		return []int64{1}
	}
	switch i := m.IntN(len(values)); m.IntN(5) {
	case 0:
		return slices.Delete(values, i, i+1)
	case 1:
		return slices.Insert(values, i, values[i])
	default:
		values[i] = m.integer(values[i])
	}
	return values
}

func (m *mutator) integer(x int64) int64 {
	if x == ir.Dynamic {
		return 4
	}
	return pick(m, []int64{x + 1, x - 1, 2 * x, x / 2, 0, 1, -1, 3, 64})
}

func (m *mutator) otherType(op ir.Operation, t ir.Type) ir.Type {
	for {
		other, shape := t.WithElem(pick(m, m.scalars)), m.ints(t.Shape())
		if len(shape) > 0 && m.IntN(4) == 0 {
			shape[m.IntN(len(shape))] = ir.Dynamic
		}
		switch n, seen := m.IntN(3), m.types[op.Def().Dialect.Name()]; {
		case n == 0 && t.IsVector():
			other = m.c.Vector(shape, t.Elem(), t.ScalableDims())
		case n == 0 && t.IsTensor():
			other = m.c.Tensor(shape, t.Elem(), t.Encoding())
		case n == 0 && t.IsMemRef():
			other = m.c.MemRef(shape, t.Elem(), ir.Attribute{}, t.MemorySpace())
		case n < 2 && len(seen) > 0:
			other = pick(m, seen)
		}
		if other != t && ir.CheckBuiltin(other.Node) == nil {
			return other
		}
	}
}

// feed returns a new value of type t that op may use.
func (m *mutator) feed(op ir.Operation, t ir.Type) ir.Value {
	source := m.c.Create(&ir.State{Def: m.c.OpDef("builtin.unrealized_conversion_cast"), Types: []ir.Type{t}})
	op.Block().Insert(source, op)
	return source.Result(0)
}

func (m *mutator) retypeOperand(op ir.Operation) bool {
	if op.NumOperands() > 0 {
		i := m.IntN(op.NumOperands())
		op.SetOperand(i, m.feed(op, m.otherType(op, op.Operand(i).Type())))
	}
	return op.NumOperands() > 0
}

func (m *mutator) retypeResult(op ir.Operation) bool {
	if op.NumResults() > 0 {
		v := pick(m, op.Results())
		v.SetType(m.otherType(op, v.Type()))
	}
	return op.NumResults() > 0
}

// retypeAll keeps equal types equal, so it gets past the rules that ask for that.
func (m *mutator) retypeAll(op ir.Operation) bool {
	types := append(op.OperandTypes(), op.ResultTypes()...)
	if len(types) == 0 {
		return false
	}
	old := pick(m, types)
	t := m.otherType(op, old)
	for i, v := range op.Operands() {
		if v.Type() == old {
			op.SetOperand(i, m.feed(op, t))
		}
	}
	for _, v := range op.Results() {
		if v.Type() == old {
			v.SetType(t)
		}
	}
	return true
}

func (m *mutator) changeAttr(op ir.Operation) bool {
	if len(op.Attrs().Entries()) == 0 {
		return false
	}
	e := pick(m, op.Attrs().Entries())
	a, other := e.Value, pick(m, m.attrs[e.Name()])
	if e.Name() == ir.OperandSegmentSizes || m.IntN(3) > 0 {
		switch elems := slices.Clone(a.Elems()); {
		case a.Kind() == ir.IntegerAttr:
			other = m.c.Integer(a.Type(), m.integer(a.Int()))
		case a.Kind() == ir.DenseArrayAttr && a.ArrayElem().Width() >= 32 && a.ArrayElem().IsInteger():
			other = m.c.DenseArray(a.ArrayElem(), m.ints(a.IntValues()))
		case a.Kind() == ir.TypeAttr:
			other = m.c.TypeAttr(m.otherType(op, a.TypeValue()))
		case len(elems) > 0 && elems[0].Kind() == ir.IntegerAttr && elems[0].Type().IsInt(64):
			other = m.c.I64Array(m.ints(a.IntValues()))
		case len(elems) > 0:
			other = m.c.Array(pick(m, [][]ir.Attribute{elems[1:], append(elems[1:], elems[0]), append(elems, elems[0])}))
		case a.Def() != nil && len(a.Def().Params) == 1 && a.Def().Params[0].Enum != nil:
			value := pick(m, a.Def().Params[0].Enum.Cases).Value
			other = m.c.Define(a.Def(), m.c.I64(int64(value)).Node).AsAttr()
		}
	}
	op.SetAttr(e.Name(), other)
	return other != a
}

func (m *mutator) toggleAttr(op ir.Operation) bool {
	if len(op.Def().Schema.Attrs) == 0 {
		return false
	}
	name := pick(m, op.Def().Schema.Attrs).Name
	var value ir.Attribute
	if seen := m.attrs[name]; !op.HasAttr(name) && len(seen) > 0 {
		value = pick(m, seen)
	}
	changed := value != op.Attr(name)
	op.SetAttr(name, value)
	return changed
}

// changeOperands adds or drops an operand, and keeps the segment sizes in step.
func (m *mutator) changeOperands(op ir.Operation) bool {
	if op.Block().IsNil() {
		return false
	}
	operands, attrs, groups := op.Operands(), op.Attrs(), op.Def().Schema.Operands
	group, start, end := 0, 0, 0
	if len(groups) > 0 {
		group = m.IntN(len(groups))
		start, end = op.OperandRange(group)
	}
	switch {
	case start == end:
		operands = slices.Insert(operands, start, m.feed(op, pick(m, m.scalars)))
	case m.IntN(2) == 0:
		operands = slices.Insert(operands, start, operands[start])
	default:
		operands = slices.Delete(operands, start, start+1)
	}
	if op.Is(ir.OperandSegments) && groups[group].Arity != schema.Single {
		sizes := slices.Clone(attrs.Get(ir.OperandSegmentSizes).IntValues())
		sizes[group] += int64(len(operands) - op.NumOperands())
		attrs = attrs.With(ir.OperandSegmentSizes, m.c.DenseI32Array(sizes))
	}

	state := ir.State{Def: op.Def(), Operands: operands, Types: op.ResultTypes(), Regions: make([]ir.Region, op.NumRegions())}
	for i := range op.NumSuccessors() {
		state.Successors = append(state.Successors, op.Successor(i))
	}
	other := m.c.CreateWith(&state, attrs)
	op.Block().Insert(other, op)
	for i := range op.NumRegions() {
		other.Region(i).TakeBlocks(op.Region(i))
	}
	for i, v := range op.Results() {
		v.ReplaceAllUses(other.Result(i))
	}
	m.c.Discard(ir.Scrap{Ops: []ir.Operation{op}})
	return true
}

func (m *mutator) changeRegion(op ir.Operation) bool {
	if op.NumRegions() == 0 {
		return false
	}
	region := op.Region(m.IntN(op.NumRegions()))
	entry := region.Entry()
	switch n := m.IntN(5); {
	case entry.IsNil() || n == 0:
		region.Append(m.c.NewBlock())
	case n == 1:
		m.c.Discard(ir.Scrap{Blocks: slices.Collect(region.Blocks())})
	case n == 2:
		return !entry.IsEmpty() && entry.Last().Erase() == nil
	case n == 3 && entry.NumArgs() > 0:
		v := pick(m, entry.Args())
		v.SetType(m.otherType(op, v.Type()))
	default:
		entry.AddArg(pick(m, m.scalars), ir.Location{})
	}
	return true
}
