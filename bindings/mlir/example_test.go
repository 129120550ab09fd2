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

	module, err := c.Parse("f.mlir", `func.func @f(%x: vector<4xi32>, %y: tensor<?xi8>) {
	  %0 = arith.subi %x, %x : vector<4xi32>
	  %1 = arith.subi %y, %y : tensor<?xi8>
	  return
	}`)
	if err != nil {
		log.Fatal(err)
	}
	for op := range module.Walk() {
		if sub, ok := arith.AsSubIOp(op); ok && sub.Lhs() == sub.Rhs() && sub.Result().Type().IsStatic() {
			sub.Result().ReplaceUses(arith.ConstantInt(op.Before(), sub.Result().Type(), 0))
			op.Erase()
		}
	}
	for op := range module.Lookup("f").Region(0).Entry().Ops() {
		fmt.Println(op, op.Location())
	}
	// Output:
	// %cst = arith.constant dense<0> : vector<4xi32> loc("f.mlir":2:9)
	// %0 = arith.subi %arg1, %arg1 : tensor<?xi8> loc("f.mlir":3:9)
	// func.return loc("f.mlir":4:4)
}

func ExampleData() {
	c := mlir.NewContext(context.Background(), native.New())
	defer c.Close()

	weights := mlir.Dense(c.Tensor(c.F32(), 2, 2), []float32{1, 2, 3, 4.5})
	fmt.Println(mlir.Data[float32](weights))
	fmt.Println(mlir.Data[int32](weights))
	// Output:
	// [1 2 3 4.5] <nil>
	// [] []int32 cannot hold elements of type f32
}

func ExampleAffineMap_Compose() {
	c := mlir.NewContext(context.Background(), native.New())
	defer c.Close()

	i, j := c.AffineDim(0), c.AffineDim(1)
	rows := c.AffineMap(2, 0, i.Mul(c.AffineConstant(4)).Add(j))
	fmt.Println(rows.Compose(c.PermutationMap(1, 0)))
	// Output: affine_map<(d0, d1) -> (d1 * 4 + d0)>
}
