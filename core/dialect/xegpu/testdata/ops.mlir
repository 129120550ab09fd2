func.func @alloc_nbarrier() {
  xegpu.alloc_nbarrier 3
  return
}

func.func @init_nbarrier(%x: i8, %y: i8) {
  %r = xegpu.init_nbarrier %x, %y : i8, i8 -> !xegpu.nbarrier
  return
}

func.func @nbarrier_arrive(%x: !xegpu.nbarrier) {
  xegpu.nbarrier_arrive %x : !xegpu.nbarrier
  return
}

func.func @nbarrier_wait(%x: !xegpu.nbarrier) {
  xegpu.nbarrier_wait %x {tag} : !xegpu.nbarrier
  return
}

func.func @fence() {
  xegpu.fence memory_kind = slm, fence_scope = gpu
  return
}

func.func @fence_2() {
  xegpu.fence memory_kind = global, fence_scope = workgroup
  return
}

func.func @atomic_rmw(%t: !xegpu.tensor_desc<8xi32, #xegpu.scatter_tdesc_attr<>>, %k: vector<8xi1>, %v: vector<8xi32>) {
  %r = xegpu.atomic_rmw maxu %t, %k, %v : !xegpu.tensor_desc<8xi32, #xegpu.scatter_tdesc_attr<>>, vector<8xi1>, vector<8xi32> -> vector<8xi32>
  return
}

