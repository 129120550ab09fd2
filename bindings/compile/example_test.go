package compile_test

import (
	"context"
	"fmt"
	"log"

	"github.com/mlirkit/mlirkit/bindings/compile"
	"github.com/mlirkit/mlirkit/bindings/mlir"
	"github.com/mlirkit/mlirkit/bindings/native"
)

func Example() {
	ctx := context.Background()
	c := mlir.NewContext(ctx, native.New())
	defer c.Close()
	module, err := c.Parse("square.mlir", `
		func.func @square(%x: tensor<?xf32>) -> tensor<?xf32> {
			%y = arith.mulf %x, %x : tensor<?xf32>
			return %y : tensor<?xf32>
		}`)
	if err != nil {
		log.Fatal(err)
	}

	square, err := compile.ToFunction(ctx, module, "square", compile.Options{})
	if err != nil {
		log.Fatal(err)
	}
	defer square.Close()
	results, err := square.Call(ctx, []float32{1, 2, 3})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(results[0].(compile.Array).Data)
	// Output: [1 4 9]
}
