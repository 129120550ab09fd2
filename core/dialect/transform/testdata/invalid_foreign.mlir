!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.smt.constrain_params' op must have the same number of block arguments as operands}}
  %0 = transform.smt.constrain_params(%n) : (!n) -> !transform.param<i2> {
  ^bb0():
    %t = smt.constant true
  }
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.smt.constrain_params' op the type of block arg #0 is expected to be either a !smt.bool, a !smt.int, or a !smt.bv}}
  %0 = transform.smt.constrain_params(%n) : (!n) -> !transform.param<i2> {
  ^bb0(%x: i64):
    smt.yield
  }
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.smt.constrain_params' op the type of block arg #0 is !smt.bool though the corresponding operand type ('!transform.param<i64>') is not wrapping i1}}
  %0 = transform.smt.constrain_params(%n) : (!n) -> !transform.param<i2> {
  ^bb0(%x: !smt.bool):
    smt.yield
  }
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.smt.constrain_params' op the type of block arg #0 is '!smt.bv<8>' though the corresponding operand type ('!transform.param<i64>') is not wrapping an integer type of the same bitwidth}}
  %0 = transform.smt.constrain_params(%n) : (!n) -> !transform.param<i2> {
  ^bb0(%x: !smt.bv<8>):
    smt.yield
  }
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.smt.constrain_params' op ops contained in region should belong to SMT-dialect}}
  %0 = transform.smt.constrain_params(%n) : (!n) -> !transform.param<i2> {
  ^bb0(%x: !smt.int):
    transform.print
    smt.yield
  }
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  %0 = transform.smt.constrain_params(%n) : (!n) -> !transform.param<i2> {
  ^bb0(%x: !smt.int):
    // expected-error @below {{'smt.yield' op expected terminator to have as many operands as the parent op has results}}
    smt.yield
  }
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  %0 = transform.smt.constrain_params(%n) : (!n) -> !transform.param<i2> {
  ^bb0(%x: !smt.bv<64>):
    // expected-error @below {{'smt.yield' op the type of terminator operand #0 is '!smt.bv<64>' though the corresponding result type ('!transform.param<i2>') is not wrapping an integer type of the same bitwidth}}
    smt.yield %x : !smt.bv<64>
  }
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.irdl.collect_matching' op expects IRDL to contain exactly one operation}}
  %0 = transform.irdl.collect_matching in %a : (!op) -> !op {
    irdl.dialect @d {
      irdl.type @t
    }
  }
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.irdl.collect_matching' op IRDL types and attributes are not yet supported}}
  %0 = transform.irdl.collect_matching in %a : (!op) -> !op {
    irdl.dialect @d {
      irdl.type @t
      irdl.operation @o
    }
  }
  return
}