func.func @atomic_rmw_2(%t: !xegpu.tensor_desc<8xi32, #xegpu.scatter_tdesc_attr<>>, %k: vector<8xi1>, %v: vector<8xi32>) {
  %r = xegpu.atomic_rmw xori %t, %k, %v {layout = #xegpu.layout<lane_layout = [8]>} : !xegpu.tensor_desc<8xi32, #xegpu.scatter_tdesc_attr<>>, vector<8xi1>, vector<8xi32> -> vector<8xi32>
  return
}

func.func @convert_layout(%v: vector<16x32xf32>) {
  %r = xegpu.convert_layout %v <{input_layout = #xegpu.layout<sg_layout = [2, 4], sg_data = [8, 8]>, target_layout = #xegpu.layout<sg_layout = [8, 1]>}> : vector<16x32xf32>
  return
}

func.func @convert_layout_2(%v: vector<32xf32>) {
  %r = xegpu.convert_layout %v <{input_layout = #xegpu.slice<#xegpu.layout<lane_layout = [1, 16], lane_data = [1, 1]>, dims = [0]>, target_layout = #xegpu.layout<inst_data = [8]>}> : vector<32xf32>
  return
}

func.func @convert_layout_3(%v: vector<6xf32>) {
  %r = xegpu.convert_layout %v <{input_layout = #xegpu.slice<#xegpu.slice<#xegpu.layout<sg_layout = [7, 3, 5]>, dims = [0]>, dims = [1]>, target_layout = #xegpu.layout<sg_layout = [2]>}> : vector<6xf32>
  return
}

func.func @create_mem_desc(%m: memref<96xi8, 3>) {
  %r = xegpu.create_mem_desc %m : memref<96xi8, 3> -> !xegpu.mem_desc<4x6xf32>
  return
}

func.func @create_mem_desc_2(%m: memref<4x6xf32, #gpu.address_space<workgroup>>) {
  %r = xegpu.create_mem_desc %m : memref<4x6xf32, #gpu.address_space<workgroup>> -> !xegpu.mem_desc<4x6xf32>
  return
}

func.func @create_mem_desc_3(%m: memref<24xf32, #xegpu<memory_space slm>>) {
  %r = xegpu.create_mem_desc %m : memref<24xf32, #xegpu<memory_space slm>> -> !xegpu.mem_desc<4x6xf32>
  return
}

func.func @create_mem_desc_4(%m: memref<24xf32, #xevm.addr_space<shared>>) {
  %r = xegpu.create_mem_desc %m : memref<24xf32, #xevm.addr_space<shared>> -> !xegpu.mem_desc<4x6xf32>
  return
}

func.func @create_nd_tdesc(%m: memref<40x96xf16>) {
  %r = xegpu.create_nd_tdesc %m : memref<40x96xf16> -> !xegpu.tensor_desc<4x32xf16>
  return
}

func.func @create_nd_tdesc_2(%m: memref<40x96xf16>, %i: index) {
  %r = xegpu.create_nd_tdesc %m[%i, -3] : memref<40x96xf16> -> !xegpu.tensor_desc<32xf16>
  return
}

func.func @create_nd_tdesc_3(%m: ui64, %i: index, %i2: index) {
  %r = xegpu.create_nd_tdesc %m, shape : [%i, 7], strides : [%i2, 1] : ui64 -> !xegpu.tensor_desc<4x32xf16>
  return
}

func.func @create_nd_tdesc_4(%m: memref<?x?xf16>, %i: index, %i2: index, %i3: index) {
  %r = xegpu.create_nd_tdesc %m[1, %i], shape : [9, %i2], strides : [%i3, 1] {tag} : memref<?x?xf16> -> !xegpu.tensor_desc<4x32xf16>
  return
}

func.func @create_nd_tdesc_5(%m: memref<?x96xf16>) {
  %r = xegpu.create_nd_tdesc %m : memref<?x96xf16> -> !xegpu.tensor_desc<4x32xf16>
  return
}

func.func @create_nd_tdesc_6(%m: memref<64xf16, 3>) {
  %r = xegpu.create_nd_tdesc %m : memref<64xf16, 3> -> !xegpu.tensor_desc<32xf16, #xegpu.block_tdesc_attr<memory_space = slm>>
  return
}

func.func @create_nd_tdesc_7(%m: memref<64xf16, #gpu.address_space<workgroup>>) {
  %r = xegpu.create_nd_tdesc %m : memref<64xf16, #gpu.address_space<workgroup>> -> !xegpu.tensor_desc<32xf16>
  return
}

func.func @update_nd_offset(%t: !xegpu.tensor_desc<4x32xf16>, %i: index) {
  %r = xegpu.update_nd_offset %t, [%i, 2] : !xegpu.tensor_desc<4x32xf16>
  return
}

func.func @prefetch_nd(%t: !xegpu.tensor_desc<2x4x32xf16>) {
  xegpu.prefetch_nd %t : !xegpu.tensor_desc<2x4x32xf16>
  return
}

func.func @prefetch_nd_2(%t: !xegpu.tensor_desc<4x32xf16>, %i: index) {
  xegpu.prefetch_nd %t[%i, 2] <{l1_hint = #xegpu.cache_hint<streaming>, l2_hint = #xegpu.cache_hint<cached>, l3_hint = #xegpu.cache_hint<read_invalidate>, layout = #xegpu.layout<lane_layout = [1, 16], lane_data = [1, 1]>}> : !xegpu.tensor_desc<4x32xf16>
  return
}

func.func @load_nd(%t: !xegpu.tensor_desc<4x32xf16>) {
  %r = xegpu.load_nd %t : !xegpu.tensor_desc<4x32xf16> -> vector<4x32xf16>
  return
}

func.func @load_nd_2(%t: !xegpu.tensor_desc<4x32xf16>, %i: index) {
  %r = xegpu.load_nd %t[0, %i] <{transpose = array<i64: 1, 0>, l1_hint = #xegpu.cache_hint<uncached>}> : !xegpu.tensor_desc<4x32xf16> -> vector<32x4xf16>
  return
}

func.func @load_nd_3(%t: !xegpu.tensor_desc<4x32xf16>) {
  %r = xegpu.load_nd %t <{packed}> : !xegpu.tensor_desc<4x32xf16> -> vector<2x32x2xf16>
  return
}

func.func @load_nd_4(%t: !xegpu.tensor_desc<4x32xf16, #xegpu.block_tdesc_attr<array_length = 3>>) {
  %r = xegpu.load_nd %t <{packed, transpose = array<i64: 1, 0>}> : !xegpu.tensor_desc<4x32xf16, #xegpu.block_tdesc_attr<array_length = 3>> -> vector<3x16x4x2xf16>
  return
}

func.func @load_nd_5(%t: !xegpu.tensor_desc<4x32xf16, #xegpu.block_tdesc_attr<array_length = 3>>) {
  %r = xegpu.load_nd %t : !xegpu.tensor_desc<4x32xf16, #xegpu.block_tdesc_attr<array_length = 3>> -> vector<24xf16>
  return
}

func.func @load_nd_6(%t: !xegpu.tensor_desc<64xf16>) {
  %r = xegpu.load_nd %t[5] : !xegpu.tensor_desc<64xf16> -> vector<64xf16>
  return
}

func.func @store_nd(%v: vector<4x32xf16>, %t: !xegpu.tensor_desc<4x32xf16, #xegpu.layout<lane_layout = [1, 16]>>) {
  xegpu.store_nd %v, %t : vector<4x32xf16>, !xegpu.tensor_desc<4x32xf16, #xegpu.layout<lane_layout = [1, 16]>>
  return
}

func.func @store_nd_2(%v: vector<8xf16>, %t: !xegpu.tensor_desc<4x32xf16>, %i: index) {
  xegpu.store_nd %v, %t[%i, %i] <{l1_hint = #xegpu.cache_hint<write_back>, l3_hint = #xegpu.cache_hint<write_through>}> : vector<8xf16>, !xegpu.tensor_desc<4x32xf16>
  return
}

func.func @create_tdesc(%m: memref<100xi32>, %o: vector<8xindex>) {
  %r = xegpu.create_tdesc %m, %o : memref<100xi32>, vector<8xindex> -> !xegpu.tensor_desc<8xi32, #xegpu.scatter_tdesc_attr<>>
  return
}

func.func @create_tdesc_2(%m: ui32, %o: vector<8xindex>) {
  %r = xegpu.create_tdesc %m, %o : ui32, vector<8xindex> -> !xegpu.tensor_desc<8x4xi32, #xegpu.scatter_tdesc_attr<chunk_size = 4>>
  return
}

func.func @update_offset(%t: !xegpu.tensor_desc<8xi32, #xegpu.scatter_tdesc_attr<>>, %o: vector<8xindex>) {
  %r = xegpu.update_offset %t, %o : !xegpu.tensor_desc<8xi32, #xegpu.scatter_tdesc_attr<>>, vector<8xindex>
  return
}

func.func @update_offset_2(%t: !xegpu.tensor_desc<8x4xi32, #xegpu.scatter_tdesc_attr<chunk_size = 4>>, %o: vector<8xindex>) {
  %r = xegpu.update_offset %t, %o : !xegpu.tensor_desc<8x4xi32, #xegpu.scatter_tdesc_attr<chunk_size = 4>>, vector<8xindex>
  return
}

func.func @prefetch(%t: !xegpu.tensor_desc<8x4xi32, #xegpu.scatter_tdesc_attr<chunk_size = 4>>) {
  xegpu.prefetch %t : !xegpu.tensor_desc<8x4xi32, #xegpu.scatter_tdesc_attr<chunk_size = 4>>
  return
}

func.func @prefetch_2(%m: memref<100xi32>, %o: vector<8xindex>) {
  xegpu.prefetch %m[%o] <{l2_hint = #xegpu.cache_hint<cached>}> : memref<100xi32>, vector<8xindex>
  return
}

func.func @prefetch_3(%m: i64, %i: index) {
  xegpu.prefetch %m[%i] <{offset_align_byte = 2}> : i64, index
  return
}

func.func @load(%t: !xegpu.tensor_desc<8xi32, #xegpu.scatter_tdesc_attr<>>, %k: vector<8xi1>) {
  %r = xegpu.load %t, %k : !xegpu.tensor_desc<8xi32, #xegpu.scatter_tdesc_attr<>>, vector<8xi1> -> vector<8xi32>
  return
}

func.func @load_2(%t: !xegpu.tensor_desc<8x4xi32, #xegpu.scatter_tdesc_attr<chunk_size = 4>, #xegpu.layout<lane_layout = [8, 1]>>, %k: vector<8xi1>) {
  %r = xegpu.load %t, %k <{l1_hint = #xegpu.cache_hint<streaming>}> : !xegpu.tensor_desc<8x4xi32, #xegpu.scatter_tdesc_attr<chunk_size = 4>, #xegpu.layout<lane_layout = [8, 1]>>, vector<8xi1> -> vector<8x4xi32>
  return
}

func.func @load_3(%t: !xegpu.tensor_desc<8x4xi32, #xegpu.scatter_tdesc_attr<chunk_size = 4>>, %k: vector<8xi1>) {
  %r = xegpu.load %t, %k : !xegpu.tensor_desc<8x4xi32, #xegpu.scatter_tdesc_attr<chunk_size = 4>>, vector<8xi1> -> vector<4xi32>
  return
}

func.func @load_4(%t: !xegpu.tensor_desc<8xi32, #xegpu.scatter_tdesc_attr<>>, %b: i1) {
  %r = xegpu.load %t, %b : !xegpu.tensor_desc<8xi32, #xegpu.scatter_tdesc_attr<>>, i1 -> i32
  return
}

func.func @load_5(%t: !xegpu.tensor_desc<1xi32, #xegpu.scatter_tdesc_attr<>>, %b: i1) {
  %r = xegpu.load %t, %b : !xegpu.tensor_desc<1xi32, #xegpu.scatter_tdesc_attr<>>, i1 -> vector<1xi32>
  return
}

func.func @load_6(%m: memref<100xi32>, %o: vector<8xindex>, %k: vector<8xi1>) {
  %r = xegpu.load %m[%o], %k <{layout = #xegpu.layout<lane_layout = [8]>}> : memref<100xi32>, vector<8xindex>, vector<8xi1> -> vector<8xi32>
  return
}

func.func @load_7(%m: ui64, %o: vector<8xindex>, %k: vector<8xi1>) {
  %r = xegpu.load %m[%o], %k <{chunk_size = 2}> : ui64, vector<8xindex>, vector<8xi1> -> vector<8x2xf16>
  return
}

func.func @load_8(%m: memref<100xi32>, %i: index, %b: i1) {
  %r = xegpu.load %m[%i], %b : memref<100xi32>, index, i1 -> i32
  return
}

func.func @load_9(%m: memref<100xi32>, %i: index, %b: i1) {
  %r = xegpu.load %m[%i], %b <{chunk_size = 3}> : memref<100xi32>, index, i1 -> vector<3xi32>
  return
}

func.func @load_10(%m: memref<100xi32>, %o: vector<1xindex>, %k: vector<1xi1>) {
  %r = xegpu.load %m[%o], %k <{chunk_size = 3}> : memref<100xi32>, vector<1xindex>, vector<1xi1> -> vector<3xi32>
  return
}

func.func @store(%v: vector<8x4xi32>, %t: !xegpu.tensor_desc<8x4xi32, #xegpu.scatter_tdesc_attr<chunk_size = 4>>, %k: vector<8xi1>) {
  xegpu.store %v, %t, %k : vector<8x4xi32>, !xegpu.tensor_desc<8x4xi32, #xegpu.scatter_tdesc_attr<chunk_size = 4>>, vector<8xi1>
  return
}

func.func @store_2(%v: vector<8x2xi32>, %m: memref<100xi32>, %o: vector<8xindex>, %k: vector<8xi1>) {
  xegpu.store %v, %m[%o], %k <{chunk_size = 2, l2_hint = #xegpu.cache_hint<write_back>}> : vector<8x2xi32>, memref<100xi32>, vector<8xindex>, vector<8xi1>
  return
}

func.func @store_3(%m: memref<100xi32>, %n: i32, %i: index, %b: i1) {
  xegpu.store %n, %m[%i], %b : i32, memref<100xi32>, index, i1
  return
}

func.func @load_matrix(%d: !xegpu.mem_desc<24x48xf32>) {
  %r = xegpu.load_matrix %d[1, 2] : !xegpu.mem_desc<24x48xf32> -> f32
  return
}

func.func @load_matrix_2(%d: !xegpu.mem_desc<24x48xf32>, %i: index) {
  %r = xegpu.load_matrix %d[%i, 2] <{layout = #xegpu.layout<sg_layout = [2, 4], sg_data = [8, 8]>}> : !xegpu.mem_desc<24x48xf32>, index -> vector<24x32xf32>
  return
}

func.func @load_matrix_3(%d: !xegpu.mem_desc<24x48xf32>) {
  %r = xegpu.load_matrix %d[0, 0] <{subgroup_block_io}> : !xegpu.mem_desc<24x48xf32> -> vector<8xf32>
  return
}

func.func @load_matrix_4(%d: !xegpu.mem_desc<24x48xf32, #xegpu.mem_layout<block = [1, 16]>>) {
  %r = xegpu.load_matrix %d[0, 0] <{subgroup_block_io, layout = #xegpu.layout<lane_layout = [1, 16], lane_data = [1, 1]>}> : !xegpu.mem_desc<24x48xf32, #xegpu.mem_layout<block = [1, 16]>> -> vector<2x16xf32>
  return
}

func.func @store_matrix(%v: vector<8x8xf32>, %d: !xegpu.mem_desc<24x48xf32, #xegpu.mem_layout<stride = [1, 24], block = [1, 16]>>, %i: index) {
  xegpu.store_matrix %v, %d[%i, %i] : vector<8x8xf32>, !xegpu.mem_desc<24x48xf32, #xegpu.mem_layout<stride = [1, 24], block = [1, 16]>>, index, index
  return
}

func.func @store_matrix_2(%v: vector<2x32xf32>, %d: !xegpu.mem_desc<24x48xf32, #xegpu.mem_layout<block = [1, 16]>>) {
  xegpu.store_matrix %v, %d[0, 0] <{subgroup_block_io, layout = #xegpu.slice<#xegpu.layout<lane_layout = [1, 4, 16], lane_data = [1, 2, 2]>, dims = [1]>}> : vector<2x32xf32>, !xegpu.mem_desc<24x48xf32, #xegpu.mem_layout<block = [1, 16]>>
  return
}

func.func @dpas(%x: vector<3x8xf16>, %y: vector<8x5xf16>) {
  %r = xegpu.dpas %x, %y : vector<3x8xf16>, vector<8x5xf16> -> vector<3x5xf32>
  return
}

func.func @dpas_2(%x: vector<4x8xi8>, %y: vector<2x16x4xi8>, %z: vector<4x16xi32>) {
  %r = xegpu.dpas %x, %y, %z {layout_a = #xegpu.layout<lane_layout = [1, 16], lane_data = [1, 1]>, layout_b = #xegpu.layout<lane_layout = [1, 16], lane_data = [1, 1]>, layout_cd = #xegpu.layout<lane_layout = [1, 16], lane_data = [1, 1]>} : vector<4x8xi8>, vector<2x16x4xi8>, vector<4x16xi32> -> vector<4x16xi32>
  return
}

func.func @dpas_3(%x: vector<3xi4>, %y: vector<16xi4>) {
  %r = xegpu.dpas %x, %y : vector<3xi4>, vector<16xi4> -> vector<5xi32>
  return
}
