package compile

import (
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/exec/check"
	"github.com/mlirkit/mlirkit/core/exec/code"
	"github.com/mlirkit/mlirkit/core/exec/library"
	"github.com/mlirkit/mlirkit/core/ir"
)

func (c *compiler) funcOp(name string) []*value {
	switch op := c.op; name {
	case "constant":
		f := c.function(c.resolve(op.Attr("value")))
		return one(scalar(c.resultType(), code.Bits(code.I32, int64(f.Index))))
	case "call":
		callee := c.resolve(op.Attr("callee"))
		if givesDeviceMemRef(callee) {
			return one(c.operand(0))
		}
		return c.callFunction(callee, op.Operands())
	case "call_indirect":
		kinds := c.scalarKinds(op.ResultTypes())
		if c.isOnDevice() {
			kinds = append(kinds, code.I32)
		}
		return c.call(c.takeAll(op.Operands()[1:]), func(arguments []reg) []reg { return c.CallAt(c.operand(0).parts[0], arguments, kinds) })
	}
	return c.unsupported()
}

// givesDeviceMemRef reports whether a function is that of MLIR's runtime for ROCm which says where
// a device finds a memref of the host. Here both have one memory.
func givesDeviceMemRef(f ir.Operation) bool {
	if !isFunction(f) || !f.Region(0).IsEmpty() || !strings.HasPrefix(f.SymbolName().Str(), "mgpuMemGetDeviceMemRef") {
		return false
	}
	t := signatureOf(f)
	return len(t.Inputs()) == 1 && t.Inputs()[0].IsMemRef() && slices.Equal(t.Inputs(), t.Results())
}

// function returns that for one of the IR, which is compiled later.
func (c *compiler) function(op ir.Operation) *library.Func {
	if !isFunction(op) || op.Region(0).IsEmpty() && c.runnerFunction(op) == nil {
		c.refuse("needs the native function @%s, which the sandbox lacks%s", op.SymbolName().Str(), tryLLVM)
	}
	return c.declare(callee{op: op, device: c.device})
}

func (c *compiler) declare(key callee) *library.Func {
	if c.functions[key] == nil {
		t, add := signatureOf(key.op), c.lib.NewFunc
		if key.device != (device{}) {
			add = c.lib.NewThread
		}
		c.functions[key], c.queue = add(c.scalarKinds(t.Inputs()), c.scalarKinds(t.Results())), append(c.queue, key)
	}
	return c.functions[key]
}

func (c *compiler) callFunction(op ir.Operation, operands []ir.Value) []*value {
	f := c.function(op)
	return c.call(c.takeAll(operands), func(arguments []reg) []reg { return c.Call(f.Func, arguments...) })
}

// call returns the results of the operation at hand, which is a call.
func (c *compiler) call(arguments []*value, call func([]reg) []reg) []*value {
	scalars := c.toScalars(arguments)
	once := func(scalars []reg) (results []reg) {
		c.Require(c.Get("canDescend"), check.OutOfBounds, "is more than 10000 calls deep: the stack has no room for another call")
		c.Run("descend")
		c.Lend(func() { results = call(scalars) })
		c.Run("ascend")
		return results
	}
	if c.isOnDevice() {
		return c.fromScalars(c.op.ResultTypes(), c.callOnDevice(func(frame reg) []reg { return once(append([]reg{frame}, scalars...)) }))
	}
	return c.fromScalars(c.op.ResultTypes(), once(scalars))
}

func (c *compiler) scfOp(name string) []*value {
	switch op := c.op; name {
	case "if":
		return c.conditional(c.operand(0).parts[0])
	case "index_switch":
		return c.indexSwitch()
	case "execute_region":
		results, inherited := c.newCells(c.zeros(op.ResultTypes())), c.bequeath()
		end := c.Open()
		c.region(op.Region(0), nil, inherited, func(yielded []*value) {
			results.set(yielded)
			c.Jump(end)
		})
		c.Close()
		return results.get()
	case "for":
		less, extend := code.Lt, c.signed
		if op.HasAttr("unsignedCmp") {
			less, extend = code.LtU, c.unsigned
		}
		return c.loop(less, extend(c.operand(0)), extend(c.operand(1)), extend(c.operand(2)), op.Values("initArgs"))
	case "while":
		return c.while()
	case "parallel":
		partials := c.newCells(c.takeAll(op.Values("initVals")))
		c.partials[op] = partials
		c.grid(c.indices(op.Values("lowerBound")), c.indices(op.Values("upperBound")), c.indices(op.Values("step")), func(at []*value) {
			c.frame(op.Region(0), at, nil)
		})
		return partials.get()
	case "reduce":
		partials := c.partials[op.Parent()]
		totals := partials.get()
		for i, term := range c.takeAll(op.Operands()) {
			totals[i] = c.block(op.Region(i).Entry(), []*value{totals[i], term}, nil)[0]
		}
		partials.set(totals)
		return nil
	case "forall":
		return c.forall()
	case "forall.in_parallel":
		return c.block(op.Region(0).Entry(), nil, nil)
	}
	return c.unsupported()
}

