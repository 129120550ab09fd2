// Recorded from mlir-opt-22 by pytest --record. DO NOT EDIT.
// ===== plain values
module {
  func.func @test(%arg0: f32, %arg1: i32, %arg2: index, %arg3: index) {
    %0 = arith.addf %arg0, %arg0 fastmath<nnan,ninf> : f32
    %1 = arith.addf %arg0, %arg0 fastmath<fast> : f32
    %2 = arith.cmpi ult, %arg1, %arg1 : i32
    %3 = arith.cmpi sge, %arg1, %arg1 : i32
    %4 = llvm.add %arg1, %arg1 : i32
    %5 = llvm.add %arg1, %arg1 overflow<nsw> : i32
    %6 = affine.linearize_index disjoint [%arg2, %arg3] by (2, 3) : index
    return
  }
}
// ===== successors
module {
  func.func @f(%arg0: i32, %arg1: index) {
    %low, %high = arith.mului_extended %arg0, %arg0 : i32
    scf.index_switch %arg1 
    case 4 {
      scf.yield
    }
    default {
    }
    %0 = arith.cmpi eq, %low, %high : i32
    cf.cond_br %0, ^bb2, ^bb1(%arg0 : i32)
  ^bb1(%1: i32):  // pred: ^bb0
    cf.br ^bb2
  ^bb2:  // 3 preds: ^bb0, ^bb1, ^bb2
    cf.br ^bb2
  }
}
