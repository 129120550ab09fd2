package compile

import (
	"slices"

	"github.com/mlirkit/mlirkit/core/dialect/llvm"
	"github.com/mlirkit/mlirkit/core/exec/check"
	"github.com/mlirkit/mlirkit/core/exec/code"
	"github.com/mlirkit/mlirkit/core/ir"
)

// A pointer has two members: all bytes of the buffer that it came from, as a memref<?xi8>, and how
// far it is from their start, as an i64. It may point anywhere, but reaches only those bytes.
// As an integer or in memory it is only an address, from which addresses.def finds the buffer again.

// membersOfLLVM is membersOf for a pointer, a struct or an array.
func membersOfLLVM(t ir.Type) ([]ir.Type, bool) {
	room := 2048 // values, at any depth
	switch {
	case isFatPointer(t):
		return []ir.Type{fatType(bytesType(t.Context())), t.Context().Int(64)}, true
	case llvm.IsPointer(t):
		return []ir.Type{bytesType(t.Context()), t.Context().Int(64)}, true
	case !fitsRegisters(t, &room):
		return nil, false
	case llvm.IsArray(t):
		return slices.Repeat([]ir.Type{t.Elem()}, int(llvm.ArrayLength(t))), true
	}
	return llvm.Fields(t), true
}

// fitsRegisters takes the values of a type from room, and so ends for a struct that has itself.
func fitsRegisters(t ir.Type, room *int) bool {
	if *room--; *room < 0 || llvm.IsOpaque(t) {
		return false
	} else if llvm.IsStruct(t) {
		return !slices.ContainsFunc(llvm.Fields(t), func(field ir.Type) bool { return !fitsRegisters(field, room) })
	}
	for i := uint64(0); llvm.IsArray(t) && i < llvm.ArrayLength(t); i++ {
		if !fitsRegisters(t.Elem(), room) {
			return false
		}
	}
	return true
}

func (c *compiler) pointer(t ir.Type, bytes *value, offset reg) *value {
	if isFatPointer(t) != bytes.isFat() {
		members, _ := membersOfLLVM(t)
		bytes = c.retype(bytes, members[0])
	}
	return aggregate(t, bytes, scalar(c.ctx.Int(64), offset))
}

// extentOf returns, as I64, how many bytes of its buffer lie before a pointer, and how many from it on.
// One of them is negative if it points outside.
func (c *compiler) extentOf(p *value) (before, after reg) {
	before = p.members[1].parts[0]
	return before, c.Sub(p.members[0].sizes[0], before)
}

// advanced returns the pointer that is some bytes, an I64, further on.
func (c *compiler) advanced(p *value, bytes reg) *value {
	return c.pointer(p.t, p.members[0], c.Add(p.members[1].parts[0], bytes))
}

// addressOf returns where a pointer points, as an I64. An address that the program gets to see comes from exposed.
func (c *compiler) addressOf(p *value) reg {
	return c.Add(c.ConvertUnsigned(p.members[0].base, code.I64), p.members[1].parts[0])
}

// exposed is addressOf, and lets pointerAt find the buffer.
func (c *compiler) exposed(p *value) reg {
	b := p.members[0]
	c.Run("expose", b.base, c.Convert(b.sizes[0], code.I32), b.owner, b.serial)
	return c.addressOf(p)
}

// pointerAt returns the pointer of type t for an address, an I64, into a buffer that was exposed.
func (c *compiler) pointerAt(t ir.Type, address reg) *value {
	return c.redirected(c.pointer(t, c.assemble(bytesType(c.ctx), c.Run("bufferNear", address)), nil), address)
}

// redirected returns a pointer with the buffer of p and another address.
func (c *compiler) redirected(p *value, address reg) *value {
	return c.pointer(p.t, p.members[0], c.Sub(address, c.ConvertUnsigned(p.members[0].base, code.I64)))
}

// pointerFrom returns the pointer of type t for an integer of the IR. If that was computed from
// the address of one buffer, the pointer reaches only this.
func (c *compiler) pointerFrom(t ir.Type, integer ir.Value) *value {
	address := c.unsigned(c.get(integer))
	switch source := addressIn(integer); {
	case c.get(source) == nil: // there is none, or it is outside of a gpu.launch
		return c.pointerAt(t, address)
	case source.Type().IsMemRef():
		return c.redirected(c.alignedPointer(t, source), address)
	default:
		return c.redirected(aggregate(t, c.get(source).members...), address)
	}
}

