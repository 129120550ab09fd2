func.func @lds_barrier() {
  amdgpu.lds_barrier
  return
}

func.func @sched_barrier() {
  amdgpu.sched_barrier allow = <none>
  return
}

func.func @sched_barrier_2() {
  amdgpu.sched_barrier allow = <salu|ds_write|transcendental>
  return
}

func.func @memory_counter_wait() {
  amdgpu.memory_counter_wait
  return
}

func.func @memory_counter_wait_2() {
  amdgpu.memory_counter_wait tensor(5) exp(4) ds(3) store(2) load(1)
  return
}

func.func @dpp(%x: f32) {
  %r = amdgpu.dpp %x %x quad_perm([3, 3, 0, 1]) : f32
  return
}

func.func @dpp_2(%x: i64) {
  %r = amdgpu.dpp %x %x row_ror(15 : i32) {row_mask = 3 : i32, bank_mask = 1 : i32, bound_ctrl = true} : i64
  return
}

func.func @dpp_3(%x: f16) {
  %r = amdgpu.dpp %x %x row_bcast_31 : f16
  return
}

func.func @dpp_4(%x: f32) {
  %r = amdgpu.dpp %x %x wave_rol(unit) : f32
  return
}

func.func @dpp_5(%x: f32) {
  %r = amdgpu.dpp %x %x row_shl([1]) : f32
  return
}

func.func @permlane_swap(%n: i32) {
  %r = amdgpu.permlane_swap %n 32 : i32
  return
}

func.func @permlane_swap_2(%x: vector<3xf16>) {
  %r = amdgpu.permlane_swap %x 16 {fetch_inactive = true, bound_ctrl = true} : vector<3xf16>
  return
}

func.func @swizzle_bitmode(%n: i32) {
  %r = amdgpu.swizzle_bitmode %n 7 8 16 : i32
  return
}

func.func @ext_packed_fp8(%x: vector<4xf8E5M2>) {
  %r = amdgpu.ext_packed_fp8 %x[2] : vector<4xf8E5M2> to f32
  return
}

func.func @scaled_ext_packed(%s: f32, %x: vector<7xf4E2M1FN>) {
  %r = amdgpu.scaled_ext_packed %x[5], %s : vector<7xf4E2M1FN> to vector<2xbf16>
  return
}

func.func @scaled_ext_packed_matrix(%x: vector<8xf4E2M1FN>, %s: vector<4xf8E8M0FNU>) {
  %r = amdgpu.scaled_ext_packed_matrix %x scale(%s) blockSize(16) firstScaleLane(16) firstScaleByte(1) : vector<8xf4E2M1FN>, vector<4xf8E8M0FNU> -> vector<8xf16>
  return
}

func.func @scaled_ext_packed_matrix_2(%x: vector<8xf4E2M1FN>, %s: vector<4xf8E8M0FNU>) {
  %r = amdgpu.scaled_ext_packed_matrix %x scale(%s) blockSize(32) firstScaleLane(0) firstScaleByte(2) : vector<8xf4E2M1FN>, vector<4xf8E8M0FNU> -> vector<8xf16>
  return
}

func.func @scaled_ext_packed_matrix_3(%x: vector<8xf8E5M2>, %s: vector<4xf8E8M0FNU>) {
  %r = amdgpu.scaled_ext_packed_matrix %x scale(%s) blockSize(16) firstScaleLane(16) firstScaleByte(2) : vector<8xf8E5M2>, vector<4xf8E8M0FNU> -> vector<8xf16>
  return
}

func.func @scaled_ext_packed_matrix_4(%x: vector<8xf8E5M2>, %s: vector<4xf8E8M0FNU>) {
  %r = amdgpu.scaled_ext_packed_matrix %x scale(%s) blockSize(32) firstScaleLane(0) firstScaleByte(3) : vector<8xf8E5M2>, vector<4xf8E8M0FNU> -> vector<8xf16>
  return
}

func.func @packed_trunc_2xfp8(%x: f32) {
  %r = amdgpu.packed_trunc_2xfp8 %x, undef into undef[word 1] : f32 to vector<4xf8E5M2>
  return
}

func.func @packed_stoch_round_fp8(%x: f32, %n: i32) {
  %r = amdgpu.packed_stoch_round_fp8 %x + %n into undef[3] : f32 to vector<4xf8E5M2>
  return
}

