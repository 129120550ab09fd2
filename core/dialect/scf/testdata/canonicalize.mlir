func.func @regions(%x: i32, %c: i1) -> (i32, i32, i32) {
  %0 = scf.execute_region -> i32 {
    %a = arith.muli %x, %x : i32
    scf.yield %a : i32
  }
  %1 = scf.execute_region -> i32 {
    cf.cond_br %c, ^left, ^right
  ^left:
    scf.yield %0 : i32
  ^right:
    %a = arith.addi %0, %x : i32
    scf.yield %a : i32
  }
  %2:3 = scf.execute_region -> (i32, i32, i32) no_inline {
    %a = arith.subi %1, %x : i32
    scf.yield %x, %a, %a : i32, i32, i32
  }
  return %2#0, %2#1, %2#2 : i32, i32, i32
}

func.func @chosen(%x: i32, %y: i32) -> (i32, i32) {
  %five = arith.constant 5 : index
  %false = arith.constant false
  %0 = scf.index_switch %five -> i32
  case 4 { scf.yield %x : i32 }
  case 5 {
    %a = arith.muli %x, %y : i32
    scf.yield %a : i32
  }
  default { scf.yield %y : i32 }
  %1 = scf.if %false -> i32 {
    %a = arith.divui %x, %y : i32
    scf.yield %a : i32
  } else {
    %a = arith.subi %x, %y : i32
    scf.yield %a : i32
  }
  return %0, %1 : i32, i32
}

func.func @neighbours(%c: i1, %x: i8, %y: i8) -> (i8, i8, i8) {
  %true = arith.constant true
  %not = arith.xori %c, %true : i1
  %0:2 = scf.if %c -> (i8, i8) {
    %a = arith.addi %x, %y : i8
    scf.yield %a, %x : i8, i8
  } else {
    %a = arith.extui %c : i1 to i8
    scf.yield %a, %y : i8, i8
  }
  %1 = scf.if %not -> i8 {
    %a = arith.subi %0#0, %y : i8
    scf.yield %a : i8
  } else {
    %a = arith.muli %0#0, %y : i8
    scf.yield %a : i8
  }
  return %0#0, %0#1, %1 : i8, i8, i8
}

func.func @opposite_effects(%c: i1, %d: i1) {
  %true = arith.constant true
  %not = arith.xori %c, %true : i1
  scf.if %c { "work.first"() : () -> () }
  scf.if %not { "work.second"(%c) : (i1) -> () }
  scf.if %d { "work.third"() : () -> () } else { }
  return
}

func.func @nested(%c: i1, %d: i1, %x: i8, %y: i8) -> i8 {
  %0 = scf.if %c -> i8 {
    %1 = scf.if %d -> i8 {
      %a = arith.divui %x, %y : i8
      scf.yield %a : i8
    } else {
      scf.yield %y : i8
    }
    scf.yield %1 : i8
  } else {
    scf.yield %y : i8
  }
  return %0 : i8
}

// The branches get their constants only when something in them folds.
func.func @truth(%c: i1, %x: i8) -> (i1, i1) {
  %0:2 = scf.if %c -> (i1, i1) {
    %a = arith.cmpi eq, %x, %x : i8
    %b = arith.cmpi ne, %x, %x : i8
    scf.yield %a, %b : i1, i1
  } else {
    %a = arith.cmpi ult, %x, %x : i8
    %b = arith.cmpi ule, %x, %x : i8
    scf.yield %a, %b : i1, i1
  }
  return %0#0, %0#1 : i1, i1
}

func.func @trips(%x: i8, %n: i8) -> (i8, i8, i8, i8) {
  %two = arith.constant 2 : i8
  %five = arith.constant 5 : i8
  %nine = arith.constant 9 : i8
  %0 = scf.for %i = %nine to %five step %n iter_args(%a = %x) -> i8 : i8 {
    scf.yield %i : i8
  }
  %1 = scf.for unsigned %i = %two to %five step %nine iter_args(%a = %x) -> i8 : i8 {
    %b = arith.muli %a, %i : i8
    scf.yield %b : i8
  }
  %2 = scf.for %i = %two to %nine step %two iter_args(%a = %x) -> i8 : i8 {
    scf.yield %n : i8
  }
  %end = arith.addi %n, %two overflow<nsw> : i8
  %3 = scf.for %i = %n to %end step %five iter_args(%a = %x) -> i8 : i8 {
    %b = arith.subi %a, %i : i8
    scf.yield %b : i8
  }
  return %0, %1, %2, %3 : i8, i8, i8, i8
}

func.func @carried(%x: i8, %y: i8, %n: i8) -> (i8, i8, i8) {
  %one = arith.constant 1 : i8
  %0:5 = scf.for %i = %one to %n step %one iter_args(%a = %x, %b = %x, %c = %y, %d = %y, %e = %n) -> (i8, i8, i8, i8, i8) : i8 {
    %s = arith.addi %c, %a : i8
    %t = arith.muli %s, %d : i8
    scf.yield %b, %a, %t, %t, %s : i8, i8, i8, i8, i8
  }
  return %0#1, %0#2, %0#3 : i8, i8, i8
}

