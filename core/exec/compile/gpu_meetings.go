package compile

import (
	"github.com/mlirkit/mlirkit/core/exec/check"
	"github.com/mlirkit/mlirkit/core/exec/code"
	"github.com/mlirkit/mlirkit/core/ir"
)

// A group is the threads that a barrier or a collective operation waits for.
type group struct {
	where string // a state of threads.def
	lanes reg    // an I64 with a bit for each, for atLanes

	// key is negative where threads may meet although they are at different operations with that key.
	key int64
	// orders makes it a barrier: what its members have done comes before what they will do.
	orders bool
}

// someLanes returns the lanes of a subgroup that the bits of an I64 name, as far as it has them.
func someLanes(mask reg) group { return group{where: "atLanes", lanes: mask} }

func wholeSubgroup() group { return someLanes(long(-1)) }
func wholeBlock() group    { return group{where: "atBlock", lanes: long(-1)} }

// activeLanes returns those of a subgroup that come to the operation together.
func activeLanes() group { return group{where: "atActive", lanes: long(0)} }

func (g group) ordering() group {
	g.orders = true
	return g
}

// A meeting has what each member brought. It can be read until the thread is next suspended.
type meeting struct {
	c       *compiler
	inBlock bool // members are numbered within their block, and not their subgroup
	types   []ir.Type
	offsets []int
}

// newKey returns a number that grows along the program.
func (u *unit) newKey() int64 {
	u.keys++
	return u.keys
}

// meet waits for the other threads of a group, and shows them some numbers or vectors.
//
// The members go on in the order of their numbers. So the first may work for all, and leave the
// results in the place of what was brought.
func (c *compiler) meet(g group, brought ...*value) *meeting {
	c.requireDevice()
	m, size := &meeting{c: c, inBlock: g.where == "atBlock"}, 0
	for _, v := range brought {
		if !isNumber(partType(v.t)) {
			c.refuse("passes %s between threads, but only numbers and vectors can be", v.t.Brief())
		}
		m.types, m.offsets = append(m.types, v.t), append(m.offsets, size)
		c.store(c.Shifted(code.At(c.Get("myOutbox")), size), v)
		size += int(sizeOf(v.t)+15) & -16
	}
	c.mostBrought = max(c.mostBrought, size)
	if g.key == 0 {
		g.key = c.newKey()
	}
	if g.where == "atActive" {
		c.activeMeetings++
	}
	c.waitAt(g)
	return m
}

func (c *compiler) waitAt(g group) {
	orders := c.ConvertUnsigned(code.Truth(g.orders), code.I32)
	c.Run("waitAt", c.Get(g.where), g.lanes, code.Int(g.key), c.waitingFault(), orders)
	c.suspend()
}

func (c *compiler) waitingFault() reg {
	return code.Int(int64(c.Fault(check.DivergentBarrier, "waits")))
}

func (c *compiler) suspend() {
	if c.worksForAll {
		c.If(c.Not(c.Get("stayRunning")), c.Halt, nil)
		return
	}
	c.Lend(c.Suspend)
	c.alive = nil
}

// lanes returns an I64 with a bit for each member of a meeting within a subgroup.
func (m *meeting) lanes() reg { return m.c.Get("myMembers") }

// has returns whether the lane of an I32 is a member.
func (m *meeting) has(lane reg) reg { return m.c.Get("hasLane", m.lanes(), lane) }

// require fails unless some lanes are members, as far as the subgroup has them.
func (m *meeting) require(lanes reg) {
	c := m.c
	absent := c.Do(code.And, c.Do(code.And, lanes, c.Get("myLanes")), c.Do(code.Xor, m.lanes(), long(-1)))
	c.If(c.Do(code.Ne, absent, long(0)), func() {
		c.Run("failForLack", c.waitingFault(), absent)
		c.Halt()
	}, nil)
}

// requireFull fails unless the subgroup has so many lanes, which all are members.
func (m *meeting) requireFull(lanes int64) {
	m.require(m.c.Get("lowLanes", code.Int(lanes)))
	m.c.Require(m.c.Get("hasLane", m.c.Get("myLanes"), code.Int(lanes-1)), check.DivergentBarrier,
		ir.Sprintf("needs %d lanes, but its subgroup has fewer", lanes))
}

// place returns where a value of a member is. member is an I32, and must be one.
func (m *meeting) place(i int, member reg) code.Place {
	inbox := "inboxOfLane"
	if m.inBlock {
		inbox = "inboxInBlock"
	}
	return m.c.Shifted(code.At(m.c.Get(inbox, member)), m.offsets[i])
}

// from returns value i of a member.
func (m *meeting) from(i int, member reg) *value { return m.c.load(m.types[i], m.place(i, member)) }

