// Recorded from mlir-opt-22 by pytest --record. DO NOT EDIT.
// ===== model
module {
  ml_program.global private mutable @seed : i64
  ml_program.func @next() -> i64 {
    %seed = ml_program.global_load @seed : i64
    ml_program.return %seed : i64
  }
}
// ===== pattern
module {
  pdl.pattern @drop : benefit(2) {
    %0 = type : f32
    %1 = operand : %0
    %2 = types : [i1]
    %3 = operands : %2
    %4 = attribute
    %5 = operation "a.b"(%1, %3 : !pdl.value, !pdl.range<value>)  {"flags" = %4} -> (%0 : !pdl.type)
    %6 = result 0 of %5
    rewrite %5 {
      replace %5 with(%1 : !pdl.value)
    }
  }
}
