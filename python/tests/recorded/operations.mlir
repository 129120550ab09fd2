// Recorded from mlir-opt-22 by pytest --record. DO NOT EDIT.
// ===== external resources
module {
}

{-#
  external_resources: {
    tool: {
      note: "kept"
    }
  }
#-}
