package compile

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/exec/code"
	"github.com/mlirkit/mlirkit/core/ir"
)

func (c *compiler) tensorOp(name string) []*value {
	if v := c.shapeOp(name); v != nil {
		return one(v)
	}
	switch op := c.op; name {
	case "empty":
		sizes := c.mixed(c.resultType().Shape(), op.Operands())
		if c.isDeferred() {
			return one(c.dense(c.resultType(), nil, sizes))
		}
		return one(c.allocate(c.resultType(), sizes))
	case "splat":
		return one(c.splat(c.resultType(), c.mixed(c.resultType().Shape(), op.Operands()[1:]), c.operand(0)))
	case "from_elements":
		v := c.allocate(c.resultType(), nil)
		for i, element := range c.getAll(op.Operands()) {
			c.store(c.Shifted(code.At(v.base), i*int(sizeOf(v.element))), element)
		}
		return one(v)
	case "generate":
		v := c.allocate(c.resultType(), c.mixed(c.resultType().Shape(), op.Operands()))
		c.each(v.sizes, func(at []reg) { c.generate(v, at) })
		return one(v)
	case "extract":
		return one(c.read(c.operand(0), c.indices(op.Values("indices"))...))
	case "insert":
		v := c.writable(op.Operand(1))
		c.write(v, c.indices(op.Values("indices")), c.operand(0))
		return one(v)
	case "extract_slice":
		return one(c.copyOf(c.slice(c.operand(0), c.resultType()), c.resultType()))
	case "insert_slice":
		v := c.writable(op.Operand(1))
		c.copy(c.slice(v, c.operand(0).t), c.operand(0))
		return one(v)
	case "parallel_insert_slice": // the scf.forall has made its outputs writable
		c.copy(c.slice(c.operand(1), c.operand(0).t), c.operand(0))
		return nil
	case "pad":
		return one(c.pad(c.operand(0)))
	case "concat":
		return one(c.concat(c.getAll(op.Operands()), op.Attr("dim").Int()))
	case "gather":
		source, indices, dims := c.operand(0), c.operand(1), op.Attr("gather_dims").Ints()
		outer := indices.sizes[:len(indices.sizes)-1]
		keepsUnits := c.resultType().Rank() == len(outer)+len(source.sizes)
		v := c.allocate(c.resultType(), slices.Concat(outer, sliceAt(source, dims, keepsUnits).sizes))
		c.eachSlice(v, source, indices, dims, func(part, slice *value) { c.copy(part, slice) })
		return one(v)
	case "scatter":
		v := c.writable(op.Operand(1))
		c.eachSlice(c.operand(0), v, c.operand(2), op.Attr("scatter_dims").Ints(), func(part, slice *value) { c.copy(slice, part) })
		return one(v)
	}
	return c.unsupported()
}

// generate sets an element to what the operation's region gives for its position.
func (c *compiler) generate(v *value, at []reg) {
	element := c.block(c.op.Region(0).Entry(), c.indexValues(at), nil)
	c.write(v, at, element[0])
	c.releaseAll(element)
}

func (c *compiler) pad(source *value) *value {
	low, high := c.list("low"), c.list("high")
	sizes := make([]reg, len(low))
	for dim, size := range source.sizes {
		sizes[dim] = c.Add(c.Add(size, low[dim]), high[dim])
	}
	v, body := c.allocate(c.resultType(), sizes), c.op.Region(0).Entry()
	if isPlain(body, false) && !slices.ContainsFunc(body.Args(), ir.Value.HasUses) {
		c.fill(v, c.block(body, c.indexValues(low), nil)[0])
	} else {
		c.each(sizes, func(at []reg) {
			isInside := code.Truth(true)
			for dim, i := range at {
				isInside = c.Do(code.And, isInside, c.Do(code.LtU, c.Sub(i, low[dim]), source.sizes[dim]))
			}
			c.If(c.Not(isInside), func() { c.generate(v, at) }, nil)
		})
	}
	c.copy(c.window(v, low, source.sizes), source)
	return v
}

func (c *compiler) concat(parts []*value, dim int64) *value {
	sizes := slices.Clone(parts[0].sizes)
	for _, part := range parts[1:] {
		sizes[dim] = c.Add(sizes[dim], part.sizes[dim])
	}
	v, at := c.allocate(c.resultType(), sizes), longs(make([]int64, len(sizes)))
	for _, part := range parts {
		c.copy(c.window(v, at, part.sizes), part)
		at[dim] = c.Add(at[dim], part.sizes[dim])
	}
	return v
}

// sliceAt returns the view of the elements that are first along some dimensions.
func sliceAt(v *value, dims []int64, keepsUnits bool) *value {
	var sizes, strides []reg
	for dim, size := range v.sizes {
		if !slices.Contains(dims, int64(dim)) {
			sizes, strides = append(sizes, size), append(strides, v.strides[dim])
		} else if keepsUnits {
			sizes, strides = append(sizes, long(1)), append(strides, long(0))
		}
	}
	return view(v, v.offset, sizes, strides)
}

// eachSlice gives body each part of a gathered tensor, and the slice of the whole at its coordinates.
func (c *compiler) eachSlice(parts, whole, indices *value, dims []int64, body func(part, slice *value)) {
	outer := len(indices.sizes) - 1
	c.each(indices.sizes[:outer], func(at []reg) {
		slice := sliceAt(whole, dims, len(parts.sizes) == outer+len(whole.sizes))
		for i, dim := range dims {
			coordinate := c.signed(c.read(indices, append(at, long(int64(i)))...))
			slice.offset = c.Add(slice.offset, c.Mul(coordinate, whole.strides[dim]))
		}
		body(view(parts, c.position(parts, at), parts.sizes[outer:], parts.strides[outer:]), slice)
	})
}
