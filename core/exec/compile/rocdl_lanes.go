package compile

import (
	"math/bits"
	"strings"

	"github.com/mlirkit/mlirkit/core/exec/check"
	"github.com/mlirkit/mlirkit/core/exec/code"
)

// A wave has rows of 16 lanes, and a row has banks of four.

// rocdlLaneOp returns nil for an operation that moves nothing between lanes.
func (c *compiler) rocdlLaneOp(name string) *value {
	op := c.op
	switch name {
	case "ballot":
		bit := c.Do(code.Shl, c.unsigned(c.operand(0)), c.ask("myLane"))
		m := c.meet(activeLanes(), scalar(c.ctx.Int(64), bit))
		return c.integerResult(m.reduceLanes(m.lanes(), c.combining("arith.ori")).parts[0])
	case "readfirstlane":
		m := c.meet(activeLanes(), c.operand(0))
		return m.from(0, c.firstLane(m))
	case "readlane":
		m := c.meet(activeLanes(), c.operand(0), c.operand(1))
		lane := c.masked32(m.from(1, c.firstLane(m)).parts[0], c.device.subgroupSize-1)
		c.Require(c.Get("hasLane", c.Get("myLanes"), lane), check.OutOfBounds, "names a lane that its subgroup lacks")
		m.require(c.laneBit(lane))
		return m.from(0, lane)
	case "ds_bpermute":
		reach, chip := c.device.subgroupSize, c.amdChip()
		if strings.HasPrefix(chip, "gfx10") || strings.HasPrefix(chip, "gfx11") {
			reach = min(reach, 32) // the halves of a wave cannot reach each other
		}
		return c.gatherLane(c.operand(1), c.within(reach, c.Do(code.ShrU, c.operand(0).parts[0], code.Int(2))))
	case "ds_swizzle":
		return c.swizzle(c.operand(0), c.immediate(c.operand(1), "offset")&0xffff)
	case "update.dpp":
		return c.dpp(op.Attr("dppCtrl").Int(), op.Attr("rowMask").Int(), op.Attr("bankMask").Int(), c.isSet("boundCtrl"))
	case "permlanex16", "permlanex16.var", "permlane16.var":
		return c.permuteRows(name)
	case "permlane16.swap", "permlane32.swap":
		// The odd rows of the first operand change places with the even rows of the second.
		length := map[byte]int64{'1': 16, '3': 32}[name[len("permlane")]]
		first, second := c.operand(0), c.operand(1)
		isOdd := c.Do(code.Ne, c.masked32(c.laneID(), length), code.Int(0))
		either := func(odd, even *value) *value { return scalar(odd.t, c.Select(isOdd, odd.parts[0], even.parts[0])) }
		got := c.swapRows(either(first, second), length, c.isSet("fi"), c.isSet("boundControl"))
		return aggregate(c.resultType(), either(got, first), either(second, got))
	}
	return nil
}

func (c *compiler) firstLane(m *meeting) reg {
	return c.Convert(c.Do(code.Ctz, m.lanes(), nil), code.I32)
}

func (c *compiler) laneBit(lane reg) reg { return c.Do(code.Shl, long(1), c.Convert(lane, code.I64)) }

func (c *compiler) masked32(x reg, mask int64) reg { return c.Do(code.And, x, code.Int(mask)) }

// within returns the lane at some place, which wraps around, in the running thread's group of so many.
func (c *compiler) within(group int64, place reg) reg {
	return c.Do(code.Or, c.masked32(c.laneID(), -group), c.masked32(place, group-1))
}

// A fetch says what a lane reads from another.
type fetch struct {
	lane reg // an I32, which is negative if there is none
	// old is the result where there is no such lane, or that is not active. nil stands for zero.
	old *value
	// ignoresMask says that an inactive lane is read all the same. No program can know what that has.
	ignoresMask bool
}

func (c *compiler) fetchLane(x *value, f fetch) *value {
	if isCounted(x.t) {
		c.refuse("passes a vector of more than %d elements between lanes", mostInRegisters)
	}
	m := c.meet(activeLanes(), x)
	if f.ignoresMask {
		m.require(c.laneBit(f.lane))
	}
	if f.old == nil {
		f.old = c.zero(x.t)
	}
	return c.blend(scalar(c.ctx.Int(1), m.has(f.lane)), m.fromOrOwn(0, f.lane), f.old)
}

func (c *compiler) gatherLane(x *value, lane reg) *value { return c.fetchLane(x, fetch{lane: lane}) }

// unlessZeroed returns what a lane without a source keeps, given the bit bound_ctrl.
func unlessZeroed(old *value, isZeroed bool) *value {
	if isZeroed {
		return nil
	}
	return old
}

// inQuad returns the lane that a pattern with two bits for each of four selects.
func (c *compiler) inQuad(pattern int64) reg {
	return c.within(4, c.Do(code.ShrU, code.Bits(code.I32, pattern), c.Mul(c.masked32(c.laneID(), 3), code.Int(2))))
}

