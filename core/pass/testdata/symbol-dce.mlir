// flags: --symbol-dce
func.func private @unused()
func.func nested @hidden()
func.func private @leaf()
func.func private @named_by_attribute()
func.func private @cycle() {
  call @cycle() : () -> ()
  return
}
func.func private @middle() {
  call @leaf() : () -> ()
  return
}
func.func @entry() attributes {uses = [{a = @named_by_attribute}, @inner::@reached, @missing]} {
  call @middle() : () -> ()
  return
}
module @inner attributes {sym_visibility = "private"} {
  func.func nested @reached()
  func.func nested @hidden()
}
module @open {
  memref.global "private" @unused : memref<f32>
  func.func @entry() {
    return
  }
}
module @gone attributes {sym_visibility = "private"} {
  func.func @entry() {
    return
  }
}
