// expected-error @below {{unknown type mnemonic: handle}}
func.func private @f(!transform.handle)

// -----

// expected-error @below {{only supports integer types with width <=64}}
func.func private @f(!transform.param<f32>)

// -----

// expected-error @below {{only supports integer types with width <=64}}
func.func private @f(!transform.param<i65>)

// -----

// expected-error @below {{"transform.with_named_sequence" attribute can only be attached to operations with symbol tables}}
func.func private @f() attributes {transform.with_named_sequence}

// -----

// expected-error @below {{"transform.target_tag" attribute must be a string}}
module attributes {transform.target_tag = 1} {}

// -----

// expected-error @below {{"transform.readonly" must be a unit attribute}}
module attributes {transform.readonly = 1} {}

// -----

// expected-error @below {{unknown attribute: "transform.other"}}
module attributes {transform.other} {}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @a() {
    transform.include @b failures(propagate) () : () -> ()
    transform.yield
  }
  // expected-note @below {{operation on recursion stack}}
  transform.named_sequence @b() {
    transform.include @c failures(propagate) () : () -> ()
    transform.yield
  }
  // expected-error @below {{recursion not allowed in named sequences}}
  transform.named_sequence @c() {
    transform.include @b failures(propagate) () : () -> ()
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  // expected-error @below {{recursion not allowed in named sequences}}
  func.func @payload() {
    call @payload() : () -> ()
    return
  }
}

// -----

// expected-error @below {{'transform.sequence' op expects the entry block to have at least one argument}}
transform.sequence failures(propagate) {
}

// -----

!n = !transform.param<i64>
// expected-error @below {{'transform.sequence' op expects the first entry block argument to be of type implementing TransformHandleTypeInterface}}
transform.sequence failures(propagate) {
^bb0(%a: !n):
}

// -----

!op = !transform.any_op
// expected-error @below {{'transform.sequence' op expects trailing entry block arguments to be of type implementing TransformHandleTypeInterface, TransformValueHandleTypeInterface or TransformParamTypeInterface}}
// expected-note @below {{argument #1 does not}}
transform.sequence failures(propagate) {
^bb0(%a: !op, %b: i32):
}

// -----

!op = !transform.any_op
// expected-note @below {{nested in another possible top-level op}}
transform.sequence failures(propagate) {
^bb0(%a: !op):
  // expected-error @below {{'transform.sequence' op expects operands to be provided for a nested op}}
  sequence failures(propagate) {
  ^bb0(%b: !op):
  }
}

// -----

!op = !transform.any_op
transform.sequence failures(propagate) {
^bb0(%a: !op):
  // expected-error @below {{'transform.sequence' op expects the type of the block argument to match the type of the operand}}
  sequence %a : !op failures(propagate) {
  ^bb0(%b: !transform.op<"a.b">):
  }
}

// -----

!op = !transform.any_op
transform.sequence failures(propagate) {
^bb0(%a: !op):
  // expected-error @below {{custom op 'transform.sequence' expected types to be provided for all operands}}
  sequence %a, %a, %a : !op, !op failures(propagate) {
  }
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.sequence' op does not expect extra operands when used as top-level}}
  "transform.sequence"(%a) <{failure_propagation_mode = 1 : i32, operandSegmentSizes = array<i32: 0, 1>}> ({
  ^bb0(%b: !op):
    transform.yield
  }) : (!op) -> ()
  return
}

// -----

!op = !transform.any_op
// expected-error @below {{'transform.sequence' op expected children ops to implement TransformOpInterface}}
transform.sequence failures(propagate) {
^bb0(%a: !op):
  // expected-note @below {{op without interface}}
  %c = arith.constant 1 : i32
}

// -----

!op = !transform.any_op
// expected-error @below {{'transform.sequence' op expects the types of the terminator operands to match the types of the result}}
transform.sequence failures(propagate) {
^bb0(%a: !op):
  // expected-note @below {{terminator}}
  yield %a : !op
}

// -----

!op = !transform.any_op
// expected-error @below {{'transform.sequence' op block argument #0 has more than one potential consumer}}
transform.sequence failures(propagate) {
^bb0(%a: !op):
  // expected-note @below {{used here as operand #0}}
  transform.loop.unroll %a {factor = 2} : !op
  // expected-note @below {{used here as operand #0}}
  transform.loop.unroll %a {factor = 2} : !op
}

// -----