func.func @packed_scaled_trunc(%s: f32, %x: vector<2xbf16>) {
  %r = amdgpu.packed_scaled_trunc %x into undef[1], %s : vector<2xbf16> to vector<4xf8E5M2>
  return
}

func.func @packed_trunc_2xfp8_2(%x: f32, %e: vector<4xf8E5M2>) {
  %r = amdgpu.packed_trunc_2xfp8 %x, %x into %e[word 1] : f32 to vector<4xf8E5M2> into vector<4xf8E5M2>
  return
}

func.func @packed_stoch_round_fp8_2(%x: f32, %e: vector<4xf8E5M2>, %n: i32) {
  %r = amdgpu.packed_stoch_round_fp8 %x + %n into %e[3] : f32 to vector<4xf8E5M2> into vector<4xf8E5M2>
  return
}

func.func @packed_scaled_trunc_2(%s: f32, %x: vector<2xbf16>, %e: vector<4xf8E5M2>) {
  %r = amdgpu.packed_scaled_trunc %x into %e[1], %s : vector<2xbf16> to vector<4xf8E5M2> into vector<4xf8E5M2>
  return
}

func.func @fat_raw_buffer_cast(%m: memref<3xi8>) {
  %r = amdgpu.fat_raw_buffer_cast %m : memref<3xi8> to memref<3xi8, #amdgpu.address_space<fat_raw_buffer>>
  return
}

func.func @fat_raw_buffer_cast_2(%s: i14, %v: i64, %m: memref<3xi8, 1>) {
  %r = amdgpu.fat_raw_buffer_cast %m resetOffset boundsCheck(false) cacheSwizzleStride(%s) validBytes(%v) : memref<3xi8, 1> to memref<3xi8, #amdgpu.address_space<fat_raw_buffer>>
  return
}

func.func @fat_raw_buffer_cast_3(%m: memref<3x5xi8, strided<[5, 1], offset: ?>>) {
  %r = amdgpu.fat_raw_buffer_cast %m resetOffset : memref<3x5xi8, strided<[5, 1], offset: ?>> to memref<3x5xi8, #amdgpu.address_space<fat_raw_buffer>>
  return
}

func.func @fat_raw_buffer_cast_4(%m: memref<?xi8, strided<[1], offset: 2>>) {
  %r = amdgpu.fat_raw_buffer_cast %m resetOffset : memref<?xi8, strided<[1], offset: 2>> to memref<?xi8, #amdgpu.address_space<fat_raw_buffer>>
  return
}

func.func @fat_raw_buffer_cast_5(%m: memref<?x5xi8, strided<[5, 1], offset: 2>>) {
  %r = amdgpu.fat_raw_buffer_cast %m resetOffset : memref<?x5xi8, strided<[5, 1], offset: 2>> to memref<?x5xi8, strided<[5, 1]>, #amdgpu.address_space<fat_raw_buffer>>
  return
}

func.func @fat_raw_buffer_cast_6(%m: memref<3xi8, strided<[2], offset: 2>>) {
  %r = amdgpu.fat_raw_buffer_cast %m : memref<3xi8, strided<[2], offset: 2>> to memref<3xi8, strided<[2], offset: 2>, #amdgpu.address_space<fat_raw_buffer>>
  return
}

func.func @fat_raw_buffer_cast_7(%m: memref<3xi8, strided<[1]>>) {
  %r = amdgpu.fat_raw_buffer_cast %m resetOffset : memref<3xi8, strided<[1]>> to memref<3xi8, strided<[1]>, #amdgpu.address_space<fat_raw_buffer>>
  return
}

func.func @fat_raw_buffer_cast_8(%m: memref<i8, strided<[], offset: 2>>) {
  %r = amdgpu.fat_raw_buffer_cast %m resetOffset : memref<i8, strided<[], offset: 2>> to memref<i8, #amdgpu.address_space<fat_raw_buffer>>
  return
}

func.func @raw_buffer_load(%m: memref<f32, 1>) {
  %r = amdgpu.raw_buffer_load %m[] : memref<f32, 1> -> f32
  return
}

func.func @raw_buffer_load_2(%m: memref<4x4xi8>, %n: i32) {
  %r = amdgpu.raw_buffer_load %m[%n, %n] : memref<4x4xi8>, i32, i32 -> vector<4xi8>
  return
}

