func.func @execute_region(%i: i32, %f: f32) {
  scf.execute_region {
    scf.yield
  }
  %0:2 = scf.execute_region -> (i32, f32) no_inline {
    cf.br ^exit(%i : i32)
^exit(%1: i32):
    scf.yield %1, %f : i32, f32
  } {tag}
  return
}

// -----

func.func @counted(%h: i16, %i: i32, %l: i64, %n: index, %f: f32) {
  scf.for %0 = %n to %n step %n {
  }
  scf.for unsigned %0 = %h to %h step %h : i16 {
    scf.yield
  } {tag}
  %sum:2 = scf.for %0 = %i to %i step %i iter_args(%1 = %f, %2 = %l) -> (f32, i64) : i32 {
    scf.yield %1, %2 : f32, i64
  }
  %one = scf.for %0 = %n to %n step %n iter_args(%1 = %f) -> f32 {
    scf.yield {tag} %1 : f32
  }
  return
}

// -----

func.func @conditional(%b: i1, %f: f32) {
  scf.if %b {
  }
  scf.if %b {
  } else {
  } {tag}
  %0 = scf.if %b -> f32 {
    scf.yield %f : f32
  } else {
    scf.yield %f : f32
  }
  return
}

// -----

func.func @switches(%i: i32, %n: index, %f: f32) {
  scf.index_switch %n default {
  }
  scf.index_switch %n {tag}
  case -4 {
    scf.yield
  }
  default {
    scf.yield
  }
  %0:2 = scf.index_switch %n -> i32, f32
  case 8 {
    scf.yield %i, %f : i32, f32
  }
  case 1 {
    scf.yield %i, %f : i32, f32
  }
  default {
    scf.yield %i, %f : i32, f32
  }
  return
}

// -----

func.func @conditioned(%b: i1, %i: i32, %f: f32) {
  scf.while : () -> () {
    scf.condition(%b)
  } do {
    scf.yield
  }
  %r:2 = scf.while (%0 = %i) : (i32) -> (f32, i32) {
    scf.condition(%b) {tag} %f, %0 : f32, i32
  } do {
^body(%1: f32, %2: i32):
    scf.yield %2 : i32
  } attributes {tag}
  return
}

// -----

func.func @parallel(%i: i32, %n: index, %f: f32) {
  scf.parallel (%0) = (%n) to (%n) step (%n) {
  }
  %r:2 = scf.parallel (%0, %1) = (%n, %n) to (%n, %n) step (%n, %n) init (%f, %i) -> (f32, i32) {
    scf.reduce(%f, %i : f32, i32) {
    ^add(%2: f32, %3: f32):
      scf.reduce.return %2 : f32
    }, {
    ^add(%2: i32, %3: i32):
      scf.reduce.return %3 : i32
    } {tag}
  } {tag}
  return
}

// -----

func.func @forall(%n: index, %t: tensor<8xf32>) {
  %zero = arith.constant 0 : index
  %one = index.constant 1
  scf.forall () in () {
  }
  scf.forall (%0, %1) in (4, %n) {
  } {mapping = [#gpu.thread<y>, #gpu.thread<x>, #gpu.mask<5>], tag}
  scf.forall (%0, %1) = (0, %n) to (%n, 9) step (2, %n) {
    scf.forall.in_parallel {
    }
  } {mapping = []}
  // Constant bounds count when the short form is chosen.
  scf.forall (%0) = (%zero) to (6) step (%one) {
  }
  %r = scf.forall (%0) in (1) shared_outs(%1 = %t) -> tensor<8xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %t into %1[0] [8] [1] : tensor<8xf32> into tensor<8xf32>
    }
  }
  return
}
