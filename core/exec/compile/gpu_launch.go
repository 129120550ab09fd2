package compile

import (
	"cmp"
	"slices"
	"strings"

	"github.com/mlirkit/mlirkit/core/dialect/gpu"
	"github.com/mlirkit/mlirkit/core/exec/check"
	"github.com/mlirkit/mlirkit/core/exec/code"
	"github.com/mlirkit/mlirkit/core/exec/library"
	"github.com/mlirkit/mlirkit/core/ir"
)

// hostOps has, between spaces, the operations of gpu that only the host runs, other than gpu.launch.
const hostOps = " gpu.launch_func gpu.alloc gpu.dealloc gpu.memcpy gpu.memset gpu.wait" +
	" gpu.host_register gpu.host_unregister gpu.set_default_device "

// hostOp compiles one of hostOps or a gpu.launch. All is done at once, so a token holds nothing.
func (c *compiler) hostOp(name string) []*value {
	op := c.op
	if c.isOnDevice() {
		c.refuse("cannot run in a kernel")
	}
	results := c.zeros(op.ResultTypes())
	switch name {
	case "alloc":
		results[0] = c.newMemRef(c.mixed(c.resultType().Shape(), op.Values("dynamicSizes")))
	case "dealloc":
		c.deallocate(c.optional("memref"))
	case "memcpy":
		c.copy(c.optional("dst"), c.optional("src"))
	case "memset":
		c.fill(c.optional("dst"), c.optional("value"))
	case "launch":
		c.launchRegion()
	case "launch_func":
		kernel := c.resolve(op.Attr("kernel"))
		if !op.Value("asyncObject").IsNil() {
			c.refuse("has a stream of a runtime library")
		}
		arguments := c.getAll(op.Values("kernelOperands"))
		if kernel.Name() == "llvm.func" {
			arguments = c.loweredArguments(kernel, op.Values("kernelOperands"))
		}
		c.launchKernel(kernel, c.launchSizes(), arguments)
	}
	return results
}

// numLaunchSizes counts the three of a grid, a block and a cluster, and the bytes of dynamic shared memory.
const numLaunchSizes = 10

func (c *compiler) launchSizes() (sizes []reg) {
	for name := range strings.FieldsSeq("gridSizeX gridSizeY gridSizeZ blockSizeX blockSizeY blockSizeZ clusterSizeX clusterSizeY clusterSizeZ") {
		if sizes = append(sizes, long(1)); c.optional(name) != nil {
			sizes[len(sizes)-1] = c.signed(c.optional(name))
		}
	}
	if bytes := c.optional("dynamicSharedMemorySize"); bytes != nil {
		return append(sizes, c.signed(bytes))
	}
	return append(sizes, long(0))
}

func (c *compiler) launchKernel(kernel ir.Operation, sizes []reg, arguments []*value) {
	if !isFunction(kernel) || kernel.Region(0).IsEmpty() {
		c.refuse("needs a kernel whose body is IR")
	} else if len(signatureOf(kernel).Results()) > 0 {
		c.refuse("needs a kernel with no results")
	} else if kernel.Name() == "llvm.func" {
		c.requireNoCopies(kernel)
	}
	c.applyLaunchBounds(kernel, sizes)
	c.requireKnownSizes(kernel, sizes)
	for i, t := range signatureOf(kernel).Inputs() {
		if i >= len(arguments) || arguments[i].t != t {
			c.refuse("passes other types than the kernel takes")
		}
	}
	key := callee{op: kernel, device: c.deviceFor(kernel), isLaunched: true}
	c.launch(c.declare(key), key.device, sizes, arguments)
}

// requireKnownSizes holds a launch to a kernel's hints, as far as a compiler that trusts them could change its results.
func (c *compiler) requireKnownSizes(kernel ir.Operation, sizes []reg) {
	fits := code.Le // as an id is then below the hint
	if kernel.Name() == "llvm.func" || c.featuresOf(kernel)&readsLaunchSizes != 0 {
		fits = code.Eq
	}
	for i, level := range [...]string{"grid", "block", "cluster"} {
		name := "known_" + level + "_size"
		if known := cmp.Or(kernel.Attr(name), kernel.Attr("gpu."+name)); known.Kind() == ir.DenseArrayAttr && len(known.Ints()) == 3 {
			for dim, size := range known.Ints() {
				c.Require(c.Do(fits, sizes[3*i+dim], long(size)), check.SizeMismatch, "is given another size than the kernel's "+name)
			}
		}
	}
}

