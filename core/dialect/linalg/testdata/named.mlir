func.func @copy(%a: memref<2x3xf32>, %b: memref<2x3xf32>) {
  linalg.copy ins(%a : memref<2x3xf32>) outs(%b : memref<2x3xf32>)
  return
}

// -----

func.func @exp(%a: memref<2x3xf32>, %b: memref<2x3xf32>) {
  linalg.exp ins(%a : memref<2x3xf32>) outs(%b : memref<2x3xf32>)
  return
}

// -----

func.func @log(%a: memref<2x3xf32>, %b: memref<2x3xf32>) {
  linalg.log ins(%a : memref<2x3xf32>) outs(%b : memref<2x3xf32>)
  return
}

// -----

func.func @abs(%a: memref<2x3xf32>, %b: memref<2x3xf32>) {
  linalg.abs ins(%a : memref<2x3xf32>) outs(%b : memref<2x3xf32>)
  return
}

// -----

func.func @ceil(%a: memref<2x3xf32>, %b: memref<2x3xf32>) {
  linalg.ceil ins(%a : memref<2x3xf32>) outs(%b : memref<2x3xf32>)
  return
}

// -----

func.func @floor(%a: memref<2x3xf32>, %b: memref<2x3xf32>) {
  linalg.floor ins(%a : memref<2x3xf32>) outs(%b : memref<2x3xf32>)
  return
}

// -----

func.func @negf(%a: memref<2x3xf32>, %b: memref<2x3xf32>) {
  linalg.negf ins(%a : memref<2x3xf32>) outs(%b : memref<2x3xf32>)
  return
}

// -----

func.func @reciprocal(%a: memref<2x3xf32>, %b: memref<2x3xf32>) {
  linalg.reciprocal ins(%a : memref<2x3xf32>) outs(%b : memref<2x3xf32>)
  return
}

// -----

func.func @round(%a: memref<2x3xf32>, %b: memref<2x3xf32>) {
  linalg.round ins(%a : memref<2x3xf32>) outs(%b : memref<2x3xf32>)
  return
}

// -----

func.func @sqrt(%a: memref<2x3xf32>, %b: memref<2x3xf32>) {
  linalg.sqrt ins(%a : memref<2x3xf32>) outs(%b : memref<2x3xf32>)
  return
}

// -----

func.func @rsqrt(%a: memref<2x3xf32>, %b: memref<2x3xf32>) {
  linalg.rsqrt ins(%a : memref<2x3xf32>) outs(%b : memref<2x3xf32>)
  return
}

// -----

func.func @square(%a: memref<2x3xf32>, %b: memref<2x3xf32>) {
  linalg.square ins(%a : memref<2x3xf32>) outs(%b : memref<2x3xf32>)
  return
}

// -----

func.func @tanh(%a: memref<2x3xf32>, %b: memref<2x3xf32>) {
  linalg.tanh ins(%a : memref<2x3xf32>) outs(%b : memref<2x3xf32>)
  return
}

// -----

func.func @erf(%a: memref<2x3xf32>, %b: memref<2x3xf32>) {
  linalg.erf ins(%a : memref<2x3xf32>) outs(%b : memref<2x3xf32>)
  return
}

// -----

func.func @add(%a: memref<2x3xf32>, %b: memref<2x3xf32>, %c: memref<2x3xf32>) {
  linalg.add ins(%a, %b : memref<2x3xf32>, memref<2x3xf32>) outs(%c : memref<2x3xf32>)
  return
}

// -----

func.func @sub(%a: memref<2x3xf32>, %b: memref<2x3xf32>, %c: memref<2x3xf32>) {
  linalg.sub ins(%a, %b : memref<2x3xf32>, memref<2x3xf32>) outs(%c : memref<2x3xf32>)
  return
}

// -----

func.func @mul(%a: memref<2x3xf32>, %b: memref<2x3xf32>, %c: memref<2x3xf32>) {
  linalg.mul ins(%a, %b : memref<2x3xf32>, memref<2x3xf32>) outs(%c : memref<2x3xf32>)
  return
}

// -----

func.func @div(%a: memref<2x3xf32>, %b: memref<2x3xf32>, %c: memref<2x3xf32>) {
  linalg.div ins(%a, %b : memref<2x3xf32>, memref<2x3xf32>) outs(%c : memref<2x3xf32>)
  return
}

// -----

func.func @div_unsigned(%a: memref<2x3xi32>, %b: memref<2x3xi32>, %c: memref<2x3xi32>) {
  linalg.div_unsigned ins(%a, %b : memref<2x3xi32>, memref<2x3xi32>) outs(%c : memref<2x3xi32>)
  return
}

// -----

