func.func @region_empty() {
  // expected-error @+1 {{region needs to have at least one block}}
  "scf.execute_region"() ({}) : () -> ()
  return
}

// -----

func.func @region_arguments() {
  // expected-error @+1 {{region cannot have any arguments}}
  scf.execute_region {
^entry(%0: i32):
    scf.yield
  }
  return
}

// -----

func.func @region_yield(%i: i32) {
  // expected-error @+1 {{along control flow edge from Operation scf.yield to parent: successor operand type #0 'i32' should match successor input type #0 'f32'}}
  scf.execute_region -> f32 {
    // expected-note @+1 {{region branch point}}
    scf.yield %i : i32
  }
  return
}

// -----

func.func @for_syntax_count(%n: index, %f: f32) {
  // expected-error @+1 {{mismatch in number of loop-carried values and defined values}}
  scf.for %0 = %n to %n step %n iter_args(%1 = %f) -> (f32, f32) {
  }
  return
}

// -----

func.func @for_no_step(%n: index) {
  // expected-error @+1 {{expected 'step'}}
  scf.for %0 = %n to %n {
  }
  return
}

// -----

func.func @for_count(%n: index) {
  // expected-error @+1 {{mismatch in number of loop-carried values and defined values}}
  "scf.for"(%n, %n, %n) ({
^body(%0: index):
    scf.yield
  }) : (index, index, index) -> (f32)
  return
}

// -----

func.func @for_counter(%n: index) {
  // expected-error @+1 {{expected induction variable to be same type as bounds and step}}
  "scf.for"(%n, %n, %n) ({
^body(%0: i8):
    scf.yield
  }) : (index, index, index) -> ()
  return
}

// -----

func.func @for_arguments(%n: index, %f: f32) {
  // expected-error @+1 {{different number of inits and region iter_args: 1 != 0}}
  "scf.for"(%n, %n, %n, %f) ({
^body(%0: index):
    scf.yield %f : f32
  }) : (index, index, index, f32) -> (f32)
  return
}

// -----

func.func @for_argument_type(%n: index, %f: f32) {
  // expected-error @+1 {{0-th init and 0-th region iter_arg have different type: 'f32' != 'f64'}}
  "scf.for"(%n, %n, %n, %f) ({
^body(%0: index, %1: f64):
    scf.yield %f : f32
  }) : (index, index, index, f32) -> (f32)
  return
}

// -----

func.func @for_result_type(%n: index, %f: f32) {
  // expected-error @+1 {{0-th region iter_arg and 0-th loop result have different type: 'f32' != 'f64'}}
  "scf.for"(%n, %n, %n, %f) ({
^body(%0: index, %1: f32):
    scf.yield %f : f32
  }) : (index, index, index, f32) -> (f64)
  return
}

// -----

func.func @for_yield_type(%i: i32, %n: index, %f: f32) {
  // expected-error @+1 {{0-th region iter_arg and 0-th yielded value have different type: 'f32' != 'i32'}}
  "scf.for"(%n, %n, %n, %f) ({
^body(%0: index, %1: f32):
    scf.yield %i : i32
  }) : (index, index, index, f32) -> (f32)
  return
}

// -----

func.func @for_no_yield(%n: index, %f: f32) {
  // expected-error @+1 {{along control flow edge from Operation scf.yield to Region #0: region branch point has 0 operands, but region successor needs 1 inputs}}
  "scf.for"(%n, %n, %n, %f) ({
^body(%0: index, %1: f32):
    // expected-note @+1 {{region branch point}}
    scf.yield
  }) : (index, index, index, f32) -> (f32)
  return
}

// -----

func.func @if_no_else(%b: i1, %f: f32) {
  // expected-error @+1 {{must have an else block if defining values}}
  scf.if %b -> f32 {
    scf.yield %f : f32
  }
  return
}

// -----

func.func @if_else_yield(%b: i1, %f: f32) {
  // expected-error @+2 {{along control flow edge from Operation scf.yield to parent: region branch point has 0 operands, but region successor needs 1 inputs}}
  // expected-note @+1 {{region branch point}}
  scf.if %b -> f32 {
    scf.yield %f : f32
  } else {
  }
  return
}

// -----

func.func @switch_count(%n: index) {
  // expected-error @+1 {{has 0 case regions but 1 case values}}
  "scf.index_switch"(%n) <{cases = array<i64: 3>}> ({
    scf.yield
  }) : (index) -> ()
  return
}

// -----

