// Recorded from mlir-opt-22 by pytest --record. DO NOT EDIT.
// ===== abs on memrefs
module {
  func.func @test(%arg0: memref<6x2xf32>, %arg1: memref<6x2xf32>) {
    linalg.abs ins(%arg0 : memref<6x2xf32>) outs(%arg1 : memref<6x2xf32>)
    return
  }
}
// ===== abs on tensors
module {
  func.func @test(%arg0: tensor<6x2xf32>, %arg1: tensor<6x2xf32>) {
    %0 = linalg.abs ins(%arg0 : tensor<6x2xf32>) outs(%arg1 : tensor<6x2xf32>) -> tensor<6x2xf32>
    return
  }
}
// ===== add on memrefs
module {
  func.func @test(%arg0: memref<6x2xf32>, %arg1: memref<6x2xf32>, %arg2: memref<6x2xf32>) {
    linalg.add ins(%arg0, %arg1 : memref<6x2xf32>, memref<6x2xf32>) outs(%arg2 : memref<6x2xf32>)
    return
  }
}
// ===== add on tensors
module {
  func.func @test(%arg0: tensor<6x2xf32>, %arg1: tensor<6x2xf32>, %arg2: tensor<6x2xf32>) {
    %0 = linalg.add ins(%arg0, %arg1 : tensor<6x2xf32>, tensor<6x2xf32>) outs(%arg2 : tensor<6x2xf32>) -> tensor<6x2xf32>
    return
  }
}
// ===== batch_matmul on memrefs
module {
  func.func @test(%arg0: memref<8x6x7xf32>, %arg1: memref<8x7x2xf32>, %arg2: memref<8x6x2xf32>) {
    linalg.batch_matmul ins(%arg0, %arg1 : memref<8x6x7xf32>, memref<8x7x2xf32>) outs(%arg2 : memref<8x6x2xf32>)
    return
  }
}
// ===== batch_matmul on tensors
module {
  func.func @test(%arg0: tensor<8x6x7xf32>, %arg1: tensor<8x7x2xf32>, %arg2: tensor<8x6x2xf32>) {
    %0 = linalg.batch_matmul ins(%arg0, %arg1 : tensor<8x6x7xf32>, tensor<8x7x2xf32>) outs(%arg2 : tensor<8x6x2xf32>) -> tensor<8x6x2xf32>
    return
  }
}
// ===== batch_matvec on memrefs
module {
  func.func @test(%arg0: memref<8x6x7xf32>, %arg1: memref<8x7xf32>, %arg2: memref<8x6xf32>) {
    linalg.batch_matvec ins(%arg0, %arg1 : memref<8x6x7xf32>, memref<8x7xf32>) outs(%arg2 : memref<8x6xf32>)
    return
  }
}
// ===== batch_matvec on tensors
module {
  func.func @test(%arg0: tensor<8x6x7xf32>, %arg1: tensor<8x7xf32>, %arg2: tensor<8x6xf32>) {
    %0 = linalg.batch_matvec ins(%arg0, %arg1 : tensor<8x6x7xf32>, tensor<8x7xf32>) outs(%arg2 : tensor<8x6xf32>) -> tensor<8x6xf32>
    return
  }
}
// ===== batch_mmt4d on memrefs
module {
  func.func @test(%arg0: memref<8x6x7x3x4xf32>, %arg1: memref<8x2x7x5x4xf32>, %arg2: memref<8x6x2x3x5xf32>) {
    linalg.batch_mmt4d ins(%arg0, %arg1 : memref<8x6x7x3x4xf32>, memref<8x2x7x5x4xf32>) outs(%arg2 : memref<8x6x2x3x5xf32>)
    return
  }
}
// ===== batch_mmt4d on tensors
module {
  func.func @test(%arg0: tensor<8x6x7x3x4xf32>, %arg1: tensor<8x2x7x5x4xf32>, %arg2: tensor<8x6x2x3x5xf32>) {
    %0 = linalg.batch_mmt4d ins(%arg0, %arg1 : tensor<8x6x7x3x4xf32>, tensor<8x2x7x5x4xf32>) outs(%arg2 : tensor<8x6x2x3x5xf32>) -> tensor<8x6x2x3x5xf32>
    return
  }
}
// ===== batch_reduce_matmul on memrefs
module {
  func.func @test(%arg0: memref<8x6x7xf32>, %arg1: memref<8x7x2xf32>, %arg2: memref<6x2xf32>) {
    linalg.batch_reduce_matmul ins(%arg0, %arg1 : memref<8x6x7xf32>, memref<8x7x2xf32>) outs(%arg2 : memref<6x2xf32>)
    return
  }
}
// ===== batch_reduce_matmul on tensors
module {
  func.func @test(%arg0: tensor<8x6x7xf32>, %arg1: tensor<8x7x2xf32>, %arg2: tensor<6x2xf32>) {
    %0 = linalg.batch_reduce_matmul ins(%arg0, %arg1 : tensor<8x6x7xf32>, tensor<8x7x2xf32>) outs(%arg2 : tensor<6x2xf32>) -> tensor<6x2xf32>
    return
  }
}
// ===== batch_vecmat on memrefs
module {
  func.func @test(%arg0: memref<8x7xf32>, %arg1: memref<8x7x2xf32>, %arg2: memref<8x2xf32>) {
    linalg.batch_vecmat ins(%arg0, %arg1 : memref<8x7xf32>, memref<8x7x2xf32>) outs(%arg2 : memref<8x2xf32>)
    return
  }
}
// ===== batch_vecmat on tensors
module {
  func.func @test(%arg0: tensor<8x7xf32>, %arg1: tensor<8x7x2xf32>, %arg2: tensor<8x2xf32>) {
    %0 = linalg.batch_vecmat ins(%arg0, %arg1 : tensor<8x7xf32>, tensor<8x7x2xf32>) outs(%arg2 : tensor<8x2xf32>) -> tensor<8x2xf32>
    return
  }
}
// ===== broadcast on memrefs
module {
  func.func @test(%arg0: memref<6xf32>, %arg1: memref<6x2xf32>) {
    linalg.broadcast ins(%arg0 : memref<6xf32>) outs(%arg1 : memref<6x2xf32>) dimensions = [1] 
    return
  }
}
// ===== broadcast on tensors
module {
  func.func @test(%arg0: tensor<6xf32>, %arg1: tensor<6x2xf32>) {
    %broadcasted = linalg.broadcast ins(%arg0 : tensor<6xf32>) outs(%arg1 : tensor<6x2xf32>) dimensions = [1] 
    return
  }
}
// ===== casts
#map = affine_map<(d0, d1, d2) -> (d2, d0)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @test(%arg0: tensor<4x4xi8>, %arg1: tensor<4x4xi32>) {
    %0 = linalg.copy {cast = #linalg.type_fn<cast_signed>} ins(%arg0 : tensor<4x4xi8>) outs(%arg1 : tensor<4x4xi32>) -> tensor<4x4xi32>
    %1 = linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%arg0 : tensor<4x4xi8>) outs(%arg1 : tensor<4x4xi32>) -> tensor<4x4xi32>
    %2 = linalg.matmul {cast = #linalg.type_fn<cast_unsigned>} ins(%arg0, %arg0 : tensor<4x4xi8>, tensor<4x4xi8>) outs(%arg1 : tensor<4x4xi32>) -> tensor<4x4xi32>
    %3 = linalg.matmul indexing_maps = [#map, #map1, #map2] ins(%arg0, %arg0 : tensor<4x4xi8>, tensor<4x4xi8>) outs(%2 : tensor<4x4xi32>) -> tensor<4x4xi32>
    return
  }
}
// ===== ceil on memrefs
module {
  func.func @test(%arg0: memref<6x2xf32>, %arg1: memref<6x2xf32>) {
    linalg.ceil ins(%arg0 : memref<6x2xf32>) outs(%arg1 : memref<6x2xf32>)
    return
  }
}
// ===== ceil on tensors
module {
  func.func @test(%arg0: tensor<6x2xf32>, %arg1: tensor<6x2xf32>) {
    %0 = linalg.ceil ins(%arg0 : tensor<6x2xf32>) outs(%arg1 : tensor<6x2xf32>) -> tensor<6x2xf32>
    return
  }
}
// ===== contract on memrefs
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @test(%arg0: memref<6x7xf32>, %arg1: memref<7x2xf32>, %arg2: memref<6x2xf32>) {
    linalg.contract indexing_maps = [#map, #map1, #map2] ins(%arg0, %arg1 : memref<6x7xf32>, memref<7x2xf32>) outs(%arg2 : memref<6x2xf32>)
    return
  }
}
// ===== contract on tensors
#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @test(%arg0: tensor<6x7xf32>, %arg1: tensor<7x2xf32>, %arg2: tensor<6x2xf32>) {
    %0 = linalg.contract indexing_maps = [#map, #map1, #map2] ins(%arg0, %arg1 : tensor<6x7xf32>, tensor<7x2xf32>) outs(%arg2 : tensor<6x2xf32>) -> tensor<6x2xf32>
    return
  }
}
// ===== conv_1d on memrefs
module {
  func.func @test(%arg0: memref<11xf32>, %arg1: memref<3xf32>, %arg2: memref<4xf32>) {
    linalg.conv_1d ins(%arg0, %arg1 : memref<11xf32>, memref<3xf32>) outs(%arg2 : memref<4xf32>)
    return
  }
}
// ===== conv_1d on tensors
module {
  func.func @test(%arg0: tensor<11xf32>, %arg1: tensor<3xf32>, %arg2: tensor<4xf32>) {
    %0 = linalg.conv_1d ins(%arg0, %arg1 : tensor<11xf32>, tensor<3xf32>) outs(%arg2 : tensor<4xf32>) -> tensor<4xf32>
    return
  }
}
// ===== conv_1d_ncw_fcw on memrefs
module {
  func.func @test(%arg0: memref<2x3x11xf32>, %arg1: memref<4x3x3xf32>, %arg2: memref<2x4x4xf32>) {
    linalg.conv_1d_ncw_fcw {dilations = dense<1> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : memref<2x3x11xf32>, memref<4x3x3xf32>) outs(%arg2 : memref<2x4x4xf32>)
    return
  }
}
// ===== conv_1d_ncw_fcw on tensors
module {
  func.func @test(%arg0: tensor<2x3x11xf32>, %arg1: tensor<4x3x3xf32>, %arg2: tensor<2x4x4xf32>) {
    %0 = linalg.conv_1d_ncw_fcw {dilations = dense<1> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<2x3x11xf32>, tensor<4x3x3xf32>) outs(%arg2 : tensor<2x4x4xf32>) -> tensor<2x4x4xf32>
    return
  }
}
// ===== conv_1d_nwc_wcf on memrefs
module {
  func.func @test(%arg0: memref<2x11x3xf32>, %arg1: memref<3x3x4xf32>, %arg2: memref<2x4x4xf32>) {
    linalg.conv_1d_nwc_wcf {dilations = dense<1> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : memref<2x11x3xf32>, memref<3x3x4xf32>) outs(%arg2 : memref<2x4x4xf32>)
    return
  }
}
// ===== conv_1d_nwc_wcf on tensors
module {
  func.func @test(%arg0: tensor<2x11x3xf32>, %arg1: tensor<3x3x4xf32>, %arg2: tensor<2x4x4xf32>) {
    %0 = linalg.conv_1d_nwc_wcf {dilations = dense<1> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<2x11x3xf32>, tensor<3x3x4xf32>) outs(%arg2 : tensor<2x4x4xf32>) -> tensor<2x4x4xf32>
    return
  }
}
// ===== conv_2d on memrefs
module {
  func.func @test(%arg0: memref<11x11xf32>, %arg1: memref<3x3xf32>, %arg2: memref<4x4xf32>) {
    linalg.conv_2d ins(%arg0, %arg1 : memref<11x11xf32>, memref<3x3xf32>) outs(%arg2 : memref<4x4xf32>)
    return
  }
}
// ===== conv_2d on tensors
module {
  func.func @test(%arg0: tensor<11x11xf32>, %arg1: tensor<3x3xf32>, %arg2: tensor<4x4xf32>) {
    %0 = linalg.conv_2d ins(%arg0, %arg1 : tensor<11x11xf32>, tensor<3x3xf32>) outs(%arg2 : tensor<4x4xf32>) -> tensor<4x4xf32>
    return
  }
}
// ===== conv_2d_nchw_fchw on memrefs
module {
  func.func @test(%arg0: memref<2x3x11x11xf32>, %arg1: memref<4x3x3x3xf32>, %arg2: memref<2x4x4x4xf32>) {
    linalg.conv_2d_nchw_fchw {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1 : memref<2x3x11x11xf32>, memref<4x3x3x3xf32>) outs(%arg2 : memref<2x4x4x4xf32>)
    return
  }
}
// ===== conv_2d_nchw_fchw on tensors
module {
  func.func @test(%arg0: tensor<2x3x11x11xf32>, %arg1: tensor<4x3x3x3xf32>, %arg2: tensor<2x4x4x4xf32>) {
    %0 = linalg.conv_2d_nchw_fchw {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<2x3x11x11xf32>, tensor<4x3x3x3xf32>) outs(%arg2 : tensor<2x4x4x4xf32>) -> tensor<2x4x4x4xf32>
    return
  }
}
// ===== conv_2d_nchw_fchw_q on memrefs
module {
  func.func @test(%arg0: memref<2x3x11x11xi32>, %arg1: memref<4x3x3x3xi32>, %arg2: i32, %arg3: i32, %arg4: memref<2x4x4x4xi32>) {
    linalg.conv_2d_nchw_fchw_q {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1, %arg2, %arg3 : memref<2x3x11x11xi32>, memref<4x3x3x3xi32>, i32, i32) outs(%arg4 : memref<2x4x4x4xi32>)
    return
  }
}
// ===== conv_2d_nchw_fchw_q on tensors
module {
  func.func @test(%arg0: tensor<2x3x11x11xi32>, %arg1: tensor<4x3x3x3xi32>, %arg2: i32, %arg3: i32, %arg4: tensor<2x4x4x4xi32>) {
    %0 = linalg.conv_2d_nchw_fchw_q {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1, %arg2, %arg3 : tensor<2x3x11x11xi32>, tensor<4x3x3x3xi32>, i32, i32) outs(%arg4 : tensor<2x4x4x4xi32>) -> tensor<2x4x4x4xi32>
    return
  }
}
// ===== conv_2d_ngchw_fgchw on memrefs
module {
  func.func @test(%arg0: memref<2x5x3x11x11xf32>, %arg1: memref<4x5x3x3x3xf32>, %arg2: memref<2x5x4x4x4xf32>) {
    linalg.conv_2d_ngchw_fgchw {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1 : memref<2x5x3x11x11xf32>, memref<4x5x3x3x3xf32>) outs(%arg2 : memref<2x5x4x4x4xf32>)
    return
  }
}
// ===== conv_2d_ngchw_fgchw on tensors
module {
  func.func @test(%arg0: tensor<2x5x3x11x11xf32>, %arg1: tensor<4x5x3x3x3xf32>, %arg2: tensor<2x5x4x4x4xf32>) {
    %0 = linalg.conv_2d_ngchw_fgchw {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<2x5x3x11x11xf32>, tensor<4x5x3x3x3xf32>) outs(%arg2 : tensor<2x5x4x4x4xf32>) -> tensor<2x5x4x4x4xf32>
    return
  }
}
// ===== conv_2d_ngchw_gfchw on memrefs
module {
  func.func @test(%arg0: memref<2x5x3x11x11xf32>, %arg1: memref<5x4x3x3x3xf32>, %arg2: memref<2x5x4x4x4xf32>) {
    linalg.conv_2d_ngchw_gfchw {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1 : memref<2x5x3x11x11xf32>, memref<5x4x3x3x3xf32>) outs(%arg2 : memref<2x5x4x4x4xf32>)
    return
  }
}
// ===== conv_2d_ngchw_gfchw on tensors
module {
  func.func @test(%arg0: tensor<2x5x3x11x11xf32>, %arg1: tensor<5x4x3x3x3xf32>, %arg2: tensor<2x5x4x4x4xf32>) {
    %0 = linalg.conv_2d_ngchw_gfchw {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<2x5x3x11x11xf32>, tensor<5x4x3x3x3xf32>) outs(%arg2 : tensor<2x5x4x4x4xf32>) -> tensor<2x5x4x4x4xf32>
    return
  }
}
// ===== conv_2d_ngchw_gfchw_q on memrefs
module {
  func.func @test(%arg0: memref<2x5x3x11x11xi32>, %arg1: memref<5x4x3x3x3xi32>, %arg2: i32, %arg3: i32, %arg4: memref<2x5x4x4x4xi32>) {
    linalg.conv_2d_ngchw_gfchw_q {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1, %arg2, %arg3 : memref<2x5x3x11x11xi32>, memref<5x4x3x3x3xi32>, i32, i32) outs(%arg4 : memref<2x5x4x4x4xi32>)
    return
  }
}
// ===== conv_2d_ngchw_gfchw_q on tensors
module {
  func.func @test(%arg0: tensor<2x5x3x11x11xi32>, %arg1: tensor<5x4x3x3x3xi32>, %arg2: i32, %arg3: i32, %arg4: tensor<2x5x4x4x4xi32>) {
    %0 = linalg.conv_2d_ngchw_gfchw_q {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1, %arg2, %arg3 : tensor<2x5x3x11x11xi32>, tensor<5x4x3x3x3xi32>, i32, i32) outs(%arg4 : tensor<2x5x4x4x4xi32>) -> tensor<2x5x4x4x4xi32>
    return
  }
}
// ===== conv_2d_nhwc_fhwc on memrefs
module {
  func.func @test(%arg0: memref<2x11x11x3xf32>, %arg1: memref<4x3x3x3xf32>, %arg2: memref<2x4x4x4xf32>) {
    linalg.conv_2d_nhwc_fhwc {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1 : memref<2x11x11x3xf32>, memref<4x3x3x3xf32>) outs(%arg2 : memref<2x4x4x4xf32>)
    return
  }
}
// ===== conv_2d_nhwc_fhwc on tensors
module {
  func.func @test(%arg0: tensor<2x11x11x3xf32>, %arg1: tensor<4x3x3x3xf32>, %arg2: tensor<2x4x4x4xf32>) {
    %0 = linalg.conv_2d_nhwc_fhwc {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<2x11x11x3xf32>, tensor<4x3x3x3xf32>) outs(%arg2 : tensor<2x4x4x4xf32>) -> tensor<2x4x4x4xf32>
    return
  }
}
// ===== conv_2d_nhwc_fhwc_q on memrefs
module {
  func.func @test(%arg0: memref<2x11x11x3xi32>, %arg1: memref<4x3x3x3xi32>, %arg2: i32, %arg3: i32, %arg4: memref<2x4x4x4xi32>) {
    linalg.conv_2d_nhwc_fhwc_q {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1, %arg2, %arg3 : memref<2x11x11x3xi32>, memref<4x3x3x3xi32>, i32, i32) outs(%arg4 : memref<2x4x4x4xi32>)
    return
  }
}
// ===== conv_2d_nhwc_fhwc_q on tensors
module {
  func.func @test(%arg0: tensor<2x11x11x3xi32>, %arg1: tensor<4x3x3x3xi32>, %arg2: i32, %arg3: i32, %arg4: tensor<2x4x4x4xi32>) {
    %0 = linalg.conv_2d_nhwc_fhwc_q {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1, %arg2, %arg3 : tensor<2x11x11x3xi32>, tensor<4x3x3x3xi32>, i32, i32) outs(%arg4 : tensor<2x4x4x4xi32>) -> tensor<2x4x4x4xi32>
    return
  }
}
// ===== conv_2d_nhwc_hwcf on memrefs
module {
  func.func @test(%arg0: memref<2x11x11x3xf32>, %arg1: memref<3x3x3x4xf32>, %arg2: memref<2x4x4x4xf32>) {
    linalg.conv_2d_nhwc_hwcf {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1 : memref<2x11x11x3xf32>, memref<3x3x3x4xf32>) outs(%arg2 : memref<2x4x4x4xf32>)
    return
  }
}
// ===== conv_2d_nhwc_hwcf on tensors
module {
  func.func @test(%arg0: tensor<2x11x11x3xf32>, %arg1: tensor<3x3x3x4xf32>, %arg2: tensor<2x4x4x4xf32>) {
    %0 = linalg.conv_2d_nhwc_hwcf {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<2x11x11x3xf32>, tensor<3x3x3x4xf32>) outs(%arg2 : tensor<2x4x4x4xf32>) -> tensor<2x4x4x4xf32>
    return
  }
}
// ===== conv_2d_nhwc_hwcf_q on memrefs
module {
  func.func @test(%arg0: memref<2x11x11x3xi32>, %arg1: memref<3x3x3x4xi32>, %arg2: i32, %arg3: i32, %arg4: memref<2x4x4x4xi32>) {
    linalg.conv_2d_nhwc_hwcf_q {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1, %arg2, %arg3 : memref<2x11x11x3xi32>, memref<3x3x3x4xi32>, i32, i32) outs(%arg4 : memref<2x4x4x4xi32>)
    return
  }
}
// ===== conv_2d_nhwc_hwcf_q on tensors
module {
  func.func @test(%arg0: tensor<2x11x11x3xi32>, %arg1: tensor<3x3x3x4xi32>, %arg2: i32, %arg3: i32, %arg4: tensor<2x4x4x4xi32>) {
    %0 = linalg.conv_2d_nhwc_hwcf_q {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1, %arg2, %arg3 : tensor<2x11x11x3xi32>, tensor<3x3x3x4xi32>, i32, i32) outs(%arg4 : tensor<2x4x4x4xi32>) -> tensor<2x4x4x4xi32>
    return
  }
}
// ===== conv_2d_nhwgc_gfhwc on memrefs
module {
  func.func @test(%arg0: memref<2x11x11x5x3xf32>, %arg1: memref<5x4x3x3x3xf32>, %arg2: memref<2x4x4x5x4xf32>) {
    linalg.conv_2d_nhwgc_gfhwc {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1 : memref<2x11x11x5x3xf32>, memref<5x4x3x3x3xf32>) outs(%arg2 : memref<2x4x4x5x4xf32>)
    return
  }
}
// ===== conv_2d_nhwgc_gfhwc on tensors
module {
  func.func @test(%arg0: tensor<2x11x11x5x3xf32>, %arg1: tensor<5x4x3x3x3xf32>, %arg2: tensor<2x4x4x5x4xf32>) {
    %0 = linalg.conv_2d_nhwgc_gfhwc {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<2x11x11x5x3xf32>, tensor<5x4x3x3x3xf32>) outs(%arg2 : tensor<2x4x4x5x4xf32>) -> tensor<2x4x4x5x4xf32>
    return
  }
}
// ===== conv_2d_nhwgc_gfhwc_q on memrefs
module {
  func.func @test(%arg0: memref<2x11x11x5x3xi32>, %arg1: memref<5x4x3x3x3xi32>, %arg2: i32, %arg3: i32, %arg4: memref<2x4x4x5x4xi32>) {
    linalg.conv_2d_nhwgc_gfhwc_q {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1, %arg2, %arg3 : memref<2x11x11x5x3xi32>, memref<5x4x3x3x3xi32>, i32, i32) outs(%arg4 : memref<2x4x4x5x4xi32>)
    return
  }
}
// ===== conv_2d_nhwgc_gfhwc_q on tensors
module {
  func.func @test(%arg0: tensor<2x11x11x5x3xi32>, %arg1: tensor<5x4x3x3x3xi32>, %arg2: i32, %arg3: i32, %arg4: tensor<2x4x4x5x4xi32>) {
    %0 = linalg.conv_2d_nhwgc_gfhwc_q {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1, %arg2, %arg3 : tensor<2x11x11x5x3xi32>, tensor<5x4x3x3x3xi32>, i32, i32) outs(%arg4 : tensor<2x4x4x5x4xi32>) -> tensor<2x4x4x5x4xi32>
    return
  }
}
// ===== conv_3d on memrefs
module {
  func.func @test(%arg0: memref<11x11x11xf32>, %arg1: memref<3x3x3xf32>, %arg2: memref<4x4x4xf32>) {
    linalg.conv_3d ins(%arg0, %arg1 : memref<11x11x11xf32>, memref<3x3x3xf32>) outs(%arg2 : memref<4x4x4xf32>)
    return
  }
}
// ===== conv_3d on tensors
module {
  func.func @test(%arg0: tensor<11x11x11xf32>, %arg1: tensor<3x3x3xf32>, %arg2: tensor<4x4x4xf32>) {
    %0 = linalg.conv_3d ins(%arg0, %arg1 : tensor<11x11x11xf32>, tensor<3x3x3xf32>) outs(%arg2 : tensor<4x4x4xf32>) -> tensor<4x4x4xf32>
    return
  }
}
// ===== conv_3d_ncdhw_fcdhw on memrefs
module {
  func.func @test(%arg0: memref<2x3x11x11x11xf32>, %arg1: memref<4x3x3x3x3xf32>, %arg2: memref<2x4x4x4x4xf32>) {
    linalg.conv_3d_ncdhw_fcdhw {dilations = dense<[1, 2, 2]> : tensor<3xi64>, strides = dense<[2, 1, 2]> : tensor<3xi64>} ins(%arg0, %arg1 : memref<2x3x11x11x11xf32>, memref<4x3x3x3x3xf32>) outs(%arg2 : memref<2x4x4x4x4xf32>)
    return
  }
}
// ===== conv_3d_ncdhw_fcdhw on tensors
module {
  func.func @test(%arg0: tensor<2x3x11x11x11xf32>, %arg1: tensor<4x3x3x3x3xf32>, %arg2: tensor<2x4x4x4x4xf32>) {
    %0 = linalg.conv_3d_ncdhw_fcdhw {dilations = dense<[1, 2, 2]> : tensor<3xi64>, strides = dense<[2, 1, 2]> : tensor<3xi64>} ins(%arg0, %arg1 : tensor<2x3x11x11x11xf32>, tensor<4x3x3x3x3xf32>) outs(%arg2 : tensor<2x4x4x4x4xf32>) -> tensor<2x4x4x4x4xf32>
    return
  }
}
// ===== conv_3d_ndhwc_dhwcf on memrefs
module {
  func.func @test(%arg0: memref<2x11x11x11x3xf32>, %arg1: memref<3x3x3x3x4xf32>, %arg2: memref<2x4x4x4x4xf32>) {
    linalg.conv_3d_ndhwc_dhwcf {dilations = dense<[1, 2, 2]> : tensor<3xi64>, strides = dense<[2, 1, 2]> : tensor<3xi64>} ins(%arg0, %arg1 : memref<2x11x11x11x3xf32>, memref<3x3x3x3x4xf32>) outs(%arg2 : memref<2x4x4x4x4xf32>)
    return
  }
}
// ===== conv_3d_ndhwc_dhwcf on tensors
module {
  func.func @test(%arg0: tensor<2x11x11x11x3xf32>, %arg1: tensor<3x3x3x3x4xf32>, %arg2: tensor<2x4x4x4x4xf32>) {
    %0 = linalg.conv_3d_ndhwc_dhwcf {dilations = dense<[1, 2, 2]> : tensor<3xi64>, strides = dense<[2, 1, 2]> : tensor<3xi64>} ins(%arg0, %arg1 : tensor<2x11x11x11x3xf32>, tensor<3x3x3x3x4xf32>) outs(%arg2 : tensor<2x4x4x4x4xf32>) -> tensor<2x4x4x4x4xf32>
    return
  }
}
// ===== conv_3d_ndhwc_dhwcf_q on memrefs
module {
  func.func @test(%arg0: memref<2x11x11x11x3xi32>, %arg1: memref<3x3x3x3x4xi32>, %arg2: i32, %arg3: i32, %arg4: memref<2x4x4x4x4xi32>) {
    linalg.conv_3d_ndhwc_dhwcf_q {dilations = dense<[1, 2, 2]> : tensor<3xi64>, strides = dense<[2, 1, 2]> : tensor<3xi64>} ins(%arg0, %arg1, %arg2, %arg3 : memref<2x11x11x11x3xi32>, memref<3x3x3x3x4xi32>, i32, i32) outs(%arg4 : memref<2x4x4x4x4xi32>)
    return
  }
}
// ===== conv_3d_ndhwc_dhwcf_q on tensors
module {
  func.func @test(%arg0: tensor<2x11x11x11x3xi32>, %arg1: tensor<3x3x3x3x4xi32>, %arg2: i32, %arg3: i32, %arg4: tensor<2x4x4x4x4xi32>) {
    %0 = linalg.conv_3d_ndhwc_dhwcf_q {dilations = dense<[1, 2, 2]> : tensor<3xi64>, strides = dense<[2, 1, 2]> : tensor<3xi64>} ins(%arg0, %arg1, %arg2, %arg3 : tensor<2x11x11x11x3xi32>, tensor<3x3x3x3x4xi32>, i32, i32) outs(%arg4 : tensor<2x4x4x4x4xi32>) -> tensor<2x4x4x4x4xi32>
    return
  }
}
// ===== copy on memrefs
module {
  func.func @test(%arg0: memref<6x2xf32>, %arg1: memref<6x2xf32>) {
    linalg.copy {cast = #linalg.type_fn<cast_signed>} ins(%arg0 : memref<6x2xf32>) outs(%arg1 : memref<6x2xf32>)
    return
  }
}
// ===== copy on tensors
module {
  func.func @test(%arg0: tensor<6x2xf32>, %arg1: tensor<6x2xf32>) {
    %0 = linalg.copy {cast = #linalg.type_fn<cast_signed>} ins(%arg0 : tensor<6x2xf32>) outs(%arg1 : tensor<6x2xf32>) -> tensor<6x2xf32>
    return
  }
}
// ===== depthwise_conv_1d_ncw_cw on memrefs
module {
  func.func @test(%arg0: memref<2x3x11xf32>, %arg1: memref<3x3xf32>, %arg2: memref<2x3x4xf32>) {
    linalg.depthwise_conv_1d_ncw_cw {dilations = dense<1> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : memref<2x3x11xf32>, memref<3x3xf32>) outs(%arg2 : memref<2x3x4xf32>)
    return
  }
}
// ===== depthwise_conv_1d_ncw_cw on tensors
module {
  func.func @test(%arg0: tensor<2x3x11xf32>, %arg1: tensor<3x3xf32>, %arg2: tensor<2x3x4xf32>) {
    %0 = linalg.depthwise_conv_1d_ncw_cw {dilations = dense<1> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<2x3x11xf32>, tensor<3x3xf32>) outs(%arg2 : tensor<2x3x4xf32>) -> tensor<2x3x4xf32>
    return
  }
}
// ===== depthwise_conv_1d_nwc_wc on memrefs
module {
  func.func @test(%arg0: memref<2x11x3xf32>, %arg1: memref<3x3xf32>, %arg2: memref<2x4x3xf32>) {
    linalg.depthwise_conv_1d_nwc_wc {dilations = dense<1> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : memref<2x11x3xf32>, memref<3x3xf32>) outs(%arg2 : memref<2x4x3xf32>)
    return
  }
}
// ===== depthwise_conv_1d_nwc_wc on tensors
module {
  func.func @test(%arg0: tensor<2x11x3xf32>, %arg1: tensor<3x3xf32>, %arg2: tensor<2x4x3xf32>) {
    %0 = linalg.depthwise_conv_1d_nwc_wc {dilations = dense<1> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<2x11x3xf32>, tensor<3x3xf32>) outs(%arg2 : tensor<2x4x3xf32>) -> tensor<2x4x3xf32>
    return
  }
}
// ===== depthwise_conv_1d_nwc_wcm on memrefs
module {
  func.func @test(%arg0: memref<2x11x3xf32>, %arg1: memref<3x3x6xf32>, %arg2: memref<2x4x3x6xf32>) {
    linalg.depthwise_conv_1d_nwc_wcm {dilations = dense<1> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : memref<2x11x3xf32>, memref<3x3x6xf32>) outs(%arg2 : memref<2x4x3x6xf32>)
    return
  }
}
// ===== depthwise_conv_1d_nwc_wcm on tensors
module {
  func.func @test(%arg0: tensor<2x11x3xf32>, %arg1: tensor<3x3x6xf32>, %arg2: tensor<2x4x3x6xf32>) {
    %0 = linalg.depthwise_conv_1d_nwc_wcm {dilations = dense<1> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<2x11x3xf32>, tensor<3x3x6xf32>) outs(%arg2 : tensor<2x4x3x6xf32>) -> tensor<2x4x3x6xf32>
    return
  }
}
// ===== depthwise_conv_2d_nchw_chw on memrefs
module {
  func.func @test(%arg0: memref<2x3x11x11xf32>, %arg1: memref<3x3x3xf32>, %arg2: memref<2x3x4x4xf32>) {
    linalg.depthwise_conv_2d_nchw_chw {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1 : memref<2x3x11x11xf32>, memref<3x3x3xf32>) outs(%arg2 : memref<2x3x4x4xf32>)
    return
  }
}
// ===== depthwise_conv_2d_nchw_chw on tensors
module {
  func.func @test(%arg0: tensor<2x3x11x11xf32>, %arg1: tensor<3x3x3xf32>, %arg2: tensor<2x3x4x4xf32>) {
    %0 = linalg.depthwise_conv_2d_nchw_chw {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<2x3x11x11xf32>, tensor<3x3x3xf32>) outs(%arg2 : tensor<2x3x4x4xf32>) -> tensor<2x3x4x4xf32>
    return
  }
}
// ===== depthwise_conv_2d_nhwc_hwc on memrefs
module {
  func.func @test(%arg0: memref<2x11x11x3xf32>, %arg1: memref<3x3x3xf32>, %arg2: memref<2x4x4x3xf32>) {
    linalg.depthwise_conv_2d_nhwc_hwc {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1 : memref<2x11x11x3xf32>, memref<3x3x3xf32>) outs(%arg2 : memref<2x4x4x3xf32>)
    return
  }
}
// ===== depthwise_conv_2d_nhwc_hwc on tensors
module {
  func.func @test(%arg0: tensor<2x11x11x3xf32>, %arg1: tensor<3x3x3xf32>, %arg2: tensor<2x4x4x3xf32>) {
    %0 = linalg.depthwise_conv_2d_nhwc_hwc {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<2x11x11x3xf32>, tensor<3x3x3xf32>) outs(%arg2 : tensor<2x4x4x3xf32>) -> tensor<2x4x4x3xf32>
    return
  }
}
// ===== depthwise_conv_2d_nhwc_hwc_q on memrefs
module {
  func.func @test(%arg0: memref<2x11x11x3xi32>, %arg1: memref<3x3x3xi32>, %arg2: i32, %arg3: i32, %arg4: memref<2x4x4x3xi32>) {
    linalg.depthwise_conv_2d_nhwc_hwc_q {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1, %arg2, %arg3 : memref<2x11x11x3xi32>, memref<3x3x3xi32>, i32, i32) outs(%arg4 : memref<2x4x4x3xi32>)
    return
  }
}
// ===== depthwise_conv_2d_nhwc_hwc_q on tensors
module {
  func.func @test(%arg0: tensor<2x11x11x3xi32>, %arg1: tensor<3x3x3xi32>, %arg2: i32, %arg3: i32, %arg4: tensor<2x4x4x3xi32>) {
    %0 = linalg.depthwise_conv_2d_nhwc_hwc_q {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1, %arg2, %arg3 : tensor<2x11x11x3xi32>, tensor<3x3x3xi32>, i32, i32) outs(%arg4 : tensor<2x4x4x3xi32>) -> tensor<2x4x4x3xi32>
    return
  }
}
// ===== depthwise_conv_2d_nhwc_hwcm on memrefs
module {
  func.func @test(%arg0: memref<2x11x11x3xf32>, %arg1: memref<3x3x3x6xf32>, %arg2: memref<2x4x4x3x6xf32>) {
    linalg.depthwise_conv_2d_nhwc_hwcm {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1 : memref<2x11x11x3xf32>, memref<3x3x3x6xf32>) outs(%arg2 : memref<2x4x4x3x6xf32>)
    return
  }
}
// ===== depthwise_conv_2d_nhwc_hwcm on tensors
module {
  func.func @test(%arg0: tensor<2x11x11x3xf32>, %arg1: tensor<3x3x3x6xf32>, %arg2: tensor<2x4x4x3x6xf32>) {
    %0 = linalg.depthwise_conv_2d_nhwc_hwcm {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<2x11x11x3xf32>, tensor<3x3x3x6xf32>) outs(%arg2 : tensor<2x4x4x3x6xf32>) -> tensor<2x4x4x3x6xf32>
    return
  }
}
// ===== depthwise_conv_2d_nhwc_hwcm_q on memrefs
module {
  func.func @test(%arg0: memref<2x11x11x3xi32>, %arg1: memref<3x3x3x6xi32>, %arg2: i32, %arg3: i32, %arg4: memref<2x4x4x3x6xi32>) {
    linalg.depthwise_conv_2d_nhwc_hwcm_q {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1, %arg2, %arg3 : memref<2x11x11x3xi32>, memref<3x3x3x6xi32>, i32, i32) outs(%arg4 : memref<2x4x4x3x6xi32>)
    return
  }
}
// ===== depthwise_conv_2d_nhwc_hwcm_q on tensors
module {
  func.func @test(%arg0: tensor<2x11x11x3xi32>, %arg1: tensor<3x3x3x6xi32>, %arg2: i32, %arg3: i32, %arg4: tensor<2x4x4x3x6xi32>) {
    %0 = linalg.depthwise_conv_2d_nhwc_hwcm_q {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1, %arg2, %arg3 : tensor<2x11x11x3xi32>, tensor<3x3x3x6xi32>, i32, i32) outs(%arg4 : tensor<2x4x4x3x6xi32>) -> tensor<2x4x4x3x6xi32>
    return
  }
}
// ===== depthwise_conv_3d_ncdhw_cdhw on memrefs
module {
  func.func @test(%arg0: memref<2x3x11x11x11xf32>, %arg1: memref<3x3x3x3xf32>, %arg2: memref<2x3x4x4x4xf32>) {
    linalg.depthwise_conv_3d_ncdhw_cdhw {dilations = dense<[1, 2, 2]> : tensor<3xi64>, strides = dense<[2, 1, 2]> : tensor<3xi64>} ins(%arg0, %arg1 : memref<2x3x11x11x11xf32>, memref<3x3x3x3xf32>) outs(%arg2 : memref<2x3x4x4x4xf32>)
    return
  }
}
// ===== depthwise_conv_3d_ncdhw_cdhw on tensors
module {
  func.func @test(%arg0: tensor<2x3x11x11x11xf32>, %arg1: tensor<3x3x3x3xf32>, %arg2: tensor<2x3x4x4x4xf32>) {
    %0 = linalg.depthwise_conv_3d_ncdhw_cdhw {dilations = dense<[1, 2, 2]> : tensor<3xi64>, strides = dense<[2, 1, 2]> : tensor<3xi64>} ins(%arg0, %arg1 : tensor<2x3x11x11x11xf32>, tensor<3x3x3x3xf32>) outs(%arg2 : tensor<2x3x4x4x4xf32>) -> tensor<2x3x4x4x4xf32>
    return
  }
}
// ===== depthwise_conv_3d_ndhwc_dhwc on memrefs
module {
  func.func @test(%arg0: memref<2x11x11x11x3xf32>, %arg1: memref<3x3x3x3xf32>, %arg2: memref<2x4x4x4x3xf32>) {
    linalg.depthwise_conv_3d_ndhwc_dhwc {dilations = dense<[1, 2, 2]> : tensor<3xi64>, strides = dense<[2, 1, 2]> : tensor<3xi64>} ins(%arg0, %arg1 : memref<2x11x11x11x3xf32>, memref<3x3x3x3xf32>) outs(%arg2 : memref<2x4x4x4x3xf32>)
    return
  }
}
// ===== depthwise_conv_3d_ndhwc_dhwc on tensors
module {
  func.func @test(%arg0: tensor<2x11x11x11x3xf32>, %arg1: tensor<3x3x3x3xf32>, %arg2: tensor<2x4x4x4x3xf32>) {
    %0 = linalg.depthwise_conv_3d_ndhwc_dhwc {dilations = dense<[1, 2, 2]> : tensor<3xi64>, strides = dense<[2, 1, 2]> : tensor<3xi64>} ins(%arg0, %arg1 : tensor<2x11x11x11x3xf32>, tensor<3x3x3x3xf32>) outs(%arg2 : tensor<2x4x4x4x3xf32>) -> tensor<2x4x4x4x3xf32>
    return
  }
}
// ===== depthwise_conv_3d_ndhwc_dhwcm on memrefs
module {
  func.func @test(%arg0: memref<2x11x11x11x3xf32>, %arg1: memref<3x3x3x3x6xf32>, %arg2: memref<2x4x4x4x3x6xf32>) {
    linalg.depthwise_conv_3d_ndhwc_dhwcm {dilations = dense<[1, 2, 2]> : tensor<3xi64>, strides = dense<[2, 1, 2]> : tensor<3xi64>} ins(%arg0, %arg1 : memref<2x11x11x11x3xf32>, memref<3x3x3x3x6xf32>) outs(%arg2 : memref<2x4x4x4x3x6xf32>)
    return
  }
}
// ===== depthwise_conv_3d_ndhwc_dhwcm on tensors
module {
  func.func @test(%arg0: tensor<2x11x11x11x3xf32>, %arg1: tensor<3x3x3x3x6xf32>, %arg2: tensor<2x4x4x4x3x6xf32>) {
    %0 = linalg.depthwise_conv_3d_ndhwc_dhwcm {dilations = dense<[1, 2, 2]> : tensor<3xi64>, strides = dense<[2, 1, 2]> : tensor<3xi64>} ins(%arg0, %arg1 : tensor<2x11x11x11x3xf32>, tensor<3x3x3x3x6xf32>) outs(%arg2 : tensor<2x4x4x4x3x6xf32>) -> tensor<2x4x4x4x3x6xf32>
    return
  }
}
// ===== div on memrefs
module {
  func.func @test(%arg0: memref<6x2xf32>, %arg1: memref<6x2xf32>, %arg2: memref<6x2xf32>) {
    linalg.div ins(%arg0, %arg1 : memref<6x2xf32>, memref<6x2xf32>) outs(%arg2 : memref<6x2xf32>)
    return
  }
}
// ===== div on tensors
module {
  func.func @test(%arg0: tensor<6x2xf32>, %arg1: tensor<6x2xf32>, %arg2: tensor<6x2xf32>) {
    %0 = linalg.div ins(%arg0, %arg1 : tensor<6x2xf32>, tensor<6x2xf32>) outs(%arg2 : tensor<6x2xf32>) -> tensor<6x2xf32>
    return
  }
}
// ===== div_unsigned on memrefs
module {
  func.func @test(%arg0: memref<6x2xi32>, %arg1: memref<6x2xi32>, %arg2: memref<6x2xi32>) {
    linalg.div_unsigned ins(%arg0, %arg1 : memref<6x2xi32>, memref<6x2xi32>) outs(%arg2 : memref<6x2xi32>)
    return
  }
}
// ===== div_unsigned on tensors
module {
  func.func @test(%arg0: tensor<6x2xi32>, %arg1: tensor<6x2xi32>, %arg2: tensor<6x2xi32>) {
    %0 = linalg.div_unsigned ins(%arg0, %arg1 : tensor<6x2xi32>, tensor<6x2xi32>) outs(%arg2 : tensor<6x2xi32>) -> tensor<6x2xi32>
    return
  }
}
// ===== dot on memrefs
module {
  func.func @test(%arg0: memref<7xf32>, %arg1: memref<7xf32>, %arg2: memref<f32>) {
    linalg.dot ins(%arg0, %arg1 : memref<7xf32>, memref<7xf32>) outs(%arg2 : memref<f32>)
    return
  }
}
// ===== dot on tensors
module {
  func.func @test(%arg0: tensor<7xf32>, %arg1: tensor<7xf32>, %arg2: tensor<f32>) {
    %0 = linalg.dot ins(%arg0, %arg1 : tensor<7xf32>, tensor<7xf32>) outs(%arg2 : tensor<f32>) -> tensor<f32>
    return
  }
}
// ===== elementwise on memrefs
module {
  func.func @test(%arg0: memref<6x2xf32>, %arg1: memref<6x2xf32>, %arg2: memref<6x2xf32>) {
    linalg.elementwise kind=#linalg.elementwise_kind<sub> ins(%arg0, %arg1 : memref<6x2xf32>, memref<6x2xf32>) outs(%arg2 : memref<6x2xf32>)
    return
  }
}
// ===== elementwise on tensors
module {
  func.func @test(%arg0: tensor<6x2xf32>, %arg1: tensor<6x2xf32>, %arg2: tensor<6x2xf32>) {
    %0 = linalg.elementwise kind=#linalg.elementwise_kind<sub> ins(%arg0, %arg1 : tensor<6x2xf32>, tensor<6x2xf32>) outs(%arg2 : tensor<6x2xf32>) -> tensor<6x2xf32>
    return
  }
}
// ===== erf on memrefs
module {
  func.func @test(%arg0: memref<6x2xf32>, %arg1: memref<6x2xf32>) {
    linalg.erf ins(%arg0 : memref<6x2xf32>) outs(%arg1 : memref<6x2xf32>)
    return
  }
}
// ===== erf on tensors
module {
  func.func @test(%arg0: tensor<6x2xf32>, %arg1: tensor<6x2xf32>) {
    %0 = linalg.erf ins(%arg0 : tensor<6x2xf32>) outs(%arg1 : tensor<6x2xf32>) -> tensor<6x2xf32>
    return
  }
}
// ===== exp on memrefs
module {
  func.func @test(%arg0: memref<6x2xf32>, %arg1: memref<6x2xf32>) {
    linalg.exp ins(%arg0 : memref<6x2xf32>) outs(%arg1 : memref<6x2xf32>)
    return
  }
}
// ===== exp on tensors
module {
  func.func @test(%arg0: tensor<6x2xf32>, %arg1: tensor<6x2xf32>) {
    %0 = linalg.exp ins(%arg0 : tensor<6x2xf32>) outs(%arg1 : tensor<6x2xf32>) -> tensor<6x2xf32>
    return
  }
}
// ===== fill on memrefs
module {
  func.func @test(%arg0: f32, %arg1: memref<6x2xf32>) {
    linalg.fill ins(%arg0 : f32) outs(%arg1 : memref<6x2xf32>)
    return
  }
}
// ===== fill on tensors
module {
  func.func @test(%arg0: f32, %arg1: tensor<6x2xf32>) {
    %0 = linalg.fill ins(%arg0 : f32) outs(%arg1 : tensor<6x2xf32>) -> tensor<6x2xf32>
    return
  }
}
// ===== fill_rng_2d on memrefs
module {
  func.func @test(%arg0: f64, %arg1: f64, %arg2: i32, %arg3: memref<6x2xf32>) {
    linalg.fill_rng_2d ins(%arg0, %arg1, %arg2 : f64, f64, i32) outs(%arg3 : memref<6x2xf32>)
    return
  }
}
// ===== fill_rng_2d on tensors
module {
  func.func @test(%arg0: f64, %arg1: f64, %arg2: i32, %arg3: tensor<6x2xf32>) {
    %0 = linalg.fill_rng_2d ins(%arg0, %arg1, %arg2 : f64, f64, i32) outs(%arg3 : tensor<6x2xf32>) -> tensor<6x2xf32>
    return
  }
}
// ===== filled later
module {
  func.func @test(%arg0: tensor<4x4xf32>) {
    %0 = linalg.matmul ins(%arg0, %arg0 : tensor<4x4xf32>, tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
    %1 = linalg.elementwise kind=#linalg.elementwise_kind<exp> ins(%arg0 : tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
    return
  }
}
// ===== floor on memrefs
module {
  func.func @test(%arg0: memref<6x2xf32>, %arg1: memref<6x2xf32>) {
    linalg.floor ins(%arg0 : memref<6x2xf32>) outs(%arg1 : memref<6x2xf32>)
    return
  }
}
// ===== floor on tensors
module {
  func.func @test(%arg0: tensor<6x2xf32>, %arg1: tensor<6x2xf32>) {
    %0 = linalg.floor ins(%arg0 : tensor<6x2xf32>) outs(%arg1 : tensor<6x2xf32>) -> tensor<6x2xf32>
    return
  }
}
// ===== log on memrefs
module {
  func.func @test(%arg0: memref<6x2xf32>, %arg1: memref<6x2xf32>) {
    linalg.log ins(%arg0 : memref<6x2xf32>) outs(%arg1 : memref<6x2xf32>)
    return
  }
}
// ===== log on tensors
module {
  func.func @test(%arg0: tensor<6x2xf32>, %arg1: tensor<6x2xf32>) {
    %0 = linalg.log ins(%arg0 : tensor<6x2xf32>) outs(%arg1 : tensor<6x2xf32>) -> tensor<6x2xf32>
    return
  }
}
// ===== matmul on memrefs
module {
  func.func @test(%arg0: memref<6x7xf32>, %arg1: memref<7x2xf32>, %arg2: memref<6x2xf32>) {
    linalg.matmul ins(%arg0, %arg1 : memref<6x7xf32>, memref<7x2xf32>) outs(%arg2 : memref<6x2xf32>)
    return
  }
}
// ===== matmul on tensors
module {
  func.func @test(%arg0: tensor<6x7xf32>, %arg1: tensor<7x2xf32>, %arg2: tensor<6x2xf32>) {
    %0 = linalg.matmul ins(%arg0, %arg1 : tensor<6x7xf32>, tensor<7x2xf32>) outs(%arg2 : tensor<6x2xf32>) -> tensor<6x2xf32>
    return
  }
}
// ===== matvec on memrefs
module {
  func.func @test(%arg0: memref<6x7xf32>, %arg1: memref<7xf32>, %arg2: memref<6xf32>) {
    linalg.matvec ins(%arg0, %arg1 : memref<6x7xf32>, memref<7xf32>) outs(%arg2 : memref<6xf32>)
    return
  }
}
// ===== matvec on tensors
module {
  func.func @test(%arg0: tensor<6x7xf32>, %arg1: tensor<7xf32>, %arg2: tensor<6xf32>) {
    %0 = linalg.matvec ins(%arg0, %arg1 : tensor<6x7xf32>, tensor<7xf32>) outs(%arg2 : tensor<6xf32>) -> tensor<6xf32>
    return
  }
}
// ===== max on memrefs
module {
  func.func @test(%arg0: memref<6x2xf32>, %arg1: memref<6x2xf32>, %arg2: memref<6x2xf32>) {
    linalg.max ins(%arg0, %arg1 : memref<6x2xf32>, memref<6x2xf32>) outs(%arg2 : memref<6x2xf32>)
    return
  }
}
// ===== max on tensors
module {
  func.func @test(%arg0: tensor<6x2xf32>, %arg1: tensor<6x2xf32>, %arg2: tensor<6x2xf32>) {
    %0 = linalg.max ins(%arg0, %arg1 : tensor<6x2xf32>, tensor<6x2xf32>) outs(%arg2 : tensor<6x2xf32>) -> tensor<6x2xf32>
    return
  }
}
// ===== min on memrefs
module {
  func.func @test(%arg0: memref<6x2xf32>, %arg1: memref<6x2xf32>, %arg2: memref<6x2xf32>) {
    linalg.min ins(%arg0, %arg1 : memref<6x2xf32>, memref<6x2xf32>) outs(%arg2 : memref<6x2xf32>)
    return
  }
}
// ===== min on tensors
module {
  func.func @test(%arg0: tensor<6x2xf32>, %arg1: tensor<6x2xf32>, %arg2: tensor<6x2xf32>) {
    %0 = linalg.min ins(%arg0, %arg1 : tensor<6x2xf32>, tensor<6x2xf32>) outs(%arg2 : tensor<6x2xf32>) -> tensor<6x2xf32>
    return
  }
}
// ===== mmt4d on memrefs
module {
  func.func @test(%arg0: memref<6x7x3x4xf32>, %arg1: memref<2x7x5x4xf32>, %arg2: memref<6x2x3x5xf32>) {
    linalg.mmt4d ins(%arg0, %arg1 : memref<6x7x3x4xf32>, memref<2x7x5x4xf32>) outs(%arg2 : memref<6x2x3x5xf32>)
    return
  }
}
// ===== mmt4d on tensors
module {
  func.func @test(%arg0: tensor<6x7x3x4xf32>, %arg1: tensor<2x7x5x4xf32>, %arg2: tensor<6x2x3x5xf32>) {
    %0 = linalg.mmt4d ins(%arg0, %arg1 : tensor<6x7x3x4xf32>, tensor<2x7x5x4xf32>) outs(%arg2 : tensor<6x2x3x5xf32>) -> tensor<6x2x3x5xf32>
    return
  }
}
// ===== mul on memrefs
module {
  func.func @test(%arg0: memref<6x2xf32>, %arg1: memref<6x2xf32>, %arg2: memref<6x2xf32>) {
    linalg.mul ins(%arg0, %arg1 : memref<6x2xf32>, memref<6x2xf32>) outs(%arg2 : memref<6x2xf32>)
    return
  }
}
// ===== mul on tensors
module {
  func.func @test(%arg0: tensor<6x2xf32>, %arg1: tensor<6x2xf32>, %arg2: tensor<6x2xf32>) {
    %0 = linalg.mul ins(%arg0, %arg1 : tensor<6x2xf32>, tensor<6x2xf32>) outs(%arg2 : tensor<6x2xf32>) -> tensor<6x2xf32>
    return
  }
}
// ===== negf on memrefs
module {
  func.func @test(%arg0: memref<6x2xf32>, %arg1: memref<6x2xf32>) {
    linalg.negf ins(%arg0 : memref<6x2xf32>) outs(%arg1 : memref<6x2xf32>)
    return
  }
}
// ===== negf on tensors
module {
  func.func @test(%arg0: tensor<6x2xf32>, %arg1: tensor<6x2xf32>) {
    %0 = linalg.negf ins(%arg0 : tensor<6x2xf32>) outs(%arg1 : tensor<6x2xf32>) -> tensor<6x2xf32>
    return
  }
}
// ===== pooling_nchw_max on memrefs
module {
  func.func @test(%arg0: memref<2x3x11x11xf32>, %arg1: memref<3x3xf32>, %arg2: memref<2x3x4x4xf32>) {
    linalg.pooling_nchw_max {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1 : memref<2x3x11x11xf32>, memref<3x3xf32>) outs(%arg2 : memref<2x3x4x4xf32>)
    return
  }
}
// ===== pooling_nchw_max on tensors
module {
  func.func @test(%arg0: tensor<2x3x11x11xf32>, %arg1: tensor<3x3xf32>, %arg2: tensor<2x3x4x4xf32>) {
    %0 = linalg.pooling_nchw_max {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<2x3x11x11xf32>, tensor<3x3xf32>) outs(%arg2 : tensor<2x3x4x4xf32>) -> tensor<2x3x4x4xf32>
    return
  }
}
// ===== pooling_nchw_sum on memrefs
module {
  func.func @test(%arg0: memref<2x3x11x11xf32>, %arg1: memref<3x3xf32>, %arg2: memref<2x3x4x4xf32>) {
    linalg.pooling_nchw_sum {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1 : memref<2x3x11x11xf32>, memref<3x3xf32>) outs(%arg2 : memref<2x3x4x4xf32>)
    return
  }
}
// ===== pooling_nchw_sum on tensors
module {
  func.func @test(%arg0: tensor<2x3x11x11xf32>, %arg1: tensor<3x3xf32>, %arg2: tensor<2x3x4x4xf32>) {
    %0 = linalg.pooling_nchw_sum {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<2x3x11x11xf32>, tensor<3x3xf32>) outs(%arg2 : tensor<2x3x4x4xf32>) -> tensor<2x3x4x4xf32>
    return
  }
}
// ===== pooling_ncw_max on memrefs
module {
  func.func @test(%arg0: memref<2x3x11xf32>, %arg1: memref<3xf32>, %arg2: memref<2x3x4xf32>) {
    linalg.pooling_ncw_max {dilations = dense<1> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : memref<2x3x11xf32>, memref<3xf32>) outs(%arg2 : memref<2x3x4xf32>)
    return
  }
}
// ===== pooling_ncw_max on tensors
module {
  func.func @test(%arg0: tensor<2x3x11xf32>, %arg1: tensor<3xf32>, %arg2: tensor<2x3x4xf32>) {
    %0 = linalg.pooling_ncw_max {dilations = dense<1> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<2x3x11xf32>, tensor<3xf32>) outs(%arg2 : tensor<2x3x4xf32>) -> tensor<2x3x4xf32>
    return
  }
}
// ===== pooling_ncw_sum on memrefs
module {
  func.func @test(%arg0: memref<2x3x11xf32>, %arg1: memref<3xf32>, %arg2: memref<2x3x4xf32>) {
    linalg.pooling_ncw_sum {dilations = dense<1> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : memref<2x3x11xf32>, memref<3xf32>) outs(%arg2 : memref<2x3x4xf32>)
    return
  }
}
// ===== pooling_ncw_sum on tensors
module {
  func.func @test(%arg0: tensor<2x3x11xf32>, %arg1: tensor<3xf32>, %arg2: tensor<2x3x4xf32>) {
    %0 = linalg.pooling_ncw_sum {dilations = dense<1> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<2x3x11xf32>, tensor<3xf32>) outs(%arg2 : tensor<2x3x4xf32>) -> tensor<2x3x4xf32>
    return
  }
}
// ===== pooling_ndhwc_max on memrefs
module {
  func.func @test(%arg0: memref<2x11x11x11x3xf32>, %arg1: memref<3x3x3xf32>, %arg2: memref<2x4x4x4x3xf32>) {
    linalg.pooling_ndhwc_max {dilations = dense<[1, 2, 2]> : tensor<3xi64>, strides = dense<[2, 1, 2]> : tensor<3xi64>} ins(%arg0, %arg1 : memref<2x11x11x11x3xf32>, memref<3x3x3xf32>) outs(%arg2 : memref<2x4x4x4x3xf32>)
    return
  }
}
// ===== pooling_ndhwc_max on tensors
module {
  func.func @test(%arg0: tensor<2x11x11x11x3xf32>, %arg1: tensor<3x3x3xf32>, %arg2: tensor<2x4x4x4x3xf32>) {
    %0 = linalg.pooling_ndhwc_max {dilations = dense<[1, 2, 2]> : tensor<3xi64>, strides = dense<[2, 1, 2]> : tensor<3xi64>} ins(%arg0, %arg1 : tensor<2x11x11x11x3xf32>, tensor<3x3x3xf32>) outs(%arg2 : tensor<2x4x4x4x3xf32>) -> tensor<2x4x4x4x3xf32>
    return
  }
}
// ===== pooling_ndhwc_min on memrefs
module {
  func.func @test(%arg0: memref<2x11x11x11x3xf32>, %arg1: memref<3x3x3xf32>, %arg2: memref<2x4x4x4x3xf32>) {
    linalg.pooling_ndhwc_min {dilations = dense<[1, 2, 2]> : tensor<3xi64>, strides = dense<[2, 1, 2]> : tensor<3xi64>} ins(%arg0, %arg1 : memref<2x11x11x11x3xf32>, memref<3x3x3xf32>) outs(%arg2 : memref<2x4x4x4x3xf32>)
    return
  }
}
// ===== pooling_ndhwc_min on tensors
module {
  func.func @test(%arg0: tensor<2x11x11x11x3xf32>, %arg1: tensor<3x3x3xf32>, %arg2: tensor<2x4x4x4x3xf32>) {
    %0 = linalg.pooling_ndhwc_min {dilations = dense<[1, 2, 2]> : tensor<3xi64>, strides = dense<[2, 1, 2]> : tensor<3xi64>} ins(%arg0, %arg1 : tensor<2x11x11x11x3xf32>, tensor<3x3x3xf32>) outs(%arg2 : tensor<2x4x4x4x3xf32>) -> tensor<2x4x4x4x3xf32>
    return
  }
}
// ===== pooling_ndhwc_sum on memrefs
module {
  func.func @test(%arg0: memref<2x11x11x11x3xf32>, %arg1: memref<3x3x3xf32>, %arg2: memref<2x4x4x4x3xf32>) {
    linalg.pooling_ndhwc_sum {dilations = dense<[1, 2, 2]> : tensor<3xi64>, strides = dense<[2, 1, 2]> : tensor<3xi64>} ins(%arg0, %arg1 : memref<2x11x11x11x3xf32>, memref<3x3x3xf32>) outs(%arg2 : memref<2x4x4x4x3xf32>)
    return
  }
}
// ===== pooling_ndhwc_sum on tensors
module {
  func.func @test(%arg0: tensor<2x11x11x11x3xf32>, %arg1: tensor<3x3x3xf32>, %arg2: tensor<2x4x4x4x3xf32>) {
    %0 = linalg.pooling_ndhwc_sum {dilations = dense<[1, 2, 2]> : tensor<3xi64>, strides = dense<[2, 1, 2]> : tensor<3xi64>} ins(%arg0, %arg1 : tensor<2x11x11x11x3xf32>, tensor<3x3x3xf32>) outs(%arg2 : tensor<2x4x4x4x3xf32>) -> tensor<2x4x4x4x3xf32>
    return
  }
}
// ===== pooling_nhwc_max on memrefs
module {
  func.func @test(%arg0: memref<2x11x11x3xf32>, %arg1: memref<3x3xf32>, %arg2: memref<2x4x4x3xf32>) {
    linalg.pooling_nhwc_max {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1 : memref<2x11x11x3xf32>, memref<3x3xf32>) outs(%arg2 : memref<2x4x4x3xf32>)
    return
  }
}
// ===== pooling_nhwc_max on tensors
module {
  func.func @test(%arg0: tensor<2x11x11x3xf32>, %arg1: tensor<3x3xf32>, %arg2: tensor<2x4x4x3xf32>) {
    %0 = linalg.pooling_nhwc_max {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<2x11x11x3xf32>, tensor<3x3xf32>) outs(%arg2 : tensor<2x4x4x3xf32>) -> tensor<2x4x4x3xf32>
    return
  }
}
// ===== pooling_nhwc_max_unsigned on memrefs
module {
  func.func @test(%arg0: memref<2x11x11x3xi32>, %arg1: memref<3x3xi32>, %arg2: memref<2x4x4x3xi32>) {
    linalg.pooling_nhwc_max_unsigned {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1 : memref<2x11x11x3xi32>, memref<3x3xi32>) outs(%arg2 : memref<2x4x4x3xi32>)
    return
  }
}
// ===== pooling_nhwc_max_unsigned on tensors
module {
  func.func @test(%arg0: tensor<2x11x11x3xi32>, %arg1: tensor<3x3xi32>, %arg2: tensor<2x4x4x3xi32>) {
    %0 = linalg.pooling_nhwc_max_unsigned {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<2x11x11x3xi32>, tensor<3x3xi32>) outs(%arg2 : tensor<2x4x4x3xi32>) -> tensor<2x4x4x3xi32>
    return
  }
}
// ===== pooling_nhwc_min on memrefs
module {
  func.func @test(%arg0: memref<2x11x11x3xf32>, %arg1: memref<3x3xf32>, %arg2: memref<2x4x4x3xf32>) {
    linalg.pooling_nhwc_min {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1 : memref<2x11x11x3xf32>, memref<3x3xf32>) outs(%arg2 : memref<2x4x4x3xf32>)
    return
  }
}
// ===== pooling_nhwc_min on tensors
module {
  func.func @test(%arg0: tensor<2x11x11x3xf32>, %arg1: tensor<3x3xf32>, %arg2: tensor<2x4x4x3xf32>) {
    %0 = linalg.pooling_nhwc_min {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<2x11x11x3xf32>, tensor<3x3xf32>) outs(%arg2 : tensor<2x4x4x3xf32>) -> tensor<2x4x4x3xf32>
    return
  }
}
// ===== pooling_nhwc_min_unsigned on memrefs
module {
  func.func @test(%arg0: memref<2x11x11x3xi32>, %arg1: memref<3x3xi32>, %arg2: memref<2x4x4x3xi32>) {
    linalg.pooling_nhwc_min_unsigned {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1 : memref<2x11x11x3xi32>, memref<3x3xi32>) outs(%arg2 : memref<2x4x4x3xi32>)
    return
  }
}
// ===== pooling_nhwc_min_unsigned on tensors
module {
  func.func @test(%arg0: tensor<2x11x11x3xi32>, %arg1: tensor<3x3xi32>, %arg2: tensor<2x4x4x3xi32>) {
    %0 = linalg.pooling_nhwc_min_unsigned {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<2x11x11x3xi32>, tensor<3x3xi32>) outs(%arg2 : tensor<2x4x4x3xi32>) -> tensor<2x4x4x3xi32>
    return
  }
}
// ===== pooling_nhwc_sum on memrefs
module {
  func.func @test(%arg0: memref<2x11x11x3xf32>, %arg1: memref<3x3xf32>, %arg2: memref<2x4x4x3xf32>) {
    linalg.pooling_nhwc_sum {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1 : memref<2x11x11x3xf32>, memref<3x3xf32>) outs(%arg2 : memref<2x4x4x3xf32>)
    return
  }
}
// ===== pooling_nhwc_sum on tensors
module {
  func.func @test(%arg0: tensor<2x11x11x3xf32>, %arg1: tensor<3x3xf32>, %arg2: tensor<2x4x4x3xf32>) {
    %0 = linalg.pooling_nhwc_sum {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1 : tensor<2x11x11x3xf32>, tensor<3x3xf32>) outs(%arg2 : tensor<2x4x4x3xf32>) -> tensor<2x4x4x3xf32>
    return
  }
}
// ===== pooling_nwc_max on memrefs
module {
  func.func @test(%arg0: memref<2x11x3xf32>, %arg1: memref<3xf32>, %arg2: memref<2x4x3xf32>) {
    linalg.pooling_nwc_max {dilations = dense<1> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : memref<2x11x3xf32>, memref<3xf32>) outs(%arg2 : memref<2x4x3xf32>)
    return
  }
}
// ===== pooling_nwc_max on tensors
module {
  func.func @test(%arg0: tensor<2x11x3xf32>, %arg1: tensor<3xf32>, %arg2: tensor<2x4x3xf32>) {
    %0 = linalg.pooling_nwc_max {dilations = dense<1> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<2x11x3xf32>, tensor<3xf32>) outs(%arg2 : tensor<2x4x3xf32>) -> tensor<2x4x3xf32>
    return
  }
}
// ===== pooling_nwc_max_unsigned on memrefs
module {
  func.func @test(%arg0: memref<2x11x3xi32>, %arg1: memref<3xi32>, %arg2: memref<2x4x3xi32>) {
    linalg.pooling_nwc_max_unsigned {dilations = dense<1> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : memref<2x11x3xi32>, memref<3xi32>) outs(%arg2 : memref<2x4x3xi32>)
    return
  }
}
// ===== pooling_nwc_max_unsigned on tensors
module {
  func.func @test(%arg0: tensor<2x11x3xi32>, %arg1: tensor<3xi32>, %arg2: tensor<2x4x3xi32>) {
    %0 = linalg.pooling_nwc_max_unsigned {dilations = dense<1> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<2x11x3xi32>, tensor<3xi32>) outs(%arg2 : tensor<2x4x3xi32>) -> tensor<2x4x3xi32>
    return
  }
}
// ===== pooling_nwc_min on memrefs
module {
  func.func @test(%arg0: memref<2x11x3xf32>, %arg1: memref<3xf32>, %arg2: memref<2x4x3xf32>) {
    linalg.pooling_nwc_min {dilations = dense<1> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : memref<2x11x3xf32>, memref<3xf32>) outs(%arg2 : memref<2x4x3xf32>)
    return
  }
}
// ===== pooling_nwc_min on tensors
module {
  func.func @test(%arg0: tensor<2x11x3xf32>, %arg1: tensor<3xf32>, %arg2: tensor<2x4x3xf32>) {
    %0 = linalg.pooling_nwc_min {dilations = dense<1> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<2x11x3xf32>, tensor<3xf32>) outs(%arg2 : tensor<2x4x3xf32>) -> tensor<2x4x3xf32>
    return
  }
}
// ===== pooling_nwc_min_unsigned on memrefs
module {
  func.func @test(%arg0: memref<2x11x3xi32>, %arg1: memref<3xi32>, %arg2: memref<2x4x3xi32>) {
    linalg.pooling_nwc_min_unsigned {dilations = dense<1> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : memref<2x11x3xi32>, memref<3xi32>) outs(%arg2 : memref<2x4x3xi32>)
    return
  }
}
// ===== pooling_nwc_min_unsigned on tensors
module {
  func.func @test(%arg0: tensor<2x11x3xi32>, %arg1: tensor<3xi32>, %arg2: tensor<2x4x3xi32>) {
    %0 = linalg.pooling_nwc_min_unsigned {dilations = dense<1> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<2x11x3xi32>, tensor<3xi32>) outs(%arg2 : tensor<2x4x3xi32>) -> tensor<2x4x3xi32>
    return
  }
}
// ===== pooling_nwc_sum on memrefs
module {
  func.func @test(%arg0: memref<2x11x3xf32>, %arg1: memref<3xf32>, %arg2: memref<2x4x3xf32>) {
    linalg.pooling_nwc_sum {dilations = dense<1> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : memref<2x11x3xf32>, memref<3xf32>) outs(%arg2 : memref<2x4x3xf32>)
    return
  }
}
// ===== pooling_nwc_sum on tensors
module {
  func.func @test(%arg0: tensor<2x11x3xf32>, %arg1: tensor<3xf32>, %arg2: tensor<2x4x3xf32>) {
    %0 = linalg.pooling_nwc_sum {dilations = dense<1> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<2x11x3xf32>, tensor<3xf32>) outs(%arg2 : tensor<2x4x3xf32>) -> tensor<2x4x3xf32>
    return
  }
}
// ===== powf on memrefs
module {
  func.func @test(%arg0: memref<6x2xf32>, %arg1: memref<6x2xf32>, %arg2: memref<6x2xf32>) {
    linalg.powf ins(%arg0, %arg1 : memref<6x2xf32>, memref<6x2xf32>) outs(%arg2 : memref<6x2xf32>)
    return
  }
}
// ===== powf on tensors
module {
  func.func @test(%arg0: tensor<6x2xf32>, %arg1: tensor<6x2xf32>, %arg2: tensor<6x2xf32>) {
    %0 = linalg.powf ins(%arg0, %arg1 : tensor<6x2xf32>, tensor<6x2xf32>) outs(%arg2 : tensor<6x2xf32>) -> tensor<6x2xf32>
    return
  }
}
// ===== quantized_batch_matmul on memrefs
module {
  func.func @test(%arg0: memref<8x6x7xi32>, %arg1: memref<8x7x2xi32>, %arg2: i32, %arg3: i32, %arg4: memref<8x6x2xi32>) {
    linalg.quantized_batch_matmul ins(%arg0, %arg1, %arg2, %arg3 : memref<8x6x7xi32>, memref<8x7x2xi32>, i32, i32) outs(%arg4 : memref<8x6x2xi32>)
    return
  }
}
// ===== quantized_batch_matmul on tensors
module {
  func.func @test(%arg0: tensor<8x6x7xi32>, %arg1: tensor<8x7x2xi32>, %arg2: i32, %arg3: i32, %arg4: tensor<8x6x2xi32>) {
    %0 = linalg.quantized_batch_matmul ins(%arg0, %arg1, %arg2, %arg3 : tensor<8x6x7xi32>, tensor<8x7x2xi32>, i32, i32) outs(%arg4 : tensor<8x6x2xi32>) -> tensor<8x6x2xi32>
    return
  }
}
// ===== quantized_matmul on memrefs
module {
  func.func @test(%arg0: memref<6x7xi32>, %arg1: memref<7x2xi32>, %arg2: i32, %arg3: i32, %arg4: memref<6x2xi32>) {
    linalg.quantized_matmul ins(%arg0, %arg1, %arg2, %arg3 : memref<6x7xi32>, memref<7x2xi32>, i32, i32) outs(%arg4 : memref<6x2xi32>)
    return
  }
}
// ===== quantized_matmul on tensors
module {
  func.func @test(%arg0: tensor<6x7xi32>, %arg1: tensor<7x2xi32>, %arg2: i32, %arg3: i32, %arg4: tensor<6x2xi32>) {
    %0 = linalg.quantized_matmul ins(%arg0, %arg1, %arg2, %arg3 : tensor<6x7xi32>, tensor<7x2xi32>, i32, i32) outs(%arg4 : tensor<6x2xi32>) -> tensor<6x2xi32>
    return
  }
}
// ===== reciprocal on memrefs
module {
  func.func @test(%arg0: memref<6x2xf32>, %arg1: memref<6x2xf32>) {
    linalg.reciprocal ins(%arg0 : memref<6x2xf32>) outs(%arg1 : memref<6x2xf32>)
    return
  }
}
// ===== reciprocal on tensors
module {
  func.func @test(%arg0: tensor<6x2xf32>, %arg1: tensor<6x2xf32>) {
    %0 = linalg.reciprocal ins(%arg0 : tensor<6x2xf32>) outs(%arg1 : tensor<6x2xf32>) -> tensor<6x2xf32>
    return
  }
}
// ===== round on memrefs
module {
  func.func @test(%arg0: memref<6x2xf32>, %arg1: memref<6x2xf32>) {
    linalg.round ins(%arg0 : memref<6x2xf32>) outs(%arg1 : memref<6x2xf32>)
    return
  }
}
// ===== round on tensors
module {
  func.func @test(%arg0: tensor<6x2xf32>, %arg1: tensor<6x2xf32>) {
    %0 = linalg.round ins(%arg0 : tensor<6x2xf32>) outs(%arg1 : tensor<6x2xf32>) -> tensor<6x2xf32>
    return
  }
}
// ===== rsqrt on memrefs
module {
  func.func @test(%arg0: memref<6x2xf32>, %arg1: memref<6x2xf32>) {
    linalg.rsqrt ins(%arg0 : memref<6x2xf32>) outs(%arg1 : memref<6x2xf32>)
    return
  }
}
// ===== rsqrt on tensors
module {
  func.func @test(%arg0: tensor<6x2xf32>, %arg1: tensor<6x2xf32>) {
    %0 = linalg.rsqrt ins(%arg0 : tensor<6x2xf32>) outs(%arg1 : tensor<6x2xf32>) -> tensor<6x2xf32>
    return
  }
}
// ===== select on memrefs
module {
  func.func @test(%arg0: memref<6x2xi1>, %arg1: memref<6x2xf32>, %arg2: memref<6x2xf32>, %arg3: memref<6x2xf32>) {
    linalg.select ins(%arg0, %arg1, %arg2 : memref<6x2xi1>, memref<6x2xf32>, memref<6x2xf32>) outs(%arg3 : memref<6x2xf32>)
    return
  }
}
// ===== select on tensors
module {
  func.func @test(%arg0: tensor<6x2xi1>, %arg1: tensor<6x2xf32>, %arg2: tensor<6x2xf32>, %arg3: tensor<6x2xf32>) {
    %0 = linalg.select ins(%arg0, %arg1, %arg2 : tensor<6x2xi1>, tensor<6x2xf32>, tensor<6x2xf32>) outs(%arg3 : tensor<6x2xf32>) -> tensor<6x2xf32>
    return
  }
}
// ===== sqrt on memrefs
module {
  func.func @test(%arg0: memref<6x2xf32>, %arg1: memref<6x2xf32>) {
    linalg.sqrt ins(%arg0 : memref<6x2xf32>) outs(%arg1 : memref<6x2xf32>)
    return
  }
}
// ===== sqrt on tensors
module {
  func.func @test(%arg0: tensor<6x2xf32>, %arg1: tensor<6x2xf32>) {
    %0 = linalg.sqrt ins(%arg0 : tensor<6x2xf32>) outs(%arg1 : tensor<6x2xf32>) -> tensor<6x2xf32>
    return
  }
}
// ===== square on memrefs
module {
  func.func @test(%arg0: memref<6x2xf32>, %arg1: memref<6x2xf32>) {
    linalg.square ins(%arg0 : memref<6x2xf32>) outs(%arg1 : memref<6x2xf32>)
    return
  }
}
// ===== square on tensors
module {
  func.func @test(%arg0: tensor<6x2xf32>, %arg1: tensor<6x2xf32>) {
    %0 = linalg.square ins(%arg0 : tensor<6x2xf32>) outs(%arg1 : tensor<6x2xf32>) -> tensor<6x2xf32>
    return
  }
}
// ===== sub on memrefs
module {
  func.func @test(%arg0: memref<6x2xf32>, %arg1: memref<6x2xf32>, %arg2: memref<6x2xf32>) {
    linalg.sub ins(%arg0, %arg1 : memref<6x2xf32>, memref<6x2xf32>) outs(%arg2 : memref<6x2xf32>)
    return
  }
}
// ===== sub on tensors
module {
  func.func @test(%arg0: tensor<6x2xf32>, %arg1: tensor<6x2xf32>, %arg2: tensor<6x2xf32>) {
    %0 = linalg.sub ins(%arg0, %arg1 : tensor<6x2xf32>, tensor<6x2xf32>) outs(%arg2 : tensor<6x2xf32>) -> tensor<6x2xf32>
    return
  }
}
// ===== tanh on memrefs
module {
  func.func @test(%arg0: memref<6x2xf32>, %arg1: memref<6x2xf32>) {
    linalg.tanh ins(%arg0 : memref<6x2xf32>) outs(%arg1 : memref<6x2xf32>)
    return
  }
}
// ===== tanh on tensors
module {
  func.func @test(%arg0: tensor<6x2xf32>, %arg1: tensor<6x2xf32>) {
    %0 = linalg.tanh ins(%arg0 : tensor<6x2xf32>) outs(%arg1 : tensor<6x2xf32>) -> tensor<6x2xf32>
    return
  }
}
// ===== transpose on memrefs
module {
  func.func @test(%arg0: memref<6x2xf32>, %arg1: memref<2x6xf32>) {
    linalg.transpose ins(%arg0 : memref<6x2xf32>) outs(%arg1 : memref<2x6xf32>) permutation = [1, 0] 
    return
  }
}
// ===== transpose on tensors
module {
  func.func @test(%arg0: tensor<6x2xf32>, %arg1: tensor<2x6xf32>) {
    %transposed = linalg.transpose ins(%arg0 : tensor<6x2xf32>) outs(%arg1 : tensor<2x6xf32>) permutation = [1, 0] 
    return
  }
}
// ===== vecmat on memrefs
module {
  func.func @test(%arg0: memref<7xf32>, %arg1: memref<7x2xf32>, %arg2: memref<2xf32>) {
    linalg.vecmat ins(%arg0, %arg1 : memref<7xf32>, memref<7x2xf32>) outs(%arg2 : memref<2xf32>)
    return
  }
}
// ===== vecmat on tensors
module {
  func.func @test(%arg0: tensor<7xf32>, %arg1: tensor<7x2xf32>, %arg2: tensor<2xf32>) {
    %0 = linalg.vecmat ins(%arg0, %arg1 : tensor<7xf32>, tensor<7x2xf32>) outs(%arg2 : tensor<2xf32>) -> tensor<2xf32>
    return
  }
}
// ===== written bodies
#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> ()>
#map2 = affine_map<(d0, d1) -> (d0)>
module {
  func.func @test(%arg0: tensor<4x8xf32>, %arg1: tensor<4xf32>, %arg2: f32, %arg3: tensor<2x?x2x?xf32>, %arg4: index) {
    %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction"]} ins(%arg0, %arg2 : tensor<4x8xf32>, f32) outs(%arg1 : tensor<4xf32>) {
    ^bb0(%in: f32, %in_0: f32, %out: f32):
      %1 = arith.mulf %in, %in_0 : f32
      %2 = arith.addf %1, %out : f32
      linalg.yield %2 : f32
    } -> tensor<4xf32>
    %reduced = linalg.reduce ins(%arg0 : tensor<4x8xf32>) outs(%0 : tensor<4xf32>) dimensions = [1] 
      (%in: f32, %init: f32) {
        %1 = arith.maximumf %in, %init : f32
        linalg.yield %1 : f32
      }
    %mapped = linalg.map { arith.negf } ins(%reduced : tensor<4xf32>) outs(%arg1 : tensor<4xf32>)
    %pack = linalg.pack %arg0 inner_dims_pos = [0, 1] inner_tiles = [2, %arg4] into %arg3 : tensor<4x8xf32> -> tensor<2x?x2x?xf32>
    %unpack = linalg.unpack %pack inner_dims_pos = [0, 1] inner_tiles = [2, %arg4] into %arg0 : tensor<2x?x2x?xf32> -> tensor<4x8xf32>
    return
  }
}
