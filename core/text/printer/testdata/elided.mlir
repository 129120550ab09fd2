// flags: --allow-unregistered-dialect --mlir-elide-elementsattrs-if-larger=2 --mlir-elide-resource-strings-if-larger=14
"x.elements"() {
  a = dense<[1, 2]> : tensor<2xi8>,
  b = dense<[1, 2, 3]> : tensor<3xi8>,
  c = dense<5> : tensor<9xi8>,
  d = dense<["a", "b", "c"]> : tensor<3x!y.s>,
  e = sparse<[[0, 1], [1, 0]], 7> : tensor<2x2xi8>,
  f = array<i8: 1, 2, 3>,
  g = dense_resource<short> : tensor<1xi8>,
  h = dense_resource<long> : tensor<2xi8>
} : () -> ()
{-# dialect_resources: {builtin: {short: "0x0100000001", long: "0x010000000102"}} #-}
