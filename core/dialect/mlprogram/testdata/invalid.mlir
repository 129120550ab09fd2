// expected-error @+1 {{immutable global must have an initial value}}
ml_program.global private @g : f32

// -----

// expected-error @+1 {{expected 'public', 'private', or 'nested'}}
ml_program.global mutable @g : f32

// -----

// expected-error @+1 {{symbol declaration cannot have public visibility}}
ml_program.func @f()

// -----

ml_program.func @f(%x: f32) {
  // expected-error @+1 {{has 1 operands, but enclosing function (@f) returns 0}}
  ml_program.return %x : f32
}

// -----

ml_program.subgraph @f(%x: f32) -> f64 {
  // expected-error @+1 {{type of output operand 0 ('f32') doesn't match function result type ('f64') in function @f}}
  ml_program.output %x : f32
}

// -----

ml_program.subgraph @f() -> f64 {
  // expected-error @+1 {{has 0 operands, but enclosing function (@f) outputs 1}}
  ml_program.output
}

// -----

func.func @f() {
  // expected-error @+1 {{undefined global: @f}}
  %0 = ml_program.global_load @f : f32
  return
}

// -----

ml_program.global private @g(1.0 : f32) : f32
module {
  func.func @f() {
    // expected-error @+1 {{undefined global: @g}}
    %0 = ml_program.global_load_const @g : f32
    return
  }
}

// -----

ml_program.global private mutable @g : f32
func.func @f() {
  // expected-error @+1 {{cannot load as const from mutable global @g}}
  %0 = ml_program.global_load_const @g : f32
  return
}

// -----

ml_program.global private mutable @g : f32
func.func @f() {
  // expected-error @+1 {{cannot load from global typed 'f32' as 'f16'}}
  %0:2 = ml_program.global_load_graph @g ordering(() -> !ml_program.token) : f16
  return
}

// -----

ml_program.global private @g(1.0 : f32) : f32
func.func @f(%x: f32) {
  // expected-error @+1 {{cannot store to an immutable global @g}}
  ml_program.global_store @g = %x : f32
  return
}

// -----

ml_program.global private mutable @g : f32
func.func @f(%x: i32) {
  // expected-error @+1 {{cannot store to a global typed 'f32' from 'i32'}}
  %0 = ml_program.global_store_graph @g = %x ordering(() -> !ml_program.token) : i32
  return
}
