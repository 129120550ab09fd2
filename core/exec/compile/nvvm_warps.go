package compile

import (
	"github.com/mlirkit/mlirkit/core/exec/check"
	"github.com/mlirkit/mlirkit/core/exec/code"
)

// keyFor returns one with which threads meet at any operations that give the same name.
func (c *compiler) keyFor(name string) int64 {
	address, _ := c.slot("meeting " + name).Int()
	return -address
}

// namedLanes returns those of an I32 mask. They may be at different operations, if those are of one kind.
func (c *compiler) namedLanes(mask reg) group {
	g, kind := someLanes(c.ConvertUnsigned(mask, code.I64)), c.op.Name()+" "+c.caseOf("kind")
	c.Require(c.Get("hasLane", g.lanes, c.laneID()), check.DivergentBarrier, "is run by a lane that its mask lacks")
	g.key = c.keyFor(kind)
	return g
}

// meetWarp waits for all 32 lanes at this very operation.
func (c *compiler) meetWarp(g group, brought ...*value) *meeting {
	m := c.meet(g, brought...)
	m.requireFull(warpSize)
	return m
}

// warpOp compiles the operations that take a mask of lanes.
func (c *compiler) warpOp(name string) []*value {
	switch name {
	case "bar":
		c.meet(c.namedLanes(c.operand(0).parts[0]).ordering())
		return nil
	case "elect":
		lanes := c.meet(c.namedLanes(c.numberOr("membermask", code.Bits(code.I32, -1)))).lanes()
		return c.resultOf(c.Do(code.Eq, c.Do(code.Ctz, lanes, nil), c.ask("myLane")))
	case "shfl":
		m := c.meet(c.namedLanes(c.operand(0).parts[0]), c.operand(1))
		source := c.Run("shuffledLane", code.Int(c.op.Attr("kind").Int()), c.operand(2).parts[0], c.operand(3).parts[0])
		return c.resultOf(m.fromOrOwn(0, source[0]).parts[0], source[1])
	case "redux":
		return one(c.reduceWarp())
	}
	own := c.unsigned(c.operand(1))
	members := c.Convert(c.meet(c.namedLanes(c.operand(0).parts[0]), c.index(own)).lanes(), code.I32)
	if name == "vote" {
		own = long(1)
	}
	alike := c.Get("lanesThatBrought", own)
	isAll, isAny := c.Do(code.Eq, alike, members), c.Do(code.Ne, alike, code.Int(0))
	switch name + " " + c.caseOf("kind") {
	case "match all":
		return c.resultOf(c.Select(isAll, members, code.Bits(code.I32, 0)), isAll)
	case "vote all":
		return c.resultOf(isAll)
	case "vote any":
		return c.resultOf(isAny)
	case "vote uni":
		return c.resultOf(c.Do(code.Or, isAll, c.Not(isAny)))
	}
	return c.resultOf(alike)
}

func (c *compiler) reduceWarp() *value {
	x, kind := c.operand(0), c.caseOf("kind")
	switch kind {
	case "min", "max":
		kind += "s"
	case "umin", "umax":
		kind = kind[1:] + "u"
	case "fmin", "fmax":
		if kind = kind[1:] + "numf"; c.isSet("nan") {
			kind = kind[:3] + "imumf"
		}
	}
	if c.isSet("abs") {
		x = scalar(x.t, c.Do(code.Abs, x.parts[0], nil))
	}
	m := c.meet(c.namedLanes(c.operand(1).parts[0]), x)
	return c.canonical(m.reduceLanes(m.lanes(), c.combining(combinerNamed(kind, x.t))))
}
