package compile

import (
	"math"

	"github.com/mlirkit/mlirkit/core/dialect/llvm"
	"github.com/mlirkit/mlirkit/core/exec/check"
	"github.com/mlirkit/mlirkit/core/exec/code"
	"github.com/mlirkit/mlirkit/core/ir"
)

// A resource is what a memref in the space fat_raw_buffer has beside the fields of any other, as I64.
// Where the hardware's range check fails, a load gives zero and a store is dropped. That is no fault.
// A pointer in the address spaces 7 and 8 has such a memref as its buffer.
type resource struct {
	start, records reg // the address from which offsets count, and the bytes that pass the check
	low, high      reg // the addresses of the array's first byte, and of that after its last
}

const allRecords = 1 << 33 // which turns the check off

func isFatPointer(t ir.Type) bool {
	return t.Is("llvm.ptr") && (llvm.AddressSpace(t) == 7 || llvm.AddressSpace(t) == 8)
}

// fatType returns a memref type with an identity layout in the space fat_raw_buffer.
func fatType(t ir.Type) ir.Type {
	c := t.Context()
	return c.MemRef(t.Shape(), t.Elem(), ir.Attribute{}, c.AttrLiteral("#amdgpu.address_space<fat_raw_buffer>"))
}

// resourceOver returns one for all of an array, with no range check.
func (c *compiler) resourceOver(array *value) resource {
	if array.base == nil {
		c.refuse("allocates memory in the space of buffer resources")
	}
	size, base := long(sizeOf(array.element)), c.ConvertUnsigned(array.base, code.I64)
	low, count := c.extent(array, code.I64)
	first := c.Add(base, c.Mul(c.Add(array.offset, low), size))
	return resource{base, long(allRecords), first, c.Add(first, c.Mul(count, size))}
}

// throughResource makes an access to numbers of type t in a fat memref. written is nil for a read.
func (c *compiler) throughResource(array *value, t ir.Type, p code.Place, written *value) *value {
	if !isNumber(t) || partType(t).Width()%8 != 0 {
		c.refuse("cannot be simulated for a buffer resource of %s", t.Brief())
	}
	r, size, plain := array.resource, long(sizeOf(t)), *array
	plain.resource = resource{}
	lane := func(i int) *value {
		address := c.LaneOf(p, i).Address
		offset := c.ConvertUnsigned(c.Sub(address, c.Convert(r.start, code.I32)), code.I64)
		isOn := c.Do(code.And, c.Do(code.Le, c.Add(offset, size), r.records), c.Do(code.Ne, address, c.Get("spare")))
		if at := c.ConvertUnsigned(address, code.I64); !c.Unchecked {
			isWithin := c.Do(code.And, c.Do(code.Le, r.low, at), c.Do(code.Le, c.Add(at, size), r.high))
			c.requireWithin(c.Do(code.Or, c.Not(isOn), isWithin), check.OutOfBounds,
				"reaches outside of its array, and no range check stops it", array.buffer, c.indexAt(array.buffer, address))
		}
		place, v := code.At(c.Select(isOn, address, c.Get("spare"))), c.zero(t)
		if written != nil {
			for part := range v.parts {
				v.parts[part] = c.Lane(written.parts[part], i)
			}
			c.storeTo(&plain, place, v)
			return v
		}
		for part, x := range c.loadFrom(&plain, t, place).parts {
			v.parts[part] = c.Select(isOn, x, v.parts[part])
		}
		return v
	}
	if !p.IsWide() {
		return lane(0)
	}
	var lanes [code.Lanes]*value
	for i := range lanes {
		lanes[i] = lane(i)
	}
	v := c.zero(t)
	for part := range v.parts {
		v.parts[part] = c.Pack(func(i int) reg { return lanes[i].parts[part] })
	}
	return v
}

