package compile

import (
	"github.com/mlirkit/mlirkit/core/exec/check"
	"github.com/mlirkit/mlirkit/core/exec/code"
	"github.com/mlirkit/mlirkit/core/ir"
)

// A location is where a pointer points, or an element of a memref.
type location struct {
	array   *value // that the accesses go through
	address reg
	index   func() []reg
	// require fails unless the array has so many bytes at an offset from the address. Both are I64.
	require func(offset, bytes reg)
}

// pointedAt returns the location of an operand. Reports count in elements of some type.
func (c *compiler) pointedAt(operand int, element ir.Type) location {
	p, origin, size := c.operand(operand), c.op.Operand(operand), long(sizeOf(element))
	array, whole := *p.members[0], *p.members[0]
	whole.element, whole.sizes = element, []reg{c.Do(code.DivU, whole.sizes[0], size)}
	array.buffer = &buffer{nameOfPointer(origin), &whole}
	before, _ := c.extentOf(p)
	return location{&array, c.Convert(c.addressOf(p), code.I32), func() []reg { return []reg{c.Do(code.Div, before, size)} },
		func(offset, bytes reg) {
			c.elementsAt(c.advanced(p, offset), origin, element, c.Do(code.DivU, bytes, size))
		}}
}

// requireAligned checks the bounds of so many bytes, and that their address is a multiple of a power of two.
func (c *compiler) requireAligned(at location, bytes reg, alignment int64) {
	const mostAligned = 16 // that buffers are
	if at.require(long(0), c.ConvertUnsigned(bytes, code.I64)); !c.Unchecked {
		alignment = min(alignment, mostAligned)
		ok := c.Do(code.Eq, c.Do(code.And, at.address, code.Int(alignment-1)), code.Int(0))
		c.requireWithin(ok, check.OutOfBounds, ir.Sprintf("needs an address that is a multiple of %d bytes", alignment), at.array.buffer, at.index)
	}
}

// tileOp compiles the operations that move matrices of 8x8 elements of 16 bits.
func (c *compiler) tileOp(name string) []*value {
	op, i16, isTransposed := c.op, c.ctx.Int(16), c.caseOf("layout") == "col"
	if c.caseOf("eltType") != "b16" {
		c.refuse("can be simulated only for 8x8 matrices of b16")
	}
	// Unless a register is transposed, its halves are neighbours and are moved as one.
	t, run := c.ctx.Int(32), int64(1)
	if isTransposed {
		t, run = i16, 2
	}
	switch name {
	case "movmatrix":
		halves := c.cut(c.operand(0), i16)
		m := c.meetWarp(wholeSubgroup(), scalar(c.ctx.Vector([]int64{2}, i16, nil), halves[0].parts[0], halves[1].parts[0]))
		return c.resultOf(c.joined(2, func(i int64) *value {
			row, column := c.inTile(i, 2, true)
			holder := c.Add(c.Mul(row, code.Int(4)), c.Do(code.ShrU, column, code.Int(1)))
			return m.element(0, holder, c.Do(code.And, column, code.Int(1)))
		}))
	case "stmatrix":
		at, sources := c.pointedAt(0, i16), c.getAll(op.Values("sources"))
		place := c.tilesAt(at, int64(len(sources)), t, run, isTransposed)
		for tile, source := range sources {
			for i, v := range c.cut(source, t) {
				c.storeTo(at.array, place(int64(tile), int64(i)), v)
			}
		}
		return nil
	}
	at, registers := c.pointedAt(0, i16), make([]reg, op.Attr("num").Int())
	place := c.tilesAt(at, int64(len(registers)), t, run, isTransposed)
	for tile := range registers {
		registers[tile] = c.joined(run, func(i int64) *value { return c.loadFrom(at.array, t, place(int64(tile), i)) })
	}
	return c.resultOf(registers...)
}

// joined returns the I32 that has so many numbers, from its lowest bits on.
func (c *compiler) joined(count int64, part func(i int64) *value) reg {
	word := long(0)
	for i := range count {
		word = c.Do(code.Or, word, c.Do(code.Shl, c.unsigned(part(i)), long(32/count*i)))
	}
	return c.Convert(word, code.I32)
}

// inTile returns where element i of the running lane's run is, in a tile of 8 rows.
func (c *compiler) inTile(i, run int64, isTransposed bool) (row, column reg) {
	row = c.Do(code.ShrU, c.laneID(), code.Int(2))
	column = c.Add(c.Mul(c.Do(code.And, c.laneID(), code.Int(3)), code.Int(run)), code.Int(i))
	if isTransposed {
		return column, row
	}
	return row, column
}

