package compile

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/exec/code"
	"github.com/mlirkit/mlirkit/core/ir"
)

// newMatrixDescriptor compiles create_mem_desc, whose result is a pointer.
func (c *compiler) newMatrixDescriptor() *value {
	t, source := c.resultType(), c.operand(0)
	for dim, stride := range c.denseStrides(source.sizes) {
		if !source.sizes[dim].Is(1) && !code.Same(stride, source.strides[dim]) {
			c.refuse("needs a memref whose elements follow each other")
		}
	}
	return c.sourcePointer(t, c.op.Operand(0), t.Elem())
}

// A tiling is how a mem_desc lies in memory: block after block, each with its elements together.
// The same order of dimensions holds for the blocks and within them.
type tiling struct{ block, outerStrides, innerStrides []int64 }

func (c *compiler) tilingOf(t ir.Type) tiling {
	shape := t.Shape()
	setting := func(key string) []int64 {
		list := t.AttrParam("mem_layout").AttrParam("attrs").Get(key)
		isBad := func(a ir.Attribute) bool { return a.Kind() != ir.IntegerAttr || a.Int() < 1 || a.Int() > 1<<28 }
		if !list.IsNil() && (len(list.Elems()) != len(shape) || slices.ContainsFunc(list.Elems(), isBad)) {
			c.refuse("has a mem_layout whose %s is not a positive integer for each dimension", key)
		} else if list.IsNil() {
			return nil
		}
		return list.IntValues()
	}
	block, strides := setting("block"), setting("stride")
	if block == nil {
		block = shape
	}
	var order []int // from the dimension in which neighbours are nearest
	for dim := range slices.Backward(shape) {
		at := len(order)
		for strides != nil && at > 0 && strides[order[at-1]] > strides[dim] {
			at--
		}
		order = slices.Insert(order, at, dim)
	}
	tiles := tiling{block, make([]int64, len(shape)), make([]int64, len(shape))}
	step := int64(1)
	for _, dim := range order {
		tiles.innerStrides[dim], step = step, step*block[dim]
	}
	for i, dim := range order {
		extent := shape[dim]
		if strides != nil && i+1 < len(order) {
			extent = strides[order[i+1]] / strides[dim]
		}
		if strides != nil && strides[order[0]] != 1 || extent < shape[dim] || extent%block[dim] != 0 && i+1 < len(order) {
			c.refuse("has a mem_layout whose strides and blocks do not fit its shape")
		}
		tiles.outerStrides[dim], step = step, step*(extent/block[dim])
	}
	return tiles
}

func (c *compiler) positionInTiles(tiles tiling, index []reg) reg {
	n := long(0)
	for dim, i := range index {
		size := long(tiles.block[dim])
		n = c.Add(n, c.Mul(c.Do(code.DivU, i, size), long(tiles.outerStrides[dim])))
		n = c.Add(n, c.Mul(c.Do(code.RemU, i, size), long(tiles.innerStrides[dim])))
	}
	return n
}

// isLaneBlockIO reports whether the lanes of a subgroup share the elements of a load_matrix or a store_matrix.
func (c *compiler) isLaneBlockIO() bool {
	return c.op.HasAttr("subgroup_block_io") && c.device.span < c.device.subgroupSize && !isOnOneLane(c.op)
}

// matrixRoute returns that of a vector or a scalar of type t through a mem_desc. A vector of one dimension
// is a run of memory, whatever the layout.
func (c *compiler) matrixRoute(operand ir.Value, t ir.Type) route {
	p, shape := c.get(operand), shapeOf(t)
	rank, tiles := p.t.Rank(), c.tilingOf(p.t)
	start, r := c.offsets(rank), c.newRoute(t, p, operand)
	if len(shape) > max(rank, 1) {
		c.refuse("moves a vector of a higher rank than its mem_desc")
	}
	var axes []axis
	run, first, step := int64(1), long(0), int64(1)
	if c.isLaneBlockIO() {
		run, first, step = countOf(t), c.ask("myLane"), c.device.subgroupSize
	} else if len(shape) == 1 {
		run = shape[0]
	} else {
		for dim, size := range shape {
			axes = append(axes, axis{size, rank - len(shape) + dim, 1})
		}
	}
	r.each = func(visit func(reg, code.Place)) {
		c.along(axes, start, func(n reg, index []reg) {
			position, isWithin := c.Add(c.positionInTiles(tiles, index), first), c.isIndexWithin(index, longs(p.t.Shape()))
			c.Each(long(run), func(i reg) {
				visit(c.Add(n, i), c.placeAfter(r, p, c.Add(position, c.Mul(i, long(step))), isWithin, index))
			})
		})
	}
	return r
}
