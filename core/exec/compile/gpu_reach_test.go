package compile_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/exec/compile"
)

// chain returns n functions of which each calls the next. The last has all that a call is asked about.
func chain(n int) string {
	var b strings.Builder
	for i := range n {
		fmt.Fprintf(&b, "func.func @f%d(%%m: memref<i32>) { func.call @f%d(%%m) : (memref<i32>) -> () return }\n", i, i+1)
	}
	fmt.Fprintf(&b, `func.func @f%d(%%m: memref<i32>) {
		%%x = nvvm.read.ptx.sreg.tid.x : i32
		%%sum = gpu.subgroup_reduce add %%x : (i32) -> i32
		%%old = memref.atomic_rmw addi %%sum, %%m[] : (i32, memref<i32>) -> i32
		return
	}`, n)
	return b.String()
}

// The bytes that compiling allocates stand for its work, since they do not depend on the machine's load.
func TestCallsAndLaunchesTakeLinearWork(t *testing.T) {
	const (
		call   = "func.call @f0(%m) : (memref<i32>) -> ()\n"
		main   = "func.func @main(%m: memref<i32>) { %1 = arith.constant 1 : index\n"
		launch = "gpu.launch blocks(%a, %b, %c) in (%d = %1, %e = %1, %f = %1) threads(%g, %h, %i) in (%j = %1, %k = %1, %l = %1) {\n"
	)
	for name, module := range map[string]func(n int) string{
		"calls": func(n int) string {
			return chain(n) + "func.func @k(%m: memref<i32>) attributes {gpu.kernel} {" + strings.Repeat(call, n) + "return }"
		},
		"regions": func(n int) string {
			return chain(8*n) + main + strings.Repeat(launch+call+"gpu.terminator }\n", n/2) + "return }"
		},
		"launches": func(n int) string {
			return "module attributes {gpu.container_module} { gpu.module @g {" + chain(8*n) +
				"gpu.func @k(%m: memref<i32>) kernel {" + call + "gpu.return } }" + main +
				strings.Repeat("gpu.launch_func @g::@k blocks in (%1, %1, %1) threads in (%1, %1, %1) args(%m : memref<i32>)\n", n/2) + "return } }"
		},
	} {
		work := func(n int) float64 {
			entry := parse(t, core.NewContext(), module(n)).Region(0).Entry().Last()
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			if _, err := compile.Function(entry, compile.Options{}); err != nil {
				t.Fatal(err)
			}
			runtime.ReadMemStats(&after)
			return float64(after.TotalAlloc - before.TotalAlloc)
		}
		if growth := work(400) / work(100); growth > 5 {
			t.Errorf("four times the %s take %.1f times the work", name, growth)
		}
	}
}
