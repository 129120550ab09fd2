// mlir-opt drops the attribute.
module {
  func.func @f(%arg0: i32) {
    omp.wsloop {
      omp.loop_nest (%arg1) : i32 = (%arg0) to (%arg0) step (%arg0) {
        omp.yield
      } {hot}
    }
    return
  }
}

// -----

// mlir-opt drops the argument and the modifier.
module {
  "omp.single"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0>}> ({
  ^bb0(%arg0: i8):
    omp.terminator
  }) : () -> ()
  "omp.sections"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0>, reduction_mod = #omp<reduction_modifier(task)>}> ({
    omp.terminator
  }) : () -> ()
}

// -----

// mlir-opt prints these clauses, but cannot read them.
module {
  func.func @f(%arg0: i32, %arg1: !llvm.ptr) {
    omp.simd order(reproducible:) private(%arg0 -> %arg2 : i32) reduction(%arg1 -> %arg3 : !llvm.ptr) {
      omp.loop_nest (%arg4) : i32 = (%arg0) to (%arg0) step (%arg0) {
        omp.yield
      }
    }
    %0 = omp.map.info var_ptr(%arg1 : !llvm.ptr, i8) map_clauses(to) capture(ByRef) members( : [1], [2, 3] : ) -> !llvm.ptr
    %1 = omp.map.info var_ptr(%arg1 : !llvm.ptr, i8) map_clauses(to) capture(ByRef) members(%0 :  : !llvm.ptr) -> !llvm.ptr
    return
  }
}

// -----

// mlir-opt crashes.
func.func @f() -> !omp.cli {
  // expected-error @+1 {{CLI may only be used by loops and their transformations}}
  %0 = omp.new_cli
  // expected-note @+1 {{used here}}
  return %0 : !omp.cli
}

// -----

// mlir-opt reads an attribute that is not there.
func.func @f(%p: !llvm.ptr, %n: i32) {
  // expected-error @+1 {{Ill-formed type attributes for linear variables}}
  omp.wsloop linear(%p = %n : !llvm.ptr) {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  return
}
