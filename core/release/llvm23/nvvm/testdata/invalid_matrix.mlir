// flags: --llvm=23

func.func @f(%i32: i32, %f32: f32) {
  // expected-error @+1 {{unimplemented variant for MMA shape <16, 8, 64>}}
  %0 = nvvm.mma.sync A[%i32, %i32, %i32, %i32] B[%i32, %i32] C[%f32, %f32, %f32, %f32] {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, multiplicandAPtxType = #nvvm.mma_type<e4m3>, multiplicandBPtxType = #nvvm.mma_type<e4m3>, shape = #nvvm.shape<m = 16, n = 8, k = 64>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%i32: i32, %f32: f32) {
  // expected-error @+1 {{Could not match types for the A operands; expected one of 4xi32}}
  %0 = nvvm.mma.sync A[%i32, %i32] B[%i32, %i32] C[%f32, %f32, %f32, %f32] {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, multiplicandAPtxType = #nvvm.mma_type<e5m2>, multiplicandBPtxType = #nvvm.mma_type<e5m2>, shape = #nvvm.shape<m = 16, n = 8, k = 32>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%i32: i32, %f32: f32) {
  // expected-error @+1 {{invalid shape or multiplicand type: e2m1}}
  %0 = nvvm.mma.sync A[%i32, %i32, %i32, %i32] B[%i32, %i32] C[%f32, %f32, %f32, %f32] {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, multiplicandAPtxType = #nvvm.mma_type<e2m1>, multiplicandBPtxType = #nvvm.mma_type<e2m1>, shape = #nvvm.shape<m = 16, n = 8, k = 32>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%i32: i32, %f32: f32) {
  // expected-error @+1 {{Could not match types for the A operands; expected one of 4xi32}}
  %0 = nvvm.mma.sp.sync A[%i32, %i32] B[%i32, %i32] C[%f32, %f32, %f32, %f32] sparseMetadata[%i32] selector[%i32] {multiplicandAPtxType = #nvvm.mma_type<e4m3>, multiplicandBPtxType = #nvvm.mma_type<e4m3>, shape = #nvvm.shape<m = 16, n = 8, k = 64>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%i32: i32, %f32: f32) {
  // expected-error @+1 {{Could not match types for the B operands; expected one of 4xi32}}
  %0 = nvvm.mma.sp.sync A[%i32, %i32, %i32, %i32] B[%i32, %i32] C[%f32, %f32, %f32, %f32] sparseMetadata[%i32] selector[%i32] {multiplicandAPtxType = #nvvm.mma_type<e2m1>, multiplicandBPtxType = #nvvm.mma_type<e2m1>, shape = #nvvm.shape<m = 16, n = 8, k = 64>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%i16: i16, %i32: i32, %f32: f32) {
  // expected-error @+1 {{unsupported ScaleVecSize and BlockScaleFormat attributes for mma.m16n8k64.mxf4nvf4}}
  %0 = nvvm.mma.block_scale A[%i32, %i32, %i32, %i32] B[%i32, %i32] C[%f32, %f32, %f32, %f32] scaleA[%i32, %i16, %i16] scaleB[%i32, %i16, %i16] {multiplicandAPtxType = #nvvm.mma_type<e2m1>, multiplicandBPtxType = #nvvm.mma_type<e2m1>, shape = #nvvm.shape<m = 16, n = 8, k = 64>, kind = #nvvm.block_scale_kind<mxf4nvf4>, scaleVecSize = #nvvm.scale_vec_size<x2>, blockScaleFormat = #nvvm.block_scale_format<ue4m3>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%i16: i16, %i32: i32, %f32: f32) {
  // expected-error @+1 {{unsupported ScaleVecSize and BlockScaleFormat attributes for mma.m16n8k128.mxf4nvf4}}
  %0 = nvvm.mma.sp.block_scale A[%i32, %i32, %i32, %i32] B[%i32, %i32, %i32, %i32] C[%f32, %f32, %f32, %f32] sparseMetadata[%i32] selector[%i32] scaleA[%i32, %i16, %i16] scaleB[%i32, %i16, %i16] {multiplicandAPtxType = #nvvm.mma_type<e2m1>, multiplicandBPtxType = #nvvm.mma_type<e2m1>, shape = #nvvm.shape<m = 16, n = 8, k = 128>, kind = #nvvm.block_scale_kind<mxf4nvf4>, scaleVecSize = #nvvm.scale_vec_size<x1>, blockScaleFormat = #nvvm.block_scale_format<ue8m0>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%i32: i32) {
  // expected-error @+1 {{expected shape to be 8x8}}
  %0 = nvvm.movmatrix %i32 {shape = #nvvm.ld_st_matrix_shape<m = 8, n = 16>, eltType = #nvvm.ld_st_matrix_elt_type<b16>} : i32
  return
}

// -----

func.func @f(%i32: i32) {
  // expected-error @+1 {{expected layout to be col}}
  %0 = nvvm.movmatrix %i32 {shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>, layout = #nvvm.mma_layout<row>, eltType = #nvvm.ld_st_matrix_elt_type<b16>} : i32
  return
}

// -----

func.func @f(%i32: i32) {
  // expected-error @+1 {{expected element type to be b16}}
  %0 = nvvm.movmatrix %i32 {shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b8>} : i32
  return
}

// -----

func.func @f(%ptr6: !llvm.ptr<6>) {
  // expected-error @+1 {{type of reduction value and element type of vector data should match}}
  %0:2 = nvvm.tcgen05.ld.red min %ptr6 {shape = #nvvm.tcgen05_ldst_shape<shape_32x32b>} : vector<2xi32>, f32
  return
}

// -----

func.func @f(%ptr6: !llvm.ptr<6>) {
  // expected-error @+1 {{only min and max reduction kinds are supported}}
  %0:2 = nvvm.tcgen05.ld.red add %ptr6 {shape = #nvvm.tcgen05_ldst_shape<shape_32x32b>} : vector<2xi32>, i32
  return
}

// -----

func.func @f(%ptr6: !llvm.ptr<6>) {
  // expected-error @+1 {{abs or nan is only applicable for f32 type}}
  %0:2 = nvvm.tcgen05.ld.red max %ptr6 {shape = #nvvm.tcgen05_ldst_shape<shape_32x32b>, abs} : vector<2xi32>, i32
  return
}

// -----

func.func @f(%ptr6: !llvm.ptr<6>) {
  // expected-error @+1 {{abs or nan is only applicable for f32 type}}
  %0:2 = nvvm.tcgen05.ld.red max %ptr6 {shape = #nvvm.tcgen05_ldst_shape<shape_32x32b>, nan} : vector<2xi32>, i32
  return
}

// -----

func.func @f(%ptr6: !llvm.ptr<6>) {
  // expected-error @+1 {{values of length 2/4/8/16/32/64/128}}
  %0:2 = nvvm.tcgen05.ld.red max %ptr6 {shape = #nvvm.tcgen05_ldst_shape<shape_32x32b>} : vector<3xi32>, i32
  return
}

// -----

func.func @f(%i1: i1, %i32: i32, %i64: i64, %ptr6: !llvm.ptr<6>) {
  // expected-error @+1 {{whose value is one of {f16, tf32, f8f6f4, i8}}
  nvvm.tcgen05.mma %ptr6, %i64, %i64, %i32, %i1 {kind = #nvvm.tcgen05_mma_kind<mxf4>, ctaGroup = #nvvm.cta_group<cta_1>} : (!llvm.ptr<6>, i64, i64, i32, i1)
  return
}

// -----

func.func @f(%i1: i1, %i32: i32, %i64: i64, %ptr6: !llvm.ptr<6>) {
  // expected-error @+1 {{whose value is one of {mxf8f6f4, mxf4, mxf4nvf4}}
  nvvm.tcgen05.mma.block_scale %ptr6, %i64, %i64, %i32, %i1, %ptr6, %ptr6 {kind = #nvvm.tcgen05_mma_kind<i8>, ctaGroup = #nvvm.cta_group<cta_1>} : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>)
  return
}

// -----

func.func @f(%i1: i1, %i32: i32, %i64: i64, %ptr6: !llvm.ptr<6>) {
  // expected-error @+1 {{mxf4nvf4 requires block scale attribute}}
  nvvm.tcgen05.mma.block_scale %ptr6, %i64, %i64, %i32, %i1, %ptr6, %ptr6 {kind = #nvvm.tcgen05_mma_kind<mxf4nvf4>, ctaGroup = #nvvm.cta_group<cta_1>} : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>)
  return
}

// -----

func.func @f(%i1: i1, %i32: i32, %i64: i64, %ptr6: !llvm.ptr<6>) {
  // expected-error @+1 {{mxf4 kind does not support block16 attribute}}
  nvvm.tcgen05.mma.sp.block_scale %ptr6, %i64, %i64, %i32, %i1, %ptr6, %ptr6, %ptr6 {kind = #nvvm.tcgen05_mma_kind<mxf4>, ctaGroup = #nvvm.cta_group<cta_1>, blockScale = #nvvm.tcgen05_mma_block_scale<block16>} : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>, !llvm.ptr<6>)
  return
}
