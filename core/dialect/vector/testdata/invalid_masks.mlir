func.func @f() {
  // expected-error @+1 {{array attr must have length 1 for 0-D vectors}}
  vector.constant_mask [] : vector<i1>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{must be either 0 or 1 for 0-D vectors}}
  vector.constant_mask [3] : vector<i1>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{of size equal vector result rank}}
  vector.constant_mask [1, 1] : vector<3xi1>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{out of bounds of vector result dimension size}}
  vector.constant_mask [4] : vector<3xi1>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{only supports 'none set' or 'all set' scalable dimensions}}
  vector.constant_mask [2] : vector<[3]xi1>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{expected all mask dim sizes to be zeros}}
  vector.constant_mask [2, 0] : vector<3x5xi1>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{exactly one operand for 0-D create_mask}}
  vector.create_mask : vector<i1>
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @+1 {{an operand for each result vector dimension}}
  vector.create_mask %i : vector<3x5xi1>
  return
}

// -----

func.func @f(%m: vector<3xi1>) {
  // expected-error @+1 {{expects a terminator within the mask region}}
  "vector.mask"(%m) ({ llvm.unreachable }) : (vector<3xi1>) -> ()
  return
}

// -----

func.func @f(%m: vector<3xi1>) {
  // expected-error @+1 {{expects only one operation to mask}}
  vector.mask %m { vector.print vector.print } : vector<3xi1>
  return
}

// -----

func.func @f(%m: vector<3xi1>, %a: vector<3xf32>) {
  // expected-error @+1 {{to match mask region yielded values}}
  vector.mask %m { vector.reduction <add>, %a : vector<3xf32> into f32 } : vector<3xi1>
  return
}

// -----

func.func @f(%m: vector<3xi1>) {
  // expected-error @+1 {{expects a MaskableOpInterface within the mask region}}
  vector.mask %m { vector.print } : vector<3xi1>
  return
}

// -----

func.func @f(%m: vector<3xi1>, %a: vector<3xf32>) {
  // expected-error @+1 {{to match maskable operation number of results}}
  vector.mask %m { vector.reduction <add>, %a : vector<3xf32> into f32 vector.yield } : vector<3xi1>
  return
}

// -----

func.func @f(%m: vector<3xi1>, %a: vector<3xf32>, %s: f32) {
  // expected-error @+1 {{to match all the values returned by the terminator}}
  vector.mask %m { vector.reduction <add>, %a : vector<3xf32> into f32 vector.yield %s : f32 } : vector<3xi1> -> f32
  return
}

// -----

func.func @f(%m: vector<3xi1>, %a: vector<3xf32>) {
  // expected-error @+1 {{expects result type to match maskable operation result type}}
  vector.mask %m { vector.reduction <add>, %a : vector<3xf32> into f32 } : vector<3xi1> -> f16
  return
}

// -----

func.func @f(%m: vector<3xi1>) {
  // expected-error @+1 {{multiple vector results not supported}}
  vector.mask %m { "vector.reduction"(%m) <{kind = #vector.kind<add>}> : (vector<3xi1>) -> (vector<3xf32>, vector<3xf32>) } : vector<3xi1> -> (vector<3xf32>, vector<3xf32>)
  return
}

// -----

func.func @f(%m: vector<[3]xi1>, %a: vector<3xf32>) {
  // expected-error @+1 {{expects a 'vector<3xi1>' mask for the maskable operation}}
  vector.mask %m { vector.reduction <add>, %a : vector<3xf32> into f32 } : vector<[3]xi1> -> f32
  return
}

// -----

func.func @f(%m: vector<3xi1>, %a: vector<2x5xf16>, %b: vector<5x3xf16>, %c: vector<2x3xf32>) {
  // expected-error @+1 {{expects a 'vector<2x3x5xi1>' mask}}
  vector.mask %m { vector.contract {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>], iterator_types = ["parallel", "parallel", "reduction"]} %a, %b, %c : vector<2x5xf16>, vector<5x3xf16> into vector<2x3xf32> } : vector<3xi1> -> vector<2x3xf32>
  return
}

// -----

func.func @f(%m: vector<3xi1>, %s: f32, %a: vector<3xf32>) {
  // expected-error @+1 {{doesn't expect a passthru argument}}
  vector.mask %m, %s { vector.reduction <add>, %a : vector<3xf32> into f32 } : vector<3xi1> -> f32
  return
}

// -----

func.func @f(%m: vector<3xi1>, %b: memref<8xf32>, %s: f32, %i: index) {
  // expected-error @+1 {{expects passthru type to match result type}}
  "vector.mask"(%m, %s) ({ %r = vector.transfer_read %b[%i], %s : memref<8xf32>, vector<3xf32> vector.yield %r : vector<3xf32> }) : (vector<3xi1>, f32) -> vector<3xf32>
  return
}
