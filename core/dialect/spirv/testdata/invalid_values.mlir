func.func @f() {
  // expected-error @+1 {{result type ('i8') does not match value type ('i32')}}
  %r = "spirv.Constant"() <{value = 1 : i32}> : () -> i8
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{must be the same or spirv.array}}
  %r = "spirv.Constant"() <{value = dense<1> : vector<2xi8>}> : () -> i8
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{only support nested array}}
  %r = "spirv.Constant"() <{value = dense<1.0> : tensor<2xf32>}> : () -> !spirv.array<1 x vector<2xf32>>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{does not match value element type ('i8')}}
  %r = "spirv.Constant"() <{value = dense<1> : tensor<2xi8>}> : () -> !spirv.array<2 x f32>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{number of elements (2) does not match value number of elements (3)}}
  %r = "spirv.Constant"() <{value = dense<1.0> : tensor<3xf32>}> : () -> !spirv.array<2 x f32>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{must have spirv.array result type}}
  %r = "spirv.Constant"() <{value = [1.0 : f32]}> : () -> f32
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{does not match value type ('f64')}}
  %r = "spirv.Constant"() <{value = [1.0 : f32, 1.0]}> : () -> !spirv.array<2 x f32>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{cannot have attribute: "text"}}
  %r = "spirv.Constant"() <{value = "text"}> : () -> f32
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{expected a splat dense attribute}}
  %r = "spirv.Constant"() <{value = 1.0 : f32}> : () -> !spirv.coopmatrix<2x2xf32, Subgroup, MatrixA>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{unknown value attribute type}}
  %r = spirv.EXT.ConstantCompositeReplicate [unit] : !spirv.array<2 x f32>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{expected value attribute type 'vector<2xf32>' or 'f32', but got: 'i8'}}
  %r = spirv.EXT.ConstantCompositeReplicate [1 : i8] : !spirv.array<2 x vector<2xf32>>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{result type is not a composite type}}
  %r = spirv.EXT.ConstantCompositeReplicate [1 : i8] : vector<2x2xi8>
  return
}

// -----

func.func @f(%a: f32, %b: f32) {
  // expected-error @+1 {{expected 1, but provided 2}}
  %r = spirv.CompositeConstruct %a, %b : (f32, f32) -> !spirv.coopmatrix<2x2xf32, Subgroup, MatrixA>
  return
}

// -----

func.func @f(%a: f32, %b: i8) {
  // expected-error @+1 {{expected operand type 'f32', but provided 'i8'}}
  %r = spirv.CompositeConstruct %a, %b : (f32, i8) -> !spirv.array<2 x f32>
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @+1 {{expected to return a vector or cooperative matrix}}
  %r = spirv.CompositeConstruct %a : (f32) -> !spirv.array<2 x f32>
  return
}

// -----

func.func @f(%a: !spirv.array<2 x f32>) {
  // expected-error @+1 {{to have a scalar or vector type}}
  %r = spirv.CompositeConstruct %a : (!spirv.array<2 x f32>) -> vector<3xf32>
  return
}

// -----

func.func @f(%a: vector<2xi8>) {
  // expected-error @+1 {{operand element type mismatch}}
  %r = spirv.CompositeConstruct %a : (vector<2xi8>) -> vector<3xf32>
  return
}

// -----

func.func @f(%a: vector<2xf32>, %b: vector<2xf32>) {
  // expected-error @+1 {{expected 3, but provided 4}}
  %r = spirv.CompositeConstruct %a, %b : (vector<2xf32>, vector<2xf32>) -> vector<3xf32>
  return
}

// -----

func.func @f(%a: !spirv.array<2 x f32>) {
  // expected-error @+1 {{integer array attribute for}}
  %r = spirv.CompositeExtract %a unit : !spirv.array<2 x f32>
  return
}

// -----

func.func @f(%a: !spirv.array<2 x f32>) {
  // expected-error @+1 {{at least one index}}
  %r = spirv.CompositeExtract %a[] : !spirv.array<2 x f32>
  return
}

// -----

func.func @f(%a: !spirv.array<2 x f32>) {
  // expected-error @+1 {{integer for index, but found}}
  %r = spirv.CompositeExtract %a[1.0] : !spirv.array<2 x f32>
  return
}

