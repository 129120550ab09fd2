#scope = #llvm.alias_scope<id = "scope", domain = <id = "domain">>
#scalar = #llvm.tbaa_type_desc<id = "int", members = {<#llvm.tbaa_root<id = "root">, 0>}>
#tag = #llvm.tbaa_tag<base_type = #scalar, access_type = #scalar, offset = 0>

func.func @basic(%i1: i1, %f64: f64, %i32: i32, %f32: f32, %bf16: bf16, %f16: f16, %v6xbf16: vector<6xbf16>, %i64: i64) {
  %0 = rocdl.ballot %i1 : i32
  %1 = rocdl.ballot %i1 : i64
  rocdl.barrier
  %3 = rocdl.cos %f64 f64 -> f32
  %4 = rocdl.cos %f64 f64 -> f16
  %5 = rocdl.ds_bpermute %i32, %i32 : (i32, i32) -> i32
  %6 = rocdl.ds_swizzle %i32, %i32 : (i32, i32) -> i32
  %7 = rocdl.exp %f64 f64 -> f64
  %8 = rocdl.exp %f32 f32 -> f64
  %9 = rocdl.exp2 %f64 f64 -> bf16
  %10 = rocdl.exp2 %bf16 bf16 -> f32
  %11 = rocdl.fmed3 %f16, %f16, %f16 : f16
  %12 = rocdl.fmed3 %v6xbf16, %v6xbf16, %v6xbf16 : vector<6xbf16>
  %13 = rocdl.log %f32 f32 -> bf16
  %14 = rocdl.log %bf16 bf16 -> f16
  %15 = rocdl.permlanex16 %i32, %i32, %i32, %i32, true, false : i32, i32
  %16 = rocdl.permlanex16 %i32, %i32, %i64, %i64, true, false : i32, i64
  %17 = rocdl.rcp %f16 f16 -> f32
  %18 = rocdl.rcp %f64 f64 -> f32
  %19 = rocdl.readfirstlane %i64 : i64
  %20 = rocdl.readfirstlane %i32 : i32
  %21 = rocdl.readlane %i64, %i32 : (i64, i32) -> i64
  %22 = rocdl.readlane %i32, %i32 : (i32, i32) -> i32
  %23 = rocdl.sin %f64 f64 -> f16
  %24 = rocdl.sin %f16 f16 -> bf16
  %25 = rocdl.sqrt %f16 f16 -> bf16
  %26 = rocdl.sqrt %f32 f32 -> bf16
  %27 = rocdl.tanh %f32 f32 -> f16
  %28 = rocdl.tanh %bf16 bf16 -> bf16
  %29 = rocdl.wavefrontsize : i32
  %30 = rocdl.wavefrontsize range <i32, 0, 64> : i32
  return
}

func.func @cluster() {
  %0 = rocdl.cluster.id.x : i64
  %1 = rocdl.cluster.id.x range <i32, 0, 64> : i32
  %2 = rocdl.cluster.id.y : i32
  %3 = rocdl.cluster.id.y range <i32, 0, 64> : i32
  %4 = rocdl.cluster.id.z : i64
  %5 = rocdl.cluster.id.z range <i32, 0, 64> : i32
  return
}