// launchSignature returns what a host passes to launch a kernel: its arguments, and then the sizes.
// For a pointer it passes the bytes that this may reach.
func launchSignature(kernel ir.Operation) ir.Type {
	c, inputs := kernel.Context(), slices.Clone(signatureOf(kernel).Inputs())
	for i, t := range inputs {
		if t.Is("llvm.ptr") {
			inputs[i] = bytesType(c)
		}
	}
	return c.Function(slices.Concat(inputs, slices.Repeat([]ir.Type{c.Index()}, numLaunchSizes)), nil)
}

// launchAlone launches a kernel with what a host has passed.
func (c *compiler) launchAlone(kernel ir.Operation, passed []*value) {
	arguments := passed[:len(passed)-numLaunchSizes]
	var sizes []reg
	for _, size := range passed[len(arguments):] {
		sizes = append(sizes, size.parts[0])
	}
	c.Enter()
	for i, t := range signatureOf(kernel).Inputs() {
		if t.Is("llvm.ptr") {
			arguments[i] = c.pointerTo(t, arguments[i])
		}
	}
	c.launchKernel(kernel, sizes, arguments)
}

// launchRegion compiles the body of a gpu.launch as a function of the values that it uses from outside.
func (c *compiler) launchRegion() {
	op, constants := c.op, map[ir.Value]*value{}
	var captured []ir.Value
	for inner := range op.PreOrder() {
		for _, v := range inner.Operands() {
			switch _, isSeen := constants[v]; {
			case inner == op || isSeen || op.Contains(v.Block().Parent()):
			case v.Type().IsScalar() && c.get(v).parts[0].IsConstant():
				constants[v] = c.get(v)
			default:
				constants[v], captured = nil, append(captured, v)
				if whole := sharedWhole(v); !whole.IsNil() && !slices.Contains(captured, whole) {
					constants[whole], captured = nil, append(captured, whole)
				}
			}
		}
	}
	types, d := ir.TypesOf(captured), c.deviceFor(op)
	thread := c.compilerOf(c.lib.NewThread(c.scalarKinds(types), nil), c.source)
	thread.op, thread.values = op, constants
	thread.startThread(d)
	for i, v := range thread.capturedInBlock(captured, thread.fromScalars(types, thread.Params[1:])) {
		thread.bind(captured[i], v)
	}
	questions := []string{"myBlockId", "myThreadId", "myGridSize", "myBlockSize", "myClusterId", "myClusterSize"}
	var ids []*value
	for i := range gpu.NumLeadingArguments(op) {
		ids = append(ids, thread.index(thread.ask(questions[i/3], code.Int(int64(i%3)))))
	}
	thread.body(op, ids)
	c.launch(thread.Func, d, c.launchSizes(), c.getAll(captured))
}

// startThread begins a function that the threads of a device run.
func (c *compiler) startThread(d device) {
	c.device = d
	c.Enter()
	c.Fail = func(fault int) {
		c.Run("failThread", code.Int(int64(fault)))
		c.Halt()
	}
}

// attributions returns the workgroup and private buffers of a gpu.func or a gpu.launch, given how many arguments come before them.
func (c *compiler) attributions(op ir.Operation, leading int) (buffers []*value) {
	for i, v := range op.Region(0).Entry().Args()[leading:] {
		if c.validate(v.Type()); !v.Type().HasStaticShape() {
			c.refuse("has a buffer of dynamic size: use gpu.dynamic_shared_memory")
		}
		if i < gpu.NumWorkgroupBuffers(op) {
			buffers = append(buffers, c.sharedBuffer(c.newKey(), v.Type(), nil))
		} else {
			buffers = append(buffers, c.allocateMemRef(v.Type(), nil, "push"))
		}
	}
	return buffers
}

