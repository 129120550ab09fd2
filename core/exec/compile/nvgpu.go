package compile

import (
	"strings"

	"github.com/mlirkit/mlirkit/core/exec/check"
	"github.com/mlirkit/mlirkit/core/exec/code"
	"github.com/mlirkit/mlirkit/core/ir"
)

// mbarrierMember returns what a group of mbarriers is held as, or the token that has the number of a phase.
func mbarrierMember(t ir.Type) ir.Type {
	c := t.Context()
	if t.Is("nvgpu.mbarrier.token") {
		return c.Int(64)
	}
	return c.MemRef([]int64{int64(t.AttrParam("num_barriers").Uint())}, c.Int(64), ir.Attribute{}, ir.Attribute{})
}

func (c *compiler) nvgpuOp(name string) []*value {
	op := c.op
	if name == "rcp" {
		return c.floatOp("ptxReciprocal", true)
	}
	switch c.requireWarps(); name {
	case "ldmatrix":
		return one(c.loadTiles())
	case "mma.sync":
		return c.multiplyInWarp(c.vectorProduct())
	case "device_async_copy":
		to, from := c.indexed(op.Value("dst"), op.Values("dstIndices")), c.indexed(op.Value("src"), op.Values("srcIndices"))
		count, size := op.Attr("dstElements").Int(), sizeOf(c.registerElement(to.array))
		taken := long(count)
		if v := c.optional("srcElements"); v != nil {
			taken = c.Do(code.MinU, v.parts[0], long(count+1))
		}
		if count*size%4 != 0 || count < 1 || count > 32 {
			c.refuse("copies no whole number of words")
		}
		c.startCopy(to, from, count*size, c.Convert(c.Mul(taken, long(size)), code.I32))
	case "device_async_create_group":
		c.commitCopies()
	case "device_async_wait":
		c.finishCopies(op.Attr("numGroups").Int())
	case "mbarrier.create":
		return one(aggregate(c.resultType(), c.sharedBuffer(c.newKey(), mbarrierMember(c.resultType()), nil)))
	default:
		rest, ok := strings.CutPrefix(name, "mbarrier.")
		if !ok || rest == "get" {
			return c.unsupported()
		}
		return c.mbarrierOp(rest, c.elementAt(c.named(c.operand(0).members[0], op.Operand(0)), c.indices(op.Values("mbarId"))))
	}
	return c.zeros(op.ResultTypes())
}

func (c *compiler) indexed(memref ir.Value, indices []ir.Value) location {
	return c.elementAt(c.get(memref), c.indices(indices))
}

// elementAt returns a location from which an access may go on into the rows that follow.
func (c *compiler) elementAt(array *value, at []reg) location {
	if len(at) != len(array.sizes) {
		c.refuse("needs an index for each dimension of its memref")
	}
	index := func() []reg { return at }
	return location{array, c.address(array, at), index, func(offset, bytes reg) {
		if c.canDangle {
			c.requireAlive(array)
			c.alive = nil // the check may be in a branch
		}
		if c.Unchecked {
			return
		}
		room, isInside := long(1), code.Truth(true)
		for dim, size := range array.sizes {
			isInside = c.Do(code.And, isInside, c.Do(code.LtU, at[dim], size))
			room = c.Add(room, c.Mul(c.Sub(c.Sub(size, long(1)), at[dim]), array.strides[dim]))
		}
		isInside = c.Do(code.And, isInside, c.Do(code.Le, c.Add(offset, bytes), c.Mul(room, long(sizeOf(array.element)))))
		c.requireWithin(isInside, check.OutOfBounds, "reaches outside of its memref", array.buffer, index)
	}}
}

// registerElement returns the type of an array's elements, if they fill registers.
func (c *compiler) registerElement(array *value) ir.Type {
	if width := array.element.Width(); width < 4 || width&(width-1) != 0 {
		c.refuse("cannot be simulated with elements of type %s", array.element.Brief())
	}
	return array.element
}

func (c *compiler) loadTiles() *value {
	at, t := c.indexed(c.op.Operand(0), c.op.Values("indices")), c.resultType()
	element, tiles, run := c.registerElement(at.array), t.Shape()[0], t.Shape()[1]
	if tiles != 1 && tiles != 2 && tiles != 4 {
		c.refuse("loads other than 1, 2 or 4 tiles")
	}
	place := c.tilesAt(at, tiles, element, run, c.isSet("transpose"))
	return c.inRegisters(t, func(i int) reg { return c.loadFrom(at.array, element, place(int64(i)/run, int64(i)%run)).parts[0] })
}

// vectorProduct reads nvgpu.mma.sync, whose integers are signed and saturate.
func (c *compiler) vectorProduct() warpProduct {
	shape, t, sum := c.op.Attr("mmaShape").IntValues(), c.operand(0).t.Elem(), c.operand(2).t.Elem()
	m, n, k := shape[0], shape[1], shape[2]
	if m != 8 && m != 16 || n != 8 || k < 1 || k > 16 && k*int64(t.Width()) > 256 {
		c.refuse("has a shape that no instruction has")
	} else if c.resultType() != c.operand(2).t || sum.IsFloat() != t.IsFloat() || !sum.IsFloat() && !sum.IsInt(32) || t.Signedness() == ir.Unsigned {
		c.refuse("has types that no instruction has")
	}
	a, b := c.numbersOf(c.operand(0)), c.numbersOf(c.operand(1))
	if c.op.HasAttr("tf32Enabled") {
		a, b = c.factorsIn(a, "tf32"), c.factorsIn(b, "tf32")
	}
	p := tiledProduct(int(m), int(n), int(k), a, b, c.numbersOf(c.operand(2)))
	p.saturates = true
	return p
}
