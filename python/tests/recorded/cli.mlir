// Recorded from mlir-opt-22 by pytest --record. DO NOT EDIT.
// ===== größe
module {
  func.func private @"gr\C3\B6\C3\9Fe"(i32)
}
