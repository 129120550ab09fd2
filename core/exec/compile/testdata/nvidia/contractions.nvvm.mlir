#map = affine_map<()[s0] -> (s0 floordiv 4)>
#map1 = affine_map<(d0)[s0] -> (d0 + s0 * 2 - (s0 floordiv 4) * 8)>
#map2 = affine_map<()[s0] -> (s0 floordiv 4 + 8)>
#map3 = affine_map<(d0)[s0] -> (d0 + s0 * 2 - (s0 floordiv 4) * 8 + 8)>
#map4 = affine_map<(d0)[s0] -> (d0 + s0 floordiv 4)>
#map5 = affine_map<(d0)[s0] -> (d0 + s0 * 2 - (s0 floordiv 4) * 8 + 1)>
#map6 = affine_map<(d0)[s0] -> (d0 + s0 * 2 - (s0 floordiv 4) * 8 + 9)>
module {
  gpu.module @kernels {
    gpu.func @k(%arg0: memref<16x32xf32>, %arg1: memref<32x16xf32>, %arg2: memref<16x16xf32>) workgroup(%arg3 : memref<16x32xf16, 3>, %arg4 : memref<32x16xf16, 3>) kernel {
      %0 = llvm.mlir.poison : !llvm.array<2 x vector<2xf32>>
      %1 = llvm.mlir.constant(1 : i32) : i32
      %2 = llvm.mlir.constant(0 : i32) : i32
      %3 = llvm.mlir.poison : vector<2xf32>
      %4 = llvm.mlir.constant(1 : i64) : i64
      %5 = llvm.mlir.constant(0 : i64) : i64
      affine.for %arg5 = 0 to 16 {
        affine.for %arg6 = 0 to 32 {
          %6 = memref.load %arg0[%arg5, %arg6] : memref<16x32xf32>
          %7 = arith.truncf %6 : f32 to f16
          memref.store %7, %arg3[%arg5, %arg6] : memref<16x32xf16, 3>
        }
      }
      affine.for %arg5 = 0 to 32 {
        affine.for %arg6 = 0 to 16 {
          %6 = memref.load %arg1[%arg5, %arg6] : memref<32x16xf32>
          %7 = arith.truncf %6 : f32 to f16
          memref.store %7, %arg4[%arg5, %arg6] : memref<32x16xf16, 3>
        }
      }
      gpu.barrier
      affine.for %arg5 = 0 to 16 step 8 {
        affine.for %arg6 = 0 to 32 step 16 {
          %6 = gpu.lane_id
          %7 = affine.apply #map()[%6]
          %8 = affine.apply #map1(%arg6)[%6]
          %9 = vector.load %arg3[%7, %8] : memref<16x32xf16, 3>, vector<2xf16>
          %10 = affine.apply #map2()[%6]
          %11 = vector.load %arg3[%10, %8] : memref<16x32xf16, 3>, vector<2xf16>
          %12 = affine.apply #map3(%arg6)[%6]
          %13 = vector.load %arg3[%7, %12] : memref<16x32xf16, 3>, vector<2xf16>
          %14 = vector.load %arg3[%10, %12] : memref<16x32xf16, 3>, vector<2xf16>
          %15:2 = vector.to_elements %9 : vector<2xf16>
          %16:2 = vector.to_elements %11 : vector<2xf16>
          %17:2 = vector.to_elements %13 : vector<2xf16>
          %18:2 = vector.to_elements %14 : vector<2xf16>
          %19 = vector.from_elements %15#0, %15#1, %16#0, %16#1, %17#0, %17#1, %18#0, %18#1 : vector<4x2xf16>
          %20 = builtin.unrealized_conversion_cast %19 : vector<4x2xf16> to !llvm.array<4 x vector<2xf16>>
          %21 = affine.apply #map4(%arg5)[%6]
          %22 = memref.load %arg4[%8, %21] : memref<32x16xf16, 3>
          %23 = affine.apply #map5(%arg6)[%6]
          %24 = memref.load %arg4[%23, %21] : memref<32x16xf16, 3>
          %25 = memref.load %arg4[%12, %21] : memref<32x16xf16, 3>
          %26 = affine.apply #map6(%arg6)[%6]
          %27 = memref.load %arg4[%26, %21] : memref<32x16xf16, 3>
          %28 = vector.from_elements %22, %24, %25, %27 : vector<2x2xf16>
          %29 = builtin.unrealized_conversion_cast %28 : vector<2x2xf16> to !llvm.array<2 x vector<2xf16>>
          %30 = affine.apply #map1(%arg5)[%6]
          %31 = vector.load %arg2[%7, %30] : memref<16x16xf32>, vector<2xf32>
          %32 = vector.load %arg2[%10, %30] : memref<16x16xf32>, vector<2xf32>
          %33:2 = vector.to_elements %31 : vector<2xf32>
          %34:2 = vector.to_elements %32 : vector<2xf32>
          %35 = vector.from_elements %33#0, %33#1, %34#0, %34#1 : vector<2x2xf32>
          %36 = builtin.unrealized_conversion_cast %35 : vector<2x2xf32> to !llvm.array<2 x vector<2xf32>>
          %37 = llvm.extractvalue %20[0] : !llvm.array<4 x vector<2xf16>> 
          %38 = llvm.extractvalue %20[1] : !llvm.array<4 x vector<2xf16>> 
          %39 = llvm.extractvalue %20[2] : !llvm.array<4 x vector<2xf16>> 
          %40 = llvm.extractvalue %20[3] : !llvm.array<4 x vector<2xf16>> 
          %41 = llvm.extractvalue %29[0] : !llvm.array<2 x vector<2xf16>> 
          %42 = llvm.extractvalue %29[1] : !llvm.array<2 x vector<2xf16>> 
          %43 = llvm.extractvalue %36[0] : !llvm.array<2 x vector<2xf32>> 
          %44 = llvm.extractelement %43[%5 : i64] : vector<2xf32>
          %45 = llvm.extractelement %43[%4 : i64] : vector<2xf32>
          %46 = llvm.extractvalue %36[1] : !llvm.array<2 x vector<2xf32>> 
          %47 = llvm.extractelement %46[%5 : i64] : vector<2xf32>
          %48 = llvm.extractelement %46[%4 : i64] : vector<2xf32>
          %49 = nvvm.mma.sync A[%37, %38, %39, %40]  B[%41, %42]  C[%44, %45, %47, %48]  {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, shape = #nvvm.shape<m = 16, n = 8, k = 16>} : (vector<2xf16>, vector<2xf16>, f32) -> !llvm.struct<(f32, f32, f32, f32)>
          %50 = llvm.extractvalue %49[0] : !llvm.struct<(f32, f32, f32, f32)> 
          %51 = llvm.extractvalue %49[1] : !llvm.struct<(f32, f32, f32, f32)> 
          %52 = llvm.insertelement %50, %3[%2 : i32] : vector<2xf32>
          %53 = llvm.insertelement %51, %52[%1 : i32] : vector<2xf32>
          %54 = llvm.extractvalue %49[2] : !llvm.struct<(f32, f32, f32, f32)> 
          %55 = llvm.extractvalue %49[3] : !llvm.struct<(f32, f32, f32, f32)> 
          %56 = llvm.insertelement %54, %3[%2 : i32] : vector<2xf32>
          %57 = llvm.insertelement %55, %56[%1 : i32] : vector<2xf32>
          %58 = llvm.insertvalue %53, %0[0] : !llvm.array<2 x vector<2xf32>> 
          %59 = llvm.insertvalue %57, %58[1] : !llvm.array<2 x vector<2xf32>> 
          %60 = builtin.unrealized_conversion_cast %59 : !llvm.array<2 x vector<2xf32>> to vector<2x2xf32>
          %61 = vector.extract %60[0] : vector<2xf32> from vector<2x2xf32>
          vector.store %61, %arg2[%7, %30] : memref<16x16xf32>, vector<2xf32>
          %62 = vector.extract %60[1] : vector<2xf32> from vector<2x2xf32>
          vector.store %62, %arg2[%10, %30] : memref<16x16xf32>, vector<2xf32>
        }
      }
      gpu.return
    }
  }
}

// -----
#map = affine_map<()[s0] -> (s0 floordiv 4)>
#map1 = affine_map<(d0)[s0] -> (d0 + s0 * 2 - (s0 floordiv 4) * 8)>
#map2 = affine_map<()[s0] -> (s0 floordiv 4 + 8)>
#map3 = affine_map<(d0)[s0] -> (d0 + s0 * 2 - (s0 floordiv 4) * 8 + 8)>
#map4 = affine_map<(d0)[s0] -> (d0 + s0 floordiv 4)>
module {
  gpu.module @kernels {
    gpu.func @k(%arg0: memref<16x16xf32>, %arg1: memref<16x8xf32>, %arg2: memref<16x8xf32>) workgroup(%arg3 : memref<16x16xf16, 3>, %arg4 : memref<8x16xf16, 3>) kernel {
      %0 = llvm.mlir.poison : !llvm.array<2 x vector<2xf32>>
      %1 = llvm.mlir.constant(1 : i32) : i32
      %2 = llvm.mlir.constant(0 : i32) : i32
      %3 = llvm.mlir.poison : vector<2xf32>
      %4 = llvm.mlir.constant(1 : i64) : i64
      %5 = llvm.mlir.constant(0 : i64) : i64
      affine.for %arg5 = 0 to 16 {
        affine.for %arg6 = 0 to 16 {
          %6 = memref.load %arg0[%arg5, %arg6] : memref<16x16xf32>
          %7 = arith.truncf %6 : f32 to f16
          memref.store %7, %arg3[%arg5, %arg6] : memref<16x16xf16, 3>
        }
      }
      affine.for %arg5 = 0 to 16 {
        affine.for %arg6 = 0 to 8 {
          %6 = memref.load %arg1[%arg5, %arg6] : memref<16x8xf32>
          %7 = arith.truncf %6 : f32 to f16
          memref.store %7, %arg4[%arg6, %arg5] : memref<8x16xf16, 3>
        }
      }
      gpu.barrier
      affine.for %arg5 = 0 to 8 step 8 {
        affine.for %arg6 = 0 to 16 step 16 {
          %6 = gpu.lane_id
          %7 = affine.apply #map()[%6]
          %8 = affine.apply #map1(%arg6)[%6]
          %9 = vector.load %arg3[%7, %8] : memref<16x16xf16, 3>, vector<2xf16>
          %10 = affine.apply #map2()[%6]
          %11 = vector.load %arg3[%10, %8] : memref<16x16xf16, 3>, vector<2xf16>
          %12 = affine.apply #map3(%arg6)[%6]
          %13 = vector.load %arg3[%7, %12] : memref<16x16xf16, 3>, vector<2xf16>
          %14 = vector.load %arg3[%10, %12] : memref<16x16xf16, 3>, vector<2xf16>
          %15:2 = vector.to_elements %9 : vector<2xf16>
          %16:2 = vector.to_elements %11 : vector<2xf16>
          %17:2 = vector.to_elements %13 : vector<2xf16>
          %18:2 = vector.to_elements %14 : vector<2xf16>
          %19 = vector.from_elements %15#0, %15#1, %16#0, %16#1, %17#0, %17#1, %18#0, %18#1 : vector<4x2xf16>
          %20 = builtin.unrealized_conversion_cast %19 : vector<4x2xf16> to !llvm.array<4 x vector<2xf16>>
          %21 = affine.apply #map4(%arg5)[%6]
          %22 = vector.load %arg4[%21, %8] : memref<8x16xf16, 3>, vector<2xf16>
          %23 = vector.load %arg4[%21, %12] : memref<8x16xf16, 3>, vector<2xf16>
          %24:2 = vector.to_elements %22 : vector<2xf16>
          %25:2 = vector.to_elements %23 : vector<2xf16>
          %26 = vector.from_elements %24#0, %24#1, %25#0, %25#1 : vector<2x2xf16>
          %27 = builtin.unrealized_conversion_cast %26 : vector<2x2xf16> to !llvm.array<2 x vector<2xf16>>
          %28 = affine.apply #map1(%arg5)[%6]
          %29 = vector.load %arg2[%7, %28] : memref<16x8xf32>, vector<2xf32>
          %30 = vector.load %arg2[%10, %28] : memref<16x8xf32>, vector<2xf32>
          %31:2 = vector.to_elements %29 : vector<2xf32>
          %32:2 = vector.to_elements %30 : vector<2xf32>
          %33 = vector.from_elements %31#0, %31#1, %32#0, %32#1 : vector<2x2xf32>
          %34 = builtin.unrealized_conversion_cast %33 : vector<2x2xf32> to !llvm.array<2 x vector<2xf32>>
          %35 = llvm.extractvalue %20[0] : !llvm.array<4 x vector<2xf16>> 
          %36 = llvm.extractvalue %20[1] : !llvm.array<4 x vector<2xf16>> 
          %37 = llvm.extractvalue %20[2] : !llvm.array<4 x vector<2xf16>> 
          %38 = llvm.extractvalue %20[3] : !llvm.array<4 x vector<2xf16>> 
          %39 = llvm.extractvalue %27[0] : !llvm.array<2 x vector<2xf16>> 
          %40 = llvm.extractvalue %27[1] : !llvm.array<2 x vector<2xf16>> 
          %41 = llvm.extractvalue %34[0] : !llvm.array<2 x vector<2xf32>> 
          %42 = llvm.extractelement %41[%5 : i64] : vector<2xf32>
          %43 = llvm.extractelement %41[%4 : i64] : vector<2xf32>
          %44 = llvm.extractvalue %34[1] : !llvm.array<2 x vector<2xf32>> 
          %45 = llvm.extractelement %44[%5 : i64] : vector<2xf32>
          %46 = llvm.extractelement %44[%4 : i64] : vector<2xf32>
          %47 = nvvm.mma.sync A[%35, %36, %37, %38]  B[%39, %40]  C[%42, %43, %45, %46]  {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, shape = #nvvm.shape<m = 16, n = 8, k = 16>} : (vector<2xf16>, vector<2xf16>, f32) -> !llvm.struct<(f32, f32, f32, f32)>
          %48 = llvm.extractvalue %47[0] : !llvm.struct<(f32, f32, f32, f32)> 
          %49 = llvm.extractvalue %47[1] : !llvm.struct<(f32, f32, f32, f32)> 
          %50 = llvm.insertelement %48, %3[%2 : i32] : vector<2xf32>
          %51 = llvm.insertelement %49, %50[%1 : i32] : vector<2xf32>
          %52 = llvm.extractvalue %47[2] : !llvm.struct<(f32, f32, f32, f32)> 
          %53 = llvm.extractvalue %47[3] : !llvm.struct<(f32, f32, f32, f32)> 
          %54 = llvm.insertelement %52, %3[%2 : i32] : vector<2xf32>
          %55 = llvm.insertelement %53, %54[%1 : i32] : vector<2xf32>
          %56 = llvm.insertvalue %51, %0[0] : !llvm.array<2 x vector<2xf32>> 
          %57 = llvm.insertvalue %55, %56[1] : !llvm.array<2 x vector<2xf32>> 
          %58 = builtin.unrealized_conversion_cast %57 : !llvm.array<2 x vector<2xf32>> to vector<2x2xf32>
          %59 = vector.extract %58[0] : vector<2xf32> from vector<2x2xf32>
          vector.store %59, %arg2[%7, %28] : memref<16x8xf32>, vector<2xf32>
          %60 = vector.extract %58[1] : vector<2xf32> from vector<2x2xf32>
          vector.store %60, %arg2[%10, %28] : memref<16x8xf32>, vector<2xf32>
        }
      }
      gpu.return
    }
  }
}

// -----
#map = affine_map<()[s0] -> (s0 floordiv 4)>
#map1 = affine_map<(d0)[s0] -> (d0 + s0 mod 4)>
#map2 = affine_map<()[s0] -> (s0 floordiv 4 + 8)>
#map3 = affine_map<(d0)[s0] -> (d0 + s0 mod 4 + 4)>
#map4 = affine_map<(d0)[s0] -> (d0 + s0 floordiv 4)>
#map5 = affine_map<(d0)[s0] -> (d0 + s0 * 2 - (s0 floordiv 4) * 8)>
module {
  gpu.module @kernels {
    gpu.func @k(%arg0: memref<16x8xf32>, %arg1: memref<8x8xf32>, %arg2: memref<16x8xf32>) workgroup(%arg3 : memref<16x8xf32, 3>, %arg4 : memref<8x8xf32, 3>) kernel {
      %0 = llvm.mlir.poison : !llvm.array<2 x vector<2xf32>>
      %1 = llvm.mlir.constant(1 : i32) : i32
      %2 = llvm.mlir.constant(0 : i32) : i32
      %3 = llvm.mlir.poison : vector<2xf32>
      %4 = llvm.mlir.constant(1 : i64) : i64
      %5 = llvm.mlir.constant(0 : i64) : i64
      affine.for %arg5 = 0 to 16 {
        affine.for %arg6 = 0 to 8 {
          %6 = memref.load %arg0[%arg5, %arg6] : memref<16x8xf32>
          memref.store %6, %arg3[%arg5, %arg6] : memref<16x8xf32, 3>
        }
      }
      affine.for %arg5 = 0 to 8 {
        affine.for %arg6 = 0 to 8 {
          %6 = memref.load %arg1[%arg5, %arg6] : memref<8x8xf32>
          memref.store %6, %arg4[%arg6, %arg5] : memref<8x8xf32, 3>
        }
      }
      gpu.barrier
      affine.for %arg5 = 0 to 8 step 8 {
        affine.for %arg6 = 0 to 8 step 8 {
          %6 = gpu.lane_id
          %7 = affine.apply #map()[%6]
          %8 = affine.apply #map1(%arg6)[%6]
          %9 = vector.load %arg3[%7, %8] : memref<16x8xf32, 3>, vector<1xf32>
          %10 = affine.apply #map2()[%6]
          %11 = vector.load %arg3[%10, %8] : memref<16x8xf32, 3>, vector<1xf32>
          %12 = affine.apply #map3(%arg6)[%6]
          %13 = vector.load %arg3[%7, %12] : memref<16x8xf32, 3>, vector<1xf32>
          %14 = vector.load %arg3[%10, %12] : memref<16x8xf32, 3>, vector<1xf32>
          %15 = vector.to_elements %9 : vector<1xf32>
          %16 = vector.to_elements %11 : vector<1xf32>
          %17 = vector.to_elements %13 : vector<1xf32>
          %18 = vector.to_elements %14 : vector<1xf32>
          %19 = vector.from_elements %15, %16, %17, %18 : vector<4x1xf32>
          %20 = builtin.unrealized_conversion_cast %19 : vector<4x1xf32> to !llvm.array<4 x vector<1xf32>>
          %21 = affine.apply #map4(%arg5)[%6]
          %22 = vector.load %arg4[%21, %8] : memref<8x8xf32, 3>, vector<1xf32>
          %23 = vector.load %arg4[%21, %12] : memref<8x8xf32, 3>, vector<1xf32>
          %24 = vector.to_elements %22 : vector<1xf32>
          %25 = vector.to_elements %23 : vector<1xf32>
          %26 = vector.from_elements %24, %25 : vector<2x1xf32>
          %27 = builtin.unrealized_conversion_cast %26 : vector<2x1xf32> to !llvm.array<2 x vector<1xf32>>
          %28 = affine.apply #map5(%arg5)[%6]
          %29 = vector.load %arg2[%7, %28] : memref<16x8xf32>, vector<2xf32>
          %30 = vector.load %arg2[%10, %28] : memref<16x8xf32>, vector<2xf32>
          %31:2 = vector.to_elements %29 : vector<2xf32>
          %32:2 = vector.to_elements %30 : vector<2xf32>
          %33 = vector.from_elements %31#0, %31#1, %32#0, %32#1 : vector<2x2xf32>
          %34 = builtin.unrealized_conversion_cast %33 : vector<2x2xf32> to !llvm.array<2 x vector<2xf32>>
          %35 = llvm.extractvalue %20[0] : !llvm.array<4 x vector<1xf32>> 
          %36 = llvm.bitcast %35 : vector<1xf32> to i32
          %37 = llvm.extractvalue %20[1] : !llvm.array<4 x vector<1xf32>> 
          %38 = llvm.bitcast %37 : vector<1xf32> to i32
          %39 = llvm.extractvalue %20[2] : !llvm.array<4 x vector<1xf32>> 
          %40 = llvm.bitcast %39 : vector<1xf32> to i32
          %41 = llvm.extractvalue %20[3] : !llvm.array<4 x vector<1xf32>> 
          %42 = llvm.bitcast %41 : vector<1xf32> to i32
          %43 = llvm.extractvalue %27[0] : !llvm.array<2 x vector<1xf32>> 
          %44 = llvm.bitcast %43 : vector<1xf32> to i32
          %45 = llvm.extractvalue %27[1] : !llvm.array<2 x vector<1xf32>> 
          %46 = llvm.bitcast %45 : vector<1xf32> to i32
          %47 = llvm.extractvalue %34[0] : !llvm.array<2 x vector<2xf32>> 
          %48 = llvm.extractelement %47[%5 : i64] : vector<2xf32>
          %49 = llvm.extractelement %47[%4 : i64] : vector<2xf32>
          %50 = llvm.extractvalue %34[1] : !llvm.array<2 x vector<2xf32>> 
          %51 = llvm.extractelement %50[%5 : i64] : vector<2xf32>
          %52 = llvm.extractelement %50[%4 : i64] : vector<2xf32>
          %53 = nvvm.mma.sync A[%36, %38, %40, %42]  B[%44, %46]  C[%48, %49, %51, %52]  {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, multiplicandAPtxType = #nvvm.mma_type<tf32>, multiplicandBPtxType = #nvvm.mma_type<tf32>, shape = #nvvm.shape<m = 16, n = 8, k = 8>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
          %54 = llvm.extractvalue %53[0] : !llvm.struct<(f32, f32, f32, f32)> 
          %55 = llvm.extractvalue %53[1] : !llvm.struct<(f32, f32, f32, f32)> 
          %56 = llvm.insertelement %54, %3[%2 : i32] : vector<2xf32>
          %57 = llvm.insertelement %55, %56[%1 : i32] : vector<2xf32>
          %58 = llvm.extractvalue %53[2] : !llvm.struct<(f32, f32, f32, f32)> 
          %59 = llvm.extractvalue %53[3] : !llvm.struct<(f32, f32, f32, f32)> 
          %60 = llvm.insertelement %58, %3[%2 : i32] : vector<2xf32>
          %61 = llvm.insertelement %59, %60[%1 : i32] : vector<2xf32>
          %62 = llvm.insertvalue %57, %0[0] : !llvm.array<2 x vector<2xf32>> 
          %63 = llvm.insertvalue %61, %62[1] : !llvm.array<2 x vector<2xf32>> 
          %64 = builtin.unrealized_conversion_cast %63 : !llvm.array<2 x vector<2xf32>> to vector<2x2xf32>
          %65 = vector.extract %64[0] : vector<2xf32> from vector<2x2xf32>
          vector.store %65, %arg2[%7, %28] : memref<16x8xf32>, vector<2xf32>
          %66 = vector.extract %64[1] : vector<2xf32> from vector<2x2xf32>
          vector.store %66, %arg2[%10, %28] : memref<16x8xf32>, vector<2xf32>
        }
      }
      gpu.return
    }
  }
}

// -----
#map = affine_map<()[s0] -> (s0 floordiv 4)>
#map1 = affine_map<(d0)[s0] -> (d0 + s0 * 4 - (s0 floordiv 4) * 16)>
#map2 = affine_map<()[s0] -> (s0 floordiv 4 + 8)>
#map3 = affine_map<(d0)[s0] -> (d0 + s0 * 4 - (s0 floordiv 4) * 16 + 16)>
#map4 = affine_map<(d0)[s0] -> (d0 + s0 floordiv 4)>
#map5 = affine_map<(d0)[s0] -> (d0 + s0 * 2 - (s0 floordiv 4) * 8)>
module {
  gpu.module @kernels {
    gpu.func @k(%arg0: memref<16x32xi32>, %arg1: memref<32x8xi32>, %arg2: memref<16x8xi32>) workgroup(%arg3 : memref<16x32xi8, 3>, %arg4 : memref<8x32xi8, 3>) kernel {
      %0 = llvm.mlir.poison : !llvm.array<2 x vector<2xi32>>
      %1 = llvm.mlir.constant(1 : i32) : i32
      %2 = llvm.mlir.constant(0 : i32) : i32
      %3 = llvm.mlir.poison : vector<2xi32>
      %4 = llvm.mlir.constant(1 : i64) : i64
      %5 = llvm.mlir.constant(0 : i64) : i64
      affine.for %arg5 = 0 to 16 {
        affine.for %arg6 = 0 to 32 {
          %6 = memref.load %arg0[%arg5, %arg6] : memref<16x32xi32>
          %7 = arith.trunci %6 : i32 to i8
          memref.store %7, %arg3[%arg5, %arg6] : memref<16x32xi8, 3>
        }
      }
      affine.for %arg5 = 0 to 32 {
        affine.for %arg6 = 0 to 8 {
          %6 = memref.load %arg1[%arg5, %arg6] : memref<32x8xi32>
          %7 = arith.trunci %6 : i32 to i8
          memref.store %7, %arg4[%arg6, %arg5] : memref<8x32xi8, 3>
        }
      }
      gpu.barrier
      affine.for %arg5 = 0 to 8 step 8 {
        affine.for %arg6 = 0 to 32 step 32 {
          %6 = gpu.lane_id
          %7 = affine.apply #map()[%6]
          %8 = affine.apply #map1(%arg6)[%6]
          %9 = vector.load %arg3[%7, %8] : memref<16x32xi8, 3>, vector<4xi8>
          %10 = affine.apply #map2()[%6]
          %11 = vector.load %arg3[%10, %8] : memref<16x32xi8, 3>, vector<4xi8>
          %12 = affine.apply #map3(%arg6)[%6]
          %13 = vector.load %arg3[%7, %12] : memref<16x32xi8, 3>, vector<4xi8>
          %14 = vector.load %arg3[%10, %12] : memref<16x32xi8, 3>, vector<4xi8>
          %15:4 = vector.to_elements %9 : vector<4xi8>
          %16:4 = vector.to_elements %11 : vector<4xi8>
          %17:4 = vector.to_elements %13 : vector<4xi8>
          %18:4 = vector.to_elements %14 : vector<4xi8>
          %19 = vector.from_elements %15#0, %15#1, %15#2, %15#3, %16#0, %16#1, %16#2, %16#3, %17#0, %17#1, %17#2, %17#3, %18#0, %18#1, %18#2, %18#3 : vector<4x4xi8>
          %20 = builtin.unrealized_conversion_cast %19 : vector<4x4xi8> to !llvm.array<4 x vector<4xi8>>
          %21 = affine.apply #map4(%arg5)[%6]
          %22 = vector.load %arg4[%21, %8] : memref<8x32xi8, 3>, vector<4xi8>
          %23 = vector.load %arg4[%21, %12] : memref<8x32xi8, 3>, vector<4xi8>
          %24:4 = vector.to_elements %22 : vector<4xi8>
          %25:4 = vector.to_elements %23 : vector<4xi8>
          %26 = vector.from_elements %24#0, %24#1, %24#2, %24#3, %25#0, %25#1, %25#2, %25#3 : vector<2x4xi8>
          %27 = builtin.unrealized_conversion_cast %26 : vector<2x4xi8> to !llvm.array<2 x vector<4xi8>>
          %28 = affine.apply #map5(%arg5)[%6]
          %29 = vector.load %arg2[%7, %28] : memref<16x8xi32>, vector<2xi32>
          %30 = vector.load %arg2[%10, %28] : memref<16x8xi32>, vector<2xi32>
          %31:2 = vector.to_elements %29 : vector<2xi32>
          %32:2 = vector.to_elements %30 : vector<2xi32>
          %33 = vector.from_elements %31#0, %31#1, %32#0, %32#1 : vector<2x2xi32>
          %34 = builtin.unrealized_conversion_cast %33 : vector<2x2xi32> to !llvm.array<2 x vector<2xi32>>
          %35 = llvm.extractvalue %20[0] : !llvm.array<4 x vector<4xi8>> 
          %36 = llvm.bitcast %35 : vector<4xi8> to i32
          %37 = llvm.extractvalue %20[1] : !llvm.array<4 x vector<4xi8>> 
          %38 = llvm.bitcast %37 : vector<4xi8> to i32
          %39 = llvm.extractvalue %20[2] : !llvm.array<4 x vector<4xi8>> 
          %40 = llvm.bitcast %39 : vector<4xi8> to i32
          %41 = llvm.extractvalue %20[3] : !llvm.array<4 x vector<4xi8>> 
          %42 = llvm.bitcast %41 : vector<4xi8> to i32
          %43 = llvm.extractvalue %27[0] : !llvm.array<2 x vector<4xi8>> 
          %44 = llvm.bitcast %43 : vector<4xi8> to i32
          %45 = llvm.extractvalue %27[1] : !llvm.array<2 x vector<4xi8>> 
          %46 = llvm.bitcast %45 : vector<4xi8> to i32
          %47 = llvm.extractvalue %34[0] : !llvm.array<2 x vector<2xi32>> 
          %48 = llvm.extractelement %47[%5 : i64] : vector<2xi32>
          %49 = llvm.extractelement %47[%4 : i64] : vector<2xi32>
          %50 = llvm.extractvalue %34[1] : !llvm.array<2 x vector<2xi32>> 
          %51 = llvm.extractelement %50[%5 : i64] : vector<2xi32>
          %52 = llvm.extractelement %50[%4 : i64] : vector<2xi32>
          %53 = nvvm.mma.sync A[%36, %38, %40, %42]  B[%44, %46]  C[%48, %49, %51, %52]  {intOverflowBehavior = #nvvm.mma_int_overflow<satfinite>, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, multiplicandAPtxType = #nvvm.mma_type<s8>, multiplicandBPtxType = #nvvm.mma_type<s8>, shape = #nvvm.shape<m = 16, n = 8, k = 32>} : (i32, i32, i32) -> !llvm.struct<(i32, i32, i32, i32)>
          %54 = llvm.extractvalue %53[0] : !llvm.struct<(i32, i32, i32, i32)> 
          %55 = llvm.extractvalue %53[1] : !llvm.struct<(i32, i32, i32, i32)> 
          %56 = llvm.insertelement %54, %3[%2 : i32] : vector<2xi32>
          %57 = llvm.insertelement %55, %56[%1 : i32] : vector<2xi32>
          %58 = llvm.extractvalue %53[2] : !llvm.struct<(i32, i32, i32, i32)> 
          %59 = llvm.extractvalue %53[3] : !llvm.struct<(i32, i32, i32, i32)> 
          %60 = llvm.insertelement %58, %3[%2 : i32] : vector<2xi32>
          %61 = llvm.insertelement %59, %60[%1 : i32] : vector<2xi32>
          %62 = llvm.insertvalue %57, %0[0] : !llvm.array<2 x vector<2xi32>> 
          %63 = llvm.insertvalue %61, %62[1] : !llvm.array<2 x vector<2xi32>> 
          %64 = builtin.unrealized_conversion_cast %63 : !llvm.array<2 x vector<2xi32>> to vector<2x2xi32>
          %65 = vector.extract %64[0] : vector<2xi32> from vector<2x2xi32>
          vector.store %65, %arg2[%7, %28] : memref<16x8xi32>, vector<2xi32>
          %66 = vector.extract %64[1] : vector<2xi32> from vector<2x2xi32>
          vector.store %66, %arg2[%10, %28] : memref<16x8xi32>, vector<2xi32>
        }
      }
      gpu.return
    }
  }
}

// -----
#map = affine_map<()[s0] -> (s0 floordiv 4)>
#map1 = affine_map<(d0)[s0] -> (d0 + s0 mod 4)>
#map2 = affine_map<(d0)[s0] -> (d0 + s0 floordiv 4)>
#map3 = affine_map<(d0)[s0] -> (d0 + s0 * 2 - (s0 floordiv 4) * 8)>
module {
  gpu.module @kernels {
    gpu.func @k(%arg0: memref<8x4xf64>, %arg1: memref<4x8xf64>, %arg2: memref<8x8xf64>) workgroup(%arg3 : memref<8x4xf64, 3>, %arg4 : memref<8x4xf64, 3>) kernel {
      %0 = llvm.mlir.poison : !llvm.array<1 x vector<2xf64>>
      %1 = llvm.mlir.constant(1 : i32) : i32
      %2 = llvm.mlir.constant(0 : i32) : i32
      %3 = llvm.mlir.poison : vector<2xf64>
      %4 = llvm.mlir.constant(1 : i64) : i64
      %5 = llvm.mlir.constant(0 : i64) : i64
      affine.for %arg5 = 0 to 8 {
        affine.for %arg6 = 0 to 4 {
          %6 = memref.load %arg0[%arg5, %arg6] : memref<8x4xf64>
          memref.store %6, %arg3[%arg5, %arg6] : memref<8x4xf64, 3>
        }
      }
      affine.for %arg5 = 0 to 4 {
        affine.for %arg6 = 0 to 8 {
          %6 = memref.load %arg1[%arg5, %arg6] : memref<4x8xf64>
          memref.store %6, %arg4[%arg6, %arg5] : memref<8x4xf64, 3>
        }
      }
      gpu.barrier
      affine.for %arg5 = 0 to 8 step 8 {
        affine.for %arg6 = 0 to 4 step 4 {
          %6 = gpu.lane_id
          %7 = affine.apply #map()[%6]
          %8 = affine.apply #map1(%arg6)[%6]
          %9 = vector.load %arg3[%7, %8] : memref<8x4xf64, 3>, vector<1xf64>
          %10 = vector.broadcast %9 : vector<1xf64> to vector<1x1xf64>
          %11 = builtin.unrealized_conversion_cast %10 : vector<1x1xf64> to !llvm.array<1 x vector<1xf64>>
          %12 = affine.apply #map2(%arg5)[%6]
          %13 = vector.load %arg4[%12, %8] : memref<8x4xf64, 3>, vector<1xf64>
          %14 = vector.broadcast %13 : vector<1xf64> to vector<1x1xf64>
          %15 = builtin.unrealized_conversion_cast %14 : vector<1x1xf64> to !llvm.array<1 x vector<1xf64>>
          %16 = affine.apply #map3(%arg5)[%6]
          %17 = vector.load %arg2[%7, %16] : memref<8x8xf64>, vector<2xf64>
          %18 = vector.broadcast %17 : vector<2xf64> to vector<1x2xf64>
          %19 = builtin.unrealized_conversion_cast %18 : vector<1x2xf64> to !llvm.array<1 x vector<2xf64>>
          %20 = llvm.extractvalue %11[0] : !llvm.array<1 x vector<1xf64>> 
          %21 = llvm.extractelement %20[%5 : i64] : vector<1xf64>
          %22 = llvm.extractvalue %15[0] : !llvm.array<1 x vector<1xf64>> 
          %23 = llvm.extractelement %22[%5 : i64] : vector<1xf64>
          %24 = llvm.extractvalue %19[0] : !llvm.array<1 x vector<2xf64>> 
          %25 = llvm.extractelement %24[%5 : i64] : vector<2xf64>
          %26 = llvm.extractelement %24[%4 : i64] : vector<2xf64>
          %27 = nvvm.mma.sync A[%21]  B[%23]  C[%25, %26]  {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, shape = #nvvm.shape<m = 8, n = 8, k = 4>} : (f64, f64, f64) -> !llvm.struct<(f64, f64)>
          %28 = llvm.extractvalue %27[0] : !llvm.struct<(f64, f64)> 
          %29 = llvm.extractvalue %27[1] : !llvm.struct<(f64, f64)> 
          %30 = llvm.insertelement %28, %3[%2 : i32] : vector<2xf64>
          %31 = llvm.insertelement %29, %30[%1 : i32] : vector<2xf64>
          %32 = llvm.insertvalue %31, %0[0] : !llvm.array<1 x vector<2xf64>> 
          %33 = builtin.unrealized_conversion_cast %32 : !llvm.array<1 x vector<2xf64>> to vector<1x2xf64>
          %34 = vector.extract %33[0] : vector<2xf64> from vector<1x2xf64>
          vector.store %34, %arg2[%7, %16] : memref<8x8xf64>, vector<2xf64>
        }
      }
      gpu.return
    }
  }
}