func.func @max(%a: memref<2x3xf32>, %b: memref<2x3xf32>, %c: memref<2x3xf32>) {
  linalg.max ins(%a, %b : memref<2x3xf32>, memref<2x3xf32>) outs(%c : memref<2x3xf32>)
  return
}

// -----

func.func @min(%a: memref<2x3xf32>, %b: memref<2x3xf32>, %c: memref<2x3xf32>) {
  linalg.min ins(%a, %b : memref<2x3xf32>, memref<2x3xf32>) outs(%c : memref<2x3xf32>)
  return
}

// -----

func.func @powf(%a: memref<2x3xf32>, %b: memref<2x3xf32>, %c: memref<2x3xf32>) {
  linalg.powf ins(%a, %b : memref<2x3xf32>, memref<2x3xf32>) outs(%c : memref<2x3xf32>)
  return
}

// -----

func.func @select(%a: memref<2x3xi1>, %b: memref<2x3xf32>, %c: memref<2x3xf32>, %d: memref<2x3xf32>) {
  linalg.select ins(%a, %b, %c : memref<2x3xi1>, memref<2x3xf32>, memref<2x3xf32>) outs(%d : memref<2x3xf32>)
  return
}

// -----

func.func @quantized_matmul(%a: memref<2x4xi8>, %b: memref<4x3xi8>, %c: i32, %d: i32, %e: memref<2x3xi32>) {
  linalg.quantized_matmul ins(%a, %b, %c, %d : memref<2x4xi8>, memref<4x3xi8>, i32, i32) outs(%e : memref<2x3xi32>)
  return
}

// -----

func.func @mmt4d(%a: memref<2x4x5x7xf32>, %b: memref<3x4x6x7xf32>, %c: memref<2x3x5x6xf32>) {
  linalg.mmt4d ins(%a, %b : memref<2x4x5x7xf32>, memref<3x4x6x7xf32>) outs(%c : memref<2x3x5x6xf32>)
  return
}

// -----

func.func @batch_mmt4d(%a: memref<2x3x5x6x8xf32>, %b: memref<2x4x5x7x8xf32>, %c: memref<2x3x4x6x7xf32>) {
  linalg.batch_mmt4d ins(%a, %b : memref<2x3x5x6x8xf32>, memref<2x4x5x7x8xf32>) outs(%c : memref<2x3x4x6x7xf32>)
  return
}

// -----

func.func @quantized_batch_matmul(%a: memref<2x3x5xi8>, %b: memref<2x5x4xi8>, %c: i32, %d: i32, %e: memref<2x3x4xi32>) {
  linalg.quantized_batch_matmul ins(%a, %b, %c, %d : memref<2x3x5xi8>, memref<2x5x4xi8>, i32, i32) outs(%e : memref<2x3x4xi32>)
  return
}

// -----

func.func @matvec(%a: memref<2x3xf32>, %b: memref<3xf32>, %c: memref<2xf32>) {
  linalg.matvec ins(%a, %b : memref<2x3xf32>, memref<3xf32>) outs(%c : memref<2xf32>)
  return
}

// -----

func.func @vecmat(%a: memref<3xf32>, %b: memref<3x2xf32>, %c: memref<2xf32>) {
  linalg.vecmat ins(%a, %b : memref<3xf32>, memref<3x2xf32>) outs(%c : memref<2xf32>)
  return
}

// -----

func.func @batch_matvec(%a: memref<2x3x4xf32>, %b: memref<2x4xf32>, %c: memref<2x3xf32>) {
  linalg.batch_matvec ins(%a, %b : memref<2x3x4xf32>, memref<2x4xf32>) outs(%c : memref<2x3xf32>)
  return
}

// -----

func.func @batch_vecmat(%a: memref<2x4xf32>, %b: memref<2x4x3xf32>, %c: memref<2x3xf32>) {
  linalg.batch_vecmat ins(%a, %b : memref<2x4xf32>, memref<2x4x3xf32>) outs(%c : memref<2x3xf32>)
  return
}

// -----

func.func @dot(%a: memref<2xf32>, %b: memref<2xf32>, %c: memref<f32>) {
  linalg.dot ins(%a, %b : memref<2xf32>, memref<2xf32>) outs(%c : memref<f32>)
  return
}

// -----

func.func @conv_1d(%a: memref<4xf32>, %b: memref<3xf32>, %c: memref<2xf32>) {
  linalg.conv_1d ins(%a, %b : memref<4xf32>, memref<3xf32>) outs(%c : memref<2xf32>)
  return
}

// -----

