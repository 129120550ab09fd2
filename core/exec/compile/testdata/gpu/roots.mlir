// Three threads replace every other element by its square root, and print that.
!odd = memref<3xf32, strided<[?], offset: ?>>
module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @roots(%label: i32, %odd: !odd, %last: index) kernel {
      %t = gpu.thread_id x
      %i = arith.minui %t, %last : index
      %x = memref.load %odd[%i] : !odd
      %root = math.sqrt %x : f32
      memref.store %root, %odd[%i] : !odd
      gpu.printf "%d: %.1f\n", %label, %root : i32, f32
      gpu.return
    }
  }
  func.func @main(%all: memref<8xf32>) {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %label = arith.constant -7 : i32
    %odd = memref.subview %all[%c1] [3] [%c2] : memref<8xf32> to !odd
    gpu.launch_func @kernels::@roots blocks in (%c1, %c1, %c1) threads in (%c3, %c1, %c1) args(%label : i32, %odd : !odd, %c2 : index)
    return
  }
}
