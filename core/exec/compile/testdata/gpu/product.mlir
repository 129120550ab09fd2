// A matrix product in tiles of 8 by 8.
!left = memref<8x8xf32, #gpu.address_space<workgroup>>
!right = memref<8x8xf32, #gpu.address_space<workgroup>>
gpu.module @kernels {
  gpu.func @product(%a: memref<16x24xf32>, %b: memref<24x32xf32>, %c: memref<16x32xf32>) workgroup(%as: !left, %bs: !right) kernel {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c8 = arith.constant 8 : index
    %c24 = arith.constant 24 : index
    %zero = arith.constant 0.0 : f32
    %x = gpu.thread_id x
    %y = gpu.thread_id y
    %column = gpu.global_id x
    %row = gpu.global_id y
    %total = scf.for %start = %c0 to %c24 step %c8 iter_args(%sofar = %zero) -> f32 {
      %ka = arith.addi %start, %x : index
      %kb = arith.addi %start, %y : index
      %va = memref.load %a[%row, %ka] : memref<16x24xf32>
      %vb = memref.load %b[%kb, %column] : memref<24x32xf32>
      memref.store %va, %as[%y, %x] : !left
      memref.store %vb, %bs[%y, %x] : !right
      gpu.barrier
      %next = scf.for %k = %c0 to %c8 step %c1 iter_args(%sum = %sofar) -> f32 {
        %l = memref.load %as[%y, %k] : !left
        %r = memref.load %bs[%k, %x] : !right
        %term = arith.mulf %l, %r : f32
        %more = arith.addf %sum, %term : f32
        scf.yield %more : f32
      }
      gpu.barrier
      scf.yield %next : f32
    }
    memref.store %total, %c[%row, %column] : memref<16x32xf32>
    gpu.return
  }
}
