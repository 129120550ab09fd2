// Package compile runs a function of IR on Go's slices. It compiles the function to WebAssembly
// and runs that on wazero, so it needs neither LLVM nor cgo.
//
// The code runs in a sandbox with at most 4 GiB of memory, and reaches nothing of the process
// but its arguments and [Options.Output].
package compile

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"sync"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"

	"github.com/mlirkit/mlirkit/bindings/internal/host"
	"github.com/mlirkit/mlirkit/bindings/mlir"
	"github.com/mlirkit/mlirkit/core/protocol"
)

func init() { host.Need(host.Core.EnableRunning) }

// Options say how to compile and run. The zero value has the defaults.
type Options struct {
	// Unchecked leaves out the checks of sizes, indices, slices, steps and divisors, and a kernel's checks
	// of races and of unwritten memory. Wrong code may then give wrong results or never end, but stays in its sandbox.
	Unchecked bool

	// SubgroupSize is how many threads of a GPU form a subgroup: a power of two up to 64, or 0 for
	// what each kernel's attributes, targets or dialects imply.
	SubgroupSize int

	// Output gets what the code prints. If it is nil, that is dropped.
	Output io.Writer
}

// ErrClosed is the error of calling a function that has been closed.
var ErrClosed = errors.New("the function is closed")

// A description is what a module's custom section says.
type description struct {
	Version            int
	Name               string
	Arguments, Results []parameter
	Frame              int
	Stateful, Kernel   bool
	Faults             []RunError
}

// A Function is compiled code. It outlives its module and its context, and goroutines may call it at once.
type Function struct {
	about   description
	output  io.Writer
	runtime wazero.Runtime
	module  wazero.CompiledModule

	turn chan struct{} // has the one call that may use the globals, if there are any
	open sync.RWMutex  // is read-locked by each call

	mutex    sync.Mutex
	idle     []api.Module
	isClosed bool
}

// ToWasm compiles a func.func or a kernel to a standalone module. op is that or a module that has it.
// name may be empty if there is one function with a body, or one such public function, or none but one kernel.
//
// IR that is invalid or cannot be compiled gives an [*mlir.Error], and leaves the context usable.
func ToWasm(op mlir.Op, name string, options Options) ([]byte, error) {
	c := host.Ref(op).Context()
	if c == nil {
		return nil, errors.New("the operation is nil")
	} else if fault := c.HandleFault(host.Ref(op)); fault != "" && c.OK() {
		return nil, errors.New("the operation " + fault)
	}
	if size := options.SubgroupSize; size < 0 || size > 64 || size&(size-1) != 0 {
		return nil, fmt.Errorf("the size of a subgroup must be a power of two up to 64, not %d", size)
	}
	function, err := find(op, name)
	if err != nil {
		return nil, errors.Join(c.Err(), err)
	}
	reply, err := c.Try(protocol.CmdCompile, func(w *protocol.Writer) {
		w.Word(host.Ref(function).ID())
		flags := uint32(options.SubgroupSize) << protocol.CompileSubgroupShift
		if options.Unchecked {
			flags |= protocol.CompileUnchecked
		}
		w.Word(flags)
	})
	if err != nil {
		return nil, err
	}
	return slices.Clone(reply.Data()), nil
}

func find(op mlir.Op, name string) (mlir.Op, error) {
	var named, public, private, kernels []mlir.Op
	var names []string
	for f := range op.Walk() {
		isFunction := f.Name() == "func.func" && (f == op || f.Parent() == op)
		if !isFunction && !isKernel(f) || len(f.Region(0).Blocks()) == 0 {
			continue
		}
		symbol, visibility := f.Attr("sym_name").Text(), f.Attr("sym_visibility")
		path := symbol
		switch {
		case !isFunction:
			if kernels = append(kernels, f); f != op && !f.Parent().Attr("sym_name").IsNil() {
				path = f.Parent().Attr("sym_name").Text() + "::" + symbol
			}
		case symbol == name:
			return f, nil
		case visibility.IsNil() || visibility.Text() == "public":
			public = append(public, f)
		default:
			private = append(private, f)
		}
		if names = append(names, path); name == symbol || name == path {
			named = append(named, f)
		}
	}
	for _, others := range [][]mlir.Op{public, private, kernels} {
		if name == "" && len(named) == 0 {
			named = others
		}
	}
	if len(named) == 1 {
		return named[0], nil
	} else if name != "" && len(named) == 0 {
		return mlir.Op{}, fmt.Errorf("there is no function %q to compile: those with a body are %q", name, names)
	}
	return mlir.Op{}, fmt.Errorf("say which function to compile: those with a body are %q", names)
}

