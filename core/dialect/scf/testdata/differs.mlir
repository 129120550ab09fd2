// With two lower bounds for one counter, mlir-opt prints a custom form that it cannot read.
module {
  func.func @f(%arg0: index) {
    "scf.parallel"(%arg0, %arg0, %arg0, %arg0) <{operandSegmentSizes = array<i32: 2, 1, 1, 0>}> ({
    ^bb0(%arg1: index):
      scf.reduce 
    }) : (index, index, index, index) -> ()
    return
  }
}

// -----

// mlir-opt leaves out an implicit terminator along with its attributes.
module {
  func.func @f() {
    scf.forall (%arg0) in (2) {
      scf.forall.in_parallel {
      } {tag}
    }
    return
  }
}
