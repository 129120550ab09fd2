package linalg_test

import (
	"context"
	"fmt"

	"github.com/mlirkit/mlirkit/bindings/dialects/linalg"
	"github.com/mlirkit/mlirkit/bindings/dialects/tensor"
	"github.com/mlirkit/mlirkit/bindings/mlir"
	"github.com/mlirkit/mlirkit/bindings/native"
)

func Example() {
	c := mlir.NewContext(context.Background(), native.New())
	defer c.Close()

	module, b := c.NewModule()
	empty := func(shape ...int64) mlir.Value { return tensor.Empty(b, c.Tensor(c.F32(), shape...)) }
	image, filter, out := empty(1, 9, 9, 3), empty(3, 3, 3, 8), empty(1, 4, 4, 8)
	linalg.Conv2DNhwcHwcf(b, []mlir.Value{image, filter}, []mlir.Value{out}, linalg.Conv2DNhwcHwcfOptions{Strides: []int64{2, 2}})
	fmt.Print(module)
	// Output:
	// module {
	//   %0 = tensor.empty() : tensor<1x9x9x3xf32>
	//   %1 = tensor.empty() : tensor<3x3x3x8xf32>
	//   %2 = tensor.empty() : tensor<1x4x4x8xf32>
	//   %3 = linalg.conv_2d_nhwc_hwcf {strides = dense<2> : tensor<2xi64>} ins(%0, %1 : tensor<1x9x9x3xf32>, tensor<3x3x3x8xf32>) outs(%2 : tensor<1x4x4x8xf32>) -> tensor<1x4x4x8xf32>
	// }
}