func.func @cvt(%i32: i32, %f32: f32, %v3xi32: vector<3xi32>, %v2xi32: vector<2xi32>, %v16xf32: vector<16xf32>, %v2xf16: vector<2xf16>, %v2xi16: vector<2xi16>, %v2xbf16: vector<2xbf16>, %v16xbf16: vector<16xbf16>, %v16xf16: vector<16xf16>, %v6xi32: vector<6xi32>, %v32xbf16: vector<32xbf16>, %v32xf16: vector<32xf16>, %v8xbf16: vector<8xbf16>, %v8xf16: vector<8xf16>, %v8xf32: vector<8xf32>, %bf16: bf16, %f16: f16, %v2xf32: vector<2xf32>, %v32xf32: vector<32xf32>) {
  %0 = rocdl.cvt.f32.bf8 %i32[1] : i64
  %1 = rocdl.cvt.f32.bf8 %i32[3] : i32
  %2 = rocdl.cvt.f32.fp8 %i32[2] : i32
  %3 = rocdl.cvt.f32.fp8 %i32[1] : i64
  %4 = rocdl.cvt.pk.bf8.f32 %f32, %f32 -> %i32[true] : i32
  %5 = rocdl.cvt.pk.f32.bf8 %i32[true] : i32
  %6 = rocdl.cvt.pk.f32.bf8 %i32[false] : i32
  %7 = rocdl.cvt.pk.f32.fp8 %i32[true] : i32
  %8 = rocdl.cvt.pk.f32.fp8 %i32[false] : i32
  %9 = rocdl.cvt.pk.fp8.f32 %f32, %f32 -> %i32[true] : i64
  %10 = rocdl.cvt.pk.fp8.f32 %f32, %f32 -> %i32[true] : i32
  %11 = rocdl.cvt.pkrtz %f32, %f32 : i32
  %12 = rocdl.cvt.scale.pk16.bf16.bf6 %v3xi32, %i32[1] : vector<16xbf16>
  %13 = rocdl.cvt.scale.pk16.bf16.bf6 %v3xi32, %i32[3] : vector<16xbf16>
  %14 = rocdl.cvt.scale.pk16.bf16.fp6 %v3xi32, %i32[1] : vector<16xbf16>
  %15 = rocdl.cvt.scale.pk16.bf16.fp6 %v3xi32, %i32[3] : vector<16xbf16>
  %16 = rocdl.cvt.scale.pk16.f16.bf6 %v3xi32, %i32[2] : vector<16xf16>
  %17 = rocdl.cvt.scale.pk16.f16.fp6 %v3xi32, %i32[3] : vector<16xf16>
  %18 = rocdl.cvt.scale.pk16.f16.fp6 %v3xi32, %i32[1] : vector<16xf16>
  %19 = rocdl.cvt.scale.pk16.f32.bf6 %v3xi32, %i32[1] : vector<16xf32>
  %20 = rocdl.cvt.scale.pk16.f32.bf6 %v3xi32, %i32[2] : vector<16xf32>
  %21 = rocdl.cvt.scale.pk16.f32.fp6 %v3xi32, %i32[3] : vector<16xf32>
  %22 = rocdl.cvt.scale.pk16.f32.fp6 %v3xi32, %i32[1] : vector<16xf32>
  %23 = rocdl.cvt.scale.pk8.bf16.bf8 %v2xi32, %i32[2] : vector<8xbf16>
  %24 = rocdl.cvt.scale.pk8.bf16.bf8 %v2xi32, %i32[1] : vector<8xbf16>
  %25 = rocdl.cvt.scale.pk8.bf16.fp4 %i32, %i32[2] : vector<8xbf16>
  %26 = rocdl.cvt.scale.pk8.bf16.fp8 %v2xi32, %i32[2] : vector<8xbf16>
  %27 = rocdl.cvt.scale.pk8.bf16.fp8 %v2xi32, %i32[3] : vector<8xbf16>
  %28 = rocdl.cvt.scale.pk8.f16.bf8 %v2xi32, %i32[2] : vector<8xf16>
  %29 = rocdl.cvt.scale.pk8.f16.fp4 %i32, %i32[1] : vector<8xf16>
  %30 = rocdl.cvt.scale.pk8.f16.fp4 %i32, %i32[2] : vector<8xf16>
  %31 = rocdl.cvt.scale.pk8.f16.fp8 %v2xi32, %i32[3] : vector<8xf16>
  %32 = rocdl.cvt.scale.pk8.f16.fp8 %v2xi32, %i32[1] : vector<8xf16>
  %33 = rocdl.cvt.scale.pk8.f32.bf8 %v2xi32, %i32[3] : vector<8xf32>
  %34 = rocdl.cvt.scale.pk8.f32.bf8 %v2xi32, %i32[2] : vector<8xf32>
  %35 = rocdl.cvt.scale.pk8.f32.fp4 %i32, %i32[1] : vector<8xf32>
  %36 = rocdl.cvt.scale.pk8.f32.fp4 %i32, %i32[2] : vector<8xf32>
  %37 = rocdl.cvt.scale.pk8.f32.fp8 %v2xi32, %i32[3] : vector<8xf32>
  %38 = rocdl.cvt.scale.pk8.f32.fp8 %v2xi32, %i32[2] : vector<8xf32>
  %39 = rocdl.cvt.scalef32.2xpk16.bf6.f32 %v16xf32, %v16xf32, %f32 : vector<6xi32>
  %40 = rocdl.cvt.scalef32.2xpk16.fp6.f32 %v16xf32, %v16xf32, %f32 : vector<6xi32>
  %41 = rocdl.cvt.scalef32.f16.bf8 %i32[3], %f32 -> %v2xf16[true] : vector<2xf16>
  %42 = rocdl.cvt.scalef32.f16.bf8 %i32[1], %f32 -> %v2xf16[true] : vector<2xf16>
  %43 = rocdl.cvt.scalef32.f16.fp8 %i32[3], %f32 -> %v2xf16[false] : vector<2xf16>
  %44 = rocdl.cvt.scalef32.f32.bf8 %i32[3], %f32 : f32
  %45 = rocdl.cvt.scalef32.f32.bf8 %i32[2], %f32 : f32
  %46 = rocdl.cvt.scalef32.f32.fp8 %i32[1], %f32 : f32
  %47 = rocdl.cvt.scalef32.pk.bf16.bf8 %i32[true], %f32 : vector<2xbf16>
  %48 = rocdl.cvt.scalef32.pk.bf16.bf8 %i32[false], %f32 : vector<2xbf16>
  %49 = rocdl.cvt.scalef32.pk.bf16.fp4 %i32[2], %f32 : vector<2xbf16>
  %50 = rocdl.cvt.scalef32.pk.bf16.fp4 %i32[1], %f32 : vector<2xbf16>
  %51 = rocdl.cvt.scalef32.pk.bf16.fp8 %i32[true], %f32 : vector<2xbf16>
  %52 = rocdl.cvt.scalef32.pk.bf16.fp8 %i32[false], %f32 : vector<2xbf16>
  %53 = rocdl.cvt.scalef32.pk.bf8.bf16 %v2xbf16, %f32 -> %v2xi16[false] : vector<2xi16>
  %54 = rocdl.cvt.scalef32.pk.bf8.f16 %v2xf16, %f32 -> %v2xi16[false] : vector<2xi16>
  %55 = rocdl.cvt.scalef32.pk.bf8.f32 %f32, %f32, %f32 -> %v2xi16[true] : vector<2xi16>
  %56 = rocdl.cvt.scalef32.pk.f16.bf8 %i32[true], %f32 : vector<2xf16>
  %57 = rocdl.cvt.scalef32.pk.f16.fp4 %i32[2], %f32 : vector<2xf16>
  %58 = rocdl.cvt.scalef32.pk.f16.fp4 %i32[3], %f32 : vector<2xf16>
  %59 = rocdl.cvt.scalef32.pk.f16.fp8 %i32[false], %f32 : vector<2xf16>
  %60 = rocdl.cvt.scalef32.pk.f32.bf8 %i32[true], %f32 : vector<2xf32>
  %61 = rocdl.cvt.scalef32.pk.f32.bf8 %i32[false], %f32 : vector<2xf32>
  %62 = rocdl.cvt.scalef32.pk.f32.fp4 %i32[2], %f32 : vector<2xf32>
  %63 = rocdl.cvt.scalef32.pk.f32.fp4 %i32[1], %f32 : vector<2xf32>
  %64 = rocdl.cvt.scalef32.pk.f32.fp8 %i32[true], %f32 : vector<2xf32>
  %65 = rocdl.cvt.scalef32.pk.fp4.bf16 %v2xbf16, %f32 -> %i32[1] : i32
  %66 = rocdl.cvt.scalef32.pk.fp4.f16 %v2xf16, %f32 -> %i32[2] : i32
  %67 = rocdl.cvt.scalef32.pk.fp4.f32 %f32, %f32, %f32 -> %i32[1] : i32
  %68 = rocdl.cvt.scalef32.pk.fp4.f32 %f32, %f32, %f32 -> %i32[2] : i32
  %69 = rocdl.cvt.scalef32.pk.fp8.bf16 %v2xbf16, %f32 -> %v2xi16[true] : vector<2xi16>
  %70 = rocdl.cvt.scalef32.pk.fp8.f16 %v2xf16, %f32 -> %v2xi16[true] : vector<2xi16>
  %71 = rocdl.cvt.scalef32.pk.fp8.f16 %v2xf16, %f32 -> %v2xi16[false] : vector<2xi16>
  %72 = rocdl.cvt.scalef32.pk.fp8.f32 %f32, %f32, %f32 -> %v2xi16[true] : vector<2xi16>
  %73 = rocdl.cvt.scalef32.pk.fp8.f32 %f32, %f32, %f32 -> %v2xi16[false] : vector<2xi16>
  %74 = rocdl.cvt.scalef32.pk16.bf6.bf16 %v16xbf16, %f32 : vector<3xi32>
  %75 = rocdl.cvt.scalef32.pk16.bf6.f16 %v16xf16, %f32 : vector<3xi32>
  %76 = rocdl.cvt.scalef32.pk16.bf6.f32 %v16xf32, %f32 : vector<3xi32>
  %77 = rocdl.cvt.scalef32.pk16.fp6.bf16 %v16xbf16, %f32 : vector<3xi32>
  %78 = rocdl.cvt.scalef32.pk16.fp6.f16 %v16xf16, %f32 : vector<3xi32>
  %79 = rocdl.cvt.scalef32.pk16.fp6.f32 %v16xf32, %f32 : vector<3xi32>
  %80 = rocdl.cvt.scalef32.pk32.bf16.bf6 %v6xi32, %f32 : vector<32xbf16>
  %81 = rocdl.cvt.scalef32.pk32.bf16.fp6 %v6xi32, %f32 : vector<32xbf16>
  %82 = rocdl.cvt.scalef32.pk32.bf6.bf16 %v32xbf16, %f32 : vector<6xi32>
  %83 = rocdl.cvt.scalef32.pk32.bf6.f16 %v32xf16, %f32 : vector<6xi32>
  %84 = rocdl.cvt.scalef32.pk32.f16.bf6 %v6xi32, %f32 : vector<32xf16>
  %85 = rocdl.cvt.scalef32.pk32.f16.fp6 %v6xi32, %f32 : vector<32xf16>
  %86 = rocdl.cvt.scalef32.pk32.f32.bf6 %v6xi32, %f32 : vector<32xf32>
  %87 = rocdl.cvt.scalef32.pk32.f32.fp6 %v6xi32, %f32 : vector<32xf32>
  %88 = rocdl.cvt.scalef32.pk32.fp6.bf16 %v32xbf16, %f32 : vector<6xi32>
  %89 = rocdl.cvt.scalef32.pk32.fp6.f16 %v32xf16, %f32 : vector<6xi32>
  %90 = rocdl.cvt.scalef32.pk8.bf8.bf16 %v8xbf16, %f32 : vector<2xi32>
  %91 = rocdl.cvt.scalef32.pk8.bf8.f16 %v8xf16, %f32 : vector<2xi32>
  %92 = rocdl.cvt.scalef32.pk8.bf8.f32 %v8xf32, %f32 : vector<2xi32>
  %93 = rocdl.cvt.scalef32.pk8.fp4.bf16 %v8xbf16, %f32 : i32
  %94 = rocdl.cvt.scalef32.pk8.fp4.f16 %v8xf16, %f32 : i32
  %95 = rocdl.cvt.scalef32.pk8.fp4.f32 %v8xf32, %f32 : i32
  %96 = rocdl.cvt.scalef32.pk8.fp8.bf16 %v8xbf16, %f32 : vector<2xi32>
  %97 = rocdl.cvt.scalef32.pk8.fp8.f16 %v8xf16, %f32 : vector<2xi32>
  %98 = rocdl.cvt.scalef32.pk8.fp8.f32 %v8xf32, %f32 : vector<2xi32>
  %99 = rocdl.cvt.scalef32.sr.bf8.bf16 %bf16, %i32, %f32 -> %i32[3] : i32
  %100 = rocdl.cvt.scalef32.sr.bf8.f16 %f16, %i32, %f32 -> %i32[3] : i32
  %101 = rocdl.cvt.scalef32.sr.bf8.f32 %f32, %i32, %f32 -> %i32[2] : i32
  %102 = rocdl.cvt.scalef32.sr.bf8.f32 %f32, %i32, %f32 -> %i32[1] : i32
  %103 = rocdl.cvt.scalef32.sr.fp8.bf16 %bf16, %i32, %f32 -> %i32[3] : i32
  %104 = rocdl.cvt.scalef32.sr.fp8.bf16 %bf16, %i32, %f32 -> %i32[2] : i32
  %105 = rocdl.cvt.scalef32.sr.fp8.f16 %f16, %i32, %f32 -> %i32[3] : i32
  %106 = rocdl.cvt.scalef32.sr.fp8.f32 %f32, %i32, %f32 -> %i32[3] : i32
  %107 = rocdl.cvt.scalef32.sr.fp8.f32 %f32, %i32, %f32 -> %i32[2] : i32
  %108 = rocdl.cvt.scalef32.sr.pk.fp4.bf16 %v2xbf16, %i32, %f32 -> %i32[1] : i32
  %109 = rocdl.cvt.scalef32.sr.pk.fp4.f16 %v2xf16, %i32, %f32 -> %i32[1] : i32
  %110 = rocdl.cvt.scalef32.sr.pk.fp4.f32 %v2xf32, %i32, %f32 -> %i32[2] : i32
  %111 = rocdl.cvt.scalef32.sr.pk.fp4.f32 %v2xf32, %i32, %f32 -> %i32[1] : i32
  %112 = rocdl.cvt.scalef32.sr.pk16.bf6.bf16 %v16xbf16, %i32, %f32 : vector<3xi32>
  %113 = rocdl.cvt.scalef32.sr.pk16.bf6.f16 %v16xf16, %i32, %f32 : vector<3xi32>
  %114 = rocdl.cvt.scalef32.sr.pk16.bf6.f32 %v16xf32, %i32, %f32 : vector<3xi32>
  %115 = rocdl.cvt.scalef32.sr.pk16.fp6.bf16 %v16xbf16, %i32, %f32 : vector<3xi32>
  %116 = rocdl.cvt.scalef32.sr.pk16.fp6.f16 %v16xf16, %i32, %f32 : vector<3xi32>
  %117 = rocdl.cvt.scalef32.sr.pk16.fp6.f32 %v16xf32, %i32, %f32 : vector<3xi32>
  %118 = rocdl.cvt.scalef32.sr.pk32.bf6.bf16 %v32xbf16, %i32, %f32 : vector<6xi32>
  %119 = rocdl.cvt.scalef32.sr.pk32.bf6.f16 %v32xf16, %i32, %f32 : vector<6xi32>
  %120 = rocdl.cvt.scalef32.sr.pk32.bf6.f32 %v32xf32, %i32, %f32 : vector<6xi32>
  %121 = rocdl.cvt.scalef32.sr.pk32.fp6.bf16 %v32xbf16, %i32, %f32 : vector<6xi32>
  %122 = rocdl.cvt.scalef32.sr.pk32.fp6.f16 %v32xf16, %i32, %f32 : vector<6xi32>
  %123 = rocdl.cvt.scalef32.sr.pk32.fp6.f32 %v32xf32, %i32, %f32 : vector<6xi32>
  %124 = rocdl.cvt.scalef32.sr.pk8.bf8.bf16 %v8xbf16, %i32, %f32 : vector<2xi32>
  %125 = rocdl.cvt.scalef32.sr.pk8.bf8.f16 %v8xf16, %i32, %f32 : vector<2xi32>
  %126 = rocdl.cvt.scalef32.sr.pk8.bf8.f32 %v8xf32, %i32, %f32 : vector<2xi32>
  %127 = rocdl.cvt.scalef32.sr.pk8.fp4.bf16 %v8xbf16, %i32, %f32 : i32
  %128 = rocdl.cvt.scalef32.sr.pk8.fp4.f16 %v8xf16, %i32, %f32 : i32
  %129 = rocdl.cvt.scalef32.sr.pk8.fp4.f32 %v8xf32, %i32, %f32 : i32
  %130 = rocdl.cvt.scalef32.sr.pk8.fp8.bf16 %v8xbf16, %i32, %f32 : vector<2xi32>
  %131 = rocdl.cvt.scalef32.sr.pk8.fp8.f16 %v8xf16, %i32, %f32 : vector<2xi32>
  %132 = rocdl.cvt.scalef32.sr.pk8.fp8.f32 %v8xf32, %i32, %f32 : vector<2xi32>
  %133 = rocdl.cvt.sr.bf8.f32 %f32, %i32 -> %i32[3] : i32
  %134 = rocdl.cvt.sr.bf8.f32 %f32, %i32 -> %i32[3] : i64
  %135 = rocdl.cvt.sr.fp8.f32 %f32, %i32 -> %i32[3] : i32
  %136 = rocdl.cvt.sr.fp8.f32 %f32, %i32 -> %i32[1] : i64
  return
}

