package compile

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/exec/check"
	"github.com/mlirkit/mlirkit/core/exec/code"
	"github.com/mlirkit/mlirkit/core/ir"
)

// The operations of xegpu work for one lane, a subgroup or a workgroup, as their types and layouts say.
// Above the level of a lane, one thread runs for all (see xegpu_levels.go) and moves whole vectors,
// so layouts do not matter. The host runs such operations as a single subgroup.

// membersOfXeGPU is membersOf for that dialect. A descriptor starts with the two members of a pointer.
func membersOfXeGPU(t ir.Type) ([]ir.Type, bool) {
	c := t.Context()
	pointer := []ir.Type{bytesType(c), c.Int(64)}
	switch {
	case t.Is("xegpu.nbarrier"):
		return []ir.Type{c.Int(8), c.Int(8)}, true
	case !t.HasStaticShape() || !fitsMemory(t) || t.NumElements() == 0 || !t.Elem().IsScalar():
		return nil, false
	case t.Is("xegpu.mem_desc"):
		return pointer, true
	case !isScattered(t): // the sizes and strides of its array, and the block's position in that
		return append(pointer, slices.Repeat([]ir.Type{c.Index()}, 3*t.Rank())...), true
	}
	const mostOffsets = 1024
	members := append(pointer, c.Index()) // a stride, and then the offsets in small vectors
	for left := numOffsets(t); left > 0 && left <= mostOffsets; left -= mostInRegisters {
		members = append(members, c.Vector([]int64{min(left, mostInRegisters)}, c.Index(), nil))
	}
	return members, numOffsets(t) <= mostOffsets
}

func (c *compiler) xegpuOp(name string) []*value {
	switch op := c.op; name {
	case "create_nd_tdesc":
		return one(c.newBlockDescriptor())
	case "update_nd_offset":
		return one(c.movedBlockDescriptor())
	case "create_tdesc", "update_offset":
		return one(c.scatteredDescriptor(name == "update_offset"))
	case "create_mem_desc":
		return one(c.newMatrixDescriptor())
	case "load_nd":
		return one(c.loadAlong(c.blockRoute(op.Operand(0), c.resultType())))
	case "load":
		return one(c.loadAlong(c.scatteredRoute(op.Operand(0), c.resultType())))
	case "load_matrix":
		return one(c.loadAlong(c.matrixRoute(op.Operand(0), c.resultType())))
	case "store_nd":
		c.storeTogether(isLaneShare(op), func() route { return c.blockRoute(op.Operand(1), c.operand(0).t) })
	case "store":
		c.storeAlong(c.scatteredRoute(op.Operand(1), c.operand(0).t))
	case "store_matrix":
		c.storeTogether(c.isLaneBlockIO(), func() route { return c.matrixRoute(op.Operand(1), c.operand(0).t) })
	case "atomic_rmw":
		return one(c.updateAlong())
	case "dpas", "dpas_mx":
		return one(c.dpas(name))
	case "truncf":
		t := c.resultType()
		return c.mapElements([]ir.Type{t}, one(c.operand(0)), func(x []*value) []*value { return one(c.convertFloat(x[0], t.Elem(), 0)) })
	case "convert_layout":
		return one(c.take(op.Operand(0)))
	case "init_nbarrier":
		return one(aggregate(c.resultType(), c.operand(0), c.operand(1)))
	case "nbarrier_arrive", "nbarrier_wait":
		c.nbarrier(name == "nbarrier_arrive")
	case "prefetch", "prefetch_nd", "fence", "alloc_nbarrier":
	default:
		return c.unsupported()
	}
	return nil
}

// nbarrier compiles an arrival or a wait. Its participants are subgroups.
func (c *compiler) nbarrier(arrives bool) {
	const count = 32 // of named barriers
	c.requireDevice()
	number := func(i int) reg { return c.Convert(c.unsigned(c.operand(0).members[i]), code.I32) }
	id, participants := number(0), number(1)
	c.Require(c.Do(code.LtU, id, code.Int(count)), check.OutOfBounds, "names a barrier past the 32 that a workgroup has")
	size := c.Get("gateSize")
	gate := c.Add(c.Get("blockState", c.slot("nbarrier gates"), c.Mul(size, code.Int(count))), c.Mul(size, id))
	phase := code.At(c.Add(c.Get("threadState", c.slot("nbarrier phases"), code.Int(4*count)), c.Mul(id, code.Int(4))))
	if arrives {
		lanes := max(c.device.subgroupSize/c.device.span, 1)
		c.Store(phase, c.Get("arriveAt", gate, c.Mul(participants, code.Int(lanes))), 4)
		return
	}
	awaited := c.Load(phase, code.I32, 4)
	c.awaitGate(gate, awaited)
	c.Store(phase, c.Add(awaited, code.Int(1)), 4)
}

