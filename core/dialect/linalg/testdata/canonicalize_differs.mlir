// Only the diagonal is copied.
func.func @diagonal(%a: tensor<2x2xi8>, %b: tensor<2x2xi8>) -> tensor<2x2xi8> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i, i)>, affine_map<(i) -> (i, i)>], iterator_types = ["parallel"]}
      ins(%a : tensor<2x2xi8>) outs(%b : tensor<2x2xi8>) {
  ^bb0(%in: i8, %out: i8):
    linalg.yield %in : i8
  } -> tensor<2x2xi8>
  return %0 : tensor<2x2xi8>
}
func.func @diagonal.want(%a: tensor<2x2xi8>, %b: tensor<2x2xi8>) -> tensor<2x2xi8> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i, i)>, affine_map<(i) -> (i, i)>], iterator_types = ["parallel"]}
      ins(%a : tensor<2x2xi8>) outs(%b : tensor<2x2xi8>) {
  ^bb0(%in: i8, %out: i8):
    linalg.yield %in : i8
  } -> tensor<2x2xi8>
  return %0 : tensor<2x2xi8>
}

// -----

// The copy still extends with zeros.
func.func @unsigned_copy(%x: i32, %a: tensor<3xi32>, %b: tensor<3xi8>) -> tensor<3xi32> {
  %0 = linalg.fill ins(%x : i32) outs(%a : tensor<3xi32>) -> tensor<3xi32>
  %1 = linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%b : tensor<3xi8>) outs(%0 : tensor<3xi32>) -> tensor<3xi32>
  return %1 : tensor<3xi32>
}
func.func @unsigned_copy.want(%x: i32, %a: tensor<3xi32>, %b: tensor<3xi8>) -> tensor<3xi32> {
  %0 = linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%b : tensor<3xi8>) outs(%a : tensor<3xi32>) -> tensor<3xi32>
  return %0 : tensor<3xi32>
}

// -----

// A fill cannot convert its element.
func.func @converted_fill(%x: i8, %a: tensor<3xi8>, %b: tensor<3xi32>) -> tensor<3xi32> {
  %0 = linalg.fill ins(%x : i8) outs(%a : tensor<3xi8>) -> tensor<3xi8>
  %1 = linalg.copy ins(%0 : tensor<3xi8>) outs(%b : tensor<3xi32>) -> tensor<3xi32>
  return %1 : tensor<3xi32>
}
func.func @converted_fill.want(%x: i8, %a: tensor<3xi8>, %b: tensor<3xi32>) -> tensor<3xi32> {
  %0 = linalg.fill ins(%x : i8) outs(%a : tensor<3xi8>) -> tensor<3xi8>
  %1 = linalg.copy ins(%0 : tensor<3xi8>) outs(%b : tensor<3xi32>) -> tensor<3xi32>
  return %1 : tensor<3xi32>
}

// -----

// Two elements of padding take up six places.
func.func @strided_padding(%x: i8, %a: tensor<20xi8>, %b: tensor<3xi8>) -> tensor<20xi8> {
  %0 = linalg.fill ins(%x : i8) outs(%a : tensor<20xi8>) -> tensor<20xi8>
  %1 = tensor.pad %b low[2] high[0] {
  ^bb0(%i: index):
    tensor.yield %x : i8
  } : tensor<3xi8> to tensor<5xi8>
  %2 = tensor.insert_slice %1 into %0[1] [5] [3] : tensor<5xi8> into tensor<20xi8>
  return %2 : tensor<20xi8>
}
func.func @strided_padding.want(%x: i8, %a: tensor<20xi8>, %b: tensor<3xi8>) -> tensor<20xi8> {
  %0 = linalg.fill ins(%x : i8) outs(%a : tensor<20xi8>) -> tensor<20xi8>
  %1 = tensor.insert_slice %b into %0[7] [3] [3] : tensor<3xi8> into tensor<20xi8>
  return %1 : tensor<20xi8>
}

// -----

