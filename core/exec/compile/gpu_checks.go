package compile

import (
	"slices"
	"strconv"
	"strings"

	"github.com/mlirkit/mlirkit/core/dialect/gpu"
	"github.com/mlirkit/mlirkit/core/exec/check"
	"github.com/mlirkit/mlirkit/core/exec/code"
	"github.com/mlirkit/mlirkit/core/exec/library"
	"github.com/mlirkit/mlirkit/core/ir"
)

// A buffer is a memref as the user knows it. A report gives its name, and an index into it.
type buffer struct {
	name  string
	array *value
}

// named returns an array that, like its views, is reported as a value of the IR.
func (c *compiler) named(array *value, v ir.Value) *value {
	w := *array
	w.buffer = &buffer{nameOf(v), array}
	return &w
}

// nameOf says where a memref or a pointer comes from, and what its type is.
func nameOf(v ir.Value) string {
	const mostFollowed = 16
	var names []string
	all := []ir.Value{v}
	for i := 0; i < len(all); i++ {
		root, prefix := all[i], ""
		for !root.IsArgument() && isView(root.Op()) {
			root, prefix = root.Op().Operand(0), "a view of "
		}
		choices := choicesOf(root)
		if choices == nil || len(all) > mostFollowed || prefix != "" {
			if name := prefix + sourceOf(root); !slices.Contains(names, name) {
				names = append(names, name)
			}
			continue
		}
		for _, choice := range choices {
			if !slices.Contains(all, choice) {
				all = append(all, choice)
			}
		}
	}
	return strings.Join(names, " or ") + " (" + v.Type().Brief() + ")"
}

// choicesOf returns the values that one is picked from, as in double buffering, or nil.
func choicesOf(v ir.Value) []ir.Value {
	yielded := func(op ir.Operation, region, n int) ir.Value { return op.Region(region).Entry().Last().Operand(n) }
	op, n := v.Block().Parent(), v.Index()-1 // after a counter
	if !v.IsArgument() {
		op, n = v.Op(), v.Index()
	}
	switch op.Name() {
	case "arith.select":
		return op.Operands()[1:]
	case "scf.if":
		return []ir.Value{yielded(op, 0, n), yielded(op, 1, n)}
	case "scf.for":
		return []ir.Value{op.Values("initArgs")[n], yielded(op, 0, n)}
	}
	return nil
}

func sourceOf(v ir.Value) string {
	if !v.IsArgument() {
		switch op := v.Op(); op.Name() {
		case "memref.get_global":
			return op.Attr("name").Brief()
		case "gpu.dynamic_shared_memory":
			return "the dynamic shared memory"
		default:
			return "the result of " + op.Name()
		}
	}
	owner, n := v.Block().Parent(), v.Index()
	leading := v.Block().NumArgs()
	switch {
	case v.Block() != v.Block().Region().Entry():
		return "an argument of a block"
	case owner.Name() == "gpu.launch" || owner.Name() == "gpu.func":
		leading = gpu.NumLeadingArguments(owner)
	case owner.SymbolName().IsNil():
		return "an argument of " + owner.Name()
	}
	if shared := gpu.NumWorkgroupBuffers(owner); n >= leading+shared {
		return "private buffer " + strconv.Itoa(n-leading-shared)
	} else if n >= leading {
		return "workgroup buffer " + strconv.Itoa(n-leading)
	}
	return "argument " + strconv.Itoa(n) + " of @" + owner.SymbolName().Str()
}

// faultOn numbers a fault of the operation at hand that concerns a buffer, which may be nil.
func (c *compiler) faultOn(b *buffer, kind, message string) reg {
	const mostSites = 1 << 18 // that a stamp of shadows.def can name
	f := c.newFault(kind, message)
	if b != nil {
		f.buffer = b.name
	}
	if c.number(f) >= mostSites {
		c.refuse("is in a module with too many accesses to check")
	}
	return code.Int(int64(c.number(f)))
}

