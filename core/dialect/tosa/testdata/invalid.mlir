func.func @f(%a: i32, %b: i32, %c: i8) {
  // expected-error @+1 {{invalid rounding_mode value: UP}}
  %r = tosa.apply_scale %a, %b, %c {rounding_mode = UP} : (i32, i32, i8) -> i32
  return
}
// -----
func.func @f(%a: tensor<2x3xf32>) {
  // expected-error @+1 {{result tensor is not of integer type}}
  %r = tosa.argmax %a {axis = 1 : i32, nan_mode = IGNORE} : (tensor<2x3xf32>) -> tensor<2xf16>
  return
}
// -----
func.func @f(%a: tensor<2x3xf32>) {
  // expected-error @+1 {{specified axis is outside the rank of the tensor}}
  %r = tosa.argmax %a {axis = 2 : i32, nan_mode = IGNORE} : (tensor<2x3xf32>) -> tensor<2xi32>
  return
}
// -----
func.func @f(%a: tensor<2x3xf32>) {
  // expected-error @+1 {{expected output shape '2', got '3'}}
  %r = tosa.argmax %a {axis = 1 : i32, nan_mode = IGNORE} : (tensor<2x3xf32>) -> tensor<3xi32>
  return
}
// -----
func.func @f(%a: tensor<1x4x5x2xf32>, %b: tensor<1xf32>, %c: tensor<1xf32>) {
  // expected-error @+1 {{expect all kernel values to be >= 1, got 0, 3}}
  %r = tosa.avg_pool2d %a, %b, %c {acc_type = f32, kernel = array<i64: 0, 3>, pad = array<i64: 0, 0, 1, 1>, stride = array<i64: 2, 1>} : (tensor<1x4x5x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x5x2xf32>
  return
}
// -----
func.func @f(%a: tensor<1x4x5x2xf32>, %b: tensor<1xf32>, %c: tensor<1xf32>) {
  // expected-error @+1 {{expected left/right padding to be less than the width of the kernel, got pad_left=3, pad_right=1, kernel_x=3}}
  %r = tosa.avg_pool2d %a, %b, %c {acc_type = f32, kernel = array<i64: 2, 3>, pad = array<i64: 0, 0, 3, 1>, stride = array<i64: 2, 1>} : (tensor<1x4x5x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x5x2xf32>
  return
}
// -----
func.func @f(%a: tensor<1x4x5x2xf32>, %b: tensor<1xf32>, %c: tensor<1xf32>) {
  // expected-error @+1 {{expected top/bottom padding to be less than the height of the kernel, got pad_top=2, pad_bottom=0, kernel_y=2}}
  %r = tosa.avg_pool2d %a, %b, %c {acc_type = f32, kernel = array<i64: 2, 3>, pad = array<i64: 2, 0, 1, 1>, stride = array<i64: 2, 1>} : (tensor<1x4x5x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x5x2xf32>
  return
}
// -----
func.func @f(%a: tensor<1x5x5x2xf32>, %b: tensor<1xf32>, %c: tensor<1xf32>) {
  // expected-error @+1 {{expected input_height + pad_top + pad_bottom - kernel_y to be wholly divisible by stride_y, got (5 + 0 + 0 - 2) / 2}}
  %r = tosa.avg_pool2d %a, %b, %c {acc_type = f32, kernel = array<i64: 2, 3>, pad = array<i64: 0, 0, 1, 1>, stride = array<i64: 2, 1>} : (tensor<1x5x5x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x5x2xf32>
  return
}
// -----
func.func @f(%a: tensor<1x4x5x2xf32>, %b: tensor<1xf32>, %c: tensor<1xf32>) {
  // expected-error @+1 {{calculated output width did not match expected: calculated=5, expected=4}}
  %r = tosa.avg_pool2d %a, %b, %c {acc_type = f32, kernel = array<i64: 2, 3>, pad = array<i64: 0, 0, 1, 1>, stride = array<i64: 2, 1>} : (tensor<1x4x5x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x4x2xf32>
  return
}
// -----
func.func @f(%a: tensor<1x4x5x2xf32>, %b: tensor<1xf32>, %c: tensor<1xf32>) {
  // expected-error @+1 {{accumulator type for f32 tensor is not f32}}
  %r = tosa.avg_pool2d %a, %b, %c {acc_type = f16, kernel = array<i64: 2, 3>, pad = array<i64: 0, 0, 1, 1>, stride = array<i64: 2, 1>} : (tensor<1x4x5x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x5x2xf32>
  return
}
// -----
func.func @f(%a: tensor<1x4x5x2xi8>, %b: tensor<1xf32>, %c: tensor<1xf32>) {
  // expected-error @+1 {{accumulator type for integer tensor is not i32}}
  %r = tosa.avg_pool2d %a, %b, %c {acc_type = f32, kernel = array<i64: 2, 3>, pad = array<i64: 0, 0, 1, 1>, stride = array<i64: 2, 1>} : (tensor<1x4x5x2xi8>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x5x2xf32>
  return
}
// -----
func.func @f(%a: tensor<1x4x5x2xf32>, %b: tensor<1xf32>) {
  %c = "tosa.const"() <{values = dense<1.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @+1 {{output zero point must be zero for non-int8 integer types}}
  %r = tosa.avg_pool2d %a, %b, %c {acc_type = f32, kernel = array<i64: 2, 3>, pad = array<i64: 0, 0, 1, 1>, stride = array<i64: 2, 1>} : (tensor<1x4x5x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x5x2xf32>
  return
}
// -----
func.func @f(%a: tensor<?x4x5x2xi8>) {
  // expected-error @+1 {{expect input and output to have same element type, got 'i8' and 'i16'}}
  %r = tosa.max_pool2d %a {kernel = array<i64: 2, 3>, pad = array<i64: 0, 0, 1, 1>, stride = array<i64: 2, 1>} : (tensor<?x4x5x2xi8>) -> tensor<?x2x5x2xi16>
  return
}
// -----
func.func @f(%a: tensor<?x4x5x2xi8>) {
  // expected-error @+1 {{expect all stride values to be >= 1, got 2, 0}}
  %r = tosa.max_pool2d %a {kernel = array<i64: 2, 3>, pad = array<i64: 0, 0, 1, 1>, stride = array<i64: 2, 0>} : (tensor<?x4x5x2xi8>) -> tensor<?x2x5x2xi8>
  return
}
// -----
func.func @f(%a: tensor<3x64x!tosa.mxint8>, %b: tensor<3x2xf8E8M0FNU>) {
  // expected-error @+1 {{require compatible shapes for input_data ('tensor<3x64x!tosa.mxint8>') and output_data ('tensor<3x32xf32>')}}
  %r = tosa.cast_from_block_scaled %a, %b {block_size = BLOCK_SIZE_32} : (tensor<3x64x!tosa.mxint8>, tensor<3x2xf8E8M0FNU>) -> tensor<3x32xf32>
  return
}
// -----
func.func @f(%a: tensor<3x65x!tosa.mxint8>, %b: tensor<3x2xf8E8M0FNU>) {
  // expected-error @+1 {{expect last dimension of input_data (65) to be divisible by block_size (32)}}
  %r = tosa.cast_from_block_scaled %a, %b {block_size = BLOCK_SIZE_32} : (tensor<3x65x!tosa.mxint8>, tensor<3x2xf8E8M0FNU>) -> tensor<3x65xf32>
  return
}
// -----
func.func @f(%a: tensor<3x64x!tosa.mxint8>, %b: tensor<4x2xf8E8M0FNU>) {
  // expected-error @+1 {{require compatible shapes for input_data ('tensor<3x64x!tosa.mxint8>') and input_scale ('tensor<4x2xf8E8M0FNU>') except for the last dimension}}
  %r = tosa.cast_from_block_scaled %a, %b {block_size = BLOCK_SIZE_32} : (tensor<3x64x!tosa.mxint8>, tensor<4x2xf8E8M0FNU>) -> tensor<3x64xf32>
  return
}
// -----
func.func @f(%a: tensor<3x64x!tosa.mxint8>, %b: tensor<3x1xf8E8M0FNU>) {
  // expected-error @+1 {{expect last dimension of input_scale (1) to be equal to last dimension of input_data / block_size (2)}}
  %r = tosa.cast_from_block_scaled %a, %b {block_size = BLOCK_SIZE_32} : (tensor<3x64x!tosa.mxint8>, tensor<3x1xf8E8M0FNU>) -> tensor<3x64xf32>
  return
}
// -----
func.func @f(%a: tensor<3x?xf32>) {
  // expected-error @+1 {{expect last dimension of output_scale (4) to be equal to last dimension of output_data / block_size (2)}}
  %r:2 = tosa.cast_to_block_scaled %a {block_size = BLOCK_SIZE_32} : (tensor<3x?xf32>) -> (tensor<3x64xf4E2M1FN>, tensor<3x4xf8E8M0FNU>)
  return
}
// -----
func.func @f(%a: tensor<2xui8>) {
  // expected-error @+1 {{min/max attributes types are incompatible with input/output element types.}}
  %r = tosa.clamp %a {max_val = 200 : ui8, min_val = 1 : i8} : (tensor<2xui8>) -> tensor<2xui8>
  return
}
// -----
func.func @f(%a: tensor<2xui8>) {
  // expected-error @+1 {{expected min_val <= max_val, got min_val=201 : ui8, max_val=200 : ui8}}
  %r = tosa.clamp %a {max_val = 200 : ui8, min_val = 201 : ui8} : (tensor<2xui8>) -> tensor<2xui8>
  return
}
// -----
func.func @f(%a: tensor<2xf16>) {
  // expected-error @+1 {{expected min_val <= max_val, got min_val=0.000000e+00 : f16, max_val=-6.000000e+00 : f16}}
  %r = tosa.clamp %a {max_val = -6.0 : f16, min_val = 0.0 : f16} : (tensor<2xf16>) -> tensor<2xf16>
  return
}
// -----
func.func @f(%a: tensor<2xf16>) {
  // expected-error @+1 {{min/max attributes should not be 'NaN', got min_val=0.000000e+00 : f16, max_val=0x7E00 : f16}}
  %r = tosa.clamp %a {max_val = 0x7E00 : f16, min_val = 0.0 : f16} : (tensor<2xf16>) -> tensor<2xf16>
  return
}
// -----
func.func @f() {
  // expected-error @+1 {{expect at least one input}}
  %r = tosa.concat  {axis = 1 : i32} : () -> tensor<2x4xf32>
  return
}
// -----
func.func @f(%a: tensor<2x3xf32>, %b: tensor<?x1xf16>) {
  // expected-error @+1 {{expect input and output to have same element type, got 'f16' and 'f32'}}
  %r = tosa.concat %a, %b {axis = 1 : i32} : (tensor<2x3xf32>, tensor<?x1xf16>) -> tensor<2x4xf32>
  return
}
// -----
func.func @f(%a: tensor<2x3xf32>, %b: tensor<?x1xf32>) {
  // expected-error @+1 {{expect axis to be within range 0 < axis < rank(input1[firstRankedTensorIdx]), got 2}}
  %r = tosa.concat %a, %b {axis = 2 : i32} : (tensor<2x3xf32>, tensor<?x1xf32>) -> tensor<2x4xf32>
  return
}
// -----
func.func @f(%a: tensor<2x3xf32>, %b: tensor<1xf32>) {
  // expected-error @+1 {{expect all operands to have the same rank, but got 2 vs 1 on operands 0 and 1}}
  %r = tosa.concat %a, %b {axis = 1 : i32} : (tensor<2x3xf32>, tensor<1xf32>) -> tensor<2x4xf32>
  return
}
// -----
func.func @f(%a: tensor<2x3xf32>, %b: tensor<3x1xf32>) {
  // expected-error @+1 {{expect all operand shapes to have the same sizes on non-axis dimensions, but got 3 vs 2 at index 0 on operands 0 and 1}}
  %r = tosa.concat %a, %b {axis = 1 : i32} : (tensor<2x3xf32>, tensor<3x1xf32>) -> tensor<2x4xf32>
  return
}
// -----
func.func @f(%a: tensor<2x3xf32>, %b: tensor<?x1xf32>) {
  // expected-error @+1 {{expect output rank to match inputs rank, got 1 vs 2}}
  %r = tosa.concat %a, %b {axis = 1 : i32} : (tensor<2x3xf32>, tensor<?x1xf32>) -> tensor<8xf32>
  return
}
// -----
func.func @f(%a: tensor<2x3xf32>, %b: tensor<?x1xf32>) {
  // expected-error @+1 {{requires sum of axis dimensions of input1 equal to output axis dimension, got 4 and 5}}
  %r = tosa.concat %a, %b {axis = 1 : i32} : (tensor<2x3xf32>, tensor<?x1xf32>) -> tensor<2x5xf32>
  return
}
// -----
func.func @f(%a: tensor<*xf32>, %b: tensor<1x3xf32>, %c: tensor<2x4xf32>) {
  // expected-error @+2 {{Cannot concat tensors with different sizes on the non-axis dimension 1}}
  // expected-error @+1 {{failed to infer returned types}}
  %r = tosa.concat %a, %b, %c {axis = 0 : i32} : (tensor<*xf32>, tensor<1x3xf32>, tensor<2x4xf32>) -> tensor<?x3xf32>
  return
}
// -----
func.func @f(%a: tensor<*xf32>, %b: tensor<1x3xf32>, %c: tensor<2x3xf32>) {
  // expected-error @+2 {{inferred type(s) 'tensor<?x3xf32>' are incompatible with return type(s) of operation 'tensor<?x4xf32>'}}
  // expected-error @+1 {{failed to infer returned types}}
  %r = tosa.concat %a, %b, %c {axis = 0 : i32} : (tensor<*xf32>, tensor<1x3xf32>, tensor<2x3xf32>) -> tensor<?x4xf32>
  return
}
// -----
func.func @f(%a: tensor<1x7x8x2xf32>, %b: tensor<4x3x2x2xf32>, %c: tensor<4xf16>, %d: tensor<1xf32>, %e: tensor<1xf32>) {
  // expected-error @+1 {{expect both bias and result to have same element type, got 'f16' and 'f32'}}
  %r = tosa.conv2d %a, %b, %c, %d, %e {acc_type = f32, dilation = array<i64: 1, 2>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 2, 1>} : (tensor<1x7x8x2xf32>, tensor<4x3x2x2xf32>, tensor<4xf16>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x6x4xf32>
  return
}
// -----
func.func @f(%a: tensor<1x7x8x2xf32>, %b: tensor<4x3x2x2xf8E5M2>, %c: tensor<4xf32>, %d: tensor<1xf32>, %e: tensor<1xf32>) {
  // expected-error @+1 {{expect both input and weight to have same element type, got 'f32' and 'f8E5M2'}}
  %r = tosa.conv2d %a, %b, %c, %d, %e {acc_type = f32, dilation = array<i64: 1, 2>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 2, 1>} : (tensor<1x7x8x2xf32>, tensor<4x3x2x2xf8E5M2>, tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x6x4xf32>
  return
}
// -----
func.func @f(%a: tensor<1x7x8x2xf32>, %b: tensor<4x3x2x2xi8>, %c: tensor<4xf32>, %d: tensor<1xf32>, %e: tensor<1xf32>) {
  // expected-error @+1 {{expect both input and weight to be float or not together, got 'f32' and 'i8'}}
  %r = tosa.conv2d %a, %b, %c, %d, %e {acc_type = f32, dilation = array<i64: 1, 2>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 2, 1>} : (tensor<1x7x8x2xf32>, tensor<4x3x2x2xi8>, tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x6x4xf32>
  return
}
// -----
func.func @f(%a: tensor<1x7x8x2xf32>, %b: tensor<4x3x2x2xf32>, %c: tensor<4xf32>, %d: tensor<1xf16>, %e: tensor<1xf32>) {
  // expected-error @+1 {{expect both input and its zero point are the same element type, got 'f32' and 'f16'}}
  %r = tosa.conv2d %a, %b, %c, %d, %e {acc_type = f32, dilation = array<i64: 1, 2>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 2, 1>} : (tensor<1x7x8x2xf32>, tensor<4x3x2x2xf32>, tensor<4xf32>, tensor<1xf16>, tensor<1xf32>) -> tensor<1x4x6x4xf32>
  return
}
// -----
func.func @f(%a: tensor<1x7x8x2xf32>, %b: tensor<4x3x2x2xf32>, %c: tensor<4xf32>, %d: tensor<1xf32>, %e: tensor<1xf32>) {
  // expected-error @+1 {{accumulator type for f32 tensor is not f32}}
  %r = tosa.conv2d %a, %b, %c, %d, %e {acc_type = i32, dilation = array<i64: 1, 2>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 2, 1>} : (tensor<1x7x8x2xf32>, tensor<4x3x2x2xf32>, tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x6x4xf32>
  return
}
// -----
func.func @f(%a: tensor<1x7x8x2xf32>, %b: tensor<4x3x2x2xf32>, %c: tensor<4xf32>, %d: tensor<1xf32>, %e: tensor<1xf32>) {
  // expected-error @+1 {{expect all padding values to be >= 0, got 1, -1, 0, 0}}
  %r = tosa.conv2d %a, %b, %c, %d, %e {acc_type = f32, dilation = array<i64: 1, 2>, pad = array<i64: 1, -1, 0, 0>, stride = array<i64: 2, 1>} : (tensor<1x7x8x2xf32>, tensor<4x3x2x2xf32>, tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x6x4xf32>
  return
}
// -----
func.func @f(%a: tensor<1x7x8x2xf32>, %b: tensor<4x3x2x2xf32>, %c: tensor<4xf32>, %d: tensor<1xf32>, %e: tensor<1xf32>) {
  // expected-error @+1 {{expect all dilation values to be >= 1, got 0, 2}}
  %r = tosa.conv2d %a, %b, %c, %d, %e {acc_type = f32, dilation = array<i64: 0, 2>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 2, 1>} : (tensor<1x7x8x2xf32>, tensor<4x3x2x2xf32>, tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x6x4xf32>
  return
}
// -----
func.func @f(%a: tensor<1x8x8x2xf32>, %b: tensor<4x3x2x2xf32>, %c: tensor<4xf32>, %d: tensor<1xf32>, %e: tensor<1xf32>) {
  // expected-error @+1 {{expected input_height - 1 + pad_top + pad_bottom - (kernel_height - 1) * dilation_y to be wholly divisible by stride_y, got (8 - 1 + 1 + 1 - (3 - 1) * 1) / 2}}
  %r = tosa.conv2d %a, %b, %c, %d, %e {acc_type = f32, dilation = array<i64: 1, 2>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 2, 1>} : (tensor<1x8x8x2xf32>, tensor<4x3x2x2xf32>, tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x6x4xf32>
  return
}
// -----
func.func @f(%a: tensor<1x7x8x2xf32>, %b: tensor<4x3x2x2xf32>, %c: tensor<4xf32>, %d: tensor<1xf32>, %e: tensor<1xf32>) {
  // expected-error @+1 {{calculated output width did not match expected: calculated=6, expected=7}}
  %r = tosa.conv2d %a, %b, %c, %d, %e {acc_type = f32, dilation = array<i64: 1, 2>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 2, 1>} : (tensor<1x7x8x2xf32>, tensor<4x3x2x2xf32>, tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x7x4xf32>
  return
}
// -----
func.func @f(%a: tensor<1x7x8x2xf32>, %b: tensor<4x3x2x2xf32>, %c: tensor<3xf32>, %d: tensor<1xf32>, %e: tensor<1xf32>) {
  // expected-error @+1 {{bias channels expected to be equal to output channels (4) or 1, got 3}}
  %r = tosa.conv2d %a, %b, %c, %d, %e {acc_type = f32, dilation = array<i64: 1, 2>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 2, 1>} : (tensor<1x7x8x2xf32>, tensor<4x3x2x2xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x6x4xf32>
  return
}
// -----
func.func @f(%a: tensor<1x3x4x5x2x!quant.uniform<i8:f32, 0.5>>, %b: tensor<6x2x2x2x2xi8>, %c: tensor<1xi32>, %e: tensor<1xi8>) {
  %d = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @+1 {{accumulator type for i8 tensor is not i32}}
  %r = tosa.conv3d %a, %b, %c, %d, %e {acc_type = i48, dilation = array<i64: 1, 1, 1>, pad = array<i64: 0, 0, 0, 0, 0, 0>, stride = array<i64: 1, 1, 1>} : (tensor<1x3x4x5x2x!quant.uniform<i8:f32, 0.5>>, tensor<6x2x2x2x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x3x4x6xi32>
  return
}
// -----
func.func @f(%a: tensor<1x3x4x5x2x!quant.uniform<i8:f32, 0.5>>, %b: tensor<6x2x2x2x2xi8>, %c: tensor<1xi32>, %e: tensor<1xi8>) {
  %d = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @+1 {{calculated output depth did not match expected: calculated=2, expected=3}}
  %r = tosa.conv3d %a, %b, %c, %d, %e {acc_type = i32, dilation = array<i64: 1, 1, 1>, pad = array<i64: 0, 0, 0, 0, 0, 0>, stride = array<i64: 1, 1, 1>} : (tensor<1x3x4x5x2x!quant.uniform<i8:f32, 0.5>>, tensor<6x2x2x2x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x4x6xi32>
  return
}
// -----
func.func @f(%a: tensor<1x7x8x2xf32>, %b: tensor<3x3x2x2xf32>, %c: tensor<4xf32>, %d: tensor<1xf32>, %e: tensor<1xf32>) {
  // expected-error @+1 {{calculated output width did not match expected: calculated=4, expected=6}}
  %r = tosa.depthwise_conv2d %a, %b, %c, %d, %e {acc_type = f32, dilation = array<i64: 1, 2>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 2, 1>, local_bound = true} : (tensor<1x7x8x2xf32>, tensor<3x3x2x2xf32>, tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x6x4xf32>
  return
}
// -----
func.func @f(%a: tensor<1x3x3x2xf32>, %b: tensor<4x2x2x2xf32>, %c: tensor<4xf32>, %d: tensor<1xf32>, %e: tensor<1xf32>) {
  // expected-error @+1 {{expect all stride values to be >= 1, got [0, 2]}}
  %r = tosa.transpose_conv2d %a, %b, %c, %d, %e {acc_type = f32, out_pad = array<i64: 0, 1, 0, 0>, stride = array<i64: 0, 2>} : (tensor<1x3x3x2xf32>, tensor<4x2x2x2xf32>, tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x7x6x4xf32>
  return
}
// -----
func.func @f(%a: tensor<1x3x3x2xf32>, %b: tensor<4x2x2x2xf32>, %c: tensor<4xf32>, %d: tensor<1xf32>, %e: tensor<1xf32>) {
  // expected-error @+1 {{expected out_pad_right > -KW, but got: out_pad_right=-2 and KW=2}}
  %r = tosa.transpose_conv2d %a, %b, %c, %d, %e {acc_type = f32, out_pad = array<i64: 0, 1, 0, -2>, stride = array<i64: 2, 2>} : (tensor<1x3x3x2xf32>, tensor<4x2x2x2xf32>, tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x7x6x4xf32>
  return
}
// -----
func.func @f(%a: tensor<1x3x3x2xf32>, %b: tensor<4x2x2x2xf32>, %c: tensor<4xf32>, %d: tensor<1xf32>, %e: tensor<1xf32>) {
  // expected-error @+1 {{dimension mismatch: expected OW == (IW - 1) * stride_x + out_pad_left + out_pad_right + KW, but got 7 != (3 - 1) * 2 + 0 + 0 + 2}}
  %r = tosa.transpose_conv2d %a, %b, %c, %d, %e {acc_type = f32, out_pad = array<i64: 0, 1, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x3x3x2xf32>, tensor<4x2x2x2xf32>, tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x7x7x4xf32>
  return
}
// -----
func.func @f(%a: tensor<1x3x3x2xf32>, %b: tensor<4x2x2x2xf32>, %c: tensor<2xf32>, %d: tensor<1xf32>, %e: tensor<1xf32>) {
  // expected-error @+1 {{bias channels expected to be equal to output channels (4) or 1, got 2}}
  %r = tosa.transpose_conv2d %a, %b, %c, %d, %e {acc_type = f32, out_pad = array<i64: 0, 1, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x3x3x2xf32>, tensor<4x2x2x2xf32>, tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x7x6x4xf32>
  return
}
// -----
func.func @f(%a: tensor<2xf32>) {
  // expected-error @+1 {{expect output shape type to contain one element, got '!tosa.shape<2>'}}
  %r = tosa.dim %a {axis = 0 : i32} : (tensor<2xf32>) -> !tosa.shape<2>
  return
}
// -----
func.func @f(%a: tensor<2xf32>) {
  // expected-error @+1 {{expect axis to be in the range [0, 1), got 1}}
  %r = tosa.dim %a {axis = 1 : i32} : (tensor<2xf32>) -> !tosa.shape<1>
  return
}
// -----
func.func @f() {
  %a = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %b = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{requires output shape rank to be equal to the sum of the input shape ranks (3), got 2}}
  %r = tosa.concat_shape %a, %b : (!tosa.shape<1>, !tosa.shape<2>) -> !tosa.shape<2>
  return
}
// -----
func.func @f() {
  %a = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %b = tosa.const_shape {values = dense<[3]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @+1 {{operands don't have matching ranks}}
  %r = tosa.add_shape %a, %b : (!tosa.shape<2>, !tosa.shape<1>) -> !tosa.shape<2>
  return
}
// -----
func.func @f() {
  %a = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %b = tosa.const_shape {values = dense<[3, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{result shape has different rank than operands}}
  %r = tosa.add_shape %a, %b : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<1>
  return
}
// -----
func.func @f(%b: !tosa.shape<2>) {
  %a = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{shape operand is not compile time resolvable}}
  %r = tosa.add_shape %a, %b : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  return
}
// -----
func.func @f() {
  %a = tosa.const_shape {values = dense<[1, 2, 3]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %b = "tosa.const"() <{values = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %c = "tosa.const"() <{values = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
  // expected-error @+1 {{expected non-negative start index, got -1}}
  %r = tosa.slice_shape %a, %b, %c : (!tosa.shape<3>, tensor<1xi32>, tensor<1xi32>) -> !tosa.shape<2>
  return
}
// -----
func.func @f() {
  %a = tosa.const_shape {values = dense<[1, 2, 3]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %b = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %c = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  // expected-error @+1 {{expected positive size, got 0}}
  %r = tosa.slice_shape %a, %b, %c : (!tosa.shape<3>, tensor<1xi32>, tensor<1xi32>) -> !tosa.shape<2>
  return
}
// -----
func.func @f() {
  %a = tosa.const_shape {values = dense<[1, 2, 3]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %b = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %c = "tosa.const"() <{values = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
  // expected-error @+1 {{expected output type size to be equal to size attribute, got 1 vs 2}}
  %r = tosa.slice_shape %a, %b, %c : (!tosa.shape<3>, tensor<1xi32>, tensor<1xi32>) -> !tosa.shape<1>
  return
}
// -----
func.func @f() {
  %a = tosa.const_shape {values = dense<[1, 2, 3]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %b = "tosa.const"() <{values = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
  %c = "tosa.const"() <{values = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
  // expected-error @+1 {{expected start + size to be less than or equal to input shape rank (3), got 4}}
  %r = tosa.slice_shape %a, %b, %c : (!tosa.shape<3>, tensor<1xi32>, tensor<1xi32>) -> !tosa.shape<2>
  return
}
// -----
func.func @f(%a: tensor<1x4x6xf32>, %b: tensor<1x4x6xf32>) {
  // expected-error @+1 {{expected width to be a power of two, got 6}}
  %r:2 = tosa.fft2d %a, %b {inverse = false} : (tensor<1x4x6xf32>, tensor<1x4x6xf32>) -> (tensor<1x4x6xf32>, tensor<1x4x6xf32>)
  return
}
// -----
func.func @f(%a: tensor<1x4x8xf32>) {
  // expected-error @+1 {{expected output shapes to match, got 'tensor<1x4x4xf32>', 'tensor<1x4x5xf32>'}}
  %r:2 = tosa.rfft2d %a : (tensor<1x4x8xf32>) -> (tensor<1x4x4xf32>, tensor<1x4x5xf32>)
  return
}
// -----
func.func @f(%a: tensor<1x3x8xf32>) {
  // expected-error @+1 {{expected height to be a power of two, got 3}}
  %r:2 = tosa.rfft2d %a : (tensor<1x3x8xf32>) -> (tensor<1x3x5xf32>, tensor<1x3x5xf32>)
  return
}
// -----
func.func @f(%a: tensor<2x4x8xf32>) {
  // expected-error @+1 {{expected batch and height dimensions of input/output to match, got input='tensor<2x4x8xf32>' output='tensor<1x4x5xf32>'}}
  %r:2 = tosa.rfft2d %a : (tensor<2x4x8xf32>) -> (tensor<1x4x5xf32>, tensor<1x4x5xf32>)
  return
}
// -----
func.func @f(%a: tensor<1x4x8xf32>) {
  // expected-error @+1 {{expected output width to be equal to input_width / 2 + 1, got 4}}
  %r:2 = tosa.rfft2d %a : (tensor<1x4x8xf32>) -> (tensor<1x4x4xf32>, tensor<1x4x4xf32>)
  return
}
// -----
func.func @f(%a: tensor<2x9x3xf32>, %b: tensor<3x4xi32>) {
  // expected-error @+1 {{requires indices dimension 0 to have size 2, got 3}}
  %r = tosa.gather %a, %b : (tensor<2x9x3xf32>, tensor<3x4xi32>) -> tensor<2x4x3xf32>
  return
}
// -----
func.func @f(%a: tensor<2x9x3xf32>, %b: tensor<2x4xi32>) {
  // expected-error @+1 {{requires output dimension 1 to have size 4, got 5}}
  %r = tosa.gather %a, %b : (tensor<2x9x3xf32>, tensor<2x4xi32>) -> tensor<2x5x3xf32>
  return
}
// -----
func.func @f(%a: tensor<2x9x3xf32>, %b: tensor<2x4xi32>, %c: tensor<?x4x2xf32>) {
  // expected-error @+1 {{requires input dimension 2 to have size 3, got 2}}
  %r = tosa.scatter %a, %b, %c : (tensor<2x9x3xf32>, tensor<2x4xi32>, tensor<?x4x2xf32>) -> tensor<2x9x3xf32>
  return
}
// -----
func.func @f(%a: tensor<2x3x3xf32>, %b: tensor<2x4xi32>, %c: tensor<?x4x3xf32>) {
  // expected-error @+1 {{requires dimensions K >= W, got K=3 and W=4}}
  %r = tosa.scatter %a, %b, %c : (tensor<2x3x3xf32>, tensor<2x4xi32>, tensor<?x4x3xf32>) -> tensor<2x3x3xf32>
  return
}
// -----
func.func @f(%a: tensor<1x2x3x!quant.uniform<i8:f32, 0.5>>, %b: tensor<1x3x4xf32>, %c: tensor<1xf32>, %d: tensor<1xf32>) {
  // expected-error @+1 {{expect operands to be both quantized or both not quantized, got '!quant.uniform<i8:f32, 5.000000e-01>' and 'f32'}}
  %r = tosa.matmul %a, %b, %c, %d : (tensor<1x2x3x!quant.uniform<i8:f32, 0.5>>, tensor<1x3x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x4xf32>
  return
}
// -----
func.func @f(%a: tensor<1x2x3xf32>, %b: tensor<1x3x4xf16>, %c: tensor<1xf32>, %d: tensor<1xf32>) {
  // expected-error @+1 {{expect input b and b_zp have the same element type, got 'f16' and 'f32'}}
  %r = tosa.matmul %a, %b, %c, %d : (tensor<1x2x3xf32>, tensor<1x3x4xf16>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x4xf32>
  return
}
// -----
func.func @f(%a: tensor<1x2x3xf32>, %b: tensor<1x3x4xf32>, %d: tensor<1xf32>) {
  %c = "tosa.const"() <{values = dense<2.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @+1 {{a zero point must be zero for non-int8 integer types}}
  %r = tosa.matmul %a, %b, %c, %d : (tensor<1x2x3xf32>, tensor<1x3x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x4xf32>
  return
}
// -----
func.func @f(%a: tensor<1x2x3x!quant.uniform<i8:f32, 0.5>>, %b: tensor<1x3x4x!quant.uniform<i16:f32, 0.5>>, %c: tensor<1xi8>, %d: tensor<1xi8>) {
  // expected-error @+1 {{expect quantized operands to have same widths, got 8 and 16}}
  %r = tosa.matmul %a, %b, %c, %d : (tensor<1x2x3x!quant.uniform<i8:f32, 0.5>>, tensor<1x3x4x!quant.uniform<i16:f32, 0.5>>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x4xi32>
  return
}
// -----
func.func @f(%a: tensor<4x2x64xf8E5M2>, %b: tensor<4x2x2xf8E8M0FNU>, %c: tensor<1x5x64xf4E2M1FN>, %d: tensor<1x5x2xf8E8M0FNU>) {
  // expected-error @+1 {{expect A_data and B_data to have same element type, got 'f8E5M2' and 'f4E2M1FN'}}
  %r = tosa.matmul_t_block_scaled %a, %b, %c, %d {block_size = BLOCK_SIZE_32} : (tensor<4x2x64xf8E5M2>, tensor<4x2x2xf8E8M0FNU>, tensor<1x5x64xf4E2M1FN>, tensor<1x5x2xf8E8M0FNU>) -> tensor<4x2x5xf32>
  return
}
// -----
func.func @f(%a: tensor<4x2x64xf8E5M2>, %b: tensor<4x3x2xf8E8M0FNU>, %c: tensor<1x5x64xf8E5M2>, %d: tensor<1x5x2xf8E8M0FNU>) {
  // expected-error @+1 {{expected height of a_scale to match size 2, got 3}}
  %r = tosa.matmul_t_block_scaled %a, %b, %c, %d {block_size = BLOCK_SIZE_32} : (tensor<4x2x64xf8E5M2>, tensor<4x3x2xf8E8M0FNU>, tensor<1x5x64xf8E5M2>, tensor<1x5x2xf8E8M0FNU>) -> tensor<4x2x5xf32>
  return
}
// -----
func.func @f(%a: tensor<4x2x64xf8E5M2>, %b: tensor<4x2x2xf8E8M0FNU>, %c: tensor<2x5x64xf8E5M2>, %d: tensor<2x5x2xf8E8M0FNU>) {
  // expected-error @+1 {{expect B matrix batch size to be broadcast compatible with A, got D=2 vs N=4}}
  %r = tosa.matmul_t_block_scaled %a, %b, %c, %d {block_size = BLOCK_SIZE_32} : (tensor<4x2x64xf8E5M2>, tensor<4x2x2xf8E8M0FNU>, tensor<2x5x64xf8E5M2>, tensor<2x5x2xf8E8M0FNU>) -> tensor<4x2x5xf32>
  return
}
// -----
func.func @f(%a: tensor<4x2x48xf8E5M2>, %b: tensor<4x2x2xf8E8M0FNU>, %c: tensor<1x5x48xf8E5M2>, %d: tensor<1x5x2xf8E8M0FNU>) {
  // expected-error @+1 {{expect C to be a multiple of block size, got C=48, block_size=32}}
  %r = tosa.matmul_t_block_scaled %a, %b, %c, %d {block_size = BLOCK_SIZE_32} : (tensor<4x2x48xf8E5M2>, tensor<4x2x2xf8E8M0FNU>, tensor<1x5x48xf8E5M2>, tensor<1x5x2xf8E8M0FNU>) -> tensor<4x2x5xf32>
  return
}
// -----
func.func @f(%a: tensor<4x2x96xf8E5M2>, %b: tensor<4x2x2xf8E8M0FNU>, %c: tensor<1x5x96xf8E5M2>, %d: tensor<1x5x2xf8E8M0FNU>) {
  // expected-error @+1 {{expect scale operands dimension 2 to equal C/block_size (96/32), got 2}}
  %r = tosa.matmul_t_block_scaled %a, %b, %c, %d {block_size = BLOCK_SIZE_32} : (tensor<4x2x96xf8E5M2>, tensor<4x2x2xf8E8M0FNU>, tensor<1x5x96xf8E5M2>, tensor<1x5x2xf8E8M0FNU>) -> tensor<4x2x5xf32>
  return
}
// -----
func.func @f(%a: tensor<4x2x64xf8E5M2>, %b: tensor<4x2x2xf8E8M0FNU>, %c: tensor<1x5x64xf8E5M2>, %d: tensor<1x5x2xf8E8M0FNU>) {
  // expected-error @+1 {{expected output shape ?, 2, 6 to be compatible with expected output shape 4, 2, 5}}
  %r = tosa.matmul_t_block_scaled %a, %b, %c, %d {block_size = BLOCK_SIZE_32} : (tensor<4x2x64xf8E5M2>, tensor<4x2x2xf8E8M0FNU>, tensor<1x5x64xf8E5M2>, tensor<1x5x2xf8E8M0FNU>) -> tensor<?x2x6xf32>
  return
}
// -----
func.func @f(%a: tensor<2x1xi8>, %b: tensor<1x3xi16>) {
  %c = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @+1 {{requires the same element type for all operands}}
  %r = tosa.mul %a, %b, %c : (tensor<2x1xi8>, tensor<1x3xi16>, tensor<1xi8>) -> tensor<2x3xi32>
  return
}
// -----
func.func @f(%a: tensor<2x1xi8>, %b: tensor<1x3xi8>) {
  %c = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @+1 {{invalid data type size for operands or result}}
  %r = tosa.mul %a, %b, %c : (tensor<2x1xi8>, tensor<1x3xi8>, tensor<1xi8>) -> tensor<2x3xi4>
  return
}
// -----
func.func @f(%a: tensor<2x1xi8>, %b: tensor<1x3xi8>) {
  %c = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @+1 {{requires the same element type for all operands and results}}
  %r = tosa.mul %a, %b, %c : (tensor<2x1xi8>, tensor<1x3xi8>, tensor<1xi8>) -> tensor<2x3xf32>
  return
}
// -----
func.func @f(%a: tensor<2x1xi8>, %b: tensor<3xi8>) {
  %c = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @+1 {{a and b operands don't have matching ranks, got 2 and 1}}
  %r = tosa.mul %a, %b, %c : (tensor<2x1xi8>, tensor<3xi8>, tensor<1xi8>) -> tensor<2x3xi32>
  return
}
// -----
func.func @f(%a: tensor<2x1xi8>, %b: tensor<3x3xi8>) {
  %c = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @+1 {{a and b operands don't have broadcast-compatible shapes, got 'tensor<2x1xi8>' and 'tensor<3x3xi8>'}}
  %r = tosa.mul %a, %b, %c : (tensor<2x1xi8>, tensor<3x3xi8>, tensor<1xi8>) -> tensor<2x3xi32>
  return
}
// -----
func.func @f(%a: tensor<2x1xi8>, %b: tensor<1x3xi8>) {
  %c = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @+1 {{result type has different rank than a, got 1 vs 2}}
  %r = tosa.mul %a, %b, %c : (tensor<2x1xi8>, tensor<1x3xi8>, tensor<1xi8>) -> tensor<6xi32>
  return
}
// -----
func.func @f(%a: tensor<*xf32>, %b: tensor<3xf32>) {
  %c = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @+1 {{require shift to be 0 for float type}}
  %r = tosa.mul %a, %b, %c : (tensor<*xf32>, tensor<3xf32>, tensor<1xi8>) -> tensor<3xf32>
  return
}
// -----
func.func @f(%a: tensor<*xf32>, %b: tensor<3xf32>) {
  %c = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @+1 {{result type has different rank than b, got 2 vs 1}}
  %r = tosa.mul %a, %b, %c : (tensor<*xf32>, tensor<3xf32>, tensor<1xi8>) -> tensor<1x3xf32>
  return
}
// -----
func.func @f(%a: tensor<3xi8>) {
  %b = "tosa.const"() <{values = dense<4> : tensor<1xi8>}> : () -> tensor<1xi8>
  %c = "tosa.const"() <{values = dense<-4> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @+1 {{requires the same shape for input1 and output}}
  %r = tosa.negate %a, %b, %c : (tensor<3xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
  return
}
// -----
func.func @f(%a: tensor<2xi16>) {
  %b = "tosa.const"() <{values = dense<4> : tensor<1xi16>}> : () -> tensor<1xi16>
  %c = "tosa.const"() <{values = dense<-4> : tensor<1xi16>}> : () -> tensor<1xi16>
  // expected-error @+1 {{input1 zero point must be zero for non-int8 integer types}}
  %r = tosa.negate %a, %b, %c : (tensor<2xi16>, tensor<1xi16>, tensor<1xi16>) -> tensor<2xi16>
  return
}
// -----
func.func @f(%a: tensor<2x?xf32>, %c: tensor<1xf32>) {
  %b = tosa.const_shape {values = dense<[1, 2, -1, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  // expected-error @+1 {{expect same input and output tensor rank, but got inputRank: 2, outputRank: 1}}
  %r = tosa.pad %a, %b, %c : (tensor<2x?xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<5xf32>
  return
}
// -----
func.func @f(%a: tensor<2x?xf32>, %c: tensor<1xf32>) {
  %b = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{padding tensor must have 2 * 2 = 4 elements, but got 2}}
  %r = tosa.pad %a, %b, %c : (tensor<2x?xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<5x?xf32>
  return
}
// -----
func.func @f(%a: tensor<2x?xf32>, %c: tensor<1xf32>) {
  %b = tosa.const_shape {values = dense<[1, 2, -2, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  // expected-error @+1 {{invalid padding values at dimension 1: values must be non-negative or -1 for dynamic padding, got [-2, 0]}}
  %r = tosa.pad %a, %b, %c : (tensor<2x?xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<5x?xf32>
  return
}
// -----
func.func @f(%a: tensor<2x?xf32>, %c: tensor<1xf32>) {
  %b = tosa.const_shape {values = dense<[1, 2, -1, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  // expected-error @+1 {{mismatch in output shape at dimension 0: expected 2 + 1 + 2 = 5, but got 6}}
  %r = tosa.pad %a, %b, %c : (tensor<2x?xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<6x?xf32>
  return
}
// -----
func.func @f(%a: tensor<2x?xf32>, %c: tensor<1xf16>) {
  %b = tosa.const_shape {values = dense<[1, 2, -1, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  // expected-error @+1 {{expect input and output to have same element type, got 'f16' and 'f32'}}
  %r = tosa.pad %a, %b, %c : (tensor<2x?xf32>, !tosa.shape<4>, tensor<1xf16>) -> tensor<5x?xf32>
  return
}
// -----
func.func @f(%a: tensor<2x3xf32>, %b: tensor<3xi32>, %c: tensor<3xi8>) {
  %d = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %e = "tosa.const"() <{values = dense<32768> : tensor<1xi16>}> : () -> tensor<1xi16>
  // expected-error @+1 {{expect input to have integer element type, got 'f32'}}
  %r = tosa.rescale %a, %b, %c, %d, %e {input_unsigned = false, output_unsigned = true, per_channel = true, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<2x3xf32>, tensor<3xi32>, tensor<3xi8>, tensor<1xi32>, tensor<1xi16>) -> tensor<2x3xi16>
  return
}
// -----
func.func @f(%a: tensor<2x3xi32>, %b: tensor<3xi32>, %c: tensor<3xi8>) {
  %d = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %e = "tosa.const"() <{values = dense<32768> : tensor<1xi16>}> : () -> tensor<1xi16>
  // expected-error @+1 {{expected input and input_zp to both be integer of the same bitwidth, but got 'i32' vs. 'i8'}}
  %r = tosa.rescale %a, %b, %c, %d, %e {input_unsigned = false, output_unsigned = true, per_channel = true, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<2x3xi32>, tensor<3xi32>, tensor<3xi8>, tensor<1xi8>, tensor<1xi16>) -> tensor<2x3xi16>
  return
}
// -----
func.func @f(%a: tensor<2x3xi32>, %b: tensor<3xi32>, %c: tensor<3xi8>) {
  %d = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %e = "tosa.const"() <{values = dense<32768> : tensor<1xi16>}> : () -> tensor<1xi16>
  // expected-error @+1 {{expect input_zp of 0, got 1}}
  %r = tosa.rescale %a, %b, %c, %d, %e {input_unsigned = false, output_unsigned = true, per_channel = true, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<2x3xi32>, tensor<3xi32>, tensor<3xi8>, tensor<1xi32>, tensor<1xi16>) -> tensor<2x3xi16>
  return
}
// -----
func.func @f(%a: tensor<2x3xi32>, %b: tensor<3xi32>, %c: tensor<3xi8>) {
  %d = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %e = "tosa.const"() <{values = dense<1> : tensor<1xi16>}> : () -> tensor<1xi16>
  // expected-error @+1 {{expect output_zp of 0 or 32768 for unsigned int16 output, got 1}}
  %r = tosa.rescale %a, %b, %c, %d, %e {input_unsigned = false, output_unsigned = true, per_channel = true, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<2x3xi32>, tensor<3xi32>, tensor<3xi8>, tensor<1xi32>, tensor<1xi16>) -> tensor<2x3xi16>
  return
}
// -----
func.func @f(%a: tensor<2x3xi32>, %b: tensor<3xi16>, %c: tensor<3xi8>) {
  %d = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %e = "tosa.const"() <{values = dense<32768> : tensor<1xi16>}> : () -> tensor<1xi16>
  // expected-error @+1 {{expect i32 element type for multiplier for scale32=true, got 'i16'}}
  %r = tosa.rescale %a, %b, %c, %d, %e {input_unsigned = false, output_unsigned = true, per_channel = true, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<2x3xi32>, tensor<3xi16>, tensor<3xi8>, tensor<1xi32>, tensor<1xi16>) -> tensor<2x3xi16>
  return
}
// -----
func.func @f(%a: tensor<i32>, %b: tensor<3xi32>, %c: tensor<3xi8>) {
  %d = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %e = "tosa.const"() <{values = dense<32768> : tensor<1xi16>}> : () -> tensor<1xi16>
  // expected-error @+1 {{requires input to be at least rank 1 when per_channel is true, but got rank 0}}
  %r = tosa.rescale %a, %b, %c, %d, %e {input_unsigned = false, output_unsigned = true, per_channel = true, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<i32>, tensor<3xi32>, tensor<3xi8>, tensor<1xi32>, tensor<1xi16>) -> tensor<2x3xi16>
  return
}
// -----
func.func @f(%a: tensor<2x3xi32>, %b: tensor<3xi32>, %c: tensor<2xi8>) {
  %d = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %e = "tosa.const"() <{values = dense<32768> : tensor<1xi16>}> : () -> tensor<1xi16>
  // expected-error @+1 {{expect shape of { 3 } for shift input, got { 2}}
  %r = tosa.rescale %a, %b, %c, %d, %e {input_unsigned = false, output_unsigned = true, per_channel = true, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<2x3xi32>, tensor<3xi32>, tensor<2xi8>, tensor<1xi32>, tensor<1xi16>) -> tensor<2x3xi16>
  return
}
// -----
func.func @f(%a: tensor<2x6xf32>) {
  %b = tosa.const_shape {values = dense<[-1, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{expected at most one target dimension to be -1}}
  %r = tosa.reshape %a, %b : (tensor<2x6xf32>, !tosa.shape<2>) -> tensor<3x4xf32>
  return
}
// -----
func.func @f(%a: tensor<2x6xf32>) {
  %b = tosa.const_shape {values = dense<[3, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{new shape does not match result rank}}
  %r = tosa.reshape %a, %b : (tensor<2x6xf32>, !tosa.shape<2>) -> tensor<12xf32>
  return
}
// -----
func.func @f(%a: tensor<2x6xf32>) {
  %b = tosa.const_shape {values = dense<[4, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{new shape is inconsistent with result shape}}
  %r = tosa.reshape %a, %b : (tensor<2x6xf32>, !tosa.shape<2>) -> tensor<3x4xf32>
  return
}
// -----
func.func @f(%a: tensor<2x6xf32>) {
  %b = tosa.const_shape {values = dense<[3, -2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{new shape has invalid tensor dimension size -2}}
  %r = tosa.reshape %a, %b : (tensor<2x6xf32>, !tosa.shape<2>) -> tensor<3x?xf32>
  return
}
// -----
func.func @f(%a: tensor<2x6xf32>) {
  %b = tosa.const_shape {values = dense<[3, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{cannot reshape 12 elements into 15}}
  %r = tosa.reshape %a, %b : (tensor<2x6xf32>, !tosa.shape<2>) -> tensor<3x5xf32>
  return
}
// -----
func.func @f(%a: tensor<2x6xf32>) {
  %b = tosa.const_shape {values = dense<[5, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{cannot reshape 12 elements into 10}}
  %r = tosa.reshape %a, %b : (tensor<2x6xf32>, !tosa.shape<2>) -> tensor<?x?xf32>
  return
}
// -----
func.func @f(%a: tensor<1x3x3x2xf32>) {
  %b = tosa.const_shape {values = dense<[4, 0, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %c = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %d = tosa.const_shape {values = dense<[0, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{expect all scale values to be > 0, got 4, 0, 4, 2}}
  %r = tosa.resize %a, %b, %c, %d {mode = BILINEAR} : (tensor<1x3x3x2xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x5x6x2xf32>
  return
}
// -----
func.func @f(%a: tensor<1x3x3x2xf32>) {
  %b = tosa.const_shape {values = dense<[4, 2, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %c = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %d = tosa.const_shape {values = dense<[0, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{expected (input_width - 1) * scale_x_n - offset_x + border_x to be wholly divisible by scale_x_d, got ((3 - 1) * 4 - 0 + 1) / 2}}
  %r = tosa.resize %a, %b, %c, %d {mode = BILINEAR} : (tensor<1x3x3x2xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x5x6x2xf32>
  return
}
// -----
func.func @f(%a: tensor<1x3x3x2xf32>) {
  %b = tosa.const_shape {values = dense<[4, 2, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %c = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %d = tosa.const_shape {values = dense<[0, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{calculated output height did not match expected: calculated=5, expected=4}}
  %r = tosa.resize %a, %b, %c, %d {mode = BILINEAR} : (tensor<1x3x3x2xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x4x6x2xf32>
  return
}
// -----
func.func @f(%a: tensor<1x3x3x2xf32>) {
  %b = tosa.const_shape {values = dense<[4, 2, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %c = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %d = tosa.const_shape {values = dense<[0, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{invalid resize mode value: CUBIC}}
  %r = tosa.resize %a, %b, %c, %d {mode = CUBIC} : (tensor<1x3x3x2xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x5x6x2xf32>
  return
}
// -----
func.func @f(%a: tensor<2x3xf32>) {
  // expected-error @+1 {{expected non-negative reverse axis}}
  %r = tosa.reverse %a {axis = -1 : i32} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}
// -----
func.func @f(%a: tensor<2x3xf32>) {
  // expected-error @+1 {{expect input tensor rank (2) to be larger than reverse axis (2)}}
  %r = tosa.reverse %a {axis = 2 : i32} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}
// -----
func.func @f(%a: tensor<2xi1>, %b: tensor<2xf32>, %c: tensor<1xf16>) {
  // expected-error @+1 {{expect input and output to have same element type, got 'f16' and 'f32'}}
  %r = tosa.select %a, %b, %c : (tensor<2xi1>, tensor<2xf32>, tensor<1xf16>) -> tensor<2xf32>
  return
}
// -----
func.func @f(%a: tensor<4x4xf32>) {
  %b = tosa.const_shape {values = dense<[1, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %c = tosa.const_shape {values = dense<[2, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{expect input1 and output to have the same ranks, got 2 and 1}}
  %r = tosa.slice %a, %b, %c : (tensor<4x4xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<8xf32>
  return
}
// -----
func.func @f(%a: tensor<4x4xf32>) {
  %b = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %c = tosa.const_shape {values = dense<[2, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{length of start is not equal to rank of input shape}}
  %r = tosa.slice %a, %b, %c : (tensor<4x4xf32>, !tosa.shape<1>, !tosa.shape<2>) -> tensor<2x4xf32>
  return
}
// -----
func.func @f(%a: tensor<4x4xf32>) {
  %b = tosa.const_shape {values = dense<[1, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %c = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @+1 {{length of size is not equal to rank of input shape}}
  %r = tosa.slice %a, %b, %c : (tensor<4x4xf32>, !tosa.shape<2>, !tosa.shape<1>) -> tensor<2x4xf32>
  return
}
// -----
func.func @f(%a: tensor<5xi8>, %b: tensor<256xi8>) {
  // expected-error @+1 {{dim(result, 0) = 4 doesn't match dim(input, 0) = 5}}
  %r = tosa.table %a, %b : (tensor<5xi8>, tensor<256xi8>) -> tensor<4xi8>
  return
}
// -----
func.func @f(%a: tensor<5xi8>, %b: tensor<256xi8>) {
  // expected-error @+1 {{expected input tensor rank to equal result tensor rank}}
  %r = tosa.table %a, %b : (tensor<5xi8>, tensor<256xi8>) -> tensor<1x5xi8>
  return
}
// -----
func.func @f(%a: tensor<2x3xf32>) {
  %b = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @+1 {{expect 'multiples' to have rank 2 but got 1.}}
  %r = tosa.tile %a, %b : (tensor<2x3xf32>, !tosa.shape<1>) -> tensor<4x?xf32>
  return
}
// -----
func.func @f(%a: tensor<2x3xf32>) {
  %b = tosa.const_shape {values = dense<[2, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{expect same input and output tensor rank.}}
  %r = tosa.tile %a, %b : (tensor<2x3xf32>, !tosa.shape<2>) -> tensor<4xf32>
  return
}
// -----
func.func @f(%a: tensor<2x3xf32>) {
  %b = tosa.const_shape {values = dense<[2, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{expect element of 'multiples' to be positive integer or -1.}}
  %r = tosa.tile %a, %b : (tensor<2x3xf32>, !tosa.shape<2>) -> tensor<4x?xf32>
  return
}
// -----
func.func @f(%a: tensor<*xf32>) {
  %b = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @+1 {{expect 'multiples' array to have length 2 but got 1.}}
  %r = tosa.tile %a, %b : (tensor<*xf32>, !tosa.shape<1>) -> tensor<4x?xf32>
  return
}
// -----
func.func @f(%a: tensor<2x3xf32>) {
  // expected-error @+1 {{expected perms attribute to have size 2 (input rank) but got size 1}}
  %r = tosa.transpose %a {perms = array<i32: 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  return
}
// -----
func.func @f(%a: tensor<2x3xf32>) {
  // expected-error @+1 {{expected valid permutation indices}}
  %r = tosa.transpose %a {perms = array<i32: 1, 1>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  return
}
// -----
func.func @f(%a: tensor<2x3xf32>) {
  // expected-error @+1 {{expected input tensor rank to equal result tensor rank}}
  %r = tosa.transpose %a {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<6xf32>
  return
}
// -----
func.func @f(%a: tensor<2x3xf32>) {
  // expected-error @+1 {{expected input1 and output to have same numbers of elements, got 6 and 9}}
  %r = tosa.transpose %a {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x3xf32>
  return
}
// -----
func.func @f(%a: tensor<2x3xf32>) {
  // expected-error @+1 {{expected output tensor dim 0 to match input dim 0 with value of 2}}
  %r = tosa.transpose %a {perms = array<i32: 0, 1>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  return
}
// -----
func.func @f(%a: tensor<2xi1>) {
  // expected-error @+1 {{reduce axis must not be negative}}
  %r = tosa.reduce_all %a {axis = -1 : i32} : (tensor<2xi1>) -> tensor<1xi1>
  return
}
// -----
func.func @f(%a: tensor<2xi1>) {
  // expected-error @+1 {{expect input tensor rank (1) to be larger than reduce axis (1)}}
  %r = tosa.reduce_any %a {axis = 1 : i32} : (tensor<2xi1>) -> tensor<1xi1>
  return
}
// -----
func.func @f(%a: tensor<2xi1>) {
  // expected-error @+1 {{expect output tensor rank to be equal to input tensor rank}}
  %r = tosa.reduce_max %a {axis = 0 : i32} : (tensor<2xi1>) -> tensor<1x1xi1>
  return
}
// -----
func.func @f(%a: tensor<*xi1>) {
  // expected-error @+1 {{expect output tensor rank (1) to be larger than reduce axis (1)}}
  %r = tosa.reduce_min %a {axis = 1 : i32} : (tensor<*xi1>) -> tensor<1xi1>
  return
}
// -----
func.func @f(%a: tensor<2xi1>) {
  // expected-error @+1 {{expect reduced dimension size to be 1, got 2}}
  %r = tosa.reduce_product %a {axis = 0 : i32} : (tensor<2xi1>) -> tensor<2xi1>
  return
}
// -----
func.func @f(%a: tensor<2x3xi1>) {
  // expected-error @+1 {{expect reduced dimension size to be 1, got 2}}
  %r = tosa.reduce_sum %a {axis = 0 : i32} : (tensor<2x3xi1>) -> tensor<2x3xi1>
  return
}
// -----
func.func @f(%a: tensor<2x3xf32>) {
  // expected-error @+2 {{inferred type(s) 'tensor<1x3xf32>' are incompatible with return type(s) of operation 'tensor<1x4xf32>'}}
  // expected-error @+1 {{failed to infer returned types}}
  %r = tosa.reduce_sum %a {axis = 0 : i32} : (tensor<2x3xf32>) -> tensor<1x4xf32>
  return
}
// -----
func.func @f(%a: tensor<?xf32>, %b: tensor<?xf32>) {
  // expected-error @+1 {{result #0 must be tosa-conformant tensor of 1-bit signless integer values, but got 'tensor<2xf32>'}}
  %r = tosa.equal %a, %b : (tensor<?xf32>, tensor<?xf32>) -> tensor<2xf32>
  return
}
// -----
func.func @flow(%c: tensor<i1>, %x: tensor<2xf32>) {
  // expected-error @+1 {{require same shapes for 'else_graph' arguments ('tensor<3xf32>') and 'input_list' ('tensor<2xf32>')}}
  %0 = tosa.cond_if %c (%a = %x) : tensor<i1> (tensor<2xf32>) -> tensor<2xf32> {
  ^bb0(%a: tensor<2xf32>):
    tosa.yield %a : tensor<2xf32>
  } else {
  ^bb0(%a: tensor<3xf32>):
    tosa.yield %a : tensor<3xf32>
  }
  return
}
// -----
func.func @flow(%c: tensor<i1>, %x: tensor<2xf32>) {
  // expected-error @+1 {{require same element type for 'else_graph' arguments ('f16') and 'input_list' ('f32')}}
  %0 = tosa.cond_if %c (%a = %x) : tensor<i1> (tensor<2xf32>) -> tensor<2xf32> {
  ^bb0(%a: tensor<2xf32>):
    tosa.yield %a : tensor<2xf32>
  } else {
  ^bb0(%a: tensor<?xf16>):
    tosa.yield %a : tensor<?xf16>
  }
  return
}
// -----
func.func @flow(%c: tensor<i1>, %x: tensor<2xf32>) {
  // expected-error @+1 {{require same number of values in 'then_graph' results (2) and 'output_list' (1)}}
  %0 = tosa.cond_if %c (%a = %x) : tensor<i1> (tensor<2xf32>) -> tensor<2xf32> {
  ^bb0(%a: tensor<2xf32>):
    tosa.yield %a, %a : tensor<2xf32>, tensor<2xf32>
  } else {
  ^bb0(%a: tensor<?xf32>):
    tosa.yield %a : tensor<?xf32>
  }
  return
}
// -----
func.func @flow(%c: tensor<2xi1>, %x: tensor<2xf32>) {
  // expected-error @+1 {{'condition' must be a size 1 tensor, got 'tensor<2xi1>'}}
  %0 = tosa.cond_if %c (%a = %x) : tensor<2xi1> (tensor<2xf32>) -> tensor<2xf32> {
  ^bb0(%a: tensor<2xf32>):
    tosa.yield %a : tensor<2xf32>
  } else {
  ^bb0(%a: tensor<?xf32>):
    tosa.yield %a : tensor<?xf32>
  }
  return
}
// -----
func.func @flow(%c: tensor<i1>, %x: tensor<2xf32>) {
  // expected-error @+1 {{expected as many input types as operands (expected 1 got 0)}}
  %0 = tosa.cond_if %c (%a = %x) : tensor<i1> () -> tensor<2xf32> {
  ^bb0(%a: tensor<2xf32>):
    tosa.yield %a : tensor<2xf32>
  } else {
  ^bb0(%a: tensor<?xf32>):
    tosa.yield %a : tensor<?xf32>
  }
  return
}
// -----
func.func @loop(%c: tensor<i1>, %x: tensor<2xf32>) {
  // expected-error @+1 {{require same shapes for 'input_list' ('tensor<2xf32>') and 'output_list' ('tensor<3xf32>')}}
  %0 = tosa.while_loop (%a = %x) : (tensor<2xf32>) -> tensor<3xf32> {
    tosa.yield %c : tensor<i1>
  } do {
  ^bb0(%a: tensor<2xf32>):
    tosa.yield %a : tensor<2xf32>
  } attributes {x.tag}
  return
}
// -----
func.func @loop(%c: tensor<2xi1>, %x: tensor<2xf32>) {
  // expected-error @+1 {{'cond_graph' result must be a size 1 tensor, got 'tensor<2xi1>'}}
  %0 = tosa.while_loop (%a = %x) : (tensor<2xf32>) -> tensor<2xf32> {
    tosa.yield %c : tensor<2xi1>
  } do {
  ^bb0(%a: tensor<2xf32>):
    tosa.yield %a : tensor<2xf32>
  } attributes {x.tag}
  return
}
// -----
func.func @loop(%c: tensor<i8>, %x: tensor<2xf32>) {
  // expected-error @+1 {{'cond_graph' result must be a boolean tensor, got 'tensor<i8>'}}
  %0 = tosa.while_loop (%a = %x) : (tensor<2xf32>) -> tensor<2xf32> {
    tosa.yield %c : tensor<i8>
  } do {
  ^bb0(%a: tensor<2xf32>):
    tosa.yield %a : tensor<2xf32>
  } attributes {x.tag}
  return
}
// -----
func.func @loop(%c: tensor<i1>, %x: tensor<2xf32>) {
  // expected-error @+1 {{require 'cond_graph' only have one result}}
  %0 = tosa.while_loop (%a = %x) : (tensor<2xf32>) -> tensor<2xf32> {
    tosa.yield %c, %c : tensor<i1>, tensor<i1>
  } do {
  ^bb0(%a: tensor<2xf32>):
    tosa.yield %a : tensor<2xf32>
  } attributes {x.tag}
  return
}
// -----
tosa.variable @state : tensor<?x2xf32>
func.func @variables(%x: tensor<1x2xf32>) {
  // expected-error @+1 {{'other' has not been declared by 'tosa.variable'}}
  tosa.variable_write @other, %x : tensor<1x2xf32>
  %0 = tosa.variable_read @state : tensor<3x2xf32>
  return
}
// -----
tosa.variable @state : tensor<?x2xf32>
func.func @variables(%x: tensor<1x2xf32>) {
  tosa.variable_write @state, %x : tensor<1x2xf32>
  // expected-error @+1 {{require same shapes for 'output1' ('tensor<3x3xf32>') and the input tensor ('tensor<?x2xf32>')}}
  %0 = tosa.variable_read @state : tensor<3x3xf32>
  return
}
// -----
tosa.variable @v : f32
// expected-error @+1 {{expected shaped type}}
// -----
tosa.variable @v : tensor<*xf32>
// expected-error @+1 {{expected ranked type}}
// -----
tosa.variable @v = [1]
// expected-error @+1 {{expected Typed attr}}
// -----
// expected-error @+1 {{invalid rank (must be >= 0): -1}}
func.func private @f(!tosa.shape<-1>)
// -----
// expected-error @+1 {{expected tensors for attr/result type}}
%0 = "tosa.const"() <{values = dense<1> : vector<2xi8>}> : () -> tensor<2xi8>
// -----
// expected-error @+1 {{expected same attr/result element types}}
%0 = "tosa.const"() <{values = dense<1> : tensor<2xi16>}> : () -> tensor<2xi8>
// -----
// expected-error @+1 {{expect elements in attribute values with rank 1}}
%0 = tosa.const_shape {values = dense<1> : tensor<1x1xindex>} : () -> !tosa.shape<1>
// -----
// expected-error @+1 {{expect number of elements in attribute values (2) to be equal to the rank (1) for the result shape type}}
%0 = tosa.const_shape {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<1>
