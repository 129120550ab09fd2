// flags: --cse --symbol-dce
// mlir-opt erases the loops, merges the loads and erases the global, and then refuses each result.
module {
  func.func @f(%arg0: index) {
    acc.loop {
      scf.for %arg1 = %arg0 to %arg0 step %arg0 {
        scf.for %arg2 = %arg0 to %arg0 step %arg0 {
        }
      }
      acc.yield
    } attributes {collapse = [2], collapseDeviceType = [#acc.device_type<none>], independent = [#acc.device_type<none>]}
    return
  }
}
// -----
module {
  func.func @f() -> i32 {
    %0 = "emitc.variable"() <{value = 1 : i32}> : () -> !emitc.lvalue<i32>
    %1 = emitc.expression %0 : (!emitc.lvalue<i32>) -> i32 {
      %2 = load %0 : <i32>
      %3 = load %0 : <i32>
      %4 = add %2, %3 : (i32, i32) -> i32
      yield %4 : i32
    }
    return %1 : i32
  }
}
// -----
module {
  ml_program.global private mutable @seed(dense<0> : tensor<i64>) : tensor<i64>
  module @inner {
    func.func @f() -> tensor<i64> {
      %seed = ml_program.global_load @seed : tensor<i64>
      return %seed : tensor<i64>
    }
  }
}
