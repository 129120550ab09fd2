func.func @merged() -> (i32, i32, f32) {
  %0 = ub.poison : i32
  %1 = ub.poison : i32
  %2 = ub.poison : f32
  %3 = ub.poison : i8
  return %0, %1, %2 : i32, i32, f32
}
