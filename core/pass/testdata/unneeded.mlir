// flags: --cse --symbol-dce
// What is around these does not need them.
func.func @loops(%i: index, %n: i32) {
  acc.loop {
    scf.for %a = %i to %i step %i {
      scf.for %b = %i to %i step %i {
      }
      func.call @variable() : () -> ()
    }
    acc.yield
  } attributes {independent = [#acc.device_type<none>]}
  omp.wsloop {
    omp.loop_nest (%j) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  return
}
func.func @variable() {
  %0 = "emitc.variable"() <{value = 1 : i32}> : () -> !emitc.lvalue<i32>
  return
}
// -----
ml_program.global private mutable @seed : tensor<i64>
module @inner {
  ml_program.global private mutable @seed : tensor<i64>
  func.func @f() -> tensor<i64> {
    %0 = ml_program.global_load @seed : tensor<i64>
    return %0 : tensor<i64>
  }
}
