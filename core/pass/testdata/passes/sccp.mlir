func.func @branches(%x: i32) -> (i32, i32) {
  %one = arith.constant 1 : i32
  cf.br ^head(%one, %x : i32, i32)
^head(%same: i32, %changes: i32):
  %isOne = arith.cmpi eq, %same, %one : i32
  %square = arith.muli %same, %same : i32
  %next = arith.addi %changes, %square : i32
  cf.cond_br %isOne, ^latch, ^never
^never:
  %two = arith.constant 2 : i32
  cf.br ^head(%two, %x : i32, i32)
^latch:
  %more = "some.test"() : () -> i1
  cf.cond_br %more, ^head(%square, %next : i32, i32), ^end
^end:
  return %same, %next : i32, i32
}

func.func @regions(%n: index, %x: i32) -> (i32, i32) {
  %c1 = arith.constant 1 : index
  %five = arith.constant 5 : i32
  %true = arith.constant true
  %0:2 = scf.for %i = %c1 to %n step %c1 iter_args(%a = %five, %b = %five) -> (i32, i32) {
    %kept = scf.if %true -> i32 {
      scf.yield %a : i32
    } else {
      scf.yield %x : i32
    }
    %grown = arith.addi %b, %kept : i32
    scf.yield %kept, %grown : i32, i32
  }
  return %0#0, %0#1 : i32, i32
}

func.func @metadata(%m: memref<3x?xf32>) -> (index, index) {
  %base, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %m : memref<3x?xf32> -> memref<f32>, index, index, index, index, index
  return %sizes#0, %sizes#1 : index, index
}

func.func @never_repeats(%x: i32) -> i32 {
  %five = arith.constant 5 : i32
  %1 = scf.while (%a = %five) : (i32) -> i32 {
    %more = arith.cmpi ne, %a, %five : i32
    scf.condition(%more) %a : i32
  } do {
  ^bb0(%a: i32):
    scf.yield %x : i32
  }
  return %1 : i32
}

// -----

func.func private @twice(%x: i32) -> i32 {
  %0 = arith.addi %x, %x : i32
  return %0 : i32
}
func.func private @taken(%x: i32) -> i32 {
  return %x : i32
}
func.func private @mixed(%x: i32, %y: i32) -> i32 {
  %0 = arith.addi %x, %y : i32
  return %0 : i32
}
func.func private @uncalled() -> i32 {
  %0 = arith.constant 1 : i32
  %1 = arith.addi %0, %0 : i32
  return %1 : i32
}
func.func @public(%x: i32) -> i32 {
  return %x : i32
}
func.func private @declared(i32) -> i32
func.func @calls() -> (i32, i32, i32, i32, i32, (i32) -> i32) {
  %three = arith.constant 3 : i32
  %f = func.constant @taken : (i32) -> i32
  %0 = call @twice(%three) : (i32) -> i32
  %1 = call @taken(%three) : (i32) -> i32
  %2 = call @public(%three) : (i32) -> i32
  %3 = call @mixed(%three, %three) : (i32, i32) -> i32
  %4 = call @mixed(%three, %0) : (i32, i32) -> i32
  %5 = call @declared(%4) : (i32) -> i32
  return %0, %1, %2, %3, %5, %f : i32, i32, i32, i32, i32, (i32) -> i32
}
