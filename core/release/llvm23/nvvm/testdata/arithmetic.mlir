// flags: --llvm=23

func.func @sums(%f16: f16, %bf16: bf16, %f32: f32, %f64: f64, %f16x2: vector<2xf16>, %bf16x2: vector<2xbf16>, %f32x2: vector<2xf32>, %f64x2: vector<2xf64>) {
  %0 = nvvm.addf %f16, %f16 : f16
  %1 = nvvm.addf %f16x2, %f16x2 {rnd = #nvvm.fp_rnd_mode<rn>, sat = #nvvm.sat_mode<sat>, ftz = true} : vector<2xf16>
  %2 = nvvm.addf %bf16, %bf16 {rnd = #nvvm.fp_rnd_mode<rn>} : bf16
  %3 = nvvm.addf %bf16x2, %bf16x2 : vector<2xbf16>
  %4 = nvvm.addf %f32, %f32 {rnd = #nvvm.fp_rnd_mode<rm>, ftz = true} : f32
  %5 = nvvm.addf %f32x2, %f32x2 {rnd = #nvvm.fp_rnd_mode<rp>, sat = #nvvm.sat_mode<sat>} : vector<2xf32>
  %6 = nvvm.addf %f64, %f64 {rnd = #nvvm.fp_rnd_mode<rz>} : f64
  %7 = nvvm.addf %f64x2, %f64x2 : vector<2xf64>
  %8 = nvvm.subf %f16, %f16 : f16
  %9 = nvvm.subf %f16x2, %f16x2 {rnd = #nvvm.fp_rnd_mode<rn>, sat = #nvvm.sat_mode<sat>, ftz = true} : vector<2xf16>
  %10 = nvvm.subf %bf16, %bf16 {rnd = #nvvm.fp_rnd_mode<rn>} : bf16
  %11 = nvvm.subf %bf16x2, %bf16x2 : vector<2xbf16>
  %12 = nvvm.subf %f32, %f32 {rnd = #nvvm.fp_rnd_mode<rm>, ftz = true} : f32
  %13 = nvvm.subf %f32x2, %f32x2 {rnd = #nvvm.fp_rnd_mode<rp>, sat = #nvvm.sat_mode<sat>} : vector<2xf32>
  %14 = nvvm.subf %f64, %f64 {rnd = #nvvm.fp_rnd_mode<rz>} : f64
  %15 = nvvm.subf %f64x2, %f64x2 : vector<2xf64>
  return
}

// -----

func.func @fused(%f16: f16, %bf16: bf16, %f32: f32, %f64: f64, %f16x2: vector<2xf16>, %bf16x2: vector<2xbf16>, %f32x2: vector<2xf32>) {
  %0 = nvvm.fma %f16, %f16, %f16 {rnd = #nvvm.fp_rnd_mode<rn>, sat = #nvvm.sat_mode<sat>, ftz = true} : f16
  %1 = nvvm.fma %f16x2, %f16x2, %f16x2 {rnd = #nvvm.fp_rnd_mode<rn>, relu = true, ftz = true} : vector<2xf16>
  %2 = nvvm.fma %bf16, %bf16, %bf16 {rnd = #nvvm.fp_rnd_mode<rn>, relu = true, oob = true} : bf16
  %3 = nvvm.fma %bf16x2, %bf16x2, %bf16x2 {rnd = #nvvm.fp_rnd_mode<rn>} : vector<2xbf16>
  %4 = nvvm.fma %f32, %f32, %f32 {rnd = #nvvm.fp_rnd_mode<rz>, sat = #nvvm.sat_mode<sat>} : f32
  %5 = nvvm.fma %f32x2, %f32x2, %f32x2 {rnd = #nvvm.fp_rnd_mode<rm>, ftz = true} : vector<2xf32>
  %6 = nvvm.fma %f64, %f64, %f64 {rnd = #nvvm.fp_rnd_mode<rp>} : f64
  return
}

// -----

func.func @quotients(%f32: f32, %f64: f64) {
  %0 = nvvm.divf %f32, %f32 {rnd = #nvvm.fp_rnd_mode<rn>, ftz = true} : f32
  %1 = nvvm.divf %f32, %f32 {approx = true} : f32
  %2 = nvvm.divf %f32, %f32 {full = true, ftz = true} : f32
  %3 = nvvm.divf %f64, %f64 {rnd = #nvvm.fp_rnd_mode<rz>} : f64
  return
}

// -----

func.func @functions(%f32: f32, %f64: f64) {
  %0 = nvvm.cos %f32 : f32
  %1 = nvvm.cos %f32 {ftz = true} : f32
  %2 = nvvm.ex2 %f32 : f32
  %3 = nvvm.ex2 %f32 {ftz = true} : f32
  %4 = nvvm.log2 %f32 : f32
  %5 = nvvm.log2 %f32 {ftz = true} : f32
  %6 = nvvm.rsqrt %f32 : f32
  %7 = nvvm.rsqrt %f32 {ftz = true} : f32
  %8 = nvvm.sin %f32 : f32
  %9 = nvvm.sin %f32 {ftz = true} : f32
  %10 = nvvm.sqrt.approx %f32 : f32
  %11 = nvvm.sqrt.approx %f32 {ftz = true} : f32
  %12 = nvvm.rsqrt %f64 {ftz = true} : f64
  %13 = nvvm.sqrt %f32 {rnd = #nvvm.fp_rnd_mode<rn>, ftz = true} : f32
  %14 = nvvm.sqrt %f64 {rnd = #nvvm.fp_rnd_mode<rz>} : f64
  return
}