!op = !transform.any_op
transform.sequence failures(propagate) {
^bb0(%a: !op):
  // expected-error @below {{result #0 has more than one potential consumer}}
  %b = cast %a : !op to !op
  // expected-note @below {{used here as operand #0}}
  transform.loop.unroll %b {factor = 2} : !op
  // expected-note @below {{used here as operand #0}}
  foreach %b : !op {
  ^bb0(%c: !op):
    transform.sequence %c : !op failures(propagate) {
    ^bb0(%d: !op):
      transform.loop.unroll %d {factor = 2} : !op
    }
  }
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.alternatives' op expects at least one region}}
  transform.alternatives
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.alternatives' op expects terminator operands to have the same type as results of the operation}}
  // expected-note @below {{terminator}}
  %0 = transform.alternatives %a : !op -> !op {
  ^bb0(%b: !op):
  }
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.alternatives' op along control flow edge from parent to Region #1: region branch point has 1 operands, but region successor needs 0 inputs}}
  // expected-note @below {{region branch point}}
  transform.alternatives %a : !op {
  ^bb0(%b: !op):
  }, {
  }
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{TransformOpInterface requires memory effects on operands to be specified}}
  // expected-note @below {{no effects specified for operand #1}}
  transform.foreach %a, %n : !op, !n {
  ^bb0(%b: !op):
  }
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.foreach' op expects the same number of targets as the body has block arguments}}
  transform.foreach %a : !op {
  ^bb0(%b: !op, %c: !op):
  }
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.foreach' op expects co-indexed targets and the body's block arguments to have the same op/value/param type}}
  transform.foreach %a : !op {
  ^bb0(%b: !n):
  }
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.foreach' op expects the same number of results as the yield terminator has operands}}
  %0 = transform.foreach %a : !op -> !op {
  ^bb0(%b: !op):
  }
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.foreach' op expects co-indexed results and yield operands to have the same op/value/param type}}
  %0 = transform.foreach %a : !op -> !n {
  ^bb0(%b: !op):
    transform.yield %b : !op
  }
  return
}

// -----

!op = !transform.any_op
// expected-error @below {{'transform.with_pdl_patterns' op expects at least one non-pattern op}}
transform.with_pdl_patterns {
^bb0(%a: !op):
}

// -----

!op = !transform.any_op
// expected-error @below {{'transform.with_pdl_patterns' op expects only pattern and top-level transform ops in its body}}
transform.with_pdl_patterns {
^bb0(%a: !op):
  // expected-note @below {{offending op}}
  print
}

// -----

!op = !transform.any_op
// expected-error @below {{'transform.with_pdl_patterns' op expects only one non-pattern op in its body}}
transform.with_pdl_patterns {
^bb0(%a: !op):
  // expected-note @below {{first non-pattern op}}
  sequence %a : !op failures(propagate) {
  ^bb0(%b: !op):
  }
  // expected-note @below {{second non-pattern op}}
  sequence %a : !op failures(propagate) {
  ^bb0(%b: !op):
  }
}

// -----

!op = !transform.any_op
// expected-note @below {{parent operation}}
transform.with_pdl_patterns {
^bb0(%a: !op):
  // expected-error @below {{'transform.with_pdl_patterns' op cannot be nested}}
  with_pdl_patterns %a : !op {
  ^bb0(%b: !op):
  }
}

// -----

// expected-note @below {{symbol table operation}}
module {
  // expected-error @below {{expects the parent symbol table to have the 'transform.with_named_sequence' attribute}}
  transform.named_sequence @f()
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-note @below {{ancestor transform op}}
  transform.alternatives %a : !op {
  ^bb0(%b: !op):
    builtin.module attributes {transform.with_named_sequence} {
      // expected-error @below {{cannot be defined inside another transform op}}
      transform.named_sequence @g()
    }
  }
  return
}

// -----

!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  // expected-error @below {{expected a non-empty body block}}
  transform.named_sequence @f(%a: !op) {
  }
}

// -----

module attributes {transform.with_named_sequence} {
  // expected-error @below {{expected 'transform.yield' as terminator}}
  transform.named_sequence @f() {
    // expected-note @below {{terminator}}
    transform.print
  }
}

// -----

!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @f() -> !op {
    // expected-error @below {{expected terminator to have as many operands as the parent op has results}}
    transform.yield
  }
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
module attributes {transform.with_named_sequence} {
  transform.named_sequence @f(%a: !op) -> !n {
    // expected-error @below {{the type of the terminator operand #0 must match the type of the corresponding parent op result ('!transform.any_op' vs '!transform.param<i64>')}}
    transform.yield %a : !op
  }
}

// -----

!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  // expected-error @below {{must provide consumed/readonly status for arguments of external or called ops}}
  transform.named_sequence @f(!op)
}

// -----

!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  // expected-error @below {{argument #0 cannot be both readonly and consumed}}
  transform.named_sequence @f(!op {transform.consumed, transform.readonly})
}

// -----

