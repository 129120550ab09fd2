func.func @f(%a: vector<1x3xi8>) {
  // expected-error @+1 {{unsupported reduction rank: 2}}
  vector.reduction <add>, %a : vector<1x3xi8> into i8
  return
}

// -----

func.func @f(%a: vector<3xi8>) {
  // expected-error @+1 {{unsupported reduction type ''i8'' for kind 'maxnumf'}}
  vector.reduction <maxnumf>, %a : vector<3xi8> into i8
  return
}

// -----

func.func @f(%a: vector<3xi8>) {
  // expected-error @+1 {{unsupported reduction type ''vector<3xi8>'' for kind 'add'}}
  vector.reduction <add>, %a : vector<3xi8> into vector<3xi8>
  return
}

// -----

func.func @f(%a: vector<[2]x3xi8>, %b: vector<2xi8>) {
  // expected-error @+1 {{destination type 'vector<2xi8>' is incompatible with source type 'vector<[2]x3xi8>'}}
  vector.multi_reduction <add>, %a, %b [1] : vector<[2]x3xi8> to vector<2xi8>
  return
}

// -----

func.func @f(%a: vector<3xf32>, %b: vector<f32>) {
  // expected-error @+1 {{reduction dimension 1 has to be less than 1}}
  vector.scan <add>, %a, %b {inclusive = true, reduction_dim = 1} : vector<3xf32>, vector<f32>
  return
}

// -----

func.func @f(%a: vector<3xf32>, %b: vector<3xf32>) {
  // expected-error @+1 {{initial value rank 1 has to be equal to 0}}
  vector.scan <add>, %a, %b {inclusive = true, reduction_dim = 0} : vector<3xf32>, vector<3xf32>
  return
}

// -----

func.func @f(%a: vector<2x3xf32>, %b: vector<3xf32>) {
  // expected-error @+1 {{incompatible input/initial value shapes}}
  vector.scan <add>, %a, %b {inclusive = true, reduction_dim = 1} : vector<2x3xf32>, vector<3xf32>
  return
}

// -----

func.func @f(%a: vector<3x3xf32>, %b: vector<3xf32>) {
  // expected-error @+1 {{incompatible input/initial value shapes}}
  vector.scan <add>, %a, %b {inclusive = true, reduction_dim = -1} : vector<3x3xf32>, vector<3xf32>
  return
}

// -----

func.func @f(%a: vector<3xf32>, %b: vector<f32>) {
  // expected-error @+1 {{unsupported reduction type 'f32' for kind 'or'}}
  vector.scan <or>, %a, %b {inclusive = true, reduction_dim = 0} : vector<3xf32>, vector<f32>
  return
}

// -----

func.func @f(%v0: vector<3x1xf32>, %v1: f32) {
  // expected-error @+1 {{expected 1-d vector for operand #1}}
  "vector.outerproduct"(%v0, %v1) : (vector<3x1xf32>, f32) -> vector<3xf32>
  return
}

// -----

func.func @f(%v0: vector<3xf32>, %v1: vector<3x1xf32>) {
  // expected-error @+1 {{expected 1-d vector for operand #2}}
  "vector.outerproduct"(%v0, %v1) : (vector<3xf32>, vector<3x1xf32>) -> vector<3x3xf32>
  return
}

// -----

func.func @f(%v0: vector<3xf32>, %v1: vector<3xf32>) {
  // expected-error @+1 {{expected 2-d vector result}}
  "vector.outerproduct"(%v0, %v1) : (vector<3xf32>, vector<3xf32>) -> vector<3xf32>
  return
}

// -----

func.func @f(%v0: vector<3xf32>, %v1: f32) {
  // expected-error @+1 {{expected 1-d vector result}}
  "vector.outerproduct"(%v0, %v1) : (vector<3xf32>, f32) -> vector<3x3xf32>
  return
}

// -----

func.func @f(%v0: vector<3xf32>, %v1: f32) {
  // expected-error @+1 {{expected #1 operand dim to match result dim #1}}
  "vector.outerproduct"(%v0, %v1) : (vector<3xf32>, f32) -> vector<2xf32>
  return
}

// -----

func.func @f(%v0: vector<3xf32>, %v1: vector<3xf32>) {
  // expected-error @+1 {{expected #2 operand dim to match result dim #2}}
  "vector.outerproduct"(%v0, %v1) : (vector<3xf32>, vector<3xf32>) -> vector<3x2xf32>
  return
}

// -----

func.func @f(%v0: vector<[3]xf32>, %v1: vector<3xf32>) {
  // expected-error @+1 {{either both or only #2 operand dim to be scalable}}
  "vector.outerproduct"(%v0, %v1) : (vector<[3]xf32>, vector<3xf32>) -> vector<[3]x3xf32>
  return
}

// -----

func.func @f(%v0: vector<3xf32>, %v1: vector<3xf32>, %v2: vector<3xf32>) {
  // expected-error @+1 {{expected operand #3 of same type as result type}}
  "vector.outerproduct"(%v0, %v1, %v2) : (vector<3xf32>, vector<3xf32>, vector<3xf32>) -> vector<3x3xf32>
  return
}

// -----