func.func @raw_buffer_store(%x: i8, %m: memref<4x4xi8>, %n: i32) {
  amdgpu.raw_buffer_store %x -> %m[%n, %n] : i8 -> memref<4x4xi8>, i32, i32
  return
}

func.func @raw_buffer_atomic_cmpswap(%x: i64, %m: memref<4x4xi64>, %n: i32) {
  %r = amdgpu.raw_buffer_atomic_cmpswap %x, %x -> %m[%n, %n] : i64 -> memref<4x4xi64>, i32, i32
  return
}

func.func @raw_buffer_atomic_fadd(%x: f32, %m: memref<4x4xf32>, %n: i32) {
  amdgpu.raw_buffer_atomic_fadd %x -> %m[%n, %n] : f32 -> memref<4x4xf32>, i32, i32
  return
}

func.func @raw_buffer_atomic_fmax(%x: f64, %m: memref<4x4xf64>, %n: i32) {
  amdgpu.raw_buffer_atomic_fmax %x -> %m[%n, %n] : f64 -> memref<4x4xf64>, i32, i32
  return
}

func.func @raw_buffer_atomic_smax(%x: i32, %m: memref<4x4xi32>, %n: i32) {
  amdgpu.raw_buffer_atomic_smax %x -> %m[%n, %n] : i32 -> memref<4x4xi32>, i32, i32
  return
}

func.func @raw_buffer_atomic_umin(%x: i32, %m: memref<4x4xi32>, %n: i32) {
  amdgpu.raw_buffer_atomic_umin %x -> %m[%n, %n] : i32 -> memref<4x4xi32>, i32, i32
  return
}

func.func @raw_buffer_load_3(%m: memref<4x4xi8, #gpu.address_space<global>>, %n: i32) {
  %r = amdgpu.raw_buffer_load {boundsCheck = false, indexOffset = 3 : i32} %m[%n, %n] sgprOffset %n : memref<4x4xi8, #gpu.address_space<global>>, i32, i32 -> vector<4xi8>
  return
}

func.func @raw_buffer_store_2(%x: i8, %m: memref<4x4xi8, #gpu.address_space<global>>, %n: i32) {
  amdgpu.raw_buffer_store {boundsCheck = false, indexOffset = 3 : i32} %x -> %m[%n, %n] sgprOffset %n : i8 -> memref<4x4xi8, #gpu.address_space<global>>, i32, i32
  return
}

func.func @raw_buffer_atomic_cmpswap_2(%x: i64, %m: memref<4x4xi64, #gpu.address_space<global>>, %n: i32) {
  %r = amdgpu.raw_buffer_atomic_cmpswap {boundsCheck = false, indexOffset = 3 : i32} %x, %x -> %m[%n, %n] sgprOffset %n : i64 -> memref<4x4xi64, #gpu.address_space<global>>, i32, i32
  return
}

func.func @raw_buffer_atomic_fadd_2(%x: f32, %m: memref<4x4xf32, #gpu.address_space<global>>, %n: i32) {
  amdgpu.raw_buffer_atomic_fadd {boundsCheck = false, indexOffset = 3 : i32} %x -> %m[%n, %n] sgprOffset %n : f32 -> memref<4x4xf32, #gpu.address_space<global>>, i32, i32
  return
}

func.func @raw_buffer_atomic_fmax_2(%x: f64, %m: memref<4x4xf64, #gpu.address_space<global>>, %n: i32) {
  amdgpu.raw_buffer_atomic_fmax {boundsCheck = false, indexOffset = 3 : i32} %x -> %m[%n, %n] sgprOffset %n : f64 -> memref<4x4xf64, #gpu.address_space<global>>, i32, i32
  return
}

func.func @raw_buffer_atomic_smax_2(%x: i32, %m: memref<4x4xi32, #gpu.address_space<global>>, %n: i32) {
  amdgpu.raw_buffer_atomic_smax {boundsCheck = false, indexOffset = 3 : i32} %x -> %m[%n, %n] sgprOffset %n : i32 -> memref<4x4xi32, #gpu.address_space<global>>, i32, i32
  return
}

func.func @raw_buffer_atomic_umin_2(%x: i32, %m: memref<4x4xi32, #gpu.address_space<global>>, %n: i32) {
  amdgpu.raw_buffer_atomic_umin {boundsCheck = false, indexOffset = 3 : i32} %x -> %m[%n, %n] sgprOffset %n : i32 -> memref<4x4xi32, #gpu.address_space<global>>, i32, i32
  return
}