func.func @switch_duplicate(%n: index) {
  // expected-error @+1 {{has duplicate case value: 3}}
  scf.index_switch %n
  case 3 {
    scf.yield
  }
  case 3 {
    scf.yield
  }
  default {
  }
  return
}

// -----

func.func @switch_terminator(%n: index) {
  // expected-error @+1 {{expected region to end with scf.yield, but got ub.unreachable}}
  scf.index_switch %n default {
    ub.unreachable
  }
  return
}

// -----

func.func @switch_yield_count(%i: i32, %n: index) {
  // expected-error @+1 {{expected each region to return 1 values, but default region returns 2}}
  scf.index_switch %n -> i32
  case 0 {
    scf.yield %i : i32
  }
  default {
    // expected-note @+1 {{see yield operation here}}
    scf.yield %i, %i : i32, i32
  }
  return
}

// -----

func.func @switch_yield_type(%i: i32, %n: index, %f: f32) {
  // expected-error @+1 {{expected result #0 of each region to be 'i32'}}
  scf.index_switch %n -> i32
  case 0 {
    // expected-note @+1 {{case region #0 returns 'f32' here}}
    scf.yield %f : f32
  }
  default {
    scf.yield %i : i32
  }
  return
}

// -----

func.func @while_inputs(%b: i1, %i: i32) {
  // expected-error @+1 {{expected as many input types as operands (expected 1 got 0)}}
  scf.while (%0 = %i) : () -> () {
    scf.condition(%b)
  } do {
    scf.yield
  }
  return
}

// -----

func.func @while_before() {
  // expected-error @+1 {{expects the 'before' region to terminate with 'scf.condition'}}
  scf.while : () -> () {
    // expected-note @+1 {{terminator here}}
    scf.yield
  } do {
    scf.yield
  }
  return
}

// -----

func.func @while_after(%b: i1) {
  // expected-error @+1 {{expects the 'after' region to terminate with 'scf.yield'}}
  scf.while : () -> () {
    scf.condition(%b)
  } do {
    // expected-note @+1 {{terminator here}}
    ub.unreachable
  }
  return
}

// -----

func.func @while_results(%b: i1) {
  // expected-error @+1 {{along control flow edge from Operation scf.condition to parent: region branch point has 0 operands, but region successor needs 1 inputs}}
  scf.while : () -> f32 {
    // expected-note @+1 {{region branch point}}
    scf.condition(%b)
  } do {
    scf.yield
  }
  return
}

// -----

func.func @while_after_arguments(%b: i1) {
  // expected-error @+1 {{along control flow edge from Operation scf.condition to Region #1: region branch point has 0 operands, but region successor needs 1 inputs}}
  scf.while : () -> () {
    // expected-note @+1 {{region branch point}}
    scf.condition(%b)
  } do {
^body(%0: i32):
    scf.yield
  }
  return
}

// -----

func.func @while_yield(%b: i1, %i: i32, %f: f32) {
  // expected-error @+1 {{along control flow edge from Operation scf.yield to Region #0: successor operand type #0 'f32' should match successor input type #0 'i32'}}
  scf.while (%0 = %i) : (i32) -> () {
    scf.condition(%b)
  } do {
    // expected-note @+1 {{region branch point}}
    scf.yield %f : f32
  }
  return
}

// -----

func.func @forall_types(%t: tensor<8xf32>) {
  // expected-error @+1 {{number of operands and types do not match: got 1 operands and 0 types}}
  scf.forall (%0) in (4) shared_outs(%1 = %t) {
  }
  return
}

// -----

func.func @forall_repeated() {
  // expected-error @+1 {{attribute 'staticStep' occurs more than once in the attribute list}}
  scf.forall (%0) in (4) {} {staticStep = array<i64: 2>}
  return
}

// -----

func.func @forall_results() {
  // expected-error @+1 {{produces 1 results, but has only 0 outputs}}
  "scf.forall"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0>, staticLowerBound = array<i64: 0>, staticStep = array<i64: 1>, staticUpperBound = array<i64: 4>}> ({
^body(%0: index):
    scf.forall.in_parallel {}
  }) : () -> (tensor<8xf32>)
  return
}

// -----

func.func @forall_result_type(%t: tensor<8xf32>) {
  // expected-error @+1 {{expected type of operand #0 ('tensor<8xf32>') to match type of corresponding result ('tensor<?xf32>')}}
  "scf.forall"(%t) <{operandSegmentSizes = array<i32: 0, 0, 0, 1>, staticLowerBound = array<i64: 0>, staticStep = array<i64: 1>, staticUpperBound = array<i64: 4>}> ({
^body(%0: index, %1: tensor<8xf32>):
    scf.forall.in_parallel {}
  }) : (tensor<8xf32>) -> (tensor<?xf32>)
  return
}

