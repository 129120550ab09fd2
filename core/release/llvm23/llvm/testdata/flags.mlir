// flags: --llvm=23

llvm.module_flags [
  #rocdl.buffer_oob_mode_flag<strict>,
  #rocdl.tbuffer_oob_mode_flag<any>,
  #llvm.mlir.module_flag<require, "amdgpu.buffer.oob.mode", #rocdl.buffer_oob_mode<strict>>,
  #llvm.mlir.module_flag<append, "names", ["a", "b"]>,
  #llvm.mlir.module_flag<max, "level", 2 : i32>
]
