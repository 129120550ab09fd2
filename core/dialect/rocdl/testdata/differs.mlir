// mlir-opt prints the custom form, in which offsets can only be i32.
module {
  func.func @f(%arg0: vector<4xi32>, %arg1: i64) {
    %0 = "rocdl.raw.buffer.load"(%arg0, %arg1, %arg1, %arg1) : (vector<4xi32>, i64, i64, i64) -> f32
    return
  }
}
