package compile

import (
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/exec/check"
	"github.com/mlirkit/mlirkit/core/exec/code"
	"github.com/mlirkit/mlirkit/core/ir"
)

// deviceOp compiles an operation of the dialects that only modules with kernels have.
func (c *compiler) deviceOp(dialect, name string) []*value {
	switch dialect {
	case "llvm":
		return c.llvmOp(name)
	case "gpu":
		return c.gpuOp(name)
	case "nvvm":
		return c.nvvmOp(name)
	case "nvgpu":
		return c.nvgpuOp(name)
	case "xegpu":
		return c.xegpuOp(name)
	case "rocdl":
		return c.rocdlOp(name)
	case "amdgpu":
		return c.amdgpuOp(name)
	}
	return c.unsupported()
}

// membersOf returns the types of the values that one of a dialect's types is held as, and whether it can be held.
func membersOf(t ir.Type) ([]ir.Type, bool) {
	switch {
	case t.Is("gpu.async.token") || t.Is("nvgpu.device.async.token"):
		return nil, true
	case t.Is("nvgpu.mbarrier.group") || t.Is("nvgpu.mbarrier.token"):
		return []ir.Type{mbarrierMember(t)}, true
	case t.Is("llvm.ptr") || t.Is("llvm.struct") || t.Is("llvm.array"):
		return membersOfLLVM(t)
	case t.Is("xegpu.tensor_desc") || t.Is("xegpu.mem_desc") || t.Is("xegpu.nbarrier"):
		return membersOfXeGPU(t)
	case t.Is("gpu.mma_matrix"):
		return []ir.Type{fragmentOf(t)}, true
	}
	return nil, false
}

func (c *compiler) gpuOp(name string) []*value {
	op := c.op
	if name == "launch" || strings.Contains(hostOps, " gpu."+name+" ") {
		return c.hostOp(name)
	} else if id := c.gpuID(name); id != nil {
		return one(c.index(id))
	} else if rest, ok := strings.CutPrefix(name, "subgroup_mma_"); ok {
		return c.matrixOp(rest)
	}
	switch name {
	case "printf":
		c.printf(op.Attr("format").Str(), c.getAll(op.Operands()))
	case "dynamic_shared_memory":
		return one(c.dynamicSharedMemory(c.resultType()))
	case "barrier":
		c.meet(wholeBlock().ordering())
	case "all_reduce":
		return one(c.allReduce())
	case "subgroup_reduce":
		return one(c.subgroupReduce())
	case "warp_execute_on_lane_0":
		return c.executeOnFirstLane()
	case "shuffle", "rotate":
		return c.shuffle(name)
	case "subgroup_broadcast":
		m := c.meet(activeLanes(), c.operand(0))
		lane := c.firstLane(m)
		if op.NumOperands() > 1 {
			lane = c.operand(1).parts[0]
			c.Require(c.Get("hasLane", c.Get("myLanes"), lane), check.OutOfBounds, "names a lane that its subgroup lacks")
			m.require(c.laneBit(lane))
		}
		return one(m.from(0, lane))
	default:
		return c.unsupported()
	}
	return nil
}

// gpuID returns nil for an operation that gives no id or size.
func (c *compiler) gpuID(name string) reg {
	along := func(question string) reg { return c.ask(question, code.Int(c.op.Attr("dimension").Int())) }
	size := long(c.device.subgroupSize)
	switch name {
	case "thread_id":
		return along("myThreadId")
	case "block_id":
		return along("myBlockId")
	case "block_dim":
		return along("myBlockSize")
	case "grid_dim":
		return along("myGridSize")
	case "global_id":
		return c.Add(c.Mul(along("myBlockId"), along("myBlockSize")), along("myThreadId"))
	case "cluster_id":
		return along("myClusterId")
	case "cluster_dim":
		return along("myClusterCount")
	case "cluster_dim_blocks":
		return along("myClusterSize")
	case "cluster_block_id":
		return along("myIdInCluster")
	case "lane_id":
		return c.ask("myLane")
	case "subgroup_id":
		return c.Do(code.DivU, c.ask("myLinearId"), size)
	case "num_subgroups":
		return c.Do(code.DivU, c.Add(c.ask("volume", c.Get("blockSize")), c.Sub(size, long(1))), size)
	case "subgroup_size":
		c.requireDevice()
		return size
	}
	return nil
}