func.func @conv_2d(%a: memref<5x7xf32>, %b: memref<4x5xf32>, %c: memref<2x3xf32>) {
  linalg.conv_2d ins(%a, %b : memref<5x7xf32>, memref<4x5xf32>) outs(%c : memref<2x3xf32>)
  return
}

// -----

func.func @conv_3d(%a: memref<6x8x10xf32>, %b: memref<5x6x7xf32>, %c: memref<2x3x4xf32>) {
  linalg.conv_3d ins(%a, %b : memref<6x8x10xf32>, memref<5x6x7xf32>) outs(%c : memref<2x3x4xf32>)
  return
}

// -----

func.func @conv_1d_nwc_wcf(%a: tensor<2x25x6xi8>, %b: tensor<5x6x4xi8>, %c: tensor<2x3x4xi32>, %d: memref<2x7x6xf32>, %e: memref<5x6x4xf32>, %f: memref<2x3x4xf32>) {
  linalg.conv_1d_nwc_wcf {dilations = dense<[5]> : tensor<1xi64>, strides = dense<[2]> : tensor<1xi64>} ins(%a, %b : tensor<2x25x6xi8>, tensor<5x6x4xi8>) outs(%c : tensor<2x3x4xi32>) -> tensor<2x3x4xi32>
  linalg.conv_1d_nwc_wcf ins(%d, %e : memref<2x7x6xf32>, memref<5x6x4xf32>) outs(%f : memref<2x3x4xf32>)
  return
}

// -----

func.func @conv_1d_ncw_fcw(%a: tensor<2x5x32xi8>, %b: tensor<3x5x6xi8>, %c: tensor<2x3x4xi32>) {
  linalg.conv_1d_ncw_fcw {dilations = dense<[5]> : tensor<1xi64>, strides = dense<[2]> : tensor<1xi64>} ins(%a, %b : tensor<2x5x32xi8>, tensor<3x5x6xi8>) outs(%c : tensor<2x3x4xi32>) -> tensor<2x3x4xi32>
  return
}

// -----

func.func @conv_2d_nhwc_hwcf(%a: tensor<2x30x46x8xi8>, %b: tensor<6x7x8x5xi8>, %c: tensor<2x3x4x5xi32>, %d: memref<2x8x10x8xf32>, %e: memref<6x7x8x5xf32>, %f: memref<2x3x4x5xf32>) {
  linalg.conv_2d_nhwc_hwcf {dilations = dense<[5, 6]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%a, %b : tensor<2x30x46x8xi8>, tensor<6x7x8x5xi8>) outs(%c : tensor<2x3x4x5xi32>) -> tensor<2x3x4x5xi32>
  linalg.conv_2d_nhwc_hwcf ins(%d, %e : memref<2x8x10x8xf32>, memref<6x7x8x5xf32>) outs(%f : memref<2x3x4x5xf32>)
  return
}

// -----

func.func @conv_2d_nhwc_fhwc(%a: tensor<2x30x46x8xi8>, %b: tensor<5x6x7x8xi8>, %c: tensor<2x3x4x5xi32>) {
  linalg.conv_2d_nhwc_fhwc {dilations = dense<[5, 6]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%a, %b : tensor<2x30x46x8xi8>, tensor<5x6x7x8xi8>) outs(%c : tensor<2x3x4x5xi32>) -> tensor<2x3x4x5xi32>
  return
}

// -----

func.func @conv_2d_nhwc_hwcf_q(%a: tensor<2x30x46x8xi8>, %b: tensor<6x7x8x5xi8>, %c: i32, %d: i32, %e: tensor<2x3x4x5xi32>) {
  linalg.conv_2d_nhwc_hwcf_q {dilations = dense<[5, 6]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%a, %b, %c, %d : tensor<2x30x46x8xi8>, tensor<6x7x8x5xi8>, i32, i32) outs(%e : tensor<2x3x4x5xi32>) -> tensor<2x3x4x5xi32>
  return
}

// -----

func.func @conv_2d_nhwc_fhwc_q(%a: tensor<2x30x46x8xi8>, %b: tensor<5x6x7x8xi8>, %c: i32, %d: i32, %e: tensor<2x3x4x5xi32>) {
  linalg.conv_2d_nhwc_fhwc_q {dilations = dense<[5, 6]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%a, %b, %c, %d : tensor<2x30x46x8xi8>, tensor<5x6x7x8xi8>, i32, i32) outs(%e : tensor<2x3x4x5xi32>) -> tensor<2x3x4x5xi32>
  return
}

// -----

