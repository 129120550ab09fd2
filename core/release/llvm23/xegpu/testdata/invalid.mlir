// flags: --llvm=23

// expected-error @below {{sg_layout and sg_data must be used together}}
func.func private @f() attributes {a = #xegpu.layout<sg_layout = [2, 2]>}

// -----

// expected-error @below {{lane_layout and lane_data must be used together}}
func.func private @f() attributes {a = #xegpu.layout<inst_data = [8], lane_data = [1]>}

// -----

// expected-error @below {{expected lane_data and lane_layout to have the same rank}}
func.func private @f() attributes {a = #xegpu.layout<lane_layout = [16], lane_data = [1, 1]>}

// -----

// expected-error @below {{invalid dim (-1) in slice attribute.}}
func.func private @f() attributes {a = #xegpu.slice<#xegpu.layout<lane_layout = [1, 16], lane_data = [1, 1]>, dims = [-1]>}

// -----

// expected-error @below {{repeated dim (5) in slice attribute.}}
func.func private @f() attributes {a = #xegpu.slice<#xegpu.layout<lane_layout = [1, 16], lane_data = [1, 1]>, dims = [5, 5]>}

// -----

// expected-error @below {{expected layout rank to match tensor rank}}
func.func private @f(!xegpu.tensor_desc<8x16xf32, #xegpu.slice<#xegpu.layout<lane_layout = [1, 16], lane_data = [1, 1]>, dims = [0]>>)

// -----

// expected-error @below {{cannot distribute [4, 32] using}}
func.func private @f(!xegpu.tensor_desc<4x32xf32, #xegpu.layout<sg_layout = [2, 2], sg_data = [8, 16]>>)

// -----

// expected-error @below {{cannot distribute [8, 24] using}}
func.func private @f(!xegpu.tensor_desc<8x24xf32, #xegpu.layout<inst_data = [8, 16]>>)

// -----

// expected-error @below {{cannot distribute [8, 32] using}}
func.func private @f(!xegpu.tensor_desc<8x32xf32, #xegpu.layout<inst_data = [8, 8], lane_layout = [1, 16], lane_data = [1, 1]>>)

// -----

// expected-error @below {{SLM is only supported for 1D block tensor}}
func.func private @f(!xegpu.tensor_desc<8x16xf32, #xegpu.block_tdesc_attr<memory_space = slm>>)

// -----

func.func @f(%m: memref<8x16xf32>) {
  // expected-error @below {{expected ':'}}
  %r = xegpu.create_nd_tdesc %m [0, 0] : memref<8x16xf32> -> !xegpu.tensor_desc<8x16xf32>
  return
}

// -----

func.func @f(%m: i64) {
  // expected-error @below {{Expecting the rank of shape, strides, and source}}
  %r = xegpu.create_nd_tdesc %m, shape : [8, 16], strides : [1] : i64 -> !xegpu.tensor_desc<8x16xf32>
  return
}

// -----

func.func @f(%m: memref<128xf32>) {
  // expected-error @below {{ranks of shape, strides or the memref source.}}
  %r = xegpu.create_nd_tdesc %m : memref<128xf32> -> !xegpu.tensor_desc<8x16xf32>
  return
}

// -----

func.func @f(%t: !xegpu.tensor_desc<8x16xf32>) {
  // expected-error @below {{requires attribute 'const_offsets'}}
  "xegpu.prefetch_nd"(%t) : (!xegpu.tensor_desc<8x16xf32>) -> ()
  return
}

// -----

func.func @f(%t: !xegpu.tensor_desc<8x16xf32>) {
  // expected-error @below {{Mismatched ranks between offsets and tensor descriptor}}
  xegpu.prefetch_nd %t[] : !xegpu.tensor_desc<8x16xf32>
  return
}

// -----

func.func @f(%t: !xegpu.tensor_desc<8x16xf32>) {
  // expected-error @below {{Mismatched ranks between offsets and tensor descriptor}}
  %r = xegpu.load_nd %t[0] : !xegpu.tensor_desc<8x16xf32> -> vector<8x16xf32>
  return
}

// -----

func.func @f(%v: vector<8x16xf32>, %t: !xegpu.tensor_desc<8x16xf32>) {
  // expected-error @below {{Mismatched ranks between offsets and tensor descriptor}}
  xegpu.store_nd %v, %t[] : vector<8x16xf32>, !xegpu.tensor_desc<8x16xf32>
  return
}

// -----

func.func @f(%t: !xegpu.tensor_desc<8x16xf32>) {
  // expected-error @below {{invalid l2_hint}}
  xegpu.prefetch_nd %t[0, 0] <{l2_hint = #xegpu.cache_hint<write_back>}> : !xegpu.tensor_desc<8x16xf32>
  return
}

// -----

func.func @f(%t: !xegpu.tensor_desc<8x16xf32>) {
  // expected-error @below {{invalid l2_hint}}
  %r = xegpu.load_nd %t[0, 0] <{l2_hint = #xegpu.cache_hint<write_back>}> : !xegpu.tensor_desc<8x16xf32> -> vector<8x16xf32>
  return
}

// -----

func.func @f(%v: vector<8x16xf32>, %t: !xegpu.tensor_desc<8x16xf32>) {
  // expected-error @below {{invalid l2_hint}}
  xegpu.store_nd %v, %t[0, 0] <{l2_hint = #xegpu.cache_hint<streaming>}> : vector<8x16xf32>, !xegpu.tensor_desc<8x16xf32>
  return
}

// -----

func.func @f(%t: !xegpu.tensor_desc<8x16xf32>) {
  // expected-error @below {{TensorDesc shape is not distributable with the layout}}
  xegpu.prefetch_nd %t[0, 0] <{layout = #xegpu.layout<lane_layout = [1, 7], lane_data = [1, 1]>}> : !xegpu.tensor_desc<8x16xf32>
  return
}

// -----

func.func @f(%t: !xegpu.tensor_desc<8x16xf32>) {
  // expected-error @below {{TensorDesc shape is not distributable with the layout}}
  %r = xegpu.load_nd %t[0, 0] <{layout = #xegpu.layout<lane_layout = [1, 7], lane_data = [1, 1]>}> : !xegpu.tensor_desc<8x16xf32> -> vector<8x16xf32>
  return
}

// -----

func.func @f(%v: vector<8x16xf32>, %t: !xegpu.tensor_desc<8x16xf32>) {
  // expected-error @below {{TensorDesc shape is not distributable with the layout}}
  xegpu.store_nd %v, %t[0, 0] <{layout = #xegpu.layout<>}> : vector<8x16xf32>, !xegpu.tensor_desc<8x16xf32>
  return
}

// -----

func.func @f(%t: !xegpu.tensor_desc<8x16xf32, #xegpu.block_tdesc_attr<array_length = 2>>) {
  // expected-error @below {{Result shape [8, 32] is not consistent}}
  %r = xegpu.load_nd %t[0, 0] : !xegpu.tensor_desc<8x16xf32, #xegpu.block_tdesc_attr<array_length = 2>> -> vector<8x32xf32>
  return
}

// -----

func.func @f(%m: !xegpu.tensor_desc<16xf32>, %o: vector<16xindex>) {
  // expected-error @below {{operand #0 must be 1D memref of}}
  xegpu.prefetch %m[%o] : !xegpu.tensor_desc<16xf32>, vector<16xindex>
  return
}

// -----

func.func @f(%m: memref<?xf32>, %o: vector<16xindex>) {
  // expected-error @below {{invalid l2_hint}}
  xegpu.prefetch %m[%o] <{l2_hint = #xegpu.cache_hint<write_back>}> : memref<?xf32>, vector<16xindex>
  return
}

// -----

func.func @f(%m: i64, %o: vector<16xindex>) {
  // expected-error @below {{offset_align_byte is required with integer source.}}
  xegpu.prefetch %m[%o] : i64, vector<16xindex>
  return
}

// -----

func.func @f(%m: memref<?xf32>, %o: vector<16xindex>) {
  // expected-error @below {{offset shape is not distributable with the layout}}
  xegpu.prefetch %m[%o] <{layout = #xegpu.layout<lane_layout = [7], lane_data = [1]>}> : memref<?xf32>, vector<16xindex>
  return
}

// -----

func.func @f(%m: memref<?xf32>, %o: vector<16xindex>, %k: vector<16xi1>) {
  // expected-error @below {{invalid l2_hint}}
  %r = xegpu.load %m[%o], %k <{l2_hint = #xegpu.cache_hint<write_through>}> : memref<?xf32>, vector<16xindex>, vector<16xi1> -> vector<16xf32>
  return
}

// -----

func.func @f(%m: memref<?xi32>, %o: vector<16xindex>, %k: vector<16xi1>) {
  // expected-error @below {{Value should have the same element type as MemRef.}}
  %r = xegpu.load %m[%o], %k : memref<?xi32>, vector<16xindex>, vector<16xi1> -> vector<16xf32>
  return
}

// -----

func.func @f(%m: memref<?xf32>, %o: vector<16xindex>, %k: vector<16xi1>) {
  // expected-error @below {{Value shape is not distributable with the layout}}
  %r = xegpu.load %m[%o], %k <{layout = #xegpu.layout<lane_layout = [7], lane_data = [1]>}> : memref<?xf32>, vector<16xindex>, vector<16xi1> -> vector<16xf32>
  return
}

// -----

func.func @f(%m: memref<?xf32>, %o: vector<16xindex>, %k: vector<16xi1>) {
  // expected-error @below {{Mask should match value}}
  %r = xegpu.load %m[%o], %k : memref<?xf32>, vector<16xindex>, vector<16xi1> -> vector<8xf32>
  return
}

// -----

func.func @f(%v: vector<16xf32>, %m: i64, %o: vector<16xindex>, %k: vector<16xi1>) {
  // expected-error @below {{invalid l2_hint}}
  xegpu.store %v, %m[%o], %k <{l2_hint = #xegpu.cache_hint<streaming>}> : vector<16xf32>, i64, vector<16xindex>, vector<16xi1>
  return
}

// -----

func.func @f(%v: vector<16xf32>, %m: i64, %o: vector<16xindex>, %k: vector<16xi1>) {
  // expected-error @below {{Value shape is not distributable with the layout}}
  xegpu.store %v, %m[%o], %k <{layout = #xegpu.layout<lane_layout = [7], lane_data = [1]>}> : vector<16xf32>, i64, vector<16xindex>, vector<16xi1>
  return
}

// -----

func.func @f(%d: !xegpu.mem_desc<32x64xf16>) {
  // expected-error @below {{Value shape is not distributable with the layout}}
  %r = xegpu.load_matrix %d[0, 0] <{layout = #xegpu.layout<lane_layout = [1, 7], lane_data = [1, 1]>}> : !xegpu.mem_desc<32x64xf16> -> vector<8x16xf16>
  return
}

// -----

func.func @f(%d: !xegpu.mem_desc<2x32x64xf16>) {
  // expected-error @below {{data shape must not exceed mem_desc shape.}}
  %r = xegpu.load_matrix %d[0, 0, 0] : !xegpu.mem_desc<2x32x64xf16> -> vector<3x8x16xf16>
  return
}

// -----

func.func @f(%s: f16, %d: !xegpu.mem_desc<64xf16>) {
  // expected-error @below {{subgroup_block_io are only allowed when result is a VectorType.}}
  xegpu.store_matrix %s, %d[0] <{subgroup_block_io}> : f16, !xegpu.mem_desc<64xf16>
  return
}

// -----

func.func @f(%v: vector<8x16xf32>) {
  // expected-error @below {{invalid input layout}}
  %r = xegpu.convert_layout %v <{input_layout = #xegpu.layout<lane_layout = [1, 7], lane_data = [1, 1]>, target_layout = #xegpu.layout<lane_layout = [1, 16], lane_data = [1, 1]>}> : vector<8x16xf32>
  return
}

// -----

func.func @f(%v: vector<8x16xf32>) {
  // expected-error @below {{invalid target layout}}
  %r = xegpu.convert_layout %v <{input_layout = #xegpu.layout<lane_layout = [1, 16], lane_data = [1, 1]>, target_layout = #xegpu.layout<lane_layout = [1, 7], lane_data = [1, 1]>}> : vector<8x16xf32>
  return
}

// -----

func.func @f(%v: vector<8x16xf32>) {
  // expected-error @below {{be WgLayout or SgLayout at the same time.}}
  %r = xegpu.convert_layout %v <{input_layout = #xegpu.layout<lane_layout = [1, 16], lane_data = [1, 1]>, target_layout = #xegpu.layout<sg_layout = [1, 1], sg_data = [8, 16]>}> : vector<8x16xf32>
  return
}

// -----

func.func @f(%a: vector<8x16xf16>, %b: vector<16x32xf16>) {
  // expected-error @below {{Result shape is not distributable with the layout}}
  %r = xegpu.dpas %a, %b {layout_cd = #xegpu.layout<lane_layout = [1, 7], lane_data = [1, 1]>} : vector<8x16xf16>, vector<16x32xf16> -> vector<8x32xf32>
  return
}

// -----

func.func @f(%a: vector<8x16xf16>, %b: vector<16x32xf16>) {
  // expected-error @below {{op A shape is not distributable with the layout}}
  %r = xegpu.dpas %a, %b {layout_a = #xegpu.layout<lane_layout = [1, 7], lane_data = [1, 1]>} : vector<8x16xf16>, vector<16x32xf16> -> vector<8x32xf32>
  return
}

// -----

func.func @f(%a: vector<8x16xf16>, %b: vector<16x32xf16>) {
  // expected-error @below {{op B shape is not distributable with the layout}}
  %r = xegpu.dpas %a, %b {layout_b = #xegpu.layout<lane_layout = [1, 7], lane_data = [1, 1]>} : vector<8x16xf16>, vector<16x32xf16> -> vector<8x32xf32>
  return
}

// -----

func.func @f(%a: vector<8x16xf16>, %b: vector<16x32xf16>, %c: vector<8x32xf16>) {
  // expected-error @below {{Accumulator type must match result type.}}
  %r = xegpu.dpas %a, %b, %c : vector<8x16xf16>, vector<16x32xf16>, vector<8x32xf16> -> vector<8x32xf32>
  return
}

// -----

func.func @f(%a: vector<8xf16>, %b: vector<16x32xf16>) {
  // expected-error @below {{A operand must be at least a 2D vector.}}
  %r = xegpu.dpas %a, %b : vector<8xf16>, vector<16x32xf16> -> vector<8x32xf32>
  return
}

// -----

func.func @f(%a: vector<8x16xf16>, %b: vector<16xf16>) {
  // expected-error @below {{B operand must be at least a 2D vector.}}
  %r = xegpu.dpas %a, %b : vector<8x16xf16>, vector<16xf16> -> vector<8x32xf32>
  return
}

// -----

func.func @f(%a: vector<8x16xf16>, %b: vector<16x32xf16>) {
  // expected-error @below {{Result must be at least a 2D vector.}}
  %r = xegpu.dpas %a, %b : vector<8x16xf16>, vector<16x32xf16> -> vector<8xf32>
  return
}

// -----

func.func @f(%a: vector<8x16xf16>, %b: vector<16x32xf16>) {
  // expected-error @below {{Rank mismatch among A, B, and result.}}
  %r = xegpu.dpas %a, %b : vector<8x16xf16>, vector<16x32xf16> -> vector<1x8x32xf32>
  return
}

// -----

func.func @f(%a: vector<2x3x8x16xf16>, %b: vector<2x3x16x32xf16>) {
  // expected-error @below {{Batch dimension mismatch at dim 1: A has 3 but result has 4.}}
  %r = xegpu.dpas %a, %b : vector<2x3x8x16xf16>, vector<2x3x16x32xf16> -> vector<2x4x8x32xf32>
  return
}

// -----

func.func @f(%a: vector<2x8x16xf16>, %b: vector<5x16x32xf16>) {
  // expected-error @below {{Batch dimension mismatch at dim 0: A has 2 but B has 5.}}
  %r = xegpu.dpas %a, %b : vector<2x8x16xf16>, vector<5x16x32xf16> -> vector<2x8x32xf32>
  return
}

// -----

func.func @f(%a: vector<8x16xf16>, %b: vector<4x32xf16>) {
  // expected-error @below {{K-dimension mismatch: A has K=16 but B has K=4.}}
  %r = xegpu.dpas %a, %b : vector<8x16xf16>, vector<4x32xf16> -> vector<8x32xf32>
  return
}

// -----

func.func @f(%a: vector<8x16xf16>, %b: vector<16x32xf16>) {
  // expected-error @below {{M-dimension mismatch: A has M=8 but result has M=4.}}
  %r = xegpu.dpas %a, %b : vector<8x16xf16>, vector<16x32xf16> -> vector<4x32xf32>
  return
}

// -----

func.func @f(%a: vector<8x16xf16>, %b: vector<16x32xf16>) {
  // expected-error @below {{N-dimension mismatch: B has N=32 but result has N=4.}}
  %r = xegpu.dpas %a, %b : vector<8x16xf16>, vector<16x32xf16> -> vector<8x4xf32>
  return
}

// -----

func.func @f(%a: vector<8x32xf8E5M2>, %b: vector<64x16xf8E5M2>) {
  // expected-error @below {{K-dimension mismatch: A has K=32 but B has K=64.}}
  %r = xegpu.dpas_mx %a, %b : (vector<8x32xf8E5M2>, vector<64x16xf8E5M2>) -> vector<8x16xf32>
  return
}

// -----

func.func @f(%a: vector<8x64xf8E5M2>, %b: vector<64x16xf8E5M2>, %sa: vector<8x2xf16>) {
  // expected-error @below {{must be f8E8M0FNU type or vector of f8E8M0FNU}}
  %r = xegpu.dpas_mx %a, %b scale_a = %sa : (vector<8x64xf8E5M2>, vector<64x16xf8E5M2>, vector<8x2xf16>) -> vector<8x16xf32>
  return
}

// -----

func.func @f(%a: vector<8x64xf8E5M2>, %b: vector<64x16xf8E5M2>, %sa: vector<8x2xf8E8M0FNU>) {
  // expected-error @below {{ScaleA shape is not distributable with the layout}}
  %r = xegpu.dpas_mx %a, %b scale_a = %sa {layout_a_scale = #xegpu.layout<lane_layout = [1, 7], lane_data = [1, 1]>} : (vector<8x64xf8E5M2>, vector<64x16xf8E5M2>, vector<8x2xf8E8M0FNU>) -> vector<8x16xf32>
  return
}

// -----

func.func @f(%a: vector<8x64xf8E5M2>, %b: vector<64x16xf8E5M2>, %sb: vector<2x16xf8E8M0FNU>) {
  // expected-error @below {{ScaleB shape is not distributable with the layout}}
  %r = xegpu.dpas_mx %a, %b scale_b = %sb {layout_b_scale = #xegpu.layout<lane_layout = [1, 7], lane_data = [1, 1]>} : (vector<8x64xf8E5M2>, vector<64x16xf8E5M2>, vector<2x16xf8E8M0FNU>) -> vector<8x16xf32>
  return
}

// -----

func.func @f(%a: vector<8x64xf8E5M2>, %b: vector<64x16xf8E5M2>, %sa: vector<4x2xf8E8M0FNU>) {
  // expected-error @below {{Scale A M dimension [4] must match A M dimension [8].}}
  %r = xegpu.dpas_mx %a, %b scale_a = %sa : (vector<8x64xf8E5M2>, vector<64x16xf8E5M2>, vector<4x2xf8E8M0FNU>) -> vector<8x16xf32>
  return
}

// -----

func.func @f(%a: vector<8x64xf8E5M2>, %b: vector<64x16xf8E5M2>, %sb: vector<2x8xf8E8M0FNU>) {
  // expected-error @below {{Scale B N dimension [8] must match B N dimension [16].}}
  %r = xegpu.dpas_mx %a, %b scale_b = %sb : (vector<8x64xf8E5M2>, vector<64x16xf8E5M2>, vector<2x8xf8E8M0FNU>) -> vector<8x16xf32>
  return
}

// -----

func.func @f(%a: vector<8x64xf8E5M2>, %b: vector<64x16xf8E5M2>, %sa: vector<8x2xf8E8M0FNU>, %sb: vector<4x16xf8E8M0FNU>) {
  // expected-error @below {{Scale K dimension mismatch: scale_a has K=2 but scale_b has K=4.}}
  %r = xegpu.dpas_mx %a, %b scale_a = %sa scale_b = %sb : (vector<8x64xf8E5M2>, vector<64x16xf8E5M2>, vector<8x2xf8E8M0FNU>, vector<4x16xf8E8M0FNU>) -> vector<8x16xf32>
  return
}

// -----

func.func @f(%v: vector<8xf16>) {
  // expected-error @below {{input type must be wider than result type.}}
  %r = xegpu.truncf %v : vector<8xf16> -> vector<8xbf16>
  return
}

// -----

func.func @f(%v: vector<8xf32>) {
  // expected-error @below {{all of {source, result} have same shape}}
  %r = xegpu.truncf %v : vector<8xf32> -> vector<4xf16>
  return
}
