// flags: --sccp --cse --canonicalize
// mlir-opt erases the only operation of each region, and then refuses the result.
module {
  func.func @f(%arg0: i32) {
    omp.loop bind(thread) {
      omp.loop_nest (%arg1) : i32 = (%arg0) to (%arg0) step (%arg0) {
        omp.yield
      }
    }
    return
  }
}
// -----
module attributes {transform.with_named_sequence} {
  transform.named_sequence @s(%arg0: !transform.any_op {transform.consumed}) {
    %0 = transform.structured.replace %arg0 {
      %c0_i32 = arith.constant 0 : i32
    } : (!transform.any_op) -> !transform.any_op
    transform.yield 
  }
}
// -----
// Here it merges the constants, and then refuses to evaluate one of an opaque type twice.
module {
  func.func @f() -> i32 {
    %0 = emitc.expression  : () -> i32 {
      %1 = "emitc.constant"() <{value = #emitc.opaque<"A">}> : () -> !emitc.opaque<"T">
      %2 = "emitc.constant"() <{value = #emitc.opaque<"A">}> : () -> !emitc.opaque<"T">
      %3 = add %1, %2 : (!emitc.opaque<"T">, !emitc.opaque<"T">) -> i32
      yield %3 : i32
    }
    return %0 : i32
  }
}
