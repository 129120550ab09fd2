// mlir-opt prints empty lists, but cannot read them.
module attributes {x.target = #tosa.target_env<specification_version = "1.0", level = none, profiles = [], extensions = []>} {
}
// -----
// mlir-opt prints the names bare, the mode as a word, and the condition's argument as the operand's type.
module {
  func.func @f(%arg0: tensor<i1>, %arg1: tensor<2xf32>) {
    %0 = "tosa.maximum"(%arg1, %arg1) <{nan_mode = #tosa.nan_mode<PROPAGATE>}> {"two words"} : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %1 = tosa.maximum %arg1, %arg1 {x.mode = #tosa.nan_mode<PROPAGATE>} : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %2 = "tosa.while_loop"(%arg1) ({
    ^bb0(%arg2: tensor<?xf32>):
      tosa.yield %arg0 : tensor<i1>
    }, {
    ^bb0(%arg2: tensor<2xf32>):
      tosa.yield %arg2 : tensor<2xf32>
    }) : (tensor<2xf32>) -> tensor<2xf32>
    return
  }
}
// -----
// mlir-opt prints only the initial value, which has another type.
module {
  "tosa.variable"() <{initial_value = dense<1> : tensor<3xi8>, sym_name = "v", type = f32, var_shape = dense<2> : tensor<1xindex>}> : () -> ()
}
// -----
// mlir-opt drops the string, and so says nothing of it.
func.func @f(%a: tensor<2xf32>) {
  // expected-error @+1 {{invalid nan_mode value: SKIP}}
  %0 = tosa.maximum %a, %a {nan_mode = "SKIP"} : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return
}
// -----
// mlir-opt fails without a message.
func.func @f(%a: tensor<2xf32>, %zero: tensor<1xf32>) {
  %0 = tosa.const_shape {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.add_shape %0, %0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  // expected-error @+1 {{expected the padding to be a constant}}
  %2 = tosa.pad %a, %1, %zero : (tensor<2xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<6xf32>
  return
}
// -----
// mlir-opt prints these without the quotes that it needs to read them.
module attributes {x.words = [#tosa.level<"8k">, #tosa.specification_version<"1.0">]} {
}
