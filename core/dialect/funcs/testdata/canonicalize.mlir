func.func private @callee(i32) -> f32

func.func @known(%x: i32, %g: (i32) -> f32) -> (f32, f32) {
  %f = func.constant @callee : (i32) -> f32
  %0 = func.call_indirect %f(%x) : (i32) -> f32
  %1 = func.call_indirect %g(%x) : (i32) -> f32
  return %0, %1 : f32, f32
}