func.func @conv_2d_nchw_fchw_q(%a: tensor<2x6x37x55xi8>, %b: tensor<3x6x7x8xi8>, %c: i32, %d: i32, %e: tensor<2x3x4x5xi32>) {
  linalg.conv_2d_nchw_fchw_q {dilations = dense<[5, 6]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%a, %b, %c, %d : tensor<2x6x37x55xi8>, tensor<3x6x7x8xi8>, i32, i32) outs(%e : tensor<2x3x4x5xi32>) -> tensor<2x3x4x5xi32>
  return
}

// -----

func.func @conv_2d_nchw_fchw(%a: tensor<2x6x37x55xi8>, %b: tensor<3x6x7x8xi8>, %c: tensor<2x3x4x5xi32>) {
  linalg.conv_2d_nchw_fchw {dilations = dense<[5, 6]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%a, %b : tensor<2x6x37x55xi8>, tensor<3x6x7x8xi8>) outs(%c : tensor<2x3x4x5xi32>) -> tensor<2x3x4x5xi32>
  return
}

// -----

func.func @conv_2d_ngchw_fgchw(%a: tensor<2x3x7x44x64xi8>, %b: tensor<4x3x7x8x9xi8>, %c: tensor<2x3x4x5x6xi32>) {
  linalg.conv_2d_ngchw_fgchw {dilations = dense<[5, 6]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%a, %b : tensor<2x3x7x44x64xi8>, tensor<4x3x7x8x9xi8>) outs(%c : tensor<2x3x4x5x6xi32>) -> tensor<2x3x4x5x6xi32>
  return
}

// -----

func.func @conv_2d_ngchw_gfchw(%a: tensor<2x3x7x44x64xi8>, %b: tensor<3x4x7x8x9xi8>, %c: tensor<2x3x4x5x6xi32>) {
  linalg.conv_2d_ngchw_gfchw {dilations = dense<[5, 6]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%a, %b : tensor<2x3x7x44x64xi8>, tensor<3x4x7x8x9xi8>) outs(%c : tensor<2x3x4x5x6xi32>) -> tensor<2x3x4x5x6xi32>
  return
}

// -----

func.func @conv_2d_nhwgc_gfhwc(%a: tensor<2x35x52x5x9xi8>, %b: tensor<5x6x7x8x9xi8>, %c: tensor<2x3x4x5x6xi32>) {
  linalg.conv_2d_nhwgc_gfhwc {dilations = dense<[5, 6]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%a, %b : tensor<2x35x52x5x9xi8>, tensor<5x6x7x8x9xi8>) outs(%c : tensor<2x3x4x5x6xi32>) -> tensor<2x3x4x5x6xi32>
  return
}

// -----

func.func @conv_2d_nhwgc_gfhwc_q(%a: tensor<2x35x52x5x9xi8>, %b: tensor<5x6x7x8x9xi8>, %c: i32, %d: i32, %e: tensor<2x3x4x5x6xi32>) {
  linalg.conv_2d_nhwgc_gfhwc_q {dilations = dense<[5, 6]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%a, %b, %c, %d : tensor<2x35x52x5x9xi8>, tensor<5x6x7x8x9xi8>, i32, i32) outs(%e : tensor<2x3x4x5x6xi32>) -> tensor<2x3x4x5x6xi32>
  return
}

// -----

func.func @conv_2d_ngchw_gfchw_q(%a: tensor<2x3x7x44x64xi8>, %b: tensor<3x4x7x8x9xi8>, %c: i32, %d: i32, %e: tensor<2x3x4x5x6xi32>) {
  linalg.conv_2d_ngchw_gfchw_q {dilations = dense<[5, 6]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%a, %b, %c, %d : tensor<2x3x7x44x64xi8>, tensor<3x4x7x8x9xi8>, i32, i32) outs(%e : tensor<2x3x4x5x6xi32>) -> tensor<2x3x4x5x6xi32>
  return
}

// -----

func.func @conv_3d_ndhwc_dhwcf(%a: tensor<2x35x52x73x10xi8>, %b: tensor<7x8x9x10x6xi8>, %c: tensor<2x3x4x5x6xi32>, %d: memref<2x9x11x13x10xf32>, %e: memref<7x8x9x10x6xf32>, %f: memref<2x3x4x5x6xf32>) {
  linalg.conv_3d_ndhwc_dhwcf {dilations = dense<[5, 6, 7]> : tensor<3xi64>, strides = dense<[2, 3, 4]> : tensor<3xi64>} ins(%a, %b : tensor<2x35x52x73x10xi8>, tensor<7x8x9x10x6xi8>) outs(%c : tensor<2x3x4x5x6xi32>) -> tensor<2x3x4x5x6xi32>
  linalg.conv_3d_ndhwc_dhwcf ins(%d, %e : memref<2x9x11x13x10xf32>, memref<7x8x9x10x6xf32>) outs(%f : memref<2x3x4x5x6xf32>)
  return
}