!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  // expected-error @below {{argument #0 is consumed in the body but is not marked as such}}
  transform.named_sequence @f(%a: !op {transform.readonly}) {
    transform.loop.unroll %a {factor = 2} : !op
    transform.yield
  }
}

// -----

!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  // expected-error @below {{argument #0 is consumed in the body but is not marked as such}}
  transform.named_sequence @f(%a: !op {transform.readonly}) {
    transform.sequence failures(propagate) {
    ^bb0(%b: !op):
      transform.loop.unroll %a {factor = 2} : !op
    }
    transform.yield
  }
}

// -----

!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @g(!op {transform.consumed})
  // expected-error @below {{argument #0 is consumed in the body but is not marked as such}}
  transform.named_sequence @f(%a: !op {transform.readonly}) {
    transform.include @g failures(propagate) (%a) : (!op) -> ()
    transform.yield
  }
}

// -----

!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  // expected-warning @below {{op argument #0 is not consumed in the body but is marked as consumed}}
  transform.named_sequence @f(%a: !op {transform.consumed}) {
    transform.yield
  }
}

// -----

!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @g()
  transform.named_sequence @main(%a: !op) {
    // expected-error @below {{'transform.include' op does not reference a named transform sequence}}
    transform.include @h failures(propagate) () : () -> ()
    transform.yield
  }
}

// -----

!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @g(!op {transform.readonly})
  transform.named_sequence @main(%a: !op) {
    // expected-error @below {{incorrect number of operands for callee}}
    transform.include @g failures(propagate) () : () -> ()
    transform.yield
  }
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
module attributes {transform.with_named_sequence} {
  transform.named_sequence @g(!n {transform.readonly})
  transform.named_sequence @main(%a: !op) {
    // expected-error @below {{'transform.include' op operand type mismatch: expected operand type '!transform.param<i64>', but provided '!transform.any_op' for operand number 0}}
    transform.include @g failures(propagate) (%a) : (!op) -> ()
    transform.yield
  }
}

// -----

!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @g() -> !op
  transform.named_sequence @main(%a: !op) {
    // expected-error @below {{incorrect number of results for callee}}
    transform.include @g failures(propagate) () : () -> ()
    transform.yield
  }
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
module attributes {transform.with_named_sequence} {
  transform.named_sequence @g() -> !op
  transform.named_sequence @main(%a: !op) {
    // expected-error @below {{'transform.include' op type of result #0 must implement the same transform dialect interface as the corresponding callee result}}
    %0 = transform.include @g failures(propagate) () : () -> !n
    transform.yield
  }
}

// -----

!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @g(%a: !op) {
    transform.yield
  }
  transform.named_sequence @main(%a: !op) {
    // expected-error @below {{TransformOpInterface requires memory effects on operands to be specified}}
    // expected-note @below {{no effects specified for operand #0}}
    transform.include @g failures(propagate) (%a) : (!op) -> ()
    transform.yield
  }
}

// -----

!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @g()
  transform.named_sequence @main(%a: !op) {
    // expected-error @below {{unresolved matcher symbol @h}}
    transform.collect_matching @h in %a : (!op) -> ()
    transform.yield
  }
}

// -----

!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @g()
  transform.named_sequence @main(%a: !op) {
    // expected-error @below {{expected the matcher to take one operation handle argument}}
    transform.collect_matching @g in %a : (!op) -> ()
    transform.yield
  }
}

// -----

!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @g(!op {transform.consumed})
  transform.named_sequence @main(%a: !op) {
    // expected-error @below {{expected the matcher argument to be marked readonly}}
    transform.collect_matching @g in %a : (!op) -> ()
    transform.yield
  }
}

// -----

!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @g(!op {transform.readonly}) -> !op
  transform.named_sequence @main(%a: !op) {
    // expected-error @below {{expected the matcher to yield as many values as op has results (0), got 1}}
    transform.collect_matching @g in %a : (!op) -> ()
    transform.yield
  }
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
module attributes {transform.with_named_sequence} {
  transform.named_sequence @g(!op {transform.readonly}) -> !op
  transform.named_sequence @main(%a: !op) {
    // expected-error @below {{mismatching type interfaces for matcher result and op result #0}}
    transform.collect_matching @g in %a : (!op) -> (!n)
    transform.yield
  }
}

// -----

!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @m2()
  transform.named_sequence @act()
  transform.named_sequence @main(%a: !op) {
    // expected-error @below {{unresolved matcher symbol @m}}
    %r = transform.foreach_match in %a @m -> @act : (!op) -> !op
    transform.yield
  }
}

// -----

!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @m()
  transform.named_sequence @act2()
  transform.named_sequence @main(%a: !op) {
    // expected-error @below {{unresolved action symbol @act}}
    %r = transform.foreach_match in %a @m -> @act : (!op) -> !op
    transform.yield
  }
}

