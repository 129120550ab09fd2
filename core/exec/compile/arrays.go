package compile

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/exec/code"
	"github.com/mlirkit/mlirkit/core/ir"
)

// load reads an element of type t. Only numbers may have lanes.
func (c *compiler) load(t ir.Type, p code.Place) *value {
	switch size := int(sizeOf(partType(t))); {
	case t.Kind() == ir.ComplexType:
		return scalar(t, c.load(t.Elem(), p).parts[0], c.load(t.Elem(), c.Shifted(p, size)).parts[0])
	case t.IsVector():
		return c.readVector(c.dense(t, p.Address, nil), t)
	case t.IsMemRef():
		parts := c.flatten(c.zero(t))
		for i, part := range parts {
			parts[i] = c.Load(c.Shifted(p, 8*i), part.Kind, part.Kind.Size())
		}
		return c.assemble(t, parts)
	case kindOf(t) == code.Bool:
		return scalar(t, c.Convert(c.Load(p, code.I32, 1), code.Bool))
	case t.IsFloat() || t.Width() == 8*size:
		return scalar(t, c.Load(p, kindOf(t), size))
	default:
		return scalar(t, c.fit(t, c.Load(p, kindOf(t), size)))
	}
}

// store writes an element.
func (c *compiler) store(p code.Place, v *value) {
	switch t, size := v.t, int(sizeOf(partType(v.t))); {
	case t.IsVector():
		c.writeVector(c.dense(t, p.Address, nil), v)
	case t.IsMemRef():
		for i, part := range c.flatten(v) {
			c.Store(c.Shifted(p, 8*i), part, part.Kind.Size())
		}
		if c.keepsMemRefs {
			c.Run("keep", v.owner, v.serial)
		}
	default:
		for i, part := range v.parts {
			if part.Kind == code.Bool {
				part = c.ConvertUnsigned(part, code.I32)
			}
			c.Store(c.Shifted(p, i*size), part, size)
		}
	}
}

// isWatched reports whether the checks of GPUs may need to see the accesses to an array.
func (c *compiler) isWatched(array *value) bool { return c.isWatching() && array.t.IsMemRef() }

// loadFrom is load for a place in an array that may be a memref.
func (c *compiler) loadFrom(array *value, t ir.Type, p code.Place) *value {
	if array.t.IsMemRef() {
		c.reads++
	}
	if (c.isWatched(array) || array.isFat()) && t.IsVector() {
		return c.readVector(c.vectorAt(array, t, p), t)
	} else if array.isFat() {
		return c.throughResource(array, t, p, nil)
	} else if c.isWatched(array) && (isNumber(t) || t.IsMemRef()) {
		c.watch(array, t, p, nil)
	}
	return c.load(t, p)
}

// storeTo is store for a place in an array that may be a memref.
func (c *compiler) storeTo(array *value, p code.Place, v *value) {
	if (c.isWatched(array) || array.isFat()) && v.t.IsVector() {
		c.writeVector(c.vectorAt(array, v.t, p), v)
		return
	} else if array.isFat() {
		c.throughResource(array, v.t, p, v)
		return
	} else if c.isWatched(array) && (isNumber(v.t) || v.t.IsMemRef()) {
		c.watch(array, v.t, p, v)
	}
	c.store(p, v)
}

// vectorAt returns the view of a memref that has the numbers of a vector at some place.
func (c *compiler) vectorAt(array *value, t ir.Type, p code.Place) *value {
	sizes := longs(t.Shape())
	v := view(array, long(0), sizes, c.denseStrides(sizes))
	v.base, v.element, v.isDense = p.Address, t.Elem(), true
	return v
}

// atomically makes the accesses of body atomic.
func (c *compiler) atomically(body func()) {
	c.isAtomic = true
	body()
	c.isAtomic = false
	c.atomics++
}

// position returns how many elements lie between an array's base and one of its elements.
func (c *compiler) position(v *value, at []reg) reg {
	n := v.offset
	for dim, i := range at {
		n = c.Add(n, c.Mul(i, v.strides[dim]))
	}
	return n
}

func (c *compiler) address(v *value, at []reg) reg {
	return c.Add(v.base, c.Convert(c.Mul(c.position(v, at), long(sizeOf(v.element))), code.I32))
}

func (c *compiler) read(v *value, at ...reg) *value {
	return c.loadFrom(v, v.element, code.At(c.address(v, at)))
}

func (c *compiler) write(v *value, at []reg, element *value) {
	c.storeTo(v, code.At(c.address(v, at)), element)
}

// indices returns integers as I64.
func (c *compiler) indices(values []ir.Value) []reg {
	list := make([]reg, len(values))
	for i, v := range values {
		list[i] = c.signed(c.get(v))
	}
	return list
}

