func.func @f(%a: vector<3xf32>) {
  // expected-error @+1 {{invalid kind of attribute specified}}
  vector.contract [] %a, %a, %a : vector<3xf32>, vector<3xf32> into f32
  return
}

// -----

func.func @f(%a: vector<3xf32>, %b: vector<3xf32>, %c: f32) {
  // expected-error @+1 {{expected "iterator_types" array attribute}}
  vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = 1} %a, %b, %c : vector<3xf32>, vector<3xf32> into f32
  return
}

// -----

func.func @f(%a: vector<3xf32>, %b: vector<3xf32>, %c: f32) {
  // expected-error @+1 {{unexpected iterator_type (window)}}
  vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["window"]} %a, %b, %c : vector<3xf32>, vector<3xf32> into f32
  return
}

// -----

func.func @f(%a: vector<3xf32>, %b: vector<3xf32>, %c: f32) {
  // expected-error @+1 {{attribute 'note' occurs more than once}}
  vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"], note} %a, %b, %c {note} : vector<3xf32>, vector<3xf32> into f32
  return
}

// -----

func.func @f(%a: vector<3xf32>, %b: vector<3xf32>, %c: f32) {
  // expected-error @+1 {{expected zero or exactly 2 vector mask operands}}
  vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"]} %a, %b, %c, %a : vector<3xf32>, vector<3xf32> into f32
  return
}

// -----

func.func @f(%a: vector<3xf32>, %b: vector<3xf32>, %c: f32, %m: vector<3xi1>) {
  // expected-error @+1 {{expected 3 operands, but found 5}}
  vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"]} %a, %b, %c, %m, %m : vector<3xf32>, vector<3xf32> into f32
  return
}

// -----

func.func @f(%a: vector<3xf32>) {
  // expected-error @+1 {{expected at least 2 operands}}
  vector.outerproduct %a : vector<3xf32>, f32
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @+1 {{expected vector type for operand #1}}
  vector.outerproduct %a, %a : f32, f32
  return
}

// -----

func.func @f(%m: vector<3xi1>) {
  // expected-error @+1 {{expects a result if passthru operand is provided}}
  vector.mask %m, %m { } : vector<3xi1>
  return
}

// -----

func.func @f(%b: memref<8xf32>, %s: f32, %i: index) {
  // expected-error @+1 {{requires two types}}
  vector.transfer_read %b[%i], %s : memref<8xf32>
  return
}

// -----

func.func @f(%b: memref<*xf32>, %s: f32, %i: index) {
  // expected-error @+1 {{requires memref or ranked tensor type}}
  vector.transfer_read %b[%i], %s : memref<*xf32>, vector<3xf32>
  return
}

// -----

func.func @f(%b: memref<8xf32>, %s: f32, %i: index) {
  // expected-error @+1 {{requires vector type}}
  vector.transfer_read %b[%i], %s : memref<8xf32>, tensor<3xf32>
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @+1 {{requires vector type}}
  vector.transfer_write %a, %a[] : f32, f32
  return
}

// -----

func.func @f(%a: vector<3xf32>) {
  // expected-error @+1 {{requires memref or ranked tensor type}}
  vector.transfer_write %a, %a[] : vector<3xf32>, vector<3xf32>
  return
}

// -----

func.func @f(%b: memref<8xf32>, %s: f32, %i: index) {
  // expected-error @+1 {{expected a custom permutation_map when rank(source) != rank(destination)}}
  vector.transfer_read %b[%i], %s : memref<8xf32>, vector<2x3xf32>
  return
}

// -----

func.func @f(%a: vector<3xf32>, %b: memref<8xvector<3xf32>>, %i: index) {
  // expected-error @+1 {{does not support masks with vector element type}}
  vector.transfer_write %a, %b[%i], %a : vector<3xf32>, memref<8xvector<3xf32>>
  return
}

// -----

func.func @f(%b: memref<8xf32>, %s: f32, %i: index) {
  // expected-error @+1 {{expected the same rank for the vector and the results of the permutation map}}
  vector.transfer_read %b[%i], %s, %s {permutation_map = affine_map<(i) -> ()>} : memref<8xf32>, vector<3xf32>
  return
}

// -----

func.func @f(%m: memref<8xf32>, %i: index, %x: f32) {
  // expected-error @below {{attribute 'operandSegmentSizes' occurs more than once in the attribute list}}
  %v = vector.transfer_read %m[%i], %x {operandSegmentSizes = array<i32: 1, 1, 1, 0>} : memref<8xf32>, vector<4xf32>
  return
}
