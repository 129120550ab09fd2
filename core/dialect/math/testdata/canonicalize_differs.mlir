// The angle of a zero follows from its signs.
func.func @origin() -> f64 {
  %y = arith.constant 0.0 : f64
  %x = arith.constant -0.0 : f64
  %0 = math.atan2 %y, %x : f64
  return %0 : f64
}
func.func @origin.want() -> f64 {
  %0 = arith.constant 3.1415926535897931 : f64
  return %0 : f64
}
