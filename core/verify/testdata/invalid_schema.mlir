// flags: --allow-unregistered-dialect

// expected-error @+1 {{'ub.poison' op requires zero regions}}
%0 = "ub.poison"() ({}) : () -> i32

// -----

// expected-error @+1 {{'builtin.module' op requires one region}}
"builtin.module"() : () -> ()

// -----

// expected-error @+1 {{'scf.while' op expected 2 regions}}
"scf.while"() ({}) : () -> ()

// -----

%c = "x.def"() : () -> index
// expected-error @+1 {{'scf.index_switch' op expected 1 or more regions}}
"scf.index_switch"(%c) <{cases = array<i64>}> : (index) -> ()

// -----

// expected-error @+1 {{'cf.assert' op requires zero results}}
%0 = "cf.assert"() : () -> i32

// -----

// expected-error @+1 {{'ub.poison' op requires one result}}
"ub.poison"() : () -> ()

// -----

// expected-error @+1 {{'arith.addui_extended' op expected 2 results}}
%0 = "arith.addui_extended"() : () -> i32

// -----

// expected-error @+1 {{'memref.extract_strided_metadata' op expected 2 or more results}}
"memref.extract_strided_metadata"() : () -> ()

// -----

func.func @no_successors() {
  // expected-error @+1 {{'func.return' op requires 0 successors but found 1}}
  "func.return"()[^next] : () -> ()
^next:
  return
}

// -----

// expected-error @+1 {{'cf.br' op requires 1 successor but found 0}}
"cf.br"() : () -> ()

// -----

// expected-error @+1 {{'cf.cond_br' op requires 2 successors but found 0}}
"cf.cond_br"() : () -> ()

// -----

// expected-error @+1 {{'cf.switch' op requires at least 1 successors but found 0}}
"cf.switch"() : () -> ()

// -----

%0 = "x.def"() : () -> i32
// expected-error @+1 {{'ub.poison' op requires zero operands}}
%1 = "ub.poison"(%0) : (i32) -> i32

// -----

// expected-error @+1 {{'arith.negf' op requires a single operand}}
%0 = "arith.negf"() : () -> f32

// -----

// expected-error @+1 {{'arith.addi' op expected 2 operands, but found 0}}
%0 = "arith.addi"() : () -> i32

// -----

// expected-error @+1 {{'memref.store' op expected 2 or more operands, but found 0}}
"memref.store"() : () -> ()

// -----

// expected-error @+1 {{'memref.alloc' op 'operandSegmentSizes' attribute cannot have negative elements}}
%0 = "memref.alloc"() <{operandSegmentSizes = array<i32: 1, -1>}> : () -> memref<f32>

// -----

// expected-error @+1 {{'memref.alloc' op operand count (0) does not match with the total size (2) specified in attribute 'operandSegmentSizes'}}
%0 = "memref.alloc"() <{operandSegmentSizes = array<i32: 1, 1>}> : () -> memref<f32>

// -----

%n = "x.def"() : () -> index
// expected-error @+1 {{'memref.alloc' op operand count (1) does not match with the total size (0) specified in attribute 'operandSegmentSizes'}}
%0 = "memref.alloc"(%n) : (index) -> memref<?xf32>

// -----

%n = "x.def"() : () -> index
// expected-error @+1 {{'bufferization.alloc_tensor' op operand group starting at #0 requires 0 or 1 element, but found 2}}
%0 = "bufferization.alloc_tensor"(%n, %n) <{operandSegmentSizes = array<i32: 0, 0, 2>}> : (index, index) -> tensor<f32>

// -----

func.func @nested_group(%a: i32) {
  // expected-error @+1 {{'cf.switch' op caseOperands count (1) does not match with the total size (2) specified in attribute 'case_operand_segments'}}
  "cf.switch"(%a, %a)[^end, ^end] <{case_operand_segments = array<i32: 2>, case_values = dense<0> : vector<1xi32>, operandSegmentSizes = array<i32: 1, 0, 1>}> : (i32, i32) -> ()
^end:
  return
}

// -----

// Of several missing attributes, the first by name is reported.
// expected-error @+1 {{'func.func' op requires attribute 'function_type'}}
"func.func"() ({}) : () -> ()

// -----

// expected-error @+1 {{'memref.alloc' op attribute 'alignment' failed to satisfy constraint: 64-bit signless integer attribute whose value is positive and whose value is a power of two > 0}}
%0 = "memref.alloc"() <{alignment = -1 : i64}> : () -> memref<f32>

// -----

%0 = "x.def"() : () -> f32
// expected-error @+1 {{'arith.addi' op operand #0 must be signless-integer-like, but got 'f32'}}
%1 = "arith.addi"(%0, %0) : (f32, f32) -> f32

// -----

