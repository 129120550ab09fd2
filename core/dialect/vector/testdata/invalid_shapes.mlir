func.func @f(%a: vector<2x3xi8>) {
  // expected-error @+1 {{dimension size mismatch at: 0}}
  vector.bitcast %a : vector<2x3xi8> to vector<3x3xi8>
  return
}

// -----

func.func @f(%a: vector<i8>) {
  // expected-error @+1 {{bitwidth of the 0-D vector element types must be equal}}
  vector.bitcast %a : vector<i8> to vector<f16>
  return
}

// -----

func.func @f(%a: vector<3xi8>) {
  // expected-error @+1 {{bitwidth of the minor 1-D vectors must be equal}}
  vector.bitcast %a : vector<3xi8> to vector<2xf16>
  return
}

// -----

func.func @f(%a: tensor<3xi8>) {
  // expected-error @+1 {{source type is not a vector}}
  vector.broadcast %a : tensor<3xi8> to vector<3xi8>
  return
}

// -----

func.func @f(%a: vector<1x3xi8>) {
  // expected-error @+1 {{source rank higher than destination rank}}
  vector.broadcast %a : vector<1x3xi8> to vector<3xi8>
  return
}

// -----

func.func @f(%a: vector<2xi8>) {
  // expected-error @+1 {{dimension mismatch (2 vs. 6)}}
  vector.broadcast %a : vector<2xi8> to vector<2x6xi8>
  return
}

// -----

func.func @f(%a: vector<[1]xi8>) {
  // expected-error @+1 {{dimension mismatch ([1] vs. [6])}}
  vector.broadcast %a : vector<[1]xi8> to vector<[6]xi8>
  return
}

// -----

func.func @f(%a: vector<6xi8>) {
  // expected-error @+1 {{dimension mismatch (6 vs. [6])}}
  vector.broadcast %a : vector<6xi8> to vector<[6]xi8>
  return
}

// -----

func.func @f(%a: vector<6xi8>) {
  // expected-error @+1 {{has different source and result element types}}
  vector.shape_cast %a : vector<6xi8> to vector<6xi16>
  return
}

// -----

func.func @f(%a: vector<6xi8>) {
  // expected-error @+1 {{elements at source (6) and result (9)}}
  vector.shape_cast %a : vector<6xi8> to vector<3x3xi8>
  return
}

// -----

func.func @f(%a: vector<6xi8>) {
  // expected-error @+1 {{scalable dims at source (0) and result (1)}}
  vector.shape_cast %a : vector<6xi8> to vector<2x[3]xi8>
  return
}

// -----

func.func @f(%a: memref<3xi8, strided<[2]>>) {
  // expected-error @+1 {{expects operand to be a memref with identity layout}}
  vector.type_cast %a : memref<3xi8, strided<[2]>> to memref<vector<3xi8>>
  return
}

// -----

func.func @f(%a: memref<3xi8>) {
  // expected-error @+1 {{expects result to be a memref with identity layout}}
  vector.type_cast %a : memref<3xi8> to memref<3xi8, strided<[2]>>
  return
}

// -----

func.func @f(%a: memref<3xi8>) {
  // expected-error @+1 {{expects result in same memory space}}
  vector.type_cast %a : memref<3xi8> to memref<vector<3xi8>, 1>
  return
}

// -----

func.func @f(%a: memref<3xi8>) {
  // expected-error @+1 {{same underlying scalar type: 'memref<vector<3xi1>>'}}
  vector.type_cast %a : memref<3xi8> to memref<vector<3xi1>>
  return
}

// -----

func.func @f(%a: memref<3xi8>) {
  // expected-error @+1 {{shapes to be equal: 'memref<vector<3x1xi8>>'}}
  vector.type_cast %a : memref<3xi8> to memref<vector<3x1xi8>>
  return
}

// -----

func.func @f(%a: vector<2x3xi8>) {
  // expected-error @+1 {{vector result rank mismatch: 1}}
  vector.transpose %a, [0] : vector<2x3xi8> to vector<6xi8>
  return
}

// -----

func.func @f(%a: vector<2x3xi8>) {
  // expected-error @+1 {{transposition length mismatch: 1}}
  vector.transpose %a, [0] : vector<2x3xi8> to vector<2x3xi8>
  return
}

// -----

func.func @f(%a: vector<2x3xi8>) {
  // expected-error @+1 {{transposition index out of range: 2}}
  vector.transpose %a, [0, 2] : vector<2x3xi8> to vector<2x3xi8>
  return
}

// -----

func.func @f(%a: vector<2x3xi8>) {
  // expected-error @+1 {{duplicate position index: 0}}
  vector.transpose %a, [0, 0] : vector<2x3xi8> to vector<2x2xi8>
  return
}

// -----

func.func @f(%a: vector<2x3xi8>) {
  // expected-error @+1 {{dimension size mismatch at: 1}}
  vector.transpose %a, [1, 0] : vector<2x3xi8> to vector<2x3xi8>
  return
}

