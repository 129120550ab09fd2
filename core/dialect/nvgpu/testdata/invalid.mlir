func.func @f(%s: memref<8xf32, strided<[3]>>, %d: memref<8xf32, 3>, %i: index) {
  // expected-error @+1 {{source memref most minor dim must have unit stride}}
  %t = nvgpu.device_async_copy %s[%i], %d[%i], 4 : memref<8xf32, strided<[3]>> to memref<8xf32, 3>
  return
}

// -----

func.func @f(%s: memref<8xf32>, %d: memref<8xf32, strided<[?]>, 3>, %i: index) {
  // expected-error @+1 {{destination memref most minor dim must have unit stride}}
  %t = nvgpu.device_async_copy %s[%i], %d[%i], 4 : memref<8xf32> to memref<8xf32, strided<[?]>, 3>
  return
}

// -----

func.func @f(%s: memref<8xf32>, %d: memref<8xf32, 1>, %i: index) {
  // expected-error @+1 {{destination memref must have a memory space attribute of IntegerAttr(3) or gpu::AddressSpaceAttr(Workgroup)}}
  %t = nvgpu.device_async_copy %s[%i], %d[%i], 4 : memref<8xf32> to memref<8xf32, 1>
  return
}

// -----

func.func @f(%s: memref<8xi32>, %d: memref<8xf32, 3>, %i: index) {
  // expected-error @+1 {{source and destination must have the same element type}}
  %t = nvgpu.device_async_copy %s[%i], %d[%i], 4 : memref<8xi32> to memref<8xf32, 3>
  return
}

// -----

func.func @f(%s: memref<8xf32>, %d: memref<8xf32, 3>, %i: index) {
  // expected-error @+1 {{expected 1 source indices, got 0}}
  %t = nvgpu.device_async_copy %s[], %d[%i], 4 : memref<8xf32> to memref<8xf32, 3>
  return
}

// -----

func.func @f(%s: memref<8xf32>, %d: memref<8xf32, 3>, %i: index) {
  // expected-error @+1 {{expected 1 destination indices, got 2}}
  %t = nvgpu.device_async_copy %s[%i], %d[%i, %i], 4 : memref<8xf32> to memref<8xf32, 3>
  return
}

// -----

func.func @f(%s: memref<8xf32>, %d: memref<8xf32, 3>, %i: index) {
  // expected-error @+1 {{Requested copy elements is 3 with width 32. But copy elements could be one of 1, 2, 4.}}
  %t = nvgpu.device_async_copy %s[%i], %d[%i], 3 : memref<8xf32> to memref<8xf32, 3>
  return
}

// -----

func.func @f(%s: memref<8xf32>, %d: memref<8xf32, 3>, %i: index) {
  // expected-error @+1 {{bypassL1 does not satify alignment for 'memref<8xf32, 3>' with destination element 2. Unset bypassL1, or set destination element to 4}}
  %t = nvgpu.device_async_copy %s[%i], %d[%i], 2 {bypassL1} : memref<8xf32> to memref<8xf32, 3>
  return
}

// -----

func.func @f(%s: memref<8xf64>, %d: memref<8xf64, 3>, %i: index) {
  // expected-error @+1 {{Requested copy elements is 5 with width 64. But copy elements could be one of 1, 2.}}
  %t = nvgpu.device_async_copy %s[%i], %d[%i], 5 : memref<8xf64> to memref<8xf64, 3>
  return
}

// -----

func.func @f(%s: memref<8xi256>, %d: memref<8xi256, 3>, %i: index) {
  // expected-error @+1 {{Requested copy elements is 5 with width 256. But copy elements could be one of}}
  %t = nvgpu.device_async_copy %s[%i], %d[%i], 5 : memref<8xi256> to memref<8xi256, 3>
  return
}

// -----

func.func @f(%m: memref<8xf16>, %i: index) {
  // expected-error @+1 {{expected nvgpu.ldmatrix srcMemref must have a memory space attribute of IntegerAttr(3) or gpu::AddressSpaceAttr(Workgroup)}}
  %r = nvgpu.ldmatrix %m[%i] {numTiles = 1 : i32, transpose = false} : memref<8xf16> -> vector<1x2xf16>
  return
}

