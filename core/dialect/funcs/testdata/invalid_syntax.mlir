// expected-error @+1 {{expected valid '@'-identifier for symbol name}}
func.func hidden @f()

// -----

// expected-error @+1 {{expected SSA identifier}}
func.func @f(%a: i32, i32)

// -----

// expected-error @+1 {{expected type instead of SSA identifier}}
func.func @f(i32, %a: i32)

// -----

// expected-error @+1 {{expected non-function type}}
func.func private @f(...)

// -----

// expected-error @+1 {{'sym_visibility' is an inferred attribute and should not be specified in the explicit attribute dictionary}}
func.func @f() attributes {sym_visibility = "private"}

// -----

// expected-error @+1 {{expected non-empty function body}}
func.func @f() {}

// -----

func.func @f(%g: (i32) -> (), %a: i32) {
  // expected-error @+1 {{number of operands and types do not match: got 2 operands and 1 types}}
  call_indirect %g(%a, %a) : (i32) -> ()
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{invalid kind of type specified: expected builtin.function, but found 'i32'}}
  call @f() : i32
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{invalid kind of attribute specified}}
  call @outer::@f() : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{'func.call' op attribute 'no_inline' failed to satisfy constraint: unit attribute}}
  call @f() {no_inline = 1} : () -> ()
  return
}