// -----

!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  // expected-note @below {{symbol declaration}}
  transform.named_sequence @m()
  transform.named_sequence @act()
  transform.named_sequence @main(%a: !op) {
    // expected-error @below {{the number of operands (1) doesn't match the number of matcher arguments (0) for @m}}
    %r = transform.foreach_match in %a @m -> @act : (!op) -> !op
    transform.yield
  }
}

// -----

!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  // expected-note @below {{symbol declaration}}
  transform.named_sequence @m(!op {transform.consumed})
  transform.named_sequence @act()
  transform.named_sequence @main(%a: !op) {
    // expected-error @below {{'transform.foreach_match' op does not expect matcher symbol to consume its operand #0}}
    %r = transform.foreach_match in %a @m -> @act : (!op) -> !op
    transform.yield
  }
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
module attributes {transform.with_named_sequence} {
  // expected-note @below {{symbol declaration}}
  transform.named_sequence @m(!n {transform.readonly})
  transform.named_sequence @act()
  transform.named_sequence @main(%a: !op) {
    // expected-error @below {{mismatching type interfaces for operand and matcher argument #0 of matcher @m}}
    %r = transform.foreach_match in %a @m -> @act : (!op) -> !op
    transform.yield
  }
}

// -----

!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @m(!op {transform.readonly}) -> !op
  transform.named_sequence @act()
  transform.named_sequence @main(%a: !op) {
    // expected-error @below {{mismatching number of matcher results and action arguments between @m (1) and @act (0)}}
    %r = transform.foreach_match in %a @m -> @act : (!op) -> !op
    transform.yield
  }
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
module attributes {transform.with_named_sequence} {
  transform.named_sequence @m(!op {transform.readonly}) -> !op
  transform.named_sequence @act(!n {transform.readonly})
  transform.named_sequence @main(%a: !op) {
    // expected-error @below {{mismatching type interfaces for matcher result and action argument #0of matcher @m and action @act}}
    %r = transform.foreach_match in %a @m -> @act : (!op) -> !op
    transform.yield
  }
}

// -----

!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence @m(!op {transform.readonly})
  // expected-note @below {{symbol declaration}}
  transform.named_sequence @act() -> !op
  transform.named_sequence @main(%a: !op) {
    // expected-error @below {{the number of action results (1) for @act doesn't match the number of extra op results (0)}}
    %r = transform.foreach_match in %a @m -> @act : (!op) -> !op
    transform.yield
  }
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
module attributes {transform.with_named_sequence} {
  transform.named_sequence @m(!op {transform.readonly})
  // expected-note @below {{symbol declaration}}
  transform.named_sequence @act() -> !op
  transform.named_sequence @main(%a: !op) {
    // expected-error @below {{mismatching type interfaces for action result #0 of action @act and op result}}
    %r:2 = transform.foreach_match in %a @m -> @act : (!op) -> (!op, !n)
    transform.yield
  }
}

// -----