// branch returns what compiles a region that may be empty, in a choice between several.
func (c *compiler) branch(r ir.Region, inherited []ir.Value) func() []*value {
	return func() []*value {
		if r.IsEmpty() {
			c.releaseAll(c.getAll(inherited))
			return nil
		}
		return c.block(r.Entry(), nil, inherited)
	}
}

func (c *compiler) conditional(condition reg) []*value {
	op, inherited := c.op, c.bequeath()
	return c.choose(condition, op.ResultTypes(), c.branch(op.Region(0), inherited), c.branch(op.Region(1), inherited))
}

func (c *compiler) indexSwitch() []*value {
	op, inherited := c.op, c.bequeath()
	results := c.newCells(c.zeros(op.ResultTypes()))
	end := c.Open()
	for i, n := range op.Attr("cases").Ints() {
		c.If(c.Do(code.Eq, c.operand(0).parts[0], long(n)), func() {
			results.set(c.branch(op.Region(i+1), inherited)())
			c.Jump(end)
		}, nil)
	}
	results.set(c.branch(op.Region(0), inherited)())
	c.Close()
	return results.get()
}

// loop compiles one whose body takes a counter and the values that it carries.
func (c *compiler) loop(less code.Op, from, to, step reg, inits []ir.Value) []*value {
	body, carried := c.op.Region(0), c.newCells(c.takeAll(inits))
	c.Count(less, from, to, step, func(i reg) {
		counter, start := c.fromBits(body.Entry().Arg(0).Type(), i), c.tally
		carried.set(c.frame(body, append(one(counter), carried.get()...), nil))
		c.goRound(start, false)
	}, slices.Concat(carried.vars...)...)
	return carried.get()
}

func (c *compiler) while() []*value {
	op := c.op
	carried, results := c.newCells(c.takeAll(op.Operands())), c.newCells(c.zeros(op.ResultTypes()))
	c.Repeat(func() reg {
		start := c.tally
		passed := c.frame(op.Region(0), carried.get(), nil)
		goesOn := passed[0].parts[0]
		c.If(goesOn, func() {
			carried.set(c.frame(op.Region(1), passed[1:], nil))
			c.goRound(start, true)
		}, func() { results.set(passed[1:]) })
		return goesOn
	}, slices.Concat(carried.vars...)...)
	return results.get()
}

// A tally counts some of what a function has so far.
type tally struct{ activeMeetings, atomics, reads int }

// goRound comes before a loop's next iteration, given the tally at its start. mayWait says that the loop is not counted.
func (c *compiler) goRound(start tally, mayWait bool) {
	if c.activeMeetings != start.activeMeetings {
		c.reconverge() // so that lanes in different iterations do not meet
	} else if mayWait && c.atomics != start.atomics && c.isOnDevice() {
		c.suspend() // for the thread that it may be waiting for
	} else if mayWait && c.reads != start.reads && c.isOnDevice() {
		c.takeTurns()
	}
}

// grid writes a loop for each dimension of a parallel operation.
func (c *compiler) grid(from, to, steps []reg, body func(at []*value)) {
	if len(from) != len(steps) || len(to) != len(steps) {
		c.refuse("needs two bounds for each step")
	}
	var nest func(at []reg)
	nest = func(at []reg) {
		if dim := len(at); dim < len(from) {
			c.Count(code.Lt, from[dim], to[dim], steps[dim], func(i reg) { nest(append(slices.Clip(at), i)) })
		} else {
			body(c.indexValues(at))
		}
	}
	// The outer loops of an empty grid may be very long.
	isFull := code.Truth(true)
	for dim := 1; dim < len(from); dim++ {
		isFull = c.Do(code.And, isFull, c.Do(code.Lt, from[dim], to[dim]))
	}
	c.If(isFull, func() { nest(nil) }, nil)
}

func (c *compiler) forall() (outputs []*value) {
	op := c.op
	bounds := func(name string) []reg { return c.mixed(op.Attr("static"+name).Ints(), op.Values("dynamic"+name)) }
	for _, v := range op.Values("outputs") {
		outputs = append(outputs, c.writable(v))
	}
	c.grid(bounds("LowerBound"), bounds("UpperBound"), bounds("Step"), func(at []*value) {
		// With a reference here and one in the body, only its terminator writes to an output.
		for _, v := range outputs {
			at = append(at, c.retain(v))
		}
		c.frame(op.Region(0), at, nil)
	})
	return outputs
}