func.func @gather_to_lds(%g: memref<6x10xi16>, %w: memref<6x10xi16, 3>, %i: index) {
  amdgpu.gather_to_lds %g[%i, %i], %w[%i, %i] : i8, memref<6x10xi16>, memref<6x10xi16, 3>
  return
}

func.func @gather_to_lds_2(%g: memref<6x10xi16, #amdgpu.address_space<fat_raw_buffer>>, %w: memref<6x10xi16, strided<[20, 1]>, 3>, %i: index) {
  amdgpu.gather_to_lds %g[%i, %i], %w[%i, %i] : vector<6xi16>, memref<6x10xi16, #amdgpu.address_space<fat_raw_buffer>>, memref<6x10xi16, strided<[20, 1]>, 3>
  return
}

func.func @gather_to_lds_3(%g: memref<6x10xi16, 7>, %w: memref<6x10xi16, 3>, %i: index) {
  amdgpu.gather_to_lds %g[%i, %i], %w[%i, %i] : f32, memref<6x10xi16, 7>, memref<6x10xi16, 3>
  return
}

func.func @transpose_load(%w: memref<6x10xi16, 3>, %i: index) {
  %r = amdgpu.transpose_load %w[%i, %i] : memref<6x10xi16, 3> -> vector<4xi16>
  return
}

func.func @transpose_load_2(%w: memref<6x10xi16, 3>, %i: index) {
  %r = amdgpu.transpose_load %w[%i, %i] : memref<6x10xi16, 3> -> vector<8xi8>
  return
}

func.func @transpose_load_3(%w: memref<6x10xi16, 3>, %i: index) {
  %r = amdgpu.transpose_load %w[%i, %i] : memref<6x10xi16, 3> -> vector<16xi6>
  return
}

func.func @transpose_load_4(%w: memref<6x10xi16, 3>, %i: index) {
  %r = amdgpu.transpose_load %w[%i, %i] : memref<6x10xi16, 3> -> vector<16xf4E2M1FN>
  return
}

func.func @make_dma_base(%g: memref<6x10xi16>, %w: memref<6x10xi16, 3>, %i: index) {
  %r = amdgpu.make_dma_base %g[%i, %i], %w[%i, %i] : memref<6x10xi16>, memref<6x10xi16, 3> -> !amdgpu.tdm_base<i16>
  return
}

func.func @make_gather_dma_base(%g: memref<6x10xi16>, %w: memref<6x10xi16, 3>, %i: index) {
  %r = amdgpu.make_gather_dma_base %g[%i, %i], %w[%i, %i] : memref<6x10xi16>, memref<6x10xi16, 3> -> !amdgpu.tdm_gather_base<i16, i16>
  return
}

func.func @make_dma_descriptor(%base: !amdgpu.tdm_base<i16>) {
  %r = amdgpu.make_dma_descriptor %base globalSize [6, 10] globalStride [10, 1] sharedSize [3, 5] : !amdgpu.tdm_base<i16> -> !amdgpu.tdm_descriptor
  return
}

