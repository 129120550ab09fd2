package compile

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/dialect/xegpu"
	"github.com/mlirkit/mlirkit/core/exec/check"
	"github.com/mlirkit/mlirkit/core/exec/code"
	"github.com/mlirkit/mlirkit/core/ir"
)

func (c *compiler) memrefOp(name string) []*value {
	if v := c.shapeOp(name); v != nil {
		return one(v)
	}
	switch op := c.op; name {
	case "alloc", "alloca":
		sizes := c.mixed(c.resultType().Shape(), op.Values("dynamicSizes"))
		if !c.isShared(c.resultType()) {
			return one(c.newMemRef(sizes))
		} else if len(op.Values("dynamicSizes")) > 0 {
			c.refuse("has shared memory of dynamic size: use gpu.dynamic_shared_memory")
		}
		return one(c.sharedBuffer(c.newKey(), c.resultType(), nil))
	case "realloc":
		old := c.operand(0)
		v := c.newMemRef(c.mixed(c.resultType().Shape(), op.Operands()[1:]))
		c.copy(v, c.dense(c.ctx.UnrankedTensor(v.element), old.base, []reg{c.Do(code.Min, old.sizes[0], v.sizes[0])}))
		c.deallocate(old)
		return one(v)
	case "dealloc":
		c.deallocate(c.operand(0))
	case "alloca_scope":
		return c.frame(op.Region(0), nil, c.bequeath())
	case "get_global":
		return one(c.global(c.resolve(op.Attr("name"))))
	case "load":
		return one(c.read(c.operand(0), c.indices(op.Values("indices"))...))
	case "store":
		c.write(c.operand(1), c.indices(op.Values("indices")), c.operand(0))
	case "copy":
		c.copy(c.operand(1), c.operand(0))
	case "atomic_rmw":
		kind := atomicKind(op.Attr("kind"))
		if kind == "assign" && !op.HasUses() { // the old value need not be there
			c.atomically(func() { c.write(c.operand(1), c.indices(op.Values("indices")), c.operand(0)) })
			return one(c.operand(0))
		}
		return one(c.update(c.operand(1), c.indices(op.Values("indices")), func(old *value) *value {
			if kind == "assign" {
				return c.operand(0)
			}
			return c.binary(combinerNamed(kind, old.t), old, c.operand(0))
		}))
	case "generic_atomic_rmw":
		return one(c.update(c.operand(0), c.indices(op.Values("indices")), func(old *value) *value {
			return c.block(op.Region(0).Entry(), one(old), nil)[0]
		}))
	case "prefetch":
	default:
		return c.viewOp(name)
	}
	return nil
}

// update changes an element atomically, and returns what it was.
func (c *compiler) update(array *value, at []reg, next func(old *value) *value) (old *value) {
	c.atomically(func() {
		old = c.read(array, at...)
		c.write(array, at, next(old))
	})
	return old
}

// isShared reports whether a memref that a kernel allocates, or a global, is one for each block.
func (c *compiler) isShared(t ir.Type) bool {
	return c.isOnDevice() && t.IsMemRef() && xegpu.IsSharedSpace(t.MemorySpace())
}

func (c *compiler) viewOp(name string) []*value {
	if c.op.NumOperands() == 0 || c.op.NumResults() == 0 {
		return c.unsupported()
	}
	v, t := c.operand(0), c.resultType()
	switch name {
	case "distinct_objects":
		return c.getAll(c.op.Operands())
	case "extract_aligned_pointer_as_index":
		if c.hasGPU {
			c.exposeMemRef(c.op.Operand(0))
		}
		return one(c.index(c.ConvertUnsigned(v.base, code.I64)))
	case "extract_strided_metadata":
		return append(one(c.retype(v, t)), c.indexValues(slices.Concat([]reg{v.offset}, v.sizes, v.strides))...)
	case "subview":
		return one(c.retype(c.slice(v, t), t))
	case "reinterpret_cast":
		return one(c.retype(view(v, c.list("offsets")[0], c.list("sizes"), c.list("strides")), t))
	case "transpose":
		var sizes, strides []reg
		for _, e := range c.op.Attr("permutation").AffineMap().Results() {
			sizes, strides = append(sizes, v.sizes[e.Position()]), append(strides, v.strides[e.Position()])
		}
		return one(c.retype(view(v, v.offset, sizes, strides), t))
	case "view":
		shift := c.operand(1).parts[0]
		w := c.retype(view(v, v.offset, c.mixed(t.Shape(), c.op.Values("sizes")), nil), t)
		if !isNumber(w.element) { // package check counts the bytes that LLVM gives these
			c.Require(c.Do(code.Le, c.Add(shift, c.bytes(w)), v.sizes[0]), check.OutOfBounds, "reaches outside of its source")
		}
		w.base = c.address(v, []reg{shift})
		return one(w)
	}
	return c.unsupported()
}

