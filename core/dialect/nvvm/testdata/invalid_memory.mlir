func.func @f(%ptr3: !llvm.ptr<3>, %ptr1: !llvm.ptr<1>, %i32: i32, %i16: i16) {
  // expected-error @+1 {{Multicast is not supported with shared::cta mode.}}
  "nvvm.cp.async.bulk.shared.cluster.global"(%ptr3, %ptr1, %ptr3, %i32, %i16) <{operandSegmentSizes = array<i32: 1, 1, 1, 1, 1, 0>}> : (!llvm.ptr<3>, !llvm.ptr<1>, !llvm.ptr<3>, i32, i16) -> ()
  return
}

// -----

func.func @f(%ptr: !llvm.ptr, %ptr3: !llvm.ptr<3>, %i32: i32, %i64: i64, %i1: i1) {
  // expected-error @+1 {{Inline-ptx lowering unsupported with L2 cache-hint.}}
  "nvvm.cp.async.bulk.tensor.global.shared.cta"(%ptr, %ptr3, %i32, %i64, %i1) <{operandSegmentSizes = array<i32: 1, 1, 1, 1, 1>}> : (!llvm.ptr, !llvm.ptr<3>, i32, i64, i1) -> ()
  return
}

// -----

func.func @f(%ptr: !llvm.ptr, %ptr3: !llvm.ptr<3>, %i32: i32, %i1: i1) {
  // expected-error @+1 {{Inline-ptx lowering supported only for Tile mode.}}
  "nvvm.cp.async.bulk.tensor.global.shared.cta"(%ptr, %ptr3, %i32, %i32, %i1) <{mode = #nvvm.tma_store_mode<im2col>, operandSegmentSizes = array<i32: 1, 1, 2, 0, 1>}> : (!llvm.ptr, !llvm.ptr<3>, i32, i32, i1) -> ()
  return
}

// -----

func.func @f(%ptr: !llvm.ptr, %ptr3: !llvm.ptr<3>) {
  // expected-error @+1 {{expects coordinates between 1 to 5 dimension}}
  "nvvm.cp.async.bulk.tensor.global.shared.cta"(%ptr, %ptr3) <{operandSegmentSizes = array<i32: 1, 1, 0, 0, 0>}> : (!llvm.ptr, !llvm.ptr<3>) -> ()
  return
}

// -----

func.func @f(%ptr: !llvm.ptr, %ptr3: !llvm.ptr<3>) {
  // expected-error @+1 {{Scatter4 mode expects 5 coordinates}}
  "nvvm.cp.async.bulk.tensor.global.shared.cta"(%ptr, %ptr3) <{mode = #nvvm.tma_store_mode<tile_scatter4>, operandSegmentSizes = array<i32: 1, 1, 0, 0, 0>}> : (!llvm.ptr, !llvm.ptr<3>) -> ()
  return
}

// -----

func.func @f(%ptr: !llvm.ptr, %ptr3: !llvm.ptr<3>, %i32: i32) {
  // expected-error @+1 {{to use im2col mode, the tensor has to be at least 3-dimensional}}
  "nvvm.cp.async.bulk.tensor.global.shared.cta"(%ptr, %ptr3, %i32) <{mode = #nvvm.tma_store_mode<im2col>, operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>}> : (!llvm.ptr, !llvm.ptr<3>, i32) -> ()
  return
}

// -----

func.func @f(%ptr: !llvm.ptr) {
  // expected-error @+1 {{expects coordinates between 1 to 5 dimension}}
  "nvvm.cp.async.bulk.tensor.prefetch"(%ptr) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>}> : (!llvm.ptr) -> ()
  return
}

// -----

func.func @f(%ptr: !llvm.ptr, %i32: i32, %i64: i64) {
  // expected-error @+1 {{Gather4 mode expects 5 coordinates}}
  "nvvm.cp.async.bulk.tensor.prefetch"(%ptr, %i32, %i64) <{mode = #nvvm.tma_load_mode<tile_gather4>, operandSegmentSizes = array<i32: 1, 1, 0, 1>}> : (!llvm.ptr, i32, i64) -> ()
  return
}

// -----

func.func @f(%ptr: !llvm.ptr, %i32: i32, %i16: i16) {
  // expected-error @+1 {{im2col offsets expected 0 (provided 3)}}
  "nvvm.cp.async.bulk.tensor.prefetch"(%ptr, %i32, %i16, %i16, %i16) <{operandSegmentSizes = array<i32: 1, 1, 3, 0>}> : (!llvm.ptr, i32, i16, i16, i16) -> ()
  return
}

// -----

func.func @f(%ptr: !llvm.ptr, %i32: i32) {
  // expected-error @+1 {{to use im2col mode, the tensor has to be at least 3-dimensional}}
  "nvvm.cp.async.bulk.tensor.prefetch"(%ptr, %i32) <{mode = #nvvm.tma_load_mode<im2col>, operandSegmentSizes = array<i32: 1, 1, 0, 0>}> : (!llvm.ptr, i32) -> ()
  return
}

// -----

func.func @f(%ptr: !llvm.ptr, %i32: i32, %i64: i64) {
  // expected-error @+1 {{to use im2col_w mode, the tensor has to be at least 3-dimensional}}
  "nvvm.cp.async.bulk.tensor.prefetch"(%ptr, %i32, %i64) <{mode = #nvvm.tma_load_mode<im2col_w>, operandSegmentSizes = array<i32: 1, 1, 0, 1>}> : (!llvm.ptr, i32, i64) -> ()
  return
}

// -----

func.func @f(%ptr: !llvm.ptr, %i32: i32) {
  // expected-error @+1 {{to use im2col_w_128 mode, the tensor has to be at least 3-dimensional}}
  "nvvm.cp.async.bulk.tensor.prefetch"(%ptr, %i32) <{mode = #nvvm.tma_load_mode<im2col_w_128>, operandSegmentSizes = array<i32: 1, 1, 0, 0>}> : (!llvm.ptr, i32) -> ()
  return
}

// -----

func.func @f(%ptr7: !llvm.ptr<7>, %ptr3: !llvm.ptr<3>) {
  // expected-error @+1 {{expects coordinates between 1 to 5 dimension}}
  "nvvm.cp.async.bulk.tensor.reduce"(%ptr7, %ptr3) <{redKind = #nvvm.tma_redux_kind<add>, operandSegmentSizes = array<i32: 1, 1, 0, 0>}> : (!llvm.ptr<7>, !llvm.ptr<3>) -> ()
  return
}

// -----

func.func @f(%ptr7: !llvm.ptr<7>, %ptr3: !llvm.ptr<3>, %i64: i64) {
  // expected-error @+1 {{Scatter mode unsupported for CpAsyncBulkTensorReduceOp}}
  "nvvm.cp.async.bulk.tensor.reduce"(%ptr7, %ptr3, %i64) <{redKind = #nvvm.tma_redux_kind<add>, mode = #nvvm.tma_store_mode<tile_scatter4>, operandSegmentSizes = array<i32: 1, 1, 0, 1>}> : (!llvm.ptr<7>, !llvm.ptr<3>, i64) -> ()
  return
}

// -----

func.func @f(%ptr4: !llvm.ptr<4>, %ptr3: !llvm.ptr<3>, %i32: i32) {
  // expected-error @+1 {{to use im2col mode, the tensor has to be at least 3-dimensional}}
  "nvvm.cp.async.bulk.tensor.reduce"(%ptr4, %ptr3, %i32) <{redKind = #nvvm.tma_redux_kind<add>, mode = #nvvm.tma_store_mode<im2col>, operandSegmentSizes = array<i32: 1, 1, 1, 0>}> : (!llvm.ptr<4>, !llvm.ptr<3>, i32) -> ()
  return
}

// -----

func.func @f(%ptr3: !llvm.ptr<3>, %ptr: !llvm.ptr, %i32: i32, %i1: i1) {
  // expected-error @+1 {{Predicate is supported only for shared::cluster mode.}}
  "nvvm.cp.async.bulk.tensor.shared.cluster.global"(%ptr3, %ptr, %i32, %i32, %i32, %i32, %i32, %ptr3, %i1) <{isCTAOnly = true, operandSegmentSizes = array<i32: 1, 1, 5, 1, 0, 0, 0, 1>}> : (!llvm.ptr<3>, !llvm.ptr, i32, i32, i32, i32, i32, !llvm.ptr<3>, i1) -> ()
  return
}

// -----

func.func @f(%ptr3: !llvm.ptr<3>, %ptr: !llvm.ptr) {
  // expected-error @+1 {{Shared::cluster destination requires address-space 7.}}
  "nvvm.cp.async.bulk.tensor.shared.cluster.global"(%ptr3, %ptr, %ptr3) <{operandSegmentSizes = array<i32: 1, 1, 0, 1, 0, 0, 0, 0>}> : (!llvm.ptr<3>, !llvm.ptr, !llvm.ptr<3>) -> ()
  return
}

// -----

func.func @f(%ptr3: !llvm.ptr<3>, %ptr: !llvm.ptr, %i16: i16, %i64: i64, %i1: i1) {
  // expected-error @+1 {{Predicate is supported only for Tile and Im2col modes.}}
  "nvvm.cp.async.bulk.tensor.shared.cluster.global"(%ptr3, %ptr, %ptr3, %i16, %i64, %i1) <{mode = #nvvm.tma_load_mode<im2col_w>, isCTAOnly = false, group = #nvvm.cta_group<cta_1>, operandSegmentSizes = array<i32: 1, 1, 0, 1, 0, 1, 1, 1>}> : (!llvm.ptr<3>, !llvm.ptr, !llvm.ptr<3>, i16, i64, i1) -> ()
  return
}

// -----

func.func @f(%ptr7: !llvm.ptr<7>, %ptr: !llvm.ptr, %ptr3: !llvm.ptr<3>) {
  // expected-error @+1 {{expects coordinates between 1 to 5 dimension}}
  "nvvm.cp.async.bulk.tensor.shared.cluster.global"(%ptr7, %ptr, %ptr3) <{operandSegmentSizes = array<i32: 1, 1, 0, 1, 0, 0, 0, 0>}> : (!llvm.ptr<7>, !llvm.ptr, !llvm.ptr<3>) -> ()
  return
}

// -----

func.func @f(%ptr3: !llvm.ptr<3>, %ptr: !llvm.ptr, %i32: i32, %i16: i16) {
  // expected-error @+1 {{Multicast is not supported with shared::cta mode.}}
  "nvvm.cp.async.bulk.tensor.shared.cluster.global"(%ptr3, %ptr, %i32, %i32, %i32, %ptr3, %i16) <{mode = #nvvm.tma_load_mode<im2col>, isCTAOnly = true, operandSegmentSizes = array<i32: 1, 1, 3, 1, 0, 1, 0, 0>}> : (!llvm.ptr<3>, !llvm.ptr, i32, i32, i32, !llvm.ptr<3>, i16) -> ()
  return
}

// -----

func.func @f(%ptr7: !llvm.ptr<7>, %ptr: !llvm.ptr, %i32: i32, %ptr3: !llvm.ptr<3>, %i16: i16) {
  // expected-error @+1 {{Gather4 mode expects 5 coordinates}}
  "nvvm.cp.async.bulk.tensor.shared.cluster.global"(%ptr7, %ptr, %i32, %i32, %ptr3, %i16) <{mode = #nvvm.tma_load_mode<tile_gather4>, operandSegmentSizes = array<i32: 1, 1, 2, 1, 1, 0, 0, 0>}> : (!llvm.ptr<7>, !llvm.ptr, i32, i32, !llvm.ptr<3>, i16) -> ()
  return
}

// -----

func.func @f(%ptr7: !llvm.ptr<7>, %ptr: !llvm.ptr, %i32: i32, %ptr3: !llvm.ptr<3>, %i16: i16, %i64: i64, %i1: i1) {
  // expected-error @+1 {{im2col offsets expected 0 (provided 2)}}
  "nvvm.cp.async.bulk.tensor.shared.cluster.global"(%ptr7, %ptr, %i32, %ptr3, %i16, %i16, %i16, %i64, %i1) <{operandSegmentSizes = array<i32: 1, 1, 1, 1, 2, 1, 1, 1>}> : (!llvm.ptr<7>, !llvm.ptr, i32, !llvm.ptr<3>, i16, i16, i16, i64, i1) -> ()
  return
}

// -----

func.func @f(%ptr7: !llvm.ptr<7>, %ptr: !llvm.ptr, %i32: i32, %ptr3: !llvm.ptr<3>) {
  // expected-error @+1 {{Shared::cta destination requires address-space 3.}}
  "nvvm.cp.async.bulk.tensor.shared.cluster.global"(%ptr7, %ptr, %i32, %i32, %i32, %ptr3) <{mode = #nvvm.tma_load_mode<tile>, isCTAOnly = true, operandSegmentSizes = array<i32: 1, 1, 3, 1, 0, 0, 0, 0>}> : (!llvm.ptr<7>, !llvm.ptr, i32, i32, i32, !llvm.ptr<3>) -> ()
  return
}

// -----

func.func @f(%ptr7: !llvm.ptr<7>, %ptr: !llvm.ptr, %i32: i32, %ptr3: !llvm.ptr<3>, %i1: i1) {
  // expected-error @+1 {{to use im2col mode, the tensor has to be at least 3-dimensional}}
  "nvvm.cp.async.bulk.tensor.shared.cluster.global"(%ptr7, %ptr, %i32, %ptr3, %i1) <{mode = #nvvm.tma_load_mode<im2col>, operandSegmentSizes = array<i32: 1, 1, 1, 1, 0, 0, 0, 1>}> : (!llvm.ptr<7>, !llvm.ptr, i32, !llvm.ptr<3>, i1) -> ()
  return
}

// -----

func.func @f(%ptr7: !llvm.ptr<7>, %ptr: !llvm.ptr, %i32: i32, %ptr3: !llvm.ptr<3>) {
  // expected-error @+1 {{to use im2col_w mode, the tensor has to be at least 3-dimensional}}
  "nvvm.cp.async.bulk.tensor.shared.cluster.global"(%ptr7, %ptr, %i32, %i32, %ptr3) <{mode = #nvvm.tma_load_mode<im2col_w>, operandSegmentSizes = array<i32: 1, 1, 2, 1, 0, 0, 0, 0>}> : (!llvm.ptr<7>, !llvm.ptr, i32, i32, !llvm.ptr<3>) -> ()
  return
}

// -----

func.func @f(%ptr3: !llvm.ptr<3>, %ptr: !llvm.ptr, %i32: i32, %i64: i64) {
  // expected-error @+1 {{CTAGroup is not supported with shared::cta mode.}}
  "nvvm.cp.async.bulk.tensor.shared.cluster.global"(%ptr3, %ptr, %i32, %i32, %i32, %ptr3, %i64) <{isCTAOnly = true, group = #nvvm.cta_group<cta_1>, operandSegmentSizes = array<i32: 1, 1, 3, 1, 0, 0, 1, 0>}> : (!llvm.ptr<3>, !llvm.ptr, i32, i32, i32, !llvm.ptr<3>, i64) -> ()
  return
}

// -----

func.func @f(%ptr7: !llvm.ptr<7>, %ptr: !llvm.ptr, %i32: i32, %ptr3: !llvm.ptr<3>) {
  // expected-error @+1 {{to use im2col_w_128 mode, the tensor has to be at least 3-dimensional}}
  "nvvm.cp.async.bulk.tensor.shared.cluster.global"(%ptr7, %ptr, %i32, %i32, %ptr3) <{mode = #nvvm.tma_load_mode<im2col_w_128>, group = #nvvm.cta_group<cta_1>, operandSegmentSizes = array<i32: 1, 1, 2, 1, 0, 0, 0, 0>}> : (!llvm.ptr<7>, !llvm.ptr, i32, i32, !llvm.ptr<3>) -> ()
  return
}

// -----

func.func @f(%ptr3: !llvm.ptr<3>, %ptr1: !llvm.ptr<1>) {
  // expected-error @+1 {{expected byte size to be either 4, 8 or 16.}}
  "nvvm.cp.async.shared.global"(%ptr3, %ptr1) <{size = 1 : i32, modifier = #nvvm<load_cache_modifier cg>}> : (!llvm.ptr<3>, !llvm.ptr<1>) -> ()
  return
}

// -----

func.func @f(%ptr3: !llvm.ptr<3>, %ptr1: !llvm.ptr<1>) {
  // expected-error @+1 {{Only CG and CA cache modifiers are supported.}}
  "nvvm.cp.async.shared.global"(%ptr3, %ptr1) <{size = 4 : i32, modifier = #nvvm<load_cache_modifier cs>}> : (!llvm.ptr<3>, !llvm.ptr<1>) -> ()
  return
}

// -----

func.func @f(%ptr3: !llvm.ptr<3>, %ptr1: !llvm.ptr<1>) {
  // expected-error @+1 {{CG cache modifier is only support for 16 bytes copy.}}
  "nvvm.cp.async.shared.global"(%ptr3, %ptr1) <{size = 8 : i32, modifier = #nvvm<load_cache_modifier cg>}> : (!llvm.ptr<3>, !llvm.ptr<1>) -> ()
  return
}

// -----

func.func @f(%ptr: !llvm.ptr) {
  // expected-error @+1 {{requires specification of either cache level or tensormap}}
  "nvvm.prefetch"(%ptr) : (!llvm.ptr) -> ()
  return
}

// -----

func.func @f(%ptr4: !llvm.ptr<4>) {
  // expected-error @+1 {{cannot specify both tensormap and cache level}}
  "nvvm.prefetch"(%ptr4) <{cacheLevel = #nvvm<prefetch_cache_level L1>, tensormap}> : (!llvm.ptr<4>) -> ()
  return
}

// -----

func.func @f(%ptr1: !llvm.ptr<1>) {
  // expected-error @+1 {{prefetch tensormap requires a generic or constant pointer}}
  "nvvm.prefetch"(%ptr1) <{tensormap}> : (!llvm.ptr<1>) -> ()
  return
}

// -----

func.func @f(%ptr: !llvm.ptr, %i1: i1) {
  // expected-error @+1 {{unsupported cache level, the only supported uniform cache level is L1}}
  "nvvm.prefetch"(%ptr, %i1) <{cacheLevel = #nvvm<prefetch_cache_level L2>, uniform}> : (!llvm.ptr, i1) -> ()
  return
}

// -----

func.func @f(%ptr4: !llvm.ptr<4>) {
  // expected-error @+1 {{prefetch tensormap does not support eviction priority}}
  "nvvm.prefetch"(%ptr4) <{evictPriority = #nvvm<cache_eviction_priority evict_last>, tensormap}> : (!llvm.ptr<4>) -> ()
  return
}

// -----

func.func @f(%ptr4: !llvm.ptr<4>) {
  // expected-error @+1 {{prefetch to cache level requires a generic, global, or local pointer}}
  "nvvm.prefetch"(%ptr4) <{cacheLevel = #nvvm<prefetch_cache_level L1>, uniform}> : (!llvm.ptr<4>) -> ()
  return
}

// -----

func.func @f(%ptr: !llvm.ptr, %i1: i1) {
  // expected-error @+1 {{predicate supported only on prefetch tensormap}}
  "nvvm.prefetch"(%ptr, %i1) <{cacheLevel = #nvvm<prefetch_cache_level L1>}> : (!llvm.ptr, i1) -> ()
  return
}

// -----

func.func @f(%ptr1: !llvm.ptr<1>, %i1: i1) {
  // expected-error @+1 {{prefetch to uniform cache requires a generic pointer}}
  "nvvm.prefetch"(%ptr1, %i1) <{cacheLevel = #nvvm<prefetch_cache_level L1>, uniform}> : (!llvm.ptr<1>, i1) -> ()
  return
}

// -----

func.func @f(%ptr1: !llvm.ptr<1>) {
  // expected-error @+1 {{unsupported cache eviction priority, only evict_last and evict_normal are supported}}
  "nvvm.prefetch"(%ptr1) <{cacheLevel = #nvvm<prefetch_cache_level L2>, evictPriority = #nvvm<cache_eviction_priority evict_unchanged>}> : (!llvm.ptr<1>) -> ()
  return
}

// -----

func.func @f(%ptr1: !llvm.ptr<1>) {
  // expected-error @+1 {{cache eviction priority supported only for cache level L2}}
  "nvvm.prefetch"(%ptr1) <{cacheLevel = #nvvm<prefetch_cache_level L1>, evictPriority = #nvvm<cache_eviction_priority evict_unchanged>}> : (!llvm.ptr<1>) -> ()
  return
}

// -----

func.func @f(%ptr4: !llvm.ptr<4>) {
  // expected-error @+1 {{in_param_space can only be specified for a generic pointer}}
  "nvvm.prefetch"(%ptr4) <{tensormap, in_param_space}> : (!llvm.ptr<4>) -> ()
  return
}

// -----

func.func @f(%ptr: !llvm.ptr) {
  // expected-error @+1 {{cache eviction priority requires a global pointer}}
  "nvvm.prefetch"(%ptr) <{cacheLevel = #nvvm<prefetch_cache_level L2>, evictPriority = #nvvm<cache_eviction_priority evict_unchanged>}> : (!llvm.ptr) -> ()
  return
}

// -----

func.func @f(%ptr: !llvm.ptr, %i64: i64) {
  // expected-error @+1 {{only 0 is supported for initVal, got 8}}
  "nvvm.st.bulk"(%ptr, %i64) <{initVal = 8 : i64}> : (!llvm.ptr, i64) -> ()
  return
}

// -----

func.func @f(%ptr6: !llvm.ptr<6>, %i64: i64) {
  // expected-error @+1 {{Invalid multicast type for tcgen05.cp Op}}
  "nvvm.tcgen05.cp"(%ptr6, %i64) <{shape = #nvvm.tcgen05_cp_shape<shape_4x256b>, multicast = #nvvm.tcgen05_cp_multicast<warpx2_01_23>, srcFormat = #nvvm.tcgen05_cp_src_fmt<b4x16_p64>}> : (!llvm.ptr<6>, i64) -> ()
  return
}

// -----

func.func @f(%ptr6: !llvm.ptr<6>, %i64: i64) {
  // expected-error @+1 {{Shape 32x128b requires multicast warpx4 for tcgen05.cp Op}}
  "nvvm.tcgen05.cp"(%ptr6, %i64) <{shape = #nvvm.tcgen05_cp_shape<shape_32x128b>}> : (!llvm.ptr<6>, i64) -> ()
  return
}

// -----

func.func @f(%ptr6: !llvm.ptr<6>, %i64: i64) {
  // expected-error @+1 {{Shape 64x128b requires multicast warpx2_01_23 or warpx2_02_13 for tcgen05.cp Op}}
  "nvvm.tcgen05.cp"(%ptr6, %i64) <{shape = #nvvm.tcgen05_cp_shape<shape_64x128b>, group = #nvvm.cta_group<cta_2>}> : (!llvm.ptr<6>, i64) -> ()
  return
}

// -----

func.func @f(%ptr6: !llvm.ptr<6>, %i64: i64) {
  // expected-error @+1 {{offset argument is only supported for shape 16x32bx2}}
  %0 = "nvvm.tcgen05.ld"(%ptr6, %i64) <{shape = #nvvm.tcgen05_ldst_shape<shape_32x32b>}> : (!llvm.ptr<6>, i64) -> vector<128xi32>
  return
}

// -----

func.func @f(%ptr6: !llvm.ptr<6>) {
  // expected-error @+1 {{shape 16x32bx2 requires offset argument}}
  %0 = "nvvm.tcgen05.ld"(%ptr6) <{shape = #nvvm.tcgen05_ldst_shape<shape_16x32bx2>}> : (!llvm.ptr<6>) -> i32
  return
}

// -----

func.func @f(%ptr6: !llvm.ptr<6>, %i64: i64) {
  // expected-error @+2 {{offset argument is only supported for shape 16x32bx2}}
  // expected-error @+1 {{invalid result type length 1 for shape shape_16x128b in tcgen05.ld Op}}
  %0 = "nvvm.tcgen05.ld"(%ptr6, %i64) <{shape = #nvvm.tcgen05_ldst_shape<shape_16x128b>}> : (!llvm.ptr<6>, i64) -> i32
  return
}

// -----

func.func @f(%ptr6: !llvm.ptr<6>) {
  // expected-error @+1 {{invalid result type length 1 for shape shape_16x256b in tcgen05.ld Op}}
  %0 = "nvvm.tcgen05.ld"(%ptr6) <{shape = #nvvm.tcgen05_ldst_shape<shape_16x256b>}> : (!llvm.ptr<6>) -> i32
  return
}

// -----

func.func @f(%ptr6: !llvm.ptr<6>, %i64: i64, %i32: i32, %i1: i1, %v4xi32: vector<4xi32>) {
  // expected-error @+1 {{Disable Output Lane of length 4 is incompatible with CtaGroupAttr}}
  "nvvm.tcgen05.mma"(%ptr6, %ptr6, %i64, %i32, %i1, %i64, %v4xi32) <{kind = #nvvm.tcgen05_mma_kind<tf32>, ctaGroup = #nvvm.cta_group<cta_2>, operandSegmentSizes = array<i32: 1, 1, 1, 1, 1, 1, 1>}> : (!llvm.ptr<6>, !llvm.ptr<6>, i64, i32, i1, i64, vector<4xi32>) -> ()
  return
}

// -----

func.func @f(%ptr6: !llvm.ptr<6>, %i64: i64, %i32: i32, %i1: i1) {
  // expected-error @+1 {{A-shift can be applied only when matrix A is in tensor memory}}
  "nvvm.tcgen05.mma"(%ptr6, %i64, %i64, %i32, %i1) <{kind = #nvvm.tcgen05_mma_kind<i8>, ctaGroup = #nvvm.cta_group<cta_1>, aShift, operandSegmentSizes = array<i32: 1, 1, 1, 1, 1, 0, 0>}> : (!llvm.ptr<6>, i64, i64, i32, i1) -> ()
  return
}

// -----

func.func @f(%ptr6: !llvm.ptr<6>, %i64: i64, %i32: i32, %i1: i1) {
  // expected-error @+1 {{Cannot use collector buffer operation fill or use with ashift}}
  "nvvm.tcgen05.mma"(%ptr6, %ptr6, %i64, %i32, %i1) <{kind = #nvvm.tcgen05_mma_kind<f16>, ctaGroup = #nvvm.cta_group<cta_2>, collectorOp = #nvvm.tcgen05_mma_collectorop<fill>, aShift, operandSegmentSizes = array<i32: 1, 1, 1, 1, 1, 0, 0>}> : (!llvm.ptr<6>, !llvm.ptr<6>, i64, i32, i1) -> ()
  return
}

// -----

func.func @f(%ptr6: !llvm.ptr<6>, %i64: i64, %i32: i32, %i1: i1) {
  // expected-error @+1 {{mxf4nvf4 requires block scale attribute}}
  "nvvm.tcgen05.mma.block_scale"(%ptr6, %i64, %i64, %i32, %i1, %ptr6, %ptr6) <{kind = #nvvm.block_scale_kind<mxf4nvf4>, ctaGroup = #nvvm.cta_group<cta_1>}> : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>) -> ()
  return
}

// -----

func.func @f(%ptr6: !llvm.ptr<6>, %i64: i64, %i32: i32, %i1: i1) {
  // expected-error @+1 {{mxf8f6f4 kind does not support block16 attribute}}
  "nvvm.tcgen05.mma.block_scale"(%ptr6, %i64, %i64, %i32, %i1, %ptr6, %ptr6) <{kind = #nvvm.block_scale_kind<mxf8f6f4>, ctaGroup = #nvvm.cta_group<cta_1>, blockScale = #nvvm.tcgen05_mma_block_scale<block16>}> : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>) -> ()
  return
}

// -----

func.func @f(%ptr6: !llvm.ptr<6>, %i64: i64, %i32: i32, %i1: i1) {
  // expected-error @+1 {{mxf4 kind does not support block16 attribute}}
  "nvvm.tcgen05.mma.block_scale"(%ptr6, %i64, %i64, %i32, %i1, %ptr6, %ptr6) <{kind = #nvvm.block_scale_kind<mxf4>, ctaGroup = #nvvm.cta_group<cta_2>, blockScale = #nvvm.tcgen05_mma_block_scale<block16>}> : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>) -> ()
  return
}

// -----

func.func @f(%ptr6: !llvm.ptr<6>, %i64: i64, %i32: i32, %i1: i1, %v8xi32: vector<8xi32>) {
  // expected-error @+1 {{Disable Output Lane of length 8 is incompatible with CtaGroupAttr}}
  "nvvm.tcgen05.mma.sp"(%ptr6, %i64, %i64, %i32, %i1, %ptr6, %i64, %v8xi32) <{kind = #nvvm.tcgen05_mma_kind<tf32>, ctaGroup = #nvvm.cta_group<cta_1>, aShift, operandSegmentSizes = array<i32: 1, 1, 1, 1, 1, 1, 1, 1>}> : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, i64, vector<8xi32>) -> ()
  return
}

// -----

func.func @f(%ptr6: !llvm.ptr<6>, %i64: i64, %i32: i32, %i1: i1) {
  // expected-error @+1 {{A-shift can be applied only when matrix A is in tensor memory}}
  "nvvm.tcgen05.mma.sp"(%ptr6, %i64, %i64, %i32, %i1, %ptr6) <{kind = #nvvm.tcgen05_mma_kind<i8>, ctaGroup = #nvvm.cta_group<cta_1>, aShift, operandSegmentSizes = array<i32: 1, 1, 1, 1, 1, 1, 0, 0>}> : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>) -> ()
  return
}

// -----

func.func @f(%ptr6: !llvm.ptr<6>, %i64: i64, %i32: i32, %i1: i1) {
  // expected-error @+1 {{Cannot use collector buffer operation fill or use with ashift}}
  "nvvm.tcgen05.mma.sp"(%ptr6, %ptr6, %i64, %i32, %i1, %ptr6) <{kind = #nvvm.tcgen05_mma_kind<tf32>, ctaGroup = #nvvm.cta_group<cta_1>, collectorOp = #nvvm.tcgen05_mma_collectorop<fill>, aShift, operandSegmentSizes = array<i32: 1, 1, 1, 1, 1, 1, 0, 0>}> : (!llvm.ptr<6>, !llvm.ptr<6>, i64, i32, i1, !llvm.ptr<6>) -> ()
  return
}

// -----

func.func @f(%ptr6: !llvm.ptr<6>, %i64: i64, %i32: i32, %i1: i1) {
  // expected-error @+1 {{mxf4nvf4 requires block scale attribute}}
  "nvvm.tcgen05.mma.sp.block_scale"(%ptr6, %i64, %i64, %i32, %i1, %ptr6, %ptr6, %ptr6) <{kind = #nvvm.block_scale_kind<mxf4nvf4>, ctaGroup = #nvvm.cta_group<cta_2>}> : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>, !llvm.ptr<6>) -> ()
  return
}

// -----

func.func @f(%ptr6: !llvm.ptr<6>, %i64: i64, %i32: i32, %i1: i1) {
  // expected-error @+1 {{mxf8f6f4 kind does not support block16 attribute}}
  "nvvm.tcgen05.mma.sp.block_scale"(%ptr6, %i64, %i64, %i32, %i1, %ptr6, %ptr6, %ptr6) <{kind = #nvvm.block_scale_kind<mxf8f6f4>, ctaGroup = #nvvm.cta_group<cta_2>, blockScale = #nvvm.tcgen05_mma_block_scale<block16>}> : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>, !llvm.ptr<6>) -> ()
  return
}

// -----

func.func @f(%ptr6: !llvm.ptr<6>, %i64: i64, %i32: i32, %i1: i1) {
  // expected-error @+1 {{mxf4 kind does not support block16 attribute}}
  "nvvm.tcgen05.mma.sp.block_scale"(%ptr6, %i64, %i64, %i32, %i1, %ptr6, %ptr6, %ptr6) <{kind = #nvvm.block_scale_kind<mxf4>, ctaGroup = #nvvm.cta_group<cta_2>, blockScale = #nvvm.tcgen05_mma_block_scale<block16>}> : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>, !llvm.ptr<6>) -> ()
  return
}

// -----

func.func @f(%ptr6: !llvm.ptr<6>, %i32: i32) {
  // expected-error @+1 {{shape 16x32bx2 requires offset argument}}
  "nvvm.tcgen05.st"(%ptr6, %i32) <{shape = #nvvm.tcgen05_ldst_shape<shape_16x32bx2>}> : (!llvm.ptr<6>, i32) -> ()
  return
}

// -----

func.func @f(%ptr6: !llvm.ptr<6>, %i32: i32) {
  // expected-error @+1 {{invalid input length 1 for shape shape_16x256b in tcgen05.st Op}}
  "nvvm.tcgen05.st"(%ptr6, %i32) <{unpack, shape = #nvvm.tcgen05_ldst_shape<shape_16x256b>}> : (!llvm.ptr<6>, i32) -> ()
  return
}
