module attributes {
  test.action = [#nvvm<action decrease>, #nvvm<action increase>],
  test.block_scale_format = [#nvvm.block_scale_format<ue8m0>, #nvvm.block_scale_format<ue4m3>],
  test.block_scale_kind = [#nvvm.block_scale_kind<mxf8f6f4>, #nvvm.block_scale_kind<mxf4>, #nvvm.block_scale_kind<mxf4nvf4>],
  test.cache_eviction_priority = [#nvvm<cache_eviction_priority evict_normal>, #nvvm<cache_eviction_priority evict_first>, #nvvm<cache_eviction_priority evict_last>, #nvvm<cache_eviction_priority evict_unchanged>, #nvvm<cache_eviction_priority no_allocate>],
  test.cluster_launch_control_query_type = [#nvvm<cluster_launch_control_query_type is_canceled>, #nvvm<cluster_launch_control_query_type get_first_cta_id_x>, #nvvm<cluster_launch_control_query_type get_first_cta_id_y>, #nvvm<cluster_launch_control_query_type get_first_cta_id_z>],
  test.cta_group = [#nvvm.cta_group<cta_1>, #nvvm.cta_group<cta_2>],
  test.dot_accumulate_type = [#nvvm.dot_accumulate_type<signed>, #nvvm.dot_accumulate_type<unsigned>],
  test.fp_rnd_mode = [#nvvm.fp_rnd_mode<none>, #nvvm.fp_rnd_mode<rn>, #nvvm.fp_rnd_mode<rm>, #nvvm.fp_rnd_mode<rp>, #nvvm.fp_rnd_mode<rz>, #nvvm.fp_rnd_mode<rna>, #nvvm.fp_rnd_mode<rs>],
  test.grid_dep_action = [#nvvm<grid_dep_action wait>, #nvvm<grid_dep_action launch_dependents>],
  test.ld_st_matrix_elt_type = [#nvvm.ld_st_matrix_elt_type<b16>, #nvvm.ld_st_matrix_elt_type<b8>, #nvvm.ld_st_matrix_elt_type<b8x16.b6x16_p32>, #nvvm.ld_st_matrix_elt_type<b8x16.b4x16_p64>],
  test.load_cache_modifier = [#nvvm<load_cache_modifier ca>, #nvvm<load_cache_modifier cg>, #nvvm<load_cache_modifier cs>, #nvvm<load_cache_modifier lu>, #nvvm<load_cache_modifier cv>],
  test.match_sync_kind = [#nvvm<match_sync_kind any>, #nvvm<match_sync_kind all>],
  test.mem_order = [#nvvm.mem_order<weak>, #nvvm.mem_order<relaxed>, #nvvm.mem_order<acquire>, #nvvm.mem_order<release>, #nvvm.mem_order<acq_rel>, #nvvm.mem_order<sc>, #nvvm.mem_order<mmio>, #nvvm.mem_order<volatile>],
  test.mem_scope = [#nvvm.mem_scope<cta>, #nvvm.mem_scope<cluster>, #nvvm.mem_scope<gpu>, #nvvm.mem_scope<sys>],
  test.memory_space = [#nvvm.memory_space<generic>, #nvvm.memory_space<global>, #nvvm.memory_space<shared>, #nvvm.memory_space<constant>, #nvvm.memory_space<local>, #nvvm.memory_space<tensor>, #nvvm.memory_space<shared_cluster>],
  test.mma_b1op = [#nvvm.mma_b1op<none>, #nvvm.mma_b1op<xor_popc>, #nvvm.mma_b1op<and_popc>],
  test.mma_frag = [#nvvm.mma_frag<a>, #nvvm.mma_frag<b>, #nvvm.mma_frag<c>],
  test.mma_int_overflow = [#nvvm.mma_int_overflow<satfinite>, #nvvm.mma_int_overflow<wrapped>],
  test.mma_kind = [#nvvm.mma_kind<f8f6f4>],
  test.mma_layout = [#nvvm.mma_layout<row>, #nvvm.mma_layout<col>],
  test.mma_type = [#nvvm.mma_type<f16>, #nvvm.mma_type<f32>, #nvvm.mma_type<tf32>, #nvvm.mma_type<bf16>, #nvvm.mma_type<s8>, #nvvm.mma_type<u8>, #nvvm.mma_type<s32>, #nvvm.mma_type<s4>, #nvvm.mma_type<u4>, #nvvm.mma_type<b1>, #nvvm.mma_type<f64>, #nvvm.mma_type<e4m3>, #nvvm.mma_type<e5m2>, #nvvm.mma_type<e3m2>, #nvvm.mma_type<e2m3>, #nvvm.mma_type<e2m1>],
  test.permute_mode = [#nvvm.permute_mode<default>, #nvvm.permute_mode<f4e>, #nvvm.permute_mode<b4e>, #nvvm.permute_mode<rc8>, #nvvm.permute_mode<ecl>, #nvvm.permute_mode<ecr>, #nvvm.permute_mode<rc16>],
  test.prefetch_cache_level = [#nvvm<prefetch_cache_level L1>, #nvvm<prefetch_cache_level L2>],
  test.proxy_kind = [#nvvm.proxy_kind<alias>, #nvvm.proxy_kind<async>, #nvvm.proxy_kind<async.global>, #nvvm.proxy_kind<async.shared>, #nvvm.proxy_kind<tensormap>, #nvvm.proxy_kind<generic>],
  test.reduction = [#nvvm.reduction<popc>, #nvvm.reduction<and>, #nvvm.reduction<or>],
  test.redux_kind = [#nvvm<redux_kind add>, #nvvm<redux_kind and>, #nvvm<redux_kind max>, #nvvm<redux_kind min>, #nvvm<redux_kind or>, #nvvm<redux_kind umax>, #nvvm<redux_kind umin>, #nvvm<redux_kind xor>, #nvvm<redux_kind fmin>, #nvvm<redux_kind fmax>],
  test.sat_mode = [#nvvm.sat_mode<none>, #nvvm.sat_mode<satfinite>],
  test.scale_vec_size = [#nvvm.scale_vec_size<x1>, #nvvm.scale_vec_size<x2>, #nvvm.scale_vec_size<x4>],
  test.shared_space = [#nvvm.shared_space<cta>, #nvvm.shared_space<cluster>],
  test.shfl_kind = [#nvvm<shfl_kind bfly>, #nvvm<shfl_kind up>, #nvvm<shfl_kind down>, #nvvm<shfl_kind idx>],
  test.tcgen05_cp_multicast = [#nvvm.tcgen05_cp_multicast<none>, #nvvm.tcgen05_cp_multicast<warpx2_02_13>, #nvvm.tcgen05_cp_multicast<warpx2_01_23>, #nvvm.tcgen05_cp_multicast<warpx4>],
  test.tcgen05_cp_shape = [#nvvm.tcgen05_cp_shape<shape_128x256b>, #nvvm.tcgen05_cp_shape<shape_4x256b>, #nvvm.tcgen05_cp_shape<shape_128x128b>, #nvvm.tcgen05_cp_shape<shape_64x128b>, #nvvm.tcgen05_cp_shape<shape_32x128b>],
  test.tcgen05_cp_src_fmt = [#nvvm.tcgen05_cp_src_fmt<b6x16_p32>, #nvvm.tcgen05_cp_src_fmt<b4x16_p64>],
  test.tcgen05_fence = [#nvvm.tcgen05_fence<before>, #nvvm.tcgen05_fence<after>],
  test.tcgen05_ldst_shape = [#nvvm.tcgen05_ldst_shape<shape_16x64b>, #nvvm.tcgen05_ldst_shape<shape_16x128b>, #nvvm.tcgen05_ldst_shape<shape_16x256b>, #nvvm.tcgen05_ldst_shape<shape_32x32b>, #nvvm.tcgen05_ldst_shape<shape_16x32bx2>],
  test.tcgen05_mma_block_scale = [#nvvm.tcgen05_mma_block_scale<default>, #nvvm.tcgen05_mma_block_scale<block16>, #nvvm.tcgen05_mma_block_scale<block32>],
  test.tcgen05_mma_collectorb = [#nvvm.tcgen05_mma_collectorb<b0>, #nvvm.tcgen05_mma_collectorb<b1>, #nvvm.tcgen05_mma_collectorb<b2>, #nvvm.tcgen05_mma_collectorb<b3>],
  test.tcgen05_mma_collectorop = [#nvvm.tcgen05_mma_collectorop<discard>, #nvvm.tcgen05_mma_collectorop<lastuse>, #nvvm.tcgen05_mma_collectorop<fill>, #nvvm.tcgen05_mma_collectorop<use>],
  test.tcgen05_mma_kind = [#nvvm.tcgen05_mma_kind<f8f6f4>, #nvvm.tcgen05_mma_kind<i8>, #nvvm.tcgen05_mma_kind<f16>, #nvvm.tcgen05_mma_kind<tf32>],
  test.tcgen05_wait = [#nvvm.tcgen05_wait<load>, #nvvm.tcgen05_wait<store>],
  test.tma_load_mode = [#nvvm.tma_load_mode<tile>, #nvvm.tma_load_mode<im2col>, #nvvm.tma_load_mode<im2col_w>, #nvvm.tma_load_mode<im2col_w_128>, #nvvm.tma_load_mode<tile_gather4>],
  test.tma_redux_kind = [#nvvm.tma_redux_kind<add>, #nvvm.tma_redux_kind<max>, #nvvm.tma_redux_kind<min>, #nvvm.tma_redux_kind<inc>, #nvvm.tma_redux_kind<dec>, #nvvm.tma_redux_kind<and>, #nvvm.tma_redux_kind<or>, #nvvm.tma_redux_kind<xor>],
  test.tma_store_mode = [#nvvm.tma_store_mode<tile>, #nvvm.tma_store_mode<im2col>, #nvvm.tma_store_mode<tile_scatter4>],
  test.vote_sync_kind = [#nvvm<vote_sync_kind any>, #nvvm<vote_sync_kind all>, #nvvm<vote_sync_kind ballot>, #nvvm<vote_sync_kind uni>],
  test.wgmma_scale_in = [#nvvm.wgmma_scale_in<one>, #nvvm.wgmma_scale_in<neg>],
  test.wgmma_scale_out = [#nvvm.wgmma_scale_out<zero>, #nvvm.wgmma_scale_out<one>],
  test.wgmma_type = [#nvvm.wgmma_type<f16>, #nvvm.wgmma_type<tf32>, #nvvm.wgmma_type<u8>, #nvvm.wgmma_type<s8>, #nvvm.wgmma_type<b1>, #nvvm.wgmma_type<bf16>, #nvvm.wgmma_type<e4m3>, #nvvm.wgmma_type<e5m2>, #nvvm.wgmma_type<f32>, #nvvm.wgmma_type<s32>],
  test.shapes = [#nvvm.shape<k = 4, m = 8, n = 8>, #nvvm.ld_st_matrix_shape<n = 16, m = 8>],
  test.targets = [#nvvm.target, #nvvm.target<O = 0, triple = "nvptx-nvidia-cuda", chip = "sm_80", features = "+ptx80", flags = {fast}, link = ["a.bc"], verifyTarget = false>]} {}

// -----

llvm.func @k(!llvm.ptr {llvm.byval = i64, nvvm.grid_constant}) attributes {
  nvvm.kernel, nvvm.blocksareclusters, nvvm.reqntid = array<i32: 32>, nvvm.maxntid = array<i32: 32, 2, 2>,
  nvvm.cluster_dim = array<i32: 2, 2>, nvvm.minctasm = 2 : i32, nvvm.maxnreg = 64, nvvm.cluster_max_blocks = 8 : i32}
"nvvm.not_registered"() : () -> ()

// -----

gpu.module @on_sm_120 [#nvvm.target<chip = "sm_120">] {
  llvm.func @k() {
    nvvm.cluster.wait
    llvm.return
  }
}
gpu.module @on_sm_101a [#nvvm.target<chip = "sm_101a">] {
  llvm.func @k() {
    nvvm.tcgen05.wait <load>
    llvm.return
  }
}
gpu.module @on_sm_13 [#nvvm.target<chip = "sm_13", verifyTarget = false>] {
  llvm.func @k() {
    nvvm.cluster.wait
    llvm.return
  }
}
