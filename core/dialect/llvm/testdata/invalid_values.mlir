llvm.func @f(%i: i32) {
  // expected-error @below {{custom op 'llvm.icmp' 'less' is an incorrect value of the 'predicate' attribute}}
  llvm.icmp "less" %i, %i : i32
  llvm.return
}

// -----

func.func @f(%x: index) {
  // expected-error @below {{custom op 'llvm.fcmp' expected LLVM dialect-compatible type}}
  llvm.fcmp "oeq" %x, %x : index
  return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{custom op 'llvm.alloca' expected integer alignment}}
  llvm.alloca %i x i8 {alignment = "wide"} : (i32) -> !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{custom op 'llvm.alloca' expected trailing function type with one argument and one result}}
  llvm.alloca %i x i8 : !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{'llvm.alloca' op requires attribute 'elem_type'}}
  llvm.alloca %i x i8 : (i32) -> i64
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{'llvm.alloca' op this target extension type cannot be used in alloca}}
  llvm.alloca %i x !llvm.target<"other"> : (i32) -> !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %i: i32) {
  // expected-error @below {{'llvm.getelementptr' op expected as many dynamic indices as specified in 'rawConstantIndices'}}
  "llvm.getelementptr"(%p, %i) <{elem_type = i8, rawConstantIndices = array<i32: 0>}> : (!llvm.ptr, i32) -> !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.getelementptr' op 'inbounds_flag' cannot be used directly.}}
  llvm.getelementptr inbounds_flag %p[1] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.getelementptr' op type 'i8' cannot be indexed (index #2)}}
  llvm.getelementptr %p[1, 2, 3] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<4 x i8>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %i: i32) {
  // expected-error @below {{'llvm.getelementptr' op expected index 1 indexing a struct to be constant}}
  llvm.getelementptr %p[0, %i] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i8)>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.getelementptr' op index 1 indexing a struct is out of bounds}}
  llvm.getelementptr %p[0, -1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i8)>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.load' op expected syncscope to be null for non-atomic access}}
  llvm.load %p {syncscope = "one"} : !llvm.ptr -> i8
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.load' op unsupported type 'i24' for atomic access}}
  llvm.load %p atomic acquire {alignment = 4} : !llvm.ptr -> i24
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.load' op unsupported type 'f80' for atomic access}}
  llvm.load %p atomic acquire {alignment = 4} : !llvm.ptr -> f80
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.load' op unsupported ordering 'release'}}
  llvm.load %p atomic release {alignment = 4} : !llvm.ptr -> i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.load' op expected alignment for atomic access}}
  llvm.load %p atomic seq_cst : !llvm.ptr -> i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.load' op expected op to return a single LLVM pointer type}}
  llvm.load %p dereferenceable<bytes = 4> : !llvm.ptr -> i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.load' op result #0 must be LLVM type with size, but got '!llvm.struct<"o", opaque>'}}
  llvm.load %p : !llvm.ptr -> !llvm.struct<"o", opaque>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.load' op result #0 must be LLVM type with size, but got '!llvm.target<"other">'}}
  llvm.load %p : !llvm.ptr -> !llvm.target<"other">
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{'llvm.store' op unsupported ordering 'acquire'}}
  llvm.store %i, %p atomic acquire {alignment = 4} : i32, !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{'llvm.store' op unsupported ordering 'acq_rel'}}
  llvm.store %i, %p atomic acq_rel {alignment = 4} : i32, !llvm.ptr
  llvm.return
}

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<[48, 64, 64]> : vector<3xi64>>} {
  llvm.func @f(%p: !llvm.ptr) {
    // expected-error @below {{'llvm.load' op unsupported type '!llvm.ptr<2>' for atomic access}}
    llvm.load %p atomic acquire {alignment = 8} : !llvm.ptr -> !llvm.ptr<2>
    llvm.return
  }
}

// -----

