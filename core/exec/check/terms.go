package check

import (
	"math"

	"github.com/mlirkit/mlirkit/core/ir"
)

// A term is an integer or a condition: a value, or else the constant n. Where a vector
// meets a scalar or a constant, that stands for each lane.
//
// It is a pointer because passing one word takes much less code. Only 0 and 1 are unique.
type term = *termData

type termData struct {
	v ir.Value
	n int64
}

var (
	zero, one = &termData{}, &termData{n: 1}
	no, yes   = zero, one
)

//go:noinline
func constant(n int64) term {
	switch n {
	case 0:
		return zero
	case 1:
		return one
	}
	return &termData{n: n}
}

//go:noinline
func computed(v ir.Value) term { return &termData{v: v} }

func (x *termData) isConstant() bool { return x.v.IsNil() }

// termOf sees through a constant index.
func termOf(v ir.Value) term {
	if !v.IsArgument() && v.Type().IsIndex() && v.Op().Has("ConstantLike") {
		if a := v.Op().Attr("value"); a.Kind() == ir.IntegerAttr {
			return constant(a.Int())
		}
	}
	return computed(v)
}

// mixed returns a list whose dynamic entries are the values, in order.
func mixed(static []int64, values []ir.Value) []term {
	terms := make([]term, len(static))
	for i, n := range static {
		if terms[i] = constant(n); n == ir.Dynamic {
			terms[i], values = termOf(values[0]), values[1:]
		}
	}
	return terms
}

// listOf returns the list that op keeps in the operands of a name and in the attribute static_name.
func listOf(op ir.Operation, name string) []term {
	return mixed(op.Attr("static_"+name).Ints(), op.Values(name))
}

func termsOf(values []ir.Value) []term {
	terms := make([]term, len(values))
	for i, v := range values {
		terms[i] = termOf(v)
	}
	return terms
}

func (c *checker) create(name string, results []ir.Type, operands ...ir.Value) ir.Operation {
	s := ir.State{Def: c.ctx.OpDef(name), Loc: c.op.Loc(), Operands: operands, Types: results}
	switch name {
	case "scf.for":
		s.Regions = make([]ir.Region, 1)
	case "scf.if":
		s.Regions = make([]ir.Region, 2)
	}
	op := c.ctx.Create(&s)
	c.before.Block().Insert(op, c.before)
	return op
}

// compute adds an operation with one result.
//
//go:noinline
func (c *checker) compute(name string, t ir.Type, operands ...ir.Value) term {
	return computed(c.create(name, []ir.Type{t}, operands...).Result(0))
}

// value returns x as a value of type t.
func (c *checker) value(x term, t ir.Type) ir.Value {
	if x.isConstant() {
		n := x.n
		x = c.compute("arith.constant", t.ElemOrSelf())
		x.v.Op().SetAttr("value", c.ctx.Integer(t.ElemOrSelf(), n))
	}
	if x.v.Type() != t {
		x = c.compute("vector.broadcast", t, x.v)
	}
	return x.v
}

//go:noinline
func (c *checker) index(x term) ir.Value { return c.value(x, c.ctx.Index()) }

// like returns the scalar or vector type with t's shape and another element.
func like(t, element ir.Type) ir.Type {
	if t.IsVector() {
		return t.WithElem(element)
	}
	return element
}

// asIndex converts signed integers.
func (c *checker) asIndex(x term) term {
	t := x.v.Type()
	if t.ElemOrSelf().IsIndex() {
		return x
	}
	if !t.ElemOrSelf().IsSignless() {
		c.refuse("with indices that are not signless")
	}
	return c.compute("arith.index_cast", like(t, c.ctx.Index()), x.v)
}

// pair returns two terms as values of one type. Two constants are indices.
func (c *checker) pair(a, b term) (x, y ir.Value, t ir.Type) {
	t = c.ctx.Index()
	if !a.isConstant() {
		t = a.v.Type()
	}
	if !b.isConstant() && !t.IsVector() {
		t = b.v.Type()
	}
	return c.value(a, t), c.value(b, t), t
}

func (c *checker) binary(name string, a, b term) term {
	x, y, t := c.pair(a, b)
	return c.compute(name, t, x, y)
}

func (c *checker) add(a, b term) term {
	switch {
	case a.isConstant() && b.isConstant():
		return constant(a.n + b.n)
	case a == zero:
		return b
	case b == zero:
		return a
	}
	return c.binary("arith.addi", a, b)
}

func (c *checker) sub(a, b term) term {
	if b.isConstant() {
		return c.add(a, constant(-b.n))
	}
	return c.binary("arith.subi", a, b)
}

