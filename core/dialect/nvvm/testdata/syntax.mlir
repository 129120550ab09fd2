func.func @f(%f32: f32, %v2xf16: vector<2xf16>) {
  %0 = nvvm.mma.sync A[%v2xf16, %v2xf16] B[%v2xf16] C[%f32, %f32, %f32, %f32] {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, shape = #nvvm.shape<m = 16, n = 8, k = 8>} : (vector<2xf16>, vector<2xf16>, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%i32: i32, %f32: f32, %v2xf16: vector<2xf16>) {
  %0 = nvvm.mma.sp.sync A[%v2xf16, %v2xf16] B[%v2xf16, %v2xf16] C[%f32, %f32, %f32, %f32] sparseMetadata[%i32] selector[%i32] {shape = #nvvm.shape<m = 16, n = 8, k = 16>} : (vector<2xf16>, vector<2xf16>, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%i32: i32, %i16: i16, %f32: f32) {
  %0 = nvvm.mma.block_scale A[%i32] B[%i32] C[%f32, %f32, %f32, %f32] scaleA[%i32, %i16, %i16] scaleB[%i32, %i16, %i16] {blockScaleFormat = #nvvm.block_scale_format<ue8m0>, kind = #nvvm.block_scale_kind<mxf8f6f4>, scaleVecSize = #nvvm.scale_vec_size<x1>, shape = #nvvm.shape<m = 16, n = 8, k = 32>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%i32: i32, %i16: i16, %f32: f32) {
  %0 = nvvm.mma.sp.block_scale A[%i32] B[%i32] C[%f32, %f32, %f32, %f32] sparseMetadata[%i32] selector[%i32] scaleA[%i32, %i16, %i16] scaleB[%i32, %i16, %i16] {blockScaleFormat = #nvvm.block_scale_format<ue8m0>, kind = #nvvm.block_scale_kind<mxf8f6f4>, scaleVecSize = #nvvm.scale_vec_size<x1>, shape = #nvvm.shape<m = 16, n = 8, k = 64>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%ptr3: !llvm.ptr<3>, %i32: i32, %i1: i1) {
  nvvm.mbarrier.arrive.expect_tx %ptr3, %i32, predicate = %i1 : !llvm.ptr<3>, i32, i1
  return
}
