func.func @f(%b: memref<8xi8, strided<[2]>>, %i: index) {
  // expected-error @+1 {{most minor memref dim must have unit stride}}
  vector.load %b[%i] : memref<8xi8, strided<[2]>>, vector<[1]xi8>
  return
}

// -----

func.func @f(%b: memref<8xi8>, %i: index) {
  // expected-error @+1 {{memref has lower rank than the}}
  vector.load %b[%i] : memref<8xi8>, vector<1x3xi8>
  return
}

// -----

func.func @f(%b: memref<8xvector<3xf32>>, %i: index) {
  // expected-error @+1 {{base memref and result vector types should match}}
  vector.load %b[%i] : memref<8xvector<3xf32>>, vector<2xf32>
  return
}

// -----

func.func @f(%b: memref<8xi8>, %i: index) {
  // expected-error @+1 {{base and result element types should match}}
  vector.load %b[%i] : memref<8xi8>, vector<3xf32>
  return
}

// -----

func.func @f(%b: memref<8xi8>) {
  // expected-error @+1 {{requires 1 indices}}
  vector.load %b[] : memref<8xi8>, vector<3xi8>
  return
}

// -----

func.func @f(%v: vector<[1]xi8>, %b: memref<8xi8, strided<[2]>>, %i: index) {
  // expected-error @+1 {{most minor memref dim must have unit stride}}
  vector.store %v, %b[%i] : memref<8xi8, strided<[2]>>, vector<[1]xi8>
  return
}

// -----

func.func @f(%v: vector<1x3xi8>, %b: memref<8xi8>, %i: index) {
  // expected-error @+1 {{memref has lower rank than the}}
  vector.store %v, %b[%i] : memref<8xi8>, vector<1x3xi8>
  return
}

// -----

func.func @f(%v: vector<2xf32>, %b: memref<8xvector<3xf32>>, %i: index) {
  // expected-error @+1 {{base memref and valueToStore vector types should match}}
  vector.store %v, %b[%i] : memref<8xvector<3xf32>>, vector<2xf32>
  return
}

// -----

func.func @f(%v: vector<3xf32>, %b: memref<8xi8>, %i: index) {
  // expected-error @+1 {{base and valueToStore element type should match}}
  vector.store %v, %b[%i] : memref<8xi8>, vector<3xf32>
  return
}

// -----

func.func @f(%v: vector<3xi8>, %b: memref<8xi8>) {
  // expected-error @+1 {{requires 1 indices}}
  vector.store %v, %b[] : memref<8xi8>, vector<3xi8>
  return
}

// -----

func.func @f(%b: memref<8xi8>, %m: vector<3xi1>, %v: vector<3xf32>, %i: index) {
  // expected-error @+1 {{base and result element type should match}}
  vector.maskedload %b[%i], %m, %v : memref<8xi8>, vector<3xi1>, vector<3xf32> into vector<3xf32>
  return
}

// -----

func.func @f(%b: memref<8xi8>, %m: vector<3xi1>, %v: vector<3xi8>, %i: index) {
  // expected-error @+1 {{requires 1 indices}}
  vector.maskedload %b[%i, %i], %m, %v : memref<8xi8>, vector<3xi1>, vector<3xi8> into vector<3xi8>
  return
}

// -----

func.func @f(%b: memref<8xi8>, %m: vector<2xi1>, %v: vector<3xi8>, %i: index) {
  // expected-error @+1 {{expected result shape to match mask shape}}
  vector.maskedload %b[%i], %m, %v : memref<8xi8>, vector<2xi1>, vector<3xi8> into vector<3xi8>
  return
}

// -----

func.func @f(%b: memref<8xi8>, %m: vector<3xi1>, %v: vector<2xi8>, %i: index) {
  // expected-error @+1 {{expected pass_thru of same type as result type}}
  vector.maskedload %b[%i], %m, %v : memref<8xi8>, vector<3xi1>, vector<2xi8> into vector<3xi8>
  return
}

// -----

func.func @f(%b: memref<8xi8>, %m: vector<3xi1>, %v: vector<3xf32>, %i: index) {
  // expected-error @+1 {{base and valueToStore element type should match}}
  vector.maskedstore %b[%i], %m, %v : memref<8xi8>, vector<3xi1>, vector<3xf32>
  return
}

// -----