// -----

func.func @f(%m: memref<8xi64, 3>, %i: index) {
  // expected-error @+1 {{nvgpu.ldmatrix works for 32b or lower}}
  %r = nvgpu.ldmatrix %m[%i] {numTiles = 1 : i32, transpose = false} : memref<8xi64, 3> -> vector<1x1xi64>
  return
}

// -----

func.func @f(%m: memref<8xi8, 3>, %i: index) {
  // expected-error @+1 {{nvgpu.ldmatrix transpose works only at 16b granularity}}
  %r = nvgpu.ldmatrix %m[%i] {numTiles = 1 : i32, transpose = true} : memref<8xi8, 3> -> vector<1x4xi8>
  return
}

// -----

func.func @f(%m: memref<8xf16, 3>, %i: index) {
  // expected-error @+1 {{results must be 2 dimensional vector}}
  %r = nvgpu.ldmatrix %m[%i] {numTiles = 1 : i32, transpose = false} : memref<8xf16, 3> -> vector<2xf16>
  return
}

// -----

func.func @f(%m: memref<8xf16, 3>, %i: index) {
  // expected-error @+1 {{expected vector register shape[1] = 2}}
  %r = nvgpu.ldmatrix %m[%i] {numTiles = 1 : i32, transpose = false} : memref<8xf16, 3> -> vector<1x4xf16>
  return
}

// -----

func.func @f(%m: memref<8xf16, 3>, %i: index) {
  // expected-error @+1 {{expected vector register shape[0] and numTiles to match}}
  %r = nvgpu.ldmatrix %m[%i] {numTiles = 1 : i32, transpose = false} : memref<8xf16, 3> -> vector<2x2xf16>
  return
}

// -----

func.func @f(%m: memref<8xtf32, 3>, %i: index) {
  // expected-error @+1 {{expected vector register shape[1] = 1}}
  %r = nvgpu.ldmatrix %m[%i] {numTiles = 1 : i32, transpose = false} : memref<8xtf32, 3> -> vector<1x2xtf32>
  return
}

// -----

func.func @f(%a: vector<2x2xi16>, %b: vector<1x2xi16>, %c: vector<2x2xf32>) {
  // expected-error @+1 {{expected input data type (i4,i8,f16,bf16,tf32,f64) supported by nvgpu.mma.sync}}
  %r = nvgpu.mma.sync(%a, %b, %c) {mmaShape = [16, 8, 8]} : (vector<2x2xi16>, vector<1x2xi16>, vector<2x2xf32>) -> vector<2x2xf32>
  return
}

// -----

func.func @f(%a: vector<4xf16>, %b: vector<1x2xf16>, %c: vector<2x2xf32>) {
  // expected-error @+1 {{matrixA must be 2 dimensional vector}}
  %r = nvgpu.mma.sync(%a, %b, %c) {mmaShape = [16, 8, 8]} : (vector<4xf16>, vector<1x2xf16>, vector<2x2xf32>) -> vector<2x2xf32>
  return
}

// -----

func.func @f(%a: vector<2x2xf16>, %b: vector<2xf16>, %c: vector<2x2xf32>) {
  // expected-error @+1 {{matrixB must be 2 dimensional vector}}
  %r = nvgpu.mma.sync(%a, %b, %c) {mmaShape = [16, 8, 8]} : (vector<2x2xf16>, vector<2xf16>, vector<2x2xf32>) -> vector<2x2xf32>
  return
}

// -----

func.func @f(%a: vector<2x2xf16>, %b: vector<1x2xf16>, %c: vector<4xf32>) {
  // expected-error @+1 {{matrixC must be 2 dimensional vector}}
  %r = nvgpu.mma.sync(%a, %b, %c) {mmaShape = [16, 8, 8]} : (vector<2x2xf16>, vector<1x2xf16>, vector<4xf32>) -> vector<4xf32>
  return
}

// -----

func.func @f(%a: vector<1x2xf16>, %b: vector<1x2xf16>, %c: vector<2x2xf32>) {
  // expected-error @+1 {{expected 128 warp-wide matrix A elements}}
  %r = nvgpu.mma.sync(%a, %b, %c) {mmaShape = [16, 8, 8]} : (vector<1x2xf16>, vector<1x2xf16>, vector<2x2xf32>) -> vector<2x2xf32>
  return
}

