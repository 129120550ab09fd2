// Recorded from mlir-opt-22 by pytest --record. DO NOT EDIT.
// ===== emitc
module {
  emitc.include <"stdint.h">
  emitc.func @twice(%arg0: !emitc.ptr<i32>) -> i32 {
    %0 = dereference %arg0 : !emitc.ptr<i32>
    %1 = load %0 : <i32>
    %2 = add %1, %1 : (i32, i32) -> i32
    return %2 : i32
  }
}
// ===== tosa
module {
  func.func @layers(%arg0: tensor<2x6xf32>) -> (tensor<3x8xf32>, tensor<2x1xf32>, tensor<2x6xi1>, tensor<?x?xf32>) {
    %0 = tosa.const_shape  {values = dense<[3, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %1 = tosa.concat %arg0, %arg0 {axis = 0 : i32} : (tensor<2x6xf32>, tensor<2x6xf32>) -> tensor<4x6xf32>
    %2 = tosa.add_shape %0, %0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
    %3 = tosa.reshape %arg0, %2 : (tensor<2x6xf32>, !tosa.shape<2>) -> tensor<?x?xf32>
    %4 = tosa.reshape %1, %0 : (tensor<4x6xf32>, !tosa.shape<2>) -> tensor<3x8xf32>
    %5 = tosa.reduce_max %arg0 {axis = 1 : i32, nan_mode = IGNORE} : (tensor<2x6xf32>) -> tensor<2x1xf32>
    %6 = tosa.equal %arg0, %arg0 : (tensor<2x6xf32>, tensor<2x6xf32>) -> tensor<2x6xi1>
    return %4, %5, %6, %3 : tensor<3x8xf32>, tensor<2x1xf32>, tensor<2x6xi1>, tensor<?x?xf32>
  }
}
