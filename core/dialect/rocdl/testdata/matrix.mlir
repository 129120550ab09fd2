func.func @wmma(%i32: i32, %v4xi32: vector<4xi32>, %v16xi16: vector<16xi16>, %v128xi16: vector<128xi16>, %v6xi8: vector<6xi8>, %v16xf32: vector<16xf32>, %v3xf32: vector<3xf32>, %v16xi32: vector<16xi32>, %v6xi16: vector<6xi16>, %v3xi16: vector<3xi16>, %v32xf16: vector<32xf16>, %v128xi32: vector<128xi32>, %v32xi32: vector<32xi32>, %f16: f16, %v4xf16: vector<4xf16>, %v8xi8: vector<8xi8>, %v3xi32: vector<3xi32>, %v8xi32: vector<8xi32>, %v6xi32: vector<6xi32>, %i128: i128, %v2xf16: vector<2xf16>, %v3xf16: vector<3xf16>, %v8xi16: vector<8xi16>, %v8xf16: vector<8xf16>, %v4xi8: vector<4xi8>, %v32xi16: vector<32xi16>, %v2xi32: vector<2xi32>, %v128xi8: vector<128xi8>, %v8xf32: vector<8xf32>, %v2xi8: vector<2xi8>, %i8: i8, %v6xf32: vector<6xf32>, %v32xf32: vector<32xf32>, %v4xi16: vector<4xi16>, %i16: i16, %i64: i64, %v2xf32: vector<2xf32>, %v4xf32: vector<4xf32>, %v32xi8: vector<32xi8>) {
  %0 = rocdl.wmma.bf16.16x16x16.bf16 %i32, %v4xi32, %v16xi16 : (i32, vector<4xi32>, vector<16xi16>) -> vector<32xi32>
  %1 = rocdl.wmma.bf16.16x16x16.bf16 %v128xi16, %v6xi8, %v128xi16 : (vector<128xi16>, vector<6xi8>, vector<128xi16>) -> vector<3xi16>
  %14 = rocdl.wmma.f16.16x16x16.f16 %v32xf16, %f16, %v2xf16 : (vector<32xf16>, f16, vector<2xf16>) -> vector<32xf16>
  %15 = rocdl.wmma.f16.16x16x16.f16 %v3xf16, %v2xf16, %v3xf16 : (vector<3xf16>, vector<2xf16>, vector<3xf16>) -> vector<128xf16>
  %34 = rocdl.wmma.f32.16x16x16.bf16 %i16, %i64, %v6xf32 : (i16, i64, vector<6xf32>) -> vector<6xf32>
  %35 = rocdl.wmma.f32.16x16x16.bf16 %i8, %v128xi32, %v2xf32 : (i8, vector<128xi32>, vector<2xf32>) -> f32
  %36 = rocdl.wmma.f32.16x16x16.bf8_bf8 %v2xi32, %i16, %v6xf32 : (vector<2xi32>, i16, vector<6xf32>) -> vector<8xf32>
  %37 = rocdl.wmma.f32.16x16x16.bf8_bf8 %v8xi16, %v32xi16, %v32xf32 : (vector<8xi16>, vector<32xi16>, vector<32xf32>) -> f32
  %38 = rocdl.wmma.f32.16x16x16.bf8_fp8 %v128xi8, %i8, %v6xf32 : (vector<128xi8>, i8, vector<6xf32>) -> vector<8xf32>
  %39 = rocdl.wmma.f32.16x16x16.bf8_fp8 %v128xi8, %v8xi32, %v16xf32 : (vector<128xi8>, vector<8xi32>, vector<16xf32>) -> vector<32xf32>
  %40 = rocdl.wmma.f32.16x16x16.f16 %v4xf16, %f16, %v32xf32 : (vector<4xf16>, f16, vector<32xf32>) -> vector<6xf32>
  %41 = rocdl.wmma.f32.16x16x16.f16 %v2xf16, %v8xf16, %v16xf32 : (vector<2xf16>, vector<8xf16>, vector<16xf32>) -> vector<4xf32>
  %42 = rocdl.wmma.f32.16x16x16.fp8_bf8 %i8, %v3xi16, %v4xf32 : (i8, vector<3xi16>, vector<4xf32>) -> vector<128xf32>
  %43 = rocdl.wmma.f32.16x16x16.fp8_bf8 %v32xi8, %v3xi32, %v3xf32 : (vector<32xi8>, vector<3xi32>, vector<3xf32>) -> vector<4xf32>
  %44 = rocdl.wmma.f32.16x16x16.fp8_fp8 %v4xi32, %v3xi16, %v8xf32 : (vector<4xi32>, vector<3xi16>, vector<8xf32>) -> vector<2xf32>
  %45 = rocdl.wmma.f32.16x16x16.fp8_fp8 %v6xi16, %v2xi32, %v2xf32 : (vector<6xi16>, vector<2xi32>, vector<2xf32>) -> vector<32xf32>
  %60 = rocdl.wmma.i32.16x16x16.iu4 %v8xi32, %v6xi16, %v4xi32 : (vector<8xi32>, vector<6xi16>, vector<4xi32>) -> vector<128xi32>
  %61 = rocdl.wmma.i32.16x16x16.iu4 %v32xi32, %v32xi16, %v4xi8 : (vector<32xi32>, vector<32xi16>, vector<4xi8>) -> vector<16xi32>
  %62 = rocdl.wmma.i32.16x16x16.iu8 %v4xi8, %v3xi32, %i64 : (vector<4xi8>, vector<3xi32>, i64) -> vector<2xi32>
  %63 = rocdl.wmma.i32.16x16x16.iu8 %v2xi8, %v2xi8, %v6xi8 : (vector<2xi8>, vector<2xi8>, vector<6xi8>) -> vector<128xi8>
  %64 = rocdl.wmma.i32.16x16x32.iu4 %v6xi32, %v3xi16, %v8xi8 : (vector<6xi32>, vector<3xi16>, vector<8xi8>) -> vector<2xi8>
  %65 = rocdl.wmma.i32.16x16x32.iu4 %v4xi16, %v6xi8, %i32 {signA = true, signB = true} : (vector<4xi16>, vector<6xi8>, i32) -> vector<3xi32>
  %66 = rocdl.wmma.i32.16x16x64.iu8 %v32xi8, %i128, %v16xi32 : (vector<32xi8>, i128, vector<16xi32>) -> i8
  %67 = rocdl.wmma.i32.16x16x64.iu8 %v3xi16, %v4xi8, %i32 : (vector<3xi16>, vector<4xi8>, i32) -> vector<6xi16>
  return
}

