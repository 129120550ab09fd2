// flags: --allow-unregistered-dialect --mlir-print-elementsattrs-with-hex-if-larger=2
"x.hex"() {
  a = dense<[1, 2]> : tensor<2xi8>,
  b = dense<[1, -2, 3]> : tensor<3xi4>,
  c = dense<[1, -2, 3]> : tensor<3xi17>,
  d = dense<[true, false, false, true, true, false, false, false, false, true]> : tensor<10xi1>,
  e = dense<[(1, 0), (0, 1), (1, 1)]> : tensor<3xcomplex<i1>>,
  f = dense<[0.5, 1.0, -2.0]> : tensor<3xtf32>,
  g = dense<5> : tensor<9xi8>,
  h = dense<["a", "b", "c"]> : tensor<3x!y.s>,
  i = sparse<[[0], [2], [4]], [7, 8, 9]> : tensor<5xi8>
} : () -> ()
