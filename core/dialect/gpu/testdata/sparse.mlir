func.func @blocking(%n: index, %p: memref<?xi32>, %v: memref<?xf64>) {
  %csr = gpu.create_csr %n, %n, %n, %p, %p, %v : memref<?xi32>, memref<?xi32>, memref<?xf64>
  %csc = gpu.create_csc %n, %n, %n, %p, %p, %v : memref<?xi32>, memref<?xi32>, memref<?xf64>
  %coo = gpu.create_coo %n, %n, %n, %p, %p, %v : memref<?xi32>, memref<?xi32>, memref<?xf64>
  %aos = gpu.create_coo_aos %n, %n, %n, %p, %v : memref<?xi32>, memref<?xf64>
  %bsr = gpu.create_bsr %n, %n, %n, %n, %n, %p, %p, %v : memref<?xi32>, memref<?xi32>, memref<?xf64>
  %half = gpu.create_2to4_spmat {PRUNE_ONLY} %n, %n, %v : memref<?xf64>
  %dense = gpu.create_dn_tensor %v, %n, %n : index, index into memref<?xf64>
  %plan = gpu.spgemm_create_descr
  %s1 = gpu.spmv_buffer_size %csr, %dense, %dense into f64
  gpu.spmv %csr, %dense, %dense, %v : memref<?xf64> into f64
  %s2:2 = gpu.spmm_buffer_size %csc, %dense, %dense : index, index into f64
  gpu.spmm %csc, %dense, %dense, %v, %p : memref<?xf64>, memref<?xi32> into f64
  %s3 = gpu.sddmm_buffer_size %dense, %dense, %coo into f32
  gpu.sddmm %dense, %dense, %coo, %v : memref<?xf64> into f32
  %s4 = gpu.spgemm_work_estimation_or_compute {WORK_ESTIMATION} %aos, %bsr, %half, %plan, %n, %v : f64 into memref<?xf64>
  gpu.spgemm_copy %aos, %bsr, %half, %plan : f64
  %sizes:3 = gpu.spmat_get_size %half
  gpu.set_csr_pointers %csr, %p, %p, %v : memref<?xi32>, memref<?xi32>, memref<?xf64>
  gpu.spgemm_destroy_descr %plan
  gpu.destroy_dn_tensor %dense
  gpu.destroy_sp_mat %csr
  return
}

// -----

func.func @chained(%n: index, %p: memref<?xi32>, %v: memref<?xf64>, %t0: !gpu.async.token) {
  %csr, %t1 = gpu.create_csr async [%t0] %n, %n, %n, %p, %p, %v : memref<?xi32>, memref<?xi32>, memref<?xf64>
  %csc, %t2 = gpu.create_csc async [%t1] %n, %n, %n, %p, %p, %v : memref<?xi32>, memref<?xi32>, memref<?xf64>
  %coo, %t3 = gpu.create_coo async [%t2] %n, %n, %n, %p, %p, %v : memref<?xi32>, memref<?xi32>, memref<?xf64>
  %aos, %t4 = gpu.create_coo_aos async [%t3] %n, %n, %n, %p, %v : memref<?xi32>, memref<?xf64>
  %bsr, %t5 = gpu.create_bsr async [%t4] %n, %n, %n, %n, %n, %p, %p, %v : memref<?xi32>, memref<?xi32>, memref<?xf64>
  %half, %t6 = gpu.create_2to4_spmat async [%t5] {PRUNE_ONLY} %n, %n, %v : memref<?xf64>
  %dense, %t7 = gpu.create_dn_tensor async [%t6] %v, %n, %n : index, index into memref<?xf64>
  %plan, %t8 = gpu.spgemm_create_descr async [%t7]
  %s1, %t9 = gpu.spmv_buffer_size async [%t8] %csr{TRANSPOSE}, %dense, %dense into f64
  %t10 = gpu.spmv async [%t9] %csr{TRANSPOSE}, %dense, %dense, %v : memref<?xf64> into f64
  %s2:2, %t11 = gpu.spmm_buffer_size async [%t10] %csc{TRANSPOSE}, %dense{TRANSPOSE}, %dense : index, index into f64
  %t12 = gpu.spmm async [%t11] %csc{TRANSPOSE}, %dense{TRANSPOSE}, %dense, %v, %p : memref<?xf64>, memref<?xi32> into f64
  %s3, %t13 = gpu.sddmm_buffer_size async [%t12] %dense{TRANSPOSE}, %dense{TRANSPOSE}, %coo into f32
  %t14 = gpu.sddmm async [%t13] %dense{TRANSPOSE}, %dense{TRANSPOSE}, %coo, %v : memref<?xf64> into f32
  %s4, %t15 = gpu.spgemm_work_estimation_or_compute async [%t14] {WORK_ESTIMATION} %aos{TRANSPOSE}, %bsr{TRANSPOSE}, %half, %plan, %n, %v : f64 into memref<?xf64>
  %t16 = gpu.spgemm_copy async [%t15] %aos{TRANSPOSE}, %bsr{TRANSPOSE}, %half, %plan : f64
  %sizes:3, %t17 = gpu.spmat_get_size async [%t16] %half
  %t18 = gpu.set_csr_pointers async [%t17] %csr, %p, %p, %v : memref<?xi32>, memref<?xi32>, memref<?xf64>
  %t19 = gpu.spgemm_destroy_descr async [%t18] %plan
  %t20 = gpu.destroy_dn_tensor async [%t19] %dense
  %t21 = gpu.destroy_sp_mat async [%t20] %csr
  return
}
