// The C library of mlir-opt rounds these results correctly, as it does not all.
func.func @circular()
    -> (f64, f64, f64, f64, f64, f64) {
  %x = arith.constant 0.625 : f64
  %0 = math.acos %x : f64
  %1 = math.asin %x : f64
  %2 = math.atan %x : f64
  %3 = math.cos %x : f64
  %4 = math.sin %x : f64
  %5 = math.tan %x : f64
  return %0, %1, %2, %3, %4, %5
    : f64, f64, f64, f64, f64, f64
}

func.func @hyperbolic()
    -> (f64, f64, f64, f64, f64, f64) {
  %x = arith.constant 0.75 : f64
  %y = arith.constant 1.75 : f64
  %0 = math.acosh %y : f64
  %1 = math.asinh %x : f64
  %2 = math.atanh %x : f64
  %3 = math.cosh %x : f64
  %4 = math.sinh %x : f64
  %5 = math.tanh %x : f64
  return %0, %1, %2, %3, %4, %5
    : f64, f64, f64, f64, f64, f64
}

func.func @powers()
    -> (f64, f64, f64, f64, f64, f64, f64, f64, f64, f64) {
  %x = arith.constant 0.75 : f64
  %y = arith.constant 0.5 : f64
  %0 = math.erf %x : f64
  %1 = math.erfc %x : f64
  %2 = math.exp %x : f64
  %3 = math.exp2 %x : f64
  %4 = math.expm1 %y : f64
  %5 = math.log %x : f64
  %6 = math.log10 %y : f64
  %7 = math.log1p %x : f64
  %8 = math.log2 %x : f64
  %9 = math.sqrt %x : f64
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9
    : f64, f64, f64, f64, f64, f64, f64, f64, f64, f64
}

func.func @signs()
    -> (f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32) {
  %x = arith.constant -2.5 : f32
  %y = arith.constant 3.0 : f32
  %0 = math.absf %x : f32
  %1 = math.ceil %x : f32
  %2 = math.floor %x : f32
  %3 = math.round %x : f32
  %4 = math.roundeven %x : f32
  %5 = math.trunc %x : f32
  %6 = math.log %x : f32
  %7 = math.log1p %x : f32
  %8 = math.sqrt %x : f32
  %9 = math.atan2 %x, %y : f32
  %10 = math.copysign %x, %y : f32
  %11 = math.powf %x, %y : f32
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11
    : f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32
}

func.func @halves()
    -> (f16, f16, f16, f16) {
  %x = arith.constant -2.5 : f16
  %p = ub.poison : f16
  %0 = math.floor %x : f16
  %1 = math.round %x : f16
  %2 = math.sin %x : f16
  %3 = math.sin %p : f16
  return %0, %1, %2, %3
    : f16, f16, f16, f16
}

func.func @integers()
    -> (i8, i8, i8, i8, i8, i8) {
  %x = arith.constant -12 : i8
  %y = arith.constant 3 : i8
  %0 = math.absi %x : i8
  %1 = math.ctlz %y : i8
  %2 = math.cttz %x : i8
  %3 = math.ctpop %x : i8
  %4 = math.ipowi %x, %y : i8
  %5 = math.ipowi %y, %x : i8
  return %0, %1, %2, %3, %4, %5
    : i8, i8, i8, i8, i8, i8
}

func.func @classes()
    -> (i1, i1, i1, i1) {
  %x = arith.constant 0x7C00 : f16
  %0 = math.isfinite %x : f16
  %1 = math.isinf %x : f16
  %2 = math.isnan %x : f16
  %3 = math.isnormal %x : f16
  return %0, %1, %2, %3
    : i1, i1, i1, i1
}

func.func @elements()
    -> (vector<2xf32>, vector<2xf32>, vector<2xi1>) {
  %x = arith.constant dense<[4.0, 9.0]> : vector<2xf32>
  %y = arith.constant dense<[4.0, -0.0]> : vector<2xf32>
  %0 = math.sqrt %x : vector<2xf32>
  %1 = math.sqrt %y : vector<2xf32>
  %2 = math.isnan %x : vector<2xf32>
  return %0, %1, %2
    : vector<2xf32>, vector<2xf32>, vector<2xi1>
}
