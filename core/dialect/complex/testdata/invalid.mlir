func.func @one_part() {
  // expected-error @+1 {{requires 'value' to be a complex constant, represented as array of two values}}
  complex.constant [1.0] : complex<f64>
  return
}

// -----

func.func @string_part() {
  // expected-error @+1 {{requires attribute's elements to be float or integer attributes}}
  complex.constant [1.0, "i"] : complex<f64>
  return
}

// -----

func.func @part_type() {
  // expected-error @+1 {{requires attribute's element types ('f64', 'f16') to match the element type of the op's return type ('f64')}}
  complex.constant [1.0, 2.0 : f16] : complex<f64>
  return
}

// -----

func.func @from_index(%n: index) {
  // expected-error @+1 {{operand must be int/float/complex}}
  complex.bitcast %n : index to complex<f32>
  return
}

// -----

func.func @to_vector(%c: complex<f32>) {
  // expected-error @+1 {{result must be int/float/complex}}
  complex.bitcast %c : complex<f32> to vector<2xf32>
  return
}

// -----

func.func @both_complex(%c: complex<f32>) {
  // expected-error @+1 {{requires that either input or output has a complex type}}
  complex.bitcast %c : complex<f32> to complex<i32>
  return
}

// -----

func.func @neither_complex(%i: i32) {
  // expected-error @+1 {{requires that either input or output has a complex type}}
  complex.bitcast %i : i32 to f32
  return
}

// -----

func.func @widths(%i: i32) {
  // expected-error @+1 {{casting bitwidths do not match}}
  complex.bitcast %i : i32 to complex<f32>
  return
}

// -----

func.func @number_colon() {
  // expected-error @+1 {{expected ':'}}
  index.sizeof {value = #complex.number<f32 1.0, 2.0>}
  return
}

// -----

func.func @number_integer() {
  // expected-error @+2 {{unexpected decimal integer literal for a floating point value}}
  // expected-note @+1 {{add a trailing dot to make the literal a float}}
  index.sizeof {value = #complex.number<:f32 1, 2.0>}
  return
}
