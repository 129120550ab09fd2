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
package compile

import (
	"strings"

	"github.com/mlirkit/mlirkit/core/exec/check"
	"github.com/mlirkit/mlirkit/core/exec/code"
	"github.com/mlirkit/mlirkit/core/exec/library"
	"github.com/mlirkit/mlirkit/core/ir"
)

// Options are those of [Function].
type Options struct {
	// Unchecked leaves out the checks of package check. The code still cannot leave its sandbox.
	Unchecked bool
	// Fuses says that the engine has relaxed SIMD, whose multiply-add contractions then use.
	Fuses bool
}

// A Program is a compiled function.
type Program struct {
	Wasm []byte
	// Locations has that of each fault in the module's description.
	Locations []ir.Location
}

// Function compiles a valid func.func, with all that it refers to. It leaves the IR as it is.
func Function(function ir.Operation, options Options) (program Program, err error) {
	if function.Name() != "func.func" || function.Region(0).IsEmpty() {
		return program, function.Errorf("is not a func.func with a body")
	}
	u := &unit{
		Options: options, ctx: function.Context(), lib: library.New(),
		functions: map[ir.Operation]*library.Func{}, globals: map[ir.Operation]*value{},
		constants: map[ir.Attribute]reg{}, numbers: map[fault]int{}, validTypes: map[ir.Type]bool{},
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
		current = u.queue[i]
		u.define(current)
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
	kind, message string
	loc           ir.Location
}

// A unit is the module that is being written.
type unit struct {
	Options
	ctx     *ir.Context
	lib     *library.Library
	symbols ir.SymbolTables

	functions  map[ir.Operation]*library.Func
	queue      []ir.Operation // the keys of functions, in order
	globals    map[ir.Operation]*value
	constants  map[ir.Attribute]reg
	faults     []fault
	numbers    map[fault]int
	validTypes map[ir.Type]bool

	canDangle    bool // a memref may outlive its memory
	keepsMemRefs bool // a global may refer to the heap
	hasState     bool // a call may leave something for the next
}

func (u *unit) survey(root ir.Operation) {
	for op := range root.PreOrder() {
		switch op.Name() {
		case "memref.dealloc", "memref.realloc", "memref.alloca", "bufferization.dealloc":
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
}

func (u *unit) compilerOf(f *library.Func, source ir.Operation) *compiler {
	c := &compiler{Func: f, unit: u, source: source, op: source,
		values: map[ir.Value]*value{}, partials: map[ir.Operation]cells{}}
	f.Given = map[string]int64{}
	f.Fault = func(kind, message string) int {
		if c.op.Name() != "cf.assert" {
			message = "'" + c.op.Name() + "' op " + message
		}
		key := fault{kind, message, c.op.Loc()}
		if u.numbers[key] == 0 {
			u.faults = append(u.faults, key)
			u.numbers[key] = len(u.faults)
		}
		return u.numbers[key]
	}
	return c
}

func (c *compiler) refuse(format string, args ...any) {
	panic(refusal{c.op.Errorf(format, args...)})
}

func (c *compiler) unsupported() []*value {
	c.refuse("cannot be compiled to WebAssembly%s", tryLLVM)
	return nil
}

// define writes the code of a function.
func (u *unit) define(source ir.Operation) {
	c := u.compilerOf(u.functions[source], source)
	arguments := c.fromScalars(signatureOf(source).Inputs(), c.Params)
	c.Enter()
	leave := func(results []*value) {
		c.Leave()
		c.Return(c.toScalars(results)...)
	}
	if source.Region(0).IsEmpty() {
		c.runnerFunction(source)(arguments)
		c.releaseAll(arguments)
		leave(nil)
		return
	}
	function := source.Clone()
	defer u.ctx.Discard(ir.Scrap{Ops: []ir.Operation{function}})
	if !u.Unchecked {
		if err := check.Insert(function); err != nil {
			panic(refusal{ir.AsDiagnostic(err, source.Loc())})
		}
	}
	c.op = function
	unwind := c.openFrame(function.Region(0))
	c.region(function.Region(0), arguments, nil, func(results []*value) {
		unwind()
		leave(results)
	})
}

func signatureOf(function ir.Operation) ir.Type { return function.Attr("function_type").TypeValue() }

func (c *compiler) get(v ir.Value) *value { return c.values[v] }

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

func (c *compiler) resultType() ir.Type { return c.op.Result(0).Type() }

func one(v *value) []*value { return []*value{v} }

// emit writes the code of c.op, and returns its results. It owns those that are counted.
func (c *compiler) emit() []*value {
	op := c.op
	for _, t := range op.ResultTypes() {
		c.validate(t)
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
	case "gpu":
		c.refuse("cannot be run: use to_ptx or to_amdgcn for code that is meant for a GPU")
	}
	return c.unsupported()
}

func isYield(op ir.Operation) bool {
	switch op.Name() {
	case "func.return", "scf.yield", "scf.condition", "scf.reduce.return", "affine.yield", "linalg.yield",
		"tensor.yield", "vector.yield", "memref.alloca_scope.return", "memref.atomic_yield":
		return true
	}
	return false
}
