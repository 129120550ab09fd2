// Package compile turns a function of IR into a WebAssembly module.
//
// It makes one pass over each function that the entry reaches, and writes code for each operation
// as it stands: nothing is lowered to other operations first. docs/wasm.md has the calling
// convention of the module.
//
//   - A tensor is a dense block on the heap that counts its references. An operation updates its
//     destination in place if nothing else refers to that, and otherwise a copy.
//   - A memref is a view: an address, an offset, sizes and strides.
//   - A small vector is held in registers, and a large one like a tensor.
//   - Whatever works on whole arrays is a [kernel], whose loops package nest writes.
//   - Each thread of a GPU's launch is a coroutine. The files of GPUs' dialects are named for them,
//     and gpu_*.go have what those share.
package compile

import (
	"encoding/binary"
	"strings"

	"github.com/mlirkit/mlirkit/core/exec/check"
	"github.com/mlirkit/mlirkit/core/exec/code"
	"github.com/mlirkit/mlirkit/core/exec/library"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
	"github.com/mlirkit/mlirkit/core/verify"
)

// Options are those of [Function].
type Options struct {
	// Unchecked leaves out the checks of package check. The code still cannot leave its sandbox.
	Unchecked bool
	// Fuses says that the engine has relaxed SIMD, whose multiply-add contractions then use.
	Fuses bool
	// SubgroupSize is how many threads of a GPU form a subgroup, or 0 for what each kernel implies.
	SubgroupSize int
}

// A Program is a compiled function.
type Program struct {
	Wasm []byte
	// Locations has that of each fault in the module's description.
	Locations []ir.Location
}

// Function compiles a valid func.func, or the launch of a kernel, with all that it refers to. It leaves the IR as it is.
func Function(function ir.Operation, options Options) (program Program, err error) {
	if !isFunction(function) || function.Name() != "func.func" && !iface.IsKernel(function) || function.Region(0).IsEmpty() {
		return program, function.Errorf("is neither a func.func nor a kernel with a body")
	}
	u := &unit{
		Options: options, ctx: function.Context(), lib: library.New(),
		functions: map[callee]*library.Func{}, globals: map[ir.Operation]*value{},
		constants: map[ir.Attribute]reg{}, numbers: map[fault]int{}, validTypes: map[ir.Type]bool{},
		guarded: map[ir.Operation]ir.Operation{}, slots: map[any]reg{},
		reached: map[ir.Operation]features{}, devices: map[ir.Operation]device{},
	}
	u.lib.Module.Fuses = options.Fuses
	current := function
	defer func() {
		r := recover()
		if refused, ok := r.(refusal); ok {
			refused.Op = ir.Operation{} // it is in a copy
			err = refused.Diagnostic
		} else if r == code.ErrNesting {
			err = current.Errorf("%s%s", code.ErrNesting.Error(), tryLLVM)
		} else if r != nil {
			panic(r)
		}
	}()
	u.survey(function.Root())
	u.entry(function)
	for i := 0; i < len(u.queue); i++ {
		current = u.queue[i].op
		u.define(u.queue[i])
	}
	if u.mailboxSize != nil {
		at, _ := u.mailboxSize.Int()
		u.lib.Module.Initialize(at, binary.LittleEndian.AppendUint32(nil, uint32(u.mostBrought)))
	}
	u.lib.Finish(u.keepsMemRefs)
	if program.Wasm, err = u.lib.Module.Encode(SectionName, u.describe(function)); err != nil {
		return Program{}, function.Errorf("%s%s", err.Error(), tryLLVM)
	}
	for _, f := range u.faults {
		program.Locations = append(program.Locations, f.loc)
	}
	return program, nil
}

// A reg is a number in the code, or one for each lane.
type reg = *code.Value

func long(n int64) reg { return code.Bits(code.I64, n) }

// A refusal is the panic that ends compiling.
type refusal struct{ *ir.Diagnostic }

// tryLLVM ends the refusal of what the other back end can run.
const tryLLVM = `; backend="llvm" may run it, outside of the sandbox`

type fault struct {
	kind, message, buffer string
	loc                   ir.Location
}

// A callee is a function of the IR as the host runs it, or a device.
type callee struct {
	op         ir.Operation
	device     device
	isLaunched bool
}

