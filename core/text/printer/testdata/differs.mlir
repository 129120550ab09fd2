// flags: --allow-unregistered-dialect --mlir-print-local-scope
// mlir-opt prints the least 64-bit integer as a literal that it cannot read.
module {
  "x.least"() {m = affine_map<(d0, d1) -> (d0 + (-9223372036854775807 - 1), d0 + d1 * (-9223372036854775807 - 1), (-9223372036854775807 - 1))>} : () -> ()
}
