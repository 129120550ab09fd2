func.func @f(%x: vector<16xf16>, %y: vector<16xf16>, %z: vector<8xf32>) {
  // expected-error @below {{expected 3 dimensions in MNK dimension list}}
  %r = amdgpu.wmma 16x16 %x * %y + %z : vector<16xf16>, vector<16xf16>, vector<8xf32>
  return
}

// -----

func.func @f(%x: vector<16xf16>, %y: vector<16xf16>, %z: vector<8xf32>) {
  // expected-error @below {{expected static shape}}
  %r = amdgpu.wmma 16x?x16 %x * %y + %z : vector<16xf16>, vector<16xf16>, vector<8xf32>
  return
}

// -----

func.func @f(%x: f32, %e: vector<4xf8E4M3FN>) {
  // expected-error @below {{existing values must have same type as result}}
  %r = amdgpu.packed_trunc_2xfp8 %x, %x into %e[word 1] : f32 to vector<4xf8E5M2> into vector<4xf8E4M3FN>
  return
}

// -----

func.func @f(%x: f32, %e: vector<4xf8E4M3FN>, %n: i32) {
  // expected-error @below {{existing values must have same type as result}}
  %r = amdgpu.packed_stoch_round_fp8 %x + %n into %e[3] : f32 to vector<4xf8E5M2> into vector<4xf8E4M3FN>
  return
}

// -----

func.func @f(%s: f32, %x: vector<2xbf16>, %e: vector<4xf8E4M3FN>) {
  // expected-error @below {{existing values must have same type as result}}
  %r = amdgpu.packed_scaled_trunc %x into %e[1], %s : vector<2xbf16> to vector<4xf8E5M2> into vector<4xf8E4M3FN>
  return
}

// -----

func.func @f(%x: vector<8xf4E2M1FN>, %s: vector<4xf8E8M0FNU>) {
  // expected-error @below {{blockSize of 16 can only have firstScaleByte be 0 or 1 for f4 and f6.}}
  %r = amdgpu.scaled_ext_packed_matrix %x scale(%s) blockSize(16) firstScaleLane(0) firstScaleByte(2) : vector<8xf4E2M1FN>, vector<4xf8E8M0FNU> -> vector<8xf16>
  return
}

// -----

func.func @f(%x: vector<8xf4E2M1FN>, %s: vector<4xf8E8M0FNU>) {
  // expected-error @below {{blockSize of 32 can only have firstScaleByte be 0 or 2 for f4 and f6.}}
  %r = amdgpu.scaled_ext_packed_matrix %x scale(%s) blockSize(32) firstScaleLane(0) firstScaleByte(1) : vector<8xf4E2M1FN>, vector<4xf8E8M0FNU> -> vector<8xf16>
  return
}

// -----

func.func @f(%x: vector<8xf8E5M2>, %s: vector<4xf8E8M0FNU>) {
  // expected-error @below {{blockSize of 16 can only have (firstScaleLane, firstScaleByte) be (0, 0) or (16, 2) for f8.}}
  %r = amdgpu.scaled_ext_packed_matrix %x scale(%s) blockSize(16) firstScaleLane(16) firstScaleByte(0) : vector<8xf8E5M2>, vector<4xf8E8M0FNU> -> vector<8xf16>
  return
}

// -----

func.func @f(%x: vector<8xf8E5M2>, %s: vector<4xf8E8M0FNU>) {
  // expected-error @below {{blockSize of 16 can only have (firstScaleLane, firstScaleByte) be (0, 0) or (16, 2) for f8.}}
  %r = amdgpu.scaled_ext_packed_matrix %x scale(%s) blockSize(16) firstScaleLane(0) firstScaleByte(2) : vector<8xf8E5M2>, vector<4xf8E8M0FNU> -> vector<8xf16>
  return
}

// -----

