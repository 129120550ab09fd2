func.func @parts(%z: complex<f32>, %x: f32, %y: f32)
    -> (complex<f32>, complex<f32>, complex<f32>, f32, f32, f32, f32, f32, f32) {
  %c = complex.constant [1.5 : f32, -2.0 : f32] : complex<f32>
  %re = complex.re %z : complex<f32>
  %im = complex.im %z : complex<f32>
  %w = complex.create %x, %y : complex<f32>
  %n = complex.neg %w : complex<f32>
  %j = complex.conj %z : complex<f32>
  %0 = complex.create %re, %im : complex<f32>
  %1 = complex.neg %n : complex<f32>
  %2 = complex.conj %j : complex<f32>
  %3 = complex.re %c : complex<f32>
  %4 = complex.im %c : complex<f32>
  %5 = complex.re %w : complex<f32>
  %6 = complex.im %w : complex<f32>
  %7 = complex.re %n : complex<f32>
  %8 = complex.im %n : complex<f32>
  return %0, %1, %2, %3, %4, %5, %6, %7, %8
    : complex<f32>, complex<f32>, complex<f32>, f32, f32, f32, f32, f32, f32
}

func.func @zeros(%z: complex<f32>)
    -> (complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>) {
  %plus = complex.constant [0.0 : f32, 0.0 : f32] : complex<f32>
  %minus = complex.constant [-0.0 : f32, -0.0 : f32] : complex<f32>
  %c = complex.constant [1.5 : f32, -2.0 : f32] : complex<f32>
  %0 = complex.add %z, %minus : complex<f32>
  %1 = complex.add %z, %plus fastmath<nsz> : complex<f32>
  %2 = complex.add %c, %plus : complex<f32>
  %3 = complex.sub %z, %plus : complex<f32>
  %4 = complex.sub %z, %minus fastmath<nsz> : complex<f32>
  %5 = complex.sub %c, %minus : complex<f32>
  return %0, %1, %2, %3, %4, %5
    : complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>
}

func.func @ones(%z: complex<f32>)
    -> (complex<f32>, complex<f32>, complex<f32>, complex<f32>) {
  %one = complex.constant [1.0 : f32, 0.0 : f32] : complex<f32>
  %c = complex.constant [1.5 : f32, -2.0 : f32] : complex<f32>
  %0 = complex.mul %z, %one fastmath<nnan,nsz> : complex<f32>
  %1 = complex.mul %c, %one : complex<f32>
  %2 = complex.div %z, %one fastmath<nnan,nsz> : complex<f32>
  %3 = complex.div %c, %one : complex<f32>
  return %0, %1, %2, %3
    : complex<f32>, complex<f32>, complex<f32>, complex<f32>
}

func.func @allowed(%z: complex<f32>, %w: complex<f32>)
    -> (complex<f32>, complex<f32>, complex<f32>, complex<f32>) {
  %d = complex.sub %z, %w fastmath<fast> : complex<f32>
  %s = complex.add %z, %w fastmath<fast> : complex<f32>
  %l = complex.log %z fastmath<fast> : complex<f32>
  %0 = complex.add %d, %w fastmath<fast> : complex<f32>
  %1 = complex.add %w, %d fastmath<fast> : complex<f32>
  %2 = complex.sub %s, %w fastmath<fast> : complex<f32>
  %3 = complex.exp %l fastmath<fast> : complex<f32>
  return %0, %1, %2, %3
    : complex<f32>, complex<f32>, complex<f32>, complex<f32>
}

func.func @exact()
    -> (complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>) {
  %z = complex.constant [1.0 : f32, 0.0 : f32] : complex<f32>
  %w = complex.constant [0.5 : f32, 4.0 : f32] : complex<f32>
  %zero = complex.constant [0.0 : f32, 0.0 : f32] : complex<f32>
  %d = complex.sub %z, %w : complex<f32>
  %s = complex.add %z, %w : complex<f32>
  %l = complex.log %z : complex<f32>
  %e = complex.exp %zero : complex<f32>
  %0 = complex.add %d, %w : complex<f32>
  %1 = complex.add %w, %d : complex<f32>
  %2 = complex.sub %s, %w : complex<f32>
  %3 = complex.exp %l : complex<f32>
  %4 = complex.log %e : complex<f32>
  return %0, %1, %2, %3, %4
    : complex<f32>, complex<f32>, complex<f32>, complex<f32>, complex<f32>
}

func.func @bitcasts(%z: complex<f32>, %x: f64)
    -> (complex<f32>, complex<f32>, i64, complex<f32>, f64) {
  %a = complex.bitcast %z : complex<f32> to i64
  %b = complex.bitcast %x : f64 to complex<f32>
  %c = arith.bitcast %x : f64 to i64
  %0 = complex.bitcast %z : complex<f32> to complex<f32>
  %1 = complex.bitcast %a : i64 to complex<f32>
  %2 = complex.bitcast %b : complex<f32> to i64
  %3 = complex.bitcast %c : i64 to complex<f32>
  %4 = arith.bitcast %a : i64 to f64
  return %0, %1, %2, %3, %4
    : complex<f32>, complex<f32>, i64, complex<f32>, f64
}
