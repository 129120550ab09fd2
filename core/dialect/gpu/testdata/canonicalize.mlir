func.func @launch(%n: index, %x: f32, %out: memref<?xf32>, %c: i1) {
  %one = arith.constant 1 : index
  %ready = gpu.wait async
  %done = gpu.launch async [%ready] blocks(%bx, %by, %bz) in (%gx = %n, %gy = %one, %gz = %one) threads(%tx, %ty, %tz) in (%sx = %one, %sy = %n, %sz = %one) {
    %all = gpu.all_reduce add %x {} : (f32) -> f32
    %some = gpu.subgroup_reduce mul %all : (f32) -> f32
    %own = gpu.subgroup_reduce add %some cluster(size = 1) : (f32) -> f32
    memref.store %own, %out[%bx] : memref<?xf32>
    memref.store %own, %out[%by] : memref<?xf32>
    gpu.barrier
    gpu.barrier
    gpu.barrier
    memref.store %own, %out[%tx] : memref<?xf32>
    scf.if %c {
      %few = gpu.subgroup_reduce add %x : (f32) -> f32
      memref.store %few, %out[%ty] : memref<?xf32>
    }
    gpu.terminator
  }
  return
}

func.func @broadcasts(%x: i32, %lane: i32) -> i32 {
  %0 = gpu.subgroup_broadcast %x, first_active_lane : i32
  %1 = gpu.subgroup_broadcast %0, specific_lane %lane : i32
  return %1 : i32
}

func.func @casts(%a: memref<6xf32>, %b: memref<6xf32>, %x: f32) {
  %0 = memref.cast %a : memref<6xf32> to memref<?xf32>
  %1 = memref.cast %b : memref<6xf32> to memref<?xf32>
  gpu.memcpy %0, %1 : memref<?xf32>, memref<?xf32>
  gpu.memset %1, %x : memref<?xf32>, f32
  return
}

func.func @copies(%from: memref<6xf32>, %t: !gpu.async.token, %u: !gpu.async.token) -> (memref<6xf32>, !gpu.async.token) {
  %unread = gpu.alloc () : memref<6xf32>
  gpu.memcpy %unread, %from : memref<6xf32>, memref<6xf32>
  gpu.dealloc %unread : memref<6xf32>
  %host = memref.alloc() : memref<6xf32>
  %0 = gpu.memcpy async [%t] %host, %from : memref<6xf32>, memref<6xf32>
  %joins = memref.alloc() : memref<6xf32>
  %1 = gpu.memcpy async [%0, %u] %joins, %from : memref<6xf32>, memref<6xf32>
  %kept = gpu.alloc () : memref<6xf32>
  gpu.memcpy %kept, %from : memref<6xf32>, memref<6xf32>
  return %kept, %1 : memref<6xf32>, !gpu.async.token
}

func.func @waits(%t: !gpu.async.token, %u: !gpu.async.token) {
  gpu.wait
  %ready = gpu.wait async
  %same = gpu.wait async [%t, %ready]
  %unused = gpu.wait async [%t, %u]
  %both = gpu.wait async [%same, %u]
  gpu.wait [%ready]
  gpu.wait [%both]
  return
}

func.func @sizes(%m: index, %n: index, %i: index) -> (index, index) {
  %two = arith.constant 2 : index
  %0 = gpu.alloc (%m, %n) : memref<?x3x?xi8>
  %1 = memref.dim %0, %two : memref<?x3x?xi8>
  %2 = memref.dim %0, %i : memref<?x3x?xi8>
  return %1, %2 : index, index
}
