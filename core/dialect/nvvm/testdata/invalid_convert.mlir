func.func @f(%v2xbf16: vector<2xbf16>) {
  // expected-error @+1 {{Only 'f8E8M0FNU' type is supported for conversions from bf16x2 to f8x2.}}
  %0 = "nvvm.convert.bf16x2.to.f8x2"(%v2xbf16) <{dstTy = f8E4M3FN}> : (vector<2xbf16>) -> i16
  return
}

// -----

func.func @f(%v2xbf16: vector<2xbf16>) {
  // expected-error @+1 {{Only RZ and RP rounding modes are supported for conversions from bf16x2 to f8x2.}}
  %0 = "nvvm.convert.bf16x2.to.f8x2"(%v2xbf16) <{dstTy = f8E8M0FNU}> : (vector<2xbf16>) -> i16
  return
}

// -----

func.func @f(%v2xf16: vector<2xf16>) {
  // expected-error @+1 {{Only 'f8E4M3FN' and 'f8E5M2' types are supported for conversions from f16x2 to f8x2.}}
  %0 = "nvvm.convert.f16x2.to.f8x2"(%v2xf16) <{dstTy = f8E8M0FNU}> : (vector<2xf16>) -> i16
  return
}

// -----

func.func @f(%f32: f32) {
  // expected-error @+1 {{Only RN, RZ, and RS rounding modes are supported for conversions from f32x2 to bf16x2.}}
  %0 = "nvvm.convert.f32x2.to.bf16x2"(%f32, %f32) : (f32, f32) -> vector<2xbf16>
  return
}

// -----