func.func @make_dma_descriptor_2(%bar: memref<2xi32, #gpu.address_space<workgroup>>, %mask: vector<16xi1>, %base: !amdgpu.tdm_base<i16>, %i: index, %n: i32, %b: i1) {
  %r = amdgpu.make_dma_descriptor %base globalSize [%i, 10] globalStride [%i, 1] sharedSize [3, %i] padShared(%n every %n) workgroupMask %mask earlyTimeout %b atomicBarrier(%bar[%i] : memref<2xi32, #gpu.address_space<workgroup>>) iterate %i, %n, %i  : !amdgpu.tdm_base<i16> -> !amdgpu.tdm_descriptor
  return
}

func.func @make_dma_descriptor_3(%mask: vector<16xi1>, %base: !amdgpu.tdm_base<i16>) {
  %r = amdgpu.make_dma_descriptor %base globalSize [6, 10] globalStride [10, 1] sharedSize [3, 5] workgroupMask %mask : !amdgpu.tdm_base<i16> -> !amdgpu.tdm_descriptor
  return
}

func.func @make_gather_dma_descriptor(%base: !amdgpu.tdm_gather_base<i16, i32>, %x: vector<3xi32>) {
  %r = amdgpu.make_gather_dma_descriptor %base[%x] globalSize [6, 10] globalStride [10, 1] sharedSize [3, 5] : !amdgpu.tdm_gather_base<i16, i32>, vector<3xi32> -> !amdgpu.tdm_descriptor
  return
}

func.func @make_gather_dma_descriptor_2(%bar: memref<2xi32, #gpu.address_space<workgroup>>, %mask: vector<16xi1>, %base: !amdgpu.tdm_gather_base<i16, i32>, %x: vector<3xi32>, %i: index, %n: i32, %b: i1) {
  %r = amdgpu.make_gather_dma_descriptor %base[%x] globalSize [%i, 10] globalStride [%i, 1] sharedSize [3, %i] padShared(%n every %n) workgroupMask %mask earlyTimeout %b atomicBarrier(%bar[%i] : memref<2xi32, #gpu.address_space<workgroup>>) iterate %i, %n, %i  : !amdgpu.tdm_gather_base<i16, i32>, vector<3xi32> -> !amdgpu.tdm_descriptor
  return
}

func.func @tensor_load_to_lds(%d: !amdgpu.tdm_descriptor) {
  amdgpu.tensor_load_to_lds %d : !amdgpu.tdm_descriptor
  return
}

func.func @tensor_store_from_lds(%d: !amdgpu.tdm_descriptor) {
  amdgpu.tensor_store_from_lds %d : !amdgpu.tdm_descriptor
  return
}

func.func @mfma(%x: f32, %y: f32, %z: vector<4xf32>) {
  %r = amdgpu.mfma 16x16x4 %x * %y + %z blgp = none : f32, f32, vector<4xf32>
  return
}

func.func @mfma_2(%x: i32, %y: i32, %z: vector<4xi32>) {
  %r = amdgpu.mfma 4x4x4 %x * %y + %z {blocks = 16 : i32, cbsz = 2 : i32, abid = 3 : i32, reducePrecision} blgp = rotate_16_right : i32, i32, vector<4xi32>
  return
}

func.func @mfma_3(%x: i64, %y: i64, %z: vector<4xi32>) {
  %r = amdgpu.mfma 16x16x32 %x * %y + %z blgp = none : i64, i64, vector<4xi32>
  return
}

func.func @mfma_4(%x: vector<8xi8>, %y: vector<8xi8>, %z: vector<4xi32>) {
  %r = amdgpu.mfma 16x16x32 %x * %y + %z blgp = none : vector<8xi8>, vector<8xi8>, vector<4xi32>
  return
}

func.func @mfma_5(%x: vector<32xf4E2M1FN>, %y: vector<32xf8E5M2>, %z: vector<4xf32>) {
  %r = amdgpu.mfma 16x16x128 %x * %y + %z blgp = none : vector<32xf4E2M1FN>, vector<32xf8E5M2>, vector<4xf32>
  return
}

func.func @mfma_6(%x: f64, %y: f64, %z: f64) {
  %r = amdgpu.mfma 4x4x4 %x * %y + %z {blocks = 4 : i32, negateA, negateB, negateC} blgp = none : f64, f64, f64
  return
}

func.func @scaled_mfma(%s: vector<4xf8E8M0FNU>, %x: vector<32xf6E3M2FN>, %t: f8E8M0FNU, %y: vector<32xf4E2M1FN>, %z: vector<16xf32>) {
  %r = amdgpu.scaled_mfma 32x32x64 (%s[3] * %x) * (%t[0] * %y) + %z : vector<4xf8E8M0FNU>, vector<32xf6E3M2FN>, f8E8M0FNU, vector<32xf4E2M1FN>, vector<16xf32>
  return
}

func.func @sparse_mfma(%s: vector<4xi8>, %x: vector<4xbf16>, %y: vector<8xbf16>, %z: vector<4xf32>) {
  %r = amdgpu.sparse_mfma 16x16x32 %x * %y + %z sparse(%s : vector<4xi8>) {abid = 3 : i32} : vector<4xbf16>, vector<8xbf16>, vector<4xf32>
  return
}

func.func @sparse_mfma_2(%s: vector<2xi16>, %x: vector<8xf8E5M2>, %y: vector<16xf8E4M3FN>, %z: vector<16xf32>) {
  %r = amdgpu.sparse_mfma 32x32x32 %x * %y + %z sparse(%s : vector<2xi16>) : vector<8xf8E5M2>, vector<16xf8E4M3FN>, vector<16xf32>
  return
}

func.func @sparse_mfma_3(%s: vector<2xi16>, %x: vector<8xi8>, %y: vector<16xi8>, %z: vector<4xi32>) {
  %r = amdgpu.sparse_mfma 16x16x64 %x * %y + %z sparse(%s : vector<2xi16>) {abid = 7 : i32, cbsz = 1 : i32} : vector<8xi8>, vector<16xi8>, vector<4xi32>
  return
}

func.func @wmma(%x: vector<16xbf16>, %y: vector<16xbf16>, %z: vector<16xbf16>) {
  %r = amdgpu.wmma 16x16x16 %x * %y + %z {subwordOffset = 1 : i32} : vector<16xbf16>, vector<16xbf16>, vector<16xbf16>
  return
}

func.func @wmma_2(%x: vector<8xf8E5M2>, %y: vector<8xf8E4M3FN>, %z: vector<8xf32>) {
  %r = amdgpu.wmma 16x16x16 %x * %y + %z : vector<8xf8E5M2>, vector<8xf8E4M3FN>, vector<8xf32>
  return
}

func.func @wmma_3(%x: vector<16xi4>, %y: vector<16xi4>, %z: vector<8xi32>) {
  %r = amdgpu.wmma 16x16x32 %x * %y + %z {clamp, unsignedA, unsignedB} : vector<16xi4>, vector<16xi4>, vector<8xi32>
  return
}

func.func @scaled_wmma(%s: vector<4xf8E8M0FNU>, %x: vector<64xf8E5M2>, %t: vector<4xf8E8M0FNU>, %y: vector<64xf6E3M2FN>, %z: vector<8xf32>) {
  %r = amdgpu.scaled_wmma 16x16x128 (%s * %x) * (%t * %y) + %z {a_first_scale_lane = 16 : i32, b_first_scale_lane = 16 : i32} : vector<4xf8E8M0FNU>, vector<64xf8E5M2>, vector<4xf8E8M0FNU>, vector<64xf6E3M2FN>, vector<8xf32>
  return
}

func.func @scaled_wmma_2(%s: vector<4xf8E8M0FNU>, %x: vector<64xf6E3M2FN>, %t: vector<4xf8E4M3FN>, %y: vector<64xf4E2M1FN>, %z: vector<8xf32>) {
  %r = amdgpu.scaled_wmma 16x16x128 (%s * %x) * (%t * %y) + %z {a_first_scale_lane = 0 : i32, b_first_scale_lane = 16 : i32} : vector<4xf8E8M0FNU>, vector<64xf6E3M2FN>, vector<4xf8E4M3FN>, vector<64xf4E2M1FN>, vector<8xf32>
  return
}

func.func @scaled_wmma_3(%s: vector<4xf8E4M3FN>, %x: vector<64xf4E2M1FN>, %t: vector<4xf8E8M0FNU>, %y: vector<64xf8E5M2>, %z: vector<8xf32>) {
  %r = amdgpu.scaled_wmma 16x16x128 (%s * %x) * (%t * %y) + %z {a_first_scale_lane = 0 : i32, b_first_scale_lane = 16 : i32} : vector<4xf8E4M3FN>, vector<64xf4E2M1FN>, vector<4xf8E8M0FNU>, vector<64xf8E5M2>, vector<8xf32>
  return
}

func.func @scaled_wmma_4(%s: vector<4xf8E4M3FN>, %x: vector<128xf4E2M1FN>, %t: vector<4xf8E4M3FN>, %y: vector<64xf4E2M1FN>, %z: vector<16xf32>) {
  %r = amdgpu.scaled_wmma 32x16x128 (%s * %x) * (%t * %y) + %z {a_first_scale_lane = 0 : i32, b_first_scale_lane = 16 : i32} : vector<4xf8E4M3FN>, vector<128xf4E2M1FN>, vector<4xf8E4M3FN>, vector<64xf4E2M1FN>, vector<16xf32>
  return
}

func.func private @address_space() attributes {value = #amdgpu.address_space<buffer_rsrc>}

func.func private @dpp_perm() attributes {value = #amdgpu<dpp_perm row_shr>}

func.func private @mfma_perm_b() attributes {value = #amdgpu<mfma_perm_b bcast_third_16>}

func.func private @sched_barrier_opt() attributes {value = #amdgpu.sched_barrier_opt<valu|all_ds>}
