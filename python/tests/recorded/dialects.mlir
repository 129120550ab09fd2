// Recorded from mlir-opt-22 by pytest --record. DO NOT EDIT.
// ===== affine
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<()[s0] -> (s0 * 2)>
#set = affine_set<(d0) : (d0 - 4 >= 0)>
module {
  func.func @test(%arg0: index, %arg1: f32) {
    %0 = affine.for %arg2 = 0 to #map(%arg0) step 2 iter_args(%arg3 = %arg1) -> (f32) {
      affine.if #set(%arg2) {
      }
      affine.yield %arg3 : f32
    }
    affine.for %arg2 = 1 to #map1()[%arg0] {
    }
    return
  }
}
// ===== branches
module {
  func.func @test(%arg0: i1, %arg1: i32, %arg2: index) {
    scf.if %arg0 {
    }
    %0 = scf.if %arg0 -> (i32) {
      scf.yield %arg1 : i32
    } else {
      scf.yield %arg1 : i32
    }
    %1 = scf.index_switch %arg2 -> i32 
    case 2 {
      %c20_i32 = arith.constant 20 : i32
      scf.yield %c20_i32 : i32
    }
    case 5 {
      %c51_i32 = arith.constant 51 : i32
      scf.yield %c51_i32 : i32
    }
    default {
      scf.yield %arg1 : i32
    }
    return
  }
}
// ===== constants
module {
  func.func @test() {
    %c-3_i8 = arith.constant -3 : i8
    %cst = arith.constant 2.500000e-01 : f64
    %c7 = arith.constant 7 : index
    %true = arith.constant true
    %c9_i32 = arith.constant 9 : i32
    %cst_0 = arith.constant 1.500000e+00 : f16
    %cst_1 = arith.constant dense<[1, 2]> : tensor<2xi32>
    %cst_2 = arith.constant dense<[1.000000e+00, 2.000000e+00]> : vector<2xf64>
    return
  }
}
// ===== functions
module {
  func.func private @outside(f32 {test.in}) -> (f32 {test.out})
  func.func @pair(%arg0: f32) -> (f32, f32) {
    %0 = call @outside(%arg0) : (f32) -> f32
    return %arg0, %0 : f32, f32
  }
  func.func @renamed(%arg0: f32) -> f32 {
    %0:2 = call @pair(%arg0) : (f32) -> (f32, f32)
    return %0#1 : f32
  }
  func.func @main(%arg0: f32) -> f32 {
    %0 = call @renamed(%arg0) : (f32) -> f32
    %1 = call @outside(%0) : (f32) -> f32
    return %1 : f32
  }
}
// ===== loops
module {
  func.func @test(%arg0: i32, %arg1: f32, %arg2: index, %arg3: tensor<8xf32>) {
    %0 = scf.for %arg4 = %arg0 to %arg0 step %arg0 iter_args(%arg5 = %arg1) -> (f32)  : i32 {
      scf.yield %arg5 : f32
    }
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    scf.for %arg4 = %c0 to %c4 step %c1 {
      %c8 = arith.constant 8 : index
      %c2 = arith.constant 2 : index
      %2 = scf.for %arg5 = %arg4 to %c8 step %c2 iter_args(%arg6 = %arg1) -> (f32) {
        %4 = arith.addf %arg6, %arg1 : f32
        scf.yield %4 : f32
      }
      %c1_0 = arith.constant 1 : index
      %c1_1 = arith.constant 1 : index
      %3:2 = scf.for %arg5 = %c1_0 to %arg4 step %c1_1 iter_args(%arg6 = %arg1, %arg7 = %arg0) -> (f32, i32) {
        scf.yield %arg6, %arg7 : f32, i32
      }
    }
    %1 = scf.forall (%arg4, %arg5) = (0, 0) to (%arg2, 8) step (1, 2) shared_outs(%arg6 = %arg3) -> (tensor<8xf32>) {
      scf.forall.in_parallel {
      }
    }
    return
  }
}
// ===== modules
module {
  module @named attributes {test.flag} {
    module {
    }
  }
}
// ===== subviews
module {
  func.func @test(%arg0: memref<8x16xf32>, %arg1: index) {
    %subview = memref.subview %arg0[0, 0] [4, 16] [1, 1] : memref<8x16xf32> to memref<4x16xf32>
    %c2 = arith.constant 2 : index
    %subview_0 = memref.subview %arg0[1, 2] [3, 4] [2, 1] : memref<8x16xf32> to memref<3x4xf32, strided<[32, 1], offset: 18>>
    %subview_1 = memref.subview %arg0[%arg1, 0] [1, 4] [1, 1] : memref<8x16xf32> to memref<1x4xf32, strided<[16, 1], offset: ?>>
    %subview_2 = memref.subview %arg0[0, 0] [%arg1, 4] [1, 1] : memref<8x16xf32> to memref<?x4xf32, strided<[16, 1]>>
    return
  }
}
// ===== tensors
module {
  func.func @test(%arg0: index) {
    %0 = tensor.empty(%arg0) : tensor<2x?xf32>
    %1 = tensor.empty() : tensor<i8, "packed">
    %generated = tensor.generate %arg0 {
    ^bb0(%arg1: index, %arg2: index):
      %2 = arith.addi %arg1, %arg2 : index
      tensor.yield %2 : index
    } : tensor<?x3xindex>
    return
  }
}