llvm.func @f(%p: !llvm.ptr, %b: i1) {
  // expected-error @below {{'llvm.atomicrmw' op unexpected LLVM IR type for 'xchg' bin_op}}
  llvm.atomicrmw xchg %p, %b monotonic : !llvm.ptr, i1
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %f: f32) {
  // expected-error @below {{'llvm.atomicrmw' op expected LLVM IR integer type}}
  llvm.atomicrmw umax %p, %f monotonic : !llvm.ptr, f32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %w: i128) {
  // expected-error @below {{'llvm.atomicrmw' op expected LLVM IR integer type}}
  llvm.atomicrmw add %p, %w monotonic : !llvm.ptr, i128
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %i: i32) {
  // expected-error @below {{'llvm.atomicrmw' op expected LLVM IR floating point type}}
  llvm.atomicrmw fsub %p, %i monotonic : !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %v: vector<2xi32>) {
  // expected-error @below {{'llvm.atomicrmw' op expected LLVM IR floating point type for vector element}}
  llvm.atomicrmw fmin %p, %v monotonic : !llvm.ptr, vector<2xi32>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %s: vector<[2]xi32>) {
  // expected-error @below {{custom op 'llvm.atomicrmw' 'val' must be floating point LLVM type or LLVM pointer type or signless integer or LLVM dialect-compatible fixed-length vector type, but got 'vector<[2]xi32>'}}
  llvm.atomicrmw xchg %p, %s monotonic : !llvm.ptr, vector<[2]xi32>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %i: i32) {
  // expected-error @below {{'llvm.atomicrmw' op expected at least 'monotonic' ordering}}
  llvm.atomicrmw sub %p, %i unordered : !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %b: i1) {
  // expected-error @below {{'llvm.cmpxchg' op unexpected LLVM IR type}}
  llvm.cmpxchg %p, %b, %b seq_cst seq_cst : !llvm.ptr, i1
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %i: i32) {
  // expected-error @below {{'llvm.cmpxchg' op ordering must be at least 'monotonic'}}
  llvm.cmpxchg %p, %i, %i seq_cst unordered : !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %i: i32) {
  // expected-error @below {{'llvm.cmpxchg' op failure ordering cannot be 'release' or 'acq_rel'}}
  llvm.cmpxchg %p, %i, %i seq_cst release : !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{'llvm.fence' op can be given only acquire, release, acq_rel, and seq_cst orderings}}
  llvm.fence monotonic
  llvm.return
}

// -----

llvm.func @f(%ps: vector<2x!llvm.ptr>, %m: vector<2xi1>) {
  // expected-error @below {{'llvm.intr.masked.gather' op expected operand #1 type to be 'vector<3x!llvm.ptr>'}}
  llvm.intr.masked.gather %ps, %m {alignment = 4 : i32} : (vector<2x!llvm.ptr>, vector<2xi1>) -> vector<3xi32>
  llvm.return
}

// -----

llvm.func @f(%s: vector<[2]xi32>, %ps: vector<2x!llvm.ptr>, %m: vector<2xi1>) {
  // expected-error @below {{'llvm.intr.masked.scatter' op expected operand #2 type to be 'vector<[2]x!llvm.ptr>'}}
  llvm.intr.masked.scatter %s, %ps, %m {alignment = 4 : i32} : vector<[2]xi32>, vector<2xi1> into vector<2x!llvm.ptr>
  llvm.return
}

// -----

llvm.func @f(%a: !llvm.array<2 x i32>) {
  llvm.extractvalue %a[2] : !llvm.array<2 x i32>
  // expected-error @below {{custom op 'llvm.extractvalue' position out of bounds: 2}}
  llvm.return
}

// -----

llvm.func @f(%a: !llvm.array<2 x i32>) {
  llvm.extractvalue %a[0, 0] : !llvm.array<2 x i32>
  // expected-error @below {{custom op 'llvm.extractvalue' expected LLVM IR structure/array type, got: 'i32'}}
  llvm.return
}

// -----

func.func @f(%x: index) {
  llvm.extractvalue %x[0] : index
  // expected-error @below {{custom op 'llvm.extractvalue' expected LLVM IR Dialect type, got 'index'}}
  return
}

// -----

llvm.func @f(%a: !llvm.array<2 x i32>) {
  // expected-error @below {{'llvm.extractvalue' op position out of bounds: -1}}
  "llvm.extractvalue"(%a) <{position = array<i64: -1>}> : (!llvm.array<2 x i32>) -> i32
  llvm.return
}

