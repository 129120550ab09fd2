// flags: --allow-unregistered-dialect
// mlir-opt loses the second element.
module {
  "t.op"() {a = dense<[(true,false), (true,true)]> : tensor<2xcomplex<i1>>} : () -> ()
}

// -----
// mlir-opt reads past the two numbers.
// expected-error @+1 {{parsed 2 elements, but type ('tensor<3xi32>') expected 3 elements}}
"t.op"() {a = dense<(1, 2)> : tensor<3xi32>} : () -> ()

// -----
// mlir-opt crashes.
// expected-error @+1 {{expected integer or float type, got: 'index'}}
"t.op"() {a = array<index: 1>} : () -> ()

// -----
// expected-error @+2 {{custom op 'stablehlo.add' is unknown: write it in generic form and allow unregistered dialects, or load the dialect's schema}}
// expected-note @+1 {{Available dialects: acc, affine, amdgpu,}}
stablehlo.add

// -----
// mlir-opt takes the second result for d0 mod s0.
#map = affine_map<(d0)[s0] -> (d0 + (d0 floordiv s0) * s0 - 1, d0 + ((d0 floordiv s0) * s0) floordiv -1)>
module {
  "t.op"() {a = #map} : () -> ()
}

// -----
// mlir-opt prints these encodings, but reads them only through an alias.
module {
  "t.op"() {a = tensor<2xf32, array<i8: 1>>, b = tensor<2xf32, strided<[1]>>, c = tensor<2xf32, distinct[0]<>>} : () -> ()
}

// -----
// mlir-opt reads an empty name, but prints a placeholder for it.
module {
  func.func private @""()
  "t.op"() {a = @"", b = @a::@""} : () -> ()
}

// -----
// mlir-opt prints decimals for the first two, and reads those as other bits. It changes the bits of the third.
module {
  "t.op"() {a = 0x3FFF0000000000000000000000000001 : f128, b = array<f80: 0x3FFBCCCCCCCCCCCCCCCD>, c = 0x3FFF0000000000000001 : f80} : () -> ()
}