func.func @f(%x: i65) {
  // expected-error @below {{integer and floating point types larger than 64 bits are not supported}}
  %r = amdgpu.dpp %x %x row_mirror : i65
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{quad_perm attribute must have exactly 4 elements}}
  %r = amdgpu.dpp %x %x quad_perm : f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{quad_perm attribute must have exactly 4 elements}}
  %r = amdgpu.dpp %x %x quad_perm([0, 1, 2]) : f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{Each element of quad_perm must be in the range [0, 3]}}
  %r = amdgpu.dpp %x %x quad_perm([0, 1, 2, 4]) : f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{Attribute 'row_shr' value not specified}}
  %r = amdgpu.dpp %x %x row_shr : f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{Attribute value must be between 1 and 15}}
  %r = amdgpu.dpp %x %x row_shl(16 : i32) : f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{Attribute value must be between 1 and 15}}
  %r = amdgpu.dpp %x %x row_ror(0 : i32) : f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{Expected unit attribute for permArgument, but found non-trivial argument}}
  %r = amdgpu.dpp %x %x wave_shr(1 : i32) : f32
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{row_length attribute must either be 16 or 32.}}
  %r = amdgpu.permlane_swap %n 8 : i32
  return
}

// -----

func.func @f(%m: memref<3xi8, affine_map<(d0) -> (d0 + 1)>>) {
  // expected-error @below {{source type 'memref<3xi8, affine_map<(d0) -> (d0 + 1)>>' can't have its offset reset}}
  %r = amdgpu.fat_raw_buffer_cast %m resetOffset : memref<3xi8, affine_map<(d0) -> (d0 + 1)>> to memref<3xi8, #amdgpu.address_space<fat_raw_buffer>>
  return
}

// -----

func.func @f(%m: memref<3xi8, strided<[2], offset: 1>>) {
  // expected-error @below {{expected result type to be 'memref<3xi8, strided<[2]>, #amdgpu.address_space<fat_raw_buffer>>' but got 'memref<3xi8, #amdgpu.address_space<fat_raw_buffer>>'}}
  %r = amdgpu.fat_raw_buffer_cast %m resetOffset : memref<3xi8, strided<[2], offset: 1>> to memref<3xi8, #amdgpu.address_space<fat_raw_buffer>>
  return
}

// -----

func.func @f(%m: memref<4x4xi8>, %n: i32) {
  // expected-error @below {{Expected 2 indices to memref}}
  %r = amdgpu.raw_buffer_load %m[%n] : memref<4x4xi8>, i32 -> vector<4xi8>
  return
}

// -----

func.func @f(%x: i8, %m: memref<4x4xi8>, %n: i32) {
  // expected-error @below {{Expected 2 indices to memref}}
  amdgpu.raw_buffer_store %x -> %m[%n] : i8 -> memref<4x4xi8>, i32
  return
}

// -----

func.func @f(%x: i64, %m: memref<4x4xi64>, %n: i32) {
  // expected-error @below {{Expected 2 indices to memref}}
  %r = amdgpu.raw_buffer_atomic_cmpswap %x, %x -> %m[%n] : i64 -> memref<4x4xi64>, i32
  return
}

// -----

func.func @f(%x: f32, %m: memref<4x4xf32>, %n: i32) {
  // expected-error @below {{Expected 2 indices to memref}}
  amdgpu.raw_buffer_atomic_fadd %x -> %m[%n] : f32 -> memref<4x4xf32>, i32
  return
}

// -----

func.func @f(%x: f64, %m: memref<4x4xf64>, %n: i32) {
  // expected-error @below {{Expected 2 indices to memref}}
  amdgpu.raw_buffer_atomic_fmax %x -> %m[%n] : f64 -> memref<4x4xf64>, i32
  return
}

// -----

func.func @f(%x: i32, %m: memref<4x4xi32>, %n: i32) {
  // expected-error @below {{Expected 2 indices to memref}}
  amdgpu.raw_buffer_atomic_smax %x -> %m[%n] : i32 -> memref<4x4xi32>, i32
  return
}

// -----

func.func @f(%x: i32, %m: memref<4x4xi32>, %n: i32) {
  // expected-error @below {{Expected 2 indices to memref}}
  amdgpu.raw_buffer_atomic_umin %x -> %m[%n] : i32 -> memref<4x4xi32>, i32
  return
}

// -----

