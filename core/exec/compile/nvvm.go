package compile

import (
	"strings"

	"github.com/mlirkit/mlirkit/core/exec/check"
	"github.com/mlirkit/mlirkit/core/exec/code"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
)

const warpSize = 32

func (c *compiler) nvvmOp(name string) []*value {
	if results := c.nvvmArithmetic(name); results != nil {
		return results
	}
	c.requireWarps()
	switch family, rest, _ := strings.Cut(name, "."); family {
	case "read":
		return one(c.specialRegister(strings.TrimPrefix(rest, "ptx.sreg.")))
	case "shfl", "vote", "match", "redux", "elect", "bar":
		return c.warpOp(family)
	case "barrier", "barrier0":
		return c.namedBarrier(rest == "arrive")
	case "cluster":
		c.clusterBarrier(rest)
	case "mbarrier":
		return c.mbarrierOp(rest, c.pointedAt(0, c.ctx.Int(64)))
	case "cp":
		c.asyncCopyOp(rest)
	case "ldmatrix", "stmatrix", "movmatrix":
		return c.tileOp(family)
	case "mma", "wmma":
		return c.tensorCoreOp(name)
	case "nanosleep":
		c.suspend()
	case "exit":
		c.exitThread()
	case "fence", "memory", "prefetch", "pmevent", "setmaxregister", "griddepcontrol":
		// Threads take turns on one memory, and launches follow each other.
	default:
		return c.unsupported()
	}
	return nil
}

func (c *compiler) requireWarps() {
	if c.requireDevice(); c.device.subgroupSize != warpSize || c.device.span != 1 {
		c.refuse("needs subgroups of 32 threads")
	}
}

// numberOr returns an operand that the operation may lack, even in its definition, as an I32.
func (c *compiler) numberOr(name string, otherwise reg) reg {
	if _, _, ok := c.op.Def().Group(name); !ok || c.optional(name) == nil {
		return otherwise
	}
	return c.Convert(c.optional(name).parts[0], code.I32)
}

// resultOf returns the operation's result, given a number for it or for each of its members.
func (c *compiler) resultOf(numbers ...reg) []*value {
	result := c.zero(c.resultType())
	if !isAggregate(result.t) {
		return one(scalar(result.t, numbers[0].As(kindOf(result.t))))
	}
	for i, member := range result.members {
		result.members[i] = scalar(member.t, numbers[i])
	}
	return one(result)
}

// registerQuestions pairs the special registers of three dimensions with what threads.def calls them.
const registerQuestions = " tid=myThreadId ntid=myBlockSize ctaid=myBlockId nctaid=myGridSize clusterid=myClusterId" +
	" nclusterid=myClusterCount cluster.ctaid=myIdInCluster cluster.nctaid=myClusterSize "

func (c *compiler) specialRegister(name string) *value {
	if !c.resultType().IsInteger() {
		c.refuse("needs an integer result")
	}
	lane, x := c.Do(code.Shl, long(1), c.ask("myLane")), reg(nil)
	switch name {
	case "laneid":
		x = c.ask("myLane")
	case "warpsize":
		x = long(warpSize)
	case "warpid":
		x = c.gpuID("subgroup_id")
	case "nwarpid":
		x = long(mostInBlock / warpSize)
	case "smid":
		x = long(0)
	case "nsmid":
		x = long(1)
	case "lanemask.eq":
		x = lane
	case "lanemask.lt":
		x = c.Sub(lane, long(1))
	case "lanemask.le":
		x = c.Sub(c.Add(lane, lane), long(1))
	case "lanemask.ge":
		x = c.Sub(long(1<<warpSize), lane)
	case "lanemask.gt":
		x = c.Sub(long(1<<warpSize), c.Add(lane, lane))
	case "cluster.ctarank":
		x = c.ask("myRankInCluster")
	case "cluster.nctarank":
		x = c.ask("volume", c.Get("clusterSize"))
	case "dynamic.smem.size":
		x = c.Load(code.At(c.Get("dynamicBytes")), code.I32, 4)
	case "clock", "clock64", "globaltimer", "globaltimer.lo":
		// A thread's time passes only when it looks, so that runs are alike and a wait for it ends.
		const step = 1000
		time := code.At(c.Get("threadState", c.slot("clock"), code.Int(8)))
		x = c.Add(c.Load(time, code.I64, 8), long(step))
		c.Store(time, x, 8)
	default:
		end := len(name) - len(".x")
		question := entryIn(registerQuestions, name[:end])
		if question == "" {
			c.unsupported()
		}
		x = c.ask(question, code.Int(int64(name[end+1]-'x')))
	}
	return c.fromBits(c.resultType(), x)
}

func (c *compiler) exitThread() {
	owner := c.op.Parent()
	for owner.Name() != "gpu.launch" && !isFunction(owner) {
		owner = owner.Parent()
	}
	if isFunction(owner) && !iface.IsKernel(owner) || len(c.Results) > 1 {
		c.refuse("can be simulated only in the kernel itself, and not in a function that it calls")
	}
	c.Run("unwind", code.Int(0))
	c.Leave()
	c.Return()
}

// applyLaunchBounds checks the sizes of a launch against a kernel's nvvm attributes, and takes its clusters from there.
func (c *compiler) applyLaunchBounds(kernel ir.Operation, sizes []reg) {
	block, cluster := sizes[3:6], sizes[6:9]
	bound := func(name string) []reg {
		if a := kernel.Attr(name); a.Kind() == ir.DenseArrayAttr {
			return longs(append(a.Ints(), 1, 1, 1)[:3])
		}
		return nil
	}
	for dim, size := range bound("nvvm.reqntid") {
		c.Require(c.Do(code.Eq, block[dim], size), check.SizeMismatch, "is given another size than the kernel's nvvm.reqntid")
	}
	if most := bound("nvvm.maxntid"); most != nil {
		c.Require(c.Do(code.Le, c.product(block), c.product(most)), check.SizeMismatch, "is given more threads than the kernel's nvvm.maxntid")
	}
	hasNone := c.Do(code.Eq, c.product(cluster), long(1))
	for dim, size := range bound("nvvm.cluster_dim") {
		c.Require(c.Do(code.Or, hasNone, c.Do(code.Eq, cluster[dim], size)), check.SizeMismatch, "is given another size than the kernel's nvvm.cluster_dim")
		cluster[dim] = size
	}
}