func.func @f(%b: memref<8xi8>, %m: vector<3xi1>, %v: vector<3xi8>, %i: index) {
  // expected-error @+1 {{requires 1 indices}}
  vector.maskedstore %b[%i, %i], %m, %v : memref<8xi8>, vector<3xi1>, vector<3xi8>
  return
}

// -----

func.func @f(%b: memref<8xi8>, %m: vector<2xi1>, %v: vector<3xi8>, %i: index) {
  // expected-error @+1 {{expected valueToStore shape to match mask shape}}
  vector.maskedstore %b[%i], %m, %v : memref<8xi8>, vector<2xi1>, vector<3xi8>
  return
}

// -----

func.func @f(%b: memref<8xi8>, %m: vector<3xi1>, %v: vector<3xf32>, %i: index) {
  // expected-error @+1 {{base and result element type should match}}
  vector.expandload %b[%i], %m, %v : memref<8xi8>, vector<3xi1>, vector<3xf32> into vector<3xf32>
  return
}

// -----

func.func @f(%b: memref<8xi8>, %m: vector<3xi1>, %v: vector<3xi8>, %i: index) {
  // expected-error @+1 {{requires 1 indices}}
  vector.expandload %b[%i, %i], %m, %v : memref<8xi8>, vector<3xi1>, vector<3xi8> into vector<3xi8>
  return
}

// -----

func.func @f(%b: memref<8xi8>, %m: vector<2xi1>, %v: vector<3xi8>, %i: index) {
  // expected-error @+1 {{expected result dim to match mask dim}}
  vector.expandload %b[%i], %m, %v : memref<8xi8>, vector<2xi1>, vector<3xi8> into vector<3xi8>
  return
}

// -----

func.func @f(%b: memref<8xi8>, %m: vector<3xi1>, %v: vector<2xi8>, %i: index) {
  // expected-error @+1 {{expected pass_thru of same type as result type}}
  vector.expandload %b[%i], %m, %v : memref<8xi8>, vector<3xi1>, vector<2xi8> into vector<3xi8>
  return
}

// -----

func.func @f(%b: memref<8xi8>, %m: vector<3xi1>, %v: vector<3xf32>, %i: index) {
  // expected-error @+1 {{base and valueToStore element type should match}}
  vector.compressstore %b[%i], %m, %v : memref<8xi8>, vector<3xi1>, vector<3xf32>
  return
}

// -----

func.func @f(%b: memref<8xi8>, %m: vector<3xi1>, %v: vector<3xi8>, %i: index) {
  // expected-error @+1 {{requires 1 indices}}
  vector.compressstore %b[%i, %i], %m, %v : memref<8xi8>, vector<3xi1>, vector<3xi8>
  return
}

// -----

func.func @f(%b: memref<8xi8>, %m: vector<2xi1>, %v: vector<3xi8>, %i: index) {
  // expected-error @+1 {{expected valueToStore dim to match mask dim}}
  vector.compressstore %b[%i], %m, %v : memref<8xi8>, vector<2xi1>, vector<3xi8>
  return
}

// -----

func.func @f(%b: memref<8xi8>, %x: vector<3xindex>, %m: vector<3xi1>, %v: vector<3xf32>, %i: index) {
  // expected-error @+1 {{base and result element type should match}}
  vector.gather %b[%i] [%x], %m, %v : memref<8xi8>, vector<3xindex>, vector<3xi1>, vector<3xf32> into vector<3xf32>
  return
}

// -----

func.func @f(%b: memref<8xi8>, %x: vector<3xindex>, %m: vector<3xi1>, %v: vector<3xi8>, %i: index) {
  // expected-error @+1 {{requires 1 indices}}
  vector.gather %b[%i, %i] [%x], %m, %v : memref<8xi8>, vector<3xindex>, vector<3xi1>, vector<3xi8> into vector<3xi8>
  return
}

// -----

func.func @f(%b: memref<8xi8>, %x: vector<3xindex>, %m: vector<2xi1>, %v: vector<3xi8>, %i: index) {
  // expected-error @+1 {{expected result dim to match mask dim}}
  vector.gather %b[%i] [%x], %m, %v : memref<8xi8>, vector<3xindex>, vector<2xi1>, vector<3xi8> into vector<3xi8>
  return
}

// -----

