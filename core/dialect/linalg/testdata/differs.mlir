// mlir-opt crashes on an empty permutation.
module {
  func.func @transpose_of_rank_zero(%arg0: memref<f32>) {
    linalg.transpose ins(%arg0 : memref<f32>) outs(%arg0 : memref<f32>) permutation = [] 
    return
  }
}

// -----

// mlir-opt leaves "attrs" out, and then reads the region as a dictionary.
module {
  linalg.generic {indexing_maps = [], iterator_types = []} attrs = {} {
    linalg.yield
  }
}

// -----

// mlir-opt prints the short form, which loses the payload's region.
module {
  func.func @payload_with_region(%arg0: memref<4xi1>) {
    linalg.map ins(%arg0 : memref<4xi1>) outs(%arg0 : memref<4xi1>)
      (%in: i1, %init: i1) {
        %0 = scf.if %in -> (i1) {
          scf.yield %init : i1
        } else {
          scf.yield %in : i1
        }
        linalg.yield %0 : i1
      }
    return
  }
}

// -----

// mlir-opt prints the custom form, which stands for the usual body.
module {
  func.func @f(%arg0: memref<2xf32>) {
    "linalg.exp"(%arg0, %arg0) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg1: f32, %arg2: f32):
      %0 = math.log %arg1 : f32
      linalg.yield %0 : f32
    }) : (memref<2xf32>, memref<2xf32>) -> ()
    return
  }
}
