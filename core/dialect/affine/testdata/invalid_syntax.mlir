func.func @f(%n: index) {
  // expected-error @below {{custom op 'affine.apply' dimension or symbol index mismatch}}
  %r = affine.apply affine_map<(d0) -> (d0)>()[%n]
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{custom op 'affine.apply' invalid kind of attribute specified}}
  %r = affine.apply affine_set<(d0) : (d0 >= 0)>(%n)
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{custom op 'affine.min' attribute 'map' occurs more than once in the attribute list}}
  %r = affine.min affine_map<(d0) -> (d0)>(%n) {map = 1}
  return
}

// -----

func.func @f(%n: index, %k: index) {
  // expected-error @below {{custom op 'affine.for' expected only one loop bound operand}}
  affine.for %i = %n, %k to 4 {}
  return
}

// -----

func.func @f() {
  // expected-error @below {{custom op 'affine.for' expected 'to' between bounds}}
  affine.for %i = 0 until 4 {}
  return
}

// -----

func.func @f() {
  // expected-error @below {{custom op 'affine.for' expected valid affine map representation for loop bounds}}
  affine.for %i = 0 to "four" {}
  return
}

// -----

// expected-note @below {{prior use here}}
func.func @f(%w: i32) {
  // expected-error @below {{use of value '%w' expects different type than prior uses: 'index' vs 'i32'}}
  affine.for %i = 0 to %w {}
  return
}

// -----

func.func @f() {
  // expected-error @below {{custom op 'affine.for' expected step to be representable as a positive signed integer}}
  affine.for %i = 0 to 4 step -2 {}
  return
}

// -----

func.func @f() {
  // expected-error @below {{custom op 'affine.for' invalid kind of attribute specified}}
  affine.for %i = 0 to 4 step unit {}
  return
}

// -----

func.func @f() {
  // expected-error @below {{custom op 'affine.for' attribute 'step' occurs more than once in the attribute list}}
  affine.for %i = 0 to 4 {} {step = 2 : index}
  return
}

// -----

func.func @f() {
  // expected-error @below {{custom op 'affine.for' lower loop bound affine map with multiple results requires 'max' prefix}}
  affine.for %i = affine_map<() -> (0, 1)>() to 4 {}
  return
}

// -----

func.func @f() {
  // expected-error @below {{custom op 'affine.for' upper loop bound affine map with multiple results requires 'min' prefix}}
  affine.for %i = 0 to affine_map<() -> (3, 4)>() {}
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{custom op 'affine.for' dim operand count and affine map dim count must match}}
  affine.for %i = 0 to affine_map<(d0) -> (d0)>()[%n] {}
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{custom op 'affine.for' symbol operand count and affine map symbol count must match}}
  affine.for %i = 0 to affine_map<(d0) -> (d0)>(%n)[%n] {}
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{custom op 'affine.for' mismatch between the number of loop-carried values and results}}
  %r = affine.for %i = 0 to 4 iter_args(%a = %x, %b = %x) -> f32 {}
  return
}

// -----

func.func @f() {
  // expected-error @below {{custom op 'affine.if' dim operand count and integer set dim count must match}}
  affine.if affine_set<(d0) : (d0 >= 0)>() {}
  return
}

// -----

func.func @f() {
  // expected-error @below {{custom op 'affine.if' symbol operand count and integer set symbol count must match}}
  affine.if affine_set<()[s0] : (s0 >= 0)>() {}
  return
}

// -----

func.func @f() {
  // expected-error @below {{custom op 'affine.if' invalid kind of attribute specified}}
  affine.if affine_map<() -> ()>() {}
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{custom op 'affine.parallel' steps must be constant integers}}
  affine.parallel (%i) = (0) to (4) step (%n) {}
  return
}

// -----

func.func @f() {
  // expected-error @below {{custom op 'affine.parallel' invalid reduction value: "sum"}}
  affine.parallel (%i) = (0) to (4) reduce ("sum") {}
  return
}

// -----

func.func @f() {
  // expected-error @below {{floating point value not valid for specified type}}
  affine.parallel (%i) = (0) to (4) reduce (1.0) {}
  return
}

// -----

func.func @f() {
  // expected-error @below {{expected attribute value}}
  affine.parallel (%i) = (0) to (4) reduce () {}
  return
}

// -----

func.func @f() {
  // expected-error @below {{use of undeclared identifier}}
  affine.parallel (%i) = (min(0, 1)) to (4) {}
  return
}

// -----

// expected-note @below {{prior use here}}
func.func @f(%w: i32) {
  // expected-error @below {{use of value '%w' expects different type than prior uses: 'index' vs 'i32'}}
  affine.parallel (%i) = (0) to (%w) {}
  return
}

// -----

func.func @f() {
  // expected-error @below {{expected ')'}}
  affine.parallel (%i) = (0 to (4) {}
  return
}

// -----

func.func @f(%t: tensor<?xf32>) {
  // expected-error @below {{custom op 'affine.load' invalid kind of type specified: expected builtin.memref, but found 'tensor<?xf32>'}}
  %r = affine.load %t[0] : tensor<?xf32>
  return
}

// -----

func.func @f(%m: memref<8xf32>) {
  // expected-error @below {{expected '[' in affine map}}
  %r = affine.load %m : memref<8xf32>
  return
}

// -----

func.func @f(%m: memref<8xf32>) {
  // expected-error @below {{custom op 'affine.vector_load' invalid kind of type specified: expected builtin.vector, but found 'f32'}}
  %r = affine.vector_load %m[0] : memref<8xf32>, f32
  return
}

// -----

// expected-note @below {{prior use here}}
func.func @f(%w: i32, %m: memref<8xf32>) {
  // expected-error @below {{use of value '%w' expects different type than prior uses: 'f32' vs 'i32'}}
  affine.store %w, %m[0] : memref<8xf32>
  return
}

// -----

func.func @f(%m: memref<8xf32>) {
  // expected-error @below {{custom op 'affine.prefetch' rw specifier has to be 'read' or 'write'}}
  affine.prefetch %m[0], modify, locality<1>, data : memref<8xf32>
  return
}

// -----

func.func @f(%m: memref<8xf32>) {
  // expected-error @below {{custom op 'affine.prefetch' cache type has to be 'data' or 'instr'}}
  affine.prefetch %m[0], read, locality<1>, stack : memref<8xf32>
  return
}

// -----

func.func @f(%n: index, %k: index, %m: memref<8xf32>, %tag: memref<1xi32>) {
  // expected-error @below {{custom op 'affine.dma_start' expected two stride related operands}}
  affine.dma_start %m[0], %m[4], %tag[0], %n, %k : memref<8xf32>, memref<8xf32>, memref<1xi32>
  return
}

// -----

func.func @f(%n: index, %m: memref<8xf32>, %tag: memref<1xi32>) {
  // expected-error @below {{custom op 'affine.dma_start' expected three types}}
  affine.dma_start %m[0], %m[4], %tag[0], %n : memref<8xf32>, memref<8xf32>
  return
}

// -----

func.func @f(%n: index, %t: tensor<?xf32>) {
  // expected-error @below {{custom op 'affine.dma_wait' expected tag to be of memref type}}
  affine.dma_wait %t[0], %n : tensor<?xf32>
  return
}
