// Recorded from mlir-opt-22 by pytest --record. DO NOT EDIT.
// ===== constants
module {
  func.func @test() {
    %0 = llvm.mlir.constant(3 : i8) : i8
    %1 = llvm.mlir.constant(4 : index) : i64
    return
  }
}
// ===== merged
module {
  func.func @test(%arg0: vector<4xf32>, %arg1: i32, %arg2: index, %arg3: vector<f32>, %arg4: !llvm.ptr<3>, %arg5: !llvm.ptr, %arg6: i1) {
    %0 = arith.index_cast %arg1 : i32 to index
    %1 = vector.extract %arg0[%0] : f32 from vector<4xf32>
    %2 = vector.insert %1, %arg0 [%arg2] : f32 into vector<4xf32>
    %3 = vector.extract %arg3[] : f32 from vector<f32>
    nvvm.mbarrier.init %arg4, %arg1 : !llvm.ptr<3>, i32
    %4 = nvvm.mbarrier.arrive %arg4 : !llvm.ptr<3> -> i64
    %5 = nvvm.mbarrier.test.wait %arg4, %4 : !llvm.ptr<3>, i64 -> i1
    %6 = nvvm.mbarrier.arrive.nocomplete %arg4, %arg1 : !llvm.ptr<3>, i32 -> i64
    nvvm.mbarrier.arrive.expect_tx %arg4, %arg1 : !llvm.ptr<3>, i32
    nvvm.mbarrier.try_wait.parity %arg4, %arg1, %arg1 : !llvm.ptr<3>, i32, i32
    nvvm.cp.async.mbarrier.arrive %arg4 : !llvm.ptr<3>
    nvvm.mbarrier.inval %arg4 : !llvm.ptr<3>
    nvvm.prefetch tensormap, %arg5 : !llvm.ptr
    %7 = nvvm.vote.sync  ballot %arg1, %arg6 -> i32
    nvvm.griddepcontrol  wait
    nvvm.griddepcontrol  launch_dependents
    rocdl.s.waitcnt 0
    %8 = llvm.intr.stepvector : vector<4xi32>
    return
  }
}
// ===== successors
#map = affine_map<(d0, d1, d2) -> (d2, d0)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map3 = affine_map<(d0, d1, d2) -> (d0, d2)>
#map4 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map5 = affine_map<(d0, d1, d2, d3) -> (d0, d3, d1)>
#map6 = affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>
#map7 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#map8 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>
#map9 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d3)>
#map10 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map11 = affine_map<(d0, d1, d2) -> ()>
module {
  func.func @test(%arg0: tensor<3x2xf32>, %arg1: tensor<3x4xf32>, %arg2: tensor<2x4xf32>, %arg3: f32, %arg4: tensor<5x3x2xf32>, %arg5: tensor<5x3x4xf32>, %arg6: tensor<5x2x4xf32>, %arg7: i8, %arg8: tensor<5x3x2xf16>, %arg9: tensor<8xf32>, %arg10: tensor<2x4xf32>) {
    %0 = linalg.matmul indexing_maps = [#map, #map1, #map2] ins(%arg0, %arg1 : tensor<3x2xf32>, tensor<3x4xf32>) outs(%arg2 : tensor<2x4xf32>) -> tensor<2x4xf32>
    %1 = linalg.matmul indexing_maps = [#map3, #map4, #map2] {cast = #linalg.type_fn<cast_unsigned>} ins(%arg1, %arg2 : tensor<3x4xf32>, tensor<2x4xf32>) outs(%arg0 : tensor<3x2xf32>) -> tensor<3x2xf32>
    %2 = linalg.batch_matmul indexing_maps = [#map5, #map6, #map7] ins(%arg4, %arg5 : tensor<5x3x2xf32>, tensor<5x3x4xf32>) outs(%arg6 : tensor<5x2x4xf32>) -> tensor<5x2x4xf32>
    %3 = linalg.batch_matmul indexing_maps = [#map8, #map9, #map7] ins(%arg5, %arg6 : tensor<5x3x4xf32>, tensor<5x2x4xf32>) outs(%arg4 : tensor<5x3x2xf32>) -> tensor<5x3x2xf32>
    %4 = linalg.elementwise kind=#linalg.elementwise_kind<exp> ins(%arg4 : tensor<5x3x2xf32>) outs(%arg4 : tensor<5x3x2xf32>) -> tensor<5x3x2xf32>
    %5 = linalg.elementwise kind=#linalg.elementwise_kind<max_signed> indexing_maps = [#map10, #map11, #map10] ins(%arg4, %arg3 : tensor<5x3x2xf32>, f32) outs(%arg4 : tensor<5x3x2xf32>) -> tensor<5x3x2xf32>
    %6 = linalg.generic {indexing_maps = [#map10, #map11, #map10], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg4, %arg7 : tensor<5x3x2xf32>, i8) outs(%arg4 : tensor<5x3x2xf32>) {
    ^bb0(%in: f32, %in_0: i8, %out: f32):
      %11 = arith.uitofp %in_0 : i8 to f32
      %12 = arith.addf %in, %11 : f32
      linalg.yield %12 : f32
    } -> tensor<5x3x2xf32>
    %7 = linalg.generic {indexing_maps = [#map10, #map10], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg8 : tensor<5x3x2xf16>) outs(%arg4 : tensor<5x3x2xf32>) {
    ^bb0(%in: f16, %out: f32):
      %11 = arith.extf %in : f16 to f32
      %12 = math.sqrt %11 : f32
      linalg.yield %12 : f32
    } -> tensor<5x3x2xf32>
    %pack = linalg.pack %arg9 inner_dims_pos = [0] inner_tiles = [4] into %arg10 : tensor<8xf32> -> tensor<2x4xf32>
    %unpack = linalg.unpack %pack inner_dims_pos = [0] inner_tiles = [4] into %arg9 : tensor<2x4xf32> -> tensor<8xf32>
    %8 = bufferization.to_buffer %arg9 : tensor<8xf32> to memref<8xf32>
    %9 = vector.broadcast %arg3 : f32 to vector<4xf32>
    %10 = vector.broadcast %arg3 : f32 to vector<4xf32>
    return
  }
}
