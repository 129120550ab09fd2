// Constants go to the closest region that is, or may be, isolated.
func.func @constants(%x: i32, %m: memref<i32>) -> i32 {
  %0 = arith.muli %x, %x : i32
  %one = arith.constant 1 : i32
  %two = arith.constant 2 : i32
  affine.for %i = 0 to 4 {
    %again = arith.constant 1 : i32
    %three = arith.addi %again, %two : i32
    memref.store %three, %m[] : memref<i32>
    "opaque.region"() ({
      %inner = arith.constant 2 : i32
      "opaque.use"(%inner, %again) : (i32, i32) -> ()
    }) : () -> ()
  }
  %1 = arith.addi %one, %0 : i32
  %2 = arith.addi %1, %two : i32
  %3 = arith.addi %2, %two : i32
  %4 = arith.subi %3, %one : i32
  return %4 : i32
}

// -----

func.func @effects(%x: i32, %m: memref<i32>) {
  %0 = memref.load %m[] : memref<i32>
  %1 = memref.alloc() : memref<i32>
  %2 = arith.divsi %0, %x : i32
  %3 = "opaque.effect"() : () -> i32
  affine.for %i = 0 to 4 {
    %4 = memref.load %m[] : memref<i32>
  }
  return
}

// -----

// The counter that nothing reads feeds only itself.
func.func @dead_cycle(%x: i32) -> i32 {
  cf.br ^loop(%x, %x : i32, i32)
^loop(%unread: i32, %read: i32):
  %0 = arith.muli %unread, %unread : i32
  %1 = arith.muli %read, %read : i32
  %c = "opaque.condition"() : () -> i1
  cf.cond_br %c, ^loop(%0, %1 : i32, i32), ^end
^end:
  return %read : i32
^unreached:
  %2 = arith.addi %2, %2 : i32
  cf.br ^end
}

// -----

// A module is a graph, so this cycle needs no block.
%0 = arith.muli %1, %1 : i32
%1 = arith.muli %0, %0 : i32

// -----

func.func @alike(%n: i32, %x: i32, %y: i32) -> i32 {
  cf.switch %n : i32, [default: ^first, 1: ^second, 2: ^third, 3: ^fourth(%n : i32)]
^first:
  %0 = "opaque.step"(%x, %x, %n) : (i32, i32, i32) -> i32
  cf.br ^end(%0, %n : i32, i32)
^second:
  %1 = "opaque.step"(%y, %y, %n) : (i32, i32, i32) -> i32
  cf.br ^end(%1, %n : i32, i32)
^third:
  %2 = "opaque.other"(%y) : (i32) -> i32
  cf.br ^end(%2, %n : i32, i32)
^fourth(%a: i32):
  %3 = "opaque.step"(%a, %a, %n) : (i32, i32, i32) -> i32
  cf.br ^end(%3, %n : i32, i32)
^end(%b: i32, %agreed: i32):
  %4 = arith.muli %b, %agreed : i32
  return %4 : i32
}

// -----

// An unknown terminator cannot be given more to pass.
func.func @unknown_branch(%x: i32, %y: i32) -> i32 {
  "opaque.branch"()[^first, ^second] : () -> ()
^first:
  return %x : i32
^second:
  return %y : i32
}