// -----

func.func @f(%a: vector<2x2xf16>, %b: vector<2x2xf16>, %c: vector<2x2xf32>) {
  // expected-error @+1 {{expected 64 warp-wide matrix B elements}}
  %r = nvgpu.mma.sync(%a, %b, %c) {mmaShape = [16, 8, 8]} : (vector<2x2xf16>, vector<2x2xf16>, vector<2x2xf32>) -> vector<2x2xf32>
  return
}

// -----

func.func @f(%a: vector<2x2xf16>, %b: vector<1x2xf16>, %c: vector<1x2xf32>) {
  // expected-error @+1 {{expected 128 warp-wide matrix C elements}}
  %r = nvgpu.mma.sync(%a, %b, %c) {mmaShape = [16, 8, 8]} : (vector<2x2xf16>, vector<1x2xf16>, vector<1x2xf32>) -> vector<1x2xf32>
  return
}

// -----

func.func @f(%a: vector<2x2xf16>, %b: vector<1x2xf16>, %c: vector<2x2xf32>) {
  // expected-error @+1 {{expected tf32 tensor cores only for F32 operands}}
  %r = nvgpu.mma.sync(%a, %b, %c) {mmaShape = [16, 8, 8], tf32Enabled} : (vector<2x2xf16>, vector<1x2xf16>, vector<2x2xf32>) -> vector<2x2xf32>
  return
}

// -----

func.func @f(%a: vector<4x1xf16>, %b: vector<1x2xf16>, %c: vector<2x2xf32>) {
  // expected-error @+1 {{expected matrix A to be shaped (2 x 2)}}
  %r = nvgpu.mma.sync(%a, %b, %c) {mmaShape = [16, 8, 8]} : (vector<4x1xf16>, vector<1x2xf16>, vector<2x2xf32>) -> vector<2x2xf32>
  return
}

// -----

func.func @f(%a: vector<2x2xf16>, %b: vector<2x1xf16>, %c: vector<2x2xf32>) {
  // expected-error @+1 {{expected matrix B to be shaped (1 x 2)}}
  %r = nvgpu.mma.sync(%a, %b, %c) {mmaShape = [16, 8, 8]} : (vector<2x2xf16>, vector<2x1xf16>, vector<2x2xf32>) -> vector<2x2xf32>
  return
}

// -----

func.func @f(%a: vector<2x2xf16>, %b: vector<1x2xf16>, %c: vector<1x4xf32>) {
  // expected-error @+1 {{expected matrix C to be shaped (2 x 2)}}
  %r = nvgpu.mma.sync(%a, %b, %c) {mmaShape = [16, 8, 8]} : (vector<2x2xf16>, vector<1x2xf16>, vector<1x4xf32>) -> vector<1x4xf32>
  return
}

// -----

func.func @f(%a: vector<2x2xf16>, %b: vector<1x2xf16>, %c: vector<2x2xf32>, %m: vector<2xi16>) {
  // expected-error @+1 {{sparsity selector should be 0 or 1}}
  %r = nvgpu.mma.sp.sync(%a, %b, %c) metadata(%m) {mmaShape = [16, 8, 8], sparsitySelector = 2 : i32} : (vector<2x2xf16>, vector<1x2xf16>, vector<2x2xf32>) -> vector<2x2xf32>
  return
}

// -----

func.func @f(%a: vector<2x2xf64>, %b: vector<1x2xf64>, %c: vector<2x2xf32>, %m: vector<2xi16>) {
  // expected-error @+1 {{f64 is not supported for sparse mode}}
  %r = nvgpu.mma.sp.sync(%a, %b, %c) metadata(%m) {mmaShape = [16, 8, 8]} : (vector<2x2xf64>, vector<1x2xf64>, vector<2x2xf32>) -> vector<2x2xf32>
  return
}

// -----