// launch runs a function in each thread of a grid.
func (c *compiler) launch(thread *library.Func, d device, sizes []reg, arguments []*value) {
	c.requireLaunchSizes(sizes)
	isFull := code.Truth(true)
	for i, size := range sizes {
		c.Store(c.Shifted(code.At(c.Get("gridSize")), 4*i), c.Convert(size, code.I32), 4)
		if i < 6 {
			isFull = c.Do(code.And, isFull, c.Do(code.Ne, size, long(0)))
		}
	}
	if c.mailboxSize == nil {
		c.mailboxSize = c.reserve(4, 4)
	}
	noRoom := c.Fault(check.OutOfBounds, "needs more than the sandbox's 4 GiB for its threads and checks; check_bounds=False takes less")
	noTime := c.Fault(check.OutOfBounds, "has a block whose threads wait for each other too often for a grid of this size; do they loop for ever?")
	spinFault := 0
	if d.hasAtomics {
		spinFault = c.Fault(check.DivergentBarrier, "has a loop that this lane does not leave; does it spin until the other goes on?")
	}
	scalars := c.toScalars(arguments)
	c.If(isFull, func() {
		c.Store(code.At(c.Get("noRoom")), code.Int(int64(noRoom)), 4)
		c.Store(code.At(c.Get("noTime")), code.Int(int64(noTime)), 4)
		c.Store(code.At(c.Get("spinFault")), code.Int(int64(spinFault)), 4)
		c.Run("startLaunch", code.Int(d.subgroupSize), code.Int(d.span), c.Load(code.At(c.mailboxSize), code.I32, 4))
		c.Repeat(func() (more reg) {
			c.Lend(func() {
				more = c.Get("nextThread")
				c.If(more, func() { c.Run("leaveThread", c.Call(thread.Func, slices.Insert(scalars, 0, c.Get("myFrame"))...)[0]) }, nil)
			})
			return more
		})
		if c.isWatching() {
			c.Run("dropStamps")
		}
	}, nil)
}

func (c *compiler) requireLaunchSizes(sizes []reg) {
	volume := func(level int, most int64, message string) {
		total := long(1)
		for _, size := range sizes[3*level:][:3] {
			c.Require(c.Do(code.Le, long(0), size), check.SizeMismatch, "is given a negative size")
			total = c.Mul(c.Do(code.Min, total, long(most+1)), c.Do(code.Min, size, long(most+1)))
		}
		c.Require(c.Do(code.Le, total, long(most)), check.OutOfBounds, message)
	}
	volume(0, 1<<31-1, "is given more than 2147483647 blocks")
	volume(1, mostInBlock, "is given more than 1024 threads in a block")
	volume(2, mostInCluster, "is given more than 16 blocks in a cluster")
	for dim, size := range sizes[6:9] {
		c.Require(c.Do(code.Lt, long(0), size), check.SizeMismatch, "is given an empty cluster")
		rest := c.Do(code.RemU, sizes[dim], c.Do(code.Max, size, long(1)))
		c.Require(c.Do(code.Eq, rest, long(0)), check.SizeMismatch, "is given a grid that its clusters do not divide")
	}
	c.Require(c.Do(code.LeU, sizes[9], long(1<<30)), check.SizeMismatch, "is given less than 0 or more than 1 GiB of dynamic shared memory")
}

// callOnDevice makes a call in a thread, which is suspended whenever the callee is.
func (c *compiler) callOnDevice(call func(frame reg) []reg) (results []reg) {
	if c.meetsInCalls && c.mayCall(meetsActiveLanes) {
		c.reconverge()
	}
	if c.device.hasAtomics && c.mayCall(accessesAtomically) {
		c.atomics++
	}
	frame, done := c.Var(code.Int(0)), c.Open()
	c.Loop(func(again code.Label) {
		outer := c.Get("enterCall", code.Int(c.newKey()), code.Int(int64(c.Fault(check.DivergentBarrier, "leads to the barrier at which it waits"))))
		results = call(frame.Get())
		c.Run("leaveCall", outer)
		frame.Set(results[len(results)-1])
		c.JumpIf(c.Do(code.Eq, frame.Get(), code.Int(0)), done)
		c.suspend()
		c.Jump(again)
	})
	c.Close()
	c.reads++ // as the callee may
	return results[:len(results)-1]
}
