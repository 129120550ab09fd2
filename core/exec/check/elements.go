package check

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/ir"
)

func (c *checker) inBounds(ok term, dim int) {
	c.require(ok, OutOfBounds, "is out of bounds in dimension %d", dim)
}

// arrayOf returns the operand that op's indices apply to, which stands just before them.
func arrayOf(op ir.Operation) ir.Value {
	group, _, _ := op.Def().Group("indices")
	start, _ := op.OperandRange(group)
	return op.Operand(start - 1)
}

func element(c *checker, op ir.Operation) {
	c.access(arrayOf(op), axesAt(termsOf(op.Values("indices"))), ir.Value{})
}

func slice(c *checker, op ir.Operation) {
	whole, part := op.Operand(0), ir.Value{}
	if op.Name() != "tensor.extract_slice" && op.Name() != "memref.subview" {
		whole, part = op.Operand(1), whole
	}
	offsets, sizes, strides := listOf(op, "offsets"), listOf(op, "sizes"), listOf(op, "strides")
	repeats, next := false, 0
	for dim, size := range sizes {
		c.require(c.compare(zero, sle, size), SizeMismatch, "has a negative size")
		// The part lacks some dimensions whose static size is 1.
		if !part.IsNil() && next < part.Type().Rank() && part.Type().Shape()[next] == op.Attr("static_sizes").Ints()[dim] {
			c.agree(size, c.size(part, next), dim)
			next++
		}
		repeats = repeats || !strides[dim].isConstant() || strides[dim] == zero
	}
	empty := c.isEmpty(sizes)
	for dim, first := range offsets {
		ok, bound := yes, c.size(whole, dim)
		if strides[dim] == one {
			ok = c.fits(first, sizes[dim], bound)
		} else {
			last := c.add(first, c.exactMul(c.sub(sizes[dim], one), strides[dim], &ok))
			ok = c.and(ok, c.and(c.fits(first, one, bound), c.fits(last, one, bound)))
		}
		c.inBounds(c.or(empty, ok), dim)
	}
	if repeats && part.IsNil() {
		c.allocate(sizes)
	}
}

// coordinates checks tensor.gather and tensor.scatter, whose indices hold coordinates along their last dimension.
func coordinates(c *checker, op ir.Operation) {
	whole, indices, dims := op.Operand(0), op.Value("indices"), op.Attr("gather_dims")
	outer := c.shape(indices)
	outer = outer[:len(outer)-1]
	if dims.IsNil() {
		whole, dims = op.Operand(1), op.Attr("scatter_dims")
		shape, keepsUnits := slices.Clone(outer), op.Operand(0).Type().Rank() == len(outer)+whole.Type().Rank()
		for dim, size := range c.shape(whole) {
			if !slices.Contains(dims.Ints(), int64(dim)) {
				shape = append(shape, size)
			} else if keepsUnits {
				shape = append(shape, one)
			}
		}
		for dim, size := range shape {
			c.agree(size, c.size(op.Operand(0), dim), dim)
		}
	}
	c.each(outer, nil, func(at []term) {
		for i, dim := range dims.Ints() {
			index := c.asIndex(c.load(indices, append(at, constant(int64(i)))...))
			c.inBounds(c.fits(index, one, c.size(whole, int(dim))), int(dim))
		}
	})
}
