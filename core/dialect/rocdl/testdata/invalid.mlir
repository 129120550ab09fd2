// expected-error @+1 {{attached to unexpected op}}
func.func private @k() attributes {rocdl.kernel}

// -----

func.func @f(%i32: i32, %v4xi32: vector<4xi32>) {
  // expected-error @+1 {{expected 4 operands}}
  %0 = rocdl.raw.buffer.load %v4xi32, %i32 : f32
  return
}

// -----

func.func @f(%i32: i32, %v4xi32: vector<4xi32>) {
  // expected-error @+1 {{expected 5 operands}}
  rocdl.raw.buffer.atomic.fadd %v4xi32, %i32, %i32, %i32 : f32
  return
}

// -----

func.func @f(%i32: i32, %f32: f32, %v4xi32: vector<4xi32>) {
  // expected-error @+1 {{expected ':'}}
  rocdl.raw.buffer.store %f32, %v4xi32, %i32, %i32, %i32 {note} : f32
  return
}