// -----

llvm.func @f(%a: !llvm.array<2 x i32>) {
  // expected-error @below {{'llvm.extractvalue' op Type mismatch: extracting from '!llvm.array<2 x i32>' should produce 'i32' but this op returns 'i8'}}
  "llvm.extractvalue"(%a) <{position = array<i64: 1>}> : (!llvm.array<2 x i32>) -> i8
  llvm.return
}

// -----

llvm.func @f(%a: !llvm.array<2 x i32>, %i: i32) {
  // expected-error @below {{'llvm.insertvalue' op position out of bounds: 5}}
  "llvm.insertvalue"(%a, %i) <{position = array<i64: 5>}> : (!llvm.array<2 x i32>, i32) -> !llvm.array<2 x i32>
  llvm.return
}

// -----

llvm.func @f(%a: !llvm.array<2 x i32>, %f: f32) {
  // expected-error @below {{'llvm.insertvalue' op Type mismatch: cannot insert 'f32' into '!llvm.array<2 x i32>'}}
  "llvm.insertvalue"(%a, %f) <{position = array<i64: 1>}> : (!llvm.array<2 x i32>, f32) -> !llvm.array<2 x i32>
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{custom op 'llvm.shufflevector' invalid kind of type specified: expected builtin.vector, but found 'i32'}}
  llvm.shufflevector %i, %i [0] : i32
  llvm.return
}

// -----

llvm.func @f(%s: vector<[2]xi32>) {
  // expected-error @below {{'llvm.shufflevector' op expected a splat operation for scalable vectors}}
  llvm.shufflevector %s, %s [0, 1] : vector<[2]xi32>
  llvm.return
}

// -----

llvm.func @f(%v: vector<2xi32>) {
  // expected-error @below {{input type is a vector but output type is an integer}}
  llvm.sext %v : vector<2xi32> to i64
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{input type is an integer but output type is a vector}}
  llvm.sext %i : i32 to vector<1xi64>
  llvm.return
}

// -----

llvm.func @f(%v: vector<2xi32>) {
  // expected-error @below {{input and output vectors are of incompatible shape}}
  llvm.zext %v : vector<2xi32> to vector<[2]xi64>
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{integer width of the output type is smaller or equal to the integer width of the input type}}
  llvm.zext %i : i32 to i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.bitcast' op can only cast pointers from and to pointers}}
  llvm.bitcast %p : !llvm.ptr to i64
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.bitcast' op cannot cast pointer to vector of pointers}}
  llvm.bitcast %p : !llvm.ptr to vector<1x!llvm.ptr>
  llvm.return
}

// -----

llvm.func @f(%ps: vector<2x!llvm.ptr>) {
  // expected-error @below {{'llvm.bitcast' op cannot cast vector of pointers to pointer}}
  llvm.bitcast %ps : vector<2x!llvm.ptr> to !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.bitcast' op cannot cast pointers of different address spaces, use 'llvm.addrspacecast' instead}}
  llvm.bitcast %p : !llvm.ptr to !llvm.ptr<1>
  llvm.return
}

// -----

llvm.func @f(%f: f32) {
  // expected-error @below {{'llvm.intr.sincos' op expected result type to be an homogeneous struct with two elements matching the operand type, but got '!llvm.struct<(f32, f64)>'}}
  llvm.intr.sincos(%f) : (f32) -> !llvm.struct<(f32, f64)>
  llvm.return
}

// -----

// expected-error @below {{'llvm.mlir.zero' op target extension type does not support zero-initializer}}
llvm.mlir.zero : !llvm.target<"aarch64.svcount">

// -----

// expected-error @below {{'llvm.mlir.constant' op expected array type of 3 i8 elements for the string constant}}
llvm.mlir.constant("abc") : !llvm.array<4 x i8>

// -----

// expected-error @below {{'llvm.mlir.constant' op expected array attribute for struct type}}
llvm.mlir.constant(1) : !llvm.struct<(i64)>

// -----