// -----

func.func @f(%a: vector<3xi8>) {
  // expected-error @+1 {{expected a scalar instead of a 0-d vector as the result type}}
  vector.extract %a[0] : vector<i8> from vector<3xi8>
  return
}

// -----

func.func @f(%v0: vector<3xi8>, %v1: index) {
  // expected-error @+1 {{mismatch between dynamic and static positions}}
  "vector.extract"(%v0, %v1) <{static_position = array<i64: 0>}> : (vector<3xi8>, index) -> i8
  return
}

// -----

func.func @f(%a: vector<3xi8>) {
  // expected-error @+1 {{of rank no greater than vector rank}}
  vector.extract %a[0, 0] : i8 from vector<3xi8>
  return
}

// -----

func.func @f(%a: vector<2x3xi8>, %i: index) {
  // expected-error @+1 {{expected position attribute #2 to be a non-negative integer}}
  vector.extract %a[%i, 3] : i8 from vector<2x3xi8>
  return
}

// -----

func.func @f(%a: vector<3xi8>) {
  // expected-error @+1 {{expected position attribute #1 to be a non-negative integer}}
  vector.extract %a[-2] : i8 from vector<3xi8>
  return
}

// -----

func.func @f(%a: vector<i8>, %b: vector<3xi8>) {
  // expected-error @+1 {{expected a scalar instead of a 0-d vector as the source operand}}
  vector.insert %a, %b[0] : vector<i8> into vector<3xi8>
  return
}

// -----

func.func @f(%a: i8, %b: vector<3xi8>) {
  // expected-error @+1 {{of rank no greater than dest vector rank}}
  vector.insert %a, %b[0, 0] : i8 into vector<3xi8>
  return
}

// -----

func.func @f(%b: vector<3xi8>) {
  // expected-error @+1 {{rank + source rank to match dest vector rank}}
  vector.insert %b, %b[0] : vector<3xi8> into vector<3xi8>
  return
}

// -----

func.func @f(%a: i8, %b: vector<3xi8>) {
  // expected-error @+1 {{rank to match the dest vector rank}}
  vector.insert %a, %b[] : i8 into vector<3xi8>
  return
}

// -----

func.func @f(%a: i8, %b: vector<3xi8>) {
  // expected-error @+1 {{expected position attribute #1 to be a non-negative integer}}
  vector.insert %a, %b[3] : i8 into vector<3xi8>
  return
}

// -----

func.func @f(%v0: vector<i8>, %v1: vector<1xi8>) {
  // expected-error @+1 {{rank mismatch}}
  "vector.shuffle"(%v0, %v1) <{mask = array<i64: 0>}> : (vector<i8>, vector<1xi8>) -> vector<1xi8>
  return
}

// -----

func.func @f(%v0: vector<1x2xi8>, %v1: vector<1x3xi8>) {
  // expected-error @+1 {{dimension mismatch}}
  "vector.shuffle"(%v0, %v1) <{mask = array<i64: 0>}> : (vector<1x2xi8>, vector<1x3xi8>) -> vector<1x2xi8>
  return
}

// -----

func.func @f(%v0: vector<2xi8>, %v1: vector<2xi8>) {
  // expected-error @+1 {{invalid mask length}}
  "vector.shuffle"(%v0, %v1) <{mask = array<i64>}> : (vector<2xi8>, vector<2xi8>) -> vector<1xi8>
  return
}

// -----

func.func @f(%v0: vector<2xi8>, %v1: vector<2xi8>) {
  // expected-error @+1 {{mask length mismatch}}
  "vector.shuffle"(%v0, %v1) <{mask = array<i64: 0>}> : (vector<2xi8>, vector<2xi8>) -> vector<2xi8>
  return
}

// -----

func.func @f(%v0: vector<2xi8>, %v1: vector<3xi8>) {
  // expected-error @+1 {{mask index #2 out of range}}
  "vector.shuffle"(%v0, %v1) <{mask = array<i64: 4, 5>}> : (vector<2xi8>, vector<3xi8>) -> vector<2xi8>
  return
}

// -----

func.func @f(%v0: vector<i8>, %v1: vector<i8>) {
  // expected-error @+1 {{mask index #1 out of range}}
  "vector.shuffle"(%v0, %v1) <{mask = array<i64: -2>}> : (vector<i8>, vector<i8>) -> vector<1xi8>
  return
}

// -----

func.func @f(%a: vector<4x6xi8>) {
  // expected-error @+1 {{attributes of same size}}
  vector.extract_strided_slice %a {offsets = [0], sizes = [2], strides = [1, 1]} : vector<4x6xi8> to vector<2x6xi8>
  return
}

// -----

