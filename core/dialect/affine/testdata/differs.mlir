// Unless a case says otherwise, mlir-opt reads out of bounds or follows a null pointer.

func.func @f(%tag: memref<i32>, %n: index) {
  // expected-error @below {{requires an affine map attribute named 'tag_map'}}
  "affine.dma_wait"(%tag, %n) : (memref<i32>, index) -> ()
  return
}

// -----

func.func @f(%tag: memref<i32>) {
  // expected-error @below {{incorrect number of operands}}
  "affine.dma_wait"(%tag) {tag_map = affine_map<() -> ()>} : (memref<i32>) -> ()
  return
}

// -----

// expected-error @below {{incorrect number of operands}}
"affine.dma_start"() : () -> ()

// -----

// expected-error @below {{expected an operand for each input of the upper bound map}}
"affine.for"() <{lowerBoundMap = affine_map<() -> (0)>, upperBoundMap = affine_map<()[s0] -> (s0)>, step = 1 : index, operandSegmentSizes = array<i32: 0, 0, 0>}> ({
^bb0(%i: index):
  affine.yield
}) : () -> ()

// -----

// expected-error @below {{expected an operand for each input of the lower bound map}}
"affine.parallel"() <{lowerBoundsMap = affine_map<(d0) -> (d0)>, lowerBoundsGroups = dense<1> : tensor<1xi32>, upperBoundsMap = affine_map<() -> (8)>, upperBoundsGroups = dense<1> : tensor<1xi32>, reductions = [], steps = [1]}> ({
^bb0(%i: index):
  affine.yield
}) : () -> ()

// -----

// A value that depends on itself overflows mlir-opt's stack.
func.func @f() {
  affine.for %i = 0 to 4 {
    %a = arith.addi %b, %b : index
    %b = arith.addi %a, %a : index
    // expected-error @below {{operand cannot be used as a symbol}}
    affine.for %j = 0 to %b {
    }
  }
  return
}

// -----

// A cast of itself makes mlir-opt hang.
func.func @f(%n: index) {
  affine.for %i = 0 to 4 {
    %a = memref.cast %a : memref<?xf32> to memref<?xf32>
    %c0 = arith.constant 0 : index
    %size = memref.dim %a, %c0 : memref<?xf32>
    // expected-error @below {{operand cannot be used as a symbol}}
    affine.for %j = 0 to %size {
    }
  }
  return
}

// -----

// mlir-opt counts 18446744073709551615 iter_args.
// expected-error @below {{expected body to have a single index argument for the induction variable}}
"affine.for"() <{lowerBoundMap = affine_map<() -> (0)>, upperBoundMap = affine_map<() -> (8)>, step = 1 : index, operandSegmentSizes = array<i32: 0, 0, 0>}> ({
  affine.yield
}) : () -> ()

// -----

// mlir-opt accepts the region, and its custom form drops it.
func.func @f(%tag: memref<i32>, %n: index) {
  // expected-error @below {{requires zero regions}}
  "affine.dma_wait"(%tag, %n) ({}) {tag_map = affine_map<() -> ()>} : (memref<i32>, index) -> ()
  return
}

// -----

// mlir-opt prints "step -1", which it cannot read.
#map = affine_map<() -> (0)>
#map1 = affine_map<() -> (4)>
module {
  func.func @f() {
    "affine.for"() <{lowerBoundMap = #map, operandSegmentSizes = array<i32: 0, 0, 0>, step = -1 : index, upperBoundMap = #map1}> ({
    ^bb0(%arg0: index):
      affine.yield
    }) : () -> ()
    return
  }
}
