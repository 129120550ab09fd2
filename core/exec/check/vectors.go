package check

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
)

// flat gives a vector one dimension, and leaves a scalar as it is.
func (c *checker) flat(v ir.Value) term {
	t := v.Type()
	if !t.IsVector() || t.Rank() == 1 {
		return computed(v)
	}
	if t.IsScalable() {
		c.refuse("on scalable vectors of several dimensions")
	}
	return c.compute("vector.shape_cast", c.ctx.Vector([]int64{t.NumElements()}, t.Elem(), nil), v)
}

func (c *checker) reduce(kind string, x term) term {
	x = c.compute("vector.reduction", x.v.Type().Elem(), x.v)
	x.v.Op().SetAttr("kind", c.ctx.AttrLiteral("#vector.kind<"+kind+">"))
	return x
}

// idle returns the lanes that a mask, which may be nil, or the vector.mask around the operation turns off.
func (c *checker) idle(mask ir.Value) term {
	idle := no
	for _, m := range [...]ir.Value{mask, c.mask} {
		if !m.IsNil() {
			idle = c.or(idle, c.not(c.flat(m)))
		}
	}
	return idle
}

// An axis is what an access covers in one dimension of an array.
type axis struct {
	start, count term
	padded       bool // what lies past the end is left alone
}

// axesAt returns the access to one element.
func axesAt(indices []term) []axis {
	axes := make([]axis, len(indices))
	for i, index := range indices {
		axes[i] = axis{start: index, count: one}
	}
	return axes
}

// access checks the elements that are read or written. A mask has a lane for each, in the array's order.
func (c *checker) access(array ir.Value, axes []axis, mask ir.Value) {
	idle := c.idle(mask)
	if idle != no {
		lane := c.compute("vector.step", idle.v.Type().WithElem(c.ctx.Index()))
		for dim := len(axes) - 1; dim >= 0; dim-- {
			a := &axes[dim]
			if a.count != one {
				a.start = c.add(a.start, c.binary("arith.remui", lane, a.count))
				lane, a.count = c.binary("arith.divui", lane, a.count), one
			}
		}
	}
	shape := c.shape(array)
	for dim, a := range axes {
		if a.padded {
			idle = c.or(idle, c.compare(shape[dim], sle, a.start))
		}
	}
	for dim, a := range axes {
		if a.padded {
			a.count = one
		}
		c.inBounds(c.or(idle, c.fits(a.start, a.count, shape[dim])), dim)
	}
}

// movedBy returns the vector that op reads or writes.
func movedBy(op ir.Operation) ir.Value {
	if op.NumResults() > 0 && op.Result(0).Type().IsVector() {
		return op.Result(0)
	}
	if op.Operand(0).Type().IsVector() {
		return op.Operand(0)
	}
	return op.Operand(op.NumOperands() - 1)
}

// block checks an access to a vector that lies along the last dimensions of an array.
func (c *checker) block(array ir.Value, indices []term, mask ir.Value) {
	axes := axesAt(indices)
	if !array.Type().Elem().IsVector() {
		shape := c.shape(movedBy(c.op))
		for i, count := range shape {
			if dim := len(axes) - len(shape) + i; dim >= 0 {
				axes[dim].count = count
			} else {
				c.require(c.compare(count, eq, one), OutOfBounds, "has more dimensions than its memref")
			}
		}
	}
	c.access(array, axes, mask)
}

// maskOf returns nil for an operation that has no mask of its own.
func maskOf(op ir.Operation) ir.Value {
	if _, _, ok := op.Def().Group("mask"); !ok {
		return ir.Value{}
	}
	return op.Value("mask")
}

func vectorAccess(c *checker, op ir.Operation) {
	c.block(arrayOf(op), termsOf(op.Values("indices")), maskOf(op))
}

func transfer(c *checker, op ir.Operation) {
	array, vector, axes := arrayOf(op), movedBy(op), axesAt(termsOf(op.Values("indices")))
	if array.Type().Elem().ElemOrSelf() != vector.Type().Elem() {
		c.refuse("between different element types")
	}
	inBounds := op.Attr("in_bounds").Elems()
	for i, e := range op.Attr("permutation_map").AffineMap().Results() {
		if e.Kind() == ir.AffineDim {
			a := &axes[e.Position()]
			a.count, a.padded = c.size(vector, i), !inBounds[i].Bool()
		}
	}
	c.access(array, axes, maskOf(op))
}

// scattered checks vector.gather and vector.scatter. Where rows follow each other, an index may lead into another row.
func scattered(c *checker, op ir.Operation) {
	array, idle := op.Operand(0), c.idle(maskOf(op))
	at, shape := termsOf(op.Values("offsets")), c.shape(array)
	if len(at) == 0 {
		at, shape = []term{zero}, []term{one}
	}
	last := len(at) - 1
	index, bound := c.add(at[last], c.asIndex(c.flat(op.Value("indices")))), shape[last]
	for dim := last - 1; dim >= 0; dim-- {
		c.inBounds(c.or(idle, c.fits(at[dim], one, shape[dim])), dim)
		if array.Type().IsTensor() || array.Type().HasIdentityLayout() {
			index, bound = c.add(index, c.mul(at[dim], bound)), c.mul(bound, shape[dim])
		}
	}
	c.inBounds(c.or(idle, c.fits(index, one, bound)), last)
}

// compressed checks operations that move as many elements in a row as that row of their mask has lanes set.
func compressed(c *checker, op ir.Operation) {
	array, mask := arrayOf(op), maskOf(op)
	shape := c.shape(mask)
	c.each(shape[:len(shape)-1], nil, func(row []term) {
		lanes := c.rowOf(mask, row)
		count := c.asIndex(c.reduce("add", c.compute("arith.extui", lanes.Type().WithElem(c.ctx.Int(32)), lanes)))
		at, sizes, idle := termsOf(op.Values("indices")), c.shape(array), c.compare(count, eq, zero)
		added := max(len(shape)-len(at), 0) // dimensions of one element, if the vector has more
		at, sizes = append(slices.Repeat([]term{zero}, added), at...), append(slices.Repeat([]term{one}, added), sizes...)
		for dim, start := range slices.Backward(at) {
			if i := dim - len(at) + len(shape); 0 <= i && i < len(row) {
				start = c.add(start, row[i])
			}
			c.inBounds(c.or(idle, c.fits(start, count, sizes[dim])), max(dim-added, 0))
			count = one
		}
	})
}

// rowOf returns the last dimension of a vector at a position in the others.
func (c *checker) rowOf(v ir.Value, at []term) ir.Value {
	if len(at) == 0 {
		return v
	}
	operands := []ir.Value{v}
	for _, i := range at {
		operands = append(operands, c.index(i))
	}
	row := c.compute("vector.extract", c.ctx.Vector(v.Type().Shape()[len(at):], v.Type().Elem(), nil), operands...).v
	row.Op().SetAttr("static_position", c.ctx.DenseI64Array(slices.Repeat([]int64{ir.Dynamic}, len(at))))
	return row
}

func position(c *checker, op ir.Operation) {
	dynamic := op.Values("dynamic_position")
	vector := op.Operand(op.NumOperands() - len(dynamic) - 1)
	static := op.Attr("static_position").Ints()
	for dim, index := range mixed(static, dynamic) {
		if static[dim] == ir.Dynamic {
			c.inBounds(c.fits(index, one, c.size(vector, dim)), dim)
		}
	}
}
