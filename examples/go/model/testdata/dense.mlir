// A dense layer with a relu. dense.mlirbc is what mlir-opt --emit-bytecode makes of this file.
func.func @main(%x: tensor<2x3xf32>) -> tensor<2x2xf32> {
  %gain = arith.constant dense<1.0> : tensor<2x3xf32>
  %weights = arith.constant dense_resource<weights> : tensor<3x2xf32>
  %bias = arith.constant dense<[[-0.5, 2.0], [-0.5, 2.0]]> : tensor<2x2xbf16>
  %zero = arith.constant dense<0.0> : tensor<2x2xf32>
  %scaled = arith.mulf %gain, %x : tensor<2x3xf32>
  %start = arith.extf %bias : tensor<2x2xbf16> to tensor<2x2xf32>
  %sum = linalg.matmul ins(%scaled, %weights : tensor<2x3xf32>, tensor<3x2xf32>) outs(%start : tensor<2x2xf32>) -> tensor<2x2xf32>
  %y = arith.maximumf %sum, %zero : tensor<2x2xf32>
  return %y : tensor<2x2xf32>
}

{-#
  dialect_resources: {
    builtin: {
      weights: "0x040000000000003F000080BF000000400000803E0000C0BF00004040"
    }
  }
#-}
