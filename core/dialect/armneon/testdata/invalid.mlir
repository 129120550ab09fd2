func.func @f(%a: vector<2xi32>, %b: vector<2x8xi8>) {
  // expected-error @+1 {{should have 4 columns}}
  %r = arm_neon.2d.sdot %a, %b, %b : vector<2x8xi8>, vector<2x8xi8> to vector<2xi32>
  return
}

// -----

func.func @f(%a: vector<4xi16>) {
  // expected-error @+1 {{element bitwidth scaled by 2}}
  %r = arm_neon.intr.smull %a, %a : vector<4xi16> to vector<4xi64>
  return
}
