func.func @f(%a: vector<8xi1>, %b: vector<8xf32>, %c: vector<8xi32>) {
  // expected-error @+1 {{cannot use both src and constant_src}}
  %r = x86vector.avx512.mask.compress %a, %b, %b {constant_src = dense<0.0> : vector<8xf32>} : vector<8xf32>, vector<8xf32>
  return
}

// -----

func.func @f(%a: vector<8xi1>, %b: vector<8xf32>, %c: vector<8xi32>) {
  // expected-error @+1 {{that src and dst have same type}}
  %r = x86vector.avx512.mask.compress %a, %b, %c : vector<8xf32>, vector<8xi32>
  return
}

// -----

func.func @f(%a: vector<8xi1>, %b: vector<8xf32>, %c: vector<8xi32>) {
  // expected-error @+1 {{constant_src and dst have same type}}
  %r = x86vector.avx512.mask.compress %a, %b {constant_src = dense<0> : vector<8xi32>} : vector<8xf32>
  return
}

// -----

func.func @f(%a: vector<8xi32>, %b: vector<16xi8>) {
  // expected-error @+1 {{has four times elements}}
  %r = x86vector.avx.dot.i8 %a, %b, %b : vector<16xi8> -> vector<8xi32>
  return
}
