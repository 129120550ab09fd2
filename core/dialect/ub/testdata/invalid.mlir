func.func @not_poison() {
  // expected-error @+1 {{invalid properties {value = 1 : i64} for op ub.poison: Invalid attribute `value` in property conversion: 1 : i64}}
  "ub.poison"() <{value = 1}> : () -> i64
  return
}
