// flags: --llvm=23

func.func @mfma(%f32: f32, %f64: f64, %i32: i32, %i64: i64, %v16xf32: vector<16xf32>, %v16xi32: vector<16xi32>, %v2xf32: vector<2xf32>, %v2xi16: vector<2xi16>, %v32xf32: vector<32xf32>, %v32xi32: vector<32xi32>, %v4xf16: vector<4xf16>, %v4xf32: vector<4xf32>, %v4xf64: vector<4xf64>, %v4xi16: vector<4xi16>, %v4xi32: vector<4xi32>, %v8xbf16: vector<8xbf16>, %v8xf16: vector<8xf16>, %v8xf32: vector<8xf32>, %v8xi32: vector<8xi32>) {
  %0 = rocdl.mfma.f32.16x16x16bf16.1k %v4xi16, %v4xi16, %v4xf32, 2, 0, bcast_first_32 : (vector<4xi16>, vector<4xi16>, vector<4xf32>) -> vector<4xf32>
  %1 = rocdl.mfma.f32.16x16x16f16 %v4xf16, %v4xf16, %v4xf32, 1, 2, bcast_second_32 : (vector<4xf16>, vector<4xf16>, vector<4xf32>) -> vector<4xf32>
  %2 = rocdl.mfma.f32.16x16x1f32 %f32, %f32, %v16xf32, 0, 1, rotate_16_right : (f32, f32, vector<16xf32>) -> vector<16xf32>
  %3 = rocdl.mfma.f32.16x16x2bf16 %v2xi16, %v2xi16, %v16xf32, 2, 0, bcast_first_16 : (vector<2xi16>, vector<2xi16>, vector<16xf32>) -> vector<16xf32>
  %4 = rocdl.mfma.f32.16x16x32.bf16 %v8xbf16, %v8xbf16, %v4xf32, 1, 2, bcast_second_16 : (vector<8xbf16>, vector<8xbf16>, vector<4xf32>) -> vector<4xf32>
  %5 = rocdl.mfma.f32.16x16x32.bf8.bf8 %i64, %i64, %v4xf32, 0, 1, bcast_third_16 : (i64, i64, vector<4xf32>) -> vector<4xf32>
  %6 = rocdl.mfma.f32.16x16x32.bf8.fp8 %i64, %i64, %v4xf32, 2, 0, bcast_fourth_16 : (i64, i64, vector<4xf32>) -> vector<4xf32>
  %7 = rocdl.mfma.f32.16x16x32.f16 %v8xf16, %v8xf16, %v4xf32, 1, 2, none : (vector<8xf16>, vector<8xf16>, vector<4xf32>) -> vector<4xf32>
  %8 = rocdl.mfma.f32.16x16x32.fp8.bf8 %i64, %i64, %v4xf32, 0, 1, bcast_first_32 : (i64, i64, vector<4xf32>) -> vector<4xf32>
  %9 = rocdl.mfma.f32.16x16x32.fp8.fp8 %i64, %i64, %v4xf32, 2, 0, bcast_second_32 : (i64, i64, vector<4xf32>) -> vector<4xf32>
  %10 = rocdl.mfma.f32.16x16x4bf16.1k %v4xi16, %v4xi16, %v16xf32, 1, 2, rotate_16_right : (vector<4xi16>, vector<4xi16>, vector<16xf32>) -> vector<16xf32>
  %11 = rocdl.mfma.f32.16x16x4f16 %v4xf16, %v4xf16, %v16xf32, 0, 1, bcast_first_16 : (vector<4xf16>, vector<4xf16>, vector<16xf32>) -> vector<16xf32>
  %12 = rocdl.mfma.f32.16x16x4f32 %f32, %f32, %v4xf32, 2, 0, bcast_second_16 : (f32, f32, vector<4xf32>) -> vector<4xf32>
  %13 = rocdl.mfma.f32.16x16x8.xf32 %v2xf32, %v2xf32, %v4xf32, 1, 2, bcast_third_16 : (vector<2xf32>, vector<2xf32>, vector<4xf32>) -> vector<4xf32>
  %14 = rocdl.mfma.f32.16x16x8bf16 %v2xi16, %v2xi16, %v4xf32, 0, 1, bcast_fourth_16 : (vector<2xi16>, vector<2xi16>, vector<4xf32>) -> vector<4xf32>
  %15 = rocdl.mfma.f32.32x32x16.bf16 %v8xbf16, %v8xbf16, %v16xf32, 2, 0, none : (vector<8xbf16>, vector<8xbf16>, vector<16xf32>) -> vector<16xf32>
  %16 = rocdl.mfma.f32.32x32x16.bf8.bf8 %i64, %i64, %v16xf32, 1, 2, bcast_first_32 : (i64, i64, vector<16xf32>) -> vector<16xf32>
  %17 = rocdl.mfma.f32.32x32x16.bf8.fp8 %i64, %i64, %v16xf32, 0, 1, bcast_second_32 : (i64, i64, vector<16xf32>) -> vector<16xf32>
  %18 = rocdl.mfma.f32.32x32x16.f16 %v8xf16, %v8xf16, %v16xf32, 2, 0, rotate_16_right : (vector<8xf16>, vector<8xf16>, vector<16xf32>) -> vector<16xf32>
  %19 = rocdl.mfma.f32.32x32x16.fp8.bf8 %i64, %i64, %v16xf32, 1, 2, bcast_first_16 : (i64, i64, vector<16xf32>) -> vector<16xf32>
  %20 = rocdl.mfma.f32.32x32x16.fp8.fp8 %i64, %i64, %v16xf32, 0, 1, bcast_second_16 : (i64, i64, vector<16xf32>) -> vector<16xf32>
  %21 = rocdl.mfma.f32.32x32x1f32 %f32, %f32, %v32xf32, 2, 0, bcast_third_16 : (f32, f32, vector<32xf32>) -> vector<32xf32>
  %22 = rocdl.mfma.f32.32x32x2bf16 %v2xi16, %v2xi16, %v32xf32, 1, 2, bcast_fourth_16 : (vector<2xi16>, vector<2xi16>, vector<32xf32>) -> vector<32xf32>
  %23 = rocdl.mfma.f32.32x32x2f32 %f32, %f32, %v16xf32, 0, 1, none : (f32, f32, vector<16xf32>) -> vector<16xf32>
  %24 = rocdl.mfma.f32.32x32x4.xf32 %v2xf32, %v2xf32, %v16xf32, 2, 0, bcast_first_32 : (vector<2xf32>, vector<2xf32>, vector<16xf32>) -> vector<16xf32>
  %25 = rocdl.mfma.f32.32x32x4bf16 %v2xi16, %v2xi16, %v16xf32, 1, 2, bcast_second_32 : (vector<2xi16>, vector<2xi16>, vector<16xf32>) -> vector<16xf32>
  %26 = rocdl.mfma.f32.32x32x4bf16.1k %v4xi16, %v4xi16, %v32xf32, 0, 1, rotate_16_right : (vector<4xi16>, vector<4xi16>, vector<32xf32>) -> vector<32xf32>
  %27 = rocdl.mfma.f32.32x32x4f16 %v4xf16, %v4xf16, %v32xf32, 2, 0, bcast_first_16 : (vector<4xf16>, vector<4xf16>, vector<32xf32>) -> vector<32xf32>
  %28 = rocdl.mfma.f32.32x32x8bf16.1k %v4xi16, %v4xi16, %v16xf32, 1, 2, bcast_second_16 : (vector<4xi16>, vector<4xi16>, vector<16xf32>) -> vector<16xf32>
  %29 = rocdl.mfma.f32.32x32x8f16 %v4xf16, %v4xf16, %v16xf32, 0, 1, bcast_third_16 : (vector<4xf16>, vector<4xf16>, vector<16xf32>) -> vector<16xf32>
  %30 = rocdl.mfma.f32.4x4x1f32 %f32, %f32, %v4xf32, 2, 0, bcast_fourth_16 : (f32, f32, vector<4xf32>) -> vector<4xf32>
  %31 = rocdl.mfma.f32.4x4x2bf16 %v2xi16, %v2xi16, %v4xf32, 1, 2, none : (vector<2xi16>, vector<2xi16>, vector<4xf32>) -> vector<4xf32>
  %32 = rocdl.mfma.f32.4x4x4bf16.1k %v4xi16, %v4xi16, %v4xf32, 0, 1, bcast_first_32 : (vector<4xi16>, vector<4xi16>, vector<4xf32>) -> vector<4xf32>
  %33 = rocdl.mfma.f32.4x4x4f16 %v4xf16, %v4xf16, %v4xf32, 2, 0, bcast_second_32 : (vector<4xf16>, vector<4xf16>, vector<4xf32>) -> vector<4xf32>
  %34 = rocdl.mfma.f64.16x16x4f64 %f64, %f64, %v4xf64, 1, 2, neg_a : (f64, f64, vector<4xf64>) -> vector<4xf64>
  %35 = rocdl.mfma.f64.4x4x4f64 %f64, %f64, %f64, 0, 1, neg_b : (f64, f64, f64) -> f64
  %36 = rocdl.mfma.i32.16x16x16i8 %i32, %i32, %v4xi32, 2, 0, rotate_16_right : (i32, i32, vector<4xi32>) -> vector<4xi32>
  %37 = rocdl.mfma.i32.16x16x32.i8 %i64, %i64, %v4xi32, 1, 2, bcast_first_16 : (i64, i64, vector<4xi32>) -> vector<4xi32>
  %38 = rocdl.mfma.i32.16x16x4i8 %i32, %i32, %v16xi32, 0, 1, bcast_second_16 : (i32, i32, vector<16xi32>) -> vector<16xi32>
  %39 = rocdl.mfma.i32.16x16x64.i8 %v4xi32, %v4xi32, %v4xi32, 2, 0, bcast_third_16 : (vector<4xi32>, vector<4xi32>, vector<4xi32>) -> vector<4xi32>
  %40 = rocdl.mfma.i32.32x32x16.i8 %i64, %i64, %v16xi32, 1, 2, bcast_fourth_16 : (i64, i64, vector<16xi32>) -> vector<16xi32>
  %41 = rocdl.mfma.i32.32x32x32.i8 %v4xi32, %v4xi32, %v16xi32, 0, 1, none : (vector<4xi32>, vector<4xi32>, vector<16xi32>) -> vector<16xi32>
  %42 = rocdl.mfma.i32.32x32x4i8 %i32, %i32, %v32xi32, 2, 0, bcast_first_32 : (i32, i32, vector<32xi32>) -> vector<32xi32>
  %43 = rocdl.mfma.i32.32x32x8i8 %i32, %i32, %v16xi32, 1, 2, bcast_second_32 : (i32, i32, vector<16xi32>) -> vector<16xi32>
  %44 = rocdl.mfma.i32.4x4x4i8 %i32, %i32, %v4xi32, 0, 1, rotate_16_right : (i32, i32, vector<4xi32>) -> vector<4xi32>
  %45 = rocdl.mfma.scale.f32.16x16x128.f8f6f4 %v8xi32, %v8xi32, %v8xf32, fp8_e5m2, fp6_e2m3, 2, %i32, 0, %i32 : (vector<8xi32>, vector<8xi32>, vector<8xf32>, i32, i32) -> vector<8xf32>
  %46 = rocdl.mfma.scale.f32.32x32x64.f8f6f4 %v8xi32, %v8xi32, %v8xf32, fp6_e3m2, fp4_e2m1, 1, %i32, 2, %i32 : (vector<8xi32>, vector<8xi32>, vector<8xf32>, i32, i32) -> vector<8xf32>
  return
}

