// flags: --llvm=12

func.func @f(%a0: tensor<4xf32>) {
  // expected-error @+1 {{are cast incompatible}}
  %0 = "tensor.cast"(%a0) : (tensor<4xf32>) -> (tensor<5xf32>)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: tensor<4xf32>) {
  // expected-error @+1 {{incorrect number of indices}}
  %0 = "tensor.extract"(%a0) : (tensor<4xf32>) -> (f32)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: tensor<4xf32>, %a1: index) {
  // expected-error @+1 {{result type matches element type of tensor}}
  %0 = "tensor.extract"(%a0, %a1) : (tensor<4xf32>, index) -> (f64)
  "std.return"() : () -> ()
}
