package funcs_test

import (
	"context"
	"fmt"

	"github.com/mlirkit/mlirkit/bindings/dialects/funcs"
	"github.com/mlirkit/mlirkit/bindings/mlir"
	"github.com/mlirkit/mlirkit/bindings/native"
)

func Example() {
	c := mlir.NewContext(context.Background(), native.New())
	defer c.Close()

	f32 := []mlir.Type{c.F32()}
	module, b := c.NewModule()
	funcs.Func(b, "external", c.Function(f32, f32...), nil, funcs.FuncOptions{SymVisibility: "private"})
	funcs.Func(b, "wrapper", c.Function(f32, f32...), func(b mlir.Builder, args []mlir.Value) {
		funcs.Return(b, funcs.Call(b, f32, "external", args).Result(0))
	})
	fmt.Print(module)
	// Output:
	// module {
	//   func.func private @external(f32) -> f32
	//   func.func @wrapper(%arg0: f32) -> f32 {
	//     %0 = call @external(%arg0) : (f32) -> f32
	//     return %0 : f32
	//   }
	// }
}
