// flags: --llvm=23

// What examples/llvm23/nvvm_softmax.py prints.
module {
  gpu.module @kernels [#nvvm.target<chip = "sm_90">] {
    llvm.func @softmax(%arg0: !llvm.ptr<1>) attributes {nvvm.kernel} {
      %0 = nvvm.read.ptx.sreg.ctaid.x : i32
      %1 = nvvm.read.ptx.sreg.ntid.x : i32
      %2 = llvm.mul %0, %1 : i32
      %3 = nvvm.read.ptx.sreg.tid.x : i32
      %4 = llvm.add %2, %3 : i32
      %5 = llvm.getelementptr %arg0[%4] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, f32
      %6 = llvm.load %5 : !llvm.ptr<1> -> f32
      %7 = llvm.mlir.constant(-1 : i32) : i32
      %8 = llvm.mlir.constant(31 : i32) : i32
      %9 = llvm.mlir.constant(16 : i32) : i32
      %10 = nvvm.shfl.sync bfly %7, %6, %9, %8 : f32 -> f32
      %11 = llvm.intr.maxnum(%6, %10) : (f32, f32) -> f32
      %12 = llvm.mlir.constant(8 : i32) : i32
      %13 = nvvm.shfl.sync bfly %7, %11, %12, %8 : f32 -> f32
      %14 = llvm.intr.maxnum(%11, %13) : (f32, f32) -> f32
      %15 = llvm.mlir.constant(4 : i32) : i32
      %16 = nvvm.shfl.sync bfly %7, %14, %15, %8 : f32 -> f32
      %17 = llvm.intr.maxnum(%14, %16) : (f32, f32) -> f32
      %18 = llvm.mlir.constant(2 : i32) : i32
      %19 = nvvm.shfl.sync bfly %7, %17, %18, %8 : f32 -> f32
      %20 = llvm.intr.maxnum(%17, %19) : (f32, f32) -> f32
      %21 = llvm.mlir.constant(1 : i32) : i32
      %22 = nvvm.shfl.sync bfly %7, %20, %21, %8 : f32 -> f32
      %23 = llvm.intr.maxnum(%20, %22) : (f32, f32) -> f32
      %24 = nvvm.subf %6, %23 : f32
      %25 = llvm.mlir.constant(1.44269502 : f32) : f32
      %26 = llvm.fmul %24, %25 : f32
      %27 = nvvm.ex2 %26 {ftz = true} : f32
      %28 = llvm.mlir.constant(-1 : i32) : i32
      %29 = llvm.mlir.constant(31 : i32) : i32
      %30 = llvm.mlir.constant(16 : i32) : i32
      %31 = nvvm.shfl.sync bfly %28, %27, %30, %29 : f32 -> f32
      %32 = nvvm.addf %27, %31 : f32
      %33 = llvm.mlir.constant(8 : i32) : i32
      %34 = nvvm.shfl.sync bfly %28, %32, %33, %29 : f32 -> f32
      %35 = nvvm.addf %32, %34 : f32
      %36 = llvm.mlir.constant(4 : i32) : i32
      %37 = nvvm.shfl.sync bfly %28, %35, %36, %29 : f32 -> f32
      %38 = nvvm.addf %35, %37 : f32
      %39 = llvm.mlir.constant(2 : i32) : i32
      %40 = nvvm.shfl.sync bfly %28, %38, %39, %29 : f32 -> f32
      %41 = nvvm.addf %38, %40 : f32
      %42 = llvm.mlir.constant(1 : i32) : i32
      %43 = nvvm.shfl.sync bfly %28, %41, %42, %29 : f32 -> f32
      %44 = nvvm.addf %41, %43 : f32
      %45 = nvvm.divf %27, %44 {rnd = #nvvm.fp_rnd_mode<rn>} : f32
      llvm.store %45, %5 : f32, !llvm.ptr<1>
      llvm.return
    }
  }
}
