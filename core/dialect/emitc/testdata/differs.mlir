// mlir-opt drops noinline and the attribute, and prints the repeated operand in a form that it cannot read.
module {
  func.func @f(%arg0: i32) {
    %0 = emitc.expression %arg0 noinline : (i32) -> i32 {
      %3 = unary_minus %arg0 : (i32) -> i32
      yield %3 : i32
    }
    %1 = "emitc.expression"(%arg0) ({
    ^bb0(%arg1: i32):
      %3 = emitc.unary_minus %arg1 : (i32) -> i32
      emitc.yield %3 : i32
    }) {x.tag} : (i32) -> i32
    %2 = "emitc.expression"(%arg0, %arg0) ({
    ^bb0(%arg1: i32, %arg2: i32):
      %3 = emitc.add %arg1, %arg2 : (i32, i32) -> i32
      emitc.yield %3 : i32
    }) : (i32, i32) -> i32
    return
  }
}
// -----
// mlir-opt prints the name without escapes, and drops the attribute and the value's type.
module {
  emitc.include "sys\\io.h"
  "emitc.include"() <{include = "a.h"}> {x.tag} : () -> ()
  emitc.class @C {
    "emitc.field"() <{initial_value = 1 : i8, sym_name = "x", type = i32}> : () -> ()
  }
}
