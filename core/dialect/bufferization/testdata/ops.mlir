// Tensors.

func.func @alloc_tensor() {
  %0 = bufferization.alloc_tensor() : tensor<3xf32>
  return
}

func.func @alloc_tensor_2(%i: index, %j: index) {
  %0 = bufferization.alloc_tensor(%i, %j) size_hint = %i {memory_space = 1 : i32} : tensor<?x?xf32>
  return
}

func.func @alloc_tensor_3(%a: tensor<?xf32>) {
  %0 = bufferization.alloc_tensor() copy(%a) : tensor<?xf32>
  return
}

func.func @alloc_tensor_4(%a: tensor<*xf32>, %i: index) {
  %0 = bufferization.alloc_tensor() copy(%a) size_hint = %i {note} : tensor<*xf32>
  return
}

func.func @dealloc_tensor(%a: tensor<*xf32>) {
  bufferization.dealloc_tensor %a : tensor<*xf32>
  return
}

// -----

// Conversions.

func.func @to_buffer(%a: tensor<3x?xf32>) {
  %0 = bufferization.to_buffer %a : tensor<3x?xf32> to memref<3x?xf32, strided<[?, ?], offset: ?>, 1>
  return
}

func.func @to_buffer_2(%a: tensor<*xf32>) {
  %0 = bufferization.to_buffer %a read_only : tensor<*xf32> to memref<*xf32>
  return
}

func.func @to_tensor(%a: memref<*xf32>) {
  %0 = bufferization.to_tensor %a : memref<*xf32> to tensor<*xf32>
  return
}

func.func @to_tensor_2(%a: memref<3xf32>) {
  %0 = bufferization.to_tensor %a restrict writable {note} : memref<3xf32> to tensor<3xf32, "enc">
  return
}

func.func @materialize_in_destination(%a: tensor<3xf32>, %b: tensor<?xf32>) {
  %0 = bufferization.materialize_in_destination %a in %b : (tensor<3xf32>, tensor<?xf32>) -> tensor<?xf32>
  return
}

func.func @materialize_in_destination_2(%a: tensor<3xf32>, %b: memref<3xf32>) {
  bufferization.materialize_in_destination %a in restrict writable %b : (tensor<3xf32>, memref<3xf32>) -> ()
  return
}

func.func @materialize_in_destination_3(%a: tensor<*xf32>, %b: memref<*xf32>) {
  bufferization.materialize_in_destination %a in writable %b : (tensor<*xf32>, memref<*xf32>) -> ()
  return
}

// -----

// Buffers.

func.func @clone(%a: memref<3xf32>) {
  %0 = bufferization.clone %a : memref<3xf32> to memref<?xf32>
  return
}

func.func @dealloc() {
  bufferization.dealloc
  return
}

func.func @dealloc_2(%a: memref<3xf32>, %b: memref<*xi8>, %p: i1) {
  bufferization.dealloc (%a, %b : memref<3xf32>, memref<*xi8>) if (%p, %p)
  return
}

func.func @dealloc_3(%a: memref<3xf32>) {
  %0 = bufferization.dealloc retain (%a : memref<3xf32>) {note}
  return
}

func.func @dealloc_4(%a: memref<3xf32>, %b: memref<?xf32>, %c: memref<i8>, %p: i1) {
  %0:2 = bufferization.dealloc (%a : memref<3xf32>) if (%p) retain (%b, %c : memref<?xf32>, memref<i8>)
  return
}

// -----

// Attributes.

func.func @alloc() {
  %0 = memref.alloc() {bufferization.manual_deallocation} : memref<3xf32>
  return
}

func.func @dealloc_5(%a: memref<3xf32>) {
  memref.dealloc %a {bufferization.manual_deallocation} : memref<3xf32>
  return
}

func.func @annotated(%a: tensor<3xf32> {bufferization.access = "read-write", bufferization.writable = true}) {
  return
}

func.func private @declared(tensor<3xf32> {bufferization.buffer_layout = strided<[2]>}) -> (i8 {bufferization.anything})

// -----

func.func @old_segment_sizes() {
  %t = bufferization.alloc_tensor() {operand_segment_sizes = array<i32: 0, 0, 0>} : tensor<4xf32>
  return
}
