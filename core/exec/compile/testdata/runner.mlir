func.func private @printI64(i64)
func.func private @printU64(i64)
func.func private @printF32(f32)
func.func private @printF64(f64)
func.func private @printOpen()
func.func private @printClose()
func.func private @printComma()
func.func private @printNewline()

func.func @main() {
  %least = arith.constant -9223372036854775808 : i64
  %re = arith.constant 0.1 : f32
  %wide = arith.constant -1.5e100 : f64
  call @printOpen() : () -> ()
  call @printI64(%least) : (i64) -> ()
  call @printComma() : () -> ()
  call @printU64(%least) : (i64) -> ()
  call @printComma() : () -> ()
  call @printF32(%re) : (f32) -> ()
  call @printComma() : () -> ()
  call @printF64(%wide) : (f64) -> ()
  call @printClose() : () -> ()
  call @printNewline() : () -> ()
  return
}
