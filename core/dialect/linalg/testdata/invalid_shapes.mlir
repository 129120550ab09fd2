func.func @map_arity(%a: memref<4xf32>, %b: memref<4xf32>) {
  // expected-error @+1 {{expects number of operands to match the arity of mapper, but got: 2 and 1}}
  linalg.map ins(%a : memref<4xf32>) outs(%b : memref<4xf32>) (%x: f32) {
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @map_argument(%a: memref<4xf16>, %b: memref<4xf32>) {
  // expected-error @+1 {{expected element type of input 'f16' to match bbArg type 'f32'}}
  linalg.map ins(%a : memref<4xf16>) outs(%b : memref<4xf32>) (%x: f32, %y: f32) {
    linalg.yield %y : f32
  }
  return
}

// -----

func.func @map_shape(%a: memref<?x2xf32>, %b: memref<4x2xf32>) {
  // expected-error @+1 {{expected shape of input (-9223372036854775808, 2) to match shape of output (4, 2)}}
  linalg.map { arith.negf } ins(%a : memref<?x2xf32>) outs(%b : memref<4x2xf32>)
  return
}

// -----

func.func @reduce_inputs(%a: memref<4xf32>, %b: memref<5xf32>, %c: memref<f32>, %d: memref<f32>) {
  // expected-error @+1 {{expects all inputs to have the same shapes. Shape at input-index 1 is not equal to the shape at input-index 0.}}
  linalg.reduce ins(%a, %b : memref<4xf32>, memref<5xf32>) outs(%c, %d : memref<f32>, memref<f32>) dimensions = [0] (%x: f32, %y: f32) {
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @reduce_outputs(%a: memref<4xf32>, %b: memref<4xf32>, %c: memref<f32>, %d: memref<1xf32>) {
  // expected-error @+1 {{expects all outputs to have the same shapes. Shape at output-index 1 is not equal to the shape at output-index 0.}}
  linalg.reduce ins(%a, %b : memref<4xf32>, memref<4xf32>) outs(%c, %d : memref<f32>, memref<1xf32>) dimensions = [0] (%x: f32, %y: f32) {
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @reduce_dimension(%a: memref<4xf32>, %b: memref<f32>) {
  // expected-error @+1 {{dimensions for reduction should be in the range [0, 0].}}
  linalg.reduce ins(%a : memref<4xf32>) outs(%b : memref<f32>) dimensions = [1] (%x: f32, %y: f32) {
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @reduce_rank(%a: memref<4x2xf32>, %b: memref<f32>) {
  // expected-error @+1 {{number of dimensions after reduction 1 doesn't match the init rank 0}}
  linalg.reduce ins(%a : memref<4x2xf32>) outs(%b : memref<f32>) dimensions = [1] (%x: f32, %y: f32) {
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @reduce_shape(%a: memref<4x2xf32>, %b: memref<2xf32>) {
  // expected-error @+1 {{init dimensions [2] doesn't match input dimensions after reduction [4]}}
  linalg.reduce ins(%a : memref<4x2xf32>) outs(%b : memref<2xf32>) dimensions = [1] (%x: f32, %y: f32) {
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @reduce_arity(%a: memref<4xf32>, %b: memref<f32>) {
  // expected-error @+1 {{mismatching number of operands and block arguments}}
  linalg.reduce ins(%a : memref<4xf32>) outs(%b : memref<f32>) dimensions = [0] (%x: f32) {
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @reduce_input_element(%a: memref<4xf16>, %b: memref<f32>) {
  // expected-error @+1 {{input element type 'f16' does not match corresponding block argument type 'f32'}}
  linalg.reduce ins(%a : memref<4xf16>) outs(%b : memref<f32>) dimensions = [0] (%x: f32, %y: f32) {
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @reduce_output_element(%a: memref<4xf32>, %b: memref<f16>) {
  // expected-error @+1 {{output element type 'f16' does not match corresponding block argument type 'f32'}}
  linalg.reduce ins(%a : memref<4xf32>) outs(%b : memref<f16>) dimensions = [0] (%x: f32, %y: f32) {
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @transpose_repeats(%a: memref<2x2xf32>, %b: memref<2x2xf32>) {
  // expected-error @+1 {{permutation is not valid}}
  linalg.transpose ins(%a : memref<2x2xf32>) outs(%b : memref<2x2xf32>) permutation = [1, 1]
  return
}

// -----

func.func @transpose_ranks(%a: memref<2x2xf32>, %b: memref<2xf32>) {
  // expected-error @+1 {{input rank 2 does not match init rank 1}}
  linalg.transpose ins(%a : memref<2x2xf32>) outs(%b : memref<2xf32>) permutation = [1, 0]
  return
}

// -----

func.func @transpose_length(%a: memref<2x2xf32>, %b: memref<2x2xf32>) {
  // expected-error @+1 {{size of permutation 1 does not match the argument rank 2}}
  linalg.transpose ins(%a : memref<2x2xf32>) outs(%b : memref<2x2xf32>) permutation = [0]
  return
}

// -----

func.func @transpose_size(%a: memref<2x3xf32>, %b: memref<2x3xf32>) {
  // expected-error @+1 {{dim(result, 0) = 2 doesn't match dim(input, permutation[0]) = 3}}
  linalg.transpose ins(%a : memref<2x3xf32>) outs(%b : memref<2x3xf32>) permutation = [1, 0]
  return
}

// -----

func.func @broadcast_rank(%a: memref<2xf32>, %b: memref<2xf32>) {
  // expected-error @+1 {{input rank plus added dimensions does not match init rank. input rank: 1, dimensions size: 1, init rank: 1}}
  linalg.broadcast ins(%a : memref<2xf32>) outs(%b : memref<2xf32>) dimensions = [0]
  return
}

// -----

func.func @broadcast_dimension(%a: memref<2xf32>, %b: memref<2x3xf32>) {
  // expected-error @+1 {{dimension 0 is out of range. expected range: [0, 1], got: -1}}
  linalg.broadcast ins(%a : memref<2xf32>) outs(%b : memref<2x3xf32>) dimensions = [-1]
  return
}

// -----

func.func @broadcast_size(%a: memref<2xf32>, %b: memref<2x3xf32>) {
  // expected-error @+1 {{input dim 0 should match init dim 1. input: 2, init: 3}}
  linalg.broadcast ins(%a : memref<2xf32>) outs(%b : memref<2x3xf32>) dimensions = [0]
  return
}

// -----

func.func @softmax_shape(%a: memref<2xf32>, %b: memref<3xf32>) {
  // expected-error @+1 {{incompatible output shape}}
  linalg.softmax dimension(0) ins(%a : memref<2xf32>) outs(%b : memref<3xf32>)
  return
}

// -----

func.func @softmax_dimension(%a: memref<2xf32>, %b: memref<2xf32>) {
  // expected-error @+1 {{incorrect dimension specified}}
  linalg.softmax dimension(1) ins(%a : memref<2xf32>) outs(%b : memref<2xf32>)
  return
}

// -----

func.func @filter_height(%a: tensor<8x2x3x5xf32>, %b: tensor<4x4x5x8xf32>) {
  // expected-error @+1 {{expect filter height either equals to r or 1}}
  linalg.winograd_filter_transform fmr(F_2_3) ins(%a : tensor<8x2x3x5xf32>) outs(%b : tensor<4x4x5x8xf32>) -> tensor<4x4x5x8xf32>
  return
}

// -----

func.func @filter_width(%a: tensor<8x3x?x5xf32>, %b: tensor<4x4x5x8xf32>) {
  // expected-error @+1 {{expect filter width either equals to r or 1}}
  linalg.winograd_filter_transform fmr(F_2_3) ins(%a : tensor<8x3x?x5xf32>) outs(%b : tensor<4x4x5x8xf32>) -> tensor<4x4x5x8xf32>
  return
}

// -----

func.func @filter_of_one(%a: tensor<8x1x1x5xf32>, %b: tensor<1x1x5x8xf32>) {
  // expected-error @+1 {{expect either filter height or width equals to r}}
  linalg.winograd_filter_transform fmr(F_2_3) ins(%a : tensor<8x1x1x5xf32>) outs(%b : tensor<1x1x5x8xf32>) -> tensor<1x1x5x8xf32>
  return
}

// -----

func.func @filter_output(%a: tensor<8x3x3x5xf32>, %b: tensor<4x4x8x5xf32>) {
  // expected-error @+1 {{the output shape is not expected}}
  linalg.winograd_filter_transform fmr(F_2_3) ins(%a : tensor<8x3x3x5xf32>) outs(%b : tensor<4x4x8x5xf32>) -> tensor<4x4x8x5xf32>
  return
}

// -----

func.func @input_tiles(%a: tensor<1x6x6x5xf32>, %b: tensor<4x4x2x3x1x5xf32>) {
  // expected-error @+1 {{the output shape is not expected}}
  linalg.winograd_input_transform fmr(F_2_3) ins(%a : tensor<1x6x6x5xf32>) outs(%b : tensor<4x4x2x3x1x5xf32>) -> tensor<4x4x2x3x1x5xf32>
  return
}

// -----

func.func @output_height(%a: tensor<3x4x2x2x1x5xf32>, %b: tensor<1x4x4x5xf32>) {
  // expected-error @+1 {{expect input height equals to input tile size}}
  linalg.winograd_output_transform fmr(F_2_3) ins(%a : tensor<3x4x2x2x1x5xf32>) outs(%b : tensor<1x4x4x5xf32>) -> tensor<1x4x4x5xf32>
  return
}

// -----

func.func @output_width(%a: tensor<4x5x2x2x1x5xf32>, %b: tensor<1x4x4x5xf32>) {
  // expected-error @+1 {{expect input width equals to input tile size}}
  linalg.winograd_output_transform fmr(F_2_3) ins(%a : tensor<4x5x2x2x1x5xf32>) outs(%b : tensor<1x4x4x5xf32>) -> tensor<1x4x4x5xf32>
  return
}

// -----

func.func @output_size(%a: tensor<4x4x2x2x1x5xf32>, %b: tensor<1x4x5x5xf32>) {
  // expected-error @+1 {{the output shape is not expected}}
  linalg.winograd_output_transform fmr(F_2_3) ins(%a : tensor<4x4x2x2x1x5xf32>) outs(%b : tensor<1x4x5x5xf32>) -> tensor<1x4x5x5xf32>
  return
}
