func.func @same_types(%a: i32, %b: f32) -> (i32, f32) {
  %0:2 = builtin.unrealized_conversion_cast %a, %b : i32, f32 to i32, f32
  return %0#0, %0#1 : i32, f32
}

func.func @undone(%a: i32, %b: f32) -> (i32, f32) {
  %0 = builtin.unrealized_conversion_cast %a, %b : i32, f32 to tuple<i32, f32>
  %1:2 = builtin.unrealized_conversion_cast %0 : tuple<i32, f32> to i32, f32
  return %1#0, %1#1 : i32, f32
}

func.func @partly_undone(%a: i64) -> (i64, i64, i16) {
  %0:2 = builtin.unrealized_conversion_cast %a : i64 to i32, i32
  %1 = builtin.unrealized_conversion_cast %0#1, %0#0 : i32, i32 to i64
  %2 = builtin.unrealized_conversion_cast %0#0 : i32 to i64
  %3 = builtin.unrealized_conversion_cast to i16
  %4 = builtin.unrealized_conversion_cast %a : i64 to f64
  return %1, %2, %3 : i64, i64, i16
}
