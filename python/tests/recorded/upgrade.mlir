// Recorded from mlir-opt-22 by pytest --record. DO NOT EDIT.
// ===== arithmetic
module {
  func.func @floats(%arg0: f32) {
    %0 = math.absf %arg0 : f32
    %1 = math.atan %arg0 : f32
    %2 = math.ceil %arg0 : f32
    %3 = math.cos %arg0 : f32
    %4 = math.exp %arg0 : f32
    %5 = math.exp2 %arg0 : f32
    %6 = math.floor %arg0 : f32
    %7 = math.log %arg0 : f32
    %8 = math.log10 %arg0 : f32
    %9 = math.log2 %arg0 : f32
    %10 = arith.negf %arg0 : f32
    %11 = math.rsqrt %arg0 : f32
    %12 = math.sin %arg0 : f32
    %13 = math.sqrt %arg0 : f32
    %14 = math.tanh %arg0 : f32
    %cst = arith.constant 1.500000e+00 : f32
    %15 = arith.addf %arg0, %cst : f32
    %16 = math.atan2 %arg0, %cst : f32
    %17 = math.copysign %arg0, %cst : f32
    %18 = arith.divf %arg0, %cst : f32
    %19 = arith.mulf %arg0, %cst : f32
    %20 = math.powf %arg0, %cst : f32
    %21 = arith.remf %arg0, %cst : f32
    %22 = arith.subf %arg0, %cst : f32
    %23 = arith.cmpf olt, %arg0, %cst : f32
    %24 = arith.select %23, %arg0, %cst : f32
    %25 = complex.create %arg0, %cst : complex<f32>
    %26 = complex.add %25, %25 : complex<f32>
    %27 = complex.re %26 : complex<f32>
    %28 = complex.sub %25, %25 : complex<f32>
    %29 = complex.im %28 : complex<f32>
    return
  }
  func.func @integers(%arg0: i32) {
    %c3_i32 = arith.constant 3 : i32
    %0 = arith.addi %arg0, %c3_i32 : i32
    %1 = arith.andi %arg0, %c3_i32 : i32
    %2 = arith.muli %arg0, %c3_i32 : i32
    %3 = arith.ori %arg0, %c3_i32 : i32
    %4 = arith.subi %arg0, %c3_i32 : i32
    %5 = arith.xori %arg0, %c3_i32 : i32
    %6 = arith.shli %arg0, %c3_i32 : i32
    %7 = arith.ceildivsi %arg0, %c3_i32 : i32
    %8 = arith.divsi %arg0, %c3_i32 : i32
    %9 = arith.floordivsi %arg0, %c3_i32 : i32
    %10 = arith.remsi %arg0, %c3_i32 : i32
    %11 = arith.divui %arg0, %c3_i32 : i32
    %12 = arith.remui %arg0, %c3_i32 : i32
    %13 = arith.shrsi %arg0, %c3_i32 : i32
    %14 = arith.shrui %arg0, %c3_i32 : i32
    %15 = arith.cmpi uge, %arg0, %c3_i32 : i32
    return
  }
  func.func @casts(%arg0: f32, %arg1: i32) {
    %0 = arith.truncf %arg0 : f32 to f16
    %1 = arith.extf %0 : f16 to f32
    %2 = arith.fptosi %arg0 : f32 to i32
    %3 = arith.sitofp %2 : i32 to f32
    %4 = arith.fptoui %arg0 : f32 to i32
    %5 = arith.uitofp %4 : i32 to f32
    %6 = arith.trunci %arg1 : i32 to i8
    %7 = arith.extui %6 : i8 to i32
    %8 = arith.extsi %arg1 : i32 to i64
    %9 = arith.index_cast %arg1 : i32 to index
    return
  }
}
// ===== control_flow
module {
  func.func @choose(%arg0: i1, %arg1: i32) -> i32 {
    cf.assert %arg0, "is set"
    cf.cond_br %arg0, ^bb1(%arg1 : i32), ^bb2
  ^bb1(%0: i32):  // 2 preds: ^bb0, ^bb2
    return %0 : i32
  ^bb2:  // pred: ^bb0
    %1 = call @choose(%arg0, %arg1) : (i1, i32) -> i32
    %f = constant @choose : (i1, i32) -> i32
    %2 = call_indirect %f(%arg0, %1) : (i1, i32) -> i32
    cf.br ^bb1(%2 : i32)
  }
}
// ===== memory
#map = affine_map<(d0, d1) -> (d0 + d1 * 6)>
#map1 = affine_map<(d0, d1)[s0] -> (d1 * s0 + d0)>
#map2 = affine_map<(d0)[s0] -> (d0 * 2 + s0)>
#map3 = affine_map<(d0, d1)[s0, s1] -> (d0 * s1 + s0 + d1)>
module {
  memref.global "private" constant @table : memref<2xi32> = dense<[1, 2]>
  func.func @access(%arg0: index, %arg1: f32, %arg2: i32) {
    %alloc = memref.alloc(%arg0) {alignment = 16 : i64} : memref<?xf32>
    %alloca = memref.alloca() : memref<2xi32>
    %assume_align = memref.assume_alignment %alloc, 16 : memref<?xf32>
    memref.prefetch %alloc[%arg0], read, locality<3>, data : memref<?xf32>
    %0 = memref.load %assume_align[%arg0] : memref<?xf32>
    memref.store %0, %assume_align[%arg0] : memref<?xf32>
    %1 = memref.get_global @table : memref<2xi32>
    %2 = memref.rank %1 : memref<2xi32>
    %dim = memref.dim %alloc, %2 : memref<?xf32>
    %3 = memref.atomic_rmw addf %arg1, %alloc[%arg0] : (f32, memref<?xf32>) -> f32
    %4 = memref.atomic_rmw addi %arg2, %alloca[%arg0] : (i32, memref<2xi32>) -> i32
    %5 = memref.atomic_rmw assign %arg2, %alloca[%arg0] : (i32, memref<2xi32>) -> i32
    %6 = memref.atomic_rmw maximumf %arg1, %alloc[%arg0] : (f32, memref<?xf32>) -> f32
    %7 = memref.atomic_rmw maxs %arg2, %alloca[%arg0] : (i32, memref<2xi32>) -> i32
    %8 = memref.atomic_rmw maxu %arg2, %alloca[%arg0] : (i32, memref<2xi32>) -> i32
    %9 = memref.atomic_rmw minimumf %arg1, %alloc[%arg0] : (f32, memref<?xf32>) -> f32
    %10 = memref.atomic_rmw mins %arg2, %alloca[%arg0] : (i32, memref<2xi32>) -> i32
    %11 = memref.atomic_rmw minu %arg2, %alloca[%arg0] : (i32, memref<2xi32>) -> i32
    %12 = memref.atomic_rmw mulf %arg1, %alloc[%arg0] : (f32, memref<?xf32>) -> f32
    %13 = memref.atomic_rmw muli %arg2, %alloca[%arg0] : (i32, memref<2xi32>) -> i32
    %14 = memref.generic_atomic_rmw %alloc[%arg0] : memref<?xf32> {
    ^bb0(%arg3: f32):
      %15 = arith.addf %arg3, %arg1 : f32
      memref.atomic_yield %15 : f32
    }
    memref.dealloc %alloc : memref<?xf32>
    return
  }
  func.func @views(%arg0: memref<4x6xf32>, %arg1: memref<?x?xf32>, %arg2: memref<96xi8>, %arg3: memref<1xindex>, %arg4: index) {
    %cast = memref.cast %arg0 : memref<4x6xf32> to memref<*xf32>
    %reshape = memref.reshape %arg0(%arg3) : (memref<4x6xf32>, memref<1xindex>) -> memref<?xf32>
    %view = memref.view %arg2[%arg4][%arg4] : memref<96xi8> to memref<?x2xf32>
    %transpose = memref.transpose %arg0 (d0, d1) -> (d1, d0) : memref<4x6xf32> to memref<6x4xf32, strided<[1, 6]>>
    %cast_0 = memref.cast %transpose : memref<6x4xf32, strided<[1, 6]>> to memref<6x4xf32, #map>
    %transpose_1 = memref.transpose %arg1 (d0, d1) -> (d1, d0) : memref<?x?xf32> to memref<?x?xf32, strided<[1, ?]>>
    %cast_2 = memref.cast %transpose_1 : memref<?x?xf32, strided<[1, ?]>> to memref<?x?xf32, #map1>
    %subview = memref.subview %arg0[%arg4, 0] [1, %arg4] [1, 2] : memref<4x6xf32> to memref<?xf32, #map2>
    %subview_3 = memref.subview %arg1[0, 0] [2, 2] [1, 1] : memref<?x?xf32> to memref<2x2xf32, strided<[?, 1]>>
    %cast_4 = memref.cast %subview_3 : memref<2x2xf32, strided<[?, 1]>> to memref<2x2xf32, #map3>
    %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [0], sizes: [24], strides: [1] : memref<4x6xf32> to memref<24xf32>
    %reinterpret_cast_5 = memref.reinterpret_cast %arg0 to offset: [0], sizes: [%arg4], strides: [%arg4] : memref<4x6xf32> to memref<?xf32, strided<[?]>>
    %cast_6 = memref.cast %reinterpret_cast_5 : memref<?xf32, strided<[?]>> to memref<?xf32>
    return
  }
}
// ===== shapes
module {
  shape.function_library @library {
    func.func @same(%arg0: !shape.value_shape) -> !shape.shape {
      %0 = shape.shape_of %arg0 : !shape.value_shape -> !shape.shape
      return %0 : !shape.shape
    }
  } mapping {std.absf = @same}
  func.func @shapes(%arg0: tensor<2x?xf32>, %arg1: index, %arg2: i32) {
    %0 = shape.const_shape [2, 3] : tensor<2xindex>
    %cast = tensor.cast %0 : tensor<2xindex> to tensor<?xindex>
    %1 = shape.shape_of %arg0 : tensor<2x?xf32> -> tensor<?xindex>
    %2 = shape.from_extent_tensor %cast : tensor<?xindex>
    %3 = shape.from_extents %arg1, %arg1 : index, index
    %c2 = shape.const_size 2
    %4 = shape.index_to_size %arg1
    %5 = shape.add %c2, %4 : !shape.size, !shape.size -> !shape.size
    %6 = shape.get_extent %2, %5 : !shape.shape, !shape.size -> !shape.size
    %7 = shape.mul %5, %6 : !shape.size, !shape.size -> !shape.size
    %8 = shape.size_to_index %7 : !shape.size
    %9 = shape.any %cast, %1 : tensor<?xindex>, tensor<?xindex> -> tensor<?xindex>
    %10 = shape.num_elements %9 : tensor<?xindex> -> index
    %11 = "shape.debug_print"(%3) : (!shape.shape) -> !shape.shape
    %12 = shape.broadcast %2, %11 {error = "cannot broadcast"} : !shape.shape, !shape.shape -> !shape.shape
    %13 = shape.rank %12 : !shape.shape -> !shape.size
    %14 = shape.meet %2, %3 : !shape.shape, !shape.shape -> !shape.shape
    %15 = arith.index_cast %arg2 : i32 to index
    %head, %tail = "shape.split_at"(%14, %15) : (!shape.shape, index) -> (!shape.shape, !shape.shape)
    %16 = shape.concat %head, %tail : !shape.shape, !shape.shape -> !shape.shape
    %17 = shape.to_extent_tensor %16 : !shape.shape -> tensor<?xindex>
    %18 = shape.with_shape %arg0, %2 : tensor<2x?xf32>, !shape.shape
    %19 = shape.is_broadcastable %2, %3 : !shape.shape, !shape.shape
    %20 = shape.const_witness true
    %21 = shape.cstr_broadcastable %2, %3 : !shape.shape, !shape.shape
    %22 = shape.cstr_eq %2, %3 : !shape.shape, !shape.shape
    %23 = shape.shape_eq %2, %3 : !shape.shape, !shape.shape
    %24 = shape.cstr_require %23, "differ"
    %25 = shape.assuming_all %20, %21, %22, %24
    %26 = shape.assuming %25 -> (!shape.shape) {
      shape.assuming_yield %2 : !shape.shape
    }
    %27 = shape.reduce(%2, %5) : !shape.shape -> !shape.size {
    ^bb0(%arg3: index, %arg4: !shape.size, %arg5: !shape.size):
      %28 = shape.mul %arg4, %arg5 : !shape.size, !shape.size -> !shape.size
      shape.yield %28 : !shape.size
    }
    return
  }
}
// ===== structured
#map = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1 + d3, d4)>
#map1 = affine_map<(d0, d1, d2, d3, d4) -> (d2, d3, d4)>
#map2 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2)>
#map3 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d0, d1 + d5, d2 + d6, d3 + d7, d8)>
#map4 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d4, d5, d6, d7, d8)>
#map5 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d0, d1, d2, d3, d4)>
#map6 = affine_map<(d0, d1) -> (d0 + d1)>
#map7 = affine_map<(d0, d1) -> (d1)>
#map8 = affine_map<(d0, d1) -> (d0)>
#map9 = affine_map<(d0, d1) -> (d0 * 2 + d1)>
#map10 = affine_map<(d0, d1) -> (d0 + d1 * 2)>
#map11 = affine_map<(d0) -> (d0)>
#map12 = affine_map<(d0, d1) -> (d0, d1)>
#map13 = affine_map<(d0, d1) -> (d1, d0)>
#map14 = affine_map<(d0, d1)[s0] -> (d0 * 12 + d1 * 2 + s0)>
#map15 = affine_map<(d0)[s0] -> (d0 * 2 + s0)>
#map16 = affine_map<(d0)[s0, s1] -> (d0 * s1 + s0)>
module {
  func.func @dot(%arg0: memref<3xf32>, %arg1: memref<3xf32>, %arg2: memref<f32>) {
    linalg.dot ins(%arg0, %arg1 : memref<3xf32>, memref<3xf32>) outs(%arg2 : memref<f32>)
    return
  }
  func.func @matvec(%arg0: memref<2x3xf32>, %arg1: memref<3xf32>, %arg2: memref<2xf32>) {
    linalg.matvec ins(%arg0, %arg1 : memref<2x3xf32>, memref<3xf32>) outs(%arg2 : memref<2xf32>)
    return
  }
  func.func @vecmat(%arg0: memref<3xf32>, %arg1: memref<3x4xf32>, %arg2: memref<4xf32>) {
    linalg.vecmat ins(%arg0, %arg1 : memref<3xf32>, memref<3x4xf32>) outs(%arg2 : memref<4xf32>)
    return
  }
  func.func @matmul(%arg0: memref<2x3xf32>, %arg1: memref<3x4xf32>, %arg2: memref<2x4xf32>) {
    linalg.matmul ins(%arg0, %arg1 : memref<2x3xf32>, memref<3x4xf32>) outs(%arg2 : memref<2x4xf32>)
    return
  }
  func.func @batch_matmul(%arg0: memref<5x2x3xf32>, %arg1: memref<5x3x4xf32>, %arg2: memref<5x2x4xf32>) {
    linalg.batch_matmul ins(%arg0, %arg1 : memref<5x2x3xf32>, memref<5x3x4xf32>) outs(%arg2 : memref<5x2x4xf32>)
    return
  }
  func.func @conv_1d(%arg0: memref<7xf32>, %arg1: memref<3xf32>, %arg2: memref<5xf32>) {
    linalg.conv_1d ins(%arg0, %arg1 : memref<7xf32>, memref<3xf32>) outs(%arg2 : memref<5xf32>)
    return
  }
  func.func @conv_2d(%arg0: memref<7x9xf32>, %arg1: memref<3x2xf32>, %arg2: memref<5x8xf32>) {
    linalg.conv_2d ins(%arg0, %arg1 : memref<7x9xf32>, memref<3x2xf32>) outs(%arg2 : memref<5x8xf32>)
    return
  }
  func.func @conv_3d(%arg0: memref<7x9x13xf32>, %arg1: memref<3x2x4xf32>, %arg2: memref<5x8x10xf32>) {
    linalg.conv_3d ins(%arg0, %arg1 : memref<7x9x13xf32>, memref<3x2x4xf32>) outs(%arg2 : memref<5x8x10xf32>)
    return
  }
  func.func @conv_1d_nwc(%arg0: memref<2x9x3xf32>, %arg1: memref<5x4x3xf32>, %arg2: memref<2x6x5xf32>) {
    linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg0, %arg1 : memref<2x9x3xf32>, memref<5x4x3xf32>) outs(%arg2 : memref<2x6x5xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %0 = arith.mulf %in, %in_0 : f32
      %1 = arith.addf %out, %0 : f32
      linalg.yield %1 : f32
    }
    return
  }
  func.func @conv_1d_ncw(%arg0: memref<2x3x9xf32>, %arg1: memref<5x3x4xf32>, %arg2: memref<2x5x6xf32>) {
    linalg.conv_1d_ncw_fcw {dilations = dense<1> : tensor<1xi64>, strides = dense<1> : tensor<1xi64>} ins(%arg0, %arg1 : memref<2x3x9xf32>, memref<5x3x4xf32>) outs(%arg2 : memref<2x5x6xf32>)
    return
  }
  func.func @conv_2d_nhwc(%arg0: memref<2x10x13x3xf32>, %arg1: memref<5x4x6x3xf32>, %arg2: memref<2x7x8x5xf32>) {
    linalg.conv_2d_nhwc_fhwc {dilations = dense<1> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>} ins(%arg0, %arg1 : memref<2x10x13x3xf32>, memref<5x4x6x3xf32>) outs(%arg2 : memref<2x7x8x5xf32>)
    return
  }
  func.func @conv_2d_nchw(%arg0: memref<2x3x10x13xf32>, %arg1: memref<5x3x4x6xf32>, %arg2: memref<2x5x7x8xf32>) {
    linalg.conv_2d_nchw_fchw {dilations = dense<1> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>} ins(%arg0, %arg1 : memref<2x3x10x13xf32>, memref<5x3x4x6xf32>) outs(%arg2 : memref<2x5x7x8xf32>)
    return
  }
  func.func @conv_3d_ndhwc(%arg0: memref<2x11x14x16x3xf32>, %arg1: memref<5x4x6x7x3xf32>, %arg2: memref<2x8x9x10x5xf32>) {
    linalg.generic {indexing_maps = [#map3, #map4, #map5], iterator_types = ["parallel", "parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction", "reduction"]} ins(%arg0, %arg1 : memref<2x11x14x16x3xf32>, memref<5x4x6x7x3xf32>) outs(%arg2 : memref<2x8x9x10x5xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %0 = arith.mulf %in, %in_0 : f32
      %1 = arith.addf %out, %0 : f32
      linalg.yield %1 : f32
    }
    return
  }
  func.func @conv_3d_ncdhw(%arg0: memref<2x3x11x14x16xf32>, %arg1: memref<5x3x4x6x7xf32>, %arg2: memref<2x5x8x9x10xf32>) {
    linalg.conv_3d_ncdhw_fcdhw {dilations = dense<1> : tensor<3xi64>, strides = dense<1> : tensor<3xi64>} ins(%arg0, %arg1 : memref<2x3x11x14x16xf32>, memref<5x3x4x6x7xf32>) outs(%arg2 : memref<2x5x8x9x10xf32>)
    return
  }
  func.func @windows(%arg0: memref<1x8x2xf32>, %arg1: memref<3x2x4xf32>, %arg2: memref<1x4x4xf32>) {
    %cst = arith.constant 0.000000e+00 : f32
    %alloc = memref.alloc() : memref<1x9x2xf32>
    linalg.fill ins(%cst : f32) outs(%alloc : memref<1x9x2xf32>)
    %subview = memref.subview %alloc[0, 1, 0] [1, 8, 2] [1, 1, 1] : memref<1x9x2xf32> to memref<1x8x2xf32, strided<[18, 2, 1], offset: 2>>
    linalg.copy ins(%arg0 : memref<1x8x2xf32>) outs(%subview : memref<1x8x2xf32, strided<[18, 2, 1], offset: 2>>)
    linalg.conv_1d_nwc_wcf {dilations = dense<1> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%alloc, %arg1 : memref<1x9x2xf32>, memref<3x2x4xf32>) outs(%arg2 : memref<1x4x4xf32>)
    memref.dealloc %alloc : memref<1x9x2xf32>
    return
  }
  func.func @pooling(%arg0: memref<?xi8>, %arg1: memref<3xi1>, %arg2: memref<?xi8>) {
    %c-128_i8 = arith.constant -128 : i8
    %c0 = arith.constant 0 : index
    %dim = memref.dim %arg2, %c0 : memref<?xi8>
    %c1 = arith.constant 1 : index
    %0 = arith.muli %dim, %c1 : index
    %c3 = arith.constant 3 : index
    %c1_0 = arith.constant 1 : index
    %1 = arith.muli %c3, %c1_0 : index
    %2 = arith.addi %0, %1 : index
    %c-1 = arith.constant -1 : index
    %3 = arith.addi %2, %c-1 : index
    %c0_1 = arith.constant 0 : index
    %dim_2 = memref.dim %arg0, %c0_1 : memref<?xi8>
    %c2 = arith.constant 2 : index
    %4 = arith.addi %dim_2, %c2 : index
    %5 = arith.maxsi %4, %3 : index
    %c0_3 = arith.constant 0 : index
    %dim_4 = memref.dim %arg0, %c0_3 : memref<?xi8>
    %alloc = memref.alloc(%5) : memref<?xi8>
    linalg.fill ins(%c-128_i8 : i8) outs(%alloc : memref<?xi8>)
    %subview = memref.subview %alloc[1] [%dim_4] [1] : memref<?xi8> to memref<?xi8, strided<[1], offset: 1>>
    linalg.copy ins(%arg0 : memref<?xi8>) outs(%subview : memref<?xi8, strided<[1], offset: 1>>)
    linalg.generic {indexing_maps = [#map6, #map7, #map8], iterator_types = ["parallel", "reduction"]} ins(%alloc, %arg1 : memref<?xi8>, memref<3xi1>) outs(%arg2 : memref<?xi8>) {
    ^bb0(%in: i8, %in_5: i1, %out: i8):
      %6 = arith.cmpi sgt, %out, %in : i8
      %7 = arith.select %6, %out, %in : i8
      linalg.yield %7 : i8
    }
    memref.dealloc %alloc : memref<?xi8>
    linalg.generic {indexing_maps = [#map9, #map7, #map8], iterator_types = ["parallel", "reduction"]} ins(%arg0, %arg1 : memref<?xi8>, memref<3xi1>) outs(%arg2 : memref<?xi8>) {
    ^bb0(%in: i8, %in_5: i1, %out: i8):
      %6 = arith.cmpi slt, %out, %in : i8
      %7 = arith.select %6, %out, %in : i8
      linalg.yield %7 : i8
    }
    linalg.generic {indexing_maps = [#map10, #map7, #map8], iterator_types = ["parallel", "reduction"]} ins(%arg0, %arg1 : memref<?xi8>, memref<3xi1>) outs(%arg2 : memref<?xi8>) {
    ^bb0(%in: i8, %in_5: i1, %out: i8):
      %6 = arith.addi %out, %in : i8
      linalg.yield %6 : i8
    }
    return
  }
  func.func @buffers(%arg0: memref<2x3xf32>, %arg1: memref<3x2xf32>, %arg2: f32, %arg3: memref<2xvector<4xf32>>) {
    linalg.fill ins(%arg2 : f32) outs(%arg0 : memref<2x3xf32>)
    %0 = vector.broadcast %arg2 : f32 to vector<4xf32>
    linalg.generic {indexing_maps = [#map11], iterator_types = ["parallel"]} outs(%arg3 : memref<2xvector<4xf32>>) {
    ^bb0(%out: vector<4xf32>):
      linalg.yield %0 : vector<4xf32>
    }
    linalg.copy ins(%arg0 : memref<2x3xf32>) outs(%arg0 : memref<2x3xf32>)
    linalg.generic {indexing_maps = [#map12, #map13], iterator_types = ["parallel", "parallel"]} ins(%arg0 : memref<2x3xf32>) outs(%arg1 : memref<3x2xf32>) {
    ^bb0(%in: f32, %out: f32):
      linalg.yield %in : f32
    }
    return
  }
  func.func @generics(%arg0: memref<?x3xf32>, %arg1: tensor<3x3xi32>, %arg2: index) {
    %0 = linalg.matmul ins(%arg1, %arg1 : tensor<3x3xi32>, tensor<3x3xi32>) outs(%arg1 : tensor<3x3xi32>) -> tensor<3x3xi32>
    %1 = tensor.empty(%arg2) : tensor<?xf32>
    %2 = bufferization.to_tensor %arg0 : memref<?x3xf32> to tensor<?x3xf32>
    %3 = linalg.generic {doc = "sums rows", indexing_maps = [#map12, #map8], iterator_types = ["parallel", "reduction"], library_call = "sum_rows"} ins(%2 : tensor<?x3xf32>) outs(%1 : tensor<?xf32>) {
    ^bb0(%in: f32, %out: f32):
      %4 = arith.addf %in, %out : f32
      linalg.yield %4 : f32
    } -> tensor<?xf32>
    linalg.generic {indexing_maps = [#map12], iterator_types = ["parallel", "parallel"]} outs(%arg0 : memref<?x3xf32>) {
    ^bb0(%out: f32):
      %4 = linalg.index 1 : index
      %5 = arith.index_cast %4 : index to i32
      %6 = arith.sitofp %5 : i32 to f32
      linalg.yield %6 : f32
    }
    return
  }
  func.func @reshapes(%arg0: memref<?x6xf32>, %arg1: tensor<?x6xf32>, %arg2: memref<4x6xf32, #map14>, %arg3: index, %arg4: vector<3xindex>) {
    %collapse_shape = memref.collapse_shape %arg0 [[0, 1]] : memref<?x6xf32> into memref<?xf32>
    %c0 = arith.constant 0 : index
    %dim = memref.dim %collapse_shape, %c0 : memref<?xf32>
    %c6 = arith.constant 6 : index
    %0 = arith.divui %dim, %c6 : index
    %expand_shape = memref.expand_shape %collapse_shape [[0, 1]] output_shape [%0, 6] : memref<?xf32> into memref<?x6xf32>
    %collapsed = tensor.collapse_shape %arg1 [[0, 1]] : tensor<?x6xf32> into tensor<?xf32>
    %c0_0 = arith.constant 0 : index
    %dim_1 = tensor.dim %collapsed, %c0_0 : tensor<?xf32>
    %c6_2 = arith.constant 6 : index
    %1 = arith.divui %dim_1, %c6_2 : index
    %expanded = tensor.expand_shape %collapsed [[0, 1]] output_shape [%1, 6] : tensor<?xf32> into tensor<?x6xf32>
    %collapse_shape_3 = memref.collapse_shape %arg2 [[0, 1]] : memref<4x6xf32, #map14> into memref<24xf32, strided<[2], offset: ?>>
    %cast = memref.cast %collapse_shape_3 : memref<24xf32, strided<[2], offset: ?>> to memref<24xf32, #map15>
    %expand_shape_4 = memref.expand_shape %cast [[0, 1]] output_shape [4, 6] : memref<24xf32, #map15> into memref<4x6xf32, strided<[12, 2], offset: ?>>
    %cast_5 = memref.cast %expand_shape_4 : memref<4x6xf32, strided<[12, 2], offset: ?>> to memref<4x6xf32, #map14>
    %c6_6 = arith.constant 6 : index
    %2 = arith.minsi %arg3, %c6_6 : index
    %3 = arith.subi %2, %arg3 : index
    %c0_7 = arith.constant 0 : index
    %4 = arith.maxsi %3, %c0_7 : index
    %5 = arith.ceildivsi %4, %arg3 : index
    %subview = memref.subview %arg0[%arg3, %arg3] [1, %5] [1, %arg3] : memref<?x6xf32> to memref<?xf32, #map16>
    %6 = vector.extract %arg4[0] : index from vector<3xindex>
    %7 = vector.extract %arg4[1] : index from vector<3xindex>
    %8 = vector.extract %arg4[2] : index from vector<3xindex>
    %c0_8 = arith.constant 0 : index
    %dim_9 = memref.dim %arg0, %c0_8 : memref<?x6xf32>
    %9 = arith.minsi %7, %dim_9 : index
    %10 = arith.subi %9, %6 : index
    %c0_10 = arith.constant 0 : index
    %11 = arith.maxsi %10, %c0_10 : index
    %12 = arith.ceildivsi %11, %8 : index
    %subview_11 = memref.subview %arg0[%6, %arg3] [%12, 1] [%8, 1] : memref<?x6xf32> to memref<?xf32, #map16>
    %13 = vector.from_elements %arg3, %arg3, %arg3 : vector<3xindex>
    call @reshapes(%arg0, %arg1, %arg2, %arg3, %13) : (memref<?x6xf32>, tensor<?x6xf32>, memref<4x6xf32, #map14>, index, vector<3xindex>) -> ()
    return
  }
}
// ===== tensors
module {
  func.func @values(%arg0: memref<4x6xf32>, %arg1: f32, %arg2: index) {
    %0 = bufferization.to_tensor %arg0 : memref<4x6xf32> to tensor<4x6xf32>
    %extracted_slice = tensor.extract_slice %0[%arg2, 1] [%arg2, 2] [1, 1] : tensor<4x6xf32> to tensor<?x2xf32>
    %cast = tensor.cast %extracted_slice : tensor<?x2xf32> to tensor<3x2xf32>
    %inserted_slice = tensor.insert_slice %cast into %0[0, 0] [3, 2] [1, 2] : tensor<3x2xf32> into tensor<4x6xf32>
    bufferization.materialize_in_destination %inserted_slice in writable %arg0 : (tensor<4x6xf32>, memref<4x6xf32>) -> ()
    %splat = tensor.splat %arg1 : tensor<4x6xf32>
    %1 = bufferization.to_buffer %splat : tensor<4x6xf32> to memref<4x6xf32>
    %2 = vector.broadcast %arg1 : f32 to vector<4xf32>
    %from_elements = tensor.from_elements %arg1, %arg1 : tensor<2xf32>
    %cast_0 = tensor.cast %from_elements : tensor<2xf32> to tensor<*xf32>
    %rank = tensor.rank %cast_0 : tensor<*xf32>
    %dim = tensor.dim %0, %rank : tensor<4x6xf32>
    %generated = tensor.generate %arg2 {
    ^bb0(%arg3: index):
      %cast_1 = tensor.cast %cast_0 : tensor<*xf32> to tensor<?xf32>
      %extracted_2 = tensor.extract %cast_1[%arg3] : tensor<?xf32>
      tensor.yield %extracted_2 : f32
    } : tensor<?xf32>
    %extracted = tensor.extract %0[%arg2, %arg2] : tensor<4x6xf32>
    return
  }
}