func.func @f(%m: memref<4x4xi8, 3>, %n: i32) {
  // expected-error @below {{Buffer ops must operate on a memref in global memory}}
  %r = amdgpu.raw_buffer_load %m[%n, %n] : memref<4x4xi8, 3>, i32, i32 -> vector<4xi8>
  return
}

// -----

func.func @f(%g: memref<6x10xi16>, %w: memref<6x10xi16, strided<[20, 2]>, 3>, %i: index) {
  // expected-error @below {{destination type inner most dim must be contiguous}}
  amdgpu.gather_to_lds %g[%i, %i], %w[%i, %i] : i8, memref<6x10xi16>, memref<6x10xi16, strided<[20, 2]>, 3>
  return
}

// -----

func.func @f(%g: memref<6x10xi16>, %w: memref<6x10xf16, 3>, %i: index) {
  // expected-error @below {{source and destination element types must match}}
  amdgpu.gather_to_lds %g[%i, %i], %w[%i, %i] : i8, memref<6x10xi16>, memref<6x10xf16, 3>
  return
}

// -----

func.func @f(%g: memref<6x10xi16>, %w: memref<6x10xi16, 3>, %i: index) {
  // expected-error @below {{Transfering type size must be 8, 16, 32, 96 or 128 bits}}
  amdgpu.gather_to_lds %g[%i, %i], %w[%i, %i] : i64, memref<6x10xi16>, memref<6x10xi16, 3>
  return
}

// -----

func.func @f(%g: memref<6x10xi16, 3>, %w: memref<6x10xi16, 3>, %i: index) {
  // expected-error @below {{source memory address space must be global or fat raw buffer}}
  amdgpu.gather_to_lds %g[%i, %i], %w[%i, %i] : i8, memref<6x10xi16, 3>, memref<6x10xi16, 3>
  return
}

// -----

func.func @f(%g: memref<6x10xi16>, %w: memref<6x10xi16>, %i: index) {
  // expected-error @below {{destination memory address space must be Workgroup}}
  amdgpu.gather_to_lds %g[%i, %i], %w[%i, %i] : i8, memref<6x10xi16>, memref<6x10xi16>
  return
}

// -----

func.func @f(%w: memref<6x10xi16>, %i: index) {
  // expected-error @below {{source memory address space must be Workgroup}}
  %r = amdgpu.transpose_load %w[%i, %i] : memref<6x10xi16> -> vector<4xi16>
  return
}

// -----

func.func @f(%w: memref<6x10xi16, 3>, %i: index) {
  // expected-error @below {{Unsupported element type size for transpose load: 32 bits}}
  %r = amdgpu.transpose_load %w[%i, %i] : memref<6x10xi16, 3> -> vector<2xi32>
  return
}

// -----

func.func @f(%w: memref<6x10xi16, 3>, %i: index) {
  // expected-error @below {{Transferring type size mismatch: expected num of elements: 16}}
  %r = amdgpu.transpose_load %w[%i, %i] : memref<6x10xi16, 3> -> vector<8xi6>
  return
}

// -----

func.func @f(%g: memref<6x10xi16>, %w: memref<6x10xi16, 1>, %i: index) {
  // expected-error @below {{lds memref must have workgroup address space attribute.}}
  %r = amdgpu.make_dma_base %g[%i, %i], %w[%i, %i] : memref<6x10xi16>, memref<6x10xi16, 1> -> !amdgpu.tdm_base<i16>
  return
}

// -----

func.func @f(%g: memref<6x10xi16, #amdgpu.address_space<fat_raw_buffer>>, %w: memref<6x10xi16, 3>, %i: index) {
  // expected-error @below {{global memref must have global address space attribute.}}
  %r = amdgpu.make_gather_dma_base %g[%i, %i], %w[%i, %i] : memref<6x10xi16, #amdgpu.address_space<fat_raw_buffer>>, memref<6x10xi16, 3> -> !amdgpu.tdm_gather_base<i16, i16>
  return
}

// -----

func.func @f(%g: memref<6x10xi4>, %w: memref<6x10xi4, 3>, %i: index) {
  // expected-error @below {{element type must be 1, 2, 4, or 8 bytes long but type was 4 bits long.}}
  %r = amdgpu.make_dma_base %g[%i, %i], %w[%i, %i] : memref<6x10xi4>, memref<6x10xi4, 3> -> !amdgpu.tdm_base<i16>
  return
}

