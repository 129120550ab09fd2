package scf_test

import (
	"context"
	"fmt"

	"github.com/mlirkit/mlirkit/bindings/dialects/arith"
	"github.com/mlirkit/mlirkit/bindings/dialects/scf"
	"github.com/mlirkit/mlirkit/bindings/mlir"
	"github.com/mlirkit/mlirkit/bindings/native"
)

func Example() {
	c := mlir.NewContext(context.Background(), native.New())
	defer c.Close()

	module, b := c.NewModule()
	zero, ten, one := arith.ConstantIndex(b, 0), arith.ConstantIndex(b, 10), arith.ConstantIndex(b, 1)
	scf.For(b, zero, ten, one, []mlir.Value{zero}, func(b mlir.Builder, args []mlir.Value) {
		i, sum := args[0], args[1]
		scf.Yield(b, arith.AddI(b, sum, i))
	})
	fmt.Print(module)
	// Output:
	// module {
	//   %c0 = arith.constant 0 : index
	//   %c10 = arith.constant 10 : index
	//   %c1 = arith.constant 1 : index
	//   %0 = scf.for %arg0 = %c0 to %c10 step %c1 iter_args(%arg1 = %c0) -> (index) {
	//     %1 = arith.addi %arg1, %arg0 : index
	//     scf.yield %1 : index
	//   }
	// }
}
