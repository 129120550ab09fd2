// Recorded from mlir-opt-22 by pytest --record. DO NOT EDIT.
// ===== buffers
module {
  gpu.module @kernels {
    gpu.func @k(%arg0: index) workgroup(%arg1 : memref<4xf32, #gpu.address_space<workgroup>>, %arg2 : memref<4xf32, #gpu.address_space<workgroup>>) private(%arg3 : memref<4xf32, #gpu.address_space<private>>) kernel {
      gpu.return
    }
  }
}
// ===== xegpu
module {
  func.func @test(%arg0: memref<64x32xf16>, %arg1: ui64, %arg2: index, %arg3: !xegpu.mem_desc<16x16xf16>, %arg4: memref<64xf16>, %arg5: vector<2xi1>, %arg6: memref<64x32xf16>, %arg7: index) {
    %0 = xegpu.create_nd_tdesc %arg0 : memref<64x32xf16> -> !xegpu.tensor_desc<8x16xf16>
    %1 = xegpu.create_nd_tdesc %arg0 : memref<64x32xf16> -> !xegpu.tensor_desc<8x16xf16>
    %2 = xegpu.create_nd_tdesc %arg1, shape : [%arg2, 32], strides : [32, 1] : ui64 -> !xegpu.tensor_desc<8x16xf16>
    xegpu.prefetch_nd %0[0, 16] <{l1_hint = #xegpu.cache_hint<cached>}> : !xegpu.tensor_desc<8x16xf16>
    %3 = xegpu.load_nd %0[%arg2, 0]  : !xegpu.tensor_desc<8x16xf16> -> vector<8x16xf16>
    xegpu.store_nd %3, %0[%arg2, %arg2]  : vector<8x16xf16>, !xegpu.tensor_desc<8x16xf16>
    %4 = xegpu.load_matrix %arg3[8, 0] : !xegpu.mem_desc<16x16xf16> -> vector<8x16xf16>
    xegpu.store_matrix %4, %arg3[%arg2, 0] : vector<8x16xf16>, !xegpu.mem_desc<16x16xf16>, index
    %c3 = arith.constant 3 : index
    %5 = vector.from_elements %arg2, %c3 : vector<2xindex>
    %6 = xegpu.load %arg4[%5], %arg5  : memref<64xf16>, vector<2xindex>, vector<2xi1> -> vector<2xf16>
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %7 = vector.from_elements %c0, %c1 : vector<2xindex>
    xegpu.store %6, %arg4[%7], %arg5  : vector<2xf16>, memref<64xf16>, vector<2xindex>, vector<2xi1>
    %8 = xegpu.create_nd_tdesc %arg6[%arg7, 16] : memref<64x32xf16> -> !xegpu.tensor_desc<8x16xf16>
    %9 = xegpu.update_nd_offset %8, [8, 0] : !xegpu.tensor_desc<8x16xf16>
    %10 = xegpu.load_nd %9  : !xegpu.tensor_desc<8x16xf16> -> vector<8x16xf16>
    return
  }
}