func.func @carried_cast(%t: tensor<8xf32>, %x: f32, %n: index, %c: i1) -> tensor<?xf32> {
  %one = arith.constant 1 : index
  %loose = tensor.cast %t : tensor<8xf32> to tensor<?xf32>
  %0 = scf.for %i = %one to %n step %one iter_args(%a = %loose) -> tensor<?xf32> {
    %1 = scf.if %c -> tensor<?xf32> {
      %b = "work.fresh"(%a) : (tensor<?xf32>) -> tensor<8xf32>
      %d = tensor.cast %b : tensor<8xf32> to tensor<?xf32>
      scf.yield %d : tensor<?xf32>
    } else {
      scf.yield %a : tensor<?xf32>
    }
    scf.yield %1 : tensor<?xf32>
  } {kept}
  return %0 : tensor<?xf32>
}

func.func @known_in_body(%x: i8, %n: i8) -> i8 {
  %0:2 = scf.while (%a = %x) : (i8) -> (i1, i8) {
    %go = arith.cmpi ult, %a, %n : i8
    scf.condition(%go) %go, %a : i1, i8
  } do {
  ^bb0(%went: i1, %b: i8):
    %stop = arith.cmpi uge, %b, %n : i8
    %one = arith.extui %went : i1 to i8
    %zero = arith.extui %stop : i1 to i8
    %c = arith.addi %b, %one : i8
    %d = arith.subi %c, %zero : i8
    scf.yield %d : i8
  }
  return %0#1 : i8
}

func.func @rotated(%x: i8, %y: i16, %z: i8) -> (i16, i8, i8) {
  %0:3 = scf.while (%a = %x, %b = %y, %c = %z) : (i8, i16, i8) -> (i16, i8, i8) {
    %go = arith.cmpi slt, %a, %c : i8
    scf.condition(%go) %b, %c, %a : i16, i8, i8
  } do {
  ^bb0(%b: i16, %c: i8, %a: i8):
    %d = arith.addi %b, %y : i16
    scf.yield %c, %d, %a : i8, i16, i8
  }
  return %0#0, %0#1, %0#2 : i16, i8, i8
}

func.func @guarded_step(%x: i8, %n: i8) -> i8 {
  %0 = scf.while (%a = %x) : (i8) -> i8 {
    %go = arith.cmpi ult, %a, %n : i8
    %1 = scf.if %go -> i8 {
      %b = arith.addi %a, %x : i8
      scf.yield %b : i8
    } else {
      scf.yield %a : i8
    }
    scf.condition(%go) %1 : i8
  } do {
  ^bb0(%a: i8):
    scf.yield %a : i8
  }
  return %0 : i8
}

// -----

func.func @forall_space(%n: index, %t: tensor<?xf32>, %u: tensor<?xf32>, %part: tensor<1xf32>) -> (tensor<?xf32>, tensor<?xf32>, index) {
  %zero = arith.constant 0 : index
  %three = arith.constant 3 : index
  %0:3 = scf.forall (%i, %j) = (%zero, %three) to (%n, 4) step (1, %three) shared_outs(%a = %t, %b = %u, %c = %t)
      -> (tensor<?xf32>, tensor<?xf32>, tensor<?xf32>) {
    "work.item"(%i, %j, %b) : (index, index, tensor<?xf32>) -> ()
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %part into %a[%i] [1] [1] : tensor<1xf32> into tensor<?xf32>
      tensor.parallel_insert_slice %part into %c[%i] [1] [1] : tensor<1xf32> into tensor<?xf32>
    }
  } {kept}
  %size = tensor.dim %0#2, %zero : tensor<?xf32>
  return %0#0, %0#1, %size : tensor<?xf32>, tensor<?xf32>, index
}

func.func @forall_trivial(%n: index, %t: tensor<?xf32>, %part: tensor<1xf32>) -> tensor<?xf32> {
  scf.forall (%i, %j) in (%n, 0) { "work.never"() : () -> () }
  scf.forall (%i) in (1) { "work.mapped"(%i) : (index) -> () } {mapping = [#gpu.thread<x>]}
  %0 = scf.forall (%i) in (1) shared_outs(%a = %t) -> tensor<?xf32> {
    "work.once"(%i) : (index) -> ()
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %part into %a[%n] [1] [1] : tensor<1xf32> into tensor<?xf32>
    }
  }
  return %0 : tensor<?xf32>
}

func.func @forall_cast(%t: tensor<8xf32>, %part: tensor<1xf32>) -> tensor<?xf32> {
  %loose = tensor.cast %t : tensor<8xf32> to tensor<?xf32>
  %0 = scf.forall (%i) in (8) shared_outs(%a = %loose) -> tensor<?xf32> {
    "work.item"(%a) : (tensor<?xf32>) -> ()
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %part into %a[%i] [1] [1] : tensor<1xf32> into tensor<?xf32>
    }
  }
  return %0 : tensor<?xf32>
}

func.func @parallel(%n: index, %x: index) -> (index, index) {
  %one = arith.constant 1 : index
  %two = arith.constant 2 : index
  scf.parallel (%i, %j) = (%one, %one) to (%n, %two) step (%one, %one) {
    scf.parallel (%k) = (%j) to (%n) step (%two) {
      "work.item"(%i, %j, %k) : (index, index, index) -> ()
    }
  }
  %0 = scf.parallel (%i) = (%one) to (%two) step (%two) init (%x) -> index {
    %a = arith.addi %n, %i : index
    scf.reduce(%a : index) {
    ^bb0(%p: index, %q: index):
      %r = arith.subi %p, %q : index
      scf.reduce.return %r : index
    }
  }
  %1 = scf.parallel (%i) = (%n) to (%n) step (%two) init (%x) -> index {
    scf.reduce(%i : index) {
    ^bb0(%p: index, %q: index):
      scf.reduce.return %q : index
    }
  }
  return %0, %1 : index, index
}