// indexAt returns what gives the index of an address in a dense buffer, or else nil.
func (c *compiler) indexAt(b *buffer, address reg) func() []reg {
	if b == nil || !b.array.isDense {
		return nil
	}
	return func() (at []reg) {
		rest := c.Get("floorDiv", c.Convert(c.Sub(address, b.array.base), code.I64), long(sizeOf(b.array.element)))
		for _, stride := range b.array.strides {
			i := c.Get("floorDiv", rest, c.Do(code.Max, stride, long(1)))
			at, rest = append(at, i), c.Sub(rest, c.Mul(i, stride))
		}
		return at
	}
}

// requireBytes refuses an array whose elements a GPU packs otherwise than the simulator.
func (c *compiler) requireBytes(array *value) {
	if bits := bitsOf(array.element); bits != 8*sizeOf(array.element) || bits&(bits-1) != 0 {
		c.refuse("cannot be simulated for elements of type %s", array.element.Brief())
	}
}

// resourceFor returns the one that an operation of amdgpu makes for a memref, whose offsets count from an element on.
func (c *compiler) resourceFor(array *value, origin reg) resource {
	c.requireBytes(array)
	r, size, count := c.resourceOver(array), long(sizeOf(array.element)), long(1)
	r.start = c.Add(r.start, c.Mul(origin, size))
	if c.isRDNA() && c.op.AttrOrDefault("boundsCheck").Int() == 0 { // CDNA cannot turn the check off
		return r
	}
	for dim, stride := range array.strides {
		if span := c.Mul(array.sizes[dim], stride); dim == 0 {
			count = span
		} else {
			count = c.Do(code.MaxU, count, span)
		}
	}
	r.records = c.Mul(count, size)
	return r
}

// recordsOf returns as many of the bits of a size as the chip's resources hold.
func (c *compiler) recordsOf(bytes *value) reg {
	if c.isGFX1250() {
		return c.Do(code.MinU, c.unsigned(bytes), long(allRecords))
	}
	return c.Do(code.And, c.unsigned(bytes), long(math.MaxUint32))
}

func (c *compiler) fatBufferCast() *value {
	array, origin := *c.operand(0), long(0)
	if c.op.HasAttr("resetOffset") {
		origin = array.offset
	}
	array.resource = c.resourceFor(&array, origin)
	if bytes := c.optional("validBytes"); bytes != nil && (c.isGFX1250() || !array.resource.records.Is(allRecords)) {
		array.resource.records = c.recordsOf(bytes)
	}
	array.base, array.offset = c.Convert(array.resource.start, code.I32), c.Sub(array.offset, origin)
	return c.retype(&array, c.resultType())
}

// rawBufferOp compiles a load, a store or an atomic operation on a memref.
func (c *compiler) rawBufferOp(access string) []*value {
	op, array := c.op, *c.optional("memref")
	array.resource = c.resourceFor(&array, array.offset)
	inBytes := func(count reg) reg { return c.Convert(c.Mul(count, long(sizeOf(array.element))), code.I32) }
	index, uniform := c.Sub(c.position(&array, c.indices(op.Values("indices"))), array.offset), long(0)
	if v := c.optional("sgprOffset"); v != nil {
		uniform = c.signed(v)
	}
	if op.Attr("indexOffset").Int() < 0 {
		c.refuse("has a negative indexOffset, which its lowering drops")
	}
	index = c.Add(index, long(op.Attr("indexOffset").Int()))
	return c.bufferAccess(access, c.resourceAt(c.pointerTo(llvm.Pointer(c.ctx, 8), &array), inBytes(index), inBytes(uniform)), op.Value("memref"))
}

func (c *compiler) gatherToLDS() {
	pointer := func(name string) *value {
		array, space := c.optional(name), int64(0)
		if c.requireBytes(array); array.isFat() {
			space = 7
		}
		index := c.Sub(c.position(array, c.indices(c.op.Values(name+"Indices"))), array.offset)
		return c.advanced(c.pointerTo(llvm.Pointer(c.ctx, space), array), c.Mul(index, long(sizeOf(array.element))))
	}
	bits := bitsOf(c.op.Attr("transferType").TypeValue())
	if bits%8 != 0 {
		c.refuse("transfers a part of a byte")
	}
	c.loadToLDS(pointer("src"), pointer("dst"), c.op.Value("src"), c.op.Value("dst"), bits/8)
}
