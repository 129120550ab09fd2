func.func @indices() {
  %a0 = gpu.block_dim x
  %b0 = gpu.block_dim y upper_bound 8
  %a1 = gpu.block_id y
  %b1 = gpu.block_id z upper_bound 16
  %a2 = gpu.cluster_block_id z
  %b2 = gpu.cluster_block_id x upper_bound 32
  %a3 = gpu.cluster_dim x
  %b3 = gpu.cluster_dim y upper_bound 64
  %a4 = gpu.cluster_dim_blocks y
  %b4 = gpu.cluster_dim_blocks z upper_bound 128
  %a5 = gpu.cluster_id z
  %b5 = gpu.cluster_id x upper_bound 256
  %a6 = gpu.global_id x
  %b6 = gpu.global_id y upper_bound 512
  %a7 = gpu.grid_dim y
  %b7 = gpu.grid_dim z upper_bound 1024
  %a8 = gpu.thread_id z
  %b8 = gpu.thread_id x upper_bound 2048
  %c0 = gpu.lane_id
  %d0 = gpu.lane_id upper_bound 64
  %c1 = gpu.num_subgroups : index
  %d1 = gpu.num_subgroups upper_bound 64 : index
  %c2 = gpu.subgroup_id : index
  %d2 = gpu.subgroup_id upper_bound 64 : index
  %c3 = gpu.subgroup_size : index
  %d3 = gpu.subgroup_size upper_bound 64 : index
  return
}

// -----

func.func @memory(%n: index, %host: memref<*xi16>, %device: i32, %fill: i16) {
  gpu.set_default_device %device
  gpu.host_register %host : memref<*xi16>
  %a = gpu.alloc () : memref<6xi16>
  %b = gpu.alloc host_shared (%n) : memref<?xi16, 1>
  %t0 = gpu.wait async
  %c, %t1 = gpu.alloc async [%t0] (%n)[%n, %n] : memref<?xi16, strided<[?], offset: ?>>
  gpu.memset %a, %fill : memref<6xi16>, i16
  %t2 = gpu.memset async [%t1] %b, %fill : memref<?xi16, 1>, i16
  gpu.memcpy [%t2] %a, %b : memref<6xi16>, memref<?xi16, 1>
  %t3 = gpu.memcpy async %b, %a : memref<?xi16, 1>, memref<6xi16>
  gpu.dealloc %a : memref<6xi16>
  %t4 = gpu.dealloc async [%t2, %t3] %b : memref<?xi16, 1>
  gpu.wait [%t4]
  gpu.wait
  gpu.host_unregister %host : memref<*xi16>
  gpu.printf "done\n"
  return
}

// -----

func.func @subgroups(%i: i32, %f: f16, %v: vector<3xi8>, %lane: index, %part: vector<1x2xf32>) {
  %0 = gpu.all_reduce xor %i {} : (i32) -> i32
  %1 = gpu.all_reduce maximumf %f uniform {} : (f16) -> f16
  %2 = gpu.all_reduce %f {
  ^start(%x: f16, %y: f16):
    cf.br ^end
  ^end:
    gpu.yield %y : f16
  } {tag} : (f16) -> f16
  %3 = gpu.subgroup_reduce mul %f : (f16) -> f16
  %4 = gpu.subgroup_reduce minui %v uniform cluster(size = 8) : (vector<3xi8>) -> vector<3xi8>
  %5 = gpu.subgroup_reduce add %i cluster(size = 2, stride = 16) : (i32) -> i32
  %6 = gpu.subgroup_reduce or %i cluster(size = 2, stride = 1) : (i32) -> i32
  %7:2 = gpu.shuffle down %v, %i, %i : vector<3xi8>
  %8:2 = gpu.rotate %f, 7, 8 : f16
  %9 = gpu.subgroup_broadcast %f, first_active_lane : f16
  %10 = gpu.subgroup_broadcast %v, specific_lane %i : vector<3xi8>
  gpu.warp_execute_on_lane_0(%lane)[16] {
  }
  %11:2 = gpu.warp_execute_on_lane_0(%lane)[16] args(%part, %i : vector<1x2xf32>, i32) -> (vector<2x1xf32>, i32) {
  ^body(%whole: vector<4x8xf32>, %same: i32):
    gpu.yield %whole, %same : vector<4x8xf32>, i32
  } {tag}
  return
}