// -----

// expected-error @below {{element type must be 1, 2, 4, or 8 bytes wide but type 'i24' is 3 bytes wide.}}
func.func private @f(!amdgpu.tdm_gather_base<i24, i32>)

// -----

// expected-error @below {{index type must be i16 or i32 but index type is 'i64'.}}
func.func private @f(!amdgpu.tdm_gather_base<f16, i64>)

// -----

func.func @f(%base: !amdgpu.tdm_base<i16>) {
  // expected-error @below {{strides must not be empty.}}
  %r = amdgpu.make_dma_descriptor %base globalSize [] globalStride [] sharedSize [] : !amdgpu.tdm_base<i16> -> !amdgpu.tdm_descriptor
  return
}

// -----

func.func @f(%base: !amdgpu.tdm_base<i16>, %i: index) {
  // expected-error @below {{strides for the innermost dimension must be 1.}}
  %r = amdgpu.make_dma_descriptor %base globalSize [2] globalStride [%i] sharedSize [2] : !amdgpu.tdm_base<i16> -> !amdgpu.tdm_descriptor
  return
}

// -----

func.func @f(%base: !amdgpu.tdm_base<i16>) {
  // expected-error @below {{tensor and tile must be at most of rank 5.}}
  %r = amdgpu.make_dma_descriptor %base globalSize [1, 1, 1, 1, 1, 1] globalStride [1] sharedSize [1] : !amdgpu.tdm_base<i16> -> !amdgpu.tdm_descriptor
  return
}

// -----

func.func @f(%base: !amdgpu.tdm_base<i16>) {
  // expected-error @below {{strides and sizes must have same rank.}}
  %r = amdgpu.make_dma_descriptor %base globalSize [2, 2] globalStride [1] sharedSize [2] : !amdgpu.tdm_base<i16> -> !amdgpu.tdm_descriptor
  return
}

// -----

func.func @f(%base: !amdgpu.tdm_base<i16>) {
  // expected-error @below {{tensor must have same rank as tile.}}
  %r = amdgpu.make_dma_descriptor %base globalSize [2] globalStride [1] sharedSize [] : !amdgpu.tdm_base<i16> -> !amdgpu.tdm_descriptor
  return
}

// -----

func.func @f(%base: !amdgpu.tdm_base<i128>) {
  // expected-error @below {{element type width must be 1, 2, 4 or 8 bytes, but was 128 bits long}}
  %r = amdgpu.make_dma_descriptor %base globalSize [6, 10] globalStride [10, 1] sharedSize [3, 5] : !amdgpu.tdm_base<i128> -> !amdgpu.tdm_descriptor
  return
}

// -----

func.func @f(%bar: memref<i32>, %base: !amdgpu.tdm_base<i16>) {
  // expected-error @below {{atomic barrier address must be in LDS.}}
  %r = amdgpu.make_dma_descriptor %base globalSize [6, 10] globalStride [10, 1] sharedSize [3, 5] atomicBarrier(%bar[] : memref<i32>) : !amdgpu.tdm_base<i16> -> !amdgpu.tdm_descriptor
  return
}

// -----

func.func @f(%base: !amdgpu.tdm_base<i16>, %b: i1) {
  // expected-error @below {{early timeout does not apply when workgroup_mask is not set.}}
  %r = "amdgpu.make_dma_descriptor"(%base, %b) <{global_static_sizes = array<i64: 2>, global_static_strides = array<i64: 1>, shared_static_sizes = array<i64: 2>, operandSegmentSizes = array<i32: 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0>}> : (!amdgpu.tdm_base<i16>, i1) -> !amdgpu.tdm_descriptor
  return
}

// -----

func.func @f(%base: !amdgpu.tdm_gather_base<i16, i32>, %x: vector<3xi32>) {
  // expected-error @below {{tensor and tile must be at most of rank two in gather mode.}}
  %r = amdgpu.make_gather_dma_descriptor %base[%x] globalSize [2, 2, 2] globalStride [1] sharedSize [2] : !amdgpu.tdm_gather_base<i16, i32>, vector<3xi32> -> !amdgpu.tdm_descriptor
  return
}

