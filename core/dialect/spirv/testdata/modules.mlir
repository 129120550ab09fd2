spirv.module Physical64 OpenCL {
}

// -----

spirv.module @shader Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage], [SPV_KHR_8bit_storage]> attributes {note} {
  spirv.SpecConstant @flag = true
  spirv.SpecConstant @width spec_id(3) = 64 : i32
  spirv.SpecConstantComposite @pair (@flag, @width) : !spirv.struct<(i1, i32)>
  spirv.EXT.SpecConstantCompositeReplicate @widths (@width) : vector<3xi32>
  spirv.GlobalVariable @data bind(0, 2) {aliased} : !spirv.ptr<!spirv.rtarray<f32>, StorageBuffer>
  spirv.GlobalVariable @id built_in("GlobalInvocationId") : !spirv.ptr<vector<3xi32>, Input>
  spirv.GlobalVariable @"a b" initializer(@width) {binding = 1 : i32, location = 4 : i32} : !spirv.ptr<i32, Private>
  spirv.func @outside(f32) -> f32 "Const" attributes {
    linkage_attributes = #spirv.linkage_attributes<linkage_name = "sinf", linkage_type = <Import>>, sym_visibility = "private"
  }
  spirv.func @main(%p: !spirv.ptr<f32, PhysicalStorageBuffer> {spirv.decoration = #spirv.decoration<Restrict>}) "None" {
    %0 = spirv.mlir.addressof @id : !spirv.ptr<vector<3xi32>, Input>
    %1 = spirv.mlir.addressof @"a b" : !spirv.ptr<i32, Private>
    %2 = spirv.mlir.referenceof @width : i32
    %3 = spirv.mlir.referenceof @pair : !spirv.struct<(i1, i32)>
    %4 = spirv.SpecConstantOperation wraps "spirv.IMul"(%2, %2) : (i32, i32) -> i32
    %5 = spirv.SpecConstantOperation wraps "spirv.CompositeExtract"(%3) <{indices = [0 : i32]}> : (!spirv.struct<(i1, i32)>) -> i1
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @main, @id, @data
  spirv.EntryPoint "Vertex" @main
  spirv.ExecutionMode @main "LocalSize", 8, 4, 1
  spirv.ExecutionMode @main "ContractionOff"
}

// -----

func.func @kernel(%n: f32 {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 1), Uniform>},
                  %m: memref<4xf32, #spirv.storage_class<StorageBuffer>> {spirv.interface_var_abi = #spirv.interface_var_abi<(4294967295, 2)>})
    attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [32, 1, 1], subgroup_size = 16>} {
  return
}

// -----

#vce = #spirv.vce<v1.6, [Kernel], []>
#limits = #spirv.resource_limits<subgroup_size = 64, cooperative_matrix_properties_khr = [#spirv.coop_matrix_props_khr<
  m_size = 8, n_size = 8, k_size = 4, a_type = f16, b_type = f16, c_type = f32, result_type = f32, acc_sat = false, scope = <Subgroup>>]>
gpu.module @targets [
  #spirv.target_env<#vce, #limits>,
  #spirv.target_env<#vce, api=Vulkan, #spirv.resource_limits<>>,
  #spirv.target_env<#vce, Unknown, #spirv.resource_limits<>>,
  #spirv.target_env<#vce, ARM, #spirv.resource_limits<>>,
  #spirv.target_env<#vce, AMD:DiscreteGPU, #spirv.resource_limits<>>,
  #spirv.target_env<#vce, api=OpenCL, Intel:IntegratedGPU:0x5917, #spirv.resource_limits<>>
] {
}
