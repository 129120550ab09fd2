// flags: --llvm=12

func.func @f(%a0: i32, %a1: i32) {
  // expected-error @+1 {{must be floating-point-like}}
  %0 = "std.addf"(%a0, %a1) : (i32, i32) -> (i32)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: f32, %a1: f32) {
  // expected-error @+1 {{must be signless-integer-like}}
  %0 = "std.addi"(%a0, %a1) : (f32, f32) -> (f32)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: f32, %a1: f64) {
  // expected-error @+1 {{requires the same type for all operands and results}}
  %0 = "std.mulf"(%a0, %a1) : (f32, f64) -> (f32)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: i32, %a1: i32) {
  // expected-error @+1 {{attribute 'predicate' failed to satisfy}}
  %0 = "std.cmpi"(%a0, %a1) {predicate = 10} : (i32, i32) -> (i1)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: vector<2xf32>, %a1: vector<2xf32>) {
  // expected-error @+1 {{result type has i1 element type and same shape}}
  %0 = "std.cmpf"(%a0, %a1) {predicate = 1} : (vector<2xf32>, vector<2xf32>) -> (i1)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: vector<2xi1>, %a1: f32, %a2: f32) {
  // expected-error @+1 {{expected condition to be a signless i1}}
  %0 = "std.select"(%a0, %a1, %a2) : (vector<2xi1>, f32, f32) -> (f32)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: i1, %a1: f32, %a2: f64) {
  // expected-error @+1 {{have same type}}
  %0 = "std.select"(%a0, %a1, %a2) : (i1, f32, f64) -> (f32)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: f64) {
  // expected-error @+1 {{are cast incompatible}}
  %0 = "std.fpext"(%a0) : (f64) -> (f32)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: i8) {
  // expected-error @+1 {{are cast incompatible}}
  %0 = "std.trunci"(%a0) : (i8) -> (i32)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: i8) {
  // expected-error @+1 {{are cast incompatible}}
  %0 = "std.index_cast"(%a0) : (i8) -> (i32)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<4xf32>) {
  // expected-error @+1 {{are cast incompatible}}
  %0 = "std.memref_cast"(%a0) : (memref<4xf32>) -> (memref<5xf32>)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: f32, %a1: f64) {
  // expected-error @+1 {{matches the types of both parts}}
  %0 = "std.create_complex"(%a0, %a1) : (f32, f64) -> (complex<f32>)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: complex<f32>) {
  // expected-error @+1 {{complex element type matches result type}}
  %0 = "std.re"(%a0) : (complex<f32>) -> (f64)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: complex<f32>) {
  // expected-error @+1 {{complex element type matches result type}}
  %0 = "std.im"(%a0) : (complex<f32>) -> (f64)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: f64) {
  // expected-error @+1 {{operand type matches element type of result}}
  %0 = "std.splat"(%a0) : (f64) -> (tensor<4xf32>)
  "std.return"() : () -> ()
}

// -----

func.func @f() {
  // expected-error @+1 {{to be a function reference}}
  %0 = "std.constant"() {value = 1} : () -> (() -> ())
  "std.return"() : () -> ()
}

// -----

func.func @f() {
  // expected-error @+1 {{unsupported 'value' attribute}}
  %0 = "std.constant"() {value = "one"} : () -> (i32)
  "std.return"() : () -> ()
}

// -----

func.func @f() {
  // expected-error @+1 {{requires attribute's type ('i64') to match}}
  %0 = "std.constant"() {value = 1} : () -> (i32)
  "std.return"() : () -> ()
}

// -----

func.func @f() {
  // expected-error @+1 {{reference to undefined function 'g'}}
  %0 = "std.constant"() {value = @g} : () -> (() -> ())
  "std.return"() : () -> ()
}

// -----

func.func @f() {
  // expected-error @+1 {{reference to function with mismatched type}}
  %0 = "std.constant"() {value = @f} : () -> ((i1) -> ())
  "std.return"() : () -> ()
}

// -----

func.func @f() {
  // expected-error @+1 {{'g' does not reference a valid function}}
  "std.call"() {callee = @g} : () -> ()
  "std.return"() : () -> ()
}

// -----

func.func @f() {
  // expected-error @+1 {{incorrect number of results for callee}}
  %0 = "std.call"() {callee = @f} : () -> (i1)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: (i1) -> (), %a1: i8) {
  // expected-error @+1 {{callee input types match argument types}}
  "std.call_indirect"(%a0, %a1) : ((i1) -> (), i8) -> ()
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: () -> ()) {
  // expected-error @+1 {{callee result types match result types}}
  %0 = "std.call_indirect"(%a0) : (() -> ()) -> (i8)
  "std.return"() : () -> ()
}

