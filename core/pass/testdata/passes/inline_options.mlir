func.func private @small(%x: i32) -> i32 {
  %0 = arith.addi %x, %x : i32 loc("small.c":2:3)
  return %0 : i32
}
func.func private @large(%x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %0 = call @small(%x) : (i32) -> i32 loc("large.c":5:1)
  %1 = arith.addi %0, %zero : i32
  %2 = arith.muli %1, %0 : i32
  %3 = arith.muli %1, %0 : i32
  %4 = arith.subi %2, %3 : i32
  return %4 : i32
}
func.func @main(%x: i32) -> i32 {
  %0 = call @large(%x) : (i32) -> i32 loc("main.c":9:1)
  return %0 : i32
}
