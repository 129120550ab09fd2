package compile

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/exec/code"
	"github.com/mlirkit/mlirkit/core/ir"
)

// Most operations on vectors are defined by what each element of their result is. If all their
// vectors are in registers, positions are constants and that is unrolled. Otherwise all are put
// in memory, and it is the body of a loop.

// inRegisters returns a small vector, given each element by its place in row-major order.
func (c *compiler) inRegisters(t ir.Type, element func(i int) reg) *value {
	v := c.zero(t)
	for i := range v.parts {
		if isWideVector(t) {
			v.parts[i] = c.Pack(func(lane int) reg { return element(i*code.Lanes + lane) })
		} else {
			v.parts[i] = element(i)
		}
	}
	return v
}

// spill returns a vector in memory. That of a small one lasts until the next operation.
func (c *compiler) spill(v *value) *value {
	if v == nil || !v.t.IsVector() || v.isIndexed() {
		return v
	}
	w := c.dense(v.t, c.reserve(sizeOf(v.t), 16), nil)
	c.writeVector(w, v)
	return w
}

// vectorOperand returns one in the form that at needs. It may be nil or a scalar.
func (c *compiler) vectorOperand(v *value) *value {
	if c.unrolls {
		return v
	}
	return c.spill(v)
}

// nth returns an element of a vector by its place in row-major order. A scalar is its own element.
func (c *compiler) nth(v *value, i reg) reg {
	n, _ := i.Int()
	switch {
	case !v.t.IsVector():
		return v.parts[0]
	case v.isIndexed():
		return c.load(v.element, code.At(c.Add(v.base, c.Convert(c.Mul(i, long(sizeOf(v.element))), code.I32)))).parts[0]
	case n < 0 || n >= v.t.NumElements(): // a check has failed
		return code.Bits(kindOf(v.t.Elem()), 0)
	case isWideVector(v.t):
		return c.Lane(v.parts[n/code.Lanes], int(n%code.Lanes))
	}
	return v.parts[n]
}

func shapeOf(t ir.Type) []int64 {
	if t.IsVector() {
		return t.Shape()
	}
	return nil
}

// flat returns the place of a position in row-major order.
func (c *compiler) flat(t ir.Type, at []reg) reg {
	n := long(0)
	for dim, i := range at {
		n = c.Add(c.Mul(n, long(t.Shape()[dim])), i)
	}
	return n
}

func (c *compiler) at(v *value, at ...reg) reg { return c.nth(v, c.flat(v.t, at)) }

func positionIn(shape []int64, n int64) []reg {
	at := make([]reg, len(shape))
	for dim, size := range slices.Backward(shape) {
		at[dim], n = long(n%size), n/size
	}
	return at
}

// over has body run for each position in a shape, in order.
func (c *compiler) over(shape []int64, body func(at []reg)) {
	if !c.unrolls {
		c.each(longs(shape), body)
		return
	}
	count, _ := c.product(longs(shape)).Int()
	for n := range count {
		body(positionIn(shape, n))
	}
}

// A gather returns what a function gives for one position, or a lane for each of several.
type gather func(element func(at []reg) reg) reg

// compute returns a vector or a scalar, of which body gives the elements that its gather stands for.
func (c *compiler) compute(t ir.Type, body func(gather) reg) *value {
	only := func(at []reg) gather { return func(element func([]reg) reg) reg { return element(at) } }
	switch {
	case !t.IsVector():
		return scalar(t, body(only(nil)))
	case c.unrolls && isWideVector(t):
		v := c.zero(t)
		for i := range v.parts {
			v.parts[i] = body(func(element func([]reg) reg) reg {
				return c.Pack(func(lane int) reg { return element(positionIn(t.Shape(), int64(i*code.Lanes+lane))) })
			})
		}
		return v
	case c.unrolls:
		return c.inRegisters(t, func(i int) reg { return body(only(positionIn(t.Shape(), int64(i)))) })
	}
	return c.inMemory(t, func(v *value) {
		c.each(v.sizes, func(at []reg) { c.write(v, at, scalar(v.element, body(only(at)))) })
	})
}

