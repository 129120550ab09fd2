func.func @f(%a: f32) {
  // expected-error @+1 {{execution scope must be 'Workgroup' or 'Subgroup'}}
  %r = spirv.GroupFAdd <Device> <Reduce> %a : f32
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @+1 {{execution scope must be 'Workgroup' or 'Subgroup'}}
  %r = spirv.GroupFMax <Device> <Reduce> %a : f32
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @+1 {{execution scope must be 'Workgroup' or 'Subgroup'}}
  %r = spirv.GroupFMin <Device> <Reduce> %a : f32
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @+1 {{execution scope must be 'Workgroup' or 'Subgroup'}}
  %r = spirv.KHR.GroupFMul <Device> <Reduce> %a : f32
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error @+1 {{execution scope must be 'Workgroup' or 'Subgroup'}}
  %r = spirv.GroupIAdd <Device> <Reduce> %a : i32
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error @+1 {{execution scope must be 'Workgroup' or 'Subgroup'}}
  %r = spirv.GroupSMax <Device> <Reduce> %a : i32
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error @+1 {{execution scope must be 'Workgroup' or 'Subgroup'}}
  %r = spirv.GroupSMin <Device> <Reduce> %a : i32
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error @+1 {{execution scope must be 'Workgroup' or 'Subgroup'}}
  %r = spirv.GroupUMax <Device> <Reduce> %a : i32
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error @+1 {{execution scope must be 'Workgroup' or 'Subgroup'}}
  %r = spirv.GroupUMin <Device> <Reduce> %a : i32
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error @+1 {{execution scope must be 'Workgroup' or 'Subgroup'}}
  %r = spirv.KHR.GroupIMul <Device> <Reduce> %a : i32
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @+1 {{execution scope must be 'Workgroup' or 'Subgroup'}}
  %r = spirv.GroupNonUniformFAdd <Invocation> <Reduce> %a : f32 -> f32
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @+1 {{cluster size operand must be provided}}
  %r = spirv.GroupNonUniformFMax <Subgroup> <ClusteredReduce> %a : f32 -> f32
  return
}

// -----

func.func @f(%a: f32, %b: i32) {
  // expected-error @+1 {{must come from a constant op}}
  %r = spirv.GroupNonUniformFMin <Subgroup> <Reduce> %a cluster_size(%b) : f32, i32 -> f32
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @+1 {{execution scope must be 'Workgroup' or 'Subgroup'}}
  %r = spirv.GroupNonUniformFMul <Invocation> <Reduce> %a : f32 -> f32
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error @+1 {{execution scope must be 'Workgroup' or 'Subgroup'}}
  %r = spirv.GroupNonUniformIAdd <Invocation> <Reduce> %a : i32 -> i32
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error @+1 {{cluster size operand must be provided}}
  %r = spirv.GroupNonUniformIMul <Subgroup> <ClusteredReduce> %a : i32 -> i32
  return
}

// -----

func.func @f(%a: i32, %b: i32) {
  // expected-error @+1 {{must come from a constant op}}
  %r = spirv.GroupNonUniformSMax <Subgroup> <Reduce> %a cluster_size(%b) : i32, i32 -> i32
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error @+1 {{execution scope must be 'Workgroup' or 'Subgroup'}}
  %r = spirv.GroupNonUniformSMin <Invocation> <Reduce> %a : i32 -> i32
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error @+1 {{cluster size operand must be provided}}
  %r = spirv.GroupNonUniformUMax <Subgroup> <ClusteredReduce> %a : i32 -> i32
  return
}

// -----

func.func @f(%a: i32, %b: i32) {
  // expected-error @+1 {{must come from a constant op}}
  %r = spirv.GroupNonUniformUMin <Subgroup> <Reduce> %a cluster_size(%b) : i32, i32 -> i32
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error @+1 {{execution scope must be 'Workgroup' or 'Subgroup'}}
  %r = spirv.GroupNonUniformBitwiseAnd <Invocation> <Reduce> %a : i32 -> i32
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error @+1 {{cluster size operand must be provided}}
  %r = spirv.GroupNonUniformBitwiseOr <Subgroup> <ClusteredReduce> %a : i32 -> i32
  return
}

