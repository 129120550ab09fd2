// expected-error @below {{bit-vector must have at least a width of one}}
func.func private @f(!smt.bv<0>)

// -----

// expected-error @below {{domain must be any SMT value type}}
func.func private @f(!smt.array<[i1 -> !smt.int]>)

// -----

// expected-error @below {{range must be any SMT value type}}
func.func private @f(!smt.array<[!smt.int -> i1]>)

// -----

// expected-error @below {{domain types must be any non-function SMT type}}
func.func private @f(!smt.func<(i1) !smt.int>)

// -----

// expected-error @below {{range type must be any non-function SMT type}}
func.func private @f(!smt.func<(!smt.int) !smt.func<(!smt.int) !smt.int>>)

// -----

// expected-error @below {{sort parameter types must be any non-function SMT type}}
func.func private @f(!smt.sort<"s"[i1]>)

// -----

// expected-error @below {{explicit bit-vector type required}}
module attributes {x.a = #smt.bv<1>} {}

// -----

// expected-error @below {{explicit bit-vector type required}}
module attributes {x.a = #smt.bv<1> : i8} {}

// -----

// expected-error @below {{integer value out of range for given bit-vector type '!smt.bv<8>'}}
module attributes {x.a = #smt.bv<256> : !smt.bv<8>} {}

// -----

// expected-error @below {{integer value out of range for given bit-vector type '!smt.bv<8>'}}
module attributes {x.a = #smt.bv<-129> : !smt.bv<8>} {}

// -----

func.func @f(%b: !smt.bool, %i: !smt.int, %v: !smt.bv<8>, %a: !smt.array<[!smt.int -> !smt.bv<8>]>, %g: !smt.func<(!smt.int, !smt.bool) !smt.bv<8>>) {
  // expected-error @below {{'smt.bv.extract' op range to be extracted is too big, expected range starting at index 6 of length 3 requires input width of at least 9, but the input width is only 8}}
  %0 = smt.bv.extract %v from 6 : (!smt.bv<8>) -> !smt.bv<3>
  return
}

// -----

func.func @f(%b: !smt.bool, %i: !smt.int, %v: !smt.bv<8>, %a: !smt.array<[!smt.int -> !smt.bv<8>]>, %g: !smt.func<(!smt.int, !smt.bool) !smt.bv<8>>) {
  // expected-error @below {{'smt.bv.repeat' op result bit-vector width must be a multiple of the input bit-vector width}}
  %0 = "smt.bv.repeat"(%v) : (!smt.bv<8>) -> !smt.bv<9>
  return
}

// -----

func.func @f(%b: !smt.bool, %i: !smt.int, %v: !smt.bv<8>, %a: !smt.array<[!smt.int -> !smt.bv<8>]>, %g: !smt.func<(!smt.int, !smt.bool) !smt.bv<8>>) {
  // expected-error @below {{custom op 'smt.bv.repeat' integer must be positive}}
  %0 = smt.bv.repeat 0 times %v : !smt.bv<8>
  return
}

// -----

func.func @f(%b: !smt.bool, %i: !smt.int, %v: !smt.bv<8>, %a: !smt.array<[!smt.int -> !smt.bv<8>]>, %g: !smt.func<(!smt.int, !smt.bool) !smt.bv<8>>) {
  // expected-error @below {{custom op 'smt.bv.repeat' integer must be positive}}
  %0 = smt.bv.repeat -2 times %v : !smt.bv<8>
  return
}

// -----

func.func @f(%b: !smt.bool, %i: !smt.int, %v: !smt.bv<8>, %a: !smt.array<[!smt.int -> !smt.bv<8>]>, %g: !smt.func<(!smt.int, !smt.bool) !smt.bv<8>>) {
  // expected-error @below {{custom op 'smt.bv.repeat' integer must fit into 63 bits}}
  %0 = smt.bv.repeat 9223372036854775808 times %v : !smt.bv<8>
  return
}

// -----

func.func @f(%b: !smt.bool, %i: !smt.int, %v: !smt.bv<8>, %a: !smt.array<[!smt.int -> !smt.bv<8>]>, %g: !smt.func<(!smt.int, !smt.bool) !smt.bv<8>>) {
  // expected-error @below {{custom op 'smt.bv.repeat' result bit-width (provided integer times bit-width of the input type) must fit into 63 bits}}
  %0 = smt.bv.repeat 1152921504606846976 times %v : !smt.bv<8>
  return
}

// -----

func.func @f(%b: !smt.bool, %i: !smt.int, %v: !smt.bv<8>, %a: !smt.array<[!smt.int -> !smt.bv<8>]>, %g: !smt.func<(!smt.int, !smt.bool) !smt.bv<8>>) {
  // expected-error @below {{custom op 'smt.bv.repeat' input must have bit-vector type}}
  %0 = smt.bv.repeat 2 times %i : !smt.int
  return
}

// -----

func.func @f(%b: !smt.bool, %i: !smt.int, %v: !smt.bv<8>, %a: !smt.array<[!smt.int -> !smt.bv<8>]>, %g: !smt.func<(!smt.int, !smt.bool) !smt.bv<8>>) {
  // expected-error @below {{'smt.eq' op 'inputs' must have at least size 2, but got 1}}
  %0 = smt.eq %i : !smt.int
  return
}

// -----

func.func @f(%b: !smt.bool, %i: !smt.int, %v: !smt.bv<8>, %a: !smt.array<[!smt.int -> !smt.bv<8>]>, %g: !smt.func<(!smt.int, !smt.bool) !smt.bv<8>>) {
  // expected-error @below {{'smt.distinct' op 'inputs' must have at least size 2, but got 0}}
  %0 = smt.distinct : !smt.int
  return
}

// -----

func.func @f(%b: !smt.bool, %i: !smt.int, %v: !smt.bv<8>, %a: !smt.array<[!smt.int -> !smt.bv<8>]>, %g: !smt.func<(!smt.int, !smt.bool) !smt.bv<8>>) {
  // expected-error @below {{'smt.bv.concat' op inferred type(s) '!smt.bv<16>' are incompatible with return type(s) of operation '!smt.bv<8>'}}
  // expected-error @below {{'smt.bv.concat' op failed to infer returned types}}
  %0 = "smt.bv.concat"(%v, %v) : (!smt.bv<8>, !smt.bv<8>) -> !smt.bv<8>
  return
}

// -----

func.func @f(%b: !smt.bool, %i: !smt.int, %v: !smt.bv<8>, %a: !smt.array<[!smt.int -> !smt.bv<8>]>, %g: !smt.func<(!smt.int, !smt.bool) !smt.bv<8>>) {
  // expected-error @below {{'smt.solver' op types of yielded values must match return values}}
  %0 = smt.solver() : () -> i1 {}
  return
}

// -----

func.func @f(%b: !smt.bool, %i: !smt.int, %v: !smt.bv<8>, %a: !smt.array<[!smt.int -> !smt.bv<8>]>, %g: !smt.func<(!smt.int, !smt.bool) !smt.bv<8>>) {
  // expected-error @below {{'smt.solver' op block argument types must match the types of the 'inputs'}}
  smt.solver() : () -> () {
  ^bb0(%x: i1):
  }
  return
}

// -----

func.func @f(%b: !smt.bool, %i: !smt.int, %v: !smt.bv<8>, %a: !smt.array<[!smt.int -> !smt.bv<8>]>, %g: !smt.func<(!smt.int, !smt.bool) !smt.bv<8>>) {
  // expected-error @below {{'smt.check' op types of yielded values in 'unknown' region must match return values}}
  smt.check sat {} unknown { smt.yield %b : !smt.bool } unsat {}
  return
}

// -----

func.func @f(%b: !smt.bool, %i: !smt.int, %v: !smt.bv<8>, %a: !smt.array<[!smt.int -> !smt.bv<8>]>, %g: !smt.func<(!smt.int, !smt.bool) !smt.bv<8>>) {
  // expected-error @below {{'smt.forall' op patterns and the no_pattern attribute must not be specified at the same time}}
  %0 = smt.forall no_pattern { smt.yield %b : !smt.bool } patterns { smt.yield %b : !smt.bool }
  return
}

// -----

func.func @f(%b: !smt.bool, %i: !smt.int, %v: !smt.bv<8>, %a: !smt.array<[!smt.int -> !smt.bv<8>]>, %g: !smt.func<(!smt.int, !smt.bool) !smt.bv<8>>) {
  // expected-error @below {{'smt.exists' op number of bound variable names must match number of block arguments}}
  %0 = smt.exists ["x"] { smt.yield %b : !smt.bool }
  return
}

// -----

func.func @f(%b: !smt.bool, %i: !smt.int, %v: !smt.bv<8>, %a: !smt.array<[!smt.int -> !smt.bv<8>]>, %g: !smt.func<(!smt.int, !smt.bool) !smt.bv<8>>) {
  // expected-error @below {{'smt.forall' op bound variables must by any non-function SMT value}}
  %0 = smt.forall {
  ^bb0(%x: i1):
    smt.yield %b : !smt.bool
  }
  return
}

// -----

func.func @f(%b: !smt.bool, %i: !smt.int, %v: !smt.bv<8>, %a: !smt.array<[!smt.int -> !smt.bv<8>]>, %g: !smt.func<(!smt.int, !smt.bool) !smt.bv<8>>) {
  // expected-error @below {{'smt.exists' op must have exactly one yielded value}}
  %0 = smt.exists {}
  return
}

// -----

func.func @f(%b: !smt.bool, %i: !smt.int, %v: !smt.bv<8>, %a: !smt.array<[!smt.int -> !smt.bv<8>]>, %g: !smt.func<(!smt.int, !smt.bool) !smt.bv<8>>) {
  // expected-error @below {{'smt.forall' op yielded value must be of '!smt.bool' type}}
  %0 = smt.forall { smt.yield %i : !smt.int }
  return
}

// -----

func.func @f(%b: !smt.bool, %i: !smt.int, %v: !smt.bv<8>, %a: !smt.array<[!smt.int -> !smt.bv<8>]>, %g: !smt.func<(!smt.int, !smt.bool) !smt.bv<8>>) {
  // expected-error @below {{'smt.forall' op block argument number and types of the 'body' and 'patterns' region #0 must match}}
  %0 = smt.forall { smt.yield %b : !smt.bool } patterns {
  ^bb0(%x: !smt.int):
    smt.yield %b : !smt.bool
  }
  return
}

// -----

func.func @f(%b: !smt.bool, %i: !smt.int, %v: !smt.bv<8>, %a: !smt.array<[!smt.int -> !smt.bv<8>]>, %g: !smt.func<(!smt.int, !smt.bool) !smt.bv<8>>) {
  // expected-error @below {{'smt.forall' op 'patterns' region #0 must have at least one yielded value}}
  %0 = smt.forall { smt.yield %b : !smt.bool } patterns {}
  return
}

// -----

func.func @f(%b: !smt.bool, %i: !smt.int, %v: !smt.bv<8>, %a: !smt.array<[!smt.int -> !smt.bv<8>]>, %g: !smt.func<(!smt.int, !smt.bool) !smt.bv<8>>) {
  // expected-error @below {{'smt.forall' op the 'patterns' region #0 may only contain SMT dialect operations}}
  %0 = smt.forall { smt.yield %b : !smt.bool } patterns {
    // expected-note @below {{first non-SMT operation here}}
    %1 = arith.constant true
    smt.yield %b : !smt.bool
  }
  return
}

// -----

func.func @f(%b: !smt.bool, %i: !smt.int, %v: !smt.bv<8>, %a: !smt.array<[!smt.int -> !smt.bv<8>]>, %g: !smt.func<(!smt.int, !smt.bool) !smt.bv<8>>) {
  // expected-error @below {{'smt.forall' op the 'patterns' region #0 must not contain any variable binding operations}}
  %0 = smt.forall { smt.yield %b : !smt.bool } patterns {
    // expected-note @below {{first violating operation here}}
    %1 = smt.exists { smt.yield %b : !smt.bool }
    smt.yield %b : !smt.bool
  }
  return
}
