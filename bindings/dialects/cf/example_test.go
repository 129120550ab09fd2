package cf_test

import (
	"context"
	"fmt"

	"github.com/mlirkit/mlirkit/bindings/dialects/cf"
	"github.com/mlirkit/mlirkit/bindings/dialects/funcs"
	"github.com/mlirkit/mlirkit/bindings/mlir"
	"github.com/mlirkit/mlirkit/bindings/native"
)

func Example() {
	c := mlir.NewContext(context.Background(), native.New())
	defer c.Close()

	module, b := c.NewModule()
	funcs.Func(b, "jump", c.Function([]mlir.Type{c.I32()}), func(b mlir.Builder, args []mlir.Value) {
		exit := b.Block().Region().AddBlock(c.I32())
		cf.Br(b, args, exit)
		funcs.Return(exit.End())
	})
	fmt.Print(module)
	// Output:
	// module {
	//   func.func @jump(%arg0: i32) {
	//     cf.br ^bb1(%arg0 : i32)
	//   ^bb1(%0: i32):  // pred: ^bb0
	//     return
	//   }
	// }
}
