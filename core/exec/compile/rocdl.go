package compile

import (
	"strings"

	"github.com/mlirkit/mlirkit/core/exec/check"
	"github.com/mlirkit/mlirkit/core/exec/code"
	"github.com/mlirkit/mlirkit/core/ir"
)

// rocdlHints change only when things happen. Memory is never late here, so no counter is waited for.
const rocdlHints = " s.waitcnt s.wait.dscnt s.wait.loadcnt s.wait.storecnt s.wait.expcnt s.wait.asynccnt s.wait.tensorcnt" +
	" asyncmark wait.asyncmark s.nop s.sleep s.setprio sched.barrier sched.group.barrier iglp.opt global.prefetch flat.prefetch "

func (c *compiler) rocdlOp(name string) []*value {
	c.requireDevice()
	if strings.Contains(rocdlHints, " "+name+" ") {
		return nil
	} else if id := c.rocdlID(name); id != nil {
		return one(c.integerResult(id))
	}
	switch family, rest, _ := strings.Cut(name, "."); family {
	case "mfma":
		return one(c.rocdlMFMA(rest))
	case "wmma":
		return one(c.rocdlWMMA(rest))
	}
	switch name {
	case "barrier", "s.barrier":
		c.waveBarrier()
	case "wave.barrier":
		c.meet(activeLanes().ordering())
	case "s.barrier.signal", "s.barrier.wait":
		c.splitBarrier(name == "s.barrier.wait")
	default:
		for _, try := range [...]func(string) *value{c.rocdlLaneOp, c.rocdlArithmetic} {
			if v := try(name); v != nil {
				return one(v)
			}
		}
		return c.rocdlMemoryOp(name)
	}
	return nil
}

// rocdlID returns nil for an operation that gives no id or size.
func (c *compiler) rocdlID(name string) reg {
	switch name {
	case "wavefrontsize":
		return c.gpuID("subgroup_size")
	case "wave.id":
		return c.gpuID("subgroup_id")
	case "mbcnt.lo", "mbcnt.hi":
		below := c.Get("lowLanes", c.laneID())
		if name == "mbcnt.hi" {
			below = c.Do(code.ShrU, below, long(32))
		}
		return c.Add(c.Do(code.Popcnt, c.Do(code.And, below, c.unsigned(c.operand(0))), nil), c.signed(c.operand(1)))
	}
	last := len(name) - 1
	question := map[string]string{
		"workitem.id.": "myThreadId", "workgroup.id.": "myBlockId", "workgroup.dim.": "myBlockSize", "grid.dim.": "myGridSize",
		"cluster.id.": "myClusterId", "cluster.workgroup.id.": "myIdInCluster",
	}[name[:last]]
	if question == "" {
		return nil
	}
	return c.ask(question, code.Int(int64(name[last]-'x')))
}

// integerResult returns the low bits of a number as the operation's result, which its definition may leave untyped.
func (c *compiler) integerResult(x reg) *value {
	if !c.resultType().IsInteger() {
		c.refuse("needs an integer result")
	}
	return c.fromBits(c.resultType(), x)
}

// immediate returns an operand that an instruction has in its encoding.
func (c *compiler) immediate(v *value, name string) int64 {
	if v.t.IsInteger() {
		if n, ok := v.parts[0].Int(); ok {
			return n
		}
	}
	c.refuse("needs a constant as its %s", name)
	return 0
}

// amdChip returns the one that the function's module targets first, or else one with its size of wave.
func (c *compiler) amdChip() string {
	for _, target := range targetsOf(c.source.Parent()) {
		if target.Is("rocdl.target") {
			return target.Param("chip").Text()
		}
	}
	if c.device.subgroupSize == 32 {
		return "gfx1200"
	}
	return "gfx942"
}

func (c *compiler) isRDNA() bool { return strings.HasPrefix(c.amdChip(), "gfx1") }

// needsWave32 reports whether an operation of rocdl or amdgpu shows that its waves have 32 lanes.
func needsWave32(op ir.Operation) bool {
	if op.NumResults() != 1 {
		return false
	}
	name, t := op.Name(), op.Result(0).Type()
	if name == "amdgpu.wmma" || strings.HasPrefix(name, "rocdl.wmma.") {
		a := op.Operand(0).Type()
		isHalfUsed := t.ElemOrSelf().Width() == 16 && bitsOf(a) == 16*16 // as on gfx11
		return countOf(t) == 16 || countOf(t) == 8 && !isHalfUsed
	}
	return name == "rocdl.ballot" && t.IsInteger() && t.Width() == 32
}

// requireWave refuses the operation unless waves have so many lanes.
func (c *compiler) requireWave(lanes int64) {
	if c.device.subgroupSize != lanes {
		c.refuse("needs a subgroup of %d threads, but that has %d; subgroup_size sets another", lanes, c.device.subgroupSize)
	}
}

// waveBarrier is s_barrier. The hardware counts waves, so different ones may be at different operations.
func (c *compiler) waveBarrier() {
	c.meet(wholeSubgroup())
	block := wholeBlock().ordering()
	block.key = -1
	c.meet(block)
}

// splitBarrier compiles either half of a block's barrier.
func (c *compiler) splitBarrier(waits bool) {
	if c.op.Attr("id").Int() != -1 {
		c.refuse("cannot be simulated for a barrier other than the workgroup's, which is -1")
	}
	gate := c.Get("blockState", c.slot("s.barrier"), c.Get("gateSize"))
	pending := code.At(c.Get("threadState", c.slot("s.barrier.signal"), code.Int(4))) // the phase plus 1, or 0
	phase := c.Sub(c.Load(pending, code.I32, 4), code.Int(1))
	if !waits {
		c.Require(c.Do(code.Eq, phase, code.Int(-1)), check.DivergentBarrier, "signals again before it has waited")
		arrived := c.Get("arriveAt", gate, c.Load(code.At(c.Get("threadsInBlock")), code.I32, 4))
		c.Store(pending, c.Add(arrived, code.Int(1)), 4)
		return
	}
	c.Require(c.Do(code.Ne, phase, code.Int(-1)), check.DivergentBarrier, "waits for a barrier that it has not signalled")
	c.Store(pending, code.Bits(code.I32, 0), 4)
	c.awaitGate(gate, phase)
	c.meet(wholeSubgroup()) // a wave goes on as one
}
