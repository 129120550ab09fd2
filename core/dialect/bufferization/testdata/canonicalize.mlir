func.func @allocations(%t: tensor<?xi8>, %n: index) -> (tensor<?x?xi8>, index, index) {
  %c0 = arith.constant 0 : index
  %c6 = arith.constant 6 : index
  %0 = bufferization.alloc_tensor(%n, %c6) : tensor<?x?xi8>
  %1 = tensor.dim %0, %c0 : tensor<?x?xi8>
  %copy = bufferization.alloc_tensor() copy(%t) : tensor<?xi8>
  %2 = tensor.dim %copy, %c0 : tensor<?xi8>
  return %0, %1, %2 : tensor<?x?xi8>, index, index
}

// -----
func.func @of_tensor(%t: tensor<?xi8>, %sized: tensor<3xi8>, %i: index) -> (tensor<?xi8>, tensor<?xi8>, index, i8, memref<?xi8, 1>) {
  %m = bufferization.to_buffer %t : tensor<?xi8> to memref<?xi8>
  %0 = bufferization.to_tensor %m : memref<?xi8> to tensor<?xi8>
  %2 = memref.dim %m, %i : memref<?xi8>
  %3 = memref.load %m[%i] : memref<?xi8>
  "x.write"(%m) : (memref<?xi8>) -> ()
  %1 = bufferization.to_tensor %m : memref<?xi8> to tensor<?xi8>
  %open = tensor.cast %sized : tensor<3xi8> to tensor<?xi8>
  %4 = bufferization.to_buffer %open read_only : tensor<?xi8> to memref<?xi8, 1>
  return %0, %1, %2, %3, %4 : tensor<?xi8>, tensor<?xi8>, index, i8, memref<?xi8, 1>
}

// -----
func.func @unwritten(%t: tensor<4xi8>, %out: memref<4xi8>, %i: index) -> i8 {
  %m = bufferization.to_buffer %t : tensor<4xi8> to memref<4xi8>
  memref.copy %m, %out : memref<4xi8> to memref<4xi8>
  %0 = memref.load %m[%i] : memref<4xi8>
  return %0 : i8
}

// -----
func.func @of_buffer(%m: memref<?xi8, strided<[1], offset: ?>>, %i: index) {
  %t = bufferization.to_tensor %m : memref<?xi8, strided<[1], offset: ?>> to tensor<?xi8>
  %size = tensor.dim %t, %i : tensor<?xi8>
  %same = bufferization.to_buffer %t : tensor<?xi8> to memref<?xi8, strided<[1], offset: ?>>
  %cast = bufferization.to_buffer %t : tensor<?xi8> to memref<?xi8, strided<[?], offset: ?>>
  %copy = bufferization.to_buffer %t : tensor<?xi8> to memref<?xi8>
  "x.use"(%size, %same, %cast, %copy) : (index, memref<?xi8, strided<[1], offset: ?>>, memref<?xi8, strided<[?], offset: ?>>, memref<?xi8>) -> ()
  return
}

// -----
func.func @clones(%m: memref<3xi8>, %other: memref<3xi8>) -> (memref<?xi8>, memref<3xi8>) {
  %unused = bufferization.clone %m : memref<3xi8> to memref<3xi8>
  %brief = bufferization.clone %m : memref<3xi8> to memref<3xi8>
  "x.use"(%brief) : (memref<3xi8>) -> ()
  memref.dealloc %brief : memref<3xi8>
  %own = "x.make"() : () -> memref<3xi8>
  %open = memref.cast %own : memref<3xi8> to memref<?xi8>
  %moved = bufferization.clone %open : memref<?xi8> to memref<?xi8>
  memref.dealloc %own : memref<3xi8>
  %kept = bufferization.clone %m : memref<3xi8> to memref<3xi8>
  memref.dealloc %other : memref<3xi8>
  "x.use"(%kept) : (memref<3xi8>) -> ()
  memref.dealloc %kept : memref<3xi8>
  return %moved, %m : memref<?xi8>, memref<3xi8>
}

// -----
func.func @dealloc(%a: memref<i8>, %b: memref<i8>, %p: i1, %q: i1) -> (i1, i1, i1, i1) {
  %false = arith.constant false
  %0:3 = bufferization.dealloc (%a, %b, %a, %a : memref<i8>, memref<i8>, memref<i8>, memref<i8>) if (%p, %false, %p, %q) retain (%b, %a, %b : memref<i8>, memref<i8>, memref<i8>)
  %unused = memref.alloc() : memref<2xi8>
  %base, %offset, %size, %stride = memref.extract_strided_metadata %unused : memref<2xi8> -> memref<i8>, index, index, index
  %1 = bufferization.dealloc (%base : memref<i8>) if (%p) retain (%a : memref<i8>)
  return %0#0, %0#1, %0#2, %1 : i1, i1, i1, i1
}