// -----

func.func @conv_3d_ndhwc_dhwcf_q(%a: tensor<2x35x52x73x10xi8>, %b: tensor<7x8x9x10x6xi8>, %c: i32, %d: i32, %e: tensor<2x3x4x5x6xi32>) {
  linalg.conv_3d_ndhwc_dhwcf_q {dilations = dense<[5, 6, 7]> : tensor<3xi64>, strides = dense<[2, 3, 4]> : tensor<3xi64>} ins(%a, %b, %c, %d : tensor<2x35x52x73x10xi8>, tensor<7x8x9x10x6xi8>, i32, i32) outs(%e : tensor<2x3x4x5x6xi32>) -> tensor<2x3x4x5x6xi32>
  return
}

// -----

func.func @conv_3d_ncdhw_fcdhw(%a: tensor<2x7x42x61x84xi8>, %b: tensor<3x7x8x9x10xi8>, %c: tensor<2x3x4x5x6xi32>) {
  linalg.conv_3d_ncdhw_fcdhw {dilations = dense<[5, 6, 7]> : tensor<3xi64>, strides = dense<[2, 3, 4]> : tensor<3xi64>} ins(%a, %b : tensor<2x7x42x61x84xi8>, tensor<3x7x8x9x10xi8>) outs(%c : tensor<2x3x4x5x6xi32>) -> tensor<2x3x4x5x6xi32>
  return
}

// -----

func.func @depthwise_conv_1d_nwc_wc(%a: tensor<2x25x4xi8>, %b: tensor<5x4xi8>, %c: tensor<2x3x4xi32>) {
  linalg.depthwise_conv_1d_nwc_wc {dilations = dense<[5]> : tensor<1xi64>, strides = dense<[2]> : tensor<1xi64>} ins(%a, %b : tensor<2x25x4xi8>, tensor<5x4xi8>) outs(%c : tensor<2x3x4xi32>) -> tensor<2x3x4xi32>
  return
}

// -----

func.func @depthwise_conv_1d_ncw_cw(%a: tensor<2x4x25xi8>, %b: tensor<4x5xi8>, %c: tensor<2x4x3xi32>) {
  linalg.depthwise_conv_1d_ncw_cw {dilations = dense<[5]> : tensor<1xi64>, strides = dense<[2]> : tensor<1xi64>} ins(%a, %b : tensor<2x4x25xi8>, tensor<4x5xi8>) outs(%c : tensor<2x4x3xi32>) -> tensor<2x4x3xi32>
  return
}

// -----

func.func @depthwise_conv_1d_nwc_wcm(%a: tensor<2x30x4xi8>, %b: tensor<6x4x5xi8>, %c: tensor<2x3x4x5xi32>) {
  linalg.depthwise_conv_1d_nwc_wcm {dilations = dense<[5]> : tensor<1xi64>, strides = dense<[2]> : tensor<1xi64>} ins(%a, %b : tensor<2x30x4xi8>, tensor<6x4x5xi8>) outs(%c : tensor<2x3x4x5xi32>) -> tensor<2x3x4x5xi32>
  return
}

// -----

func.func @depthwise_conv_2d_nhwc_hwc(%a: tensor<2x30x46x5xi8>, %b: tensor<6x7x5xi8>, %c: tensor<2x3x4x5xi32>) {
  linalg.depthwise_conv_2d_nhwc_hwc {dilations = dense<[5, 6]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%a, %b : tensor<2x30x46x5xi8>, tensor<6x7x5xi8>) outs(%c : tensor<2x3x4x5xi32>) -> tensor<2x3x4x5xi32>
  return
}

// -----

func.func @depthwise_conv_2d_nchw_chw(%a: tensor<2x5x30x46xi8>, %b: tensor<5x6x7xi8>, %c: tensor<2x5x3x4xi32>) {
  linalg.depthwise_conv_2d_nchw_chw {dilations = dense<[5, 6]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%a, %b : tensor<2x5x30x46xi8>, tensor<5x6x7xi8>) outs(%c : tensor<2x5x3x4xi32>) -> tensor<2x5x3x4xi32>
  return
}

// -----

func.func @depthwise_conv_2d_nhwc_hwc_q(%a: tensor<2x30x46x5xi8>, %b: tensor<6x7x5xi8>, %c: i32, %d: i32, %e: tensor<2x3x4x5xi32>) {
  linalg.depthwise_conv_2d_nhwc_hwc_q {dilations = dense<[5, 6]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%a, %b, %c, %d : tensor<2x30x46x5xi8>, tensor<6x7x5xi8>, i32, i32) outs(%e : tensor<2x3x4x5xi32>) -> tensor<2x3x4x5xi32>
  return
}

