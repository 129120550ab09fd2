func.func @f(%v: vector<32xf32>) {
  // expected-error @below {{expected input layout and target layout be WgLayout or SgLayout at the same time.}}
  %r = xegpu.convert_layout %v <{input_layout = #xegpu.slice<#xegpu.layout<sg_layout = [2, 4], sg_data = [8, 8]>, dims = [0]>, target_layout = #xegpu.layout<inst_data = [8]>}> : vector<32xf32>
  return
}

// -----

func.func @f(%v: vector<32xf32>) {
  // expected-error @below {{invalid input layout, data cannot be evenly distributed.}}
  %r = xegpu.convert_layout %v <{input_layout = #xegpu.layout<lane_layout = [1, 16], lane_data = [1, 1]>, target_layout = #xegpu.layout<inst_data = [8]>}> : vector<32xf32>
  return
}

// -----

func.func @f(%v: vector<8xf32>) {
  // expected-error @below {{invalid target layout, data cannot be evenly distributed.}}
  %r = xegpu.convert_layout %v <{input_layout = #xegpu.layout<inst_data = [8]>, target_layout = #xegpu.slice<#xegpu.layout<lane_layout = [1, 16], lane_data = [1, 1]>, dims = [0]>}> : vector<8xf32>
  return
}

// -----

func.func @f(%m: memref<64xf16, 1>) {
  // expected-error @below {{Memory space mismatch. Source: 1, TensorDesc: 0}}
  %r = xegpu.create_nd_tdesc %m : memref<64xf16, 1> -> !xegpu.tensor_desc<32xf16>
  return
}

// -----

func.func @f(%m: memref<64xf16, #xegpu<memory_space slm>>) {
  // expected-error @below {{Memory space mismatch. Source: 3, TensorDesc: 0}}
  %r = xegpu.create_nd_tdesc %m : memref<64xf16, #xegpu<memory_space slm>> -> !xegpu.tensor_desc<32xf16>
  return
}

// -----

func.func @f(%m: i32) {
  // expected-error @below {{expecting strides and shape to be present for integer source.}}
  %r = xegpu.create_nd_tdesc %m[0] : i32 -> !xegpu.tensor_desc<32xf16>
  return
}

// -----

func.func @f(%m: memref<40x96xf16>) {
  // expected-error @below {{Expecting the rank of shape, strides, offsets, and source (if source is a memref) should match with each other.}}
  %r = xegpu.create_nd_tdesc %m[0] : memref<40x96xf16> -> !xegpu.tensor_desc<32xf16>
  return
}

// -----

func.func @f(%m: memref<40x96xf16>) {
  // expected-error @below {{Expecting the rank of shape, strides, offsets, and source (if source is a memref) should match with each other.}}
  %r = xegpu.create_nd_tdesc %m, shape : [4, 4], strides : [1] : memref<40x96xf16> -> !xegpu.tensor_desc<32xf16>
  return
}

// -----

func.func @f(%m: memref<40x96xf16>) {
  // expected-error @below {{Expecting the TensorDesc rank is not greater than the ranks of shape, strides, offsets or the memref source.}}
  %r = xegpu.create_nd_tdesc %m : memref<40x96xf16> -> !xegpu.tensor_desc<1x2x32xf16>
  return
}

// -----

func.func @f(%m: memref<40x96xf16>) {
  // expected-error @below {{TensorDesc should have the same element type with the source if it is a memref.}}
  %r = xegpu.create_nd_tdesc %m : memref<40x96xf16> -> !xegpu.tensor_desc<32xbf16>
  return
}

// -----

func.func @f(%m: memref<100xi32>) {
  // expected-error @below {{Expects a non-scattered TensorDesc.}}
  %r = xegpu.create_nd_tdesc %m : memref<100xi32> -> !xegpu.tensor_desc<8xi32, #xegpu.scatter_tdesc_attr<>>
  return
}

// -----

func.func @f(%t: !xegpu.tensor_desc<8xi32, #xegpu.scatter_tdesc_attr<>>) {
  // expected-error @below {{Expects a non-scattered TensorDesc.}}
  %r = xegpu.update_nd_offset %t, [1] : !xegpu.tensor_desc<8xi32, #xegpu.scatter_tdesc_attr<>>
  return
}

// -----

func.func @f(%t: !xegpu.tensor_desc<4x32xf16>) {
  // expected-error @below {{Invalid number of offsets.}}
  %r = xegpu.update_nd_offset %t, [1] : !xegpu.tensor_desc<4x32xf16>
  return
}

// -----

func.func @f(%t: !xegpu.tensor_desc<4x32xf16>) {
  // expected-error @below {{expected integer value}}
  // expected-error @below {{expected a list of SSA values or integers}}
  xegpu.prefetch_nd %t[] : !xegpu.tensor_desc<4x32xf16>
  return
}

// -----

func.func @f(%t: !xegpu.tensor_desc<4x32xf16>) {
  // expected-error @below {{expected ']'}}
  // expected-error @below {{expected a list of SSA values or integers}}
  xegpu.prefetch_nd %t[1, 2 : !xegpu.tensor_desc<4x32xf16>
  return
}

// -----

func.func @f(%t: !xegpu.tensor_desc<8xi32, #xegpu.scatter_tdesc_attr<>>) {
  // expected-error @below {{Expects a non-scattered TensorDesc.}}
  xegpu.prefetch_nd %t : !xegpu.tensor_desc<8xi32, #xegpu.scatter_tdesc_attr<>>
  return
}

// -----

func.func @f(%t: !xegpu.tensor_desc<4x32xf16>) {
  // expected-error @below {{invalid l3_hint: #xegpu.cache_hint<write_through>}}
  xegpu.prefetch_nd %t <{l3_hint = #xegpu.cache_hint<write_through>}> : !xegpu.tensor_desc<4x32xf16>
  return
}

// -----

func.func @f(%t: !xegpu.tensor_desc<2x4x32xf16>) {
  // expected-error @below {{Mismatched ranks between offsets and tensor descriptor}}
  xegpu.prefetch_nd %t[1, 2] : !xegpu.tensor_desc<2x4x32xf16>
  return
}

// -----

func.func @f(%t: !xegpu.tensor_desc<8xi32, #xegpu.scatter_tdesc_attr<>>) {
  // expected-error @below {{Expects a non-scattered TensorDesc.}}
  %r = xegpu.load_nd %t : !xegpu.tensor_desc<8xi32, #xegpu.scatter_tdesc_attr<>> -> vector<8xi32>
  return
}

// -----

func.func @f(%t: !xegpu.tensor_desc<2x4x32xf16>) {
  // expected-error @below {{Expects a 1D or 2D TensorDesc.}}
  %r = xegpu.load_nd %t : !xegpu.tensor_desc<2x4x32xf16> -> vector<2x4x32xf16>
  return
}

// -----

func.func @f(%t: !xegpu.tensor_desc<4x32xf16>) {
  // expected-error @below {{invalid l2_hint: #xegpu.cache_hint<write_back>}}
  %r = xegpu.load_nd %t <{l2_hint = #xegpu.cache_hint<write_back>}> : !xegpu.tensor_desc<4x32xf16> -> vector<8xf16>
  return
}

// -----

func.func @f(%t: !xegpu.tensor_desc<4x32xf16, #xegpu.layout<lane_layout = [1, 16]>>) {
  // expected-error @below {{TensorDesc doesn't need LayoutAttr for SIMT code}}
  %r = xegpu.load_nd %t : !xegpu.tensor_desc<4x32xf16, #xegpu.layout<lane_layout = [1, 16]>> -> vector<8xf16>
  return
}

// -----

func.func @f(%t: !xegpu.tensor_desc<4x32xf16, #xegpu.block_tdesc_attr<array_length = 3>>) {
  // expected-error @below {{Result shape [5] is not a valid distribution for tensor descriptor '!xegpu.tensor_desc<4x32xf16, #xegpu.block_tdesc_attr<array_length = 3 : i64>>'}}
  %r = xegpu.load_nd %t : !xegpu.tensor_desc<4x32xf16, #xegpu.block_tdesc_attr<array_length = 3>> -> vector<5xf16>
  return
}

// -----

func.func @f(%t: !xegpu.tensor_desc<4x32xf16, #xegpu.block_tdesc_attr<array_length = 3>>) {
  // expected-error @below {{Result shape [4, 32] is not consistent with tensor descriptor '!xegpu.tensor_desc<4x32xf16, #xegpu.block_tdesc_attr<array_length = 3 : i64>>'}}
  %r = xegpu.load_nd %t : !xegpu.tensor_desc<4x32xf16, #xegpu.block_tdesc_attr<array_length = 3>> -> vector<4x32xf16>
  return
}

// -----

func.func @f(%t: !xegpu.tensor_desc<?x4xf16>) {
  // expected-error @below {{Result shape [4] is not consistent with tensor descriptor '!xegpu.tensor_desc<?x4xf16>'}}
  %r = xegpu.load_nd %t : !xegpu.tensor_desc<?x4xf16> -> vector<4xf16>
  return
}

// -----

func.func @f(%t: !xegpu.tensor_desc<4x32xf16>) {
  // expected-error @below {{Result shape [4, 32] is not consistent with tensor descriptor '!xegpu.tensor_desc<4x32xf16>'}}
  %r = xegpu.load_nd %t <{packed}> : !xegpu.tensor_desc<4x32xf16> -> vector<4x32xf16>
  return
}

// -----

func.func @f(%t: !xegpu.tensor_desc<64xf16>) {
  // expected-warning @below {{Invalid Packed Attr. It is ignored (available for 2D TensorDesc only).}}
  %r = xegpu.load_nd %t <{packed}> : !xegpu.tensor_desc<64xf16> -> vector<64xf16>
  return
}

// -----

func.func @f(%t: !xegpu.tensor_desc<4x32xf16>) {
  // expected-warning @below {{Invalid transpose attr. It is ignored.}}
  %r = xegpu.load_nd %t <{transpose = array<i64: 2, 0>}> : !xegpu.tensor_desc<4x32xf16> -> vector<4x32xf16>
  return
}

// -----

func.func @f(%t: !xegpu.tensor_desc<4x32xf16>, %i: index) {
  // expected-error @below {{Mismatched ranks between offsets and tensor descriptor}}
  %r = xegpu.load_nd %t[%i] : !xegpu.tensor_desc<4x32xf16> -> vector<4x32xf16>
  return
}

// -----

func.func @f(%v: vector<8xi32>, %t: !xegpu.tensor_desc<8xi32, #xegpu.scatter_tdesc_attr<>>) {
  // expected-error @below {{Expects a non-scattered TensorDesc.}}
  xegpu.store_nd %v, %t : vector<8xi32>, !xegpu.tensor_desc<8xi32, #xegpu.scatter_tdesc_attr<>>
  return
}

// -----

func.func @f(%v: vector<8xf16>, %t: !xegpu.tensor_desc<2x4x32xf16>) {
  // expected-error @below {{Expects a 1D or 2D TensorDesc.}}
  xegpu.store_nd %v, %t : vector<8xf16>, !xegpu.tensor_desc<2x4x32xf16>
  return
}

// -----

func.func @f(%v: vector<8xf16>, %t: !xegpu.tensor_desc<4x32xf16>) {
  // expected-error @below {{invalid l1_hint: #xegpu.cache_hint<read_invalidate>}}
  xegpu.store_nd %v, %t <{l1_hint = #xegpu.cache_hint<read_invalidate>}> : vector<8xf16>, !xegpu.tensor_desc<4x32xf16>
  return
}

// -----

func.func @f(%v: vector<8xf16>, %t: !xegpu.tensor_desc<4x32xf16, #xegpu.block_tdesc_attr<array_length = 3>>) {
  // expected-error @below {{array length is not supported by store_nd.}}
  xegpu.store_nd %v, %t : vector<8xf16>, !xegpu.tensor_desc<4x32xf16, #xegpu.block_tdesc_attr<array_length = 3>>
  return
}

// -----

func.func @f(%v: vector<8xf16>, %t: !xegpu.tensor_desc<4x32xf16, #xegpu.layout<lane_layout = [1, 16]>>) {
  // expected-error @below {{TensorDesc doesn't need LayoutAttr for SIMT code}}
  xegpu.store_nd %v, %t : vector<8xf16>, !xegpu.tensor_desc<4x32xf16, #xegpu.layout<lane_layout = [1, 16]>>
  return
}

// -----

func.func @f(%v: vector<7xf16>, %t: !xegpu.tensor_desc<4x32xf16>) {
  // expected-error @below {{Value shape [7] is not a valid distribution for tensor descriptor '!xegpu.tensor_desc<4x32xf16>'}}
  xegpu.store_nd %v, %t : vector<7xf16>, !xegpu.tensor_desc<4x32xf16>
  return
}

// -----

func.func @f(%v: vector<128xf16>, %t: !xegpu.tensor_desc<4x32xf16>) {
  // expected-error @below {{Value shape [128] is not consistent with tensor descriptor '!xegpu.tensor_desc<4x32xf16>'}}
  xegpu.store_nd %v, %t : vector<128xf16>, !xegpu.tensor_desc<4x32xf16>
  return
}

// -----

func.func @f(%v: vector<64xf16>, %t: !xegpu.tensor_desc<64xf16>) {
  // expected-error @below {{Mismatched ranks between offsets and tensor descriptor}}
  xegpu.store_nd %v, %t[0, 0] : vector<64xf16>, !xegpu.tensor_desc<64xf16>
  return
}

// -----

func.func @f(%m: memref<100xi32>, %o: vector<8xindex>) {
  // expected-error @below {{Expects a scattered TensorDesc.}}
  %r = xegpu.create_tdesc %m, %o : memref<100xi32>, vector<8xindex> -> !xegpu.tensor_desc<8xi32>
  return
}

// -----

func.func @f(%m: memref<9xi32, 3>, %o: vector<8xindex>) {
  // expected-error @below {{Memory space mismatch. Source: 3, TensorDesc: 0}}
  %r = xegpu.create_tdesc %m, %o : memref<9xi32, 3>, vector<8xindex> -> !xegpu.tensor_desc<8xi32, #xegpu.scatter_tdesc_attr<>>
  return
}

// -----

func.func @f(%m: memref<100xi32>, %o: vector<2xindex>) {
  // expected-error @below {{Incorrect TensorDesc shape. Expected is [2, 4]}}
  %r = xegpu.create_tdesc %m, %o : memref<100xi32>, vector<2xindex> -> !xegpu.tensor_desc<8x4xi32, #xegpu.scatter_tdesc_attr<chunk_size = 4>>
  return
}

// -----

func.func @f(%t: !xegpu.tensor_desc<4x32xf16>, %o: vector<8xindex>) {
  // expected-error @below {{Expects a scattered TensorDesc.}}
  %r = xegpu.update_offset %t, %o : !xegpu.tensor_desc<4x32xf16>, vector<8xindex>
  return
}

// -----

func.func @f(%t: !xegpu.tensor_desc<8x4xi32, #xegpu.scatter_tdesc_attr<chunk_size = 4>>, %o: vector<8x4xindex>) {
  // expected-error @below {{Offsets should match TensorDesc except the chunk size dim.}}
  %r = xegpu.update_offset %t, %o : !xegpu.tensor_desc<8x4xi32, #xegpu.scatter_tdesc_attr<chunk_size = 4>>, vector<8x4xindex>
  return
}

// -----

func.func @f(%m: memref<100xi32>) {
  // expected-error @below {{Expects offsets.}}
  xegpu.prefetch %m : memref<100xi32>
  return
}

// -----

func.func @f(%t: !xegpu.tensor_desc<8xi32, #xegpu.scatter_tdesc_attr<>>, %o: vector<8xindex>) {
  // expected-error @below {{offsets not allowed.}}
  xegpu.prefetch %t[%o] : !xegpu.tensor_desc<8xi32, #xegpu.scatter_tdesc_attr<>>, vector<8xindex>
  return
}

// -----

func.func @f(%t: !xegpu.tensor_desc<4x32xf16>) {
  // expected-error @below {{Expects a scattered TensorDesc.}}
  xegpu.prefetch %t : !xegpu.tensor_desc<4x32xf16>
  return
}

// -----

func.func @f(%t: !xegpu.tensor_desc<8xi32, #xegpu.scatter_tdesc_attr<>>) {
  // expected-error @below {{invalid l1_hint: #xegpu.cache_hint<write_back>}}
  xegpu.prefetch %t <{l1_hint = #xegpu.cache_hint<write_back>}> : !xegpu.tensor_desc<8xi32, #xegpu.scatter_tdesc_attr<>>
  return
}

// -----

func.func @f(%m: ui32, %o: vector<8xindex>) {
  // expected-error @below {{offset_align_byte is required with integer source.}}
  xegpu.prefetch %m[%o] : ui32, vector<8xindex>
  return
}

// -----

func.func @f(%t: !xegpu.tensor_desc<8xi32, #xegpu.scatter_tdesc_attr<>>) {
  // expected-error @below {{offset_align_byte only allowed with integer source.}}
  xegpu.prefetch %t <{offset_align_byte = 1}> : !xegpu.tensor_desc<8xi32, #xegpu.scatter_tdesc_attr<>>
  return
}

// -----

func.func @f(%m: memref<100xi32>, %k: vector<8xi1>) {
  // expected-error @below {{Expects offsets.}}
  %r = xegpu.load %m, %k : memref<100xi32>, vector<8xi1> -> vector<8xi32>
  return
}

// -----

func.func @f(%t: !xegpu.tensor_desc<4x32xf16>, %o: vector<8xindex>, %k: vector<8xi1>) {
  // expected-error @below {{offsets not allowed.}}
  %r = xegpu.load %t[%o], %k : !xegpu.tensor_desc<4x32xf16>, vector<8xindex>, vector<8xi1> -> vector<8xi32>
  return
}

// -----

func.func @f(%t: !xegpu.tensor_desc<4x32xf16>, %k: vector<8xi1>) {
  // expected-error @below {{Expects a scattered TensorDesc.}}
  %r = xegpu.load %t, %k : !xegpu.tensor_desc<4x32xf16>, vector<8xi1> -> vector<8xi32>
  return
}

// -----

func.func @f(%t: !xegpu.tensor_desc<8xi32, #xegpu.scatter_tdesc_attr<>>, %k: vector<8xi1>) {
  // expected-error @below {{invalid l2_hint: #xegpu.cache_hint<write_through>}}
  %r = xegpu.load %t, %k <{l2_hint = #xegpu.cache_hint<write_through>}> : !xegpu.tensor_desc<8xi32, #xegpu.scatter_tdesc_attr<>>, vector<8xi1> -> vector<8xi32>
  return
}

// -----

func.func @f(%t: !xegpu.tensor_desc<8x4xi32, #xegpu.scatter_tdesc_attr<chunk_size = 4>>, %b: i1) {
  // expected-error @below {{Expecting chunk size == 1 for scalar result}}
  %r = xegpu.load %t, %b : !xegpu.tensor_desc<8x4xi32, #xegpu.scatter_tdesc_attr<chunk_size = 4>>, i1 -> i32
  return
}

// -----

func.func @f(%t: !xegpu.tensor_desc<8xi32, #xegpu.scatter_tdesc_attr<>>, %k: vector<8xi1>) {
  // expected-error @below {{Expecting a vector type result.}}
  %r = xegpu.load %t, %k : !xegpu.tensor_desc<8xi32, #xegpu.scatter_tdesc_attr<>>, vector<8xi1> -> i32
  return
}

// -----

func.func @f(%t: !xegpu.tensor_desc<8xi32, #xegpu.scatter_tdesc_attr<>>, %k: vector<8xi1>) {
  // expected-error @below {{Value should have the same element type as TensorDesc.}}
  %r = xegpu.load %t, %k : !xegpu.tensor_desc<8xi32, #xegpu.scatter_tdesc_attr<>>, vector<8xi1> -> vector<8xf32>
  return
}

// -----

func.func @f(%t: !xegpu.tensor_desc<8xi32, #xegpu.scatter_tdesc_attr<>>, %b: i1) {
  // expected-error @below {{Mask should match TensorDesc except the chunk size dim.}}
  %r = xegpu.load %t, %b : !xegpu.tensor_desc<8xi32, #xegpu.scatter_tdesc_attr<>>, i1 -> vector<8xi32>
  return
}

// -----

func.func @f(%t: !xegpu.tensor_desc<8x4xi32, #xegpu.scatter_tdesc_attr<chunk_size = 4>, #xegpu.layout<lane_layout = [8, 1]>>, %k: vector<8xi1>) {
  // expected-error @below {{TensorDesc doesn't need LayoutAttr for SIMT code}}
  %r = xegpu.load %t, %k : !xegpu.tensor_desc<8x4xi32, #xegpu.scatter_tdesc_attr<chunk_size = 4>, #xegpu.layout<lane_layout = [8, 1]>>, vector<8xi1> -> vector<4xi32>
  return
}

// -----

func.func @f(%t: !xegpu.tensor_desc<8x4xi32, #xegpu.scatter_tdesc_attr<chunk_size = 4>>, %k: vector<8xi1>) {
  // expected-error @below {{Value shape [4, 8] is neither a valid distribution for SIMT nor consistent with the tensor descriptor for SIMD '!xegpu.tensor_desc<8x4xi32, #xegpu.scatter_tdesc_attr<chunk_size = 4 : i64>>'}}
  %r = xegpu.load %t, %k : !xegpu.tensor_desc<8x4xi32, #xegpu.scatter_tdesc_attr<chunk_size = 4>>, vector<8xi1> -> vector<4x8xi32>
  return
}

// -----

func.func @f(%m: memref<100xi32>, %o: vector<8xindex>, %k: vector<8xi1>) {
  // expected-error @below {{Value should have the same element type as MemRef.}}
  %r = xegpu.load %m[%o], %k : memref<100xi32>, vector<8xindex>, vector<8xi1> -> vector<8xi16>
  return
}

// -----

func.func @f(%m: memref<100xi32>, %i: index, %b: i1) {
  // expected-error @below {{Expecting chunk size == 1 for scalar result}}
  %r = xegpu.load %m[%i], %b <{chunk_size = 2}> : memref<100xi32>, index, i1 -> i32
  return
}

// -----

func.func @f(%m: memref<100xi32>, %o: vector<8xindex>, %b: i1) {
  // expected-error @below {{Expecting scalar mask and offsets.}}
  %r = xegpu.load %m[%o], %b : memref<100xi32>, vector<8xindex>, i1 -> i32
  return
}

// -----

func.func @f(%m: memref<100xi32>, %i: index, %b: i1) {
  // expected-error @below {{value elements must match chunk size 1}}
  %r = xegpu.load %m[%i], %b : memref<100xi32>, index, i1 -> vector<2xi32>
  return
}

// -----

func.func @f(%m: memref<100xi32>, %o: vector<8xindex>, %b: i1) {
  // expected-error @below {{Expecting a vector type mask.}}
  %r = xegpu.load %m[%o], %b : memref<100xi32>, vector<8xindex>, i1 -> vector<8xi32>
  return
}

// -----

func.func @f(%m: memref<100xi32>, %o: vector<8xindex>, %k: vector<8xi1>) {
  // expected-error @below {{value elements must match chunk size 2}}
  %r = xegpu.load %m[%o], %k <{chunk_size = 2}> : memref<100xi32>, vector<8xindex>, vector<8xi1> -> vector<8xi32>
  return
}

// -----

func.func @f(%m: memref<100xi32>, %o: vector<8xindex>, %k: vector<8xi1>) {
  // expected-error @below {{Mask should match value except the chunk size dim.}}
  %r = xegpu.load %m[%o], %k : memref<100xi32>, vector<8xindex>, vector<8xi1> -> vector<4xi32>
  return
}

// -----

func.func @f(%m: memref<100xi32>, %o: vector<8xindex>, %k: vector<8xi1>) {
  // expected-error @below {{Mask should match value except the chunk size dim.}}
  %r = xegpu.load %m[%o], %k <{chunk_size = 2}> : memref<100xi32>, vector<8xindex>, vector<8xi1> -> vector<2x8xi32>
  return
}

// -----

func.func @f(%v: vector<8xi32>, %m: memref<100xi32>, %k: vector<8xi1>) {
  // expected-error @below {{Expects offsets.}}
  xegpu.store %v, %m, %k : vector<8xi32>, memref<100xi32>, vector<8xi1>
  return
}

// -----

func.func @f(%v: vector<8xi32>, %t: !xegpu.tensor_desc<8xi32, #xegpu.scatter_tdesc_attr<>>, %k: vector<8xi1>) {
  // expected-error @below {{invalid l3_hint: #xegpu.cache_hint<streaming>}}
  xegpu.store %v, %t, %k <{l3_hint = #xegpu.cache_hint<streaming>}> : vector<8xi32>, !xegpu.tensor_desc<8xi32, #xegpu.scatter_tdesc_attr<>>, vector<8xi1>
  return
}

// -----

func.func @f(%v: vector<2x4xi32>, %m: memref<100xi32>, %o: vector<8xindex>, %k: vector<8xi1>) {
  // expected-error @below {{Mask should match value except the chunk size dim.}}
  xegpu.store %v, %m[%o], %k : vector<2x4xi32>, memref<100xi32>, vector<8xindex>, vector<8xi1>
  return
}

// -----

func.func @f(%d: !xegpu.mem_desc<24x48xf32>) {
  // expected-error @below {{subgroup_block_io are only allowed when result is a VectorType.}}
  %r = xegpu.load_matrix %d[0, 0] <{subgroup_block_io}> : !xegpu.mem_desc<24x48xf32> -> f32
  return
}

// -----

func.func @f(%d: !xegpu.mem_desc<9xf32>) {
  // expected-error @below {{mem_desc must be 2D.}}
  %r = xegpu.load_matrix %d[0] : !xegpu.mem_desc<9xf32> -> vector<2xf32>
  return
}

// -----

func.func @f(%d: !xegpu.mem_desc<24x48xf32>) {
  // expected-error @below {{data shape must not exceed mem_desc shape.}}
  %r = xegpu.load_matrix %d[0, 0] : !xegpu.mem_desc<24x48xf32> -> vector<2x49xf32>
  return
}

// -----

func.func @f(%d: !xegpu.mem_desc<24x48xf32, #xegpu.mem_layout<stride = [1, 24], block = [1, 16]>>) {
  // expected-error @below {{mem_desc should be row major when subgroup_block_io is set.}}
  %r = xegpu.load_matrix %d[0, 0] <{subgroup_block_io}> : !xegpu.mem_desc<24x48xf32, #xegpu.mem_layout<stride = [1, 24], block = [1, 16]>> -> vector<2xf32>
  return
}

// -----

func.func @f(%d: !xegpu.mem_desc<24x48xf32, #xegpu.mem_layout<block = [1, 16]>>) {
  // expected-error @below {{With subgroup_block_io, accessed data must be contiguous and coalesced.}}
  %r = xegpu.load_matrix %d[0, 0] <{subgroup_block_io, layout = #xegpu.layout<lane_layout = [1, 16], lane_data = [2, 1]>}> : !xegpu.mem_desc<24x48xf32, #xegpu.mem_layout<block = [1, 16]>> -> vector<2x16xf32>
  return
}

// -----

func.func @f(%d: !xegpu.mem_desc<24x48xf32>) {
  // expected-error @below {{With subgroup_block_io, the block shape must match the lane layout.}}
  %r = xegpu.load_matrix %d[0, 0] <{subgroup_block_io, layout = #xegpu.layout<lane_layout = [1, 16], lane_data = [1, 1]>}> : !xegpu.mem_desc<24x48xf32> -> vector<2x16xf32>
  return
}

// -----

func.func @f(%v: vector<2x16xf32>, %d: !xegpu.mem_desc<24x48xf32, #xegpu.mem_layout<stride = [1, 24], block = [1, 16]>>) {
  // expected-error @below {{With subgroup_block_io, the distributed dimensions must be contiguous.}}
  xegpu.store_matrix %v, %d[0, 0] <{subgroup_block_io, layout = #xegpu.layout<lane_layout = [1, 16], lane_data = [1, 1]>}> : vector<2x16xf32>, !xegpu.mem_desc<24x48xf32, #xegpu.mem_layout<stride = [1, 24], block = [1, 16]>>
  return
}

// -----

func.func @f(%v: vector<25x1xf32>, %d: !xegpu.mem_desc<24x48xf32>) {
  // expected-error @below {{data shape must not exceed mem_desc shape.}}
  xegpu.store_matrix %v, %d[0, 0] : vector<25x1xf32>, !xegpu.mem_desc<24x48xf32>
  return
}

// -----

func.func @f(%x: vector<4xf16>) {
  // expected-error @below {{Expecting the acc type to be the same as result.}}
  %r = xegpu.dpas %x, %x, %x : vector<4xf16>, vector<4xf16>, vector<4xf16> -> vector<4xf32>
  return
}

// -----

func.func @f(%x: vector<6xi8>) {
  // expected-error @below {{Expecting B operand to be a multiple of 32 bits.}}
  %r = xegpu.dpas %x, %x : vector<6xi8>, vector<6xi8> -> vector<4xi32>
  return
}

// -----

func.func @f(%x: vector<3x8xf16>, %y: vector<8xf16>) {
  // expected-error @below {{expecting lhs and result to be a 2D vector, and rhs to be either 2D or 3D (packed) vector.}}
  %r = xegpu.dpas %x, %y : vector<3x8xf16>, vector<8xf16> -> vector<3x5xf32>
  return
}

// -----

func.func @f(%x: vector<3x8xf16>, %y: vector<8x5x2xf16>) {
  // expected-error @below {{K-dimension mismatch.}}
  %r = xegpu.dpas %x, %y : vector<3x8xf16>, vector<8x5x2xf16> -> vector<3x5xf32>
  return
}

// -----

func.func @f(%x: vector<3x8xf16>, %y: vector<8x5xf16>) {
  // expected-error @below {{M-dimension mismatch.}}
  %r = xegpu.dpas %x, %y : vector<3x8xf16>, vector<8x5xf16> -> vector<4x5xf32>
  return
}

// -----

func.func @f(%x: vector<3x8xf16>, %y: vector<8x5xf16>) {
  // expected-error @below {{N-dimension mismatch.}}
  %r = xegpu.dpas %x, %y : vector<3x8xf16>, vector<8x5xf16> -> vector<3x4xf32>
  return
}

// -----

func.func @f(%m: memref<96xi8, 1>) {
  // expected-error @below {{operand #0 must be reside in share memory and statically 1d shaped memref of 1-bit signless integer or 4-bit signless integer or 8-bit signless integer or 16-bit signless integer or 32-bit signless integer or 64-bit signless integer or 1-bit signed integer or 8-bit signed integer or 16-bit signed integer or 32-bit signed integer or 64-bit signed integer or 1-bit unsigned integer or 8-bit unsigned integer or 16-bit unsigned integer or 32-bit unsigned integer or 64-bit unsigned integer or 16-bit float or 32-bit float or 64-bit float or bfloat16 type or tf32 type values  or reside in share memory and statically 2d shaped memref of 1-bit signless integer or 4-bit signless integer or 8-bit signless integer or 16-bit signless integer or 32-bit signless integer or 64-bit signless integer or 1-bit signed integer or 8-bit signed integer or 16-bit signed integer or 32-bit signed integer or 64-bit signed integer or 1-bit unsigned integer or 8-bit unsigned integer or 16-bit unsigned integer or 32-bit unsigned integer or 64-bit unsigned integer or 16-bit float or 32-bit float or 64-bit float or bfloat16 type or tf32 type values , but got 'memref<96xi8, 1>'}}
  %r = xegpu.create_mem_desc %m : memref<96xi8, 1> -> !xegpu.mem_desc<4x6xf32>
  return
}
