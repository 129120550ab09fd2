// flags: --llvm=23

func.func @f(%bf16x2: vector<2xbf16>) {
  // expected-error @+1 {{Only RN rounding mode is supported for conversions from bf16x2 to 'f8E4M3FN' and 'f8E5M2' types}}
  %0 = nvvm.convert.bf16x2.to.f8x2 %bf16x2 {rnd = #nvvm.fp_rnd_mode<rz>, sat = #nvvm.sat_mode<satfinite>} : vector<2xbf16> -> i16 (f8E4M3FN)
  return
}

// -----

func.func @f(%bf16x2: vector<2xbf16>) {
  // expected-error @+1 {{Only SATFINITE saturation mode is supported for conversions from bf16x2 to 'f8E4M3FN' and 'f8E5M2' types}}
  %0 = nvvm.convert.bf16x2.to.f8x2 %bf16x2 {rnd = #nvvm.fp_rnd_mode<rn>} : vector<2xbf16> -> i16 (f8E5M2)
  return
}

// -----

func.func @f(%bf16x2: vector<2xbf16>) {
  // expected-error @+1 {{Only RZ and RP rounding modes are supported for conversions from bf16x2 to 'f8E8M0FNU' type}}
  %0 = nvvm.convert.bf16x2.to.f8x2 %bf16x2 {rnd = #nvvm.fp_rnd_mode<rn>} : vector<2xbf16> -> i16 (f8E8M0FNU)
  return
}

// -----

func.func @f(%bf16x2: vector<2xbf16>) {
  // expected-error @+1 {{relu not supported for conversions to 'f8E8M0FNU' type}}
  %0 = nvvm.convert.bf16x2.to.f8x2 %bf16x2 {rnd = #nvvm.fp_rnd_mode<rz>, relu = true} : vector<2xbf16> -> i16 (f8E8M0FNU)
  return
}

// -----

func.func @f(%bf16x2: vector<2xbf16>) {
  // expected-error @+1 {{type attribute of f8E8M0FNU type or f8E4M3FN type or f8E5M2 type}}
  %0 = nvvm.convert.bf16x2.to.f8x2 %bf16x2 {rnd = #nvvm.fp_rnd_mode<rn>} : vector<2xbf16> -> i16 (f16)
  return
}

// -----

func.func @f(%f16x2: vector<2xf16>) {
  // expected-error @+1 {{type attribute of f4E2M1FN type}}
  %0 = nvvm.convert.f16x2.to.f4x2 %f16x2 : vector<2xf16> -> i8 (f6E2M3FN)
  return
}

// -----

func.func @f(%bf16x2: vector<2xbf16>) {
  // expected-error @+1 {{type attribute of f6E2M3FN type or f6E3M2FN type}}
  %0 = nvvm.convert.bf16x2.to.f6x2 %bf16x2 : vector<2xbf16> -> i16 (f4E2M1FN)
  return
}

// -----

func.func @f(%i8x2: vector<2xi8>) {
  // expected-error @+1 {{Only NONE saturation mode is supported for conversions from 'f8E8M0FNU' type}}
  %0 = nvvm.convert.f8x2.to.bf16x2 %i8x2 {sat = #nvvm.sat_mode<satfinite>} : vector<2xi8> (f8E8M0FNU) -> vector<2xbf16>
  return
}

// -----

func.func @f(%i16: i16, %i8x2: vector<2xi8>) {
  // expected-error @+1 {{scaleFactor not supported for conversions from 'f8E8M0FNU' type}}
  %0 = nvvm.convert.f8x2.to.bf16x2 %i8x2, %i16 : vector<2xi8> (f8E8M0FNU) -> vector<2xbf16>
  return
}

// -----

func.func @f(%i8x2: vector<2xi8>) {
  // expected-error @+1 {{relu not supported for conversions from 'f8E8M0FNU' type}}
  %0 = nvvm.convert.f8x2.to.bf16x2 %i8x2 {relu = true} : vector<2xi8> (f8E8M0FNU) -> vector<2xbf16>
  return
}

// -----

func.func @f(%i8x2: vector<2xi8>) {
  // expected-error @+1 {{whose value is one of {none, satfinite}}
  %0 = nvvm.convert.f6x2.to.bf16x2 %i8x2 {sat = #nvvm.sat_mode<sat>} : vector<2xi8> (f6E2M3FN) -> vector<2xbf16>
  return
}

// -----

func.func @f(%i8x2: vector<2xi8>) {
  // expected-error @+1 {{type attribute of f8E4M3FN type or f8E5M2 type}}
  %0 = nvvm.convert.f8x2.to.f16x2 %i8x2 : vector<2xi8> (f8E8M0FNU) -> vector<2xf16>
  return
}

// -----

func.func @f(%i8x2: vector<2xi8>) {
  // expected-error @+1 {{type attribute of f6E2M3FN type or f6E3M2FN type}}
  %0 = nvvm.convert.f6x2.to.f16x2 %i8x2 : vector<2xi8> (f8E5M2) -> vector<2xf16>
  return
}

// -----

func.func @f(%i8: i8) {
  // expected-error @+1 {{type attribute of f4E2M1FN type}}
  %0 = nvvm.convert.f4x2.to.f16x2 %i8 : i8 (f8E5M2) -> vector<2xf16>
  return
}