func (c *compiler) indexValues(at []reg) []*value {
	values := make([]*value, len(at))
	for i, x := range at {
		values[i] = c.index(x)
	}
	return values
}

// mixed returns a list whose dynamic entries are the values, in order.
func (c *compiler) mixed(static []int64, values []ir.Value) []reg {
	list := longs(static)
	for i, n := range static {
		if n == ir.Dynamic {
			list[i], values = c.signed(c.get(values[0])), values[1:]
		}
	}
	return list
}

// list returns what the operation keeps in the operands of a name and in the attribute static_name.
func (c *compiler) list(name string) []reg {
	return c.mixed(c.op.Attr("static_"+name).Ints(), c.op.Values(name))
}

func (c *compiler) product(sizes []reg) reg {
	n := long(1)
	for _, size := range sizes {
		n = c.Mul(n, size)
	}
	return n
}

func (c *compiler) bytes(v *value) reg { return c.Mul(c.product(v.sizes), long(sizeOf(v.element))) }

// extent returns where an array's lowest element is, counted from its first, and how many elements lie from
// there to its highest: none if it is empty. Both are of a kind, I64 or F64.
func (c *compiler) extent(array *value, kind code.Kind) (low, count reg) {
	number := func(n reg) reg { return c.Convert(n, kind) }
	zero := number(long(0))
	low, high, isEmpty := zero, zero, code.Truth(false)
	for dim, size := range array.sizes {
		span := c.Mul(number(c.Sub(size, long(1))), number(array.strides[dim]))
		low, high = c.Add(low, c.Do(code.Min, span, zero)), c.Add(high, c.Do(code.Max, span, zero))
		isEmpty = c.Do(code.Or, isEmpty, c.Do(code.Eq, size, long(0)))
	}
	return low, c.Select(isEmpty, zero, c.Add(c.Sub(high, low), number(long(1))))
}

// dense returns an array whose elements follow each other. sizes may be nil for a static shape.
func (c *compiler) dense(t ir.Type, base reg, sizes []reg) *value {
	v := blank(t)
	v.base, v.sizes, v.strides = base, sizes, c.denseStrides(sizes)
	return c.retype(v, t)
}

// allocate returns a new tensor or large vector.
func (c *compiler) allocate(t ir.Type, sizes []reg) *value {
	v := c.dense(t, nil, sizes)
	v.base = c.Obtain("allocate", c.bytes(v))
	return v
}

// copyOf returns a new tensor or large vector with the elements of an array.
func (c *compiler) copyOf(v *value, t ir.Type) *value {
	w := c.allocate(t, v.sizes)
	if c.copy(w, v); !t.HasRank() {
		w.rank = v.rank
	}
	return w
}

// view returns an array on the memory of v, for use within one operation or for retype.
func view(v *value, offset reg, sizes, strides []reg) *value {
	w := *v
	w.offset, w.sizes, w.strides, w.rank, w.isDense = offset, sizes, strides, long(int64(len(sizes))), false
	return &w
}

// window returns a view of some elements from a position on.
func (c *compiler) window(v *value, at, sizes []reg) *value {
	return view(v, c.position(v, at), sizes, v.strides)
}

// slice returns the view that the operation's offsets, sizes and strides select. It lacks the
// dimensions of size 1 that the type part lacks.
func (c *compiler) slice(whole *value, part ir.Type) *value {
	var sizes, strides []reg
	all, steps := c.list("sizes"), c.list("strides")
	for dim, size := range c.op.Attr("static_sizes").Ints() {
		if len(sizes) < part.Rank() && (size != 1 || part.Shape()[len(sizes)] == 1) {
			sizes, strides = append(sizes, all[dim]), append(strides, c.Mul(whole.strides[dim], steps[dim]))
		}
	}
	return view(whole, c.position(whole, c.list("offsets")), sizes, strides)
}

// copy writes the elements of one array to another of its shape.
func (c *compiler) copy(to, from *value) {
	if to.isDense && from.isDense && !to.isFat() && !from.isFat() && !(c.isOnDevice() && (c.isWatched(to) || c.isWatched(from))) {
		bytes := c.bytes(from)
		if c.isWatched(to) {
			c.watchCopy(to, from, bytes)
		}
		c.Move(to.base, from.base, bytes)
		c.Charge(c.Do(code.ShrU, bytes, code.Int(2)))
		return
	}
	rank := min(len(to.sizes), len(from.sizes)) // one may be unranked
	from, to = c.unpacked(from, rank), c.unpacked(to, rank)
	c.run(c.mapping(from.sizes, []*value{from}, []*value{to}, func(x []*value) []*value { return x[:1] }))
}