// -----

func.func @f() -> i1 {
  // expected-error @+1 {{has 0 operands, but enclosing function (@f) returns 1}}
  "std.return"() : () -> ()
}

// -----

// expected-error @+1 {{expects parent op 'func.func'}}
"std.return"() : () -> ()

// -----

func.func @f() {
  // expected-error @+1 {{branch has 0 operands for successor #0}}
  "std.br"()[^bb1] : () -> ()
^bb1(%0: i1):
  "std.return"() : () -> ()
}

// -----

func.func @f() {
  // expected-error @+1 {{requires attribute 'operand_segment_sizes' to be a 1-D vector of 2 integers}}
  %0 = "std.alloc"() : () -> (memref<4xf32>)
  "std.return"() : () -> ()
}

// -----

func.func @f() {
  // expected-error @+1 {{requires attribute 'operand_segment_sizes' to be a 1-D vector of 2 integers}}
  %0 = "std.alloc"() {operand_segment_sizes = array<i32: 0, 0>} : () -> (memref<4xf32>)
  "std.return"() : () -> ()
}

// -----

func.func @f() {
  // expected-error @+1 {{does not match with the total size (1)}}
  %0 = "std.alloc"() {operand_segment_sizes = dense<[1, 0]> : vector<2xi32>} : () -> (memref<4xf32>)
  "std.return"() : () -> ()
}

// -----

func.func @f() {
  // expected-error @+1 {{incorrect number of dynamic sizes}}
  %0 = "std.alloc"() {operand_segment_sizes = dense<[0, 0]> : vector<2xi32>} : () -> (memref<?xf32>)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: index) {
  // expected-error @+1 {{symbol operand count does not equal memref symbol count}}
  %0 = "std.alloca"(%a0) {operand_segment_sizes = dense<[0, 1]> : vector<2xi32>} : (index) -> (memref<4xf32>)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<4xf32>) {
  // expected-error @+1 {{alignment must be power of 2}}
  "std.assume_alignment"(%a0) {alignment = 3 : i32} : (memref<4xf32>) -> ()
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<4xf32>) {
  // expected-error @+1 {{incorrect number of indices for load}}
  %0 = "std.load"(%a0) : (memref<4xf32>) -> (f32)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<4xf32>, %a1: index) {
  // expected-error @+1 {{result type matches element type of 'memref'}}
  %0 = "std.load"(%a0, %a1) : (memref<4xf32>, index) -> (f64)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: f32, %a1: memref<4xf32>) {
  // expected-error @+1 {{store index operand count not equal to memref rank}}
  "std.store"(%a0, %a1) : (f32, memref<4xf32>) -> ()
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: f64, %a1: memref<4xf32>, %a2: index) {
  // expected-error @+1 {{type of 'value' matches element type of 'memref'}}
  "std.store"(%a0, %a1, %a2) : (f64, memref<4xf32>, index) -> ()
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<4xf32>) {
  // expected-error @+1 {{too few indices}}
  "std.prefetch"(%a0) {isDataCache = true, isWrite = true, localityHint = 0 : i32} : (memref<4xf32>) -> ()
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: i8, %a1: memref<i8>) {
  // expected-error @+1 {{with kind 'maxf' expects a floating-point type}}
  %0 = "std.atomic_rmw"(%a0, %a1) {kind = 3} : (i8, memref<i8>) -> (i8)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: f32, %a1: memref<f32>) {
  // expected-error @+1 {{with kind 'maxs' expects an integer type}}
  %0 = "std.atomic_rmw"(%a0, %a1) {kind = 4} : (f32, memref<f32>) -> (f32)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: f64, %a1: memref<f32>) {
  // expected-error @+1 {{value type matches element type of memref}}
  %0 = "std.atomic_rmw"(%a0, %a1) {kind = 0} : (f64, memref<f32>) -> (f64)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<4xf32>) {
  // expected-error @+1 {{number of subscripts to be equal to memref rank}}
  %0 = "std.generic_atomic_rmw"(%a0) ({
  ^bb0(%x: f32):
    "std.atomic_yield"(%x) : (f32) -> ()
  }) : (memref<4xf32>) -> (f32)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<f32>) {
  // expected-error @+1 {{expected block argument of the same type}}
  %0 = "std.generic_atomic_rmw"(%a0) ({
  ^bb0(%x: f64):
    "std.atomic_yield"(%x) : (f64) -> ()
  }) : (memref<f32>) -> (f32)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<f32>) {
  %0 = "std.generic_atomic_rmw"(%a0) ({
  ^bb0(%x: f32):
    // expected-error @+1 {{body of 'std.generic_atomic_rmw' should contain only operations with no side effects}}
    "std.store"(%x, %a0) : (f32, memref<f32>) -> ()
    "std.atomic_yield"(%x) : (f32) -> ()
  }) : (memref<f32>) -> (f32)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<f32>) {
  %0 = "std.generic_atomic_rmw"(%a0) ({
  ^bb0(%x: f32):
    // expected-error @+1 {{types mismatch between yield op}}
    "std.atomic_yield"(%a0) : (memref<f32>) -> ()
  }) : (memref<f32>) -> (f32)
  "std.return"() : () -> ()
}