// The last element is the argument.
func.func @unknown_padding(%x: i8, %a: tensor<2x4xi8>) -> tensor<2x4xi8> {
  %nines = arith.constant dense<9> : tensor<7xi8>
  %0 = linalg.pack %nines padding_value(%x : i8) inner_dims_pos = [0] inner_tiles = [4] into %a : tensor<7xi8> -> tensor<2x4xi8>
  return %0 : tensor<2x4xi8>
}
func.func @unknown_padding.want(%x: i8, %a: tensor<2x4xi8>) -> tensor<2x4xi8> {
  %nines = arith.constant dense<9> : tensor<7xi8>
  %0 = linalg.pack %nines padding_value(%x : i8) inner_dims_pos = [0] inner_tiles = [4] into %a : tensor<7xi8> -> tensor<2x4xi8>
  return %0 : tensor<2x4xi8>
}

// -----

// The destination may be shorter than the source.
func.func @shorter(%a: tensor<?xi8>, %b: tensor<?x4xi8>, %c: tensor<?xi8>) -> tensor<?xi8> {
  %0 = linalg.pack %a inner_dims_pos = [0] inner_tiles = [4] into %b : tensor<?xi8> -> tensor<?x4xi8>
  %1 = linalg.unpack %0 inner_dims_pos = [0] inner_tiles = [4] into %c : tensor<?x4xi8> -> tensor<?xi8>
  return %1 : tensor<?xi8>
}
func.func @shorter.want(%a: tensor<?xi8>, %b: tensor<?x4xi8>, %c: tensor<?xi8>) -> tensor<?xi8> {
  %0 = linalg.pack %a inner_dims_pos = [0] inner_tiles = [4] into %b : tensor<?xi8> -> tensor<?x4xi8>
  %1 = linalg.unpack %0 inner_dims_pos = [0] inner_tiles = [4] into %c : tensor<?x4xi8> -> tensor<?xi8>
  return %1 : tensor<?xi8>
}

// -----

// An unpack cannot drop rows that are not tiled.
func.func @fewer_rows(%a: tensor<?x2x4xi8>, %b: tensor<?x8xi8>, %n: index) -> tensor<?x5xi8> {
  %0 = linalg.unpack %a inner_dims_pos = [1] inner_tiles = [4] into %b : tensor<?x2x4xi8> -> tensor<?x8xi8>
  %1 = tensor.extract_slice %0[0, 0] [%n, 5] [1, 1] : tensor<?x8xi8> to tensor<?x5xi8>
  return %1 : tensor<?x5xi8>
}
func.func @fewer_rows.want(%a: tensor<?x2x4xi8>, %b: tensor<?x8xi8>, %n: index) -> tensor<?x5xi8> {
  %0 = linalg.unpack %a inner_dims_pos = [1] inner_tiles = [4] into %b : tensor<?x2x4xi8> -> tensor<?x8xi8>
  %1 = tensor.extract_slice %0[0, 0] [%n, 5] [1, 1] : tensor<?x8xi8> to tensor<?x5xi8>
  return %1 : tensor<?x5xi8>
}

// -----

// These would fail if they ran, but are valid only with their casts.
func.func @contradictions(%a: memref<3xi8>, %b: memref<4xi8>, %s: tensor<7xi8>, %t: tensor<2x4xi8>) -> tensor<2x4xi8> {
  %0 = memref.cast %a : memref<3xi8> to memref<?xi8>
  linalg.copy ins(%0 : memref<?xi8>) outs(%b : memref<4xi8>)
  %1 = tensor.cast %s : tensor<7xi8> to tensor<?xi8>
  %2 = linalg.pack %1 inner_dims_pos = [0] inner_tiles = [4] into %t : tensor<?xi8> -> tensor<2x4xi8>
  return %2 : tensor<2x4xi8>
}
func.func @contradictions.want(%a: memref<3xi8>, %b: memref<4xi8>, %s: tensor<7xi8>, %t: tensor<2x4xi8>) -> tensor<2x4xi8> {
  %0 = memref.cast %a : memref<3xi8> to memref<?xi8>
  linalg.copy ins(%0 : memref<?xi8>) outs(%b : memref<4xi8>)
  %1 = tensor.cast %s : tensor<7xi8> to tensor<?xi8>
  %2 = linalg.pack %1 inner_dims_pos = [0] inner_tiles = [4] into %t : tensor<?xi8> -> tensor<2x4xi8>
  return %2 : tensor<2x4xi8>
}