// A unit is the module that is being written.
type unit struct {
	Options
	ctx     *ir.Context
	lib     *library.Library
	symbols ir.SymbolTables

	functions  map[callee]*library.Func
	queue      []callee // the keys of functions, in order
	globals    map[ir.Operation]*value
	constants  map[ir.Attribute]reg
	faults     []fault
	numbers    map[fault]int
	validTypes map[ir.Type]bool
	guarded    map[ir.Operation]ir.Operation // by each check

	canDangle    bool // a memref may outlive its memory
	keepsMemRefs bool // a global may refer to the heap
	hasState     bool // a call may leave something for the next

	hasGPU       bool
	meetsInCalls bool // the lanes of a subgroup may meet in a function that a kernel calls
	reached      map[ir.Operation]features
	devices      map[ir.Operation]device // of each kernel
	slots        map[any]reg
	keys         int64
	barriers     barrierSurvey
	mostBrought  int // bytes, to a meeting
	mailboxSize  reg // the address at which the code finds that
}

// isWatching reports whether the module has shadow memory.
func (u *unit) isWatching() bool { return u.hasGPU && !u.Unchecked }

func (u *unit) survey(root ir.Operation) {
	for op := range root.PreOrder() {
		if u.hasGPU = u.hasGPU || iface.IsKernel(op); isOfGPU(op) {
			u.hasGPU = true
			u.surveyCalls(op)
		}
		switch op.Name() {
		case "memref.dealloc", "memref.realloc", "memref.alloca", "bufferization.dealloc", "gpu.dealloc", "llvm.alloca":
			u.canDangle = true
		case "memref.global":
			u.keepsMemRefs = u.keepsMemRefs || op.Attr("type").TypeValue().Elem().IsMemRef()
		case "ml_program.global_store":
			u.keepsMemRefs = true
		}
	}
}

// A compiler writes one function.
type compiler struct {
	*library.Func
	*unit
	source ir.Operation // the function as the user has it; what is compiled is a copy with checks
	op     ir.Operation // that is being compiled
	values map[ir.Value]*value
	scope  *scope

	alive    []reg                  // the serial numbers of memrefs that are known not to be freed
	partials map[ir.Operation]cells // of each scf.parallel
	counter  func(loop int) reg     // for linalg.index
	mask     *value                 // of the vector.mask around op
	unrolls  bool                   // all vectors of op are in registers

	device      device
	isAtomic    bool // op's accesses are
	worksForAll bool // the other members of a meeting take this thread's result as soon as they run, so it is not suspended
	tally
}

func (u *unit) compilerOf(f *library.Func, source ir.Operation) *compiler {
	c := &compiler{Func: f, unit: u, source: source, op: source,
		values: map[ir.Value]*value{}, partials: map[ir.Operation]cells{}}
	f.Given = map[string]int64{}
	f.Fault = func(kind, message string) int { return u.number(c.newFault(kind, message)) }
	return c
}

func (c *compiler) newFault(kind, message string) fault {
	if c.op.Name() != "cf.assert" {
		message = "'" + c.op.Name() + "' op " + message
	}
	return fault{kind: kind, message: message, loc: c.op.Loc()}
}

func (u *unit) number(f fault) int {
	if u.numbers[f] == 0 {
		u.faults = append(u.faults, f)
		u.numbers[f] = len(u.faults)
	}
	return u.numbers[f]
}

func (c *compiler) refuse(format string, args ...any) {
	panic(refusal{c.op.Errorf(format, args...)})
}

func (c *compiler) unsupported() []*value {
	if c.isOnDevice() || isOfGPU(c.op) {
		c.refuse("cannot be simulated")
	}
	c.refuse("cannot be compiled to WebAssembly%s", tryLLVM)
	return nil
}

// define writes the code of a function.
func (u *unit) define(key callee) {
	source := key.op
	c := u.compilerOf(u.functions[key], source)
	params := c.Params
	if c.device = key.device; c.isOnDevice() {
		c.startThread(key.device)
		params = params[1:]
	} else {
		c.Enter()
	}
	arguments := c.fromScalars(signatureOf(source).Inputs(), params)
	if source.Region(0).IsEmpty() {
		c.runnerFunction(source)(arguments)
		c.releaseAll(arguments)
		c.Leave()
		c.Return()
		return
	}
	function := source.Clone()
	defer u.ctx.Discard(ir.Scrap{Ops: []ir.Operation{function}})
	var err error
	if u.Unchecked {
		err = check.InsertGuards(function)
	} else {
		err = check.InsertNoting(function, u.guarded)
	}
	if err != nil {
		panic(refusal{ir.AsDiagnostic(err, source.Loc())})
	}
	if c.op = function; key.isLaunched {
		arguments = c.kernelArguments(source, arguments)
	}
	c.body(function, arguments)
}