func.func @f(%b: memref<8xi8>, %x: vector<3xindex>, %m: vector<3xi1>, %v: vector<2xi8>, %i: index) {
  // expected-error @+1 {{expected pass_thru of same type as result type}}
  vector.gather %b[%i] [%x], %m, %v : memref<8xi8>, vector<3xindex>, vector<3xi1>, vector<2xi8> into vector<3xi8>
  return
}

// -----

func.func @f(%b: tensor<*xi8>, %x: vector<3xindex>, %m: vector<3xi1>, %v: vector<3xi8>, %i: index) {
  // expected-error @+1 {{requires base to be a memref or ranked tensor type}}
  vector.gather %b[%i] [%x], %m, %v : tensor<*xi8>, vector<3xindex>, vector<3xi1>, vector<3xi8> into vector<3xi8>
  return
}

// -----

func.func @f(%b: memref<8xi8>, %x: vector<3x1xi8>, %m: vector<3xi1>, %v: vector<3xi8>, %i: index) {
  // expected-error @+1 {{expected result dim to match indices dim}}
  vector.gather %b[%i] [%x], %m, %v : memref<8xi8>, vector<3x1xi8>, vector<3xi1>, vector<3xi8> into vector<3xi8>
  return
}

// -----

func.func @f(%b: memref<8xi8>, %x: vector<3xindex>, %m: vector<3xi1>, %v: vector<3xf32>, %i: index) {
  // expected-error @+1 {{base and valueToStore element type should match}}
  vector.scatter %b[%i] [%x], %m, %v : memref<8xi8>, vector<3xindex>, vector<3xi1>, vector<3xf32>
  return
}

// -----

func.func @f(%b: memref<8xi8>, %x: vector<3xindex>, %m: vector<3xi1>, %v: vector<3xi8>, %i: index) {
  // expected-error @+1 {{requires 1 indices}}
  vector.scatter %b[%i, %i] [%x], %m, %v : memref<8xi8>, vector<3xindex>, vector<3xi1>, vector<3xi8>
  return
}

// -----

func.func @f(%b: memref<8xi8>, %x: vector<3xindex>, %m: vector<2xi1>, %v: vector<3xi8>, %i: index) {
  // expected-error @+1 {{expected valueToStore dim to match mask dim}}
  vector.scatter %b[%i] [%x], %m, %v : memref<8xi8>, vector<3xindex>, vector<2xi1>, vector<3xi8>
  return
}

// -----

func.func @f(%b: tensor<*xi8>, %x: vector<3xindex>, %m: vector<3xi1>, %v: vector<3xi8>, %i: index) {
  // expected-error @+1 {{requires base to be a memref or ranked tensor type}}
  vector.scatter %b[%i] [%x], %m, %v : tensor<*xi8>, vector<3xindex>, vector<3xi1>, vector<3xi8>
  return
}

// -----

func.func @f(%b: memref<8xi8>, %x: vector<3x1xi8>, %m: vector<3xi1>, %v: vector<3xi8>, %i: index) {
  // expected-error @+1 {{expected valueToStore dim to match indices dim}}
  vector.scatter %b[%i] [%x], %m, %v : memref<8xi8>, vector<3x1xi8>, vector<3xi1>, vector<3xi8>
  return
}

// -----

func.func @f(%v0: memref<8x8xf32>, %v1: index, %v2: f32) {
  // expected-error @+1 {{requires 2 indices}}
  "vector.transfer_read"(%v0, %v1, %v2) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = affine_map<(i, j) -> (j)>}> : (memref<8x8xf32>, index, f32) -> vector<3xf32>
  return
}

// -----

func.func @f(%v0: vector<3xf32>, %v1: memref<8x8xf32>, %v2: index, %v3: index, %v4: index) {
  // expected-error @+1 {{requires 2 indices}}
  "vector.transfer_write"(%v0, %v1, %v2, %v3, %v4) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 3, 0>, permutation_map = affine_map<(i, j) -> (j)>}> : (vector<3xf32>, memref<8x8xf32>, index, index, index) -> ()
  return
}

// -----

func.func @f(%b: memref<8xf32>, %s: f32, %i: index) {
  // expected-error @+1 {{masked attribute has been removed}}
  vector.transfer_read %b[%i], %s {masked} : memref<8xf32>, vector<3xf32>
  return
}