// tilesAt has eight lanes for each tile give the addresses of its rows, which have four runs of elements
// of type t. It returns where the running lane's elements are.
func (c *compiler) tilesAt(at location, tiles int64, t ir.Type, run int64, isTransposed bool) func(tile, i int64) code.Place {
	bytes := 4 * run * sizeOf(t)
	c.If(c.Do(code.Lt, c.laneID(), code.Int(8*tiles)), func() { c.requireAligned(at, code.Int(bytes), bytes) }, nil)
	m := c.meetWarp(wholeSubgroup(), scalar(c.ctx.Int(32), at.address))
	return func(tile, i int64) code.Place {
		row, column := c.inTile(i, run, isTransposed)
		return code.At(c.Add(m.from(0, c.Add(row, code.Int(8*tile))).parts[0], c.Mul(column, code.Int(sizeOf(t)))))
	}
}

// asyncCopyOp compiles an operation whose name follows "cp.".
func (c *compiler) asyncCopyOp(name string) {
	switch name {
	case "async.shared.global":
		size, i8 := c.op.Attr("size").Int(), c.ctx.Int(8)
		c.startCopy(c.pointedAt(0, i8), c.pointedAt(1, i8), size, c.numberOr("cpSize", code.Bits(code.I32, size)))
	case "async.commit.group":
		c.commitCopies()
	case "async.wait.group":
		c.finishCopies(c.op.Attr("n").Int())
	case "async.mbarrier.arrive":
		m, arrivals := c.mbarrierAt(c.pointedAt(0, c.ctx.Int(64))), c.ConvertUnsigned(code.Truth(c.isSet("noinc")), code.I32)
		c.Require(c.Get("awaitsArrivals", m, arrivals), check.SizeMismatch, "arrives more often than its mbarrier expects")
		if c.isWatching() {
			c.Run("finishCopies", c.copyQueue(), code.Int(-1))
		}
		c.Run("changeMbarrier", m, arrivals, code.Int(0), code.Int(0), code.Int(1))
	default:
		c.unsupported()
	}
}

func (c *compiler) copyQueue() reg {
	return c.Get("threadState", c.slot("copies"), c.Get("copyQueueSize"))
}

func (c *compiler) commitCopies() {
	if c.isWatching() {
		c.Run("commitCopies", c.copyQueue())
	}
}

// finishCopies waits until no more than so many groups are left.
func (c *compiler) finishCopies(left int64) {
	if left < 0 {
		c.refuse("leaves a negative number of groups")
	} else if c.isWatching() {
		c.Run("finishCopies", c.copyQueue(), code.Int(left))
	}
}

// startCopy writes size bytes: as many of the source as an I32 says, and then zeros.
func (c *compiler) startCopy(to, from location, size int64, taken reg) {
	c.Require(c.Do(code.LeU, taken, code.Int(size)), check.SizeMismatch, "reads more than it writes")
	c.requireAligned(to, code.Int(size), size)
	c.If(c.Do(code.Ne, taken, code.Int(0)), func() { c.requireAligned(from, taken, size) }, nil)
	c.Count(code.Lt, long(0), long(size), long(4), func(i reg) {
		offset, word := c.Convert(i, code.I32), c.Var(code.Bits(code.I32, 0))
		source, left := c.Add(from.address, offset), c.Sub(taken, offset)
		isWhole := code.Truth(true)
		if !taken.Is(size) {
			isWhole = c.Do(code.Le, code.Int(4), left)
		}
		c.If(isWhole, func() { word.Set(c.loadFrom(from.array, c.ctx.Int(32), code.At(source)).parts[0]) }, func() {
			c.Each(c.Convert(c.Do(code.Max, left, code.Int(0)), code.I64), func(k reg) {
				b := c.unsigned(c.loadFrom(from.array, c.ctx.Int(8), code.At(c.Add(source, c.Convert(k, code.I32)))))
				word.Set(c.Do(code.Or, word.Get(), c.Convert(c.Do(code.Shl, b, c.Mul(k, long(8))), code.I32)))
			})
		})
		c.storeTo(to.array, code.At(c.Add(to.address, offset)), scalar(c.ctx.Int(32), word.Get()))
	})
	if c.isWatching() {
		c.enqueueCopy(from, taken, "reading", "reads")
		c.enqueueCopy(to, code.Int(size), "writing", "writes")
	}
}

func (c *compiler) enqueueCopy(at location, bytes reg, kind, verb string) {
	first, elementSize, rank, strides := c.layoutForReports(at.array.buffer)
	for dim, stride := range strides {
		c.Store(c.Shifted(code.At(c.Get("shape")), 8*dim), stride, 8)
	}
	site := c.faultOn(at.array.buffer, check.Race, verb)
	c.Run("enqueueCopy", c.copyQueue(), c.Get(kind), code.Int(int64(c.watcher(kind, 4).Index)), at.address, bytes, site, first, elementSize, rank)
}
