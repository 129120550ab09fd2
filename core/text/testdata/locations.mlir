// flags: --mlir-print-debuginfo
func.func @first(%a: i32) {
  return
}

// -----

func.func private @second(i32 loc("unused"))
