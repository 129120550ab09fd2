// mlir-opt prints the empty block as "{}", which it reads as no block.
module {
  pdl.pattern : benefit(1) {
    %0 = operation "x.a" 
    "pdl.rewrite"(%0) <{operandSegmentSizes = array<i32: 1, 0>}> ({
    ^bb0:
    }) : (!pdl.operation) -> ()
  }
}