// A route says where in memory each element of a vector or a scalar is.
type route struct {
	t      ir.Type
	memory *value // all bytes of the buffer
	// each writes a loop over the elements. It skips those that a mask turns off or that are padding,
	// and fails for one that is out of bounds. n is its place in row-major order.
	each func(visit func(n reg, at code.Place))

	// If isWhole holds, view has all elements in order, and each need not be used. It may be nil.
	isWhole reg
	view    *value
}

// newRoute begins one into the memory of a pointer or a descriptor, which is an operand.
func (c *compiler) newRoute(t ir.Type, p *value, operand ir.Value) route {
	memory := *p.members[0]
	if source := bufferOf(operand); !source.IsNil() && c.get(source) != nil && c.get(source).buffer != nil {
		memory.buffer = c.get(source).buffer
	} else {
		elements := memory
		elements.element = partType(t)
		memory.buffer = &buffer{nameOf(operand), &elements}
	}
	if c.canDangle {
		c.requireAlive(&memory)
	}
	return route{t: t, memory: &memory, isWhole: code.Truth(false)}
}

// bufferOf returns the memref that a descriptor is of, or nil if that is unknown or may be one of several.
func bufferOf(descriptor ir.Value) (memref ir.Value) {
	seen := map[ir.Value]bool{}
	for todo := []ir.Value{descriptor}; len(todo) > 0; todo = todo[1:] {
		v := todo[0]
		if seen[v] {
			continue
		}
		switch seen[v] = true; {
		case len(seen) > mostTraced:
			return ir.Value{}
		case v.Type().IsMemRef() && (memref.IsNil() || memref == v):
			memref = v
		case !isAggregate(v.Type()):
			return ir.Value{}
		case !v.IsArgument() && dialectOf(v.Op()) == "xegpu":
			todo = append(todo, v.Op().Operand(0))
		default:
			sources, ok := member{v: v}.sources()
			if !ok || len(sources) == 0 {
				return ir.Value{}
			}
			for _, source := range sources {
				todo = append(todo, source.v)
			}
		}
	}
	return memref
}

// isOnlyRead reports whether an operation of xegpu does not write to the memref or the descriptor that it takes.
func isOnlyRead(op ir.Operation) bool {
	for todo := []ir.Operation{op}; len(todo) > 0; todo = todo[1:] {
		switch op := todo[0]; op.Name() {
		case "xegpu.load", "xegpu.load_nd", "xegpu.prefetch", "xegpu.prefetch_nd":
		case "xegpu.create_nd_tdesc", "xegpu.create_tdesc", "xegpu.update_nd_offset", "xegpu.update_offset":
			for use := range op.Result(0).Uses() {
				todo = append(todo, use.Owner)
			}
		default:
			return false
		}
	}
	return true
}

// sourcePointer returns, as a value of type t, a pointer to the first element of a memref, or that of an address.
func (c *compiler) sourcePointer(t ir.Type, source ir.Value, element ir.Type) *value {
	if c.validate(element); !source.Type().IsMemRef() || source.Type().Elem() != element {
		if element.Width()%8 != 0 || source.Type().ElemOrSelf().Width()%8 != 0 {
			c.refuse("needs memory in which elements share a byte, which cannot be simulated")
		}
	}
	if source.Type().IsMemRef() {
		return c.pointerTo(t, c.get(source))
	}
	return c.pointerFrom(t, source)
}

// reaches returns whether a pointer's buffer has the element of some size that is so many bytes after it.
func (c *compiler) reaches(p *value, bytes reg, size int64) reg {
	room := c.Do(code.Max, c.Sub(p.members[0].sizes[0], long(size-1)), long(0))
	return c.Do(code.LtU, c.Add(p.members[1].parts[0], bytes), room)
}

