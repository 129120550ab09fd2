// mlir-opt prints "(%arg0, )", which it cannot read.
module {
  func.func @f(%arg0: tensor<?xindex>) {
    shape.reduce(%arg0) : tensor<?xindex> {
    ^bb0(%arg1: index, %arg2: index):
      shape.yield
    }
    return
  }
}

// -----

// mlir-opt leaves out the label, and then reads a library without a block.
module {
  shape.function_library @empty {
  ^bb0:
  } mapping {}
}

// -----

// mlir-opt crashes.
// expected-error @below {{@absent does not refer to FunctionLibraryOp}}
module attributes {shape.lib = [@absent]} {
}

// -----

// expected-error @below {{expected a shape operand}}
shape.reduce() : !shape.shape {
}

// -----

// mlir-opt fails without a message.
// expected-error @below {{expected an integer extent, but got "two"}}
%0 = shape.const_shape [1, "two"] : !shape.shape

// -----

// expected-error @below {{expected an array of extents}}
%0 = shape.const_shape unit : !shape.shape

// -----

// mlir-opt reads the index type as if it were a tensor type.
func.func @f(%n: index, %e: tensor<?xindex>) {
  // expected-error @below {{requires all sizes or shapes}}
  // expected-error @below {{failed to infer returned types}}
  %0 = shape.meet %n, %e : index, tensor<?xindex> -> tensor<?xindex>
  return
}

// -----

// mlir-opt prints an empty list of types, which it cannot read.
module {
  func.func @f() {
    %0 = "shape.broadcast"() : () -> tensor<?xindex>
    return
  }
}
