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
	"strings"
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
	// Unchecked leaves out the checks of sizes, indices, slices, steps and divisors. Wrong code may
	// then give wrong results or never end, but stays in its sandbox.
	Unchecked bool

	// Output gets what the code prints. If it is nil, that is dropped.
	Output io.Writer
}

// ErrClosed is the error of calling a function that has been closed.
var ErrClosed = errors.New("the function is closed")

// A RunError is a fault of running code.
type RunError struct {
	Function string
	Kind     string // "out of bounds", "size mismatch", "division by zero", "assertion" or "use after free"
	Message  string
	Location string // of the operation, as text; empty if it is not known
}

func (e *RunError) Error() string {
	text := fmt.Sprintf("%s in @%s: %s", strings.Replace(e.Kind, "assertion", "an assertion failed", 1), e.Function, e.Message)
	if e.Location != "" {
		text += ", at " + e.Location
	}
	return text
}

// A description is what a module's custom section says.
type description struct {
	Version            int
	Name               string
	Arguments, Results []parameter
	Frame              int
	Stateful           bool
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

// ToWasm compiles a func.func to a standalone module. op is that function or a module that has
// it. name may be empty if there is one function with a body, or one such public function.
//
// IR that is invalid or cannot be compiled gives an [*mlir.Error], and leaves the context usable.
func ToWasm(op mlir.Op, name string, options Options) ([]byte, error) {
	c := host.Ref(op).Context()
	if c == nil {
		return nil, errors.New("the operation is nil")
	} else if fault := c.HandleFault(host.Ref(op)); fault != "" && c.OK() {
		return nil, errors.New("the operation " + fault)
	}
	function, err := find(op, name)
	if err != nil {
		return nil, errors.Join(c.Err(), err)
	}
	reply, err := c.Try(protocol.CmdCompile, func(w *protocol.Writer) {
		w.Word(host.Ref(function).ID())
		if options.Unchecked {
			w.Word(protocol.CompileUnchecked)
		} else {
			w.Word(0)
		}
	})
	if err != nil {
		return nil, err
	}
	return slices.Clone(reply.Data()), nil
}

func find(op mlir.Op, name string) (mlir.Op, error) {
	var defined, public []mlir.Op
	var names []string
	for f := range op.Walk() {
		if f.Name() != "func.func" || f != op && f.Parent() != op || len(f.Region(0).Blocks()) == 0 {
			continue
		}
		symbol := f.Attr("sym_name").Text()
		if symbol == name {
			return f, nil
		}
		defined, names = append(defined, f), append(names, symbol)
		if visibility := f.Attr("sym_visibility"); visibility.IsNil() || visibility.Text() == "public" {
			public = append(public, f)
		}
	}
	switch {
	case name != "":
		return mlir.Op{}, fmt.Errorf("there is no function %q to compile: those with a body are %q", name, names)
	case len(public) == 1:
		return public[0], nil
	case len(defined) == 1:
		return defined[0], nil
	}
	return mlir.Op{}, fmt.Errorf("say which function to compile: those with a body are %q", names)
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