// -----

func.func @forall_arguments() {
  // expected-error @+1 {{region expects 1 arguments}}
  "scf.forall"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0>, staticLowerBound = array<i64: 0>, staticStep = array<i64: 1>, staticUpperBound = array<i64: 4>}> ({
^body(%0: index, %1: index):
    scf.forall.in_parallel {}
  }) : () -> ()
  return
}

// -----

func.func @forall_counter() {
  // expected-error @+1 {{expects 0-th block argument to be an index}}
  "scf.forall"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0>, staticLowerBound = array<i64: 0>, staticStep = array<i64: 1>, staticUpperBound = array<i64: 4>}> ({
^body(%0: i32):
    scf.forall.in_parallel {}
  }) : () -> ()
  return
}

// -----

func.func @forall_output(%t: tensor<8xf32>) {
  // expected-error @+1 {{type mismatch between 0-th output and corresponding block argument}}
  "scf.forall"(%t) <{operandSegmentSizes = array<i32: 0, 0, 0, 1>, staticLowerBound = array<i64: 0>, staticStep = array<i64: 1>, staticUpperBound = array<i64: 4>}> ({
^body(%0: index, %1: tensor<?xf32>):
    scf.forall.in_parallel {}
  }) : (tensor<8xf32>) -> (tensor<8xf32>)
  return
}

// -----

func.func @forall_bounds() {
  // expected-error @+1 {{expected 1 upper bound values, got 2}}
  "scf.forall"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0>, staticLowerBound = array<i64: 0>, staticStep = array<i64: 1>, staticUpperBound = array<i64: 4, 4>}> ({
^body(%0: index):
    scf.forall.in_parallel {}
  }) : () -> ()
  return
}

// -----

func.func @forall_dynamic() {
  // expected-error @+1 {{expected 1 dynamic step values}}
  "scf.forall"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0>, staticLowerBound = array<i64: 0>, staticStep = array<i64: -9223372036854775808>, staticUpperBound = array<i64: 4>}> ({
^body(%0: index):
    scf.forall.in_parallel {}
  }) : () -> ()
  return
}

// -----