// -----

func.func @f(%v0: vector<8x8xf32>, %v1: index, %v2: index, %v3: f32) {
  // expected-error @+1 {{requires source to be a memref or ranked tensor type}}
  "vector.transfer_read"(%v0, %v1, %v2, %v3) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 2, 1, 0>, permutation_map = affine_map<(i, j) -> (j)>}> : (vector<8x8xf32>, index, index, f32) -> vector<3xf32>
  return
}

// -----

func.func @f(%v0: vector<2x2xf32>, %v1: memref<8xvector<3xf32>>, %v2: index) {
  // expected-error @+1 {{bitwidth of the minor 1-D vector of the source}}
  "vector.transfer_write"(%v0, %v1, %v2) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = affine_map<(i) -> (i)>}> : (vector<2x2xf32>, memref<8xvector<3xf32>>, index) -> ()
  return
}

// -----

func.func @f(%v0: memref<8x8xf32>, %v1: index, %v2: index, %v3: f32) {
  // expected-error @+1 {{bitwidth of the source element type}}
  "vector.transfer_read"(%v0, %v1, %v2, %v3) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 2, 1, 0>, permutation_map = affine_map<(i, j) -> (j)>}> : (memref<8x8xf32>, index, index, f32) -> vector<3xi8>
  return
}

// -----

func.func @f(%v0: vector<3xf32>, %v1: memref<8x8xcomplex<f32>>, %v2: index, %v3: index) {
  // expected-error @+1 {{bitwidth of the source element type}}
  "vector.transfer_write"(%v0, %v1, %v2, %v3) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 2, 0>, permutation_map = affine_map<(i, j) -> (j)>}> : (vector<3xf32>, memref<8x8xcomplex<f32>>, index, index) -> ()
  return
}

// -----

func.func @f(%v0: vector<3xf32>, %v1: memref<8xvector<1x3xf32>>, %v2: index) {
  // expected-error @+1 {{requires source vector element and vector result ranks to match.}}
  "vector.transfer_write"(%v0, %v1, %v2) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = affine_map<(i) -> (i)>}> : (vector<3xf32>, memref<8xvector<1x3xf32>>, index) -> ()
  return
}

// -----

func.func @f(%v0: vector<3xf32>, %v1: memref<8xvector<3xf32>>, %v2: index) {
  // expected-error @+1 {{result dims of the same rank as the vector type}}
  "vector.transfer_write"(%v0, %v1, %v2) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = affine_map<(i) -> (i)>}> : (vector<3xf32>, memref<8xvector<3xf32>>, index) -> ()
  return
}

// -----

func.func @f(%v0: memref<8x8xf32>, %v1: index, %v2: index, %v3: f32) {
  // expected-error @+1 {{result dims of the same rank as the vector type}}
  "vector.transfer_read"(%v0, %v1, %v2, %v3) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 2, 1, 0>, permutation_map = affine_map<(i, j) -> (i, j)>}> : (memref<8x8xf32>, index, index, f32) -> vector<3xf32>
  return
}

// -----

func.func @f(%v0: memref<8xvector<3xf32>>, %v1: index, %v2: vector<3xf32>, %v3: vector<2xi1>) {
  // expected-error @+1 {{does not support masks with vector element type}}
  "vector.transfer_read"(%v0, %v1, %v2, %v3) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 1>, permutation_map = affine_map<(i) -> (i)>}> : (memref<8xvector<3xf32>>, index, vector<3xf32>, vector<2xi1>) -> vector<2x3xf32>
  return
}

// -----

func.func @f(%v0: memref<8x8xf32>, %v1: index, %v2: index, %v3: f32) {
  // expected-error @+1 {{requires permutation_map without symbols}}
  "vector.transfer_read"(%v0, %v1, %v2, %v3) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 2, 1, 0>, permutation_map = affine_map<(i, j)[s] -> (j)>}> : (memref<8x8xf32>, index, index, f32) -> vector<3xf32>
  return
}

// -----

func.func @f(%v0: memref<8x8xf32>, %v1: index, %v2: index, %v3: f32) {
  // expected-error @+1 {{input dims of the same rank as the source type}}
  "vector.transfer_read"(%v0, %v1, %v2, %v3) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 2, 1, 0>, permutation_map = affine_map<(i) -> (i)>}> : (memref<8x8xf32>, index, index, f32) -> vector<3xf32>
  return
}

