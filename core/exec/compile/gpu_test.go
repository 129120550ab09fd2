package compile_test

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	run "github.com/mlirkit/mlirkit/bindings/compile"
	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/exec/compile"
	"github.com/mlirkit/mlirkit/core/iface"
	"github.com/mlirkit/mlirkit/core/ir"
)

// A simulation says how to run the last kernel of a module, or else its last function.
type simulation struct {
	run.Launch
	compile.Options
	context *ir.Context // or nil for one of LLVM 22
	output  bytes.Buffer
}

// threads returns the simulation of one block.
func threads(sizes ...int) *simulation { return &simulation{Launch: run.Launch{Block: sizes}} }

func blocks(grid int, sizes ...int) *simulation {
	return &simulation{Launch: run.Launch{Grid: []int{grid}, Block: sizes}}
}

// try returns a refusal or a fault.
func (s *simulation) try(t testing.TB, source string, arguments ...any) error {
	t.Helper()
	if s.context == nil {
		s.context = core.NewContext()
	}
	module := parse(t, s.context, source)
	entry, isKernel := module.Region(0).Entry().Last(), false
	for op := range module.PreOrder() {
		if s.Block != nil && iface.IsKernel(op) {
			entry, isKernel = op, true
		}
	}
	program, err := compile.Function(entry, s.Options)
	if err != nil {
		return err
	}
	f, err := run.Load(t.Context(), program.Wasm, run.Options{Output: &s.output})
	if err != nil {
		t.Fatal(err)
	}
	defer f.Close()
	if isKernel {
		return f.Launch(t.Context(), s.Launch, arguments...)
	}
	_, err = f.Call(t.Context(), arguments...)
	return err
}

// run expects no report.
func (s *simulation) run(t testing.TB, source string, arguments ...any) {
	t.Helper()
	if err := s.try(t, source, arguments...); err != nil {
		t.Fatal(err)
	}
}

// fails expects a fault of some kind.
func (s *simulation) fails(t testing.TB, kind, source string, arguments ...any) *run.RunError {
	t.Helper()
	err := s.try(t, source, arguments...)
	fault, ok := errors.AsType[*run.RunError](err)
	if !ok || fault.Kind != kind {
		t.Fatalf("got %v, want a fault of kind %q", err, kind)
	}
	return fault
}

// refuses expects a refusal that has some text.
func (s *simulation) refuses(t testing.TB, text, source string) {
	t.Helper()
	err := s.try(t, source)
	if _, ok := errors.AsType[*ir.Diagnostic](err); !ok || !strings.Contains(err.Error(), text) {
		t.Errorf("got %v, want a refusal with %q", err, text)
	}
}

// kernel returns a module whose kernel has some parameters, and a body that can use the constants
// %c0 to %c64 and %i0 to %i64 of types index and i32, its thread's %t and %ti, its block's %b, and its global id %g.
// parameters may be followed by ")" and the start of some buffers.
func kernel(parameters, body string) string {
	var constants strings.Builder
	for n := range 65 {
		fmt.Fprintf(&constants, "%%c%d = arith.constant %[1]d : index %%i%[1]d = arith.constant %[1]d : i32 ", n)
	}
	return fmt.Sprintf(`!shared = memref<64xi32, 3> !ints = memref<?xi32> gpu.module @kernels { gpu.func @k(%s) kernel { %s`+
		` %%t = gpu.thread_id x %%b = gpu.block_id x %%g = gpu.global_id x %%ti = arith.index_cast %%t : index to i32 %s
		gpu.return } }`, parameters, &constants, body)
}

// smallNumbers returns seeded ones whose sums and products are exact in any type.
func smallNumbers[T int8 | int32 | float32 | float64](count int) []T {
	random, numbers := rand.New(rand.NewPCG(uint64(count), 1)), make([]T, count)
	for i := range numbers {
		numbers[i] = T(random.IntN(9) - 4)
	}
	return numbers
}

func tabulate[T any](count int, element func(i int) T) []T {
	all := make([]T, count)
	for i := range all {
		all[i] = element(i)
	}
	return all
}

func expectEqual[T comparable](t testing.TB, got, want []T) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("got  %v\nwant %v", got, want)
	}
}