func isKernel(op mlir.Op) bool {
	return host.Ref(op).Context().QueryBool("is_kernel", host.Ref(op).ID())
}

// ToFunction is [ToWasm] and then [Load].
func ToFunction(ctx context.Context, op mlir.Op, name string, options Options) (*Function, error) {
	wasm, err := ToWasm(op, name, options)
	if err != nil {
		return nil, err
	}
	return Load(ctx, wasm, options)
}

// Load makes a function of a module from [ToWasm], or from Python's to_wasm.
func Load(ctx context.Context, wasm []byte, options Options) (f *Function, err error) {
	runtime := wazero.NewRuntimeWithConfig(ctx, wazero.NewRuntimeConfig().WithCustomSections(true))
	defer func() {
		if err != nil {
			f, err = nil, errors.Join(err, runtime.Close(ctx))
		}
	}()
	f = &Function{output: options.Output, runtime: runtime, turn: make(chan struct{}, 1)}
	words := []api.ValueType{api.ValueTypeI32, api.ValueTypeI32}
	_, err = runtime.NewHostModuleBuilder("mlirkit").NewFunctionBuilder().
		WithGoModuleFunction(api.GoModuleFunc(f.write), words, nil).Export("write").Instantiate(ctx)
	if err == nil {
		f.module, err = runtime.CompileModule(ctx, wasm)
	}
	if err != nil {
		return nil, err
	}
	for _, section := range f.module.CustomSections() {
		if section.Name() == "mlirkit" {
			err = json.Unmarshal(section.Data(), &f.about)
		}
	}
	if exports := f.module.ExportedFunctions(); err == nil &&
		(f.about.Version != 1 || exports["run"] == nil || exports["reset"] == nil || exports["allocate"] == nil) {
		err = errors.New("the module is no function that this release of mlirkit compiled")
	}
	return f, err
}

// write is how the code prints, and how it asks now and then whether to go on.
func (f *Function) write(ctx context.Context, instance api.Module, stack []uint64) {
	err := ctx.Err()
	if text, _ := instance.Memory().Read(uint32(stack[0]), uint32(stack[1])); err == nil && len(text) > 0 && f.output != nil {
		f.mutex.Lock()
		defer f.mutex.Unlock()
		_, err = f.output.Write(text)
	}
	if err != nil {
		panic(interruption{err})
	}
}

type interruption struct{ error }

// Close frees the function's code and memory, after the calls that are running.
func (f *Function) Close() error {
	f.open.Lock()
	defer f.open.Unlock()
	f.idle, f.isClosed = nil, true
	return f.runtime.Close(context.Background())
}

// Only dropping an instance returns its memory.
const mostIdle, largestIdle = 4, 256 << 20

func (f *Function) borrow(ctx context.Context) (api.Module, error) {
	f.mutex.Lock()
	if last := len(f.idle) - 1; last >= 0 {
		defer f.mutex.Unlock()
		instance := f.idle[last]
		f.idle = f.idle[:last]
		return instance, nil
	}
	f.mutex.Unlock()
	return f.runtime.InstantiateModule(ctx, f.module, wazero.NewModuleConfig().WithName(""))
}

func (f *Function) giveBack(ctx context.Context, instance api.Module) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if pages, _ := instance.Memory().Grow(0); f.about.Stateful || len(f.idle) < mostIdle && pages <= largestIdle>>16 {
		f.idle = append(f.idle, instance)
	} else {
		_ = instance.Close(ctx) // it has no files to fail on
	}
}