// -----

// These are changed or gone in LLVM 23.

func.func @mfma(%i32: i32, %i64: i64) {
  %0 = rocdl.mfma.f32.16x16x16bf16.1k %i32 : (i32) -> i64
  %1 = rocdl.mfma.f32.16x16x16bf16.1k %i32, %i32, %i32 : (i32, i32, i32) -> i64
  %2 = rocdl.mfma.f32.16x16x16f16 %i64 : (i64) -> i32
  %3 = rocdl.mfma.f32.16x16x16f16 %i32, %i32, %i32 : (i32, i32, i32) -> i32
  %4 = rocdl.mfma.f32.16x16x1f32 %i64 : (i64) -> i64
  %5 = rocdl.mfma.f32.16x16x1f32 %i64, %i64, %i64 : (i64, i64, i64) -> i32
  %6 = rocdl.mfma.f32.16x16x2bf16 %i32 : (i32) -> i32
  %7 = rocdl.mfma.f32.16x16x2bf16 %i64, %i64, %i64 : (i64, i64, i64) -> i32
  %8 = rocdl.mfma.f32.16x16x32.bf16 %i64 : (i64) -> i32
  %9 = rocdl.mfma.f32.16x16x32.bf16 %i32, %i32, %i32 : (i32, i32, i32) -> i64
  %10 = rocdl.mfma.f32.16x16x32.bf8.bf8 %i64 : (i64) -> i64
  %11 = rocdl.mfma.f32.16x16x32.bf8.bf8 %i64, %i64, %i64 : (i64, i64, i64) -> i32
  %12 = rocdl.mfma.f32.16x16x32.bf8.fp8 %i32 : (i32) -> i32
  %13 = rocdl.mfma.f32.16x16x32.bf8.fp8 %i64, %i64, %i64 : (i64, i64, i64) -> i32
  %14 = rocdl.mfma.f32.16x16x32.f16 %i32 : (i32) -> i64
  %15 = rocdl.mfma.f32.16x16x32.f16 %i64, %i64, %i64 : (i64, i64, i64) -> i32
  %16 = rocdl.mfma.f32.16x16x32.fp8.bf8 %i32 : (i32) -> i64
  %17 = rocdl.mfma.f32.16x16x32.fp8.bf8 %i64, %i64, %i64 : (i64, i64, i64) -> i64
  %18 = rocdl.mfma.f32.16x16x32.fp8.fp8 %i64 : (i64) -> i64
  %19 = rocdl.mfma.f32.16x16x32.fp8.fp8 %i32, %i32, %i32 : (i32, i32, i32) -> i32
  %20 = rocdl.mfma.f32.16x16x4bf16.1k %i64 : (i64) -> i32
  %21 = rocdl.mfma.f32.16x16x4bf16.1k %i32, %i32, %i32 : (i32, i32, i32) -> i32
  %22 = rocdl.mfma.f32.16x16x4f16 %i64 : (i64) -> i64
  %23 = rocdl.mfma.f32.16x16x4f16 %i32, %i32, %i32 : (i32, i32, i32) -> i32
  %24 = rocdl.mfma.f32.16x16x4f32 %i32 : (i32) -> i64
  %25 = rocdl.mfma.f32.16x16x4f32 %i32, %i32, %i32 : (i32, i32, i32) -> i64
  %26 = rocdl.mfma.f32.16x16x8.xf32 %i64 : (i64) -> i32
  %27 = rocdl.mfma.f32.16x16x8.xf32 %i32, %i32, %i32 : (i32, i32, i32) -> i32
  %28 = rocdl.mfma.f32.16x16x8bf16 %i32 : (i32) -> i32
  %29 = rocdl.mfma.f32.16x16x8bf16 %i64, %i64, %i64 : (i64, i64, i64) -> i64
  %30 = rocdl.mfma.f32.32x32x16.bf16 %i32 : (i32) -> i64
  %31 = rocdl.mfma.f32.32x32x16.bf16 %i64, %i64, %i64 : (i64, i64, i64) -> i32
  %32 = rocdl.mfma.f32.32x32x16.bf8.bf8 %i32 : (i32) -> i32
  %33 = rocdl.mfma.f32.32x32x16.bf8.bf8 %i32, %i32, %i32 : (i32, i32, i32) -> i32
  %34 = rocdl.mfma.f32.32x32x16.bf8.fp8 %i64 : (i64) -> i64
  %35 = rocdl.mfma.f32.32x32x16.bf8.fp8 %i64, %i64, %i64 : (i64, i64, i64) -> i64
  %36 = rocdl.mfma.f32.32x32x16.f16 %i64 : (i64) -> i32
  %37 = rocdl.mfma.f32.32x32x16.f16 %i64, %i64, %i64 : (i64, i64, i64) -> i32
  %38 = rocdl.mfma.f32.32x32x16.fp8.bf8 %i64 : (i64) -> i64
  %39 = rocdl.mfma.f32.32x32x16.fp8.bf8 %i32, %i32, %i32 : (i32, i32, i32) -> i64
  %40 = rocdl.mfma.f32.32x32x16.fp8.fp8 %i32 : (i32) -> i32
  %41 = rocdl.mfma.f32.32x32x16.fp8.fp8 %i64, %i64, %i64 : (i64, i64, i64) -> i64
  %42 = rocdl.mfma.f32.32x32x1f32 %i64 : (i64) -> i32
  %43 = rocdl.mfma.f32.32x32x1f32 %i32, %i32, %i32 : (i32, i32, i32) -> i64
  %44 = rocdl.mfma.f32.32x32x2bf16 %i64 : (i64) -> i64
  %45 = rocdl.mfma.f32.32x32x2bf16 %i32, %i32, %i32 : (i32, i32, i32) -> i64
  %46 = rocdl.mfma.f32.32x32x2f32 %i64 : (i64) -> i32
  %47 = rocdl.mfma.f32.32x32x2f32 %i64, %i64, %i64 : (i64, i64, i64) -> i64
  %48 = rocdl.mfma.f32.32x32x4.xf32 %i64 : (i64) -> i64
  %49 = rocdl.mfma.f32.32x32x4.xf32 %i32, %i32, %i32 : (i32, i32, i32) -> i64
  %50 = rocdl.mfma.f32.32x32x4bf16 %i32 : (i32) -> i32
  %51 = rocdl.mfma.f32.32x32x4bf16 %i32, %i32, %i32 : (i32, i32, i32) -> i32
  %52 = rocdl.mfma.f32.32x32x4bf16.1k %i32 : (i32) -> i32
  %53 = rocdl.mfma.f32.32x32x4bf16.1k %i32, %i32, %i32 : (i32, i32, i32) -> i64
  %54 = rocdl.mfma.f32.32x32x4f16 %i32 : (i32) -> i32
  %55 = rocdl.mfma.f32.32x32x4f16 %i64, %i64, %i64 : (i64, i64, i64) -> i64
  %56 = rocdl.mfma.f32.32x32x8bf16.1k %i32 : (i32) -> i64
  %57 = rocdl.mfma.f32.32x32x8bf16.1k %i64, %i64, %i64 : (i64, i64, i64) -> i32
  %58 = rocdl.mfma.f32.32x32x8f16 %i64 : (i64) -> i64
  %59 = rocdl.mfma.f32.32x32x8f16 %i64, %i64, %i64 : (i64, i64, i64) -> i64
  %60 = rocdl.mfma.f32.4x4x1f32 %i32 : (i32) -> i64
  %61 = rocdl.mfma.f32.4x4x1f32 %i32, %i32, %i32 : (i32, i32, i32) -> i64
  %62 = rocdl.mfma.f32.4x4x2bf16 %i32 : (i32) -> i64
  %63 = rocdl.mfma.f32.4x4x2bf16 %i64, %i64, %i64 : (i64, i64, i64) -> i32
  %64 = rocdl.mfma.f32.4x4x4bf16.1k %i64 : (i64) -> i64
  %65 = rocdl.mfma.f32.4x4x4bf16.1k %i32, %i32, %i32 : (i32, i32, i32) -> i64
  %66 = rocdl.mfma.f32.4x4x4f16 %i32 : (i32) -> i32
  %67 = rocdl.mfma.f32.4x4x4f16 %i64, %i64, %i64 : (i64, i64, i64) -> i32
  %68 = rocdl.mfma.f64.16x16x4f64 %i64 : (i64) -> i64
  %69 = rocdl.mfma.f64.16x16x4f64 %i64, %i64, %i64 : (i64, i64, i64) -> i32
  %70 = rocdl.mfma.f64.4x4x4f64 %i64 : (i64) -> i64
  %71 = rocdl.mfma.f64.4x4x4f64 %i64, %i64, %i64 : (i64, i64, i64) -> i32
  %72 = rocdl.mfma.i32.16x16x16i8 %i32 : (i32) -> i32
  %73 = rocdl.mfma.i32.16x16x16i8 %i64, %i64, %i64 : (i64, i64, i64) -> i64
  %74 = rocdl.mfma.i32.16x16x32.i8 %i32 : (i32) -> i32
  %75 = rocdl.mfma.i32.16x16x32.i8 %i32, %i32, %i32 : (i32, i32, i32) -> i32
  %76 = rocdl.mfma.i32.16x16x4i8 %i32 : (i32) -> i64
  %77 = rocdl.mfma.i32.16x16x4i8 %i64, %i64, %i64 : (i64, i64, i64) -> i32
  %78 = rocdl.mfma.i32.16x16x64.i8 %i32 : (i32) -> i32
  %79 = rocdl.mfma.i32.16x16x64.i8 %i64, %i64, %i64 : (i64, i64, i64) -> i32
  %80 = rocdl.mfma.i32.32x32x16.i8 %i32 : (i32) -> i32
  %81 = rocdl.mfma.i32.32x32x16.i8 %i32, %i32, %i32 : (i32, i32, i32) -> i64
  %82 = rocdl.mfma.i32.32x32x32.i8 %i32 : (i32) -> i64
  %83 = rocdl.mfma.i32.32x32x32.i8 %i64, %i64, %i64 : (i64, i64, i64) -> i32
  %84 = rocdl.mfma.i32.32x32x4i8 %i32 : (i32) -> i32
  %85 = rocdl.mfma.i32.32x32x4i8 %i64, %i64, %i64 : (i64, i64, i64) -> i32
  %86 = rocdl.mfma.i32.32x32x8i8 %i32 : (i32) -> i64
  %87 = rocdl.mfma.i32.32x32x8i8 %i32, %i32, %i32 : (i32, i32, i32) -> i32
  %88 = rocdl.mfma.i32.4x4x4i8 %i64 : (i64) -> i32
  %89 = rocdl.mfma.i32.4x4x4i8 %i32, %i32, %i32 : (i32, i32, i32) -> i32
  %90 = rocdl.mfma.scale.f32.16x16x128.f8f6f4 %i32 : (i32) -> i64
  %91 = rocdl.mfma.scale.f32.16x16x128.f8f6f4 %i64, %i64, %i64 : (i64, i64, i64) -> i32
  %92 = rocdl.mfma.scale.f32.32x32x64.f8f6f4 %i64 : (i64) -> i32
  %93 = rocdl.mfma.scale.f32.32x32x64.f8f6f4 %i64, %i64, %i64 : (i64, i64, i64) -> i64
  return
}

