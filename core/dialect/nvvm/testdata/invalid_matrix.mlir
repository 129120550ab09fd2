func.func @f(%ptr3: !llvm.ptr<3>) {
  // expected-error @+1 {{expected element type to be b8x16.b4x16_p64 or b8x16.b6x16_p32 for 8x16 matrix}}
  %0 = "nvvm.ldmatrix"(%ptr3) <{num = 1 : i32, layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 16>, eltType = #nvvm.ld_st_matrix_elt_type<b8>}> : (!llvm.ptr<3>) -> i32
  return
}

// -----

func.func @f(%ptr3: !llvm.ptr<3>) {
  // expected-error @+1 {{expected num attribute to be 1 or 2 for 16x16 matrix}}
  %0 = "nvvm.ldmatrix"(%ptr3) <{num = 8 : i32, layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 16, n = 16>, eltType = #nvvm.ld_st_matrix_elt_type<b16>}> : (!llvm.ptr<3>) -> i32
  return
}

// -----

func.func @f(%ptr3: !llvm.ptr<3>) {
  // expected-error @+1 {{expected shape to be 8x8, 8x16 or 16x16}}
  %0 = "nvvm.ldmatrix"(%ptr3) <{num = 1 : i32, layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 16, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b8>}> : (!llvm.ptr<3>) -> i32
  return
}

// -----

func.func @f(%ptr3: !llvm.ptr<3>) {
  // expected-error @+1 {{expected layout to be row for 8x16 matrix}}
  %0 = "nvvm.ldmatrix"(%ptr3) <{num = 1 : i32, layout = #nvvm.mma_layout<col>, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 16>, eltType = #nvvm.ld_st_matrix_elt_type<b8>}> : (!llvm.ptr<3>) -> i32
  return
}

// -----

func.func @f(%ptr3: !llvm.ptr<3>) {
  // expected-error @+1 {{expected num attribute to be 1, 2 or 4 for 8x8 matrix}}
  %0 = "nvvm.ldmatrix"(%ptr3) <{num = 0 : i32, layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b8>}> : (!llvm.ptr<3>) -> i32
  return
}

// -----

func.func @f(%ptr3: !llvm.ptr<3>) {
  // expected-error @+1 {{expected destination type is i32}}
  %0 = "nvvm.ldmatrix"(%ptr3) <{num = 1 : i32, layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b16>}> : (!llvm.ptr<3>) -> !llvm.struct<(i32, i32)>
  return
}

// -----

func.func @f(%ptr3: !llvm.ptr<3>) {
  // expected-error @+1 {{expected destination type is a structure of 4 elements of type i32}}
  %0 = "nvvm.ldmatrix"(%ptr3) <{num = 4 : i32, layout = #nvvm.mma_layout<col>, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b16>}> : (!llvm.ptr<3>) -> i32
  return
}

// -----

func.func @f(%ptr3: !llvm.ptr<3>) {
  // expected-error @+1 {{expected element type to be b16 for 8x8 matrix}}
  %0 = "nvvm.ldmatrix"(%ptr3) <{num = 2 : i32, layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b8>}> : (!llvm.ptr<3>) -> i32
  return
}

// -----

func.func @f(%ptr3: !llvm.ptr<3>) {
  // expected-error @+1 {{expected element type to be b8, b8x16.b4x16_p64 or b8x16.b6x16_p32 for 16x16 matrix}}
  %0 = "nvvm.ldmatrix"(%ptr3) <{num = 1 : i32, layout = #nvvm.mma_layout<col>, shape = #nvvm.ld_st_matrix_shape<m = 16, n = 16>, eltType = #nvvm.ld_st_matrix_elt_type<b16>}> : (!llvm.ptr<3>) -> i32
  return
}

// -----

func.func @f(%i32: i32, %f32: f32, %i16: i16) {
  // expected-error @+1 {{unsupported Geom for mma with block scaling}}
  %0 = "nvvm.mma.block_scale"(%i32, %i32, %i32, %i32, %i32, %i32, %f32, %f32, %f32, %f32, %i32, %i16, %i16, %i32, %i16, %i16) <{shape = #nvvm.shape<m = 16, n = 8, k = 16>, multiplicandAPtxType = #nvvm.mma_type<e4m3>, scaleVecSize = #nvvm.scale_vec_size<x4>, blockScaleFormat = #nvvm.block_scale_format<ue8m0>, kind = #nvvm.block_scale_kind<mxf4>, multiplicandBPtxType = #nvvm.mma_type<e2m1>, operandSegmentSizes = array<i32: 4, 2, 4, 1, 1, 1, 1, 1, 1>}> : (i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%i32: i32, %f32: f32, %i16: i16) {
  // expected-error @+1 {{unsupported BlockScaleFormat attribute for mma.m16n8k64.mxf4}}
  %0 = "nvvm.mma.block_scale"(%i32, %i32, %i32, %i32, %i32, %i32, %f32, %f32, %f32, %f32, %i32, %i16, %i16, %i32, %i16, %i16) <{shape = #nvvm.shape<m = 16, n = 8, k = 64>, multiplicandAPtxType = #nvvm.mma_type<e2m1>, multiplicandBPtxType = #nvvm.mma_type<e2m1>, scaleVecSize = #nvvm.scale_vec_size<x2>, blockScaleFormat = #nvvm.block_scale_format<ue4m3>, kind = #nvvm.block_scale_kind<mxf4>, operandSegmentSizes = array<i32: 4, 2, 4, 1, 1, 1, 1, 1, 1>}> : (i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%i32: i32, %f32: f32, %i16: i16) {
  // expected-error @+1 {{unsupported ScaleVecSize and BlockScaleFormat attributes for mma.m16n8k64.mxf4nvf4}}
  %0 = "nvvm.mma.block_scale"(%i32, %i32, %i32, %i32, %i32, %i32, %f32, %f32, %f32, %f32, %i32, %i16, %i16, %i32, %i16, %i16) <{shape = #nvvm.shape<m = 16, n = 8, k = 64>, scaleVecSize = #nvvm.scale_vec_size<x1>, blockScaleFormat = #nvvm.block_scale_format<ue4m3>, kind = #nvvm.block_scale_kind<mxf4nvf4>, multiplicandAPtxType = #nvvm.mma_type<e2m1>, multiplicandBPtxType = #nvvm.mma_type<e2m1>, operandSegmentSizes = array<i32: 4, 2, 4, 1, 1, 1, 1, 1, 1>}> : (i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%i32: i32, %f32: f32, %i16: i16) {
  // expected-error @+1 {{unsupported Kind, ScaleVecSize and BlockScaleFormat attributes for mma.m16n8k32}}
  %0 = "nvvm.mma.block_scale"(%i32, %i32, %i32, %i32, %i32, %i32, %f32, %f32, %f32, %f32, %i32, %i16, %i16, %i32, %i16, %i16) <{shape = #nvvm.shape<m = 16, n = 8, k = 32>, multiplicandAPtxType = #nvvm.mma_type<e2m1>, multiplicandBPtxType = #nvvm.mma_type<e2m1>, scaleVecSize = #nvvm.scale_vec_size<x4>, blockScaleFormat = #nvvm.block_scale_format<ue4m3>, kind = #nvvm.block_scale_kind<mxf4>, operandSegmentSizes = array<i32: 4, 2, 4, 1, 1, 1, 1, 1, 1>}> : (i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%i32: i32, %f32: f32, %i16: i16) {
  // expected-error @+1 {{unsupported MMATypes attribute for mma.m16n8k64.(mxf4nvf4|mxf4)}}
  %0 = "nvvm.mma.block_scale"(%i32, %i32, %i32, %i32, %i32, %i32, %f32, %f32, %f32, %f32, %i32, %i16, %i16, %i32, %i16, %i16) <{shape = #nvvm.shape<m = 16, n = 8, k = 64>, multiplicandAPtxType = #nvvm.mma_type<e2m1>, multiplicandBPtxType = #nvvm.mma_type<e5m2>, scaleVecSize = #nvvm.scale_vec_size<x2>, blockScaleFormat = #nvvm.block_scale_format<ue8m0>, kind = #nvvm.block_scale_kind<mxf4>, operandSegmentSizes = array<i32: 4, 2, 4, 1, 1, 1, 1, 1, 1>}> : (i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%i32: i32, %f32: f32, %i16: i16) {
  // expected-error @+1 {{unsupported Kind attribute for mma.m16n8k64}}
  %0 = "nvvm.mma.block_scale"(%i32, %i32, %i32, %i32, %i32, %i32, %f32, %f32, %f32, %f32, %i32, %i16, %i16, %i32, %i16, %i16) <{shape = #nvvm.shape<m = 16, n = 8, k = 64>, multiplicandAPtxType = #nvvm.mma_type<e2m1>, multiplicandBPtxType = #nvvm.mma_type<e2m1>, scaleVecSize = #nvvm.scale_vec_size<x2>, blockScaleFormat = #nvvm.block_scale_format<ue8m0>, kind = #nvvm.block_scale_kind<mxf8f6f4>, operandSegmentSizes = array<i32: 4, 2, 4, 1, 1, 1, 1, 1, 1>}> : (i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%i32: i32, %f32: f32, %i16: i16) {
  // expected-error @+2 {{unsupported MMATypes attribute for mma.m16n8k64.(mxf4nvf4|mxf4)}}
  // expected-error @+1 {{unsupported ScaleVecSize and BlockScaleFormat attributes for mma.m16n8k64.mxf4nvf4}}
  %0 = "nvvm.mma.block_scale"(%i32, %i32, %i32, %i32, %i32, %i32, %f32, %f32, %f32, %f32, %i32, %i16, %i16, %i32, %i16, %i16) <{shape = #nvvm.shape<m = 16, n = 8, k = 64>, multiplicandAPtxType = #nvvm.mma_type<e2m1>, multiplicandBPtxType = #nvvm.mma_type<e5m2>, scaleVecSize = #nvvm.scale_vec_size<x1>, blockScaleFormat = #nvvm.block_scale_format<ue8m0>, kind = #nvvm.block_scale_kind<mxf4nvf4>, operandSegmentSizes = array<i32: 4, 2, 4, 1, 1, 1, 1, 1, 1>}> : (i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%i32: i32, %f32: f32, %i16: i16) {
  // expected-error @+1 {{unsupported ScaleVecSize attribute for mma.m16n8k64.mxf4}}
  %0 = "nvvm.mma.block_scale"(%i32, %i32, %i32, %i32, %i32, %i32, %f32, %f32, %f32, %f32, %i32, %i16, %i16, %i32, %i16, %i16) <{shape = #nvvm.shape<m = 16, n = 8, k = 64>, multiplicandBPtxType = #nvvm.mma_type<e2m1>, scaleVecSize = #nvvm.scale_vec_size<x1>, blockScaleFormat = #nvvm.block_scale_format<ue8m0>, kind = #nvvm.block_scale_kind<mxf4>, multiplicandAPtxType = #nvvm.mma_type<e2m1>, operandSegmentSizes = array<i32: 4, 2, 4, 1, 1, 1, 1, 1, 1>}> : (i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%i32: i32, %f32: f32, %i16: i16) {
  // expected-error @+2 {{unsupported MMATypes attribute for mma.m16n8k64.(mxf4nvf4|mxf4)}}
  // expected-error @+1 {{unsupported Kind attribute for mma.m16n8k64}}
  %0 = "nvvm.mma.block_scale"(%i32, %i32, %i32, %i32, %i32, %i32, %f32, %f32, %f32, %f32, %i32, %i16, %i16, %i32, %i16, %i16) <{shape = #nvvm.shape<m = 16, n = 8, k = 64>, scaleVecSize = #nvvm.scale_vec_size<x2>, blockScaleFormat = #nvvm.block_scale_format<ue4m3>, kind = #nvvm.block_scale_kind<mxf8f6f4>, multiplicandAPtxType = #nvvm.mma_type<e4m3>, multiplicandBPtxType = #nvvm.mma_type<e2m1>, operandSegmentSizes = array<i32: 4, 2, 4, 1, 1, 1, 1, 1, 1>}> : (i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%i32: i32, %f32: f32, %i16: i16) {
  // expected-error @+3 {{unsupported MMATypes attribute for mma.m16n8k64.(mxf4nvf4|mxf4)}}
  // expected-error @+2 {{unsupported ScaleVecSize attribute for mma.m16n8k64.mxf4}}
  // expected-error @+1 {{unsupported BlockScaleFormat attribute for mma.m16n8k64.mxf4}}
  %0 = "nvvm.mma.block_scale"(%i32, %i32, %i32, %i32, %i32, %i32, %f32, %f32, %f32, %f32, %i32, %i16, %i16, %i32, %i16, %i16) <{shape = #nvvm.shape<m = 16, n = 8, k = 64>, multiplicandAPtxType = #nvvm.mma_type<e4m3>, multiplicandBPtxType = #nvvm.mma_type<e2m1>, scaleVecSize = #nvvm.scale_vec_size<x4>, blockScaleFormat = #nvvm.block_scale_format<ue4m3>, kind = #nvvm.block_scale_kind<mxf4>, operandSegmentSizes = array<i32: 4, 2, 4, 1, 1, 1, 1, 1, 1>}> : (i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%i32: i32, %f32: f32, %i16: i16) {
  // expected-error @+2 {{unsupported ScaleVecSize attribute for mma.m16n8k64.mxf4}}
  // expected-error @+1 {{unsupported BlockScaleFormat attribute for mma.m16n8k64.mxf4}}
  %0 = "nvvm.mma.block_scale"(%i32, %i32, %i32, %i32, %i32, %i32, %f32, %f32, %f32, %f32, %i32, %i16, %i16, %i32, %i16, %i16) <{shape = #nvvm.shape<m = 16, n = 8, k = 64>, scaleVecSize = #nvvm.scale_vec_size<x4>, blockScaleFormat = #nvvm.block_scale_format<ue4m3>, kind = #nvvm.block_scale_kind<mxf4>, multiplicandAPtxType = #nvvm.mma_type<e2m1>, multiplicandBPtxType = #nvvm.mma_type<e2m1>, operandSegmentSizes = array<i32: 4, 2, 4, 1, 1, 1, 1, 1, 1>}> : (i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%i32: i32, %f32: f32, %i16: i16) {
  // expected-error @+2 {{unsupported MMATypes attribute for mma.m16n8k64.(mxf4nvf4|mxf4)}}
  // expected-error @+1 {{unsupported ScaleVecSize attribute for mma.m16n8k64.mxf4}}
  %0 = "nvvm.mma.block_scale"(%i32, %i32, %i32, %i32, %i32, %i32, %f32, %f32, %f32, %f32, %i32, %i16, %i16, %i32, %i16, %i16) <{shape = #nvvm.shape<m = 16, n = 8, k = 64>, multiplicandAPtxType = #nvvm.mma_type<e2m1>, multiplicandBPtxType = #nvvm.mma_type<e5m2>, scaleVecSize = #nvvm.scale_vec_size<x1>, blockScaleFormat = #nvvm.block_scale_format<ue8m0>, kind = #nvvm.block_scale_kind<mxf4>, operandSegmentSizes = array<i32: 4, 2, 4, 1, 1, 1, 1, 1, 1>}> : (i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%i32: i32, %f32: f32, %i16: i16) {
  // expected-error @+2 {{unsupported MMATypes attribute for mma.m16n8k64.(mxf4nvf4|mxf4)}}
  // expected-error @+1 {{unsupported BlockScaleFormat attribute for mma.m16n8k64.mxf4}}
  %0 = "nvvm.mma.block_scale"(%i32, %i32, %i32, %i32, %i32, %i32, %f32, %f32, %f32, %f32, %i32, %i16, %i16, %i32, %i16, %i16) <{shape = #nvvm.shape<m = 16, n = 8, k = 64>, scaleVecSize = #nvvm.scale_vec_size<x2>, blockScaleFormat = #nvvm.block_scale_format<ue4m3>, kind = #nvvm.block_scale_kind<mxf4>, multiplicandAPtxType = #nvvm.mma_type<e4m3>, multiplicandBPtxType = #nvvm.mma_type<e2m1>, operandSegmentSizes = array<i32: 4, 2, 4, 1, 1, 1, 1, 1, 1>}> : (i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%i32: i32, %f32: f32, %i16: i16) {
  // expected-error @+1 {{'orderedMetadata' attribute is mandatory}}
  %0 = "nvvm.mma.sp.block_scale"(%i32, %i32, %i32, %i32, %i32, %i32, %f32, %f32, %f32, %f32, %i32, %i32, %i32, %i16, %i16, %i32, %i16, %i16) <{shape = #nvvm.shape<m = 16, n = 8, k = 32>, scaleVecSize = #nvvm.scale_vec_size<x4>, blockScaleFormat = #nvvm.block_scale_format<ue8m0>, kind = #nvvm.block_scale_kind<mxf4>, multiplicandAPtxType = #nvvm.mma_type<e2m1>, multiplicandBPtxType = #nvvm.mma_type<e2m1>, operandSegmentSizes = array<i32: 4, 2, 4, 1, 1, 1, 1, 1, 1, 1, 1>}> : (i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%i32: i32, %f32: f32, %i16: i16) {
  // expected-error @+1 {{unsupported Kind, ScaleVecSize and BlockScaleFormat attributes for mma.m16n8k64}}
  %0 = "nvvm.mma.sp.block_scale"(%i32, %i32, %i32, %i32, %i32, %i32, %f32, %f32, %f32, %f32, %i32, %i32, %i32, %i16, %i16, %i32, %i16, %i16) <{shape = #nvvm.shape<m = 16, n = 8, k = 64>, multiplicandAPtxType = #nvvm.mma_type<e2m1>, multiplicandBPtxType = #nvvm.mma_type<e2m1>, scaleVecSize = #nvvm.scale_vec_size<x1>, blockScaleFormat = #nvvm.block_scale_format<ue8m0>, kind = #nvvm.block_scale_kind<mxf4>, orderedMetadata, operandSegmentSizes = array<i32: 4, 2, 4, 1, 1, 1, 1, 1, 1, 1, 1>}> : (i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%i32: i32, %f32: f32, %i16: i16) {
  // expected-error @+1 {{unsupported Geom for sparse mma with block scaling}}
  %0 = "nvvm.mma.sp.block_scale"(%i32, %i32, %i32, %i32, %i32, %i32, %f32, %f32, %f32, %f32, %i32, %i32, %i32, %i16, %i16, %i32, %i16, %i16) <{shape = #nvvm.shape<m = 16, n = 8, k = 16>, multiplicandAPtxType = #nvvm.mma_type<e2m1>, multiplicandBPtxType = #nvvm.mma_type<e2m1>, scaleVecSize = #nvvm.scale_vec_size<x2>, blockScaleFormat = #nvvm.block_scale_format<ue8m0>, kind = #nvvm.block_scale_kind<mxf4nvf4>, orderedMetadata, operandSegmentSizes = array<i32: 4, 2, 4, 1, 1, 1, 1, 1, 1, 1, 1>}> : (i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%i32: i32, %f32: f32, %i16: i16) {
  // expected-error @+1 {{unsupported Kind attribute for mma.m16n8k128}}
  %0 = "nvvm.mma.sp.block_scale"(%i32, %i32, %i32, %i32, %i32, %i32, %f32, %f32, %f32, %f32, %i32, %i32, %i32, %i16, %i16, %i32, %i16, %i16) <{shape = #nvvm.shape<m = 16, n = 8, k = 128>, multiplicandAPtxType = #nvvm.mma_type<e2m1>, multiplicandBPtxType = #nvvm.mma_type<e2m1>, scaleVecSize = #nvvm.scale_vec_size<x4>, blockScaleFormat = #nvvm.block_scale_format<ue8m0>, kind = #nvvm.block_scale_kind<mxf8f6f4>, orderedMetadata, operandSegmentSizes = array<i32: 4, 2, 4, 1, 1, 1, 1, 1, 1, 1, 1>}> : (i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%i32: i32, %f32: f32, %i16: i16) {
  // expected-error @+2 {{unsupported MMATypes attribute for mma.m16n8k128.(mxf4nvf4|mxf4)}}
  // expected-error @+1 {{unsupported Kind attribute for mma.m16n8k128}}
  %0 = "nvvm.mma.sp.block_scale"(%i32, %i32, %i32, %i32, %i32, %i32, %f32, %f32, %f32, %f32, %i32, %i32, %i32, %i16, %i16, %i32, %i16, %i16) <{shape = #nvvm.shape<m = 16, n = 8, k = 128>, scaleVecSize = #nvvm.scale_vec_size<x1>, blockScaleFormat = #nvvm.block_scale_format<ue4m3>, kind = #nvvm.block_scale_kind<mxf8f6f4>, orderedMetadata, multiplicandAPtxType = #nvvm.mma_type<e2m1>, multiplicandBPtxType = #nvvm.mma_type<e5m2>, operandSegmentSizes = array<i32: 4, 2, 4, 1, 1, 1, 1, 1, 1, 1, 1>}> : (i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%i32: i32, %f32: f32, %i16: i16) {
  // expected-error @+3 {{unsupported MMATypes attribute for mma.m16n8k128.(mxf4nvf4|mxf4)}}
  // expected-error @+2 {{unsupported ScaleVecSize attribute for mma.m16n8k128.mxf4}}
  // expected-error @+1 {{unsupported BlockScaleFormat attribute for mma.m16n8k128.mxf4}}
  %0 = "nvvm.mma.sp.block_scale"(%i32, %i32, %i32, %i32, %i32, %i32, %f32, %f32, %f32, %f32, %i32, %i32, %i32, %i16, %i16, %i32, %i16, %i16) <{shape = #nvvm.shape<m = 16, n = 8, k = 128>, multiplicandBPtxType = #nvvm.mma_type<e2m1>, scaleVecSize = #nvvm.scale_vec_size<x1>, blockScaleFormat = #nvvm.block_scale_format<ue4m3>, kind = #nvvm.block_scale_kind<mxf4>, orderedMetadata, multiplicandAPtxType = #nvvm.mma_type<e4m3>, operandSegmentSizes = array<i32: 4, 2, 4, 1, 1, 1, 1, 1, 1, 1, 1>}> : (i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%i32: i32, %f32: f32, %i16: i16) {
  // expected-error @+1 {{unsupported MMATypes attribute for mma.m16n8k128.(mxf4nvf4|mxf4)}}
  %0 = "nvvm.mma.sp.block_scale"(%i32, %i32, %i32, %i32, %i32, %i32, %f32, %f32, %f32, %f32, %i32, %i32, %i32, %i16, %i16, %i32, %i16, %i16) <{shape = #nvvm.shape<m = 16, n = 8, k = 128>, multiplicandBPtxType = #nvvm.mma_type<e5m2>, scaleVecSize = #nvvm.scale_vec_size<x2>, blockScaleFormat = #nvvm.block_scale_format<ue8m0>, kind = #nvvm.block_scale_kind<mxf4>, orderedMetadata, multiplicandAPtxType = #nvvm.mma_type<e2m1>, operandSegmentSizes = array<i32: 4, 2, 4, 1, 1, 1, 1, 1, 1, 1, 1>}> : (i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%i32: i32, %f32: f32, %i16: i16) {
  // expected-error @+1 {{unsupported ScaleVecSize attribute for mma.m16n8k128.mxf4}}
  %0 = "nvvm.mma.sp.block_scale"(%i32, %i32, %i32, %i32, %i32, %i32, %f32, %f32, %f32, %f32, %i32, %i32, %i32, %i16, %i16, %i32, %i16, %i16) <{shape = #nvvm.shape<m = 16, n = 8, k = 128>, multiplicandAPtxType = #nvvm.mma_type<e2m1>, multiplicandBPtxType = #nvvm.mma_type<e2m1>, scaleVecSize = #nvvm.scale_vec_size<x1>, blockScaleFormat = #nvvm.block_scale_format<ue8m0>, kind = #nvvm.block_scale_kind<mxf4>, orderedMetadata, operandSegmentSizes = array<i32: 4, 2, 4, 1, 1, 1, 1, 1, 1, 1, 1>}> : (i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%i32: i32, %f32: f32, %i16: i16) {
  // expected-error @+1 {{unsupported ScaleVecSize and BlockScaleFormat attributes for mma.m16n8k128.mxf4nvf4}}
  %0 = "nvvm.mma.sp.block_scale"(%i32, %i32, %i32, %i32, %i32, %i32, %f32, %f32, %f32, %f32, %i32, %i32, %i32, %i16, %i16, %i32, %i16, %i16) <{shape = #nvvm.shape<m = 16, n = 8, k = 128>, multiplicandBPtxType = #nvvm.mma_type<e2m1>, scaleVecSize = #nvvm.scale_vec_size<x1>, blockScaleFormat = #nvvm.block_scale_format<ue4m3>, kind = #nvvm.block_scale_kind<mxf4nvf4>, orderedMetadata, multiplicandAPtxType = #nvvm.mma_type<e2m1>, operandSegmentSizes = array<i32: 4, 2, 4, 1, 1, 1, 1, 1, 1, 1, 1>}> : (i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%i32: i32, %f32: f32, %i16: i16) {
  // expected-error @+1 {{unsupported BlockScaleFormat attribute for mma.m16n8k128.mxf4}}
  %0 = "nvvm.mma.sp.block_scale"(%i32, %i32, %i32, %i32, %i32, %i32, %f32, %f32, %f32, %f32, %i32, %i32, %i32, %i16, %i16, %i32, %i16, %i16) <{shape = #nvvm.shape<m = 16, n = 8, k = 128>, multiplicandAPtxType = #nvvm.mma_type<e2m1>, multiplicandBPtxType = #nvvm.mma_type<e2m1>, scaleVecSize = #nvvm.scale_vec_size<x2>, blockScaleFormat = #nvvm.block_scale_format<ue4m3>, kind = #nvvm.block_scale_kind<mxf4>, orderedMetadata, operandSegmentSizes = array<i32: 4, 2, 4, 1, 1, 1, 1, 1, 1, 1, 1>}> : (i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%i32: i32, %f32: f32, %i16: i16) {
  // expected-error @+2 {{unsupported ScaleVecSize attribute for mma.m16n8k128.mxf4}}
  // expected-error @+1 {{unsupported BlockScaleFormat attribute for mma.m16n8k128.mxf4}}
  %0 = "nvvm.mma.sp.block_scale"(%i32, %i32, %i32, %i32, %i32, %i32, %f32, %f32, %f32, %f32, %i32, %i32, %i32, %i16, %i16, %i32, %i16, %i16) <{shape = #nvvm.shape<m = 16, n = 8, k = 128>, multiplicandAPtxType = #nvvm.mma_type<e2m1>, multiplicandBPtxType = #nvvm.mma_type<e2m1>, scaleVecSize = #nvvm.scale_vec_size<x4>, blockScaleFormat = #nvvm.block_scale_format<ue4m3>, kind = #nvvm.block_scale_kind<mxf4>, orderedMetadata, operandSegmentSizes = array<i32: 4, 2, 4, 1, 1, 1, 1, 1, 1, 1, 1>}> : (i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%i32: i32, %f32: f32, %i16: i16) {
  // expected-error @+2 {{unsupported MMATypes attribute for mma.m16n8k128.(mxf4nvf4|mxf4)}}
  // expected-error @+1 {{unsupported ScaleVecSize and BlockScaleFormat attributes for mma.m16n8k128.mxf4nvf4}}
  %0 = "nvvm.mma.sp.block_scale"(%i32, %i32, %i32, %i32, %i32, %i32, %f32, %f32, %f32, %f32, %i32, %i32, %i32, %i16, %i16, %i32, %i16, %i16) <{shape = #nvvm.shape<m = 16, n = 8, k = 128>, multiplicandAPtxType = #nvvm.mma_type<e2m1>, multiplicandBPtxType = #nvvm.mma_type<e5m2>, scaleVecSize = #nvvm.scale_vec_size<x4>, blockScaleFormat = #nvvm.block_scale_format<ue8m0>, kind = #nvvm.block_scale_kind<mxf4nvf4>, orderedMetadata, operandSegmentSizes = array<i32: 4, 2, 4, 1, 1, 1, 1, 1, 1, 1, 1>}> : (i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%i32: i32, %f32: f32, %i16: i16) {
  // expected-error @+2 {{unsupported MMATypes attribute for mma.m16n8k128.(mxf4nvf4|mxf4)}}
  // expected-error @+1 {{unsupported BlockScaleFormat attribute for mma.m16n8k128.mxf4}}
  %0 = "nvvm.mma.sp.block_scale"(%i32, %i32, %i32, %i32, %i32, %i32, %f32, %f32, %f32, %f32, %i32, %i32, %i32, %i16, %i16, %i32, %i16, %i16) <{shape = #nvvm.shape<m = 16, n = 8, k = 128>, multiplicandAPtxType = #nvvm.mma_type<e2m1>, multiplicandBPtxType = #nvvm.mma_type<e5m2>, scaleVecSize = #nvvm.scale_vec_size<x2>, blockScaleFormat = #nvvm.block_scale_format<ue4m3>, kind = #nvvm.block_scale_kind<mxf4>, orderedMetadata, operandSegmentSizes = array<i32: 4, 2, 4, 1, 1, 1, 1, 1, 1, 1, 1>}> : (i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%i32: i32, %f32: f32, %i16: i16) {
  // expected-error @+2 {{unsupported MMATypes attribute for mma.m16n8k128.(mxf4nvf4|mxf4)}}
  // expected-error @+1 {{unsupported ScaleVecSize attribute for mma.m16n8k128.mxf4}}
  %0 = "nvvm.mma.sp.block_scale"(%i32, %i32, %i32, %i32, %i32, %i32, %f32, %f32, %f32, %f32, %i32, %i32, %i32, %i16, %i16, %i32, %i16, %i16) <{shape = #nvvm.shape<m = 16, n = 8, k = 128>, multiplicandBPtxType = #nvvm.mma_type<e5m2>, scaleVecSize = #nvvm.scale_vec_size<x4>, blockScaleFormat = #nvvm.block_scale_format<ue8m0>, kind = #nvvm.block_scale_kind<mxf4>, orderedMetadata, multiplicandAPtxType = #nvvm.mma_type<e2m1>, operandSegmentSizes = array<i32: 4, 2, 4, 1, 1, 1, 1, 1, 1, 1, 1>}> : (i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%i32: i32) {
  // expected-error @+1 {{unimplemented variant for MMA shape <8, 8, 16>}}
  %0 = "nvvm.mma.sp.sync"(%i32, %i32, %i32, %i32, %i32, %i32) <{shape = #nvvm.shape<m = 8, n = 8, k = 16>, multiplicandAPtxType = #nvvm.mma_type<e4m3>, multiplicandBPtxType = #nvvm.mma_type<e4m3>, operandSegmentSizes = array<i32: 1, 1, 2, 1, 1>}> : (i32, i32, i32, i32, i32, i32) -> !llvm.struct<(i32, i32)>
  return
}

// -----

func.func @f(%i32: i32, %v2xf16: vector<2xf16>) {
  // expected-error @+1 {{Could not match allowed types for the result; expected one of !llvm.struct<(vector<2xf16>, vector<2xf16>)>, !llvm.struct<(f32, f32, f32, f32)> but got !llvm.struct<(vector<2xf16>, vector<2xf16>, vector<2xf16>)>}}
  %0 = "nvvm.mma.sp.sync"(%i32, %i32, %i32, %i32, %v2xf16, %v2xf16, %i32, %i32) <{shape = #nvvm.shape<m = 16, n = 8, k = 64>, multiplicandBPtxType = #nvvm.mma_type<e4m3>, multiplicandAPtxType = #nvvm.mma_type<e4m3>, operandSegmentSizes = array<i32: 2, 2, 2, 1, 1>}> : (i32, i32, i32, i32, vector<2xf16>, vector<2xf16>, i32, i32) -> !llvm.struct<(vector<2xf16>, vector<2xf16>, vector<2xf16>)>
  return
}

// -----

func.func @f(%i32: i32, %f64: f64) {
  // expected-error @+1 {{Could not match types for the C operands; expected one of 2xi32 but got f64, f64}}
  %0 = "nvvm.mma.sp.sync"(%i32, %i32, %f64, %f64, %i32, %i32) <{shape = #nvvm.shape<m = 8, n = 8, k = 32>, intOverflowBehavior = #nvvm.mma_int_overflow<satfinite>, multiplicandAPtxType = #nvvm.mma_type<s4>, multiplicandBPtxType = #nvvm.mma_type<s4>, operandSegmentSizes = array<i32: 1, 1, 2, 1, 1>}> : (i32, i32, f64, f64, i32, i32) -> !llvm.struct<(f64, f64)>
  return
}

// -----

func.func @f(%f64: f64, %f32: f32, %i32: i32) {
  // expected-error @+1 {{invalid shape or multiplicand type: f64}}
  %0 = "nvvm.mma.sp.sync"(%f64, %f64, %f32, %f32, %f32, %f32, %i32, %i32) <{shape = #nvvm.shape<m = 16, n = 8, k = 4>, multiplicandAPtxType = #nvvm.mma_type<f64>, multiplicandBPtxType = #nvvm.mma_type<f64>, operandSegmentSizes = array<i32: 1, 1, 4, 1, 1>}> : (f64, f64, f32, f32, f32, f32, i32, i32) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%i32: i32) {
  // expected-error @+1 {{Could not match types for the A operands; expected one of 1xi32 but got i32, i32}}
  %0 = "nvvm.mma.sp.sync"(%i32, %i32, %i32, %i32, %i32, %i32, %i32) <{shape = #nvvm.shape<m = 8, n = 8, k = 16>, intOverflowBehavior = #nvvm.mma_int_overflow<wrapped>, multiplicandAPtxType = #nvvm.mma_type<s8>, multiplicandBPtxType = #nvvm.mma_type<s8>, operandSegmentSizes = array<i32: 2, 1, 2, 1, 1>}> : (i32, i32, i32, i32, i32, i32, i32) -> !llvm.struct<(i32, i32)>
  return
}

// -----

func.func @f(%i32: i32, %f32: f32, %v2xf16: vector<2xf16>) {
  // expected-error @+1 {{Could not match types for the B operands; expected one of 2xi32 but got f32, f32}}
  %0 = "nvvm.mma.sp.sync"(%i32, %i32, %f32, %f32, %v2xf16, %v2xf16, %i32, %i32) <{shape = #nvvm.shape<m = 16, n = 8, k = 64>, multiplicandAPtxType = #nvvm.mma_type<e2m1>, multiplicandBPtxType = #nvvm.mma_type<e2m1>, operandSegmentSizes = array<i32: 2, 2, 2, 1, 1>}> : (i32, i32, f32, f32, vector<2xf16>, vector<2xf16>, i32, i32) -> !llvm.struct<(vector<2xf16>, vector<2xf16>)>
  return
}

// -----

func.func @f(%i32: i32) {
  // expected-error @+1 {{ctype does not match dtype}}
  %0 = "nvvm.mma.sp.sync"(%i32, %i32, %i32, %i32, %i32, %i32, %i32, %i32) <{shape = #nvvm.shape<m = 16, n = 8, k = 32>, multiplicandAPtxType = #nvvm.mma_type<u4>, multiplicandBPtxType = #nvvm.mma_type<u4>, operandSegmentSizes = array<i32: 1, 1, 4, 1, 1>}> : (i32, i32, i32, i32, i32, i32, i32, i32) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%i32: i32) {
  // expected-error @+1 {{op requires intOverflowBehavior attribute}}
  %0 = "nvvm.mma.sp.sync"(%i32, %i32, %i32, %i32, %i32, %i32) <{shape = #nvvm.shape<m = 8, n = 8, k = 32>, orderedMetadata, multiplicandAPtxType = #nvvm.mma_type<u4>, multiplicandBPtxType = #nvvm.mma_type<u4>, operandSegmentSizes = array<i32: 1, 1, 2, 1, 1>}> : (i32, i32, i32, i32, i32, i32) -> !llvm.struct<(i32, i32)>
  return
}

// -----

func.func @f(%i32: i32, %f64: f64) {
  // expected-error @+1 {{unimplemented variant for MMA shape <8, 8, 32>}}
  %0 = "nvvm.mma.sync"(%i32, %i32, %f64, %f64) <{shape = #nvvm.shape<m = 8, n = 8, k = 32>, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, multiplicandBPtxType = #nvvm.mma_type<e2m3>, multiplicandAPtxType = #nvvm.mma_type<e2m3>, operandSegmentSizes = array<i32: 1, 1, 2>}> : (i32, i32, f64, f64) -> !llvm.struct<(f64, f64)>
  return
}

// -----

func.func @f(%i32: i32, %f64: f64) {
  // expected-error @+1 {{Could not match types for the C operands; expected one of 2xi32 but got f64, f64}}
  %0 = "nvvm.mma.sync"(%i32, %i32, %f64, %f64) <{shape = #nvvm.shape<m = 8, n = 8, k = 16>, intOverflowBehavior = #nvvm.mma_int_overflow<wrapped>, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, multiplicandAPtxType = #nvvm.mma_type<s8>, multiplicandBPtxType = #nvvm.mma_type<s8>, operandSegmentSizes = array<i32: 1, 1, 2>}> : (i32, i32, f64, f64) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%v2xf16: vector<2xf16>, %f64: f64) {
  // expected-error @+1 {{Could not match types for the A operands; expected one of 2xvector<2xf16> but got vector<2xf16>, vector<2xf16>, vector<2xf16>}}
  %0 = "nvvm.mma.sync"(%v2xf16, %v2xf16, %v2xf16, %v2xf16, %v2xf16, %f64, %f64) <{shape = #nvvm.shape<m = 8, n = 8, k = 4>, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, multiplicandAPtxType = #nvvm.mma_type<f16>, multiplicandBPtxType = #nvvm.mma_type<f16>, operandSegmentSizes = array<i32: 3, 2, 2>}> : (vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>, f64, f64) -> !llvm.struct<(f64, f64)>
  return
}

// -----

func.func @f(%i32: i32, %f32: f32) {
  // expected-error @+1 {{invalid shape or multiplicand type: s32}}
  %0 = "nvvm.mma.sync"(%i32, %i32, %i32, %f32, %f32, %f32, %f32) <{shape = #nvvm.shape<m = 16, n = 8, k = 16>, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, multiplicandBPtxType = #nvvm.mma_type<s32>, multiplicandAPtxType = #nvvm.mma_type<s32>, operandSegmentSizes = array<i32: 2, 1, 4>}> : (i32, i32, i32, f32, f32, f32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%i32: i32) {
  // expected-error @+1 {{Could not match allowed types for the result; expected one of !llvm.struct<(i32, i32)> but got !llvm.struct<(f32, f32, f32, f32)>}}
  %0 = "nvvm.mma.sync"(%i32, %i32, %i32, %i32) <{shape = #nvvm.shape<m = 8, n = 8, k = 16>, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, multiplicandBPtxType = #nvvm.mma_type<s8>, multiplicandAPtxType = #nvvm.mma_type<s8>, operandSegmentSizes = array<i32: 1, 1, 2>}> : (i32, i32, i32, i32) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%i32: i32, %v2xf16: vector<2xf16>) {
  // expected-error @+1 {{ctype does not match dtype}}
  %0 = "nvvm.mma.sync"(%i32, %i32, %i32, %v2xf16, %v2xf16) <{shape = #nvvm.shape<m = 16, n = 8, k = 128>, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, multiplicandBPtxType = #nvvm.mma_type<b1>, multiplicandAPtxType = #nvvm.mma_type<b1>, operandSegmentSizes = array<i32: 2, 1, 2>}> : (i32, i32, i32, vector<2xf16>, vector<2xf16>) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%f64: f64, %f32: f32) {
  // expected-error @+1 {{Could not match types for the B operands; expected one of 1xf64 but got f32}}
  %0 = "nvvm.mma.sync"(%f64, %f32, %f64, %f64) <{shape = #nvvm.shape<m = 8, n = 8, k = 4>, layoutA = #nvvm.mma_layout<col>, layoutB = #nvvm.mma_layout<row>, multiplicandAPtxType = #nvvm.mma_type<f64>, multiplicandBPtxType = #nvvm.mma_type<f64>, operandSegmentSizes = array<i32: 1, 1, 2>}> : (f64, f32, f64, f64) -> !llvm.struct<(f64, f64)>
  return
}

// -----

func.func @f(%i32: i32) {
  // expected-error @+1 {{op requires intOverflowBehavior attribute}}
  %0 = "nvvm.mma.sync"(%i32, %i32, %i32, %i32) <{shape = #nvvm.shape<m = 8, n = 8, k = 32>, b1Op = #nvvm.mma_b1op<xor_popc>, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, multiplicandAPtxType = #nvvm.mma_type<s4>, multiplicandBPtxType = #nvvm.mma_type<s4>, operandSegmentSizes = array<i32: 1, 1, 2>}> : (i32, i32, i32, i32) -> !llvm.struct<(i32, i32)>
  return
}

// -----

func.func @f(%i32: i32, %f32: f32) {
  // expected-error @+1 {{requires layoutA = #nvvm.mma_layout<row> and layoutB = #nvvm.mma_layout<col> for shape <16, 8, 4> with element types tf32 and tf32. Only m8n8k4 with f16 supports other layouts.}}
  %0 = "nvvm.mma.sync"(%i32, %i32, %i32, %f32, %f32, %f32, %f32) <{shape = #nvvm.shape<m = 16, n = 8, k = 4>, layoutA = #nvvm.mma_layout<col>, layoutB = #nvvm.mma_layout<col>, multiplicandAPtxType = #nvvm.mma_type<tf32>, multiplicandBPtxType = #nvvm.mma_type<tf32>, operandSegmentSizes = array<i32: 2, 1, 4>}> : (i32, i32, i32, f32, f32, f32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%i32: i32) {
  // expected-error @+1 {{op requires b1Op attribute}}
  %0 = "nvvm.mma.sync"(%i32, %i32, %i32, %i32) <{shape = #nvvm.shape<m = 8, n = 8, k = 128>, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, multiplicandAPtxType = #nvvm.mma_type<b1>, multiplicandBPtxType = #nvvm.mma_type<b1>, operandSegmentSizes = array<i32: 1, 1, 2>}> : (i32, i32, i32, i32) -> !llvm.struct<(i32, i32)>
  return
}

// -----

func.func @f(%ptr3: !llvm.ptr<3>, %i32: i32) {
  // expected-error @+1 {{expected shape to be 8x8 or 16x8}}
  "nvvm.stmatrix"(%ptr3, %i32) <{layout = #nvvm.mma_layout<col>, shape = #nvvm.ld_st_matrix_shape<m = 16, n = 16>, eltType = #nvvm.ld_st_matrix_elt_type<b16>}> : (!llvm.ptr<3>, i32) -> ()
  return
}

// -----

func.func @f(%ptr3: !llvm.ptr<3>) {
  // expected-error @+1 {{expected num attribute to be 1, 2 or 4}}
  "nvvm.stmatrix"(%ptr3) <{layout = #nvvm.mma_layout<col>, shape = #nvvm.ld_st_matrix_shape<m = 16, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b8>}> : (!llvm.ptr<3>) -> ()
  return
}

// -----

func.func @f(%ptr3: !llvm.ptr<3>, %i32: i32) {
  // expected-error @+1 {{expected element type to be B16 for 8x8 matrix}}
  "nvvm.stmatrix"(%ptr3, %i32) <{layout = #nvvm.mma_layout<col>, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b8x16.b6x16_p32>}> : (!llvm.ptr<3>, i32) -> ()
  return
}

// -----

func.func @f(%ptr3: !llvm.ptr<3>, %i32: i32) {
  // expected-error @+1 {{expected layout to be col for 16x8 matrix}}
  "nvvm.stmatrix"(%ptr3, %i32) <{layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 16, n = 8>, eltType = #nvvm.ld_st_matrix_elt_type<b8>}> : (!llvm.ptr<3>, i32) -> ()
  return
}

// -----

func.func @f(%acc3_f32: !llvm.struct<(f32, f32, f32)>, %i64: i64) {
  // expected-error @+1 {{has s32 output, scaleA and scaleB cannot be neg}}
  %0 = "nvvm.wgmma.mma_async"(%acc3_f32, %i64, %i64) <{shape = #nvvm.shape<m = 64, n = 8, k = 32>, typeA = #nvvm.wgmma_type<e4m3>, typeB = #nvvm.wgmma_type<e4m3>, typeD = #nvvm.wgmma_type<s32>, scaleD = #nvvm.wgmma_scale_out<one>, scaleA = #nvvm.wgmma_scale_in<one>, scaleB = #nvvm.wgmma_scale_in<neg>, layoutA = #nvvm.mma_layout<col>, layoutB = #nvvm.mma_layout<col>}> : (!llvm.struct<(f32, f32, f32)>, i64, i64) -> !llvm.struct<(f32, f32, f32)>
  return
}

// -----

func.func @f(%acc3_f32: !llvm.struct<(f32, f32, f32)>, %i64: i64) {
  // expected-error @+1 {{shape 'm' must be 64}}
  %0 = "nvvm.wgmma.mma_async"(%acc3_f32, %i64, %i64) <{shape = #nvvm.shape<m = 32, n = 40, k = 32>, typeA = #nvvm.wgmma_type<e4m3>, typeB = #nvvm.wgmma_type<e4m3>, typeD = #nvvm.wgmma_type<f16>, scaleD = #nvvm.wgmma_scale_out<one>, scaleA = #nvvm.wgmma_scale_in<neg>, scaleB = #nvvm.wgmma_scale_in<neg>, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<row>}> : (!llvm.struct<(f32, f32, f32)>, i64, i64) -> !llvm.struct<(f32, f32, f32)>
  return
}

// -----

func.func @f(%acc4_f32: !llvm.struct<(f32, f32, f32, f32)>, %i64: i64) {
  // expected-error @+1 {{given layouts layout_a = col and layout_b = row for input types s8 and s8 requires transpose. However, this is only supported for: f16 and bf16}}
  %0 = "nvvm.wgmma.mma_async"(%acc4_f32, %i64, %i64) <{shape = #nvvm.shape<m = 64, n = 8, k = 32>, typeA = #nvvm.wgmma_type<s8>, typeB = #nvvm.wgmma_type<s8>, typeD = #nvvm.wgmma_type<s32>, scaleD = #nvvm.wgmma_scale_out<one>, scaleA = #nvvm.wgmma_scale_in<one>, scaleB = #nvvm.wgmma_scale_in<one>, layoutA = #nvvm.mma_layout<col>, layoutB = #nvvm.mma_layout<row>, satfinite = #nvvm.mma_int_overflow<satfinite>}> : (!llvm.struct<(f32, f32, f32, f32)>, i64, i64) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%acc3_f32: !llvm.struct<(f32, f32, f32)>, %i64: i64) {
  // expected-error @+1 {{f32 += e4m3 * f16, it is not supported.}}
  %0 = "nvvm.wgmma.mma_async"(%acc3_f32, %i64, %i64) <{shape = #nvvm.shape<m = 64, n = 12, k = 32>, typeA = #nvvm.wgmma_type<e4m3>, typeB = #nvvm.wgmma_type<f16>, typeD = #nvvm.wgmma_type<f32>, scaleD = #nvvm.wgmma_scale_out<one>, scaleA = #nvvm.wgmma_scale_in<neg>, scaleB = #nvvm.wgmma_scale_in<one>, layoutA = #nvvm.mma_layout<col>, layoutB = #nvvm.mma_layout<col>}> : (!llvm.struct<(f32, f32, f32)>, i64, i64) -> !llvm.struct<(f32, f32, f32)>
  return
}

// -----

func.func @f(%acc3_f32: !llvm.struct<(f32, f32, f32)>, %i64: i64) {
  // expected-error @+1 {{shape 'k' must be 32 for input type e4m3}}
  %0 = "nvvm.wgmma.mma_async"(%acc3_f32, %i64, %i64) <{shape = #nvvm.shape<m = 64, n = 16, k = 4>, typeA = #nvvm.wgmma_type<e4m3>, typeB = #nvvm.wgmma_type<e4m3>, typeD = #nvvm.wgmma_type<f16>, scaleD = #nvvm.wgmma_scale_out<zero>, scaleA = #nvvm.wgmma_scale_in<one>, scaleB = #nvvm.wgmma_scale_in<neg>, layoutA = #nvvm.mma_layout<col>, layoutB = #nvvm.mma_layout<row>}> : (!llvm.struct<(f32, f32, f32)>, i64, i64) -> !llvm.struct<(f32, f32, f32)>
  return
}

// -----

func.func @f(%acc4_f32: !llvm.struct<(f32, f32, f32, f32)>, %i64: i64) {
  // expected-error @+1 {{does not support the given output type bf16}}
  %0 = "nvvm.wgmma.mma_async"(%acc4_f32, %i64, %i64) <{shape = #nvvm.shape<m = 64, n = 8, k = 16>, typeA = #nvvm.wgmma_type<bf16>, typeB = #nvvm.wgmma_type<bf16>, typeD = #nvvm.wgmma_type<bf16>, scaleD = #nvvm.wgmma_scale_out<zero>, scaleA = #nvvm.wgmma_scale_in<neg>, scaleB = #nvvm.wgmma_scale_in<neg>, layoutA = #nvvm.mma_layout<col>, layoutB = #nvvm.mma_layout<col>}> : (!llvm.struct<(f32, f32, f32, f32)>, i64, i64) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%acc2_f32: !llvm.struct<(f32, f32)>, %i64: i64) {
  // expected-error @+1 {{`satfinite` can be only used with s32 accumulator, however the current accumulator is f16}}
  %0 = "nvvm.wgmma.mma_async"(%acc2_f32, %i64, %i64) <{shape = #nvvm.shape<m = 64, n = 8, k = 16>, typeA = #nvvm.wgmma_type<f16>, typeB = #nvvm.wgmma_type<f16>, typeD = #nvvm.wgmma_type<f16>, scaleD = #nvvm.wgmma_scale_out<zero>, scaleA = #nvvm.wgmma_scale_in<neg>, scaleB = #nvvm.wgmma_scale_in<neg>, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<row>, satfinite = #nvvm.mma_int_overflow<satfinite>}> : (!llvm.struct<(f32, f32)>, i64, i64) -> !llvm.struct<(f32, f32)>
  return
}

// -----

func.func @f(%acc2_i32: !llvm.struct<(f32, i32)>, %i64: i64) {
  // expected-error @+1 {{all elements in struct must be same type but there is 'i32'}}
  %0 = "nvvm.wgmma.mma_async"(%acc2_i32, %i64, %i64) <{shape = #nvvm.shape<m = 64, n = 8, k = 4>, typeA = #nvvm.wgmma_type<b1>, typeB = #nvvm.wgmma_type<f16>, typeD = #nvvm.wgmma_type<f32>, scaleD = #nvvm.wgmma_scale_out<one>, scaleA = #nvvm.wgmma_scale_in<neg>, scaleB = #nvvm.wgmma_scale_in<one>, layoutA = #nvvm.mma_layout<col>, layoutB = #nvvm.mma_layout<row>}> : (!llvm.struct<(f32, i32)>, i64, i64) -> !llvm.struct<(f32, i32)>
  return
}

// -----

func.func @f(%acc3_f32: !llvm.struct<(f32, f32, f32)>, %i64: i64) {
  // expected-error @+1 {{results 12, however output struct has 3 elements}}
  %0 = "nvvm.wgmma.mma_async"(%acc3_f32, %i64, %i64) <{shape = #nvvm.shape<m = 64, n = 24, k = 16>, typeA = #nvvm.wgmma_type<f16>, typeB = #nvvm.wgmma_type<f16>, typeD = #nvvm.wgmma_type<f32>, scaleD = #nvvm.wgmma_scale_out<zero>, scaleA = #nvvm.wgmma_scale_in<neg>, scaleB = #nvvm.wgmma_scale_in<one>, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>}> : (!llvm.struct<(f32, f32, f32)>, i64, i64) -> !llvm.struct<(f32, f32, f32)>
  return
}

// -----

func.func @f(%acc3_f32: !llvm.struct<(f32, f32, f32)>, %i64: i64) {
  // expected-error @+1 {{has input type e5m2 n is set to 12, it is not supported.}}
  %0 = "nvvm.wgmma.mma_async"(%acc3_f32, %i64, %i64) <{shape = #nvvm.shape<m = 64, n = 12, k = 32>, typeA = #nvvm.wgmma_type<e5m2>, typeB = #nvvm.wgmma_type<e5m2>, typeD = #nvvm.wgmma_type<f16>, scaleD = #nvvm.wgmma_scale_out<zero>, scaleA = #nvvm.wgmma_scale_in<neg>, scaleB = #nvvm.wgmma_scale_in<one>, layoutA = #nvvm.mma_layout<col>, layoutB = #nvvm.mma_layout<col>}> : (!llvm.struct<(f32, f32, f32)>, i64, i64) -> !llvm.struct<(f32, f32, f32)>
  return
}

// -----

func.func @f(%ptr: !llvm.ptr, %i32: i32) {
  // expected-error @+1 {{expected destination type is a structure of 8 elements of type 'i32'}}
  %0 = "nvvm.wmma.load"(%ptr, %i32) <{m = 32 : i32, n = 8 : i32, k = 16 : i32, layout = #nvvm.mma_layout<col>, eltype = #nvvm.mma_type<s32>, frag = #nvvm.mma_frag<c>}> : (!llvm.ptr, i32) -> !llvm.struct<(f64, f64)>
  return
}

// -----

func.func @f(%ptr: !llvm.ptr, %i32: i32) {
  // expected-error @+1 {{invalid attribute combination}}
  %0 = "nvvm.wmma.load"(%ptr, %i32) <{m = 8 : i32, n = 8 : i32, k = 16 : i32, layout = #nvvm.mma_layout<row>, eltype = #nvvm.mma_type<s8>, frag = #nvvm.mma_frag<c>}> : (!llvm.ptr, i32) -> f64
  return
}

// -----

func.func @f(%ptr5: !llvm.ptr<5>, %i32: i32) {
  // expected-error @+1 {{expected source pointer in memory space 0, 1, 3}}
  %0 = "nvvm.wmma.load"(%ptr5, %i32) <{m = 16 : i32, n = 16 : i32, k = 8 : i32, layout = #nvvm.mma_layout<row>, eltype = #nvvm.mma_type<f32>, frag = #nvvm.mma_frag<b>}> : (!llvm.ptr<5>, i32) -> f64
  return
}

// -----

func.func @f(%ptr: !llvm.ptr, %i32: i32) {
  // expected-error @+1 {{expected destination type to be f64}}
  %0 = "nvvm.wmma.load"(%ptr, %i32) <{m = 8 : i32, n = 8 : i32, k = 4 : i32, layout = #nvvm.mma_layout<col>, eltype = #nvvm.mma_type<f64>, frag = #nvvm.mma_frag<a>}> : (!llvm.ptr, i32) -> !llvm.struct<(i32)>
  return
}

// -----

func.func @f(%f64: f64) {
  // expected-error @+1 {{invalid attribute combination}}
  %0 = "nvvm.wmma.mma"(%f64, %f64, %f64, %f64) <{m = 32 : i32, n = 8 : i32, k = 16 : i32, layoutA = #nvvm.mma_layout<col>, layoutB = #nvvm.mma_layout<col>, eltypeA = #nvvm.mma_type<f64>, eltypeB = #nvvm.mma_type<f64>}> : (f64, f64, f64, f64) -> !llvm.struct<(f64, f64)>
  return
}

// -----

func.func @f(%i32: i32, %f64: f64) {
  // expected-error @+1 {{expected 13 arguments}}
  %0 = "nvvm.wmma.mma"(%i32, %i32, %i32, %i32, %i32, %f64) <{m = 32 : i32, n = 8 : i32, k = 16 : i32, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, eltypeA = #nvvm.mma_type<u8>, eltypeB = #nvvm.mma_type<s32>}> : (i32, i32, i32, i32, i32, f64) -> !llvm.struct<(f32, f32, f32)>
  return
}

// -----

func.func @f(%i32: i32) {
  // expected-error @+1 {{expected destination type is a structure of 8 elements of type 'i32'}}
  %0 = "nvvm.wmma.mma"(%i32, %i32, %i32, %i32, %i32, %i32, %i32, %i32, %i32, %i32, %i32, %i32) <{m = 16 : i32, n = 16 : i32, k = 16 : i32, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<row>, eltypeA = #nvvm.mma_type<s8>, eltypeB = #nvvm.mma_type<s32>}> : (i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> !llvm.struct<(f32, f32, f32)>
  return
}

// -----

func.func @f(%i32: i32, %f32: f32) {
  // expected-error @+1 {{expected argument 5 to be of type 'i32'}}
  %0 = "nvvm.wmma.mma"(%i32, %i32, %i32, %i32, %i32, %f32, %f32, %f32, %f32, %f32, %f32, %f32, %f32) <{m = 8 : i32, n = 32 : i32, k = 16 : i32, layoutA = #nvvm.mma_layout<col>, layoutB = #nvvm.mma_layout<col>, eltypeA = #nvvm.mma_type<s8>, eltypeB = #nvvm.mma_type<s32>}> : (i32, i32, i32, i32, i32, f32, f32, f32, f32, f32, f32, f32, f32) -> !llvm.struct<(f32, f32, f32)>
  return
}

// -----

func.func @f(%ptr: !llvm.ptr, %i32: i32) {
  // expected-error @+1 {{invalid attribute combination}}
  "nvvm.wmma.store"(%ptr, %i32, %i32) <{m = 8 : i32, n = 8 : i32, k = 4 : i32, layout = #nvvm.mma_layout<col>, eltype = #nvvm.mma_type<f32>}> : (!llvm.ptr, i32, i32) -> ()
  return
}

// -----

func.func @f(%ptr5: !llvm.ptr<5>, %i32: i32) {
  // expected-error @+1 {{expected operands to be a source pointer in memory space 0, 1, 3}}
  "nvvm.wmma.store"(%ptr5, %i32, %i32) <{m = 16 : i32, n = 16 : i32, k = 8 : i32, layout = #nvvm.mma_layout<row>, eltype = #nvvm.mma_type<u8>}> : (!llvm.ptr<5>, i32, i32) -> ()
  return
}

// -----

func.func @f(%ptr: !llvm.ptr, %i32: i32) {
  // expected-error @+1 {{expected 4 data operands}}
  "nvvm.wmma.store"(%ptr, %i32, %i32) <{m = 32 : i32, n = 8 : i32, k = 16 : i32, layout = #nvvm.mma_layout<row>, eltype = #nvvm.mma_type<f16>}> : (!llvm.ptr, i32, i32) -> ()
  return
}

// -----

func.func @f(%ptr: !llvm.ptr, %i32: i32) {
  // expected-error @+1 {{expected data operands of type 'f64'}}
  "nvvm.wmma.store"(%ptr, %i32, %i32, %i32) <{m = 8 : i32, n = 8 : i32, k = 4 : i32, layout = #nvvm.mma_layout<row>, eltype = #nvvm.mma_type<f64>}> : (!llvm.ptr, i32, i32, i32) -> ()
  return
}

// -----

func.func @f(%ptr3: !llvm.ptr<3>) {
  // expected-error @+1 {{1, 2 or 4 for 8x8}}
  %0 = nvvm.ldmatrix %ptr3 {num = 3 : i32, eltType = #nvvm.ld_st_matrix_elt_type<b16>, layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>} : (!llvm.ptr<3>) -> i32
  return
}

// -----

func.func @f(%ptr3: !llvm.ptr<3>) {
  // expected-error @+1 {{1, 2 or 4 for 8x16}}
  %0 = nvvm.ldmatrix %ptr3 {num = 8 : i32, eltType = #nvvm.ld_st_matrix_elt_type<b8>, layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 16>} : (!llvm.ptr<3>) -> i32
  return
}

// -----

func.func @f(%ptr3: !llvm.ptr<3>) {
  // expected-error @+1 {{to be row for 8x16}}
  %0 = nvvm.ldmatrix %ptr3 {num = 1 : i32, eltType = #nvvm.ld_st_matrix_elt_type<b8>, layout = #nvvm.mma_layout<col>, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 16>} : (!llvm.ptr<3>) -> i32
  return
}

// -----

func.func @f(%ptr3: !llvm.ptr<3>) {
  // expected-error @+1 {{to be col for 16x16}}
  %0 = nvvm.ldmatrix %ptr3 {num = 1 : i32, eltType = #nvvm.ld_st_matrix_elt_type<b8>, layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 16, n = 16>} : (!llvm.ptr<3>) -> i32
  return
}

// -----

func.func @f(%ptr3: !llvm.ptr<3>, %i32: i32) {
  // expected-error @+1 {{B16 for 8x8}}
  nvvm.stmatrix %ptr3, %i32 {eltType = #nvvm.ld_st_matrix_elt_type<b8>, layout = #nvvm.mma_layout<row>, shape = #nvvm.ld_st_matrix_shape<m = 8, n = 8>} : !llvm.ptr<3>, i32
  return
}

// -----

func.func @f(%ptr3: !llvm.ptr<3>, %i32: i32) {
  // expected-error @+1 {{B8 for 16x8}}
  nvvm.stmatrix %ptr3, %i32 {eltType = #nvvm.ld_st_matrix_elt_type<b16>, layout = #nvvm.mma_layout<col>, shape = #nvvm.ld_st_matrix_shape<m = 16, n = 8>} : !llvm.ptr<3>, i32
  return
}

// -----

func.func @f(%i64: i64, %acc20_i32: !llvm.struct<(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32)>) {
  // expected-error @+1 {{n is set to 40}}
  %0 = nvvm.wgmma.mma_async %i64, %i64, %acc20_i32, <m = 64, n = 40, k = 32>, D[<s32>, <one>], A[<s8>, <one>, <row>], B[<u8>, <one>, <col>] : !llvm.struct<(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32)> -> !llvm.struct<(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32)>
  return
}
