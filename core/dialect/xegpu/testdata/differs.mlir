// mlir-opt crashes on these, reads out of bounds, truncates a value or gives no message.

// expected-error @below {{unsupported element type 'index': expected integer or float}}
func.func private @f(!xegpu.tensor_desc<4xindex>)

// -----

// expected-error @below {{unsupported element type 'i0': expected integer or float}}
func.func private @f(!xegpu.tensor_desc<4xi0>)

// -----

// expected-error @below {{expected an encoding or a layout, but got 7 : i64}}
func.func private @f(!xegpu.tensor_desc<4xf32, 7>)

// -----

// expected-error @below {{expected a #xegpu.layout, but got #xegpu.slice<#xegpu.layout<lane_layout = [1, 16], lane_data = [1, 1]>, dims = [1]>}}
func.func private @f(!xegpu.tensor_desc<4xf32, #xegpu.slice<#xegpu.layout<lane_layout = [1, 16], lane_data = [1, 1]>, dims = [1]>>)

// -----

// expected-error @below {{cannot distribute [4] using #xegpu.layout<lane_layout = [0]>}}
func.func private @f(!xegpu.tensor_desc<4xf32, #xegpu.layout<lane_layout = [0]>>)

// -----

func.func @f(%t: !xegpu.tensor_desc<4x32xf16>) {
  // expected-error @below {{expected transpose to have 2 entries, but got 1}}
  %r = xegpu.load_nd %t <{transpose = array<i64: 1>}> : !xegpu.tensor_desc<4x32xf16> -> vector<32x4xf16>
  return
}

// -----

func.func @f(%d: !xegpu.mem_desc<24x48xf32>) {
  // expected-error @below {{expected 1 operands for the dynamic entries of const_offsets, but got 0}}
  %r = "xegpu.load_matrix"(%d) <{const_offsets = array<i64: -9223372036854775808, 0>}> : (!xegpu.mem_desc<24x48xf32>) -> f32
  return
}

// -----

func.func @f(%d: !xegpu.mem_desc<4x4xf32, #xegpu.mem_layout<stride = 1>>) {
  // expected-error @below {{block and stride of mem_desc must be arrays of integers.}}
  %r = xegpu.load_matrix %d[0, 0] : !xegpu.mem_desc<4x4xf32, #xegpu.mem_layout<stride = 1>> -> vector<2xf32>
  return
}

// -----

func.func @f(%x: vector<2xf64>) {
  // expected-error @below {{Expecting the elements of B operand to have at most 32 bits.}}
  %r = xegpu.dpas %x, %x : vector<2xf64>, vector<2xf64> -> vector<2xf64>
  return
}

// -----

func.func @f(%m: memref<100xi32>) {
  // expected-error @below {{an explicit shape needs both const_shape and const_strides}}
  %r = xegpu.create_nd_tdesc %m {const_shape = array<i64: 7>} : memref<100xi32> -> !xegpu.tensor_desc<4xi32>
  return
}

// -----

// mlir-opt prints <xf32>, which it cannot read.
module {
  func.func private @f(!xegpu.mem_desc<f32>)
}
