func.func @f(%z: !shape.size, %n: index) {
  // expected-error @below {{'shape.add' op if at least one of the operands can hold error values then the result must be of type `size` to propagate them}}
  %r = shape.add %n, %z : index, !shape.size -> index
  return
}

// -----

func.func @f(%z: !shape.size, %n: index) {
  // expected-error @below {{'shape.div' op if at least one of the operands can hold error values then the result must be of type `size` to propagate them}}
  %r = shape.div %n, %z : index, !shape.size -> index
  return
}

// -----

func.func @f(%z: !shape.size, %n: index) {
  // expected-error @below {{'shape.mul' op if at least one of the operands can hold error values then the result must be of type `size` to propagate them}}
  %r = shape.mul %n, %z : index, !shape.size -> index
  return
}

// -----

func.func @f(%s: !shape.shape, %n: index) {
  // expected-error @below {{'shape.get_extent' op if at least one of the operands can hold error values then the result must be of type `size` to propagate them}}
  %r = shape.get_extent %s, %n : !shape.shape, index -> index
  return
}

// -----

func.func @f(%s: !shape.shape) {
  // expected-error @below {{'shape.num_elements' op if at least one of the operands can hold error values then the result must be of type `size` to propagate them}}
  %r = shape.num_elements %s : !shape.shape -> index
  return
}

// -----

func.func @f(%s: !shape.shape) {
  // expected-error @below {{'shape.rank' op if at least one of the operands can hold error values then the result must be of type `size` to propagate them}}
  %r = shape.rank %s : !shape.shape -> index
  return
}

// -----

func.func @f(%s: !shape.shape, %e: tensor<?xindex>) {
  // expected-error @below {{'shape.broadcast' op if at least one of the operands can hold error values then the result must be of type `shape` to propagate them}}
  %r = shape.broadcast %e, %s : tensor<?xindex>, !shape.shape -> tensor<?xindex>
  return
}

// -----

func.func @f(%vs: !shape.value_shape) {
  // expected-error @below {{'shape.shape_of' op if at least one of the operands can hold error values then the result must be of type `shape` to propagate them}}
  %r = shape.shape_of %vs : !shape.value_shape -> tensor<?xindex>
  return
}

// -----

func.func @f(%t: tensor<2x?xf32>) {
  // expected-error @below {{'shape.shape_of' op inferred type(s) 'tensor<2xindex>' are incompatible with return type(s) of operation 'tensor<3xindex>'}}
  // expected-error @below {{'shape.shape_of' op failed to infer returned types}}
  %r = shape.shape_of %t : tensor<2x?xf32> -> tensor<3xindex>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'shape.assuming_all' op no operands specified}}
  %r = "shape.assuming_all"() : () -> !shape.witness
  return
}

// -----

func.func @f(%s: !shape.shape) {
  // expected-error @below {{'shape.cstr_broadcastable' op required at least 2 input shapes}}
  %r = shape.cstr_broadcastable %s : !shape.shape
  return
}

// -----

func.func @f() {
  // expected-error @below {{'shape.const_shape' op inferred type(s) 'tensor<2xindex>' are incompatible with return type(s) of operation 'tensor<?xindex>'}}
  // expected-error @below {{'shape.const_shape' op failed to infer returned types}}
  %r = shape.const_shape [4, 5] : tensor<?xindex>
  return
}

// -----

func.func @f() {
  // expected-error @below {{custom op 'shape.const_shape' attribute 'shape' occurs more than once in the attribute list}}
  %r = shape.const_shape {shape = dense<1> : tensor<1xindex>} [4] : !shape.shape
  return
}

// -----

func.func @f(%s: !shape.shape) {
  // expected-error @below {{'shape.max' op inferred type(s) '!shape.shape' are incompatible with return type(s) of operation '!shape.size'}}
  // expected-error @below {{'shape.max' op failed to infer returned types}}
  %r = shape.max %s, %s : !shape.shape, !shape.shape -> !shape.size
  return
}

