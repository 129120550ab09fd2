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
      affine.for %arg5 = 0 to 16 {
        affine.for %arg6 = 0 to 32 {
          %0 = memref.load %arg0[%arg5, %arg6] : memref<16x32xf32>
          %1 = arith.truncf %0 : f32 to f16
          memref.store %1, %arg3[%arg5, %arg6] : memref<16x32xf16, 3>
        }
      }
      affine.for %arg5 = 0 to 32 {
        affine.for %arg6 = 0 to 16 {
          %0 = memref.load %arg1[%arg5, %arg6] : memref<32x16xf32>
          %1 = arith.truncf %0 : f32 to f16
          memref.store %1, %arg4[%arg5, %arg6] : memref<32x16xf16, 3>
        }
      }
      gpu.barrier
      affine.for %arg5 = 0 to 16 step 8 {
        affine.for %arg6 = 0 to 32 step 16 {
          %0 = gpu.lane_id
          %1 = affine.apply #map()[%0]
          %2 = affine.apply #map1(%arg6)[%0]
          %3 = vector.load %arg3[%1, %2] : memref<16x32xf16, 3>, vector<2xf16>
          %4 = affine.apply #map2()[%0]
          %5 = vector.load %arg3[%4, %2] : memref<16x32xf16, 3>, vector<2xf16>
          %6 = affine.apply #map3(%arg6)[%0]
          %7 = vector.load %arg3[%1, %6] : memref<16x32xf16, 3>, vector<2xf16>
          %8 = vector.load %arg3[%4, %6] : memref<16x32xf16, 3>, vector<2xf16>
          %9:2 = vector.to_elements %3 : vector<2xf16>
          %10:2 = vector.to_elements %5 : vector<2xf16>
          %11:2 = vector.to_elements %7 : vector<2xf16>
          %12:2 = vector.to_elements %8 : vector<2xf16>
          %13 = vector.from_elements %9#0, %9#1, %10#0, %10#1, %11#0, %11#1, %12#0, %12#1 : vector<4x2xf16>
          %14 = affine.apply #map4(%arg5)[%0]
          %15 = memref.load %arg4[%2, %14] : memref<32x16xf16, 3>
          %16 = affine.apply #map5(%arg6)[%0]
          %17 = memref.load %arg4[%16, %14] : memref<32x16xf16, 3>
          %18 = memref.load %arg4[%6, %14] : memref<32x16xf16, 3>
          %19 = affine.apply #map6(%arg6)[%0]
          %20 = memref.load %arg4[%19, %14] : memref<32x16xf16, 3>
          %21 = vector.from_elements %15, %17, %18, %20 : vector<2x2xf16>
          %22 = affine.apply #map1(%arg5)[%0]
          %23 = vector.load %arg2[%1, %22] : memref<16x16xf32>, vector<2xf32>
          %24 = vector.load %arg2[%4, %22] : memref<16x16xf32>, vector<2xf32>
          %25:2 = vector.to_elements %23 : vector<2xf32>
          %26:2 = vector.to_elements %24 : vector<2xf32>
          %27 = vector.from_elements %25#0, %25#1, %26#0, %26#1 : vector<2x2xf32>
          %28 = nvgpu.mma.sync(%13, %21, %27) {mmaShape = [16, 8, 16]} : (vector<4x2xf16>, vector<2x2xf16>, vector<2x2xf32>) -> vector<2x2xf32>
          %29 = vector.extract %28[0] : vector<2xf32> from vector<2x2xf32>
          vector.store %29, %arg2[%1, %22] : memref<16x16xf32>, vector<2xf32>
          %30 = vector.extract %28[1] : vector<2xf32> from vector<2x2xf32>
          vector.store %30, %arg2[%4, %22] : memref<16x16xf32>, vector<2xf32>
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
      affine.for %arg5 = 0 to 16 {
        affine.for %arg6 = 0 to 16 {
          %0 = memref.load %arg0[%arg5, %arg6] : memref<16x16xf32>
          %1 = arith.truncf %0 : f32 to f16
          memref.store %1, %arg3[%arg5, %arg6] : memref<16x16xf16, 3>
        }
      }
      affine.for %arg5 = 0 to 16 {
        affine.for %arg6 = 0 to 8 {
          %0 = memref.load %arg1[%arg5, %arg6] : memref<16x8xf32>
          %1 = arith.truncf %0 : f32 to f16
          memref.store %1, %arg4[%arg6, %arg5] : memref<8x16xf16, 3>
        }
      }
      gpu.barrier
      affine.for %arg5 = 0 to 8 step 8 {
        affine.for %arg6 = 0 to 16 step 16 {
          %0 = gpu.lane_id
          %1 = affine.apply #map()[%0]
          %2 = affine.apply #map1(%arg6)[%0]
          %3 = vector.load %arg3[%1, %2] : memref<16x16xf16, 3>, vector<2xf16>
          %4 = affine.apply #map2()[%0]
          %5 = vector.load %arg3[%4, %2] : memref<16x16xf16, 3>, vector<2xf16>
          %6 = affine.apply #map3(%arg6)[%0]
          %7 = vector.load %arg3[%1, %6] : memref<16x16xf16, 3>, vector<2xf16>
          %8 = vector.load %arg3[%4, %6] : memref<16x16xf16, 3>, vector<2xf16>
          %9:2 = vector.to_elements %3 : vector<2xf16>
          %10:2 = vector.to_elements %5 : vector<2xf16>
          %11:2 = vector.to_elements %7 : vector<2xf16>
          %12:2 = vector.to_elements %8 : vector<2xf16>
          %13 = vector.from_elements %9#0, %9#1, %10#0, %10#1, %11#0, %11#1, %12#0, %12#1 : vector<4x2xf16>
          %14 = affine.apply #map4(%arg5)[%0]
          %15 = vector.load %arg4[%14, %2] : memref<8x16xf16, 3>, vector<2xf16>
          %16 = vector.load %arg4[%14, %6] : memref<8x16xf16, 3>, vector<2xf16>
          %17:2 = vector.to_elements %15 : vector<2xf16>
          %18:2 = vector.to_elements %16 : vector<2xf16>
          %19 = vector.from_elements %17#0, %17#1, %18#0, %18#1 : vector<2x2xf16>
          %20 = affine.apply #map1(%arg5)[%0]
          %21 = vector.load %arg2[%1, %20] : memref<16x8xf32>, vector<2xf32>
          %22 = vector.load %arg2[%4, %20] : memref<16x8xf32>, vector<2xf32>
          %23:2 = vector.to_elements %21 : vector<2xf32>
          %24:2 = vector.to_elements %22 : vector<2xf32>
          %25 = vector.from_elements %23#0, %23#1, %24#0, %24#1 : vector<2x2xf32>
          %26 = nvgpu.mma.sync(%13, %19, %25) {mmaShape = [16, 8, 16]} : (vector<4x2xf16>, vector<2x2xf16>, vector<2x2xf32>) -> vector<2x2xf32>
          %27 = vector.extract %26[0] : vector<2xf32> from vector<2x2xf32>
          vector.store %27, %arg2[%1, %20] : memref<16x8xf32>, vector<2xf32>
          %28 = vector.extract %26[1] : vector<2xf32> from vector<2x2xf32>
          vector.store %28, %arg2[%4, %20] : memref<16x8xf32>, vector<2xf32>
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
      affine.for %arg5 = 0 to 16 {
        affine.for %arg6 = 0 to 8 {
          %0 = memref.load %arg0[%arg5, %arg6] : memref<16x8xf32>
          memref.store %0, %arg3[%arg5, %arg6] : memref<16x8xf32, 3>
        }
      }
      affine.for %arg5 = 0 to 8 {
        affine.for %arg6 = 0 to 8 {
          %0 = memref.load %arg1[%arg5, %arg6] : memref<8x8xf32>
          memref.store %0, %arg4[%arg6, %arg5] : memref<8x8xf32, 3>
        }
      }
      gpu.barrier
      affine.for %arg5 = 0 to 8 step 8 {
        affine.for %arg6 = 0 to 8 step 8 {
          %0 = gpu.lane_id
          %1 = affine.apply #map()[%0]
          %2 = affine.apply #map1(%arg6)[%0]
          %3 = vector.load %arg3[%1, %2] : memref<16x8xf32, 3>, vector<1xf32>
          %4 = affine.apply #map2()[%0]
          %5 = vector.load %arg3[%4, %2] : memref<16x8xf32, 3>, vector<1xf32>
          %6 = affine.apply #map3(%arg6)[%0]
          %7 = vector.load %arg3[%1, %6] : memref<16x8xf32, 3>, vector<1xf32>
          %8 = vector.load %arg3[%4, %6] : memref<16x8xf32, 3>, vector<1xf32>
          %9 = vector.to_elements %3 : vector<1xf32>
          %10 = vector.to_elements %5 : vector<1xf32>
          %11 = vector.to_elements %7 : vector<1xf32>
          %12 = vector.to_elements %8 : vector<1xf32>
          %13 = vector.from_elements %9, %10, %11, %12 : vector<4x1xf32>
          %14 = affine.apply #map4(%arg5)[%0]
          %15 = vector.load %arg4[%14, %2] : memref<8x8xf32, 3>, vector<1xf32>
          %16 = vector.load %arg4[%14, %6] : memref<8x8xf32, 3>, vector<1xf32>
          %17 = vector.to_elements %15 : vector<1xf32>
          %18 = vector.to_elements %16 : vector<1xf32>
          %19 = vector.from_elements %17, %18 : vector<2x1xf32>
          %20 = affine.apply #map5(%arg5)[%0]
          %21 = vector.load %arg2[%1, %20] : memref<16x8xf32>, vector<2xf32>
          %22 = vector.load %arg2[%4, %20] : memref<16x8xf32>, vector<2xf32>
          %23:2 = vector.to_elements %21 : vector<2xf32>
          %24:2 = vector.to_elements %22 : vector<2xf32>
          %25 = vector.from_elements %23#0, %23#1, %24#0, %24#1 : vector<2x2xf32>
          %26 = nvgpu.mma.sync(%13, %19, %25) {mmaShape = [16, 8, 8]} : (vector<4x1xf32>, vector<2x1xf32>, vector<2x2xf32>) -> vector<2x2xf32>
          %27 = vector.extract %26[0] : vector<2xf32> from vector<2x2xf32>
          vector.store %27, %arg2[%1, %20] : memref<16x8xf32>, vector<2xf32>
          %28 = vector.extract %26[1] : vector<2xf32> from vector<2x2xf32>
          vector.store %28, %arg2[%4, %20] : memref<16x8xf32>, vector<2xf32>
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
      affine.for %arg5 = 0 to 16 {
        affine.for %arg6 = 0 to 32 {
          %0 = memref.load %arg0[%arg5, %arg6] : memref<16x32xi32>
          %1 = arith.trunci %0 : i32 to i8
          memref.store %1, %arg3[%arg5, %arg6] : memref<16x32xi8, 3>
        }
      }
      affine.for %arg5 = 0 to 32 {
        affine.for %arg6 = 0 to 8 {
          %0 = memref.load %arg1[%arg5, %arg6] : memref<32x8xi32>
          %1 = arith.trunci %0 : i32 to i8
          memref.store %1, %arg4[%arg6, %arg5] : memref<8x32xi8, 3>
        }
      }
      gpu.barrier
      affine.for %arg5 = 0 to 8 step 8 {
        affine.for %arg6 = 0 to 32 step 32 {
          %0 = gpu.lane_id
          %1 = affine.apply #map()[%0]
          %2 = affine.apply #map1(%arg6)[%0]
          %3 = vector.load %arg3[%1, %2] : memref<16x32xi8, 3>, vector<4xi8>
          %4 = affine.apply #map2()[%0]
          %5 = vector.load %arg3[%4, %2] : memref<16x32xi8, 3>, vector<4xi8>
          %6 = affine.apply #map3(%arg6)[%0]
          %7 = vector.load %arg3[%1, %6] : memref<16x32xi8, 3>, vector<4xi8>
          %8 = vector.load %arg3[%4, %6] : memref<16x32xi8, 3>, vector<4xi8>
          %9:4 = vector.to_elements %3 : vector<4xi8>
          %10:4 = vector.to_elements %5 : vector<4xi8>
          %11:4 = vector.to_elements %7 : vector<4xi8>
          %12:4 = vector.to_elements %8 : vector<4xi8>
          %13 = vector.from_elements %9#0, %9#1, %9#2, %9#3, %10#0, %10#1, %10#2, %10#3, %11#0, %11#1, %11#2, %11#3, %12#0, %12#1, %12#2, %12#3 : vector<4x4xi8>
          %14 = affine.apply #map4(%arg5)[%0]
          %15 = vector.load %arg4[%14, %2] : memref<8x32xi8, 3>, vector<4xi8>
          %16 = vector.load %arg4[%14, %6] : memref<8x32xi8, 3>, vector<4xi8>
          %17:4 = vector.to_elements %15 : vector<4xi8>
          %18:4 = vector.to_elements %16 : vector<4xi8>
          %19 = vector.from_elements %17#0, %17#1, %17#2, %17#3, %18#0, %18#1, %18#2, %18#3 : vector<2x4xi8>
          %20 = affine.apply #map5(%arg5)[%0]
          %21 = vector.load %arg2[%1, %20] : memref<16x8xi32>, vector<2xi32>
          %22 = vector.load %arg2[%4, %20] : memref<16x8xi32>, vector<2xi32>
          %23:2 = vector.to_elements %21 : vector<2xi32>
          %24:2 = vector.to_elements %22 : vector<2xi32>
          %25 = vector.from_elements %23#0, %23#1, %24#0, %24#1 : vector<2x2xi32>
          %26 = nvgpu.mma.sync(%13, %19, %25) {mmaShape = [16, 8, 32]} : (vector<4x4xi8>, vector<2x4xi8>, vector<2x2xi32>) -> vector<2x2xi32>
          %27 = vector.extract %26[0] : vector<2xi32> from vector<2x2xi32>
          vector.store %27, %arg2[%1, %20] : memref<16x8xi32>, vector<2xi32>
          %28 = vector.extract %26[1] : vector<2xi32> from vector<2x2xi32>
          vector.store %28, %arg2[%4, %20] : memref<16x8xi32>, vector<2xi32>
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
      affine.for %arg5 = 0 to 8 {
        affine.for %arg6 = 0 to 4 {
          %0 = memref.load %arg0[%arg5, %arg6] : memref<8x4xf64>
          memref.store %0, %arg3[%arg5, %arg6] : memref<8x4xf64, 3>
        }
      }
      affine.for %arg5 = 0 to 4 {
        affine.for %arg6 = 0 to 8 {
          %0 = memref.load %arg1[%arg5, %arg6] : memref<4x8xf64>
          memref.store %0, %arg4[%arg6, %arg5] : memref<8x4xf64, 3>
        }
      }
      gpu.barrier
      affine.for %arg5 = 0 to 8 step 8 {
        affine.for %arg6 = 0 to 4 step 4 {
          %0 = gpu.lane_id
          %1 = affine.apply #map()[%0]
          %2 = affine.apply #map1(%arg6)[%0]
          %3 = vector.load %arg3[%1, %2] : memref<8x4xf64, 3>, vector<1xf64>
          %4 = vector.broadcast %3 : vector<1xf64> to vector<1x1xf64>
          %5 = affine.apply #map2(%arg5)[%0]
          %6 = vector.load %arg4[%5, %2] : memref<8x4xf64, 3>, vector<1xf64>
          %7 = vector.broadcast %6 : vector<1xf64> to vector<1x1xf64>
          %8 = affine.apply #map3(%arg5)[%0]
          %9 = vector.load %arg2[%1, %8] : memref<8x8xf64>, vector<2xf64>
          %10 = vector.broadcast %9 : vector<2xf64> to vector<1x2xf64>
          %11 = nvgpu.mma.sync(%4, %7, %10) {mmaShape = [8, 8, 4]} : (vector<1x1xf64>, vector<1x1xf64>, vector<1x2xf64>) -> vector<1x2xf64>
          %12 = vector.extract %11[0] : vector<2xf64> from vector<1x2xf64>
          vector.store %12, %arg2[%1, %8] : memref<8x8xf64>, vector<2xf64>
        }
      }
      gpu.return
    }
  }
}

