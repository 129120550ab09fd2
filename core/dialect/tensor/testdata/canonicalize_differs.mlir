// The size of 1 that is dropped is the last one.
func.func @dropped_size(%t: tensor<4x4x4xi8>, %n: index) -> tensor<1x?xi8> {
  %c2 = arith.constant 2 : index
  %0 = tensor.extract_slice %t[%c2, 0, 0] [1, %n, 1] [1, 1, 1] : tensor<4x4x4xi8> to tensor<1x?xi8>
  return %0 : tensor<1x?xi8>
}
func.func @dropped_size.want(%t: tensor<4x4x4xi8>, %n: index) -> tensor<1x?xi8> {
  %0 = tensor.extract_slice %t[2, 0, 0] [1, %n, 1] [1, 1, 1] : tensor<4x4x4xi8> to tensor<1x?xi8>
  return %0 : tensor<1x?xi8>
}

// -----
func.func @stale_read(%m: memref<4xi8>, %i: index, %x: i8) -> i8 {
  %t = tensor.generate {
  ^bb0(%k: index):
    %v = memref.load %m[%k] : memref<4xi8>
    tensor.yield %v : i8
  } : tensor<4xi8>
  memref.store %x, %m[%i] : memref<4xi8>
  %0 = tensor.extract %t[%i] : tensor<4xi8>
  return %0 : i8
}
func.func @stale_read.want(%m: memref<4xi8>, %i: index, %x: i8) -> i8 {
  %t = tensor.generate {
  ^bb0(%k: index):
    %v = memref.load %m[%k] : memref<4xi8>
    tensor.yield %v : i8
  } : tensor<4xi8>
  memref.store %x, %m[%i] : memref<4xi8>
  %0 = tensor.extract %t[%i] : tensor<4xi8>
  return %0 : i8
}

// -----
func.func @no_elements(%t: tensor<?x0xi8>, %n: index) -> tensor<?x0xi8> {
  %0 = tensor.collapse_shape %t [[0, 1]] : tensor<?x0xi8> into tensor<?xi8>
  %1 = tensor.expand_shape %0 [[0, 1]] output_shape [%n, 0] : tensor<?xi8> into tensor<?x0xi8>
  return %1 : tensor<?x0xi8>
}
func.func @no_elements.want(%t: tensor<?x0xi8>, %n: index) -> tensor<?x0xi8> {
  %0 = tensor.collapse_shape %t [[0, 1]] : tensor<?x0xi8> into tensor<?xi8>
  %1 = tensor.expand_shape %0 [[0, 1]] output_shape [%n, 0] : tensor<?xi8> into tensor<?x0xi8>
  return %1 : tensor<?x0xi8>
}

// -----
func.func @shifting_pad(%t: tensor<4xi8>, %x: i8) -> tensor<4xi8> {
  %0 = tensor.pad %t low[-1] high[1] { ^bb0(%i: index): tensor.yield %x : i8 } : tensor<4xi8> to tensor<4xi8>
  return %0 : tensor<4xi8>
}
func.func @shifting_pad.want(%t: tensor<4xi8>, %x: i8) -> tensor<4xi8> {
  %0 = tensor.pad %t low[-1] high[1] { ^bb0(%i: index): tensor.yield %x : i8 } : tensor<4xi8> to tensor<4xi8>
  return %0 : tensor<4xi8>
}

// -----
func.func @encoding(%n: index) -> tensor<3xi8, "tiled"> {
  %0 = tensor.empty(%n) : tensor<?xi8, "tiled">
  %1 = tensor.cast %0 : tensor<?xi8, "tiled"> to tensor<3xi8, "tiled">
  return %1 : tensor<3xi8, "tiled">
}
func.func @encoding.want(%n: index) -> tensor<3xi8, "tiled"> {
  %0 = tensor.empty() : tensor<3xi8, "tiled">
  return %0 : tensor<3xi8, "tiled">
}

// -----
func.func @contradictions(%t: tensor<4xi8>, %u: tensor<5xi8>, %n: index) -> (tensor<5xui8>, tensor<9xi8>, tensor<?xi8>) {
  %0 = tensor.bitcast %t : tensor<4xi8> to tensor<?xsi8>
  %1 = tensor.bitcast %0 : tensor<?xsi8> to tensor<5xui8>
  %2 = tensor.extract_slice %t[0] [%n] [1] : tensor<4xi8> to tensor<?xi8>
  %3 = tensor.cast %2 : tensor<?xi8> to tensor<9xi8>
  %4 = tensor.cast %u : tensor<5xi8> to tensor<?xi8>
  %5 = bufferization.materialize_in_destination %t in %4 : (tensor<4xi8>, tensor<?xi8>) -> tensor<?xi8>
  return %1, %3, %5 : tensor<5xui8>, tensor<9xi8>, tensor<?xi8>
}
func.func @contradictions.want(%t: tensor<4xi8>, %u: tensor<5xi8>, %n: index) -> (tensor<5xui8>, tensor<9xi8>, tensor<?xi8>) {
  %0 = tensor.bitcast %t : tensor<4xi8> to tensor<?xsi8>
  %1 = tensor.bitcast %0 : tensor<?xsi8> to tensor<5xui8>
  %2 = tensor.extract_slice %t[0] [%n] [1] : tensor<4xi8> to tensor<?xi8>
  %3 = tensor.cast %2 : tensor<?xi8> to tensor<9xi8>
  %4 = tensor.cast %u : tensor<5xi8> to tensor<?xi8>
  %5 = bufferization.materialize_in_destination %t in %4 : (tensor<4xi8>, tensor<?xi8>) -> tensor<?xi8>
  return %1, %3, %5 : tensor<5xui8>, tensor<9xi8>, tensor<?xi8>
}