// fromOrOwn is from for any lane, and gives the thread's own value where that is no member.
func (m *meeting) fromOrOwn(i int, lane reg) *value {
	return m.from(i, m.c.Select(m.has(lane), lane, m.c.laneID()))
}

// element returns one of the vector that is value i of a member, by its place in row-major order, an I32.
func (m *meeting) element(i int, member, n reg) *value {
	c, t := m.c, partType(m.types[i])
	return c.load(t, code.At(c.Add(m.place(i, member).Address, c.Mul(n, code.Int(sizeOf(t))))))
}

// reduce combines value 0 of some members in the order of a balanced tree, as a GPU would. each gives
// their numbers in order, from first on. All of them must call it, and get the result.
func (m *meeting) reduce(own, first reg, each func(visit func(member reg)), combine func(a, b *value) *value) *value {
	c, t := m.c, m.types[0]
	c.If(c.Do(code.Eq, own, first), func() {
		c.worksForAll = true
		defer func() { c.worksForAll = false }()
		order, count := c.Get("reserved", c.lib.Text("order"), code.Int(4*mostInBlock)), c.Var(code.Int(0))
		entry := func(i reg) code.Place { return code.At(c.Add(order, c.Mul(c.Convert(i, code.I32), code.Int(4)))) }
		each(func(member reg) {
			c.Store(entry(count.Get()), m.place(0, member).Address, 4)
			count.Set(c.Add(count.Get(), code.Int(1)))
		})
		term := func(i reg) code.Place { return code.At(c.Load(entry(i), code.I32, 4)) }
		distance, total := c.Var(long(1)), c.Convert(count.Get(), code.I64)
		c.Repeat(func() reg {
			d := distance.Get()
			c.Count(code.Lt, d, total, c.Add(d, d), func(i reg) {
				a, b := c.load(t, term(c.Sub(i, d))), c.load(t, term(i))
				sum := combine(a, b)
				c.store(term(c.Sub(i, d)), sum)
				c.releaseAll([]*value{a, b, sum})
			})
			distance.Set(c.Add(d, d))
			return c.Do(code.Lt, distance.Get(), total)
		})
	}, nil)
	return m.from(0, first)
}

// reduceBlock is reduce for all threads of a block.
func (m *meeting) reduceBlock(combine func(a, b *value) *value) *value {
	c := m.c
	return m.reduce(c.Get("myPlaceInBlock"), code.Bits(code.I32, 0), func(visit func(reg)) {
		count := c.Load(code.At(c.Get("threadsInBlock")), code.I32, 4)
		c.Each(c.Convert(count, code.I64), func(i reg) { visit(c.Convert(i, code.I32)) })
	}, combine)
}

// reduceLanes is reduce for the members that an I64 has a bit for.
func (m *meeting) reduceLanes(lanes reg, combine func(a, b *value) *value) *value {
	c := m.c
	lowest := func(mask reg) reg { return c.Convert(c.Do(code.Ctz, mask, nil), code.I32) }
	return m.reduce(c.laneID(), lowest(lanes), func(visit func(reg)) {
		left := c.Var(lanes)
		c.Repeat(func() reg {
			visit(lowest(left.Get()))
			left.Set(c.Do(code.And, left.Get(), c.Sub(left.Get(), long(1))))
			return c.Do(code.Ne, left.Get(), long(0))
		})
	}, combine)
}

// combining returns what applies a binary operation of arith to numbers or vectors.
func (c *compiler) combining(name string) func(a, b *value) *value {
	return func(a, b *value) *value {
		return c.mapElements([]ir.Type{a.t}, []*value{a, b}, func(x []*value) []*value { return one(c.binary(name, x[0], x[1])) })[0]
	}
}

// await lets other threads run until a condition holds.
func (c *compiler) await(condition func() reg) {
	c.requireDevice()
	done := c.Open()
	c.Loop(func(again code.Label) {
		c.JumpIf(condition(), done)
		c.waitAt(group{where: "polling", lanes: long(0)})
		c.Jump(again)
	})
	c.Close()
	c.Store(code.At(c.Get("hasMoved")), code.Int(1), 4)
}

// awaitGate waits until the phase that meetings.def's arriveAt has returned is over.
func (c *compiler) awaitGate(gate, phase reg) {
	c.await(func() reg { return c.Get("hasOpened", gate, phase) })
	c.Run("passThrough", gate)
}

// takeTurns lets the other threads run once in many iterations of a loop, which may be waiting for one of them.
func (c *compiler) takeTurns() { c.If(c.Get("endsTurn"), c.suspend, nil) }

// reconverge waits for the lanes that are further back in the program.
func (c *compiler) reconverge() { c.meet(activeLanes()) }
