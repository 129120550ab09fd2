// flags: --llvm=23
// mlir-opt crashes or reads out of bounds on these.

// expected-error @below {{cannot distribute [4] using}}
func.func private @f(!xegpu.tensor_desc<4xf32, #xegpu.layout<lane_layout = [0], lane_data = [1]>>)

// -----

// expected-error @below {{cannot distribute [4] using}}
func.func private @f(!xegpu.tensor_desc<4xf32, #xegpu.layout<inst_data = [0]>>)

// -----

func.func @f(%a: vector<8x16xf16>, %b: vector<8x16x2xf16>) {
  // expected-error @below {{op B shape is not distributable with the layout}}
  %r = xegpu.dpas %a, %b {layout_b = #xegpu.layout<lane_layout = [1, 16], lane_data = [1, 1]>} : vector<8x16xf16>, vector<8x16x2xf16> -> vector<8x16xf32>
  return
}

// -----

func.func @f(%d: !xegpu.mem_desc<f16>) {
  // expected-error @below {{mem_desc must have block attribute when subgroup_block_io is set.}}
  %r = xegpu.load_matrix %d[] <{subgroup_block_io}> : !xegpu.mem_desc<f16> -> vector<8xf16>
  return
}

// -----

func.func @f(%m: memref<?xf32>, %o: index, %k: i1) {
  // expected-error @below {{Value shape is not distributable with the layout}}
  %r = xegpu.load %m[%o], %k <{layout = #xegpu.layout<lane_layout = [16], lane_data = [2]>}> : memref<?xf32>, index, i1 -> f32
  return
}

// -----

func.func @f(%a: vector<32xf8E5M2>, %b: vector<64xf8E5M2>, %sa: vector<8x2xf8E8M0FNU>) {
  // expected-error @below {{Scale A must be a scalar or a 1D vector when A is a 1D vector.}}
  %r = xegpu.dpas_mx %a, %b scale_a = %sa : (vector<32xf8E5M2>, vector<64xf8E5M2>, vector<8x2xf8E8M0FNU>) -> vector<8xf32>
  return
}

// -----

func.func @f(%t: !xegpu.tensor_desc<8x16xf32>) {
  // expected-error @below {{expected 1 operands for the dynamic entries of const_offsets, but got 0}}
  "xegpu.prefetch_nd"(%t) <{const_offsets = array<i64: -9223372036854775808, 0>}> : (!xegpu.tensor_desc<8x16xf32>) -> ()
  return
}

// -----

// LLVM 23.1 has since made contiguity a property of load and store, with rules of its own.
module {
  func.func @f(%arg0: i64, %arg1: index, %arg2: i1) {
    %0 = xegpu.load %arg0[%arg1], %arg2  {contiguity = 1 : i64} : i64, index, i1 -> f32
    return
  }
}
