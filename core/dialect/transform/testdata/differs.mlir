// mlir-opt prints an empty list among options, but cannot read one.
module {
  func.func @f(%arg0: !transform.any_op) {
    %0 = transform.apply_registered_pass "p" with options = {"x" = []} to %arg0 : (!transform.any_op) -> !transform.any_op
    return
  }
}

// -----

// The custom forms would lose a part of these.
module {
  func.func @f(%arg0: !transform.any_op, %arg1: !transform.any_param) {
    %0 = "transform.structured.split"(%arg0) <{dimension = 0 : i64, static_chunk_sizes = 2 : i64}> : (!transform.any_op) -> !transform.op<"a.b">
    "transform.tune.alternatives"(%arg1) <{name = "k", selected_region_attr = 0 : index}> ({
      transform.yield 
    }) : (!transform.any_param) -> ()
    return
  }
}

// -----

// mlir-opt accepts this only if something else has made it load the dialect.
module {
  transform.apply_conversion_patterns.dialect_to_llvm "xevm"
}
