// mlir-opt crashes.
func.func @f() {
  // expected-error @+1 {{expected 'ordering'}}
  %0:2 = ml_program.global_load_graph @g : f16
  return
}
