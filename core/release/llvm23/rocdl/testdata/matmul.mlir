// flags: --llvm=23
// What examples/llvm23/rocdl_matmul.py prints.
module {
  gpu.module @kernels [#rocdl.target<chip = "gfx942">] {
    llvm.func @matmul(%arg0: !llvm.ptr<1>, %arg1: !llvm.ptr<1>, %arg2: !llvm.ptr<1>) attributes {rocdl.kernel} {
      %0 = llvm.mlir.constant(0 : i16) : i16
      %1 = llvm.mlir.constant(2048 : i64) : i64
      %2 = llvm.mlir.constant(159744 : i32) : i32
      %3 = rocdl.make.buffer.rsrc %arg0, %0, %1, %2 : <1> to <8>
      %4 = llvm.mlir.constant(0 : i16) : i16
      %5 = llvm.mlir.constant(2048 : i64) : i64
      %6 = llvm.mlir.constant(159744 : i32) : i32
      %7 = rocdl.make.buffer.rsrc %arg1, %4, %5, %6 : <1> to <8>
      %8 = llvm.mlir.constant(0 : i16) : i16
      %9 = llvm.mlir.constant(1024 : i64) : i64
      %10 = llvm.mlir.constant(159744 : i32) : i32
      %11 = rocdl.make.buffer.rsrc %arg2, %8, %9, %10 : <1> to <8>
      %12 = rocdl.workitem.id.x : i32
      %13 = llvm.mlir.constant(16 : i32) : i32
      %14 = llvm.urem %12, %13 : i32
      %15 = llvm.udiv %12, %13 : i32
      %16 = llvm.mlir.constant(128 : i32) : i32
      %17 = llvm.mul %14, %16 : i32
      %18 = llvm.mlir.constant(8 : i32) : i32
      %19 = llvm.mul %15, %18 : i32
      %20 = llvm.add %17, %19 : i32
      %21 = llvm.mlir.zero : vector<4xf32>
      %22 = llvm.mlir.constant(0 : i32) : i32
      %23 = rocdl.raw.ptr.buffer.load %3, %20, %22, gfx942<nt> : vector<4xf16>
      %24 = rocdl.raw.ptr.buffer.load %7, %20, %22, gfx942<nt> : vector<4xf16>
      %25 = rocdl.mfma.f32.16x16x16f16 %24, %23, %21, 0, 0, none : (vector<4xf16>, vector<4xf16>, vector<4xf32>) -> vector<4xf32>
      rocdl.sched.barrier salu|vmem_read
      %26 = llvm.mlir.constant(32 : i32) : i32
      %27 = rocdl.raw.ptr.buffer.load %3, %20, %26, gfx942<nt> : vector<4xf16>
      %28 = rocdl.raw.ptr.buffer.load %7, %20, %26, gfx942<nt> : vector<4xf16>
      %29 = rocdl.mfma.f32.16x16x16f16 %28, %27, %25, 0, 0, none : (vector<4xf16>, vector<4xf16>, vector<4xf32>) -> vector<4xf32>
      rocdl.sched.barrier salu|vmem_read
      %30 = llvm.mlir.constant(64 : i32) : i32
      %31 = rocdl.raw.ptr.buffer.load %3, %20, %30, gfx942<nt> : vector<4xf16>
      %32 = rocdl.raw.ptr.buffer.load %7, %20, %30, gfx942<nt> : vector<4xf16>
      %33 = rocdl.mfma.f32.16x16x16f16 %32, %31, %29, 0, 0, none : (vector<4xf16>, vector<4xf16>, vector<4xf32>) -> vector<4xf32>
      rocdl.sched.barrier salu|vmem_read
      %34 = llvm.mlir.constant(96 : i32) : i32
      %35 = rocdl.raw.ptr.buffer.load %3, %20, %34, gfx942<nt> : vector<4xf16>
      %36 = rocdl.raw.ptr.buffer.load %7, %20, %34, gfx942<nt> : vector<4xf16>
      %37 = rocdl.mfma.f32.16x16x16f16 %36, %35, %33, 0, 0, none : (vector<4xf16>, vector<4xf16>, vector<4xf32>) -> vector<4xf32>
      rocdl.sched.barrier salu|vmem_read
      %38 = llvm.mlir.constant(64 : i32) : i32
      %39 = llvm.mul %14, %38 : i32
      %40 = llvm.mlir.constant(16 : i32) : i32
      %41 = llvm.mul %15, %40 : i32
      %42 = llvm.add %39, %41 : i32
      %43 = llvm.mlir.constant(0 : i32) : i32
      rocdl.raw.ptr.buffer.store %37, %11, %42, %43, 0 : vector<4xf32>
      llvm.return
    }
  }
}