func.func @forall_mapping() {
  // expected-error @+1 {{mapping attribute size must match op rank}}
  scf.forall (%0) in (4) {
  } {mapping = [#gpu.block<x>, #gpu.block<y>]}
  return
}

// -----

func.func @forall_masks() {
  // expected-error @+1 {{"mapping" supports at most one device masking attribute}}
  scf.forall (%0) in (4) {
  } {mapping = [#gpu.block<x>, #gpu.mask<1>, #gpu.mask<2>]}
  return
}

// -----

func.func @in_parallel_op() {
  scf.forall (%0) in (4) {
    // expected-error @+1 {{expected only ParallelCombiningOpInterface ops}}
    scf.forall.in_parallel {
      index.sizeof
    }
  }
  return
}

// -----

func.func @in_parallel_destination(%t: tensor<8xf32>) {
  scf.forall (%0) in (4) shared_outs(%1 = %t) -> tensor<8xf32> {
    scf.forall.in_parallel {
      // expected-error @+1 {{may only insert into an output block argument}}
      tensor.parallel_insert_slice %1 into %t[0] [8] [1] : tensor<8xf32> into tensor<8xf32>
    }
  }
  return
}

// -----

func.func @parallel_bounds(%n: index) {
  // expected-error @+1 {{expected 1 operands}}
  scf.parallel (%0) = (%n, %n) to (%n) step (%n) {
  }
  return
}

// -----

func.func @parallel_empty() {
  // expected-error @+1 {{needs at least one tuple element for lowerBound, upperBound and step}}
  scf.parallel () = () to () step () {
  }
  return
}

// -----

func.func @parallel_step(%n: index) {
  %step = index.constant -1
  // expected-error @+1 {{constant step operand must be positive}}
  scf.parallel (%0) = (%n) to (%n) step (%step) {
  }
  return
}

// -----

func.func @parallel_counters(%n: index) {
  // expected-error @+1 {{expects the same number of induction variables: 2 as bound and step values: 1}}
  "scf.parallel"(%n, %n, %n) <{operandSegmentSizes = array<i32: 1, 1, 1, 0>}> ({
^body(%0: index, %1: index):
    scf.reduce
  }) : (index, index, index) -> ()
  return
}

// -----

func.func @parallel_counter(%n: index) {
  // expected-error @+1 {{expects arguments for the induction variable to be of index type}}
  "scf.parallel"(%n, %n, %n) <{operandSegmentSizes = array<i32: 1, 1, 1, 0>}> ({
^body(%0: i64):
    scf.reduce
  }) : (index, index, index) -> ()
  return
}

// -----

func.func @parallel_terminator(%n: index) {
  // expected-error @+1 {{expects body to terminate with 'scf.reduce'}}
  "scf.parallel"(%n, %n, %n) <{operandSegmentSizes = array<i32: 1, 1, 1, 0>}> ({
^body(%0: index):
    // expected-note @+1 {{terminator here}}
    ub.unreachable
  }) : (index, index, index) -> ()
  return
}

// -----

func.func @parallel_reductions(%n: index, %f: f32) {
  // expected-error @+1 {{expects number of results: 0 to be the same as number of reductions: 1}}
  "scf.parallel"(%n, %n, %n) <{operandSegmentSizes = array<i32: 1, 1, 1, 0>}> ({
^body(%0: index):
    scf.reduce(%f : f32) {
    ^add(%1: f32, %2: f32):
      scf.reduce.return %1 : f32
    }
  }) : (index, index, index) -> ()
  return
}

// -----

func.func @parallel_inits(%n: index, %f: f32) {
  // expected-error @+1 {{expects number of results: 1 to be the same as number of initial values: 0}}
  "scf.parallel"(%n, %n, %n) <{operandSegmentSizes = array<i32: 1, 1, 1, 0>}> ({
^body(%0: index):
    scf.reduce(%f : f32) {
    ^add(%1: f32, %2: f32):
      scf.reduce.return %1 : f32
    }
  }) : (index, index, index) -> (f32)
  return
}

// -----

func.func @parallel_type(%i: i32, %n: index, %f: f32) {
  scf.parallel (%0) = (%n) to (%n) step (%n) init (%f) -> f32 {
    // expected-error @+1 {{expects type of 0-th reduction operand: 'i32' to be the same as the 0-th result type: 'f32'}}
    scf.reduce(%i : i32) {
    ^add(%1: f32, %2: f32):
      scf.reduce.return %1 : f32
    }
  }
  return
}

// -----

func.func @reduce_operands(%n: index, %f: f32) {
  scf.parallel (%0) = (%n) to (%n) step (%n) init (%f) -> f32 {
    // expected-error @+1 {{expects number of reduction regions: 1 to be the same as number of reduction operands: 2}}
    scf.reduce(%f, %f : f32, f32) {
    ^add(%1: f32, %2: f32):
      scf.reduce.return %1 : f32
    }
  }
  return
}

// -----

func.func @reduce_empty(%n: index, %f: f32) {
  scf.parallel (%0) = (%n) to (%n) step (%n) init (%f) -> f32 {
    // expected-error @+1 {{empty block: expect at least a terminator}}
    scf.reduce(%f : f32) {
    ^add(%1: f32, %2: f32):
    }
  }
  return
}

// -----

func.func @reduce_arguments(%n: index, %f: f32) {
  scf.parallel (%0) = (%n) to (%n) step (%n) init (%f) -> f32 {
    // expected-error @+1 {{expected two block arguments with type 'f32' in the 0-th reduction region}}
    scf.reduce(%f : f32) {
    ^add(%1: f32):
      scf.reduce.return %1 : f32
    }
  }
  return
}

// -----

func.func @reduce_terminator(%n: index, %f: f32) {
  scf.parallel (%0) = (%n) to (%n) step (%n) init (%f) -> f32 {
    // expected-error @+1 {{reduction bodies must be terminated with an 'scf.reduce.return' op}}
    scf.reduce(%f : f32) {
    ^add(%1: f32, %2: f32):
      ub.unreachable
    }
  }
  return
}

// -----

func.func @reduce_return(%i: i32, %n: index, %f: f32) {
  scf.parallel (%0) = (%n) to (%n) step (%n) init (%f) -> f32 {
    scf.reduce(%f : f32) {
    ^add(%1: f32, %2: f32):
      // expected-error @+1 {{must have type 'f32' (the type of the reduction inputs)}}
      scf.reduce.return %i : i32
    }
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{attribute 'operandSegmentSizes' occurs more than once in the attribute list}}
  scf.parallel (%i) = (%n) to (%n) step (%n) {} {operandSegmentSizes = array<i32: 1, 1, 1, 0>}
  return
}