func.func @f(%f32: f32, %i32: i32) {
  // expected-error @+1 {{random_bits not supported for RN and RZ rounding modes.}}
  %0 = "nvvm.convert.f32x2.to.bf16x2"(%f32, %f32, %i32) <{rnd = #nvvm.fp_rnd_mode<rz>}> : (f32, f32, i32) -> vector<2xbf16>
  return
}

// -----

func.func @f(%f32: f32) {
  // expected-error @+1 {{random_bits is required for RS rounding mode.}}
  %0 = "nvvm.convert.f32x2.to.bf16x2"(%f32, %f32) <{rnd = #nvvm.fp_rnd_mode<rs>, relu = false}> : (f32, f32) -> vector<2xbf16>
  return
}

// -----

func.func @f(%f32: f32) {
  // expected-error @+1 {{Only RN, RZ, and RS rounding modes are supported for conversions from f32x2 to f16x2.}}
  %0 = "nvvm.convert.f32x2.to.f16x2"(%f32, %f32) : (f32, f32) -> vector<2xf16>
  return
}

// -----

func.func @f(%f32: f32, %i32: i32) {
  // expected-error @+1 {{random_bits not supported for RN and RZ rounding modes.}}
  %0 = "nvvm.convert.f32x2.to.f16x2"(%f32, %f32, %i32) <{rnd = #nvvm.fp_rnd_mode<rn>}> : (f32, f32, i32) -> vector<2xf16>
  return
}

// -----

func.func @f(%f32: f32) {
  // expected-error @+1 {{random_bits is required for RS rounding mode.}}
  %0 = "nvvm.convert.f32x2.to.f16x2"(%f32, %f32) <{rnd = #nvvm.fp_rnd_mode<rs>}> : (f32, f32) -> vector<2xf16>
  return
}

// -----

func.func @f(%f32: f32) {
  // expected-error @+1 {{Only 'f4E2M1FN' type is supported for conversions from f32x2 to f4x2.}}
  %0 = "nvvm.convert.f32x2.to.f4x2"(%f32, %f32) <{dstTy = f8E5M2}> : (f32, f32) -> i8
  return
}

// -----

func.func @f(%f32: f32) {
  // expected-error @+1 {{Only 'f6E2M3FN' and 'f6E3M2FN' types are supported for conversions from f32x2 to f6x2.}}
  %0 = "nvvm.convert.f32x2.to.f6x2"(%f32, %f32) <{dstTy = f16}> : (f32, f32) -> vector<2xi8>
  return
}

// -----

func.func @f(%f32: f32) {
  // expected-error @+1 {{Only 'f8E4M3FN', 'f8E5M2', and 'f8E8M0FNU' types are supported for conversions from f32x2 to f8x2}}
  %0 = "nvvm.convert.f32x2.to.f8x2"(%f32, %f32) <{dstTy = f6E3M2FN}> : (f32, f32) -> i16
  return
}

// -----

func.func @f(%f32: f32) {
  // expected-error @+1 {{Only RN rounding mode is supported for conversions from f32x2 to 'f8E4M3FN' and 'f8E5M2' types}}
  %0 = "nvvm.convert.f32x2.to.f8x2"(%f32, %f32) <{dstTy = f8E5M2}> : (f32, f32) -> vector<2xi8>
  return
}

// -----

func.func @f(%f32: f32) {
  // expected-error @+1 {{Only SATFINITE saturation mode is supported for conversions from f32x2 to 'f8E4M3FN' and 'f8E5M2' types}}
  %0 = "nvvm.convert.f32x2.to.f8x2"(%f32, %f32) <{rnd = #nvvm.fp_rnd_mode<rn>, sat = #nvvm.sat_mode<none>, dstTy = f8E5M2}> : (f32, f32) -> i16
  return
}

// -----

func.func @f(%f32: f32) {
  // expected-error @+1 {{Only RZ and RP rounding modes are supported for conversions from f32x2 to 'f8E8M0FNU' type}}
  %0 = "nvvm.convert.f32x2.to.f8x2"(%f32, %f32) <{rnd = #nvvm.fp_rnd_mode<rs>, dstTy = f8E8M0FNU}> : (f32, f32) -> i16
  return
}

// -----

func.func @f(%f32: f32) {
  // expected-error @+1 {{relu not supported for conversions to 'f8E8M0FNU' type}}
  %0 = "nvvm.convert.f32x2.to.f8x2"(%f32, %f32) <{rnd = #nvvm.fp_rnd_mode<rz>, relu = true, dstTy = f8E8M0FNU}> : (f32, f32) -> vector<2xi8>
  return
}

// -----

func.func @f(%v4xf32: vector<4xf32>, %i32: i32) {
  // expected-error @+1 {{Only 'f4E2M1FN' type is supported for conversions from f32x4 to f4x4.}}
  %0 = "nvvm.convert.f32x4.to.f4x4"(%v4xf32, %i32) <{dstTy = f8E5M2}> : (vector<4xf32>, i32) -> i16
  return
}

// -----

func.func @f(%v4xf32: vector<4xf32>, %i32: i32) {
  // expected-error @+1 {{Only 'f6E2M3FN' and 'f6E3M2FN' types are supported for conversions from f32x4 to f6x4.}}
  %0 = "nvvm.convert.f32x4.to.f6x4"(%v4xf32, %i32) <{dstTy = f16}> : (vector<4xf32>, i32) -> vector<4xi8>
  return
}

// -----

func.func @f(%v4xf32: vector<4xf32>, %i32: i32) {
  // expected-error @+1 {{Only 'f8E4M3FN' and 'f8E5M2' types are supported for conversions from f32x4 to f8x4.}}
  %0 = "nvvm.convert.f32x4.to.f8x4"(%v4xf32, %i32) <{dstTy = f4E2M1FN}> : (vector<4xf32>, i32) -> vector<4xi8>
  return
}

// -----

func.func @f(%i8: i8) {
  // expected-error @+1 {{Only 'f4E2M1FN' type is supported for conversions from f4x2 to f16x2.}}
  %0 = "nvvm.convert.f4x2.to.f16x2"(%i8) <{srcType = f8E5M2}> : (i8) -> vector<2xf16>
  return
}

// -----

func.func @f(%v2xi8: vector<2xi8>) {
  // expected-error @+1 {{Only 'f6E2M3FN' and 'f6E3M2FN' types are supported for conversions from f6x2 to f16x2.}}
  %0 = "nvvm.convert.f6x2.to.f16x2"(%v2xi8) <{srcType = f16}> : (vector<2xi8>) -> vector<2xf16>
  return
}

// -----

func.func @f(%v2xi8: vector<2xi8>) {
  // expected-error @+1 {{Only 'f8E8M0FNU' type is supported for conversions from f8x2 to bf16x2.}}
  %0 = "nvvm.convert.f8x2.to.bf16x2"(%v2xi8) <{srcType = f16}> : (vector<2xi8>) -> vector<2xbf16>
  return
}

// -----

func.func @f(%v2xi8: vector<2xi8>) {
  // expected-error @+1 {{Only 'f8E4M3FN' and 'f8E5M2' types are supported for conversions from f8x2 to f16x2.}}
  %0 = "nvvm.convert.f8x2.to.f16x2"(%v2xi8) <{srcType = f16}> : (vector<2xi8>) -> vector<2xf16>
  return
}

// -----

func.func @f(%f32: f32) {
  // expected-error @+1 {{Only {rn,rz,rna} rounding modes supported for ConvertFloatToTF32Op.}}
  %0 = "nvvm.convert.float.to.tf32"(%f32) : (f32) -> i32
  return
}

// -----

func.func @f(%f32: f32) {
  // expected-error @+1 {{Relu not supported with rna rounding mode.}}
  %0 = "nvvm.convert.float.to.tf32"(%f32) <{rnd = #nvvm.fp_rnd_mode<rna>, relu = true}> : (f32) -> i32
  return
}