// -----

func.func @f(%a: i32, %b: i32) {
  // expected-error @+1 {{must come from a constant op}}
  %r = spirv.GroupNonUniformBitwiseXor <Subgroup> <Reduce> %a cluster_size(%b) : i32, i32 -> i32
  return
}

// -----

func.func @f(%a: i1) {
  // expected-error @+1 {{execution scope must be 'Workgroup' or 'Subgroup'}}
  %r = spirv.GroupNonUniformLogicalAnd <Invocation> <Reduce> %a : i1 -> i1
  return
}

// -----

func.func @f(%a: i1) {
  // expected-error @+1 {{cluster size operand must be provided}}
  %r = spirv.GroupNonUniformLogicalOr <Subgroup> <ClusteredReduce> %a : i1 -> i1
  return
}

// -----

func.func @f(%a: i1, %b: i32) {
  // expected-error @+1 {{must come from a constant op}}
  %r = spirv.GroupNonUniformLogicalXor <Subgroup> <Reduce> %a cluster_size(%b) : i1, i32 -> i1
  return
}

// -----

func.func @f(%a: i32) {
  %0 = spirv.Constant 6 : i32
  // expected-error @+1 {{must be a power of two}}
  %r = spirv.GroupNonUniformRotateKHR <Subgroup> %a, %a, cluster_size(%0) : i32, i32, i32 -> i32
  return
}

// -----

func.func @f(%a: f32, %b: vector<4xi16>) {
  // expected-error @+1 {{actual number is 4}}
  %r = spirv.GroupBroadcast <Subgroup> %a, %b : f32, vector<4xi16>
  return
}

// -----

func.func @f(%a: i1) {
  // expected-error @+1 {{execution scope must be 'Workgroup' or 'Subgroup'}}
  %r = spirv.GroupNonUniformBallot <Device> %a : vector<4xi32>
  return
}

// -----

func.func @f(%a: vector<4xi16>) {
  // expected-error @+1 {{execution scope must be 'Workgroup' or 'Subgroup'}}
  %r = spirv.GroupNonUniformBallotFindLSB <Device> %a : vector<4xi16>, i32
  return
}

// -----

func.func @f(%a: vector<4xi16>) {
  // expected-error @+1 {{execution scope must be 'Workgroup' or 'Subgroup'}}
  %r = spirv.GroupNonUniformBallotFindMSB <Device> %a : vector<4xi16>, i32
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{execution scope must be 'Workgroup' or 'Subgroup'}}
  %r = spirv.GroupNonUniformElect <Device> : i1
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error @+1 {{id must be the result of a constant op}}
  %r = spirv.GroupNonUniformBroadcast <Subgroup> %a, %a : i32, i32
  return
}

// -----

func.func @f(%a: si32) {
  // expected-error @+1 {{singless/unsigned integer}}
  %r = spirv.GroupNonUniformShuffle <Subgroup> %a, %a : si32, si32
  return
}

// -----

func.func @f(%a: si32) {
  // expected-error @+1 {{singless/unsigned integer}}
  %r = spirv.GroupNonUniformShuffleDown <Subgroup> %a, %a : si32, si32
  return
}

// -----

func.func @f(%a: si32) {
  // expected-error @+1 {{singless/unsigned integer}}
  %r = spirv.GroupNonUniformShuffleUp <Subgroup> %a, %a : si32, si32
  return
}

// -----

func.func @f(%a: si32) {
  // expected-error @+1 {{singless/unsigned integer}}
  %r = spirv.GroupNonUniformShuffleXor <Subgroup> %a, %a : si32, si32
  return
}
