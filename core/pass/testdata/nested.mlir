// flags: --pass-pipeline=builtin.module(builtin.module(symbol-dce,any(cse)),func.func(strip-debuginfo)) --mlir-print-debuginfo
func.func @outer(%a: i32 loc("a")) {
  %stays = arith.constant 1 : i32 loc("stripped")
  return
}
module @inner {
  func.func nested @visible_outside() loc("declared")
  func.func private @unused()
  func.func @f() -> (i32, i32) {
    %0 = arith.constant 1 : i32 loc(unknown)
    %1 = arith.constant 1 : i32 loc("inherited")
    return %0, %1 : i32, i32 loc("return")
  } loc("f")
} loc("inner")