// -----

func.func @f(%a: !spirv.array<2 x f32>) {
  // expected-error @+1 {{index 2 out of bounds}}
  %r = spirv.CompositeExtract %a[2 : i32] : !spirv.array<2 x f32>
  return
}

// -----

func.func @f(%a: !spirv.array<2 x f32>) {
  // expected-error @+1 {{non-composite type 'f32' with index 1}}
  %r = spirv.CompositeExtract %a[0 : i32, 1 : i32] : !spirv.array<2 x f32>
  return
}

// -----

func.func @f(%a: !spirv.array<2 x f32>) {
  // expected-error @+1 {{invalid result type: expected 'f32' but provided 'i8'}}
  %r = "spirv.CompositeExtract"(%a) <{indices = [0 : i32]}> : (!spirv.array<2 x f32>) -> i8
  return
}

// -----

func.func @f(%a: i8, %b: !spirv.array<2 x f32>) {
  // expected-error @+1 {{object operand type should be 'f32'}}
  %r = spirv.CompositeInsert %a, %b[0 : i32] : i8 into !spirv.array<2 x f32>
  return
}

// -----

func.func @f(%a: f32, %b: !spirv.array<2 x f32>) {
  // expected-error @+1 {{index -1 out of bounds}}
  %r = spirv.CompositeInsert %a, %b[-1 : i32] : f32 into !spirv.array<2 x f32>
  return
}

// -----

func.func @f(%a: f32, %b: !spirv.array<2 x f32>) {
  // expected-error @+1 {{should be the same as the composite type}}
  %r = "spirv.CompositeInsert"(%a, %b) <{indices = [0 : i32]}> : (f32, !spirv.array<2 x f32>) -> vector<3xf32>
  return
}

// -----

func.func @f(%a: vector<3xf32>) {
  // expected-error @+1 {{number of component selectors (1)}}
  %r = spirv.VectorShuffle [0 : i32] %a, %a : vector<3xf32>, vector<3xf32> -> vector<3xf32>
  return
}

// -----

func.func @f(%a: vector<3xf32>) {
  // expected-error @+1 {{component selector 6 out of range}}
  %r = spirv.VectorShuffle [0 : i32, 6 : i32] %a, %a : vector<3xf32>, vector<3xf32> -> vector<2xf32>
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @+1 {{invalid enclosed op}}
  %r = spirv.SpecConstantOperation wraps "spirv.FNegate"(%a) : (f32) -> f32
  return
}

// -----

func.func @f() {
  %0 = spirv.Undef : i8
  // expected-error @+1 {{must be defined by a constant operation}}
  %r = spirv.SpecConstantOperation wraps "spirv.Not"(%0) : (i8) -> i8
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @+1 {{expected exactly 2 nested ops}}
  %r = "spirv.SpecConstantOperation"() ({ spirv.mlir.yield %a : i8 }) : () -> i8
  return
}

// -----

func.func @f(%a: vector<3xi1>, %b: f32) {
  // expected-error @+1 {{result expected to be of vector type}}
  %r = spirv.Select %a, %b, %b : vector<3xi1>, f32
  return
}

// -----

func.func @f(%a: vector<3xi1>, %b: vector<2xf32>) {
  // expected-error @+1 {{same number of elements as the condition}}
  %r = spirv.Select %a, %b, %b : vector<3xi1>, vector<2xf32>
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @+1 {{struct member types are the same}}
  %r = spirv.IAddCarry %a, %a : !spirv.struct<(i8, i16)>
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @+1 {{struct member types are the same}}
  %r = spirv.ISubBorrow %a, %a : !spirv.struct<(i8, i16)>
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @+1 {{struct member types are the same}}
  %r = spirv.SMulExtended %a, %a : !spirv.struct<(i8, i16)>
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @+1 {{containing two members}}
  %r = "spirv.UMulExtended"(%a, %a) : (i8, i8) -> !spirv.struct<(i8)>
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @+1 {{struct type with two members}}
  %r = spirv.IAddCarry %a, %a : i8
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @+1 {{expected function type}}
  %r = spirv.GL.Fma (%a, %a, %a) : f32
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error @+1 {{requires Packed Vector Format attribute}}
  %r = spirv.SDot %a, %a : i32 -> i32
  return
}

