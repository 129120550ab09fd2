// flags: --reconcile-unrealized-casts --allow-unregistered-dialect
func.func @casts(%x: i64, %y: f32) -> (i64, i32, i64, f32, i8) {
  %0 = builtin.unrealized_conversion_cast %x : i64 to i32
  %1 = builtin.unrealized_conversion_cast %0 : i32 to i16
  %2 = builtin.unrealized_conversion_cast %1 : i16 to i64
  %pair = builtin.unrealized_conversion_cast %x, %y : i64, f32 to tuple<i64, f32>
  %3:2 = builtin.unrealized_conversion_cast %pair : tuple<i64, f32> to i64, f32
  %4:2 = builtin.unrealized_conversion_cast %y : f32 to i16, i16
  %swapped = builtin.unrealized_conversion_cast %4#1, %4#0 : i16, i16 to f32
  %unused = builtin.unrealized_conversion_cast %swapped : f32 to i1
  %5 = builtin.unrealized_conversion_cast to i8
  return %2, %0, %3#0, %swapped, %5 : i64, i32, i64, f32, i8
}

// In a module, casts may form rings.
%used = builtin.unrealized_conversion_cast %back : i32 to i64
%back = builtin.unrealized_conversion_cast %used : i64 to i32
%unused = builtin.unrealized_conversion_cast %unused : i32 to i32
"x.use"(%back) : (i32) -> ()
