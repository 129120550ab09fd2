// mlir-opt prints the bits of an f32, but reads them as those of an f64, which gives zero.
module attributes {complex.value = #complex.number<:f32 0x7FF8000000000000, 0xFFF0000000000000> : complex<f32>} {
}

// -----

// No f64 stands for a signalling NaN, or for most values of a wider type.
module attributes {complex.a = #complex.number<:f32 0x7F800001, 0.000000e+00> : complex<f32>, complex.b = #complex.number<:f80 0x3FFBCCCCCCCCCCCCCCCD, 0x00000000000000000001> : complex<f80>} {
}

// -----

// mlir-opt crashes on an element type that is no float.
// expected-error @+1 {{element type of the complex attribute must be float like type.}}
module attributes {complex.value = #complex.number<:i32 1.0, 2.0>} {
}
