func.func @f(%f32: f32, %v2xf16: vector<2xf16>) {
  // expected-error @+1 {{but got 4 types}}
  %0 = nvvm.mma.sync A[%v2xf16, %v2xf16] B[%v2xf16] C[%f32, %f32, %f32, %f32] {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, shape = #nvvm.shape<m = 16, n = 8, k = 8>} : (vector<2xf16>, vector<2xf16>, f32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%v2xf16: vector<2xf16>) {
  // expected-error @+1 {{ctype does not match dtype}}
  %0 = nvvm.mma.sync A[%v2xf16, %v2xf16] B[%v2xf16] C[] {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, shape = #nvvm.shape<m = 16, n = 8, k = 8>} : (vector<2xf16>, vector<2xf16>, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%f32: f32, %v2xf16: vector<2xf16>) {
  // expected-error @+1 {{expected ')'}}
  %0 = nvvm.mma.sync A[%v2xf16, %v2xf16] B[%v2xf16] C[%f32, %f32, %f32, %f32] {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, shape = #nvvm.shape<m = 16, n = 8, k = 8>} : (vector<2xf16>, vector<2xf16>, f32 -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%i32: i32, %f32: f32) {
  // expected-error @+1 {{requires attribute 'multiplicandAPtxType'}}
  %0 = "nvvm.mma.sync"(%i32, %i32, %f32) <{layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, operandSegmentSizes = array<i32: 1, 1, 1>, shape = #nvvm.shape<m = 16, n = 8, k = 8>}> : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%i32: i32, %i16: i16, %f32: f32) {
  // expected-error @+1 {{failed to satisfy constraint}}
  %0 = nvvm.mma.block_scale A[%i32] B[%i32] C[%f32, %f32, %f32, %f32] scaleA[%i32, %i16, %i16] scaleB[%i32, %i16, %i16] {multiplicandAPtxType = 1, blockScaleFormat = #nvvm.block_scale_format<ue8m0>, kind = #nvvm.block_scale_kind<mxf8f6f4>, scaleVecSize = #nvvm.scale_vec_size<x1>, shape = #nvvm.shape<m = 16, n = 8, k = 32>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

module {
  func.func @f(%arg0: i32, %arg1: i16) {
    %0 = nvvm.mma.block_scale A[%arg0] B[%arg0] C[] scaleA[%arg0, %arg1, %arg1] scaleB[%arg0, %arg1, %arg1] {blockScaleFormat = #nvvm.block_scale_format<ue8m0>, kind = #nvvm.block_scale_kind<mxf8f6f4>, scaleVecSize = #nvvm.scale_vec_size<x1>, shape = #nvvm.shape<m = 16, n = 8, k = 32>} : (i32, i32, i32) -> !llvm.struct<(f32, f32, f32, f32)>
    return
  }
}
