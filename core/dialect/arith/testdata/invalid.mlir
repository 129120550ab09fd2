func.func @signed_constant() {
  // expected-error @+1 {{integer return type must be signless}}
  arith.constant 3 : si8
  return
}

// -----

func.func @string_constant() {
  // expected-error @+1 {{value must be an integer, float, or elements attribute}}
  arith.constant "three" : i8
  return
}

// -----

func.func @scalable_constant() {
  // expected-error @+1 {{intializing scalable vectors with elements attribute is not supported unless it's a vector splat}}
  arith.constant dense<[1, 2]> : vector<[2]xi8>
  return
}

// -----

func.func @constant_type() {
  // expected-error @+1 {{failed to verify that all of {value, result} have same type}}
  "arith.constant"() <{value = 3 : i8}> : () -> i16
  return
}

// -----

func.func @select_count(%b: i1, %i: i32) {
  // expected-error @+1 {{expected 3 operands}}
  arith.select %b, %i : i32
  return
}

// -----

func.func @select_kind(%vf: vector<[4]xf32>, %tb: tensor<?xi1>) {
  // expected-error @+1 {{failed to verify that condition is signless i1 or has matching shape}}
  arith.select %tb, %vf, %vf : tensor<?xi1>, vector<[4]xf32>
  return
}

// -----

func.func @select_encoding(%tb: tensor<?xi1>) {
  %0 = builtin.unrealized_conversion_cast to tensor<?xf32, "e">
  // expected-error @+1 {{expected condition type to have the same shape as the result type, expected 'tensor<?xi1, "e">', but got 'tensor<?xi1>'}}
  arith.select %tb, %0, %0 : tensor<?xi1>, tensor<?xf32, "e">
  return
}

// -----

func.func @extsi(%i: i32) {
  // expected-error @+1 {{operand type 'i32' and result type 'i32' are cast incompatible}}
  arith.extsi %i : i32 to i32
  return
}

// -----

func.func @extui(%i: i32) {
  // expected-error @+1 {{operand type 'i32' and result type 'i8' are cast incompatible}}
  arith.extui %i : i32 to i8
  return
}

// -----

func.func @extf(%e: f16) {
  // expected-error @+1 {{operand type 'f16' and result type 'bf16' are cast incompatible}}
  arith.extf %e : f16 to bf16
  return
}

// -----

func.func @scaling_extf(%f: f32, %s: f8E8M0FNU) {
  // expected-error @+1 {{operand types 'f32', 'f8E8M0FNU' and result type 'f16' are cast incompatible}}
  arith.scaling_extf %f, %s : f32, f8E8M0FNU to f16
  return
}

// -----

func.func @trunci(%i: i32) {
  // expected-error @+1 {{operand type 'i32' and result type 'i32' are cast incompatible}}
  arith.trunci %i : i32 to i32
  return
}

// -----

func.func @truncf(%f: f32) {
  // expected-error @+1 {{operand type 'f32' and result type 'f64' are cast incompatible}}
  arith.truncf %f : f32 to f64
  return
}

// -----

func.func @scaling_truncf(%f: f32, %s: f8E8M0FNU) {
  // expected-error @+1 {{operand types 'f32', 'f8E8M0FNU' and result type 'f32' are cast incompatible}}
  arith.scaling_truncf %f, %s : f32, f8E8M0FNU to f32
  return
}

// -----

func.func @bitcast(%i: i32) {
  // expected-error @+1 {{operand type 'i32' and result type 'f16' are cast incompatible}}
  arith.bitcast %i : i32 to f16
  return
}

// -----

func.func @index_cast(%i: i32) {
  // expected-error @+1 {{operand type 'i32' and result type 'i64' are cast incompatible}}
  arith.index_cast %i : i32 to i64
  return
}

// -----

func.func @index_castui(%n: index) {
  // expected-error @+1 {{operand type 'index' and result type 'index' are cast incompatible}}
  arith.index_castui %n : index to index
  return
}

// -----

func.func @encoding(%tf: tensor<?xf32>) {
  // expected-error @+1 {{operand type 'tensor<?xf32>' and result type 'tensor<?xi8, "e">' are cast incompatible}}
  arith.fptosi %tf : tensor<?xf32> to tensor<?xi8, "e">
  return
}

// -----

func.func @unranked() {
  %0 = builtin.unrealized_conversion_cast to tensor<*xi8>
  // expected-error @+1 {{failed to verify that input and output have the same tensor dimensions}}
  arith.extsi %0 : tensor<*xi8> to tensor<*xi16>
  return
}

// -----

func.func @predicate(%i: i32) {
  // expected-error @+1 {{expected string or keyword containing one of the following enum values for attribute 'predicate' [eq, ne, slt, sle, sgt, sge, ult, ule, ugt, uge]}}
  arith.cmpi less, %i, %i : i32
  return
}

// -----

func.func @flag(%i: i32) {
  // expected-error @+2 {{expected ::mlir::arith::IntegerOverflowFlags to be one of: none, nsw, nuw}}
  // expected-error @+1 {{failed to parse Arith_IntegerOverflowAttr parameter 'value' which is to be a `::mlir::arith::IntegerOverflowFlags`}}
  arith.addi %i, %i overflow<wrap> : i32
  return
}
