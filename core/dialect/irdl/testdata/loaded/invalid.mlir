// flags: --irdl-file=testdata/loaded/geo.irdl
// expected-error @below {{expected 2 type arguments, but had 1}}
func.func private @f(!geo.point<f32>)

// -----

// expected-error @below {{expected 'f32' but got 'f64'}}
func.func private @f(!geo.point<f32, f64>)

// -----

// expected-error @below {{'i1' does not satisfy the constraint}}
func.func private @f(!geo.point<i1, i1>)

// -----

// expected-error @below {{expected base attribute 'builtin.string' but got 'builtin.integer'}}
module attributes {x.a = #geo.origin_name<1, 1>} {}

// -----

func.func @f(%p: !geo.point<f32, f32>, %i: index, %o: !geo.origin<>) {
  // expected-error @below {{expected 'f32' but got 'f64'}}
  "geo.norm"(%p) : (!geo.point<f32, f32>) -> f64
  return
}

// -----

func.func @f(%p: !geo.point<f32, f32>, %i: index, %o: !geo.origin<>) {
  // expected-error @below {{expected base type 'geo.point' but got '!geo.origin'}}
  "geo.norm"(%o) : (!geo.origin) -> f32
  return
}

// -----

func.func @f(%p: !geo.point<f32, f32>, %i: index, %o: !geo.origin<>) {
  // expected-error @below {{op expects exactly 1 operands, but got 0}}
  "geo.norm"() : () -> f32
  return
}

// -----

func.func @f(%p: !geo.point<f32, f32>, %i: index, %o: !geo.origin<>) {
  // expected-error @below {{op expects exactly 1 results, but got 0}}
  // expected-error @below {{'geo.norm' op unexpected number of regions: expected 0 but got 1}}
  "geo.norm"(%p) ({}) : (!geo.point<f32, f32>) -> ()
  return
}

// -----

func.func @f(%p: !geo.point<f32, f32>, %i: index, %o: !geo.origin<>) {
  // expected-error @below {{'operandSegmentSizes' attribute is expected but not provided}}
  "geo.path"(%p) : (!geo.point<f32, f32>) -> (bf16)
  return
}

// -----

func.func @f(%p: !geo.point<f32, f32>, %i: index, %o: !geo.origin<>) {
  // expected-error @below {{'operandSegmentSizes' attribute is expected to be a dense i32 array}}
  "geo.path"(%p) {operandSegmentSizes = 1} : (!geo.point<f32, f32>) -> (bf16)
  return
}

// -----

func.func @f(%p: !geo.point<f32, f32>, %i: index, %o: !geo.origin<>) {
  // expected-error @below {{'operandSegmentSizes' attribute for specifying operand segments must have 3 elements, but got 1}}
  "geo.path"(%p) {operandSegmentSizes = array<i32: 1>} : (!geo.point<f32, f32>) -> (bf16)
  return
}

// -----

func.func @f(%p: !geo.point<f32, f32>, %i: index, %o: !geo.origin<>) {
  // expected-error @below {{'operandSegmentSizes' attribute for specifying operand segments must have non-negative values}}
  "geo.path"(%p) {operandSegmentSizes = array<i32: 1, -1, 0>} : (!geo.point<f32, f32>) -> (bf16)
  return
}

// -----

func.func @f(%p: !geo.point<f32, f32>, %i: index, %o: !geo.origin<>) {
  // expected-error @below {{element 0 in 'operandSegmentSizes' attribute must be equal to 1}}
  "geo.path"(%p) {operandSegmentSizes = array<i32: 0, 1, 0>} : (!geo.point<f32, f32>) -> (bf16)
  return
}

// -----

func.func @f(%p: !geo.point<f32, f32>, %i: index, %o: !geo.origin<>) {
  // expected-error @below {{element 2 in 'operandSegmentSizes' attribute must be equal to 0 or 1}}
  "geo.path"(%p) {operandSegmentSizes = array<i32: 1, 0, 2>} : (!geo.point<f32, f32>) -> (bf16)
  return
}

// -----

func.func @f(%p: !geo.point<f32, f32>, %i: index, %o: !geo.origin<>) {
  // expected-error @below {{sum of elements in 'operandSegmentSizes' attribute must be equal to the number of operands}}
  "geo.path"(%p) {operandSegmentSizes = array<i32: 1, 1, 0>} : (!geo.point<f32, f32>) -> (bf16)
  return
}

// -----

func.func @f(%p: !geo.point<f32, f32>, %i: index, %o: !geo.origin<>) {
  // expected-error @below {{op expects at least 1 results, but got 0}}
  "geo.path"(%p) {operandSegmentSizes = array<i32: 1, 0, 0>} : (!geo.point<f32, f32>) -> ()
  return
}

// -----

func.func @f(%p: !geo.point<f32, f32>, %i: index, %o: !geo.origin<>) {
  // expected-error @below {{expected base type 'builtin.bf16' but got 'builtin.f16'}}
  "geo.path"(%p) {operandSegmentSizes = array<i32: 1, 0, 0>} : (!geo.point<f32, f32>) -> (f16)
  return
}

// -----

func.func @f(%p: !geo.point<f32, f32>, %i: index, %o: !geo.origin<>) {
  // expected-error @below {{op expects at most 2 results, but got 3}}
  "geo.path"(%p) {operandSegmentSizes = array<i32: 1, 0, 0>} : (!geo.point<f32, f32>) -> (bf16, bf16, bf16)
  return
}

// -----

func.func @f(%p: !geo.point<f32, f32>, %i: index, %o: !geo.origin<>) {
  // expected-error @below {{expected base type 'builtin.index' but got 'geo.point'}}
  "geo.path"(%p, %p) {operandSegmentSizes = array<i32: 1, 0, 1>} : (!geo.point<f32, f32>, !geo.point<f32, f32>) -> (bf16)
  return
}

// -----

func.func @f(%p: !geo.point<f32, f32>, %i: index, %o: !geo.origin<>) {
  // expected-error @below {{'geo.label' op attribute "name" is expected but not provided}}
  "geo.label"() : () -> ()
  return
}

// -----

func.func @f(%p: !geo.point<f32, f32>, %i: index, %o: !geo.origin<>) {
  // expected-error @below {{expected base attribute 'geo.origin_name' but got 'builtin.string'}}
  "geo.label"() {name = "home"} : () -> ()
  return
}

// -----

func.func @f(%p: !geo.point<f32, f32>, %i: index, %o: !geo.origin<>) {
  // expected-error @below {{expected base type 'builtin.tuple' but got 'builtin.integer'}}
  "geo.label"() {name = #geo.origin_name<"a", 1>} : () -> i8
  return
}

// -----

func.func @f(%p: !geo.point<f32, f32>, %i: index, %o: !geo.origin<>) {
  // expected-error @below {{expected region 0 to have 1 arguments but got 0}}
  "geo.scope"() ({
  ^bb0:
    llvm.unreachable
  }, {}, {}) : () -> ()
  return
}

// -----

func.func @f(%p: !geo.point<f32, f32>, %i: index, %o: !geo.origin<>) {
  // expected-note @below {{see the operation}}
  "geo.scope"() ({
  // expected-error @below {{expected region 0 to have 1 arguments but got 2}}
  ^bb0(%x: i32, %y: i32):
    llvm.unreachable
  }, {}, {}) : () -> ()
  return
}

// -----

func.func @f(%p: !geo.point<f32, f32>, %i: index, %o: !geo.origin<>) {
  // expected-note @below {{see the operation}}
  "geo.scope"() ({
  // expected-error @below {{expected 'i32' but got 'i8'}}
  ^bb0(%x: i8):
    llvm.unreachable
  }, {}, {}) : () -> ()
  return
}

// -----

func.func @f(%p: !geo.point<f32, f32>, %i: index, %o: !geo.origin<>) {
  // expected-error @below {{expected region 0 to have 1 block(s) but got 2}}
  "geo.scope"() ({
  ^bb0(%x: i32):
    llvm.unreachable
  ^bb1:
    llvm.unreachable
  }, {}, {}) : () -> ()
  return
}

// -----

func.func @f(%p: !geo.point<f32, f32>, %i: index, %o: !geo.origin<>) {
  // expected-error @below {{'geo.scope' op unexpected number of regions: expected 3 but got 2}}
  "geo.scope"() ({
  ^bb0(%x: i32):
    llvm.unreachable
  }, {}) : () -> ()
  return
}
