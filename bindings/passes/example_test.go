package passes_test

import (
	"context"
	"fmt"
	"log"

	"github.com/mlirkit/mlirkit/bindings/mlir"
	"github.com/mlirkit/mlirkit/bindings/native"
	"github.com/mlirkit/mlirkit/bindings/passes"
)

func Example() {
	ctx := context.Background()
	c := mlir.NewContext(ctx, native.New())
	defer c.Close()
	module, err := c.Parse("example.mlir", `
		func.func private @unused()
		func.func @f(%x: i32, %y: i32) -> (i32, i32) {
			%a = arith.addi %x, %y : i32
			%b = arith.addi %y, %x : i32
			return %a, %b : i32, i32
		}`)
	if err != nil {
		log.Fatal(err)
	}

	manager, err := passes.Parse(c, "builtin.module(func.func(cse),symbol-dce)")
	if err == nil {
		err = manager.Run(ctx, module)
	}
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(module)
	// Output:
	// module {
	//   func.func @f(%arg0: i32, %arg1: i32) -> (i32, i32) {
	//     %0 = arith.addi %arg0, %arg1 : i32
	//     return %0, %0 : i32, i32
	//   }
	// }
}
