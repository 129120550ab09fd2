package mlir_test

import (
	"context"
	"fmt"
	"log"

	"github.com/mlirkit/mlirkit/bindings/dialects/arith"
	"github.com/mlirkit/mlirkit/bindings/dialects/funcs"
	"github.com/mlirkit/mlirkit/bindings/dialects/gpu"
	"github.com/mlirkit/mlirkit/bindings/mlir"
	"github.com/mlirkit/mlirkit/bindings/native"
)

func Example() {
	c := mlir.NewContext(context.Background(), native.New()) // or sandbox.New()
	defer c.Close()

	f32 := c.F32()
	module, b := c.NewModule()
	funcs.Func(b, "sum_of_squares", c.Function([]mlir.Type{f32}, f32), func(b mlir.Builder, args []mlir.Value) {
		square := arith.MulF(b, args[0], args[0])
		sum := gpu.AllReduce(b, square, gpu.AllReduceOptions{Op: gpu.AllReduceOperationAdd})
		funcs.Return(b, sum)
	})
	if err := module.Verify(); err != nil { // also the first error of any call above
		log.Fatal(err)
	}
	fmt.Print(module)
	// Output:
	// module {
	//   func.func @sum_of_squares(%arg0: f32) -> f32 {
	//     %0 = arith.mulf %arg0, %arg0 : f32
	//     %1 = gpu.all_reduce  add %0 {
	//     } : (f32) -> f32
	//     return %1 : f32
	//   }
	// }
}

func ExampleOp_Walk() {
	c := mlir.NewContext(context.Background(), native.New())
	defer c.Close()

	module, err := c.Parse("square.mlir", `
		func.func @double(%x: i32) -> i32 {
		  %0 = arith.addi %x, %x : i32
		  return %0 : i32
		}`)
	if err != nil {
		log.Fatal(err)
	}
	for op := range module.Walk() {
		if add, ok := arith.AsAddIOp(op); ok && add.Lhs() == add.Rhs() {
			b := op.Before()
			add.Result().ReplaceUses(arith.ShLI(b, add.Lhs(), arith.ConstantInt(b, add.Lhs().Type(), 1)))
			op.Erase()
		}
	}
	fmt.Print(module)
	// Output:
	// module {
	//   func.func @double(%arg0: i32) -> i32 {
	//     %c1_i32 = arith.constant 1 : i32
	//     %0 = arith.shli %arg0, %c1_i32 : i32
	//     return %0 : i32
	//   }
	// }
}

func ExampleAffineMap_Compose() {
	c := mlir.NewContext(context.Background(), native.New())
	defer c.Close()

	i, j := c.AffineDim(0), c.AffineDim(1)
	rows := c.AffineMap(2, 0, i.Mul(c.AffineConstant(4)).Add(j))
	fmt.Println(rows.Compose(c.PermutationMap(1, 0)))
	// Output: affine_map<(d0, d1) -> (d1 * 4 + d0)>
}