// -----

// expected-error @+1 {{type should be static shaped memref}}
"std.global_memref"() {sym_name = "g", type = memref<?xf32>} : () -> ()

// -----

func.func @f() {
  // expected-error @+1 {{'f' does not reference a valid global memref}}
  %0 = "std.get_global_memref"() {name = @f} : () -> (memref<4xf32>)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<f32>, %a1: index) {
  // expected-error @+1 {{index is out of range}}
  %0 = "std.dim"(%a0, %a1) : (memref<f32>, index) -> (index)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a: tensor<4xf32>) {
  %0 = "std.constant"() {value = 1 : index} : () -> index
  // expected-error @+1 {{index is out of range}}
  %1 = "std.dim"(%a, %0) : (tensor<4xf32>, index) -> index
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<4xf32>, %a1: memref<1xi8>) {
  // expected-error @+1 {{element types of source and destination}}
  %0 = "std.memref_reshape"(%a0, %a1) : (memref<4xf32>, memref<1xi8>) -> (memref<4xf64>)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<4xf32>) {
  // expected-error @+1 {{expected a permutation map}}
  %0 = "std.transpose"(%a0) {permutation = affine_map<(i) -> (0)>} : (memref<4xf32>) -> (memref<4xf32>)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<2x3xf32>) {
  // expected-error @+1 {{does not match transposed input type}}
  %0 = "std.transpose"(%a0) {permutation = affine_map<(i, j) -> (j, i)>} : (memref<2x3xf32>) -> (memref<3x2xf32>)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<8xi8>, %a1: index) {
  // expected-error @+1 {{incorrect number of dynamic sizes}}
  %0 = "std.view"(%a0, %a1) : (memref<8xi8>, index) -> (memref<?xf32>)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<4xf32>) {
  // expected-error @+1 {{expected result type to be compatible with}}
  %0 = "std.memref_reinterpret_cast"(%a0) {operand_segment_sizes = dense<[1, 0, 0, 0]> : vector<4xi32>, static_offsets = [1], static_sizes = [4], static_strides = [1]} : (memref<4xf32>) -> (memref<4xf32>)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<4xf32>) {
  // expected-error @+1 {{expected 1 offset values, got 2}}
  %0 = "std.subview"(%a0) {operand_segment_sizes = dense<[1, 0, 0, 0]> : vector<4xi32>, static_offsets = [0, 0], static_sizes = [4, 4], static_strides = [1, 1]} : (memref<4xf32>) -> (memref<4xf32>)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<4xf32>) {
  // expected-error @+1 {{to match the number of dynamic entries in 'static_sizes'}}
  %0 = "std.subview"(%a0) {operand_segment_sizes = dense<[1, 0, 0, 0]> : vector<4xi32>, static_offsets = [0], static_sizes = [-1], static_strides = [1]} : (memref<4xf32>) -> (memref<?xf32>)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<4xf32>) {
  // expected-error @+1 {{different memory spaces}}
  %0 = "std.subview"(%a0) {operand_segment_sizes = dense<[1, 0, 0, 0]> : vector<4xi32>, static_offsets = [0], static_sizes = [4], static_strides = [1]} : (memref<4xf32>) -> (memref<4xf32, 1>)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<4xf32>) {
  // expected-error @+1 {{or a rank-reduced version}}
  %0 = "std.subview"(%a0) {operand_segment_sizes = dense<[1, 0, 0, 0]> : vector<4xi32>, static_offsets = [0], static_sizes = [2], static_strides = [1]} : (memref<4xf32>) -> (memref<3xf32>)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<4xf32>) {
  // expected-error @+1 {{or a rank-reduced version}}
  %0 = "std.subview"(%a0) {operand_segment_sizes = dense<[1, 0, 0, 0]> : vector<4xi32>, static_offsets = [1], static_sizes = [2], static_strides = [1]} : (memref<4xf32>) -> (memref<2xf32>)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<4xf32>) {
  // expected-error @+1 {{or a rank-reduced version}}
  %0 = "std.subview"(%a0) {operand_segment_sizes = dense<[1, 0, 0, 0]> : vector<4xi32>, static_offsets = [0], static_sizes = [2], static_strides = [2]} : (memref<4xf32>) -> (memref<2xf32>)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<4xf32>) {
  // expected-error @+1 {{out-of-bounds}}
  %0 = "std.subview"(%a0) {operand_segment_sizes = dense<[1, 0, 0, 0]> : vector<4xi32>, static_offsets = [0], static_sizes = [5], static_strides = [1]} : (memref<4xf32>) -> (memref<5xf32>)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: tensor<4xf32>) {
  // expected-error @+1 {{size mismatch}}
  %0 = "std.subtensor"(%a0) {operand_segment_sizes = dense<[1, 0, 0, 0]> : vector<4xi32>, static_offsets = [0], static_sizes = [2], static_strides = [1]} : (tensor<4xf32>) -> (tensor<4xf32>)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: tensor<4xf32>, %a1: tensor<4xf32>) {
  // expected-error @+1 {{expected source type to be compatible with}}
  %0 = "std.subtensor_insert"(%a0, %a1) {operand_segment_sizes = dense<[1, 1, 0, 0, 0]> : vector<5xi32>, static_offsets = [0], static_sizes = [2], static_strides = [1]} : (tensor<4xf32>, tensor<4xf32>) -> (tensor<4xf32>)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: tensor<4xf32>, %a1: tensor<4xf32>) {
  // expected-error @+1 {{out-of-bounds}}
  %0 = "std.subtensor_insert"(%a0, %a1) {operand_segment_sizes = dense<[1, 1, 0, 0, 0]> : vector<5xi32>, static_offsets = [1], static_sizes = [4], static_strides = [1]} : (tensor<4xf32>, tensor<4xf32>) -> (tensor<4xf32>)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: tensor<4xf32>, %a1: tensor<4xf32>) {
  // expected-error @+1 {{expected result type to match dest type}}
  %0 = "std.subtensor_insert"(%a0, %a1) {operand_segment_sizes = dense<[1, 1, 0, 0, 0]> : vector<5xi32>, static_offsets = [0], static_sizes = [4], static_strides = [1]} : (tensor<4xf32>, tensor<4xf32>) -> (tensor<?xf32>)
  "std.return"() : () -> ()
}

