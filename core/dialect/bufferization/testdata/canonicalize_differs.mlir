func.func @written_buffer(%t: tensor<4xi8>, %i: index, %x: i8) -> i8 {
  %m = bufferization.to_buffer %t : tensor<4xi8> to memref<4xi8>
  %front = memref.subview %m[0] [2] [1] : memref<4xi8> to memref<2xi8, strided<[1]>>
  memref.store %x, %front[%i] : memref<2xi8, strided<[1]>>
  %0 = memref.load %m[%i] : memref<4xi8>
  return %0 : i8
}
func.func @written_buffer.want(%t: tensor<4xi8>, %i: index, %x: i8) -> i8 {
  %m = bufferization.to_buffer %t : tensor<4xi8> to memref<4xi8>
  %front = memref.subview %m[0] [2] [1] : memref<4xi8> to memref<2xi8, strided<[1]>>
  memref.store %x, %front[%i] : memref<2xi8, strided<[1]>>
  %0 = memref.load %m[%i] : memref<4xi8>
  return %0 : i8
}

// -----
func.func @memory_space(%n: index) -> tensor<?xi8> {
  %c2 = arith.constant 2 : index
  %0 = bufferization.alloc_tensor(%c2) size_hint=%n {memory_space = 3 : i64} : tensor<?xi8>
  return %0 : tensor<?xi8>
}
func.func @memory_space.want(%n: index) -> tensor<?xi8> {
  %0 = bufferization.alloc_tensor() size_hint=%n {memory_space = 3 : i64} : tensor<2xi8>
  %1 = tensor.cast %0 : tensor<2xi8> to tensor<?xi8>
  return %1 : tensor<?xi8>
}

// -----
func.func @source_freed_first(%m: memref<i8>, %c: i1) -> i8 {
  %0 = bufferization.clone %m : memref<i8> to memref<i8>
  scf.if %c {
    memref.dealloc %m : memref<i8>
  }
  %1 = memref.load %0[] : memref<i8>
  memref.dealloc %0 : memref<i8>
  return %1 : i8
}
func.func @source_freed_first.want(%m: memref<i8>, %c: i1) -> i8 {
  %0 = bufferization.clone %m : memref<i8> to memref<i8>
  scf.if %c {
    memref.dealloc %m : memref<i8>
  }
  %1 = memref.load %0[] : memref<i8>
  memref.dealloc %0 : memref<i8>
  return %1 : i8
}

// -----
func.func @unused_realloc(%m: memref<2xi8>, %c: i1) {
  %0 = memref.realloc %m : memref<2xi8> to memref<9xi8>
  bufferization.dealloc (%0 : memref<9xi8>) if (%c)
  return
}
func.func @unused_realloc.want(%m: memref<2xi8>, %c: i1) {
  %0 = memref.realloc %m : memref<2xi8> to memref<9xi8>
  bufferization.dealloc (%0 : memref<9xi8>) if (%c)
  return
}
