package nvgpu_test

import (
	"context"
	"fmt"

	"github.com/mlirkit/mlirkit/bindings/dialects/nvgpu"
	"github.com/mlirkit/mlirkit/bindings/mlir"
	"github.com/mlirkit/mlirkit/bindings/native"
)

func Example() {
	c := mlir.NewContext(context.Background(), native.New())
	defer c.Close()

	fmt.Println(nvgpu.NewWarpgroupAccumulatorType(c, c.Vector(c.F32(), 64, 128)))
	// Output: !nvgpu.warpgroup.accumulator<fragmented = vector<64x128xf32>>
}
