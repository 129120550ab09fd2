emitc.include <"stdint.h">
emitc.include "größe.h"
emitc.verbatim "#define BLOCK {"
emitc.global extern @errno : i32
emitc.global static const @table : !emitc.array<2x2xi8> = dense<[[1, 2], [3, 4]]>
emitc.global @scale : f32 = 0.5
emitc.global @out : !emitc.ptr<!emitc.opaque<"FILE">> = #emitc.opaque<"NULL">
emitc.declare_func @operators
emitc.func private @pair(tuple<i8, tensor<2xbf16>>) attributes {specifiers = ["extern"]}

emitc.func @operators(%a: i32, %x: f64, %p: !emitc.ptr<f64>) -> i32 {
  %0 = add %p, %a : (!emitc.ptr<f64>, i32) -> !emitc.ptr<f64>
  %1 = sub %0, %p : (!emitc.ptr<f64>, !emitc.ptr<f64>) -> !emitc.ptrdiff_t
  %2 = mul %x, %a : (f64, i32) -> f64
  %3 = div %x, %x : (f64, f64) -> f64
  %4 = rem %a, %a : (i32, i32) -> i32
  %5 = bitwise_and %a, %a : (i32, i32) -> i32
  %6 = bitwise_or %a, %a : (i32, i32) -> i32
  %7 = bitwise_xor %a, %a : (i32, i32) -> i32
  %8 = bitwise_left_shift %a, %a : (i32, i32) -> i32
  %9 = bitwise_right_shift %a, %a : (i32, i32) -> i32
  %10 = bitwise_not %a : (i32) -> i32
  %11 = logical_and %a, %x : i32, f64
  %12 = logical_or %a, %x : i32, f64
  %13 = logical_not %a : i32
  %14 = unary_minus %x : (f64) -> f64
  %15 = unary_plus %x : (f64) -> f64
  %16 = cmp three_way, %a, %a : (i32, i32) -> !emitc.opaque<"std::strong_ordering">
  %17 = conditional %11, %a, %4 : i32
  %18 = cast %a : i32 to !emitc.ssize_t
  %19 = literal "M_PI" : f64
  %20 = "emitc.constant"() <{value = 4 : index}> : () -> !emitc.size_t
  %21 = call @operators(%a, %x, %p) : (i32, f64, !emitc.ptr<f64>) -> i32
  %22:2 = call_opaque "split"(%x) {args = [0 : index, "tag"], template_args = [f32, 2]} : (f64) -> (i32, f64)
  verbatim "f({{{}}, {});" args %a, %x : i32, f64
  return %21 : i32
}
// -----
emitc.global @table : !emitc.array<4xi8>
emitc.global @count : ui64
emitc.func @memory(%i: index, %p: !emitc.ptr<i8>) {
  %0 = "emitc.variable"() <{value = 1 : i8}> : () -> !emitc.lvalue<i8>
  %1 = load %0 : <i8>
  assign %1 : i8 to %0 : <i8>
  %2 = address_of %0 : !emitc.lvalue<i8>
  %3 = dereference %2 : !emitc.ptr<i8>
  %4 = apply "&"(%0) : (!emitc.lvalue<i8>) -> !emitc.ptr<i8>
  %5 = get_global @table : !emitc.array<4xi8>
  %6 = get_global @count : !emitc.lvalue<ui64>
  %7 = subscript %5[%i] : (!emitc.array<4xi8>, index) -> !emitc.lvalue<i8>
  %8 = subscript %p[%i] : (!emitc.ptr<i8>, index) -> !emitc.lvalue<i8>
  %9 = cast %5 : !emitc.array<4xi8> to !emitc.ptr<i8>
  %10 = "emitc.variable"() <{value = #emitc.opaque<"">}> : () -> !emitc.lvalue<!emitc.opaque<"point">>
  %11 = "emitc.member"(%10) <{member = "x"}> : (!emitc.lvalue<!emitc.opaque<"point">>) -> !emitc.lvalue<f32>
  %12 = "emitc.member_of_ptr"(%10) <{member = "y"}> : (!emitc.lvalue<!emitc.opaque<"point">>) -> !emitc.array<2xf32>
  return
}
// -----
emitc.func @statements(%c: i1, %n: index, %k: i16) {
  if %c {
    verbatim "a();"
  } else {
  } {x.tag}
  if %c {
  }
  for %i = %n to %n step %n {
    for %j = %k to %k step %k : i16 {
    }
  }
  switch %k : i16
  case -1 {
    yield
  }
  default {
    verbatim "b();"
  }
  do {
    verbatim "c();"
  } while {
    %0 = expression %k : (i16) -> i1 {
      %1 = logical_not %k : i16
      yield %1 : i1
    }
    yield %0 : i1
  } attributes {x.tag}
  return
}
// -----
emitc.func @expressions(%a: i32) {
  %pair:2 = call_opaque "pair"() : () -> (i32, i32)
  %0 = expression %pair#1, %a, %pair#0 : (i32, i32, i32) -> i32 {
    %sum = add %pair#0, %pair#1 : (i32, i32) -> i32
    %square = mul %sum, %sum : (i32, i32) -> i32
    %less = sub %square, %a : (i32, i32) -> i32
    yield %less : i32
  }
  %1 = expression : () -> i32 {
    %one = "emitc.constant"() <{value = 1 : i32}> : () -> i32
    yield %one : i32
  }
  return
}
// -----
emitc.file "model" {
  class final @Model {
    emitc.field @weights : !emitc.array<2xf32> = dense<0.5> {x.tag}
    emitc.field @ready : i1 = true
    emitc.field @steps : i32
    emitc.func @run() {
      %0 = get_field @weights : !emitc.array<2xf32>
      return
    }
  }
}
