func.func private @declared(i32, f32 {user.tag = 1}) -> (i32 {user.unit}, f32)
func.func nested @"needs quotes"() -> (() -> i1)
func.func private @one_result_with_attributes() -> (i32 {user.unit})
func.func private @empty_lists(i32 {}) -> ()

func.func public @defined(%a: i32 {user.tag = "a"}, %b: f32) -> f32 attributes {no_inline, user.flag} {
  %pair:2 = call @declared(%a, %b) {no_inline} : (i32, f32) -> (i32, f32)
  %callee = constant @declared : (i32, f32) -> (i32, f32)
  %again = func.constant {user.flag} @declared : (i32, f32) -> (i32, f32)
  %x, %y = call_indirect %callee(%pair#0, %pair#1) : (i32, f32) -> (i32, f32)
  return %y : f32
}

// -----

func.func @labelled_entry(i32) {
^entry(%a: i32):
  %self = constant @nothing : () -> ()
  call_indirect %self() : () -> ()
  func.return {user.flag}
}

func.func @nothing() {
  call @nothing() : () -> ()
  return
}