func.func @f(%a: vector<4x6xi8>) {
  // expected-error @+1 {{offsets attribute of rank no greater than vector rank}}
  vector.extract_strided_slice %a {offsets = [0, 0, 0], sizes = [1, 1, 1], strides = [1, 1, 1]} : vector<4x6xi8> to vector<2x6xi8>
  return
}

// -----

func.func @f(%a: vector<4x6xi8>) {
  // expected-error @+1 {{expected offsets dimension 0 to be confined to [0, 4)}}
  vector.extract_strided_slice %a {offsets = [4], sizes = [2], strides = [1]} : vector<4x6xi8> to vector<2x6xi8>
  return
}

// -----

func.func @f(%a: vector<4x6xi8>) {
  // expected-error @+1 {{expected sizes dimension 1 to be confined to [1, 7)}}
  vector.extract_strided_slice %a {offsets = [0, 0], sizes = [2, 0], strides = [1, 1]} : vector<4x6xi8> to vector<2x6xi8>
  return
}

// -----

func.func @f(%a: vector<4x6xi8>) {
  // expected-error @+1 {{expected strides to be confined to [1, 2)}}
  vector.extract_strided_slice %a {offsets = [0], sizes = [2], strides = [2]} : vector<4x6xi8> to vector<2x6xi8>
  return
}

// -----

func.func @f(%a: vector<4x6xi8>) {
  // expected-error @+1 {{expected sum(offsets, sizes) dimension 0 to be confined to [1, 5)}}
  vector.extract_strided_slice %a {offsets = [3], sizes = [2], strides = [1]} : vector<4x6xi8> to vector<2x6xi8>
  return
}

// -----

func.func @f(%a: vector<4x6xi8>) {
  // expected-error @+1 {{expected result type to be 'vector<3x6xi8>'}}
  vector.extract_strided_slice %a {offsets = [1], sizes = [3], strides = [1]} : vector<4x6xi8> to vector<2x6xi8>
  return
}

// -----

func.func @f(%a: vector<[4]xi8>) {
  // expected-error @+1 {{expected size at idx=0 to match the corresponding base size from the input vector (2 vs 4)}}
  vector.extract_strided_slice %a {offsets = [0], sizes = [2], strides = [1]} : vector<[4]xi8> to vector<[2]xi8>
  return
}

// -----

func.func @f(%a: vector<3xi8>, %b: vector<4x6xi8>) {
  // expected-error @+1 {{offsets of same size as destination vector rank}}
  vector.insert_strided_slice %a, %b {offsets = [0], strides = [1]} : vector<3xi8> into vector<4x6xi8>
  return
}

// -----

func.func @f(%a: vector<3xi8>, %b: vector<4x6xi8>) {
  // expected-error @+1 {{strides of same size as source vector rank}}
  vector.insert_strided_slice %a, %b {offsets = [0, 0], strides = [1, 1]} : vector<3xi8> into vector<4x6xi8>
  return
}

// -----

func.func @f(%a: vector<1x3xi8>, %b: vector<3xi8>) {
  // expected-error @+1 {{source rank to be no greater than destination rank}}
  vector.insert_strided_slice %a, %b {offsets = [0], strides = [1, 1]} : vector<1x3xi8> into vector<3xi8>
  return
}

// -----

func.func @f(%a: vector<3xi8>, %b: vector<4x6xi8>) {
  // expected-error @+1 {{expected offsets dimension 1 to be confined to [0, 6)}}
  vector.insert_strided_slice %a, %b {offsets = [0, -1], strides = [1]} : vector<3xi8> into vector<4x6xi8>
  return
}

// -----

func.func @f(%a: vector<3xi8>, %b: vector<4x6xi8>) {
  // expected-error @+1 {{expected strides to be confined to [1, 2)}}
  vector.insert_strided_slice %a, %b {offsets = [0, 0], strides = [0]} : vector<3xi8> into vector<4x6xi8>
  return
}

// -----

func.func @f(%a: vector<3xi8>, %b: vector<4x6xi8>) {
  // expected-error @+1 {{expected sum(offsets, source vector shape) dimension 1 to be confined to [1, 7)}}
  vector.insert_strided_slice %a, %b {offsets = [0, 4], strides = [1]} : vector<3xi8> into vector<4x6xi8>
  return
}

// -----

func.func @f(%a: vector<[6]xi8>, %b: vector<4x6xi8>) {
  // expected-error @+1 {{mismatching scalable flags (at source vector idx=0)}}
  vector.insert_strided_slice %a, %b {offsets = [0, 0], strides = [1]} : vector<[6]xi8> into vector<4x6xi8>
  return
}

// -----

func.func @f(%a: vector<[3]xi8>, %b: vector<4x[6]xi8>) {
  // expected-error @+1 {{from the input vector (3 vs 6)}}
  vector.insert_strided_slice %a, %b {offsets = [0, 0], strides = [1]} : vector<[3]xi8> into vector<4x[6]xi8>
  return
}