// requireWithin fails unless ok holds, and then reports a buffer and an index into it. Either may be nil.
func (c *compiler) requireWithin(ok reg, kind, message string, b *buffer, index func() []reg) {
	if !c.isOnDevice() {
		c.Require(ok, kind, message)
		return
	}
	c.If(c.Not(c.All(ok)), func() {
		c.If(c.Get("failThread", c.faultOn(b, kind, message)), func() {
			if index == nil {
				return
			}
			if at := index(); len(at) <= MostRank {
				c.Store(code.At(c.Get("indexRank")), code.Int(int64(len(at))), 4)
				for dim, i := range at {
					c.Store(c.Shifted(code.At(c.Get("indices")), 8*dim), c.Convert(i, code.I64), 8)
				}
			}
		}, nil)
		c.Halt()
	}, nil)
}

// assertInKernel compiles a cf.assert, with the buffer and the index of the operation that it guards.
func (c *compiler) assertInKernel(ok reg, kind, message string) {
	var b *buffer
	var index func() []reg
	if op := c.guarded[c.op]; !op.IsNil() {
		has := func(group string) bool {
			_, _, ok := op.Def().Group(group)
			return ok
		}
		if i := slices.IndexFunc(op.OperandTypes(), ir.Type.IsMemRef); i >= 0 && !op.Has("LinalgOp") && op.Name() != "memref.copy" {
			b = c.get(op.Operand(i)).buffer
		}
		switch {
		case b == nil:
		case dialectOf(op) == "affine" && has("indices"):
			index = func() []reg { return c.applyMap(op.Attr("map").AffineMap(), c.indices(op.Values("indices"))) }
		case op.Name() == "memref.subview":
			index = func() []reg { return c.mixed(op.Attr("static_offsets").Ints(), op.Values("offsets")) }
		case has("indices") && !has("offsets"):
			index = func() []reg { return c.indices(op.Values("indices")) }
		}
	}
	c.requireWithin(ok, kind, message, b, index)
}

// renew starts the life of some memory. mark is one of shadows.def, or empty if it counts as written.
func (c *compiler) renew(address, bytes reg, mark string) {
	if !c.isWatching() {
		return
	}
	number := code.Int(0)
	if mark != "" {
		number = c.Get(mark)
	}
	c.Run("renew", address, c.Convert(bytes, code.I32), number)
}

// renewMemRef is for one that has just been allocated. What a kernel could read unwritten is zeros, so that runs are alike.
func (c *compiler) renewMemRef(v *value, bytes reg) {
	mark := ""
	if c.isOnDevice() {
		mark = "unwrittenInBlock"
	} else if c.op.Name() == "gpu.alloc" {
		mark = "unwrittenOnDevice"
	}
	c.Fill(v.base, code.Int(0), bytes)
	c.Charge(c.Do(code.ShrU, bytes, code.Int(2)))
	c.renew(v.base, bytes, mark)
}

// needsWatching returns whether the accesses to a memref go through watch.
func (c *compiler) needsWatching(array *value) reg {
	switch {
	case c.isOnDevice():
		return code.Truth(true)
	case !array.origin.IsNil():
		return code.Truth(array.origin.Name() == "gpu.alloc")
	}
	return c.Get("isOnDevice", array.serial)
}