// -----

func.func @f(%v0: memref<8x8xf32>, %v1: index, %v2: index, %v3: f32, %v4: vector<2xi1>) {
  // expected-error @+1 {{inferred mask type ('vector<3xi1>') and mask operand type ('vector<2xi1>') don't match}}
  "vector.transfer_read"(%v0, %v1, %v2, %v3, %v4) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 2, 1, 1>, permutation_map = affine_map<(i, j) -> (j)>}> : (memref<8x8xf32>, index, index, f32, vector<2xi1>) -> vector<3xf32>
  return
}

// -----

func.func @f(%v0: memref<8x8xf32>, %v1: index, %v2: index, %v3: f32) {
  // expected-error @+1 {{results: affine_map<(d0, d1) -> (d1)> vs inBounds of size: 2}}
  "vector.transfer_read"(%v0, %v1, %v2, %v3) <{in_bounds = [true, true], operandSegmentSizes = array<i32: 1, 2, 1, 0>, permutation_map = affine_map<(i, j) -> (j)>}> : (memref<8x8xf32>, index, index, f32) -> vector<3xf32>
  return
}

// -----

func.func @f(%v0: memref<8xvector<3xf32>>, %v1: index, %v2: f32) {
  // expected-error @+1 {{requires source element type and padding type to match.}}
  "vector.transfer_read"(%v0, %v1, %v2) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = affine_map<(i) -> (i)>}> : (memref<8xvector<3xf32>>, index, f32) -> vector<2x3xf32>
  return
}

// -----

func.func @f(%v0: memref<8x8xf32>, %v1: index, %v2: index, %v3: vector<3xf32>) {
  // expected-error @+1 {{requires valid padding vector elemental type}}
  "vector.transfer_read"(%v0, %v1, %v2, %v3) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 2, 1, 0>, permutation_map = affine_map<(i, j) -> (j)>}> : (memref<8x8xf32>, index, index, vector<3xf32>) -> vector<3xf32>
  return
}

// -----

func.func @f(%v0: memref<8x8xf32>, %v1: index, %v2: index, %v3: i32) {
  // expected-error @+1 {{requires formal padding and source of the same elemental type}}
  "vector.transfer_read"(%v0, %v1, %v2, %v3) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 2, 1, 0>, permutation_map = affine_map<(i, j) -> (j)>}> : (memref<8x8xf32>, index, index, i32) -> vector<3xf32>
  return
}

// -----

func.func @f(%v0: memref<8x8xf32>, %v1: index, %v2: index, %v3: f32) {
  // expected-error @+1 {{requires a projected permutation_map}}
  "vector.transfer_read"(%v0, %v1, %v2, %v3) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 2, 1, 0>, permutation_map = affine_map<(i, j) -> (i + j)>}> : (memref<8x8xf32>, index, index, f32) -> vector<3xf32>
  return
}

// -----

func.func @f(%v0: vector<3xf32>, %v1: memref<8x8xf32>, %v2: index, %v3: index) {
  // expected-error @+1 {{requires a projected permutation_map}}
  "vector.transfer_write"(%v0, %v1, %v2, %v3) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 2, 0>, permutation_map = affine_map<(i, j) -> (2)>}> : (vector<3xf32>, memref<8x8xf32>, index, index) -> ()
  return
}

// -----

func.func @f(%v0: memref<8x8xf32>, %v1: index, %v2: index, %v3: f32) {
  // expected-error @+1 {{found one dim used more than once}}
  "vector.transfer_read"(%v0, %v1, %v2, %v3) <{in_bounds = [true, true], operandSegmentSizes = array<i32: 1, 2, 1, 0>, permutation_map = affine_map<(i, j) -> (j, j)>}> : (memref<8x8xf32>, index, index, f32) -> vector<2x3xf32>
  return
}

// -----

func.func @f(%v0: vector<3xf32>, %v1: memref<8x8xf32>, %v2: index, %v3: index) {
  // expected-error @+1 {{should not have broadcast dimensions}}
  "vector.transfer_write"(%v0, %v1, %v2, %v3) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 2, 0>, permutation_map = affine_map<(i, j) -> (0)>}> : (vector<3xf32>, memref<8x8xf32>, index, index) -> ()
  return
}