// -----

func.func @smfmac(%i32: i32, %v16xbf16: vector<16xbf16>, %v16xf16: vector<16xf16>, %v16xf32: vector<16xf32>, %v16xi32: vector<16xi32>, %v2xi32: vector<2xi32>, %v4xf16: vector<4xf16>, %v4xf32: vector<4xf32>, %v4xi16: vector<4xi16>, %v4xi32: vector<4xi32>, %v8xbf16: vector<8xbf16>, %v8xf16: vector<8xf16>, %v8xi16: vector<8xi16>, %v8xi32: vector<8xi32>) {
  %0 = rocdl.smfmac.f32.16x16x128.bf8.bf8 %v4xi32, %v8xi32, %v4xf32, %i32, 2, 0 : (vector<4xi32>, vector<8xi32>, vector<4xf32>, i32) -> vector<4xf32>
  %1 = rocdl.smfmac.f32.16x16x128.bf8.fp8 %v4xi32, %v8xi32, %v4xf32, %i32, 1, 2 : (vector<4xi32>, vector<8xi32>, vector<4xf32>, i32) -> vector<4xf32>
  %2 = rocdl.smfmac.f32.16x16x128.fp8.bf8 %v4xi32, %v8xi32, %v4xf32, %i32, 0, 1 : (vector<4xi32>, vector<8xi32>, vector<4xf32>, i32) -> vector<4xf32>
  %3 = rocdl.smfmac.f32.16x16x128.fp8.fp8 %v4xi32, %v8xi32, %v4xf32, %i32, 2, 0 : (vector<4xi32>, vector<8xi32>, vector<4xf32>, i32) -> vector<4xf32>
  %4 = rocdl.smfmac.f32.16x16x32.bf16 %v4xi16, %v8xi16, %v4xf32, %i32, 1, 2 : (vector<4xi16>, vector<8xi16>, vector<4xf32>, i32) -> vector<4xf32>
  %5 = rocdl.smfmac.f32.16x16x32.f16 %v4xf16, %v8xf16, %v4xf32, %i32, 0, 1 : (vector<4xf16>, vector<8xf16>, vector<4xf32>, i32) -> vector<4xf32>
  %6 = rocdl.smfmac.f32.16x16x64.bf16 %v8xbf16, %v16xbf16, %v4xf32, %i32, 2, 0 : (vector<8xbf16>, vector<16xbf16>, vector<4xf32>, i32) -> vector<4xf32>
  %7 = rocdl.smfmac.f32.16x16x64.bf8.bf8 %v2xi32, %v4xi32, %v4xf32, %i32, 1, 2 : (vector<2xi32>, vector<4xi32>, vector<4xf32>, i32) -> vector<4xf32>
  %8 = rocdl.smfmac.f32.16x16x64.bf8.fp8 %v2xi32, %v4xi32, %v4xf32, %i32, 0, 1 : (vector<2xi32>, vector<4xi32>, vector<4xf32>, i32) -> vector<4xf32>
  %9 = rocdl.smfmac.f32.16x16x64.f16 %v8xf16, %v16xf16, %v4xf32, %i32, 2, 0 : (vector<8xf16>, vector<16xf16>, vector<4xf32>, i32) -> vector<4xf32>
  %10 = rocdl.smfmac.f32.16x16x64.fp8.bf8 %v2xi32, %v4xi32, %v4xf32, %i32, 1, 2 : (vector<2xi32>, vector<4xi32>, vector<4xf32>, i32) -> vector<4xf32>
  %11 = rocdl.smfmac.f32.16x16x64.fp8.fp8 %v2xi32, %v4xi32, %v4xf32, %i32, 0, 1 : (vector<2xi32>, vector<4xi32>, vector<4xf32>, i32) -> vector<4xf32>
  %12 = rocdl.smfmac.f32.32x32x16.bf16 %v4xi16, %v8xi16, %v16xf32, %i32, 2, 0 : (vector<4xi16>, vector<8xi16>, vector<16xf32>, i32) -> vector<16xf32>
  %13 = rocdl.smfmac.f32.32x32x16.f16 %v4xf16, %v8xf16, %v16xf32, %i32, 1, 2 : (vector<4xf16>, vector<8xf16>, vector<16xf32>, i32) -> vector<16xf32>
  %14 = rocdl.smfmac.f32.32x32x32.bf16 %v8xbf16, %v16xbf16, %v16xf32, %i32, 0, 1 : (vector<8xbf16>, vector<16xbf16>, vector<16xf32>, i32) -> vector<16xf32>
  %15 = rocdl.smfmac.f32.32x32x32.bf8.bf8 %v2xi32, %v4xi32, %v16xf32, %i32, 2, 0 : (vector<2xi32>, vector<4xi32>, vector<16xf32>, i32) -> vector<16xf32>
  %16 = rocdl.smfmac.f32.32x32x32.bf8.fp8 %v2xi32, %v4xi32, %v16xf32, %i32, 1, 2 : (vector<2xi32>, vector<4xi32>, vector<16xf32>, i32) -> vector<16xf32>
  %17 = rocdl.smfmac.f32.32x32x32.f16 %v8xf16, %v16xf16, %v16xf32, %i32, 0, 1 : (vector<8xf16>, vector<16xf16>, vector<16xf32>, i32) -> vector<16xf32>
  %18 = rocdl.smfmac.f32.32x32x32.fp8.bf8 %v2xi32, %v4xi32, %v16xf32, %i32, 2, 0 : (vector<2xi32>, vector<4xi32>, vector<16xf32>, i32) -> vector<16xf32>
  %19 = rocdl.smfmac.f32.32x32x32.fp8.fp8 %v2xi32, %v4xi32, %v16xf32, %i32, 1, 2 : (vector<2xi32>, vector<4xi32>, vector<16xf32>, i32) -> vector<16xf32>
  %20 = rocdl.smfmac.f32.32x32x64.bf8.bf8 %v4xi32, %v8xi32, %v16xf32, %i32, 0, 1 : (vector<4xi32>, vector<8xi32>, vector<16xf32>, i32) -> vector<16xf32>
  %21 = rocdl.smfmac.f32.32x32x64.bf8.fp8 %v4xi32, %v8xi32, %v16xf32, %i32, 2, 0 : (vector<4xi32>, vector<8xi32>, vector<16xf32>, i32) -> vector<16xf32>
  %22 = rocdl.smfmac.f32.32x32x64.fp8.bf8 %v4xi32, %v8xi32, %v16xf32, %i32, 1, 2 : (vector<4xi32>, vector<8xi32>, vector<16xf32>, i32) -> vector<16xf32>
  %23 = rocdl.smfmac.f32.32x32x64.fp8.fp8 %v4xi32, %v8xi32, %v16xf32, %i32, 0, 1 : (vector<4xi32>, vector<8xi32>, vector<16xf32>, i32) -> vector<16xf32>
  %24 = rocdl.smfmac.i32.16x16x128.i8 %v4xi32, %v8xi32, %v4xi32, %i32, 2, 0 : (vector<4xi32>, vector<8xi32>, vector<4xi32>, i32) -> vector<4xi32>
  %25 = rocdl.smfmac.i32.16x16x64.i8 %v2xi32, %v4xi32, %v4xi32, %i32, 1, 2 : (vector<2xi32>, vector<4xi32>, vector<4xi32>, i32) -> vector<4xi32>
  %26 = rocdl.smfmac.i32.32x32x32.i8 %v2xi32, %v4xi32, %v16xi32, %i32, 0, 1 : (vector<2xi32>, vector<4xi32>, vector<16xi32>, i32) -> vector<16xi32>
  %27 = rocdl.smfmac.i32.32x32x64.i8 %v4xi32, %v8xi32, %v16xi32, %i32, 2, 0 : (vector<4xi32>, vector<8xi32>, vector<16xi32>, i32) -> vector<16xi32>
  return
}

