// flags: --llvm=23
// What examples/llvm23/xegpu_gemm.py prints.
module {
  func.func @gemm_tile(%arg0: memref<128x512xf16>, %arg1: memref<512x256xf8E5M2>, %arg2: memref<16x256xf8E8M0FNU>, %arg3: memref<128x256xf32>, %arg4: index, %arg5: index) {
    %0 = xegpu.create_nd_tdesc %arg0 : memref<128x512xf16> -> !xegpu.tensor_desc<8x32xf16>
    %1 = xegpu.create_nd_tdesc %arg1 : memref<512x256xf8E5M2> -> !xegpu.tensor_desc<32x16xf8E5M2>
    %2 = xegpu.create_nd_tdesc %arg2 : memref<16x256xf8E8M0FNU> -> !xegpu.tensor_desc<1x16xf8E8M0FNU>
    %3 = xegpu.create_nd_tdesc %arg3 : memref<128x256xf32> -> !xegpu.tensor_desc<8x16xf32>
    %c0 = arith.constant 0 : index
    %c512 = arith.constant 512 : index
    %c32 = arith.constant 32 : index
    %4 = xegpu.load_nd %3[%arg4, %arg5] <{l1_hint = #xegpu.cache_hint<cached>}> : !xegpu.tensor_desc<8x16xf32> -> vector<8x16xf32>
    %5 = scf.for %arg6 = %c0 to %c512 step %c32 iter_args(%arg7 = %4) -> (vector<8x16xf32>) {
      %6 = arith.addi %arg6, %c32 : index
      xegpu.prefetch_nd %0[%arg4, %6] <{l2_hint = #xegpu.cache_hint<cached>}> : !xegpu.tensor_desc<8x32xf16>
      %7 = xegpu.load_nd %0[%arg4, %arg6] <{l1_hint = #xegpu.cache_hint<cached>}> : !xegpu.tensor_desc<8x32xf16> -> vector<8x32xf16>
      %8 = xegpu.truncf %7 : vector<8x32xf16> -> vector<8x32xf8E5M2>
      %9 = arith.divui %arg6, %c32 : index
      %10 = xegpu.load_nd %2[%9, %arg5] <{l1_hint = #xegpu.cache_hint<cached>}> : !xegpu.tensor_desc<1x16xf8E8M0FNU> -> vector<1x16xf8E8M0FNU>
      %11 = xegpu.load_nd %1[%arg6, %arg5] <{l1_hint = #xegpu.cache_hint<cached>}> : !xegpu.tensor_desc<32x16xf8E5M2> -> vector<32x16xf8E5M2>
      %12 = xegpu.dpas_mx %8, %11, %arg7 scale_b = %10 : (vector<8x32xf8E5M2>, vector<32x16xf8E5M2>, vector<8x16xf32>, vector<1x16xf8E8M0FNU>) -> vector<8x16xf32>
      scf.yield %12 : vector<8x16xf32>
    }
    xegpu.store_nd %5, %3[%arg4, %arg5] <{l1_hint = #xegpu.cache_hint<write_back>}> : vector<8x16xf32>, !xegpu.tensor_desc<8x16xf32>
    return
  }
}
