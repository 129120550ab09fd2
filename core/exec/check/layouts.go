package check

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/ir"
)

// mostRank is the highest rank at which the layout of an unranked memref can be checked.
const mostRank = 8

// A layout says where a memref's elements lie in its buffer.
type layout struct {
	offset         term
	shape, strides []term
}

// layoutOf returns the layout of a ranked memref.
func (c *checker) layoutOf(v ir.Value) layout {
	t := v.Type()
	strides, offset, ok := affine.StridesAndOffset(t)
	if !ok {
		c.refuse("with a layout that has no strides")
		strides = t.Shape()
	}
	types := slices.Repeat([]ir.Type{c.ctx.Index()}, 2+2*t.Rank())
	types[0] = c.ctx.MemRef(nil, t.Elem(), ir.Attribute{}, t.MemorySpace())
	parts := termsOf(c.create("memref.extract_strided_metadata", types, v).Results()[1:])
	for i, n := range slices.Concat([]int64{offset}, t.Shape(), strides) {
		if n != ir.Dynamic {
			parts[i] = constant(n)
		}
	}
	return layout{parts[0], parts[1 : 1+t.Rank()], parts[1+t.Rank():]}
}

// layoutAt returns the layout of an unranked memref that is known to have some rank.
func (c *checker) layoutAt(v ir.Value, rank int) layout {
	unknown := slices.Repeat([]int64{ir.Dynamic}, rank)
	t := c.ctx.MemRef(unknown, v.Type().Elem(), c.ctx.StridedLayout(ir.Dynamic, unknown), v.Type().MemorySpace())
	return c.layoutOf(c.compute("memref.cast", t, v).v)
}

// withLayout adds what body builds for the layout of any memref.
func (c *checker) withLayout(v ir.Value, body func(layout)) {
	if v.Type().HasRank() {
		body(c.layoutOf(v))
		return
	}
	rank := c.rank(v)
	c.require(c.compare(rank, ule, constant(mostRank)), OutOfBounds, "cannot be checked above rank %d", mostRank)
	for n := range mostRank + 1 {
		once := c.compute("arith.index_castui", c.ctx.Index(), c.compare(rank, eq, constant(int64(n))).v)
		c.each([]term{once}, nil, func([]term) { body(c.layoutAt(v, n)) })
	}
}

// isDense is whether the elements of a shape follow each other at a distance of step.
func (c *checker) isDense(shape, strides []term, step term) term {
	ok := yes
	for dim := len(shape) - 1; dim >= 0; dim-- {
		ok = c.and(ok, c.or(c.compare(shape[dim], eq, one), c.compare(strides[dim], eq, step)))
		step = c.mul(step, shape[dim])
	}
	return ok
}

// conform checks l against the static ones among some strides and an offset. No strides mean rows that follow each other.
func (c *checker) conform(l layout, strides []int64, offset int64) {
	ok := yes
	if strides == nil {
		ok = c.isDense(l.shape, l.strides, one)
	}
	for dim, stride := range strides {
		if stride != ir.Dynamic {
			ok = c.and(ok, c.isDense(l.shape[dim:dim+1], l.strides[dim:], constant(stride)))
		}
	}
	if offset != ir.Dynamic {
		ok = c.and(ok, c.compare(l.offset, eq, constant(offset)))
	}
	c.require(c.or(c.isEmpty(l.shape), ok), SizeMismatch, "needs other strides or another offset than the memref has")
}

// hasLayout checks l against the type of the result.
func (c *checker) hasLayout(l layout) {
	t := c.op.Result(0).Type()
	strides, offset, _ := affine.StridesAndOffset(t)
	if t.HasIdentityLayout() {
		strides = nil
	}
	c.conform(l, strides, offset)
}

