func.func @copy_then_realloc(%from: memref<6xf32>) -> memref<9xf32> {
  %0 = memref.alloc() : memref<6xf32>
  gpu.memcpy %0, %from : memref<6xf32>, memref<6xf32>
  %1 = memref.realloc %0 : memref<6xf32> to memref<9xf32>
  return %1 : memref<9xf32>
}
func.func @copy_then_realloc.want(%from: memref<6xf32>) -> memref<9xf32> {
  %0 = memref.alloc() : memref<6xf32>
  gpu.memcpy %0, %from : memref<6xf32>, memref<6xf32>
  %1 = memref.realloc %0 : memref<6xf32> to memref<9xf32>
  return %1 : memref<9xf32>
}

func.func @sizes_at_odds(%a: memref<6xf32>, %b: memref<7xf32>) {
  %0 = memref.cast %a : memref<6xf32> to memref<?xf32>
  gpu.memcpy %0, %b : memref<?xf32>, memref<7xf32>
  return
}
func.func @sizes_at_odds.want(%a: memref<6xf32>, %b: memref<7xf32>) {
  %0 = memref.cast %a : memref<6xf32> to memref<?xf32>
  gpu.memcpy %0, %b : memref<?xf32>, memref<7xf32>
  return
}

func.func @broadcast_after_loop(%x: i32) -> i32 {
  cf.br ^loop
^loop:
  %y, %again = "some.step"(%x) : (i32) -> (i32, i1)
  %0 = gpu.subgroup_broadcast %y, first_active_lane : i32
  cf.cond_br %again, ^loop, ^end
^end:
  %1 = gpu.subgroup_broadcast %0, first_active_lane : i32
  return %1 : i32
}
func.func @broadcast_after_loop.want(%x: i32) -> i32 {
  cf.br ^loop
^loop:
  %y, %again = "some.step"(%x) : (i32) -> (i32, i1)
  %0 = gpu.subgroup_broadcast %y, first_active_lane : i32
  cf.cond_br %again, ^loop, ^end
^end:
  %1 = gpu.subgroup_broadcast %0, first_active_lane : i32
  return %1 : i32
}
