package native_test

import (
	"context"
	"fmt"

	"github.com/mlirkit/mlirkit/bindings/dialects/arith"
	"github.com/mlirkit/mlirkit/bindings/mlir"
	"github.com/mlirkit/mlirkit/bindings/native"
)

func Example() {
	engine := native.New()

	c := mlir.NewContext(context.Background(), engine)
	defer c.Close()
	module, b := c.NewModule()
	arith.ConstantIndex(b, 42)
	fmt.Print(module)
	// Output:
	// module {
	//   %c42 = arith.constant 42 : index
	// }
}
