package compile_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/mlirkit/mlirkit/bindings/compile"
	"github.com/mlirkit/mlirkit/bindings/mlir"
	"github.com/mlirkit/mlirkit/bindings/native"
)

func compiled(t testing.TB, source string, options compile.Options) *compile.Function {
	t.Helper()
	c := mlir.NewContext(t.Context(), native.New())
	defer c.Close()
	module, err := c.Parse("f.mlir", source)
	var f *compile.Function
	if err == nil {
		f, err = compile.ToFunction(t.Context(), module, "", options)
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { f.Close() })
	return f
}

func waves(count int) []float32 {
	data := make([]float32, count)
	for i := range data {
		data[i] = float32(math.Sin(float64(i*i%101)) / 2)
	}
	return data
}

// python/tests/test_sandbox_operations.py holds cnn.txt to what NumPy computes.
func TestASmallNetworkEqualsNumPy(t *testing.T) {
	source, err := os.ReadFile("../../examples/compile/cnn.mlir")
	recorded, other := os.ReadFile("testdata/cnn.txt")
	if err != nil || other != nil {
		t.Fatal(err, other)
	}
	f := compiled(t, string(source), compile.Options{})
	var calls sync.WaitGroup
	for range 4 {
		calls.Go(func() {
			results, err := f.Call(t.Context(), waves(2*300), waves(162), waves(6), waves(480))
			if err != nil || !slices.Equal(results[0].(compile.Array).Shape, []int{2, 5}) {
				t.Error(results, err)
				return
			}
			for i, got := range results[0].(compile.Array).Data.([]float32) {
				if want, _ := strconv.ParseFloat(strings.Fields(string(recorded))[i], 64); math.Abs(float64(got)-want) > 1e-4*want {
					t.Errorf("element %d is %v, want %v", i, got, want)
				}
			}
		})
	}
	calls.Wait()
}

func TestArgumentsAndResults(t *testing.T) {
	const types = "i1, i8, ui16, i3, f32, complex<f64>, tensor<?x2xi32>, tensor<*xbf16>"
	f := compiled(t, `func.func @f(%a: i1, %b: i8, %c: ui16, %d: i3, %e: f32, %f: complex<f64>, %g: tensor<?x2xi32>, %h: tensor<*xbf16>)
		-> (`+types+`) { return %a, %b, %c, %d, %e, %f, %g, %h : `+types+` }`, compile.Options{})
	bits := compile.Array{Data: []uint16{1, 2}, Shape: []int{1, 2, 1}}
	good := []any{true, 255, 65535, 7, 1.5, 2i, []uint32{1, 2, 3, 4}, bits}
	want := []any{true, int8(-1), uint16(65535), int8(-1), float32(1.5), 2i, compile.Array{Data: []int32{1, 2, 3, 4}, Shape: []int{2, 2}}, bits}
	if got, err := f.Call(t.Context(), good...); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
	for i, wrong := range [][]any{
		{1, nil}, {256, -129, 1.0}, {-1}, {8, -5}, {1i, "1"}, {[]complex128{1}},
		{[]int32{1, 2, 3}, []int64{1, 2}, 3, nil, compile.Array{Data: []int32{1, 2}, Shape: []int{2}},
			compile.Array{Data: []int32{1, 2, 3, 4}, Shape: []int{2, 2}, Strides: []int{1, 2}}},
		{compile.Array{Data: []uint16{1}, Shape: slices.Repeat([]int{1}, 9)}, compile.Array{Data: []uint16{1}, Shape: []int{-1, -1}}},
	} {
		for _, argument := range wrong {
			arguments := slices.Clone(good)
			arguments[i] = argument
			if _, err := f.Call(t.Context(), arguments...); err == nil || !strings.HasPrefix(err.Error(), fmt.Sprint("argument ", i)) {
				t.Errorf("%v as argument %d gives %v", argument, i, err)
			}
		}
	}
	f.Close()
	if _, err := f.Call(t.Context(), good...); !errors.Is(err, compile.ErrClosed) {
		t.Errorf("after Close: %v", err)
	}
}

