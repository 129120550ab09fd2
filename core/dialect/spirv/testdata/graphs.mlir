!t = !spirv.arm.tensor<2x2xi16>
spirv.module Logical Vulkan {
  spirv.GlobalVariable @in bind(0, 0) : !spirv.ptr<!t, UniformConstant>
  spirv.ARM.GraphEntryPoint @graph, @in
  spirv.ARM.GraphEntryPoint @declared
  spirv.ARM.Graph @declared(!t) -> !t
  spirv.ARM.Graph @graph(%x: !t) -> (!t {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 1)>}, !t) attributes {entry_point = true} {
    %0 = spirv.ARM.GraphConstant {graph_constant_id = 7 : i32} : !t
    spirv.ARM.GraphOutputs %x, %0 : !t, !t
  }
}