// inMemory returns the vector whose memory write fills.
func (c *compiler) inMemory(t ir.Type, write func(*value)) *value {
	if !isSmallVector(t) {
		v := c.allocate(t, nil)
		write(v)
		return v
	}
	v := c.dense(t, c.reserve(sizeOf(t), 16), nil)
	write(v)
	return c.readVector(v, t)
}

// build is compute for elements that are only moved.
func (c *compiler) build(t ir.Type, element func(at []reg) reg) *value {
	return c.compute(t, func(each gather) reg { return each(element) })
}

// blend returns the elements of a where a mask is set, and elsewhere those of b.
func (c *compiler) blend(mask, a, b *value) *value {
	return c.mapElements([]ir.Type{a.t}, []*value{mask, a, b}, func(x []*value) []*value {
		return one(scalar(x[1].t, c.Select(x[0].parts[0], x[1].parts[0], x[2].parts[0])))
	})[0]
}

func (c *compiler) vectorOp(name string) []*value {
	op := c.op
	switch name {
	case "mask":
		return c.masked()
	case "print":
		c.printOp()
		return nil
	case "type_cast":
		if !c.operand(0).isDense {
			return c.unsupported()
		}
		return one(c.retype(c.operand(0), c.resultType()))
	}
	c.unrolls = name != "extract" && name != "insert" || op.Count("dynamic_position") == 0
	for _, t := range slices.Concat(op.OperandTypes(), op.ResultTypes()) {
		c.unrolls = c.unrolls && (!t.IsVector() || isSmallVector(t))
	}
	if c.mask != nil && !isSmallVector(c.mask.t) {
		c.unrolls = false
	}
	x := c.getAll(op.Operands())
	for i, v := range x {
		x[i] = c.vectorOperand(v)
	}
	if results, ok := c.vectorAccess(name, x); ok {
		return results
	} else if results, ok := c.vectorReduction(name, x); ok {
		return results
	}
	var results []*value
	for i, t := range op.ResultTypes() {
		results = append(results, c.build(t, func(at []reg) reg { return c.moved(name, x, i, at) }))
	}
	return results
}

// masked compiles vector.mask.
func (c *compiler) masked() []*value {
	op := c.op
	c.mask = c.operand(0)
	results := c.block(op.Region(0).Entry(), nil, c.bequeath())
	c.mask = nil
	if rest := c.optional("passthru"); rest != nil {
		defer c.release(results[0])
		return append(one(c.blend(c.operand(0), results[0], rest)), results[1:]...)
	}
	return results
}