func.func @smfmac(%i64: i64, %i32: i32) {
  %0 = rocdl.smfmac.f32.16x16x128.bf8.bf8 %i64 : (i64) -> i32
  %1 = rocdl.smfmac.f32.16x16x128.bf8.bf8 %i32, %i32, %i32 : (i32, i32, i32) -> i64
  %2 = rocdl.smfmac.f32.16x16x128.bf8.fp8 %i64 : (i64) -> i32
  %3 = rocdl.smfmac.f32.16x16x128.bf8.fp8 %i64, %i64, %i64 : (i64, i64, i64) -> i64
  %4 = rocdl.smfmac.f32.16x16x128.fp8.bf8 %i32 : (i32) -> i32
  %5 = rocdl.smfmac.f32.16x16x128.fp8.bf8 %i64, %i64, %i64 : (i64, i64, i64) -> i32
  %6 = rocdl.smfmac.f32.16x16x128.fp8.fp8 %i64 : (i64) -> i64
  %7 = rocdl.smfmac.f32.16x16x128.fp8.fp8 %i64, %i64, %i64 : (i64, i64, i64) -> i32
  %8 = rocdl.smfmac.f32.16x16x32.bf16 %i64 : (i64) -> i64
  %9 = rocdl.smfmac.f32.16x16x32.bf16 %i32, %i32, %i32 : (i32, i32, i32) -> i32
  %10 = rocdl.smfmac.f32.16x16x32.f16 %i64 : (i64) -> i64
  %11 = rocdl.smfmac.f32.16x16x32.f16 %i32, %i32, %i32 : (i32, i32, i32) -> i32
  %12 = rocdl.smfmac.f32.16x16x64.bf16 %i32 : (i32) -> i32
  %13 = rocdl.smfmac.f32.16x16x64.bf16 %i32, %i32, %i32 : (i32, i32, i32) -> i64
  %14 = rocdl.smfmac.f32.16x16x64.bf8.bf8 %i64 : (i64) -> i32
  %15 = rocdl.smfmac.f32.16x16x64.bf8.bf8 %i64, %i64, %i64 : (i64, i64, i64) -> i64
  %16 = rocdl.smfmac.f32.16x16x64.bf8.fp8 %i64 : (i64) -> i64
  %17 = rocdl.smfmac.f32.16x16x64.bf8.fp8 %i64, %i64, %i64 : (i64, i64, i64) -> i64
  %18 = rocdl.smfmac.f32.16x16x64.f16 %i32 : (i32) -> i32
  %19 = rocdl.smfmac.f32.16x16x64.f16 %i64, %i64, %i64 : (i64, i64, i64) -> i32
  %20 = rocdl.smfmac.f32.16x16x64.fp8.bf8 %i32 : (i32) -> i32
  %21 = rocdl.smfmac.f32.16x16x64.fp8.bf8 %i64, %i64, %i64 : (i64, i64, i64) -> i32
  %22 = rocdl.smfmac.f32.16x16x64.fp8.fp8 %i32 : (i32) -> i32
  %23 = rocdl.smfmac.f32.16x16x64.fp8.fp8 %i32, %i32, %i32 : (i32, i32, i32) -> i32
  %24 = rocdl.smfmac.f32.32x32x16.bf16 %i32 : (i32) -> i32
  %25 = rocdl.smfmac.f32.32x32x16.bf16 %i64, %i64, %i64 : (i64, i64, i64) -> i64
  %26 = rocdl.smfmac.f32.32x32x16.f16 %i32 : (i32) -> i64
  %27 = rocdl.smfmac.f32.32x32x16.f16 %i64, %i64, %i64 : (i64, i64, i64) -> i64
  %28 = rocdl.smfmac.f32.32x32x32.bf16 %i32 : (i32) -> i32
  %29 = rocdl.smfmac.f32.32x32x32.bf16 %i64, %i64, %i64 : (i64, i64, i64) -> i64
  %30 = rocdl.smfmac.f32.32x32x32.bf8.bf8 %i64 : (i64) -> i64
  %31 = rocdl.smfmac.f32.32x32x32.bf8.bf8 %i64, %i64, %i64 : (i64, i64, i64) -> i64
  %32 = rocdl.smfmac.f32.32x32x32.bf8.fp8 %i64 : (i64) -> i64
  %33 = rocdl.smfmac.f32.32x32x32.bf8.fp8 %i64, %i64, %i64 : (i64, i64, i64) -> i32
  %34 = rocdl.smfmac.f32.32x32x32.f16 %i32 : (i32) -> i32
  %35 = rocdl.smfmac.f32.32x32x32.f16 %i64, %i64, %i64 : (i64, i64, i64) -> i32
  %36 = rocdl.smfmac.f32.32x32x32.fp8.bf8 %i32 : (i32) -> i64
  %37 = rocdl.smfmac.f32.32x32x32.fp8.bf8 %i64, %i64, %i64 : (i64, i64, i64) -> i64
  %38 = rocdl.smfmac.f32.32x32x32.fp8.fp8 %i32 : (i32) -> i64
  %39 = rocdl.smfmac.f32.32x32x32.fp8.fp8 %i32, %i32, %i32 : (i32, i32, i32) -> i32
  %40 = rocdl.smfmac.f32.32x32x64.bf8.bf8 %i32 : (i32) -> i32
  %41 = rocdl.smfmac.f32.32x32x64.bf8.bf8 %i32, %i32, %i32 : (i32, i32, i32) -> i64
  %42 = rocdl.smfmac.f32.32x32x64.bf8.fp8 %i64 : (i64) -> i64
  %43 = rocdl.smfmac.f32.32x32x64.bf8.fp8 %i64, %i64, %i64 : (i64, i64, i64) -> i64
  %44 = rocdl.smfmac.f32.32x32x64.fp8.bf8 %i64 : (i64) -> i32
  %45 = rocdl.smfmac.f32.32x32x64.fp8.bf8 %i32, %i32, %i32 : (i32, i32, i32) -> i64
  %46 = rocdl.smfmac.f32.32x32x64.fp8.fp8 %i32 : (i32) -> i64
  %47 = rocdl.smfmac.f32.32x32x64.fp8.fp8 %i64, %i64, %i64 : (i64, i64, i64) -> i64
  %48 = rocdl.smfmac.i32.16x16x128.i8 %i32 : (i32) -> i64
  %49 = rocdl.smfmac.i32.16x16x128.i8 %i32, %i32, %i32 : (i32, i32, i32) -> i64
  %50 = rocdl.smfmac.i32.16x16x64.i8 %i64 : (i64) -> i32
  %51 = rocdl.smfmac.i32.16x16x64.i8 %i64, %i64, %i64 : (i64, i64, i64) -> i32
  %52 = rocdl.smfmac.i32.32x32x32.i8 %i32 : (i32) -> i64
  %53 = rocdl.smfmac.i32.32x32x32.i8 %i64, %i64, %i64 : (i64, i64, i64) -> i64
  %54 = rocdl.smfmac.i32.32x32x64.i8 %i32 : (i32) -> i32
  %55 = rocdl.smfmac.i32.32x32x64.i8 %i64, %i64, %i64 : (i64, i64, i64) -> i64
  return
}

