// flags: --mlir-print-debuginfo
// A wrapper and its yield are where the wrapped operation is, even if that is defined later.
func.func @wrapped() {
  %0 = spirv.Constant 1 : i32
  %1 = spirv.SpecConstantOperation wraps "spirv.Not"(%0) : (i32) -> i32 loc(#later)
  return
}
#later = loc("shader.comp":3:1)
