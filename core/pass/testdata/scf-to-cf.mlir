// flags: --convert-scf-to-cf --allow-unregistered-dialect
func.func @loops(%a: i32, %b: i32, %c: i1, %x: f32) -> f32 {
  %one = arith.constant 1 : i32
  %0 = scf.for unsigned %i = %a to %b step %one iter_args(%y = %x) -> f32 : i32 {
    %1 = scf.if %c -> f32 {
      scf.if %c {
        "x.use"(%i) : (i32) -> ()
      }
      scf.yield %y : f32
    } else {
      scf.yield %x : f32
    }
    scf.yield %1 : f32
  } {hint = #llvm.loop_annotation<mustProgress = true>, other}
  %2 = scf.while (%y = %0) : (f32) -> f32 {
    scf.condition(%c) %y : f32
  } do {
  ^bb0(%z: f32):
    %3 = arith.negf %z : f32
    scf.yield %3 : f32
  }
  %4 = scf.while (%y = %2) : (f32) -> f32 {
    %5 = arith.negf %y : f32
    scf.condition(%c) %5 : f32
  } do {
  ^bb0(%z: f32):
    scf.yield %z : f32
  } attributes {hint = #llvm.loop_annotation<mustProgress = true>}
  return %4 : f32
}

func.func @nests(%a: index, %b: index, %c: i1, %x: f32) -> (f32, index) {
  %0:2 = scf.parallel (%i, %j) = (%a, %a) to (%b, %b) step (%a, %b) init (%x, %a) -> (f32, index) {
    %y = "x.make"(%i, %j) : (index, index) -> f32
    scf.reduce(%y, %j : f32, index) {
    ^bb0(%p: f32, %q: f32):
      %r = scf.if %c -> f32 {
        scf.yield %p : f32
      } else {
        scf.yield %q : f32
      }
      scf.reduce.return %r : f32
    }, {
    ^bb0(%p: index, %q: index):
      scf.reduce.return %q : index
    }
  }
  scf.forall (%i, %j) in (4, %b) {
    "x.use"(%i, %j) : (index, index) -> ()
  }
  return %0#0, %0#1 : f32, index
}

func.func @choices(%k: i16, %c: i1, %x: f32, %y: f32) -> f32 {
  %i = arith.index_cast %k : i16 to index
  %0 = scf.index_switch %i -> f32
  case -2 {
    scf.yield %x : f32
  }
  case 5 {
    %1 = scf.execute_region -> f32 {
      cf.cond_br %c, ^left, ^right
    ^left:
      scf.yield %x : f32
    ^right:
      scf.yield %y : f32
    }
    scf.yield %1 : f32
  }
  default {
    scf.yield %y : f32
  }
  return %0 : f32
}
