// flags: --allow-unregistered-dialect --pass-pipeline=any(symbol-dce,gpu.module(any(symbol-dce)),scf.execute_region(cse))
// expected-error @+1 {{operation contains potentially unknown symbol table}}
"other.table"() ({}) : () -> ()

// -----

gpu.module @kernels {
  // expected-error @+1 {{was scheduled to run under SymbolDCE, but does not define a symbol table}}
  gpu.func @f() {
    gpu.return
  }
}

// -----

// expected-error @+1 {{trying to schedule a pass on an operation not marked as 'IsolatedFromAbove'}}
scf.execute_region {
  scf.yield
}
