package compile

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/exec/check"
	"github.com/mlirkit/mlirkit/core/exec/code"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/number"
)

// executeOnFirstLane compiles gpu.warp_execute_on_lane_0. The lanes wait for each other before and after it.
func (c *compiler) executeOnFirstLane() []*value {
	lane, lanes, body := c.ask("myLane"), c.device.subgroupSize, c.op.Region(0).Entry()
	if size := c.op.Attr("warp_size").Int(); size != lanes {
		c.refuse("is for %d lanes, but a subgroup has %d; subgroup_size sets another", size, lanes)
	}
	c.Require(c.Do(code.Eq, c.operand(0).parts[0], lane), check.OutOfBounds, "was given another id than that of its lane")
	operands, types := c.getAll(c.op.Values("args")), body.Last().OperandTypes()
	var parts []*value
	for i, v := range operands {
		if v.t != body.Arg(i).Type() {
			parts = append(parts, v)
		}
	}
	m := c.meet(wholeSubgroup().ordering(), parts...)
	m.requireFull(lanes)
	yielded := c.choose(c.Do(code.Eq, lane, long(0)), types, func() []*value {
		brought := 0
		for i, v := range operands {
			if v.t == body.Arg(i).Type() {
				c.retain(v)
				continue
			}
			operands[i] = c.inMemory(body.Arg(i).Type(), func(whole *value) {
				c.Each(long(lanes), func(other reg) {
					c.copy(c.partOfLane(whole, v.t, other), c.dense(v.t, m.place(brought, c.Convert(other, code.I32)).Address, nil))
				})
			})
			brought++
		}
		return c.block(body, operands, nil)
	}, func() []*value {
		unused := c.zeros(types)
		for i, t := range types {
			if isCounted(t) {
				unused[i] = c.allocate(t, unused[i].sizes)
			}
		}
		return unused
	})
	return c.dealOut(yielded)
}

// dealOut returns the running lane's part of each value of the first lane, as the types of the operation's results say.
func (c *compiler) dealOut(wholes []*value) (results []*value) {
	var brought []*value
	starts := []int{0}
	for _, v := range wholes {
		if isNumber(partType(v.t)) || v.t.IsTensor() {
			brought = append(brought, v)
		} else { // such as a memref or a descriptor
			for _, x := range c.toScalars(one(v)) {
				brought = append(brought, scalar(c.typeHeldAs(x.Kind), x))
			}
		}
		starts = append(starts, len(brought))
	}
	m, first := c.meet(wholeSubgroup().ordering(), brought...), code.Bits(code.I32, 0)
	c.releaseAll(wholes)
	for i, t := range c.op.ResultTypes() {
		if t.IsVector() {
			whole := c.dense(wholes[i].t, m.place(starts[i], first).Address, nil)
			results = append(results, c.readVector(c.partOfLane(whole, t, c.ask("myLane")), t))
			continue
		}
		var scalars []reg
		for k := starts[i]; k < starts[i+1]; k++ {
			scalars = append(scalars, m.from(k, first).parts...)
		}
		results = append(results, c.fromScalars([]ir.Type{t}, scalars)...)
	}
	return results
}

func (c *compiler) typeHeldAs(k code.Kind) ir.Type {
	switch k {
	case code.F32:
		return c.ctx.Float(number.F32)
	case code.F64:
		return c.ctx.Float(number.F64)
	case code.Bool:
		return c.ctx.Int(1)
	}
	return c.ctx.Int(8 * k.Size())
}

// partOfLane returns the view of a vector in memory that a lane has. The parts, of type t, are in row-major order.
func (c *compiler) partOfLane(whole *value, t ir.Type, lane reg) *value {
	start := make([]reg, t.Rank())
	for dim, size := range slices.Backward(t.Shape()) {
		count := long(whole.t.Shape()[dim] / size)
		start[dim], lane = c.Mul(c.Do(code.RemU, lane, count), long(size)), c.Do(code.DivU, lane, count)
	}
	return c.window(whole, start, longs(t.Shape()))
}
