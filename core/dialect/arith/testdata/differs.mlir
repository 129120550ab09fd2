// mlir-opt prints one type for all three, and cannot read that.
module {
  func.func @f(%arg0: tensor<?xf32>, %arg1: tensor<4xf32>) {
    %0 = "arith.addf"(%arg0, %arg1) <{fastmath = #arith.fastmath<none>}> : (tensor<?xf32>, tensor<4xf32>) -> tensor<?xf32>
    %1 = arith.addf %0, %arg0 : tensor<?xf32>
    return
  }
}
