// mlir-opt drops the first list of device types, and cannot read the other clauses, though it prints them so.
module {
  func.func @f(%arg0: i32) {
    acc.serial async([#acc.device_type<host>], %arg0 : i32) wait([#acc.device_type<host>]) {
      acc.loop gang({num=%arg0 : i32}, {dim=%arg0 : i32} [#acc.device_type<host>]) worker([#acc.device_type<host>]) {
        acc.yield
      } attributes {independent = [#acc.device_type<none>], unstructured}
      acc.yield
    }
    return
  }
  acc.routine @r func(@f) gang([#acc.device_type<host>])
}

// -----

// mlir-opt prints "seq", which stands for the device type none.
module {
  "acc.routine"() <{func_name = @f, seq = [], sym_name = "r"}> : () -> ()
}

// -----

// mlir-opt crashes.
func.func @f(%p: !llvm.ptr) {
  // expected-error @+1 {{expected 'varType', since '!llvm.ptr' does not say what it points to}}
  %0 = acc.copyin varPtr(%p : !llvm.ptr) -> !llvm.ptr
  return
}

// -----

// mlir-opt crashes.
func.func @f(%m: memref<i8>) {
  // expected-error @+1 {{expect data entry/exit operation or acc.getdeviceptr as defining op}}
  acc.serial dataOperands(%m : memref<i8>) {
    acc.yield
  }
  return
}

// -----

// mlir-opt drops the name.
// expected-error @+1 {{expected a symbol or a string to bind to}}
acc.routine @r func(@f) bind(3)