// expected-error @below {{'llvm.mlir.constant' op expected array attribute of size 1}}
llvm.mlir.constant([1, 2]) : !llvm.struct<(i64)>

// -----

// expected-error @below {{'llvm.mlir.constant' op expected struct element types to be floating point type or integer type}}
llvm.mlir.constant([1]) : !llvm.struct<(ptr)>

// -----

// expected-error @below {{'llvm.mlir.constant' op expected element of array attribute to be floating point or integer}}
llvm.mlir.constant([unit]) : !llvm.struct<(i64)>

// -----

// expected-error @below {{'llvm.mlir.constant' op struct element at index 1 is of wrong type}}
llvm.mlir.constant([1, 2]) : !llvm.struct<(i64, i8)>

// -----

// expected-error @below {{'llvm.mlir.constant' op does not support target extension type.}}
llvm.mlir.constant(0) : !llvm.target<"spirv.Event">

// -----

// expected-error @below {{'llvm.mlir.constant' op expected integer type}}
llvm.mlir.constant(1) : f64

// -----

// expected-error @below {{'llvm.mlir.constant' op attribute and type have different float semantics}}
llvm.mlir.constant(1.0 : f16) : bf16

// -----

// expected-error @below {{'llvm.mlir.constant' op expected integer type of width 16}}
llvm.mlir.constant(1.0 : f16) : i8

// -----

// expected-error @below {{'llvm.mlir.constant' op only supports integer, float, string or elements attributes}}
llvm.mlir.constant(unit) : i8

// -----

// expected-error @below {{'llvm.mlir.constant' op expected array or struct type for array attribute}}
llvm.mlir.constant([1]) : vector<1xi64>

// -----

// expected-error @below {{'llvm.mlir.constant' op scalable vector type requires a splat attribute}}
llvm.mlir.constant(dense<[1, 2]> : vector<2xi8>) : vector<[2]xi8>

// -----

// expected-error @below {{'llvm.mlir.constant' op expected vector or array type}}
llvm.mlir.constant(dense<1> : vector<1xi8>) : i8

// -----

// expected-error @below {{'llvm.mlir.constant' op type and attribute have a different number of elements: 6 vs. 5}}
llvm.mlir.constant(dense<1> : vector<5xi8>) : !llvm.array<3 x vector<2xi8>>

// -----

// expected-error @below {{'llvm.mlir.constant' op attribute and type have different float semantics}}
llvm.mlir.constant(dense<1.0> : vector<2xf32>) : vector<2xf64>

// -----

// expected-error @below {{'llvm.mlir.constant' op expected integer element type for integer elements attribute}}
llvm.mlir.constant(dense<1> : vector<2xi32>) : vector<2xf32>

// -----

// expected-error @below {{'llvm.mlir.constant' op array attribute size does not match array type size in dimension 1: 1 vs. 2}}
llvm.mlir.constant([[[1]]]) : !llvm.array<1 x array<2 x struct<(i64)>>>

// -----

// expected-error @below {{'llvm.mlir.constant' op for array with an array attribute must have a struct element type}}
llvm.mlir.constant([1]) : !llvm.array<1 x i64>

// -----

// expected-error @below {{'llvm.mlir.constant' op for array with an array attribute must have a struct element type}}
llvm.mlir.constant([#llvm.zero]) : !llvm.array<1 x ptr>

// -----

// expected-error @below {{'llvm.mlir.constant' op nested attribute for sub-array in dimension 0 at index 1 must be a zero, or undef, or array attribute}}
llvm.mlir.constant([#llvm.zero, 1]) : !llvm.array<2 x array<1 x struct<(i64)>>>

// -----

// expected-error @below {{'llvm.mlir.constant' op nested attribute for struct element at index 0 must be a zero, or undef, or array attribute}}
llvm.mlir.constant([#llvm.poison]) : !llvm.array<1 x struct<(i64)>>

// -----

// expected-error @below {{'llvm.mlir.constant' op nested array attribute size for struct element at index 0 must match struct size: 2 vs. 1}}
llvm.mlir.constant([[1, 2]]) : !llvm.array<1 x struct<(i64)>>