func.func @f(%a: vector<2x2xf16>, %b: vector<1x2xf16>, %c: vector<2x2xf32>, %m: vector<2xi16>) {
  // expected-error @+1 {{expected 128 warp-wide matrix A elements}}
  %r = nvgpu.mma.sp.sync(%a, %b, %c) metadata(%m) {mmaShape = [16, 8, 8]} : (vector<2x2xf16>, vector<1x2xf16>, vector<2x2xf32>) -> vector<2x2xf32>
  return
}

// -----

func.func @f(%a: vector<2x1xf16>, %b: vector<1x2xf16>, %c: vector<2x2xf32>, %m: vector<2xi16>) {
  // expected-error @+1 {{expected matrix A to be shaped (2 x 2)}}
  %r = nvgpu.mma.sp.sync(%a, %b, %c) metadata(%m) {mmaShape = [16, 8, 8]} : (vector<2x1xf16>, vector<1x2xf16>, vector<2x2xf32>) -> vector<2x2xf32>
  return
}

// -----

func.func @f(%x: vector<2xf32>) {
  // expected-error @+1 {{has a limitation. #nvgpu<rcp_rounding_mode rn> or non-ftz is not supported yet.}}
  %r = nvgpu.rcp %x {rounding = rn, ftz} : vector<2xf32>
  return
}

// -----

func.func @f(%x: vector<2xf32>) {
  // expected-error @+1 {{has a limitation. #nvgpu<rcp_rounding_mode approx> or non-ftz is not supported yet.}}
  %r = nvgpu.rcp %x {rounding = approx} : vector<2xf32>
  return
}

// -----

!map = !nvgpu.tensormap.descriptor<tensor = memref<4xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>
func.func @f(%m: memref<*xf32>, %i: index) {
  // expected-error @+1 {{Maximum 5 coordinates are supported.}}
  %d = nvgpu.tma.create.descriptor %m box[%i, %i, %i, %i, %i, %i] : memref<*xf32> -> !map
  return
}

// -----

!map = !nvgpu.tensormap.descriptor<tensor = memref<4xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = interleave_16b>
func.func @f(%m: memref<*xf32>, %i: index) {
  // expected-error @+1 {{Interleave options are not supported yet.}}
  %d = nvgpu.tma.create.descriptor %m box[%i] : memref<*xf32> -> !map
  return
}

// -----

!map = !nvgpu.tensormap.descriptor<tensor = memref<4xf32>, swizzle = none, l2promo = none, oob = zero, interleave = none>
func.func @f(%m: memref<*xf32>, %i: index) {
  // expected-error @+1 {{the tensor map descriptor has incorrect address space, it must be shared memory address space.}}
  %d = nvgpu.tma.create.descriptor %m box[%i] : memref<*xf32> -> !map
  return
}

// -----

!map = !nvgpu.tensormap.descriptor<tensor = memref<?xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>
func.func @f(%m: memref<*xf32>, %i: index) {
  // expected-error @+1 {{the tensor map descriptor must be static shaped}}
  %d = nvgpu.tma.create.descriptor %m box[%i] : memref<*xf32> -> !map
  return
}

// -----

!map = !nvgpu.tensormap.descriptor<tensor = memref<257xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>
func.func @f(%m: memref<*xf32>, %i: index) {
  // expected-error @+1 {{the tensor map descriptor must have dimensions between 1 and 256 but it is 257}}
  %d = nvgpu.tma.create.descriptor %m box[%i] : memref<*xf32> -> !map
  return
}

// -----

!map = !nvgpu.tensormap.descriptor<tensor = memref<0xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>
func.func @f(%m: memref<*xf32>, %i: index) {
  // expected-error @+1 {{the tensor map descriptor must have dimensions between 1 and 256 but it is 0}}
  %d = nvgpu.tma.create.descriptor %m box[%i] : memref<*xf32> -> !map
  return
}

// -----

!map = !nvgpu.tensormap.descriptor<tensor = memref<2x4xf32, 3>, swizzle = swizzle_32b, l2promo = none, oob = zero, interleave = none>
func.func @f(%m: memref<*xf32>, %i: index) {
  // expected-error @+1 {{the tensormap descriptor must have last dimension of 32 bytes but it is 16 bytes}}
  %d = nvgpu.tma.create.descriptor %m box[%i] : memref<*xf32> -> !map
  return
}