func layoutCast(c *checker, op ir.Operation) {
	sameShapes(c, op)
	source, t := op.Operand(0), op.Result(0).Type()
	switch from := source.Type(); {
	case !t.HasRank() || op.Name() != "memref.cast": // a clone has a buffer of its own
	case !from.HasRank():
		c.hasLayout(c.layoutAt(source, t.Rank()))
	case from.Layout() != t.Layout():
		c.hasLayout(c.layoutOf(source))
	}
}

// reach returns the lowest and the highest position of a layout that is not empty, and makes exact false if those overflow.
func (c *checker) reach(l layout, exact *term) (low, high term) {
	low, high = l.offset, l.offset
	for dim, size := range l.shape {
		span := c.exactMul(c.sub(size, one), l.strides[dim], exact)
		back := zero
		if stride := l.strides[dim]; !stride.isConstant() {
			back = c.binary("arith.minsi", span, zero)
		} else if stride.n < 0 {
			back = span
		}
		lower, higher := c.add(low, back), c.add(high, c.sub(span, back))
		*exact = c.and(*exact, c.and(c.compare(lower, sle, low), c.compare(high, sle, higher)))
		low, high = lower, higher
	}
	return low, high
}

// AllocatedLayout returns the strides and the offset of a memref with a layout, if they alone say how much memory it needs.
func AllocatedLayout(t ir.Type) (strides []int64, offset int64, ok bool) {
	if !t.IsMemRef() || t.HasIdentityLayout() {
		return nil, 0, false
	}
	strides, offset, ok = affine.StridesAndOffset(t)
	return strides, offset, ok && slices.Min(append([]int64{offset}, strides...)) >= 0
}

// span checks that the result can be an array of its own with a layout, whose strides are not negative.
func (c *checker) span(l layout) {
	l.shape = slices.Clone(l.shape)
	for dim, size := range l.shape {
		if size.isConstant() {
			l.shape[dim] = constant(max(size.n, 1))
		} else {
			l.shape[dim] = c.binary("arith.maxsi", size, one)
		}
	}
	ok := yes
	_, last := c.reach(l, &ok)
	most := constant(mostBytes / bytesOf(c.op.Result(0).Type().Elem()))
	c.require(c.and(ok, c.compare(last, ult, most)), OutOfBounds, "has sizes too large for any memory")
}

// reinterpretation keeps the result within the earliest memref that its source is plainly a view of.
// A memref does not know how large its buffer is.
func reinterpretation(c *checker, op ir.Operation) {
	l := layout{listOf(op, "offsets")[0], listOf(op, "sizes"), listOf(op, "strides")}
	c.allocate(l.shape)
	c.gives(l.shape)
	c.hasLayout(l)
	ok := yes
	low, high := c.reach(l, &ok)
	empty := c.isEmpty(l.shape)
	c.withLayout(origin(op.Operand(0)), func(whole layout) {
		ok := c.and(ok, c.not(c.isEmpty(whole.shape)))
		first, last := c.reach(whole, &ok)
		ok = c.and(ok, c.and(c.compare(first, sle, low), c.compare(high, sle, last)))
		c.require(c.or(empty, ok), OutOfBounds, "reaches outside of its source")
	})
}

func origin(v ir.Value) ir.Value {
	// Unreachable code may be a cycle of views.
	for steps := 0; !v.IsArgument() && steps < 1000; steps++ {
		switch v.Op().Name() {
		case "memref.subview", "memref.cast", "memref.reinterpret_cast", "memref.extract_strided_metadata", "memref.reshape",
			"memref.expand_shape", "memref.collapse_shape", "memref.transpose", "memref.assume_alignment":
			v = v.Op().Operand(0)
		default:
			return v
		}
	}
	return v
}

func byteView(c *checker, op ir.Operation) {
	bytes := c.allocate(mixed(op.Result(0).Type().Shape(), op.Values("sizes")))
	ok := c.fits(termOf(op.Operand(1)), bytes, c.size(op.Operand(0), 0))
	c.require(ok, OutOfBounds, "reaches outside of its source")
}
