package compile

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/exec/code"
	"github.com/mlirkit/mlirkit/core/ir"
)

// blockFields returns the sizes and strides of the array that a block's descriptor is of, and the block's position in it.
func blockFields(descriptor *value) (sizes, strides, start []reg) {
	var fields []reg
	for _, v := range descriptor.members[2:] {
		fields = append(fields, v.parts[0])
	}
	rank := descriptor.t.Rank()
	return fields[:rank], fields[rank : 2*rank], fields[2*rank:]
}

// offsets returns those of the operation, which are zeros if it has none.
func (c *compiler) offsets(rank int) []reg {
	static := c.op.Attr("const_offsets").Ints()
	if len(static) == 0 {
		return longs(make([]int64, rank))
	} else if len(static) != rank {
		c.refuse("needs %d offsets", rank)
	}
	if !slices.Contains(static, ir.Dynamic) {
		return longs(static)
	}
	return c.mixed(static, c.op.Values("offsets"))
}

func (c *compiler) newBlockDescriptor() *value {
	op, t := c.op, c.resultType()
	p, sizes, strides := c.sourcePointer(t, op.Operand(0), t.Elem()), c.operand(0).sizes, c.operand(0).strides
	if op.HasAttr("const_shape") {
		sizes = c.mixed(op.Attr("const_shape").Ints(), op.Values("shape"))
	}
	if op.HasAttr("const_strides") {
		strides = c.mixed(op.Attr("const_strides").Ints(), op.Values("strides"))
	}
	// The offsets in the dimensions that the block lacks select a part of the array.
	start, outer := c.offsets(len(sizes)), len(sizes)-t.Rank()
	skipped, exists := long(0), code.Truth(true)
	for dim, i := range start[:outer] {
		skipped = c.Add(skipped, c.Mul(i, strides[dim]))
		exists = c.Do(code.And, exists, c.Do(code.LtU, i, sizes[dim]))
	}
	inner := slices.Clone(sizes[outer:])
	if t.Rank() == 1 && outer > 0 { // a run of elements goes on into the next rows
		last := long(0)
		for dim, size := range sizes {
			last = c.Add(last, c.Mul(c.Sub(size, long(1)), strides[dim]))
		}
		run := c.Do(code.Max, inner[0], c.Add(c.Sub(last, skipped), long(1)))
		inner[0] = c.Select(c.Do(code.Eq, strides[outer], long(1)), run, inner[0])
	}
	for dim, size := range inner {
		inner[dim] = c.Select(exists, c.Do(code.Max, size, long(0)), long(0))
	}
	p = c.advanced(p, c.Mul(skipped, long(sizeOf(t.Elem()))))
	return aggregate(t, append(p.members, c.indexValues(slices.Concat(inner, strides[outer:], start[outer:]))...)...)
}

// blockStart returns a descriptor's position, moved by the operation's offsets.
func (c *compiler) blockStart(descriptor *value) []reg {
	_, _, start := blockFields(descriptor)
	for dim, offset := range c.offsets(len(start)) {
		start[dim] = c.Add(start[dim], offset)
	}
	return start
}

func (c *compiler) movedBlockDescriptor() *value {
	old := c.operand(0)
	return aggregate(old.t, slices.Concat(old.members[:len(old.members)-old.t.Rank()], c.indexValues(c.blockStart(old)))...)
}

// An axis is a loop over some of a vector's elements, which takes steps along a dimension of an array.
type axis struct {
	size int64
	dim  int
	step int64
}

func encodingOf(descriptor ir.Type, parameter string) ir.Attribute {
	return descriptor.AttrParam("encoding").AttrParam(parameter)
}

// isLaneShare reports whether a load_nd or a store_nd moves only one lane's part of its block.
func isLaneShare(op ir.Operation) bool {
	t, descriptor := op.TypeOf("value"), op.TypeOf("TensorDesc")
	return t.Rank() == 1 && t.NumElements()/max(encodingOf(descriptor, "array_length").Int(), 1) < descriptor.NumElements()
}

// blockAxes returns the order in which the operation has the elements of a block in a vector of
// type t. It moves start to the first of them.
func (c *compiler) blockAxes(descriptor, t ir.Type, start []reg) []axis {
	op, shape := c.op, descriptor.Shape()
	rank, axes := len(shape), []axis(nil)
	for dim, size := range shape {
		axes = append(axes, axis{size, dim, 1})
	}
	if order := op.Attr("transpose").Ints(); len(order) > 0 {
		for i := range axes {
			if len(order) != rank || !slices.Contains(order, int64(i)) || order[i] < 0 || order[i] >= int64(rank) {
				c.refuse("has a transposition that is no permutation")
			}
			axes[i] = axis{shape[order[i]], int(order[i]), 1}
		}
	}
	isShare := op.Name() != "xegpu.atomic_rmw" && isLaneShare(op)
	isPacked := op.HasAttr("packed")
	if isShare {
		// The hardware transposes whole words, and packs whole bytes. A lane that has adjacent columns
		// of narrower elements therefore gets them row by row, as if they were not packed.
		isPacked = isPacked && t.Elem().Width() >= 8 || axes[0].dim != 0
	}
	if isPacked && rank == 2 { // each word has the elements of a few rows
		rows, perWord := axes[0], t.Shape()[t.Rank()-1]
		if isShare {
			perWord = int64(max(32/t.Elem().Width(), 1))
		}
		axes = []axis{{rows.size / perWord, rows.dim, perWord}, axes[1], {perWord, rows.dim, 1}}
	}
	total := descriptor.NumElements()
	if isShare {
		c.shareBlock(axes[:rank], start)
		total /= c.device.subgroupSize
	}
	length := encodingOf(descriptor, "array_length").Int()
	count := int64(1)
	for _, a := range axes {
		count *= a.size
	}
	if count != total || length < 1 || t.NumElements()/length != count || t.NumElements()%length != 0 {
		if isShare {
			c.refuse("has a vector that is not one lane's part of its block, in a subgroup of %d", c.device.subgroupSize)
		}
		c.refuse("has a vector that does not have each element of its blocks once")
	}
	axes = slices.Insert(axes, 0, axis{length, rank - 1, shape[rank-1]})
	return slices.DeleteFunc(axes, func(a axis) bool { return a.size == 1 })
}

