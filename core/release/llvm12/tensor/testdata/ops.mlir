// flags: --llvm=12

module {
  func.func @f(%arg0: tensor<2xf32>, %arg1: index) {
    %0 = "tensor.cast"(%arg0) : (tensor<2xf32>) -> tensor<*xf32>
    %1 = "tensor.extract"(%0, %arg1, %arg1) : (tensor<*xf32>, index, index) -> f32
    %2 = "tensor.extract"(%arg0, %arg1) : (tensor<2xf32>, index) -> f32
    "std.return"() : () -> ()
  }
}