// moved returns an element of a result of an operation that only moves or makes elements.
func (c *compiler) moved(name string, x []*value, result int, at []reg) reg {
	op, t := c.op, c.op.Result(result).Type()
	k, last := kindOf(partType(t)), len(at)-1
	from := slices.Clone(at)
	either := func(condition reg, a *value, inA []reg, b *value, inB []reg) reg {
		return c.pick(condition, k, func() reg { return c.at(a, inA...) }, func() reg { return c.at(b, inB...) })
	}
	switch name {
	case "step":
		return at[0]
	case "constant_mask", "create_mask":
		bounds, isSet := c.indices(op.Operands()), code.Truth(true)
		if name == "constant_mask" {
			bounds = longs(op.Attr("mask_dim_sizes").Ints())
		}
		if len(at) == 0 {
			from = []reg{long(0)}
		}
		for dim, i := range from {
			isSet = c.Do(code.And, isSet, c.Do(code.Lt, i, bounds[dim]))
		}
		return isSet
	case "broadcast":
		shape := shapeOf(x[0].t)
		from = from[len(at)-len(shape):]
		for dim, size := range shape {
			if size == 1 {
				from[dim] = long(0)
			}
		}
	case "shape_cast":
		return c.nth(x[0], c.flat(t, at))
	case "bitcast":
		return c.recut(x[0], t.Elem(), c.flat(t, at))
	case "to_elements":
		return c.nth(x[0], long(int64(result)))
	case "from_elements":
		i := c.flat(t, at)
		if n, ok := i.Int(); ok {
			return x[n].parts[0]
		}
		element := x[0].parts[0]
		for n, v := range x {
			element = c.Select(c.Do(code.Eq, i, long(int64(n))), v.parts[0], element)
		}
		return element
	case "transpose":
		for i, dim := range op.Attr("permutation").Ints() {
			from[dim] = at[i]
		}
	case "extract":
		position := c.mixed(op.Attr("static_position").Ints(), op.Values("dynamic_position"))
		if slices.Contains(op.Attr("static_position").Ints(), poisonIndex) {
			return code.Bits(k, 0)
		}
		from = slices.Concat(position, at)[:x[0].t.Rank()]
	case "insert":
		isInside := code.Truth(true)
		position := c.mixed(op.Attr("static_position").Ints(), op.Values("dynamic_position"))
		for dim, i := range position {
			isInside = c.Do(code.And, isInside, c.Do(code.Eq, at[dim], i))
		}
		return either(isInside, x[0], at[len(position):], x[1], at)
	case "extract_strided_slice":
		steps := op.Attr("strides").IntValues()
		for dim, offset := range op.Attr("offsets").IntValues() {
			from[dim] = c.Add(c.Mul(at[dim], long(steps[dim])), long(offset))
		}
	case "insert_strided_slice": // whose strides are all 1
		isInside, shape := code.Truth(true), x[0].t.Shape()
		outer := len(at) - len(shape)
		for dim, offset := range op.Attr("offsets").IntValues() {
			size := int64(1)
			if from[dim] = c.Sub(at[dim], long(offset)); dim >= outer {
				size = shape[dim-outer]
			}
			isInside = c.Do(code.And, isInside, c.Do(code.LtU, from[dim], long(size)))
		}
		return either(isInside, x[0], from[outer:], x[1], at)
	case "shuffle":
		i, count := c.lookUp(op.Attr("mask").Ints(), at[0]), long(1)
		second := slices.Clone(at)
		if x[0].t.Rank() == 0 {
			from, second = nil, nil
		} else {
			count = long(x[0].t.Shape()[0])
			from[0], second[0] = i, c.Sub(i, count)
		}
		return either(c.Do(code.Lt, i, count), x[0], from, x[1], second)
	case "interleave":
		from[last] = c.Do(code.Shr, at[last], long(1))
		from = from[:x[0].t.Rank()]
		return either(c.Do(code.Eq, c.Do(code.And, at[last], long(1)), long(0)), x[0], from, x[1], from)
	case "deinterleave":
		from[last] = c.Add(c.Mul(at[last], long(2)), long(int64(result)))
	default:
		c.unsupported()
	}
	return c.at(x[0], from...)
}

// poisonIndex is the static position that selects no element.
const poisonIndex = -1

// lookUp returns an entry of a list of positions, or 0 for poison.
func (c *compiler) lookUp(list []int64, i reg) reg {
	if n, ok := i.Int(); ok {
		return long(max(list[n], 0))
	}
	entries := make([]reg, len(list))
	for n, entry := range list {
		entries[n] = long(max(entry, 0))
	}
	table := c.Get("table", entries...)
	return c.Load(code.At(c.Add(table, c.Convert(c.Mul(i, long(8)), code.I32))), code.I64, 8)
}

// recut returns element i of a vector's bits when they are cut into elements of type t.
func (c *compiler) recut(v *value, t ir.Type, i reg) reg {
	from, to := int64(v.t.Elem().Width()), int64(t.Width())
	if from == to {
		return c.fromBits(t, c.toBits(scalar(v.t.Elem(), c.nth(v, i)))).parts[0]
	}
	bits, piece := long(0), ir.GCD(from, to)
	for done := int64(0); done < to; done += piece {
		start := c.Add(c.Mul(i, long(to)), long(done))
		source := c.unsigned(scalar(v.t.Elem(), c.nth(v, c.Do(code.DivU, start, long(from)))))
		part := c.Do(code.And, c.Do(code.ShrU, source, c.Do(code.RemU, start, long(from))), long(1<<piece-1))
		bits = c.Do(code.Or, bits, c.Do(code.Shl, part, long(done)))
	}
	return c.fromBits(t, bits).parts[0]
}
