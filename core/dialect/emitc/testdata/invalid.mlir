// expected-error @+1 {{shape must not be empty}}
func.func private @f(!emitc.array<i8>)
// -----
// expected-error @+1 {{invalid array element type ''i7''}}
func.func private @f(!emitc.array<2xi7>)
// -----
// expected-error @+1 {{expected static shape}}
func.func private @f(!emitc.array<?xi8>)
// -----
// expected-error @+1 {{!emitc.lvalue must wrap supported emitc type, but got 'f80'}}
func.func private @f(!emitc.lvalue<f80>)
// -----
// expected-error @+1 {{!emitc.lvalue cannot wrap !emitc.array type}}
func.func private @f(!emitc.lvalue<!emitc.array<2xi8>>)
// -----
// expected-error @+1 {{!emitc.lvalue must wrap supported emitc type, but got 'tuple<!emitc.array<2xi8>>'}}
func.func private @f(!emitc.lvalue<tuple<!emitc.array<2xi8>>>)
// -----
// expected-error @+1 {{!emitc.lvalue must wrap supported emitc type, but got 'tensor<?xi8>'}}
func.func private @f(!emitc.lvalue<tensor<?xi8>>)
// -----
// expected-error @+1 {{expected non empty string in !emitc.opaque type}}
func.func private @f(!emitc.opaque<"">)
// -----
// expected-error @+1 {{pointer not allowed as outer type with !emitc.opaque, use !emitc.ptr instead}}
func.func private @f(!emitc.opaque<"int*">)
// -----
// expected-error @+1 {{pointers to lvalues are not allowed}}
func.func private @f(!emitc.ptr<!emitc.lvalue<i8>>)
// -----
func.func @f(%p: !emitc.ptr<i8>) {
  // expected-error @+1 {{requires that at most one operand is a pointer}}
  %0 = emitc.add %p, %p : (!emitc.ptr<i8>, !emitc.ptr<i8>) -> i8
  return
}
// -----
func.func @f(%x: f32, %p: !emitc.ptr<i8>) {
  // expected-error @+1 {{requires that one operand is an integer or of opaque type if the other is a pointer}}
  %0 = emitc.add %x, %p : (f32, !emitc.ptr<i8>) -> i8
  return
}
// -----
func.func @f(%a: i8, %p: !emitc.ptr<i8>) {
  // expected-error @+1 {{rhs can only be a pointer if lhs is a pointer}}
  %0 = emitc.sub %a, %p : (i8, !emitc.ptr<i8>) -> i8
  return
}
// -----
func.func @f(%x: f32, %p: !emitc.ptr<i8>) {
  // expected-error @+1 {{requires that rhs is an integer, pointer or of opaque type if lhs is a pointer}}
  %0 = emitc.sub %p, %x : (!emitc.ptr<i8>, f32) -> i8
  return
}
// -----
func.func @f(%p: !emitc.ptr<i8>) {
  // expected-error @+1 {{requires that the result is an integer, ptrdiff_t or of opaque type if lhs and rhs are pointers}}
  %0 = emitc.sub %p, %p : (!emitc.ptr<i8>, !emitc.ptr<i8>) -> f32
  return
}
// -----
func.func @f(%a: i8, %x: f32) {
  // expected-error @+1 {{operand #0 must be integer, index or opaque type supported by EmitC, but got 'f32'}}
  %0 = emitc.rem %x, %a : (f32, i8) -> i8
  return
}
// -----
func.func @f(%a: i8) {
  // expected-error @+1 {{applicable operator must not be empty}}
  %0 = emitc.apply ""(%a) : (i8) -> i8
  return
}
// -----
func.func @f(%a: i8) {
  // expected-error @+1 {{applicable operator is illegal}}
  %0 = emitc.apply "+"(%a) : (i8) -> i8
  return
}
// -----
func.func @f(%a: i8) {
  // expected-error @+1 {{operand type must be a pointer when applying `*`}}
  %0 = emitc.apply "*"(%a) : (i8) -> i8
  return
}
// -----
func.func @f(%a: i8) {
  // expected-error @+1 {{operand type must be an lvalue when applying `&`}}
  %0 = emitc.apply "&"(%a) : (i8) -> i8
  return
}
// -----
func.func @f(%l: !emitc.lvalue<i8>) {
  // expected-error @+1 {{result type must be a pointer when applying `&`}}
  %0 = emitc.apply "&"(%l) : (!emitc.lvalue<i8>) -> i8
  return
}
// -----
func.func @f(%a: i8, %l: !emitc.lvalue<i8>) {
  // expected-error @+1 {{cannot assign to block argument}}
  emitc.assign %a : i8 to %l : !emitc.lvalue<i8>
  return
}
// -----
func.func @f(%x: f32, %p: !emitc.ptr<i8>) {
  %0 = emitc.dereference %p : !emitc.ptr<i8>
  // expected-error @+1 {{requires value's type ('f32') to match variable's type ('i8')}}
  emitc.assign %x : f32 to %0 : !emitc.lvalue<i8>
  return
}
// -----
func.func @f(%t: !emitc.array<2xi8>) {
  // expected-error @+1 {{operand type '!emitc.array<2xi8>' and result type 'i8' are cast incompatible}}
  %0 = emitc.cast %t : !emitc.array<2xi8> to i8
  return
}
// -----
func.func @f(%l: !emitc.lvalue<i8>) {
  // expected-error @+1 {{failed to verify that input and result reference the same type}}
  %0 = "emitc.address_of"(%l) : (!emitc.lvalue<i8>) -> !emitc.ptr<f32>
  return
}
// -----
func.func @f(%p: !emitc.ptr<i8>) {
  // expected-error @+1 {{failed to verify that input and result reference the same type}}
  %0 = "emitc.dereference"(%p) : (!emitc.ptr<i8>) -> !emitc.lvalue<f32>
  return
}
// -----
func.func @f() {
  // expected-error @+1 {{callee must not be empty}}
  emitc.call_opaque ""() : () -> ()
  return
}
// -----
func.func @f() {
  // expected-error @+1 {{index argument is out of range}}
  emitc.call_opaque "g"() {args = [0 : index]} : () -> ()
  return
}
// -----
func.func @f() {
  // expected-error @+1 {{array argument has no type}}
  emitc.call_opaque "g"() {args = [[]]} : () -> ()
  return
}
// -----
func.func @f() {
  // expected-error @+1 {{template argument has invalid type}}
  emitc.call_opaque "g"() {template_args = ["T"]} : () -> ()
  return
}
// -----
func.func @f() {
  // expected-error @+1 {{cannot return array type}}
  %0 = emitc.call_opaque "g"() : () -> !emitc.array<2xi8>
  return
}
// -----
func.func @f() {
  // expected-error @+1 {{value must not be empty}}
  %0 = "emitc.constant"() <{value = #emitc.opaque<"">}> : () -> i8
  return
}
// -----
func.func @f() {
  // expected-error @+1 {{string attributes are not supported, use #emitc.opaque instead}}
  %0 = "emitc.constant"() <{value = "1"}> : () -> i8
  return
}
// -----
func.func @f() {
  // expected-error @+1 {{requires attribute to either be an #emitc.opaque attribute or it's type ('i16') to match the op's result type ('i8')}}
  %0 = "emitc.variable"() <{value = 1 : i16}> : () -> !emitc.lvalue<i8>
  return
}
// -----
func.func @f() {
  // expected-error @+1 {{value must not be empty}}
  %0 = emitc.literal "" : i8
  return
}
// -----
func.func @f(%a: i8) {
  // expected-error @+1 {{expected '}' after unescaped '{' at end of string}}
  emitc.verbatim "{" args %a : i8
  return
}
// -----
func.func @f(%a: i8) {
  // expected-error @+1 {{expected '}' after unescaped '{'}}
  emitc.verbatim "{a}" args %a : i8
  return
}
// -----
func.func @f(%a: i8) {
  // expected-error @+1 {{requires operands for each placeholder in the format string}}
  emitc.verbatim "{} {}" args %a : i8
  return
}
// -----
func.func @f(%a: i8) {
  // expected-error @+1 {{must yield a value at termination}}
  %0 = emitc.expression %a : (i8) -> i8 {
    yield
  }
  return
}
// -----
func.func @f(%a: i8) {
  // expected-error @+1 {{yielded value has no defining op}}
  %0 = emitc.expression %a : (i8) -> i8 {
    yield %a : i8
  }
  return
}
// -----
func.func @f(%a: i8) {
  // expected-error @+1 {{requires yielded type to match return type}}
  %0 = emitc.expression %a : (i8) -> i16 {
    %1 = unary_minus %a : (i8) -> i8
    yield %1 : i8
  }
  return
}
// -----
func.func @f(%a: i8) {
  // expected-error @+1 {{contains an unsupported operation}}
  %0 = emitc.expression %a : (i8) -> i8 {
    %1 = literal "1" : i8
    yield %1 : i8
  }
  return
}
// -----
func.func @f(%a: i8) {
  // expected-error @+1 {{requires exactly one result for each operation}}
  %0 = emitc.expression %a : (i8) -> i8 {
    %1 = unary_minus %a : (i8) -> i8
    call_opaque "g"() : () -> ()
    yield %1 : i8
  }
  return
}
// -----
func.func @f(%a: i8) {
  // expected-error @+1 {{contains an unused operation}}
  %0 = emitc.expression %a : (i8) -> i8 {
    %1 = unary_minus %a : (i8) -> i8
    %2 = bitwise_not %a : (i8) -> i8
    yield %1 : i8
  }
  return
}
// -----
func.func @f(%l: !emitc.lvalue<i8>) {
  // expected-error @+1 {{requires exactly one use for operations with side effects}}
  %0 = emitc.expression %l : (!emitc.lvalue<i8>) -> i8 {
    %1 = load %l : !emitc.lvalue<i8>
    %2 = unary_minus %1 : (i8) -> i8
    %3 = add %2, %2 : (i8, i8) -> i8
    yield %3 : i8
  }
  return
}
// -----
func.func @f(%a: i8) {
  // expected-error @+1 {{expected function type}}
  %0 = emitc.expression %a : i8 {}
  return
}
// -----
func.func @f(%a: i8) {
  // expected-error @+1 {{expected single return type}}
  emitc.expression %a : (i8) -> () {}
  return
}
// -----
func.func @f(%a: i8, %c: i1) {
  emitc.if %c {
    // expected-error @+1 {{yields a value not returned by parent}}
    yield %a : i8
  }
  return
}
// -----
func.func @f(%a: i8) {
  // expected-error @+1 {{expected body to have a single block argument for the induction variable}}
  "emitc.for"(%a, %a, %a) ({
    emitc.yield
  }) : (i8, i8, i8) -> ()
  return
}
// -----
func.func @f(%a: i8) {
  // expected-error @+1 {{expected induction variable to be same type as bounds and step}}
  "emitc.for"(%a, %a, %a) ({
  ^bb0(%i: index):
    emitc.yield
  }) : (i8, i8, i8) -> ()
  return
}
// -----
func.func @f(%a: i8) {
  // expected-error @+1 {{has duplicate case value: 1}}
  emitc.switch %a : i8
  case 1 {
    yield
  }
  case 1 {
    yield
  }
  default {
  }
  return
}
// -----
func.func @f(%a: i8) {
  // expected-error @+1 {{expected region to end with emitc.yield, but got emitc.verbatim}}
  emitc.switch %a : i8
  case 1 {
    verbatim "a"
  }
  default {
  }
  return
}
// -----
func.func @f(%a: i8) {
  // expected-error @+1 {{expected each region to return 0 values, but default region returns 1}}
  emitc.switch %a : i8
  default {
    // expected-note @+1 {{see yield operation here}}
    yield %a : i8
  }
  return
}
// -----
func.func @f() {
  // expected-error @+1 {{must be nested within an emitc.class operation}}
  %0 = emitc.get_field @x : i8
  return
}
// -----
func.func @f() {
  // expected-error @+1 {{'g' does not reference a valid emitc.global}}
  %0 = emitc.get_global @g : !emitc.lvalue<i8>
  return
}
// -----
func.func @f() {
  // expected-error @+1 {{'f' does not reference a valid function}}
  emitc.call @f() : () -> ()
  return
}
// -----
func.func @f(%t: !emitc.array<2xi8>) {
  // expected-error @+1 {{on array operand requires number of indices (0) to match the rank of the array type (1)}}
  %0 = emitc.subscript %t[] : (!emitc.array<2xi8>) -> !emitc.lvalue<i8>
  return
}
// -----
func.func @f(%x: f32, %t: !emitc.array<2xi8>) {
  // expected-error @+1 {{on array operand requires index operand 0 to be integer-like, but got 'f32'}}
  %0 = emitc.subscript %t[%x] : (!emitc.array<2xi8>, f32) -> !emitc.lvalue<i8>
  return
}
// -----
func.func @f(%a: i8, %t: !emitc.array<2xi8>) {
  // expected-error @+1 {{on array operand requires element type ('i8') and result type ('f32') to match}}
  %0 = emitc.subscript %t[%a] : (!emitc.array<2xi8>, i8) -> !emitc.lvalue<f32>
  return
}
// -----
func.func @f(%p: !emitc.ptr<i8>) {
  // expected-error @+1 {{on pointer operand requires one index operand, but got 0}}
  %0 = emitc.subscript %p[] : (!emitc.ptr<i8>) -> !emitc.lvalue<i8>
  return
}
// -----
func.func @f(%x: f32, %p: !emitc.ptr<i8>) {
  // expected-error @+1 {{on pointer operand requires index operand to be integer-like, but got 'f32'}}
  %0 = emitc.subscript %p[%x] : (!emitc.ptr<i8>, f32) -> !emitc.lvalue<i8>
  return
}
// -----
func.func @f(%a: i8, %p: !emitc.ptr<i8>) {
  // expected-error @+1 {{on pointer operand requires pointee type ('i8') and result type ('f32') to match}}
  %0 = emitc.subscript %p[%a] : (!emitc.ptr<i8>, i8) -> !emitc.lvalue<f32>
  return
}
// -----
func.func @f(%c: i1) {
  // expected-error @+1 {{condition region must contain exactly two operations: 'emitc.expression' followed by 'emitc.yield', but found 1 operations}}
  emitc.do {
  } while {
    yield %c : i1
  }
  return
}
// -----
func.func @f() {
  // expected-error @+1 {{expected first op in condition region to be 'emitc.expression', but got emitc.literal}}
  emitc.do {
  } while {
    %0 = literal "1" : i1
    yield %0 : i1
  }
  return
}
// -----
func.func @f(%a: i8) {
  // expected-error @+1 {{emitc.expression in condition region must return 'i1', but returns 'i8'}}
  emitc.do {
  } while {
    %0 = emitc.expression %a : (i8) -> i8 {
      %1 = unary_minus %a : (i8) -> i8
      yield %1 : i8
    }
    yield %0 : i8
  }
  return
}
// -----
func.func @f(%a: i8) {
  // expected-error @+1 {{expected last op in condition region to be 'emitc.yield', but got emitc.verbatim}}
  emitc.do {
  } while {
    %0 = emitc.expression %a : (i8) -> i1 {
      %1 = logical_not %a : i8
      yield %1 : i1
    }
    verbatim "a"
  }
  return
}
// -----
func.func @f(%a: i8) {
  // expected-error @+1 {{expected condition region to return 1 value, but it returns 0 values}}
  emitc.do {
  } while {
    %0 = emitc.expression %a : (i8) -> i1 {
      %1 = logical_not %a : i8
      yield %1 : i1
    }
    yield
  }
  return
}
// -----
func.func @f(%a: i8, %c: i1) {
  // expected-error @+1 {{'emitc.yield' must return result of 'emitc.expression' from this condition region}}
  emitc.do {
  } while {
    %0 = emitc.expression %a : (i8) -> i1 {
      %1 = logical_not %a : i8
      yield %1 : i1
    }
    yield %c : i1
  }
  return
}
// -----
func.func @f(%a: i8) {
  // expected-error @+1 {{body region must not contain terminator}}
  emitc.do {
    yield
  } while {
    %0 = emitc.expression %a : (i8) -> i1 {
      %1 = logical_not %a : i8
      yield %1 : i1
    }
    yield %0 : i1
  }
  return
}
// -----
emitc.global @g : !emitc.array<2xi8>
func.func @f() {
  // expected-error @+1 {{on array type expects result type '!emitc.lvalue<i8>' to match type '!emitc.array<2xi8>' of the global @g}}
  %0 = emitc.get_global @g : !emitc.lvalue<i8>
  return
}
// -----
emitc.global @g : i8
func.func @f() {
  // expected-error @+1 {{on non-array type expects result type to be an lvalue type for the global @g}}
  %0 = emitc.get_global @g : !emitc.array<2xi8>
  return
}
// -----
emitc.global @g : f32
func.func @f() {
  // expected-error @+1 {{on non-array type expects result inner type 'i8' to match type 'f32' of the global @g}}
  %0 = emitc.get_global @g : !emitc.lvalue<i8>
  return
}
// -----
emitc.func @g(i8)
func.func @f(%x: f32) {
  // expected-error @+1 {{operand type mismatch: expected operand type 'i8', but provided 'f32' for operand number 0}}
  emitc.call @g(%x) : (f32) -> ()
  return
}
// -----
// expected-error @+1 {{cannot have lvalue type as argument}}
emitc.func @g(!emitc.lvalue<i8>)
// -----
// expected-error @+1 {{requires zero or exactly one result, but has 2}}
emitc.func @g() -> (i8, i8)
// -----
// expected-error @+1 {{cannot return array type}}
emitc.func @g() -> !emitc.array<2xi8>
// -----
emitc.func @g() -> i8 {
  // expected-error @+1 {{has 0 operands, but enclosing function (@g) returns 1}}
  return
}
// -----
emitc.func @g(%x: f32) -> i8 {
  // expected-error @+1 {{type of the return operand ('f32') doesn't match function result type ('i8') in function @g}}
  return %x : f32
}
// -----
// expected-error @+1 {{'g' does not reference a valid function}}
emitc.declare_func @g
// -----
// expected-error @+1 {{expected string attribute}}
emitc.include a
// -----
// expected-error @+1 {{expected trailing '>' for standard include}}
emitc.include <"a.h"
// -----
// expected-error @+1 {{expected valid emitc type}}
emitc.global @g : i7
// -----
// expected-error @+1 {{cannot have both static and extern specifiers}}
emitc.global extern static @g : i8
// -----
// expected-error @+1 {{initial value should be a integer, float, elements or opaque attribute}}
emitc.global @g : i8 = "a"
// -----
// expected-error @+1 {{initial value expected to be of type 'i8', but was of type 'i1'}}
emitc.global @g : i8 = true
// -----
// expected-error @+1 {{expected array type, but got 'tensor<1xi8>'}}
emitc.global @g : tensor<1xi8> = dense<1>
// -----
// expected-error @+1 {{initial value should be a integer, float, elements or opaque attribute, but got "a"}}
"emitc.global"() <{initial_value = "a", sym_name = "g", type = i8}> : () -> ()
// -----
// expected-error @+1 {{field must be nested within an emitc.class operation}}
emitc.field @x : i8
// -----
emitc.class @C {
  // expected-error @+1 {{expected valid emitc type}}
  emitc.field @x : i7
}
// -----
emitc.class @C {
  // expected-error @+1 {{field '@x' not found in the class}}
  %0 = emitc.get_field @x : i8
}
// -----
emitc.class @C {
  emitc.field @x : f32
  // expected-error @+1 {{result type 'i8' does not match field '@x' type 'f32'}}
  %0 = emitc.get_field @x : i8
}
// -----
func.func @out_of_order(%a: i32) {
  %0 = emitc.expression %a : (i32) -> i32 {
    // expected-error @+1 {{operand #0 does not dominate this use}}
    %twice = emitc.add %negated, %a : (i32, i32) -> i32
    // expected-note @+1 {{operand defined here}}
    %negated = emitc.unary_minus %a : (i32) -> i32
    emitc.yield %twice : i32
  }
  return
}
