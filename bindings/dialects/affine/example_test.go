package affine_test

import (
	"context"
	"fmt"

	"github.com/mlirkit/mlirkit/bindings/dialects/affine"
	"github.com/mlirkit/mlirkit/bindings/dialects/arith"
	"github.com/mlirkit/mlirkit/bindings/mlir"
	"github.com/mlirkit/mlirkit/bindings/native"
)

func Example() {
	c := mlir.NewContext(context.Background(), native.New())
	defer c.Close()

	module, b := c.NewModule()
	from, to := c.Attr("affine_map<() -> (0)>"), c.Attr("affine_map<() -> (8)>")
	affine.For(b, nil, nil, nil, from, to, 2, func(b mlir.Builder, args []mlir.Value) {
		arith.MulI(b, args[0], args[0])
	})
	fmt.Print(module)
	// Output:
	// module {
	//   affine.for %arg0 = 0 to 8 step 2 {
	//     %0 = arith.muli %arg0, %arg0 : index
	//   }
	// }
}
