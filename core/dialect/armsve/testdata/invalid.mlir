func.func @f(%a: vector<2x[4]xi1>) {
  // expected-error @+1 {{expected corresponding svbool type}}
  %r = "arm_sve.convert_to_svbool"(%a) : (vector<2x[4]xi1>) -> vector<[16]xi1>
  return
}

// -----

func.func @f(%a: vector<[2]xi1>, %b: vector<[4]xf32>) {
  // expected-error @+1 {{mask has i1 element type and same shape}}
  %r = arm_sve.masked.addf %a, %b, %b : vector<[2]xi1>, vector<[4]xf32>
  return
}