// placeAfter returns that of the element of a route that is so many after a pointer. It fails unless the
// buffer has that and isWithin holds, and then reports an index.
func (c *compiler) placeAfter(r route, p *value, elements, isWithin reg, index []reg) code.Place {
	size := sizeOf(partType(r.t))
	bytes := c.Mul(elements, long(size))
	if !c.Unchecked {
		const far = 1 << 40 // elements, whose bytes might wrap around
		isWithin = c.Do(code.And, isWithin, c.Do(code.LtU, c.Add(elements, long(far)), long(2*far)))
		c.requireWithin(c.Do(code.And, isWithin, c.reaches(p, bytes, size)), check.OutOfBounds, "reaches outside of its buffer",
			r.memory.buffer, func() []reg { return index })
	}
	return code.At(c.Convert(c.Add(c.addressOf(p), bytes), code.I32))
}

// nthPlace returns that of an element of a dense array, by its place in row-major order.
func (c *compiler) nthPlace(v *value, n reg) code.Place {
	return code.At(c.Add(v.base, c.Convert(c.Mul(n, long(sizeOf(v.element))), code.I32)))
}

// reshaped returns the view of a dense array with other sizes.
func (c *compiler) reshaped(v *value, sizes []reg) *value {
	return view(v, v.offset, sizes, c.denseStrides(sizes))
}

// loadAlong returns zeros for the elements that a route skips.
func (c *compiler) loadAlong(r route) *value {
	t := partType(r.t)
	if !r.t.IsVector() {
		result := c.newCells(one(c.zero(t)))
		r.each(func(_ reg, at code.Place) { result.set(one(c.loadFrom(r.memory, t, at))) })
		return result.get()[0]
	}
	return c.inMemory(r.t, func(v *value) {
		c.If(r.isWhole, func() { c.copy(c.reshaped(v, r.view.sizes), r.view) }, func() {
			c.Fill(v.base, code.Int(0), c.bytes(v))
			r.each(func(n reg, at code.Place) { c.store(c.nthPlace(v, n), c.loadFrom(r.memory, t, at)) })
		})
	})
}

// storeAlong stores the operation's first operand.
func (c *compiler) storeAlong(r route) {
	c.requireSubgroups()
	v := c.spill(c.operand(0))
	c.If(r.isWhole, func() { c.copy(r.view, c.reshaped(v, r.view.sizes)) }, func() {
		r.each(func(n reg, at code.Place) { c.storeTo(r.memory, at, scalar(partType(r.t), c.nth(v, n))) })
	})
}

// storeTogether is storeAlong for a block that lanes may share. That is one instruction of
// their subgroup, which comes after all its earlier accesses and before its later ones.
func (c *compiler) storeTogether(isShared bool, find func() route) {
	if isShared {
		c.meet(wholeSubgroup().ordering())
	}
	if c.storeAlong(find()); isShared {
		c.meet(wholeSubgroup().ordering())
	}
}

// updateAlong compiles xegpu.atomic_rmw.
func (c *compiler) updateAlong() *value {
	descriptor, t, kind := c.op.Operand(0), c.resultType(), atomicKind(c.op.Attr("kind"))
	if kind != "assign" && t.Elem().IsFloat() != (kind[len(kind)-1] == 'f') {
		c.refuse("cannot apply %s to elements of type %s", kind, t.Elem().Brief())
	}
	var r route
	if isScattered(descriptor.Type()) {
		r = c.scatteredRoute(descriptor, t)
	} else {
		r = c.blockRoute(descriptor, t)
	}
	terms := c.spill(c.optional("value"))
	return c.inMemory(t, func(results *value) {
		c.Fill(results.base, code.Int(0), c.bytes(results))
		c.atomically(func() {
			r.each(func(n reg, at code.Place) {
				next := scalar(t.Elem(), c.nth(terms, n))
				if kind != "assign" || c.op.HasUses() { // or else the old value need not be there
					old := c.loadFrom(r.memory, t.Elem(), at)
					if c.store(c.nthPlace(results, n), old); kind != "assign" {
						next = c.binary(combinerNamed(kind, old.t), old, next)
					}
				}
				c.storeTo(r.memory, at, next)
			})
		})
	})
}
