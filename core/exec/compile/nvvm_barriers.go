package compile

import (
	"strings"

	"github.com/mlirkit/mlirkit/core/exec/check"
	"github.com/mlirkit/mlirkit/core/exec/code"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
)

const namedBarriers = 16 // in a block

// A barrierSurvey says what some operation of the module does.
type barrierSurvey struct {
	isDone    bool
	counted   uint16 // a bit for each barrier that may be given a number of threads
	hasFences bool
}

// barriersOf returns a bit for each that an operation may name.
func barriersOf(op ir.Operation) uint16 {
	if op.Name() == "nvvm.barrier0" || op.Count("barrierId") == 0 {
		return 1
	} else if id, ok := iface.ConstantInt(op.Value("barrierId")); ok {
		return 1 << (id & (namedBarriers - 1))
	}
	return 1<<namedBarriers - 1
}

func (c *compiler) surveyBarriers() barrierSurvey {
	if s := &c.barriers; !s.isDone {
		s.isDone = true
		for op := range c.source.Root().PreOrder() {
			switch name := op.Name(); {
			case name == "nvvm.barrier.arrive", name == "nvvm.barrier" && op.Count("numberOfThreads") > 0:
				s.counted |= barriersOf(op)
			case strings.HasPrefix(name, "nvvm.fence."), name == "nvvm.memory.barrier", name == "llvm.fence":
				s.hasFences = true
			}
		}
	}
	return c.barriers
}

// orders reports whether an arrival or a wait orders accesses. A relaxed one does so only with a fence, and any is taken to serve.
func (c *compiler) orders(isRelaxed bool) bool { return !isRelaxed || c.surveyBarriers().hasFences }

// namedBarrier compiles the barriers of a block. One that always waits for all threads is a meeting, and any other a gate.
func (c *compiler) namedBarrier(onlyArrives bool) []*value {
	id, isAligned := c.numberOr("barrierId", code.Bits(code.I32, 0)), c.op.Attr("aligned").IsNil() || c.isSet("aligned")
	c.Require(c.Do(code.LtU, id, code.Int(namedBarriers)), check.OutOfBounds, "names a barrier other than 0 to 15")
	at := func(g group) group {
		if !isAligned {
			g.key = c.keyFor(c.op.Name() + " " + c.caseOf("reductionOp"))
		}
		return g
	}
	if c.op.HasAttr("reductionOp") || c.surveyBarriers().counted&barriersOf(c.op) == 0 {
		return c.meetAtBarrier(at(wholeBlock().ordering()), id)
	}
	threads := c.Get("volume", c.Get("blockSize"))
	count := c.numberOr("numberOfThreads", c.Do(code.And, c.Add(threads, code.Int(warpSize-1)), code.Int(-warpSize)))
	isWarps := c.Do(code.And, c.Do(code.Lt, code.Int(0), count), c.Do(code.Eq, c.Do(code.And, count, code.Int(warpSize-1)), code.Int(0)))
	c.Require(isWarps, check.SizeMismatch, "has a number of threads that is no positive multiple of 32")
	c.meet(at(wholeSubgroup()))
	size := c.Get("gateSize")
	gate := c.Add(c.Get("blockState", c.slot("named barriers"), c.Mul(size, code.Int(namedBarriers))), c.Mul(size, id))
	c.Run("countAbsentLanes", gate)
	if phase := c.Get("arriveAt", gate, count); !onlyArrives {
		c.awaitGate(gate, phase)
	}
	return c.zeros(c.op.ResultTypes())
}

func (c *compiler) meetAtBarrier(g group, id reg) []*value {
	kind, first, i32 := c.caseOf("reductionOp"), code.Bits(code.I32, 0), c.ctx.Int(32)
	if kind == "" && c.op.NumOperands() == 0 && g.key == 0 {
		c.meet(g)
		return c.zeros(c.op.ResultTypes())
	}
	vote := c.ConvertUnsigned(c.Do(code.Ne, c.numberOr("reductionPredicate", first), first), code.I32)
	m := c.meet(g, scalar(i32, vote), scalar(i32, id))
	c.Require(c.Do(code.Eq, m.from(1, first).parts[0], id), check.DivergentBarrier, "waits at another barrier than the block's first thread")
	if kind == "" || c.op.NumResults() == 0 {
		return c.zeros(c.op.ResultTypes())
	} else if kind == "popc" {
		kind = "add"
	}
	return one(m.reduceBlock(c.combining(combinerNamed(kind, i32))))
}

