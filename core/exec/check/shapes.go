package check

import (
	"math/bits"

	"github.com/mlirkit/mlirkit/core/ir"
)

// mostBytes bounds an array far above any memory, and so far below 2^63 that a few sizes can be added.
const mostBytes = 1 << 60

func isArray(t ir.Type) bool { return t.IsTensor() || t.IsMemRef() }

// ask adds the operation of the tensor dialect, or else of the memref dialect, whose result is an index.
func (c *checker) ask(name string, operands ...ir.Value) term {
	if operands[0].Type().IsTensor() {
		return c.compute("tensor."+name, c.ctx.Index(), operands...)
	}
	return c.compute("memref."+name, c.ctx.Index(), operands...)
}

func (c *checker) rank(v ir.Value) term {
	if v.Type().HasRank() {
		return constant(int64(v.Type().Rank()))
	}
	return c.ask("rank", v)
}

// size returns a dimension of a tensor, a memref or a vector.
func (c *checker) size(v ir.Value, dim int) term {
	t := v.Type()
	if !t.HasRank() || t.Shape()[dim] == ir.Dynamic {
		return c.ask("dim", v, c.index(constant(int64(dim))))
	}
	size := constant(t.Shape()[dim])
	if t.IsVector() && t.IsScalableDim(dim) {
		return c.mul(size, c.compute("vector.vscale", c.ctx.Index()))
	}
	return size
}

func (c *checker) shape(v ir.Value) []term {
	shape := make([]term, v.Type().Rank())
	for i := range shape {
		shape[i] = c.size(v, i)
	}
	return shape
}

func (c *checker) load(v ir.Value, at ...term) term {
	name, operands := "memref.load", []ir.Value{v}
	if v.Type().IsTensor() {
		name = "tensor.extract"
	}
	for _, i := range at {
		operands = append(operands, c.index(i))
	}
	return c.compute(name, v.Type().Elem(), operands...)
}

func (c *checker) isEmpty(shape []term) term {
	empty := no
	for _, size := range shape {
		empty = c.or(empty, c.compare(size, eq, zero))
	}
	return empty
}

func (c *checker) agree(a, b term, dim int) {
	c.require(c.compare(a, eq, b), SizeMismatch, "has sizes that differ in dimension %d", dim)
}

// gives checks the shape of the result against the static sizes of its type.
func (c *checker) gives(shape []term) {
	for i, size := range c.op.Result(0).Type().Shape() {
		if size != ir.Dynamic {
			c.agree(shape[i], constant(size), i)
		}
	}
}

// sameShapes checks that the tensors and memrefs among the operands and results have one shape.
func sameShapes(c *checker, op ir.Operation) {
	var first ir.Value
	for i, v := range append(op.Operands(), op.Results()...) {
		t, isResult := v.Type(), i >= op.NumOperands()
		switch {
		case !isArray(t) || v == first:
			continue
		case first.IsNil():
			first = v
			continue
		case isResult && (!t.HasRank() || t == first.Type()):
			continue
		}
		rank := c.rank(v)
		c.require(c.compare(c.rank(first), eq, rank), SizeMismatch, "has ranks that differ")
		if !t.HasRank() {
			c.loop(rank, nil, func(dim, _ term) term {
				same := c.compare(c.ask("dim", first, dim.v), eq, c.ask("dim", v, dim.v))
				c.require(same, SizeMismatch, "has sizes that differ")
				return zero
			})
			continue
		}
		for dim, size := range t.Shape() {
			if !isResult || size != ir.Dynamic {
				c.agree(c.size(first, dim), c.size(v, dim), dim)
			}
		}
	}
}

// bytesOf returns the distance between two elements of type t in memory.
func bytesOf(t ir.Type) int64 {
	count, width := int64(1), int64(64)
	switch {
	case t.Kind() == ir.ComplexType:
		return 2 * bytesOf(t.Elem())
	case t.Kind() == ir.MemRefType:
		return 24 + 16*int64(t.Rank())
	case t.IsMemRef():
		return 16
	case t.ElemOrSelf().IsIntOrFloat():
		width = int64(t.ElemOrSelf().Width())
	}
	if t.IsVector() && t.Rank() > 0 {
		row := t.Shape()[t.Rank()-1]
		count, width = t.NumElements()/row, width*row
	}
	return count << bits.Len64(uint64(max(width-1, 0)/8))
}

