// Recorded from mlir-opt-22 by pytest --record. DO NOT EDIT.
// ===== shader
module {
  spirv.module Logical GLSL450 {
    spirv.GlobalVariable @shared : !spirv.ptr<f32, Workgroup>
    spirv.func @main() "Inline" {
      %shared_addr = spirv.mlir.addressof @shared : !spirv.ptr<f32, Workgroup>
      %0 = spirv.Load "Workgroup" %shared_addr ["Aligned", 4] : f32
      %cst_f32 = spirv.Constant 2.000000e+00 : f32
      %1 = spirv.FMul %0, %cst_f32 : f32
      spirv.Store "Workgroup" %shared_addr, %1 : f32
      spirv.Return
    }
    spirv.EntryPoint "GLCompute" @main, @shared
  }
}
// ===== tiles
module {
  func.func @tiles(%arg0: vector<[4]xf32>) -> (vector<[4]x[4]xf32>, !amx.tile<4x16xi8>) {
    %0 = arm_sme.outerproduct %arg0, %arg0 : vector<[4]xf32>, vector<[4]xf32>
    %1 = amx.tile_zero : !amx.tile<4x16xi8>
    return %0, %1 : vector<[4]x[4]xf32>, !amx.tile<4x16xi8>
  }
}
