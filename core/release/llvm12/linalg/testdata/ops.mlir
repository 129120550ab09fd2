// flags: --llvm=12

#map = affine_map<(d0, d1) -> (d1, d0)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
#map2 = affine_map<(d0, d1) -> (d0)>
#map3 = affine_map<(d0, d1)[s0] -> (d0 * 12 + d1 * 2 + s0)>
#map4 = affine_map<(d0)[s0] -> (d0 * 2 + s0)>
#map5 = affine_map<(d0)[s0, s1] -> (d0 * s1 + s0)>
module {
  func.func @dot(%arg0: memref<3xf32>, %arg1: memref<3xf32>, %arg2: memref<f32>) {
    "linalg.dot"(%arg0, %arg1, %arg2) ({
    ^bb0(%arg3: f32, %arg4: f32, %arg5: f32):
      %0 = "std.mulf"(%arg3, %arg4) : (f32, f32) -> f32
      %1 = "std.addf"(%arg5, %0) : (f32, f32) -> f32
      "linalg.yield"(%1) : (f32) -> ()
    }) {operand_segment_sizes = dense<[2, 1]> : vector<2xi32>} : (memref<3xf32>, memref<3xf32>, memref<f32>) -> ()
    "std.return"() : () -> ()
  }
  func.func @matvec(%arg0: memref<2x3xf32>, %arg1: memref<3xf32>, %arg2: memref<2xf32>) {
    "linalg.matvec"(%arg0, %arg1, %arg2) ({
    ^bb0(%arg3: f32, %arg4: f32, %arg5: f32):
      %0 = "std.mulf"(%arg3, %arg4) : (f32, f32) -> f32
      %1 = "std.addf"(%arg5, %0) : (f32, f32) -> f32
      "linalg.yield"(%1) : (f32) -> ()
    }) {operand_segment_sizes = dense<[2, 1]> : vector<2xi32>} : (memref<2x3xf32>, memref<3xf32>, memref<2xf32>) -> ()
    "std.return"() : () -> ()
  }
  func.func @vecmat(%arg0: memref<3xf32>, %arg1: memref<3x4xf32>, %arg2: memref<4xf32>) {
    "linalg.vecmat"(%arg0, %arg1, %arg2) ({
    ^bb0(%arg3: f32, %arg4: f32, %arg5: f32):
      %0 = "std.mulf"(%arg3, %arg4) : (f32, f32) -> f32
      %1 = "std.addf"(%arg5, %0) : (f32, f32) -> f32
      "linalg.yield"(%1) : (f32) -> ()
    }) {operand_segment_sizes = dense<[2, 1]> : vector<2xi32>} : (memref<3xf32>, memref<3x4xf32>, memref<4xf32>) -> ()
    "std.return"() : () -> ()
  }
  func.func @matmul(%arg0: memref<2x3xf32>, %arg1: memref<3x4xf32>, %arg2: memref<2x4xf32>) {
    "linalg.matmul"(%arg0, %arg1, %arg2) ({
    ^bb0(%arg3: f32, %arg4: f32, %arg5: f32):
      %0 = "std.mulf"(%arg3, %arg4) : (f32, f32) -> f32
      %1 = "std.addf"(%arg5, %0) : (f32, f32) -> f32
      "linalg.yield"(%1) : (f32) -> ()
    }) {operand_segment_sizes = dense<[2, 1]> : vector<2xi32>} : (memref<2x3xf32>, memref<3x4xf32>, memref<2x4xf32>) -> ()
    "std.return"() : () -> ()
  }
  func.func @batch_matmul(%arg0: memref<5x2x3xf32>, %arg1: memref<5x3x4xf32>, %arg2: memref<5x2x4xf32>) {
    "linalg.batch_matmul"(%arg0, %arg1, %arg2) ({
    ^bb0(%arg3: f32, %arg4: f32, %arg5: f32):
      %0 = "std.mulf"(%arg3, %arg4) : (f32, f32) -> f32
      %1 = "std.addf"(%arg5, %0) : (f32, f32) -> f32
      "linalg.yield"(%1) : (f32) -> ()
    }) {operand_segment_sizes = dense<[2, 1]> : vector<2xi32>} : (memref<5x2x3xf32>, memref<5x3x4xf32>, memref<5x2x4xf32>) -> ()
    "std.return"() : () -> ()
  }
  func.func @conv_1d(%arg0: memref<7xf32>, %arg1: memref<3xf32>, %arg2: memref<5xf32>) {
    "linalg.conv_1d"(%arg0, %arg1, %arg2) ({
    ^bb0(%arg3: f32, %arg4: f32, %arg5: f32):
      %0 = "std.mulf"(%arg3, %arg4) : (f32, f32) -> f32
      %1 = "std.addf"(%arg5, %0) : (f32, f32) -> f32
      "linalg.yield"(%1) : (f32) -> ()
    }) {operand_segment_sizes = dense<[2, 1]> : vector<2xi32>} : (memref<7xf32>, memref<3xf32>, memref<5xf32>) -> ()
    "std.return"() : () -> ()
  }
  func.func @conv_2d(%arg0: memref<7x9xf32>, %arg1: memref<3x2xf32>, %arg2: memref<5x8xf32>) {
    "linalg.conv_2d"(%arg0, %arg1, %arg2) ({
    ^bb0(%arg3: f32, %arg4: f32, %arg5: f32):
      %0 = "std.mulf"(%arg3, %arg4) : (f32, f32) -> f32
      %1 = "std.addf"(%arg5, %0) : (f32, f32) -> f32
      "linalg.yield"(%1) : (f32) -> ()
    }) {operand_segment_sizes = dense<[2, 1]> : vector<2xi32>} : (memref<7x9xf32>, memref<3x2xf32>, memref<5x8xf32>) -> ()
    "std.return"() : () -> ()
  }
  func.func @conv_3d(%arg0: memref<7x9x13xf32>, %arg1: memref<3x2x4xf32>, %arg2: memref<5x8x10xf32>) {
    "linalg.conv_3d"(%arg0, %arg1, %arg2) ({
    ^bb0(%arg3: f32, %arg4: f32, %arg5: f32):
      %0 = "std.mulf"(%arg3, %arg4) : (f32, f32) -> f32
      %1 = "std.addf"(%arg5, %0) : (f32, f32) -> f32
      "linalg.yield"(%1) : (f32) -> ()
    }) {operand_segment_sizes = dense<[2, 1]> : vector<2xi32>} : (memref<7x9x13xf32>, memref<3x2x4xf32>, memref<5x8x10xf32>) -> ()
    "std.return"() : () -> ()
  }
  func.func @conv_1d_nwc(%arg0: memref<2x9x3xf32>, %arg1: memref<5x4x3xf32>, %arg2: memref<2x6x5xf32>) {
    "linalg.conv_1d_nwc"(%arg0, %arg1, %arg2) ({
    ^bb0(%arg3: f32, %arg4: f32, %arg5: f32):
      %0 = "std.mulf"(%arg3, %arg4) : (f32, f32) -> f32
      %1 = "std.addf"(%arg5, %0) : (f32, f32) -> f32
      "linalg.yield"(%1) : (f32) -> ()
    }) {operand_segment_sizes = dense<[2, 1]> : vector<2xi32>} : (memref<2x9x3xf32>, memref<5x4x3xf32>, memref<2x6x5xf32>) -> ()
    "std.return"() : () -> ()
  }
  func.func @conv_1d_ncw(%arg0: memref<2x3x9xf32>, %arg1: memref<5x3x4xf32>, %arg2: memref<2x5x6xf32>) {
    "linalg.conv_1d_ncw"(%arg0, %arg1, %arg2) ({
    ^bb0(%arg3: f32, %arg4: f32, %arg5: f32):
      %0 = "std.mulf"(%arg3, %arg4) : (f32, f32) -> f32
      %1 = "std.addf"(%arg5, %0) : (f32, f32) -> f32
      "linalg.yield"(%1) : (f32) -> ()
    }) {operand_segment_sizes = dense<[2, 1]> : vector<2xi32>} : (memref<2x3x9xf32>, memref<5x3x4xf32>, memref<2x5x6xf32>) -> ()
    "std.return"() : () -> ()
  }
  func.func @conv_2d_nhwc(%arg0: memref<2x10x13x3xf32>, %arg1: memref<5x4x6x3xf32>, %arg2: memref<2x7x8x5xf32>) {
    "linalg.conv_2d_nhwc"(%arg0, %arg1, %arg2) ({
    ^bb0(%arg3: f32, %arg4: f32, %arg5: f32):
      %0 = "std.mulf"(%arg3, %arg4) : (f32, f32) -> f32
      %1 = "std.addf"(%arg5, %0) : (f32, f32) -> f32
      "linalg.yield"(%1) : (f32) -> ()
    }) {operand_segment_sizes = dense<[2, 1]> : vector<2xi32>} : (memref<2x10x13x3xf32>, memref<5x4x6x3xf32>, memref<2x7x8x5xf32>) -> ()
    "std.return"() : () -> ()
  }
  func.func @conv_2d_nchw(%arg0: memref<2x3x10x13xf32>, %arg1: memref<5x3x4x6xf32>, %arg2: memref<2x5x7x8xf32>) {
    "linalg.conv_2d_nchw"(%arg0, %arg1, %arg2) ({
    ^bb0(%arg3: f32, %arg4: f32, %arg5: f32):
      %0 = "std.mulf"(%arg3, %arg4) : (f32, f32) -> f32
      %1 = "std.addf"(%arg5, %0) : (f32, f32) -> f32
      "linalg.yield"(%1) : (f32) -> ()
    }) {operand_segment_sizes = dense<[2, 1]> : vector<2xi32>} : (memref<2x3x10x13xf32>, memref<5x3x4x6xf32>, memref<2x5x7x8xf32>) -> ()
    "std.return"() : () -> ()
  }
  func.func @conv_3d_ndhwc(%arg0: memref<2x11x14x16x3xf32>, %arg1: memref<5x4x6x7x3xf32>, %arg2: memref<2x8x9x10x5xf32>) {
    "linalg.conv_3d_ndhwc"(%arg0, %arg1, %arg2) ({
    ^bb0(%arg3: f32, %arg4: f32, %arg5: f32):
      %0 = "std.mulf"(%arg3, %arg4) : (f32, f32) -> f32
      %1 = "std.addf"(%arg5, %0) : (f32, f32) -> f32
      "linalg.yield"(%1) : (f32) -> ()
    }) {operand_segment_sizes = dense<[2, 1]> : vector<2xi32>} : (memref<2x11x14x16x3xf32>, memref<5x4x6x7x3xf32>, memref<2x8x9x10x5xf32>) -> ()
    "std.return"() : () -> ()
  }
  func.func @conv_3d_ncdhw(%arg0: memref<2x3x11x14x16xf32>, %arg1: memref<5x3x4x6x7xf32>, %arg2: memref<2x5x8x9x10xf32>) {
    "linalg.conv_3d_ncdhw"(%arg0, %arg1, %arg2) ({
    ^bb0(%arg3: f32, %arg4: f32, %arg5: f32):
      %0 = "std.mulf"(%arg3, %arg4) : (f32, f32) -> f32
      %1 = "std.addf"(%arg5, %0) : (f32, f32) -> f32
      "linalg.yield"(%1) : (f32) -> ()
    }) {operand_segment_sizes = dense<[2, 1]> : vector<2xi32>} : (memref<2x3x11x14x16xf32>, memref<5x3x4x6x7xf32>, memref<2x5x8x9x10xf32>) -> ()
    "std.return"() : () -> ()
  }
  func.func @windows(%arg0: memref<1x8x2xf32>, %arg1: memref<3x2x4xf32>, %arg2: memref<1x4x4xf32>) {
    "linalg.conv"(%arg1, %arg0, %arg2) {dilations = [1], padding = dense<[[1, 0]]> : tensor<1x2xi64>, strides = [2]} : (memref<3x2x4xf32>, memref<1x8x2xf32>, memref<1x4x4xf32>) -> ()
    "std.return"() : () -> ()
  }
  func.func @pooling(%arg0: memref<?xi8>, %arg1: memref<3xi1>, %arg2: memref<?xi8>) {
    "linalg.pooling_max"(%arg0, %arg1, %arg2) {padding = dense<1> : tensor<1x2xi64>} : (memref<?xi8>, memref<3xi1>, memref<?xi8>) -> ()
    "linalg.pooling_min"(%arg0, %arg1, %arg2) {strides = [2]} : (memref<?xi8>, memref<3xi1>, memref<?xi8>) -> ()
    "linalg.pooling_sum"(%arg0, %arg1, %arg2) {dilations = [2]} : (memref<?xi8>, memref<3xi1>, memref<?xi8>) -> ()
    "std.return"() : () -> ()
  }
  func.func @buffers(%arg0: memref<2x3xf32>, %arg1: memref<3x2xf32>, %arg2: f32, %arg3: memref<2xvector<4xf32>>) {
    "linalg.fill"(%arg0, %arg2) : (memref<2x3xf32>, f32) -> ()
    %0 = "std.splat"(%arg2) : (f32) -> vector<4xf32>
    "linalg.fill"(%arg3, %0) : (memref<2xvector<4xf32>>, vector<4xf32>) -> ()
    "linalg.copy"(%arg0, %arg0) : (memref<2x3xf32>, memref<2x3xf32>) -> ()
    "linalg.copy"(%arg0, %arg1) {outputPermutation = #map} : (memref<2x3xf32>, memref<3x2xf32>) -> ()
    "std.return"() : () -> ()
  }
  func.func @generics(%arg0: memref<?x3xf32>, %arg1: tensor<3x3xi32>, %arg2: index) {
    %0 = "linalg.matmul"(%arg1, %arg1, %arg1) ({
    ^bb0(%arg3: i32, %arg4: i32, %arg5: i32):
      %3 = "std.muli"(%arg3, %arg4) : (i32, i32) -> i32
      %4 = "std.addi"(%arg5, %3) : (i32, i32) -> i32
      "linalg.yield"(%4) : (i32) -> ()
    }) {operand_segment_sizes = dense<[2, 1]> : vector<2xi32>} : (tensor<3x3xi32>, tensor<3x3xi32>, tensor<3x3xi32>) -> tensor<3x3xi32>
    %1 = "linalg.init_tensor"(%arg2) {static_sizes = [-1]} : (index) -> tensor<?xf32>
    %2 = "linalg.generic"(%arg0, %1) ({
    ^bb0(%arg3: f32, %arg4: f32):
      %3 = "std.addf"(%arg3, %arg4) : (f32, f32) -> f32
      "linalg.yield"(%3) : (f32) -> ()
    }) {doc = "sums rows", indexing_maps = [#map1, #map2], iterator_types = ["parallel", "window"], library_call = "sum_rows", operand_segment_sizes = dense<1> : vector<2xi32>} : (memref<?x3xf32>, tensor<?xf32>) -> tensor<?xf32>
    "linalg.indexed_generic"(%arg0) ({
    ^bb0(%arg3: index, %arg4: index, %arg5: f32):
      %3 = "std.index_cast"(%arg4) : (index) -> i32
      %4 = "std.sitofp"(%3) : (i32) -> f32
      "linalg.yield"(%4) : (f32) -> ()
    }) {indexing_maps = [#map1], iterator_types = ["parallel", "parallel"], operand_segment_sizes = dense<[0, 1]> : vector<2xi32>} : (memref<?x3xf32>) -> ()
    "std.return"() : () -> ()
  }
  func.func @reshapes(%arg0: memref<?x6xf32>, %arg1: tensor<?x6xf32>, %arg2: memref<4x6xf32, #map3>, %arg3: index, %arg4: !linalg.range) {
    %0 = "linalg.reshape"(%arg0) {reassociation = [#map1]} : (memref<?x6xf32>) -> memref<?xf32>
    %1 = "linalg.reshape"(%0) {reassociation = [#map1]} : (memref<?xf32>) -> memref<?x6xf32>
    %2 = "linalg.tensor_reshape"(%arg1) {reassociation = [#map1]} : (tensor<?x6xf32>) -> tensor<?xf32>
    %3 = "linalg.tensor_reshape"(%2) {reassociation = [#map1]} : (tensor<?xf32>) -> tensor<?x6xf32>
    %4 = "linalg.reshape"(%arg2) {reassociation = [#map1]} : (memref<4x6xf32, #map3>) -> memref<24xf32, #map4>
    %5 = "linalg.reshape"(%4) {reassociation = [#map1]} : (memref<24xf32, #map4>) -> memref<4x6xf32, #map3>
    %6 = "linalg.range"(%arg3, %arg3, %arg3) : (index, index, index) -> !linalg.range
    %7 = "linalg.slice"(%arg0, %arg3, %6) : (memref<?x6xf32>, index, !linalg.range) -> memref<?xf32, #map5>
    %8 = "linalg.slice"(%arg0, %arg4, %arg3) : (memref<?x6xf32>, !linalg.range, index) -> memref<?xf32, #map5>
    %9 = "linalg.range"(%arg3, %arg3, %arg3) : (index, index, index) -> !linalg.range
    "std.call"(%arg0, %arg1, %arg2, %arg3, %9) {callee = @reshapes} : (memref<?x6xf32>, tensor<?x6xf32>, memref<4x6xf32, #map3>, index, !linalg.range) -> ()
    "std.return"() : () -> ()
  }
}