// -----

func.func @f(%a: i64) {
  // expected-error @+1 {{to be 32-bits wide}}
  %r = spirv.UDot %a, %a, <PackedVectorFormat4x8Bit> : i64 -> i64
  return
}

// -----

func.func @f(%a: vector<4xi16>) {
  // expected-error @+1 {{invalid format attribute}}
  %r = spirv.SUDot %a, %a, <PackedVectorFormat4x8Bit> : vector<4xi16> -> i64
  return
}

// -----

func.func @f(%a: vector<4xi16>, %b: i32) {
  // expected-error @+1 {{insufficient bit-width (32 bits)}}
  %r = spirv.SDotAccSat %a, %a, %b : vector<4xi16> -> i32
  return
}

// -----

func.func @f(%a: vector<4xi16>, %b: i32) {
  // expected-error @+1 {{insufficient bit-width (32 bits)}}
  %r = spirv.UDotAccSat %a, %a, %b : vector<4xi16> -> i32
  return
}

// -----

func.func @f(%a: vector<4xi16>, %b: i32) {
  // expected-error @+1 {{insufficient bit-width (32 bits)}}
  %r = spirv.SUDotAccSat %a, %a, %b : vector<4xi16> -> i32
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @+1 {{two memebers}}
  %r = spirv.GL.FrexpStruct %a : f32 -> !spirv.struct<(f32)>
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @+1 {{member zero}}
  %r = spirv.GL.FrexpStruct %a : f32 -> !spirv.struct<(f16, i32)>
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @+1 {{type must be a scalar or vector of 32 bit}}
  %r = spirv.GL.FrexpStruct %a : f32 -> !spirv.struct<(f32, i8)>
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @+1 {{type mustbe a scalar}}
  %r = spirv.GL.FrexpStruct %a : f32 -> !spirv.struct<(f32, vector<2xi8>)>
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @+1 {{same number of components}}
  %r = spirv.GL.FrexpStruct %a : f32 -> !spirv.struct<(f32, vector<2xi32>)>
  return
}

// -----

func.func @f(%a: f32, %b: vector<4xi16>) {
  // expected-error @+1 {{both be scalars or vectors}}
  %r = spirv.GL.Ldexp %a : f32, %b : vector<4xi16> -> f32
  return
}

// -----

func.func @f(%a: vector<3xf32>, %b: vector<4xi16>) {
  // expected-error @+1 {{same number of elements}}
  %r = spirv.GL.Ldexp %a : vector<3xf32>, %b : vector<4xi16> -> vector<3xf32>
  return
}

// -----

func.func @f(%a: vector<3xf32>, %b: f32) {
  // expected-error @+1 {{vector operand and result type mismatch}}
  %r = spirv.VectorTimesScalar %a, %b : (vector<3xf32>, f32) -> vector<2xf32>
  return
}

// -----

func.func @f(%a: vector<3xf32>, %b: f16) {
  // expected-error @+1 {{scalar operand and result element type}}
  %r = spirv.VectorTimesScalar %a, %b : (vector<3xf32>, f16) -> vector<3xf32>
  return
}

// -----

func.func @f(%a: !spirv.matrix<2 x vector<2xf32>>, %b: f16) {
  // expected-error @+1 {{scaling value must have the same type}}
  %r = spirv.MatrixTimesScalar %a, %b : !spirv.matrix<2 x vector<2xf32>>, f16
  return
}

// -----

func.func @f(%a: !spirv.matrix<2 x vector<3xf32>>, %b: vector<3xf32>) {
  // expected-error @+1 {{matrix columns (2) must match}}
  %r = spirv.MatrixTimesVector %a, %b : !spirv.matrix<2 x vector<3xf32>>, vector<3xf32> -> vector<3xf32>
  return
}

// -----

func.func @f(%a: !spirv.matrix<3 x vector<2xf32>>, %b: vector<3xf32>) {
  // expected-error @+1 {{result size (3) must match}}
  %r = spirv.MatrixTimesVector %a, %b : !spirv.matrix<3 x vector<2xf32>>, vector<3xf32> -> vector<3xf32>
  return
}

// -----

