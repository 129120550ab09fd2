func.func @copies(%far: memref<?x?xf16>, %near: memref<64xf16, 3>, %group: memref<8x8xf16, #gpu.address_space<workgroup>>, %i: index) {
  %a = nvgpu.device_async_copy %far[%i, %i], %near[%i], 2 : memref<?x?xf16> to memref<64xf16, 3>
  %b = nvgpu.device_async_copy %far[%i, %i], %group[%i, %i], 8, %i {bypassL1}
      : memref<?x?xf16> to memref<8x8xf16, #gpu.address_space<workgroup>>
  %none = nvgpu.device_async_create_group
  nvgpu.device_async_wait %none
  %both = nvgpu.device_async_create_group %a, %b
  nvgpu.device_async_wait %both {numGroups = 2 : i32}
  %m = nvgpu.ldmatrix %near[%i] {numTiles = 2 : i32, transpose = true} : memref<64xf16, 3> -> vector<2x2xf16>
  return
}

// -----

func.func @products(%h4: vector<4x2xbf16>, %h2: vector<2x2xbf16>, %c: vector<2x2xf32>, %t2: vector<2x1xf32>, %t1: vector<1x1xf32>,
    %d: vector<1x1xf64>, %dc: vector<1x2xf64>, %q: vector<1x8xi4>, %qc: vector<1x2xi32>, %meta: vector<2xi16>) {
  %0 = nvgpu.mma.sync(%h4, %h2, %c) {mmaShape = [16, 8, 16]} : (vector<4x2xbf16>, vector<2x2xbf16>, vector<2x2xf32>) -> vector<2x2xf32>
  %1 = nvgpu.mma.sync(%t2, %t1, %c) {mmaShape = [16, 8, 4], tf32Enabled} : (vector<2x1xf32>, vector<1x1xf32>, vector<2x2xf32>) -> vector<2x2xf32>
  %2 = nvgpu.mma.sync(%d, %d, %dc) {mmaShape = [8, 8, 4]} : (vector<1x1xf64>, vector<1x1xf64>, vector<1x2xf64>) -> vector<1x2xf64>
  %3 = nvgpu.mma.sync(%q, %q, %qc) {mmaShape = [8, 8, 32]} : (vector<1x8xi4>, vector<1x8xi4>, vector<1x2xi32>) -> vector<1x2xi32>
  %4 = nvgpu.mma.sp.sync(%h2, %h2, %c) metadata(%meta) {mmaShape = [16, 8, 16]}
      : (vector<2x2xbf16>, vector<2x2xbf16>, vector<2x2xf32>) -> vector<2x2xf32>
  %5 = nvgpu.mma.sp.sync(%t2, %t2, %c) metadata(%meta) {mmaShape = [16, 8, 8], sparsitySelector = 1 : i32, tf32Enabled}
      : (vector<2x1xf32>, vector<2x1xf32>, vector<2x2xf32>) -> vector<2x2xf32>
  %6 = nvgpu.rcp %c {rounding = approx, ftz} : vector<2x2xf32>
  return
}

// -----

!one = !nvgpu.mbarrier.group<memorySpace = 3>
!many = !nvgpu.mbarrier.group<num_barriers = 6, memorySpace = #gpu.address_space<workgroup>>
func.func @barriers(%i: index, %p: i1) {
  %a = nvgpu.mbarrier.create -> !one
  %b = nvgpu.mbarrier.create -> !many
  nvgpu.mbarrier.init %a[%i], %i : !one
  nvgpu.mbarrier.init %b[%i], %i, predicate = %p : !many
  %address = nvgpu.mbarrier.get %b[%i] : !many -> i64
  %t = nvgpu.mbarrier.arrive %a[%i] : !one -> !nvgpu.mbarrier.token
  %u = nvgpu.mbarrier.arrive.nocomplete %b[%i], %i : !many -> !nvgpu.mbarrier.token
  nvgpu.mbarrier.arrive.expect_tx %a[%i], %i : !one
  nvgpu.mbarrier.arrive.expect_tx %a[%i], %i, predicate = %p : !one
  %done = nvgpu.mbarrier.test.wait %a[%i], %t : !one, !nvgpu.mbarrier.token
  nvgpu.mbarrier.try_wait.parity %b[%i], %done, %i : !many
  return
}

// -----

!barrier = !nvgpu.mbarrier.group<memorySpace = 3>
!row = !nvgpu.tensormap.descriptor<tensor = memref<4xf32, 3>, swizzle = swizzle_64b, l2promo = none, oob = zero, interleave = none>
!tile = !nvgpu.tensormap.descriptor<tensor = memref<8x32xi8, 3>, swizzle = swizzle_32b, l2promo = l2promo_256b, oob = nan, interleave = none>
func.func @transfers(%all: memref<*xf32>, %r: memref<4xf32, 3>, %t: memref<8x32xi8, 3>, %tiles: !tile, %b: !barrier, %i: index, %mask: i16, %p: i1) {
  %rows = nvgpu.tma.create.descriptor %all box[%i] : memref<*xf32> -> !row
  nvgpu.tma.fence.descriptor %rows : !row
  nvgpu.tma.prefetch.descriptor %rows : !row
  nvgpu.tma.prefetch.descriptor %tiles, predicate = %p : !tile
  nvgpu.tma.async.load %rows[%i], %b[%i] to %r : !row, !barrier -> memref<4xf32, 3>
  nvgpu.tma.async.load %tiles[%i, %i], %b[%i] to %t multicast_mask = %mask, predicate = %p : !tile, !barrier -> memref<8x32xi8, 3>
  nvgpu.tma.async.store %r to %rows[%i] : memref<4xf32, 3> -> !row
  nvgpu.tma.async.store %t to %tiles[%i, %i], predicate = %p : memref<8x32xi8, 3> -> !tile
  return
}

// -----

!map = !nvgpu.tensormap.descriptor<tensor = memref<64x64xbf16, 3>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = none>
!a = !nvgpu.warpgroup.descriptor<tensor = memref<64x64xbf16, 3>>
!b = !nvgpu.warpgroup.descriptor<tensor = memref<64x40xbf16, 3>>
!c = !nvgpu.warpgroup.accumulator<fragmented = vector<64x40xf32>>
func.func @warpgroup(%in: memref<64x64xbf16, 3>, %map: !map, %b: !b, %out: memref<64x40xf32, 3>) {
  %a = nvgpu.warpgroup.generate.descriptor %in, %map : memref<64x64xbf16, 3>, !map -> !a
  %c = nvgpu.warpgroup.mma.init.accumulator -> !c
  %d = nvgpu.warpgroup.mma %a, %b, %c : !a, !b, !c -> !c
  %e = nvgpu.warpgroup.mma %a, %b, %d {transposeA, transposeB, waitGroup = 3} : !a, !b, !c -> !c
  nvgpu.warpgroup.mma.store %e, %out : !c to memref<64x40xf32, 3>
  %bytes = nvgpu.warpgroup.mma.init.accumulator -> <fragmented = vector<128x48xi8>>
  return
}

// -----

func.func private @attributes(!nvgpu.device.async.token) attributes {
  enums = [#nvgpu<interleave interleave_32b>, #nvgpu<l2promo l2promo_64b>, #nvgpu<oob nan>,
           #nvgpu<rcp_rounding_mode rz>, #nvgpu<swizzle none>]
}
