#same = affine_map<(i, j) -> (i, j)>

func.func @buffer_casts(%a: memref<2x3xf32>, %b: memref<?x?xf32>, %u: memref<*xf32>) {
  %0 = memref.cast %a : memref<2x3xf32> to memref<?x?xf32>
  %1 = memref.cast %u : memref<*xf32> to memref<?x?xf32>
  linalg.matmul ins(%0, %1 : memref<?x?xf32>, memref<?x?xf32>) outs(%b : memref<?x?xf32>)
  linalg.softmax dimension(1) ins(%0 : memref<?x?xf32>) outs(%b : memref<?x?xf32>)
  linalg.transpose ins(%0 : memref<?x?xf32>) outs(%b : memref<?x?xf32>) permutation = [1, 0]
  return
}

func.func @nothing_to_do(%none: memref<0x3xf32>, %b: memref<?x?xf32>, %x: f32) {
  linalg.fill ins(%x : f32) outs(%none : memref<0x3xf32>)
  linalg.copy ins(%b : memref<?x?xf32>) outs(%b : memref<?x?xf32>)
  linalg.generic {indexing_maps = [#same, #same], iterator_types = ["parallel", "parallel"]}
      ins(%b : memref<?x?xf32>) outs(%b : memref<?x?xf32>) {
  ^bb0(%in: f32, %out: f32):
    linalg.yield %in : f32
  }
  return
}

func.func @identities(%a: tensor<?x3xf32>, %b: tensor<?x3xf32>, %s: tensor<3xf32>, %t: tensor<3xf32>)
    -> (tensor<?x3xf32>, tensor<?x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) {
  %0:2 = linalg.generic {indexing_maps = [#same, #same, #same, #same], iterator_types = ["parallel", "parallel"]}
      ins(%a, %b : tensor<?x3xf32>, tensor<?x3xf32>) outs(%a, %a : tensor<?x3xf32>, tensor<?x3xf32>) {
  ^bb0(%x: f32, %y: f32, %p: f32, %q: f32):
    linalg.yield %y, %q : f32, f32
  } -> (tensor<?x3xf32>, tensor<?x3xf32>)
  %1 = linalg.broadcast ins(%s : tensor<3xf32>) outs(%t : tensor<3xf32>) dimensions = []
  %2 = linalg.transpose ins(%s : tensor<3xf32>) outs(%t : tensor<3xf32>) permutation = [0]
  %3 = linalg.copy ins(%t : tensor<3xf32>) outs(%t : tensor<3xf32>) -> tensor<3xf32>
  return %0#0, %0#1, %1, %2, %3 : tensor<?x3xf32>, tensor<?x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>
}

func.func @only_iteration(%a: tensor<1x5xindex>) -> tensor<1x5xindex> {
  %0 = linalg.generic {indexing_maps = [#same], iterator_types = ["parallel", "parallel"]} outs(%a : tensor<1x5xindex>) {
  ^bb0(%out: index):
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %sum = arith.addi %i, %j : index
    linalg.yield %sum : index
  } -> tensor<1x5xindex>
  return %0 : tensor<1x5xindex>
}

func.func @sizes_spread(%a: tensor<2x?xf32>, %b: tensor<?x?xf32>, %c: tensor<?x?xf32>) -> tensor<?x7xf32> {
  %0 = linalg.matmul {note} ins(%a, %b : tensor<2x?xf32>, tensor<?x?xf32>) outs(%c : tensor<?x?xf32>) -> tensor<?x?xf32>
  %1 = tensor.cast %0 : tensor<?x?xf32> to tensor<?x7xf32>
  return %1 : tensor<?x7xf32>
}

func.func @sizes_spread_at_once(%a: tensor<2x3xf32>, %b: tensor<?x?xf32>, %c: tensor<?xf32>) -> (tensor<?x?xf32>, tensor<4xf32>) {
  %0 = tensor.cast %a : tensor<2x3xf32> to tensor<?x?xf32>
  %1 = linalg.transpose ins(%0 : tensor<?x?xf32>) outs(%b : tensor<?x?xf32>) permutation = [1, 0]
  %2 = linalg.reduce { arith.addf } ins(%b : tensor<?x?xf32>) outs(%c : tensor<?xf32>) dimensions = [0]
  %3 = tensor.cast %2 : tensor<?xf32> to tensor<4xf32>
  return %1, %3 : tensor<?x?xf32>, tensor<4xf32>
}

// Their constants leave the bodies, which the custom form still stands for.
func.func @folded_bodies(%a: tensor<2x3xf32>, %low: f64, %high: f64, %seed: i32) -> tensor<2x3xf32> {
  %0 = linalg.fill_rng_2d ins(%low, %high, %seed : f64, f64, i32) outs(%a : tensor<2x3xf32>) -> tensor<2x3xf32>
  %1 = linalg.reciprocal ins(%0 : tensor<2x3xf32>) outs(%a : tensor<2x3xf32>) -> tensor<2x3xf32>
  return %1 : tensor<2x3xf32>
}

// -----

func.func @rearranged_fills(%x: f32, %a: tensor<2x?xf32>, %b: tensor<?x2xf32>, %n: index)
    -> (tensor<?xf32>, tensor<2x?x5xf32>, tensor<?x2xf32>, tensor<2x?xf32>, f32) {
  %0 = linalg.fill ins(%x : f32) outs(%a : tensor<2x?xf32>) -> tensor<2x?xf32>
  %1 = tensor.collapse_shape %0 [[0, 1]] : tensor<2x?xf32> into tensor<?xf32>
  %2 = tensor.expand_shape %0 [[0], [1, 2]] output_shape [2, %n, 5] : tensor<2x?xf32> into tensor<2x?x5xf32>
  %3 = linalg.transpose ins(%0 : tensor<2x?xf32>) outs(%b : tensor<?x2xf32>) permutation = [1, 0]
  %4 = linalg.copy ins(%0 : tensor<2x?xf32>) outs(%a : tensor<2x?xf32>) -> tensor<2x?xf32>
  %5 = tensor.extract %0[%n, %n] : tensor<2x?xf32>
  return %1, %2, %3, %4, %5 : tensor<?xf32>, tensor<2x?x5xf32>, tensor<?x2xf32>, tensor<2x?xf32>, f32
}

func.func @overwritten_fill(%x: f32, %a: tensor<3xf32>, %b: tensor<3xf32>) -> tensor<3xf32> {
  %0 = linalg.fill ins(%x : f32) outs(%a : tensor<3xf32>) -> tensor<3xf32>
  %1 = linalg.copy ins(%b : tensor<3xf32>) outs(%0 : tensor<3xf32>) -> tensor<3xf32>
  return %1 : tensor<3xf32>
}

func.func @joined_fills(%x: f32, %y: f32, %a: tensor<3xf32>, %b: tensor<?xf32>) -> (tensor<?xf32>, tensor<6xf32>) {
  %0 = linalg.fill ins(%x : f32) outs(%a : tensor<3xf32>) -> tensor<3xf32>
  %1 = linalg.fill ins(%x : f32) outs(%b : tensor<?xf32>) -> tensor<?xf32>
  %2 = linalg.fill ins(%y : f32) outs(%a : tensor<3xf32>) -> tensor<3xf32>
  %3 = tensor.concat dim(0) %0, %1 : (tensor<3xf32>, tensor<?xf32>) -> tensor<?xf32>
  %4 = tensor.concat dim(0) %0, %2 : (tensor<3xf32>, tensor<3xf32>) -> tensor<6xf32>
  return %3, %4 : tensor<?xf32>, tensor<6xf32>
}

func.func @padded_fill(%x: f32, %a: tensor<3x?xf32>, %n: index) -> tensor<6x?xf32> {
  %0 = linalg.fill ins(%x : f32) outs(%a : tensor<3x?xf32>) -> tensor<3x?xf32>
  %1 = tensor.pad %0 low[1, %n] high[2, 4] {
  ^bb0(%i: index, %j: index):
    tensor.yield %x : f32
  } : tensor<3x?xf32> to tensor<6x?xf32>
  return %1 : tensor<6x?xf32>
}

func.func @padding_is_there(%x: f32, %a: tensor<20xf32>, %b: tensor<?xf32>, %c: tensor<5xf32>, %n: index) -> (tensor<20xf32>, tensor<20xf32>) {
  %0 = linalg.fill ins(%x : f32) outs(%a : tensor<20xf32>) -> tensor<20xf32>
  %1 = tensor.pad %b low[2] high[%n] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<?xf32> to tensor<8xf32>
  %2 = tensor.insert_slice %c into %0[0] [5] [1] : tensor<5xf32> into tensor<20xf32>
  %apart = tensor.insert_slice %1 into %2[5] [8] [1] : tensor<8xf32> into tensor<20xf32>
  %over = tensor.insert_slice %1 into %2[4] [8] [1] : tensor<8xf32> into tensor<20xf32>
  return %apart, %over : tensor<20xf32>, tensor<20xf32>
}

func.func @packed_fill(%x: f32, %y: f32, %a: tensor<7xf32>, %b: tensor<2x4xf32>, %c: tensor<2x4xf32>) -> (tensor<2x4xf32>, tensor<2x4xf32>) {
  %0 = linalg.fill ins(%x : f32) outs(%a : tensor<7xf32>) -> tensor<7xf32>
  %1 = linalg.pack %0 padding_value(%x : f32) inner_dims_pos = [0] inner_tiles = [4] into %b : tensor<7xf32> -> tensor<2x4xf32>
  %2 = linalg.pack %0 padding_value(%y : f32) inner_dims_pos = [0] inner_tiles = [4] into %c : tensor<7xf32> -> tensor<2x4xf32>
  return %1, %2 : tensor<2x4xf32>, tensor<2x4xf32>
}

// -----

func.func @transposes(%a: tensor<2x3x4xi8>, %b: tensor<3x4x2xi8>, %c: tensor<4x3x2xi8>) -> tensor<4x3x2xi8> {
  %0 = linalg.transpose ins(%a : tensor<2x3x4xi8>) outs(%b : tensor<3x4x2xi8>) permutation = [1, 2, 0]
  %1 = linalg.transpose ins(%0 : tensor<3x4x2xi8>) outs(%c : tensor<4x3x2xi8>) permutation = [1, 0, 2]
  return %1 : tensor<4x3x2xi8>
}

func.func @broadcasts(%a: tensor<?x3xi8>, %b: tensor<?x5x3xi8>, %c: tensor<6x?x5x3xi8>, %d: tensor<5x3x6x?xi8>) -> tensor<5x3x6x?xi8> {
  %0 = linalg.broadcast ins(%a : tensor<?x3xi8>) outs(%b : tensor<?x5x3xi8>) dimensions = [1]
  %1 = linalg.broadcast ins(%0 : tensor<?x5x3xi8>) outs(%c : tensor<6x?x5x3xi8>) dimensions = [0]
  %2 = linalg.transpose ins(%1 : tensor<6x?x5x3xi8>) outs(%d : tensor<5x3x6x?xi8>) permutation = [2, 3, 0, 1]
  return %2 : tensor<5x3x6x?xi8>
}

// -----

func.func @splats(%a: tensor<2x4xi8>, %b: tensor<7xi8>) -> (tensor<2x4xi8>, tensor<2x4xi8>, tensor<7xi8>) {
  %nines = arith.constant dense<9> : tensor<7xi8>
  %tiles = arith.constant dense<5> : tensor<2x4xi8>
  %nine = arith.constant 9 : i8
  %zero = arith.constant 0 : i8
  %0 = linalg.pack %nines padding_value(%nine : i8) inner_dims_pos = [0] inner_tiles = [4] into %a : tensor<7xi8> -> tensor<2x4xi8>
  %1 = linalg.pack %nines padding_value(%zero : i8) inner_dims_pos = [0] inner_tiles = [4] into %a : tensor<7xi8> -> tensor<2x4xi8>
  %2 = linalg.unpack %tiles inner_dims_pos = [0] inner_tiles = [4] into %b : tensor<2x4xi8> -> tensor<7xi8>
  return %0, %1, %2 : tensor<2x4xi8>, tensor<2x4xi8>, tensor<7xi8>
}

func.func @there_and_back(%a: tensor<8xi8>, %b: tensor<2x4xi8>, %c: tensor<8xi8>, %d: tensor<2x4xi8>, %x: i8) -> (tensor<8xi8>, tensor<2x4xi8>) {
  %0 = linalg.pack %a padding_value(%x : i8) inner_dims_pos = [0] inner_tiles = [4] into %b : tensor<8xi8> -> tensor<2x4xi8>
  %1 = linalg.unpack %0 outer_dims_perm = [0] inner_dims_pos = [0] inner_tiles = [4] into %c : tensor<2x4xi8> -> tensor<8xi8>
  %2 = linalg.unpack %d inner_dims_pos = [0] inner_tiles = [4] into %c : tensor<2x4xi8> -> tensor<8xi8>
  %3 = linalg.pack %2 inner_dims_pos = [0] inner_tiles = [4] into %b : tensor<8xi8> -> tensor<2x4xi8>
  return %1, %3 : tensor<8xi8>, tensor<2x4xi8>
}

func.func @back_to_its_own_size(%a: tensor<?xi8>, %b: tensor<?x?xi8>, %tile: index) -> tensor<?xi8> {
  %zero = arith.constant 0 : index
  %n = tensor.dim %a, %zero : tensor<?xi8>
  %c = tensor.empty(%n) : tensor<?xi8>
  %0 = linalg.pack %a inner_dims_pos = [0] inner_tiles = [%tile] into %b : tensor<?xi8> -> tensor<?x?xi8>
  %1 = linalg.unpack %0 inner_dims_pos = [0] inner_tiles = [%tile] into %c : tensor<?x?xi8> -> tensor<?xi8>
  return %1 : tensor<?xi8>
}

func.func @cast_tiles(%a: tensor<8xi8>, %b: tensor<2x4xi8>) -> (tensor<?x?xi8>, tensor<?xi8>) {
  %four = arith.constant 4 : index
  %0 = tensor.cast %a : tensor<8xi8> to tensor<?xi8>
  %1 = tensor.cast %b : tensor<2x4xi8> to tensor<?x?xi8>
  %2 = linalg.pack %0 inner_dims_pos = [0] inner_tiles = [%four] into %1 {note} : tensor<?xi8> -> tensor<?x?xi8>
  %3 = linalg.unpack %1 inner_dims_pos = [0] inner_tiles = [%four] into %0 : tensor<?x?xi8> -> tensor<?xi8>
  return %2, %3 : tensor<?x?xi8>, tensor<?xi8>
}

func.func @untiled_sizes(%a: tensor<3x?x8xi8>, %b: tensor<2x?x5x4xi8>) -> (tensor<2x?x5x4xi8>, tensor<3x?x8xi8>) {
  %0 = linalg.pack %a outer_dims_perm = [2, 0, 1] inner_dims_pos = [2] inner_tiles = [4] into %b : tensor<3x?x8xi8> -> tensor<2x?x5x4xi8>
  %1 = linalg.unpack %b outer_dims_perm = [2, 0, 1] inner_dims_pos = [2] inner_tiles = [4] into %a : tensor<2x?x5x4xi8> -> tensor<3x?x8xi8>
  return %0, %1 : tensor<2x?x5x4xi8>, tensor<3x?x8xi8>
}

func.func @sliced_tiles(%a: tensor<3x2x4xi8>, %b: tensor<3x8xi8>, %x: i8) -> (tensor<3x5xi8>, tensor<3x4xi8>) {
  %0 = linalg.fill ins(%x : i8) outs(%b : tensor<3x8xi8>) -> tensor<3x8xi8>
  %1 = linalg.unpack %a inner_dims_pos = [1] inner_tiles = [4] into %0 : tensor<3x2x4xi8> -> tensor<3x8xi8>
  %part = tensor.extract_slice %1[0, 0] [3, 5] [1, 1] : tensor<3x8xi8> to tensor<3x5xi8>
  %2 = linalg.unpack %a inner_dims_pos = [1] inner_tiles = [4] into %b : tensor<3x2x4xi8> -> tensor<3x8xi8>
  %one_tile = tensor.extract_slice %2[0, 0] [3, 4] [1, 1] : tensor<3x8xi8> to tensor<3x4xi8>
  return %part, %one_tile : tensor<3x5xi8>, tensor<3x4xi8>
}
