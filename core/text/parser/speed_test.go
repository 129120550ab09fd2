package parser_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/text"
)

const opsPerFunction = 100

// workload returns a module of functions that load, compute and store.
func workload(functions int) string {
	var b strings.Builder
	for f := range functions {
		fmt.Fprintf(&b, "func.func @f%d(%%arg0: memref<128x?xf32>, %%arg1: index, %%arg2: f32) -> f32 {\n", f)
		b.WriteString("  %c1 = arith.constant 1 : index\n  %0 = arith.negf %arg2 : f32\n")
		n := 0
		for range (opsPerFunction - 4) / 4 {
			fmt.Fprintf(&b, "  %%%d = memref.load %%arg0[%%arg1, %%c1] : memref<128x?xf32>\n", n+1)
			fmt.Fprintf(&b, "  %%%d = arith.mulf %%%d, %%arg2 : f32\n", n+2, n+1)
			fmt.Fprintf(&b, "  %%%d = arith.addf %%%d, %%%d fastmath<fast> : f32\n", n+3, n+2, n)
			fmt.Fprintf(&b, "  memref.store %%%d, %%arg0[%%c1, %%arg1] : memref<128x?xf32>\n", n+3)
			n += 3
		}
		fmt.Fprintf(&b, "  return %%%d : f32\n}\n", n)
	}
	return b.String()
}

// forms returns a workload in its custom and its generic form.
func forms(t testing.TB, functions int) map[string]string {
	custom := workload(functions)
	module, err := text.Parse(core.NewContext(), custom, text.ParseOptions{})
	if err != nil {
		t.Fatal(err)
	}
	var options text.PrintOptions
	options.Generic = true
	generic, err := text.Print(module, options)
	if err != nil {
		t.Fatal(err)
	}
	return map[string]string{"custom": custom, "generic": generic}
}

func BenchmarkParse(b *testing.B) {
	const functions = 500
	for form, source := range forms(b, functions) {
		b.Run(form, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if _, err := text.Parse(core.NewContext(), source, text.ParseOptions{SkipVerify: true}); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*functions*opsPerFunction), "ns/operation")
		})
	}
}

func TestOperationsNeedNoAllocation(t *testing.T) {
	const functions = 100
	for form, source := range forms(t, functions) {
		c := core.NewContext()
		allocations := testing.AllocsPerRun(2, func() {
			if _, err := text.Parse(c, source, text.ParseOptions{SkipVerify: true}); err != nil {
				t.Fatal(err)
			}
		})
		if perOp := allocations / (functions * opsPerFunction); perOp > 0.2 {
			t.Errorf("%s form: %.2f allocations per operation", form, perOp)
		}
	}
}
