func.func @last_row(%m: memref<4x4xf32, strided<[8, 1]>>) -> f32 {
  %c3 = arith.constant 3 : i32
  %0 = amdgpu.raw_buffer_load %m[%c3, %c3] : memref<4x4xf32, strided<[8, 1]>>, i32, i32 -> f32
  return %0 : f32
}
func.func @last_row.want(%m: memref<4x4xf32, strided<[8, 1]>>) -> f32 {
  %c3 = arith.constant 3 : i32
  %0 = amdgpu.raw_buffer_load %m[%c3, %c3] : memref<4x4xf32, strided<[8, 1]>>, i32, i32 -> f32
  return %0 : f32
}

func.func @after_offset(%m: memref<4xf32, strided<[1], offset: 2>>, %x: f32) {
  %c3 = arith.constant 3 : i32
  amdgpu.raw_buffer_store %x -> %m[%c3] : f32 -> memref<4xf32, strided<[1], offset: 2>>, i32
  return
}
func.func @after_offset.want(%m: memref<4xf32, strided<[1], offset: 2>>, %x: f32) {
  %c3 = arith.constant 3 : i32
  amdgpu.raw_buffer_store %x -> %m[%c3] : f32 -> memref<4xf32, strided<[1], offset: 2>>, i32
  return
}

func.func @other_lane(%v: vector<32xf4E2M1FN>, %sum: vector<4xf32>, %a: vector<8xf8E8M0FNU>, %rest: vector<4xf8E8M0FNU>) -> vector<4xf32> {
  %0 = vector.extract %a[5] : f8E8M0FNU from vector<8xf8E8M0FNU>
  %1 = vector.insert %0, %rest[0] : f8E8M0FNU into vector<4xf8E8M0FNU>
  %2 = amdgpu.scaled_mfma 16x16x128 (%1[2] * %v) * (%1[2] * %v) + %sum : vector<4xf8E8M0FNU>, vector<32xf4E2M1FN>, vector<4xf8E8M0FNU>, vector<32xf4E2M1FN>, vector<4xf32>
  return %2 : vector<4xf32>
}
func.func @other_lane.want(%v: vector<32xf4E2M1FN>, %sum: vector<4xf32>, %a: vector<8xf8E8M0FNU>, %rest: vector<4xf8E8M0FNU>) -> vector<4xf32> {
  %0 = vector.extract %a[5] : f8E8M0FNU from vector<8xf8E8M0FNU>
  %1 = vector.insert %0, %rest[0] : f8E8M0FNU into vector<4xf8E8M0FNU>
  %2 = amdgpu.scaled_mfma 16x16x128 (%1[2] * %v) * (%1[2] * %v) + %sum : vector<4xf8E8M0FNU>, vector<32xf4E2M1FN>, vector<4xf8E8M0FNU>, vector<32xf4E2M1FN>, vector<4xf32>
  return %2 : vector<4xf32>
}