!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  // expected-error @below {{must provide consumed/readonly status for arguments of external or called ops}}
  transform.named_sequence @m(%a: !op) {
    transform.yield
  }
  transform.named_sequence @main(%a: !op) {
    %0 = transform.foreach_match in %a @m -> @m : (!op) -> !op
    transform.yield
  }
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.foreach_match' op expected at least one match/action pair}}
  %0 = "transform.foreach_match"(%a) <{actions = [], matchers = []}> : (!op) -> !op
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.foreach_match' op expected the same number of matchers and actions}}
  %0 = "transform.foreach_match"(%a) <{actions = [], matchers = [@m]}> : (!op) -> !op
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.get_result' op must request specific values in the list if 'all' is not specified}}
  %0 = "transform.get_result"(%a) <{raw_position_list = array<i64>}> : (!op) -> !transform.any_value
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.get_result' op expected the listed values to be unique}}
  %0 = "transform.get_result"(%a) <{raw_position_list = array<i64: 1, 1>}> : (!op) -> !transform.any_value
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.get_result' op cannot both request 'all' and specific values in the list}}
  %0 = "transform.get_result"(%a) <{is_all, raw_position_list = array<i64: 1>}> : (!op) -> !transform.any_value
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.get_result' op cannot request both 'all' and 'inverted' values in the list}}
  %0 = "transform.get_result"(%a) <{is_all, is_inverted, raw_position_list = array<i64>}> : (!op) -> !transform.any_value
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.get_operand' op expected the listed values to be unique}}
  %0 = transform.get_operand %a[2, 2] : (!op) -> !transform.any_value
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{expected the type of the parameter attribute ('i64') to match the parameter type ('i32')}}
  %0 = transform.num_associations %a : (!op) -> !transform.param<i32>
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{expected type attribute, got 0 : i64}}
  %0 = transform.num_associations %a : (!op) -> !transform.type
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{expected affine map attribute, got 0 : i64}}
  %0 = transform.num_associations %a : (!op) -> !transform.affine_map
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{expected the parameter to be a i32 integer attribute}}
  %0 = transform.num_associations %a : (!op) -> !transform.test_dialect_param
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.split_handle' op overflow_result is not a valid result index}}
  %0 = transform.split_handle %a {overflow_result = -1} : (!op) -> !op
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.split_handle' op expects result types to implement the same transform interface as the operand type}}
  %0 = transform.split_handle %a : (!op) -> !n
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.apply_registered_pass' op a param operand does not have a corresponding param_operand attr in the options dict}}
  %0 = "transform.apply_registered_pass"(%a, %n) <{pass_name = "p", options = {}}> : (!op, !n) -> !op
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.apply_registered_pass' op dynamic option index 1 is out of bounds for the number of dynamic options: 1}}
  %0 = "transform.apply_registered_pass"(%a, %n) <{pass_name = "p", options = {x = #transform.param_operand<index = 1>}}> : (!op, !n) -> !op
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.apply_registered_pass' op dynamic option index 0 is already used in options}}
  %0 = "transform.apply_registered_pass"(%a, %n) <{pass_name = "p", options = {x = [#transform.param_operand<index = 0>], y = [#transform.param_operand<index = 0>]}}> : (!op, !n) -> !op
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{custom op 'transform.apply_registered_pass' expected key to either be an identifier or a string}}
  %0 = transform.apply_registered_pass "p" with options = {1 = 2} to %a : (!op) -> !op
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{expected '='}}
  %0 = transform.apply_registered_pass "p" with options = {x
    // expected-error @below {{custom op 'transform.apply_registered_pass' expected '=' after key in key-value pair}}
    2} to %a : (!op) -> !op
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{expected SSA operand}}
  // expected-error @below {{custom op 'transform.apply_registered_pass' expected a valid attribute or operand as value associated to key 'x'}}
  %0 = transform.apply_registered_pass "p" with options = {x = } to %a : (!op) -> !op
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{custom op 'transform.apply_registered_pass' duplicate keys found in options dictionary}}
  %0 = transform.apply_registered_pass "p" with options = {x = 1, "x" = 2} to %a : (!op) -> !op
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{custom op 'transform.apply_registered_pass' the param_operand attribute is a marker reserved for indicating a value will be passed via params and is only used in the generic print format}}
  // expected-error @below {{custom op 'transform.apply_registered_pass' expected a valid attribute or operand as value associated to key 'x'}}
  %0 = transform.apply_registered_pass "p" with options = {x = #transform.param_operand<index = 0>} to %a : (!op) -> !op
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.apply_patterns' op expected children ops to implement PatternDescriptorOpInterface}}
  transform.apply_patterns to %a {
    // expected-note @below {{op without interface}}
    transform.print
  } : !op
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.apply_conversion_patterns' op expected pattern children ops to implement ConversionPatternDescriptorOpInterface}}
  transform.apply_conversion_patterns to %a {
    // expected-note @below {{op without interface}}
    transform.print
  } with type_converter {
    transform.apply_conversion_patterns.memref.memref_to_llvm_type_converter
  } : !op
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.apply_conversion_patterns' op expected exactly one op in default type converter region}}
  transform.apply_conversion_patterns to %a {
    
  } with type_converter {
    transform.apply_conversion_patterns.memref.memref_to_llvm_type_converter
    transform.apply_conversion_patterns.memref.memref_to_llvm_type_converter
  } : !op
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.apply_conversion_patterns' op expected default converter child op to implement TypeConverterBuilderOpInterface}}
  transform.apply_conversion_patterns to %a {
    
  } with type_converter {
    // expected-note @below {{op without interface}}
    transform.print
  } : !op
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  transform.apply_conversion_patterns to %a {
    // expected-error @below {{'transform.apply_conversion_patterns.func.func_to_llvm' op expected LLVMTypeConverter}}
    transform.apply_conversion_patterns.func.func_to_llvm
  } with type_converter {
    transform.type_conversion.tensor.cast_shape_dynamic_dims
  } : !op
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  transform.apply_conversion_patterns to %a {
    // expected-error @below {{'transform.apply_conversion_patterns.gpu.gpu_to_rocdl' op Invalid chipset name: gfx9z0}}
    transform.apply_conversion_patterns.gpu.gpu_to_rocdl chipset = "gfx9z0"
  } with type_converter {
    transform.apply_conversion_patterns.memref.memref_to_llvm_type_converter
  } : !op
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.apply_conversion_patterns' op expected 1 or 2 regions}}
  transform.apply_conversion_patterns to %a {} with type_converter {}, {} : !op
  return
}

