// expected-error @below {{expected 'x' in dimension list}}
// expected-error @below {{failed to parse parameter 'shape'}}
func.func private @f(!xegpu.tensor_desc<4f32>)

// -----

// expected-error @below {{expected non-function type}}
// expected-error @below {{failed to parse parameter 'elementType'}}
func.func private @f(!xegpu.tensor_desc<4xfloat>)

// -----

// expected-error @below {{expected attribute value}}
func.func private @f(!xegpu.tensor_desc<4xf32,>)

// -----

// expected-error @below {{expected non-zero rank tensor}}
func.func private @f(!xegpu.tensor_desc<f32>)

// -----

// expected-error @below {{SLM is only supported for 1D block tensor}}
func.func private @f(!xegpu.tensor_desc<2x2xf32, #xegpu.block_tdesc_attr<memory_space = slm>>)

// -----

// expected-error @below {{expected non-contiguous elements for 1D tensor}}
func.func private @f(!xegpu.tensor_desc<4xf32, #xegpu.scatter_tdesc_attr<chunk_size = 4>>)

// -----

// expected-error @below {{expected last dim of tensor to match chunk size}}
func.func private @f(!xegpu.tensor_desc<4x2xf32, #xegpu.scatter_tdesc_attr<chunk_size = 4>>)

// -----

// expected-error @below {{expected last dim of tensor to be a multiple of 4}}
func.func private @f(!xegpu.tensor_desc<4x6xi8, #xegpu.scatter_tdesc_attr<chunk_size = 6>>)

// -----

// expected-error @below {{expected layout rank to match tensor rank}}
func.func private @f(!xegpu.tensor_desc<32xf32, #xegpu.layout<lane_layout = [1, 16], lane_data = [1, 1]>>)

// -----

// expected-error @below {{expected last dim of lane_data to be a multiple of: 4}}
func.func private @f(!xegpu.tensor_desc<4x8xi8, #xegpu.scatter_tdesc_attr<chunk_size = 8>, #xegpu.layout<lane_layout = [4, 1], lane_data = [1, 2]>>)

// -----

// expected-error @below {{cannot distribute [6] using #xegpu.layout<sg_layout = [4]>}}
func.func private @f(!xegpu.tensor_desc<6xf32, #xegpu.layout<sg_layout = [4]>>)

// -----

// expected-error @below {{cannot distribute [12] using #xegpu.layout<sg_layout = [2], sg_data = [4]>}}
func.func private @f(!xegpu.tensor_desc<12xf32, #xegpu.layout<sg_layout = [2], sg_data = [4]>>)

// -----

// expected-error @below {{cannot distribute [12] using #xegpu.layout<sg_layout = [2], inst_data = [12]>}}
func.func private @f(!xegpu.tensor_desc<12xf32, #xegpu.layout<sg_layout = [2], inst_data = [12]>>)

// -----

// expected-error @below {{cannot distribute [12] using #xegpu.layout<inst_data = [6], lane_layout = [4]>}}
func.func private @f(!xegpu.tensor_desc<12xf32, #xegpu.layout<inst_data = [6], lane_layout = [4]>>)

// -----

// expected-error @below {{cannot distribute [12] using #xegpu.layout<lane_layout = [24]>}}
func.func private @f(!xegpu.tensor_desc<12xf32, #xegpu.layout<lane_layout = [24]>>)

// -----

// expected-error @below {{cannot distribute [12] using #xegpu.layout<lane_layout = [6], lane_data = [4]>}}
func.func private @f(!xegpu.tensor_desc<12xf32, #xegpu.layout<lane_layout = [6], lane_data = [4]>>)

// -----

// expected-error @below {{cannot distribute [-9223372036854775808] using #xegpu.layout<lane_layout = [3]>}}
func.func private @f(!xegpu.tensor_desc<?xf32, #xegpu.layout<lane_layout = [3]>>)

// -----

// expected-error @below {{expected static shape}}
// expected-error @below {{failed to parse parameter 'shape'}}
func.func private @f(!xegpu.mem_desc<?xf32>)

// -----

// expected-error @below {{invalid kind of attribute specified}}
func.func private @f(!xegpu.mem_desc<4xf32, #xegpu.layout<lane_layout = [1, 16], lane_data = [1, 1]>>)

// -----

// expected-error @below {{expected valid keyword}}
// expected-error @below {{expected valid attribute name}}
func.func private @f() attributes {value = #xegpu.mem_layout<>}

// -----

// expected-error @below {{duplicate key 'block in mem layout attribute}}
func.func private @f() attributes {value = #xegpu.mem_layout<block = [1], block = [2]>}

// -----

// expected-error @below {{expected '='}}
func.func private @f() attributes {value = #xegpu.mem_layout<block>}

// -----

// expected-error @below {{invalid chunk size}}
func.func private @f() attributes {value = #xegpu.scatter_tdesc_attr<chunk_size = -1>}

// -----

// expected-error @below {{'end' : 4 must be greater than 'start' : 4}}
func.func private @f() attributes {value = #xegpu.range<[4, 4]>}

// -----

// expected-error @below {{expected at least one of sg_layout, inst_data or lane_layout}}
func.func private @f() attributes {value = #xegpu.layout<sg_data = [1]>}

// -----

// expected-error @below {{expected sg_layout and inst_data to have the same rank}}
func.func private @f() attributes {value = #xegpu.layout<sg_layout = [1], inst_data = [1, 1]>}

// -----

// expected-error @below {{expected sg_layout and lane_layout to have the same rank}}
func.func private @f() attributes {value = #xegpu.layout<sg_layout = [1], lane_layout = [1, 1]>}

// -----

// expected-error @below {{expected inst_data and lane_layout to have the same rank, got inst_data 3, lane_layout 1}}
func.func private @f() attributes {value = #xegpu.layout<inst_data = [1, 1, 1], lane_layout = [1]>}

// -----

// expected-error @below {{expected sg_layout being used with sg_data}}
func.func private @f() attributes {value = #xegpu.layout<inst_data = [1], sg_data = [1]>}

// -----

// expected-error @below {{expected sg_data and sg_layout to have the same rank}}
func.func private @f() attributes {value = #xegpu.layout<sg_layout = [1], sg_data = []>}

// -----

// expected-error @below {{expected lane_layout being used with lane_data}}
func.func private @f() attributes {value = #xegpu.layout<inst_data = [1], lane_data = [1]>}

// -----

// expected-error @below {{expected lane_data and lane_layout to have the same rank}}
func.func private @f() attributes {value = #xegpu.layout<lane_layout = [1], lane_data = [1, 1]>}

// -----

// expected-error @below {{expected sg_layout/lane_layout being used with order}}
func.func private @f() attributes {value = #xegpu.layout<inst_data = [1], order = [0]>}

// -----

// expected-error @below {{expected order and sg_layout to have the same rank}}
func.func private @f() attributes {value = #xegpu.layout<sg_layout = [1], order = [0, 1]>}

// -----

// expected-error @below {{expected order and lane_layout to have the same rank}}
func.func private @f() attributes {value = #xegpu.layout<lane_layout = [1], order = [0, 1]>}

// -----

// expected-error @below {{invalid dim (-1) in slice attribute.}}
func.func private @f() attributes {value = #xegpu.slice<#xegpu.layout<sg_layout = [2, 4], sg_data = [8, 8]>, dims = [-1]>}

// -----

// expected-error @below {{repeated dim (1) in slice attribute.}}
func.func private @f() attributes {value = #xegpu.slice<#xegpu.layout<sg_layout = [2, 4], sg_data = [8, 8]>, dims = [1, 1]>}

// -----

// expected-error @below {{invalid dim (1) in slice attribute.}}
func.func private @f() attributes {value = #xegpu.slice<#xegpu.slice<#xegpu.layout<sg_layout = [2, 4], sg_data = [8, 8]>, dims = [0]>, dims = [1]>}