// -----

func.func @depthwise_conv_2d_nhwc_hwcm(%a: tensor<2x35x52x5xi8>, %b: tensor<7x8x5x6xi8>, %c: tensor<2x3x4x5x6xi32>) {
  linalg.depthwise_conv_2d_nhwc_hwcm {dilations = dense<[5, 6]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%a, %b : tensor<2x35x52x5xi8>, tensor<7x8x5x6xi8>) outs(%c : tensor<2x3x4x5x6xi32>) -> tensor<2x3x4x5x6xi32>
  return
}

// -----

func.func @depthwise_conv_2d_nhwc_hwcm_q(%a: tensor<2x35x52x5xi8>, %b: tensor<7x8x5x6xi8>, %c: i32, %d: i32, %e: tensor<2x3x4x5x6xi32>) {
  linalg.depthwise_conv_2d_nhwc_hwcm_q {dilations = dense<[5, 6]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%a, %b, %c, %d : tensor<2x35x52x5xi8>, tensor<7x8x5x6xi8>, i32, i32) outs(%e : tensor<2x3x4x5x6xi32>) -> tensor<2x3x4x5x6xi32>
  return
}

// -----

func.func @depthwise_conv_3d_ndhwc_dhwc(%a: tensor<2x30x46x66x9xi8>, %b: tensor<6x7x8x9xi8>, %c: tensor<2x3x4x5x9xi32>) {
  linalg.depthwise_conv_3d_ndhwc_dhwc {dilations = dense<[5, 6, 7]> : tensor<3xi64>, strides = dense<[2, 3, 4]> : tensor<3xi64>} ins(%a, %b : tensor<2x30x46x66x9xi8>, tensor<6x7x8x9xi8>) outs(%c : tensor<2x3x4x5x9xi32>) -> tensor<2x3x4x5x9xi32>
  return
}

// -----

func.func @depthwise_conv_3d_ncdhw_cdhw(%a: tensor<2x9x30x46x66xi8>, %b: tensor<9x6x7x8xi8>, %c: tensor<2x9x3x4x5xi32>) {
  linalg.depthwise_conv_3d_ncdhw_cdhw {dilations = dense<[5, 6, 7]> : tensor<3xi64>, strides = dense<[2, 3, 4]> : tensor<3xi64>} ins(%a, %b : tensor<2x9x30x46x66xi8>, tensor<9x6x7x8xi8>) outs(%c : tensor<2x9x3x4x5xi32>) -> tensor<2x9x3x4x5xi32>
  return
}

// -----

func.func @depthwise_conv_3d_ndhwc_dhwcm(%a: tensor<2x35x52x73x10xi8>, %b: tensor<7x8x9x10x6xi8>, %c: tensor<2x3x4x5x10x6xi32>) {
  linalg.depthwise_conv_3d_ndhwc_dhwcm {dilations = dense<[5, 6, 7]> : tensor<3xi64>, strides = dense<[2, 3, 4]> : tensor<3xi64>} ins(%a, %b : tensor<2x35x52x73x10xi8>, tensor<7x8x9x10x6xi8>) outs(%c : tensor<2x3x4x5x10x6xi32>) -> tensor<2x3x4x5x10x6xi32>
  return
}

// -----

func.func @pooling_nhwc_sum(%a: tensor<2x30x46x5xi8>, %b: tensor<6x7xi8>, %c: tensor<2x3x4x5xi32>, %d: memref<2x8x10x5xf32>, %e: memref<6x7xf32>, %f: memref<2x3x4x5xf32>) {
  linalg.pooling_nhwc_sum {dilations = dense<[5, 6]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%a, %b : tensor<2x30x46x5xi8>, tensor<6x7xi8>) outs(%c : tensor<2x3x4x5xi32>) -> tensor<2x3x4x5xi32>
  linalg.pooling_nhwc_sum ins(%d, %e : memref<2x8x10x5xf32>, memref<6x7xf32>) outs(%f : memref<2x3x4x5xf32>)
  return
}

// -----

func.func @pooling_nchw_sum(%a: tensor<2x3x32x49xi8>, %b: tensor<6x7xi8>, %c: tensor<2x3x4x5xi32>, %d: memref<2x3x9x11xf32>, %e: memref<6x7xf32>, %f: memref<2x3x4x5xf32>) {
  linalg.pooling_nchw_sum {dilations = dense<[5, 6]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%a, %b : tensor<2x3x32x49xi8>, tensor<6x7xi8>) outs(%c : tensor<2x3x4x5xi32>) -> tensor<2x3x4x5xi32>
  linalg.pooling_nchw_sum ins(%d, %e : memref<2x3x9x11xf32>, memref<6x7xf32>) outs(%f : memref<2x3x4x5xf32>)
  return
}