func.func @wmma(%i32: i32, %v4xi32: vector<4xi32>, %v16xi16: vector<16xi16>, %v128xi16: vector<128xi16>, %v6xi8: vector<6xi8>, %v4xbf16: vector<4xbf16>, %v3xbf16: vector<3xbf16>, %bf16: bf16, %v32xbf16: vector<32xbf16>, %v16xbf16: vector<16xbf16>, %v128xbf16: vector<128xbf16>, %v16xf32: vector<16xf32>, %v2xbf16: vector<2xbf16>, %v3xf32: vector<3xf32>, %v16xi32: vector<16xi32>, %v6xf16: vector<6xf16>, %v6xi16: vector<6xi16>, %v3xi16: vector<3xi16>, %v32xf16: vector<32xf16>, %v128xi32: vector<128xi32>, %v32xi32: vector<32xi32>, %f16: f16, %v16xi8: vector<16xi8>, %v4xf16: vector<4xf16>, %v8xi8: vector<8xi8>, %v3xi32: vector<3xi32>, %v8xi32: vector<8xi32>, %v128xf16: vector<128xf16>, %v6xi32: vector<6xi32>, %i128: i128, %v2xf16: vector<2xf16>, %v3xf16: vector<3xf16>, %v8xi16: vector<8xi16>, %v3xi8: vector<3xi8>, %v16xf16: vector<16xf16>, %v8xf16: vector<8xf16>, %v4xi8: vector<4xi8>, %v32xi16: vector<32xi16>, %v2xi32: vector<2xi32>, %v128xi8: vector<128xi8>, %f32: f32, %v8xf32: vector<8xf32>, %v2xi8: vector<2xi8>, %i8: i8, %v6xf32: vector<6xf32>, %v128xf32: vector<128xf32>, %v32xf32: vector<32xf32>, %i1: i1, %v4xi16: vector<4xi16>, %i16: i16, %i64: i64, %v2xf32: vector<2xf32>, %v4xf32: vector<4xf32>, %v6xbf16: vector<6xbf16>, %v2xi16: vector<2xi16>) {
  %2 = rocdl.wmma.bf16.16x16x32.bf16 %v4xbf16, %v3xbf16, %bf16 : (vector<4xbf16>, vector<3xbf16>, bf16) -> vector<8xbf16>
  %3 = rocdl.wmma.bf16.16x16x32.bf16 %v3xbf16, %v32xbf16, %v16xbf16 {modC = 1 : i16, signA = true, signB = true} : (vector<3xbf16>, vector<32xbf16>, vector<16xbf16>) -> vector<6xbf16>
  %4 = rocdl.wmma.bf16f32.16x16x32.bf16 %v128xbf16, %bf16, %v16xf32 : (vector<128xbf16>, bf16, vector<16xf32>) -> vector<16xbf16>
  %5 = rocdl.wmma.bf16f32.16x16x32.bf16 %v2xbf16, %v16xbf16, %v3xf32 {modC = 3 : i16, signA = true, signB = true} : (vector<2xbf16>, vector<16xbf16>, vector<3xf32>) -> vector<4xbf16>
  %6 = rocdl.wmma.f16.16x16x128.bf8_bf8 %v16xi32, %v16xi32, %v6xf16 : (vector<16xi32>, vector<16xi32>, vector<6xf16>) -> f16
  %7 = rocdl.wmma.f16.16x16x128.bf8_bf8 %v6xi16, %v3xi16, %v32xf16 {modC = 3 : i16} : (vector<6xi16>, vector<3xi16>, vector<32xf16>) -> vector<32xf16>
  %8 = rocdl.wmma.f16.16x16x128.bf8_fp8 %v128xi32, %v32xi32, %f16 : (vector<128xi32>, vector<32xi32>, f16) -> f16
  %9 = rocdl.wmma.f16.16x16x128.bf8_fp8 %v3xi16, %v16xi8, %v4xf16 {modC = 3 : i16, reuseB = true} : (vector<3xi16>, vector<16xi8>, vector<4xf16>) -> f16
  %10 = rocdl.wmma.f16.16x16x128.fp8_bf8 %v8xi8, %v6xi8, %v32xf16 : (vector<8xi8>, vector<6xi8>, vector<32xf16>) -> vector<6xf16>
  %11 = rocdl.wmma.f16.16x16x128.fp8_bf8 %v3xi32, %v8xi32, %v128xf16 {modC = 2 : i16, reuseA = true, reuseB = true} : (vector<3xi32>, vector<8xi32>, vector<128xf16>) -> vector<128xf16>
  %12 = rocdl.wmma.f16.16x16x128.fp8_fp8 %v6xi32, %v8xi8, %v4xf16 : (vector<6xi32>, vector<8xi8>, vector<4xf16>) -> vector<2xf16>
  %13 = rocdl.wmma.f16.16x16x128.fp8_fp8 %v6xi16, %i128, %v128xf16 {modC = 3 : i16, reuseA = true, reuseB = true} : (vector<6xi16>, i128, vector<128xf16>) -> f16
  %16 = rocdl.wmma.f16.16x16x32.f16 %v6xf16, %f16, %v128xf16 : (vector<6xf16>, f16, vector<128xf16>) -> vector<128xf16>
  %17 = rocdl.wmma.f16.16x16x32.f16 %v2xf16, %f16, %v6xf16 {modC = 2 : i16, signB = true} : (vector<2xf16>, f16, vector<6xf16>) -> vector<8xf16>
  %18 = rocdl.wmma.f16.16x16x64.bf8_bf8 %v8xi16, %v3xi16, %v4xf16 : (vector<8xi16>, vector<3xi16>, vector<4xf16>) -> vector<16xf16>
  %19 = rocdl.wmma.f16.16x16x64.bf8_bf8 %v8xi8, %v3xi8, %v32xf16 {modC = 1 : i16} : (vector<8xi8>, vector<3xi8>, vector<32xf16>) -> vector<128xf16>
  %20 = rocdl.wmma.f16.16x16x64.bf8_fp8 %v16xi8, %v8xi8, %v16xf16 : (vector<16xi8>, vector<8xi8>, vector<16xf16>) -> vector<6xf16>
  %21 = rocdl.wmma.f16.16x16x64.bf8_fp8 %v6xi8, %v16xi16, %v8xf16 {modC = 2 : i16} : (vector<6xi8>, vector<16xi16>, vector<8xf16>) -> vector<16xf16>
  %22 = rocdl.wmma.f16.16x16x64.fp8_bf8 %v4xi8, %v32xi16, %v16xf16 : (vector<4xi8>, vector<32xi16>, vector<16xf16>) -> vector<2xf16>
  %23 = rocdl.wmma.f16.16x16x64.fp8_bf8 %v8xi8, %v3xi16, %f16 {modC = 2 : i16, reuseA = true, reuseB = true} : (vector<8xi8>, vector<3xi16>, f16) -> vector<128xf16>
  %24 = rocdl.wmma.f16.16x16x64.fp8_fp8 %v6xi32, %v4xi8, %v3xf16 : (vector<6xi32>, vector<4xi8>, vector<3xf16>) -> vector<128xf16>
  %25 = rocdl.wmma.f16.16x16x64.fp8_fp8 %v128xi32, %v16xi8, %v6xf16 {modC = 2 : i16, reuseA = true, reuseB = true} : (vector<128xi32>, vector<16xi8>, vector<6xf16>) -> vector<4xf16>
  %26 = rocdl.wmma.f32.16x16x128.bf8_bf8 %v2xi32, %v128xi8, %f32 : (vector<2xi32>, vector<128xi8>, f32) -> f32
  %27 = rocdl.wmma.f32.16x16x128.bf8_bf8 %v16xi8, %v32xi32, %v8xf32 {modC = 1 : i16} : (vector<16xi8>, vector<32xi32>, vector<8xf32>) -> vector<8xf32>
  %28 = rocdl.wmma.f32.16x16x128.bf8_fp8 %v2xi8, %i8, %v6xf32 : (vector<2xi8>, i8, vector<6xf32>) -> vector<128xf32>
  %29 = rocdl.wmma.f32.16x16x128.bf8_fp8 %v6xi32, %v16xi8, %v128xf32 {modC = 2 : i16, reuseA = true, reuseB = true} : (vector<6xi32>, vector<16xi8>, vector<128xf32>) -> vector<8xf32>
  %30 = rocdl.wmma.f32.16x16x128.fp8_bf8 %v32xi16, %v4xi32, %v32xf32 : (vector<32xi16>, vector<4xi32>, vector<32xf32>) -> vector<3xf32>
  %31 = rocdl.wmma.f32.16x16x128.fp8_bf8 %i1, %v128xi32, %v128xf32 {modC = 2 : i16, reuseB = true} : (i1, vector<128xi32>, vector<128xf32>) -> vector<2xf32>
  %32 = rocdl.wmma.f32.16x16x128.fp8_fp8 %v4xi16, %v16xi32, %v32xf32 : (vector<4xi16>, vector<16xi32>, vector<32xf32>) -> vector<8xf32>
  %33 = rocdl.wmma.f32.16x16x128.fp8_fp8 %v3xi16, %v4xi8, %v8xf32 {modC = 3 : i16, reuseA = true, reuseB = true} : (vector<3xi16>, vector<4xi8>, vector<8xf32>) -> f32
  %46 = rocdl.wmma.f32.16x16x32.bf16 %v6xbf16, %v32xbf16, %v8xf32 : (vector<6xbf16>, vector<32xbf16>, vector<8xf32>) -> vector<8xf32>
  %47 = rocdl.wmma.f32.16x16x32.bf16 %v6xbf16, %v2xbf16, %v6xf32 {modC = 2 : i16, reuseA = true, signA = true, signB = true} : (vector<6xbf16>, vector<2xbf16>, vector<6xf32>) -> vector<16xf32>
  %48 = rocdl.wmma.f32.16x16x32.f16 %v3xf16, %v8xf16, %v2xf32 : (vector<3xf16>, vector<8xf16>, vector<2xf32>) -> vector<32xf32>
  %49 = rocdl.wmma.f32.16x16x32.f16 %f16, %v16xf16, %v8xf32 {modC = 1 : i16, reuseB = true} : (f16, vector<16xf16>, vector<8xf32>) -> vector<128xf32>
  %50 = rocdl.wmma.f32.16x16x4.f32 %v8xf32, %v8xf32, %v8xf32 : (vector<8xf32>, vector<8xf32>, vector<8xf32>) -> vector<8xf32>
  %51 = rocdl.wmma.f32.16x16x4.f32 %f32, %v4xf32, %v8xf32 {modC = 2 : i16, reuseA = true, reuseB = true, signB = true} : (f32, vector<4xf32>, vector<8xf32>) -> vector<128xf32>
  %52 = rocdl.wmma.f32.16x16x64.bf8_bf8 %v32xi16, %v128xi32, %v2xf32 : (vector<32xi16>, vector<128xi32>, vector<2xf32>) -> vector<32xf32>
  %53 = rocdl.wmma.f32.16x16x64.bf8_bf8 %v128xi8, %i32, %v4xf32 {modC = 3 : i16, reuseA = true} : (vector<128xi8>, i32, vector<4xf32>) -> vector<2xf32>
  %54 = rocdl.wmma.f32.16x16x64.bf8_fp8 %v6xi8, %i32, %f32 : (vector<6xi8>, i32, f32) -> vector<32xf32>
  %55 = rocdl.wmma.f32.16x16x64.bf8_fp8 %v3xi32, %i64, %v128xf32 {modC = 2 : i16, reuseA = true, reuseB = true} : (vector<3xi32>, i64, vector<128xf32>) -> vector<3xf32>
  %56 = rocdl.wmma.f32.16x16x64.fp8_bf8 %v3xi16, %v2xi32, %v128xf32 : (vector<3xi16>, vector<2xi32>, vector<128xf32>) -> vector<32xf32>
  %57 = rocdl.wmma.f32.16x16x64.fp8_bf8 %v16xi8, %i32, %v4xf32 {modC = 2 : i16, reuseA = true, reuseB = true} : (vector<16xi8>, i32, vector<4xf32>) -> vector<6xf32>
  %58 = rocdl.wmma.f32.16x16x64.fp8_fp8 %v2xi32, %i8, %f32 {modC = 1 : i16, reuseA = true} : (vector<2xi32>, i8, f32) -> vector<32xf32>
  %59 = rocdl.wmma.f32.16x16x64.fp8_fp8 %v8xi16, %v16xi16, %v32xf32 : (vector<8xi16>, vector<16xi16>, vector<32xf32>) -> vector<128xf32>
  %68 = rocdl.wmma.scale.f32.16x16x128.f8f6f4 %v6xi16, %v6xi32, %v8xf32, %i32, %i32 : (vector<6xi16>, vector<6xi32>, vector<8xf32>, i32, i32) -> vector<6xf32>
  %69 = rocdl.wmma.scale.f32.16x16x128.f8f6f4 %i1, %v2xi8, %v3xf32, %i32, %i32 {fmtA = 2 : i32, fmtB = 2 : i32, fmtScaleA = 2 : i32, fmtScaleB = 1 : i32, modC = 1 : i16, scaleAType = 1 : i32, scaleBType = 1 : i32} : (i1, vector<2xi8>, vector<3xf32>, i32, i32) -> vector<2xf32>
  %70 = rocdl.wmma.scale.f32.32x16x128.f4 %v3xi32, %v2xi8, %v2xf32, %i32, %i32 : (vector<3xi32>, vector<2xi8>, vector<2xf32>, i32, i32) -> vector<32xf32>
  %71 = rocdl.wmma.scale.f32.32x16x128.f4 %v4xi32, %i16, %v32xf32, %i32, %i32 {fmtScaleA = 2 : i32, fmtScaleB = 3 : i32, modC = 1 : i16, scaleAType = 1 : i32, scaleBType = 2 : i32} : (vector<4xi32>, i16, vector<32xf32>, i32, i32) -> vector<128xf32>
  %72 = rocdl.wmma.scale16.f32.16x16x128.f8f6f4 %v2xi32, %v128xi16, %v32xf32, %i64, %i64 : (vector<2xi32>, vector<128xi16>, vector<32xf32>, i64, i64) -> vector<8xf32>
  %73 = rocdl.wmma.scale16.f32.16x16x128.f8f6f4 %v16xi16, %v3xi8, %v6xf32, %i64, %i64 {fmtA = 3 : i32, fmtB = 1 : i32, fmtScaleA = 1 : i32, fmtScaleB = 1 : i32, modC = 3 : i16, reuseA = true, reuseB = true, scaleAType = 2 : i32, scaleBType = 1 : i32} : (vector<16xi16>, vector<3xi8>, vector<6xf32>, i64, i64) -> vector<32xf32>
  %74 = rocdl.wmma.scale16.f32.32x16x128.f4 %v2xi16, %v16xi8, %v8xf32, %i64, %i64 : (vector<2xi16>, vector<16xi8>, vector<8xf32>, i64, i64) -> vector<2xf32>
  %75 = rocdl.wmma.scale16.f32.32x16x128.f4 %i128, %i128, %v16xf32, %i64, %i64 {fmtScaleA = 3 : i32, fmtScaleB = 2 : i32, modC = 3 : i16, reuseB = true, scaleAType = 2 : i32, scaleBType = 1 : i32} : (i128, i128, vector<16xf32>, i64, i64) -> vector<8xf32>
  return
}