// swizzle is ds_swizzle_b32.
func (c *compiler) swizzle(x *value, pattern int64) *value {
	lane, mask := c.laneID(), pattern&31
	place := c.masked32(lane, mask)
	switch {
	case pattern >= 0xe000: // for Fourier transforms: the reversed bits, but for as many as the mask keeps
		for bit, count := 0, 5-bits.OnesCount64(uint64(mask)); bit < count; bit++ {
			isSet := c.masked32(c.Do(code.ShrU, lane, code.Int(int64(bit))), 1)
			place = c.Do(code.Or, place, c.Mul(isSet, code.Int(1<<(count-1-bit))))
		}
	case pattern >= 0xc000: // a rotation of the bits that the mask does not keep
		steps := pattern >> 5 & 31
		if pattern>>10&1 != 0 {
			steps = -steps
		}
		place = c.Do(code.Or, place, c.masked32(c.Add(lane, code.Int(steps)), ^mask))
	case pattern >= 0x8000:
		return c.gatherLane(x, c.inQuad(pattern))
	default:
		place = c.Do(code.Xor, c.Do(code.Or, place, code.Int(pattern>>5)), code.Int(pattern>>10))
	}
	return c.gatherLane(x, c.within(32, place))
}

// The values of DPP_CTRL. Those below dppRowShl permute quads, and those of rows have a count in their last digit.
const (
	dppRowShl, dppRowShr, dppRowRor                = 0x100, 0x110, 0x120
	dppWaveShl, dppWaveRol, dppWaveShr, dppWaveRor = 0x130, 0x134, 0x138, 0x13c
	dppRowMirror, dppRowHalfMirror                 = 0x140, 0x141
	dppRowBcast15, dppRowBcast31                   = 0x142, 0x143
	dppRowShare, dppRowXmask                       = 0x150, 0x160
)

// dpp compiles a move whose operands are the old value and the source.
func (c *compiler) dpp(control, rows, banks int64, isZeroed bool) *value {
	old, lane := c.operand(0), c.laneID()
	has := func(mask, size int64) reg {
		return c.Do(code.ShrU, code.Bits(code.I32, mask), c.masked32(c.Do(code.DivU, lane, code.Int(size)), 3))
	}
	moved := c.fetchLane(c.operand(1), fetch{lane: c.dppSource(control), old: unlessZeroed(old, isZeroed)})
	isWritten := c.Do(code.Ne, c.masked32(c.Do(code.And, has(rows, 16), has(banks, 4)), 1), code.Int(0))
	return c.blend(scalar(c.ctx.Int(1), isWritten), moved, old)
}

// dppSource returns a negative number for a lane that has none.
func (c *compiler) dppSource(control int64) reg {
	lane, count := c.laneID(), control&15
	plus := func(n int64) reg { return c.Add(lane, code.Int(n)) }
	inRow := func(source reg) reg {
		return c.Select(c.Do(code.LtU, c.Do(code.Xor, source, lane), code.Int(16)), source, code.Int(-1))
	}
	switch kind := control - count; {
	case control >= 0 && control < dppRowShl:
		return c.inQuad(control)
	case kind == dppRowShl && count > 0:
		return inRow(plus(count))
	case kind == dppRowShr && count > 0:
		return inRow(plus(-count))
	case kind == dppRowRor && count > 0:
		return c.within(16, plus(-count))
	case kind == dppRowShare:
		return c.within(16, code.Bits(code.I32, count))
	case kind == dppRowXmask:
		return c.Do(code.Xor, lane, code.Int(count))
	}
	switch control {
	case dppWaveShl:
		return plus(1)
	case dppWaveShr:
		return plus(-1)
	case dppWaveRol:
		return c.within(c.device.subgroupSize, plus(1))
	case dppWaveRor:
		return c.within(c.device.subgroupSize, plus(-1))
	case dppRowMirror:
		return c.Do(code.Xor, lane, code.Int(15))
	case dppRowHalfMirror:
		return c.Do(code.Xor, lane, code.Int(7))
	case dppRowBcast15:
		return c.Sub(c.masked32(lane, -16), code.Int(1))
	case dppRowBcast31:
		return c.Sub(c.masked32(lane, -32), code.Int(1))
	}
	c.refuse("has a control of %d, which names no permutation", control)
	return nil
}

// permuteRows compiles the operations in which each lane selects one of its own row, or of that beside it.
func (c *compiler) permuteRows(name string) *value {
	place := c.operand(2)
	if place.t != c.ctx.Int(32) {
		c.refuse("needs selectors of type i32")
	}
	source := place.parts[0]
	if name == "permlanex16" { // two operands have four bits for each lane of a row
		digits := c.Select(c.Do(code.Eq, c.masked32(c.laneID(), 8), code.Int(0)), source, c.operand(3).parts[0])
		source = c.Do(code.ShrU, digits, c.Mul(c.masked32(c.laneID(), 7), code.Int(4)))
	}
	if source = c.within(16, source); name != "permlane16.var" {
		source = c.Do(code.Xor, source, code.Int(16))
	}
	return c.fetchLane(c.operand(1), fetch{source, unlessZeroed(c.operand(0), c.isSet("boundControl")), c.isSet("fi")})
}

// swapRows returns what the lane at the same place in the other of two rows has.
func (c *compiler) swapRows(x *value, length int64, ignoresMask, isZeroed bool) *value {
	return c.fetchLane(x, fetch{c.Do(code.Xor, c.laneID(), code.Int(length)), unlessZeroed(x, isZeroed), ignoresMask})
}
