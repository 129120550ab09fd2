package scf_test

import (
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/text"
	"github.com/mlirkit/mlirkit/core/verify"
)

// Loops and constants make up much of typical IR, so that reading, verifying and
// printing one may not allocate. Only tables that grow do.
func TestLoopsDoNotAllocate(t *testing.T) {
	const loops = 1000
	const loop = `
  scf.execute_region {
    %start = arith.constant 1000 : i32
    %sum = scf.for %i = %n to %n step %n iter_args(%carried = %start) -> (i32) {
      scf.yield %carried : i32
    }
    scf.yield
  }`
	source := "func.func @f(%n: index) {" + strings.Repeat(loop, loops) + "\n  return\n}"
	c := core.NewContext()
	var out []byte
	allocations := testing.AllocsPerRun(3, func() {
		module, err := text.Parse(c, source, text.ParseOptions{})
		if err == nil {
			err = verify.Operation(module)
		}
		if err == nil {
			out, err = text.Append(out[:0], module, text.PrintOptions{})
		}
		if err == nil {
			err = module.Erase()
		}
		if err != nil {
			t.Fatal(err)
		}
	})
	if allocations > loops/2 {
		t.Errorf("%v allocations for %d loops", allocations, loops)
	}
}
