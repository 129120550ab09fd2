// mlir-opt crashes, reads out of bounds or runs out of memory.
func.func @f(%a: vector<3xf32>, %b: vector<3xf32>, %c: f32) {
  // expected-error @+1 {{requires two types}}
  vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"]} %a, %b, %c : vector<3xf32> into f32
  return
}

// -----

// mlir-opt crashes, reads out of bounds or runs out of memory.
func.func @f(%a: vector<3xf32>, %b: vector<3xf32>, %c: f32) {
  // expected-error @+1 {{unexpected iterator_type (unit)}}
  vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = [unit]} %a, %b, %c : vector<3xf32>, vector<3xf32> into f32
  return
}

// -----

// mlir-opt crashes, reads out of bounds or runs out of memory.
func.func @f(%a: vector<3xf32>, %b: vector<3xf32>, %c: f32) {
  // expected-error @+1 {{expected indexing map 2 to be an affine map}}
  vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, unit], iterator_types = ["reduction"]} %a, %b, %c : vector<3xf32>, vector<3xf32> into f32
  return
}

// -----

// mlir-opt crashes, reads out of bounds or runs out of memory.
func.func @f(%a: vector<3xf32>, %b: vector<f32>) {
  // expected-error @+1 {{expected 1-d vector for operand #2}}
  vector.outerproduct %a, %b : vector<3xf32>, vector<f32>
  return
}

// -----

// mlir-opt crashes, reads out of bounds or runs out of memory.
func.func @f(%b: memref<8xf32>, %s: f32, %i: index) {
  // expected-error @+1 {{expected permutation_map to be an affine map, but got unit}}
  vector.transfer_read %b[%i], %s {permutation_map} : memref<8xf32>, vector<3xf32>
  return
}

// -----

// mlir-opt crashes, reads out of bounds or runs out of memory.
func.func @f(%b: memref<8xf32>, %s: f32, %m: vector<3xi1>, %i: index) {
  // expected-error @+1 {{requires a projected permutation_map}}
  vector.transfer_read %b[%i], %s, %m {permutation_map = affine_map<(i) -> (i + 1)>} : memref<8xf32>, vector<3xf32>
  return
}

// -----

// mlir-opt crashes, reads out of bounds or runs out of memory.
func.func @f(%v0: vector<3xf32>, %v1: memref<8x8xi0>, %v2: index, %v3: index) {
  // expected-error @+1 {{bitwidth of the source element type}}
  "vector.transfer_write"(%v0, %v1, %v2, %v3) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 2, 0>, permutation_map = affine_map<(i, j) -> (j)>}> : (vector<3xf32>, memref<8x8xi0>, index, index) -> ()
  return
}

// -----

// mlir-opt crashes, reads out of bounds or runs out of memory.
func.func @f(%v0: f32, %v1: vector<3xf32>) {
  // expected-error @+1 {{mismatch between dynamic and static positions}}
  "vector.insert"(%v0, %v1) <{static_position = array<i64: -9223372036854775808>}> : (f32, vector<3xf32>) -> vector<3xf32>
  return
}

// -----

// mlir-opt crashes, reads out of bounds or runs out of memory.
func.func @f(%a: vector<65536x65536xi1>) {
  // expected-error @+1 {{has more than 4194304 elements}}
  vector.to_elements %a : vector<65536x65536xi1>
  return
}

// -----

// mlir-opt prints several results like this but cannot read them.
module {
  func.func @results(%arg0: vector<3xi1>, %arg1: f32) {
    %0:2 = vector.mask %arg0 { vector.yield %arg1, %arg1 : f32, f32 } : vector<3xi1> -> f32, f32
    return
  }
}

// -----

// Without an accumulator, mlir-opt prints no attributes.
module {
  func.func @f(%arg0: vector<2xf32>) {
    %0 = vector.outerproduct %arg0, %arg0 {kind = #vector.kind<add>, note} : vector<2xf32>, vector<2xf32>
    return
  }
}
