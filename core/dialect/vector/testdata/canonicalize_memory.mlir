func.func @known_masks(%b: memref<?xf32>, %i: index, %v: vector<4xf32>) -> (vector<4xf32>, vector<4xf32>, vector<4xf32>) {
  %all = vector.constant_mask [4] : vector<4xi1>
  %none = arith.constant dense<false> : vector<4xi1>
  %0 = vector.maskedload %b[%i], %all, %v : memref<?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  %1 = vector.maskedload %b[%i], %none, %v : memref<?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  %2 = vector.expandload %b[%i], %all, %v : memref<?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.maskedstore %b[%i], %all, %v : memref<?xf32>, vector<4xi1>, vector<4xf32>
  vector.compressstore %b[%i], %none, %v : memref<?xf32>, vector<4xi1>, vector<4xf32>
  vector.transfer_write %v, %b[%i], %all : vector<4xf32>, memref<?xf32>
  return %0, %1, %2 : vector<4xf32>, vector<4xf32>, vector<4xf32>
}

func.func @indexed(%b: memref<?xf32>, %t: tensor<?xf32>, %i: index, %v: vector<3xf32>, %m: vector<3xi1>, %at: vector<3xi32>) -> (vector<3xf32>, vector<3xf32>, vector<3xf32>, tensor<?xf32>) {
  %none = arith.constant dense<false> : vector<3xi1>
  %step = vector.step : vector<3xindex>
  %up = arith.constant dense<[0, 1, 2]> : vector<3xi32>
  %0 = vector.gather %b[%i][%at], %none, %v : memref<?xf32>, vector<3xi32>, vector<3xi1>, vector<3xf32> into vector<3xf32>
  %1 = vector.gather %b[%i][%step], %m, %v : memref<?xf32>, vector<3xindex>, vector<3xi1>, vector<3xf32> into vector<3xf32>
  %2 = vector.gather %t[%i][%up], %m, %v : tensor<?xf32>, vector<3xi32>, vector<3xi1>, vector<3xf32> into vector<3xf32>
  vector.scatter %b[%i][%at], %none, %v : memref<?xf32>, vector<3xi32>, vector<3xi1>, vector<3xf32>
  vector.scatter %b[%i][%up], %m, %v : memref<?xf32>, vector<3xi32>, vector<3xi1>, vector<3xf32>
  %3 = vector.scatter %t[%i][%at], %none, %v : tensor<?xf32>, vector<3xi32>, vector<3xi1>, vector<3xf32> -> tensor<?xf32>
  return %0, %1, %2, %3 : vector<3xf32>, vector<3xf32>, vector<3xf32>, tensor<?xf32>
}

func.func @casts(%known: memref<8xf32>, %t: tensor<8xf32>, %x: f32) -> (vector<5xf32>, vector<2x4xf32>) {
  %four = arith.constant 4 : index
  %b = memref.cast %known : memref<8xf32> to memref<?xf32>
  %u = tensor.cast %t : tensor<8xf32> to tensor<?xf32>
  %0 = vector.load %b[%four] : memref<?xf32>, vector<4xf32>
  vector.store %0, %b[%four] : memref<?xf32>, vector<4xf32>
  %1 = vector.transfer_read %b[%four], %x : memref<?xf32>, vector<5xf32>
  %2 = vector.transfer_read %u[%four], %x {permutation_map = affine_map<(i) -> (0, i)>} : tensor<?xf32>, vector<2x4xf32>
  return %1, %2 : vector<5xf32>, vector<2x4xf32>
}

func.func @read_after_write(%t: tensor<4x8xf32>, %v: vector<4xf32>, %w: vector<4xf32>, %x: f32, %m: vector<4xi1>) -> (vector<4xf32>, vector<4xf32>, vector<4x3x1xf32>, vector<4xf32>, vector<4xf32>) {
  %zero = arith.constant 0 : index
  %two = arith.constant 2 : index
  %four = arith.constant 4 : index
  %one = arith.constant 1.0 : f32
  %ones = arith.constant dense<1.0> : vector<4xf32>
  %0 = vector.transfer_write %v, %t[%zero, %zero] : vector<4xf32>, tensor<4x8xf32>
  %1 = vector.transfer_write %w, %0[%zero, %four] : vector<4xf32>, tensor<4x8xf32>
  %2 = vector.transfer_read %1[%zero, %zero], %x : tensor<4x8xf32>, vector<4xf32>
  %3 = vector.transfer_read %1[%zero, %two], %x : tensor<4x8xf32>, vector<4xf32>
  %4 = vector.transfer_read %0[%zero, %zero], %x {permutation_map = affine_map<(i, j) -> (j, 0, i)>} : tensor<4x8xf32>, vector<4x3x1xf32>
  %5 = vector.transfer_write %ones, %t[%two, %two], %m : vector<4xf32>, tensor<4x8xf32>
  %6 = vector.transfer_read %5[%two, %two], %one, %m : tensor<4x8xf32>, vector<4xf32>
  %7 = vector.transfer_read %5[%two, %two], %x, %m : tensor<4x8xf32>, vector<4xf32>
  return %2, %3, %4, %6, %7 : vector<4xf32>, vector<4xf32>, vector<4x3x1xf32>, vector<4xf32>, vector<4xf32>
}

func.func @write_after_read(%t: tensor<4x8xf32>, %u: tensor<4x8xf32>, %i: index, %x: f32) -> (tensor<4x8xf32>, tensor<4x8xf32>) {
  %zero = arith.constant 0 : index
  %0 = vector.transfer_read %t[%i, %i], %x : tensor<4x8xf32>, vector<3xf32>
  %1 = vector.transfer_write %0, %t[%i, %i] : vector<3xf32>, tensor<4x8xf32>
  %2 = vector.transfer_read %t[%zero, %zero], %x : tensor<4x8xf32>, vector<4x8xf32>
  %3 = vector.transfer_write %2, %u[%zero, %zero] : vector<4x8xf32>, tensor<4x8xf32>
  return %1, %3 : tensor<4x8xf32>, tensor<4x8xf32>
}

func.func @write_after_write(%t: tensor<4x8xf32>, %v: vector<4xf32>, %w: vector<4xf32>, %i: index) -> tensor<4x8xf32> {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %0 = vector.transfer_write %v, %t[%zero, %i] : vector<4xf32>, tensor<4x8xf32>
  %1 = vector.transfer_write %v, %0[%one, %i] : vector<4xf32>, tensor<4x8xf32>
  %2 = vector.transfer_write %w, %1[%zero, %i] : vector<4xf32>, tensor<4x8xf32>
  return %2 : tensor<4x8xf32>
}

func.func @write_into_slice(%t: tensor<8xf32>, %dest: tensor<?xf32>, %v: vector<8xf32>, %at: index, %n: index) -> tensor<?xf32> {
  %zero = arith.constant 0 : index
  %0 = vector.transfer_write %v, %t[%zero] : vector<8xf32>, tensor<8xf32>
  %1 = tensor.extract_slice %0[0] [%n] [1] : tensor<8xf32> to tensor<?xf32>
  %2 = tensor.insert_slice %1 into %dest[%at] [%n] [1] : tensor<?xf32> into tensor<?xf32>
  return %2 : tensor<?xf32>
}
