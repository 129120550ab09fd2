func.func @loads(%m: memref<3x5xf32>, %open: memref<?xf32>, %n: memref<8xi32>, %i: i32) -> (vector<2xf32>, f32, f32, f32, f32, f32, i32) {
  %c2 = arith.constant 2 : i32
  %c4 = arith.constant 4 : i32
  %c5 = arith.constant 5 : i32
  %past = amdgpu.raw_buffer_load %m[%c2, %c5] : memref<3x5xf32>, i32, i32 -> vector<2xf32>
  %last = amdgpu.raw_buffer_load %m[%c2, %c4] : memref<3x5xf32>, i32, i32 -> f32
  %shifted = amdgpu.raw_buffer_load {indexOffset = 1 : i32} %m[%c2, %c4] : memref<3x5xf32>, i32, i32 -> f32
  %unchecked = amdgpu.raw_buffer_load {boundsCheck = false} %m[%c5, %c5] : memref<3x5xf32>, i32, i32 -> f32
  %unknown = amdgpu.raw_buffer_load %m[%c5, %c5] sgprOffset %i : memref<3x5xf32>, i32, i32 -> f32
  %dynamic = amdgpu.raw_buffer_load %open[%c5] : memref<?xf32>, i32 -> f32
  %old = amdgpu.raw_buffer_atomic_cmpswap %i, %i -> %n[%c4] sgprOffset %c4 : i32 -> memref<8xi32>, i32
  return %past, %last, %shifted, %unchecked, %unknown, %dynamic, %old : vector<2xf32>, f32, f32, f32, f32, f32, i32
}

func.func @writes(%m: memref<3xf32>, %n: memref<3xi32>, %x: f32, %i: i32) {
  %c2 = arith.constant 2 : i32
  %c3 = arith.constant 3 : i32
  %most = arith.constant -1 : i32
  amdgpu.raw_buffer_store %x -> %m[%c2] : f32 -> memref<3xf32>, i32
  amdgpu.raw_buffer_store %x -> %m[%c3] : f32 -> memref<3xf32>, i32
  amdgpu.raw_buffer_store {indexOffset = 2 : i32} %x -> %m[%most] : f32 -> memref<3xf32>, i32
  amdgpu.raw_buffer_atomic_fadd %x -> %m[%most] : f32 -> memref<3xf32>, i32
  amdgpu.raw_buffer_atomic_fmax %x -> %m[%c3] : f32 -> memref<3xf32>, i32
  amdgpu.raw_buffer_atomic_smax %i -> %n[%c3] : i32 -> memref<3xi32>, i32
  amdgpu.raw_buffer_atomic_umin %i -> %n[%c3] : i32 -> memref<3xi32>, i32
  return
}

func.func @waits() {
  amdgpu.memory_counter_wait load(5) ds(1)
  amdgpu.memory_counter_wait load(3) store(2)
  amdgpu.memory_counter_wait ds(4) tensor(0)
  amdgpu.lds_barrier
  amdgpu.lds_barrier
  amdgpu.memory_counter_wait exp(1)
  return
}

func.func @gather(%from: memref<32xf32>, %to: memref<32xf32, 3>, %i: index) {
  %0 = memref.cast %from : memref<32xf32> to memref<?xf32>
  %1 = memref.cast %to : memref<32xf32, 3> to memref<?xf32, 3>
  amdgpu.gather_to_lds %0[%i], %1[%i] : f32, memref<?xf32>, memref<?xf32, 3>
  return
}

func.func @descriptor(%base: !amdgpu.tdm_base<i32>, %n: index) -> !amdgpu.tdm_descriptor {
  %c0 = arith.constant 0 : index
  %c8 = arith.constant 8 : index
  %0 = amdgpu.make_dma_descriptor %base globalSize [%c8, %n] globalStride [%c8, 1] sharedSize [%c0, %c8] : !amdgpu.tdm_base<i32> -> !amdgpu.tdm_descriptor
  return %0 : !amdgpu.tdm_descriptor
}

func.func @scales(%v: vector<32xf4E2M1FN>, %sum: vector<4xf32>, %a: vector<3x4xf8E8M0FNU>, %b: vector<7xf8E8M0FNU>, %rest: vector<4xf8E8M0FNU>) -> vector<4xf32> {
  %0 = vector.extract %a[1, 2] : f8E8M0FNU from vector<3x4xf8E8M0FNU>
  %1 = vector.insert %0, %rest[0] : f8E8M0FNU into vector<4xf8E8M0FNU>
  %2 = vector.extract %b[5] : f8E8M0FNU from vector<7xf8E8M0FNU>
  %3 = vector.insert %2, %rest[1] : f8E8M0FNU into vector<4xf8E8M0FNU>
  %4 = amdgpu.scaled_mfma 16x16x128 (%1[0] * %v) * (%3[1] * %v) + %sum : vector<4xf8E8M0FNU>, vector<32xf4E2M1FN>, vector<4xf8E8M0FNU>, vector<32xf4E2M1FN>, vector<4xf32>
  return %4 : vector<4xf32>
}
