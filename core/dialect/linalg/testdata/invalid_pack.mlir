func.func @zero_tile(%a: tensor<6x8xf32>, %b: tensor<6x2x4xf32>) {
  // expected-error @+1 {{invalid zero tile factor}}
  linalg.pack %a inner_dims_pos = [1] inner_tiles = [0] into %b : tensor<6x8xf32> -> tensor<6x2x4xf32>
  return
}

// -----

func.func @constant_zero_tile(%a: tensor<6x8xf32>, %b: tensor<6x2x4xf32>) {
  %zero = arith.constant 0 : index
  // expected-error @+1 {{invalid zero tile factor}}
  linalg.pack %a inner_dims_pos = [1] inner_tiles = [%zero] into %b : tensor<6x8xf32> -> tensor<6x2x4xf32>
  return
}

// -----

func.func @tiled_dimension(%a: tensor<6x8xf32>, %b: tensor<6x2x4xf32>) {
  // expected-error @+1 {{invalid inner_dims_pos vector}}
  linalg.pack %a inner_dims_pos = [2] inner_tiles = [4] into %b : tensor<6x8xf32> -> tensor<6x2x4xf32>
  return
}

// -----

func.func @outer_repeats(%a: tensor<6x8xf32>, %b: tensor<6x2x4xf32>) {
  // expected-error @+1 {{invalid outer_dims_perm vector}}
  linalg.pack %a outer_dims_perm = [0, 0] inner_dims_pos = [1] inner_tiles = [4] into %b : tensor<6x8xf32> -> tensor<6x2x4xf32>
  return
}

// -----

func.func @outer_length(%a: tensor<6x8xf32>, %b: tensor<6x2x4xf32>) {
  // expected-error @+1 {{outer_dims_perm must be a permutation or empty}}
  linalg.pack %a outer_dims_perm = [0] inner_dims_pos = [1] inner_tiles = [4] into %b : tensor<6x8xf32> -> tensor<6x2x4xf32>
  return
}

// -----

func.func @more_tiles_than_dimensions(%a: tensor<6x8xf32>, %b: tensor<6x2x4xf32>) {
  // expected-error @+1 {{tiling factors must be less than or equal to the input rank for pack or output rank for unpack}}
  linalg.pack %a inner_dims_pos = [1] inner_tiles = [4, 4, 4] into %b : tensor<6x8xf32> -> tensor<6x2x4xf32>
  return
}

// -----

func.func @tile_count(%a: tensor<6x8xf32>, %b: tensor<6x2x4xf32>) {
  // expected-error @+1 {{tiling factors must equal the number of dimensions to tile}}
  linalg.pack %a inner_dims_pos = [1] inner_tiles = [4, 4] into %b : tensor<6x8xf32> -> tensor<6x2x4xf32>
  return
}

// -----

func.func @packed_rank(%a: tensor<6x8xf32>, %b: tensor<6x2x4xf32>) {
  // expected-error @+1 {{packed rank != (unpacked rank + num tiling factors), got 3 != 4}}
  linalg.pack %a inner_dims_pos = [0, 1] inner_tiles = [2, 4] into %b : tensor<6x8xf32> -> tensor<6x2x4xf32>
  return
}

// -----

func.func @tile_size(%a: tensor<6x8xf32>, %b: index, %c: tensor<6x2x4xf32>) {
  // expected-error @+1 {{mismatch in inner tile sizes specified and shaped of tiled dimension in the packed type}}
  linalg.pack %a inner_dims_pos = [1] inner_tiles = [%b] into %c : tensor<6x8xf32> -> tensor<6x2x4xf32>
  return
}

// -----

func.func @outer_size(%a: tensor<6x8xf32>, %b: tensor<6x2x4xf32>) {
  // expected-error @+1 {{expected 'tensor<2x8x4xf32>' for the packed domain value, got 'tensor<6x2x4xf32>'}}
  linalg.pack %a inner_dims_pos = [0] inner_tiles = [4] into %b : tensor<6x8xf32> -> tensor<6x2x4xf32>
  return
}

// -----

func.func @padding_type(%a: tensor<6x8xf32>, %b: f16, %c: tensor<6x2x4xf32>) {
  // expected-error @+1 {{expected padding_value has 'f32' but got: 'f16'}}
  linalg.pack %a padding_value(%b : f16) inner_dims_pos = [1] inner_tiles = [4] into %c : tensor<6x8xf32> -> tensor<6x2x4xf32>
  return
}

// -----

func.func @partial_tile(%a: tensor<6x7xf32>, %b: tensor<6x2x4xf32>) {
  // expected-error @+1 {{invalid tile factor or output size provided. Only full tiles are supported when padding_value is not set}}
  linalg.pack %a inner_dims_pos = [1] inner_tiles = [4] into %b : tensor<6x7xf32> -> tensor<6x2x4xf32>
  return
}

// -----

func.func @partial_constant_tile(%a: tensor<6x8xf32>, %b: tensor<6x?x?xf32>) {
  %three = arith.constant 3 : index
  // expected-error @+1 {{invalid tile factor or output size provided. Only full tiles are supported when padding_value is not set}}
  linalg.pack %a inner_dims_pos = [1] inner_tiles = [%three] into %b : tensor<6x8xf32> -> tensor<6x?x?xf32>
  return
}

// -----

func.func @uneven_tile_count(%a: tensor<6x8xf32>, %b: index, %c: tensor<3x6x?xf32>) {
  // expected-error @+1 {{invalid tile factor or output size provided. Only full tiles are supported when padding_value is not set}}
  linalg.pack %a outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles = [%b] into %c : tensor<6x8xf32> -> tensor<3x6x?xf32>
  return
}

// -----

func.func @unpack_outer_size(%a: tensor<6x2x4xf32>, %b: tensor<6x9xf32>) {
  // expected-error @+1 {{expected 'tensor<6x3x4xf32>' for the packed domain value, got 'tensor<6x2x4xf32>'}}
  linalg.unpack %a inner_dims_pos = [1] inner_tiles = [4] into %b : tensor<6x2x4xf32> -> tensor<6x9xf32>
  return
}