// -----

func.func @pooling_nhwc_max(%a: tensor<2x30x46x5xi8>, %b: tensor<6x7xi8>, %c: tensor<2x3x4x5xi32>) {
  linalg.pooling_nhwc_max {dilations = dense<[5, 6]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%a, %b : tensor<2x30x46x5xi8>, tensor<6x7xi8>) outs(%c : tensor<2x3x4x5xi32>) -> tensor<2x3x4x5xi32>
  return
}

// -----

func.func @pooling_nhwc_max_unsigned(%a: tensor<2x30x46x5xi8>, %b: tensor<6x7xi8>, %c: tensor<2x3x4x5xi32>) {
  linalg.pooling_nhwc_max_unsigned {dilations = dense<[5, 6]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%a, %b : tensor<2x30x46x5xi8>, tensor<6x7xi8>) outs(%c : tensor<2x3x4x5xi32>) -> tensor<2x3x4x5xi32>
  return
}

// -----

func.func @pooling_nchw_max(%a: tensor<2x3x32x49xi8>, %b: tensor<6x7xi8>, %c: tensor<2x3x4x5xi32>) {
  linalg.pooling_nchw_max {dilations = dense<[5, 6]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%a, %b : tensor<2x3x32x49xi8>, tensor<6x7xi8>) outs(%c : tensor<2x3x4x5xi32>) -> tensor<2x3x4x5xi32>
  return
}

// -----

func.func @pooling_nhwc_min(%a: tensor<2x30x46x5xi8>, %b: tensor<6x7xi8>, %c: tensor<2x3x4x5xi32>) {
  linalg.pooling_nhwc_min {dilations = dense<[5, 6]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%a, %b : tensor<2x30x46x5xi8>, tensor<6x7xi8>) outs(%c : tensor<2x3x4x5xi32>) -> tensor<2x3x4x5xi32>
  return
}

// -----

func.func @pooling_nhwc_min_unsigned(%a: tensor<2x30x46x5xi8>, %b: tensor<6x7xi8>, %c: tensor<2x3x4x5xi32>) {
  linalg.pooling_nhwc_min_unsigned {dilations = dense<[5, 6]> : tensor<2xi64>, strides = dense<[2, 3]> : tensor<2xi64>} ins(%a, %b : tensor<2x30x46x5xi8>, tensor<6x7xi8>) outs(%c : tensor<2x3x4x5xi32>) -> tensor<2x3x4x5xi32>
  return
}

// -----

func.func @pooling_nwc_sum(%a: tensor<2x25x4xi8>, %b: tensor<5xi8>, %c: tensor<2x3x4xi32>, %d: memref<2x7x4xf32>, %e: memref<5xf32>, %f: memref<2x3x4xf32>) {
  linalg.pooling_nwc_sum {dilations = dense<[5]> : tensor<1xi64>, strides = dense<[2]> : tensor<1xi64>} ins(%a, %b : tensor<2x25x4xi8>, tensor<5xi8>) outs(%c : tensor<2x3x4xi32>) -> tensor<2x3x4xi32>
  linalg.pooling_nwc_sum ins(%d, %e : memref<2x7x4xf32>, memref<5xf32>) outs(%f : memref<2x3x4xf32>)
  return
}

// -----

func.func @pooling_ncw_sum(%a: tensor<2x3x27xi8>, %b: tensor<5xi8>, %c: tensor<2x3x4xi32>, %d: memref<2x3x8xf32>, %e: memref<5xf32>, %f: memref<2x3x4xf32>) {
  linalg.pooling_ncw_sum {dilations = dense<[5]> : tensor<1xi64>, strides = dense<[2]> : tensor<1xi64>} ins(%a, %b : tensor<2x3x27xi8>, tensor<5xi8>) outs(%c : tensor<2x3x4xi32>) -> tensor<2x3x4xi32>
  linalg.pooling_ncw_sum ins(%d, %e : memref<2x3x8xf32>, memref<5xf32>) outs(%f : memref<2x3x4xf32>)
  return
}

// -----

func.func @pooling_nwc_max(%a: tensor<2x25x4xi8>, %b: tensor<5xi8>, %c: tensor<2x3x4xi32>) {
  linalg.pooling_nwc_max {dilations = dense<[5]> : tensor<1xi64>, strides = dense<[2]> : tensor<1xi64>} ins(%a, %b : tensor<2x25x4xi8>, tensor<5xi8>) outs(%c : tensor<2x3x4xi32>) -> tensor<2x3x4xi32>
  return
}

// -----

