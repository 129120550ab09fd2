package builtin_test

import (
	"context"
	"fmt"

	"github.com/mlirkit/mlirkit/bindings/dialects/builtin"
	"github.com/mlirkit/mlirkit/bindings/mlir"
	"github.com/mlirkit/mlirkit/bindings/native"
)

func Example() {
	c := mlir.NewContext(context.Background(), native.New())
	defer c.Close()

	module, b := c.NewModule()
	builtin.Module(b, func(mlir.Builder, []mlir.Value) {}, builtin.ModuleOptions{SymName: "inner"})
	fmt.Print(module)
	// Output:
	// module {
	//   module @inner {
	//   }
	// }
}
