// A small network for any number of images: convolution, bias, relu, pooling, matrix product and softmax.
!images = tensor<?x10x10x3xf32>
!features = tensor<?x8x8x6xf32>
!pooled = tensor<?x4x4x6xf32>
!classes = tensor<?x5xf32>

func.func @classify(%images: !images, %filters: tensor<3x3x3x6xf32>, %bias: tensor<6xf32>, %weights: tensor<96x5xf32>) -> !classes {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0.0 : f32
  %lowest = arith.constant 0xFF800000 : f32
  %count = tensor.dim %images, %c0 : !images

  %room = tensor.empty(%count) : !features
  %biases = linalg.broadcast ins(%bias : tensor<6xf32>) outs(%room : !features) dimensions = [0, 1, 2]
  %sums = linalg.conv_2d_nhwc_hwcf ins(%images, %filters : !images, tensor<3x3x3x6xf32>) outs(%biases : !features) -> !features
  %zeros = tensor.splat %zero[%count] : !features
  %features = arith.maximumf %sums, %zeros : !features

  %window = tensor.empty() : tensor<2x2xf32>
  %start = tensor.splat %lowest[%count] : !pooled
  %pooled = linalg.pooling_nhwc_max {strides = dense<2> : tensor<2xi64>}
      ins(%features, %window : !features, tensor<2x2xf32>) outs(%start : !pooled) -> !pooled

  %rows = tensor.collapse_shape %pooled [[0], [1, 2, 3]] : !pooled into tensor<?x96xf32>
  %none = tensor.splat %zero[%count] : !classes
  %scores = linalg.matmul ins(%rows, %weights : tensor<?x96xf32>, tensor<96x5xf32>) outs(%none : !classes) -> !classes
  %chances = linalg.softmax dimension(1) ins(%scores : !classes) outs(%none : !classes) -> !classes
  return %chances : !classes
}
