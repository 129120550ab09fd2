package text_test

import (
	"strings"
	"testing"

	"github.com/mlirkit/mlirkit/core"
	"github.com/mlirkit/mlirkit/core/text"
)

// The printer copies earlier lines only once its text is long. So each of many equal
// functions must come out as the first does.
func TestRepeatedOperationsPrintAsTheFirstDoes(t *testing.T) {
	const module = `module {
  func.func @f(%a: i32, %m: memref<4xf32, affine_map<(d0) -> (d0 + 1)>>, %i: index) {
    %s, %o = arith.addui_extended %a, %a : i32, i1
    %p:2 = "x.pair"(%s) <{p = 1}> : (i32) -> (i32, i32)
    %q:2 = "x.pair"(%s) <{p = 2}> : (i32) -> (i32, i32)
    %0 = arith.addi %p#1, %a : i32
    %1 = arith.addi %0, %q#0 : i32 loc("here")
    %2 = memref.load %m[%i] : memref<4xf32, affine_map<(d0) -> (d0 + 1)>>
    call @g() : () -> ()
    scf.execute_region {
      func.call @g() : () -> ()
      scf.yield
    }
    return
  }
  func.func private @g()
}`
	const copies = 8
	c := core.NewContext()
	c.AllowUnregistered = true
	root, err := text.Parse(c, strings.Repeat(strings.ReplaceAll(module, "\n", " "), copies), text.ParseOptions{})
	if err != nil {
		t.Fatal(err)
	}
	printed, err := text.Print(root, text.PrintOptions{})
	if err != nil {
		t.Fatal(err)
	}
	parts := strings.Split(strings.TrimSuffix(printed, "}\n"), "  module {\n")[1:]
	if len(parts) != copies {
		t.Fatalf("got\n%s", printed)
	}
	for i, part := range parts {
		if part != parts[0] {
			t.Errorf("copy %d is\n%s\nbut the first is\n%s", i, part, parts[0])
		}
	}
}