// -----

// expected-error @below {{'transform.apply_conversion_patterns.dialect_to_llvm' op unknown dialect or dialect not loaded: none}}
transform.apply_conversion_patterns.dialect_to_llvm "none"

// -----

// expected-error @below {{'transform.apply_conversion_patterns.dialect_to_llvm' op dialect does not implement ConvertToLLVMPatternInterface or extension was not loaded: scf}}
transform.apply_conversion_patterns.dialect_to_llvm "scf"

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.func.cast_and_call' op expected a function handle or name to call}}
  %0 = transform.func.cast_and_call before %a : (!op) -> !op
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.func.cast_and_call' op function handle and name are mutually exclusive}}
  %0 = transform.func.cast_and_call @f %a before %a : (!op, !op) -> !op
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.func.cast_and_call' op expected children ops to implement TypeConverterBuilderOpInterface}}
  %0 = transform.func.cast_and_call @f before %a {
    // expected-note @below {{op without interface}}
    transform.print
  } : (!op) -> !op
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.affine.simplify_bounded_affine_ops' op incorrect number of lower bounds, expected 0 but found 1}}
  transform.affine.simplify_bounded_affine_ops %a with [] within [0] and [] : !op
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.affine.simplify_bounded_affine_ops' op incorrect number of upper bounds, expected 0 but found 1}}
  transform.affine.simplify_bounded_affine_ops %a with [] within [] and [1] : !op
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.bufferization.one_shot_bufferize' op unsupported memcpy op}}
  %0 = transform.bufferization.one_shot_bufferize %a {memcpy_op = "x"} : (!op) -> !op
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.bufferization.one_shot_bufferize' op 'dump_alias_sets' requires 'test_analysis_only'}}
  %0 = transform.bufferization.one_shot_bufferize %a {dump_alias_sets = true} : (!op) -> !op
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.gpu.map_forall_to_blocks' op transform requires empty or size-3 grid_dims}}
  %0 = transform.gpu.map_forall_to_blocks %a grid_dims = [1] : (!op) -> !op
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.tune.knob' op provided `selected` attribute is not an element of `options` array of attributes}}
  %0 = transform.tune.knob<"k"> = 3 from options = [1] -> !n
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.tune.alternatives' op 'selected_region' attribute specifies region at index 1 while op has only 1 regions}}
  transform.tune.alternatives<"k"> selected_region = 1 {
  }
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{custom op 'transform.tune.alternatives' expected either an integer attribute or a transform.param operand}}
  transform.tune.alternatives<"k"> selected_region = x {
  }
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.yield' op expected terminator to have as many operands as the parent op has results}}
  %0 = transform.tune.alternatives<"k"> -> !op {
  }
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  %0 = transform.tune.alternatives<"k"> -> !op {
    // expected-error @below {{'transform.yield' op the type of the terminator operand #0 must match the type of the corresponding parent op result ('!transform.param<i64>' vs '!transform.any_op')}}
    transform.yield %n : !n
  }
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.irdl.collect_matching' op expects a single operation in the body}}
  %0 = transform.irdl.collect_matching in %a : (!op) -> !op {
  ^bb0:
  }
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.irdl.collect_matching' op expects the body operation to be irdl.dialect}}
  %0 = transform.irdl.collect_matching in %a : (!op) -> !op {
    transform.print
  }
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.smt.constrain_params' op expected 'smt.yield' as terminator}}
  transform.smt.constrain_params() : () -> () {
    transform.yield
  }
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.match.structured' op expected one body argument}}
  transform.match.structured %a : !op {
  }
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.match.structured' op expected body argument to implement TransformHandleTypeInterface}}
  transform.match.structured %a : !op {
  ^bb0(%s: !n):
  }
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.match.structured' op expects nested operations to implement MatchOpInterface}}
  transform.match.structured %a : !op {
  ^bb0(%s: !op):
    // expected-note @below {{offending operation}}
    transform.loop.unroll %s {factor = 2} : !op
  }
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.match.structured.body' op expects parent op to be 'transform.match.structured'}}
  transform.match.structured.body %a : !op
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  transform.match.structured %a : !op {
  ^bb0(%s: !op):
    // expected-error @below {{'transform.match.structured.body' op expected predicate to apply to the surrounding structured op}}
    transform.match.structured.body %a : !op
  }
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  transform.match.structured %a : !op {
  ^bb0(%s: !op):
    // expected-error @below {{'transform.match.structured.body' op only one of {"reduction_position", "passthrough", "elementwise", "contraction"} is allowed}}
    transform.match.structured.body %s {elementwise, passthrough} : !op
  }
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  transform.match.structured %a : !op {
  ^bb0(%s: !op):
    // expected-error @below {{'transform.match.structured.body' op expects "contraction" to contain two elements}}
    transform.match.structured.body %s {contraction = ["a"]} : !op
  }
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  transform.match.structured %a : !op {
  ^bb0(%s: !op):
    // expected-error @below {{'transform.match.structured.dim' op cannot request the same dimension to be both parallel and reduction}}
    transform.match.structured.dim %s[0] {parallel, reduction} : !op
  }
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  transform.match.structured %a : !op {
  ^bb0(%s: !op):
    // expected-error @below {{'transform.match.structured.input' op "permutation" and "projected_permutation" are mutually exclusive}}
    transform.match.structured.input %s[0] {permutation, projected_permutation} : !op
  }
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  transform.match.structured %a : !op {
  ^bb0(%s: !op):
    // expected-error @below {{'transform.match.structured.init' op cannot bind multiple inputs/inits to the same value}}
    %0 = transform.match.structured.init %s[0, 1] : (!op) -> !op
  }
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  transform.match.structured %a : !op {
  ^bb0(%s: !op):
    // expected-error @below {{'transform.match.structured.result' op expects either the any/single keyword or the type value handle result type}}
    %0 = transform.match.structured.result %s[0] : (!op) -> !op
  }
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  transform.match.structured %a : !op {
  ^bb0(%s: !op):
    // expected-error @below {{'transform.match.structured.result' op 'any' and 'single' are mutually exclusive}}
    %0 = transform.match.structured.result %s[0] any single : (!op) -> !op
  }
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.structured.bufferize_to_allocation' op unsupported memcpy op}}
  %0:2 = transform.structured.bufferize_to_allocation %a {memcpy_op = "x"} : !op
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.structured.bufferize_to_allocation' op unsupported alloc op}}
  %0:2 = transform.structured.bufferize_to_allocation %a {alloc_op = "x"} : !op
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.structured.continuous_tile_sizes' op expects all results type to be the same}}
  %0:2 = "transform.structured.continuous_tile_sizes"(%a) <{dimension = 0, target_size = 2}> : (!op) -> (!op, !n)
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.structured.multitile_sizes' op expects all results type to be the same}}
  %0:3 = "transform.structured.multitile_sizes"(%a) <{dimension = 0, target_size = 2}> : (!op) -> (!op, !op, !n)
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.structured.fuse' op interchange length exceeds iteration space dimensions (1), found}}
  %0:2 = transform.structured.fuse %a tile_sizes [2] interchange [0, 1] : (!op) -> (!op, !op)
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.structured.fuse' op expects interchange values to be in range [0, 1), found: 1}}
  %0:2 = transform.structured.fuse %a tile_sizes [2] interchange [1] : (!op) -> (!op, !op)
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.structured.fuse' op found duplicate interchange value: 1}}
  %0:2 = transform.structured.fuse %a tile_sizes [2, 0] interchange [1, 1] : (!op) -> (!op, !op)
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.structured.fuse' op expects 2 loop results}}
  %0:2 = transform.structured.fuse %a tile_sizes [2, 2] : (!op) -> (!op, !op)
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.structured.hoist_pad' op expects transpose to be a permutation, found 1}}
  %0 = transform.structured.hoist_pad %a by 1 loops, transpose by [1] : (!op) -> !op
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.structured.hoist_pad.build_packing_loop_nest' op expects transpose to be a permutation, found 0, 0}}
  %0 = transform.structured.hoist_pad.build_packing_loop_nest %a above %a, transpose by [0, 0] : (!op, !op) -> !op
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.structured.interchange' op expects iterator_interchange to be a permutation, found 0, 2}}
  %0 = transform.structured.interchange %a iterator_interchange = [0, 2] : (!op) -> !op
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{expected '('}}
  %0 = transform.structured.generalize %a : !op
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.structured.pack_greedily' op "matmul_inner_dims_order" is not a valid permutation}}
  %0 = transform.structured.pack_greedily %a matmul_packed_sizes = [1, 1, 1] matmul_inner_dims_order = [0, 0, 1] : (!op) -> !op
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.structured.pack_greedily' op at most one of the packed_size and the padded_sizes_next_multiple_of can be nonzero for the matmul strategy}}
  %0 = transform.structured.pack_greedily %a matmul_packed_sizes = [1, 1, 1] matmul_padded_sizes_next_multiple_of = [0, 2, 0] matmul_inner_dims_order = [0, 1, 2] : (!op) -> !op
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.structured.pack_transpose' op  at least one of "inner_perm" or "outer_perm" must be specified}}
  %0:3 = transform.structured.pack_transpose %a with_compute_op(%a) : (!op, !op) -> (!op, !op, !op)
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.structured.pack_transpose' op "outer_perm" is not a valid permutation}}
  %0:3 = transform.structured.pack_transpose %a with_compute_op(%a) outer_perm = [1] : (!op, !op) -> (!op, !op, !op)
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.structured.pad' op expects nofold_flags to contain booleans (0/1), found [2]}}
  %0:3 = transform.structured.pad %a {nofold_flags = [2]} : (!op) -> (!op, !op, !op)
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.structured.pad' op expects padding_dimensions to contain positive integers, found [-1]}}
  %0:3 = transform.structured.pad %a {padding_dimensions = [-1]} : (!op) -> (!op, !op, !op)
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.structured.pad' op expects as many multiples as padding_dimensions}}
  %0:3 = transform.structured.pad %a pad_to_multiple_of [2] : (!op) -> (!op, !op, !op)
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.structured.pad' op expects transpose_paddings to be a permutation, found [2]}}
  %0:3 = transform.structured.pad %a {transpose_paddings = [[0], [2]]} : (!op) -> (!op, !op, !op)
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.structured.pad' op invalid copy_back_op}}
  %0:3 = transform.structured.pad %a {copy_back_op = "x"} : (!op) -> (!op, !op, !op)
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.structured.replace' op expected one operation in block}}
  %0 = transform.structured.replace %a {
  ^bb0:
  } : (!op) -> !op
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  %0 = transform.structured.replace %a {
  ^bb0(%b: !op):
    // expected-error @below {{'transform.verify' op expected replacement without operands}}
    transform.verify %b : !op
  } : (!op) -> !op
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  %0 = transform.structured.replace %a {
    // expected-error @below {{'scf.execute_region' op expect op that is isolated from above}}
    scf.execute_region {
      scf.yield
    }
  } : (!op) -> !op
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.structured.split' op expects either a dynamic or a static split point to be provided}}
  %0 = "transform.structured.split"(%a, %n) <{dimension = 0, static_chunk_sizes = 2}> : (!op, !n) -> !op
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{custom op 'transform.structured.split' expected integer value}}
  %0 = transform.structured.split %a after x : !op
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.structured.tile_using_for' op expected number of loops to tile (1) to match number of `loops` results (0)}}
  %0 = transform.structured.tile_using_for %a tile_sizes [2] : (!op) -> !op
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.structured.tile_using_for' op expected same number of sizes (1) and scalable sizes (0)}}
  %0 = "transform.structured.tile_using_for"(%a) <{static_sizes = array<i64: 0>}> : (!op) -> !op
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.structured.tile_using_forall' op either (packed_)num_threads or (packed_)tile_sizes must be specified}}
  %0:2 = transform.structured.tile_using_forall %a : (!op) -> (!op, !op)
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.structured.tile_using_forall' op expected 2 results}}
  %0 = transform.structured.tile_using_forall %a tile_sizes *(%n) {static_num_threads = array<i64>} : (!op, !n) -> !op
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.structured.tile_using_forall' op num_threads and packed_num_threads are mutually exclusive}}
  %0:2 = "transform.structured.tile_using_forall"(%a, %n) <{operandSegmentSizes = array<i32: 1, 0, 0, 1, 0>, static_num_threads = array<i64: 2>}> : (!op, !n) -> (!op, !op)
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.structured.vectorize' op expected same number of vector sizes (1) and scalable sizes (0)}}
  "transform.structured.vectorize"(%a) <{static_vector_sizes = array<i64: 2>}> : (!op) -> ()
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.test_dummy_payload_op' op fail_to_verify is set}}
  transform.test_dummy_payload_op {fail_to_verify} : () -> ()
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{'transform.test_re_enter_region' op expects as many operands as block arguments}}
  transform.test_re_enter_region %a : !op {
    transform.yield
  }
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{TransformOpInterface requires memory effects on operands to be specified}}
  // expected-note @below {{no effects specified for operand #0}}
  %0 = transform.test_required_memory_effects %a : (!op) -> !op
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{TransformOpInterface expects ops consuming operands to have a 'write' effect on the payload resource}}
  // expected-note @below {{consumes operand #0}}
  %0 = transform.test_required_memory_effects %a {has_operand_effect} : (!op) -> !op
  return
}

// -----

!op = !transform.any_op
!n = !transform.param<i64>
func.func @f(%a: !op, %n: !n, %v: !transform.any_value) {
  // expected-error @below {{TransformOpInterface requires 'allocate' memory effect to be specified for results}}
  // expected-note @below {{no 'allocate' effect specified for result #0}}
  %0 = transform.test_required_memory_effects %a {has_operand_effect, modifies_payload} : (!op) -> !op
  return
}