// unpacked returns the first dimensions of an array, and then those of its elements if they are vectors.
func (c *compiler) unpacked(v *value, rank int) *value {
	if !v.element.IsVector() && rank == len(v.sizes) {
		return v
	}
	w := view(v, v.offset, slices.Clone(v.sizes[:rank]), slices.Clone(v.strides[:rank]))
	if t := v.element; t.IsVector() {
		inner, count := longs(t.Shape()), long(t.NumElements())
		for i, stride := range w.strides {
			w.strides[i] = c.Mul(stride, count)
		}
		w.element, w.offset = t.Elem(), c.Mul(w.offset, count)
		w.sizes, w.strides = append(w.sizes, inner...), append(w.strides, c.denseStrides(inner)...)
	}
	return w
}

// fill writes one element to all of an array.
func (c *compiler) fill(to, element *value) {
	c.run(c.mapping(to.sizes, nil, []*value{to}, func([]*value) []*value { return one(element) }))
}

// each writes a loop over the positions in a shape, in order.
func (c *compiler) each(sizes []reg, body func(at []reg)) {
	isFull := code.Truth(true)
	for _, size := range sizes {
		isFull = c.Do(code.And, isFull, c.Do(code.Lt, long(0), size))
	}
	var nest func(at []reg)
	nest = func(at []reg) {
		if len(at) == len(sizes) {
			body(slices.Clip(at))
			return
		}
		c.Each(sizes[len(at)], func(i reg) { nest(append(slices.Clip(at), i)) })
	}
	c.If(isFull, func() { nest(nil) }, nil)
}

// shapeOp compiles the operations that tensor and memref share, which read no element. It returns nil for others.
func (c *compiler) shapeOp(name string) *value {
	switch name {
	case "rank":
		return c.index(c.operand(0).rank)
	case "dim":
		size := long(0)
		for dim, candidate := range c.operand(0).sizes {
			size = c.Select(c.Do(code.Eq, c.operand(1).parts[0], long(int64(dim))), candidate, size)
		}
		return c.index(size)
	case "cast", "bitcast", "memory_space_cast", "assume_alignment":
		return c.retype(c.take(c.op.Operand(0)), c.resultType())
	case "expand_shape":
		return c.expand(c.take(c.op.Operand(0)))
	case "collapse_shape":
		return c.collapse(c.take(c.op.Operand(0)))
	case "reshape":
		return c.reshape(c.take(c.op.Operand(0)), c.operand(1))
	}
	return nil
}

func (c *compiler) expand(v *value) *value {
	sizes := c.list("output_shape")
	strides := c.denseStrides(sizes)
	for dim, group := range c.op.Attr("reassociation").Elems() {
		stride := v.strides[dim]
		for _, part := range slices.Backward(group.IntValues()) {
			strides[part], stride = stride, c.Mul(stride, sizes[part])
		}
	}
	return c.retype(view(v, v.offset, sizes, strides), c.resultType())
}

func (c *compiler) collapse(v *value) *value {
	var sizes, strides []reg
	for _, group := range c.op.Attr("reassociation").Elems() {
		size, stride := long(1), v.strides[group.IntValues()[0]]
		for _, part := range group.IntValues() {
			size = c.Mul(size, v.sizes[part])
			stride = c.Select(c.Do(code.Eq, v.sizes[part], long(1)), stride, v.strides[part])
		}
		sizes, strides = append(sizes, size), append(strides, stride)
	}
	return c.retype(view(v, v.offset, sizes, strides), c.resultType())
}

func (c *compiler) reshape(v, shape *value) *value {
	t, rank := c.resultType(), shape.sizes[0]
	sizes := slices.Clone(blank(t).sizes)
	if !t.HasRank() {
		c.requireRank(rank)
	}
	for dim := range sizes {
		i := long(int64(dim))
		sizes[dim] = c.pick(c.Do(code.Lt, i, rank), code.I64,
			func() reg { return c.signed(c.read(shape, i)) }, func() reg { return long(1) })
	}
	w := view(v, v.offset, sizes, c.denseStrides(sizes))
	w.rank = rank
	return c.retype(w, t)
}

// pick returns the number that one of two pieces of code gives.
func (c *compiler) pick(condition reg, k code.Kind, then, otherwise func() reg) reg {
	if condition.Is(1) {
		return then()
	} else if condition.Is(0) {
		return otherwise()
	}
	result := c.Var(code.Bits(k, 0))
	c.If(condition, func() { result.Set(then()) }, func() { result.Set(otherwise()) })
	return result.Get()
}