func.func @f(%v0: vector<3xf32>, %v1: f32) {
  // expected-error @+1 {{unsupported outerproduct type}}
  "vector.outerproduct"(%v0, %v1) <{kind = #vector.kind<xor>}> : (vector<3xf32>, f32) -> vector<3xf32>
  return
}

// -----

func.func @f(%a: vector<3xui8>, %b: vector<3xui8>, %c: i32) {
  // expected-error @+1 {{only supports signless integer types}}
  vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"]} %a, %b, %c : vector<3xui8>, vector<3xui8> into i32
  return
}

// -----

func.func @f(%a: vector<3xf32>, %b: vector<3xf32>, %c: f32) {
  // expected-error @+1 {{expected an indexing map for each vector operand}}
  vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["reduction"]} %a, %b, %c : vector<3xf32>, vector<3xf32> into f32
  return
}

// -----

func.func @f(%a: vector<3xf32>, %b: vector<3xf32>, %c: f32) {
  // expected-error @+1 {{expected indexing map 1 to have no symbols}}
  vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i)[s] -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"]} %a, %b, %c : vector<3xf32>, vector<3xf32> into f32
  return
}

// -----

func.func @f(%a: vector<3xf32>, %b: vector<3xf32>, %c: f32) {
  // expected-error @+1 {{expected indexing map 2 to have 1 number of inputs}}
  vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<() -> ()>], iterator_types = ["reduction"]} %a, %b, %c : vector<3xf32>, vector<3xf32> into f32
  return
}

// -----

func.func @f(%a: vector<3xf32>, %b: vector<3xf32>, %c: f32) {
  // expected-error @+1 {{expected indexing map 2 to have 0 number of outputs}}
  vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["reduction"]} %a, %b, %c : vector<3xf32>, vector<3xf32> into f32
  return
}

// -----

func.func @f(%a: vector<3xf32>, %b: vector<3xf32>, %c: f32) {
  // expected-error @+1 {{expected indexing map 0 to be a projected permutation}}
  vector.contract {indexing_maps = [affine_map<(i) -> (0)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"]} %a, %b, %c : vector<3xf32>, vector<3xf32> into f32
  return
}

// -----

func.func @f(%a: vector<3xf32>, %b: vector<3xf32>, %c: vector<3xf32>) {
  // expected-error @+1 {{expected at least one contracting dimension pair}}
  vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} %a, %b, %c : vector<3xf32>, vector<3xf32> into vector<3xf32>
  return
}

// -----

func.func @f(%a: vector<3xf32>, %b: vector<2xf32>, %c: f32) {
  // expected-error @+1 {{invalid contracting dimension map}}
  vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"]} %a, %b, %c : vector<3xf32>, vector<2xf32> into f32
  return
}

// -----

func.func @f(%a: vector<3x5xf32>, %b: vector<2x5xf32>, %c: vector<3xf32>) {
  // expected-error @+1 {{invalid batch dimension map}}
  vector.contract {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]} %a, %b, %c : vector<3x5xf32>, vector<2x5xf32> into vector<3xf32>
  return
}

// -----

func.func @f(%a: vector<3xf32>, %b: vector<3xf32>, %c: vector<f32>) {
  // expected-error @+1 {{invalid accumulator/result vector shape}}
  vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"]} %a, %b, %c : vector<3xf32>, vector<3xf32> into vector<f32>
  return
}

// -----

func.func @f(%a: vector<2x3xf32>, %b: vector<3xf32>, %c: f32) {
  // expected-error @+1 {{invalid accumulator/result vector shape}}
  vector.contract {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> ()>], iterator_types = ["parallel", "reduction"]} %a, %b, %c : vector<2x3xf32>, vector<3xf32> into f32
  return
}

// -----

func.func @f(%a: vector<3x3xf32>, %b: vector<3xf32>, %c: vector<3xf32>) {
  // expected-error @+1 {{to be either a LHS or a RHS dimension}}
  vector.contract {indexing_maps = [affine_map<(i, j, k) -> (i, j)>, affine_map<(i, j, k) -> (j)>, affine_map<(i, j, k) -> (i)>], iterator_types = ["parallel", "reduction", "parallel"]} %a, %b, %c : vector<3x3xf32>, vector<3xf32> into vector<3xf32>
  return
}

// -----

func.func @f(%a: vector<2x3xf32>, %b: vector<3xf32>, %c: vector<3xf32>) {
  // expected-error @+1 {{vector shape, expected: 'vector<2xf32>'}}
  vector.contract {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]} %a, %b, %c : vector<2x3xf32>, vector<3xf32> into vector<3xf32>
  return
}

// -----

func.func @f(%a: vector<3xf32>, %b: vector<3xf32>, %c: f32) {
  // expected-error @+1 {{unsupported contraction type}}
  vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"], kind = #vector.kind<and>} %a, %b, %c : vector<3xf32>, vector<3xf32> into f32
  return
}

// -----

func.func @f(%a: vector<3xf32>, %b: vector<3xf32>, %c: f32) {
  // expected-error @+1 {{invalid indexing maps are non-invertible: ((d0, d1) -> (d0, d0))}}
  vector.contract {indexing_maps = [affine_map<(i, j) -> (i)>, affine_map<(i, j) -> (i)>, affine_map<(i, j) -> ()>], iterator_types = ["reduction", "parallel"]} %a, %b, %c : vector<3xf32>, vector<3xf32> into f32
  return
}