// pointerTo returns a pointer of type t to a memref's first element, which reaches from its lowest element to its highest.
func (c *compiler) pointerTo(t ir.Type, array *value) *value {
	size, low, count := long(sizeOf(array.element)), long(0), c.product(array.sizes)
	if !array.isDense {
		low, count = c.extent(array, code.I64)
	}
	bytes := c.dense(bytesType(c.ctx), c.address(view(array, c.Add(array.offset, low), nil, nil), nil), []reg{c.Mul(count, size)})
	bytes.owner, bytes.serial = array.owner, array.serial
	if array.isFat() {
		bytes.t, bytes.resource = fatType(bytes.t), array.resource
	}
	p := c.pointer(t, bytes, long(0))
	if c.isShared(array.t) {
		p = c.sharedPointer(t, bytes)
	}
	return c.advanced(p, c.Mul(c.Sub(long(0), low), size))
}

// sharedPointer returns one to the start of some bytes of shared memory, which it does not reach once their cluster has ended.
func (c *compiler) sharedPointer(t ir.Type, bytes *value) *value {
	b, life := *bytes, c.Run("ownerOfShared")
	b.owner, b.serial = life[0].Settled(), life[1]
	return c.pointer(t, &b, long(0))
}

// alignedPointer returns that of a memref of the IR, which comes before its offset. It reaches all
// of what the memref is known to be a view of.
func (c *compiler) alignedPointer(t ir.Type, memref ir.Value) *value {
	root := memref
	for !root.IsArgument() && isView(root.Op()) {
		operand := root.Op().Operand(0)
		if root.Op().Name() == "memref.distinct_objects" {
			operand = root.Op().Operand(root.Index())
		}
		if c.get(operand) == nil || c.get(root).isFat() != c.get(operand).isFat() { // nil is outside of a gpu.launch
			break
		}
		root = operand
	}
	return c.redirected(c.pointerTo(t, c.get(root)), c.ConvertUnsigned(c.get(memref).base, code.I64))
}

// exposeMemRef lets pointerAt find one.
func (c *compiler) exposeMemRef(memref ir.Value) {
	c.exposed(c.alignedPointer(llvm.Pointer(c.ctx, 0), memref))
}

// pointee checks an access to a number or a vector of type t, some bytes (an I64) after a pointer of
// the IR. It returns the memref to make it through: of rank 0 for a number, for read, write and
// update, and else of the vector's shape, for readVector and writeVector.
func (c *compiler) pointee(pointer ir.Value, offset reg, t ir.Type) *value {
	return c.elementsAt(c.advanced(c.get(pointer), offset), pointer, t.ElemOrSelf(), longs(shapeOf(t))...)
}

// elementsAt checks an access to a dense array at a pointer, and returns its memref. Sizes are I64.
// A report names the buffer that origin, a pointer of the IR, comes from, and counts in such elements.
func (c *compiler) elementsAt(p *value, origin ir.Value, element ir.Type, sizes ...reg) *value {
	c.validate(element)
	bytes, size := p.members[0], long(sizeOf(element))
	before, after := c.extentOf(p)
	whole := *bytes
	whole.element, whole.sizes = element, []reg{c.Do(code.DivU, bytes.sizes[0], size)}
	b := &buffer{nameOfPointer(origin), &whole}
	hasRange := bytes.isFat() && !bytes.resource.records.Is(allRecords) // which is checked for each element
	if !c.Unchecked && !hasRange {
		isWithin := c.Do(code.And, c.Do(code.LeU, before, bytes.sizes[0]), c.Do(code.LeU, c.product(sizes), c.Do(code.DivU, after, size)))
		c.requireWithin(isWithin, check.OutOfBounds, "reaches outside of its pointer's buffer", b, func() []reg {
			isPartlyWithin := c.Do(code.LtU, before, bytes.sizes[0])
			return []reg{c.Select(isPartlyWithin, whole.sizes[0], c.Get("floorDiv", before, size))}
		})
	}
	if !bytes.serial.Is(0) {
		c.requireWithin(c.Get("isAlive", bytes.owner, bytes.serial), check.UseAfterFree, "uses a buffer that was freed", b, nil)
	}
	shape := slices.Repeat([]int64{ir.Dynamic}, len(sizes))
	v := c.dense(c.ctx.MemRef(shape, element, ir.Attribute{}, ir.Attribute{}), c.Convert(c.addressOf(p), code.I32), sizes)
	if v.owner, v.serial, v.buffer = bytes.owner, bytes.serial, b; hasRange {
		v.t, v.resource = fatType(v.t), bytes.resource
	}
	return v
}