// -----

func.func @f(%base: !amdgpu.tdm_gather_base<i16, i32>, %x: vector<3xi16>) {
  // expected-error @below {{indices' element type must match base's element type.}}
  %r = amdgpu.make_gather_dma_descriptor %base[%x] globalSize [6, 10] globalStride [10, 1] sharedSize [3, 5] : !amdgpu.tdm_gather_base<i16, i32>, vector<3xi16> -> !amdgpu.tdm_descriptor
  return
}

// -----

func.func @f(%base: !amdgpu.tdm_gather_base<i16, i32>, %x: vector<3xi32>) {
  // expected-error @below {{strides for the innermost dimension must be 1.}}
  %r = amdgpu.make_gather_dma_descriptor %base[%x] globalSize [2] globalStride [2] sharedSize [2] : !amdgpu.tdm_gather_base<i16, i32>, vector<3xi32> -> !amdgpu.tdm_descriptor
  return
}

// -----

func.func @f(%x: f32, %y: i32, %z: vector<4xf32>) {
  // expected-error @below {{expected both non-small-float source operand types to match exactly}}
  %r = amdgpu.mfma 16x16x4 %x * %y + %z blgp = none : f32, i32, vector<4xf32>
  return
}

// -----

func.func @f(%x: vector<8xf8E5M2>, %y: vector<8xi8>, %z: vector<4xf32>) {
  // expected-error @below {{expected both source operands to have small-float elements if one does}}
  %r = amdgpu.mfma 16x16x32 %x * %y + %z blgp = none : vector<8xf8E5M2>, vector<8xi8>, vector<4xf32>
  return
}

// -----

func.func @f(%x: vector<8xf8E5M2>, %y: vector<32xf8E5M2>, %z: vector<4xf32>) {
  // expected-error @below {{expected both small-float source vectors to have the same length}}
  %r = amdgpu.mfma 16x16x32 %x * %y + %z blgp = none : vector<8xf8E5M2>, vector<32xf8E5M2>, vector<4xf32>
  return
}

// -----

func.func @f(%x: i32, %y: i32, %z: vector<4xi32>) {
  // expected-error @below {{expected 1 source values for this operation but got 4}}
  %r = amdgpu.mfma 16x16x4 %x * %y + %z blgp = none : i32, i32, vector<4xi32>
  return
}

// -----

func.func @f(%x: f32, %y: f32, %z: vector<16xf32>) {
  // expected-error @below {{expected 4 result values for this operation but got 16}}
  %r = amdgpu.mfma 16x16x4 %x * %y + %z blgp = none : f32, f32, vector<16xf32>
  return
}

// -----

func.func @f(%x: f64, %y: f64, %z: vector<4xf64>) {
  // expected-error @below {{double-precision ops do not support permuting lanes of B}}
  %r = amdgpu.mfma 16x16x4 %x * %y + %z blgp = bcast_first_16 : f64, f64, vector<4xf64>
  return
}

// -----

func.func @f(%x: f64, %y: f64, %z: vector<4xf64>) {
  // expected-error @below {{double-precision ops do not support permuting lanes of A}}
  %r = amdgpu.mfma 16x16x4 %x * %y + %z {cbsz = 1 : i32} blgp = none : f64, f64, vector<4xf64>
  return
}

// -----

func.func @f(%x: f32, %y: f32, %z: vector<4xf32>) {
  // expected-error @below {{block ID for permuting A (abid) must be below 2 ** cbsz}}
  %r = amdgpu.mfma 16x16x4 %x * %y + %z {cbsz = 1 : i32, abid = 2 : i32} blgp = none : f32, f32, vector<4xf32>
  return
}

// -----

func.func @f(%x: f32, %y: f32, %z: vector<4xf32>) {
  // expected-error @below {{negation flags only available for double-precision operations}}
  %r = amdgpu.mfma 16x16x4 %x * %y + %z {negateC} blgp = none : f32, f32, vector<4xf32>
  return
}

// -----