// mul wraps around.
func (c *checker) mul(a, b term) term {
	switch {
	case a.isConstant() && b.isConstant():
		return constant(a.n * b.n)
	case a == one:
		return b
	case b == one:
		return a
	}
	return c.binary("arith.muli", a, b)
}

// exactMul is mul for indices, and makes exact false if the product overflows.
func (c *checker) exactMul(a, b term, exact *term) term {
	if a == one || b == one || a.isConstant() && b.isConstant() && math.Abs(float64(a.n)*float64(b.n)) < 1<<62 {
		return c.mul(a, b)
	}
	x, y, t := c.pair(a, b)
	halves := c.create("arith.mulsi_extended", []ir.Type{t, t}, x, y)
	low, high := computed(halves.Result(0)), computed(halves.Result(1))
	*exact = c.and(*exact, c.compare(high, eq, c.binary("arith.shrsi", low, constant(63))))
	return low
}

// A predicate has the number that arith.cmpi gives it.
type predicate int64

const (
	eq  predicate = 0
	ne  predicate = 1
	slt predicate = 2
	sle predicate = 3
	ult predicate = 6
	ule predicate = 7
)

func (c *checker) compare(a term, p predicate, b term) term {
	if *a != *b && !(a.isConstant() && b.isConstant()) {
		x, y, t := c.pair(a, b)
		result := c.compute("arith.cmpi", like(t, c.ctx.Int(1)), x, y)
		result.v.Op().SetAttr("predicate", c.ctx.I64(int64(p)))
		return result
	}
	holds := a.n < b.n
	switch {
	case *a == *b:
		holds = p == eq || p == sle || p == ule
	case p <= ne:
		holds = p == ne
	case p >= ult:
		holds = uint64(a.n) < uint64(b.n)
	}
	if holds {
		return yes
	}
	return no
}

func (c *checker) and(a, b term) term { return c.connect("arith.andi", yes, a, b) }
func (c *checker) or(a, b term) term  { return c.connect("arith.ori", no, a, b) }
func (c *checker) not(a term) term    { return c.compare(a, eq, no) }

func (c *checker) connect(name string, neutral, a, b term) term {
	if b.isConstant() {
		a, b = b, a
	}
	switch {
	case a == neutral:
		return b
	case a.isConstant():
		return a
	}
	return c.binary(name, a, b)
}

// fits is whether count elements from start on lie within size, which is not negative.
func (c *checker) fits(start, count, size term) term {
	if count == one {
		return c.compare(start, ult, size)
	}
	return c.and(c.compare(count, ule, size), c.compare(start, ule, c.sub(size, count)))
}

// loop adds what body builds for each index below count. A loop whose start is not nil
// carries an index: body is given it and returns the next, and loop returns the last.
func (c *checker) loop(count, start term, body func(i, carried term) term) term {
	operands := []ir.Value{c.index(zero), c.index(count), c.index(one)}
	if start != nil {
		operands = append(operands, c.index(start))
	}
	loop, block, outside := c.create("scf.for", ir.TypesOf(operands[3:]), operands...), c.ctx.NewBlock(), c.before
	loop.Region(0).Append(block)
	for range operands[2:] {
		block.AddArg(c.ctx.Index(), c.op.Loc())
	}
	// The terminator's operand is a stand-in until the body is there.
	c.before = c.create("scf.yield", nil, operands[3:]...)
	c.before.Detach()
	block.Append(c.before)
	next := body(computed(block.Arg(0)), computed(block.Arg(block.NumArgs()-1)))
	if start != nil {
		c.before.SetOperand(0, c.index(next))
		next = computed(loop.Result(0))
	}
	c.before = outside
	return next
}

// choose returns one of two indices.
func (c *checker) choose(condition, then, otherwise term) term {
	switch condition {
	case yes:
		return then
	case no:
		return otherwise
	}
	return c.compute("arith.select", c.ctx.Index(), condition.v, c.index(then), c.index(otherwise))
}

// each adds what body builds for each position in a shape, which follows those in outer.
// The outer loops of an empty shape, which may be very long, do not run.
func (c *checker) each(shape, outer []term, body func(at []term)) {
	switch {
	case len(shape) == 0:
		body(outer)
	case shape[0] == one:
		c.each(shape[1:], append(outer, zero), body)
	default:
		c.loop(c.choose(c.isEmpty(shape[1:]), zero, shape[0]), nil, func(i, _ term) term {
			c.each(shape[1:], append(outer, i), body)
			return zero
		})
	}
}