// body writes that of a function or of a gpu.launch, given the arguments that are not buffers of its own.
func (c *compiler) body(op ir.Operation, arguments []*value) {
	hasBuffers := op.Region(0).Entry().NumArgs() > len(arguments)
	unwind := c.openFrame(op.Region(0), hasBuffers)
	if hasBuffers {
		c.requireDevice()
		arguments = append(arguments, c.attributions(op, len(arguments))...)
	}
	c.region(op.Region(0), arguments, nil, func(results []*value) {
		unwind()
		c.Leave()
		c.Return(c.toScalars(results)...)
	})
}

func isFunction(op ir.Operation) bool {
	return op.Name() == "func.func" || op.Name() == "gpu.func" || op.Name() == "llvm.func"
}

func dialectOf(op ir.Operation) string {
	dialect, _, _ := strings.Cut(op.Name(), ".")
	return dialect
}

// isOfGPU reports whether an operation is of a dialect for GPUs.
func isOfGPU(op ir.Operation) bool {
	switch dialectOf(op) {
	case "gpu", "nvvm", "nvgpu", "rocdl", "amdgpu", "xegpu":
		return true
	}
	return false
}

func (c *compiler) isOnDevice() bool { return c.device != device{} }

func signatureOf(function ir.Operation) ir.Type {
	if function.Name() == "llvm.func" {
		return function.Context().Function(verify.FunctionType(function))
	}
	return function.Attr("function_type").TypeValue()
}

func (c *compiler) get(v ir.Value) *value { return c.values[v] }

// bind says what the code has of a value.
func (c *compiler) bind(v ir.Value, x *value) {
	if x != nil && c.isOnDevice() && x.t.IsMemRef() {
		x = c.named(x, v)
	}
	c.values[v] = x
}

func (c *compiler) getAll(values []ir.Value) []*value {
	all := make([]*value, len(values))
	for i, v := range values {
		all[i] = c.get(v)
	}
	return all
}

func (c *compiler) operand(i int) *value { return c.get(c.op.Operand(i)) }

// optional returns the operand of a name, or nil.
func (c *compiler) optional(name string) *value { return c.get(c.op.Value(name)) }

// caseOf returns that of an enum attribute, or "" if the operation has none.
func (c *compiler) caseOf(name string) string { return c.op.AttrOrDefault(name).EnumCase() }

// isSet reports whether the operation has a unit attribute, or a boolean one that is true.
func (c *compiler) isSet(name string) bool {
	a := c.op.AttrOrDefault(name)
	return a.Kind() == ir.UnitAttr || a.Bool()
}

func (c *compiler) resultType() ir.Type { return c.op.Result(0).Type() }

func one(v *value) []*value { return []*value{v} }

// emit writes the code of c.op, and returns its results. It owns those that are counted.
func (c *compiler) emit() []*value {
	op := c.op
	for _, t := range op.ResultTypes() {
		if !c.hasGPU || !t.IsVector() || op.Name() != "llvm.getelementptr" { // see requireScattered
			c.validate(t)
		}
	}
	if op.Def().Schema == nil {
		c.refuse("is of no dialect that can be run: rewrite it first")
	}
	dialect, name, _ := strings.Cut(op.Name(), ".")
	if isYield(op) {
		c.scope.yielded = c.takeAll(op.Operands())
		return nil
	}
	if c.canDangle && touchesMemory(op) {
		for _, v := range op.Operands() {
			c.requireAlive(c.get(v))
		}
	}
	if isElementwise(op) {
		return c.elementwise()
	}
	switch dialect {
	case "arith", "index", "complex", "ub", "builtin":
		return c.scalarOp()
	case "func":
		return c.funcOp(name)
	case "cf":
		return c.branchOp(name)
	case "scf":
		return c.scfOp(name)
	case "affine":
		return c.affineOp(name)
	case "tensor":
		return c.tensorOp(name)
	case "memref":
		return c.memrefOp(name)
	case "bufferization":
		return c.bufferizationOp(name)
	case "ml_program":
		return c.programOp(name)
	case "linalg":
		return c.linalgOp(name)
	case "vector":
		return c.vectorOp(name)
	}
	if c.hasGPU {
		return c.deviceOp(dialect, name)
	}
	return c.unsupported()
}

func isYield(op ir.Operation) bool {
	switch op.Name() {
	case "func.return", "scf.yield", "scf.condition", "scf.reduce.return", "affine.yield", "linalg.yield",
		"tensor.yield", "vector.yield", "memref.alloca_scope.return", "memref.atomic_yield",
		"llvm.return", "gpu.return", "gpu.terminator", "gpu.yield":
		return true
	}
	return false
}