func.func @f(%s: vector<4xi8>, %x: vector<8xf16>, %y: vector<8xf16>, %z: vector<4xf32>) {
  // expected-error @below {{expected dense source operand to have exactly double the number of elements of the sparse source operand}}
  %r = amdgpu.sparse_mfma 16x16x32 %x * %y + %z sparse(%s : vector<4xi8>) : vector<8xf16>, vector<8xf16>, vector<4xf32>
  return
}

// -----

func.func @f(%s: vector<4xi8>, %x: vector<4xf16>, %y: vector<8xbf16>, %z: vector<4xf32>) {
  // expected-error @below {{expected source operands to have the same element type}}
  %r = amdgpu.sparse_mfma 16x16x32 %x * %y + %z sparse(%s : vector<4xi8>) : vector<4xf16>, vector<8xbf16>, vector<4xf32>
  return
}

// -----

func.func @f(%s: vector<4xi8>, %x: vector<4xf16>, %y: vector<8xf16>, %z: vector<4xf32>) {
  // expected-error @below {{ABID must be between 0 and 3 for 16-bit source data}}
  %r = amdgpu.sparse_mfma 16x16x32 %x * %y + %z sparse(%s : vector<4xi8>) {abid = 4 : i32} : vector<4xf16>, vector<8xf16>, vector<4xf32>
  return
}

// -----

func.func @f(%s: vector<2xi16>, %x: vector<8xi8>, %y: vector<16xi8>, %z: vector<4xi32>) {
  // expected-error @below {{ABID must be 0 or 1 for 8-bit source data}}
  %r = amdgpu.sparse_mfma 16x16x64 %x * %y + %z sparse(%s : vector<2xi16>) {abid = 2 : i32} : vector<8xi8>, vector<16xi8>, vector<4xi32>
  return
}

// -----

func.func @f(%s: vector<4xi8>, %x: vector<8xi8>, %y: vector<16xi8>, %z: vector<4xi32>) {
  // expected-error @below {{expected vector<2xi16> sparse indices for 8-bit source data, but got 'vector<4xi8>'}}
  %r = amdgpu.sparse_mfma 16x16x64 %x * %y + %z sparse(%s : vector<4xi8>) : vector<8xi8>, vector<16xi8>, vector<4xi32>
  return
}

// -----

func.func @f(%s: vector<2xi16>, %x: vector<4xf16>, %y: vector<8xf16>, %z: vector<4xf32>) {
  // expected-error @below {{expected vector<4xi8> sparse indices for 16-bit source data, but got 'vector<2xi16>'}}
  %r = amdgpu.sparse_mfma 16x16x32 %x * %y + %z sparse(%s : vector<2xi16>) : vector<4xf16>, vector<8xf16>, vector<4xf32>
  return
}

// -----

func.func @f(%s: vector<4xi8>, %x: vector<4xf16>, %y: vector<8xf16>, %z: vector<4xf32>) {
  // expected-error @below {{expected 16 source values for this operation but got 8}}
  %r = amdgpu.sparse_mfma 16x16x64 %x * %y + %z sparse(%s : vector<4xi8>) : vector<4xf16>, vector<8xf16>, vector<4xf32>
  return
}

// -----

func.func @f(%s: vector<4xi8>, %x: vector<4xf16>, %y: vector<8xf16>, %z: vector<16xf32>) {
  // expected-error @below {{expected 4 result values for this operation but got 16}}
  %r = amdgpu.sparse_mfma 16x16x32 %x * %y + %z sparse(%s : vector<4xi8>) : vector<4xf16>, vector<8xf16>, vector<16xf32>
  return
}

// -----

func.func @f(%x: vector<8xf16>, %y: vector<16xf16>, %z: vector<8xf32>) {
  // expected-error @below {{source vectors have different lengths: 'vector<8xf16>' vs. 'vector<16xf16>'}}
  %r = amdgpu.wmma 16x16x16 %x * %y + %z : vector<8xf16>, vector<16xf16>, vector<8xf32>
  return
}

// -----

