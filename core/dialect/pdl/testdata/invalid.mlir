pdl.pattern : benefit(1) {
  %root = operation "a.b"
  // expected-error @+1 {{expected at least one argument}}
  "pdl.apply_native_constraint"() {name = "c"} : () -> ()
  rewrite %root with "native"
}

// -----

pdl.pattern : benefit(1) {
  %root = operation
  // expected-error @+1 {{returning an operation from a constraint is not supported}}
  %0 = apply_native_constraint "c"(%root : !pdl.operation) : !pdl.operation
  rewrite %root with "native"
}

// -----

pdl.pattern : benefit(1) {
  %root = operation
  rewrite %root {
    // expected-error @+1 {{expected at least one argument or result}}
    apply_native_rewrite "r"
  }
}

// -----

pdl.pattern : benefit(1) {
  %t = type
  // expected-error @+1 {{expected only one of [`type`, `value`] to be set}}
  %a = attribute : %t = 1
  %root = operation
  rewrite %root with "native"
}

// -----

pdl.pattern : benefit(1) {
  %root = operation
  rewrite %root {
    // expected-error @+1 {{expected constant value when specified within a `pdl.rewrite`}}
    %a = attribute
  }
}

// -----

pdl.pattern : benefit(1) {
  // expected-error @+1 {{expected a bindable user}}
  %unused = attribute
  %root = operation
  rewrite %root with "native"
}

// -----

pdl.pattern : benefit(1) {
  // expected-error @+1 {{expected a bindable user}}
  %unused = operand
  %root = operation
  rewrite %root with "native"
}

// -----

pdl.pattern : benefit(1) {
  // expected-error @+1 {{expected a bindable user}}
  %unused = operands
  %root = operation
  rewrite %root with "native"
}

// -----

pdl.pattern : benefit(1) {
  // expected-error @+1 {{expected a bindable user}}
  %unused = type
  %root = operation
  rewrite %root with "native"
}

// -----

pdl.pattern : benefit(1) {
  // expected-error @+1 {{expected a bindable user}}
  %unused = types
  %root = operation
  rewrite %root with "native"
}

// -----

pdl.pattern : benefit(1) {
  // expected-error @+1 {{expected a bindable user}}
  %unused = operation
  %r = result 0 of %unused
  %root = operation
  rewrite %root with "native"
}

// -----

pdl.pattern : benefit(1) {
  %root = operation
  rewrite %root {
    // expected-error @+1 {{must have an operation name when nested within a `pdl.rewrite`}}
    %new = operation
  }
}

// -----

pdl.pattern : benefit(1) {
  // expected-error @+1 {{got 1 names and 0 values}}
  %root = "pdl.operation"() <{attributeValueNames = ["a"], operandSegmentSizes = array<i32: 0, 0, 0>}> : () -> !pdl.operation
  rewrite %root with "native"
}

// -----

func.func private @loads_func()
pdl.pattern : benefit(1) {
  %root = operation
  rewrite %root {
    %t = type
    // expected-error @+2 {{must have inferable or constrained result types}}
    // expected-note @+1 {{result type #0 was not constrained}}
    %new = operation "func.constant" -> (%t : !pdl.type)
  }
}

// -----

func.func private @loads_func()
pdl.pattern : benefit(1) {
  %root = operation
  rewrite %root {
    // expected-error @+2 {{must have inferable or constrained result types}}
    // expected-note @+1 {{'func.constant' does not implement InferTypeOpInterface}}
    %new = operation "func.constant"
  }
}

// -----

pdl.pattern : benefit(1) {
  %t = type
  %v = operand : %t
  %root = operation (%v : !pdl.value)
  rewrite %root {
    // expected-error @+1 {{expected operand to have element type '!pdl.type', but got '!pdl.value'}}
    %r = range %t, %v : !pdl.type, !pdl.value
  }
}

// -----

pdl.pattern : benefit(1) {
  %root = operation
  %v = result 0 of %root
  rewrite %root {
    // expected-error @+1 {{expected no replacement values to be provided}}
    replace %root with (%v : !pdl.value) %root
  }
}

// -----

pdl.pattern : benefit(1) {
  %root = operation
  // expected-error @+1 {{expected `pdl.range<value>` result type when no index is specified, but got: '!pdl.value'}}
  %v = "pdl.results"(%root) : (!pdl.operation) -> !pdl.value
  rewrite %root with "native"
}

// -----

pdl.pattern : benefit(1) {
  %root = operation
  // expected-error @+1 {{expected rewrite region to be empty when rewrite is external}}
  rewrite %root with "native" {
    erase %root
  }
}

// -----

pdl.pattern : benefit(1) {
  %root = operation
  // expected-error @+1 {{expected rewrite region to be non-empty}}
  rewrite %root
}

// -----

pdl.pattern : benefit(1) {
  %root = operation "a.b"
  // expected-error @+1 {{expected no external arguments when the rewrite is specified inline}}
  "pdl.rewrite"(%root) <{operandSegmentSizes = array<i32: 0, 1>}> ({pdl.erase %root}) : (!pdl.operation) -> ()
}

// -----

// expected-error @+1 {{expected body to terminate with `pdl.rewrite`}}
pdl.pattern : benefit(1) {
  // expected-note @+1 {{see terminator defined here}}
  llvm.unreachable
}

// -----

// expected-error @+1 {{expected only `pdl` operations within the pattern body}}
pdl.pattern : benefit(1) {
  // expected-note @+1 {{see non-`pdl` operation defined here}}
  %c = arith.constant 1 : i8
  %root = operation
  rewrite %root with "native"
}

// -----

// expected-error @+1 {{the pattern must contain at least one `pdl.operation`}}
pdl.pattern : benefit(1) {
  rewrite with "native"
}

// -----

// expected-error @+1 {{the operations must form a connected component}}
pdl.pattern : benefit(1) {
  %root = operation
  // expected-note @+1 {{see a disconnected value / operation here}}
  %other = operation
  rewrite %root with "native"(%other : !pdl.operation)
}

// -----

// expected-error @+1 {{invalid 'pdl' type: `i8'}}
func.func private @f(!pdl.range<i8>)

// -----

// expected-error @+1 {{element of pdl.range cannot be another range}}
func.func private @f(!pdl.range<range<type>>)
// -----
pdl.pattern : benefit(1) {
  %root = operation "x.a"
  // expected-error @+1 {{expected rewrite region to be non-empty if external name is not specified}}
  rewrite %root {
  }
}