func.func @f(%a: !spirv.matrix<3 x vector<3xf16>>, %b: vector<3xf32>) {
  // expected-error @+1 {{element types must match}}
  %r = spirv.MatrixTimesVector %a, %b : !spirv.matrix<3 x vector<3xf16>>, vector<3xf32> -> vector<3xf32>
  return
}

// -----

func.func @f(%a: vector<3xf32>, %b: !spirv.matrix<3 x vector<2xf32>>) {
  // expected-error @+1 {{each column in matrix}}
  %r = spirv.VectorTimesMatrix %a, %b : vector<3xf32>, !spirv.matrix<3 x vector<2xf32>> -> vector<3xf32>
  return
}

// -----

func.func @f(%a: vector<3xf32>, %b: !spirv.matrix<2 x vector<3xf32>>) {
  // expected-error @+1 {{number of columns in matrix}}
  %r = spirv.VectorTimesMatrix %a, %b : vector<3xf32>, !spirv.matrix<2 x vector<3xf32>> -> vector<3xf32>
  return
}

// -----

func.func @f(%a: vector<3xf32>, %b: !spirv.matrix<3 x vector<3xf16>>) {
  // expected-error @+1 {{same component type}}
  %r = spirv.VectorTimesMatrix %a, %b : vector<3xf32>, !spirv.matrix<3 x vector<3xf16>> -> vector<3xf32>
  return
}

// -----

func.func @f(%a: !spirv.matrix<3 x vector<2xf32>>, %b: !spirv.matrix<2 x vector<2xf32>>) {
  // expected-error @+1 {{left matrix columns' count}}
  %r = spirv.MatrixTimesMatrix %a, %b : !spirv.matrix<3 x vector<2xf32>>, !spirv.matrix<2 x vector<2xf32>> -> !spirv.matrix<2 x vector<2xf32>>
  return
}

// -----

func.func @f(%a: !spirv.matrix<2 x vector<2xf32>>, %b: !spirv.matrix<3 x vector<2xf32>>) {
  // expected-error @+1 {{equal columns' count}}
  %r = spirv.MatrixTimesMatrix %a, %b : !spirv.matrix<2 x vector<2xf32>>, !spirv.matrix<3 x vector<2xf32>> -> !spirv.matrix<2 x vector<2xf32>>
  return
}

// -----

func.func @f(%a: !spirv.matrix<2 x vector<2xf32>>, %b: !spirv.matrix<2 x vector<2xf16>>) {
  // expected-error @+1 {{right and result matrices' component}}
  %r = spirv.MatrixTimesMatrix %a, %b : !spirv.matrix<2 x vector<2xf32>>, !spirv.matrix<2 x vector<2xf16>> -> !spirv.matrix<2 x vector<2xf32>>
  return
}

// -----

func.func @f(%a: !spirv.matrix<2 x vector<2xf16>>, %b: !spirv.matrix<2 x vector<2xf32>>) {
  // expected-error @+1 {{left and result matrices' component}}
  %r = spirv.MatrixTimesMatrix %a, %b : !spirv.matrix<2 x vector<2xf16>>, !spirv.matrix<2 x vector<2xf32>> -> !spirv.matrix<2 x vector<2xf32>>
  return
}

// -----

func.func @f(%a: !spirv.matrix<2 x vector<3xf32>>, %b: !spirv.matrix<2 x vector<2xf32>>) {
  // expected-error @+1 {{equal rows' count}}
  %r = spirv.MatrixTimesMatrix %a, %b : !spirv.matrix<2 x vector<3xf32>>, !spirv.matrix<2 x vector<2xf32>> -> !spirv.matrix<2 x vector<2xf32>>
  return
}

// -----

func.func @f(%a: !spirv.matrix<2 x vector<2xf32>>) {
  // expected-error @+1 {{input matrix rows count}}
  %r = spirv.Transpose %a : !spirv.matrix<2 x vector<2xf32>> -> !spirv.matrix<3 x vector<2xf32>>
  return
}

// -----

func.func @f(%a: !spirv.matrix<2 x vector<2xf32>>) {
  // expected-error @+1 {{input matrix columns count}}
  %r = spirv.Transpose %a : !spirv.matrix<2 x vector<2xf32>> -> !spirv.matrix<2 x vector<3xf32>>
  return
}

