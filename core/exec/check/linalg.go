package check

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/affine"
	"github.com/mlirkit/mlirkit/core/dialect/linalg"
	"github.com/mlirkit/mlirkit/core/ir"
)

// structured checks the operands' sizes once, so that the loops need no checks.
func structured(c *checker, op ir.Operation) {
	maps := linalg.IndexingMaps(op)
	if len(maps) == 0 {
		return
	}
	// A loop is as long as the first dimension that it alone indexes.
	loops := make([]term, maps[0].AffineMap().NumDims())
	for i, m := range maps {
		for dim, e := range m.AffineMap().Results() {
			if e.Kind() != ir.AffineDim {
				continue
			}
			size, loop := c.size(op.Operand(i), dim), e.Position()
			if loops[loop] == nil {
				loops[loop] = size
			}
			c.require(c.compare(size, eq, loops[loop]), SizeMismatch,
				"has an operand #%d whose dimension %d differs from an earlier one", i, dim)
		}
	}
	for i, m := range maps {
		for dim, e := range m.AffineMap().Results() {
			if e.Kind() != ir.AffineDim {
				c.window(e, loops, i, dim)
			}
		}
	}
}

// window checks that e stays within a dimension of an operand for all iterations of the loops.
func (c *checker) window(e ir.AffineExpr, loops []term, operand, dim int) {
	size, empty := c.size(c.op.Operand(operand), dim), c.isEmpty(loops)
	require := func(ok term) {
		c.require(c.or(empty, ok), OutOfBounds, "is out of bounds in dimension %d of operand #%d", dim, operand)
	}
	l := layout{offset: zero, shape: slices.Clone(loops), strides: slices.Repeat([]term{zero}, len(loops))}
	isLinear := l.addLinear(e, 1)
	for loop := range loops {
		if !affine.UsesDim(loop, e) {
			l.shape[loop] = one
		} else if !isLinear {
			l.shape[loop] = c.choose(empty, zero, loops[loop])
		}
	}
	if !isLinear {
		// With a division, the extremes need not be at the corners.
		c.each(l.shape, nil, func(at []term) { require(c.fits(c.evaluate(e, at, nil), one, size)) })
		return
	}
	ok := yes
	low, high := c.reach(l, &ok)
	require(c.and(ok, c.and(c.compare(zero, sle, low), c.compare(high, slt, size))))
}

// addLinear adds factor times e to the constant offset and strides, if e is linear.
func (l *layout) addLinear(e ir.AffineExpr, factor int64) bool {
	switch e.Kind() {
	case ir.AffineDim:
		l.strides[e.Position()] = constant(l.strides[e.Position()].n + factor)
		return true
	case ir.AffineAdd:
		return l.addLinear(e.LHS(), factor) && l.addLinear(e.RHS(), factor)
	case ir.AffineMul:
		n, ok := e.RHS().Const()
		return ok && l.addLinear(e.LHS(), factor*n)
	}
	n, ok := e.Const()
	l.offset = constant(l.offset.n + factor*n)
	return ok
}

func packing(c *checker, op ir.Operation) {
	plain, packed := c.shape(op.Operand(0)), c.shape(op.Operand(1))
	mustDivide := op.Name() == "linalg.pack" && op.Value("padding_value").IsNil()
	if op.Name() == "linalg.unpack" {
		plain, packed = packed, plain
	}
	for i, tile := range listOf(op, "inner_tiles") {
		dim := int(op.Attr("inner_dims_pos").Ints()[i])
		c.positiveDivisor(tile)
		c.agree(tile, packed[len(plain)+i], len(plain)+i)
		var tiles term
		if size := plain[dim]; size.isConstant() && tile.isConstant() && tile.n > 0 {
			tiles = constant(size.n/tile.n + min(size.n%tile.n, 1))
		} else {
			tiles = c.binary("arith.ceildivui", size, tile)
		}
		if mustDivide {
			c.require(c.compare(c.mul(tiles, tile), eq, plain[dim]), SizeMismatch, "needs padding in dimension %d", dim)
		}
		plain[dim] = tiles
	}
	order := op.Attr("outer_dims_perm")
	for i := range plain {
		dim := i
		if !order.IsNil() && len(order.Ints()) > 0 {
			dim = int(order.Ints()[i])
		}
		c.agree(plain[dim], packed[i], i)
	}
}
