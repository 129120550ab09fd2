// flags: --allow-unregistered-dialect --mlir-print-op-generic
// The operations that hold those of smt and irdl.
module {
  func.func @f(%arg0: !transform.any_op) {
    "transform.smt.constrain_params"() ({
      "smt.yield"() : () -> ()
    }) : () -> ()
    %0 = transform.irdl.collect_matching in %arg0 : (!transform.any_op) -> !transform.any_op {
      "irdl.dialect"() <{sym_name = "a"}> ({
        "irdl.operation"() <{sym_name = "b"}> ({
        ^bb0:
        }) : () -> ()
      }) : () -> ()
    }
    return
  }
}
