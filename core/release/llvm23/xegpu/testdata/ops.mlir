// flags: --llvm=23

#lanes = #xegpu.layout<lane_layout = [1, 16], lane_data = [1, 1]>
#groups = #xegpu.layout<sg_layout = [2, 2], sg_data = [16, 32], inst_data = [8, 16], lane_layout = [1, 16], lane_data = [1, 1]>

func.func @blocks(%m: memref<64x96xf16>, %batch: memref<3x64x96xf8E5M2>, %shared: memref<256xf32, 3>, %address: ui64, %i: index) {
  %t = xegpu.create_nd_tdesc %m : memref<64x96xf16> -> !xegpu.tensor_desc<8x16xf16>
  %raw = xegpu.create_nd_tdesc %address, shape : [%i, 96], strides : [%i, 1] : ui64 -> !xegpu.tensor_desc<32x64xf16, #groups>
  %slm = xegpu.create_nd_tdesc %shared : memref<256xf32, 3> -> !xegpu.tensor_desc<16xf32, #xegpu.block_tdesc_attr<memory_space = slm>>
  xegpu.prefetch_nd %t[%i, 16] <{l1_hint = #xegpu.cache_hint<streaming>, layout = #lanes}> : !xegpu.tensor_desc<8x16xf16>
  %whole = xegpu.load_nd %raw[0, %i] <{layout = #groups}> : !xegpu.tensor_desc<32x64xf16, #groups> -> vector<32x64xf16>
  %packed = xegpu.load_nd %t[0, 0] <{packed}> : !xegpu.tensor_desc<8x16xf16> -> vector<4x16x2xf16>
  %turned = xegpu.load_nd %t[0, 0] <{transpose = array<i64: 1, 0>}> : !xegpu.tensor_desc<8x16xf16> -> vector<16x8xf16>
  %share = xegpu.load_nd %t[] : !xegpu.tensor_desc<8x16xf16> -> vector<8xf16>
  xegpu.store_nd %share, %t[8, 0] <{l2_hint = #xegpu.cache_hint<write_back>}> : vector<8xf16>, !xegpu.tensor_desc<8x16xf16>
  xegpu.store_nd %whole, %raw[%i, %i] <{layout = #groups}> : vector<32x64xf16>, !xegpu.tensor_desc<32x64xf16, #groups>
  %deep = xegpu.create_nd_tdesc %batch : memref<3x64x96xf8E5M2> -> !xegpu.tensor_desc<3x8x32xf8E5M2>
  %many = xegpu.load_nd %deep[0, %i, 0] : !xegpu.tensor_desc<3x8x32xf8E5M2> -> vector<3x8x32xf8E5M2>
  xegpu.store_nd %many, %deep[0, 0, %i] : vector<3x8x32xf8E5M2>, !xegpu.tensor_desc<3x8x32xf8E5M2>
  return
}

// -----

!pair = !xegpu.tensor_desc<8x16xf16, #xegpu.block_tdesc_attr<array_length = 2 : i64>>

func.func @arrays_of_blocks(%t: !pair) {
  %apart = xegpu.load_nd %t[0, 0] : !pair -> vector<2x8x16xf16>
  %stacked = xegpu.load_nd %t[0, 0] : !pair -> vector<16x16xf16>
  return
}

// -----

#lanes = #xegpu.layout<lane_layout = [16], lane_data = [1]>

func.func @scattered(%m: memref<?xf32>, %address: i64, %offsets: vector<16xindex>, %mask: vector<16xi1>, %i: index, %b: i1) {
  xegpu.prefetch %m[%offsets] <{layout = #lanes}> : memref<?xf32>, vector<16xindex>
  xegpu.prefetch %address[%i] <{offset_align_byte = 4 : i64, layout = #lanes}> : i64, index
  %v = xegpu.load %m[%offsets], %mask <{layout = #lanes}> : memref<?xf32>, vector<16xindex>, vector<16xi1> -> vector<16xf32>
  %chunks = xegpu.load %address[%offsets], %mask <{chunk_size = 8 : i64}> : i64, vector<16xindex>, vector<16xi1> -> vector<16x8xf4E2M1FN>
  %one = xegpu.load %m[%i], %b : memref<?xf32>, index, i1 -> f32
  xegpu.store %v, %m[%offsets], %mask <{l1_hint = #xegpu.cache_hint<uncached>, layout = #lanes}> : vector<16xf32>, memref<?xf32>, vector<16xindex>, vector<16xi1>
  xegpu.store %one, %address[%i], %b : f32, i64, index, i1
  return
}

// -----

!blocked = !xegpu.mem_desc<32x64xf16, #xegpu.mem_layout<stride = [1, 32], block = [16, 16]>>

func.func @matrices(%bytes: memref<4096xi8, 3>, %i: index) {
  %flat = xegpu.create_mem_desc %bytes : memref<4096xi8, 3> -> !xegpu.mem_desc<2048xf16>
  %deep = xegpu.create_mem_desc %bytes : memref<4096xi8, 3> -> !xegpu.mem_desc<2x32x64xf8E4M3FN>
  %tiles = xegpu.create_mem_desc %bytes : memref<4096xi8, 3> -> !blocked
  %row = xegpu.load_matrix %flat[%i] : !xegpu.mem_desc<2048xf16>, index -> vector<16xf16>
  %box = xegpu.load_matrix %deep[0, %i, 0] : !xegpu.mem_desc<2x32x64xf8E4M3FN>, index -> vector<2x8x16xf8E4M3FN>
  %one = xegpu.load_matrix %flat[3] : !xegpu.mem_desc<2048xf16> -> f16
  xegpu.store_matrix %row, %tiles[0, 0] <{subgroup_block_io}> : vector<16xf16>, !blocked
  xegpu.store_matrix %row, %flat[0] <{layout = #xegpu.layout<sg_layout = [2], sg_data = [8]>}> : vector<16xf16>, !xegpu.mem_desc<2048xf16>
  return
}

// -----

#a = #xegpu.layout<sg_layout = [2, 2], sg_data = [8, 64]>
#b = #xegpu.layout<sg_layout = [2, 2], sg_data = [64, 16]>
#c = #xegpu.layout<sg_layout = [2, 2], sg_data = [8, 16]>

func.func @products(%a: vector<16x64xf16>, %b: vector<64x32xf16>, %c: vector<16x32xf32>, %packed: vector<32x32x2xf16>,
                    %as: vector<3x8x16xf16>, %bs: vector<3x16x32xf16>, %lane: vector<3xf64>) {
  %0 = xegpu.dpas %a, %b, %c {layout_a = #a, layout_b = #b, layout_cd = #c} : vector<16x64xf16>, vector<64x32xf16>, vector<16x32xf32> -> vector<16x32xf32>
  %1 = xegpu.dpas %a, %packed : vector<16x64xf16>, vector<32x32x2xf16> -> vector<16x32xf32>
  %2 = xegpu.dpas %as, %bs : vector<3x8x16xf16>, vector<3x16x32xf16> -> vector<3x8x32xf32>
  %3 = xegpu.dpas %lane, %lane : vector<3xf64>, vector<3xf64> -> vector<3xf64>
  return
}

func.func @scaled_products(%wide: vector<16x64xf16>, %b: vector<64x32xf4E2M1FN>, %c: vector<16x32xf32>,
                           %sa: vector<16x2xf8E8M0FNU>, %sb: vector<2x32xf8E8M0FNU>, %s: f8E8M0FNU) {
  %a = xegpu.truncf %wide : vector<16x64xf16> -> vector<16x64xf8E5M2>
  %0 = xegpu.dpas_mx %a, %b : (vector<16x64xf8E5M2>, vector<64x32xf4E2M1FN>) -> vector<16x32xf32>
  %1 = xegpu.dpas_mx %a, %b scale_b = %s : (vector<16x64xf8E5M2>, vector<64x32xf4E2M1FN>, f8E8M0FNU) -> vector<16x32xf32>
  %2 = xegpu.dpas_mx %a, %b, %c scale_a = %sa scale_b = %sb {
    layout_a = #a, layout_b = #b, layout_cd = #c,
    layout_a_scale = #xegpu.layout<sg_layout = [2, 2], sg_data = [8, 2]>, layout_b_scale = #xegpu.layout<sg_layout = [2, 2], sg_data = [2, 16]>
  } : (vector<16x64xf8E5M2>, vector<64x32xf4E2M1FN>, vector<16x32xf32>, vector<16x2xf8E8M0FNU>, vector<2x32xf8E8M0FNU>) -> vector<16x32xf32>
  return
}

// -----

#rows = #xegpu.layout<lane_layout = [16, 1], lane_data = [1, 1]>
#columns = #xegpu.layout<lane_layout = [1, 16], lane_data = [1, 1]>

func.func @conversions(%v: vector<16x32xindex>, %s: f32) {
  %0 = xegpu.convert_layout %v <{input_layout = #rows, target_layout = #columns}> : vector<16x32xindex>
  %1 = xegpu.convert_layout %s <{input_layout = #xegpu.slice<#rows, dims = [0, 1]>, target_layout = #xegpu.slice<#columns, dims = [0, 1]>}> : f32
  return
}

// -----

func.func @synchronization(%id: i8, %t: !xegpu.tensor_desc<16xf32>, %mask: vector<16xi1>, %v: vector<16xf32>) {
  xegpu.alloc_nbarrier 2
  %barrier = xegpu.init_nbarrier %id, %id : i8, i8 -> !xegpu.nbarrier
  %old = xegpu.atomic_rmw addf %t, %mask, %v : !xegpu.tensor_desc<16xf32>, vector<16xi1>, vector<16xf32> -> vector<16xf32>
  xegpu.fence memory_kind = slm, fence_scope = workgroup
  xegpu.nbarrier_arrive %barrier : !xegpu.nbarrier
  xegpu.nbarrier_wait %barrier : !xegpu.nbarrier
  return
}

// -----

#grid = #xegpu.layout<sg_layout = [2, 4], sg_data = [8, 16]>

func.func private @layouts(
  !xegpu.tensor_desc<64xf32, #xegpu.slice<#grid, dims = [0]>>,
  !xegpu.tensor_desc<16xf32, #xegpu.slice<#xegpu.slice<#grid, dims = [7]>, dims = [1]>>,
  !xegpu.tensor_desc<8x128xf32, #grid>,
  !xegpu.tensor_desc<?x64xf32, #grid>,
  !xegpu.tensor_desc<16x32xf32, #xegpu.layout<inst_data = [8, 16]>>,
  !xegpu.tensor_desc<4xf32, #xegpu.block_tdesc_attr<memory_space = #xegpu<memory_space slm>, boundary_check = false>>
) attributes {empty = #xegpu.layout<>, loose = #xegpu.layout<order = [1, 0]>, range = #xegpu.range<[0, 4]>, space = #xegpu<memory_space slm>}