// watch comes before an access to elements of type t in a memref. written is nil for a read.
func (c *compiler) watch(array *value, t ir.Type, p code.Place, written *value) {
	if t.IsMemRef() { // its first word, the address, stands for it
		if t = c.ctx.Int(32); written != nil {
			written = scalar(t, written.base)
		}
	}
	size := sizeOf(partType(t))
	pieces := func(visit func(address, bits reg)) {
		for lane := 0; lane == 0 || p.IsWide() && lane < code.Lanes; lane++ {
			for part := range sizeOf(t) / size {
				bits := long(0)
				if written != nil {
					bits = c.unsigned(scalar(partType(t), c.Lane(written.parts[part], lane)))
					if kindOf(partType(t)) != code.Bool && !partType(t).IsFloat() {
						bits = c.Convert(c.Lane(written.parts[part], lane), code.I64) // as it is stored
					}
				}
				visit(c.Shifted(c.LaneOf(p, lane), int(part*size)).Address, bits)
			}
		}
	}
	if !c.isOnDevice() {
		c.If(c.needsWatching(array), func() { pieces(func(address, _ reg) { c.watchHost(address, size, written != nil) }) }, nil)
		return
	}
	kind, verb := "reading", "reads"
	if written != nil {
		kind, verb = "writing", "writes"
	}
	if c.isAtomic {
		kind, verb = kind+"Atomically", "atomically "+verb
	}
	site := c.faultOn(array.buffer, check.Race, verb)
	pieces(func(address, bits reg) {
		c.Call(c.watcher(kind, size), address, site, bits)
		c.Work += 60
	})
	unwritten := site
	if written == nil {
		unwritten = c.faultOn(array.buffer, check.Uninitialized, verb+" what nothing has written")
	}
	c.If(c.Get("isAlarmed"), func() { c.explain(array.buffer, site, unwritten) }, nil)
}

// watcher returns shadows.def's watch for one kind and size of access.
func (c *compiler) watcher(kind string, size int64) *code.Func {
	return c.lib.Once(kind+strconv.Itoa(int(size)), []code.Kind{code.I32, code.I32, code.I64}, nil, func(f *library.Func) {
		f.Run("watch", f.Get(kind), f.Params[0], code.Int(size), f.Params[1], f.Params[2], code.Bits(code.I32, int64(c.watcher(kind, 1).Index)))
	})
}

// watchHost is for memory of a device that the host touches. A copy may take along what nothing wrote.
func (c *compiler) watchHost(address reg, size int64, isWrite bool) {
	switch name := c.op.Name(); {
	case isWrite:
		c.renew(address, long(size), "")
	case name != "gpu.memcpy" && name != "memref.copy" && name != "memref.realloc" && dialectOf(c.op) != "bufferization":
		isWritten := c.Do(code.Eq, c.Get("markOf", address, code.Int(size)), code.Int(0))
		c.Require(isWritten, check.Uninitialized, "reads memory of a device that nothing has written")
	}
}

// watchCopy goes with a copy between dense arrays that the host makes.
func (c *compiler) watchCopy(to, from *value, bytes reg) {
	isFromDevice := code.Truth(false)
	if from.t.IsMemRef() {
		isFromDevice = c.needsWatching(from)
	}
	c.If(c.needsWatching(to), func() {
		c.If(isFromDevice, func() { c.Run("copyMarks", to.base, from.base, c.Convert(bytes, code.I32)) }, func() { c.renew(to.base, bytes, "") })
	}, nil)
}

// layoutForReports returns what shadows.def's explain needs to find an index into a buffer, which may be nil.
func (c *compiler) layoutForReports(b *buffer) (first, elementSize, rank reg, strides []reg) {
	if b == nil || len(b.array.sizes) > MostRank {
		return code.Bits(code.I32, 0), code.Bits(code.I32, 1), code.Bits(code.I32, -1), nil
	}
	v := b.array
	for dim, stride := range v.strides {
		strides = append(strides, c.Select(c.Do(code.Eq, v.sizes[dim], long(1)), long(0), stride))
	}
	return c.address(v, nil), code.Bits(code.I32, sizeOf(v.element)), c.Convert(v.rank, code.I32), strides
}

// explain calls shadows.def's, through a function for each rank that keeps this seldom run code short.
func (c *compiler) explain(b *buffer, race, unwritten reg) {
	first, elementSize, rank, strides := c.layoutForReports(b)
	arguments := append([]reg{race.Settled(), unwritten.Settled(), first, elementSize, rank}, strides...)
	c.Call(c.lib.Once("explain "+strconv.Itoa(len(strides)), code.Kinds(arguments), nil, func(f *library.Func) {
		for dim, stride := range f.Params[5:] {
			f.Store(f.Shifted(code.At(f.Get("shape")), 8*dim), stride, 8)
		}
		f.Run("explain", f.Params[:5]...)
	}), arguments...)
}