// clusterBarrier compiles cluster.arrive and cluster.wait.
func (c *compiler) clusterBarrier(name string) {
	gate := c.Get("clusterState", c.slot("cluster barrier"), c.Get("gateSize"))
	// A thread that has arrived keeps one more than its phase until it has waited.
	kept := code.At(c.Get("threadState", c.slot("cluster phase"), code.Int(4)))
	if c.op.HasAttr("aligned") {
		c.meet(wholeSubgroup())
	}
	next := c.Load(kept, code.I32, 4)
	if name == "wait" {
		c.Require(c.Do(code.Ne, next, code.Int(0)), check.DivergentBarrier, "waits for a barrier at which its thread has not arrived")
		c.awaitGate(gate, c.Sub(next, code.Int(1)))
		c.Store(kept, code.Bits(code.I32, 0), 4)
		return
	}
	c.Require(c.Do(code.Eq, next, code.Int(0)), check.DivergentBarrier, "arrives again before its thread has waited")
	arrive := "countAt"
	if c.orders(name == "arrive.relaxed") {
		arrive = "arriveAt"
	}
	c.Store(kept, c.Add(c.Get(arrive, gate, c.Get("threadCount")), code.Int(1)), 4)
}

// mbarrierOp compiles an operation of nvvm or nvgpu whose name follows "mbarrier.".
func (c *compiler) mbarrierOp(name string, at location) (results []*value) {
	isOn := c.Do(code.Ne, c.numberOr("predicate", code.Bits(code.I32, 1)), code.Int(0))
	return c.choose(isOn, c.op.ResultTypes(), func() []*value {
		switch name {
		case "init", "inval":
			c.resetMbarrier(at, name == "init")
			return nil
		case "test.wait", "try_wait", "try_wait.parity":
			return c.testMbarrier(c.mbarrierAt(at), name == "try_wait.parity")
		}
		return c.changeMbarrier(c.mbarrierAt(at), name)
	}, func() []*value { return c.zeros(c.op.ResultTypes()) })
}

// findMbarrier returns the record of nvvm.def that stands for the eight bytes of an mbarrier.
func (c *compiler) findMbarrier(at location) reg {
	c.requireAligned(at, code.Int(8), 8)
	return c.Get("findMbarrier", c.Get("clusterState", c.slot("mbarriers"), code.Int(4)), at.address)
}

func (c *compiler) resetMbarrier(at location, isValid bool) {
	const mostArrivals = 1<<20 - 1
	m, count := c.findMbarrier(at), c.numberOr("count", code.Bits(code.I32, 0))
	if isValid {
		c.Require(c.Do(code.LtU, c.Sub(count, code.Int(1)), code.Int(mostArrivals)), check.SizeMismatch, "has a count other than 1 to 1048575")
	}
	c.storeTo(at.array, code.At(at.address), c.index(c.Convert(count, code.I64)))
	c.Run("resetMbarrier", m, count)
}

// mbarrierAt returns a valid one's record. The read races with an initialization that no barrier follows.
func (c *compiler) mbarrierAt(at location) reg {
	m := c.findMbarrier(at)
	c.isAtomic = true
	c.loadFrom(at.array, c.ctx.Int(64), code.At(at.address))
	c.isAtomic = false
	c.requireWithin(c.Get("isValidMbarrier", m), check.Uninitialized, "uses an mbarrier that is not initialized", at.array.buffer, nil)
	return m
}

func (c *compiler) changeMbarrier(m reg, name string) []*value {
	none := code.Bits(code.I32, 0)
	arrivals, dropped, bytes := none, none, c.numberOr("txcount", none)
	arrives := strings.HasPrefix(name, "arrive")
	if arrives {
		arrivals = c.numberOr("count", code.Bits(code.I32, 1))
		c.Require(c.Get("awaitsArrivals", m, arrivals), check.SizeMismatch, "arrives more often than its mbarrier expects")
	}
	if strings.HasPrefix(name, "arrive_drop") {
		dropped = arrivals
	} else if name == "complete_tx" {
		bytes = c.Sub(none, bytes)
	}
	phase := c.Get("phaseOfMbarrier", m)
	c.Run("changeMbarrier", m, arrivals, dropped, bytes, c.ConvertUnsigned(code.Truth(c.orders(!arrives || c.isSet("relaxed"))), code.I32))
	if strings.HasSuffix(name, "nocomplete") {
		c.Require(c.Do(code.Eq, c.Get("phaseOfMbarrier", m), phase), check.SizeMismatch, "completes the phase of its mbarrier")
	}
	if c.op.NumResults() == 0 {
		return nil
	}
	return c.resultOf(c.ConvertUnsigned(phase, code.I64))
}

// testMbarrier tests for the end of the phase whose number or parity is the second operand.
func (c *compiler) testMbarrier(m reg, waits bool) []*value {
	phase, gate := c.Convert(c.flatten(c.operand(1))[0], code.I32), c.Add(m, c.Get("mbarrierGate"))
	isOver := func() reg {
		return c.Convert(c.Do(code.Xor, c.Get("phaseOfMbarrier", m), phase), code.Bool)
	}
	if waits {
		c.await(isOver)
		c.Run("passThrough", gate)
		return nil
	}
	result := isOver()
	c.If(result, func() {
		if c.orders(c.isSet("relaxed")) {
			c.Run("passThrough", gate)
		}
		c.Store(code.At(c.Get("hasMoved")), code.Int(1), 4)
	}, func() {
		c.If(c.Get("isHopeless", m), func() { c.waitAt(group{where: "polling", lanes: long(0)}) }, c.suspend)
	})
	return c.resultOf(result)
}