func TestMemRefsShareTheirSlices(t *testing.T) {
	f := compiled(t, `!m = memref<?xi64, strided<[?]>>
		func.func @f(%from: !m, %to: !m) { linalg.add ins(%from, %to : !m, !m) outs(%to : !m) return }`, compile.Options{})
	x := []int64{1, 2, 3, 4, 5, 6}
	if _, err := f.Call(t.Context(), x[:5], x[1:]); err != nil || !slices.Equal(x, []int64{1, 3, 6, 10, 15, 21}) {
		t.Error(x, err)
	}
	even := compile.Array{Data: x, Shape: []int{3}, Strides: []int{2}}
	if _, err := f.Call(t.Context(), []int64{1, 1, 1}, even); err != nil || !slices.Equal(x, []int64{2, 3, 7, 10, 16, 21}) {
		t.Error(x, err)
	}
	_, err := f.Call(t.Context(), x[:2], even)
	if fault, ok := errors.AsType[*compile.RunError](err); !ok || fault.Kind != "size mismatch" || !strings.Contains(fault.Location, `"f.mlir":2:`) {
		t.Error(err)
	}
	if even.Strides[0] = 3; func() bool { _, err := f.Call(t.Context(), x[:3], even); return err == nil }() {
		t.Error("strides led past the slice")
	}
}

func TestOutputGlobalsAndCancelling(t *testing.T) {
	var printed strings.Builder
	f := compiled(t, `memref.global @calls : memref<i32> = dense<5>
		func.func @f(%forever: i1) {
			%calls = memref.get_global @calls : memref<i32>
			%one = arith.constant 1 : i32
			%before = memref.atomic_rmw addi %one, %calls[] : (i32, memref<i32>) -> i32
			scf.while : () -> () { scf.condition(%forever) } do { scf.yield }
			vector.print %before : i32
			return
		}`, compile.Options{Output: &printed})
	_, first := f.Call(t.Context(), false)
	ctx, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
	defer cancel()
	_, second := f.Call(ctx, true)
	_, third := f.Call(t.Context(), false)
	if first != nil || !errors.Is(second, context.DeadlineExceeded) || third != nil || printed.String() != "5\n7\n" {
		t.Errorf("%v; %v; %v; printed %q", first, second, third, &printed)
	}
}

func TestRefusals(t *testing.T) {
	c := mlir.NewContext(t.Context(), native.New())
	defer c.Close()
	module, _ := c.Parse("f.mlir", "func.func @g() { return }\nfunc.func @f() { %x = arith.constant 1 : i128 return }")
	_, err := compile.ToWasm(module, "f", compile.Options{})
	if refusal, ok := errors.AsType[*mlir.Error](err); !ok || refusal.Diagnostics[0].Line != 2 {
		t.Error(err)
	}
	for name, op := range map[string]mlir.Op{"": module, "h": module, "g": {}} {
		if _, err := compile.ToWasm(op, name, compile.Options{}); err == nil {
			t.Errorf("%q was compiled", name)
		}
	}
	if _, err := compile.ToWasm(module, "g", compile.Options{}); err != nil {
		t.Error(err)
	}
	for _, wasm := range []string{"", "\x00asm\x01\x00\x00\x00"} {
		if _, err := compile.Load(t.Context(), []byte(wasm), compile.Options{}); err == nil {
			t.Errorf("%q was loaded", wasm)
		}
	}
}

func BenchmarkMatmul(b *testing.B) {
	const m, n, k = 500, 510, 516
	f := compiled(b, `!t = tensor<?x?xf32> func.func @f(%a: !t, %b: !t, %c: !t) -> !t {
		%r = linalg.matmul ins(%a, %b : !t, !t) outs(%c : !t) -> !t return %r : !t }`, compile.Options{})
	matrix := func(rows, columns int) any {
		return compile.Array{Data: waves(rows * columns), Shape: []int{rows, columns}}
	}
	arguments, best := []any{matrix(m, k), matrix(k, n), matrix(m, n)}, time.Hour
	for b.Loop() {
		start := time.Now()
		if _, err := f.Call(b.Context(), arguments...); err != nil {
			b.Fatal(err)
		}
		best = min(best, time.Since(start))
	}
	b.ReportMetric(2*m*n*k/float64(best), "best-GFLOPS")
}
