// Each block of 64 threads sums its part of the input, in a tree.
!shared = memref<64xf32, #gpu.address_space<workgroup>>
gpu.module @kernels {
  gpu.func @sum(%in: memref<256xf32>, %out: memref<4xf32>) workgroup(%s: !shared) kernel {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c32 = arith.constant 32 : index
    %t = gpu.thread_id x
    %b = gpu.block_id x
    %g = gpu.global_id x
    %x = memref.load %in[%g] : memref<256xf32>
    memref.store %x, %s[%t] : !shared
    gpu.barrier
    scf.while (%stride = %c32) : (index) -> index {
      %more = arith.cmpi ne, %stride, %c0 : index
      scf.condition(%more) %stride : index
    } do {
    ^body(%stride: index):
      %works = arith.cmpi ult, %t, %stride : index
      scf.if %works {
        %other = arith.addi %t, %stride : index
        %l = memref.load %s[%t] : !shared
        %r = memref.load %s[%other] : !shared
        %sum = arith.addf %l, %r : f32
        memref.store %sum, %s[%t] : !shared
      }
      gpu.barrier
      %half = arith.shrui %stride, %c1 : index
      scf.yield %half : index
    }
    %first = arith.cmpi eq, %t, %c0 : index
    scf.if %first {
      %total = memref.load %s[%c0] : !shared
      memref.store %total, %out[%b] : memref<4xf32>
    }
    gpu.return
  }
}
