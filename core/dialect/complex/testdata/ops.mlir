func.func @unary(%c: complex<f32>) {
  complex.abs %c : complex<f32>
  complex.abs %c fastmath<nnan> : complex<f32>
  complex.angle %c : complex<f32>
  complex.angle %c fastmath<nnan> : complex<f32>
  complex.conj %c : complex<f32>
  complex.conj %c fastmath<nnan> : complex<f32>
  complex.cos %c : complex<f32>
  complex.cos %c fastmath<nnan> : complex<f32>
  complex.exp %c : complex<f32>
  complex.exp %c fastmath<nnan> : complex<f32>
  complex.expm1 %c : complex<f32>
  complex.expm1 %c fastmath<nnan> : complex<f32>
  complex.im %c : complex<f32>
  complex.im %c fastmath<nnan> : complex<f32>
  complex.log %c : complex<f32>
  complex.log %c fastmath<nnan> : complex<f32>
  complex.log1p %c : complex<f32>
  complex.log1p %c fastmath<nnan> : complex<f32>
  complex.neg %c : complex<f32>
  complex.neg %c fastmath<nnan> : complex<f32>
  complex.re %c : complex<f32>
  complex.re %c fastmath<nnan> : complex<f32>
  complex.rsqrt %c : complex<f32>
  complex.rsqrt %c fastmath<nnan> : complex<f32>
  complex.sign %c : complex<f32>
  complex.sign %c fastmath<nnan> : complex<f32>
  complex.sin %c : complex<f32>
  complex.sin %c fastmath<nnan> : complex<f32>
  complex.sqrt %c : complex<f32>
  complex.sqrt %c fastmath<nnan> : complex<f32>
  complex.tan %c : complex<f32>
  complex.tan %c fastmath<nnan> : complex<f32>
  complex.tanh %c : complex<f32>
  complex.tanh %c fastmath<nnan> : complex<f32>
  return
}

// -----

func.func @binary(%h: i16, %i: i32, %c: complex<f32>) {
  complex.add %c, %c : complex<f32>
  complex.add %c, %c fastmath<fast> : complex<f32>
  complex.atan2 %c, %c : complex<f32>
  complex.atan2 %c, %c fastmath<fast> : complex<f32>
  complex.div %c, %c : complex<f32>
  complex.div %c, %c fastmath<fast> : complex<f32>
  complex.mul %c, %c : complex<f32>
  complex.mul %c, %c fastmath<fast> : complex<f32>
  complex.pow %c, %c : complex<f32>
  complex.pow %c, %c fastmath<fast> : complex<f32>
  complex.sub %c, %c : complex<f32>
  complex.sub %c, %c fastmath<fast> : complex<f32>
  complex.eq %c, %c : complex<f32>
  complex.neq %c, %c : complex<f32>
  complex.powi %c, %i : complex<f32>, i32
  complex.powi %c, %h fastmath<afn> : complex<f32>, i16
  return
}

// -----

func.func @values(%f: f32, %c: complex<f32>, %m: memref<2xi32>) {
  complex.create %f, %f : complex<f32>
  complex.constant [0.5, -2.0] : complex<f64>
  complex.constant [1 : i8, 2 : i8] {tag} : complex<i8>
  complex.bitcast %c : complex<f32> to i64
  complex.bitcast %f : f32 to complex<i16>
  complex.bitcast %m : memref<2xi32> to memref<2xi32>
  return
}

// -----

func.func @numbers() {
  index.sizeof {value = #complex.number<:f32 0.1, -0.0>}
  index.sizeof {value = #complex.number<:f64 2.5, 0x7FF8000000000001> : complex<f64>}
  index.sizeof {value = #complex.number<:f128 0.100000000000000005551115123125782702, 3.0>}
  index.sizeof {value = #complex.number<:bf16 1.0, 0x4000000000000000>}
  return
}