// -----

!map = !nvgpu.tensormap.descriptor<tensor = memref<2x4xf32, 3>, swizzle = swizzle_64b, l2promo = none, oob = zero, interleave = none>
func.func @f(%m: memref<*xf32>, %i: index) {
  // expected-error @+1 {{the tensormap descriptor must have last dimension of 64 bytes but it is 16 bytes}}
  %d = nvgpu.tma.create.descriptor %m box[%i] : memref<*xf32> -> !map
  return
}

// -----

!map = !nvgpu.tensormap.descriptor<tensor = memref<2x4xf32, 3>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = none>
func.func @f(%m: memref<*xf32>, %i: index) {
  // expected-error @+1 {{the tensormap descriptor must have last dimension of 128 bytes but it is 16 bytes}}
  %d = nvgpu.tma.create.descriptor %m box[%i] : memref<*xf32> -> !map
  return
}

// -----

!map = !nvgpu.tensormap.descriptor<tensor = memref<4xf32>, swizzle = none, l2promo = none, oob = zero, interleave = none>
func.func @f(%m: memref<4xf32>, %d: !map, %i: index) {
  // expected-error @+1 {{the tensor map descriptor has incorrect address space, it must be shared memory address space.}}
  nvgpu.tma.async.store %m to %d[%i] : memref<4xf32> -> !map
  return
}

// -----

!map = !nvgpu.tensormap.descriptor<tensor = memref<4xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>
func.func @f(%m: memref<4xi32, 3>, %d: !map, %i: index) {
  // expected-error @+1 {{the element type of tensor map descriptor and memref must be same}}
  nvgpu.tma.async.store %m to %d[%i] : memref<4xi32, 3> -> !map
  return
}

// -----

!map = !nvgpu.tensormap.descriptor<tensor = memref<4xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>
func.func @f(%m: memref<4xf32>, %d: !map, %i: index) {
  // expected-error @+1 {{the destination memref has incorrect address space, it must be shared memory address space.}}
  nvgpu.tma.async.store %m to %d[%i] : memref<4xf32> -> !map
  return
}

// -----

!map = !nvgpu.tensormap.descriptor<tensor = memref<4xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>
func.func @f(%m: memref<?xf32, 3>, %d: !map, %i: index) {
  // expected-error @+1 {{the destination memref must be static shaped}}
  nvgpu.tma.async.store %m to %d[%i] : memref<?xf32, 3> -> !map
  return
}

// -----

!map = !nvgpu.tensormap.descriptor<tensor = memref<4xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>
func.func @f(%m: memref<1x4xf32, 3>, %d: !map, %i: index) {
  // expected-error @+1 {{the shape of tensor map descriptor and memref must have same rank}}
  nvgpu.tma.async.store %m to %d[%i] : memref<1x4xf32, 3> -> !map
  return
}

// -----

!map = !nvgpu.tensormap.descriptor<tensor = memref<4xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>
func.func @f(%m: memref<8xf32, 3>, %d: !map, %i: index) {
  // expected-error @+1 {{memref and tensor map shapes mismatch 'memref<4xf32, 3>' != 'memref<8xf32, 3>'}}
  nvgpu.tma.async.store %m to %d[%i] : memref<8xf32, 3> -> !map
  return
}

// -----

!map = !nvgpu.tensormap.descriptor<tensor = memref<3xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>
func.func @f(%m: memref<3xf32, 3>, %d: !map, %i: index) {
  // expected-error @+1 {{the bytes in the last dimension of the tensor map must be a multiple of 16}}
  nvgpu.tma.async.store %m to %d[%i, %i, %i, %i, %i, %i] : memref<3xf32, 3> -> !map
  return
}

// -----

!map = !nvgpu.tensormap.descriptor<tensor = memref<3xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>
func.func @f(%m: memref<5xf32, 3>, %d: !map, %i: index) {
  // expected-error @+1 {{memref and tensor map shapes mismatch 'memref<3xf32, 3>' != 'memref<5xf32, 3>'}}
  nvgpu.tma.async.store %m to %d[%i] : memref<5xf32, 3> -> !map
  return
}

