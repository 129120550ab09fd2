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
// ===== plain
#sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : compressed) }>
module {
  shard.grid @devices(shape = 2x2)
  func.func @f(%arg0: tensor<4xf32>, %arg1: tensor<4x4xf32, #sparse>, %arg2: !ptr.ptr<#ptr.generic_space>) {
    %all_reduce = shard.all_reduce %arg0 on @devices grid_axes = [1] : tensor<4xf32> -> tensor<4xf32>
    %0 = sparse_tensor.positions %arg1 {level = 1 : index} : tensor<4x4xf32, #sparse> to memref<?xindex>
    %c-5 = smt.int.constant -5
    %1 = ptr.load %arg2 : !ptr.ptr<#ptr.generic_space> -> i32
    ptr.store volatile %1, %arg2 : i32, !ptr.ptr<#ptr.generic_space>
    return
  }
}
