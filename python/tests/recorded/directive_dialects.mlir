// Recorded from mlir-opt-22 by pytest --record. DO NOT EDIT.
// ===== data
module {
  func.func @f(%arg0: memref<4xf32>) {
    %0 = acc.copyin varPtr(%arg0 : memref<4xf32>) -> memref<4xf32> {dataClause = #acc<data_clause acc_copy>}
    acc.data dataOperands(%0 : memref<4xf32>) {
      acc.terminator
    }
    return
  }
}
// ===== worksharing
module {
  func.func @f(%arg0: i32) {
    omp.parallel num_threads(%arg0 : i32) proc_bind(close) {
      omp.wsloop nowait {
        omp.loop_nest (%arg1) : i32 = (%arg0) to (%arg0) step (%arg0) {
          omp.yield
        }
      }
      omp.terminator
    }
    return
  }
}