// -----

!map = !nvgpu.tensormap.descriptor<tensor = memref<4xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>
func.func @f(%m: memref<4xf32, 3>, %d: !map, %i: index) {
  // expected-error @+1 {{Maximum 5 coordinates are supported.}}
  nvgpu.tma.async.store %m to %d[%i, %i, %i, %i, %i, %i] : memref<4xf32, 3> -> !map
  return
}

// -----

!map = !nvgpu.tensormap.descriptor<tensor = memref<4xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>
func.func @f(%m: memref<4xf32, 3>, %d: !map, %i: index) {
  // expected-error @+1 {{number of coordinates do not match with the rank of tensor descriptor map.}}
  nvgpu.tma.async.store %m to %d[%i, %i] : memref<4xf32, 3> -> !map
  return
}

// -----

!map = !nvgpu.tensormap.descriptor<tensor = memref<4xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>
!barrier = !nvgpu.mbarrier.group<memorySpace = 3>
func.func @f(%m: memref<4xf32, 3>, %d: !map, %b: !barrier, %i: index) {
  // expected-error @+1 {{number of coordinates do not match with the rank of tensor descriptor map.}}
  nvgpu.tma.async.load %d[], %b[%i] to %m : !map, !barrier -> memref<4xf32, 3>
  return
}

// -----

!map = !nvgpu.tensormap.descriptor<tensor = memref<4xf32>, swizzle = none, l2promo = none, oob = zero, interleave = none>
func.func @f(%m: memref<4xf32, 3>, %d: !map) {
  // expected-error @+1 {{the tensor map descriptor has incorrect address space, it must be shared memory address space.}}
  %r = nvgpu.warpgroup.generate.descriptor %m, %d : memref<4xf32, 3>, !map -> <tensor = memref<4xf32, 3>>
  return
}

// -----

!map = !nvgpu.tensormap.descriptor<tensor = memref<4xf32, 3>, swizzle = swizzle_64b, l2promo = none, oob = zero, interleave = none>
func.func @f(%m: memref<4xf32, 3>, %d: !map) {
  // expected-error @+1 {{supports only swizzle_128b is supported for the time being}}
  %r = nvgpu.warpgroup.generate.descriptor %m, %d : memref<4xf32, 3>, !map -> <tensor = memref<4xf32, 3>>
  return
}

// -----

!a = !nvgpu.warpgroup.descriptor<tensor = memref<64x16xf16, 3>>
!b = !nvgpu.warpgroup.descriptor<tensor = memref<16x8xf16, 3>>
!c = !nvgpu.warpgroup.accumulator<fragmented = vector<64x8xf32>>
func.func @f(%a: !a, %b: !b, %c: !c) {
  // expected-error @+1 {{supports non-transpose A (Row Major) and transpose B (Column Major) for the time being}}
  %d = nvgpu.warpgroup.mma %a, %b, %c {transposeA} : !a, !b, !c -> !c
  return
}

// -----

!a = !nvgpu.warpgroup.descriptor<tensor = memref<64x16xtf32, 3>>
!b = !nvgpu.warpgroup.descriptor<tensor = memref<16x8xtf32, 3>>
!c = !nvgpu.warpgroup.accumulator<fragmented = vector<64x8xf16>>
func.func @f(%a: !a, %b: !b, %c: !c) {
  // expected-error @+1 {{'f16' += 'tf32' * 'tf32', it is not supported.}}
  %d = nvgpu.warpgroup.mma %a, %b, %c : !a, !b, !c -> !c
  return
}

// -----

!a = !nvgpu.warpgroup.descriptor<tensor = memref<64x16xf16, 3>>
!b = !nvgpu.warpgroup.descriptor<tensor = memref<16x8xf16, 3>>
!c = !nvgpu.warpgroup.accumulator<fragmented = vector<64x8xf32>>
func.func @f(%a: !a, %b: !b, %c: !c) {
  // expected-error @+1 {{type of matrix C and matrix D must be the same}}
  %d = nvgpu.warpgroup.mma %a, %b, %c : !a, !b, !c -> <fragmented = vector<64x8xf16>>
  return
}

// -----