// -----

func.func @f(%s: !shape.shape, %z: !shape.size) {
  // expected-error @below {{'shape.min' op inferred type(s) '!shape.size' are incompatible with return type(s) of operation '!shape.shape'}}
  // expected-error @below {{'shape.min' op failed to infer returned types}}
  %r = shape.min %s, %z : !shape.shape, !shape.size -> !shape.shape
  return
}

// -----

func.func @f(%s: !shape.shape, %n: index) {
  // expected-error @below {{requires all sizes or shapes}}
  // expected-error @below {{'shape.meet' op failed to infer returned types}}
  %r = shape.meet %s, %n : !shape.shape, index -> index
  return
}

// -----

func.func @f(%e2: tensor<2xindex>, %e3: tensor<3xindex>) {
  // expected-error @below {{unequal shape cardinality}}
  // expected-error @below {{'shape.meet' op failed to infer returned types}}
  %r = shape.meet %e2, %e3 : tensor<2xindex>, tensor<3xindex> -> tensor<?xindex>
  return
}

// -----

func.func @f(%e2: tensor<2xindex>) {
  // expected-error @below {{'shape.meet' op inferred type(s) 'tensor<2xindex>' are incompatible with return type(s) of operation 'tensor<3xindex>'}}
  // expected-error @below {{'shape.meet' op failed to infer returned types}}
  %r = shape.meet %e2, %e2 : tensor<2xindex>, tensor<2xindex> -> tensor<3xindex>
  return
}

// -----

func.func @f(%z: !shape.size, %n: index) {
  // expected-error @below {{'shape.meet' op inferred type(s) '!shape.size' are incompatible with return type(s) of operation '!shape.shape'}}
  // expected-error @below {{'shape.meet' op failed to infer returned types}}
  %r = shape.meet %n, %z : index, !shape.size -> !shape.shape
  return
}

// -----

func.func @f(%n: index, %w: !shape.witness) {
  // expected-error @below {{'shape.assuming' op along control flow edge from Operation shape.assuming_yield to parent: successor operand type #0 'index' should match successor input type #0 'f32'}}
  %r = shape.assuming %w -> f32 {
    // expected-note @below {{region branch point}}
    shape.assuming_yield %n : index
  }
  return
}

// -----

func.func @f(%w: !shape.witness) {
  // expected-error @below {{'shape.assuming' op along control flow edge from Operation shape.assuming_yield to parent: region branch point has 0 operands, but region successor needs 1 inputs}}
  // expected-note @below {{region branch point}}
  %r = shape.assuming %w -> f32 {}
  return
}

// -----

// expected-note @below {{prior use here}}
func.func @f(%n: index) {
  // expected-error @below {{use of value '%n' expects different type than prior uses: '!shape.witness' vs 'index'}}
  shape.assuming %n {}
  return
}

// -----

func.func @f(%s: !shape.shape, %x: f32) {
  // expected-error @below {{custom op 'shape.reduce' number of operands and types do not match: got 2 operands and 1 types}}
  %r = shape.reduce(%s, %x, %x) : !shape.shape -> f32 {}
  return
}

// -----

func.func @f(%s: !shape.shape, %x: f32) {
  // expected-error @below {{'shape.reduce' op ReduceOp body is expected to have 3 arguments}}
  %r = shape.reduce(%s, %x) : !shape.shape -> f32 {
  ^bb0(%i: index, %d: !shape.size):
    shape.yield %x : f32
  }
  return
}

// -----

func.func @f(%s: !shape.shape, %x: f32) {
  // expected-error @below {{'shape.reduce' op argument 0 of ReduceOp body is expected to be of IndexType}}
  %r = shape.reduce(%s, %x) : !shape.shape -> f32 {
  ^bb0(%i: i64, %d: !shape.size, %a: f32):
    shape.yield %x : f32
  }
  return
}

// -----

