// flags: --allow-unregistered-dialect --mlir-print-local-scope
// mlir-opt prints the least 64-bit integer as a literal that it cannot read.
module {
  "x.least"() {m = affine_map<(d0, d1) -> (d0 + (-9223372036854775807 - 1), d0 + d1 * (-9223372036854775807 - 1), (-9223372036854775807 - 1))>} : () -> ()
}

// -----
// mlir-opt prints the first two in the other form, which it cannot read.
module {
  "x.opaque"() {a = #x.a-, b = !x<a<b>c<d>>, c = #x.a<"\">", (i1) -> i1, <>>} : () -> ()
}
