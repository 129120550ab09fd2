// The bounds are further apart than the greatest i8, and the loop runs twice.
func.func @wide_range(%x: i8) -> i8 {
  %from = arith.constant -100 : i8
  %to = arith.constant 20 : i8
  %far = arith.constant 100 : i8
  %0 = scf.for %i = %from to %far step %far iter_args(%a = %x) -> i8 : i8 {
    %b = arith.addi %a, %to : i8
    scf.yield %b : i8
  }
  return %0 : i8
}
func.func @wide_range.want(%x: i8) -> i8 {
  %from = arith.constant -100 : i8
  %to = arith.constant 20 : i8
  %far = arith.constant 100 : i8
  %0 = scf.for %i = %from to %far step %far iter_args(%a = %x) -> i8 : i8 {
    %b = arith.addi %a, %to : i8
    scf.yield %b : i8
  }
  return %0 : i8
}

// An unsigned step of 200 is positive.
func.func @long_step(%x: i8, %y: i8) -> i8 {
  %from = arith.constant 0 : i8
  %to = arith.constant 9 : i8
  %step = arith.constant 200 : i8
  %0 = scf.for unsigned %i = %from to %to step %step iter_args(%a = %x) -> i8 : i8 {
    scf.yield %y : i8
  }
  return %0 : i8
}
func.func @long_step.want(%x: i8, %y: i8) -> i8 {
  return %y : i8
}

// The tensor may grow on each trip.
func.func @growing(%t: tensor<8xf32>, %n: index, %step: index) -> tensor<?xf32> {
  %loose = tensor.cast %t : tensor<8xf32> to tensor<?xf32>
  %0 = scf.for %i = %step to %n step %step iter_args(%a = %loose) -> tensor<?xf32> {
    %b = "work.append"(%a) : (tensor<?xf32>) -> tensor<?xf32>
    scf.yield %b : tensor<?xf32>
  }
  return %0 : tensor<?xf32>
}
func.func @growing.want(%t: tensor<8xf32>, %n: index, %step: index) -> tensor<?xf32> {
  %loose = tensor.cast %t : tensor<8xf32> to tensor<?xf32>
  %0 = scf.for %i = %step to %n step %step iter_args(%a = %loose) -> tensor<?xf32> {
    %b = "work.append"(%a) : (tensor<?xf32>) -> tensor<?xf32>
    scf.yield %b : tensor<?xf32>
  }
  return %0 : tensor<?xf32>
}

// The outer test keeps the inner one from seeing poison.
func.func @guarded_poison(%c: i1, %x: i8, %n: i8) -> i8 {
  %bits = arith.shrui %x, %n : i8
  %d = arith.trunci %bits : i8 to i1
  %0 = scf.if %c -> i8 {
    %1 = scf.if %d -> i8 {
      %a = arith.divui %n, %x : i8
      scf.yield %a : i8
    } else {
      scf.yield %x : i8
    }
    scf.yield %1 : i8
  } else {
    scf.yield %x : i8
  }
  return %0 : i8
}
func.func @guarded_poison.want(%c: i1, %x: i8, %n: i8) -> i8 {
  %false = arith.constant false
  %bits = arith.shrui %x, %n : i8
  %d = arith.trunci %bits : i8 to i1
  %both = arith.select %c, %d, %false : i1
  %0 = scf.if %both -> i8 {
    %a = arith.divui %n, %x : i8
    scf.yield %a : i8
  } else {
    scf.yield %x : i8
  }
  return %0 : i8
}

// In the body, both copies of the result are what the first branch gives.
func.func @passed_twice(%x: i8, %n: i8) -> i8 {
  %0:3 = scf.while (%a = %x) : (i8) -> (i8, i8, i8) {
    %go = arith.cmpi ult, %a, %n : i8
    %v = scf.if %go -> i8 {
      %b = arith.muli %a, %a : i8
      scf.yield %b : i8
    } else {
      scf.yield %n : i8
    }
    scf.condition(%go) %a, %v, %v : i8, i8, i8
  } do {
  ^bb0(%a: i8, %p: i8, %q: i8):
    %b = arith.addi %a, %q : i8
    scf.yield %b : i8
  }
  return %0#0 : i8
}
func.func @passed_twice.want(%x: i8, %n: i8) -> i8 {
  %0 = scf.while (%a = %x) : (i8) -> i8 {
    %go = arith.cmpi ult, %a, %n : i8
    scf.condition(%go) %a : i8
  } do {
  ^bb0(%a: i8):
    %q = arith.muli %a, %a : i8
    %b = arith.addi %a, %q : i8
    scf.yield %b : i8
  }
  return %0 : i8
}

// Insertions need not come one for each output, or in their order.
func.func @insertions(%t: tensor<?xf32>, %u: tensor<?xf32>, %part: tensor<1xf32>) -> (tensor<?xf32>, tensor<?xf32>) {
  %0:2 = scf.forall (%i) in (1) shared_outs(%a = %t, %b = %u) -> (tensor<?xf32>, tensor<?xf32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %part into %b[0] [1] [1] : tensor<1xf32> into tensor<?xf32>
      tensor.parallel_insert_slice %part into %a[1] [1] [1] : tensor<1xf32> into tensor<?xf32>
      tensor.parallel_insert_slice %part into %b[2] [1] [1] : tensor<1xf32> into tensor<?xf32>
    }
  }
  return %0#0, %0#1 : tensor<?xf32>, tensor<?xf32>
}
func.func @insertions.want(%t: tensor<?xf32>, %u: tensor<?xf32>, %part: tensor<1xf32>) -> (tensor<?xf32>, tensor<?xf32>) {
  %0 = tensor.insert_slice %part into %u[0] [1] [1] : tensor<1xf32> into tensor<?xf32>
  %1 = tensor.insert_slice %part into %t[1] [1] [1] : tensor<1xf32> into tensor<?xf32>
  %2 = tensor.insert_slice %part into %0[2] [1] [1] : tensor<1xf32> into tensor<?xf32>
  return %1, %2 : tensor<?xf32>, tensor<?xf32>
}

// An output whose result is unused is still inserted into another.
func.func @inserted_output(%t: tensor<2xf32>, %u: tensor<?xf32>, %n: index) -> tensor<?xf32> {
  %0:2 = scf.forall (%i) in (%n) shared_outs(%a = %t, %b = %u) -> (tensor<2xf32>, tensor<?xf32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %a into %b[%i] [2] [%n] : tensor<2xf32> into tensor<?xf32>
    }
  }
  return %0#1 : tensor<?xf32>
}
func.func @inserted_output.want(%t: tensor<2xf32>, %u: tensor<?xf32>, %n: index) -> tensor<?xf32> {
  %0 = scf.forall (%i) in (%n) shared_outs(%b = %u) -> tensor<?xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %t into %b[%i] [2] [%n] : tensor<2xf32> into tensor<?xf32>
    }
  }
  return %0 : tensor<?xf32>
}
