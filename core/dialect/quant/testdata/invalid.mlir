// expected-error @+1 {{unknown quantized type uniform_per_axis}}
func.func private @f(!quant.uniform_per_axis<i8:f32:0, {1.0}>)

// -----

// expected-error @+1 {{illegal storage type prefix}}
func.func private @f(!quant.any<s8>)

// -----

// expected-error @+1 {{expected storage type width}}
func.func private @f(!quant.any<ux>)

// -----

// expected-error @+1 {{illegal storage type size: 33}}
func.func private @f(!quant.any<u33>)

// -----

// expected-error @+1 {{illegal storage type size: 0}}
func.func private @f(!quant.any<i0>)

// -----

// expected-error @+1 {{illegal storage type minimum: -1}}
func.func private @f(!quant.any<u8<-1:3>>)

// -----

// expected-error @+1 {{illegal storage type maximum: 128}}
func.func private @f(!quant.any<i8<0:128>>)

// -----

// expected-error @+1 {{illegal storage min and storage max: (3:3)}}
func.func private @f(!quant.any<i8<3:3>>)

// -----

// expected-error @+1 {{invalid kind of type specified}}
func.func private @f(!quant.any<i8:i8>)

// -----

// expected-error @+1 {{illegal min and max: (2.000000e+00:1.000000e+00)}}
func.func private @f(!quant.calibrated<f32<2.0:1.0>>)

// -----

// expected-error @+1 {{scale 7.000000e+04 out of expressed type range [5.960464e-08, 6.550400e+04]}}
func.func private @f(!quant.uniform<i8:f16, 7.0e4>)

// -----

// expected-error @+1 {{out of expressed type range [0.000000e+00, INF]}}
func.func private @f(!quant.uniform<i8:f128, -1.0>)

// -----

// expected-error @+1 {{illegal quantized dimension: -1}}
func.func private @f(!quant.uniform<i8:f32:-1, {1.0}>)

// -----

// expected-error @+1 {{illegal quantized dimension: -2}}
func.func private @f(!quant.uniform<i8:f32:{-2:1}, {1.0}>)

// -----

// expected-error @+1 {{illegal block size: 0}}
func.func private @f(!quant.uniform<i8:f32:{0:0}, {1.0}>)

// -----

// expected-error @+1 {{ranks are not consistent between elements}}
func.func private @f(!quant.uniform<i8:f32:{0:1}, {{1.0}, 1.0}>)

// -----

func.func @f(%x: f16) {
  // expected-error @+1 {{expressed type in quantized type expected to match float type}}
  %0 = quant.qcast %x : f16 to !quant.uniform<i8:f32, 1.0>
  return
}

// -----

func.func @f(%x: !quant.uniform<i8:f32, 1.0>) {
  // expected-error @+1 {{storage type in quantized type expected to match integer type}}
  %0 = quant.scast %x : !quant.uniform<i8:f32, 1.0> to i16
  return
}

// -----

func.func @f(%x: !quant.uniform<i8:f32:1, {1.0, 2.0}>) {
  // expected-error @+1 {{scalar types may not use per-axis quantization}}
  %0 = quant.dcast %x : !quant.uniform<i8:f32:1, {1.0, 2.0}> to f32
  return
}

// -----

func.func @f(%x: tensor<2x!quant.uniform<i8:f32:1, {1.0, 2.0}>>) {
  // expected-error @+1 {{quantized dimension must be less than tensor rank}}
  %0 = quant.dcast %x : tensor<2x!quant.uniform<i8:f32:1, {1.0, 2.0}>> to tensor<2xf32>
  return
}

// -----

func.func @f(%x: tensor<2x3x!quant.uniform<i8:f32:1, {1.0, 2.0}>>) {
  // expected-error @+1 {{quantized dimension size does not match number of scales}}
  %0 = quant.dcast %x : tensor<2x3x!quant.uniform<i8:f32:1, {1.0, 2.0}>> to tensor<2x3xf32>
  return
}

// -----

func.func @f(%x: i8) {
  // expected-error @+1 {{scalar types may not use sub-channel quantization}}
  %0 = quant.scast %x : i8 to !quant.uniform<i8:f32:{1:2}, {{1.0, 2.0}}>
  return
}

// -----

func.func @f(%x: tensor<*x!quant.uniform<i8:f32:{1:2}, {{1.0, 2.0}}>>) {
  // expected-error @+1 {{sub-channel quantized type must be ranked}}
  %0 = quant.dcast %x : tensor<*x!quant.uniform<i8:f32:{1:2}, {{1.0, 2.0}}>> to tensor<*xf32>
  return
}

// -----

func.func @f(%x: tensor<4x!quant.uniform<i8:f32:{1:2}, {{1.0, 2.0}}>>) {
  // expected-error @+1 {{quantized dimension 1 must be less than tensor rank 1}}
  %0 = quant.dcast %x : tensor<4x!quant.uniform<i8:f32:{1:2}, {{1.0, 2.0}}>> to tensor<4xf32>
  return
}

// -----

func.func @f(%x: tensor<1x5x!quant.uniform<i8:f32:{1:2}, {{1.0, 2.0}}>>) {
  // expected-error @+1 {{tensor dimension size 5 at axis 1 must be divisible by the corresponding block size 2}}
  %0 = quant.dcast %x : tensor<1x5x!quant.uniform<i8:f32:{1:2}, {{1.0, 2.0}}>> to tensor<1x5xf32>
  return
}

// -----

func.func @f(%x: tensor<1x0x!quant.uniform<i8:f32:{1:2}, {{1.0, 2.0}}>>) {
  // expected-error @+1 {{tensor dimension size of zero is not allowed}}
  %0 = quant.dcast %x : tensor<1x0x!quant.uniform<i8:f32:{1:2}, {{1.0, 2.0}}>> to tensor<1x0xf32>
  return
}

// -----

func.func @f(%x: tensor<1x4x1x!quant.uniform<i8:f32:{1:2}, {{1.0, 2.0}}>>) {
  // expected-error @+1 {{Rank of scales 2 must match the rank of the tensor 3}}
  %0 = quant.dcast %x : tensor<1x4x1x!quant.uniform<i8:f32:{1:2}, {{1.0, 2.0}}>> to tensor<1x4x1xf32>
  return
}

// -----

func.func @f(%x: tensor<1x6x!quant.uniform<i8:f32:{1:2}, {{1.0, 2.0}}>>) {
  // expected-error @+1 {{of scales tensor at axis 1 should match (tensor dimension at axis / block sizes at axis) = 3}}
  %0 = quant.dcast %x : tensor<1x6x!quant.uniform<i8:f32:{1:2}, {{1.0, 2.0}}>> to tensor<1x6xf32>
  return
}
