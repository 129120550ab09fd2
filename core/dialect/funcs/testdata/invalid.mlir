// expected-error @+1 {{'func.func' op symbol declaration cannot have public visibility}}
func.func @declared_public()

// -----

// expected-error @+1 {{'func.func' op entry block must have 1 arguments to match function signature}}
"func.func"() <{sym_name = "f", function_type = (i32) -> ()}> ({
  func.return
}) : () -> ()

// -----

// expected-error @+1 {{'func.func' op type of entry block argument #0('i64') must match the type of the corresponding argument in function signature('i32')}}
"func.func"() <{sym_name = "f", function_type = (i32) -> ()}> ({
^entry(%a: i64):
  func.return
}) : () -> ()

// -----

// expected-error @+1 {{'func.func' op expects argument attribute array to have the same number of elements as the number of function arguments, got 2, but expected 1}}
"func.func"() <{sym_name = "f", sym_visibility = "private", function_type = (i32) -> (), arg_attrs = [{}, {}]}> ({}) : () -> ()

// -----

// expected-error @+1 {{'func.func' op expects result attribute array to have the same number of elements as the number of function results, got 1, but expected 0}}
"func.func"() <{sym_name = "f", sym_visibility = "private", function_type = () -> (), res_attrs = [{}]}> ({}) : () -> ()

// -----

// expected-error @+1 {{'func.func' op arguments may only have dialect attributes}}
func.func private @plain_argument_attribute(i32 {plain})

// -----

// expected-error @+1 {{'func.func' op results may only have dialect attributes}}
func.func private @plain_result_attribute() -> (i32 {plain})

// -----

func.func @returns_too_few() -> i32 {
  // expected-error @+1 {{'func.return' op has 0 operands, but enclosing function (@returns_too_few) returns 1}}
  return
}

// -----

func.func @returns_another_type(%a: i32) -> (i32, i64) {
  // expected-error @+1 {{type of return operand 1 ('i32') doesn't match function result type ('i64') in function @returns_another_type}}
  return %a, %a : i32, i32
}

// -----

// expected-error @+1 {{'func.return' op expects parent op 'func.func'}}
func.return

// -----

// expected-error @+1 {{'func.call' op 'nowhere' does not reference a valid function}}
func.call @nowhere() : () -> ()

// -----

module @not_a_function {}
// expected-error @+1 {{'func.call' op 'not_a_function' does not reference a valid function}}
func.call @not_a_function() : () -> ()

// -----

func.func private @callee(i32)
// expected-error @+1 {{'func.call' op incorrect number of operands for callee}}
func.call @callee() : () -> ()

// -----

func.func @recursive(%a: i32, %b: i64) {
  // expected-error @+1 {{'func.call' op operand type mismatch: expected operand type 'i64', but provided 'i32' for operand number 1}}
  call @recursive(%a, %a) : (i32, i32) -> ()
  return
}

// -----

func.func private @callee() -> i32
// expected-error @+1 {{'func.call' op incorrect number of results for callee}}
func.call @callee() : () -> ()

// -----

func.func private @callee() -> (i32, f32)
// expected-error @+3 {{'func.call' op result type mismatch at index 1}}
// expected-note @+2 {{op result types: 'i32', 'f64'}}
// expected-note @+1 {{function result types: 'i32', 'f32'}}
%0:2 = func.call @callee() : () -> (i32, f64)

// -----

// expected-error @+1 {{'func.constant' op reference to undefined function 'nowhere'}}
%0 = func.constant @nowhere : () -> ()

// -----

func.func private @callee()
// expected-error @+1 {{'func.constant' op reference to function with mismatched type}}
%0 = func.constant @callee : () -> i32

// -----

func.func @indirect_arguments(%f: (i32) -> ()) {
  // expected-error @+1 {{'func.call_indirect' op failed to verify that callee input types match argument types}}
  "func.call_indirect"(%f) : ((i32) -> ()) -> ()
  return
}

// -----

func.func @indirect_results(%f: () -> i32) {
  // expected-error @+1 {{'func.call_indirect' op failed to verify that callee result types match result types}}
  "func.call_indirect"(%f) : (() -> i32) -> ()
  return
}