// -----

func.func @wmma(%i32: i32, %i64: i64, %v16xbf16: vector<16xbf16>, %v16xf16: vector<16xf16>, %v8xf32: vector<8xf32>, %v8xi32: vector<8xi32>) {
  %0 = rocdl.wmma.bf16.16x16x32.bf16 %v16xbf16, %v16xbf16, %v16xbf16, modC = neg {reuseA = true} : (vector<16xbf16>, vector<16xbf16>, vector<16xbf16>) -> vector<16xbf16>
  %1 = rocdl.wmma.bf16f32.16x16x32.bf16 %v16xbf16, %v16xbf16, %v8xf32, modC = abs {reuseA = true} : (vector<16xbf16>, vector<16xbf16>, vector<8xf32>) -> vector<16xbf16>
  %2 = rocdl.wmma.f16.16x16x128.bf8_bf8 %v8xi32, %v8xi32, %v16xf16, modC = neg_abs {reuseA = true} : (vector<8xi32>, vector<8xi32>, vector<16xf16>) -> vector<16xf16>
  %3 = rocdl.wmma.f16.16x16x128.bf8_fp8 %v8xi32, %v8xi32, %v16xf16, modC = neg_abs {reuseA = true} : (vector<8xi32>, vector<8xi32>, vector<16xf16>) -> vector<16xf16>
  %4 = rocdl.wmma.f16.16x16x128.fp8_bf8 %v8xi32, %v8xi32, %v16xf16, modC = neg_abs {reuseA = true} : (vector<8xi32>, vector<8xi32>, vector<16xf16>) -> vector<16xf16>
  %5 = rocdl.wmma.f16.16x16x128.fp8_fp8 %v8xi32, %v8xi32, %v16xf16, modC = none {reuseA = true} : (vector<8xi32>, vector<8xi32>, vector<16xf16>) -> vector<16xf16>
  %6 = rocdl.wmma.f16.16x16x32.f16 %v16xf16, %v16xf16, %v16xf16, modC = neg {reuseA = true} : (vector<16xf16>, vector<16xf16>, vector<16xf16>) -> vector<16xf16>
  %7 = rocdl.wmma.f16.16x16x64.bf8_bf8 %v8xi32, %v8xi32, %v16xf16, modC = abs {reuseA = true} : (vector<8xi32>, vector<8xi32>, vector<16xf16>) -> vector<16xf16>
  %8 = rocdl.wmma.f16.16x16x64.bf8_fp8 %v8xi32, %v8xi32, %v16xf16, modC = neg_abs {reuseA = true} : (vector<8xi32>, vector<8xi32>, vector<16xf16>) -> vector<16xf16>
  %9 = rocdl.wmma.f16.16x16x64.fp8_bf8 %v8xi32, %v8xi32, %v16xf16, modC = neg_abs {reuseA = true} : (vector<8xi32>, vector<8xi32>, vector<16xf16>) -> vector<16xf16>
  %10 = rocdl.wmma.f16.16x16x64.fp8_fp8 %v8xi32, %v8xi32, %v16xf16, modC = neg_abs {reuseA = true} : (vector<8xi32>, vector<8xi32>, vector<16xf16>) -> vector<16xf16>
  %11 = rocdl.wmma.f32.16x16x128.bf8_bf8 %v8xi32, %v8xi32, %v8xf32, modC = none {reuseA = true} : (vector<8xi32>, vector<8xi32>, vector<8xf32>) -> vector<8xf32>
  %12 = rocdl.wmma.f32.16x16x128.bf8_fp8 %v8xi32, %v8xi32, %v8xf32, modC = neg {reuseA = true} : (vector<8xi32>, vector<8xi32>, vector<8xf32>) -> vector<8xf32>
  %13 = rocdl.wmma.f32.16x16x128.fp8_bf8 %v8xi32, %v8xi32, %v8xf32, modC = abs {reuseA = true} : (vector<8xi32>, vector<8xi32>, vector<8xf32>) -> vector<8xf32>
  %14 = rocdl.wmma.f32.16x16x128.fp8_fp8 %v8xi32, %v8xi32, %v8xf32, modC = neg_abs {reuseA = true} : (vector<8xi32>, vector<8xi32>, vector<8xf32>) -> vector<8xf32>
  %15 = rocdl.wmma.f32.16x16x32.bf16 %v16xbf16, %v16xbf16, %v8xf32, modC = neg_abs {reuseA = true} : (vector<16xbf16>, vector<16xbf16>, vector<8xf32>) -> vector<8xf32>
  %16 = rocdl.wmma.f32.16x16x32.f16 %v16xf16, %v16xf16, %v8xf32, modC = neg_abs {reuseA = true} : (vector<16xf16>, vector<16xf16>, vector<8xf32>) -> vector<8xf32>
  %17 = rocdl.wmma.f32.16x16x4.f32 %v8xf32, %v8xf32, %v8xf32, modC = none {reuseA = true} : (vector<8xf32>, vector<8xf32>, vector<8xf32>) -> vector<8xf32>
  %18 = rocdl.wmma.f32.16x16x64.bf8_bf8 %v8xi32, %v8xi32, %v8xf32, modC = neg {reuseA = true} : (vector<8xi32>, vector<8xi32>, vector<8xf32>) -> vector<8xf32>
  %19 = rocdl.wmma.f32.16x16x64.bf8_fp8 %v8xi32, %v8xi32, %v8xf32, modC = abs {reuseA = true} : (vector<8xi32>, vector<8xi32>, vector<8xf32>) -> vector<8xf32>
  %20 = rocdl.wmma.f32.16x16x64.fp8_bf8 %v8xi32, %v8xi32, %v8xf32, modC = neg_abs {reuseA = true} : (vector<8xi32>, vector<8xi32>, vector<8xf32>) -> vector<8xf32>
  %21 = rocdl.wmma.f32.16x16x64.fp8_fp8 %v8xi32, %v8xi32, %v8xf32, modC = neg_abs {reuseA = true} : (vector<8xi32>, vector<8xi32>, vector<8xf32>) -> vector<8xf32>
  %22 = rocdl.wmma.scale.f32.16x16x128.f8f6f4 %v8xi32, %v8xi32, %v8xf32, %i32, %i32, fmtA = fp8_e4m3, fmtB = fp8_e5m2, modC = neg_abs, scaleAType = row1, fmtScaleA = e5m3, scaleBType = row0, fmtScaleB = e4m3 {reuseA = true} : (vector<8xi32>, vector<8xi32>, vector<8xf32>, i32, i32) -> vector<8xf32>
  %23 = rocdl.wmma.scale.f32.32x16x128.f4 %v8xi32, %v8xi32, %v8xf32, %i32, %i32, modC = none, scaleAType = row1, fmtScaleA = e8, scaleBType = row0, fmtScaleB = e5m3 {reuseA = true} : (vector<8xi32>, vector<8xi32>, vector<8xf32>, i32, i32) -> vector<8xf32>
  %24 = rocdl.wmma.scale16.f32.16x16x128.f8f6f4 %v8xi32, %v8xi32, %v8xf32, %i64, %i64, fmtA = fp6_e2m3, fmtB = fp6_e3m2, modC = neg, scaleAType = row1, fmtScaleA = e4m3, scaleBType = row0, fmtScaleB = e8 {reuseA = true} : (vector<8xi32>, vector<8xi32>, vector<8xf32>, i64, i64) -> vector<8xf32>
  %25 = rocdl.wmma.scale16.f32.32x16x128.f4 %v8xi32, %v8xi32, %v8xf32, %i64, %i64, modC = abs, scaleAType = row1, fmtScaleA = e5m3, scaleBType = row0, fmtScaleB = e4m3 {reuseA = true} : (vector<8xi32>, vector<8xi32>, vector<8xf32>, i64, i64) -> vector<8xf32>
  return
}

