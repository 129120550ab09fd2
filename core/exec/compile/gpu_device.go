package compile

import (
	"strings"

	"github.com/mlirkit/mlirkit/core/exec/code"
	"github.com/mlirkit/mlirkit/core/ir"
)

// A device is the GPU that a kernel is compiled for. The zero value stands for the host.
type device struct {
	subgroupSize int64
	// span is for how many threads one runs. It is above 1 where an operation works for a whole
	// subgroup or block; the threads that run are then the first of each span.
	span int64
	// hasAtomics says that the threads may spin until another has done something.
	hasAtomics bool
}

const (
	mostInBlock   = 1024 // threads
	mostInCluster = 16   // blocks
)

// requireDevice refuses the operation in the host's code.
func (c *compiler) requireDevice() {
	if !c.isOnDevice() {
		c.refuse("can run only in a kernel")
	}
}

// deviceFor returns the one that the options, a kernel's attributes, its targets or its dialects imply.
func (c *compiler) deviceFor(kernel ir.Operation) device {
	if known, ok := c.devices[kernel]; ok {
		return known
	}
	size, reached := int64(c.SubgroupSize), c.featuresOf(kernel)
	for _, implied := range [...]int64{requiredSize(kernel), sizeOfTargets(kernel.Parent()), c.sizeOfDialects(kernel, reached), 32} {
		if size == 0 {
			size = implied
		}
	}
	if size < 1 || size > 64 || size&(size-1) != 0 {
		c.refuse("has subgroups of %d threads, but their size must be a power of two up to 64", size)
	}
	d := device{subgroupSize: size, span: 1, hasAtomics: reached&accessesAtomically != 0}
	if kernel.HasAttr("VectorComputeFunctionINTEL") || reached&isForIntel != 0 {
		d = withLevel(d, kernel, c.reach(kernel))
	}
	c.devices[kernel] = d
	return d
}

func requiredSize(kernel ir.Operation) int64 {
	if size := kernel.Attr("intel_reqd_sub_group_size"); size.Kind() == ir.IntegerAttr {
		return size.Int()
	}
	if abi := kernel.Attr("spirv.entry_point_abi"); abi.Is("spirv.entry_point_abi") {
		if size := abi.AttrParam("subgroup_size"); size.Kind() == ir.IntegerAttr {
			return size.Int()
		}
	}
	return 0
}

// targetsOf returns those of a gpu.module, and none for any other operation.
func targetsOf(module ir.Operation) []ir.Attribute {
	if module.IsNil() || module.Name() != "gpu.module" || !module.HasAttr("targets") {
		return nil
	}
	return module.Attr("targets").Elems()
}

func sizeOfTargets(module ir.Operation) int64 {
	for _, target := range targetsOf(module) {
		switch {
		case target.Is("nvvm.target"):
			return 32
		case target.Is("xevm.target"):
			return 16
		case target.Is("rocdl.target"):
			chip, features, flags := target.Param("chip").Text(), target.Param("features").Text(), target.AttrParam("flags")
			has := func(flag string) bool { return !flags.IsNil() && !flags.Get(flag).IsNil() }
			if !strings.HasPrefix(chip, "gfx1") || strings.Contains(features, "+wavefrontsize64") || has("wave64") {
				return 64
			}
			return 32
		}
	}
	return 0
}

func (c *compiler) sizeOfDialects(kernel ir.Operation, reached features) int64 {
	switch {
	case reached&isForIntel != 0:
		return 16
	case reached&needs32Lanes != 0:
		return 32
	case reached&isForAMD != 0:
		return 64
	case reached&statesWarpSize != 0:
		for _, op := range c.reach(kernel) {
			if ownFeatures(op)&statesWarpSize != 0 {
				return op.Attr("warp_size").Int()
			}
		}
	}
	return 0
}

// ask returns, as an I64, what a function of threads.def says of the running thread.
func (c *compiler) ask(question string, arguments ...reg) reg {
	c.requireDevice()
	return c.ConvertUnsigned(c.Get(question, arguments...), code.I64)
}

// laneID returns the running thread's place in its subgroup, as an I32.
func (c *compiler) laneID() reg {
	c.requireDevice()
	return c.Get("myLane")
}

// slot returns the address of the slot that threads.def's blockState and its like take. It is the same for equal keys.
func (c *compiler) slot(key any) reg {
	if c.slots[key] == nil {
		size, _ := c.Get("slotSize").Int()
		c.slots[key] = c.reserve(size, 16)
	}
	return c.slots[key]
}

// sharedBuffer returns a memref that is the same for all threads of a block that give the same key.
// Nothing has written to it at first. sizes may be nil for a static shape.
func (c *compiler) sharedBuffer(key any, t ir.Type, sizes []reg) *value {
	return c.sharedBufferAt(c.slot(key), t, sizes)
}

func (c *compiler) sharedBufferAt(slot reg, t ir.Type, sizes []reg) *value {
	const alignment = 1024 // which is the most that any instruction asks for
	c.validate(t)
	v, bytes := c.layOut(t, sizes)
	entry := c.Get("myEntry", slot)
	start := func() reg {
		return c.Do(code.And, c.Add(c.Load(code.At(entry), code.I32, 4), code.Int(alignment-1)), code.Int(-alignment))
	}
	c.If(c.Get("isVacant", entry), func() {
		c.Run("occupy", entry, c.Add(bytes, long(alignment)))
		c.Charge(c.Do(code.ShrU, bytes, code.Int(2)))
		c.renew(start(), bytes, "unwrittenInBlock")
	}, nil)
	v.base = start()
	return v
}

// bytesType returns memref<?xi8>.
func bytesType(c *ir.Context) ir.Type {
	return c.MemRef([]int64{ir.Dynamic}, c.Int(8), ir.Attribute{}, ir.Attribute{})
}

// dynamicSharedMemory returns the block's, as a memref of one dimension.
func (c *compiler) dynamicSharedMemory(t ir.Type) *value {
	c.requireDevice()
	bytes := c.ConvertUnsigned(c.Load(code.At(c.Get("dynamicBytes")), code.I32, 4), code.I64)
	all := c.sharedBuffer("dynamic", bytesType(c.ctx), []reg{bytes})
	return c.dense(t, all.base, []reg{c.Do(code.DivU, bytes, long(sizeOf(t.Elem())))})
}
