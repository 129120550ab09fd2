func.func @all(%x: f32, %image: tensor<1x9x9x3xf32>, %filter: tensor<3x3x3x8xf32>, %out: tensor<1x4x4x8xf32>) {
  %size = gpu.block_dim x upper_bound 1024
  %buffer = gpu.alloc(%size) : memref<?xf32>
  %sum = gpu.all_reduce add %x uniform {} : (f32) -> f32
  %result = linalg.conv_2d_nhwc_hwcf {strides = dense<2> : tensor<2xi64>}
    ins(%image, %filter : tensor<1x9x9x3xf32>, tensor<3x3x3x8xf32>)
    outs(%out : tensor<1x4x4x8xf32>) -> tensor<1x4x4x8xf32>
  return
}