// -----

func.func @swmmac(%i32: i32, %v16xbf16: vector<16xbf16>, %v16xf16: vector<16xf16>, %v8xf32: vector<8xf32>, %v8xi32: vector<8xi32>) {
  %0 = rocdl.swmmac.bf16.16x16x32.bf16 %v8xi32, %v8xi32, %v8xi32, %i32 : (vector<8xi32>, vector<8xi32>, vector<8xi32>, i32) -> vector<8xi32>
  %1 = rocdl.swmmac.bf16.16x16x64.bf16 %v16xbf16, %v16xbf16, %v16xbf16, %i32 {reuseB = true, signB = true} : (vector<16xbf16>, vector<16xbf16>, vector<16xbf16>, i32) -> vector<16xbf16>
  %2 = rocdl.swmmac.bf16f32.16x16x64.bf16 %v16xbf16, %v16xbf16, %v16xbf16, %i32 {reuseB = true, signB = true} : (vector<16xbf16>, vector<16xbf16>, vector<16xbf16>, i32) -> vector<16xbf16>
  %3 = rocdl.swmmac.f16.16x16x128.bf8.bf8 %v8xi32, %v8xi32, %v16xf16, %i32 {reuseB = true} : (vector<8xi32>, vector<8xi32>, vector<16xf16>, i32) -> vector<16xf16>
  %4 = rocdl.swmmac.f16.16x16x128.bf8.fp8 %v8xi32, %v8xi32, %v16xf16, %i32 {reuseB = true} : (vector<8xi32>, vector<8xi32>, vector<16xf16>, i32) -> vector<16xf16>
  %5 = rocdl.swmmac.f16.16x16x128.fp8.bf8 %v8xi32, %v8xi32, %v16xf16, %i32 {reuseB = true} : (vector<8xi32>, vector<8xi32>, vector<16xf16>, i32) -> vector<16xf16>
  %6 = rocdl.swmmac.f16.16x16x128.fp8.fp8 %v8xi32, %v8xi32, %v16xf16, %i32 {reuseB = true} : (vector<8xi32>, vector<8xi32>, vector<16xf16>, i32) -> vector<16xf16>
  %7 = rocdl.swmmac.f16.16x16x32.f16 %v16xf16, %v16xf16, %v16xf16, %i32 : (vector<16xf16>, vector<16xf16>, vector<16xf16>, i32) -> vector<16xf16>
  %8 = rocdl.swmmac.f16.16x16x64.f16 %v16xf16, %v16xf16, %v16xf16, %i32 {reuseB = true, signB = true} : (vector<16xf16>, vector<16xf16>, vector<16xf16>, i32) -> vector<16xf16>
  %9 = rocdl.swmmac.f32.16x16x128.bf8.bf8 %v8xi32, %v8xi32, %v8xf32, %i32 {reuseB = true} : (vector<8xi32>, vector<8xi32>, vector<8xf32>, i32) -> vector<8xf32>
  %10 = rocdl.swmmac.f32.16x16x128.bf8.fp8 %v8xi32, %v8xi32, %v8xf32, %i32 {reuseB = true} : (vector<8xi32>, vector<8xi32>, vector<8xf32>, i32) -> vector<8xf32>
  %11 = rocdl.swmmac.f32.16x16x128.fp8.bf8 %v8xi32, %v8xi32, %v8xf32, %i32 {reuseB = true} : (vector<8xi32>, vector<8xi32>, vector<8xf32>, i32) -> vector<8xf32>
  %12 = rocdl.swmmac.f32.16x16x128.fp8.fp8 %v8xi32, %v8xi32, %v8xf32, %i32 {reuseB = true} : (vector<8xi32>, vector<8xi32>, vector<8xf32>, i32) -> vector<8xf32>
  %13 = rocdl.swmmac.f32.16x16x32.bf16 %v8xi32, %v8xi32, %v8xf32, %i32 : (vector<8xi32>, vector<8xi32>, vector<8xf32>, i32) -> vector<8xf32>
  %14 = rocdl.swmmac.f32.16x16x32.bf8.bf8 %v8xi32, %v8xi32, %v8xf32, %i32 : (vector<8xi32>, vector<8xi32>, vector<8xf32>, i32) -> vector<8xf32>
  %15 = rocdl.swmmac.f32.16x16x32.bf8.fp8 %v8xi32, %v8xi32, %v8xf32, %i32 : (vector<8xi32>, vector<8xi32>, vector<8xf32>, i32) -> vector<8xf32>
  %16 = rocdl.swmmac.f32.16x16x32.f16 %v16xf16, %v16xf16, %v8xf32, %i32 : (vector<16xf16>, vector<16xf16>, vector<8xf32>, i32) -> vector<8xf32>
  %17 = rocdl.swmmac.f32.16x16x32.fp8.bf8 %v8xi32, %v8xi32, %v8xf32, %i32 : (vector<8xi32>, vector<8xi32>, vector<8xf32>, i32) -> vector<8xf32>
  %18 = rocdl.swmmac.f32.16x16x32.fp8.fp8 %v8xi32, %v8xi32, %v8xf32, %i32 : (vector<8xi32>, vector<8xi32>, vector<8xf32>, i32) -> vector<8xf32>
  %19 = rocdl.swmmac.f32.16x16x64.bf16 %v16xbf16, %v16xbf16, %v8xf32, %i32 {reuseB = true, signB = true} : (vector<16xbf16>, vector<16xbf16>, vector<8xf32>, i32) -> vector<8xf32>
  %20 = rocdl.swmmac.f32.16x16x64.f16 %v16xf16, %v16xf16, %v8xf32, %i32 {reuseB = true, signB = true} : (vector<16xf16>, vector<16xf16>, vector<8xf32>, i32) -> vector<8xf32>
  %21 = rocdl.swmmac.i32.16x16x128.iu8 %v8xi32, %v8xi32, %v8xi32, %i32 {reuseB = true, signB = true} : (vector<8xi32>, vector<8xi32>, vector<8xi32>, i32) -> vector<8xi32>
  %22 = rocdl.swmmac.i32.16x16x32.iu4 %v8xi32, %v8xi32, %v8xi32, %i32 {clamp = true, signA = true} : (vector<8xi32>, vector<8xi32>, vector<8xi32>, i32) -> vector<8xi32>
  %23 = rocdl.swmmac.i32.16x16x32.iu8 %v8xi32, %v8xi32, %v8xi32, %i32 {signB = true} : (vector<8xi32>, vector<8xi32>, vector<8xi32>, i32) -> vector<8xi32>
  %24 = rocdl.swmmac.i32.16x16x64.iu4 %v8xi32, %v8xi32, %v8xi32, %i32 {clamp = true, signA = true} : (vector<8xi32>, vector<8xi32>, vector<8xi32>, i32) -> vector<8xi32>
  return
}

