func.func @elementwise(%f: tensor<2x?xf32>, %i: tensor<2x3xi32>, %b: tensor<2x3xi1>) {
  %0 = tosa.abs %f : (tensor<2x?xf32>) -> tensor<2x?xf32>
  %1 = tosa.ceil %f : (tensor<2x?xf32>) -> tensor<2x?xf32>
  %2 = tosa.cos %f : (tensor<2x?xf32>) -> tensor<2x?xf32>
  %3 = tosa.erf %f : (tensor<2x?xf32>) -> tensor<2x?xf32>
  %4 = tosa.exp %f : (tensor<2x?xf32>) -> tensor<2x?xf32>
  %5 = tosa.floor %f : (tensor<2x?xf32>) -> tensor<2x?xf32>
  %6 = tosa.identity %f : (tensor<2x?xf32>) -> tensor<2x?xf32>
  %7 = tosa.log %f : (tensor<2x?xf32>) -> tensor<2x?xf32>
  %8 = tosa.reciprocal %f : (tensor<2x?xf32>) -> tensor<2x?xf32>
  %9 = tosa.rsqrt %f : (tensor<2x?xf32>) -> tensor<2x?xf32>
  %10 = tosa.sigmoid %f : (tensor<2x?xf32>) -> tensor<2x?xf32>
  %11 = tosa.sin %f : (tensor<2x?xf32>) -> tensor<2x?xf32>
  %12 = tosa.tanh %f : (tensor<2x?xf32>) -> tensor<2x?xf32>
  %13 = tosa.bitwise_not %i : (tensor<2x3xi32>) -> tensor<2x3xi32>
  %14 = tosa.clz %i : (tensor<2x3xi32>) -> tensor<2x3xi32>
  %15 = tosa.logical_not %b : (tensor<2x3xi1>) -> tensor<2x3xi1>
  %16 = tosa.cast %i : (tensor<2x3xi32>) -> tensor<2x?xf32>
  %17 = tosa.add %f, %f : (tensor<2x?xf32>, tensor<2x?xf32>) -> tensor<2x?xf32>
  %18 = tosa.maximum %f, %f : (tensor<2x?xf32>, tensor<2x?xf32>) -> tensor<2x?xf32>
  %19 = tosa.minimum %f, %f : (tensor<2x?xf32>, tensor<2x?xf32>) -> tensor<2x?xf32>
  %20 = tosa.pow %f, %f : (tensor<2x?xf32>, tensor<2x?xf32>) -> tensor<2x?xf32>
  %21 = tosa.sub %f, %f : (tensor<2x?xf32>, tensor<2x?xf32>) -> tensor<2x?xf32>
  %22 = tosa.bitwise_and %i, %i : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
  %23 = tosa.bitwise_or %i, %i : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
  %24 = tosa.bitwise_xor %i, %i : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
  %25 = tosa.intdiv %i, %i : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
  %26 = tosa.logical_left_shift %i, %i : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
  %27 = tosa.logical_right_shift %i, %i : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
  %28 = tosa.logical_and %b, %b : (tensor<2x3xi1>, tensor<2x3xi1>) -> tensor<2x3xi1>
  %29 = tosa.logical_or %b, %b : (tensor<2x3xi1>, tensor<2x3xi1>) -> tensor<2x3xi1>
  %30 = tosa.logical_xor %b, %b : (tensor<2x3xi1>, tensor<2x3xi1>) -> tensor<2x3xi1>
  %31 = tosa.equal %f, %f : (tensor<2x?xf32>, tensor<2x?xf32>) -> tensor<2x3xi1>
  %32 = tosa.greater %f, %f : (tensor<2x?xf32>, tensor<2x?xf32>) -> tensor<2x3xi1>
  %33 = tosa.greater_equal %f, %f : (tensor<2x?xf32>, tensor<2x?xf32>) -> tensor<2x3xi1>
  %34 = tosa.arithmetic_right_shift %i, %i {round = true} : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
  %35 = tosa.select %b, %i, %i : (tensor<2x3xi1>, tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
  %36 = tosa.maximum %f, %f {nan_mode = IGNORE, x.flag = unit} : (tensor<2x?xf32>, tensor<2x?xf32>) -> tensor<2x?xf32>
  %37 = tosa.minimum %f, %f {nan_mode = #tosa.nan_mode<PROPAGATE>} : (tensor<2x?xf32>, tensor<2x?xf32>) -> tensor<2x?xf32>
  %39 = tosa.custom %f {domain_name = "lab", implementation_attrs = "", operator_name = "blur"} : (tensor<2x?xf32>) -> tensor<2x3xi32>
  %40 = tosa.reduce_all %b {axis = 1 : i32} : (tensor<2x3xi1>) -> tensor<2x1xi1>
  %41 = tosa.reduce_any %b {axis = 1 : i32} : (tensor<2x3xi1>) -> tensor<2x1xi1>
  %42 = tosa.reduce_max %f {axis = 0 : i32} : (tensor<2x?xf32>) -> tensor<1x5xf32>
  %43 = tosa.reduce_min %f {axis = 0 : i32} : (tensor<2x?xf32>) -> tensor<1x5xf32>
  %44 = tosa.reduce_product %f {axis = 0 : i32} : (tensor<2x?xf32>) -> tensor<1x5xf32>
  %45 = tosa.reduce_sum %f {axis = 0 : i32} : (tensor<2x?xf32>) -> tensor<1x5xf32>
  return
}
// -----
func.func @shapes(%t: tensor<2x?xf32>) {
  %0 = tosa.const_shape {values = dense<[4, 8]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.add_shape %0, %0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %2 = tosa.div_ceil_shape %0, %0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %3 = tosa.div_floor_shape %0, %0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %4 = tosa.max_shape %0, %0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %5 = tosa.min_shape %0, %0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %6 = tosa.mod_shape %0, %0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %7 = tosa.mul_shape %0, %0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %8 = tosa.sub_shape %0, %0 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %9 = tosa.exp2_shape %0 : (!tosa.shape<2>) -> !tosa.shape<2>
  %10 = tosa.log2_ceil_shape %0 : (!tosa.shape<2>) -> !tosa.shape<2>
  %11 = tosa.log2_floor_shape %0 : (!tosa.shape<2>) -> !tosa.shape<2>
  %12 = tosa.dim %t {axis = 1 : i32} : (tensor<2x?xf32>) -> !tosa.shape<1>
  %13 = tosa.concat_shape %0, %12 : (!tosa.shape<2>, !tosa.shape<1>) -> !tosa.shape<3>
  %14 = tosa.reshape %t, %1 : (tensor<2x?xf32>, !tosa.shape<2>) -> tensor<?x?xf32>
  %15 = tosa.const_shape {values = dense<0> : tensor<1xindex>} : () -> !tosa.shape<0>
  return
}
// -----
func.func @apply_scale(%a: i32, %b: i32, %c: i8) {
  %r = tosa.apply_scale %a, %b, %c {rounding_mode = SINGLE_ROUND} : (i32, i32, i8) -> i32
  return
}
// -----
func.func @argmax(%a: tensor<2x3xf32>) {
  %r = tosa.argmax %a {axis = 1 : i32, nan_mode = IGNORE} : (tensor<2x3xf32>) -> tensor<2xi32>
  return
}
// -----
func.func @avg_pool2d(%a: tensor<1x4x5x2xf32>, %b: tensor<1xf32>, %c: tensor<1xf32>) {
  %r = tosa.avg_pool2d %a, %b, %c {acc_type = f32, kernel = array<i64: 2, 3>, pad = array<i64: 0, 0, 1, 1>, stride = array<i64: 2, 1>} : (tensor<1x4x5x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x5x2xf32>
  return
}
// -----
func.func @max_pool2d(%a: tensor<?x4x5x2xi8>) {
  %r = tosa.max_pool2d %a {kernel = array<i64: 2, 3>, pad = array<i64: 0, 0, 1, 1>, stride = array<i64: 2, 1>} : (tensor<?x4x5x2xi8>) -> tensor<?x2x5x2xi8>
  return
}
// -----
func.func @cast_from_block_scaled(%a: tensor<3x64x!tosa.mxint8>, %b: tensor<3x2xf8E8M0FNU>) {
  %r = tosa.cast_from_block_scaled %a, %b {block_size = BLOCK_SIZE_32} : (tensor<3x64x!tosa.mxint8>, tensor<3x2xf8E8M0FNU>) -> tensor<3x64xf32>
  return
}
// -----
func.func @cast_to_block_scaled(%a: tensor<3x?xf32>) {
  %r:2 = tosa.cast_to_block_scaled %a {block_size = BLOCK_SIZE_32} : (tensor<3x?xf32>) -> (tensor<3x64xf4E2M1FN>, tensor<3x2xf8E8M0FNU>)
  return
}
// -----
func.func @clamp(%a: tensor<2xui8>) {
  %r = tosa.clamp %a {max_val = 200 : ui8, min_val = 1 : ui8} : (tensor<2xui8>) -> tensor<2xui8>
  return
}
// -----
func.func @clamp(%a: tensor<2xf16>) {
  %r = tosa.clamp %a {max_val = 6.0 : f16, min_val = 0.0 : f16} : (tensor<2xf16>) -> tensor<2xf16>
  return
}
// -----
func.func @clamp(%a: tensor<2x!quant.uniform<i8:f32, 0.5>>) {
  %r = tosa.clamp %a {max_val = 6 : i8, min_val = -6 : i8} : (tensor<2x!quant.uniform<i8:f32, 0.5>>) -> tensor<2x!quant.uniform<i8:f32, 0.5>>
  return
}
// -----
func.func @concat(%a: tensor<2x3xf32>, %b: tensor<?x1xf32>) {
  %r = tosa.concat %a, %b {axis = 1 : i32} : (tensor<2x3xf32>, tensor<?x1xf32>) -> tensor<2x4xf32>
  return
}
// -----
func.func @concat(%a: tensor<*xf32>, %b: tensor<1x3xf32>, %c: tensor<2x3xf32>) {
  %r = tosa.concat %a, %b, %c {axis = 0 : i32} : (tensor<*xf32>, tensor<1x3xf32>, tensor<2x3xf32>) -> tensor<?x3xf32>
  return
}
// -----
func.func @conv2d(%a: tensor<1x7x8x2xf32>, %b: tensor<4x3x2x2xf32>, %c: tensor<4xf32>, %d: tensor<1xf32>, %e: tensor<1xf32>) {
  %r = tosa.conv2d %a, %b, %c, %d, %e {acc_type = f32, dilation = array<i64: 1, 2>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 2, 1>} : (tensor<1x7x8x2xf32>, tensor<4x3x2x2xf32>, tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x6x4xf32>
  return
}
// -----
func.func @conv3d(%a: tensor<1x3x4x5x2x!quant.uniform<i8:f32, 0.5>>, %b: tensor<6x2x2x2x2xi8>, %c: tensor<1xi32>, %e: tensor<1xi8>) {
  %d = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.conv3d %a, %b, %c, %d, %e {acc_type = i32, dilation = array<i64: 1, 1, 1>, pad = array<i64: 0, 0, 0, 0, 0, 0>, stride = array<i64: 1, 1, 1>} : (tensor<1x3x4x5x2x!quant.uniform<i8:f32, 0.5>>, tensor<6x2x2x2x2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x3x4x6xi32>
  return
}
// -----
func.func @depthwise_conv2d(%a: tensor<1x7x8x2xf32>, %b: tensor<3x2x2x2xf32>, %c: tensor<4xf32>, %d: tensor<1xf32>, %e: tensor<1xf32>) {
  %r = tosa.depthwise_conv2d %a, %b, %c, %d, %e {acc_type = f32, dilation = array<i64: 1, 2>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 2, 1>, local_bound = true} : (tensor<1x7x8x2xf32>, tensor<3x2x2x2xf32>, tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x6x4xf32>
  return
}
// -----
func.func @transpose_conv2d(%a: tensor<1x3x3x2xf32>, %b: tensor<4x2x2x2xf32>, %c: tensor<4xf32>, %d: tensor<1xf32>, %e: tensor<1xf32>) {
  %r = tosa.transpose_conv2d %a, %b, %c, %d, %e {acc_type = f32, out_pad = array<i64: 0, 1, 0, 0>, stride = array<i64: 2, 2>} : (tensor<1x3x3x2xf32>, tensor<4x2x2x2xf32>, tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x7x6x4xf32>
  return
}
// -----
func.func @dim(%a: tensor<2xf32>) {
  %r = tosa.dim %a {axis = 0 : i32} : (tensor<2xf32>) -> !tosa.shape<1>
  return
}
// -----
func.func @concat_shape() {
  %a = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %b = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.concat_shape %a, %b : (!tosa.shape<1>, !tosa.shape<2>) -> !tosa.shape<3>
  return
}
// -----
func.func @add_shape() {
  %a = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %b = tosa.const_shape {values = dense<[3, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.add_shape %a, %b : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  return
}
// -----
func.func @slice_shape() {
  %a = tosa.const_shape {values = dense<[1, 2, 3]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %b = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %c = "tosa.const"() <{values = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
  %r = tosa.slice_shape %a, %b, %c : (!tosa.shape<3>, tensor<1xi32>, tensor<1xi32>) -> !tosa.shape<2>
  return
}
// -----
func.func @fft2d(%a: tensor<1x4x8xf32>, %b: tensor<1x4x8xf32>) {
  %r:2 = tosa.fft2d %a, %b {inverse = false} : (tensor<1x4x8xf32>, tensor<1x4x8xf32>) -> (tensor<1x4x8xf32>, tensor<1x4x8xf32>)
  return
}
// -----
func.func @rfft2d(%a: tensor<1x4x8xf32>) {
  %r:2 = tosa.rfft2d %a : (tensor<1x4x8xf32>) -> (tensor<1x4x5xf32>, tensor<1x4x5xf32>)
  return
}
// -----
func.func @gather(%a: tensor<2x9x3xf32>, %b: tensor<2x4xi32>) {
  %r = tosa.gather %a, %b : (tensor<2x9x3xf32>, tensor<2x4xi32>) -> tensor<2x4x3xf32>
  return
}
// -----
func.func @scatter(%a: tensor<2x9x3xf32>, %b: tensor<2x4xi32>, %c: tensor<?x4x3xf32>) {
  %r = tosa.scatter %a, %b, %c : (tensor<2x9x3xf32>, tensor<2x4xi32>, tensor<?x4x3xf32>) -> tensor<2x9x3xf32>
  return
}
// -----
func.func @matmul(%a: tensor<1x2x3xf32>, %b: tensor<1x3x4xf32>, %c: tensor<1xf32>, %d: tensor<1xf32>) {
  %r = tosa.matmul %a, %b, %c, %d : (tensor<1x2x3xf32>, tensor<1x3x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x4xf32>
  return
}
// -----
func.func @matmul(%a: tensor<1x2x3x!quant.uniform<i8:f32, 0.5>>, %b: tensor<1x3x4x!quant.uniform<i8:f32, 0.5>>, %c: tensor<1xi8>, %d: tensor<1xi8>) {
  %r = tosa.matmul %a, %b, %c, %d : (tensor<1x2x3x!quant.uniform<i8:f32, 0.5>>, tensor<1x3x4x!quant.uniform<i8:f32, 0.5>>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x4xi32>
  return
}
// -----
func.func @matmul_t_block_scaled(%a: tensor<4x2x64xf8E5M2>, %b: tensor<4x2x2xf8E8M0FNU>, %c: tensor<1x5x64xf8E5M2>, %d: tensor<1x5x2xf8E8M0FNU>) {
  %r = tosa.matmul_t_block_scaled %a, %b, %c, %d {block_size = BLOCK_SIZE_32} : (tensor<4x2x64xf8E5M2>, tensor<4x2x2xf8E8M0FNU>, tensor<1x5x64xf8E5M2>, tensor<1x5x2xf8E8M0FNU>) -> tensor<4x2x5xf32>
  return
}
// -----
func.func @mul(%a: tensor<2x1xi8>, %b: tensor<1x3xi8>) {
  %c = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.mul %a, %b, %c : (tensor<2x1xi8>, tensor<1x3xi8>, tensor<1xi8>) -> tensor<2x3xi32>
  return
}
// -----
func.func @mul(%a: tensor<*xf32>, %b: tensor<3xf32>) {
  %c = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.mul %a, %b, %c : (tensor<*xf32>, tensor<3xf32>, tensor<1xi8>) -> tensor<3xf32>
  return
}
// -----
func.func @negate(%a: tensor<2xi8>) {
  %b = "tosa.const"() <{values = dense<4> : tensor<1xi8>}> : () -> tensor<1xi8>
  %c = "tosa.const"() <{values = dense<-4> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.negate %a, %b, %c : (tensor<2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
  return
}
// -----
func.func @pad(%a: tensor<2x?xf32>, %c: tensor<1xf32>) {
  %b = tosa.const_shape {values = dense<[1, 2, -1, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %r = tosa.pad %a, %b, %c : (tensor<2x?xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<5x?xf32>
  return
}
// -----
func.func @rescale(%a: tensor<2x3xi32>, %b: tensor<3xi32>, %c: tensor<3xi8>) {
  %d = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %e = "tosa.const"() <{values = dense<32768> : tensor<1xi16>}> : () -> tensor<1xi16>
  %r = tosa.rescale %a, %b, %c, %d, %e {input_unsigned = false, output_unsigned = true, per_channel = true, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<2x3xi32>, tensor<3xi32>, tensor<3xi8>, tensor<1xi32>, tensor<1xi16>) -> tensor<2x3xi16>
  return
}
// -----
func.func @reshape(%a: tensor<2x6xf32>) {
  %b = tosa.const_shape {values = dense<[3, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.reshape %a, %b : (tensor<2x6xf32>, !tosa.shape<2>) -> tensor<3x4xf32>
  return
}
// -----
func.func @resize(%a: tensor<1x3x3x2xf32>) {
  %b = tosa.const_shape {values = dense<[4, 2, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %c = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %d = tosa.const_shape {values = dense<[0, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.resize %a, %b, %c, %d {mode = BILINEAR} : (tensor<1x3x3x2xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x5x6x2xf32>
  return
}
// -----
func.func @reverse(%a: tensor<2x3xf32>) {
  %r = tosa.reverse %a {axis = 1 : i32} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}
// -----
func.func @select(%a: tensor<2xi1>, %b: tensor<2xf32>, %c: tensor<1xf32>) {
  %r = tosa.select %a, %b, %c : (tensor<2xi1>, tensor<2xf32>, tensor<1xf32>) -> tensor<2xf32>
  return
}
// -----
func.func @slice(%a: tensor<4x4xf32>) {
  %b = tosa.const_shape {values = dense<[1, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %c = tosa.const_shape {values = dense<[2, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.slice %a, %b, %c : (tensor<4x4xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x4xf32>
  return
}
// -----
func.func @table(%a: tensor<5xi8>, %b: tensor<256xi8>) {
  %r = tosa.table %a, %b : (tensor<5xi8>, tensor<256xi8>) -> tensor<?xi8>
  return
}
// -----
func.func @tile(%a: tensor<2x3xf32>) {
  %b = tosa.const_shape {values = dense<[2, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.tile %a, %b : (tensor<2x3xf32>, !tosa.shape<2>) -> tensor<4x?xf32>
  return
}
// -----
func.func @transpose(%a: tensor<2x3xf32>) {
  %r = tosa.transpose %a {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  return
}
// -----
func.func @flow(%c: tensor<i1>, %x: tensor<2xf32>) {
  %0 = tosa.cond_if %c (%a = %x) : tensor<i1> (tensor<2xf32>) -> tensor<2xf32> {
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
  %0 = tosa.while_loop (%a = %x) : (tensor<2xf32>) -> tensor<2xf32> {
    tosa.yield %c : tensor<i1>
  } do {
  ^bb0(%a: tensor<2xf32>):
    tosa.yield %a : tensor<2xf32>
  } attributes {x.tag}
  return
}
// -----
tosa.variable @state : tensor<?x2xf32>
func.func @variables(%x: tensor<1x2xf32>) {
  tosa.variable_write @state, %x : tensor<1x2xf32>
  %0 = tosa.variable_read @state : tensor<3x2xf32>
  return
}
// -----
func.func @captures(%c: tensor<1xi1>, %x: tensor<2xf32>) {
  %0 = tosa.cond_if %c : tensor<1xi1> -> tensor<2xf32> {
    tosa.yield %x : tensor<2xf32>
  } else {
    tosa.yield %x : tensor<2xf32>
  } {x.tag}
  return
}
// -----
tosa.variable @count = dense<1> : tensor<i32>
%0 = "tosa.const"() <{values = dense<200> : tensor<2xui8>}> : () -> tensor<2x!quant.uniform<u8:f32, 0.5>>
// -----
module attributes {
  x.quantized = [#tosa.conv_quant<input_zp = 1, weight_zp = 2>, #tosa.matmul_quant<b_zp = 1, a_zp = 2>, #tosa.pad_quant<input_zp = -1>],
  x.target = #tosa.target_env<specification_version = "1.1.draft", level = "8k", profiles = [pro_int, pro_fp], extensions = [fft]>,
  x.words = [#tosa.level<none>, #tosa.ext<int4>, #tosa.prof<none>, #tosa.unary_quant<input_zp = 0, output_zp = 1>]
} {}
