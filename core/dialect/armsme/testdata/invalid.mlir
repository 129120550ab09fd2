func.func @f() {
  // expected-error @+1 {{tile ID should be a 32-bit signless integer}}
  %r = arm_sme.zero {tile_id = 0} : vector<[4]x[4]xf32>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{a vector type that fits into a SME tile}}
  %r = arm_sme.get_tile : vector<[4]x4xf32>
  return
}

// -----

func.func @f(%a: vector<[4]xf32>) {
  // expected-error @+1 {{resulttype is derived from}}
  %r = "arm_sme.outerproduct"(%a, %a) <{operandSegmentSizes = array<i32: 1, 1, 0, 0, 0>}> : (vector<[4]xf32>, vector<[4]xf32>) -> vector<[2]x[2]xf64>
  return
}
