// Unless a case says otherwise, mlir-opt reads outside its data and may crash.

func.func @negative_dim(%a: tensor<3xf32>) {
  // expected-error @+1 {{concatenation dim must be non-negative}}
  %0 = tensor.concat dim(-1) %a : (tensor<3xf32>) -> tensor<?xf32>
  return
}

// -----

func.func @unranked_source(%a: tensor<*xf32>) {
  // expected-error @+1 {{expects ranked tensor types, but got 'tensor<*xf32>'}}
  %0 = tensor.collapse_shape %a [] : tensor<*xf32> into tensor<f32>
  return
}

// -----

func.func @unranked_result(%a: tensor<f32>) {
  // expected-error @+1 {{expects ranked tensor types, but got 'tensor<*xf32>'}}
  %0 = tensor.expand_shape %a [] output_shape [] : tensor<f32> into tensor<*xf32>
  return
}

// -----

func.func @empty_group(%a: tensor<6x1xf32>) {
  // expected-error @+1 {{reassociation indices must not be empty}}
  %0 = tensor.expand_shape %a [[0, 1], []] output_shape [2, 3] : tensor<6x1xf32> into tensor<2x3xf32>
  return
}

// -----

func.func @missing_amount(%a: tensor<3xf32>, %f: f32) {
  // expected-error @+1 {{expected 1 dynamic high values}}
  %0 = "tensor.pad"(%a) <{operandSegmentSizes = array<i32: 1, 0, 0>, static_high = array<i64: -9223372036854775808>, static_low = array<i64: 0>}> ({
  ^bb0(%x: index):
    tensor.yield %f : f32
  }) : (tensor<3xf32>) -> tensor<?xf32>
  return
}

// -----

// mlir-opt cuts the index to 32 bits, and accepts it as 0.
func.func @wide_index(%a: tensor<3x5xf32>) {
  // expected-error @+1 {{expected reassociation map #0 to be valid and contiguous.}}
  %0 = tensor.collapse_shape %a [[-4294967296, 1]] : tensor<3x5xf32> into tensor<15xf32>
  return
}