%m, %i = "x.def"() : () -> (memref<?xf32>, i32)
// expected-error @+1 {{'memref.load' op operand #1 must be variadic of index, but got 'i32'}}
%0 = "memref.load"(%m, %i) : (memref<?xf32>, i32) -> f32

// -----

// An accepted signature does not vouch for a similar one.
%0 = "x.def"() : () -> i32
%1 = "arith.addi"(%0, %0) : (i32, i32) -> i32
// expected-error @+1 {{'arith.addi' op result #0 must be signless-integer-like, but got 'f32'}}
%2 = "arith.addi"(%0, %0) : (i32, i32) -> f32

// -----

%c, %a, %b = "x.def"() : () -> (i1, i32, i64)
// expected-error @+1 {{'arith.select' op failed to verify that all of {true_value, false_value, result} have same type}}
%0 = "arith.select"(%c, %a, %b) : (i1, i32, i64) -> i32

// -----

// expected-error @+1 {{'builtin.module' op region #0 ('bodyRegion') failed to verify constraint: region with 1 blocks}}
"builtin.module"() ({}) : () -> ()

// -----

%a, %b = "x.def"() : () -> (i32, i64)
// expected-error @+1 {{'arith.addi' op requires the same type for all operands and results}}
%0 = "arith.addi"(%a, %b) : (i32, i64) -> i32

// -----

%a, %b = "x.def"() : () -> (tensor<2xi32>, tensor<3xi32>)
// expected-error @+1 {{'arith.addi' op requires the same type for all operands and results}}
%0 = "arith.addi"(%a, %b) : (tensor<2xi32>, tensor<3xi32>) -> tensor<2xi32>

// -----

%a = "x.def"() : () -> tensor<2xf32, "a">
// expected-error @+1 {{'arith.negf' op requires the same encoding for all operands and results}}
%0 = "arith.negf"(%a) : (tensor<2xf32, "a">) -> tensor<2xf32, "b">

// -----

%a = "x.def"() : () -> tensor<2xf32>
// expected-error @+1 {{'arith.negf' op all non-scalar operands/results must have the same shape and base type}}
%0 = "arith.negf"(%a) : (tensor<2xf32>) -> vector<2xf32>

// -----

%a = "x.def"() : () -> vector<2xi8>
// expected-error @+1 {{'arith.extsi' op requires the same shape for all operands and results}}
%0 = "arith.extsi"(%a) : (vector<2xi8>) -> vector<[2]xi16>

// -----

%a = "x.def"() : () -> vector<2xi32>
// expected-error @+1 {{'llvm.intr.vector.reduce.add' op requires the same element type for all operands and results}}
%0 = "llvm.intr.vector.reduce.add"(%a) : (vector<2xi32>) -> i64

// -----

%a, %b = "x.def"() : () -> (i32, i64)
// expected-error @+1 {{'arith.cmpi' op requires all operands to have the same type}}
%0 = "arith.cmpi"(%a, %b) <{predicate = 0 : i64}> : (i32, i64) -> i1

// -----

%a, %b = "x.def"() : () -> (memref<2xf32>, memref<3xf32>)
// expected-error @+1 {{'memref.copy' op requires the same shape for all operands}}
"memref.copy"(%a, %b) : (memref<2xf32>, memref<3xf32>) -> ()

// -----

%a, %b = "x.def"() : () -> (memref<2xf32>, memref<2xi32>)
// expected-error @+1 {{'memref.copy' op requires the same element type for all operands}}
"memref.copy"(%a, %b) : (memref<2xf32>, memref<2xi32>) -> ()

// -----

%a = "x.def"() : () -> f32
// expected-error @+1 {{'math.sincos' op failed to verify that all of {operand, sin, cos} have same type}}
%0:2 = "math.sincos"(%a) : (f32) -> (f32, f64)

// -----

%a, %n = "x.def"() : () -> (f32, vector<2xi32>)
// expected-error @+1 {{'math.fpowi' op requires the same shape for all operands and results}}
%0 = "math.fpowi"(%a, %n) : (f32, vector<2xi32>) -> f32

// -----

func.func @branch_count(%a: i32) {
  // expected-error @+1 {{branch has 1 operands for successor #0, but target block has 0}}
  cf.br ^end(%a : i32)
^end:
  return
}

// -----

func.func @branch_type(%c: i1, %a: i32) {
  // expected-error @+1 {{type mismatch for bb argument #0 of successor #1}}
  cf.cond_br %c, ^end, ^other(%a : i32)
^other(%b: i64):
  return
^end:
  return
}

// -----