func.func @f(%x: vector<8xi8>, %y: vector<8xi8>, %z: vector<8xf32>) {
  // expected-error @below {{expected float sources with float destination}}
  %r = amdgpu.wmma 16x16x16 %x * %y + %z : vector<8xi8>, vector<8xi8>, vector<8xf32>
  return
}

// -----

func.func @f(%x: vector<8xf16>, %y: vector<8xf16>, %z: vector<8xi32>) {
  // expected-error @below {{expected int sources with int destination}}
  %r = amdgpu.wmma 16x16x16 %x * %y + %z : vector<8xf16>, vector<8xf16>, vector<8xi32>
  return
}

// -----

func.func @f(%x: vector<8xi8>, %y: vector<8xui8>, %z: vector<8xi32>) {
  // expected-error @below {{source element types must match (except for fp8/bf8) but have 'vector<8xi8>' and 'vector<8xui8>'}}
  %r = amdgpu.wmma 16x16x16 %x * %y + %z : vector<8xi8>, vector<8xui8>, vector<8xi32>
  return
}

// -----

func.func @f(%x: vector<8xf16>, %y: vector<8xf16>, %z: vector<8xf32>) {
  // expected-error @below {{clamp flag is not supported for float types}}
  %r = amdgpu.wmma 16x16x16 %x * %y + %z {clamp} : vector<8xf16>, vector<8xf16>, vector<8xf32>
  return
}

// -----

func.func @f(%x: vector<8xf16>, %y: vector<8xf16>, %z: vector<8xf32>) {
  // expected-error @below {{unsigned flags are not supported for float types}}
  %r = amdgpu.wmma 16x16x16 %x * %y + %z {unsignedB} : vector<8xf16>, vector<8xf16>, vector<8xf32>
  return
}

// -----

func.func @f(%s: vector<4xf8E8M0FNU>, %x: vector<64xf8E5M2>, %t: vector<4xf8E8M0FNU>, %y: vector<64xf8E5M2>, %z: vector<16xf32>) {
  // expected-error @below {{expected output vector of length 8 but got 16}}
  %r = amdgpu.scaled_wmma 16x16x128 (%s * %x) * (%t * %y) + %z {a_first_scale_lane = 0 : i32, b_first_scale_lane = 16 : i32} : vector<4xf8E8M0FNU>, vector<64xf8E5M2>, vector<4xf8E8M0FNU>, vector<64xf8E5M2>, vector<16xf32>
  return
}

// -----

func.func @f(%s: vector<4xf8E8M0FNU>, %x: vector<128xf4E2M1FN>, %t: vector<4xf8E8M0FNU>, %y: vector<64xf8E5M2>, %z: vector<8xf32>) {
  // expected-error @below {{for 16x16x128, sourceA must have 64 elements but got 128}}
  %r = amdgpu.scaled_wmma 16x16x128 (%s * %x) * (%t * %y) + %z {a_first_scale_lane = 0 : i32, b_first_scale_lane = 16 : i32} : vector<4xf8E8M0FNU>, vector<128xf4E2M1FN>, vector<4xf8E8M0FNU>, vector<64xf8E5M2>, vector<8xf32>
  return
}

// -----

func.func @f(%s: vector<4xf8E8M0FNU>, %x: vector<64xf4E2M1FN>, %t: vector<4xf8E8M0FNU>, %y: vector<128xf4E2M1FN>, %z: vector<8xf32>) {
  // expected-error @below {{for 16x16x128, sourceB must have 64 elements but got 128}}
  %r = amdgpu.scaled_wmma 16x16x128 (%s * %x) * (%t * %y) + %z {a_first_scale_lane = 0 : i32, b_first_scale_lane = 16 : i32} : vector<4xf8E8M0FNU>, vector<64xf4E2M1FN>, vector<4xf8E8M0FNU>, vector<128xf4E2M1FN>, vector<8xf32>
  return
}

// -----

func.func @f(%s: vector<4xf8E8M0FNU>, %x: vector<64xf8E5M2>, %t: vector<4xf8E8M0FNU>, %y: vector<64xf6E3M2FN>, %z: vector<16xf32>) {
  // expected-error @below {{32x16x128 only supports fp4 element types}}
  %r = amdgpu.scaled_wmma 32x16x128 (%s * %x) * (%t * %y) + %z {a_first_scale_lane = 0 : i32, b_first_scale_lane = 16 : i32} : vector<4xf8E8M0FNU>, vector<64xf8E5M2>, vector<4xf8E8M0FNU>, vector<64xf6E3M2FN>, vector<16xf32>
  return
}

