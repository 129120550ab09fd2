package compile

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/exec/code"
	"github.com/mlirkit/mlirkit/core/ir"
)

func isScattered(descriptor ir.Type) bool {
	return descriptor.Is("xegpu.tensor_desc") && descriptor.AttrParam("encoding").Is("xegpu.scatter_tdesc_attr")
}

// numOffsets returns how many a scattered descriptor has. A chunk of elements starts at each.
func numOffsets(descriptor ir.Type) int64 {
	return descriptor.NumElements() / encodingOf(descriptor, "chunk_size").Int()
}

// scatterBase returns a pointer of type t for a memref of one dimension or an address, and the stride of its elements.
func (c *compiler) scatterBase(t ir.Type, source ir.Value, element ir.Type) (p *value, stride reg) {
	if p, stride = c.sourcePointer(t, source, element), long(1); source.Type().IsMemRef() {
		if stride = c.get(source).strides[0]; sizeOf(source.Type().Elem()) != sizeOf(element) && !stride.Is(1) {
			c.refuse("takes a memref with gaps for one of other elements")
		}
	}
	return p, stride
}

// scatteredDescriptor compiles create_tdesc and update_offset.
func (c *compiler) scatteredDescriptor(isUpdate bool) *value {
	t, offsets := c.resultType(), c.operand(1)
	old := c.operand(0)
	if !isUpdate {
		p, stride := c.scatterBase(t, c.op.Operand(0), t.Elem())
		old = aggregate(t, slices.Concat(p.members, one(c.index(stride)), c.zero(t).members[3:])...)
	}
	members := slices.Clone(old.members)
	for i, piece := range members[3:] {
		members[3+i] = c.inRegisters(piece.t, func(n int) reg {
			return c.Add(c.nth(piece, long(int64(n))), c.nth(offsets, long(int64(i*mostInRegisters+n))))
		})
	}
	return aggregate(t, members...)
}

// offsetsOf returns those of a scattered descriptor in memory, where they last until the next operation.
func (c *compiler) offsetsOf(descriptor *value) *value {
	t := c.ctx.Vector([]int64{numOffsets(descriptor.t)}, c.ctx.Index(), nil)
	all := c.dense(t, c.reserve(sizeOf(t), 16), nil)
	for i, piece := range descriptor.members[3:] {
		c.store(c.nthPlace(all, long(int64(i*mostInRegisters))), piece)
	}
	return all
}

// maskFor returns whether the operation's mask, if it has one, lets each element of a vector or a scalar of type t pass.
func (c *compiler) maskFor(t ir.Type) func(n reg) reg {
	if _, _, ok := c.op.Def().Group("mask"); !ok {
		return func(reg) reg { return code.Truth(true) }
	}
	mask := c.spill(c.optional("mask"))
	if countOf(t)%countOf(mask.t) != 0 {
		c.refuse("has a mask that does not suit its value")
	}
	return func(n reg) reg { return c.nth(mask, c.Do(code.DivU, n, long(countOf(t)/countOf(mask.t)))) }
}

// isLaneChunk reports whether a value of type t is only one lane's part of what a scattered descriptor covers.
func isLaneChunk(descriptor, t ir.Type) bool {
	return isScattered(descriptor) && countOf(t) < descriptor.NumElements()
}

// scatteredRoute returns that of a vector or a scalar of type t through a descriptor, or through a memref or an address with offsets.
func (c *compiler) scatteredRoute(operand ir.Value, t ir.Type) route {
	p, element := c.get(operand), partType(t)
	var offsets *value
	var stride reg
	if isScattered(p.t) {
		if offsets, stride = c.offsetsOf(p), p.members[2].parts[0]; p.t.Elem() != element {
			c.refuse("moves elements between different types")
		}
	} else {
		p, stride = c.scatterBase(operand.Type(), operand, element)
		offsets = c.spill(c.optional("offsets"))
	}
	count, first := countOf(offsets.t), long(0)
	var isOn func(n reg) reg
	if isLaneChunk(p.t, t) {
		mask := c.spill(c.optional("mask"))
		if first = c.ask("myLane"); count != c.device.subgroupSize || countOf(mask.t) != count && countOf(mask.t) != 1 {
			c.refuse("needs an offset and a mask for each lane of a subgroup of %d", c.device.subgroupSize)
		}
		count, isOn = 1, func(reg) reg { return c.nth(mask, c.Do(code.RemU, first, long(countOf(mask.t)))) }
	} else {
		isOn = c.maskFor(t)
	}
	chunk := countOf(t) / count
	if size := c.op.Attr("chunk_size"); chunk*count != countOf(t) || !size.IsNil() && max(size.Int(), 1) != chunk {
		c.refuse("needs an offset for each chunk of its value")
	}
	r := c.newRoute(t, p, operand)
	r.each = func(visit func(reg, code.Place)) {
		c.each(longs([]int64{count, chunk}), func(at []reg) {
			n := c.Add(c.Mul(at[0], long(chunk)), at[1])
			c.If(isOn(n), func() {
				i := c.Add(c.nth(offsets, c.Add(first, at[0])), at[1])
				visit(n, c.placeAfter(r, p, c.Mul(i, stride), code.Truth(true), []reg{i}))
			}, nil)
		})
	}
	return r
}
