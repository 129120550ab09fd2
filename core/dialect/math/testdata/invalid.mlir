func.func @integer_root(%i: i32) {
  // expected-error @+1 {{operand #0 must be floating-point-like, but got 'i32'}}
  math.sqrt %i : i32
  return
}

// -----

func.func @exponent_shape(%i: i32, %vf: vector<[4]xf32>) {
  // expected-error @+1 {{requires the same shape for all operands and results}}
  math.fpowi %vf, %i : vector<[4]xf32>, i32
  return
}
