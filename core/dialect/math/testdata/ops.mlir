func.func @unary(%f: f32, %vf: vector<[4]xf32>) {
  math.absf %f : f32
  math.absf %vf fastmath<afn> : vector<[4]xf32>
  math.acos %f : f32
  math.acos %vf fastmath<afn> : vector<[4]xf32>
  math.acosh %f : f32
  math.acosh %vf fastmath<afn> : vector<[4]xf32>
  math.asin %f : f32
  math.asin %vf fastmath<afn> : vector<[4]xf32>
  math.asinh %f : f32
  math.asinh %vf fastmath<afn> : vector<[4]xf32>
  math.atan %f : f32
  math.atan %vf fastmath<afn> : vector<[4]xf32>
  math.atanh %f : f32
  math.atanh %vf fastmath<afn> : vector<[4]xf32>
  math.cbrt %f : f32
  math.cbrt %vf fastmath<afn> : vector<[4]xf32>
  math.ceil %f : f32
  math.ceil %vf fastmath<afn> : vector<[4]xf32>
  math.cos %f : f32
  math.cos %vf fastmath<afn> : vector<[4]xf32>
  math.cosh %f : f32
  math.cosh %vf fastmath<afn> : vector<[4]xf32>
  math.erf %f : f32
  math.erf %vf fastmath<afn> : vector<[4]xf32>
  math.erfc %f : f32
  math.erfc %vf fastmath<afn> : vector<[4]xf32>
  math.exp %f : f32
  math.exp %vf fastmath<afn> : vector<[4]xf32>
  math.exp2 %f : f32
  math.exp2 %vf fastmath<afn> : vector<[4]xf32>
  math.expm1 %f : f32
  math.expm1 %vf fastmath<afn> : vector<[4]xf32>
  math.floor %f : f32
  math.floor %vf fastmath<afn> : vector<[4]xf32>
  math.log %f : f32
  math.log %vf fastmath<afn> : vector<[4]xf32>
  math.log10 %f : f32
  math.log10 %vf fastmath<afn> : vector<[4]xf32>
  math.log1p %f : f32
  math.log1p %vf fastmath<afn> : vector<[4]xf32>
  math.log2 %f : f32
  math.log2 %vf fastmath<afn> : vector<[4]xf32>
  math.round %f : f32
  math.round %vf fastmath<afn> : vector<[4]xf32>
  math.roundeven %f : f32
  math.roundeven %vf fastmath<afn> : vector<[4]xf32>
  math.rsqrt %f : f32
  math.rsqrt %vf fastmath<afn> : vector<[4]xf32>
  math.sin %f : f32
  math.sin %vf fastmath<afn> : vector<[4]xf32>
  math.sincos %f : f32
  math.sincos %vf fastmath<afn> : vector<[4]xf32>
  math.sinh %f : f32
  math.sinh %vf fastmath<afn> : vector<[4]xf32>
  math.sqrt %f : f32
  math.sqrt %vf fastmath<afn> : vector<[4]xf32>
  math.tan %f : f32
  math.tan %vf fastmath<afn> : vector<[4]xf32>
  math.tanh %f : f32
  math.tanh %vf fastmath<afn> : vector<[4]xf32>
  math.trunc %f : f32
  math.trunc %vf fastmath<afn> : vector<[4]xf32>
  return
}

// -----

func.func @classes(%f: f32, %tf: tensor<?xf32>) {
  math.isfinite %f : f32
  math.isfinite %tf {fastmath = #arith.fastmath<nsz>} : tensor<?xf32>
  math.isinf %f : f32
  math.isinf %tf {fastmath = #arith.fastmath<nsz>} : tensor<?xf32>
  math.isnan %f : f32
  math.isnan %tf {fastmath = #arith.fastmath<nsz>} : tensor<?xf32>
  math.isnormal %f : f32
  math.isnormal %tf {fastmath = #arith.fastmath<nsz>} : tensor<?xf32>
  return
}

// -----

func.func @integers(%i: i32, %ti: tensor<?xi32>) {
  math.absi %i : i32
  math.ctlz %i : i32
  math.ctpop %i : i32
  math.cttz %i : i32
  math.ipowi %ti, %ti : tensor<?xi32>
  return
}

// -----

func.func @several(%i: i32, %f: f32, %vi: vector<[4]xi32>, %vf: vector<[4]xf32>) {
  math.atan2 %f, %f : f32
  math.atan2 %f, %f fastmath<fast> : f32
  math.copysign %f, %f : f32
  math.copysign %f, %f fastmath<fast> : f32
  math.powf %f, %f : f32
  math.powf %f, %f fastmath<fast> : f32
  math.fma %f, %f, %f : f32
  math.fma %f, %f, %f fastmath<contract> : f32
  math.fpowi %f, %i : f32, i32
  math.fpowi %vf, %vi fastmath<nnan> : vector<[4]xf32>, vector<[4]xi32>
  math.clampf %f to [%f, %f] : f32
  math.clampf %f to [%f, %f] fastmath<ninf> : f32
  return
}