func.func @ds(%ptr3: !llvm.ptr<3>, %i64: i64) {
  rocdl.ds.atomic.async.barrier.arrive.b64 %ptr3 : !llvm.ptr<3>
  rocdl.ds.atomic.async.barrier.arrive.b64 %ptr3 {alias_scopes = [#scope], noalias_scopes = [#scope], tbaa = [#tag]} : !llvm.ptr<3>
  %2 = rocdl.ds.atomic.barrier.arrive.rtn.b64 %ptr3, %i64 : !llvm.ptr<3>, i64 -> i64
  %3 = rocdl.ds.atomic.barrier.arrive.rtn.b64 %ptr3, %i64 {alias_scopes = [#scope], noalias_scopes = [#scope], tbaa = [#tag]} : !llvm.ptr<3>, i64 -> i64
  %4 = rocdl.ds.load.tr16.b128 %ptr3 : !llvm.ptr<3> -> i32
  %5 = rocdl.ds.load.tr16.b128 %ptr3 {alias_scopes = [#scope], noalias_scopes = [#scope], tbaa = [#tag]} : !llvm.ptr<3> -> i32
  %6 = rocdl.ds.load.tr4.b64 %ptr3 : !llvm.ptr<3> -> i64
  %7 = rocdl.ds.load.tr4.b64 %ptr3 {alias_scopes = [#scope], noalias_scopes = [#scope], tbaa = [#tag]} : !llvm.ptr<3> -> i32
  %8 = rocdl.ds.load.tr6.b96 %ptr3 : !llvm.ptr<3> -> i64
  %9 = rocdl.ds.load.tr6.b96 %ptr3 {alias_scopes = [#scope], noalias_scopes = [#scope], tbaa = [#tag]} : !llvm.ptr<3> -> i64
  %10 = rocdl.ds.load.tr8.b64 %ptr3 : !llvm.ptr<3> -> i32
  %11 = rocdl.ds.load.tr8.b64 %ptr3 {alias_scopes = [#scope], noalias_scopes = [#scope], tbaa = [#tag]} : !llvm.ptr<3> -> i32
  %12 = rocdl.ds.read.tr16.b64 %ptr3 : <3> -> i32
  %13 = rocdl.ds.read.tr16.b64 %ptr3 {alias_scopes = [#scope], noalias_scopes = [#scope], tbaa = [#tag]} : <3> -> i64
  %14 = rocdl.ds.read.tr4.b64 %ptr3 : <3> -> i64
  %15 = rocdl.ds.read.tr4.b64 %ptr3 {alias_scopes = [#scope], noalias_scopes = [#scope], tbaa = [#tag]} : <3> -> i64
  %16 = rocdl.ds.read.tr6.b96 %ptr3 : <3> -> i32
  %17 = rocdl.ds.read.tr6.b96 %ptr3 {alias_scopes = [#scope], noalias_scopes = [#scope], tbaa = [#tag]} : <3> -> i32
  %18 = rocdl.ds.read.tr8.b64 %ptr3 : <3> -> i64
  %19 = rocdl.ds.read.tr8.b64 %ptr3 {alias_scopes = [#scope], noalias_scopes = [#scope], tbaa = [#tag]} : <3> -> i32
  return
}

func.func @global(%ptr1: !llvm.ptr<1>) {
  %10 = rocdl.global.load.tr.b128 %ptr1 : !llvm.ptr<1> -> i32
  %11 = rocdl.global.load.tr.b128 %ptr1 {alias_scopes = [#scope], noalias_scopes = [#scope], tbaa = [#tag]} : !llvm.ptr<1> -> i32
  %12 = rocdl.global.load.tr.b64 %ptr1 : !llvm.ptr<1> -> i64
  %13 = rocdl.global.load.tr.b64 %ptr1 {alias_scopes = [#scope], noalias_scopes = [#scope], tbaa = [#tag]} : !llvm.ptr<1> -> i64
  %14 = rocdl.global.load.tr4.b64 %ptr1 : !llvm.ptr<1> -> i32
  %15 = rocdl.global.load.tr4.b64 %ptr1 {alias_scopes = [#scope], noalias_scopes = [#scope], tbaa = [#tag]} : !llvm.ptr<1> -> i32
  %16 = rocdl.global.load.tr6.b96 %ptr1 : !llvm.ptr<1> -> i32
  %17 = rocdl.global.load.tr6.b96 %ptr1 {alias_scopes = [#scope], noalias_scopes = [#scope], tbaa = [#tag]} : !llvm.ptr<1> -> i32
  return
}

func.func @iglp() {
  rocdl.iglp.opt 2
  return
}

func.func @make(%ptr4: !llvm.ptr<4>, %i16: i16, %i64: i64, %i32: i32, %ptr5: !llvm.ptr<5>) {
  %0 = rocdl.make.buffer.rsrc %ptr4, %i16, %i64, %i32 : <4> to <1>
  %1 = rocdl.make.buffer.rsrc %ptr5, %i16, %i64, %i32 : <5> to <1>
  return
}

func.func @mbcnt(%i32: i32) {
  %0 = rocdl.mbcnt.hi %i32, %i32 : (i32, i32) -> i32
  %1 = rocdl.mbcnt.hi %i32, %i32 {arg_attrs = [{llvm.noundef}], res_attrs = [{llvm.noundef}]} : (i32, i32) -> i32
  %2 = rocdl.mbcnt.lo %i32, %i32 : (i32, i32) -> i32
  %3 = rocdl.mbcnt.lo %i32, %i32 {arg_attrs = [{llvm.noundef}], res_attrs = [{llvm.noundef}]} : (i32, i32) -> i32
  return
}

func.func @permlane16(%i32: i32) {
  %0 = rocdl.permlane16.swap %i32, %i32, true, false : (i32, i32) -> <(i32, i32)>
  %1 = rocdl.permlane16.swap %i32, %i32, false, false : (i32, i32) -> <(i32, i32)>
  return
}

func.func @permlane32(%i32: i32) {
  %0 = rocdl.permlane32.swap %i32, %i32, false, false : (i32, i32) -> <(i32, i32)>
  return
}

func.func @s(%ptr3: !llvm.ptr<3>) {
  rocdl.s.barrier
  rocdl.s.barrier.init %ptr3 member_cnt = 3 : !llvm.ptr<3>
  rocdl.s.barrier.init %ptr3 member_cnt = 2 : !llvm.ptr<3>
  rocdl.s.barrier.join %ptr3 : !llvm.ptr<3>
  rocdl.s.barrier.leave id = 2
  rocdl.s.barrier.signal id = 3
  %6 = rocdl.s.barrier.signal.isfirst id = 1 -> i1
  rocdl.s.barrier.signal.var %ptr3 member_cnt = 3 : !llvm.ptr<3>
  rocdl.s.barrier.signal.var %ptr3 member_cnt = 2 : !llvm.ptr<3>
  rocdl.s.barrier.wait id = 1
  rocdl.s.barrier.wait id = 3
  %11 = rocdl.s.get.barrier.state id = 1 -> i32
  %12 = rocdl.s.get.named.barrier.state %ptr3 : !llvm.ptr<3> -> i32
  rocdl.s.nop 2
  rocdl.s.nop 3
  rocdl.s.setprio 2
  rocdl.s.setprio 3
  rocdl.s.sleep 2
  rocdl.s.sleep 1
  rocdl.s.wait.asynccnt 3
  rocdl.s.wait.asynccnt 2
  rocdl.s.wait.dscnt 1
  rocdl.s.wait.dscnt 2
  rocdl.s.wait.expcnt 3
  rocdl.s.wait.expcnt 1
  rocdl.s.wait.loadcnt 3
  rocdl.s.wait.loadcnt 1
  rocdl.s.wait.storecnt 3
  rocdl.s.wait.tensorcnt 3
  rocdl.s.wait.tensorcnt 1
  rocdl.s.waitcnt 2
  rocdl.s.waitcnt 3
  rocdl.s.wakeup.barrier %ptr3 : !llvm.ptr<3>
  return
}

func.func @update(%i32: i32, %i64: i64) {
  %0 = rocdl.update.dpp %i32, %i32 with 1, 1, 1, false : i32
  %1 = rocdl.update.dpp %i64, %i64 with 2, 3, 3, false : i64
  return
}

func.func @workgroup() {
  %6 = rocdl.workgroup.id.x : i32
  %7 = rocdl.workgroup.id.x range <i32, 0, 64> : i64
  %8 = rocdl.workgroup.id.y : i32
  %9 = rocdl.workgroup.id.y range <i32, 0, 64> : i32
  %10 = rocdl.workgroup.id.z : i32
  %11 = rocdl.workgroup.id.z range <i32, 0, 64> : i32
  return
}

func.func @workitem() {
  %0 = rocdl.workitem.id.x : i64
  %1 = rocdl.workitem.id.x range <i32, 0, 64> : i32
  %2 = rocdl.workitem.id.y : i32
  %3 = rocdl.workitem.id.y range <i32, 0, 64> : i64
  %4 = rocdl.workitem.id.z : i64
  %5 = rocdl.workitem.id.z range <i32, 0, 64> : i32
  return
}

// -----

// These are changed or gone in LLVM 23.

#scope = #llvm.alias_scope<id = "scope", domain = <id = "domain">>
#scalar = #llvm.tbaa_type_desc<id = "int", members = {<#llvm.tbaa_root<id = "root">, 0>}>
#tag = #llvm.tbaa_tag<base_type = #scalar, access_type = #scalar, offset = 0>

func.func @cluster(%ptr1: !llvm.ptr<1>, %ptr3: !llvm.ptr<3>, %i32: i32) {
  rocdl.cluster.load.async.to.lds.b128 %ptr1, %ptr3, 2, 1, %i32 : !llvm.ptr<1>, !llvm.ptr<3>
  rocdl.cluster.load.async.to.lds.b128 %ptr1, %ptr3, 1, 2, %i32 {alias_scopes = [#scope], noalias_scopes = [#scope], tbaa = [#tag]} : !llvm.ptr<1>, !llvm.ptr<3>
  rocdl.cluster.load.async.to.lds.b32 %ptr1, %ptr3, 3, 2, %i32 : !llvm.ptr<1>, !llvm.ptr<3>
  rocdl.cluster.load.async.to.lds.b32 %ptr1, %ptr3, 2, 2, %i32 {alias_scopes = [#scope], noalias_scopes = [#scope], tbaa = [#tag]} : !llvm.ptr<1>, !llvm.ptr<3>
  rocdl.cluster.load.async.to.lds.b64 %ptr1, %ptr3, 2, 3, %i32 : !llvm.ptr<1>, !llvm.ptr<3>
  rocdl.cluster.load.async.to.lds.b64 %ptr1, %ptr3, 1, 1, %i32 {alias_scopes = [#scope], noalias_scopes = [#scope], tbaa = [#tag]} : !llvm.ptr<1>, !llvm.ptr<3>
  rocdl.cluster.load.async.to.lds.b8 %ptr1, %ptr3, 2, 3, %i32 : !llvm.ptr<1>, !llvm.ptr<3>
  rocdl.cluster.load.async.to.lds.b8 %ptr1, %ptr3, 2, 2, %i32 {alias_scopes = [#scope], noalias_scopes = [#scope], tbaa = [#tag]} : !llvm.ptr<1>, !llvm.ptr<3>
  return
}

func.func @flat(%ptr: !llvm.ptr) {
  rocdl.flat.prefetch %ptr, scope 3 : !llvm.ptr
  rocdl.flat.prefetch %ptr, scope 3 {alias_scopes = [#scope], noalias_scopes = [#scope], tbaa = [#tag]} : !llvm.ptr
  return
}

func.func @global(%ptr1: !llvm.ptr<1>, %ptr3: !llvm.ptr<3>) {
  rocdl.global.load.async.to.lds.b128 %ptr1, %ptr3, 3, 2 : !llvm.ptr<1>, !llvm.ptr<3>
  rocdl.global.load.async.to.lds.b128 %ptr1, %ptr3, 1, 1 {alias_scopes = [#scope], noalias_scopes = [#scope], tbaa = [#tag]} : !llvm.ptr<1>, !llvm.ptr<3>
  rocdl.global.load.async.to.lds.b32 %ptr1, %ptr3, 3, 3 : !llvm.ptr<1>, !llvm.ptr<3>
  rocdl.global.load.async.to.lds.b32 %ptr1, %ptr3, 3, 2 {alias_scopes = [#scope], noalias_scopes = [#scope], tbaa = [#tag]} : !llvm.ptr<1>, !llvm.ptr<3>
  rocdl.global.load.async.to.lds.b64 %ptr1, %ptr3, 1, 1 : !llvm.ptr<1>, !llvm.ptr<3>
  rocdl.global.load.async.to.lds.b64 %ptr1, %ptr3, 3, 3 {alias_scopes = [#scope], noalias_scopes = [#scope], tbaa = [#tag]} : !llvm.ptr<1>, !llvm.ptr<3>
  rocdl.global.load.async.to.lds.b8 %ptr1, %ptr3, 1, 1 : !llvm.ptr<1>, !llvm.ptr<3>
  rocdl.global.load.async.to.lds.b8 %ptr1, %ptr3, 2, 1 {alias_scopes = [#scope], noalias_scopes = [#scope], tbaa = [#tag]} : !llvm.ptr<1>, !llvm.ptr<3>
  rocdl.global.load.lds %ptr1, %ptr3, 3, 2, 1
  rocdl.global.load.lds %ptr1, %ptr3, 1, 3, 1 {alias_scopes = [#scope], noalias_scopes = [#scope], tbaa = [#tag]}
  rocdl.global.prefetch %ptr1, scope 3 : !llvm.ptr<1>
  rocdl.global.prefetch %ptr1, scope 3 {alias_scopes = [#scope], noalias_scopes = [#scope], tbaa = [#tag]} : !llvm.ptr<1>
  return
}

func.func @grid() {
  %0 = rocdl.grid.dim.x : i64
  %1 = rocdl.grid.dim.x range <i32, 0, 64> : i64
  %2 = rocdl.grid.dim.y : i32
  %3 = rocdl.grid.dim.y range <i32, 0, 64> : i32
  %4 = rocdl.grid.dim.z : i64
  %5 = rocdl.grid.dim.z range <i32, 0, 64> : i64
  return
}

func.func @load(%ptr3: !llvm.ptr<3>, %ptr: !llvm.ptr) {
  rocdl.load.to.lds %ptr3, %ptr3, 3, 1, 3 : <3>
  rocdl.load.to.lds %ptr, %ptr3, 3, 1, 1 {alias_scopes = [#scope], noalias_scopes = [#scope], tbaa = [#tag]} : !llvm.ptr
  return
}

func.func @raw(%i64: i64, %v4xi32: vector<4xi32>, %i32: i32, %ptr8: !llvm.ptr<8>, %ptr3: !llvm.ptr<3>) {
  %0 = rocdl.raw.buffer.atomic.cmpswap(%i64, %i64, %v4xi32, %i32, %i32, %i32) : i64, vector<4xi32>
  %1 = rocdl.raw.buffer.atomic.cmpswap(%i32, %i32, %v4xi32, %i32, %i32, %i32) : i32, vector<4xi32>
  rocdl.raw.buffer.atomic.fadd %i32, %v4xi32, %i32, %i32, %i32 : i32
  rocdl.raw.buffer.atomic.fadd %i64, %v4xi32, %i32, %i32, %i32 : i64
  rocdl.raw.buffer.atomic.fmax %i64, %v4xi32, %i32, %i32, %i32 : i64
  rocdl.raw.buffer.atomic.fmax %i32, %v4xi32, %i32, %i32, %i32 : i32
  rocdl.raw.buffer.atomic.smax %i32, %v4xi32, %i32, %i32, %i32 : i32
  rocdl.raw.buffer.atomic.umin %i64, %v4xi32, %i32, %i32, %i32 : i64
  rocdl.raw.buffer.atomic.umin %i32, %v4xi32, %i32, %i32, %i32 : i32
  %9 = rocdl.raw.buffer.load %v4xi32, %i32, %i32, %i32 : i32
  %10 = rocdl.raw.buffer.load %v4xi32, %i32, %i32, %i32 : i64
  rocdl.raw.buffer.store %i32, %v4xi32, %i32, %i32, %i32 : i32
  rocdl.raw.buffer.store %i64, %v4xi32, %i32, %i32, %i32 : i64
  %13 = rocdl.raw.ptr.buffer.atomic.cmpswap %i32, %i32, %ptr8, %i32, %i32, %i32 : i32
  %14 = rocdl.raw.ptr.buffer.atomic.cmpswap %i32, %i32, %ptr8, %i32, %i32, %i32 {alias_scopes = [#scope], noalias_scopes = [#scope], tbaa = [#tag]} : i32
  rocdl.raw.ptr.buffer.atomic.fadd %i64, %ptr8, %i32, %i32, %i32 : i64
  rocdl.raw.ptr.buffer.atomic.fadd %i64, %ptr8, %i32, %i32, %i32 {alias_scopes = [#scope], noalias_scopes = [#scope], tbaa = [#tag]} : i64
  rocdl.raw.ptr.buffer.atomic.fmax %i32, %ptr8, %i32, %i32, %i32 : i32
  rocdl.raw.ptr.buffer.atomic.fmax %i64, %ptr8, %i32, %i32, %i32 {alias_scopes = [#scope], noalias_scopes = [#scope], tbaa = [#tag]} : i64
  rocdl.raw.ptr.buffer.atomic.smax %i64, %ptr8, %i32, %i32, %i32 : i64
  rocdl.raw.ptr.buffer.atomic.smax %i32, %ptr8, %i32, %i32, %i32 {alias_scopes = [#scope], noalias_scopes = [#scope], tbaa = [#tag]} : i32
  rocdl.raw.ptr.buffer.atomic.umin %i32, %ptr8, %i32, %i32, %i32 : i32
  rocdl.raw.ptr.buffer.atomic.umin %i64, %ptr8, %i32, %i32, %i32 {alias_scopes = [#scope], noalias_scopes = [#scope], tbaa = [#tag]} : i64
  %23 = rocdl.raw.ptr.buffer.load %ptr8, %i32, %i32, %i32 : i32
  %24 = rocdl.raw.ptr.buffer.load %ptr8, %i32, %i32, %i32 {alias_scopes = [#scope], noalias_scopes = [#scope], tbaa = [#tag]} : i32
  rocdl.raw.ptr.buffer.load.lds %ptr8, %ptr3, %i32, %i32, %i32, %i32, %i32
  rocdl.raw.ptr.buffer.load.lds %ptr8, %ptr3, %i32, %i32, %i32, %i32, %i32 {alias_scopes = [#scope], noalias_scopes = [#scope], tbaa = [#tag]}
  rocdl.raw.ptr.buffer.store %i64, %ptr8, %i32, %i32, %i32 : i64
  rocdl.raw.ptr.buffer.store %i32, %ptr8, %i32, %i32, %i32 {alias_scopes = [#scope], noalias_scopes = [#scope], tbaa = [#tag]} : i32
  return
}

func.func @sched() {
  rocdl.sched.barrier 3
  rocdl.sched.group.barrier 2, 3, 1
  rocdl.sched.group.barrier 3, 2, 1
  return
}

func.func @tensor(%v4xi32: vector<4xi32>, %v8xi32: vector<8xi32>) {
  rocdl.tensor.load.to.lds %v4xi32, %v8xi32, %v4xi32, %v4xi32 cachepolicy 1 : vector<4xi32>, vector<8xi32>
  rocdl.tensor.load.to.lds {alias_scopes = [#scope], noalias_scopes = [#scope], tbaa = [#tag]} %v4xi32, %v8xi32, %v4xi32, %v4xi32 cachepolicy 2 : vector<4xi32>, vector<8xi32>
  rocdl.tensor.load.to.lds.d2 %v4xi32, %v8xi32 cachepolicy 2 : vector<4xi32>, vector<8xi32>
  rocdl.tensor.load.to.lds.d2 {alias_scopes = [#scope], noalias_scopes = [#scope], tbaa = [#tag]} %v4xi32, %v8xi32 cachepolicy 2 : vector<4xi32>, vector<8xi32>
  rocdl.tensor.store.from.lds %v4xi32, %v8xi32, %v4xi32, %v4xi32 cachepolicy 1 : vector<4xi32>, vector<8xi32>
  rocdl.tensor.store.from.lds {alias_scopes = [#scope], noalias_scopes = [#scope], tbaa = [#tag]} %v4xi32, %v8xi32, %v4xi32, %v4xi32 cachepolicy 3 : vector<4xi32>, vector<8xi32>
  rocdl.tensor.store.from.lds.d2 %v4xi32, %v8xi32 cachepolicy 3 : vector<4xi32>, vector<8xi32>
  rocdl.tensor.store.from.lds.d2 {alias_scopes = [#scope], noalias_scopes = [#scope], tbaa = [#tag]} %v4xi32, %v8xi32 cachepolicy 3 : vector<4xi32>, vector<8xi32>
  return
}

func.func @workgroup() {
  %0 = rocdl.workgroup.dim.x : i64
  %1 = rocdl.workgroup.dim.x range <i32, 0, 64> : i32
  %2 = rocdl.workgroup.dim.y : i64
  %3 = rocdl.workgroup.dim.y range <i32, 0, 64> : i64
  %4 = rocdl.workgroup.dim.z : i32
  %5 = rocdl.workgroup.dim.z range <i32, 0, 64> : i64
  return
}