func.func @pooling_nwc_max_unsigned(%a: tensor<2x25x4xi8>, %b: tensor<5xi8>, %c: tensor<2x3x4xi32>) {
  linalg.pooling_nwc_max_unsigned {dilations = dense<[5]> : tensor<1xi64>, strides = dense<[2]> : tensor<1xi64>} ins(%a, %b : tensor<2x25x4xi8>, tensor<5xi8>) outs(%c : tensor<2x3x4xi32>) -> tensor<2x3x4xi32>
  return
}

// -----

func.func @pooling_ncw_max(%a: tensor<2x3x27xi8>, %b: tensor<5xi8>, %c: tensor<2x3x4xi32>) {
  linalg.pooling_ncw_max {dilations = dense<[5]> : tensor<1xi64>, strides = dense<[2]> : tensor<1xi64>} ins(%a, %b : tensor<2x3x27xi8>, tensor<5xi8>) outs(%c : tensor<2x3x4xi32>) -> tensor<2x3x4xi32>
  return
}

// -----

func.func @pooling_nwc_min(%a: tensor<2x25x4xi8>, %b: tensor<5xi8>, %c: tensor<2x3x4xi32>) {
  linalg.pooling_nwc_min {dilations = dense<[5]> : tensor<1xi64>, strides = dense<[2]> : tensor<1xi64>} ins(%a, %b : tensor<2x25x4xi8>, tensor<5xi8>) outs(%c : tensor<2x3x4xi32>) -> tensor<2x3x4xi32>
  return
}

// -----

func.func @pooling_nwc_min_unsigned(%a: tensor<2x25x4xi8>, %b: tensor<5xi8>, %c: tensor<2x3x4xi32>) {
  linalg.pooling_nwc_min_unsigned {dilations = dense<[5]> : tensor<1xi64>, strides = dense<[2]> : tensor<1xi64>} ins(%a, %b : tensor<2x25x4xi8>, tensor<5xi8>) outs(%c : tensor<2x3x4xi32>) -> tensor<2x3x4xi32>
  return
}

// -----

func.func @pooling_ndhwc_sum(%a: tensor<2x35x52x73x6xi8>, %b: tensor<7x8x9xi8>, %c: tensor<2x3x4x5x6xi32>, %d: memref<2x9x11x13x6xf32>, %e: memref<7x8x9xf32>, %f: memref<2x3x4x5x6xf32>) {
  linalg.pooling_ndhwc_sum {dilations = dense<[5, 6, 7]> : tensor<3xi64>, strides = dense<[2, 3, 4]> : tensor<3xi64>} ins(%a, %b : tensor<2x35x52x73x6xi8>, tensor<7x8x9xi8>) outs(%c : tensor<2x3x4x5x6xi32>) -> tensor<2x3x4x5x6xi32>
  linalg.pooling_ndhwc_sum ins(%d, %e : memref<2x9x11x13x6xf32>, memref<7x8x9xf32>) outs(%f : memref<2x3x4x5x6xf32>)
  return
}

// -----

func.func @pooling_ndhwc_max(%a: tensor<2x35x52x73x6xi8>, %b: tensor<7x8x9xi8>, %c: tensor<2x3x4x5x6xi32>) {
  linalg.pooling_ndhwc_max {dilations = dense<[5, 6, 7]> : tensor<3xi64>, strides = dense<[2, 3, 4]> : tensor<3xi64>} ins(%a, %b : tensor<2x35x52x73x6xi8>, tensor<7x8x9xi8>) outs(%c : tensor<2x3x4x5x6xi32>) -> tensor<2x3x4x5x6xi32>
  return
}

// -----

func.func @pooling_ndhwc_min(%a: tensor<2x35x52x73x6xi8>, %b: tensor<7x8x9xi8>, %c: tensor<2x3x4x5x6xi32>) {
  linalg.pooling_ndhwc_min {dilations = dense<[5, 6, 7]> : tensor<3xi64>, strides = dense<[2, 3, 4]> : tensor<3xi64>} ins(%a, %b : tensor<2x35x52x73x6xi8>, tensor<7x8x9xi8>) outs(%c : tensor<2x3x4x5x6xi32>) -> tensor<2x3x4x5x6xi32>
  return
}

// -----

func.func @fill(%a: f32, %b: memref<2x3xf32>) {
  linalg.fill ins(%a : f32) outs(%b : memref<2x3xf32>)
  return
}

// -----

func.func @fill_rng_2d(%a: f64, %b: f64, %c: i32, %d: memref<2x3xf32>) {
  linalg.fill_rng_2d ins(%a, %b, %c : f64, f64, i32) outs(%d : memref<2x3xf32>)
  return
}