func.func @f(%s: !shape.shape, %x: f32) {
  // expected-error @below {{'shape.reduce' op argument 1 of ReduceOp body is expected to be of SizeType if the ReduceOp operates on a ShapeType}}
  %r = shape.reduce(%s, %x) : !shape.shape -> f32 {
  ^bb0(%i: index, %d: index, %a: f32):
    shape.yield %x : f32
  }
  return
}

// -----

func.func @f(%e: tensor<?xindex>, %x: f32) {
  // expected-error @below {{'shape.reduce' op argument 1 of ReduceOp body is expected to be of IndexType if the ReduceOp operates on an extent tensor}}
  %r = shape.reduce(%e, %x) : tensor<?xindex> -> f32 {
  ^bb0(%i: index, %d: !shape.size, %a: f32):
    shape.yield %x : f32
  }
  return
}

// -----

func.func @f(%e: tensor<?xindex>, %x: f32) {
  // expected-error @below {{'shape.reduce' op type mismatch between argument 2 of ReduceOp body and initial value 0}}
  %r = shape.reduce(%e, %x) : tensor<?xindex> -> f32 {
  ^bb0(%i: index, %d: index, %a: f64):
    shape.yield %x : f32
  }
  return
}

// -----

func.func @f(%e: tensor<?xindex>, %x: f32) {
  %r = shape.reduce(%e, %x) : tensor<?xindex> -> f32 {
  ^bb0(%i: index, %d: index, %a: f32):
    // expected-error @below {{'shape.yield' op number of operands does not match number of results of its parent}}
    shape.yield
  }
  return
}

// -----

func.func @f(%e: tensor<?xindex>, %x: f32) {
  %r = shape.reduce(%e, %x) : tensor<?xindex> -> f32 {
  ^bb0(%i: index, %d: index, %a: f32):
    // expected-error @below {{'shape.yield' op types mismatch between yield op and its parent}}
    shape.yield %d : index
  }
  return
}

// -----

// expected-error @below {{'shape.func' op symbol declaration cannot have public visibility}}
shape.func @declared()

// -----

// expected-error @below {{shape.lib attribute may only be on op implementing SymbolTable}}
func.func private @f() attributes {shape.lib = @f}

// -----

// expected-error @below {{only SymbolRefAttr or array of SymbolRefAttrs allowed as shape.lib attribute}}
module attributes {shape.lib = "name"} {}

// -----

// expected-error @below {{shape function library @absent not found}}
module attributes {shape.lib = @absent} {}

// -----

// expected-error @below {{only SymbolRefAttr allowed in shape.lib attribute array}}
module attributes {shape.lib = [1]} {}

// -----

// expected-error @below {{@f required to be shape function library}}
module attributes {shape.lib = @f} {
  func.func private @f()
}

// -----

// expected-error @below {{@f does not refer to FunctionLibraryOp}}
module attributes {shape.lib = [@f]} {
  func.func private @f()
}

// -----

// expected-error @below {{only one op to shape mapping allowed, found multiple for `"toy.negate"`}}
module attributes {shape.lib = [@a, @b]} {
  shape.function_library @a {
    shape.func private @same(!shape.value_shape) -> !shape.shape
  } mapping {toy.negate = @same}
  shape.function_library @b {
    shape.func private @same(!shape.value_shape) -> !shape.shape
  } mapping {toy.negate = @same}
}

// -----

// expected-error @below {{'shape.function_library' op Operations with a 'SymbolTable' must have exactly one block}}
shape.function_library @a {} mapping {}

// -----

// expected-error @below {{custom op 'shape.function_library' invalid kind of attribute specified}}
shape.function_library @a {} mapping [1]

// -----

// expected-error @below {{custom op 'shape.function_library' expected 'mapping'}}
shape.function_library @a {} {}

// -----

// expected-error @below {{unknown  type `extent` in dialect `shape`}}
func.func private @f(!shape.extent)
