package mlir_test

import (
	"context"
	"fmt"
	"log"

	"github.com/mlirkit/mlirkit/bindings/mlir"
	"github.com/mlirkit/mlirkit/bindings/native"
)

func Example() {
	c, err := mlir.NewContext(context.Background(), native.New())
	if err != nil {
		log.Fatal(err)
	}
	defer c.Close()

	module, body := c.NewModule()
	size := body.Build("gpu.block_dim", mlir.Args{"dimension": "x"}).Result(0)
	body.Build("gpu.alloc", mlir.Args{"memref": c.Type("memref<?xf32>"), "dynamic_sizes": []mlir.Value{size}})
	text, err := module.Text()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(text)
	// Output:
	// module {
	//   %block_dim_x = gpu.block_dim  x
	//   %memref = gpu.alloc  (%block_dim_x) : memref<?xf32>
	// }
}