// -----

func.func @f(%s: vector<4xf8E8M0FNU>, %x: vector<64xf4E2M1FN>, %t: vector<4xf8E8M0FNU>, %y: vector<64xf4E2M1FN>, %z: vector<16xf32>) {
  // expected-error @below {{for 32x16x128, sourceA must have 128 elements but got 64}}
  %r = amdgpu.scaled_wmma 32x16x128 (%s * %x) * (%t * %y) + %z {a_first_scale_lane = 0 : i32, b_first_scale_lane = 16 : i32} : vector<4xf8E8M0FNU>, vector<64xf4E2M1FN>, vector<4xf8E8M0FNU>, vector<64xf4E2M1FN>, vector<16xf32>
  return
}

// -----

func.func @f(%s: vector<4xf8E8M0FNU>, %x: vector<128xf4E2M1FN>, %t: vector<4xf8E8M0FNU>, %y: vector<128xf4E2M1FN>, %z: vector<16xf32>) {
  // expected-error @below {{for 32x16x128, sourceB must have 64 elements but got 128}}
  %r = amdgpu.scaled_wmma 32x16x128 (%s * %x) * (%t * %y) + %z {a_first_scale_lane = 0 : i32, b_first_scale_lane = 16 : i32} : vector<4xf8E8M0FNU>, vector<128xf4E2M1FN>, vector<4xf8E8M0FNU>, vector<128xf4E2M1FN>, vector<16xf32>
  return
}

// -----

func.func @f(%s: vector<4xf8E8M0FNU>, %x: vector<128xf4E2M1FN>, %t: vector<4xf8E8M0FNU>, %y: vector<64xf4E2M1FN>, %z: vector<16xf32>) {
  // expected-error @below {{for 32x16x128, a_first_scale_lane must be 0}}
  %r = amdgpu.scaled_wmma 32x16x128 (%s * %x) * (%t * %y) + %z {a_first_scale_lane = 16 : i32, b_first_scale_lane = 16 : i32} : vector<4xf8E8M0FNU>, vector<128xf4E2M1FN>, vector<4xf8E8M0FNU>, vector<64xf4E2M1FN>, vector<16xf32>
  return
}

// -----

func.func @f(%s: vector<4xf8E4M3FN>, %x: vector<64xf4E2M1FN>, %t: vector<4xf8E8M0FNU>, %y: vector<64xf4E2M1FN>, %z: vector<8xf32>) {
  // expected-error @below {{invalid combination of matrix and scale types: sourceA='f4E2M1FN', scaleA='f8E4M3FN', sourceB='f4E2M1FN', scaleB='f8E8M0FNU'}}
  %r = amdgpu.scaled_wmma 16x16x128 (%s * %x) * (%t * %y) + %z {a_first_scale_lane = 0 : i32, b_first_scale_lane = 16 : i32} : vector<4xf8E4M3FN>, vector<64xf4E2M1FN>, vector<4xf8E8M0FNU>, vector<64xf4E2M1FN>, vector<8xf32>
  return
}

// -----

func.func @f(%s: vector<4xf8E4M3FN>, %x: vector<64xf8E5M2>, %t: vector<4xf8E4M3FN>, %y: vector<64xf8E5M2>, %z: vector<8xf32>) {
  // expected-error @below {{invalid combination of matrix and scale types: sourceA='f8E5M2', scaleA='f8E4M3FN', sourceB='f8E5M2', scaleB='f8E4M3FN'}}
  %r = amdgpu.scaled_wmma 16x16x128 (%s * %x) * (%t * %y) + %z {a_first_scale_lane = 0 : i32, b_first_scale_lane = 16 : i32} : vector<4xf8E4M3FN>, vector<64xf8E5M2>, vector<4xf8E4M3FN>, vector<64xf8E5M2>, vector<8xf32>
  return
}