func (c *compiler) allReduce() *value {
	op, x := c.op, c.operand(0)
	combine := func(a, b *value) *value {
		results, end := c.newCells(one(a)), c.Open()
		c.region(op.Region(0), []*value{a, b}, nil, func(yielded []*value) {
			results.set(yielded)
			c.Jump(end)
		})
		c.Close()
		return results.get()[0]
	}
	if op.HasAttr("op") {
		combine = c.combining(combinerNamed(op.Attr("op").EnumCase(), x.t))
	} else if slices.ContainsFunc(c.reach(op)[1:], func(inner ir.Operation) bool { return isOfGPU(inner) && !inner.Is(ir.Terminator) }) {
		c.refuse("has a body that depends on its thread")
	}
	return c.meet(wholeBlock(), x).reduceBlock(combine)
}

func (c *compiler) subgroupReduce() *value {
	op, x, g := c.op, c.operand(0), activeLanes()
	if op.HasAttr("uniform") {
		g = wholeSubgroup()
	}
	m := c.meet(g, x)
	lanes := m.lanes()
	if op.HasAttr("cluster_size") {
		size, stride, pattern := op.Attr("cluster_size").Int(), op.AttrOrDefault("cluster_stride").Int(), int64(0)
		if size < 1 || stride < 1 || size*stride > c.device.subgroupSize {
			c.refuse("has clusters that do not fit a subgroup of %d threads; subgroup_size sets another", c.device.subgroupSize)
		}
		for i := range size {
			pattern |= 1 << (i * stride)
		}
		first := c.Do(code.And, c.ask("myLane"), long(^((size - 1) * stride)))
		lanes = c.Do(code.And, lanes, c.Do(code.Shl, long(pattern), first))
	}
	return m.reduceLanes(lanes, c.combining(combinerNamed(op.Attr("op").EnumCase(), partType(x.t))))
}

// shuffle compiles gpu.shuffle and gpu.rotate. Where the result is not valid, a lane gets its own value.
func (c *compiler) shuffle(name string) []*value {
	op, lane := c.op, c.laneID()
	var source, width reg
	if name == "rotate" {
		width = code.Bits(code.I32, op.Attr("width").Int())
		last := c.Sub(width, code.Int(1))
		within := c.Do(code.And, c.Add(lane, code.Int(op.Attr("offset").Int())), last)
		source = c.Add(within, c.Sub(lane, c.Do(code.And, lane, last)))
	} else {
		source, width = c.operand(1).parts[0], c.operand(2).parts[0]
		switch op.Attr("mode").EnumCase() {
		case "xor":
			source = c.Do(code.Xor, lane, source)
		case "up":
			source = c.Sub(lane, source)
		case "down":
			source = c.Add(lane, source)
		}
	}
	c.Require(c.Do(code.LeU, width, code.Int(c.device.subgroupSize)), check.SizeMismatch,
		ir.Sprintf("is wider than a subgroup of %d threads; subgroup_size sets another", c.device.subgroupSize))
	m := c.meet(activeLanes(), c.operand(0))
	m.require(c.Get("lowLanes", width))
	isValid := c.Do(code.And, c.Do(code.And, c.Do(code.LtU, lane, width), c.Do(code.LtU, source, width)), m.has(source))
	if name == "shuffle" {
		source = c.Select(isValid, source, lane)
	}
	return []*value{m.fromOrOwn(0, source), scalar(c.ctx.Int(1), isValid)}
}