// -----

func.func @f(%a: !spirv.matrix<2 x vector<2xf32>>) {
  // expected-error @+1 {{same component type}}
  %r = spirv.Transpose %a : !spirv.matrix<2 x vector<2xf32>> -> !spirv.matrix<2 x vector<2xf16>>
  return
}

// -----

func.func @f(%a: !spirv.coopmatrix<2x2xf32, Subgroup, MatrixA>, %b: !spirv.coopmatrix<2x2xf32, Subgroup, MatrixA>, %c: !spirv.coopmatrix<2x2xf32, Subgroup, MatrixAcc>) {
  // expected-error @+1 {{operand #1 must be of use 'MatrixB'}}
  %r = spirv.KHR.CooperativeMatrixMulAdd %a, %b, %c : !spirv.coopmatrix<2x2xf32, Subgroup, MatrixA>, !spirv.coopmatrix<2x2xf32, Subgroup, MatrixA> -> !spirv.coopmatrix<2x2xf32, Subgroup, MatrixAcc>
  return
}

// -----

func.func @f(%a: !spirv.coopmatrix<2x2xf32, Workgroup, MatrixA>, %b: !spirv.coopmatrix<2x2xf32, Subgroup, MatrixB>, %c: !spirv.coopmatrix<2x2xf32, Subgroup, MatrixAcc>) {
  // expected-error @+1 {{scope mismatch}}
  %r = spirv.KHR.CooperativeMatrixMulAdd %a, %b, %c : !spirv.coopmatrix<2x2xf32, Workgroup, MatrixA>, !spirv.coopmatrix<2x2xf32, Subgroup, MatrixB> -> !spirv.coopmatrix<2x2xf32, Subgroup, MatrixAcc>
  return
}

// -----

func.func @f(%a: !spirv.coopmatrix<4x2xf32, Subgroup, MatrixA>, %b: !spirv.coopmatrix<2x2xf32, Subgroup, MatrixB>, %c: !spirv.coopmatrix<2x2xf32, Subgroup, MatrixAcc>) {
  // expected-error @+1 {{dimension 'M'}}
  %r = spirv.KHR.CooperativeMatrixMulAdd %a, %b, %c : !spirv.coopmatrix<4x2xf32, Subgroup, MatrixA>, !spirv.coopmatrix<2x2xf32, Subgroup, MatrixB> -> !spirv.coopmatrix<2x2xf32, Subgroup, MatrixAcc>
  return
}

// -----

func.func @f(%a: !spirv.coopmatrix<2x2xf32, Subgroup, MatrixA>, %b: !spirv.coopmatrix<2x4xf32, Subgroup, MatrixB>, %c: !spirv.coopmatrix<2x2xf32, Subgroup, MatrixAcc>) {
  // expected-error @+1 {{dimension 'N'}}
  %r = spirv.KHR.CooperativeMatrixMulAdd %a, %b, %c : !spirv.coopmatrix<2x2xf32, Subgroup, MatrixA>, !spirv.coopmatrix<2x4xf32, Subgroup, MatrixB> -> !spirv.coopmatrix<2x2xf32, Subgroup, MatrixAcc>
  return
}

// -----

func.func @f(%a: !spirv.coopmatrix<2x4xf32, Subgroup, MatrixA>, %b: !spirv.coopmatrix<2x2xf32, Subgroup, MatrixB>, %c: !spirv.coopmatrix<2x2xf32, Subgroup, MatrixAcc>) {
  // expected-error @+1 {{dimension 'K'}}
  %r = spirv.KHR.CooperativeMatrixMulAdd %a, %b, %c : !spirv.coopmatrix<2x4xf32, Subgroup, MatrixA>, !spirv.coopmatrix<2x2xf32, Subgroup, MatrixB> -> !spirv.coopmatrix<2x2xf32, Subgroup, MatrixAcc>
  return
}

// -----