// volume checks that the result can have a shape, and returns unit times its number of elements.
func (c *checker) volume(shape []term, unit int64) term {
	total, exact := constant(unit), yes
	for _, size := range shape {
		c.require(c.compare(zero, sle, size), SizeMismatch, "has a negative size")
		total = c.exactMul(total, size, &exact)
	}
	c.require(c.and(exact, c.compare(total, ult, constant(mostBytes))), OutOfBounds, "has sizes too large for any memory")
	return total
}

// allocate checks that the result can be an array of its own with a shape, and returns its bytes.
func (c *checker) allocate(shape []term) term {
	return c.volume(shape, bytesOf(c.op.Result(0).Type().Elem()))
}

func allocation(c *checker, op ir.Operation) {
	t, sizes := op.Result(0).Type(), op.Operands()
	switch op.Name() {
	case "tensor.splat", "memref.realloc":
		sizes = sizes[1:]
	case "gpu.alloc":
		sizes = op.Values("dynamicSizes")
	case "bufferization.alloc_tensor":
		if !op.Value("copy").IsNil() {
			return
		}
	}
	shape := mixed(t.Shape(), sizes)
	c.allocate(shape)
	if strides, offset, ok := AllocatedLayout(t); ok {
		c.span(layout{constant(offset), shape, mixed(strides, nil)})
	}
}

func dimension(c *checker, op ir.Operation) {
	ok := c.compare(termOf(op.Operand(1)), ult, c.rank(op.Operand(0)))
	c.require(ok, OutOfBounds, "asks for a dimension that its operand lacks")
}

func reassociation(c *checker, op ir.Operation) {
	source, groups := op.Operand(0), op.Attr("reassociation").Elems()
	shape := c.shape(source)
	if op.HasAttr("static_output_shape") {
		parts := listOf(op, "output_shape")
		c.gives(parts)
		for dim, group := range groups {
			n := len(group.Elems())
			c.agree(c.volume(parts[:n], 1), shape[dim], dim)
			parts = parts[n:]
		}
		return
	}
	if source.Type().IsTensor() || source.Type().HasIdentityLayout() {
		return
	}
	l := c.layoutOf(source)
	empty, end := c.isEmpty(shape), 0
	for _, group := range groups {
		start := end
		end += len(group.Elems())
		last := end - 1
		for last > start && shape[last] == one {
			last--
		}
		c.require(c.or(empty, c.isDense(shape[start:last+1], l.strides[start:], l.strides[last])),
			SizeMismatch, "joins dimensions that are not contiguous")
	}
}

func reshape(c *checker, op ir.Operation) {
	source, sizes, t := op.Operand(0), op.Operand(1), op.Result(0).Type()
	var wanted term
	if t.HasRank() {
		shape := make([]term, t.Rank())
		for i := range shape {
			shape[i] = c.asIndex(c.load(sizes, constant(int64(i))))
		}
		c.gives(shape)
		wanted = c.volume(shape, 1)
	} else {
		wanted = c.loop(c.size(sizes, 0), one, func(i, total term) term {
			return c.volume([]term{total, c.asIndex(c.load(sizes, i))}, 1)
		})
	}
	var count term
	if source.Type().HasRank() {
		count = c.volume(c.shape(source), 1)
	} else {
		count = c.loop(c.rank(source), one, func(i, total term) term { return c.mul(total, c.ask("dim", source, i.v)) })
		if source.Type().IsMemRef() {
			c.withLayout(source, func(l layout) { c.conform(l, nil, 0) })
		}
	}
	c.require(c.compare(count, eq, wanted), SizeMismatch, "changes the number of elements")
}

func pad(c *checker, op ir.Operation) {
	shape := c.shape(op.Operand(0))
	for _, side := range [...]string{"low", "high"} {
		for dim, amount := range listOf(op, side) {
			c.require(c.compare(amount, ult, constant(mostBytes)), SizeMismatch, "pads by a negative or huge amount")
			shape[dim] = c.add(shape[dim], amount)
		}
	}
	c.gives(shape)
	c.allocate(shape)
}

func concat(c *checker, op ir.Operation) {
	shape, along := c.shape(op.Operand(0)), int(op.Attr("dim").Int())
	for _, v := range op.Operands()[1:] {
		for dim, size := range c.shape(v) {
			if dim == along {
				shape[dim] = c.add(shape[dim], size)
				c.require(c.compare(zero, sle, shape[dim]), OutOfBounds, "has sizes too large for any memory")
			} else {
				c.agree(shape[dim], size, dim)
			}
		}
	}
	c.gives(shape)
	c.allocate(shape)
}