func (c *compiler) bufferizationOp(name string) []*value {
	switch op := c.op; name {
	case "alloc_tensor":
		if source := op.Value("copy"); !source.IsNil() {
			return one(c.take(source))
		}
		return one(c.allocate(c.resultType(), c.mixed(c.resultType().Shape(), op.Values("dynamic_sizes"))))
	case "dealloc_tensor":
		return nil
	case "to_tensor":
		return one(c.copyOf(c.operand(0), c.resultType()))
	case "to_buffer", "clone":
		v := c.newMemRef(c.operand(0).sizes)
		if c.copy(v, c.operand(0)); !v.t.HasRank() {
			v.rank = c.operand(0).rank
		}
		return one(v)
	case "materialize_in_destination":
		if op.NumResults() > 0 {
			return one(c.retype(c.take(op.Operand(0)), c.resultType()))
		}
		c.copy(c.operand(1), c.operand(0))
		return nil
	case "dealloc":
		return c.deallocateUnlessRetained()
	}
	return c.unsupported()
}

// newMemRef returns the result of an operation that allocates one.
func (c *compiler) newMemRef(sizes []reg) *value {
	allocator := "allocateMemRef"
	if isScoped(c.op) {
		allocator = "push"
	} else if c.op.Name() == "gpu.alloc" {
		allocator = "allocateOnDevice"
	}
	v := c.allocateMemRef(c.resultType(), sizes, allocator)
	v.origin = c.op
	c.noteAlive(v)
	return v
}

// layOut returns a memref that has no base yet, and the bytes that it needs from there on.
func (c *compiler) layOut(t ir.Type, sizes []reg) (v *value, bytes reg) {
	v = c.dense(t, nil, sizes)
	count := c.product(v.sizes)
	if !v.isDense && t.HasRank() {
		if _, _, ok := c.op.Def().Group("symbolOperands"); ok && c.op.Count("symbolOperands") > 0 {
			c.refuse("has a layout with symbols")
		}
		// A dynamic stride steps over all that the dimensions after it reach.
		_, strides, _, _ := layoutOf(t)
		count = long(1)
		for dim, stride := range slices.Backward(strides) {
			if stride == ir.Dynamic {
				v.strides[dim] = count
			} else if stride < 0 {
				c.refuse("has a layout with a negative stride")
			}
			steps := c.Do(code.Max, c.Sub(v.sizes[dim], long(1)), long(0))
			count = c.Add(count, c.Mul(steps, v.strides[dim]))
		}
		if offset, _ := v.offset.Int(); offset < 0 {
			c.refuse("has a layout with a negative offset")
		}
		count = c.Add(count, v.offset)
	}
	return v, c.Mul(count, long(sizeOf(v.element)))
}

func (c *compiler) allocateMemRef(t ir.Type, sizes []reg, allocator string) *value {
	v, bytes := c.layOut(t, sizes)
	slack := max(c.op.Attr("alignment").Int()-16, 0)
	address := c.Obtain(allocator, c.Add(bytes, long(slack)))
	if v.base = address; slack > 0 {
		v.base = c.Do(code.And, c.Add(address, code.Int(slack)), code.Int(-slack-16))
	}
	header := c.Run("ownerOf", address)
	if v.owner, v.serial = header[0], header[1]; c.hasGPU {
		c.renewMemRef(v, bytes)
	}
	return v
}

// deallocate frees a memref that is alive. It leaves the host's arrays and globals alone.
func (c *compiler) deallocate(v *value) {
	c.Require(c.Not(c.Get("isAlloca", v.serial)), check.UseAfterFree, "frees a memref.alloca")
	c.Run("dispose", v.owner)
}

func (c *compiler) deallocateUnlessRetained() []*value {
	memrefs, conditions := c.getAll(c.op.Values("memrefs")), c.getAll(c.op.Values("conditions"))
	retained := c.getAll(c.op.Values("retained"))
	results := c.zeros(c.op.ResultTypes())
	aliases := func(a, b *value) reg {
		isSame := c.Select(c.Do(code.Eq, a.owner, code.Int(0)), c.Do(code.Eq, a.base, b.base), c.Do(code.Eq, a.owner, b.owner))
		return c.Do(code.And, isSame, c.Do(code.Eq, a.serial, b.serial))
	}
	for i, v := range memrefs {
		isOwned, isSpared := conditions[i].parts[0], code.Truth(false)
		for k, other := range retained {
			isSame := aliases(v, other)
			results[k].parts[0] = c.Do(code.Or, results[k].parts[0], c.Do(code.And, isOwned, isSame))
			isSpared = c.Do(code.Or, isSpared, isSame)
		}
		for k, earlier := range memrefs[:i] {
			isSpared = c.Do(code.Or, isSpared, c.Do(code.And, conditions[k].parts[0], aliases(v, earlier)))
		}
		c.If(c.Do(code.And, isOwned, c.Not(isSpared)), func() {
			c.alive = nil
			c.requireAlive(v)
			c.deallocate(v)
		}, nil)
	}
	return results
}