// -----

func.func @matrices(%in: memref<64x64xf16>, %out: memref<?xvector<4xf32>, 3>, %i: index, %x: f32) {
  %a = gpu.subgroup_mma_load_matrix %in[%i, %i] {leadDimension = 64 : index} : memref<64x64xf16> -> !gpu.mma_matrix<32x16xf16, "AOp">
  %b = gpu.subgroup_mma_load_matrix %in[%i, %i] {leadDimension = 64 : index, transpose} : memref<64x64xf16> -> !gpu.mma_matrix<16x8xf16, "BOp">
  %c = gpu.subgroup_mma_constant_matrix %x : !gpu.mma_matrix<32x8xf32, "COp">
  %d = gpu.subgroup_mma_compute %a, %b, %c : !gpu.mma_matrix<32x16xf16, "AOp">, !gpu.mma_matrix<16x8xf16, "BOp"> -> !gpu.mma_matrix<32x8xf32, "COp">
  %e = gpu.subgroup_mma_compute %a, %b, %d {a_transpose, b_transpose} : !gpu.mma_matrix<32x16xf16, "AOp">, !gpu.mma_matrix<16x8xf16, "BOp"> -> !gpu.mma_matrix<32x8xf32, "COp">
  %f = gpu.subgroup_mma_elementwise negatef %e : (!gpu.mma_matrix<32x8xf32, "COp">) -> !gpu.mma_matrix<32x8xf32, "COp">
  %y = gpu.subgroup_mma_extract_thread_local %f[%i] : !gpu.mma_matrix<32x8xf32, "COp"> -> f32
  %g = gpu.subgroup_mma_insert_thread_local %y, %f[%i, %i] : f32, !gpu.mma_matrix<32x8xf32, "COp"> -> !gpu.mma_matrix<32x8xf32, "COp">
  gpu.subgroup_mma_store_matrix %g, %out[%i] {leadDimension = 2 : index} : !gpu.mma_matrix<32x8xf32, "COp">, memref<?xvector<4xf32>, 3>
  return
}

// -----

func.func private @types(!gpu.async.token, !gpu.sparse.dntensor_handle, !gpu.sparse.spgemmop_handle, !gpu.sparse.spmat_handle,
    !gpu.mma_matrix<8x4xf64, "AOp">, !gpu.mma_matrix<0x1xsi8, "BOp">, !gpu.mma_matrix<2x2xui8, "AOp">, !gpu.mma_matrix<2x2xui32, "COp">)

func.func private @attributes() attributes {
  enums = [#gpu.address_space<global>, #gpu<all_reduce_op minnumf>, #gpu<broadcast specific_lane>, #gpu<dim z>,
           #gpu<mat_transpose_mode CONJUGATE_TRANSPOSE>, #gpu<mma_element_wise extf>, #gpu<prune_2to4_spmat_flag NONE>,
           #gpu<shuffle_mode idx>, #gpu<spgemm_work_estimation_or_compute_kind COMPUTE>],
  mappings = [#gpu.block<y>, #gpu.lane<linear_dim_0>, #gpu.mask<0xF0F0F0F0F0F0F0F0>, #gpu.memory_space<private>,
              #gpu.thread<linear_dim_9>, #gpu.warp<z>, #gpu.warpgroup<x>,
              #gpu.loop_dim_map<bound = (d0) -> (d0 * 2), processor = thread_y, map = (d0)[s0] -> (d0 + s0)>],
  table = #gpu.kernel_table<>
}