!a = !nvgpu.warpgroup.descriptor<tensor = memref<64xf16, 3>>
!b = !nvgpu.warpgroup.descriptor<tensor = memref<16x8xf16, 3>>
!c = !nvgpu.warpgroup.accumulator<fragmented = vector<64x8xf32>>
func.func @f(%a: !a, %b: !b, %c: !c) {
  // expected-error @+1 {{has matrices A, B, C and D, they must be 2 dimensional}}
  %d = nvgpu.warpgroup.mma %a, %b, %c : !a, !b, !c -> !c
  return
}

// -----

!a = !nvgpu.warpgroup.descriptor<tensor = memref<64x?xf16, 3>>
!b = !nvgpu.warpgroup.descriptor<tensor = memref<16x8xf16, 3>>
!c = !nvgpu.warpgroup.accumulator<fragmented = vector<64x8xf32>>
func.func @f(%a: !a, %b: !b, %c: !c) {
  // expected-error @+1 {{2nd dim matrix-A (-9223372036854775808)!= 1st dim matrix-B (16 )}}
  %d = nvgpu.warpgroup.mma %a, %b, %c : !a, !b, !c -> !c
  return
}

// -----

!a = !nvgpu.warpgroup.descriptor<tensor = memref<32x16xf16, 3>>
!b = !nvgpu.warpgroup.descriptor<tensor = memref<16x8xf16, 3>>
!c = !nvgpu.warpgroup.accumulator<fragmented = vector<64x8xf32>>
func.func @f(%a: !a, %b: !b, %c: !c) {
  // expected-error @+1 {{1st dim matrix-A ( 32 )!= 1st dim matrix-C ( 64 )}}
  %d = nvgpu.warpgroup.mma %a, %b, %c : !a, !b, !c -> !c
  return
}

// -----

!a = !nvgpu.warpgroup.descriptor<tensor = memref<64x16xf16, 3>>
!b = !nvgpu.warpgroup.descriptor<tensor = memref<16x16xf16, 3>>
!c = !nvgpu.warpgroup.accumulator<fragmented = vector<64x8xf32>>
func.func @f(%a: !a, %b: !b, %c: !c) {
  // expected-error @+1 {{2nd dim matrix-B ( 16 ) != 2nd dim matrix-C ( 8 )}}
  %d = nvgpu.warpgroup.mma %a, %b, %c : !a, !b, !c -> !c
  return
}

// -----

!a = !nvgpu.warpgroup.descriptor<tensor = memref<64x16xf16, 3>>
!b = !nvgpu.warpgroup.descriptor<tensor = memref<16x8xbf16, 3>>
!c = !nvgpu.warpgroup.accumulator<fragmented = vector<64x8xf32>>
func.func @f(%a: !a, %b: !b, %c: !c) {
  // expected-error @+1 {{'f32' += 'f16' * 'bf16', it is not supported.}}
  %d = nvgpu.warpgroup.mma %a, %b, %c : !a, !b, !c -> !c
  return
}

// -----

!a = !nvgpu.warpgroup.descriptor<tensor = memref<64x16xf16, 3>>
!b = !nvgpu.warpgroup.descriptor<tensor = memref<16x12xf16, 3>>
!c = !nvgpu.warpgroup.accumulator<fragmented = vector<64x12xf32>>
func.func @f(%a: !a, %b: !b, %c: !c) {
  // expected-error @+1 {{has input type 'memref<16x12xf16, 3>' n is set to 12, it is not supported}}
  %d = nvgpu.warpgroup.mma %a, %b, %c : !a, !b, !c -> !c
  return
}

// -----

!a = !nvgpu.warpgroup.descriptor<tensor = memref<64x16xi16, 3>>
!b = !nvgpu.warpgroup.descriptor<tensor = memref<16x8xi16, 3>>
!c = !nvgpu.warpgroup.accumulator<fragmented = vector<64x8xi32>>
func.func @f(%a: !a, %b: !b, %c: !c) {
  // expected-error @+1 {{has input type 'memref<16x8xi16, 3>' n is set to 8, it is not supported}}
  %d = nvgpu.warpgroup.mma %a, %b, %c : !a, !b, !c -> !c
  return
}

