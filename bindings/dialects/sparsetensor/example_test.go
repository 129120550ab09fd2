package sparsetensor_test

import (
	"context"
	"fmt"

	"github.com/mlirkit/mlirkit/bindings/dialects/sparsetensor"
	"github.com/mlirkit/mlirkit/bindings/mlir"
	"github.com/mlirkit/mlirkit/bindings/native"
)

func ExampleIterate() {
	c := mlir.NewContext(context.Background(), native.New(), mlir.WithUnregisteredDialects())
	defer c.Close()

	module, b := c.NewModule()
	vector := c.Type("tensor<8xf32, #sparse_tensor.encoding<{map = (i) -> (i : compressed)}>>")
	inputs := b.Create("example.input", mlir.State{Results: []mlir.Type{vector, c.Type("f32")}})
	space := sparsetensor.ExtractIterationSpace(b, inputs.Result(0), 0, 1)
	sparsetensor.Iterate(b, space, []mlir.Value{inputs.Result(1)}, 0b1, func(b mlir.Builder, args []mlir.Value) {
		sparsetensor.Yield(b, sparsetensor.ExtractValue(b, inputs.Result(0), args[2]))
	})
	fmt.Print(module)
	// Output:
	// #sparse = #sparse_tensor.encoding<{ map = (d0) -> (d0 : compressed) }>
	// module {
	//   %0:2 = "example.input"() : () -> (tensor<8xf32, #sparse>, f32)
	//   %1 = sparse_tensor.extract_iteration_space %0#0 lvls = 0 : tensor<8xf32, #sparse> -> !sparse_tensor.iter_space<#sparse, lvls = 0>
	//   %2 = sparse_tensor.iterate %arg2 in %1 at(%arg1) iter_args(%arg0 = %0#1) : !sparse_tensor.iter_space<#sparse, lvls = 0>  -> f32 {
	//     %3 = sparse_tensor.extract_value %0#0 at %arg2 : tensor<8xf32, #sparse>, !sparse_tensor.iterator<#sparse, lvls = 0>
	//     sparse_tensor.yield %3 : f32
	//   }
	// }
}