// shareBlock leaves of a block the running lane's part, as SPV_INTEL_2d_block_io deals it out: some adjacent
// columns, or one of every few rows if there are more lanes than columns. A single row is dealt out in turn.
func (c *compiler) shareBlock(axes []axis, start []reg) {
	lane, lanes := c.ask("myLane"), c.device.subgroupSize
	deal := func(a *axis, among int64, which reg, inTurn bool) {
		if a.size /= among; inTurn {
			start[a.dim], a.step = c.Add(start[a.dim], c.Mul(which, long(a.step))), a.step*among
		} else {
			start[a.dim] = c.Add(start[a.dim], c.Mul(which, long(a.size)))
		}
	}
	last := len(axes) - 1
	if columns := axes[last].size; last == 0 || columns >= lanes {
		deal(&axes[last], lanes, lane, last == 0)
	} else {
		deal(&axes[last], columns, c.Do(code.RemU, lane, long(columns)), true)
		deal(&axes[last-1], lanes/columns, c.Do(code.DivU, lane, long(columns)), true)
	}
}

// along writes the loops of some axes, and gives body the number of each element and its index.
func (c *compiler) along(axes []axis, start []reg, body func(n reg, index []reg)) {
	var nest func(axes []axis, n reg, index []reg)
	nest = func(axes []axis, n reg, index []reg) {
		if len(axes) == 0 {
			body(n, index)
			return
		}
		a := axes[0]
		c.Each(long(a.size), func(i reg) {
			next := slices.Clone(index)
			next[a.dim] = c.Add(next[a.dim], c.Mul(i, long(a.step)))
			nest(axes[1:], c.Add(c.Mul(n, long(a.size)), i), next)
		})
	}
	nest(axes, long(0), start)
}

// isIndexWithin returns whether an index is one of an array of some sizes.
func (c *compiler) isIndexWithin(index, sizes []reg) reg {
	ok := code.Truth(true)
	for dim, i := range index {
		ok = c.Do(code.And, ok, c.Do(code.LtU, i, sizes[dim]))
	}
	return ok
}

// blockRoute returns that of a vector of type t through the descriptor of a block.
func (c *compiler) blockRoute(operand ir.Value, t ir.Type) route {
	descriptor := c.get(operand)
	sizes, strides, _ := blockFields(descriptor)
	start, r := c.blockStart(descriptor), c.newRoute(t, descriptor, operand)
	axes, array := c.blockAxes(descriptor.t, t, start), view(r.memory, long(0), sizes, strides)
	array.element, array.base = t.Elem(), c.Convert(c.addressOf(descriptor), code.I32)
	// Only the instructions for two dimensions know the array's bounds.
	isPadded := encodingOf(descriptor.t, "boundary_check").Bool() && len(sizes) > 1
	r.each = func(visit func(reg, code.Place)) {
		isOn := c.maskFor(t)
		c.along(axes, start, func(n reg, index []reg) {
			moves, isWithin := isOn(n), c.isIndexWithin(index, sizes)
			if isPadded {
				moves, isWithin = c.Do(code.And, moves, isWithin), code.Truth(true)
			}
			c.If(moves, func() { visit(n, c.placeAfter(r, descriptor, c.position(array, index), isWithin, index)) }, nil)
		})
	}

	end, isModest := slices.Clone(start), code.Truth(true)
	var counts, steps []reg
	for _, a := range axes {
		end[a.dim] = c.Add(end[a.dim], long((a.size-1)*a.step))
		counts, steps = append(counts, long(a.size)), append(steps, c.Mul(strides[a.dim], long(a.step)))
	}
	for dim, stride := range strides { // so that the first element is the lowest, and nothing wraps around
		isModest = c.Do(code.And, isModest, c.Do(code.LtU, c.Do(code.Or, stride, sizes[dim]), long(1<<28)))
	}
	has := func(index []reg) reg {
		size := sizeOf(t.Elem())
		return c.Do(code.And, c.isIndexWithin(index, sizes), c.reaches(descriptor, c.Mul(c.position(array, index), long(size)), size))
	}
	r.isWhole, r.view = c.Do(code.And, isModest, c.Do(code.And, has(start), has(end))), view(array, c.position(array, start), counts, steps)
	return r
}
