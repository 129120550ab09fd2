// flags: --allow-unregistered-dialect
"t.dense"() {
  splat = dense<1.0> : tensor<1000000000x1000000000xf32>,
  equal = dense<[[3, 3], [3, 3]]> : vector<2x2xi4>,
  zeros = dense<[0.0, -0.0]> : tensor<2xf32>,
  bits = dense<[true, false, 1]> : tensor<3xi1>,
  wide = dense<[-1, 0x10000000000000000]> : tensor<2xi80>,
  complex = dense<[(1, -2), (3, 4)]> : tensor<2xcomplex<i8>>,
  complex_splat = dense<(1.0, 2.0)> : tensor<3xcomplex<f16>>,
  strings = dense<["a", "b\0A"]> : tensor<2x!t.string>,
  string_splat = dense<"0xAB"> : tensor<2x!t.string>,
  empty = dense<> : tensor<2x0xi32>,
  empty_lists = dense<[[], []]> : tensor<2x0xi32>,
  empty_splat = dense<1> : tensor<0xcomplex<i32>>
} : () -> ()

// -----
"t.hex"() {
  words = dense<"0x0100000002000000"> : tensor<2xi32>,
  splat = dense<"0x003C"> : tensor<5xf16>,
  narrow = dense<"0xFF01"> : tensor<2xi4>,
  bits = dense<"0x0501"> : tensor<9xi1>,
  bit_splat = dense<"0xFF"> : tensor<30xi1>,
  one_bit = dense<"0x02"> : tensor<1xi1>,
  complex = dense<"0x01020304"> : tensor<2xcomplex<i8>>,
  empty = dense<"0x"> : tensor<0xi32>
} : () -> ()

// -----
"t.sparse"() {
  empty = sparse<> : tensor<2x2xi32>,
  splats = sparse<1, 2> : tensor<2x2xi32>,
  lists = sparse<[[0, 1], [1, 0]], [1.5, -2.0]> : tensor<2x2xf32>,
  hex = sparse<[[0, 0], [1, 1]], "0x01000000"> : tensor<2x2xi32>,
  strings = sparse<[0, 1], ["a", "b"]> : tensor<2x!t.string>
} : () -> ()

// -----
{-# dialect_resources: {builtin: {early: "0x0100000007"}} #-}
"t.resources"() {
  early = dense_resource<early> : tensor<1xi8>,
  late = dense_resource<"late one"> : tensor<1xi16>,
  never = dense_resource<never> : tensor<1xi8>
} : () -> ()
{-# #-}
{-#
  dialect_resources: {builtin: {"late one": "0x020000000809", unused: "0x0100000001"}},
  external_resources: {tool: {flag: true, "a text": "x", blob: "0x0100000007"}}
#-}