// -----

!a = !nvgpu.warpgroup.descriptor<tensor = memref<64x16xi1, 3>>
!b = !nvgpu.warpgroup.descriptor<tensor = memref<16x8xi1, 3>>
!c = !nvgpu.warpgroup.accumulator<fragmented = vector<64x8xi32>>
func.func @f(%a: !a, %b: !b, %c: !c) {
  // expected-error @+1 {{hit a limitation: 'i32' += 'i1' * 'i1', it is not supported yet}}
  %d = nvgpu.warpgroup.mma %a, %b, %c : !a, !b, !c -> !c
  return
}

// -----

!a = !nvgpu.warpgroup.descriptor<tensor = memref<64x16xf8E5M2, 3>>
!b = !nvgpu.warpgroup.descriptor<tensor = memref<16x8xf8E4M3FN, 3>>
!c = !nvgpu.warpgroup.accumulator<fragmented = vector<64x8xf16>>
func.func @f(%a: !a, %b: !b, %c: !c) {
  // expected-error @+1 {{hit a limitation: 'f16' += 'f8E5M2' * 'f8E4M3FN', it is not supported yet}}
  %d = nvgpu.warpgroup.mma %a, %b, %c : !a, !b, !c -> !c
  return
}

// -----

!a = !nvgpu.warpgroup.descriptor<tensor = memref<64x16xi8, 3>>
!b = !nvgpu.warpgroup.descriptor<tensor = memref<16x8xi8, 3>>
!c = !nvgpu.warpgroup.accumulator<fragmented = vector<64x8xi32>>
func.func @f(%a: !a, %b: !b, %c: !c) {
  // expected-error @+1 {{'i32' += 'i8' * 'i8', it is not supported.}}
  %d = nvgpu.warpgroup.mma %a, %b, %c : !a, !b, !c -> !c
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{has type 'vector<32x8xf32>'. It does not fit into warp-group level (wgmma) matrix multiplication instruction (or not supported yet)}}
  %c = nvgpu.warpgroup.mma.init.accumulator -> <fragmented = vector<32x8xf32>>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{has type 'vector<64x264xf32>'. It does not fit into warp-group level (wgmma) matrix multiplication instruction (or not supported yet)}}
  %c = nvgpu.warpgroup.mma.init.accumulator -> <fragmented = vector<64x264xf32>>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{has type 'vector<64x40xi8>'. It does not fit into warp-group level (wgmma) matrix multiplication instruction (or not supported yet)}}
  %c = nvgpu.warpgroup.mma.init.accumulator -> <fragmented = vector<64x40xi8>>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{has type 'vector<64x8xf64>'. It does not fit into warp-group level (wgmma) matrix multiplication instruction (or not supported yet)}}
  %c = nvgpu.warpgroup.mma.init.accumulator -> <fragmented = vector<64x8xf64>>
  return
}

// -----

!c = !nvgpu.warpgroup.accumulator<fragmented = vector<64x8xf16>>
func.func @f(%c: !c, %m: memref<64x8xf16>) {
  // expected-error @+1 {{hit a limitation: only f32 results for the time being}}
  nvgpu.warpgroup.mma.store %c, %m : !c to memref<64x8xf16>
  return
}

// -----

!c = !nvgpu.warpgroup.accumulator<fragmented = vector<64x8xf32>>
func.func @f(%c: !c, %m: memref<64x9xf32>) {
  // expected-error @+1 {{results ['vector<64x8xf32>'][8] values. However, destination memref[64][9]  does not have same size as results}}
  nvgpu.warpgroup.mma.store %c, %m : !c to memref<64x9xf32>
  return
}

// -----

// expected-error @+1 {{struct is missing required parameter: memorySpace}}
func.func private @f(!nvgpu.mbarrier.group<num_barriers = 2>)

// -----

// expected-error @+2 {{invalid kind of type specified: expected builtin.vector, but found 'f32'}}
// expected-error @+1 {{failed to parse NVGPU_WarpgroupAccumulator parameter 'fragmented' which is to be a `VectorType`}}
func.func private @f(!nvgpu.warpgroup.accumulator<fragmented = f32>)