func.func @f(%a: !spirv.coopmatrix<2x2xf32, Subgroup, MatrixA>, %b: !spirv.coopmatrix<2x2xf32, Subgroup, MatrixB>, %c: !spirv.coopmatrix<2x2xf32, Subgroup, MatrixAcc>) {
  // expected-error @+1 {{to be Integer Types}}
  %r = spirv.KHR.CooperativeMatrixMulAdd %a, %b, %c, <AccSat> : !spirv.coopmatrix<2x2xf32, Subgroup, MatrixA>, !spirv.coopmatrix<2x2xf32, Subgroup, MatrixB> -> !spirv.coopmatrix<2x2xf32, Subgroup, MatrixAcc>
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @+1 {{must be different from operand type}}
  %r = spirv.Bitcast %a : f32 to f32
  return
}

// -----

func.func @f(%a: !spirv.ptr<f32, Function>) {
  // expected-error @+1 {{from pointer type to non-pointer}}
  %r = spirv.Bitcast %a : !spirv.ptr<f32, Function> to i64
  return
}

// -----

func.func @f(%a: i64) {
  // expected-error @+1 {{from non-pointer type to pointer}}
  %r = spirv.Bitcast %a : i64 to !spirv.ptr<f32, Function>
  return
}

// -----

func.func @f(%a: vector<3xf32>) {
  // expected-error @+1 {{bitwidth 32 and operand type bitwidth 96}}
  %r = spirv.Bitcast %a : vector<3xf32> to i32
  return
}

// -----

func.func @f(%a: f16) {
  // expected-error @+1 {{different bit widths}}
  %r = spirv.FConvert %a : f16 to bf16
  return
}

// -----

func.func @f(%a: vector<4xi16>) {
  // expected-error @+1 {{different bit widths}}
  %r = spirv.SConvert %a : vector<4xi16> to vector<4xi16>
  return
}

// -----

func.func @f(%a: !spirv.ptr<f32, Function>) {
  // expected-error @+1 {{scalar type of unsigned integer}}
  %r = spirv.ConvertPtrToU %a : !spirv.ptr<f32, Function> to si32
  return
}

// -----

func.func @f(%a: ui32) {
  // expected-error @+1 {{scalar type of unsigned integer}}
  %r = spirv.ConvertUToPtr %a : ui32 to !spirv.ptr<f32, Function>
  return
}

// -----

func.func @f(%a: !spirv.ptr<f32, Input>) {
  // expected-error @+1 {{pointer must point to the Workgroup}}
  %r = spirv.PtrCastToGeneric %a : !spirv.ptr<f32, Input> to !spirv.ptr<f32, Generic>
  return
}

// -----

func.func @f(%a: !spirv.ptr<f32, Function>) {
  // expected-error @+1 {{result type must be of storage class Generic}}
  %r = spirv.PtrCastToGeneric %a : !spirv.ptr<f32, Function> to !spirv.ptr<f32, Function>
  return
}

// -----

func.func @f(%a: !spirv.ptr<f32, Function>) {
  // expected-error @+1 {{pointer type must be of storage class Generic}}
  %r = spirv.GenericCastToPtr %a : !spirv.ptr<f32, Function> to !spirv.ptr<f32, Function>
  return
}

// -----

func.func @f(%a: !spirv.ptr<f32, Generic>) {
  // expected-error @+1 {{result must point to the Workgroup}}
  %r = spirv.GenericCastToPtr %a : !spirv.ptr<f32, Generic> to !spirv.ptr<f32, Input>
  return
}

// -----

func.func @f(%a: !spirv.ptr<f32, Generic>) {
  // expected-error @+1 {{but found 'f32' vs 'i8'}}
  %r = spirv.GenericCastToPtrExplicit %a : !spirv.ptr<f32, Generic> to !spirv.ptr<i8, Function>
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @+1 {{different bit widths}}
  %r = spirv.UConvert %a : i8 to ui8
  return
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @+1 {{operand must be a physical pointer}}
  spirv.func @f(%a: !spirv.ptr<f32, Function>) "None" { %0 = spirv.ConvertPtrToU %a : !spirv.ptr<f32, Function> to i64 spirv.Return }
}

// -----

spirv.module PhysicalStorageBuffer64 GLSL450 {
  // expected-error @+1 {{result must be a physical pointer}}
  spirv.func @f(%a: i64) "None" { %0 = spirv.ConvertUToPtr %a : i64 to !spirv.ptr<f32, Function> spirv.Return }
}
