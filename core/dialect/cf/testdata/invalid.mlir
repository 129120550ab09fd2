func.func @case_type(%i: i32) {
  // expected-error @+1 {{'flag' type ('i32') should match case value type ('i8')}}
  "cf.switch"(%i)[^next, ^next] <{case_operand_segments = array<i32: 0>, case_values = dense<1> : vector<1xi8>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^next:
  return
}

// -----

func.func @case_count(%i: i32) {
  // expected-error @+1 {{number of case values (3) should match number of case destinations (1)}}
  "cf.switch"(%i)[^next, ^next] <{case_operand_segments = array<i32: 0>, case_values = dense<1> : vector<3xi32>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^next:
  return
}

// -----

func.func @no_default(%i: i32) {
  // expected-error @+1 {{expected 'default'}}
  cf.switch %i : i32, [1: ^next]
^next:
  return
}

// -----

func.func @no_value(%i: i32) {
  // expected-error @+1 {{expected integer value}}
  cf.switch %i : i32, [default: ^next, ^next]
^next:
  return
}

// -----

func.func @too_large(%l: i64) {
  // expected-error @+1 {{integer value too large}}
  cf.switch %l : i64, [default: ^next, 18446744073709551616: ^next]
^next:
  return
}

// -----

func.func @too_small(%l: i64) {
  // expected-error @+1 {{integer value too large}}
  cf.switch %l : i64, [default: ^next, -9223372036854775809: ^next]
^next:
  return
}

// -----

func.func @no_types(%i: i32) {
  // expected-error @+1 {{expected ':'}}
  cf.switch %i : i32, [default: ^next(%i)]
^next(%0: i32):
  return
}

// -----

func.func @case_operands(%i: i32, %f: f32) {
  // expected-error @+1 {{type mismatch for bb argument #0 of successor #1}}
  cf.switch %i : i32, [default: ^next(%i : i32), 1: ^next(%f : f32)]
^next(%0: i32):
  return
}

// -----

func.func @weights(%b: i1) {
  // expected-error @+1 {{expects number of branch weights to match number of successors: 1 vs 2}}
  cf.cond_br %b weights([1]), ^next, ^next
^next:
  return
}
