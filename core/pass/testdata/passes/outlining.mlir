memref.global @table : memref<4xf32>
func.func private @inner(f32)
func.func @helper(%x: f32) {
  call @inner(%x) : (f32) -> ()
  return
}
func.func private @host_kernel()
func.func @host(%n: index, %x: f32, %bytes: i32, %c: i1) {
  %c2 = arith.constant 2 : index
  %ready = gpu.wait async
  %done = gpu.launch async [%ready] blocks(%bx, %by, %bz) in (%gx = %n, %gy = %c2, %gz = %c2) threads(%tx, %ty, %tz) in (%sx = %c2, %sy = %c2, %sz = %c2)
      dynamic_shared_memory_size %bytes workgroup(%shared : memref<2xf32, 3>) private(%own : memref<1xf32, 5>) {
    scf.if %c {
      func.call @helper(%x) : (f32) -> ()
    }
    %table = memref.get_global @table : memref<4xf32>
    cf.cond_br %c, ^work, ^idle
  ^work:
    "some.use"(%shared, %own, %table, %tx, %gx, %n) : (memref<2xf32, 3>, memref<1xf32, 5>, memref<4xf32>, index, index, index) -> ()
    gpu.terminator
  ^idle:
    gpu.terminator
  }
  gpu.wait [%done]
  gpu.launch clusters(%cx, %cy, %cz) in (%kx = %c2, %ky = %c2, %kz = %c2) blocks(%bx, %by, %bz) in (%gx = %c2, %gy = %c2, %gz = %c2) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    "some.use"(%cy) : (index) -> ()
    gpu.terminator
  }
  return
}

// -----

func.func @named(%n: index) {
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) module(@both) function(@step) {
    gpu.launch blocks(%ax, %ay, %az) in (%hx = %n, %hy = %n, %hz = %n) threads(%ux, %uy, %uz) in (%rx = %n, %ry = %n, %rz = %n) module(@both) function(@step) {
      gpu.terminator
    }
    gpu.terminator
  }
  return
}
