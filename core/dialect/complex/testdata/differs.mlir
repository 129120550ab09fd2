// mlir-opt prints these bits, but reads them as those of an f64, which gives zero.
module attributes {complex.value = #complex.number<:f32 0x7FC00000, 0xFF800000> : complex<f32>} {
}

// -----

// mlir-opt crashes on an element type that is no float.
// expected-error @+1 {{element type of the complex attribute must be float like type.}}
module attributes {complex.value = #complex.number<:i32 1.0, 2.0>} {
}
