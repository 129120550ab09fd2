// flags: --llvm=12

func.func @f(%a0: !shape.size, %a1: index) {
  // expected-error @+1 {{can hold error values}}
  %0 = "shape.add"(%a0, %a1) : (!shape.size, index) -> (index)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: index, %a1: !shape.size) {
  // expected-error @+1 {{can hold error values}}
  %0 = "shape.mul"(%a0, %a1) : (index, !shape.size) -> (index)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: !shape.shape, %a1: index) {
  // expected-error @+1 {{can hold error values}}
  %0 = "shape.get_extent"(%a0, %a1) : (!shape.shape, index) -> (index)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: !shape.shape) {
  // expected-error @+1 {{can hold error values}}
  %0 = "shape.num_elements"(%a0) : (!shape.shape) -> (index)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: !shape.shape) {
  // expected-error @+1 {{can hold error values}}
  %0 = "shape.rank"(%a0) : (!shape.shape) -> (index)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: !shape.shape, %a1: !shape.shape) {
  // expected-error @+1 {{can hold error values}}
  %0 = "shape.broadcast"(%a0, %a1) : (!shape.shape, !shape.shape) -> (tensor<?xindex>)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: !shape.value_shape) {
  // expected-error @+1 {{can hold error values}}
  %0 = "shape.shape_of"(%a0) : (!shape.value_shape) -> (tensor<?xindex>)
  "std.return"() : () -> ()
}

// -----

func.func @f() {
  // expected-error @+1 {{no operands specified}}
  %0 = "shape.assuming_all"() : () -> (!shape.witness)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: !shape.shape, %a1: !shape.shape, %a2: !shape.shape) {
  // expected-error @+1 {{expected 2 operands, but found 3}}
  %0 = "shape.shape_eq"(%a0, %a1, %a2) : (!shape.shape, !shape.shape, !shape.shape) -> (i1)
  "std.return"() : () -> ()
}

// -----

func.func @f() {
  // expected-error @+1 {{has 2 extents, but its result is}}
  %0 = "shape.const_shape"() {shape = dense<1> : tensor<2xindex>} : () -> (tensor<3xindex>)
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: !shape.shape) {
  // expected-error @+1 {{ReduceOp body is expected to have 2 arguments}}
  "shape.reduce"(%a0) ({
  ^bb0(%i: index):
    "shape.yield"() : () -> ()
  }) : (!shape.shape) -> ()
  "std.return"() : () -> ()
}

// -----

func.func @f(%a0: !shape.shape) {
  "shape.reduce"(%a0) ({
  ^bb0(%i: index, %n: !shape.size):
    // expected-error @+1 {{number of operands does not match number of results of its parent}}
    "shape.yield"(%i) : (index) -> ()
  }) : (!shape.shape) -> ()
  "std.return"() : () -> ()
}

// -----

func.func @f() {
  // expected-error @+1 {{expects parent op 'shape.function_library'}}
  "shape.fn_lib_terminator"() : () -> ()
  "std.return"() : () -> ()
}

// -----

// expected-error @+1 {{shape function library @g not found}}
module attributes {shape.lib = @g} {
}