func.func @case_type(%a: i32, %f: f32) {
  // expected-error @+1 {{type mismatch for bb argument #0 of successor #2}}
  "cf.switch"(%a, %a, %a, %f)[^end, ^end, ^end] <{case_operand_segments = array<i32: 1, 1>, case_values = dense<[1, 2]> : vector<2xi32>, operandSegmentSizes = array<i32: 1, 1, 2>}> : (i32, i32, i32, f32) -> ()
^end(%b: i32):
  return
}

// -----

func.func @weight_count(%c: i1) {
  // expected-error @+1 {{expects number of branch weights to match number of successors: 1 vs 2}}
  cf.cond_br %c weights([1]), ^end, ^end
^end:
  return
}

// -----

func.func @weights_zero(%c: i1) {
  // expected-error @+1 {{branch weights cannot all be zero}}
  cf.cond_br %c weights([0, 0]), ^end, ^end
^end:
  return
}

// -----

%t = "x.def"() : () -> tensor<4xf32>
// expected-error @+1 {{expected the number of 'sizes' to match the number of dynamic entries in 'static_sizes' (0 vs 1)}}
%0 = "tensor.extract_slice"(%t) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: -9223372036854775808>, static_sizes = array<i64: -9223372036854775808>, static_strides = array<i64: -9223372036854775808>}> : (tensor<4xf32>) -> tensor<?xf32>

// -----

%t = "x.def"() : () -> tensor<4xf32>
// expected-error @+1 {{expected the number of 'strides' to match the number of dynamic entries in 'static_strides' (0 vs 1)}}
%0 = "tensor.extract_slice"(%t) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: -9223372036854775808>, static_sizes = array<i64: 1>, static_strides = array<i64: -9223372036854775808>}> : (tensor<4xf32>) -> tensor<1xf32>

// -----

%t = "x.def"() : () -> tensor<4xf32>
// expected-error @+1 {{expected mixed offsets rank to match mixed sizes rank (2 vs 1) so the rank of the result type is well-formed.}}
%0 = "tensor.extract_slice"(%t) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0, 0>, static_sizes = array<i64: 1>, static_strides = array<i64: 1>}> : (tensor<4xf32>) -> tensor<1xf32>

// -----

%t = "x.def"() : () -> tensor<4xf32>
// expected-error @+1 {{expected mixed sizes rank to match mixed strides rank (1 vs 2) so the rank of the result type is well-formed.}}
%0 = "tensor.extract_slice"(%t) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64: 1>, static_strides = array<i64: 1, 1>}> : (tensor<4xf32>) -> tensor<1xf32>

// -----

%t = "x.def"() : () -> tensor<4x4xf32>
// expected-error @+1 {{expected 2 offset values, got 1}}
%0 = "tensor.extract_slice"(%t) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64: 1>, static_strides = array<i64: 1>}> : (tensor<4x4xf32>) -> tensor<1xf32>

// -----

%t = "x.def"() : () -> tensor<4xf32>
// expected-error @+1 {{expected offsets to be non-negative, but got -1}}
%0 = "tensor.extract_slice"(%t) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: -1>, static_sizes = array<i64: 1>, static_strides = array<i64: 1>}> : (tensor<4xf32>) -> tensor<1xf32>

// -----

%t = "x.def"() : () -> tensor<4xf32>
// expected-error @+1 {{expected sizes to be non-negative, but got -1}}
%0 = "tensor.extract_slice"(%t) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64: -1>, static_strides = array<i64: 1>}> : (tensor<4xf32>) -> tensor<1xf32>

// -----

%t = "x.def"() : () -> tensor<4xf32>
// expected-error @+1 {{'linalg.softmax' op expected the number of tensor results (0) to be equal to the number of output tensors (1)}}
"linalg.softmax"(%t, %t) <{dimension = 0 : i64}> : (tensor<4xf32>, tensor<4xf32>) -> ()

// -----

%t = "x.def"() : () -> tensor<4xf32>
// expected-error @+1 {{'linalg.softmax' op expected type of operand #1 ('tensor<4xf32>') to match type of corresponding result ('tensor<?xf32>')}}
%0 = "linalg.softmax"(%t, %t) <{dimension = 0 : i64}> : (tensor<4xf32>, tensor<4xf32>) -> tensor<?xf32>

// -----

%v = "x.def"() : () -> vector<4xf32>
// expected-error @+1 {{'linalg.softmax' op expected that operand #1 is a tensor or a memref}}
"linalg.softmax"(%v, %v) <{dimension = 0 : i64}> : (vector<4xf32>, vector<4xf32>) -> ()

// -----

%a = "x.def"() : () -> tensor<2xf32>
// expected-error @+2 {{'arith.negf' op inferred type(s) 'tensor<2xf32>' are incompatible with return type(s) of operation 'tensor<?xf32>'}}
// expected-error @+1 {{'arith.negf' op failed to infer returned types}}
%0 = "arith.negf"(%a) : (tensor<2xf32>) -> tensor<?xf32>