// -----

func.func @f() {
  // expected-error @+1 {{incorrect number of dynamic sizes}}
  %0 = "std.dynamic_tensor_from_elements"() ({
  ^bb0(%i: index):
    "std.yield"(%i) : (index) -> ()
  }) : () -> (tensor<?xindex>)
  "std.return"() : () -> ()
}

// -----

func.func @f() {
  // expected-error @+1 {{of the tensor element type}}
  %0 = "std.dynamic_tensor_from_elements"() ({
  ^bb0(%i: index):
    "std.yield"(%i) : (index) -> ()
  }) : () -> (tensor<4xf32>)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: f32) {
  // expected-error @+1 {{operand types match result element type}}
  %0 = "std.tensor_from_elements"(%a0) : (f32) -> (tensor<4xf32>)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: memref<4xf32>) {
  // expected-error @+1 {{result type matches tensor equivalent}}
  %0 = "std.tensor_load"(%a0) : (memref<4xf32>) -> (tensor<?xf32>)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: tensor<4xf64>, %a1: memref<4xf32>) {
  // expected-error @+1 {{type of 'value' matches tensor equivalent}}
  "std.tensor_store"(%a0, %a1) : (tensor<4xf64>, memref<4xf32>) -> ()
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: tensor<4xf32>) {
  // expected-error @+1 {{is the tensor equivalent of 'memref'}}
  %0 = "std.tensor_to_memref"(%a0) : (tensor<4xf32>) -> (memref<5xf32>)
  "std.return"() : () -> ()
}
