// flags: --llvm=23

func.func @f(%f64: f64) {
  // expected-error @+1 {{FTZ and saturation are not supported for additions/subtractions involving f64 type}}
  %0 = nvvm.addf %f64, %f64 {ftz = true} : f64
  return
}

// -----

func.func @f(%f64x2: vector<2xf64>) {
  // expected-error @+1 {{FTZ and saturation are not supported for additions/subtractions involving f64 type}}
  %0 = nvvm.subf %f64x2, %f64x2 {sat = #nvvm.sat_mode<sat>} : vector<2xf64>
  return
}

// -----

func.func @f(%f16: f16) {
  // expected-error @+1 {{only RN rounding mode is supported for f16 and vector<2xf16> additions/subtractions}}
  %0 = nvvm.addf %f16, %f16 {rnd = #nvvm.fp_rnd_mode<rz>} : f16
  return
}

// -----

func.func @f(%bf16x2: vector<2xbf16>) {
  // expected-error @+1 {{only RN rounding mode is supported for bf16 and vector<2xbf16> additions/subtractions}}
  %0 = nvvm.subf %bf16x2, %bf16x2 {rnd = #nvvm.fp_rnd_mode<rz>, sat = #nvvm.sat_mode<sat>} : vector<2xbf16>
  return
}

// -----

func.func @f(%bf16: bf16) {
  // expected-error @+1 {{FTZ and saturation are not supported for bf16 and vector<2xbf16> additions/subtractions}}
  %0 = nvvm.addf %bf16, %bf16 {sat = #nvvm.sat_mode<sat>} : bf16
  return
}

// -----

func.func @f(%f16x2: vector<2xf16>) {
  // expected-error @+1 {{FTZ with no saturation is not supported for f16 and vector<2xf16> additions/subtractions}}
  %0 = nvvm.addf %f16x2, %f16x2 {ftz = true} : vector<2xf16>
  return
}

// -----

func.func @f(%f32: f32) {
  // expected-error @+1 {{whose value is one of {none, rm, rn, rp, rz}}
  %0 = nvvm.addf %f32, %f32 {rnd = #nvvm.fp_rnd_mode<rna>} : f32
  return
}

// -----

func.func @f(%f32: f32) {
  // expected-error @+1 {{whose value is one of {none, sat}}
  %0 = nvvm.addf %f32, %f32 {sat = #nvvm.sat_mode<satfinite>} : f32
  return
}

// -----

func.func @f(%f32x4: vector<4xf32>) {
  // expected-error @+1 {{values of length 2, but got}}
  %0 = nvvm.addf %f32x4, %f32x4 : vector<4xf32>
  return
}

// -----

func.func @f(%f32: f32) {
  // expected-error @+1 {{rounding mode must be specified}}
  %0 = nvvm.fma %f32, %f32, %f32 {rnd = #nvvm.fp_rnd_mode<none>} : f32
  return
}

// -----

func.func @f(%f16: f16) {
  // expected-error @+1 {{relu and saturation are not supported together}}
  %0 = nvvm.fma %f16, %f16, %f16 {rnd = #nvvm.fp_rnd_mode<rn>, relu = true, sat = #nvvm.sat_mode<sat>} : f16
  return
}

// -----

func.func @f(%f16: f16) {
  // expected-error @+1 {{oob is not supported with saturation or FTZ}}
  %0 = nvvm.fma %f16, %f16, %f16 {rnd = #nvvm.fp_rnd_mode<rn>, oob = true, ftz = true} : f16
  return
}

// -----

func.func @f(%f16: f16) {
  // expected-error @+1 {{oob is not supported with saturation or FTZ}}
  %0 = nvvm.fma %f16, %f16, %f16 {rnd = #nvvm.fp_rnd_mode<rn>, oob = true, sat = #nvvm.sat_mode<sat>} : f16
  return
}

// -----

func.func @f(%f32: f32) {
  // expected-error @+1 {{relu and oob are only supported for f16 and bf16}}
  %0 = nvvm.fma %f32, %f32, %f32 {rnd = #nvvm.fp_rnd_mode<rn>, relu = true} : f32
  return
}

// -----

func.func @f(%f64: f64) {
  // expected-error @+1 {{relu and oob are only supported for f16 and bf16}}
  %0 = nvvm.fma %f64, %f64, %f64 {rnd = #nvvm.fp_rnd_mode<rn>, oob = true} : f64
  return
}

// -----

func.func @f(%f64: f64) {
  // expected-error @+1 {{FTZ and saturation are not supported for f64 type}}
  %0 = nvvm.fma %f64, %f64, %f64 {rnd = #nvvm.fp_rnd_mode<rn>, sat = #nvvm.sat_mode<sat>} : f64
  return
}

// -----

func.func @f(%f16x2: vector<2xf16>) {
  // expected-error @+1 {{only RN rounding mode is supported for f16 and vector<2xf16>}}
  %0 = nvvm.fma %f16x2, %f16x2, %f16x2 {rnd = #nvvm.fp_rnd_mode<rz>} : vector<2xf16>
  return
}

// -----

func.func @f(%bf16: bf16) {
  // expected-error @+1 {{only RN rounding mode is supported for bf16 and vector<2xbf16>}}
  %0 = nvvm.fma %bf16, %bf16, %bf16 {rnd = #nvvm.fp_rnd_mode<rz>} : bf16
  return
}

// -----

func.func @f(%bf16: bf16) {
  // expected-error @+1 {{FTZ and saturation are not supported for bf16 and vector<2xbf16>}}
  %0 = nvvm.fma %bf16, %bf16, %bf16 {rnd = #nvvm.fp_rnd_mode<rn>, ftz = true} : bf16
  return
}

// -----

func.func @f(%f32: f32) {
  // expected-error @+1 {{rounding mode cannot be None}}
  %0 = nvvm.sqrt %f32 {rnd = #nvvm.fp_rnd_mode<none>} : f32
  return
}

// -----

func.func @f(%f64: f64) {
  // expected-error @+1 {{FTZ is not supported for f64}}
  %0 = nvvm.sqrt %f64 {rnd = #nvvm.fp_rnd_mode<rn>, ftz = true} : f64
  return
}

// -----

func.func @f(%f16: f16) {
  // expected-error @+1 {{must be 32-bit float or 64-bit float}}
  %0 = nvvm.rsqrt %f16 : f16
  return
}

// -----

func.func @f(%f64: f64) {
  // expected-error @+1 {{must be 32-bit float}}
  %0 = nvvm.sin %f64 : f64
  return
}

// -----

func.func @f(%f32: f32) {
  // expected-error @+1 {{'approx' and 'full' are mutually exclusive}}
  %0 = nvvm.divf %f32, %f32 {approx = true, full = true} : f32
  return
}

// -----

func.func @f(%f64: f64) {
  // expected-error @+1 {{forms are f32-only}}
  %0 = nvvm.divf %f64, %f64 {full = true} : f64
  return
}

// -----

func.func @f(%f32: f32) {
  // expected-error @+1 {{forms do not accept a rounding mode}}
  %0 = nvvm.divf %f32, %f32 {approx = true, rnd = #nvvm.fp_rnd_mode<rn>} : f32
  return
}

// -----

func.func @f(%f32: f32) {
  // expected-error @+1 {{rounding mode cannot be None for the rounded divide}}
  %0 = nvvm.divf %f32, %f32 : f32
  return
}

// -----

func.func @f(%f64: f64) {
  // expected-error @+1 {{FTZ is not supported for f64}}
  %0 = nvvm.divf %f64, %f64 {rnd = #nvvm.fp_rnd_mode<rn>, ftz = true} : f64
  return
}
