// Recorded from mlir-opt-22 by pytest --record. DO NOT EDIT.
// ===== all_reduce
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel(%arg0: f32) kernel {
      %0 = gpu.all_reduce  add %arg0 uniform {
      } : (f32) -> f32
      gpu.return
    }
  }
}
// ===== alloc
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel() kernel {
      gpu.return
    }
  }
  func.func @host(%arg0: !gpu.async.token, %arg1: index) {
    %memref, %asyncToken = gpu.alloc async [%arg0] (%arg1) : memref<?xf32>
    return
  }
}
// ===== barrier
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel() kernel {
      gpu.barrier
      gpu.return
    }
  }
}
// ===== binary
module attributes {gpu.container_module} {
  gpu.binary @blob  [#gpu.object<#nvvm.target, "code">]
  gpu.module @kernels {
    gpu.func @kernel() kernel {
      gpu.return
    }
  }
  func.func @host() {
    return
  }
}
// ===== block_dim
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel() kernel {
      %block_dim_x = gpu.block_dim  x upper_bound 64
      gpu.return
    }
  }
}
// ===== block_id
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel() kernel {
      %block_id_y = gpu.block_id  y upper_bound 64
      gpu.return
    }
  }
}
// ===== cluster_block_id
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel() kernel {
      %cluster_block_id_z = gpu.cluster_block_id  z upper_bound 64
      gpu.return
    }
  }
}
// ===== cluster_dim
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel() kernel {
      %cluster_dim_x = gpu.cluster_dim  x upper_bound 64
      gpu.return
    }
  }
}
// ===== cluster_dim_blocks
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel() kernel {
      %cluster_dim_blocks_y = gpu.cluster_dim_blocks  y upper_bound 64
      gpu.return
    }
  }
}
// ===== cluster_id
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel() kernel {
      %cluster_id_z = gpu.cluster_id  z upper_bound 64
      gpu.return
    }
  }
}
// ===== create_2to4_spmat
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel() kernel {
      gpu.return
    }
  }
  func.func @host(%arg0: !gpu.async.token, %arg1: index, %arg2: index, %arg3: memref<?xf32>) {
    %spMat, %asyncToken = gpu.create_2to4_spmat async [%arg0]{ PRUNE_ONLY} %arg1, %arg2, %arg3 : memref<?xf32>
    return
  }
}
// ===== create_bsr
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel() kernel {
      gpu.return
    }
  }
  func.func @host(%arg0: !gpu.async.token, %arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: index, %arg6: memref<?xindex>, %arg7: memref<?xindex>, %arg8: memref<?xf32>) {
    %spmat, %asyncToken = gpu.create_bsr async [%arg0] %arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %arg7, %arg8 : memref<?xindex>, memref<?xindex>, memref<?xf32>
    return
  }
}
// ===== create_coo
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel() kernel {
      gpu.return
    }
  }
  func.func @host(%arg0: !gpu.async.token, %arg1: index, %arg2: index, %arg3: index, %arg4: memref<?xindex>, %arg5: memref<?xindex>, %arg6: memref<?xf32>) {
    %spmat, %asyncToken = gpu.create_coo async [%arg0] %arg1, %arg2, %arg3, %arg4, %arg5, %arg6 : memref<?xindex>, memref<?xindex>, memref<?xf32>
    return
  }
}
// ===== create_coo_aos
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel() kernel {
      gpu.return
    }
  }
  func.func @host(%arg0: !gpu.async.token, %arg1: index, %arg2: index, %arg3: index, %arg4: memref<?xindex>, %arg5: memref<?xf32>) {
    %spmat, %asyncToken = gpu.create_coo_aos async [%arg0] %arg1, %arg2, %arg3, %arg4, %arg5 : memref<?xindex>, memref<?xf32>
    return
  }
}
// ===== create_csc
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel() kernel {
      gpu.return
    }
  }
  func.func @host(%arg0: !gpu.async.token, %arg1: index, %arg2: index, %arg3: index, %arg4: memref<?xindex>, %arg5: memref<?xindex>, %arg6: memref<?xf32>) {
    %spmat, %asyncToken = gpu.create_csc async [%arg0] %arg1, %arg2, %arg3, %arg4, %arg5, %arg6 : memref<?xindex>, memref<?xindex>, memref<?xf32>
    return
  }
}
// ===== create_csr
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel() kernel {
      gpu.return
    }
  }
  func.func @host(%arg0: !gpu.async.token, %arg1: index, %arg2: index, %arg3: index, %arg4: memref<?xindex>, %arg5: memref<?xindex>, %arg6: memref<?xf32>) {
    %spmat, %asyncToken = gpu.create_csr async [%arg0] %arg1, %arg2, %arg3, %arg4, %arg5, %arg6 : memref<?xindex>, memref<?xindex>, memref<?xf32>
    return
  }
}
// ===== create_dn_tensor
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel() kernel {
      gpu.return
    }
  }
  func.func @host(%arg0: !gpu.async.token, %arg1: memref<?xf32>, %arg2: index, %arg3: index) {
    %dnTensor, %asyncToken = gpu.create_dn_tensor async [%arg0] %arg1, %arg2, %arg3 : index, index into memref<?xf32>
    return
  }
}
// ===== dealloc
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel() kernel {
      gpu.return
    }
  }
  func.func @host(%arg0: memref<?xf32>) {
    gpu.dealloc  %arg0 : memref<?xf32>
    return
  }
}
// ===== destroy_dn_tensor
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel() kernel {
      gpu.return
    }
  }
  func.func @host(%arg0: !gpu.async.token, %arg1: !gpu.sparse.dntensor_handle) {
    %0 = gpu.destroy_dn_tensor async [%arg0] %arg1
    return
  }
}
// ===== destroy_sp_mat
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel() kernel {
      gpu.return
    }
  }
  func.func @host(%arg0: !gpu.async.token, %arg1: !gpu.sparse.spmat_handle) {
    %0 = gpu.destroy_sp_mat async [%arg0] %arg1
    return
  }
}
// ===== dynamic_shared_memory
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel() kernel {
      %0 = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<workgroup>>
      gpu.return
    }
  }
}
// ===== forms of 19
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel() kernel {
      gpu.return
    }
  }
  func.func @host(%arg0: index) {
    %0 = gpu.wait async
    gpu.wait [%0]
    gpu.wait 
    gpu.launch_func  @kernels::@kernel blocks in (%arg0, %arg0, %arg0) threads in (%arg0, %arg0, %arg0)  
    gpu.launch_func  @kernels::@kernel clusters in (%arg0, %arg0, %arg0) blocks in (%arg0, %arg0, %arg0) threads in (%arg0, %arg0, %arg0)  
    gpu.launch blocks(%arg1, %arg2, %arg3) in (%arg7 = %arg0, %arg8 = %arg0, %arg9 = %arg0) threads(%arg4, %arg5, %arg6) in (%arg10 = %arg0, %arg11 = %arg0, %arg12 = %arg0) {
      gpu.printf "%d", %arg0 : index
      gpu.terminator
    }
    gpu.launch clusters(%arg13, %arg14, %arg15) in (%arg16 = %arg0, %arg17 = %arg0, %arg18 = %arg0) blocks(%arg1, %arg2, %arg3) in (%arg7 = %arg0, %arg8 = %arg0, %arg9 = %arg0) threads(%arg4, %arg5, %arg6) in (%arg10 = %arg0, %arg11 = %arg0, %arg12 = %arg0) {
      gpu.printf "%d", %arg0 : index
      gpu.terminator
    }
    return
  }
}
// ===== forms of 22
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel() kernel {
      gpu.return
    }
  }
  func.func @host(%arg0: index, %arg1: i32) {
    %0 = gpu.wait async
    %1 = gpu.wait async [%0]
    %2 = gpu.wait async [%0]
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c4 = arith.constant 4 : index
    %c1_0 = arith.constant 1 : index
    %c1_1 = arith.constant 1 : index
    gpu.launch blocks(%arg2, %arg3, %arg4) in (%arg8 = %c1, %arg9 = %c2, %arg10 = %arg0) threads(%arg5, %arg6, %arg7) in (%arg11 = %c4, %arg12 = %c1_0, %arg13 = %c1_1) {
      gpu.printf "%d %d", %arg2, %arg5 : index, index
      gpu.printf "%d", %arg3 : index
      gpu.printf "done"
      gpu.terminator
    }
    %3 = gpu.launch async [%0] blocks(%arg2, %arg3, %arg4) in (%arg8 = %arg0, %arg9 = %arg0, %arg10 = %arg0) threads(%arg5, %arg6, %arg7) in (%arg11 = %arg0, %arg12 = %arg0, %arg13 = %arg0) {
      gpu.terminator
    }
    %c1_2 = arith.constant 1 : index
    %c1_3 = arith.constant 1 : index
    %c1_4 = arith.constant 1 : index
    %4 = gpu.launch_func async [%3] @kernels::@kernel blocks in (%c1_2, %c1_3, %c1_4) threads in (%arg0, %arg0, %arg0)  
    gpu.launch_func  @kernels::@kernel blocks in (%arg0, %arg0, %arg0) threads in (%arg0, %arg0, %arg0)  
    gpu.launch_func  @kernels::@kernel blocks in (%arg0, %arg0, %arg0) threads in (%arg0, %arg0, %arg0)  dynamic_shared_memory_size %arg1 
    return
  }
}
// ===== func
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel() kernel {
      gpu.return
    }
  }
}
// ===== functions
module {
  gpu.module @kernels {
    gpu.func @plain(%arg0: f32) kernel attributes {known_block_size = array<i32: 8, 1, 1>} {
      gpu.return
    }
    gpu.func @double(%arg0: f32) -> f32 {
      %0 = arith.addf %arg0, %arg0 : f32
      gpu.return %0 : f32
    }
    gpu.func @idle() kernel attributes {known_grid_size = array<i32: 2, 2, 1>} {
      gpu.barrier
      gpu.return
    }
  }
}
// ===== global_id
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel() kernel {
      %global_id_x = gpu.global_id  x upper_bound 64
      gpu.return
    }
  }
}
// ===== grid_dim
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel() kernel {
      %grid_dim_y = gpu.grid_dim  y upper_bound 64
      gpu.return
    }
  }
}
// ===== host_register
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel() kernel {
      gpu.return
    }
  }
  func.func @host(%arg0: memref<*xf32>) {
    gpu.host_register %arg0 : memref<*xf32>
    return
  }
}
// ===== host_unregister
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel() kernel {
      gpu.return
    }
  }
  func.func @host(%arg0: memref<*xf32>) {
    gpu.host_unregister %arg0 : memref<*xf32>
    return
  }
}
// ===== lane_id
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel() kernel {
      %0 = gpu.lane_id upper_bound 32
      gpu.return
    }
  }
}
// ===== launch
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel() kernel {
      gpu.return
    }
  }
  func.func @host(%arg0: !gpu.async.token, %arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: index, %arg6: index, %arg7: i32) {
    %0 = gpu.launch async [%arg0] blocks(%arg8, %arg9, %arg10) in (%arg14 = %arg1, %arg15 = %arg2, %arg16 = %arg3) threads(%arg11, %arg12, %arg13) in (%arg17 = %arg4, %arg18 = %arg5, %arg19 = %arg6) dynamic_shared_memory_size %arg7 {
      gpu.terminator
    }
    return
  }
}
// ===== launch_func
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel() kernel {
      gpu.return
    }
  }
  func.func @host(%arg0: !gpu.async.token, %arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: index, %arg6: index) {
    %0 = gpu.launch_func async [%arg0] @kernels::@kernel blocks in (%arg1, %arg2, %arg3) threads in (%arg4, %arg5, %arg6)  
    return
  }
}
// ===== memcpy
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel() kernel {
      gpu.return
    }
  }
  func.func @host(%arg0: !gpu.async.token, %arg1: memref<?xf32>, %arg2: memref<?xf32>) {
    %0 = gpu.memcpy async [%arg0] %arg1, %arg2 : memref<?xf32>, memref<?xf32>
    return
  }
}
// ===== memset
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel() kernel {
      gpu.return
    }
  }
  func.func @host(%arg0: !gpu.async.token, %arg1: memref<?xf32>, %arg2: f32) {
    %0 = gpu.memset async [%arg0] %arg1, %arg2 : memref<?xf32>, f32
    return
  }
}
// ===== module
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel() kernel {
      gpu.return
    }
  }
}
// ===== module_end
module {
  gpu.module @kernels {
    gpu.func @late() {
      gpu.return
    }
  }
}
// ===== num_subgroups
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel() kernel {
      %0 = gpu.num_subgroups : index
      gpu.return
    }
  }
}
// ===== printf
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel(%arg0: i32, %arg1: f32) kernel {
      gpu.printf "%d and %f\0A", %arg0, %arg1 : i32, f32
      gpu.return
    }
  }
}
// ===== return
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel() kernel {
      gpu.return
    }
  }
}
// ===== rotate
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel(%arg0: f32) kernel {
      %rotateResult, %valid = gpu.rotate %arg0, 1, 16 : f32
      gpu.return
    }
  }
}
// ===== sddmm
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel() kernel {
      gpu.return
    }
  }
  func.func @host(%arg0: !gpu.async.token, %arg1: !gpu.sparse.dntensor_handle, %arg2: !gpu.sparse.dntensor_handle, %arg3: !gpu.sparse.spmat_handle, %arg4: memref<?xf32>) {
    %0 = gpu.sddmm async [%arg0] %arg1, %arg2, %arg3, %arg4 : memref<?xf32> into f32
    return
  }
}
// ===== sddmm_buffer_size
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel() kernel {
      gpu.return
    }
  }
  func.func @host(%arg0: !gpu.async.token, %arg1: !gpu.sparse.dntensor_handle, %arg2: !gpu.sparse.dntensor_handle, %arg3: !gpu.sparse.spmat_handle) {
    %bufferSz, %asyncToken = gpu.sddmm_buffer_size async [%arg0] %arg1, %arg2{ TRANSPOSE}, %arg3 into f32
    return
  }
}
// ===== set_csr_pointers
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel() kernel {
      gpu.return
    }
  }
  func.func @host(%arg0: !gpu.async.token, %arg1: !gpu.sparse.spmat_handle, %arg2: memref<?xindex>, %arg3: memref<?xindex>, %arg4: memref<?xf32>) {
    %0 = gpu.set_csr_pointers async [%arg0] %arg1, %arg2, %arg3, %arg4 : memref<?xindex>, memref<?xindex>, memref<?xf32>
    return
  }
}
// ===== set_default_device
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel() kernel {
      gpu.return
    }
  }
  func.func @host(%arg0: i32) {
    gpu.set_default_device %arg0
    return
  }
}
// ===== shuffle
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel(%arg0: f32, %arg1: i32, %arg2: i32) kernel {
      %shuffleResult, %valid = gpu.shuffle  xor %arg0, %arg1, %arg2 : f32
      gpu.return
    }
  }
}
// ===== spgemm_copy
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel() kernel {
      gpu.return
    }
  }
  func.func @host(%arg0: !gpu.async.token, %arg1: !gpu.sparse.spgemmop_handle, %arg2: !gpu.sparse.spmat_handle, %arg3: !gpu.sparse.spmat_handle, %arg4: !gpu.sparse.spmat_handle) {
    %0 = gpu.spgemm_copy async [%arg0] %arg2, %arg3, %arg4, %arg1 : f32
    return
  }
}
// ===== spgemm_create_descr
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel() kernel {
      gpu.return
    }
  }
  func.func @host(%arg0: !gpu.async.token) {
    %desc, %asyncToken = gpu.spgemm_create_descr async [%arg0]
    return
  }
}
// ===== spgemm_destroy_descr
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel() kernel {
      gpu.return
    }
  }
  func.func @host(%arg0: !gpu.async.token, %arg1: !gpu.sparse.spgemmop_handle) {
    %0 = gpu.spgemm_destroy_descr async [%arg0] %arg1
    return
  }
}
// ===== spgemm_work_estimation_or_compute
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel() kernel {
      gpu.return
    }
  }
  func.func @host(%arg0: !gpu.async.token, %arg1: !gpu.sparse.spgemmop_handle, %arg2: !gpu.sparse.spmat_handle, %arg3: !gpu.sparse.spmat_handle, %arg4: !gpu.sparse.spmat_handle, %arg5: index, %arg6: memref<?xf32>) {
    %bufferSzNew, %asyncToken = gpu.spgemm_work_estimation_or_compute async [%arg0]{ COMPUTE} %arg2, %arg3, %arg4, %arg1, %arg5, %arg6 : f32 into memref<?xf32>
    return
  }
}
// ===== spmat_get_size
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel() kernel {
      gpu.return
    }
  }
  func.func @host(%arg0: !gpu.async.token, %arg1: !gpu.sparse.spmat_handle) {
    %rows, %cols, %nnz, %asyncToken = gpu.spmat_get_size async [%arg0] %arg1
    return
  }
}
// ===== spmm
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel() kernel {
      gpu.return
    }
  }
  func.func @host(%arg0: !gpu.async.token, %arg1: !gpu.sparse.spmat_handle, %arg2: !gpu.sparse.dntensor_handle, %arg3: !gpu.sparse.dntensor_handle, %arg4: memref<?xf32>, %arg5: memref<?xf32>) {
    %0 = gpu.spmm async [%arg0] %arg1, %arg2, %arg3, %arg4, %arg5 : memref<?xf32>, memref<?xf32> into f32
    return
  }
}
// ===== spmm_buffer_size
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel() kernel {
      gpu.return
    }
  }
  func.func @host(%arg0: !gpu.async.token, %arg1: !gpu.sparse.spmat_handle, %arg2: !gpu.sparse.dntensor_handle, %arg3: !gpu.sparse.dntensor_handle) {
    %bufferSzs:2, %asyncToken = gpu.spmm_buffer_size async [%arg0] %arg1, %arg2, %arg3 : index, index into f32
    return
  }
}
// ===== spmv
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel() kernel {
      gpu.return
    }
  }
  func.func @host(%arg0: !gpu.async.token, %arg1: !gpu.sparse.spmat_handle, %arg2: !gpu.sparse.dntensor_handle, %arg3: !gpu.sparse.dntensor_handle, %arg4: memref<?xf32>) {
    %0 = gpu.spmv async [%arg0] %arg1, %arg2, %arg3, %arg4 : memref<?xf32> into f32
    return
  }
}
// ===== spmv_buffer_size
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel() kernel {
      gpu.return
    }
  }
  func.func @host(%arg0: !gpu.async.token, %arg1: !gpu.sparse.spmat_handle, %arg2: !gpu.sparse.dntensor_handle, %arg3: !gpu.sparse.dntensor_handle) {
    %bufferSz, %asyncToken = gpu.spmv_buffer_size async [%arg0] %arg1, %arg2, %arg3 into f32
    return
  }
}
// ===== subgroup_broadcast
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel(%arg0: f32, %arg1: i32) kernel {
      %0 = gpu.subgroup_broadcast %arg0,  specific_lane %arg1 : f32
      gpu.return
    }
  }
}
// ===== subgroup_id
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel() kernel {
      %0 = gpu.subgroup_id : index
      gpu.return
    }
  }
}
// ===== subgroup_mma_compute
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel(%arg0: !gpu.mma_matrix<16x16xf16, "AOp">, %arg1: !gpu.mma_matrix<16x16xf16, "BOp">, %arg2: !gpu.mma_matrix<16x16xf16, "COp">) kernel {
      %0 = gpu.subgroup_mma_compute %arg0, %arg1, %arg2 {a_transpose} : !gpu.mma_matrix<16x16xf16, "AOp">, !gpu.mma_matrix<16x16xf16, "BOp"> -> !gpu.mma_matrix<16x16xf16, "COp">
      gpu.return
    }
  }
}
// ===== subgroup_mma_constant_matrix
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel(%arg0: f16) kernel {
      %0 = gpu.subgroup_mma_constant_matrix %arg0 : !gpu.mma_matrix<16x16xf16, "COp">
      gpu.return
    }
  }
}
// ===== subgroup_mma_elementwise
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel(%arg0: !gpu.mma_matrix<16x16xf16, "COp">, %arg1: !gpu.mma_matrix<16x16xf16, "COp">) kernel {
      %0 = gpu.subgroup_mma_elementwise  addf %arg0, %arg1 : (!gpu.mma_matrix<16x16xf16, "COp">, !gpu.mma_matrix<16x16xf16, "COp">) -> !gpu.mma_matrix<16x16xf16, "COp">
      gpu.return
    }
  }
}
// ===== subgroup_mma_extract_thread_local
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel(%arg0: !gpu.mma_matrix<16x16xf16, "AOp">, %arg1: index) kernel {
      %0 = gpu.subgroup_mma_extract_thread_local %arg0[%arg1] : !gpu.mma_matrix<16x16xf16, "AOp"> -> f16
      gpu.return
    }
  }
}
// ===== subgroup_mma_insert_thread_local
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel(%arg0: f16, %arg1: !gpu.mma_matrix<16x16xf16, "AOp">, %arg2: index) kernel {
      %0 = gpu.subgroup_mma_insert_thread_local %arg0, %arg1[%arg2] : f16, !gpu.mma_matrix<16x16xf16, "AOp"> -> !gpu.mma_matrix<16x16xf16, "AOp">
      gpu.return
    }
  }
}
// ===== subgroup_mma_load_matrix
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel(%arg0: memref<32x32xf16>, %arg1: index, %arg2: index) kernel {
      %0 = gpu.subgroup_mma_load_matrix %arg0[%arg1, %arg2] {leadDimension = 32 : index} : memref<32x32xf16> -> !gpu.mma_matrix<16x16xf16, "AOp">
      gpu.return
    }
  }
}
// ===== subgroup_mma_store_matrix
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel(%arg0: !gpu.mma_matrix<16x16xf16, "COp">, %arg1: memref<32x32xf16>, %arg2: index, %arg3: index) kernel {
      gpu.subgroup_mma_store_matrix %arg0, %arg1[%arg2, %arg3] {leadDimension = 32 : index, transpose} : !gpu.mma_matrix<16x16xf16, "COp">, memref<32x32xf16>
      gpu.return
    }
  }
}
// ===== subgroup_reduce
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel(%arg0: i32) kernel {
      %0 = gpu.subgroup_reduce  maxsi %arg0 : (i32) -> i32
      gpu.return
    }
  }
}
// ===== subgroup_size
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel() kernel {
      %0 = gpu.subgroup_size : index
      gpu.return
    }
  }
}
// ===== terminator
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel() kernel {
      gpu.return
    }
  }
  func.func @host(%arg0: !gpu.async.token, %arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: index, %arg6: index, %arg7: i32) {
    %0 = gpu.launch async [%arg0] blocks(%arg8, %arg9, %arg10) in (%arg14 = %arg1, %arg15 = %arg2, %arg16 = %arg3) threads(%arg11, %arg12, %arg13) in (%arg17 = %arg4, %arg18 = %arg5, %arg19 = %arg6) dynamic_shared_memory_size %arg7 {
      gpu.terminator
    }
    return
  }
}
// ===== thread_id
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel() kernel {
      %thread_id_z = gpu.thread_id  z upper_bound 64
      gpu.return
    }
  }
}
// ===== wait
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel() kernel {
      gpu.return
    }
  }
  func.func @host(%arg0: !gpu.async.token) {
    %0 = gpu.wait async [%arg0]
    gpu.wait [%0]
    return
  }
}
// ===== warp_execute_on_lane_0
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel(%arg0: index) kernel {
      gpu.warp_execute_on_lane_0(%arg0)[32] {
      }
      gpu.return
    }
  }
}
// ===== yield
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @kernel(%arg0: f32) kernel {
      %0 = gpu.all_reduce  %arg0 {
      ^bb0(%arg1: f32, %arg2: f32):
        %1 = arith.addf %arg1, %arg2 : f32
        gpu.yield %1 : f32
      } : (f32) -> f32
      gpu.return
    }
  }
}
