package dialect_test

import (
	"cmp"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"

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
	marks   []ir.NamedAttr            // discardable attributes of dialects
	nests   []ir.Operation            // operations in whose regions others may be put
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
		if strings.Contains(e.Name(), ".") && !m.known[e] {
			m.known[e], m.marks = true, append(m.marks, e)
		}
	}
	if op.NumRegions() > 0 && !op.Region(0).IsEmpty() && !m.known[op.Name()] {
		m.known[op.Name()], m.nests = true, append(m.nests, op)
	}
}

// mutate changes op, which it may replace, and says how.
// Some rules need two changes to break, so it makes two now and then.
func (m *mutator) mutate(op ir.Operation) string {
	first := ""
	if m.IntN(4) == 0 && pick(m, []func(ir.Operation) bool{m.retypeAll, m.toggleAttr})(op) {
		first = "a first change and "
	}
	for {
		change := pick(m, []struct {
			name  string
			apply func(ir.Operation) bool
		}{
			{"operand type", m.retypeOperand}, {"operand type", m.retypeOperand}, {"result type", m.retypeResult},
			{"all of one type", m.retypeAll}, {"attribute", m.changeAttr}, {"attribute", m.changeAttr},
			{"attribute presence", m.toggleAttr}, {"operand count", m.changeOperands}, {"region", m.changeRegion},
			{"result count", m.changeResults}, {"operand", m.changeOperand},
			{"surroundings", m.changeSurroundings},
		})
		if change.apply(op) {
			return first + change.name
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
		switch n, seen := m.IntN(4), m.types[op.Def().Dialect.Name()]; {
		case n == 3:
			other = m.variant(t)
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

// variant returns t with something other than its sizes or elements changed.
func (m *mutator) variant(t ir.Type) ir.Type {
	c, shape, elem := m.c, t.Shape(), t.ElemOrSelf()
	kinds := []ir.Type{
		elem, c.Complex(elem), c.Vector(shape, elem, nil), c.Vector([]int64{2}, elem, nil), c.Vector([]int64{4}, elem, []bool{true}),
		c.Tensor(shape, elem, ir.Attribute{}), c.UnrankedTensor(elem), c.MemRef(shape, elem, ir.Attribute{}, ir.Attribute{}),
	}
	switch {
	case m.IntN(3) == 0:
	case t.IsVector() && len(shape) > 0:
		scalable, i := make([]bool, len(shape)), m.IntN(len(shape))
		copy(scalable, t.ScalableDims())
		scalable[i] = !scalable[i]
		return c.Vector(shape, elem, scalable)
	case t.IsTensor():
		return pick(m, []ir.Type{c.Tensor(shape, elem, c.Str("encoding")), c.UnrankedTensor(elem)})
	case t.IsMemRef():
		space := c.AttrLiteral(pick(m, []string{"1", "3", `"space"`, "#gpu.address_space<workgroup>", "#gpu.address_space<private>"}))
		strides := make([]int64, len(shape))
		for i := range strides {
			strides[i] = pick(m, []int64{1, 1, 2, ir.Dynamic})
		}
		layouts := []ir.Attribute{c.StridedLayout(pick(m, []int64{0, 2, ir.Dynamic}), strides), m.otherMap(c.IdentityMap(len(shape)))}
		return pick(m, []ir.Type{
			c.MemRef(shape, elem, t.Layout(), space), c.UnrankedMemRef(elem, t.MemorySpace()),
			c.MemRef(shape, elem, layouts[0], t.MemorySpace()), c.MemRef(shape, elem, layouts[1], t.MemorySpace()),
		})
	}
	return pick(m, kinds)
}

// otherMap returns a map like old with one more input, or with a result changed,
// dropped or repeated.
func (m *mutator) otherMap(old ir.AffineMap) ir.Attribute {
	dims, symbols, results := old.NumDims(), old.NumSymbols(), slices.Clone(old.Results())
	switch n, i := m.IntN(8), m.IntN(max(len(results), 1)); {
	case n == 0:
		symbols++
	case n == 1 || dims == 0 || len(results) == 0:
		dims++
	case n == 2:
		results = slices.Delete(results, i, i+1)
	case n == 3:
		results = slices.Insert(results, i, results[i])
	default:
		dim, two := m.c.Dim(m.IntN(dims)), m.c.Constant(2)
		results[i] = pick(m, []ir.AffineExpr{dim, dim, m.c.Constant(0), two, results[i].Add(dim), results[i].Mul(two), results[i].Mod(two)})
	}
	return m.c.AffineMap(dims, symbols, results).AsAttr()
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
	other := pick(m, m.attrs[e.Name()])
	if e.Name() == ir.OperandSegmentSizes || m.IntN(3) > 0 {
		other = cmp.Or(m.otherAttr(op, e.Value), other)
	}
	op.SetAttr(e.Name(), other)
	return other != e.Value
}

// otherAttr returns an attribute that differs little from a, or nil.
func (m *mutator) otherAttr(op ir.Operation, a ir.Attribute) ir.Attribute {
	switch elems := slices.Clone(a.Elems()); {
	case a.Kind() == ir.IntegerAttr:
		return m.c.Integer(a.Type(), m.integer(a.Int()))
	case a.Kind() == ir.DenseArrayAttr && a.ArrayElem().Width() >= 32 && a.ArrayElem().IsInteger():
		return m.c.DenseArray(a.ArrayElem(), m.ints(a.IntValues()))
	case a.Kind() == ir.DenseElementsAttr && a.Type().Rank() == 1 && a.Type().Elem().IsInteger() && a.Type().NumElements() < 16:
		values := m.ints(a.IntValues())
		return m.c.DenseInts(m.c.Tensor([]int64{int64(len(values))}, a.Type().Elem(), ir.Attribute{}), values)
	case a.Kind() == ir.TypeAttr:
		return m.c.TypeAttr(m.otherType(op, a.TypeValue()))
	case a.Kind() == ir.AffineMapAttr:
		return m.otherMap(a.AffineMap())
	case len(elems) > 0 && elems[0].Kind() == ir.IntegerAttr && elems[0].Type().IsInt(64):
		return m.c.I64Array(m.ints(a.IntValues()))
	case len(elems) > 0 && m.IntN(2) == 0:
		i := m.IntN(len(elems))
		elems[i] = cmp.Or(m.otherAttr(op, elems[i]), m.c.Unit())
		return m.c.Array(elems)
	case len(elems) > 0:
		return m.c.Array(pick(m, [][]ir.Attribute{elems[1:], append(elems[1:], elems[0]), append(elems, elems[0])}))
	case a.Def() != nil && len(a.Def().Params) == 1 && a.Def().Params[0].Enum != nil:
		value := pick(m, a.Def().Params[0].Enum.Cases).Value
		return m.c.Define(a.Def(), m.c.I64(int64(value)).Node).AsAttr()
	}
	return ir.Attribute{}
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
	m.rebuild(op, operands, op.ResultTypes(), attrs)
	return true
}

// changeOperand has op use another of its operands, or an argument of its block,
// in the place of one.
func (m *mutator) changeOperand(op ir.Operation) bool {
	if op.NumOperands() == 0 {
		return false
	}
	i, v := m.IntN(op.NumOperands()), pick(m, append(op.Operands(), op.Block().Args()...))
	changed := v != op.Operand(i)
	op.SetOperand(i, v)
	return changed
}

// changeResults adds a result, or drops the last if it is unused.
func (m *mutator) changeResults(op ir.Operation) bool {
	if op.Block().IsNil() {
		return false
	}
	types := op.ResultTypes()
	if n := len(types); n > 0 && !op.Result(n-1).HasUses() && m.IntN(2) == 0 {
		types = types[:n-1]
	} else {
		types = append(types, pick(m, append(op.OperandTypes(), pick(m, m.scalars))))
	}
	m.rebuild(op, op.Operands(), types, op.Attrs())
	return true
}

// rebuild replaces op with one that has its regions and successors.
func (m *mutator) rebuild(op ir.Operation, operands []ir.Value, types []ir.Type, attrs ir.Attribute) {
	state := ir.State{Def: op.Def(), Operands: operands, Types: types, Regions: make([]ir.Region, op.NumRegions())}
	for i := range op.NumSuccessors() {
		state.Successors = append(state.Successors, op.Successor(i))
	}
	other := m.c.CreateWith(&state, attrs)
	op.Block().Insert(other, op)
	for i := range op.NumRegions() {
		other.Region(i).TakeBlocks(op.Region(i))
	}
	for i := range min(op.NumResults(), len(types)) {
		op.Result(i).ReplaceAllUses(other.Result(i))
	}
	m.c.Discard(ir.Scrap{Ops: []ir.Operation{op}})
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

var literal = regexp.MustCompile(`\b(?:bf|[fi])?\d+\b|\b\d+x|\b(?:true|false)\b`)

// respell returns the text of a dialect's type or attribute that op has, and that
// text with a number, a boolean or a scalar type changed. Working on text reaches
// the types and attributes that are themselves invalid. Both are "" if op has none.
func (m *mutator) respell(op ir.Operation) (old, changed string) {
	nodes := ir.Nodes(append(op.OperandTypes(), op.ResultTypes()...))
	for _, e := range op.Attrs().Entries() {
		nodes = append(nodes, cmp.Or(e.Value.TypeValue().Node, e.Value.Node))
	}
	nodes = slices.DeleteFunc(slices.Clone(nodes), func(n ir.Node) bool { return n.Def() == nil || !literal.MatchString(n.String()) })
	if len(nodes) == 0 {
		return "", ""
	}
	old = pick(m, nodes).String()
	at := pick(m, literal.FindAllStringIndex(old, -1))
	word := strings.TrimSuffix(old[at[0]:at[1]], "x")
	other := pick(m, m.scalars).String()
	if n, err := strconv.ParseInt(word, 10, 64); err == nil {
		other = strconv.FormatInt(m.integer(n), 10)
	} else if truth, err := strconv.ParseBool(word); err == nil {
		other = strconv.FormatBool(!truth)
	}
	return old, old[:at[0]] + other + old[at[0]+len(word):]
}
