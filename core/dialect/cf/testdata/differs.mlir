// mlir-opt prints these cases as numbers that it cannot read, or as other numbers.
module {
  func.func @wide_cases(%arg0: i64, %arg1: i128) {
    cf.switch %arg0 : i64, [
      default: ^bb1,
      -7: ^bb1
    ]
  ^bb1:  // 2 preds: ^bb0, ^bb0
    cf.switch %arg1 : i128, [
      default: ^bb2,
      -7: ^bb2,
      1208925819614629174706181: ^bb2
    ]
  ^bb2:  // 3 preds: ^bb1, ^bb1, ^bb1
    return
  }
}

// -----

// mlir-opt prints a result number among the default's operands, but refuses one.
module {
  func.func @result_number(%arg0: i32) {
    %0:2 = builtin.unrealized_conversion_cast to i32, i32
    cf.switch %arg0 : i32, [
      default: ^bb1(%0#1 : i32)]
  ^bb1(%1: i32):  // pred: ^bb0
    return
  }
}

// -----

// mlir-opt crashes on destinations without values.
func.func @no_values(%i: i32) {
  // expected-error @+1 {{number of case values (0) should match number of case destinations (1)}}
  "cf.switch"(%i)[^next, ^next] <{case_operand_segments = array<i32: 0>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^next:
  return
}

// -----

// mlir-opt reads past the end of the segments.
func.func @too_few_segments(%flag: i8) {
  // expected-error @below {{has no operand segment for successor #1}}
  "cf.switch"(%flag)[^end, ^end] <{case_operand_segments = array<i32>, case_values = dense<1> : vector<1xi8>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i8) -> ()
^end:
  return
}
