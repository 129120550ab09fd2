package compile

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/dialect/llvm"
	"github.com/mlirkit/mlirkit/core/dialect/xegpu"
	"github.com/mlirkit/mlirkit/core/exec/code"
	"github.com/mlirkit/mlirkit/core/ir"
)

// The workgroup memory that a launch passes is only a model. Each block has its own, which is laid out alike.

// inOwnBlock returns what the thread's block has in the place of some arrays of the host. Those that
// overlap there do so here. There is a key for each, as for sharedBuffer.
func (c *compiler) inOwnBlock(keys []any, ofHost []*value) (own []*value) {
	if len(keys) == 0 {
		return nil
	}
	size, _ := c.Get("extentSize").Int()
	table := c.reserve(size*int64(len(keys)), 4)
	extent := func(i int) reg { return c.Add(table, code.Int(size*int64(i))) }
	for i, v := range ofHost {
		r := c.resourceOver(v)
		low, high := c.Do(code.Min, r.start, r.low), c.Do(code.Max, r.start, r.high)
		c.Run("setExtent", extent(i), c.Convert(low, code.I32), c.Convert(high, code.I32), c.slot(keys[i]))
	}
	if len(keys) > 1 {
		c.Run("joinExtents", table, extent(len(keys)))
	}
	for i, v := range ofHost {
		e, moved := c.Run("extentAt", extent(i)), *v
		all := c.sharedBufferAt(e[2], bytesType(c.ctx), []reg{c.ConvertUnsigned(c.Sub(e[1], e[0]), code.I64)})
		moved.base, moved.owner, moved.serial = c.Add(all.base, c.Sub(v.base, e[0])), all.owner, all.serial
		own = append(own, &moved)
	}
	return own
}

// kernelArguments returns those that a thread has of what a launch passes to all.
func (c *compiler) kernelArguments(kernel ir.Operation, passed []*value) []*value {
	var places []int
	var keys []any
	var arrays []*value
	for i, v := range passed {
		if passed[i] = c.retain(v); v.t.Is("llvm.ptr") && llvm.AddressSpace(v.t) == sharedSpace {
			v = v.members[0]
		} else if !c.isShared(v.t) || !v.t.HasRank() {
			continue
		}
		places, keys, arrays = append(places, i), append(keys, kernel.Region(0).Entry().Arg(i)), append(arrays, v)
	}
	for n, own := range c.inOwnBlock(keys, arrays) {
		if p := passed[places[n]]; p.t.Is("llvm.ptr") {
			own = c.advanced(c.sharedPointer(p.t, own), p.members[1].parts[0])
		}
		passed[places[n]] = own
	}
	return passed
}

// capturedInBlock is kernelArguments for the values that a gpu.launch uses, which include the sharedWhole of each.
func (c *compiler) capturedInBlock(captured []ir.Value, passed []*value) []*value {
	var wholes []ir.Value
	var keys []any
	var arrays []*value
	for _, v := range captured {
		whole := sharedWhole(v)
		if whole.IsNil() || slices.Contains(wholes, whole) {
			continue
		}
		var key any = whole
		if !whole.IsArgument() && whole.Op().Name() == "memref.get_global" {
			key = c.resolve(whole.Op().Attr("name"))
		}
		wholes, keys, arrays = append(wholes, whole), append(keys, key), append(arrays, passed[slices.Index(captured, whole)])
	}
	own := c.inOwnBlock(keys, arrays)
	for i, v := range captured {
		if n := slices.Index(wholes, sharedWhole(v)); n >= 0 {
			moved := *passed[i]
			moved.base, moved.owner, moved.serial = c.Add(own[n].base, c.Sub(moved.base, arrays[n].base)), own[n].owner, own[n].serial
			passed[i] = &moved
		}
	}
	return passed
}

// sharedWhole returns the memref in workgroup memory that a value is or views, or nil.
func sharedWhole(v ir.Value) (whole ir.Value) {
	for v.Type().IsMemRef() && v.Type().HasRank() && xegpu.IsSharedSpace(v.Type().MemorySpace()) {
		if whole.IsNil() || v.Type().HasIdentityLayout() {
			whole = v
		}
		if v.IsArgument() || !isView(v.Op()) {
			break
		}
		v = v.Op().Operand(0)
	}
	return whole
}
