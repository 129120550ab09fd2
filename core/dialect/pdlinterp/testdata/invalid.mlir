pdl_interp.func @f() {
  // expected-error @+1 {{the created operation 'a.b' does not support result type inference}}
  %0 = pdl_interp.create_operation "a.b" -> <inferred>
  pdl_interp.finalize
}

// -----

pdl_interp.func @f(%t: !pdl.type) {
  // expected-error @+1 {{with inferred results cannot also have explicit result types}}
  %0 = pdl_interp.create_operation "a.b" -> (%t : !pdl.type) {inferredResultTypes}
  pdl_interp.finalize
}

// -----

pdl_interp.func @f(%v: !pdl.range<value>, %t: !pdl.type) {
  // expected-error @+1 {{expected operand to have element type '!pdl.value', but got '!pdl.type'}}
  %0 = pdl_interp.create_range %v, %t : !pdl.range<value>, !pdl.type
  pdl_interp.finalize
}

// -----

pdl_interp.func @f(%r: !pdl.range<type>) {
  // expected-error @+1 {{requires exactly one argument}}
  "pdl_interp.foreach"(%r)[^end] ({pdl_interp.continue}) : (!pdl.range<type>) -> ()
^end:
  pdl_interp.finalize
}

// -----

pdl_interp.func @f(%r: !pdl.range<type>) {
  // expected-error @+1 {{operand must be a range of loop variable type}}
  "pdl_interp.foreach"(%r)[^end] ({^bb0(%v: !pdl.value): pdl_interp.continue}) : (!pdl.range<type>) -> ()
^end:
  pdl_interp.finalize
}

// -----

pdl_interp.func @f(%v: !pdl.value) {
  // expected-error @+1 {{`value` type matches arity of `result`}}
  %0 = "pdl_interp.get_value_type"(%v) : (!pdl.value) -> !pdl.range<type>
  pdl_interp.finalize
}

// -----

pdl_interp.func @f(%x: !pdl.attribute) {
  // expected-error @+1 {{expected number of cases to match the number of case values, got 0 but expected 1}}
  pdl_interp.switch_attribute %x to [1]() -> ^end
^end:
  pdl_interp.finalize
}

// -----

pdl_interp.func @f(%x: !pdl.operation) {
  // expected-error @+1 {{expected number of cases to match the number of case values, got 0 but expected 1}}
  pdl_interp.switch_operand_count of %x to dense<1> : vector<1xi32>() -> ^end
^end:
  pdl_interp.finalize
}

// -----

pdl_interp.func @f(%x: !pdl.operation) {
  // expected-error @+1 {{expected number of cases to match the number of case values, got 0 but expected 1}}
  pdl_interp.switch_operation_name of %x to ["a.b"]() -> ^end
^end:
  pdl_interp.finalize
}

// -----

pdl_interp.func @f(%x: !pdl.operation) {
  // expected-error @+1 {{expected number of cases to match the number of case values, got 0 but expected 1}}
  pdl_interp.switch_result_count of %x to dense<1> : vector<1xi32>() -> ^end
^end:
  pdl_interp.finalize
}

// -----

pdl_interp.func @f(%x: !pdl.type) {
  // expected-error @+1 {{expected number of cases to match the number of case values, got 0 but expected 1}}
  pdl_interp.switch_type %x to [i8]() -> ^end
^end:
  pdl_interp.finalize
}

// -----

pdl_interp.func @f(%x: !pdl.range<type>) {
  // expected-error @+1 {{expected number of cases to match the number of case values, got 0 but expected 1}}
  pdl_interp.switch_types %x to [[i8]]() -> ^end
^end:
  pdl_interp.finalize
}
