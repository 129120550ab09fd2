// flags: --llvm=23

func.func @narrow(%i16: i16, %f32: f32, %f16x2: vector<2xf16>, %bf16x2: vector<2xbf16>) {
  %0 = nvvm.convert.f16x2.to.f4x2 %f16x2 : vector<2xf16> -> i8 (f4E2M1FN)
  %1 = nvvm.convert.f16x2.to.f4x2 %f16x2 {relu = true} : vector<2xf16> -> i8 (f4E2M1FN)
  %2 = nvvm.convert.f16x2.to.f6x2 %f16x2 : vector<2xf16> -> i16 (f6E2M3FN)
  %3 = nvvm.convert.f16x2.to.f6x2 %f16x2 {relu = true} : vector<2xf16> -> vector<2xi8> (f6E3M2FN)
  %4 = nvvm.convert.bf16x2.to.f4x2 %bf16x2 : vector<2xbf16> -> i8 (f4E2M1FN)
  %5 = nvvm.convert.bf16x2.to.f4x2 %bf16x2 {relu = true} : vector<2xbf16> -> i8 (f4E2M1FN)
  %6 = nvvm.convert.bf16x2.to.f6x2 %bf16x2 : vector<2xbf16> -> i16 (f6E2M3FN)
  %7 = nvvm.convert.bf16x2.to.f6x2 %bf16x2 {relu = true} : vector<2xbf16> -> vector<2xi8> (f6E3M2FN)
  %8 = nvvm.convert.bf16x2.to.f8x2 %bf16x2 {rnd = #nvvm.fp_rnd_mode<rn>, sat = #nvvm.sat_mode<satfinite>, relu = true} : vector<2xbf16> -> i16 (f8E4M3FN)
  %9 = nvvm.convert.bf16x2.to.f8x2 %bf16x2 {rnd = #nvvm.fp_rnd_mode<rn>, sat = #nvvm.sat_mode<satfinite>} : vector<2xbf16> -> vector<2xi8> (f8E5M2)
  %10 = nvvm.convert.bf16x2.to.f8x2 %bf16x2 {rnd = #nvvm.fp_rnd_mode<rz>} : vector<2xbf16> -> i16 (f8E8M0FNU)
  %11 = nvvm.convert.bf16x2.to.f8x2 %bf16x2 {rnd = #nvvm.fp_rnd_mode<rp>, sat = #nvvm.sat_mode<satfinite>} : vector<2xbf16> -> i16 (f8E8M0FNU)
  %12 = nvvm.convert.bf16x2.to.s2f6x2 %bf16x2 : vector<2xbf16> -> i16
  %13 = nvvm.convert.bf16x2.to.s2f6x2 %bf16x2, %i16 {relu = true} : vector<2xbf16> -> vector<2xi8>
  %14 = nvvm.convert.f32x2.to.s2f6x2 %f32, %f32 : i16
  %15 = nvvm.convert.f32x2.to.s2f6x2 %f32, %f32, %i16 {relu = true} : vector<2xi8>
  return
}

// -----

func.func @widen(%i8: i8, %i16: i16, %i8x2: vector<2xi8>) {
  %0 = nvvm.convert.f4x2.to.f16x2 %i8 {relu = true} : i8 (f4E2M1FN) -> vector<2xf16>
  %1 = nvvm.convert.f4x2.to.bf16x2 %i8 : i8 (f4E2M1FN) -> vector<2xbf16>
  %2 = nvvm.convert.f4x2.to.bf16x2 %i8, %i16 {sat = #nvvm.sat_mode<satfinite>, relu = true} : i8 (f4E2M1FN) -> vector<2xbf16>
  %3 = nvvm.convert.f6x2.to.f16x2 %i8x2 {relu = true} : vector<2xi8> (f6E2M3FN) -> vector<2xf16>
  %4 = nvvm.convert.f6x2.to.bf16x2 %i8x2 : vector<2xi8> (f6E2M3FN) -> vector<2xbf16>
  %5 = nvvm.convert.f6x2.to.bf16x2 %i8x2, %i16 {sat = #nvvm.sat_mode<satfinite>, relu = true} : vector<2xi8> (f6E2M3FN) -> vector<2xbf16>
  %6 = nvvm.convert.f6x2.to.f16x2 %i8x2 {relu = true} : vector<2xi8> (f6E3M2FN) -> vector<2xf16>
  %7 = nvvm.convert.f6x2.to.bf16x2 %i8x2 : vector<2xi8> (f6E3M2FN) -> vector<2xbf16>
  %8 = nvvm.convert.f6x2.to.bf16x2 %i8x2, %i16 {sat = #nvvm.sat_mode<satfinite>, relu = true} : vector<2xi8> (f6E3M2FN) -> vector<2xbf16>
  %9 = nvvm.convert.f8x2.to.f16x2 %i8x2 {relu = true} : vector<2xi8> (f8E4M3FN) -> vector<2xf16>
  %10 = nvvm.convert.f8x2.to.bf16x2 %i8x2 : vector<2xi8> (f8E4M3FN) -> vector<2xbf16>
  %11 = nvvm.convert.f8x2.to.bf16x2 %i8x2, %i16 {sat = #nvvm.sat_mode<satfinite>, relu = true} : vector<2xi8> (f8E4M3FN) -> vector<2xbf16>
  %12 = nvvm.convert.f8x2.to.f16x2 %i8x2 {relu = true} : vector<2xi8> (f8E5M2) -> vector<2xf16>
  %13 = nvvm.convert.f8x2.to.bf16x2 %i8x2 : vector<2xi8> (f8E5M2) -> vector<2xbf16>
  %14 = nvvm.convert.f8x2.to.bf16x2 %i8x2, %i16 {sat = #nvvm.sat_mode<satfinite>, relu = true} : vector<2xi8> (f8E5M2) -> vector<2xbf16>
  %15 = nvvm.convert.f8x2.to.bf16x2 %i8x2 : vector<2xi8> (f8E8M0FNU) -> vector<2xbf16>
  %16 = nvvm.convert.s2f6x2.to.bf16x2 %i8x2 : vector<2xi8> -> vector<2xbf16>
  %17 = nvvm.convert.s2f6x2.to.bf16x2 %i8x2, %i16 {sat = #nvvm.sat_mode<satfinite>, relu = true} : vector<2xi8> -> vector<2xbf16>
  return
}

// -----

func.func @inferred(%i32: i32, %f32: f32, %f32x4: vector<4xf32>) {
  %0 = nvvm.convert.f32x2.to.f4x2 %f32, %f32 : i8 (f4E2M1FN)
  %1 = nvvm.convert.f32x4.to.f4x4 %f32x4, %i32 : vector<4xf32> -> i16 (f4E2M1FN)
  %2 = nvvm.convert.float.to.tf32 %f32 {rnd = #nvvm.fp_rnd_mode<rn>}
  return
}
