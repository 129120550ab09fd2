func.func @f() {
  // expected-error @+1 {{incorrect number of dynamic sizes, has 0, expected 1}}
  %0 = bufferization.alloc_tensor() : tensor<?xf32>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{invalid kind of type specified}}
  %0 = bufferization.alloc_tensor() : memref<3xf32>
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @+1 {{expected '='}}
  %0 = bufferization.alloc_tensor() size_hint %i : tensor<3xf32>
  return
}

// -----

func.func @f(%a: tensor<?xf32>, %i: index) {
  // expected-error @+1 {{dynamic sizes not needed when copying a tensor}}
  %0 = bufferization.alloc_tensor(%i) copy(%a) : tensor<?xf32>
  return
}

// -----

func.func @f(%a: tensor<3xf32>) {
  // expected-error @+1 {{expected that `copy` and return type match}}
  %0 = "bufferization.alloc_tensor"(%a) <{operandSegmentSizes = array<i32: 0, 1, 0>}> : (tensor<3xf32>) -> tensor<?xf32>
  return
}

// -----

func.func @f(%a: tensor<3xf32>) {
  // expected-error @+2 {{shapes do not match}}
  // expected-error @+1 {{failed to verify that specified tensor and buffer types match}}
  %0 = bufferization.to_buffer %a : tensor<3xf32> to memref<?xf32>
  return
}

// -----

func.func @f(%a: memref<3xf32>) {
  // expected-error @+2 {{element types do not match}}
  // expected-error @+1 {{failed to verify that specified tensor and buffer types match}}
  %0 = bufferization.to_tensor %a : memref<3xf32> to tensor<3xi32>
  return
}

// -----

func.func @f(%a: memref<3xf32>, %p: i1) {
  // expected-error @+1 {{must have the same number of conditions as memrefs to deallocate}}
  bufferization.dealloc (%a : memref<3xf32>) if (%p, %p)
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{must have the same number of updated conditions (results) as retained operands}}
  %0 = "bufferization.dealloc"() <{operandSegmentSizes = array<i32: 0, 0, 0>}> : () -> i1
  return
}

// -----

func.func @f(%a: tensor<3xf32>, %b: vector<3xf32>) {
  // expected-error @+1 {{'dest' must be a tensor or a memref}}
  bufferization.materialize_in_destination %a in %b : (tensor<3xf32>, vector<3xf32>) -> ()
  return
}

// -----

func.func @f(%a: tensor<3xf32>, %b: tensor<3xf32>) {
  // expected-error @+1 {{tensor 'dest' implies exactly one tensor result}}
  bufferization.materialize_in_destination %a in %b : (tensor<3xf32>, tensor<3xf32>) -> ()
  return
}

// -----

func.func @f(%a: tensor<3xf32>, %b: tensor<3xf32>) {
  // expected-error @+1 {{result and 'dest' types must match}}
  %0 = bufferization.materialize_in_destination %a in %b : (tensor<3xf32>, tensor<3xf32>) -> tensor<?xf32>
  return
}

// -----

func.func @f(%a: tensor<3xf32>, %b: memref<3xf32>) {
  // expected-error @+1 {{memref 'dest' implies zero results}}
  %0 = bufferization.materialize_in_destination %a in writable %b : (tensor<3xf32>, memref<3xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%a: tensor<3xf32>, %b: tensor<3xf32>) {
  // expected-error @+1 {{'restrict' is valid only for memref destinations}}
  %0 = bufferization.materialize_in_destination %a in restrict %b : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%a: tensor<3xf32>, %b: tensor<3xf32>) {
  // expected-error @+1 {{'writable' must be specified if and only if the destination is of memref type}}
  %0 = bufferization.materialize_in_destination %a in writable %b : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @f(%a: tensor<3xf32>, %b: memref<3xf32>) {
  // expected-error @+1 {{'writable' must be specified if and only if the destination is of memref type}}
  bufferization.materialize_in_destination %a in %b : (tensor<3xf32>, memref<3xf32>) -> ()
  return
}

// -----

func.func @f(%a: tensor<3xf32>, %b: memref<*xf32>) {
  // expected-error @+1 {{source/destination shapes are incompatible}}
  bufferization.materialize_in_destination %a in writable %b : (tensor<3xf32>, memref<*xf32>) -> ()
  return
}

// -----

func.func @f(%a: tensor<3xf32>, %b: memref<3x1xf32>) {
  // expected-error @+1 {{rank mismatch between source and destination shape}}
  bufferization.materialize_in_destination %a in writable %b : (tensor<3xf32>, memref<3x1xf32>) -> ()
  return
}

// -----

func.func @f(%a: tensor<3xf32>, %b: memref<5xf32>) {
  // expected-error @+1 {{source/destination shapes are incompatible}}
  bufferization.materialize_in_destination %a in writable %b : (tensor<3xf32>, memref<5xf32>) -> ()
  return
}

// -----

func.func @f(%a: memref<f32>) {
  // expected-error @+1 {{attribute 'bufferization.manual_deallocation' can be used only on ops that have an allocation and/or free side effect}}
  %0 = memref.load %a[] {bufferization.manual_deallocation} : memref<f32>
  return
}

// -----

func.func @f(%a: memref<f32>) {
  // expected-error @+1 {{attribute '"bufferization.access"' not supported as an op attribute by the bufferization dialect}}
  %0 = memref.load %a[] {bufferization.access = "read"} : memref<f32>
  return
}

// -----

// expected-error @+1 {{'bufferization.writable' is expected to be a boolean attribute}}
func.func @f(%a: tensor<3xf32> {bufferization.writable = 1}) {
  return
}

// -----

// expected-error @+1 {{'bufferization.writable' is invalid on external functions}}
func.func private @f(tensor<3xf32> {bufferization.writable = false})

// -----

// expected-error @+1 {{'bufferization.access' is expected to be a string attribute}}
func.func private @f(tensor<3xf32> {bufferization.access = 1})

// -----

// expected-error @+1 {{invalid value for 'bufferization.access'}}
func.func private @f(tensor<3xf32> {bufferization.access = "append"})

// -----

// expected-error @+1 {{'bufferization.buffer_layout' is expected to be a memref layout attribute}}
func.func private @f(tensor<3xf32> {bufferization.buffer_layout = "dense"})

// -----

// expected-error @+1 {{attribute 'bufferization.buffer_layout' not supported as a region arg attribute by the bufferization dialect}}
func.func private @f(tensor<3xf32> {bufferization.other})

// -----

func.func @f(%a: tensor<3xf32>) {
  // expected-error @+1 {{invalid kind of type specified}}
  %0 = bufferization.to_tensor %a : tensor<3xf32> to tensor<3xf32>
  return
}