// -----

func.func @dot(%bf16: bf16, %f16: f16, %f32: f32, %i32: i32, %v2xbf16: vector<2xbf16>, %v2xf16: vector<2xf16>, %v2xi16: vector<2xi16>) {
  %0 = rocdl.dot4.f32.bf8.bf8 %i32, %i32, %f32 : (i32, i32, f32) -> f32
  %1 = rocdl.dot4.f32.bf8.fp8 %i32, %i32, %f32 : (i32, i32, f32) -> f32
  %2 = rocdl.dot4.f32.fp8.bf8 %i32, %i32, %f32 : (i32, i32, f32) -> f32
  %3 = rocdl.dot4.f32.fp8.fp8 %i32, %i32, %f32 : (i32, i32, f32) -> f32
  %4 = rocdl.fdot2 %v2xf16, %v2xf16, %f32 {clamp = true} : (vector<2xf16>, vector<2xf16>, f32) -> f32
  %5 = rocdl.fdot2.bf16.bf16 %v2xbf16, %v2xbf16, %bf16 : (vector<2xbf16>, vector<2xbf16>, bf16) -> bf16
  %6 = rocdl.fdot2.f16.f16 %v2xf16, %v2xf16, %f16 : (vector<2xf16>, vector<2xf16>, f16) -> f16
  %7 = rocdl.fdot2.f32.bf16 %v2xbf16, %v2xbf16, %f32 : (vector<2xbf16>, vector<2xbf16>, f32) -> f32
  %8 = rocdl.sdot2 %v2xi16, %v2xi16, %i32 {clamp = true} : (vector<2xi16>, vector<2xi16>, i32) -> i32
  %9 = rocdl.sdot4 %i32, %i32, %i32 : (i32, i32, i32) -> i32
  %10 = rocdl.sdot8 %i32, %i32, %i32 {clamp = true} : (i32, i32, i32) -> i32
  %11 = rocdl.sudot4 %i32, %i32, %i32 {signB = true} : (i32, i32, i32) -> i32
  %12 = rocdl.sudot8 %i32, %i32, %i32 {clamp = true, signA = true} : (i32, i32, i32) -> i32
  %13 = rocdl.udot2 %v2xi16, %v2xi16, %i32 : (vector<2xi16>, vector<2xi16>, i32) -> i32
  %14 = rocdl.udot4 %i32, %i32, %i32 {clamp = true} : (i32, i32, i32) -> i32
  %15 = rocdl.udot8 %i32, %i32, %i32 : (i32, i32, i32) -> i32
  return
}
